- id: mb-gap-ammo-which-groups
  kind: ambiguous
  clauses: [mb-out-of-ammo-effect]
  text:
    en: The text does not say how recently a Group must have fired to run out of ammunition, nor whether all such Groups do.
    ru: В тексте не сказано, как давно Группа должна была стрелять, чтобы остаться без боеприпасов, и касается ли это всех таких Групп.
    de: Der Text sagt nicht, wie lange der Schuss zurückliegen darf, damit einer Gruppe die Munition ausgeht, und ob es alle solchen Gruppen trifft.
    fr: Le texte ne dit pas depuis combien de temps un Groupe doit avoir tiré pour manquer de munitions, ni si tous ces Groupes sont touchés.

- id: mb-gap-mad-minute-period
  kind: ambiguous
  clauses: [mb-mad-minute]
  text:
    en: “Until the first half of 1915” does not say whether that half-year is included. If it were not, the lesser rate would never apply.
    ru: Из слов «до первой половины 1915 года» неясно, входит ли само это полугодие. Если бы не входило, меньшая норма не действовала бы никогда.
    de: „Bis zur ersten Hälfte 1915“ lässt offen, ob dieses Halbjahr dazugehört. Andernfalls gälte der kleinere Wert nie.
    fr: « Jusqu'à la première moitié de 1915 » ne dit pas si ce semestre est compris. Sinon, la valeur réduite ne s'appliquerait jamais.

- id: mb-gap-formation-cost
  kind: ambiguous
  clauses: [mb-initiative-command, mb-initiative-wait, mb-activation]
  text:
    en: Activating a Formation costs 1 Initiative, yet commanding one or ordering it to Wait takes “enough Initiative”, with no amount.
    ru: Активация Формации стоит 1 Инициативу, но для управления ею или приказа «Ожидать» нужно «достаточно Инициативы», без указания количества.
    de: Eine Formation zu aktivieren kostet 1 Initiative, doch sie zu führen oder abwarten zu lassen verlangt „genug Initiative“, ohne Zahl.
    fr: Activer une Formation coûte 1 Initiative, mais la commander ou la faire attendre demande « assez d'Initiative », sans chiffre.
  readings:
  - id: one-point
    text:
      en: 1 Initiative is enough for all the Groups.
      ru: 1 Инициативы хватает на все Группы.
      de: 1 Initiative reicht für alle Gruppen.
      fr: 1 Initiative suffit pour tous les Groupes.
  - id: per-group
    text:
      en: It takes 1 Initiative for each Group.
      ru: Нужна 1 Инициатива на каждую Группу.
      de: Es kostet 1 Initiative je Gruppe.
      fr: Il faut 1 Initiative par Groupe.

- id: mb-gap-runner-cost
  kind: contradiction
  clauses: [mb-initiative-runner, mb-runner-orders]
  text:
    en: Sending a Runner costs 1 Initiative, but an order carried by a Runner costs 2 each turn. The text does not say whether both are paid in the first turn.
    ru: Отправка Вестового стоит 1 Инициативу, а приказ через Вестового — 2 за каждый ход. В тексте не сказано, платят ли в первый ход и то и другое.
    de: Einen Melder zu schicken kostet 1 Initiative, ein Befehl per Melder aber 2 in jedem Zug. Der Text sagt nicht, ob im ersten Zug beides bezahlt wird.
    fr: Envoyer une Estafette coûte 1 Initiative, mais un ordre porté par Estafette en coûte 2 à chaque tour. Le texte ne dit pas si l'on paie les deux au premier tour.
  readings:
  - id: both
    text:
      en: Sending the Runner and the first turn of the task are both paid.
      ru: Платят и за отправку Вестового, и за первый ход задачи.
      de: Das Schicken des Melders und der erste Zug des Auftrags werden beide bezahlt.
      fr: On paie à la fois l'envoi de l'Estafette et le premier tour de la mission.
  - id: included
    text:
      en: The cost of the task includes sending the Runner.
      ru: Цена задачи уже включает отправку Вестового.
      de: Die Kosten des Auftrags schließen das Schicken des Melders ein.
      fr: Le coût de la mission comprend l'envoi de l'Estafette.

- id: mb-gap-merge-size
  kind: ambiguous
  clauses: [mb-initiative-merge]
  text:
    en: “4 men or fewer” may be meant of each Group or of both together.
    ru: «4 солдата или меньше» может относиться к каждой Группе или к обеим вместе.
    de: „4 Mann oder weniger“ kann für jede Gruppe oder für beide zusammen gemeint sein.
    fr: « 4 hommes ou moins » peut viser chaque Groupe ou les deux ensemble.
  readings:
  - id: each
    text:
      en: The limit holds for each Group.
      ru: Предел действует для каждой Группы.
      de: Die Grenze gilt für jede Gruppe.
      fr: La limite vaut pour chaque Groupe.
  - id: together
    text:
      en: The limit holds for both Groups together.
      ru: Предел действует для обеих Групп вместе.
      de: Die Grenze gilt für beide Gruppen zusammen.
      fr: La limite vaut pour les deux Groupes ensemble.

- id: mb-gap-signal-count
  kind: contradiction
  clauses: [mb-signals, mb-signal-commands]
  text:
    en: The text allows only 3 signal commands, but lists 4.
    ru: Текст разрешает только 3 сигнальные команды, а перечисляет 4.
    de: Der Text erlaubt nur 3 Signalbefehle, zählt aber 4 auf.
    fr: Le texte n'autorise que 3 ordres par signal, mais en énumère 4.
  readings:
  - id: choose
    text:
      en: A player chooses 3 of the listed commands.
      ru: Игрок выбирает 3 команды из перечня.
      de: Ein Spieler wählt 3 der aufgezählten Befehle.
      fr: Un joueur choisit 3 des ordres de la liste.
  - id: miscount
    text:
      en: The number is a slip, and all listed commands may be used.
      ru: Число указано по ошибке, и применять можно все команды перечня.
      de: Die Zahl ist ein Versehen, und alle aufgezählten Befehle sind erlaubt.
      fr: Le chiffre est une erreur, et tous les ordres de la liste sont permis.

- id: mb-gap-odd-status
  kind: ambiguous
  clauses: [mb-isolated-leader]
  text:
    en: The text does not say how to round a lone Leader's dice when his Status is odd.
    ru: В тексте не сказано, как округлять кубы одиночного Лидера при нечётном Статусе.
    de: Der Text sagt nicht, wie die Würfel eines einzelnen Anführers bei ungeradem Status gerundet werden.
    fr: Le texte ne dit pas comment arrondir les dés d'un Chef isolé quand son Statut est impair.
  readings:
  - id: down
    text:
      en: Round down.
      ru: Округлять вниз.
      de: Abrunden.
      fr: Arrondir à l'inférieur.
  - id: up
    text:
      en: Round up.
      ru: Округлять вверх.
      de: Aufrunden.
      fr: Arrondir au supérieur.

- id: mb-gap-end-of-turn-move
  kind: contradiction
  clauses: [mb-end-of-turn-actions, mb-end-of-turn-cover]
  text:
    en: On the End of Turn card a Group may not move, yet it may move into cover and may carry on with an order, which could be an order to move.
    ru: По карте «Конец хода» Группе нельзя двигаться, но можно уйти в укрытие и продолжать приказ, а это может быть приказ на движение.
    de: Mit der Zugende-Karte darf sich eine Gruppe nicht bewegen, wohl aber Deckung suchen und einen Befehl weiter ausführen, der ein Marschbefehl sein könnte.
    fr: Sur la carte Fin de tour, un Groupe ne peut pas bouger, mais il peut se mettre à couvert et poursuivre un ordre, qui pourrait être un ordre de mouvement.
  readings:
  - id: stays
    text:
      en: An earlier order does not lift the ban on moving.
      ru: Прежний приказ не отменяет запрета на движение.
      de: Ein früherer Befehl hebt das Bewegungsverbot nicht auf.
      fr: Un ordre antérieur ne lève pas l'interdiction de bouger.
  - id: carries-on
    text:
      en: A Group may carry on with an earlier order to move.
      ru: Группа может продолжать прежний приказ на движение.
      de: Eine Gruppe darf einen früheren Marschbefehl weiter ausführen.
      fr: Un Groupe peut poursuivre un ordre de mouvement antérieur.

- id: mb-gap-blind-dice
  kind: ambiguous
  clauses: [mb-action-dice, mb-blind-dice]
  text:
    en: A Blind's 3 Action Dice are an exception to the 2 of a Group. The text does not say which number holds on the card on which a Group comes off its Blind.
    ru: 3 Куба Действия Скрытых сил — исключение из 2 Кубов Группы. В тексте не сказано, какое число действует по той карте, по которой Группа раскрывается.
    de: Die 3 Aktionswürfel eines Blinds sind eine Ausnahme von den 2 einer Gruppe. Der Text sagt nicht, welche Zahl bei der Karte gilt, mit der eine Gruppe aufgedeckt wird.
    fr: Les 3 dés d'action d'un Blind font exception aux 2 d'un Groupe. Le texte ne dit pas quel nombre vaut sur la carte où un Groupe est révélé.

- id: mb-gap-second-die-scope
  kind: ambiguous
  clauses: [mb-second-die]
  text:
    en: The text does not say which rolls the second Action Die may improve.
    ru: В тексте не сказано, какие именно броски можно улучшить вторым Кубом Действия.
    de: Der Text sagt nicht, welche Würfe der zweite Aktionswürfel verbessern darf.
    fr: Le texte ne dit pas quels jets le second dé d'action peut améliorer.

- id: mb-gap-light-machine-gun-arc
  kind: ambiguous
  clauses: [mb-arcs, mb-rifleman]
  text:
    en: A Rifleman may carry a light machine gun, and the text does not say whether it then counts as infantry or as a machine gun for arcs and pivots.
    ru: Стрелок может нести лёгкий пулемёт, и в тексте не сказано, считать ли его для сектора огня и поворота пехотой или пулемётом.
    de: Ein Schütze kann ein leichtes Maschinengewehr tragen, und der Text sagt nicht, ob es bei Feuerbereich und Schwenken als Infanterie oder als Maschinengewehr zählt.
    fr: Un Fusilier peut porter une mitrailleuse légère, et le texte ne dit pas si elle compte comme infanterie ou comme mitrailleuse pour l'arc et le pivot.
  readings:
  - id: infantry
    text:
      en: It counts as infantry.
      ru: Он считается пехотой.
      de: Es zählt als Infanterie.
      fr: Elle compte comme infanterie.
  - id: machine-gun
    text:
      en: It counts as a machine gun.
      ru: Он считается пулемётом.
      de: Es zählt als Maschinengewehr.
      fr: Elle compte comme mitrailleuse.

- id: mb-gap-leader-as-target
  kind: ambiguous
  clauses: [mb-runner-target, mb-sniper]
  text:
    en: That only a Sniper may fire at a Leader is said only in passing, in the rule on Runners.
    ru: О том, что по Лидеру может стрелять только Снайпер, сказано лишь вскользь, в правиле о Вестовом.
    de: Dass nur ein Scharfschütze auf einen Anführer schießen darf, steht bloß nebenbei in der Regel zum Melder.
    fr: Que seul un Tireur d'élite puisse tirer sur un Chef n'est dit qu'en passant, dans la règle de l'Estafette.

- id: mb-gap-blind-fire-order
  kind: contradiction
  clauses: [mb-blind-fires, mb-blind-reveal]
  text:
    en: Firing reveals a Blind, yet revealing must come before all actions, so it is unclear whether a Blind may move and then fire.
    ru: Огонь раскрывает Скрытые силы, но раскрываться нужно до всех действий, поэтому неясно, можно ли скрытно пройти и затем выстрелить.
    de: Schießen deckt ein Blind auf, doch das Aufdecken muss vor allen Aktionen geschehen. Ob ein Blind erst ziehen und dann schießen darf, bleibt offen.
    fr: 'Tirer révèle un Blind, mais la révélation doit précéder toute action : on ne sait donc pas si un Blind peut bouger puis tirer.'
  readings:
  - id: any-time
    text:
      en: A Blind may fire at any point, and is revealed by it.
      ru: Скрытые силы могут выстрелить в любой момент и этим раскрываются.
      de: Ein Blind darf jederzeit schießen und wird dadurch aufgedeckt.
      fr: Un Blind peut tirer à tout moment, ce qui le révèle.
  - id: first
    text:
      en: A Blind that is to fire must be revealed before any action.
      ru: Чтобы стрелять, Скрытые силы должны раскрыться до любых действий.
      de: Ein Blind, das schießen soll, muss vor jeder Aktion aufgedeckt werden.
      fr: Un Blind qui doit tirer doit être révélé avant toute action.

- id: mb-gap-runner-name
  kind: ambiguous
  clauses: [mb-move-leader]
  text:
    en: The movement table uses another word for the Runner than the rest of the text. Presumably it is the same figure.
    ru: Таблица движения говорит о «Бегуне», а остальной текст о Вестовом. Вероятно, это одна и та же фигура.
    de: Die Bewegungstabelle nennt den Melder anders als der übrige Text. Vermutlich ist dieselbe Figur gemeint.
    fr: La table de mouvement nomme l'Estafette autrement que le reste du texte. Il s'agit probablement de la même figurine.

- id: mb-gap-trot-extra-die
  kind: ambiguous
  clauses: [mb-move-trot]
  text:
    en: The text does not say whether the trot's extra die comes once per move or with each Action Die.
    ru: В тексте не сказано, даётся ли дополнительный куб за рысь раз за движение или на каждый Куб Действия.
    de: Der Text sagt nicht, ob es den zusätzlichen Würfel im Trab einmal je Bewegung oder je Aktionswürfel gibt.
    fr: Le texte ne dit pas si le dé supplémentaire du trot vaut une fois par mouvement ou pour chaque dé d'action.
  readings:
  - id: per-move
    text:
      en: The extra die comes once per move.
      ru: Дополнительный куб даётся раз за движение.
      de: Den zusätzlichen Würfel gibt es einmal je Bewegung.
      fr: Le dé supplémentaire vaut une fois par mouvement.
  - id: per-action-die
    text:
      en: An extra die comes with each Action Die.
      ru: Дополнительный куб даётся на каждый Куб Действия.
      de: Jeder Aktionswürfel bringt einen zusätzlichen Würfel.
      fr: Chaque dé d'action apporte un dé supplémentaire.

- id: mb-gap-limber-terrain
  kind: ambiguous
  clauses: [mb-move-limber]
  text:
    en: Limbers move like cavalry, but the text does not say whether they too jump low obstacles and are barred from difficult terrain.
    ru: Передки движутся как кавалерия, но в тексте не сказано, прыгают ли они тоже через низкие препятствия и закрыта ли для них сложная местность.
    de: Protzen bewegen sich wie Kavallerie, doch der Text sagt nicht, ob auch sie niedrige Hindernisse überspringen und schwieriges Gelände meiden müssen.
    fr: Les avant-trains se déplacent comme la cavalerie, mais le texte ne dit pas s'ils sautent aussi les obstacles bas et si le terrain difficile leur est interdit.
  readings:
  - id: as-cavalry
    text:
      en: Limbers follow the cavalry's terrain rules too.
      ru: Передки следуют и правилам кавалерии о местности.
      de: Protzen folgen auch den Geländeregeln der Kavallerie.
      fr: Les avant-trains suivent aussi les règles de terrain de la cavalerie.
  - id: speed-only
    text:
      en: Limbers share only the cavalry's speed.
      ru: У передков от кавалерии только скорость.
      de: Protzen teilen nur das Tempo der Kavallerie.
      fr: Les avant-trains n'ont de la cavalerie que la vitesse.

- id: mb-gap-manhandling-cost
  kind: ambiguous
  clauses: [mb-move-manhandled]
  text:
    en: The text does not say how many Action Dice it costs to manhandle a gun.
    ru: В тексте не сказано, сколько Кубов Действия стоит перекатить орудие вручную.
    de: Der Text sagt nicht, wie viele Aktionswürfel es kostet, ein Geschütz von Hand zu bewegen.
    fr: Le texte ne dit pas combien de dés d'action coûte le déplacement d'un canon à bras.

- id: mb-gap-fixed-roll-obstacle
  kind: ambiguous
  clauses: [mb-obstacles, mb-pack-animals, mb-move-manhandled]
  text:
    en: Obstacles cost Action Dice, and the text does not say how that affects a move whose roll is fixed, such as a pack animal's.
    ru: Препятствия стоят Кубов Действия, и в тексте не сказано, как это влияет на движение с заданным броском, например у вьючных животных.
    de: Hindernisse kosten Aktionswürfel, und der Text sagt nicht, wie sich das auf eine Bewegung mit festem Wurf auswirkt, etwa bei Tragtieren.
    fr: Les obstacles coûtent des dés d'action, et le texte ne dit pas leur effet sur un mouvement au jet fixe, comme celui d'un animal de bât.

- id: mb-gap-move-below-zero
  kind: ambiguous
  clauses: [mb-shock-slows]
  text:
    en: The text sets no least distance for a move that penalties take below 0.
    ru: Текст не задаёт наименьшей дистанции для движения, которое штрафы опускают ниже 0.
    de: Der Text nennt keine Mindeststrecke für eine Bewegung, die durch Abzüge unter 0 fällt.
    fr: Le texte ne fixe pas de distance minimale pour un mouvement que les malus font passer sous 0.

- id: mb-gap-formation-in-difficult
  kind: ambiguous
  clauses: [mb-formation-move, mb-formation-breaks]
  text:
    en: In difficult terrain a Formation breaks up and its Groups move separately. The text does not say whether or how they form up again beyond it.
    ru: В сложной местности Формация рассыпается, и её Группы идут по отдельности. В тексте не сказано, собираются ли они потом снова и как.
    de: In schwierigem Gelände löst sich eine Formation auf, und ihre Gruppen bewegen sich einzeln. Der Text sagt nicht, ob und wie sie sich dahinter neu formieren.
    fr: En terrain difficile, une Formation se disloque et ses Groupes bougent séparément. Le texte ne dit pas s'ils se reforment ensuite, ni comment.

- id: mb-gap-walk-start-or-end
  kind: ambiguous
  clauses: [mb-cavalry-walk]
  text:
    en: The text does not say whether “start or end at a walk” is meant of each move or of a whole advance over several turns.
    ru: В тексте не сказано, относится ли шаг «в начале или в конце» к каждому движению или ко всему продвижению за несколько ходов.
    de: Der Text sagt nicht, ob „im Schritt beginnen oder beenden“ für jede Bewegung oder für einen ganzen Vormarsch über mehrere Züge gilt.
    fr: Le texte ne dit pas si « commencer ou finir au pas » vise chaque mouvement ou toute une avance de plusieurs tours.

- id: mb-gap-holder-rounding
  kind: ambiguous
  clauses: [mb-horse-holders]
  text:
    en: The text does not say how to round the horse-holders when the riders are not a multiple of 5.
    ru: В тексте не сказано, как округлять число коноводов, когда число всадников не кратно 5.
    de: Der Text sagt nicht, wie die Pferdehalter gerundet werden, wenn die Zahl der Reiter kein Vielfaches von 5 ist.
    fr: Le texte ne dit pas comment arrondir les gardes-chevaux quand le nombre de cavaliers n'est pas un multiple de 5.
  readings:
  - id: down
    text:
      en: Round down.
      ru: Округлять вниз.
      de: Abrunden.
      fr: Arrondir à l'inférieur.
  - id: up
    text:
      en: Round up.
      ru: Округлять вверх.
      de: Aufrunden.
      fr: Arrondir au supérieur.

- id: mb-gap-unlimber-origin
  kind: ambiguous
  clauses: [mb-limbering]
  text:
    en: The text does not say from what the 4 inches are measured. Presumably it is from the limber.
    ru: В тексте не сказано, от чего отмеряют 4 дюйма. Вероятно, от передка.
    de: Der Text sagt nicht, von wo die 4 Zoll gemessen werden. Vermutlich von der Protze.
    fr: Le texte ne dit pas d'où se mesurent les 4 pouces. C'est probablement de l'avant-train.

- id: mb-gap-die-below-zero
  kind: ambiguous
  clauses: [mb-difficult-terrain, mb-light-terrain, mb-heavy-loads]
  text:
    en: The text does not say whether penalties can take a single movement die below 0.
    ru: В тексте не сказано, могут ли штрафы опустить отдельный куб движения ниже 0.
    de: Der Text sagt nicht, ob Abzüge einen einzelnen Bewegungswürfel unter 0 drücken können.
    fr: Le texte ne dit pas si les malus peuvent faire passer un dé de mouvement sous 0.
  readings:
  - id: zero
    text:
      en: A die counts at least 0.
      ru: Куб даёт не меньше 0.
      de: Ein Würfel zählt mindestens 0.
      fr: Un dé compte au moins 0.
  - id: negative
    text:
      en: A die below 0 is taken off the other dice.
      ru: Куб ниже 0 вычитается из остальных кубов.
      de: Ein Würfel unter 0 wird von den anderen abgezogen.
      fr: Un dé sous 0 se retranche des autres dés.

- id: mb-gap-trench-exit
  kind: ambiguous
  clauses: [mb-obstacles]
  text:
    en: Climbing out of a trench costs Action Dice, but the text does not say how many.
    ru: Выход из траншеи стоит Кубов Действия, но сколько именно, в тексте не сказано.
    de: Aus einem Graben zu klettern kostet Aktionswürfel, doch der Text sagt nicht, wie viele.
    fr: Sortir d'une tranchée coûte des dés d'action, mais le texte ne dit pas combien.
  number:
    label:
      en: Action Dice to climb out of a trench
      ru: Кубы Действия за выход из траншеи
      de: Aktionswürfel für das Herausklettern aus einem Graben
      fr: Dés d'action pour sortir d'une tranchée
    least: 1
    most: 3

- id: mb-gap-mixed-terrain
  kind: ambiguous
  clauses: [mb-mixed-terrain]
  text:
    en: The passage is garbled. It seems to mean that dice rolled together all take the terrain where the move starts, and dice rolled separately each take the terrain where that die starts.
    ru: Это место написано невнятно. По-видимому, кубы, брошенные вместе, считаются по местности начала движения, а брошенные по отдельности — по местности, где начинается каждый куб.
    de: 'Die Stelle ist verworren. Gemeint scheint: Gemeinsam geworfene Würfel richten sich nach dem Gelände am Start, einzeln geworfene nach dem Gelände, in dem der jeweilige Würfel beginnt.'
    fr: Le passage est confus. Il semble dire que des dés lancés ensemble suivent le terrain de départ, et que des dés lancés séparément suivent chacun le terrain où ce dé commence.

- id: mb-gap-arc-unit
  kind: ambiguous
  clauses: [mb-arcs, mb-weapon-pivot]
  text:
    en: The text gives arcs and pivots as bare numbers. They are taken to be degrees.
    ru: Секторы и повороты даны в тексте числами без единиц. Они понимаются как градусы.
    de: Der Text nennt Feuerbereiche und Schwenks als bloße Zahlen. Sie werden als Grad verstanden.
    fr: Le texte donne les arcs et les pivots sans unité. Ils sont compris comme des degrés.

- id: mb-gap-what-is-heavy
  kind: ambiguous
  clauses: [mb-heavy-loads]
  text:
    en: The text's author only guesses that machine guns and the like are the heavy loads.
    ru: Автор текста лишь предполагает, что тяжёлый груз — это пулемёты и тому подобное.
    de: Der Verfasser des Textes vermutet nur, dass Maschinengewehre und Ähnliches die schweren Lasten sind.
    fr: L'auteur du texte suppose seulement que les charges lourdes sont les mitrailleuses et autres objets du genre.

- id: mb-gap-spotting-initiative
  kind: ambiguous
  clauses: [mb-spotting-test]
  text:
    en: The text does not make clear how much a Leader's Initiative adds to a spotting test.
    ru: Из текста неясно, сколько Инициатива Лидера прибавляет к тесту на обнаружение.
    de: Aus dem Text geht nicht klar hervor, wie viel die Initiative eines Anführers zum Aufklärungstest beiträgt.
    fr: Le texte ne dit pas clairement combien l'Initiative d'un Chef ajoute à un test de repérage.
  number:
    label:
      en: Spotting bonus per point of Initiative
      ru: Бонус к обнаружению за единицу Инициативы
      de: Aufklärungsbonus je Punkt Initiative
      fr: Bonus de repérage par point d'Initiative
    least: 1
    most: 6

- id: mb-gap-formation-shock
  kind: ambiguous
  clauses: [mb-formation-move]
  text:
    en: Groups with Shock move separately, as they do in difficult terrain. The text says that such terrain breaks a Formation up, but not whether Shock does.
    ru: Группы с Шоком идут по отдельности, как и в сложной местности. В тексте сказано, что такая местность рассыпает Формацию, но не сказано, делает ли это Шок.
    de: Gruppen mit Schock bewegen sich einzeln, wie in schwierigem Gelände. Der Text sagt, dass solches Gelände eine Formation auflöst, aber nicht, ob Schock das tut.
    fr: Les Groupes qui ont du Choc bougent séparément, comme en terrain difficile. Le texte dit que ce terrain disloque une Formation, mais pas si le Choc le fait.
  readings:
  - id: holds
    text:
      en: The Groups roll separately and remain a Formation.
      ru: Группы бросают кубы по отдельности и остаются Формацией.
      de: Die Gruppen würfeln einzeln und bleiben eine Formation.
      fr: Les Groupes lancent séparément et restent une Formation.
  - id: breaks
    text:
      en: Moving with Shock breaks the Formation up.
      ru: Движение с Шоком рассыпает Формацию.
      de: Eine Bewegung mit Schock löst die Formation auf.
      fr: Bouger avec du Choc disloque la Formation.

- id: mb-gap-cohesion-measure
  kind: ambiguous
  clauses: [mb-cohesion]
  text:
    en: The text does not say whether the 4 inches are measured between neighbouring men or from one end of the Group to the other.
    ru: В тексте не сказано, отмеряют ли 4 дюйма между соседними солдатами или от одного края Группы до другого.
    de: Der Text sagt nicht, ob die 4 Zoll zwischen benachbarten Männern oder von einem Ende der Gruppe zum anderen gemessen werden.
    fr: Le texte ne dit pas si les 4 pouces se mesurent entre hommes voisins ou d'un bout à l'autre du Groupe.
  readings:
  - id: neighbours
    text:
      en: They are measured between neighbours.
      ru: Их отмеряют между соседями.
      de: Gemessen wird zwischen Nachbarn.
      fr: Ils se mesurent entre voisins.
  - id: end-to-end
    text:
      en: They are measured from end to end.
      ru: Их отмеряют от края до края.
      de: Gemessen wird von Ende zu Ende.
      fr: Ils se mesurent d'un bout à l'autre.

- id: mb-gap-spotting-bonus
  kind: ambiguous
  clauses: [mb-spotting-test]
  text:
    en: The text does not say whether a Blind may add +1 to a spotting test for each of its further Action Dice, or only once.
    ru: В тексте не сказано, могут ли Скрытые силы прибавить +1 к тесту на обнаружение за каждый дополнительный Куб Действия или только раз.
    de: Der Text sagt nicht, ob ein Blind beim Aufklärungstest für jeden weiteren Aktionswürfel +1 erhält oder nur einmal.
    fr: Le texte ne dit pas si un Blind peut ajouter +1 à un test de repérage pour chaque dé d'action de plus, ou une seule fois.
  readings:
  - id: once
    text:
      en: The bonus is given once.
      ru: Бонус даётся один раз.
      de: Den Bonus gibt es einmal.
      fr: Le bonus ne compte qu'une fois.
  - id: each-die
    text:
      en: Each further Action Die gives the bonus.
      ru: Бонус даёт каждый дополнительный Куб Действия.
      de: Jeder weitere Aktionswürfel gibt den Bonus.
      fr: Chaque dé d'action de plus donne le bonus.

- id: mb-gap-sentry-return
  kind: ambiguous
  clauses: [mb-sentry, mb-sentry-alarm]
  text:
    en: A Sentry may spend Action Dice on going back to his Group, yet one who leaves his post may only move. The text does not say whether he may act first and then go back in the same activation.
    ru: Часовой может тратить Кубы Действия на возвращение к Группе, но оставивший пост может только двигаться. В тексте не сказано, можно ли сначала действовать, а затем уйти в ту же активацию.
    de: Ein Wachposten darf Aktionswürfel für die Rückkehr zu seiner Gruppe ausgeben, doch wer den Posten verlässt, darf sich nur bewegen. Der Text sagt nicht, ob er in derselben Aktivierung erst handeln und dann zurückgehen darf.
    fr: Une Sentinelle peut dépenser des dés d'action pour rejoindre son Groupe, mais celle qui quitte son poste peut seulement bouger. Le texte ne dit pas si elle peut agir puis rentrer dans la même activation.
  readings:
  - id: acts-first
    text:
      en: He may act and then start back.
      ru: Он может действовать, а затем двинуться назад.
      de: Er darf handeln und dann den Rückweg antreten.
      fr: Elle peut agir, puis prendre le chemin du retour.
  - id: only-moves
    text:
      en: In the activation in which he leaves, he does nothing else.
      ru: В ту активацию, когда он уходит, он больше ничего не делает.
      de: In der Aktivierung, in der er geht, tut er nichts anderes.
      fr: Dans l'activation où elle part, elle ne fait rien d'autre.

- id: mb-gap-mounted-sentry
  kind: ambiguous
  clauses: [mb-cavalry, mb-sentry-alarm]
  text:
    en: A Sentry goes back at 2D6, and the next line says that cavalry is faster. The text does not say how its gaits change a mounted Sentry's roll.
    ru: Часовой возвращается на 2Д6, а следующая строка говорит, что кавалерия быстрее. В тексте не сказано, как её аллюры меняют бросок конного Часового.
    de: Ein Wachposten geht mit 2W6 zurück, und die nächste Zeile nennt Kavallerie schneller. Der Text sagt nicht, wie ihre Gangarten den Wurf eines berittenen Wachpostens ändern.
    fr: Une Sentinelle rentre à 2D6, et la ligne suivante dit que la cavalerie est plus rapide. Le texte ne dit pas comment ses allures changent le jet d'une Sentinelle à cheval.
  number:
    label:
      en: Inches added to each die of a mounted Sentry
      ru: Прибавка в дюймах к каждому кубу конного Часового
      de: Zoll, die ein berittener Wachposten je Würfel dazuerhält
      fr: Pouces ajoutés à chaque dé d'une Sentinelle à cheval
    least: 0
    most: 6

- id: mb-gap-charge-reference
  kind: ambiguous
  clauses: [mb-end-of-turn-actions, mb-cavalry-end-of-turn]
  text:
    en: For charging cavalry the text points to section 6.3, which is about terrain. It is taken to mean the rule in section 6.2 on cavalry at a trot or gallop.
    ru: Об атакующей кавалерии текст отсылает к разделу 6.3, а он посвящён местности. Принято, что имеется в виду правило раздела 6.2 о кавалерии на рыси или галопе.
    de: Für angreifende Kavallerie verweist der Text auf Abschnitt 6.3, der vom Gelände handelt. Angenommen wird die Regel in Abschnitt 6.2 über Kavallerie im Trab oder Galopp.
    fr: Pour la cavalerie qui charge, le texte renvoie à la section 6.3, qui traite du terrain. On retient la règle de la section 6.2 sur la cavalerie au trot ou au galop.
