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
    inside:
      label:
        en: The unit is in the building's terrain piece
        ru: Отряд в элементе местности с этим зданием
        de: Die Einheit steht im Geländestück des Gebäudes
        fr: L'unité est dans l'élément de terrain du bâtiment
    distance: &distance
      label: {en: Distance (inches), ru: Расстояние (дюймы), de: Entfernung (Zoll), fr: Distance (pouces)}
      measure: [0, 240]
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
    benefit: cell("options", building, "grants")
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
    - use: rerolling
    - if: served
      first:
      - {if: reach == none, use: standing-inside}
      - {use: measuring, rules: [{set: {served: in_range}}]}
    - {if: served, use: enemies}
    - {if: not served, forbid: previous}
    - if: building not in ["command-post", "fuel-dump"] and single
      forbid:
        en: It serves a single unit only.
        ru: Оно действует только на один отряд.
        de: Es nützt nur einer einzigen Einheit.
        fr: Il ne profite qu'à une seule unité.
    - headline: {en: Applies, ru: Действует, de: Gilt, fr: S'applique}
      allow:
        en: "The unit gains: {benefit}."
        ru: "Отряд получает: {benefit}."
        de: "Die Einheit erhält: {benefit}."
        fr: "L'unité gagne : {benefit}."

- id: to-flame-strength
  title:
    en: Flame weapons near the fuel dump
    ru: Огнемётное оружие у склада горючего
    de: Flammenwaffen am Treibstoffdepot
    fr: Armes à flammes près du dépôt de carburant
  clause: [to-fuel-dump, to-earning-options]
  facts:
    strength:
      label: {en: Strength of the flame weapon, ru: Сила огнемётного оружия, de: Stärke der Flammenwaffe, fr: Force de l'arme à flammes}
      whole: [1, 10]
    distance: *distance
    enemy: *enemy
    has_option: *has-option
  let:
    bonus: cell("options", "fuel-dump", "modifier")
  rules:
  - first:
    - if: has_option or enemy
      set:
        reach: cell("options", "fuel-dump", "reach")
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
    building:
      label: {en: Key building, ru: Ключевое здание, de: Schlüsselgebäude, fr: Bâtiment clé}
      table: options
      only: [ammunition-dump, power-generator]
    needed:
      label: {en: Roll needed (or more), ru: Нужный бросок (и выше), de: Nötiger Wurf (oder mehr), fr: Jet requis (ou plus)}
      whole: [2, 6]
    reroll: *reroll
    inside:
      label:
        en: The unit is in the building's terrain piece
        ru: Отряд в элементе местности с этим зданием
        de: Die Einheit steht im Geländestück des Gebäudes
        fr: L'unité est dans l'élément de terrain du bâtiment
      default: true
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

- id: to-option-range
  title: {en: Range of an option, ru: Радиус действия опции, de: Reichweite einer Option, fr: Portée d'une option}
  clause: [to-command-post, to-fuel-dump, to-observation-point, to-plunging-fire]
  facts:
    option:
      label: {en: Option, ru: Опция, de: Option, fr: Option}
      table: options
      only: [command-post, fuel-dump, observation-point, plunging-fire]
  rules:
  - value: cell("options", option, "reach")
    say:
      en: The range of “{option}” is {value} {value|inch|inches}.
      ru: Радиус опции «{option}» — {value} {value|дюйм|дюйма|дюймов}.
      de: Die Reichweite von „{option}“ beträgt {value} Zoll.
      fr: La portée de « {option} » est de {value} {value|pouce|pouces}.
