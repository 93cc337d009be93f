format: 1
check: joust-permission
actors:
  cavalry: {en: Rider, ru: Всадник, de: Reiter, fr: Cavalier}
  infantry: {en: Squire, ru: Оруженосец, de: Knappe, fr: Écuyer}
conditions:
  armed: {en: He has a lance, ru: У него есть копьё, de: Er hat eine Lanze, fr: Il a une lance, cue: weapon}
actions:
  charge:
    name: {en: charging, ru: атака, de: anreiten, fr: charger}
    cue: assault
    assumes: {armed: yes}
    rules:
    - {may: yes, who: [cavalry], when: [armed], clause: joust-charge}
    - {may: no, clause: joust-charge}
