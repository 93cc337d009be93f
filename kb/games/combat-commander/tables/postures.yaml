title: {en: Postures, ru: Роли, de: Haltungen, fr: Postures}
clause: cc-hand-size
columns: {hand_size: {type: whole, label: {en: Hand size, ru: Размер руки, de: Handgröße, fr: Taille de main}}}
rows:
- {id: attack, name: {en: Attack, ru: Атака, de: Angriff, fr: Attaque}, hand_size: 6}
- {id: recon, name: {en: Recon, ru: Разведка, de: Aufklärung, fr: Reconnaissance}, hand_size: 5}
- {id: defence, name: {en: Defence, ru: Оборона, de: Verteidigung, fr: Défense}, hand_size: 4}
