title: {en: Types of siege shell, ru: Типы осадных снарядов, de: Sorten von Belagerungsgranaten, fr: Types d'obus de siège}
columns:
  roll_needed:
    type: whole
    label: {en: Roll needed (or more), ru: Нужный бросок (и выше), de: Nötiger Wurf (oder mehr), fr: Jet requis (ou plus)}
  ruins_only:
    type: flag
    label: {en: Affects ruins only, ru: Действует только на руины, de: Wirkt nur auf Gebäuderuinen, fr: N'affecte que les ruines}
  destroys:
    type: flag
    label:
      en: Destroys a ruin that is already dangerous
      ru: Уничтожает уже опасные руины
      de: Zerstört eine bereits gefährliche Ruine
      fr: Détruit une ruine déjà dangereuse
rows:
- id: high-explosive
  name: {en: High-explosive shells, ru: Фугасные снаряды, de: Sprenggranaten, fr: Obus explosifs}
  clause: to-high-explosive
  roll_needed: 4
  ruins_only: true
  destroys: true
- {id: napalm, name: {en: Napalm, ru: Напалм, de: Napalm, fr: Napalm}, clause: to-napalm, roll_needed: 4, ruins_only: false, destroys: false}
