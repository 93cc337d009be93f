# Entering the table through sewer openings.

- id: to-sewer-entry
  title:
    en: Entering through a sewer opening
    ru: Выход через канализационный люк
    de: Durch eine Kanalöffnung ins Spiel
    fr: Entrer par une bouche d'égout
  clause: [to-sewer-entry, to-sewer-one-unit, to-sewer-blocked, to-sewer-no-assault, to-earning-options]
  facts:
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
      default: infantry
    in_reserve:
      label: {en: The unit is in reserve, ru: Отряд в резерве, de: Die Einheit ist in Reserve, fr: L'unité est en réserve}
      default: true
    enemy_near:
      label:
        en: An enemy unit is near the opening
        ru: Рядом с люком вражеский отряд
        de: Eine gegnerische Einheit steht nahe der Öffnung
        fr: Une unité ennemie est près de la bouche
      default: false
    enemy_distance:
      label:
        en: Distance from the opening to the nearest enemy (inches)
        ru: Расстояние от люка до ближайшего врага (дюймы)
        de: Entfernung von der Öffnung zum nächsten Gegner (Zoll)
        fr: Distance de la bouche à l'ennemi le plus proche (pouces)
      measure: [0, 240]
      optional: true
    units:
      label:
        en: Units through this opening in this turn
        ru: Отрядов из этого люка в этот ход
        de: Einheiten aus dieser Öffnung in diesem Spielzug
        fr: Unités par cette bouche à ce tour
      whole: [1, 20]
      default: 1
    assaults:
      label:
        en: It assaults in the same turn
        ru: Он нападает в тот же ход
        de: Sie greift im selben Spielzug an
        fr: Elle lance un assaut au même tour
      default: false
    asked:
      label: {en: Asked for, ru: Что нужно узнать, de: Gefragt ist, fr: Ce qui est demandé}
      choice:
        entry: {en: Whether the unit may enter, ru: Может ли отряд выйти, de: Ob die Einheit kommen darf, fr: Si l'unité peut entrer}
        blocked: {en: Whether the opening is blocked, ru: Заблокирован ли люк, de: Ob die Öffnung blockiert ist, fr: Si la bouche est bloquée}
      default: entry
      asked: true
    has_option: &has-option
      label: {en: The player holds the option, ru: У игрока есть эта опция, de: Der Spieler hat die Option, fr: Le joueur détient l'option}
      default: true
  let:
    most: number("units-per-opening")
    within: number("opening-blocked-within")
    is_near: enemy_distance != none or enemy_near
  rules:
  - use: holding
  - if: asked == "blocked"
    clause: to-sewer-blocked
    rules:
    - if: is_near and required(enemy_distance) <= within
      headline: {en: Blocked, ru: Заблокирован, de: Blockiert, fr: Bloquée}
      allow: &blocks
        en: An enemy within {within} inch blocks the opening.
        ru: Враг в пределах {within} дюйма блокирует люк.
        de: Ein Gegner innerhalb von {within} Zoll blockiert die Öffnung.
        fr: Un ennemi dans un rayon de {within} pouce bloque la bouche.
    - headline: {en: Not blocked, ru: Не заблокирован, de: Nicht blockiert, fr: Non bloquée}
      forbid: &does-not-block
        en: No enemy is within {within} inch, so the opening may be used.
        ru: В пределах {within} дюйма врагов нет, так что люком можно пользоваться.
        de: Kein Gegner steht innerhalb von {within} Zoll, also darf die Öffnung genutzt werden.
        fr: "Aucun ennemi n'est dans un rayon de {within} pouce : la bouche est utilisable."
  - if: assaults
    clause: to-sewer-no-assault
    forbid:
      en: A unit may not assault in the turn it leaves the sewers.
      ru: Отряд не может нападать в ход выхода из канализации.
      de: Eine Einheit darf nicht in dem Spielzug angreifen, in dem sie die Kanalisation verlässt.
      fr: Une unité ne peut pas lancer d'assaut au tour où elle sort des égouts.
  - if: model != "infantry" or not in_reserve
    forbid:
      en: Only infantry in reserve may use the sewers, and no walkers.
      ru: Канализацией может пользоваться только пехота из резерва, но не шагоходы.
      de: Nur Infanterie in Reserve darf die Kanalisation nutzen, und keine Läufer.
      fr: Seule l'infanterie en réserve peut prendre les égouts, et pas les marcheurs.
  - if: units > most
    forbid: &only-unit-a-turn
      en: Only {most} unit a turn may come out of each opening.
      ru: За ход из каждого люка может выйти только {most} отряд.
      de: Je Spielzug darf aus jeder Öffnung nur {most} Einheit kommen.
      fr: Seulement {most} unité par tour peut sortir de chaque bouche.
  - if: is_near and required(enemy_distance) <= within
    forbid: *blocks
  - step:
      en: The unit may enter as if from its own table edge.
      ru: Отряд может выйти, как со своего края стола.
      de: Die Einheit darf ins Spiel kommen wie über die eigene Tischkante.
      fr: L'unité peut entrer comme par son propre bord de table.
  - if: is_near
    step: *does-not-block
  - allow: previous

- id: to-sewer-capacity
  title:
    en: Units that can leave the sewers
    ru: Сколько отрядов может выйти из канализации
    de: Einheiten, die die Kanalisation verlassen können
    fr: Unités pouvant sortir des égouts
  clause: [to-sewer-one-unit, to-sewer-blocked, to-earning-options]
  facts:
    openings: {label: {en: Sewer openings, ru: Канализационные люки, de: Kanalöffnungen, fr: Bouches d'égout}, whole: [1, 6]}
    blocked:
      label:
        en: Openings blocked by enemies
        ru: Люков заблокировано врагом
        de: Vom Gegner blockierte Öffnungen
        fr: Bouches bloquées par l'ennemi
      whole: [0, 6]
      default: 0
    turns: {label: {en: Turns, ru: Ходов, de: Spielzüge, fr: Tours}, whole: [1, 30], default: 1}
    used:
      label:
        en: Openings already used in this turn
        ru: Люков уже использовано в этот ход
        de: In diesem Spielzug schon benutzte Öffnungen
        fr: Bouches déjà utilisées à ce tour
      whole: [0, 6]
      default: 0
    waiting:
      label: {en: Infantry units in reserve, ru: Отрядов пехоты в резерве, de: Infanterieeinheiten in Reserve, fr: Unités d'infanterie en réserve}
      whole: [1, 30]
      optional: true
    asked:
      label: {en: Asked for, ru: Что нужно узнать, de: Gefragt ist, fr: Ce qui est demandé}
      choice:
        units: {en: Units that can come out, ru: Сколько отрядов может выйти, de: "Einheiten, die herauskommen können", fr: Unités pouvant sortir}
        turns: {en: Turns needed for all, ru: Сколько ходов нужно всем, de: Nötige Spielzüge für alle, fr: Tours nécessaires pour toutes}
      default: units
      asked: true
    has_option: *has-option
  let:
    most: number("units-per-opening")
    usable: openings - blocked
    spent: min(used, usable) * most
    room: usable * turns * most - spent
  rules:
  - use: holding
  - if: blocked > openings
    fact: blocked
    invalid:
      en: it cannot be more than the number of openings, {openings}.
      ru: не может быть больше числа люков, {openings}.
      de: es darf nicht größer sein als die Anzahl der Öffnungen, {openings}.
      fr: il ne peut pas dépasser le nombre de bouches, {openings}.
  - if: blocked
    clause: to-sewer-blocked
    step:
      en: "Openings that no enemy blocks: {usable}."
      ru: "Люков, не заблокированных врагом: {usable}."
      de: "Öffnungen, die kein Gegner blockiert: {usable}."
      fr: "Bouches qu'aucun ennemi ne bloque : {usable}."
  - step: *only-unit-a-turn
  - if: used
    step:
      en: "Openings already used in this turn: {used}."
      ru: "Люков уже использовано в этот ход: {used}."
      de: "In diesem Spielzug schon benutzte Öffnungen: {used}."
      fr: "Bouches déjà utilisées à ce tour : {used}."
  - if: asked == "turns"
    rules:
    - if: usable == 0
      forbid:
        en: No opening can be used.
        ru: Ни одним люком воспользоваться нельзя.
        de: Keine Öffnung ist benutzbar.
        fr: Aucune bouche n'est utilisable.
    - value: ceil((required(waiting) + spent) / (usable * most))
      say:
        en: That takes at least {value} {value|turn|turns}.
        ru: На это уйдёт самое меньшее {value} {value|ход|хода|ходов}.
        de: Das dauert mindestens {value} {value|Spielzug|Spielzüge}.
        fr: Il faut au moins {value} {value|tour|tours}.
  - value: room if waiting == none else min(room, waiting)
    say:
      en: At most {value} {value|unit|units} can come out.
      ru: "{value|Может|Могут|Могут} выйти самое большее {value} {value|отряд|отряда|отрядов}."
      de: Höchstens {value} {value|Einheit|Einheiten} {value|kann|können} herauskommen.
      fr: Au plus {value} {value|unité|unités} {value|peut|peuvent} sortir.
