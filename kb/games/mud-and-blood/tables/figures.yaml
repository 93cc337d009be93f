# Numbers that players ask for by name. `number` is a name in numbers.yaml, or table.row.column.
show: none
columns: {number: text}
rows:
- id: widest-gap
  name:
    en: Widest gap within a Group (inches)
    ru: Наибольший разрыв внутри Группы (дюймы)
    de: Größte Lücke in einer Gruppe (Zoll)
    fr: Écart maximal dans un groupe (pouces)
  number: cohesion-inches
  clause: mb-cohesion
- id: unlimbered-within
  name:
    en: Distance at which an unlimbered gun may be placed (inches)
    ru: Расстояние установки снятого с передка орудия (дюймы)
    de: Abstand für ein abgeprotztes Geschütz (Zoll)
    fr: Distance de pose d’une pièce dételée (pouces)
  number: unlimber-inches
  clause: mb-limbering
- id: free-pivot
  name:
    en: Free pivot of a machine gun, gun or mortar (degrees)
    ru: Бесплатный поворот пулемёта, орудия или миномёта (градусы)
    de: Kostenloser Schwenk von MG, Geschütz oder Mörser (Grad)
    fr: Pivot gratuit d’une mitrailleuse, d’un canon ou d’un mortier (degrés)
  number: arcs.machine-gun.free_pivot
  clause: mb-weapon-pivot
- id: spotting-dice
  name:
    en: D6 rolled for a spotting test
    ru: Число Д6 в тесте на обнаружение
    de: W6 für einen Aufklärungstest
    fr: D6 lancés pour un test de repérage
  number: spotting-dice
  clause: mb-spotting-test
- id: second-die-bonus
  name:
    en: Bonus to a roll for the second Action Die
    ru: Прибавка к броску за второй КД
    de: Bonus auf einen Wurf für den zweiten Aktionswürfel
    fr: Bonus au jet pour le second dé d’action
  number: second-die-bonus
  clause: mb-second-die
- id: sniper-men
  name:
    en: Men that a Sniper stands for
    ru: Число Солдат за одним Снайпером
    de: Soldaten hinter einem Scharfschützen
    fr: Hommes que représente un tireur d’élite
  number: units.sniper.men
  clause: mb-sniper
- id: blind-dice
  name: {en: Action Dice of a Blind, ru: КД скрытых сил, de: Aktionswürfel eines Blinds, fr: Dés d’action d’un Blind}
  number: units.blind.action_dice
  clause: mb-blind-dice
- id: group-dice
  name: {en: Action Dice of a Group, ru: КД Группы, de: Aktionswürfel einer Gruppe, fr: Dés d’action d’un groupe}
  number: units.group.action_dice
  clause: mb-action-dice
- id: merge-most-men
  name:
    en: Limit on men for merging Groups
    ru: Предел числа Солдат при объединении Групп
    de: Höchstzahl an Soldaten beim Zusammenlegen
    fr: Limite d’hommes pour fusionner des groupes
  number: merge-most-men
  clause: mb-initiative-merge
- id: lost-to-shock
  name:
    en: Inches that a point of Shock takes off a move
    ru: Потеря движения за одно ОШ (дюймы)
    de: Abzug je Schockpunkt (Zoll)
    fr: Pouces perdus par point de Choc
  number: inches-per-shock
  clause: mb-shock-slows
- id: blind-length
  name:
    en: Length of a Blind (inches)
    ru: Длина карточки Скрытых сил (дюймы)
    de: Länge eines Blinds (Zoll)
    fr: Longueur d’un Blind (pouces)
  number: blind-length
  clause: mb-blind
- id: blind-width
  name:
    en: Width of a Blind (inches)
    ru: Ширина карточки Скрытых сил (дюймы)
    de: Breite eines Blinds (Zoll)
    fr: Largeur d’un Blind (pouces)
  number: blind-width
  clause: mb-blind
