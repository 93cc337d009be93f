# Numbers that players ask for by name. `source` is an id in numbers.yaml, or table.record.field.
format: 1
check: mb-figure
figures:
  widest-gap: {source: cohesion-inches, en: Widest gap within a Group (inches), ru: Наибольший разрыв внутри Группы (дюймы), de: Größte Lücke in einer Gruppe (Zoll), fr: Écart maximal dans un groupe (pouces)}
  unlimbered-within: {source: unlimber-inches, en: Distance at which an unlimbered gun may be placed (inches), ru: Расстояние установки снятого с передка орудия (дюймы), de: Abstand für ein abgeprotztes Geschütz (Zoll), fr: Distance de pose d’une pièce dételée (pouces)}
  free-pivot: {source: arcs.machine-gun.free_pivot, en: "Free pivot of a machine gun, gun or mortar (degrees)", ru: "Бесплатный поворот пулемёта, орудия или миномёта (градусы)", de: "Kostenloser Schwenk von MG, Geschütz oder Mörser (Grad)", fr: "Pivot gratuit d’une mitrailleuse, d’un canon ou d’un mortier (degrés)"}
  spotting-dice: {source: spotting-dice, en: D6 rolled for a spotting test, ru: Число Д6 в тесте на обнаружение, de: W6 für einen Aufklärungstest, fr: D6 lancés pour un test de repérage}
  second-die-bonus: {source: second-die-bonus, en: Bonus to a roll for the second Action Die, ru: Прибавка к броску за второй КД, de: Bonus auf einen Wurf für den zweiten Aktionswürfel, fr: Bonus au jet pour le second dé d’action}
  sniper-men: {source: units.sniper.men, en: Men that a Sniper stands for, ru: Число Солдат за одним Снайпером, de: Soldaten hinter einem Scharfschützen, fr: Hommes que représente un tireur d’élite}
  blind-dice: {source: units.blind.action_dice, en: Action Dice of a Blind, ru: КД скрытых сил, de: Aktionswürfel eines Blinds, fr: Dés d’action d’un Blind}
  group-dice: {source: units.group.action_dice, en: Action Dice of a Group, ru: КД Группы, de: Aktionswürfel einer Gruppe, fr: Dés d’action d’un groupe}
  merge-most-men: {source: merge-most-men, en: Limit on men for merging Groups, ru: Предел числа Солдат при объединении Групп, de: Höchstzahl an Soldaten beim Zusammenlegen, fr: Limite d’hommes pour fusionner des groupes}
  lost-to-shock: {source: inches-per-shock, en: Inches that a point of Shock takes off a move, ru: Потеря движения за одно ОШ (дюймы), de: Abzug je Schockpunkt (Zoll), fr: Pouces perdus par point de Choc}
