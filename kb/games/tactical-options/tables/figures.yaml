# Numbers that players ask for by name. `number` is a name in numbers.yaml, or table.row.column.
show: none
columns: {number: text}
rows:
- id: shell-types
  name:
    en: Types of siege shell that may be chosen
    ru: Число типов осадных снарядов на выбор
    de: Wählbare Arten von Belagerungsgranaten
    fr: Types d’obus de siège que l’on peut choisir
  number: shell-types
  clause: to-one-shell-type
- id: siege-gun-strength
  name:
    en: Strength that a gun needs for siege shells
    ru: Сила орудия для осадных снарядов
    de: Nötige Stärke des Geschützes für Belagerungsgranaten
    fr: Force du canon requise pour les obus de siège
  number: siege-gun-strength
  clause: to-siege-shells
- id: blocked-within
  name:
    en: Distance at which an enemy blocks a sewer opening (inches)
    ru: Расстояние, с которого враг блокирует люк (дюймы)
    de: Abstand, in dem ein Feind eine Kanalöffnung blockiert (Zoll)
    fr: Distance à laquelle un ennemi bloque une bouche d’égout (pouces)
  number: opening-blocked-within
  clause: to-sewer-blocked
- id: picks-per-option
  name:
    en: Times that one option may be picked in a campaign
    ru: Сколько раз за кампанию можно выбрать одну опцию
    de: Wie oft eine Option je Kampagne wählbar ist
    fr: Nombre de fois qu’une option peut être choisie par campagne
  number: options.ammunition-dump.picks
  clause: to-earning-options
- id: dud-roll
  name:
    en: Roll on which the demolition charge is a dud
    ru: Бросок, при котором заряд даёт осечку
    de: Wurf, bei dem die Sprengladung ein Blindgänger ist
    fr: Jet sur lequel la charge fait long feu
  number: demolition-dud
  clause: to-demolition-roll
- id: demolition-dice
  name:
    en: D6 rolled for the demolition charge
    ru: Сколько Д6 бросают за подрывной заряд
    de: W6, die für die Sprengladung geworfen werden
    fr: D6 lancés pour la charge de démolition
  number: demolition-dice
  clause: to-demolition-roll
