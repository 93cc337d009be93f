# Cover saves behind obstacles, in a fortified building, and against snipers and plunging fire.

- id: plunging
  part: true
  clause: to-plunging-fire
  let:
    levels: number("plunging-levels")
  rules:
  - if: levels_lower < levels
    forbid:
      en: Plunging fire needs a target below the shooter.
      ru: Для огня сверху цель должна быть ниже стрелка.
      de: Die Erhöhte Position verlangt ein Ziel unterhalb des Schützen.
      fr: Le tir plongeant exige une cible plus basse que le tireur.
  - set:
      reach: cell("options", "plunging-fire", "reach")
    use: measuring
  - {if: not in_range, forbid: previous}
  - if: levels_lower > levels and reading("to-gap-levels-lower") == "exactly-one"
    forbid:
      en: The target is too far below the shooter.
      ru: Цель слишком низко относительно стрелка.
      de: Das Ziel steht zu tief unter dem Schützen.
      fr: La cible est trop bas par rapport au tireur.
  - allow:
      en: "The target is lower and in range: plunging fire applies."
      ru: "Цель ниже и в пределах дальности: огонь сверху действует."
      de: "Das Ziel steht tiefer und in Reichweite: Die Erhöhte Position gilt."
      fr: "La cible est plus bas et à portée : le tir plongeant s'applique."

- id: plunging-known
  part: true
  clause: to-plunging-fire
  rules:
  - if: plunging_applies
    allow:
      en: "Plunging fire is taken to apply: the target is one level lower and in range."
      ru: "Принято, что огонь сверху действует: цель уровнем ниже и в пределах дальности."
      de: "Die Erhöhte Position gilt wie angegeben: Das Ziel steht eine Ebene tiefer und in Reichweite."
      fr: "Le tir plongeant s'applique comme indiqué : la cible est un niveau plus bas et à portée."
  - use: plunging

# This and the next two set `needed`, to none where there is no save.
- id: troop-save
  part: true
  let:
    penalty: cell("options", "plunging-fire", "modifier")
  rules:
  - first:
    - if: cover == "terrain"
      set: {needed: base_save}
      clause: '{"to-fortified-building" if fortified else "to-plunging-fire"}'
      step:
        en: "The terrain's own cover save is taken as stated: {needed}+."
        ru: "Собственный спасбросок местности взят, как указано: {needed}+."
        de: "Der eigene Deckungswurf des Geländes gilt wie angegeben: {needed}+."
        fr: "La sauvegarde propre au terrain est prise telle qu'indiquée : {needed}+."
    - set:
        needed: cell("barriers", cover, "cover_save")
        obstacle: name("barriers", cover)
      clause: '{source("barriers", cover, "cover_save")}'
      first:
      - if: needed == none
        step:
          en: "{obstacle}: the text gives no cover save."
          ru: "{obstacle}: спасброска за укрытие текст не даёт."
          de: "{obstacle}: Der Text gibt keinen Deckungswurf."
          fr: "{obstacle} : le texte ne donne aucune sauvegarde de couvert."
      - step:
          en: "{obstacle}: a cover save of {needed}+."
          ru: "{obstacle}: спасбросок за укрытие {needed}+."
          de: "{obstacle}: ein Deckungswurf von {needed}+."
          fr: "{obstacle} : une sauvegarde de couvert de {needed}+."
  - if: needed != none and plunging_fire
    use: plunging-known
    as: plunges
    rules:
    - if: plunges
      set: {needed: needed - penalty}
      step:
        en: "Plunging fire gives {penalty}: {needed}+."
        ru: "Огонь сверху даёт {penalty}: {needed}+."
        de: "Die Erhöhte Position gibt {penalty}: {needed}+."
        fr: "Le tir plongeant donne {penalty} : {needed}+."

- id: vehicle-save
  part: true
  let:
    levels: number("plunging-levels")
    from_above: levels_lower >= levels
    applies: >-
      plunging_applies or from_above and distance <= cell("options", "plunging-fire", "reach")
      and (levels_lower == levels or reading("to-gap-levels-lower") != "exactly-one")
    # No reading of the text gives the worse save to a shot that is not from above. Only a house ruling can.
    waived: >-
      reading("to-gap-vehicle-conditions") != "same-conditions" if from_above
      else ruled("to-gap-vehicle-conditions") == "no-conditions"
  rules:
  - set:
      needed: number("vehicle-cover-save")
    step:
      en: Vehicle cover gives a save of {needed}+.
      ru: Укрытие для техники даёт спасбросок {needed}+.
      de: Fahrzeugdeckung gibt einen Deckungswurf von {needed}+.
      fr: Le couvert de véhicule donne une sauvegarde de {needed}+.
  - if: plunging_fire
    rules:
    - {if: applies or not waived, use: plunging-known, as: plunges}
    # This replaces the general penalty; it does not add to it.
    - if: applies or waived
      set:
        needed: number("vehicle-cover-save-from-above")
      step:
        en: Against plunging fire a vehicle saves on {needed}+ instead.
        ru: Против огня сверху спасбросок техники вместо этого — {needed}+.
        de: Gegen die Erhöhte Position braucht ein Fahrzeug stattdessen {needed}+.
        fr: Contre le tir plongeant, un véhicule sauvegarde sur {needed}+ à la place.

- id: save
  part: true
  let:
    bonus: cell("options", "fortified-building", "modifier")
  rules:
  - first:
    - if: snipers
      set: {needed: none}
      clause: to-snipers
      step:
        en: Sniper weapons ignore the cover save.
        ru: Снайперское оружие игнорирует спасбросок за укрытие.
        de: Scharfschützenwaffen ignorieren den Deckungswurf.
        fr: Les armes de sniper ignorent la sauvegarde de couvert.
    - {if: cover == "vehicle-cover", use: vehicle-save}
    - use: troop-save
  - if: needed != none and fortified
    set: {needed: needed - bonus}
    step:
      en: "The fortified building gives +{bonus}: {needed}+."
      ru: "Укреплённое здание даёт +{bonus}: {needed}+."
      de: "Das befestigte Gebäude gibt +{bonus}: {needed}+."
      fr: "Le bâtiment fortifié donne +{bonus} : {needed}+."
  - if: needed == 1 and reading("to-gap-best-save") == "one-fails"
    set: {needed: 2}
    clause: to-fortified-building
    step:
      en: A roll of 1 fails all the same.
      ru: Выпавшая 1 всё равно означает провал.
      de: Eine gewürfelte 1 misslingt trotzdem.
      fr: Un 1 reste un échec.

# Its value is the size of the change, and its wording gives the sign.
- id: save-modifier
  part: true
  rules:
  - if: snipers or cover == "razor-wire"
    use: save
    rules: [{forbid: previous}]
  - set:
      change: cell("options", "fortified-building", "modifier") if fortified else 0
  - if: cover == "vehicle-cover"
    use: vehicle-save
    rules: [{set: {change: change + number("vehicle-cover-save") - needed}}]
  - if: cover != "vehicle-cover" and plunging_fire
    use: plunging-known
    as: plunges
    rules:
    - if: plunges
      set:
        change: change + cell("options", "plunging-fire", "modifier")
  - clause: '{"to-plunging-fire" if plunging_fire and not fortified else "to-fortified-building"}'
    value: abs(change)
    say:
      en: "Modifier to the cover save roll: {signed(change)}."
      ru: "Модификатор спасброска за укрытие: {signed(change)}."
      de: "Modifikator auf den Deckungswurf: {signed(change)}."
      fr: "Modificateur au jet de couvert : {signed(change)}."

- id: to-plunging-fire
  title:
    en: Whether plunging fire applies
    ru: Действует ли огонь сверху
    de: Ob die Erhöhte Position gilt
    fr: Si le tir plongeant s'applique
  clause: [to-plunging-fire, to-earning-options]
  facts:
    distance: &distance
      label: {en: Distance (inches), ru: Расстояние (дюймы), de: Entfernung (Zoll), fr: Distance (pouces)}
      measure: [0, 240]
    levels_lower: &levels-lower
      label:
        en: Levels that the target is below the shooter
        ru: На сколько уровней цель ниже стрелка
        de: Ebenen, die das Ziel unter dem Schützen steht
        fr: Niveaux dont la cible est plus basse que le tireur
      whole: [-10, 10]
    has_option:
      label: {en: The player holds the option, ru: У игрока есть эта опция, de: Der Spieler hat die Option, fr: Le joueur détient l'option}
      default: true
  rules:
  - headline: {en: Does not apply, ru: Не действует, de: Gilt nicht, fr: Ne s'applique pas}
    use: holding
  - {use: plunging, as: plunges}
  - {if: not plunges, forbid: previous}
  - headline: {en: Applies, ru: Действует, de: Gilt, fr: S'applique}
    allow: previous

- id: to-cover-save
  title: {en: Cover save needed, ru: Нужный спасбросок за укрытие, de: Nötiger Deckungswurf, fr: Sauvegarde de couvert requise}
  clause: [to-fortified-building, to-plunging-fire, to-plunging-fire-vehicles, to-snipers, to-barricades, to-tank-traps,
    to-razor-wire]
  facts:
    distance: *distance
    levels_lower: *levels-lower
    cover: &cover
      label: {en: Cover, ru: Укрытие, de: Deckung, fr: Couvert}
      choice:
        terrain:
          en: A building or other terrain
          ru: Здание или другая местность
          de: Ein Gebäude oder anderes Gelände
          fr: Un bâtiment ou un autre terrain
        barricades: {en: Barricades, ru: Баррикады, de: Barrikaden, fr: Barricades}
        tank-traps: {en: Tank traps, ru: Противотанковые заграждения, de: Panzersperren, fr: Pièges antichars}
        razor-wire: {en: Razor wire, ru: Колючая проволока, de: Stacheldraht, fr: Barbelés}
        vehicle-cover:
          en: A vehicle in vehicle cover
          ru: Техника в укрытии для техники
          de: Ein Fahrzeug in Fahrzeugdeckung
          fr: Un véhicule sous couvert de véhicule
      default: terrain
    base_save: &base-save
      label:
        en: The terrain's own cover save
        ru: Собственный спасбросок за укрытие у местности
        de: Eigener Deckungswurf des Geländes
        fr: Sauvegarde de couvert propre au terrain
      whole: [2, 6]
    fortified: &fortified
      label:
        en: The target is in a fortified building
        ru: Цель в укреплённом здании
        de: Das Ziel ist in einem befestigten Gebäude
        fr: La cible est dans un bâtiment fortifié
      default: false
    plunging_fire: &plunging-fire
      label:
        en: The shooter's army has plunging fire
        ru: У армии стрелка есть огонь сверху
        de: Die Armee des Schützen hat die Erhöhte Position
        fr: L'armée du tireur a le tir plongeant
      default: false
    plunging_applies: &plunging-applies
      label:
        en: It is agreed that plunging fire applies
        ru: Известно, что огонь сверху действует
        de: Die Erhöhte Position greift unstrittig
        fr: Il est acquis que le tir plongeant s'applique
      default: false
      asked: true
    snipers: &snipers
      label:
        en: Sniper weapons fire, with the master snipers option
        ru: Стреляет снайперское оружие, взята опция «Меткие снайперы»
        de: Scharfschützenwaffen feuern, mit der Option Heckenschützen
        fr: Des armes de sniper tirent, avec l'option Tireurs embusqués
      default: false
    asked:
      label: {en: Asked for, ru: Что нужно узнать, de: Gefragt ist, fr: Ce qui est demandé}
      choice:
        save: {en: The save needed, ru: Нужный спасбросок, de: Der nötige Wurf, fr: La sauvegarde requise}
        modifier: {en: By how much it changes, ru: На сколько он меняется, de: Um wie viel er sich ändert, fr: De combien elle change}
      default: save
      asked: true
  rules:
  - {if: stated(asked) and asked == "modifier", use: save-modifier}
  - use: save
  - if: needed == none
    headline: &no-cover-save {en: No cover save, ru: Спасброска нет, de: Kein Deckungswurf, fr: Pas de sauvegarde}
    forbid: previous
  - if: needed > 6
    quote: []
    headline: *no-cover-save
    value: needed
    say:
      en: The cover save would be {needed}+, which no D6 can roll.
      ru: Спасбросок за укрытие был бы {needed}+, а столько на Д6 не выбросить.
      de: Der Deckungswurf wäre {needed}+, was kein W6 schafft.
      fr: La sauvegarde de couvert serait de {needed}+, ce qu'aucun D6 ne peut donner.
  - quote: []
    headline: "{needed}+"
    value: needed
    say:
      en: The cover save is {needed}+.
      ru: Спасбросок за укрытие — {needed}+.
      de: Der Deckungswurf ist {needed}+.
      fr: La sauvegarde de couvert est de {needed}+.

- id: to-cover-odds
  title:
    en: Odds of a cover save
    ru: Шансы спасброска за укрытие
    de: Chance eines Deckungswurfs
    fr: Chances d'une sauvegarde de couvert
  clause: [to-fortified-building, to-plunging-fire, to-plunging-fire-vehicles, to-snipers, to-barricades, to-tank-traps,
    to-razor-wire]
  facts:
    distance: *distance
    levels_lower: *levels-lower
    cover: *cover
    base_save: *base-save
    fortified: *fortified
    plunging_fire: *plunging-fire
    plunging_applies: *plunging-applies
    snipers: *snipers
  rules:
  - use: save
  - set: {needed: 7 if needed == none else needed, throws: 1}
    use: tries

- id: to-cover-roll
  title:
    en: Whether a cover save succeeds
    ru: Удался ли спасбросок за укрытие
    de: Ob ein Deckungswurf gelingt
    fr: Réussite d'une sauvegarde de couvert
  clause: [to-fortified-building, to-plunging-fire, to-plunging-fire-vehicles, to-snipers, to-barricades, to-tank-traps,
    to-razor-wire]
  facts:
    roll: {label: {en: D6 rolled, ru: Выпало на Д6, de: Gewürfelter W6, fr: Résultat du D6}, whole: [1, 6]}
    distance: *distance
    levels_lower: *levels-lower
    cover: *cover
    base_save: *base-save
    fortified: *fortified
    plunging_fire: *plunging-fire
    plunging_applies: *plunging-applies
    snipers: *snipers
  rules:
  - use: save
  - {if: results, set: {needed: 7 if needed == none else needed}, use: counting}
  - if: needed == none
    headline: *no-cover-save
    rules: &answer-to-a-failure
    - {if: outcome == "failure", quote: [], allow: previous}
    - {quote: [], forbid: previous}
  - if: roll < needed
    headline: {en: Not saved, ru: Провал, de: Misslungen, fr: Ratée}
    clause: previous
    step:
      en: The save needs {needed}+, so a {roll} fails.
      ru: Для спасброска нужно {needed}+, поэтому {roll} — провал.
      de: Der Deckungswurf braucht {needed}+, eine {roll} reicht also nicht.
      fr: La sauvegarde demande {needed}+, donc un {roll} échoue.
    rules: *answer-to-a-failure
  - headline: {en: Saved, ru: Успех, de: Gelungen, fr: Réussie}
    clause: previous
    step:
      en: The save needs {needed}+, so a {roll} succeeds.
      ru: Для спасброска нужно {needed}+, поэтому {roll} — успех.
      de: Der Deckungswurf braucht {needed}+, eine {roll} reicht also.
      fr: La sauvegarde demande {needed}+, donc un {roll} réussit.
    rules:
    - {if: outcome == "failure", quote: [], forbid: previous}
    - {quote: [], allow: previous}
