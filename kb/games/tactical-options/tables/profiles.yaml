title: {en: Weapon profiles, ru: Профили оружия, de: Waffenprofile, fr: Profils d'armes}
clause: to-siege-shell-profile
columns:
  range: {type: whole, label: {en: Range (inches), ru: Дальность (дюймы), de: Reichweite (Zoll), fr: Portée (pouces)}}
  strength: {type: whole, label: {en: Strength, ru: Сила, de: Stärke, fr: Force}}
  kind: {type: text, label: {en: Type, ru: Тип, de: Typ, fr: Type}}
  shots: {type: whole, label: {en: Shots, ru: Выстрелы, de: Schüsse, fr: Tirs}}
  template: {type: whole, label: {en: Template (inches), ru: Шаблон (дюймы), de: Schablone (Zoll), fr: Gabarit (pouces)}}
rows:
- id: siege-shell
  name: {en: Siege shell, ru: Осадный снаряд, de: Belagerungsgranate, fr: Obus de siège}
  range: 18
  strength: 10
  kind: {en: Ordnance, ru: Артиллерия, de: Geschütz, fr: Artillerie}
  shots: 1
  template: 5
