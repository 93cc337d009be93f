- id: joust-ground
  section: lists
  lines: [1, 1]
  title: {en: Mud, ru: Грязь, de: Schlamm, fr: Boue}
  text:
    en: Mud takes 1 inch off each die.
    ru: Грязь отнимает 1 дюйм от каждого куба.
    de: Schlamm zieht 1 Zoll von jedem Würfel ab.
    fr: La boue retire 1 pouce à chaque dé.
- id: joust-charge
  section: lists
  lines: [2, 2]
  title: {en: Charging, ru: Атака, de: Anreiten, fr: Charge}
  text:
    en: Only a rider with a lance may charge, 3 times at most.
    ru: Атаковать может только всадник с копьём, не больше 3 раз.
    de: Nur ein Reiter mit Lanze darf anreiten, höchstens 3 Mal.
    fr: Seul un cavalier armé d'une lance peut charger, 3 fois au plus.
