# Model-written editions.
- id: mb-movement-kinds
  section: blinds
  lines: [108, 111]
  title:
    en: Hidden and open movement
    ru: Скрытое и открытое движение
    de: Verdeckte und offene Bewegung
    fr: Mouvement caché et à découvert
  text:
    en: 'There are 2 kinds of movement: hidden and open. Hidden movement represents the fog of war.'
    ru: 'Движение бывает 2 видов: скрытым и открытым. Скрытое движение изображает туман войны.'
    de: 'Es gibt 2 Arten der Bewegung: verdeckte und offene. Die verdeckte Bewegung stellt den Nebel des Krieges dar.'
    fr: 'Il existe 2 sortes de mouvement : caché et à découvert. Le mouvement caché représente le brouillard de guerre.'
  related: [mb-blind, mb-move-dice]
  unchecked: It names the kinds of movement, with nothing to work out.

- id: mb-blind
  section: blinds
  lines: [112, 112]
  title:
    en: Blinds
    ru: Скрытые силы
    de: Blinds
    fr: Blinds
  text:
    en: Hidden forces are shown by a Blind, a card of 6 by 2 inches. A Blind stands for up to 2 Groups that share an objective.
    ru: Скрытые силы обозначают карточкой размером 6 на 2 дюйма. Карточка Скрытых сил заменяет до 2 Групп с общей целью.
    de: Verdeckte Kräfte werden durch ein Blind dargestellt, eine Karte von 6 mal 2 Zoll. Ein Blind steht für bis zu 2 Gruppen mit einem gemeinsamen Ziel.
    fr: Les forces cachées sont figurées par un Blind, une carte de 6 sur 2 pouces. Un Blind représente jusqu'à 2 Groupes qui ont un objectif commun.
  related: [mb-blind-dice, mb-dummy-blinds, mb-blind-reveal]

- id: mb-blind-dice
  section: blinds
  lines: [113, 113]
  title:
    en: Action Dice of a Blind
    ru: Кубы Действия Скрытых сил
    de: Aktionswürfel eines Blinds
    fr: Dés d'action d'un Blind
  text:
    en: Each Blind has 3 Action Dice.
    ru: У каждой карточки Скрытых сил 3 Куба Действия.
    de: Jedes Blind hat 3 Aktionswürfel.
    fr: Chaque Blind a 3 dés d'action.
  related: [mb-action-dice, mb-blind]

- id: mb-blind-terrain
  section: blinds
  lines: [114, 114]
  title:
    en: Blinds and terrain
    ru: Скрытые силы и местность
    de: Blinds und Gelände
    fr: Blinds et terrain
  text:
    en: A Blind takes all the same movement penalties for terrain as troops that are not hidden.
    ru: Скрытые силы получают все те же штрафы к движению за местность, что и войска, которые не скрыты.
    de: Ein Blind erhält alle Bewegungsabzüge für Gelände genauso wie Truppen, die nicht verdeckt sind.
    fr: Un Blind subit tous les mêmes malus de mouvement dus au terrain que les troupes qui ne sont pas cachées.
  related: [mb-light-terrain, mb-difficult-terrain, mb-obstacles]

- id: mb-blind-fires
  section: blinds
  lines: [115, 115]
  title:
    en: Firing from a Blind
    ru: Огонь Скрытых сил
    de: Aus einem Blind schießen
    fr: Tirer depuis un Blind
  text:
    en: A Group on a Blind that fires stops being hidden and is placed on the table.
    ru: Выстрелив, Группа из Скрытых сил теряет скрытность, и её ставят на стол.
    de: Schießt eine Gruppe aus einem Blind, verliert sie ihre Tarnung und wird auf den Tisch gestellt.
    fr: Un Groupe sous Blind qui tire cesse d'être caché et est posé sur la table.
  related: [mb-blind-reveal, mb-blind-deployed]

- id: mb-blind-reveal
  section: blinds
  lines: [116, 116]
  title:
    en: Revealing a Blind
    ru: Раскрытие Скрытых сил
    de: Ein Blind aufdecken
    fr: Révéler un Blind
  text:
    en: Troops that come off a Blind must do so at the start of their actions on the Blinds card, before moving or anything else.
    ru: Если Скрытые силы раскрываются, они должны сделать это в самом начале своих действий по карте Скрытых сил, раньше движения и всего прочего.
    de: Truppen, die ein Blind verlassen, müssen das zu Beginn ihrer Aktionen mit der Blinds-Karte tun, vor der Bewegung und allem anderen.
    fr: Les troupes qui quittent un Blind doivent le faire au début de leurs actions sur la carte des Blinds, avant le mouvement et tout le reste.
  related: [mb-blind-fires, mb-blind-deployed]

- id: mb-blind-deployed
  section: blinds
  lines: [117, 117]
  title:
    en: After leaving a Blind
    ru: После раскрытия
    de: Nach dem Aufdecken
    fr: Après la sortie d'un Blind
  text:
    en: Once a Group from a Blind is placed on the table, it may act on its Leader's card or on the End of Turn card.
    ru: Когда Группа из Скрытых сил выставлена на стол, она может действовать по карте своего Лидера или по карте «Конец хода».
    de: Sobald eine Gruppe aus einem Blind auf dem Tisch steht, darf sie mit der Karte ihres Anführers oder mit der Zugende-Karte handeln.
    fr: Une fois posé sur la table, un Groupe sorti d'un Blind peut agir sur la carte de son Chef ou sur la carte Fin de tour.
  related: [mb-blind-reveal, mb-activation]

- id: mb-dummy-blinds
  section: blinds
  lines: [118, 120]
  title:
    en: Dummy Blinds
    ru: Пустышки
    de: Attrappen
    fr: Leurres
  text:
    en: Dummy Blinds may be placed on the table to mislead the enemy. A Blind may go anywhere that troops could be lurking, such as shell craters, ruined buildings or the edge of a wood. The aim is that the opponent suspects an enemy behind every tree and in every crater.
    ru: Чтобы сбить противника с толку, на стол можно класть пустышки Скрытых сил. Карточку Скрытых сил можно положить везде, где могли бы прятаться войска, например в воронках, в развалинах или на опушке леса. Цель в том, чтобы сопернику мерещился враг за каждым деревом и в каждой воронке.
    de: Um den Feind zu täuschen, dürfen leere Blinds als Attrappen auf den Tisch gelegt werden. Ein Blind darf überall liegen, wo Truppen lauern könnten, etwa in Granattrichtern, in Ruinen oder am Waldrand. Das Ziel ist, dass der Gegner hinter jedem Baum und in jedem Trichter einen Feind vermutet.
    fr: Des Blinds vides peuvent être posés sur la table comme leurres pour tromper l'ennemi. Un Blind peut aller partout où des troupes pourraient se tapir, par exemple dans des trous d'obus, des ruines ou à la lisière d'un bois. Le but est que l'adversaire soupçonne un ennemi derrière chaque arbre et dans chaque trou d'obus.
  related: [mb-dummy-spotted, mb-blind]

- id: mb-dummy-spotted
  section: blinds
  lines: [121, 121]
  title:
    en: Moving and spotting dummy Blinds
    ru: Движение и обнаружение пустышек
    de: Attrappen bewegen und aufklären
    fr: Déplacer et repérer les leurres
  text:
    en: Dummy Blinds may move too. A dummy Blind that is spotted must be removed from the table.
    ru: Пустышки Скрытых сил тоже могут перемещаться. Обнаруженная пустышка должна быть убрана со стола.
    de: Auch Attrappen dürfen sich bewegen. Eine aufgeklärte Attrappe muss vom Tisch genommen werden.
    fr: Les leurres peuvent aussi se déplacer. Un leurre repéré doit être retiré de la table.
  related: [mb-dummy-blinds, mb-spotters]
