# Whom a key building serves, and what that is worth.

# Sets `served`, to false where the building gives no re-roll of the roll that is asked about.
- id: rerolling
  part: true
  let:
    own_roll: ("hit" if building == "ammunition-dump" else "wound" if building == "power-generator" else none)
  rules:
  - set:
      served: reroll in [none, own_roll]
  - if: not served
    step:
      en: “{building}” gives no re-roll of that roll.
      ru: «{building}» не даёт переброса такого броска.
      de: „{building}“ erlaubt keine Wiederholung dieses Wurfs.
      fr: « {building} » ne permet pas de relancer ce jet.

- id: standing-inside
  part: true
  rules:
  - set: {served: inside}
    first:
    - if: inside
      step:
        en: The unit is in the building's terrain piece.
        ru: Отряд находится в элементе местности с этим зданием.
        de: Die Einheit steht im Geländestück des Gebäudes.
        fr: L'unité est dans l'élément de terrain du bâtiment.
    - step:
        en: Only a unit in the building's terrain piece benefits.
        ru: Бонус получает только отряд в элементе местности с этим зданием.
        de: Nur eine Einheit im Geländestück des Gebäudes profitiert.
        fr: Seule une unité dans l'élément de terrain du bâtiment en profite.

- id: enemies
  part: true
  rules:
  - if: enemy and reading("to-gap-enemy-units") == "friendly-only"
    set: {served: false}
    step:
      en: An enemy unit does not benefit.
      ru: Вражеский отряд бонуса не получает.
      de: Eine gegnerische Einheit profitiert nicht.
      fr: Une unité ennemie n'en profite pas.

- id: to-key-building
  title:
    en: Whether a key building serves a unit
    ru: Действует ли ключевое здание на отряд
    de: Ob ein Schlüsselgebäude einer Einheit nützt
    fr: Si un bâtiment clé profite à une unité
  clause: [to-ammunition-dump, to-power-generator, to-command-post, to-fuel-dump, to-observation-point,
    to-medical-facility, to-sacred-ground, to-earning-options]
  facts:
    building:
      label: {en: Key building, ru: Ключевое здание, de: Schlüsselgebäude, fr: Bâtiment clé}
      table: options
      only: [ammunition-dump, power-generator, command-post, fuel-dump, observation-point, medical-facility, sacred-ground]
    benefit:
      label: {en: Benefit asked about, ru: О каком бонусе вопрос, de: Gefragter Vorteil, fr: Avantage demandé}
      choice:
        counter-attack: {en: Counter-attack, ru: Контратака, de: Gegenschlag, fr: Contre-attaque}
        flame-strength:
          en: More Strength for flame weapons
          ru: Прибавка к Силе огнемётов
          de: Mehr Stärke für Flammenwaffen
          fr: Plus de Force pour les armes à flammes
        night-vision:
          en: Night Vision/Acute Senses
          ru: Ночное зрение/Обострённые чувства
          de: Nachtsicht/Scharfe Sinne
          fr: Vision nocturne/Sens aiguisés
        feel-no-pain: {en: Feel No Pain, ru: Не чувствует боли, de: Verletzung ignorieren, fr: Insensible à la douleur}
        stubborn: {en: Stubborn, ru: Упорство, de: Unnachgiebig, fr: Obstiné}
        other: {en: Something else, ru: Что-то другое, de: Etwas anderes, fr: Autre chose}
      optional: true
      asked: true
    inside: &inside
      label:
        en: The unit is in the building's terrain piece
        ru: Отряд в элементе местности с этим зданием
        de: Die Einheit steht im Geländestück des Gebäudes
        fr: L'unité est dans l'élément de terrain du bâtiment
      default: true
    distance: &distance
      label: {en: Distance (inches), ru: Расстояние (дюймы), de: Entfernung (Zoll), fr: Distance (pouces)}
      measure: [0, 240]
      optional: true
    reroll: &reroll
      label: {en: Roll to be re-rolled, ru: Какой бросок перебрасывают, de: Zu wiederholender Wurf, fr: Jet à relancer}
      choice:
        hit: {en: To hit, ru: На попадание, de: Trefferwurf, fr: Pour toucher}
        wound: {en: To wound, ru: На ранение, de: Schadenswurf, fr: Pour blesser}
        other: {en: Another roll, ru: Другой бросок, de: Ein anderer Wurf, fr: Un autre jet}
      optional: true
    enemy: &enemy
      label:
        en: The unit is an enemy of the building's owner
        ru: Отряд враждебен владельцу здания
        de: Die Einheit ist ein Gegner des Gebäudebesitzers
        fr: L'unité est ennemie du propriétaire du bâtiment
      default: false
    units:
      label: {en: Units using it, ru: Сколько отрядов им пользуется, de: "Einheiten, die es nutzen", fr: Unités qui l'utilisent}
      whole: [1, 20]
      default: 1
    has_option: &has-option
      label: {en: The player holds the option, ru: У игрока есть эта опция, de: Der Spieler hat die Option, fr: Le joueur détient l'option}
      default: true
  let:
    granted: cell("options", building, "grants")
    own_benefit: >-
      "counter-attack" if building == "command-post" else "flame-strength" if building == "fuel-dump"
      else "night-vision" if building == "observation-point" else "feel-no-pain" if building == "medical-facility"
      else "stubborn" if building == "sacred-ground" else none
    # A question on what the building gives, with no word of where the unit stands, is answered with the condition.
    in_general: (benefit != none or reroll != none) and distance == none and not (stated(inside) and (reach == none or not inside))
    single: >-
      units > 1 and "single-unit" ==
      reading("to-gap-observing-units" if building == "observation-point" else "to-gap-units-in-building")
  rules:
  - headline: {en: Does not apply, ru: Не действует, de: Gilt nicht, fr: Ne s'applique pas}
  - {if: not has_option and not enemy, use: holding}
  - set:
      reach: cell("options", building, "reach")
    clause: '{source("options", building)}'
    rules:
    - if: benefit not in [none, own_benefit]
      forbid:
        en: "“{building}” does not give that. It gives: {granted}."
        ru: "«{building}» этого не даёт. Бонус здесь другой: {granted}."
        de: "„{building}“ verleiht das nicht, sondern: {granted}."
        fr: "« {building} » ne donne pas cela, mais : {granted}."
    - use: rerolling
    - if: served and not in_general
      first:
      - {if: reach == none, set: {inside: required(inside)}, use: standing-inside}
      - {set: {distance: required(distance)}, use: measuring, rules: [{set: {served: in_range}}]}
    - {if: served, use: enemies}
    - {if: not served, forbid: previous}
    - if: building not in ["command-post", "fuel-dump"] and single
      forbid: &a-single-unit
        en: It serves a single unit only.
        ru: Оно действует только на один отряд.
        de: Es nützt nur einer einzigen Einheit.
        fr: Il ne profite qu'à une seule unité.
    - if: in_general and reach == none and inside
      headline:
        en: Applies in its terrain piece
        ru: Действует в своём элементе местности
        de: Gilt im eigenen Geländestück
        fr: S'applique dans son élément de terrain
      allow:
        en: "A unit in the building's terrain piece gains: {granted}."
        ru: "Отряд в элементе местности с этим зданием получает: {granted}."
        de: "Eine Einheit im Geländestück des Gebäudes erhält: {granted}."
        fr: "Une unité dans l'élément de terrain du bâtiment gagne : {granted}."
    - if: in_general
      headline:
        en: Applies within {reach}″
        ru: Действует в пределах {reach}″
        de: Gilt innerhalb von {reach}″
        fr: S'applique dans un rayon de {reach}″
      allow:
        en: "A unit within {reach}″ gains: {granted}."
        ru: "Отряд в пределах {reach}″ получает: {granted}."
        de: "Eine Einheit innerhalb von {reach}″ erhält: {granted}."
        fr: "Une unité dans un rayon de {reach}″ gagne : {granted}."
    - headline: {en: Applies, ru: Действует, de: Gilt, fr: S'applique}
      allow:
        en: "The unit gains: {granted}."
        ru: "Отряд получает: {granted}."
        de: "Die Einheit erhält: {granted}."
        fr: "L'unité gagne : {granted}."

- id: to-flame-strength
  title:
    en: Flame weapons near the fuel dump
    ru: Огнемётное оружие у склада горючего
    de: Flammenwaffen am Treibstoffdepot
    fr: Armes à flammes près du dépôt de carburant
  clause: [to-fuel-dump, to-earning-options]
  facts:
    asked:
      label: {en: Asked for, ru: Что нужно узнать, de: Gefragt ist, fr: Ce qui est demandé}
      choice:
        strength: {en: The weapon's Strength, ru: Сила оружия, de: Die Stärke der Waffe, fr: La Force de l'arme}
        bonus: {en: The bonus, ru: Прибавка, de: Der Bonus, fr: Le bonus}
      default: strength
      asked: true
    strength:
      label: {en: Strength of the flame weapon, ru: Сила огнемётного оружия, de: Stärke der Flammenwaffe, fr: Force de l'arme à flammes}
      whole: [1, 10]
    distance: *distance
    flame:
      label: {en: It is a flame weapon, ru: Это огнемётное оружие, de: Es ist eine Flammenwaffe, fr: C'est une arme à flammes}
      default: true
    enemy: *enemy
    has_option: *has-option
  let:
    bonus: cell("options", "fuel-dump", "modifier")
  rules:
  - first:
    - if: not flame
      set: {served: false}
      step:
        en: The fuel dump serves flame weapons only.
        ru: Склад горючего усиливает только огнемётное оружие.
        de: Das Treibstoffdepot nützt nur Flammenwaffen.
        fr: Le dépôt de carburant ne sert qu'aux armes à flammes.
    - if: has_option or enemy
      set:
        reach: cell("options", "fuel-dump", "reach")
        served: true
      rules:
      - if: asked == "strength" or distance != none
        set: {distance: required(distance)}
        use: measuring
        rules: [{set: {served: in_range}}]
    - set: {served: false}
      clause: to-earning-options
      step: &an-option-serves-only
        en: An option serves only a player who has picked it and still holds it.
        ru: Опция действует только для игрока, который её выбрал и ещё не потерял.
        de: Eine Option nützt nur einem Spieler, der sie gewählt hat und noch besitzt.
        fr: Une option ne sert qu'au joueur qui l'a choisie et la détient encore.
  - {if: served, use: enemies}
  - if: asked == "bonus" and served
    value: bonus
    say:
      en: Within {reach}″ of the fuel dump, flame weapons gain +{bonus} Strength.
      ru: В пределах {reach}″ от склада горючего огнемётное оружие получает +{bonus} к Силе.
      de: Innerhalb von {reach}″ um das Treibstoffdepot erhalten Flammenwaffen +{bonus} Stärke.
      fr: Dans un rayon de {reach}″ du dépôt de carburant, les armes à flammes gagnent +{bonus} en Force.
  - if: asked == "bonus"
    value: 0
    say: {en: There is no bonus., ru: Прибавки нет., de: Es gibt keinen Bonus., fr: Il n'y a pas de bonus.}
  - if: not served
    value: strength
    say:
      en: The Strength stays {strength}.
      ru: Сила остаётся {strength}.
      de: Die Stärke bleibt {strength}.
      fr: La Force reste de {strength}.
  - value: strength + bonus
    say:
      en: The Strength is {strength} + {bonus} = {value}.
      ru: "Сила: {strength} + {bonus} = {value}."
      de: Die Stärke ist {strength} + {bonus} = {value}.
      fr: La Force est de {strength} + {bonus} = {value}.

- id: to-reroll-odds
  title: {en: Odds with a re-roll, ru: Шансы с перебросом, de: Chance mit Wiederholungswurf, fr: Chances avec une relance}
  clause: [to-ammunition-dump, to-power-generator, to-earning-options]
  facts:
    building: &rerolling-building
      label: {en: Key building, ru: Ключевое здание, de: Schlüsselgebäude, fr: Bâtiment clé}
      table: options
      only: [ammunition-dump, power-generator]
    needed: &needed
      label: {en: Roll needed (or more), ru: Нужный бросок (и выше), de: Nötiger Wurf (oder mehr), fr: Jet requis (ou plus)}
      whole: [2, 6]
    reroll: *reroll
    inside: *inside
    has_option: *has-option
  rules:
  - set: {throws: 1}
    first:
    - if: not has_option
      clause: to-earning-options
      step: *an-option-serves-only
    - clause: '{source("options", building)}'
      use: rerolling
      rules:
      - {if: served, use: standing-inside}
      - if: served
        set: {throws: 2}
        step:
          en: A roll below {needed} is re-rolled once.
          ru: Бросок меньше {needed} перебрасывается один раз.
          de: Ein Wurf unter {needed} wird einmal wiederholt.
          fr: Un jet inférieur à {needed} est relancé une fois.
  - use: tries

- id: to-reroll-count
  title: {en: Dice to re-roll, ru: Сколько кубиков перебросить, de: Zu wiederholende Würfel, fr: Dés à relancer}
  clause: [to-ammunition-dump, to-power-generator, to-earning-options]
  facts:
    building: *rerolling-building
    reroll: *reroll
    failed:
      label: {en: Rolls that failed, ru: Неудачных бросков, de: Misslungene Würfe, fr: Jets ratés}
      whole: [0, 100]
      optional: true
    rolled:
      label: {en: Or the dice rolled in all, ru: Или сколько всего брошено кубиков, de: Oder die Würfel insgesamt, fr: Ou les dés lancés en tout}
      whole: [1, 100]
      optional: true
    succeeded:
      label: {en: Those of them that succeeded, ru: Из них удачных, de: Davon gelungen, fr: Dont réussis}
      whole: [0, 100]
    results:
      label: {en: Or what each D6 shows, ru: Или что выпало на каждом Д6, de: Oder die einzelnen Augenzahlen, fr: Ou le résultat de chaque D6}
      whole: [1, 6]
      list: 40
      optional: true
    needed: *needed
    inside: *inside
    has_option: *has-option
  rules:
  - use: holding
  - clause: '{source("options", building)}'
    rules:
    - use: rerolling
    - {if: served, use: standing-inside}
    - {if: not served, value: 0, say: previous}
    - first:
      - if: results
        set: {again: "len([one for one in results if one < needed])"}
      - if: failed != none or rolled == none
        set: {again: required(failed)}
      - if: succeeded > rolled
        fact: succeeded
        invalid:
          en: it cannot be more than the number of rolls, {rolled}.
          ru: не может быть больше числа бросков, {rolled}.
          de: es darf nicht größer sein als die Anzahl der Würfe, {rolled}.
          fr: il ne peut pas dépasser le nombre de jets, {rolled}.
      - set: {again: rolled - succeeded}
    - value: again
      say:
        en: "Every failed roll may be re-rolled: {value}."
        ru: "Перебросить можно все неудачные броски: {value}."
        de: "Jeder misslungene Wurf darf wiederholt werden: {value}."
        fr: "Chaque jet raté peut être relancé : {value}."

- id: to-option-range
  title: {en: Range of an option, ru: Радиус действия опции, de: Reichweite einer Option, fr: Portée d'une option}
  clause: [to-command-post, to-fuel-dump, to-observation-point, to-plunging-fire, to-siege-shell-profile]
  facts:
    option:
      label: {en: Option, ru: Опция, de: Option, fr: Option}
      table: options
      only: [command-post, fuel-dump, observation-point, plunging-fire, siege-shells]
    asked:
      label: {en: Asked for, ru: Что нужно узнать, de: Gefragt ist, fr: Ce qui est demandé}
      choice:
        range: {en: The range, ru: Радиус, de: Die Reichweite, fr: La portée}
        too-far: {en: Inches out of range, ru: Сколько дюймов не хватает, de: Fehlende Zoll, fr: Pouces hors de portée}
        within: {en: How many are in range, ru: Сколько целей или отрядов в радиусе, de: Wie viele in Reichweite sind, fr: Combien sont à portée}
      default: range
      asked: true
    distance: {<<: *distance, optional: false}
    distances:
      label:
        en: Distances of several, to count them (inches, rounded up)
        ru: Несколько расстояний для подсчёта (дюймы, с округлением вверх)
        de: Mehrere Entfernungen zum Auszählen (Zoll, aufgerundet)
        fr: Plusieurs distances, à compter (pouces, arrondis au-dessus)
      whole: [0, 240]
      list: 20
  let:
    reach: cell("profiles", "siege-shell", "range") if option == "siege-shells" else cell("options", option, "reach")
    within: len([one for one in distances if one <= reach])
  rules:
  - if: asked == "too-far"
    value: max(distance - reach, 0)
    say:
      en: "The range is {reach}″. Inches beyond it: {value}."
      ru: "Радиус — {reach}″. Дюймов сверх него: {value}."
      de: "Die Reichweite beträgt {reach}″. Zoll darüber: {value}."
      fr: "La portée est de {reach}″. Pouces en trop : {value}."
  - if: asked == "within"
    rules:
    - if: option == "observation-point" and within > 1 and reading("to-gap-observing-units") == "single-unit"
      clause: to-observation-point
      value: 1
      say: *a-single-unit
    - value: within
      say:
        en: "The range is {reach}″. Within it: {value}."
        ru: "Радиус — {reach}″. В его пределах: {value}."
        de: "Die Reichweite beträgt {reach}″. Innerhalb davon: {value}."
        fr: "La portée est de {reach}″. À portée : {value}."
  - value: reach
    say:
      en: The range of “{option}” is {value} {value|inch|inches}.
      ru: Радиус опции «{option}» — {value} {value|дюйм|дюйма|дюймов}.
      de: Die Reichweite von „{option}“ beträgt {value} Zoll.
      fr: La portée de « {option} » est de {value} {value|pouce|pouces}.
