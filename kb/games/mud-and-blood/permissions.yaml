# Who may or may not do what. The first rule that applies decides, so exceptions come first.
format: 1
check: mb-permission
actors:
  infantry: {en: Infantry, ru: Пехота, de: Infanterie, fr: Infanterie}
  rifleman: {en: Rifleman, ru: Стрелок, de: Schütze, fr: Fusilier}
  bomber: {en: Bomber, ru: Бомбист, de: Handgranatenwerfer, fr: Grenadier}
  trench-cleaner: {en: Trench Cleaner, ru: Траншейник, de: Grabenkämpfer, fr: Nettoyeur de tranchées}
  rifle-grenadier: {en: Rifle Grenadier, ru: Винтовочный гранатомётчик, de: Gewehrgrenadier, fr: Grenadier à fusil}
  sniper: {en: Sniper, ru: Снайпер, de: Scharfschütze, fr: Tireur d’élite}
  pioneer: {en: Pioneer, ru: Пионер, de: Pionier, fr: Pionnier}
  sentry: {en: Sentry, ru: Часовой, de: Wachposten, fr: Sentinelle}
  scout: {en: Scout, ru: Скаут, de: Späher, fr: Éclaireur}
  cavalry: {en: Cavalry, ru: Кавалерия, de: Kavallerie, fr: Cavalerie}
  machine-gun: {en: Machine gun, ru: Пулемёт, de: Maschinengewehr, fr: Mitrailleuse}
  artillery: {en: Artillery, ru: Артиллерия, de: Artillerie, fr: Artillerie}
  mortar: {en: Mortar, ru: Миномёт, de: Mörser, fr: Mortier}
  blind: {en: Blind, ru: Скрытые силы, de: Blind, fr: Blind}
  leader: {en: Leader, ru: Лидер, de: Anführer, fr: Chef}
  sergeant: {en: Sergeant, ru: Сержант, de: Feldwebel, fr: Sergent}
  corporal: {en: Corporal, ru: Капрал, de: Gefreiter, fr: Caporal}
conditions:
  has-initiative:
    {en: He has Initiative enough, ru: Инициативы хватает, de: Er hat genug Initiative, fr: Il a assez d’Initiative, cue: "#initiative>0|initiative -#initiative=0 -!spend", against: "!initiative|#initiative=0|(initiative !spend)"}
  rank-suffices: {en: His rank is high enough, ru: Звания хватает, de: Sein Rang reicht aus, fr: Son grade suffit, cue: rank enough, against: "!rank|!enough"}
  waiting: {en: It was ordered to wait, ru: Получен приказ «Ожидать», de: Sie hat den Befehl zu warten, fr: Il a l’ordre d’attendre, cue: wait, against: "!wait"}
  later-turn: {en: That turn is over, ru: Тот ход уже закончился, de: Jener Zug ist vorbei, fr: Ce tour-là est terminé, cue: next-turn|last-turn}
  acts-as-sniper: {en: He has begun to act as a Sniper, ru: Он уже действует как снайпер, de: Er handelt schon als Scharfschütze, fr: Il agit déjà en tireur d’élite, cue: ^fire|(sniping -before), against: "!sniper|!fire|(before sniping)"}
  left-post: {en: He has left his post, ru: Он покинул пост, de: Er hat seinen Posten verlassen, fr: Il a quitté son poste}
  spotted: {en: It has been spotted, ru: Её обнаружили, de: Sie wurde entdeckt, fr: Il a été repéré, cue: spot, against: "!spot"}
  goal-named: {en: A destination was named beforehand, ru: Цель движения названа заранее, de: Ein Ziel wurde vorher angesagt, fr: Une destination a été annoncée, cue: "declare|goal -!goal -!declare", against: "!declare|!goal"}
  high: {en: The obstacle is high, ru: Препятствие высокое, de: Das Hindernis ist hoch, fr: L’obstacle est haut, against: low}
  on-end-of-turn: {en: It is the End of Turn card, ru: Выпала карта «Конец хода», de: Die Karte „Zugende“ liegt, fr: C’est la carte « Fin de tour », cue: end-of-turn -before>>end-of-turn, against: "(card sentry -end-of-turn)|(before>>end-of-turn)"}
  formation: {en: The order is for a Formation, ru: Приказ отдаётся Формации, de: Der Befehl gilt einer Formation, fr: L’ordre vise une Formation}
  could-hide: {en: Troops could be lurking there, ru: Там могли бы прятаться войска, de: Dort könnten Truppen lauern, fr: Des troupes pourraient s’y tapir, cue: crater|building|woods, against: open -crater -building -woods}
actions:
  extra-move:
    name: {en: an extra move on the Dynamic General card, ru: дополнительное движение по карте «Динамичный генерал», de: eine zusätzliche Bewegung mit der Karte „Dynamischer General“, fr: un mouvement de plus avec la carte « Général dynamique »}
    cue: "dynamic-general move -#dice -unit"
    accepts: again other
    rules: [{may: true, clause: mb-dynamic-general}]
  leader-spots:
    name: {en: a Leader spotting with Initiative, ru: обнаружение за Инициативу Лидера, de: Aufklären mit der Initiative des Anführers, fr: repérer avec l’Initiative du chef}
    cue: "leader ?spot -improve -sentry -scout"
    accepts: "spend initiative #initiative=1 blind !fire"
    assumes: &able {has-initiative: true}
    rules: [{may: true, when: [has-initiative], clause: mb-initiative-act}, {may: false, clause: mb-initiative-act}]
  command-several:
    name: {en: commanding several Groups or Formations, ru: командование несколькими Группами или Формациями, de: mehrere Gruppen oder Formationen befehligen, fr: commander plusieurs groupes ou formations}
    cue: "leader ?order|?activate several|formation|#unit>1 -signal -in-zone -runner -#initiative"
    accepts: "spend #unit"
    assumes: *able
    rules: [{may: true, when: [has-initiative, rank-suffices], clause: mb-initiative-command, gap: mb-gap-formation-cost}, {may: false, clause: mb-initiative-command}]
  adjust-fire:
    name: {en: a Leader adjusting a firing Group’s dice, ru: поправка Лидера к кубам стреляющей Группы, de: als Anführer die Würfel einer feuernden Gruppe anpassen, fr: pour un chef ajuster les dés d’un groupe qui tire}
    cue: leader improve fire
    accepts: spend
    assumes: *able
    rules: [{may: true, when: [has-initiative], clause: mb-initiative-command}, {may: false, clause: mb-initiative-command}]
  start-assault:
    name: {en: a Leader sending a Group into close combat, ru: приказ Лидера Группе идти в ближний бой, de: als Anführer eine Gruppe in den Nahkampf schicken, fr: pour un chef lancer un groupe au corps à corps}
    cue: leader|initiative ?assault initiative|unit -dice -add -!with-group
    accepts: spend begin order send throw attack with-group move
    assumes: *able
    rules: [{may: true, when: [has-initiative], clause: mb-initiative-assault}, {may: false, clause: mb-initiative-assault}]
  add-melee-dice:
    name: {en: a Leader adding dice to a Group’s close combat, ru: добавление Лидером кубов в ближнем бою, de: als Anführer Würfel zum Nahkampf hinzugeben, fr: pour un chef ajouter des dés au corps à corps}
    cue: "leader|initiative add|more|improve|bonus dice assault|attack -!with-group"
    accepts: spend attack enter with-group
    assumes: *able
    rules: [{may: true, when: [has-initiative], clause: mb-initiative-melee-dice}, {may: false, clause: mb-initiative-melee-dice}]
  order-to-wait:
    name: {en: ordering a Group to wait and fire later in the turn, ru: приказ «Ожидать» для огня позже в этом ходу, de: eine Gruppe warten und später im Zug feuern lassen, fr: faire attendre un groupe pour tirer plus tard dans le tour}
    cue: "wait leader|initiative|?order|formation -^wait..?fire -runner -(wait..?fire -?wait) -(formation #initiative>0)"
    accepts: "spend order fire later place formation infantry machine-gun #initiative=1"
    assumes: {has-initiative: true, formation: false}
    rules:
      - {may: true, when: [has-initiative, formation], clause: mb-initiative-wait, gap: mb-gap-formation-cost}
      - {may: true, when: [has-initiative], clause: mb-initiative-wait}
      - {may: false, clause: mb-initiative-wait}
  fire-after-waiting:
    name: {en: opening fire after an order to wait, ru: открыть огонь после приказа «Ожидать», de: nach dem Befehl zu warten das Feuer eröffnen, fr: ouvrir le feu après l’ordre d’attendre}
    cue: ^wait|wait..fire ?fire -leader..?wait
    accepts: order later any-time midway enemy-turn move infantry machine-gun other spot
    assumes: {later-turn: false}
    rules: [{may: true, when: [waiting], unless: [later-turn], clause: mb-waiting-fire}, {may: false, when: [waiting], clause: mb-waiting-fire}]
  command-a-regiment:
    name: {en: commanding a regiment, ru: командование полком, de: ein Regiment befehligen, fr: commander un régiment}
    cue: regiment order|move
    accepts: dead leader
    rules: [{may: false, who: [sergeant, corporal], clause: mb-large-formations}]
  signal:
    name: {en: giving an order by whistle or bugle, ru: приказ свистком или горном, de: einen Befehl mit Pfeife oder Horn geben, fr: donner un ordre au sifflet ou au clairon}
    cue: "whistle|bugle order|halt|rally|retreat|ahead|initiative|leader -#inches -far-apart -fire -assault -reload -pivot -$at-no-cost -!initiative"
    accepts: spend signal move several
    assumes: *able
    rules: [{may: true, when: [has-initiative], clause: mb-signals}, {may: false, clause: mb-signals}]
  repeat-action:
    name: {en: spending both Action Dice on the same action, ru: потратить оба КД на одно и то же действие, de: beide Aktionswürfel für dieselbe Aktion nutzen, fr: dépenser les deux dés d’action pour la même action}
    cue: "fire|spot|(same action) #times=2|again|#dice=2 -end-of-turn -mad-minute -blind -dismount -pivot -#times>2"
    accepts: "#dice=2 spend activate infantry machine-gun #=2 both"
    rules: [{may: true, clause: mb-second-die}]
  improve-with-second-die:
    name: {en: improving a roll with the second Action Die, ru: улучшить бросок вторым КД, de: einen Wurf mit dem zweiten Aktionswürfel verbessern, fr: améliorer un jet avec le second dé d’action}
    cue: "second|other dice improve|add|#=1 -leader -move"
    accepts: spend first spot instead
    rules: [{may: true, clause: mb-second-die, gap: mb-gap-second-die-scope}]
  act-as-rifleman:
    name: {en: acting as a Rifleman, ru: действовать как стрелок, de: als Schütze handeln, fr: agir en fusilier}
    cue: "bomber|trench-cleaner|rifle-grenadier|pioneer|specialist|(sniper -move -with-group) rifleman|(rifle fire)|(like infantry fire)|(trench-cleaner ?fire) -grenade"
    acts_on: rifleman like>>infantry
    accepts: "fire defend infantry !assault"
    rules: [{may: true, clause: mb-rifleman}]
  throw-grenades:
    name: {en: throwing grenades, ru: метать гранаты, de: Handgranaten werfen, fr: lancer des grenades}
    cue: throw grenade -rifle
    accepts: with-group long-range fire trench building
    rules:
      - {may: true, who: [bomber], clause: mb-bomber}
      - {may: true, who: [pioneer], clause: mb-pioneer}
      - {may: null, who: [rifle-grenadier], clause: mb-rifle-grenadier}
      - {may: false, clause: mb-bomber}
  grenades-in-melee:
    name: {en: taking the grenade bonus in close combat, ru: бонус за гранаты в рукопашной, de: den Granatenbonus im Nahkampf nutzen, fr: profiter des grenades au corps à corps}
    cue: grenade assault -throw
    accepts: infantry
    rules: [{may: true, clause: mb-bomber}]
  fire-rifle-grenades:
    name: {en: firing grenades from a rifle, ru: стрелять гранатами из винтовки, de: Granaten mit dem Gewehr verschießen, fr: tirer des grenades au fusil}
    cue: grenade rifle|fire fire|throw
    rules: [{may: true, who: [rifle-grenadier], clause: mb-rifle-grenadier}]
  target-leader:
    name: {en: firing at a Leader in particular, ru: стрелять именно в Лидера, de: gezielt auf einen Anführer schießen, fr: viser un chef en particulier}
    cue: "fire|target|remove|choose leader sniper|(target|(aimed-at>>leader -card -order -initiative -activate) infantry|machine-gun|artillery|mortar) -runner -!with-group"
    acts_on: leader
    accepts: with-group
    rules: [{may: true, who: [sniper], clause: mb-sniper}, {may: false, clause: mb-runner-target, gap: mb-gap-leader-as-target}]
  sniper-moves-in-group:
    name: {en: a Sniper moving in a Group as a Rifleman, ru: движение снайпера в Группе как стрелка, de: als Scharfschütze wie ein Schütze in der Gruppe mitgehen, fr: pour un tireur d’élite suivre un groupe comme fusilier}
    cue: sniper with-group|rifleman ?move|?with-group
    accepts: "rifleman first start move keep !cross !sniper"
    assumes: {acts-as-sniper: false}
    rules: [{may: false, when: [acts-as-sniper], clause: mb-sniper-in-group}, {may: true, clause: mb-sniper-in-group}]
  build:
    name: {en: building, ru: строить, de: bauen, fr: construire}
    cue: "?build"
    accepts: barrier trench cover
    rules: [{may: true, who: [pioneer], clause: mb-pioneer}]
  sentry-acts:
    name: {en: "a Sentry spotting, firing, raising the alarm or going back", ru: "обнаружение, огонь, тревога или возврат часового", de: "als Wachposten aufklären, feuern, Alarm geben oder zurückkehren", fr: "pour une sentinelle repérer, tirer, donner l’alerte ou rentrer"}
    cue: "sentry ?fire|?alarm|?return|(end-of-turn|(card&sentry sentry..sentry) ?move|?activate|?action|?spot) -to-enemy -runner -leader -left-post"
    accepts: "end-of-turn spend #dice=1 (move -fire -spot -alarm) spot separately"
    assumes: {left-post: false}
    rules: [{may: null, when: [left-post], clause: mb-sentry-alarm}, {may: true, clause: mb-sentry}]
  sentry-strays:
    name: {en: a Sentry who has left his post doing anything but go back, ru: любое действие покинувшего пост часового кроме возврата, de: nach dem Verlassen des Postens etwas anderes tun als zurückzukehren, fr: après avoir quitté son poste faire autre chose que rentrer}
    cue: (sentry to-enemy ?move)|(left-post ?fire|?spot|?to-enemy)
    accepts: "left-post sentry instead !return midway return halt move"
    rules: [{may: false, clause: mb-sentry-alarm}]
  send-scout:
    name: {en: sending a Scout ahead, ru: выслать скаута вперёд, de: einen Späher vorausschicken, fr: envoyer un éclaireur en avant}
    cue: scout send|ahead|spot -!in-zone
    accepts: move
    rules: [{may: true, clause: mb-scout}]
  scout-goes-on:
    name: {en: a Scout going on beyond his Leader’s reach, ru: движение скаута дальше за радиусом Лидера, de: als Späher außerhalb der Reichweite des Anführers weitergehen, fr: pour un éclaireur continuer hors de portée de son chef}
    cue: scout !in-zone ?continue|(?keep ?move)
    accepts: move ahead
    rules: [{may: false, clause: mb-scout}]
  appoint-runner:
    name: {en: making any soldier of a Group a Runner, ru: назначить вестовым любого солдата Группы, de: einen beliebigen Soldaten der Gruppe zum Melder machen, fr: faire d’un soldat du groupe une estafette}
    cue: runner appoint|choose|(all model) -fire -target -sniper
    accepts: any-time midway rifleman infantry with-group declare
    rules: [{may: true, clause: mb-runner-appointed}]
  runner-dawdles:
    name: {en: a Runner stopping or slowing on his way, ru: остановка или замедление вестового в пути, de: als Melder unterwegs anhalten oder langsamer gehen, fr: pour une estafette s’arrêter ou ralentir en route}
    cue: "runner ?halt|?slow|?to-enemy|?wait|?cover|?crater -(order -with>>^order) -activate -(?unit|?leader -?runner)"
    accepts: with>>^order move midway cover crater
    rules: [{may: false, clause: mb-runner-moves}]
  target-runner:
    name: {en: firing at a Runner, ru: стрелять по вестовому, de: auf einen Melder schießen, fr: tirer sur une estafette}
    cue: runner fire|target|(sniper remove|choose) sniper|infantry|machine-gun|artillery|mortar|cavalry|fire>>runner|target>>runner -fire>>leader -aimed-at>>leader
    acts_on: runner
    accepts: rifle with-group open
    usual_actor: infantry
    rules: [{may: true, who: [sniper], clause: mb-runner-target}, {may: false, clause: mb-runner-target}]
  place-dummy:
    name: {en: placing a dummy Blind, ru: выставить пустую карту скрытых сил, de: eine Attrappe auslegen, fr: poser un leurre}
    cue: "(dummy ?place|blind)|(?place blind crater|building|woods) -move -spot -keep -fire"
    accepts: blind marker crater building woods several
    assumes: {could-hide: true}
    rules: [{may: true, when: [could-hide], clause: mb-dummy-blinds}, {may: false, clause: mb-dummy-blinds}]
  move-dummy:
    name: {en: moving or keeping a dummy Blind, ru: двигать или оставить пустышку, de: eine Attrappe bewegen oder liegen lassen, fr: déplacer ou garder un leurre}
    cue: dummy ?move|?keep
    accepts: blind marker continue other
    assumes: {spotted: false}
    rules: [{may: false, when: [spotted], clause: mb-dummy-spotted}, {may: true, clause: mb-dummy-spotted}]
  declare-dice-late:
    name: {en: deciding after a roll how many dice go into the move, ru: решать после броска сколько КД идёт на движение, de: erst nach dem Wurf die Zahl der Bewegungswürfel festlegen, fr: décider après le jet du nombre de dés de mouvement}
    cue: "roll..after..declare|roll..after..choose|declare..after..roll|choose..after..roll|roll..before..declare|roll..choose|roll..declare|(^roll|^declare ?add|?more|?second ?dice|^declare -improve -(#=1 -declare) -spot -fire) move|dice -blind -!declare -declare..before..roll"
    accepts: "first second spend move #dice=1 sight add other # #dice dice# more"
    rules: [{may: false, clause: mb-declare-dice}]
  stop-short:
    name: {en: stopping short of the distance rolled, ru: остановиться не пройдя всю выпавшую дистанцию, de: vor dem Ende der gewürfelten Strecke anhalten, fr: s’arrêter avant la distance obtenue}
    cue: "?halt|(?only|?fewer ?move)|(!goal|!declare ?move # -?halt) roll|~goal|move|#|~declare -signal -runner -end-of-turn -dynamic-general -sentry -#dice=1"
    accepts: "# #inches goal move wall before midway infantry declare ~goal #dice fewer #wall ~roll"
    rules: [{may: true, when: [goal-named], clause: mb-full-distance}, {may: false, clause: mb-full-distance}]
  dismount-free:
    name: {en: dismounting without spending an Action Die, ru: спешиться не тратя КД, de: ohne Aktionswürfel absitzen, fr: mettre pied à terre sans dépenser de dé}
    cue: "dismount $at-no-cost|#dice=2"
    accepts: cavalry spend
    rules: [{may: true, clause: mb-mounting}]
  mount-free:
    name: {en: mounting without spending an Action Die, ru: сесть в седло не тратя КД, de: ohne Aktionswürfel aufsitzen, fr: monter en selle sans dépenser de dé}
    cue: mount $at-no-cost
    accepts: cavalry return
    rules: [{may: false, clause: mb-mounting}]
  leave-horses:
    name: {en: leaving nobody with the horses, ru: никого не оставить с лошадьми, de: niemanden bei den Pferden lassen, fr: ne laisser personne avec les chevaux}
    cue: "!holder|(!keep holder)"
    accepts: "dismount cavalry #cavalry>4 #model>4 #>4 defend ~keep send holder ahead move #=5"
    rules: [{may: false, clause: mb-horse-holders}]
  cross-free:
    name: {en: crossing an obstacle at no cost, ru: пересечь препятствие без затрат, de: ein Hindernis ohne Kosten überqueren, fr: franchir un obstacle sans rien perdre}
    cue: "barrier $at-no-cost|!slow|!penalty|!move|(cavalry jump) -formation"
    accepts: move low cross
    rules:
      - {may: true, who: [cavalry], unless: [high], clause: mb-cavalry-jump}
      - {may: false, clause: mb-obstacles}
  cross-high-with-one-die:
    name: {en: crossing a high obstacle with one Action Die, ru: пересечь высокое препятствие за один КД, de: ein hohes Hindernis mit einem Aktionswürfel überqueren, fr: franchir un obstacle haut avec un seul dé}
    cue: "high barrier #dice=1 -fire -spot"
    accepts: infantry spend cross move
    rules: [{may: false, clause: mb-obstacles}]
  enter-trench-free:
    name: {en: jumping into a trench at no cost, ru: спрыгнуть в траншею не тратя КД, de: kostenlos in einen Graben springen, fr: sauter dans une tranchée sans dépenser de dé}
    cue: trench jump|enter !spend|!dice -climb-out
    accepts: infantry
    rules: [{may: true, clause: mb-obstacles}]
  leave-trench-free:
    name: {en: climbing out of a trench at no cost, ru: вылезти из траншеи не тратя КД, de: kostenlos aus einem Graben klettern, fr: sortir d’une tranchée sans dépenser de dé}
    cue: trench climb-out !spend|!dice
    accepts: infantry cross
    rules: [{may: false, clause: mb-obstacles}]
  spot:
    name: {en: trying to spot the enemy, ru: пытаться обнаружить врага, de: den Feind zu entdecken versuchen, fr: tenter de repérer l’ennemi}
    cue: "?spot blind|unit|infantry|sentry -dummy -end-of-turn -scout -initiative -improve -leader -left-post"
    accepts: "spend #dice=1"
    rules: [{may: true, clause: mb-spotters}]
  signal-other-order:
    name: {en: "signalling anything but halt, advance, rally or retreat", ru: "подать сигналом иную команду, чем «стоять», «вперёд», «сбор» или «отступление»", de: "etwas anderes als Halt, Vorwärts, Sammeln oder Rückzug signalisieren", fr: "signaler autre chose que halte, en avant, rassemblement ou retraite"}
    cue: whistle|bugle ?fire|?reload|?spot|?build|?throw -halt -rally -retreat -ahead
    accepts: order signal spend open grenade
    rules: [{may: false, clause: mb-signal-commands}]
  formation-gallops:
    name: {en: "a cavalry Formation going to the gallop, which then breaks it up", ru: "переход конной Формации на галоп, после чего она распадается", de: "als Kavallerieformation in den Galopp gehen, wonach sie zerfällt", fr: "passer au galop en formation, ce qui la disloque ensuite"}
    cue: formation ?gallop -keep -together -after -!slow -!break-up
    accepts: cavalry move open break-up
    rules: [{may: true, clause: mb-cavalry-formation}]
  cross-low-with-one-die:
    name: {en: crossing a low obstacle with one Action Die, ru: пересечь низкое препятствие за один КД, de: ein niedriges Hindernis mit einem Aktionswürfel überqueren, fr: franchir un obstacle bas avec un seul dé}
    cue: "low barrier #dice=1 -fire -spot -formation"
    accepts: infantry spend cross move
    rules: [{may: true, clause: mb-obstacles}]
  leave-out-disagreement:
    name: {en: playing without the Disagreement card, ru: играть без карты разногласий, de: ohne die Karte „Uneinigkeit“ spielen, fr: jouer sans la carte de désaccord}
    cue: "!disagreement|(disagreement ?remove|!deck|!add) -initiative"
    accepts: deck
    rules: [{may: true, clause: mb-disagreement}]
  leader-improves-spotting:
    name: {en: improving a spotting test with Initiative, ru: улучшить тест на обнаружение за Инициативу, de: einen Aufklärungstest mit Initiative verbessern, fr: améliorer un test de repérage avec de l’Initiative}
    cue: spot initiative|leader ?improve|?add
    accepts: "spend #initiative=1"
    rules: [{may: true, clause: mb-spotting-test}]
  blind-ignores-terrain:
    name: {en: moving a Blind without terrain penalties, ru: двигать скрытые силы без штрафов за местность, de: ein Blind ohne Geländeabzüge bewegen, fr: déplacer un Blind sans malus de terrain}
    cue: blind ?ignore|!penalty|!slow terrain|light|difficult
    accepts: move penalty
    rules: [{may: false, clause: mb-blind-terrain}]
  roll-dice-separately:
    name: {en: rolling the dice one by one over mixed terrain, ru: бросать кубы по отдельности на разной местности, de: bei wechselndem Gelände die Würfel einzeln werfen, fr: lancer les dés un par un en terrain mixte}
    cue: "?roll|?throw dice ?separately (open light|difficult)|(light difficult)|(other terrain)"
    accepts: "move first second #dice<3 begin start"
    rules: [{may: true, clause: mb-mixed-terrain, gap: mb-gap-mixed-terrain}]
  sentry-on-leader-card:
    name: {en: activating a Sentry on a Leader’s card, ru: активировать часового на карту Лидера, de: einen Wachposten mit der Karte eines Anführers aktivieren, fr: activer une sentinelle sur la carte d’un chef}
    cue: sentry leader card -end-of-turn leader>>card|card>>leader
    accepts: activate move action
    rules: [{may: false, clause: mb-sentry}]
  sentry-returns:
    name: {en: a Sentry who has left his post moving, ru: движение часового после ухода с поста, de: als Wachposten nach dem Verlassen des Postens ziehen, fr: déplacer une sentinelle qui a quitté son poste}
    cue: left-post ?move ?end-of-turn|(?card ?sentry) -to-enemy -fire
    accepts: sentry return
    rules: [{may: true, when: [on-end-of-turn], clause: mb-sentry-alarm}, {may: false, clause: mb-sentry-alarm}]
  keep-ammo-secret:
    name: {en: keeping it secret that a Group is out of ammunition, ru: скрывать нехватку боеприпасов у Группы, de: den Munitionsmangel einer Gruppe geheim halten, fr: taire qu’un groupe est à court de munitions}
    cue: out-of-ammo ?secret|?blind -?fire
    accepts: keep fire move
    rules: [{may: true, clause: mb-out-of-ammo-effect}]
  fire-to-the-rear:
    name: {en: firing straight to the rear without turning, ru: стрелять назад без разворота, de: ohne Drehung nach hinten feuern, fr: tirer vers l’arrière sans pivoter}
    cue: "?fire rear|(at-once>>behind !pivot) -pivot"
    accepts: infantry machine-gun artillery mortar !pivot
    rules: [{may: false, clause: mb-arcs}]
  signal-for-free:
    name: {en: giving a signal without spending Initiative, ru: подать сигнал без траты Инициативы, de: ein Signal geben ohne Initiative auszugeben, fr: donner un signal sans dépenser d’Initiative}
    cue: whistle|bugle !initiative|!spend
    accepts: order signal initiative halt rally retreat ahead
    rules: [{may: false, clause: mb-signals}]
  third-action:
    name: {en: spending a third Action Die, ru: потратить третий КД, de: einen dritten Aktionswürfel ausgeben, fr: dépenser un troisième dé d’action}
    cue: "?#action>2|?#action-die>2|(?fire|?spot ?#times>2) -leader -initiative -mad-minute -dynamic-general -blind -trot -cavalry -limber"
    accepts: activate infantry spend move fire spot machine-gun
    usual_actor: infantry
    rules: [{may: true, who: [blind], clause: mb-blind-dice}, {may: false, clause: mb-action-dice}]
  blind-uses-three-dice:
    name: {en: a Blind spending its three Action Dice, ru: потратить три КД скрытых сил, de: mit einem Blind alle drei Aktionswürfel nutzen, fr: dépenser les trois dés d’action d’un Blind}
    cue: "blind ?#dice=3|?#action=3 -reveal -fire -#inches -dummy"
    accepts: activate infantry spend move
    rules: [{may: true, clause: mb-blind-dice}]
  leader-moves-with-group:
    name: {en: a Leader moving along with his Group, ru: движение Лидера вместе со своей Группой, de: als Anführer mit der eigenen Gruppe ziehen, fr: pour un chef se déplacer avec son groupe}
    cue: "leader with-group ?move together|like|same|with-group -initiative -more -other -fire -assault -sniper -runner -shock"
    accepts: infantry roll
    rules: [{may: true, clause: mb-leader-with-group}]
  ignore-shock:
    name: {en: moving the full roll in spite of Shock, ru: пройти всю дистанцию несмотря на ОШ, de: trotz Schock die volle Strecke ziehen, fr: parcourir tout le jet malgré le Choc}
    cue: shock ?ignore move
    accepts: "infantry #shock penalty"
    rules: [{may: false, clause: mb-shock-slows}]
