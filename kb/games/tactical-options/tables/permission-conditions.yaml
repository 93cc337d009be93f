show: none
rows:
- id: zones-settled
  name:
    en: The deployment zones are settled
    ru: Зоны расстановки определены
    de: Die Aufstellungszonen stehen fest
    fr: Les zones de déploiement sont fixées
- id: sniper-weapons
  name:
    en: The unit has sniper weapons
    ru: У отряда снайперское оружие
    de: Die Einheit hat Scharfschützenwaffen
    fr: L’unité a des armes de sniper
- {id: has-lines, name: {en: The army has rappelling lines, ru: У армии есть тросы, de: Die Armee hat Absetzleinen, fr: L’armée a des cordes de rappel}}
- {id: has-option, name: {en: The player holds the option, ru: У игрока есть эта опция, de: Der Spieler hat die Option, fr: Le joueur détient l’option}}
- {id: skimmer-transport, name: {en: It is a skimmer transport, ru: Это антиграв-транспорт, de: Es ist ein Antigrav-Transporter, fr: C’est un transport antigrav}}
