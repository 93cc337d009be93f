# Arcs and pivots, passing through other troops, and cohesion.

- id: mb-arc
  title: {en: Arc of fire, ru: Сектор огня, de: Feuerbereich, fr: Arc de tir}
  clause: mb-arcs
  facts:
    wanted:
      label: {en: What to work out, ru: Что рассчитать, de: Was ermittelt werden soll, fr: Ce qu'il faut déterminer}
      choice:
        in-arc:
          en: Whether the target is in the arc
          ru: Попадает ли цель в сектор
          de: Ob das Ziel im Feuerbereich liegt
          fr: Si la cible est dans l'arc
        arc: {en: The width of the arc, ru: Ширина сектора, de: Die Breite des Feuerbereichs, fr: La largeur de l'arc}
        each-side: {en: Degrees to each side, ru: Градусы в каждую сторону, de: Grad nach jeder Seite, fr: Degrés de chaque côté}
      default: in-arc
      asked: true
    weapon: &weapon
      label: {en: Troops or weapon, ru: Войска или оружие, de: Truppe oder Waffe, fr: Troupe ou arme}
      choice:
        infantry: {en: Infantry, ru: Пехота, de: Infanterie, fr: Infanterie}
        light-machine-gun: {en: Light machine gun, ru: Лёгкий пулемёт, de: Leichtes Maschinengewehr, fr: Mitrailleuse légère}
        machine-gun: {en: Machine gun, ru: Пулемёт, de: Maschinengewehr, fr: Mitrailleuse}
        artillery: {en: Artillery, ru: Артиллерия, de: Artillerie, fr: Artillerie}
        mortar: {en: Mortar, ru: Миномёт, de: Mörser, fr: Mortier}
    angle:
      label:
        en: Degrees from straight ahead to the target
        ru: Угол в градусах от направления вперёд до цели
        de: Grad zwischen Blickrichtung und Ziel
        fr: Degrés entre l'axe et la cible
      measure: [0, 180]
    width:
      label:
        en: Or the whole width to cover, in degrees
        ru: Или вся простреливаемая ширина в градусах
        de: Oder die ganze abzudeckende Breite in Grad
        fr: Ou toute la largeur à couvrir, en degrés
      measure: [0, 360]
      optional: true
  let:
    row: reading("mb-gap-light-machine-gun-arc") if weapon == "light-machine-gun" else weapon
    half: arc // 2 if arc % 2 == 0 else arc / 2
  rules:
  - set:
      arc: cell("arcs", row, "degrees")
    quote: mb-arcs
  - if: wanted == "arc"
    quote: []
    headline:
      en: "{arc} {arc|degree|degrees}"
      ru: "{arc} {arc|градус|градуса|градусов}"
      de: "{arc} Grad"
      fr: "{arc} {arc|degré|degrés}"
    value: arc
    say: &the-arc-is-which
      en: The arc is {arc} {arc|degree|degrees}, which is {half} {half|degree|degrees} to each side.
      ru: Сектор составляет {arc} {arc|градус|градуса|градусов}, то есть {half} {half|градус|градуса|градусов} в каждую сторону.
      de: Der Feuerbereich beträgt {arc} Grad, also {half} Grad nach jeder Seite.
      fr: L'arc est de {arc} {arc|degré|degrés}, soit {half} {half|degré|degrés} de chaque côté.
  - {if: wanted == "each-side", quote: [], value: half, say: *the-arc-is-which}
  - step: *the-arc-is-which
  - if: width != none and width > arc
    quote: []
    forbid:
      en: The arc of fire is not that wide.
      ru: Сектор огня не настолько широк.
      de: So breit ist der Feuerbereich nicht.
      fr: L'arc de tir n'est pas aussi large.
  - if: width != none and not stated(angle)
    quote: []
    allow:
      en: The arc of fire covers that width.
      ru: Сектор огня покрывает такую ширину.
      de: Der Feuerbereich deckt diese Breite ab.
      fr: L'arc de tir couvre cette largeur.
  - if: angle <= half
    quote: []
    headline: {en: In the arc, ru: В секторе, de: Im Feuerbereich, fr: Dans l'arc}
    allow:
      en: The target is within the arc of fire.
      ru: Цель в секторе огня.
      de: Das Ziel liegt im Feuerbereich.
      fr: La cible est dans l'arc de tir.
  - quote: []
    headline: {en: Outside the arc, ru: Вне сектора, de: Nicht im Feuerbereich, fr: Hors de l'arc}
    forbid:
      en: The target is outside the arc of fire.
      ru: Цель вне сектора огня.
      de: Das Ziel liegt außerhalb des Feuerbereichs.
      fr: La cible est hors de l'arc de tir.

- id: mb-pivot
  title: {en: Turning and pivoting, ru: Развороты и повороты, de: Drehen und Schwenken, fr: Se tourner et pivoter}
  clause: [mb-weapon-pivot, mb-infantry-facing, mb-action-dice]
  facts:
    wanted:
      label: {en: What to work out, ru: Что рассчитать, de: Was ermittelt werden soll, fr: Ce qu'il faut déterminer}
      choice:
        allowed: {en: Whether it is allowed, ru: Можно ли, de: Ob es erlaubt ist, fr: Si c'est permis}
        needed: {en: How much it takes, ru: Сколько нужно, de: Wie viel es kostet, fr: Combien il en faut}
        left: {en: How much is left, ru: Сколько останется, de: Wie viel übrig bleibt, fr: Combien il en reste}
      default: allowed
      asked: true
    weapon: *weapon
    angle: {label: {en: Degrees turned, ru: Угол поворота в градусах, de: Drehung in Grad, fr: Pivot en degrés}, measure: [0, 360]}
    own_turn:
      label: {en: It is their own turn, ru: Идёт их собственный ход, de: Es ist der eigene Zug, fr: C'est leur propre tour}
      default: true
    other_action:
      label:
        en: Another action in the same activation
        ru: Другое действие в ту же активацию
        de: Eine weitere Aktion in derselben Aktivierung
        fr: Une autre action dans la même activation
      default: false
    for_free:
      label:
        en: No Action Dice are to be spent on it
        ru: Без расхода Кубов Действия
        de: Es soll keine Aktionswürfel kosten
        fr: Sans y dépenser de dé d'action
      default: false
    dice_left:
      label:
        en: Action Dice left or offered for it
        ru: Сколько Кубов Действия на это есть
        de: Dafür übrige oder eingesetzte Aktionswürfel
        fr: Dés d'action restants ou prévus pour cela
      whole: [0, 3]
      optional: true
  let:
    row: reading("mb-gap-light-machine-gun-arc") if weapon == "light-machine-gun" else weapon
    free: cell("arcs", row, "turns_freely") or angle <= cell("arcs", row, "free_pivot")
  rules:
  - set:
      rule: source("arcs", row, "turns_freely")
  - if: not own_turn
    quote: "{rule}"
    forbid:
      en: Troops turn only in their own turn.
      ru: Войска поворачиваются только в собственный ход.
      de: Truppen drehen sich nur im eigenen Zug.
      fr: Les troupes ne pivotent que pendant leur propre tour.
  - set:
      needed: 0 if free else cell("arcs", row, "pivot_dice")
  - if: wanted == "needed"
    quote: "{rule}"
    value: needed
    say:
      en: It takes {needed} Action {needed|Die|Dice}.
      ru: "Нужно: {needed} {needed|Куб|Куба|Кубов} Действия."
      de: Das kostet {needed} Aktionswürfel.
      fr: Il faut {needed} {needed|dé|dés} d'action.
  - if: dice_left != none and dice_left < needed
    set: {available: dice_left}
    quote: "{rule}"
    use: dice-budget
  - if: wanted == "left"
    set: {holder: ("group")}
    use: allowance
    rules:
    - quote: "{rule}"
      value: (cell("units", "group", "action_dice") if dice_left == none else dice_left) - needed
      say:
        en: That leaves {value} Action {value|Die|Dice}.
        ru: Остаётся {value} {value|Куб|Куба|Кубов} Действия.
        de: "Übrig: {value} Aktionswürfel."
        fr: Il reste {value} {value|dé|dés} d'action.
  - if: free
    quote: "{rule}"
    allow: {en: The turn is free., ru: Поворот бесплатен., de: Die Drehung ist kostenlos., fr: Le pivot est gratuit.}
  - if: other_action
    quote: "{rule}"
    forbid:
      en: It takes the whole activation, so no other action is allowed.
      ru: На это уходит вся активация, поэтому другие действия невозможны.
      de: Das dauert die ganze Aktivierung, also ist keine weitere Aktion erlaubt.
      fr: "Cela prend toute l'activation : aucune autre action n'est donc permise."
  - if: for_free
    quote: "{rule}"
    forbid:
      en: "So wide a pivot is not free: it takes {needed} Action {needed|Die|Dice}."
      ru: "Такой большой поворот не бесплатен: нужно {needed} {needed|Куб|Куба|Кубов} Действия."
      de: "Ein so weiter Schwenk ist nicht kostenlos: Er kostet {needed} Aktionswürfel."
      fr: "Un pivot aussi large n'est pas gratuit : il faut {needed} {needed|dé|dés} d'action."
  - quote: "{rule}"
    allow:
      en: Allowed, and it takes the whole activation.
      ru: Можно, и на это уходит вся активация.
      de: Erlaubt, und es dauert die ganze Aktivierung.
      fr: C'est permis, et cela prend toute l'activation.

- id: mb-interpenetration
  title:
    en: Passing through other troops
    ru: Проход сквозь другие войска
    de: Durch andere Truppen hindurchziehen
    fr: Traverser d'autres troupes
  clause: mb-interpenetration
  facts:
    narrow_trench:
      label:
        en: They are in an especially narrow trench
        ru: Они в особенно узкой траншее
        de: Sie sind in einem besonders engen Graben
        fr: Ils sont dans une tranchée particulièrement étroite
      default: false
  rules:
  - if: narrow_trench
    quote: mb-interpenetration
    undecided:
      en: The text leaves it to the players whether such a trench is an exception.
      ru: Считать ли такую траншею исключением, текст оставляет на усмотрение игроков.
      de: Ob ein solcher Graben eine Ausnahme ist, überlässt der Text den Spielern.
      fr: Le texte laisse aux joueurs le soin de dire si une telle tranchée fait exception.
  - quote: mb-interpenetration
    allow:
      en: The troops may pass through.
      ru: Войска могут пройти насквозь.
      de: Die Truppen dürfen hindurchziehen.
      fr: Les troupes peuvent traverser.

- id: mb-retreat-through
  title: {en: Retreating through a Group, ru: Отступление сквозь Группу, de: Rückzug durch eine Gruppe, fr: Retraite à travers un Groupe}
  clause: mb-retreat-through
  facts:
    wanted:
      label: {en: What to work out, ru: Что рассчитать, de: Was ermittelt werden soll, fr: Ce qu'il faut déterminer}
      choice:
        inflicted: {en: The Shock inflicted, ru: Сколько Шока наносится, de: Der zugefügte Schock, fr: Le Choc infligé}
        total:
          en: The Shock that the Group passed through then has
          ru: Сколько Шока станет у Группы на пути
          de: Der Schock, den die durchquerte Gruppe danach hat
          fr: Le Choc total du Groupe traversé
      default: inflicted
      asked: true
    shock: {label: {en: Points of Shock, ru: Очки Шока, de: Schockpunkte, fr: Points de Choc}, whole: [0, 50]}
    strength:
      label:
        en: Shock that the Group could bear without retreating
        ru: Шок, который Группа выдержала бы без отступления
        de: Schock, den die Gruppe ohne Rückzug ertragen konnte
        fr: Choc que le Groupe pouvait supporter sans battre en retraite
      whole: [0, 50]
    excess:
      label:
        en: Or the Shock over that limit
        ru: Или Шок сверх этого предела
        de: Oder der Schock über dieser Grenze
        fr: Ou le Choc au-delà de ce seuil
      whole: [0, 50]
      optional: true
    earlier_shock:
      label:
        en: Shock already on the Group passed through
        ru: Шок, который уже был у Группы на пути
        de: Bisheriger Schock der durchquerten Gruppe
        fr: Choc déjà subi par le Groupe traversé
      whole: [0, 50]
      default: 0
  let:
    inflicted: max(shock - strength, 0) if excess == none else excess
  rules:
  - {quote: mb-retreat-through, gaps: mb-gap-retreat}
  - if: wanted == "total"
    quote: []
    value: earlier_shock + inflicted
    say:
      en: The Group passed through takes {inflicted} Shock and now has {value}.
      ru: "Группа на пути получает Шока: {inflicted}. Всего у неё теперь: {value}."
      de: Die durchquerte Gruppe erhält {inflicted} Schock und hat nun {value}.
      fr: Le Groupe traversé subit {inflicted} de Choc et en a maintenant {value}.
  - quote: []
    value: inflicted
    say:
      en: "Shock inflicted on the Group passed through: {value}."
      ru: "Группа на пути получает Шока: {value}."
      de: "Schock für die durchquerte Gruppe: {value}."
      fr: "Choc infligé au Groupe traversé : {value}."

- id: mb-cohesion
  title: {en: Group cohesion, ru: Сплочённость Группы, de: Zusammenhalt der Gruppe, fr: Cohésion du Groupe}
  clause: mb-cohesion
  facts:
    wanted:
      label: {en: What to work out, ru: Что рассчитать, de: Was ermittelt werden soll, fr: Ce qu'il faut déterminer}
      choice:
        one-group:
          en: Whether it is still one Group
          ru: Остаётся ли это одной Группой
          de: Ob es noch eine Gruppe ist
          fr: Si c'est encore un seul Groupe
        groups: {en: Number of Groups, ru: Число Групп, de: Zahl der Gruppen, fr: Nombre de Groupes}
      default: one-group
      asked: true
    distance:
      label:
        en: Distance within the Group, in inches
        ru: Разрыв внутри Группы в дюймах
        de: Abstand innerhalb der Gruppe in Zoll
        fr: Distance au sein du Groupe, en pouces
      measure: [0, 500]
    span:
      label:
        en: Inches from end to end, if that is further
        ru: Дюймы от края до края, если это больше
        de: Zoll von Ende zu Ende, falls das weiter ist
        fr: Pouces d'un bout à l'autre, si c'est davantage
      measure: [0, 500]
      optional: true
  let:
    limit: number("cohesion-inches")
    parts: number("groups-when-apart")
  rules:
  - quote: mb-cohesion
    first:
    - if: span == none
      set: {together: distance <= limit}
      gaps: mb-gap-cohesion-measure
    - if: span <= limit
      set: {together: not stated(distance) or distance <= limit}
    - set:
        together: reading("mb-gap-cohesion-measure") == "neighbours" and distance <= limit
  - if: wanted == "groups" and together
    quote: []
    value: 1
    say: &it-is-still-one
      en: It is still one Group.
      ru: Это по-прежнему одна Группа.
      de: Es ist noch eine einzige Gruppe.
      fr: C'est encore un seul Groupe.
  - if: wanted == "groups"
    quote: []
    value: parts
    say: &too-far-apart-it
      en: "Too far apart: it counts as {parts} Groups."
      ru: "Разрыв слишком велик: она считается за {parts} Группы."
      de: "Zu weit auseinander: Sie zählt als {parts} Gruppen."
      fr: "Trop d'écart : il compte comme {parts} Groupes."
  - if: together
    quote: []
    headline: {en: One Group, ru: Одна Группа, de: Eine Gruppe, fr: Un seul Groupe}
    allow: *it-is-still-one
  - quote: []
    headline: {en: Split, ru: Разделена, de: Geteilt, fr: Scindé}
    forbid: *too-far-apart-it
