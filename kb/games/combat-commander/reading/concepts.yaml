# The hand
posture: {kind_of: background, en: "posture, stance, side", ru: "стойк*, поз*, режим*, роль", de: "haltung, rolle, postur", fr: "posture, position, camp"}
foreign: {en: initiative card, ru: карт* инициатив*, de: initiativekarte, fr: carte initiative}
victim: {kind_of: background party, en: target, ru: "цель, мишень", de: ziel, fr: cible}
nation:
  kind_of: background unit
  en: russian, german, american, soviet, gi, axis, allies
  ru: русские, немцы, фриц, американцы, немец
  de: russen, deutsche, amis, ami
  fr: russes, allemands, américains, soviétiques
attacker:
  kind_of: state
  en: attacker, attacking, attack, offence, offense, offensive
  ru: атакующ*, атакую, атаке, атакует, нападающ*, нападени*, наступ*, в атаке, за атаку, стойка/поза/режим атаки/атака, атака, атаку, атаки, штурмую, штурмующ*
  de: angreifer, greife an, angreifend*, offensive, angriffshaltung, im angriff, angriff
  fr: attaquant, attaque, offensive, assaillant, suis attaquant, donne assaut
attacked:
  kind_of: decisive
  en: attacked, attack/attacks/attacking me/us, under attack, against attacker/attack
  ru: меня/нас атакуют/атакует/атаковали, атакуют/атакует/атаковали меня/нас, на меня/нас нападают/нападает/напали/наступают/наступает, атакован*, атакуют
  de: angegriffen, greift mich/uns an, mich/uns angreift
  fr: m/nous attaque/attaquent, suis/sommes attaqué/attaqués, fais/fait attaquer, subis attaque
recon:
  kind_of: state
  terms: recon
  en: recon, recce, reconnaissance, scouting
  ru: развед*, рекон*
  de: aufklär*, recon, erkundung
  fr: reco, reconnaissance, recon
defender:
  kind_of: state
  en: defender, defend, defending, defence, defense, defensive
  ru: оборон*, защит*, защищ*, деф*
  de: verteidig*, defensive
  fr: défense*, défend*, défensi*, def
card: {kind_of: background, en: fate card, ru: карта судьбы, de: "schicksalskarte, handkarte", fr: carte destin*}
hand:
  kind_of: background
  en: hand, in hand, hold, holding
  ru: рука, руке, руках, руку, руки, на руке/руках, имею
  de: hand, auf hand, handkarten
  fr: main, en main
hand-size:
  kind_of: hand
  terms: hand-size
  en: hand size/limit
  ru: размер/лимит руки, хэнд сайз
  de: handgröße, handlimit, handkartenlimit
  fr: taille main
draw:
  kind_of: verb
  en: draw, drew, drawn, refill, pull, pick up, top up, replenish, fill, fill up, restock, draw back/up, top hand up/back, top hand back up
  ru: добр*, добир*, добер*, добор*, тян*, вытя*, брать, беру, взять, возьм*, пополн*, восполн*, дотян*, набира*, набра*
  de: ziehen, zieh, gezogen, nachzieh*, nachgezogen, auffüll*, aufzieh*, aufstock*, nachzuziehen, füllen, aufnehmen
  fr: piocher, pioche, pioché, complét*, recomplét*, remonter, refaire main, reprends, tirer/tire carte, repiocher, repioche, retire carte
up-to:
  number: after
  en: up to, back to, refill/draw/fill/top to, back up to, refill/draw/fill/top up/back to, draw back up to, hand to
  ru: до
  de: auf, bis, bis auf/zu
  fr: jusqu a, remonter/compléter/recompléter/monter/revenir a, main a
redrawn:
  en: drew/drawn/draw/got it again/back, redrew, redrawn, drawn/drew again, came back, back in hand, got it back
  ru: снова/опять/заново вытян*/взял*/пришла/добрал*, вытян*/взял*/пришла/добрал* снова/опять/заново, вернулась, снова в/на руке
  de: wieder/erneut/neu/nochmal gezogen/nachgezogen, wieder auf hand
  fr: repioché, pioché a nouveau, revenue, déjà repiocher
empty:
  en: empty, emptied, no card, out of card, played all/everything, dumped, whole/entire hand
  ru: пуст*, без/нет карт, все карты, сыграл все, всю руку
  de: leer, keine karte/handkarten, alle karten, rausgehauen, ganze hand
  fr: vide, vidé, aucune carte, plus que carte, tout joué, toute main, a sec
full: {kind_of: background, en: full, ru: полн*, de: voll, fr: "plein, complète"}
keep: {en: sit on}
difference: {en: "difference, differ", ru: разниц*, de: "unterschied, differenz", fr: "différence, écart"}
played:
  number: after
  en: played, used, discarded
  ru: сыграл*, разыграл*, потратил*, скинул*, отыграл*, использовал*, игралась, сыгранн*, разыгранн*, потраченн*
  de: gespielt, ausgespielt, genutzt, benutzt, verbraucht
  fr: joué, utilisé, déjà jouer
time-advance:
  terms: time-advance
  en: time advance/trigger/check/marker, advance time, time advance, triggered/trigger/triggers/triggering time, time roll/event/triggers/triggered/advances/advanced, time is triggered, triggered/trigger/triggers/triggering time advance
  ru: времени, время, сдвиг*/продвижени*/ход/триггер* времени, тайм
  de: zeit, zeitfortschritt, zeitvorschub, zeitauslöser, zeitmarker, zeitereignis, time
  fr: temps, avancée/avance temps
trigger:
  kind_of: background
  en: trigger, set off, cause, trip
  ru: вызва*, вызыв*, запуст*, спровоц*, инициир*, стриггер*
  de: auslös*, ausgelöst, verursach*
  fr: déclench*, provoqu*
shuffle:
  kind_of: verb
  en: shuffle, reshuffle, mix, shuffle back
  ru: замеш*, перемеш*, тасов*, перетас*, смеш*, втасов*, затасов*, замес*, тасу*
  de: misch*, einmisch*, zusammenmisch*, gemischt, neumisch*, reinmisch*, untermisch*, durchmisch*
  fr: mélang*, remélang*, battre, rebattre, brasser
deck:
  number: either
  terms: draw-pile
  en: deck, draw pile/deck
  ru: колод*, деке, дека
  de: nachziehstapel, deck, stapel, zugstapel, kartenstapel, talon
  fr: pioche, paquet, deck, talon
discard:
  number: either
  kind_of: verb change
  terms: discard-pile
  en: discard, discard pile, bin, discarded
  ru: сброс*, сбрас*, отбой, отбое, ушла в сброс, дискард
  de: ablage, ablagestapel, ablegen, abwerfen, abgelegt, abwurfstapel
  fr: défauss*
unchanged: {kind_of: background, en: "as it is, as is", ru: как есть, de: "wie er/es/sie ist", fr: "telle/tel quelle/quel"}

# Orders and actions
order: {kind_of: verb, en: "order, command", ru: "приказ*, ордер", de: "befehl*, order", fr: ordre}
action: {kind_of: verb, en: action, ru: "действи*, экшен*, экшн*, экшена", de: "aktion, action", fr: action}
printed: {kind_of: background, en: "printed, on it", ru: напечатан*, de: "aufgedruckt", fr: "imprimé, inscrit"}
card-half: {kind_of: background, en: "half, halves, top, part", ru: "половин*, части", de: "teile, hälfte", fr: "moitié, haut"}
forgo: {en: "forgo, waste, forfeit", ru: "не трога*", de: "verfallen, verzicht*, ungenutzt", fr: "renonc*, laisser tomber"}
take-back: {kind_of: keep, en: "take back, take it back, pick it back up, retrieve", ru: "вернуть, забрать", de: "zurücknehm*, zurück, wiederhol*", fr: "reprendre, récupér*"}

# Opportunity fire
opportunity-fire:
  kind_of: fire
  terms: opportunity-fire
  en: opportunity/op/opp/reaction/defensive fire/shot/attack, opfire, opportunity, overwatch, opportunity/op/opp fire attack/shot, react, snap shot
  ru: огонь/огня/огнем/стрельб*/выстрел*/атак* по возможности, по возможности, оппорт*, оппорт* огонь/огня/фаер, перехват*, реакци*, ответн*/реакцион*/попутн* огонь/огня, опфаер*, оп фаер, вклин*, оп фаир
  de: gelegenheitsfeuer, gelegenheit*, reaktionsfeuer, op/opp fire/feuer, opfire, abwehrfeuer, reagieren, reaktionsschuss, reaktionsschüsse, opportunity fire, overwatch
  fr: tir opportunité/opp/op/réaction, opportunité, opp, op fire, réagir, en oppo
fire-action: {en: fire action/card, ru: "действи*/карт* огонь/огня/стрельб*", de: "feueraktion, feuer aktion/karte, feuerkarte, aktion feuer", fr: action/carte tir/feu}
move-order:
  kind_of: move order
  terms: move-order
  en: move/movement order
  ru: приказ* движени*/перемещени*, приказ* на движени*/перемещени*
  de: bewegungsbefehl, marschbefehl
  fr: ordre déplacement/mouvement
other-order:
  kind_of: decisive order
  en: rally/recover/rout/fire/advance order
  ru: приказ* сбор*/восстановлени*/огонь/огня/бегств*, приказ* на сбор/восстановлени*/огонь
  de: sammelbefehl, erholungsbefehl, feuerbefehl, vorrückbefehl
  fr: ordre ralliement/tir/déroute/récupération/avance
named-order:
  kind_of: order
  en: for move/moving/rally/recover/advance/rout
  ru: ради движени*/перемещени*
  de: für/zum bewegen/sammeln/bewegung
  fr: pour bouger/déplacement
interrupt:
  kind_of: background
  en: wait, yell, shout, call, interrupt, stop, halt, hold it
  ru: стой, стоп, подожди, погоди, жди, крикн*, останов*, прерв*, прерыв*, крич*
  de: warte, rufen, unterbrech*, stopp, anhalten
  fr: attends, crier, interromp*, stop, arrêter, annonc* attends
hex:
  number: before
  kind_of: background countable spanned
  terms: hex
  en: hex, hexes, hexagon, space, tile
  ru: гекс*, хекс*, клетк*, шестиугольник*
  de: hex, hexe, hexfeld, feld, sechseck, zielhex, zielfeld, waldhex
  fr: hex, hexagone, hexa, case
left-hex:
  en: just left, he left, it left, they left, starting/start/previous/original/old hex, came from, vacated, exited
  ru: стартов*/исходн*/предыдущ*/прошл*/начальн*/стар* гекс*, покин*, вышел из, из которого вышел/ушел, из которого он вышел/ушел, откуда, из которого уже вышел/ушел, из которого он уже вышел/ушел
  de: starthex, startfeld, ausgangshex, ausgangsfeld, verlassen, verlässt, raus ist, vorherig/alte hex/feld
  fr: quitt*, hex/hexagone/case départ/précédent/origine
step: {number: before, kind_of: move countable spanned, en: step, ru: шаг, de: schritt}
onward:
  kind_of: move
  en: moves/moved/goes/carries on, keeps moving/going, further, onward
  ru: дальше, далее
  de: weiter, weiterzieh*, weiterlauf*, weiterläuft
  fr: continue, plus loin, change hex/hexagone/case
per-hex: {kind_of: hex, en: "per hex, each hex, every hex", ru: "за каждый гекс, в каждом гексе", de: pro/je hex/feld, fr: par hex/hexagone/case}
still:
  kind_of: "!move"
  en: sitting/standing still/there, stationary, motionless, stays put, not moving
  ru: стоит на месте, который стоит, неподвижн*
  de: steht nur/still/rum, stehend*
  fr: immobile, sur place
refire: {kind_of: fire again, en: "refire, reshoot", fr: "retirer, retire"}
respend:
  kind_of: spend
  en: respend, spends/spent/pays more/again
  ru: снова/опять/еще потратил/тратит, потратил/тратит еще/снова
  de: erneut/wieder/weitere bp
  fr: repay*, repaie, redépens*
mp:
  number: before
  kind_of: countable background
  terms: movement-points
  en: mp, mps, movement/move point, point
  ru: од, оп, мп, пм, mp, очко/очка/очков движени*/перемещени*
  de: bp, mp, bewegungspunkt, punkt
  fr: pm, mp, point mouvement
expenditure:
  number: before
  kind_of: spend
  en: expenditure, mp spend/expenditure, spend
  ru: трата, трату, траты, затрата, затрату, расход
  de: ausgabe, bp/mp ausgabe
  fr: dépense, dépense pm
separately:
  kind_of: quality
  en: separately, separate, once for each, one at time, one by one, one after other/another, individually, each time
  ru: отдельно, по очереди, по отдельности, по одному, каждый раз, раздельно
  de: einzeln, separat, getrennt, nacheinander, hintereinander, jedes mal, jeweils
  fr: séparément, successivement, a part, chaque fois, un par un, individuellement
fire: {number: before, en: fire attack, ru: огнев* атак*, de: "feuerangriff, feuerangriffe", fr: attaque tir}
attack: {kind_of: fire, ru: "атака, атаку, атаки, атак, атакой"}
artillery:
  kind_of: decisive
  terms: ordnance
  en: ordnance weapon, infantry gun, anti tank gun
  ru: артиллер* оружи*/оруди*, орднанс*
  de: ordnance
  fr: arme/pièce artillerie, ordnance, canon antichar
machine-gun: {kind_of: weapon}
weapon-team:
  kind_of: unit
  en: mg/hmg/lmg/weapon team/squad/crew/section, machine gun team/squad/crew/section
  ru: пулеметн* расчет*/отряд*/команд*/отделени*
  de: mg trupp/team/bedienung/gruppe
  fr: équipe/servants mitrailleuse/mg
infantry: {kind_of: background, en: "rifle, riflemen", ru: стрелк*, de: schützen, fr: fusilier}
until-end: {kind_of: background, en: "until, till, rest", ru: до конца, de: bis ende, fr: jusqu a fin}
terrain: {en: "road, open ground, open, clearing", ru: дорог*, de: straße, fr: route}

# Breaking
broken:
  kind_of: verb decisive state
  terms: broken
  en: broken, broke, break, breaks, disorgani*, disrupted, routed, jammed, busted, demorali*, shaken, flipped
  ru: слом*, дезорганиз*, деморализ*, разбит*, полом*, ломае*, заклин*, брокен*, брейк*
  de: gebrochen, brechen, bricht, brach, desorganisier*, kaputt, demoralisier*, defekt, zerbrochen, bruch, ladehemmung, broken, erschüttert
  fr: désorganis*, démoralis*, cassé, brisé, rompu, enrayé, break*, craqu*, ébranlé, broken, hs
good-order:
  kind_of: "!broken"
  en: good order, intact, healthy, unbroken, working, good/front side, face up, operational, fresh squad/team/unit, unharmed, unhurt
  ru: целый, целым, целого, целая, исправн*, в порядке, боеспособн*, нормальн*, рабоч*, лицев*, исправен, цел
  de: intakt, heil, ungebrochen, gute ordnung, funktionsfähig, einsatzbereit, vorderseite, unversehrt, fit, topfit
  fr: bon ordre/état/côté, intact, fonctionnel, opérationnel, sain, recto, fraîche, indemne
rallied:
  kind_of: decisive change
  en: rally, rallied, recover, recovered
  ru: восстанов*, оправил*, собрал*, сплот*, ралли*
  de: gesammelt, sammeln, sammelt, erholt, erholen
  fr: ralli*, réorganis*, récupéré, rétabli
repair: {kind_of: verb change, en: "repair, fix, unbreak, unjam, mend", ru: "почин*, чин*, ремонт*, отремонт*, исправить", de: "reparier*, instand*", fr: répar*}
flip:
  kind_of: verb minor
  en: flip, flip back/over, turn over/back
  ru: перевор*, переверн*
  de: umdreh*, umgedreht, drehen, wenden, zurückdreh*
  fr: retourn*
face:
  number: before
  kind_of: background
  en: side, face, counter, marker, chit
  ru: сторон*, фишк*, жетон*, маркер*
  de: seite, marker, counter, plättchen
  fr: face, côté, pion, marqueur
eliminate:
  kind_of: verb
  terms: eliminated
  en: eliminate, elimination, kill, dead, die, dies, destroy, wipe, finish off
  ru: уничтож*, погиб*, убит*, убить, устран*, элиминир*, добить, умер*
  de: eliminier*, vernicht*, töten, tot, stirbt, ausschalt*, ausgeschaltet
  fr: élimin*, tuer, mort, détrui*, meur*, éliminer
in-play:
  kind_of: background
  en: map, in play, alive
  ru: в игре, на поле, жив*
  de: im spiel, spielplan, brett, auf karte lassen/bleiben/liegen
  fr: en jeu, plateau, en vie
between: {kind_of: background, en: "between, in between, in way, intervening", ru: "между, по пути, на пути", de: "zwischen, dazwischen, im weg", fr: "entre, sur chemin/trajet"}

# Hindrances
firepower:
  number: either
  terms: firepower
  en: fp, firepower, fire power, power, strength
  ru: фп, fp, ом, огнев*, мощ*, сила/силой/силу/силы, сила/силой/силу/силы огня, огнев* мощ*/сил*
  de: fp, fk, feuerkraft, stärke, feuerstärke
  fr: fp, pf, puissance, puissance feu, pdf
hindrance:
  number: rated
  kind_of: ground spanned
  en: hindrance, hinderance, obstacle, obstruction
  ru: помех*, препятстви*, преград*, хиндранс*
  de: behinderung, hindernis*, sichtbehinderung, hindrance
  fr: obstacle, gêne, entrave, hindrance
smoke:
  kind_of: hindrance
  terms: smoke
  en: smoke, smoke marker/counter/screen, smokescreen, smoked, smoky, smoke drifting/drifts/hanging
  ru: дым*, маркер*/жетон* дым*, дымов* завес*/маркер*, задымл*, смок, завес*, шашк*
  de: rauch, rauchmarker, nebel, qualm, nebelmarker, rauchwolke, verraucht, smoke, rauchfeld, rauchhex, vernebelt
  fr: fumée, fumigène, fumi, marqueur/pion fumée, enfum*
smoke-free: {kind_of: "!smoke", en: "smokeless, smoke free", de: rauchfrei}
brush:
  kind_of: hindrance
  en: brush, orchard, hedge, fence, field, bush, scrub, crops, wheat
  ru: куст*, сад, изгород*, забор*, поле, посев*
  de: hecke, gestrüpp, busch, gebüsch, obstgarten, zaun, kornfeld, büsche
  fr: verger, broussaille, haie, buisson, clôture, champ
line-of-sight:
  kind_of: background
  terms: line-of-sight
  en: los, line of sight/fire, line, sights, view, sight
  ru: лини*, лини* огня/видимости/обзора/взгляда, лос, на виду, в поле зрения
  de: sichtlinie, schusslinie, los, linie, sicht, blickfeld
  fr: ligne vue/tir/mire, ligne, los, ldv, en vue, a vue
add-up:
  kind_of: verb change
  en: add, stack, sum, combine, cumulative, pile, add up/together, total up, count both
  ru: слож*, склад*, суммир*, просуммир*, стака*, плюсов*, приплюс*, учесть/учит*/посчит* обе/оба, поверх
  de: addier*, zusammenzähl*, zusammenrechn*, stapeln, kumul*, aufaddier*, summier*, stacken, kombinier*
  fr: cumul*, addition*, empil*, ajout*, superpos*, sommer
mortar: {kind_of: decisive}
activate: {kind_of: minor}
ignore: {kind_of: forgo}
place: {en: pop}
need:
  kind_of: background
  en: need, needed, require, necessary, take to
  ru: нужно, нужен, нужна, надо, необходим*, требуется, потребуется, понадобится
  de: brauchen, benötigen, nötig, erforderlich
  fr: faut, faudra, besoin, nécessaire
penalty:
  en: knock/take off, dock, adjust, modify, give up
  ru: вычита*, вычт*, корректир*, поправк*
  de: ziehe/zieht ab, abzieh*, anpass*, korrigier*
  fr: retranch*, dédui*, soustrai*, ajust*
forfeit: {en: "lose, loss", ru: "теря*, потеря*", de: "verlier*, einbüß*", fr: "perds, perdre, perte"}
we: {kind_of: background, en: "we, us", ru: "мы, нас, нам", de: "wir, uns", fr: nous}
leader:
  kind_of: party
  en: leader, officer, sergeant, lieutenant
  ru: командир*, лидер*, офицер*, сержант*, лейтенант*
  de: anführer, offizier, feldwebel, leutnant
  fr: chef, leader, officier, sergent, lieutenant
end-of-turn:
  en: end/finish own turn
  ru: заканчиваю/завершаю ход, заканчиваю/завершаю собственный ход
  de: beende eigenen zug
  fr: finis/termine propre tour
enemy:
  en: buddy, pal, friend, other player
  ru: приятель, товарищ, кореш
  de: kumpel, mitspieler
  fr: pote, copain
