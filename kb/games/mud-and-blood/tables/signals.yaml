title: {en: Signals, ru: Сигналы, de: Signale, fr: Signaux}
clause: mb-signal-range
columns:
  inches: {type: whole, label: {en: Range in inches, ru: Дальность в дюймах, de: Reichweite in Zoll, fr: Portée en pouces}}
  whole_table:
    type: flag
    label: {en: Covers the whole table, ru: Слышен на всём столе, de: Reicht über den ganzen Tisch, fr: Couvre toute la table}
rows:
- {id: whistle, name: {en: Whistle, ru: Свисток, de: Pfeife, fr: Sifflet}, inches: 24, whole_table: false}
- {id: bugle, name: {en: Bugle, ru: Горн, de: Horn, fr: Clairon}, whole_table: true}
