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
