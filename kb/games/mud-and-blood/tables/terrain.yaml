title: {en: Terrain, ru: Местность, de: Gelände, fr: Terrain}
columns:
  per_die:
    type: modifier
    label:
      en: Change to each die (inches)
      ru: Поправка на каждый куб (дюймы)
      de: Änderung je Würfel (Zoll)
      fr: Modificateur par dé (pouces)
    zero: {en: as rolled, ru: как на кубе, de: wie gewürfelt, fr: valeur du dé}
  closed_to: {type: ids, label: {en: Closed to, ru: Закрыта для, de: Gesperrt für, fr: Interdit à}}
  breaks_formations:
    type: flag
    label: {en: Breaks up Formations, ru: Рассыпает Формации, de: Löst Formationen auf, fr: Disloque les Formations}
rows:
- {id: open, name: {en: Open ground, ru: Ровная местность, de: Offenes Gelände, fr: Terrain dégagé}, clause: mb-move-dice, per_die: 0}
- {id: light, name: {en: Light terrain, ru: Лёгкая местность, de: Leichtes Gelände, fr: Terrain léger}, clause: mb-light-terrain, per_die: -1}
- id: difficult
  name: {en: Difficult terrain, ru: Сложная местность, de: Schwieriges Gelände, fr: Terrain difficile}
  clause: mb-difficult-terrain
  per_die: -2
  closed_to: {value: [cavalry], clause: mb-no-cavalry-in-difficult}
  breaks_formations: {value: true, clause: mb-formation-breaks}
