# What the cards do, and when they are in the deck.

# What a card that gives `available` Action Dice allows.
- id: granting
  part: true
  rules:
  - if: action_dice == none
    quote: []
    value: available
    say: &the-card-gives
      en: The card gives {available} Action {available|Die|Dice}.
      ru: Карта даёт {available} {available|Куб|Куба|Кубов} Действия.
      de: Die Karte gibt {available} Aktionswürfel.
      fr: La carte donne {available} {available|dé|dés} d'action.
  - {set: {needed: action_dice}, use: dice-budget}

- id: mb-card-in-deck
  title:
    en: Whether a card may be in the deck
    ru: Может ли карта быть в колоде
    de: Ob eine Karte im Stapel sein darf
    fr: Si une carte peut être dans le paquet
  clause: [mb-out-of-ammo-deck, mb-mad-minute, mb-disagreement, mb-dynamic-general, mb-air-support]
  facts:
    card: {label: {en: Card, ru: Карта, de: Karte, fr: Carte}, table: cards}
    british:
      label: {en: The force is British (BEF), ru: Это британцы (BEF), de: Die Truppe ist britisch (BEF), fr: La force est britannique (BEF)}
    can_run_out:
      label:
        en: A unit could run out of ammunition
        ru: У подразделения могут кончиться боеприпасы
        de: Einer Einheit könnte die Munition ausgehen
        fr: Une unité risque de manquer de munitions
      default: true
  rules:
  - quote: '{source("cards", card, "in_deck")}'
  - if: cell("cards", card, "in_deck") == none
    quote: []
    undecided:
      en: The text does not say when this card is in the deck.
      ru: В тексте не сказано, когда эта карта бывает в колоде.
      de: Der Text sagt nicht, wann diese Karte im Stapel ist.
      fr: Le texte ne dit pas quand cette carte est dans le paquet.
  - if: (card == "mad-minute" and not british) or (card == "out-of-ammo" and not can_run_out)
    quote: []
    forbid:
      en: The card does not belong in this deck.
      ru: Этой карте не место в такой колоде.
      de: Die Karte gehört nicht in diesen Stapel.
      fr: La carte n'a pas sa place dans ce paquet.
  - quote: []
    allow:
      en: The card may be in the deck.
      ru: Карта может быть в колоде.
      de: Die Karte darf im Stapel sein.
      fr: La carte peut être dans le paquet.

- id: mb-dynamic-general
  title: {en: Dynamic General card, ru: Карта «Динамичный генерал», de: Karte „Dynamischer General“, fr: Carte « Général dynamique »}
  clause: mb-dynamic-general
  facts:
    action_dice: &action-dice
      label:
        en: Action Dice that the player wants to use
        ru: Сколько Кубов Действия хочет применить игрок
        de: Aktionswürfel, die der Spieler nutzen will
        fr: Dés d'action que le joueur veut utiliser
      whole: [1, 10]
      optional: true
  rules:
  - set:
      available: cell("cards", "dynamic-general", "action_dice")
    quote: mb-dynamic-general
    use: granting

- id: mb-mad-minute
  title: {en: Mad Minute card, ru: Карта «Минутка безумия», de: Karte „Verrückte Minute“, fr: Carte « Minute de folie »}
  clause: mb-mad-minute
  facts:
    wanted:
      label: {en: What to work out, ru: Что рассчитать, de: Was ermittelt werden soll, fr: Ce qu'il faut déterminer}
      choice:
        dice: {en: The number of dice, ru: Число кубов, de: Die Zahl der Würfel, fr: Le nombre de dés}
        allowed: {en: Whether it is allowed, ru: Можно ли, de: Ob es erlaubt ist, fr: Si c'est permis}
      default: dice
      asked: true
    british:
      label: {en: The force is British (BEF), ru: Это британцы (BEF), de: Die Truppe ist britisch (BEF), fr: La force est britannique (BEF)}
      default: true
    year: {label: {en: Year, ru: Год, de: Jahr, fr: Année}, whole: [1914, 1920]}
    first_half:
      label:
        en: It is the first half of the year
        ru: Идёт первая половина года
        de: Es ist die erste Jahreshälfte
        fr: C'est la première moitié de l'année
    action_dice: *action-dice
  rules:
  - quote: mb-mad-minute
    first:
    - if: not british
      quote: []
      forbid:
        en: Only the British get a Mad Minute.
        ru: «Минутка безумия» положена только британцам.
        de: Nur die Briten bekommen eine Verrückte Minute.
        fr: Seuls les Britanniques ont droit à la Minute de folie.
    - if: year == number("mad-minute-year")
      set:
        available: cell("cards", "mad-minute", "early_action_dice")
    - if: year == number("mad-minute-later-year") and first_half
      set:
        available: cell("cards", "mad-minute", "later_action_dice")
      gaps: mb-gap-mad-minute-period
    - quote: []
      forbid:
        en: The card gives no extra fire this late in the war.
        ru: В этот период войны карта уже не даёт дополнительного огня.
        de: So spät im Krieg gibt die Karte kein zusätzliches Feuer mehr.
        fr: À ce stade de la guerre, la carte ne donne plus de tir supplémentaire.
  - if: wanted == "allowed" and action_dice == none
    quote: []
    allow: *the-card-gives
  - use: granting

- id: mb-out-of-ammo
  title:
    en: Firing after the Out of Ammo card
    ru: Огонь после карты «Нет боеприпасов»
    de: Schießen nach der Karte „Keine Munition“
    fr: Tirer après la carte « Plus de munitions »
  clause: mb-out-of-ammo-effect
  facts:
    has_fired:
      label:
        en: The Group fired before the card was drawn
        ru: Группа стреляла до выхода карты
        de: Die Gruppe hat geschossen, bevor die Karte kam
        fr: Le Groupe a tiré avant la sortie de la carte
      default: true
    short_range:
      label:
        en: The target is at short range
        ru: Цель на короткой дистанции
        de: Das Ziel ist auf kurzer Reichweite
        fr: La cible est à courte portée
    distance:
      label: {en: Distance in inches, ru: Расстояние в дюймах, de: Entfernung in Zoll, fr: Distance en pouces}
      measure: [0, 500]
      optional: true
  let:
    is_short: short_range if distance == none or stated(short_range) else distance <= supplied("mb-gap-short-range")
  rules:
  - if: not has_fired
    quote: mb-out-of-ammo-effect
    allow:
      en: The card does not affect a Group that had not fired.
      ru: На не стрелявшую Группу карта не действует.
      de: Die Karte betrifft keine Gruppe, die noch nicht geschossen hatte.
      fr: La carte ne touche pas un Groupe qui n'avait pas tiré.
  - if: is_short
    quote: mb-out-of-ammo-effect
    allow:
      en: The Group may still fire at short range.
      ru: На короткой дистанции Группа по-прежнему может стрелять.
      de: Auf kurze Reichweite darf die Gruppe weiterhin schießen.
      fr: Le Groupe peut encore tirer à courte portée.
  - quote: mb-out-of-ammo-effect
    gaps: mb-gap-ammo-which-groups
    forbid:
      en: The Group may fire only at short range.
      ru: Группа может вести огонь только на короткой дистанции.
      de: Die Gruppe darf nur auf kurze Reichweite schießen.
      fr: Le Groupe ne peut tirer qu'à courte portée.

- id: mb-disagreement
  title: {en: Disagreement card, ru: Карта «Разногласия», de: Karte „Uneinigkeit“, fr: Carte « Désaccord »}
  clause: mb-disagreement
  facts:
    wanted:
      label: {en: What to work out, ru: Что рассчитать, de: Was ermittelt werden soll, fr: Ce qu'il faut déterminer}
      choice:
        left:
          en: The Initiative that he has
          ru: Сколько у него Инициативы
          de: Wie viel Initiative er hat
          fr: L'Initiative dont il dispose
        lost:
          en: The Initiative that he loses
          ru: Сколько Инициативы он теряет
          de: Wie viel Initiative er verliert
          fr: L'Initiative qu'il perd
        full:
          en: Whether he keeps his full Initiative
          ru: Сохраняет ли он всю Инициативу
          de: Ob er seine volle Initiative behält
          fr: S'il garde toute son Initiative
      default: left
      asked: true
    initiative:
      label: {en: The Leader's Initiative, ru: Инициатива Лидера, de: Initiative des Anführers, fr: Initiative du Chef}
      whole: [0, 30]
    next_leader:
      label:
        en: He is the next Leader after the card
        ru: Он следующий Лидер после карты
        de: Er ist der nächste Anführer nach der Karte
        fr: C'est le Chef qui suit la carte
      default: true
    same_turn:
      label: {en: It is still the same turn, ru: Идёт тот же ход, de: Es ist noch derselbe Zug, fr: C'est encore le même tour}
      default: true
  let:
    loss: abs(cell("cards", "disagreement", "initiative")) if next_leader and same_turn else 0
  rules:
  - if: wanted == "lost"
    quote: mb-disagreement
    value: min(loss, initiative) if stated(initiative) else loss
    say:
      en: The Leader loses {value} {value|point|points} of Initiative.
      ru: Лидер теряет {value} {value|очко|очка|очков} Инициативы.
      de: Der Anführer verliert {value} {value|Punkt|Punkte} Initiative.
      fr: Le Chef perd {value} {value|point|points} d'Initiative.
  - if: wanted == "full" and loss
    quote: mb-disagreement
    forbid:
      en: The card lowers his Initiative by {loss} for this turn.
      ru: Карта снижает его Инициативу на {loss} на этот ход.
      de: Die Karte senkt seine Initiative für diesen Zug um {loss}.
      fr: La carte réduit son Initiative de {loss} pour ce tour.
  - if: wanted == "full"
    quote: mb-disagreement
    allow:
      en: The Leader has his full Initiative.
      ru: У Лидера вся его Инициатива.
      de: Der Anführer hat seine volle Initiative.
      fr: Le Chef a toute son Initiative.
  - use: disagreeing
    quote: []
    value: available if next_leader and same_turn else initiative
    say:
      en: The Leader has {value} {value|point|points} of Initiative.
      ru: У Лидера {value} {value|очко|очка|очков} Инициативы.
      de: Der Anführer hat {value} {value|Punkt|Punkte} Initiative.
      fr: Le Chef a {value} {value|point|points} d'Initiative.
