# How many obstacles or sewer openings a player gets, placing them, and crossing an obstacle.

# Sets `sides` and `bonus`, for the roll that gives the number of pieces.
- id: piece-dice
  part: true
  rules:
  - set:
      sides: number("obstacle-die-sides" if pieces == "obstacles" else "opening-die-sides")
      bonus: number("obstacle-bonus" if pieces == "obstacles" else "opening-bonus")
    step:
      en: "{pieces}: 1D{sides}+{bonus}."
      ru: "{pieces}: 1Д{sides}+{bonus}."
      de: "{pieces}: 1W{sides}+{bonus}."
      fr: "{pieces} : 1D{sides}+{bonus}."

- id: to-obstacle-count
  title:
    en: Number of obstacles or sewer openings
    ru: Число препятствий или канализационных люков
    de: Anzahl der Hindernisse oder Kanalöffnungen
    fr: Nombre d'obstacles ou de bouches d'égout
  clause: [to-placing-obstacles, to-sewer-openings, to-earning-options]
  facts:
    pieces: &pieces
      label: {en: Kind of piece, ru: Что выставляется, de: Was aufgestellt wird, fr: Type d'élément}
      choice:
        obstacles: {en: Obstacles, ru: Препятствия, de: Hindernisse, fr: Obstacles}
        sewer-openings: {en: Sewer openings, ru: Канализационные люки, de: Kanalöffnungen, fr: Bouches d'égout}
      default: obstacles
      asked: true
    asked:
      label: {en: Asked for, ru: Что нужно узнать, de: Gefragt ist, fr: Ce qui est demandé}
      choice:
        rolled: {en: The number rolled, ru: Сколько выпало, de: Die gewürfelte Anzahl, fr: Le nombre obtenu}
        least: {en: The fewest possible, ru: Наименьшее возможное число, de: Die kleinstmögliche Anzahl, fr: Le minimum possible}
        most: {en: The most possible, ru: Наибольшее возможное число, de: Die größtmögliche Anzahl, fr: Le maximum possible}
      default: rolled
      asked: true
    roll: &roll {label: {en: D3 rolled, ru: Выпало на Д3, de: Gewürfelter W3, fr: Résultat du D3}, whole: [1, 3]}
    has_option: &has-option
      label: {en: The player holds the option, ru: У игрока есть эта опция, de: Der Spieler hat die Option, fr: Le joueur détient l'option}
      default: true
  let:
    die: roll if asked == "rolled" else 1 if asked == "least" else sides
  rules:
  - use: holding
  - use: piece-dice
  - clause: previous
    value: die + bonus
    say:
      en: A roll of {die} gives {die} + {bonus} = {value}.
      ru: Бросок {die} даёт {die} + {bonus} = {value}.
      de: Eine {die} ergibt {die} + {bonus} = {value}.
      fr: Un {die} donne {die} + {bonus} = {value}.

- id: to-obstacle-odds
  title:
    en: Odds of a number of obstacles or sewer openings
    ru: Шансы на число препятствий или канализационных люков
    de: Chance auf eine Anzahl Hindernisse oder Kanalöffnungen
    fr: Chances d'un nombre d'obstacles ou de bouches d'égout
  clause: [to-placing-obstacles, to-sewer-openings, to-earning-options]
  facts:
    pieces: *pieces
    count: {label: {en: Number of pieces, ru: Количество, de: Anzahl, fr: Nombre d'éléments}, whole: [0, 50]}
    comparison:
      label: {en: Comparison, ru: Сравнение, de: Vergleich, fr: Comparaison}
      choice:
        at-least: {en: At least, ru: Не меньше, de: Mindestens, fr: Au moins}
        exactly: {en: Exactly, ru: Ровно, de: Genau, fr: Exactement}
        at-most: {en: At most, ru: Не больше, de: Höchstens, fr: Au plus}
      default: at-least
      asked: true
    has_option: *has-option
  let:
    total: dice(1, sides) + bonus
  rules:
  - use: holding
  - use: piece-dice
  - clause: previous
    rules:
    - if: comparison == "at-least"
      chance: total >= count
      say:
        en: The chance of getting at least {count} is {chance}.
        ru: Вероятность получить не меньше {count} — {chance}.
        de: Die Chance, mindestens {count} zu bekommen, beträgt {chance}.
        fr: La probabilité d'en obtenir au moins {count} est de {chance}.
    - if: comparison == "at-most"
      chance: total <= count
      say:
        en: The chance of getting at most {count} is {chance}.
        ru: Вероятность получить не больше {count} — {chance}.
        de: Die Chance, höchstens {count} zu bekommen, beträgt {chance}.
        fr: La probabilité d'en obtenir au plus {count} est de {chance}.
    - chance: total == count
      say:
        en: The chance of getting exactly {count} is {chance}.
        ru: Вероятность получить ровно {count} — {chance}.
        de: Die Chance, genau {count} zu bekommen, beträgt {chance}.
        fr: La probabilité d'en obtenir exactement {count} est de {chance}.

- id: to-obstacle-placement
  title:
    en: Placing obstacles or sewer openings
    ru: Размещение препятствий или канализационных люков
    de: Hindernisse oder Kanalöffnungen platzieren
    fr: Placer des obstacles ou des bouches d'égout
  clause: [to-placing-obstacles, to-sewer-openings, to-earning-options]
  facts:
    pieces: *pieces
    count: &count {label: {en: Number of pieces, ru: Количество, de: Anzahl, fr: Nombre d'éléments}, whole: [0, 50], default: 1}
    roll: {<<: *roll, optional: true}
    length:
      label:
        en: Length of the longest obstacle (inches)
        ru: Длина самого длинного препятствия (дюймы)
        de: Länge des längsten Hindernisses (Zoll)
        fr: Longueur du plus long obstacle (pouces)
      measure: [0, 240]
      optional: true
    mixed:
      label:
        en: The obstacles are of different types
        ru: Препятствия разных типов
        de: Die Hindernisse sind von verschiedener Art
        fr: Les obstacles sont de types différents
      default: false
    has_option: *has-option
  let:
    longest: number("obstacle-length")
  rules:
  - use: holding
  - use: piece-dice
  - clause: previous
    rules:
    - if: pieces == "obstacles"
      step: &the-greatest-length-of
        en: The greatest length of an obstacle is {longest} {longest|inch|inches}.
        ru: Наибольшая длина препятствия — {longest} {longest|дюйм|дюйма|дюймов}.
        de: Die größte Länge eines Hindernisses ist {longest} Zoll.
        fr: La longueur maximale d'un obstacle est de {longest} {longest|pouce|pouces}.
      rules:
      - {if: (length or 0) > longest, forbid: previous}
    # A question on the length or the types takes for granted that the roll gave that many.
    - if: count > (roll or (sides if length or mixed else required(roll))) + bonus
      forbid:
        en: The roll gives fewer than {count}.
        ru: Бросок даёт меньше, чем {count}.
        de: Der Wurf ergibt weniger als {count}.
        fr: Le jet en donne moins de {count}.
    - if: pieces == "obstacles" and mixed and reading("to-gap-mixing-obstacles") == "one-type"
      forbid:
        en: All the obstacles must be of the type picked.
        ru: Все препятствия должны быть выбранного типа.
        de: Alle Hindernisse müssen von der gewählten Art sein.
        fr: Tous les obstacles doivent être du type choisi.
    - if: roll == none and count > 1 + bonus
      step:
        en: It is assumed that the roll gave at least {count}.
        ru: Предполагается, что бросок дал не меньше {count}.
        de: Angenommen wird, dass der Wurf mindestens {count} ergab.
        fr: On suppose que le jet en a donné au moins {count}.
    - allow:
        en: They may be placed anywhere on the table.
        ru: Их можно ставить в любом месте стола.
        de: Sie dürfen an jeder Stelle des Spielfelds stehen.
        fr: On peut les placer n'importe où sur la table.

- id: to-obstacle-length
  title:
    en: Greatest length of obstacles
    ru: Наибольшая длина препятствий
    de: Größte Länge der Hindernisse
    fr: Longueur maximale des obstacles
  clause: [to-placing-obstacles, to-earning-options]
  facts:
    count: *count
    roll: {label: {en: D3 rolled, ru: Выпало на Д3, de: Gewürfelter W3, fr: Résultat du D3}, whole: [1, 3], optional: true}
    has_option: *has-option
  let:
    longest: number("obstacle-length")
    sides: number("obstacle-die-sides")
    bonus: number("obstacle-bonus")
    most: (roll or sides) + bonus
    pieces: most if roll and not stated(count) else count
  rules:
  - use: holding
  - if: roll or pieces > most
    step:
      en: "Obstacles: 1D{sides}+{bonus}."
      ru: "Препятствия: 1Д{sides}+{bonus}."
      de: "Hindernisse: 1W{sides}+{bonus}."
      fr: "Obstacles : 1D{sides}+{bonus}."
  - if: pieces > most
    forbid:
      en: The roll gives fewer than {pieces}.
      ru: Бросок даёт меньше, чем {pieces}.
      de: Der Wurf ergibt weniger als {pieces}.
      fr: Le jet en donne moins de {pieces}.
  - step: *the-greatest-length-of
  - value: pieces * longest
    say:
      en: At most {pieces} × {longest} = {value} {value|inch|inches}.
      ru: Самое большее {pieces} × {longest} = {value} {value|дюйм|дюйма|дюймов}.
      de: Höchstens {pieces} × {longest} = {value} Zoll.
      fr: Au plus {pieces} × {longest} = {value} {value|pouce|pouces}.

- id: to-obstacle-crossing
  title: {en: Crossing an obstacle, ru: Преодоление препятствия, de: Ein Hindernis überqueren, fr: Franchir un obstacle}
  clause: [to-tank-traps, to-razor-wire, to-barricades]
  facts:
    obstacle: {label: {en: Obstacle, ru: Препятствие, de: Hindernis, fr: Obstacle}, table: barriers}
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
    also_skimmer:
      label:
        en: The tank is also a skimmer
        ru: Танк является и антигравом
        de: Der Panzer ist auch ein Antigravfahrzeug
        fr: Le char est aussi un antigrav
      default: false
    asked:
      label: {en: Asked for, ru: Что нужно узнать, de: Gefragt ist, fr: Ce qui est demandé}
      choice:
        passable: {en: Whether it may cross, ru: Можно ли пройти, de: Ob es hindurch darf, fr: Si elle peut passer}
        difficult:
          en: Whether it is difficult terrain
          ru: Трудная ли это местность
          de: Ob es schwieriges Gelände ist
          fr: Si c'est un terrain difficile
        impassable: {en: Whether it is impassable, ru: Непроходимо ли это, de: Ob es unpassierbar ist, fr: Si c'est infranchissable}
      default: passable
      asked: true
  let:
    skims: model in ["skimmer-transport", "skimmer"] or (model == "tank" and also_skimmer)
    column: ("slows_vehicles" if vehicle else "slows_troops")
  rules:
  - set:
      stops: cell("barriers", obstacle, "stops_vehicles")
      vehicle: model in ["tank", "skimmer-transport", "skimmer", "vehicle"]
  - if: model == "walker" and obstacle != "barricades"
    set:
      vehicle: reading("to-gap-walkers") == "vehicles"
  - set: {stopped: vehicle and stops and not skims, difficult: false}
    first:
    - if: stopped
      clause: '{source("barriers", obstacle, "stops_vehicles")}'
      step:
        en: "{obstacle}: impassable to vehicles other than skimmers."
        ru: "{obstacle}: непроходимо для техники, кроме антигравов."
        de: "{obstacle}: unpassierbar für Fahrzeuge außer Antigravs."
        fr: "{obstacle} : infranchissable pour les véhicules, sauf les antigravs."
    - set:
        difficult: cell("barriers", obstacle, column)
      clause: '{source("barriers", obstacle, column)}'
      details: {difficult: difficult}
      first:
      - if: difficult
        step:
          en: "{obstacle}: this model may cross, as difficult terrain."
          ru: "{obstacle}: эта модель может пройти, как по трудной местности."
          de: "{obstacle}: Dieses Modell darf hindurch, als schwieriges Gelände."
          fr: "{obstacle} : cette figurine peut passer, comme en terrain difficile."
      - step:
          en: "{obstacle}: this model may cross, and the text does not slow it."
          ru: "{obstacle}: эта модель может пройти, и текст её не замедляет."
          de: "{obstacle}: Dieses Modell darf hindurch, und der Text bremst es nicht."
          fr: "{obstacle} : cette figurine peut passer, et le texte ne la ralentit pas."
  - if: asked != "passable"
    rules:
    - if: difficult if asked == "difficult" else stopped
      headline: {en: "Yes", ru: Да, de: Ja, fr: Oui}
      allow: previous
    - headline: {en: "No", ru: Нет, de: Nein, fr: Non}
      forbid: previous
  - {if: stopped, forbid: previous}
  - allow: previous
