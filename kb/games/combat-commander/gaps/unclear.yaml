- id: cc-gap-opponent-reshuffles
  kind: ambiguous
  clauses: [cc-reshuffle]
  text:
    en: The text does not say whether the other player also reshuffles at a time advance.
    ru: В тексте не сказано, перетасовывает ли карты при продвижении времени и второй игрок.
    de: Der Text sagt nicht, ob beim Vorrücken der Zeit auch der andere Spieler neu mischt.
    fr: Le texte ne dit pas si l'autre joueur remélange lui aussi lors d'une avancée du temps.
- id: cc-gap-over-hand-size
  kind: ambiguous
  clauses: [cc-refill-hand]
  text:
    en: The text does not say what a player does who holds more cards than the hand size.
    ru: В тексте не сказано, что делать игроку, у которого карт больше размера руки.
    de: Der Text sagt nicht, was ein Spieler tut, der mehr Karten hält, als seine Handgröße beträgt.
    fr: Le texte ne dit pas ce que fait un joueur qui a plus de cartes que sa taille de main.
- id: cc-gap-missing-question
  kind: dangling
  clauses: [cc-order-or-action]
  text:
    en: The passage opens with "No", answering a question that is not in the text.
    ru: Отрывок начинается со слова «Нет» и отвечает на вопрос, которого в тексте нет.
    de: Der Absatz beginnt mit „Nein“ und antwortet auf eine Frage, die nicht im Text steht.
    fr: Le passage commence par « Non » et répond à une question absente du texte.
- id: cc-gap-expenditure-or-point
  kind: dangling
  clauses: [cc-one-attack-per-expenditure]
  text:
    en: The limit is for each expenditure of MP, however many points it costs. The text does not define an expenditure, for instance where several units move together.
    ru: Ограничение дано на каждую трату ОД, сколько бы очков она ни стоила. Что считать одной тратой, например когда несколько отрядов идут вместе, в тексте не определено.
    de: Die Grenze gilt je Ausgabe von BP, gleich wie viele Punkte sie kostet. Was eine Ausgabe ist, etwa wenn mehrere Einheiten gemeinsam ziehen, legt der Text nicht fest.
    fr: La limite vaut pour chaque dépense de PM, quel que soit le nombre de points dépensés. Le texte ne définit pas une dépense, par exemple quand plusieurs unités se déplacent ensemble.
- id: cc-gap-expenditure-in-place
  kind: ambiguous
  clauses: [cc-opportunity-fire, cc-one-attack-per-expenditure]
  text:
    en: Opportunity fire is set off by entering a hex but limited by expenditures of MP. The text does not say whether
      MP spent without entering a new hex allow an attack.
    ru: Огонь по возможности вызывается входом в гекс, а ограничен тратами ОД. В тексте не сказано, даёт ли право
      на атаку трата ОД без входа в новый гекс.
    de: Gelegenheitsfeuer wird durch das Betreten eines Hexfelds ausgelöst, aber durch BP-Ausgaben begrenzt. Der Text
      sagt nicht, ob BP, die ohne neues Hexfeld ausgegeben werden, einen Angriff erlauben.
    fr: Le tir d'opportunité est déclenché par l'entrée dans un hexagone mais limité par les dépenses de PM. Le texte
      ne dit pas si des PM dépensés sans nouvel hexagone permettent une attaque.
  readings:
  - id: new-hex-only
    text:
      en: Only entering a new hex allows an attack.
      ru: Атаку позволяет только вход в новый гекс.
      de: Nur das Betreten eines neuen Hexfelds erlaubt einen Angriff.
      fr: Seule l'entrée dans un nouvel hexagone permet une attaque.
  - id: any-expenditure
    text:
      en: Units already activated may attack at any expenditure of MP.
      ru: Уже активированные отряды могут атаковать при любой трате ОД.
      de: Bereits aktivierte Einheiten dürfen bei jeder BP-Ausgabe angreifen.
      fr: Les unités déjà activées peuvent attaquer à toute dépense de PM.
- id: cc-gap-units-per-card
  kind: ambiguous
  clauses: [cc-opportunity-fire]
  text:
    en: The text does not say how many units a Fire Action activates.
    ru: В тексте не сказано, сколько отрядов активирует Действие «Огонь».
    de: Der Text sagt nicht, wie viele Einheiten eine Feuer-Aktion aktiviert.
    fr: Le texte ne dit pas combien d'unités une Action Tir active.
- id: cc-gap-repaired-units
  kind: ambiguous
  clauses: [cc-weapons-separate]
  text:
    en: The sentence speaks as though units were repaired like weapons. It is taken to mean that a unit's state never
      changes its weapon's.
    ru: Фраза построена так, будто отряды чинят, как оружие. Принято, что состояние отряда не меняет состояния его
      оружия.
    de: Der Satz klingt, als würden Einheiten wie Waffen repariert. Angenommen wird, dass der Zustand einer Einheit
      den ihrer Waffe nie ändert.
    fr: La phrase parle comme si les unités se réparaient comme des armes. On retient que l'état d'une unité ne change
      jamais celui de son arme.
- id: cc-gap-broken-weapon-fire
  kind: ambiguous
  clauses: [cc-broken-weapon]
  text:
    en: The text does not say whether a broken weapon can fire.
    ru: В тексте не сказано, может ли стрелять сломанное оружие.
    de: Der Text sagt nicht, ob eine defekte Waffe feuern kann.
    fr: Le texte ne dit pas si une arme désorganisée peut tirer.
- id: cc-gap-hindrance-word
  kind: ambiguous
  clauses: [cc-largest-hindrance]
  text:
    en: The text's word "obstacle" is taken to mean a hindrance, which weakens fire, and not something that blocks
      the line of sight.
    ru: Слово «obstacle» в тексте понимается как помеха, ослабляющая огонь, а не как преграда, закрывающая линию видимости.
    de: Das Wort „obstacle“ im Text wird als Behinderung verstanden, die das Feuer schwächt, nicht als etwas, das
      die Sichtlinie blockiert.
    fr: Le mot « obstacle » est compris ici comme une gêne qui affaiblit le tir, et non comme ce qui bloque la ligne
      de vue.
- id: cc-gap-accuracy-or-firepower
  kind: dangling
  clauses: [cc-smoke]
  text:
    en: '"As indicated" points to nothing: the text does not say when Smoke affects Accuracy and when firepower.'
    ru: '«Как указано» ни к чему не отсылает: в тексте не сказано, когда Дым влияет на Точность, а когда на огневую
      мощь.'
    de: '„Wie angegeben“ verweist ins Leere: Der Text sagt nicht, wann Rauch die Genauigkeit betrifft und wann die
      Feuerkraft.'
    fr: '« Comme indiqué » ne renvoie à rien : le texte ne dit pas quand la Fumée touche la Précision et quand la
      puissance de feu.'
- id: cc-gap-second-smoke
  kind: ambiguous
  clauses: [cc-one-smoke]
  text:
    en: The text does not say which marker stays when Smoke is laid in a hex that already has some.
    ru: В тексте не сказано, какой маркер остаётся, если Дым ставят в гекс, где он уже есть.
    de: Der Text sagt nicht, welcher Marker bleibt, wenn Rauch in ein Hexfeld kommt, in dem schon welcher liegt.
    fr: Le texte ne dit pas quel marqueur reste quand on pose de la Fumée dans un hexagone qui en a déjà.
- id: cc-gap-abbreviations
  kind: ambiguous
  clauses: [cc-smoke, cc-minimum-firepower, cc-one-attack-per-expenditure]
  text:
    en: The text never spells out FP, LOS and MP. They are taken to be firepower, line of sight and movement points.
    ru: Сокращения FP, LOS и ОД в тексте не раскрыты. Принято, что это огневая мощь, линия видимости и очки движения.
    de: Der Text schreibt FP, LOS und BP nie aus. Angenommen werden Feuerkraft, Sichtlinie und Bewegungspunkte.
    fr: Le texte ne développe jamais FP, LOS et PM. On retient puissance de feu, ligne de vue et points de mouvement.
