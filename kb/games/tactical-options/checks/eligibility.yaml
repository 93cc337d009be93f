# Which models an option serves.

- id: to-who-may-use
  title: {en: Who may use an option, ru: Кому доступна опция, de: Wer eine Option nutzen darf, fr: Qui peut utiliser une option}
  clause: [to-siege-shells, to-wreckers, to-rappelling-lines, to-snipers, to-sewer-entry, to-plunging-fire,
    to-combat-engineers, to-ammunition-dump, to-command-post, to-fuel-dump, to-observation-point, to-power-generator,
    to-medical-facility, to-sacred-ground, to-demolition-planting, to-fortified-building, to-preliminary-bombardment,
    to-barricades, to-razor-wire, to-tank-traps, to-earning-options]
  facts:
    option: {label: {en: Option, ru: Опция, de: Option, fr: Option}, table: options}
    model:
      label: {en: Type of model, ru: Тип модели, de: Art des Modells, fr: Type de figurine}
      choice:
        infantry: {en: Infantry, ru: Пехота, de: Infanterie, fr: Infanterie}
        walker: {en: Walker, ru: Шагоход, de: Läufer, fr: Marcheur}
        monstrous-creature: {en: Monstrous Creature, ru: Чудовищное существо, de: Monströse Kreatur, fr: Créature monstrueuse}
        tank: {en: Tank, ru: Танк, de: Panzer, fr: Char}
        skimmer-transport: {en: Skimmer transport, ru: Антиграв-транспорт, de: Antigrav-Transporter, fr: Antigrav de transport}
        skimmer: {en: Other skimmer, ru: Другой антиграв, de: Anderer Antigrav, fr: Autre antigrav}
        vehicle: {en: Other vehicle, ru: Другая техника, de: Anderes Fahrzeug, fr: Autre véhicule}
        other:
          en: Other model (bike, cavalry, beast)
          ru: Другая модель (мотоцикл, кавалерия, зверь)
          de: Anderes Modell (Bike, Kavallerie, Bestie)
          fr: Autre figurine (moto, cavalerie, bête)
    also_tank:
      label:
        en: The skimmer is also a tank
        ru: Антиграв является и танком
        de: Das Antigravfahrzeug ist auch ein Panzer
        fr: L'antigrav est aussi un char
    also_skimmer_transport:
      label:
        en: The tank is also a skimmer transport
        ru: Танк является и антиграв-транспортом
        de: Der Panzer ist auch ein Antigrav-Transporter
        fr: Le char est aussi un transport antigrav
      default: false
    gun_strength:
      label:
        en: Strength of its strongest gun
        ru: Сила самого мощного орудия
        de: Stärke des stärksten Geschützes
        fr: Force de son canon le plus puissant
      whole: [0, 10]
    ordnance:
      label:
        en: That gun is of the Ordnance type
        ru: Это орудие типа Артиллерия
        de: Diese Waffe ist vom Typ Geschütz
        fr: Ce canon est de type Artillerie
      default: true
    dreadnought_weapon:
      label:
        en: It has a Dreadnought close combat weapon
        ru: Есть оружие ближнего боя дредноута
        de: Es hat eine Cybot-Nahkampfwaffe
        fr: Elle a une arme de corps à corps de Dreadnought
      default: false
    sniper_weapons:
      label: {en: It has sniper weapons, ru: Есть снайперское оружие, de: Es hat Scharfschützenwaffen, fr: Elle a des armes de sniper}
    count:
      label:
        en: Such models, to count those that qualify
        ru: Сколько таких моделей, для подсчёта
        de: Solche Modelle, zum Auszählen
        fr: Nombre de ces figurines, pour les compter
      whole: [0, 100]
      optional: true
      asked: true
    has_option:
      label: {en: The player holds the option, ru: У игрока есть эта опция, de: Der Spieler hat die Option, fr: Le joueur détient l'option}
      default: true
  let:
    whom: cell("options", option, "restriction")
    strength: number("siege-gun-strength")
    is_skimmer: model in ["skimmer-transport", "skimmer"]
  rules:
  - use: holding
  - if: option == "combat-engineers"
    silent: to-gap-combat-engineers
  - if: whom != none
    step: {en: "Applies to: {whom}.", ru: "К кому относится: {whom}.", de: "Gilt für: {whom}.", fr: "S'applique à : {whom}."}
  - clause: '{source("options", option)}'
    first:
    - if: option == "siege-shells"
      set:
        qualifies: >-
          (model == "tank" or is_skimmer) and gun_strength == strength and (not is_skimmer or also_tank)
          and (ordnance or reading("to-gap-siege-gun") == "any-gun")
      step:
        en: The gun must have Strength {strength}.
        ru: У орудия должна быть Сила {strength}.
        de: Das Geschütz muss Stärke {strength} haben.
        fr: Le canon doit être de Force {strength}.
    - if: option == "wreckers"
      set:
        qualifies: >-
          model == "monstrous-creature" or (required(dreadnought_weapon) if model == "walker" else dreadnought_weapon)
    - if: option == "rappelling-lines"
      set:
        qualifies: model == "skimmer-transport" or (model == "tank" and also_skimmer_transport)
    - {if: option == "snipers", set: {qualifies: sniper_weapons}}
    - {if: option == "sewer-rats", set: {qualifies: model == "infantry"}}
    - {if: count != none, set: {qualifies: true}}
    - allow:
        en: “{option}” is not limited to a type of model.
        ru: Опция «{option}» не ограничена типом модели.
        de: „{option}“ ist nicht auf eine Art von Modell beschränkt.
        fr: « {option} » n'est pas réservée à un type de figurine.
  - if: count != none
    clause: '{source("options", option)}'
    value: count if qualifies else 0
    say:
      en: "“{option}” serves every model that qualifies. Of these {count}: {value}."
      ru: "Опция «{option}» доступна всем подходящим моделям. Из этих {count}: {value}."
      de: "„{option}“ gilt für jedes passende Modell. Von diesen {count}: {value}."
      fr: "« {option} » vaut pour toute figurine éligible. Sur ces {count} : {value}."
  - if: qualifies
    clause: '{source("options", option)}'
    allow:
      en: This model may use “{option}”.
      ru: Этой модели доступна опция «{option}».
      de: Dieses Modell darf „{option}“ nutzen.
      fr: Cette figurine peut utiliser « {option} ».
  - clause: '{source("options", option)}'
    forbid:
      en: This model may not use “{option}”.
      ru: Этой модели недоступна опция «{option}».
      de: Dieses Modell darf „{option}“ nicht nutzen.
      fr: Cette figurine ne peut pas utiliser « {option} ».
