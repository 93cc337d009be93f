- clause: cc-opportunity-fire
  en:
  - how does opportunity fire work
  - he's running across the road, can i shoot in his turn
  - what card do i need to interrupt a move with op fire
  - can i op fire at the hex he just left
  - reaction fire rules
  - what do i shout to stop his move and shoot
  - can i take defensive fire without playing a Fire action
  - May I interrupt a Move order when an enemy unit enters a new hex?
  - he's only firing, not moving, can i overwatch him
  - when do i say wait for op fire
  - which card do I need for op fire
  - what triggers reaction fire
  - what do I say to stop a moving enemy
  ru:
  - как работает огонь по возможности
  - он перебегает дорогу, могу стрельнуть в его ход?
  - какая карта нужна для оппортьюнити фаера
  - реакцией стреляю по гексу откуда он вышел или куда зашёл
  - оппортьюнити файр правила
  - что крикнуть чтобы прервать его движение и выстрелить
  - можно открыть ответный огонь по идущему без действия огонь?
  - Могу ли я сказать «Стой!» и атаковать гекс, в который вошёл противник?
  - враг не двигается а только стреляет, овервотч возможен?
  - когда разрешён огонь на перехват по движущемуся отряду
  - как стрельнуть в чужой ход
  - какая карта нужна для огня по возможности
  - по какому гексу бьет реакция
  - что крикнуть когда он идет
  de:
  - er rennt über die straße, darf ich in seinem zug schießen
  - welche karte brauch ich für op fire
  - reaktionsfeuer auf das hex das er verlässt oder das neue
  - reaktionsfeuer regeln
  - was ruf ich um seine bewegung zu unterbrechen und zu schießen
  - geht abwehrfeuer ohne feuer aktion
  - Darf ich „Warte!“ sagen und feuern, sobald eine feindliche Einheit ein neues Feld betritt?
  - er schießt nur und bewegt sich nicht, darf ich opportunity fire machen
  - wann ist overwatch gegen nen ziehenden trupp erlaubt
  - wie schieß ich in seine bewegung rein
  - welche karte brauch ich fürs gelegenheitsfeuer
  - auf welches feld geht das reaktionsfeuer
  - wann ruf ich halt
  fr:
  - comment marche le tir d'opportunité
  - il traverse la route, je peux l'allumer pendant son tour ?
  - faut quelle carte pour un tir d'opp
  - en réaction je vise l'hex qu'il quitte ou celui où il arrive
  - tir de réaction règles
  - je dis quoi pour interrompre son déplacement et tirer
  - un tir défensif sans jouer d'action tir c'est possible ?
  - Puis-je annoncer « Attends ! » dès qu'un pion ennemi change d'hexagone ?
  - il ne bouge pas, il tire seulement, j'ai droit à l'op fire ?
  - quand peut-on faire un feu d'opportunite sur une unité en mouvement
  - comment tirer pendant son déplacement
  - il faut quelle carte pour le tir d'oppo
  - je vise quel hex en réaction
  - quand crier attends
- beyond: cc-opportunity-fire
  en:
  - what's the max range for opportunity fire
  - does op fire get a firepower bonus against moving targets
  - how does the moving unit roll its defense against op fire
  ru:
  - какая максимальная дальность огня по возможности
  - есть бонус к огневой мощи при оп фаере по бегущим?
  - как движущийся отряд кидает защиту от огня по возможности
  de:
  - welche maximale reichweite hat gelegenheitsfeuer
  - gibts beim op fire nen feuerkraftbonus gegen bewegte ziele
  - wie würfelt der laufende trupp seine verteidigung gegen gelegenheitsfeuer
  fr:
  - quelle portée max pour un tir d'opportunité
  - le tir d'opp a un bonus de FP contre une cible en mouvement ?
  - comment se calcule le jet de défense contre un tir d'opportunité
- clause: cc-no-ordnance
  en:
  - which weapons can't op fire
  - can my mortar shoot at a squad while it's moving
  - he's walking past my infantry gun, can it react
  - can ordnance join in my opportunity fire
  - ordnance and opportunity fire
  - are big guns barred from reaction shots
  - can a howitzer fire during the enemy's move order
  - May artillery weapons take part in opportunity fire?
  - got an MG and a field gun watching the road, which can op fire
  - my AT gun sees him enter the hex, can it take a snap shot
  - anything that can't op fire?
  - is my howitzer any use for reaction fire
  - this gun is ordnance, so may it shoot at them as they run past
  - ordnance weapon during his move
  ru:
  - какое оружие не стреляет по возможности
  - миномёт может накрыть бегущих в ход соперника?
  - враг идёт мимо моей пушки, она даст оп фаер?
  - арту можно подключить к реакционному огню
  - артиллерия и огонь по возможности
  - орудиям запрещена стрельба реакцией?
  - гаубица может выстрелить во время вражеского приказа движение?
  - Допускается ли оппортьюнити файр из артиллерийского оружия?
  - дорогу держат пулемёт и полевая пушка, кто из них может оп фаер
  - орднанс стреляет на перехват?
  - чем нельзя стрелять на реакции
  - пушка бьет по идущим в их ход?
  - это артиллерия, ей разрешено бить по пробегающим
  - артиллерийское оружие во время его движения
  de:
  - welche waffen dürfen kein gelegenheitsfeuer
  - kann mein mörser auf nen laufenden trupp reagieren
  - gegner läuft an meinem infanteriegeschütz vorbei, op fire möglich?
  - darf ordnance beim reaktionsfeuer mitmachen
  - artillerie und gelegenheitsfeuer
  - sind geschütze vom reaktionsfeuer ausgeschlossen
  - darf ne haubitze während seines bewegungsbefehls feuern
  - Dürfen Artilleriewaffen Gelegenheitsfeuer abgeben?
  - MG und feldkanone decken die straße, wer davon darf op fire
  - meine pak sieht ihn ins hex laufen, darf sie abwehrfeuer geben
  - womit geht kein gelegenheitsfeuer
  - geschütz als reaktion abfeuern?
  - das ist ne artilleriewaffe, darf sie auf vorbeilaufende schießen
  - geschütze während seiner bewegung
  fr:
  - quelles armes sont interdites de tir d'opportunité
  - mon mortier peut tirer sur une escouade qui bouge pendant son tour ?
  - il passe devant mon canon, je peux réagir avec
  - l'arti a droit au tir d'opp ?
  - artillerie et tir d'opportunité
  - les pièces lourdes sont exclues du tir de réaction ?
  - un obusier peut faire feu pendant l'ordre de déplacement adverse ?
  - Les armes d'artillerie peuvent-elles effectuer un tir d'opportunité ?
  - une MG et un canon de campagne couvrent la route, lequel peut faire l'op fire
  - l'ordnance peut tirer en interruption ?
  - quelles armes sont exclues du tir d'oppo
  - mon canon peut réagir à un mouvement ?
  - c'est une arme d'artillerie, elle peut arroser ceux qui passent
  - l'artillerie pendant son déplacement
- beyond: cc-no-ordnance
  en:
  - what's the minimum range of a mortar
  ru:
  - какая минимальная дальность у миномёта
  de:
  - welche mindestreichweite hat ein mörser
  fr:
  - quelle est la portée minimale d'un mortier
- clause: cc-stay-activated
  en:
  - how long does an op fire activation last
  - he moved another hex, do i need a new Fire card
  - can my MG keep shooting as he keeps running
  - second squad moves on the same order, can my activated guys fire again
  - repeat op fire with the same units
  - are reacting units spent after one shot
  - does my op fire activation carry over to his next Move order
  - May units activated for opportunity fire shoot several times during one Move order?
  - he crosses 4 hexes in my sights, how many Fire cards do i need to shoot at each
  - already fired at him once this move, can the same squad go again in the next hex
  - how long do my op firers stay active
  - new fire card for every hex he enters?
  ru:
  - сколько длится активация при огне по возможности
  - он шагнул ещё на гекс, нужна новая карта огня?
  - пулемёт может поливать его всю дорогу пока он бежит
  - тем же приказом пошёл второй отряд, мои могут опять стрельнуть?
  - повторный оп фаер теми же отрядами
  - после одного выстрела реакцией отряд выдохся?
  - активация переносится на его следующий приказ движения?
  - Остаются ли отряды активированными до конца приказа на перемещение?
  - он бежит через 4 гекса, сколько карт огня нужно чтобы стрелять в каждом
  - уже стрелял по нему, то же отделение может ещё раз в следующем гексе?
  - долго ли действует активация на оппфаер
  - он идет дальше, нужна вторая карта огня?
  de:
  - wie lange gilt die aktivierung beim gelegenheitsfeuer
  - er zieht ein hex weiter, brauch ich ne neue feuerkarte
  - darf mein MG immer wieder schießen solange er läuft
  - zweiter trupp bewegt sich im selben befehl, nochmal op fire mit denselben leuten?
  - mehrfaches gelegenheitsfeuer mit denselben einheiten
  - ist mein trupp nach einem reaktionsschuss verbraucht
  - gilt die aktivierung auch noch für seinen nächsten bewegungsbefehl
  - Bleiben Einheiten während des ganzen Bewegungsbefehls aktiviert?
  - er läuft durch 4 felder, wie viele feuerkarten brauch ich um in jedem zu schießen
  - schon einmal gefeuert, darf dasselbe squad im nächsten hex wieder
  - wie lange bleiben meine schützen beim op fire aktiviert
  - er läuft weiter, nochmal schießen ohne neue karte?
  fr:
  - ça dure combien de temps l'activation en tir d'opp
  - il avance encore d'un hex, je dois rejouer une carte tir ?
  - ma mitrailleuse peut l'arroser tout le long de son mouvement
  - une 2e escouade bouge sur le même ordre, mes gars retirent ?
  - tirs d'opportunité répétés avec les mêmes unités
  - mon unité est épuisée après un seul tir de réaction ?
  - l'activation vaut encore pour son ordre de déplacement suivant ?
  - Les unités restent-elles activées pendant tout l'ordre de Déplacement ?
  - il traverse 4 hex, il me faut combien de cartes tir pour tirer à chacun
  - j'ai deja tiré une fois, la même escouade peut recommencer à l'hex suivant
  - mes tireurs restent activés jusqu'à quand
  - il continue d'avancer, je retire sans rejouer de carte ?
- beyond: cc-stay-activated
  en:
  - is there a firepower penalty on each repeated op fire shot
  - how many units can a leader activate for op fire
  - which marker shows that a unit is activated for op fire
  ru:
  - есть штраф к огневой мощи за каждый повторный оп фаер?
  - сколько отрядов командир активирует для огня по возможности
  - каким маркером отмечать активированные для оп фаера отряды
  de:
  - sinkt die feuerkraft bei jedem weiteren gelegenheitsfeuer
  - wie viele einheiten kann ein anführer für op fire aktivieren
  - welcher marker zeigt die aktivierung fürs gelegenheitsfeuer
  fr:
  - y a un malus de FP à chaque tir d'opp répété ?
  - combien d'unités un chef active pour un tir d'opportunité
  - quel marqueur indique une unité activée en tir d'opp
- clause: cc-one-attack-per-expenditure
  en:
  - limit on op fire attacks per move step
  - can two of my squads fire separately when he enters one hex
  - he paid 2 MP to enter the woods, is that two shots for me
  - my op fire missed, can i shoot again before he moves on
  - one shot per MP expenditure rule
  - how often can the inactive player fire at a single step
  - can i play a second Fire card to shoot twice at the same step
  - Is opportunity fire limited per movement point or per expenditure?
  - he enters 3 hexes costing 1, 2 and 2 MP, max op fire attacks?
  - he spends 3 movement points on one hex, how many reaction shots
  - how often may I shoot at one moving squad
  - cap on op fire shots per step
  - sorry to bother you, cap on op fire shots per step
  ru:
  - сколько атак по возможности можно за один шаг врага
  - он вошёл в гекс, могу пальнуть двумя отрядами по отдельности?
  - вход в лес стоил 2 од, это два выстрела для меня?
  - промазал оп фаером, можно повторить пока он не пошёл дальше
  - один выстрел на трату очков движения
  - как часто неактивный игрок стреляет за одно перемещение в гекс
  - могу второй картой огня пальнуть дважды на том же шаге?
  - Огонь по возможности ограничен каждым очком движения или каждым расходом?
  - он прошёл 3 гекса за 1, 2 и 2 ОД, максимум сколько атак
  - потратил 3 мп на один гекс, сколько у меня выстрелов реакцией
  - как часто можно стрелять по идущему
  - ограничение выстрелов на одну трату ОД
  - 'извините, вопрос: ограничение выстрелов на одну трату ОД'
  de:
  - wie oft gelegenheitsfeuer pro bewegungsschritt
  - dürfen zwei trupps einzeln feuern wenn er ein hex betritt
  - er zahlt 2 BP für den wald, hab ich dann zwei schüsse
  - op fire ging daneben, gleich nochmal bevor er weiterzieht?
  - ein angriff pro BP ausgabe
  - wie oft darf der inaktive spieler bei einem schritt feuern
  - kann ich mit ner zweiten feuerkarte zweimal auf denselben schritt schießen
  - Gilt das Limit pro Bewegungspunkt oder pro Ausgabe von Bewegungspunkten?
  - er betritt 3 felder für 1, 2 und 2 BP, maximal wie viele feuerangriffe
  - er gibt 3 MP für ein hex aus, wieviele reaktionsschüsse
  - wie oft darf ich pro bewegungsschritt feuern
  - obergrenze für reaktionsschüsse
  - 'sorry, nochmal: obergrenze für reaktionsschüsse'
  fr:
  - cb de tirs d'opportunité par dépense de PM
  - il entre dans un hex, deux de mes unités peuvent tirer séparément ?
  - il paie 2 PM pour le bois, ça me fait deux tirs ?
  - tir d'opp raté, je retente avant qu'il reparte ?
  - une seule attaque par dépense de points de mouvement
  - le joueur inactif tire combien de fois sur un même pas
  - avec une deuxième carte tir je peux tirer deux fois sur la même entrée d'hex ?
  - La limite vaut-elle par point de mouvement ou par dépense ?
  - il entre dans 3 hex à 1, 2 et 2 PM, max combien d'attaques
  - il depense 3 PM pour un seul hexagone, combien de tirs de réaction
  - je tire combien de fois par pas qu'il fait
  - limite de tirs d'oppo par dépense
  - désolé de déranger, limite de tirs d'oppo par dépense
