# Model-written editions.
- id: mb-chain-of-command
  section: command
  lines: [48, 49]
  title:
    en: Chain of command
    ru: Порядок подчинения
    de: Befehlskette
    fr: Chaîne de commandement
  text:
    en: A Leader of higher rank may give orders to a Leader of lower rank and to that Leader's Groups.
    ru: Старший по званию Лидер может приказывать младшему по званию Лидеру и Группам этого Лидера.
    de: Ein ranghöherer Anführer darf einem rangniedrigeren Anführer und dessen Gruppen Befehle geben.
    fr: Un Chef de grade supérieur peut donner des ordres à un Chef de grade inférieur et aux Groupes de celui-ci.
  related: [mb-leader-killed, mb-large-formations, mb-initiative-activate]

- id: mb-leader-killed
  section: command
  lines: [50, 50]
  title:
    en: A Group whose Leader is killed
    ru: Группа, потерявшая Лидера
    de: Gruppe mit gefallenem Anführer
    fr: Groupe dont le Chef est tué
  text:
    en: A Group whose Leader has been killed may take orders from any other Leader.
    ru: Группа, чей Лидер погиб, может выполнять приказы любого другого Лидера.
    de: Eine Gruppe, deren Anführer gefallen ist, darf Befehle von jedem anderen Anführer annehmen.
    fr: Un Groupe dont le Chef a été tué peut recevoir des ordres de tout autre Chef.
  related: [mb-chain-of-command]

- id: mb-isolated-leader
  section: command
  lines: [51, 52]
  title:
    en: Isolated Leader
    ru: Лидер без Группы
    de: Isolierter Anführer
    fr: Chef isolé
  text:
    en: A Leader who is not attached to a Group may not fire or start close combat. If he is attacked, he may fight in close combat with 1D6 for every 2 points of Status.
    ru: Лидер, который не присоединён к Группе, не может вести огонь или сам начинать рукопашную. Если напали на него, он может драться в рукопашной, бросая 1Д6 на каждые 2 пункта Статуса.
    de: Ein Anführer, der keiner Gruppe angeschlossen ist, darf nicht schießen oder einen Nahkampf beginnen. Wird er angegriffen, darf er im Nahkampf mit 1W6 je 2 Punkte Status kämpfen.
    fr: Un Chef qui n'est pas rattaché à un Groupe ne peut ni tirer ni engager le corps à corps. S'il est attaqué, il peut se battre au corps à corps avec 1D6 par tranche de 2 points de Statut.
  related: [mb-leader-with-group, mb-initiative-assault, mb-runner-target]
