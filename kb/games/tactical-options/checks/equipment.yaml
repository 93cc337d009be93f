# Setting off a demolition charge, firing siege shells and rappelling.

- id: to-demolition
  title: {en: Setting off a demolition charge, ru: Подрыв заряда, de: Eine Sprengladung zünden, fr: Mise à feu d'une charge de démolition}
  clause: [to-demolition-planting, to-demolition-roll, to-earning-options]
  facts:
    planned_turn: {label: {en: Turn written down, ru: Записанный ход, de: Aufgeschriebener Spielzug, fr: Tour noté}, whole: [1, 30]}
    turn: {label: {en: Turn in which it is set off, ru: Ход подрыва, de: Spielzug der Zündung, fr: Tour de la mise à feu}, whole: [1, 30]}
    planned_terrain:
      label:
        en: It is the terrain piece written down
        ru: Это записанный элемент местности
        de: Es ist das aufgeschriebene Geländestück
        fr: C'est l'élément de terrain noté
      default: true
    own_shooting_phase:
      label:
        en: It is the player's own Shooting phase
        ru: Идёт своя фаза стрельбы игрока
        de: Es ist die eigene Schussphase des Spielers
        fr: C'est la propre phase de tir du joueur
      default: true
    has_option: &has-option
      label: {en: The player holds the option, ru: У игрока есть эта опция, de: Der Spieler hat die Option, fr: Le joueur détient l'option}
      default: true
  rules:
  - use: holding
  - if: not planned_terrain
    forbid:
      en: The charge lies in the terrain piece that was written down.
      ru: Заряд заложен в записанном элементе местности.
      de: Die Ladung liegt im aufgeschriebenen Geländestück.
      fr: La charge se trouve dans l'élément de terrain noté.
  - if: not own_shooting_phase
    clause: to-demolition-roll
    forbid:
      en: The charge is set off in the player's own Shooting phase.
      ru: Заряд подрывают в свою фазу стрельбы.
      de: Die Ladung wird in der eigenen Schussphase gezündet.
      fr: La charge est mise à feu pendant la propre phase de tir du joueur.
  - if: turn != planned_turn
    forbid:
      en: The charge is set off in turn {planned_turn}, as written down, not in turn {turn}.
      ru: Заряд подрывают в ход {planned_turn}, как записано, а не в ход {turn}.
      de: Die Ladung wird wie aufgeschrieben in Spielzug {planned_turn} gezündet, nicht in Spielzug {turn}.
      fr: La charge est mise à feu au tour {planned_turn}, comme noté, et non au tour {turn}.
  - clause: to-demolition-roll
    allow:
      en: "This is the turn written down: roll for the charge."
      ru: "Это записанный ход: бросайте за заряд."
      de: "Das ist der aufgeschriebene Spielzug: Würfle für die Ladung."
      fr: "C'est le tour noté : lancez le dé pour la charge."

- id: to-shell-choice
  title: {en: Choosing siege shells, ru: Выбор осадных снарядов, de: Belagerungsgranaten wählen, fr: Choisir les obus de siège}
  clause: [to-one-shell-type, to-high-explosive, to-earning-options]
  facts:
    shell_types:
      label: {en: Types of shell taken, ru: Взято типов снарядов, de: Gewählte Granatensorten, fr: Types d'obus choisis}
      whole: [1, 10]
      default: 1
    before_game:
      label:
        en: The type is chosen before the game
        ru: Тип выбран перед игрой
        de: Die Sorte wird vor dem Spiel gewählt
        fr: Le type est choisi avant la partie
      default: true
    has_option: *has-option
  let:
    most: number("shell-types")
  rules:
  - use: holding
  - if: shell_types > most
    forbid: &only-type-of-siege
      en: Only {most} type of siege shell may be chosen.
      ru: Можно выбрать только {most} тип осадных снарядов.
      de: Es darf nur {most} Sorte Belagerungsgranaten gewählt werden.
      fr: On ne peut choisir que {most} type d'obus de siège.
  - if: not before_game
    clause: to-high-explosive
    forbid:
      en: The type of shell is chosen before the game.
      ru: Тип снарядов выбирают перед игрой.
      de: Die Granatensorte wird vor dem Spiel gewählt.
      fr: Le type d'obus se choisit avant la partie.
  - step: *only-type-of-siege
    quote: []
    allow:
      en: This choice of shells is allowed.
      ru: Такой выбор снарядов разрешён.
      de: Diese Wahl der Granaten ist erlaubt.
      fr: Ce choix d'obus est autorisé.

- id: to-siege-shot
  title:
    en: Whether a siege shell reaches
    ru: Долетит ли осадный снаряд
    de: Ob eine Belagerungsgranate reicht
    fr: Si un obus de siège est à portée
  clause: [to-siege-shell-profile, to-earning-options]
  facts:
    distance: {label: {en: Distance (inches), ru: Расстояние (дюймы), de: Entfernung (Zoll), fr: Distance (pouces)}, measure: [0, 240]}
    has_option: *has-option
  rules:
  - use: holding
  - set:
      reach: cell("profiles", "siege-shell", "range")
    use: measuring
  - if: not in_range
    headline: {en: Out of range, ru: Слишком далеко, de: Außer Reichweite, fr: Hors de portée}
    forbid: previous
  - headline: {en: In range, ru: В пределах дальности, de: In Reichweite, fr: À portée}
    allow: previous

- id: to-siege-profile
  title: {en: The siege shell's profile, ru: Профиль осадного снаряда, de: Profil der Belagerungsgranaten, fr: Profil de l'obus de siège}
  clause: to-siege-shell-profile
  facts:
    asked:
      label: {en: Asked for, ru: Что нужно узнать, de: Gefragt ist, fr: Ce qui est demandé}
      choice:
        range: {en: Range (inches), ru: Дальность (дюймы), de: Reichweite (Zoll), fr: Portée (pouces)}
        strength: {en: Strength, ru: Сила, de: Stärke, fr: Force}
        template: {en: Template (inches), ru: Шаблон (дюймы), de: Schablone (Zoll), fr: Gabarit (pouces)}
        shots: {en: Shots, ru: Выстрелы, de: Schüsse, fr: Tirs}
      asked: true
  rules:
  - value: cell("profiles", "siege-shell", asked)
    say:
      en: "Siege shells. {asked}: {value}."
      ru: "Осадные снаряды. {asked}: {value}."
      de: "Belagerungsgranaten. {asked}: {value}."
      fr: "Obus de siège. {asked} : {value}."

- id: to-rappelling-tests
  title: {en: Tests for rappelling, ru: Тесты при спуске по тросам, de: Tests beim Abseilen, fr: Tests de descente en rappel}
  clause: [to-rappelling-lines, to-earning-options]
  facts:
    models:
      label: {en: Models that disembark, ru: Высаживается моделей, de: Aussteigende Modelle, fr: Figurines qui débarquent}
      whole: [1, 100]
    has_option: *has-option
  rules:
  - use: holding
  - value: models
    say:
      en: "Every model tests for dangerous terrain: {value} {value|test|tests}."
      ru: "Каждая модель проходит тест на опасную местность: {value} {value|тест|теста|тестов}."
      de: "Jedes Modell testet für gefährliches Gelände: {value} {value|Test|Tests}."
      fr: "Chaque figurine passe un test de terrain dangereux : {value} {value|test|tests}."
