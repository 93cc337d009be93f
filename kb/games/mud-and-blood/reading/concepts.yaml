# Who
leader:
  kind_of: background party
  en: leader, big man/men, bigman, officer, commander, nco, boss, co, louie, skipper, lieut, hauptmann, leutnant, feldwebel
  ru: лидер*, командир*, офицер*, биг мен*, бигмен*, начальник*, унтер*, взводн*, ротн*, комвзвод*, прапор*
  de: anführer, führer, offizier, chef, big man, kommandeur, kommandant, befehlshaber, vorgesetzte, zugführer, truppführer, gruppenführer, offi, offz, kompaniechef
  fr: chef, leader, officier, meneur, big man, gradé, sous officier, sous off, lieut, chef section, aspirant, lieut
corporal:
  kind_of: leader
  en: corporal, cpl, lance corporal/jack
  ru: капрал*, ефрейтор*, капралу, капралом, ефрейтором, ефрейтору
  de: gefreite, obergefreite, korporal
  fr: caporal, cabo, brigadier
sergeant:
  kind_of: leader
  en: sergeant, sarge, sgt, sergent, sargent
  ru: сержант*, фельдфебел*, старшин*, сержанту, сержантом, фельдфебелем, фельдфебелю
  de: feldwebel, unteroffizier, uffz, sergeant, spieß
  fr: sergent, adjudant, sergot
lieutenant:
  kind_of: leader
  en: lieutenant, lt, subaltern
  ru: лейтенант*, поручик*, прапорщик*, летех*, лейтенанту, лейтенантом, поручиком, поручику
  de: leutnant, oberleutnant, lt
  fr: lieutenant, sous lieutenant, lt
captain: {kind_of: leader, en: "captain, capt", ru: "капитан*, ротмистр*, капитану, капитаном", de: "hauptmann, rittmeister", fr: "capitaine, pitaine"}
major: {kind_of: leader, en: major, ru: "майор*, майору, майором", de: major, fr: "commandant, major"}
colonel: {kind_of: leader, en: colonel, ru: "полковник*, подполковник*, полковнику, полковником", de: "oberst, oberstleutnant", fr: colonel}
senior:
  kind_of: leader
  en: senior, superior, higher rank/ranking/ranked, outrank
  ru: старш*, вышестоящ*, выше званием, выше по званию, высок* звани*, старшему
  de: ranghöher*, höherrangig*, höher rang
  fr: supérieur, plus gradé, plus haut gradé/grade
junior:
  kind_of: leader
  en: junior, subordinate, lower rank/ranking/ranked
  ru: младш*, нижестоящ*, ниже званием, ниже по званию, низк* звани*, младшему
  de: rangnieder*, rangniedrig*, untergeben*, niedriger rang
  fr: subalterne, subordonné, moins gradé, grade inférieur
addressee:
  kind_of: leader
  ru: капралу, ефрейтору, сержанту, фельдфебелю, лейтенанту, поручику, капитану, майору, полковнику, старшему, младшему,
    капралом, ефрейтором, сержантом, фельдфебелем, лейтенантом, поручиком, капитаном, майором, полковником
rank: {en: "rank, seniority", ru: "звани*, чин, ранг", de: "rang, dienstgrad", fr: "grade, rang"}
equal-rank:
  kind_of: rank
  en: equal/same rank
  ru: равн*/одинаков*/одного звани*
  de: gleichrangig*, gleiche/selben rang/dienstgrad
  fr: même grade/rang, grade égal
rifleman:
  kind_of: infantry
  terms: rifleman
  en: rifleman, riflemen, rifles, rifle section/squad/group
  ru: стрелок, стрелк*
  de: schütze, schützen, gewehrschütze
  fr: fusilier, voltigeur, tirailleur
bomber:
  kind_of: infantry
  terms: bomber
  en: bomber, bombing section/party, grenade thrower
  ru: бомбист*, бомбер*, гранатометчик*, гренадер*
  de: bomber, werfer, handgranatenwerfer, bombenwerfer, grenadier
  fr: grenadier, bombardier, lanceur, bomber
trench-cleaner:
  kind_of: infantry
  terms: trench-cleaner
  en: trench cleaner/raider/fighter/sweeper/clearer, raider
  ru: траншейник*, чистильщик*, окопник*
  de: grabenkämpfer, grabenräumer, grabenputzer, grabenfeger, grabensäuberer, trench cleaner
  fr: nettoyeur, nettoyeur tranchée, combattant tranchée
rifle-grenadier:
  kind_of: infantry
  terms: rifle-grenadier
  en: rifle grenadier/bomber
  ru: винтовочн*/ружейн* гренадист*/гренадер*/гранатометчик*, гренадист*
  de: gewehrgrenadier, gewehrgranatenschütze, gewehrgranatschütze
  fr: grenadier a fusil, grenadier vb, fusilier grenadier, grenadier au fusil
rifle:
  en: rifle, carbine
  ru: винтовк*, винтовочн*, ружейн*, ружь*, винтовок, карабин*, трехлинейк*
  de: gewehr, karabiner
  fr: fusil, vb, carabine, lebel
sniper:
  number: before
  kind_of: infantry
  terms: sniper
  en: sniper, marksman, sharpshooter
  ru: снайпер*, снайп, снайпы, снайпа, меткий стрелок
  de: scharfschütze, sniper, heckenschütze
  fr: sniper, tireur élite/embusqué/précision
sniping: {kind_of: fire, en: "sniping, sniped, sniper mode", ru: "снайпить, снайпил, режим снайпера", de: "snipermodus, gesnipt", fr: "mode sniper, passé en mode sniper, passer en mode sniper"}
pioneer:
  kind_of: infantry
  terms: pioneer
  en: pioneer, engineer, sapper
  ru: пионер*, сапер*, инженер*
  de: pionier, sappeur, pio, pios, sturmpionier
  fr: pionnier, sapeur, génie
specialist: {kind_of: infantry, en: specialist, ru: "специалист*, спец", de: spezialist, fr: spécialiste}
sentry:
  kind_of: infantry
  terms: sentry
  en: sentry, sentries, picket, piquet, lookout, guard, sentinel, watchman
  ru: часов*, постов*, дозорн*, караульн*, дозор
  de: wache, wachposten, posten, wachtposten, vorposten, wachmann, schildwache, horchposten
  fr: sentinelle, guetteur, factionnaire, vigie, veilleur
scout:
  kind_of: infantry
  terms: scout
  en: scout, point man, pathfinder, recon man
  ru: скаут*, разведчик*, лазутчик*, пластун*
  de: späher, kundschafter, aufklärer, scout, erkunder
  fr: éclaireur, scout, patrouilleur
runner:
  number: before
  kind_of: countable party
  terms: runner
  en: runner, messenger, courier, orderly, despatch/dispatch rider/carrier, message carrier, carrying/carries message
  ru: вестов*, посыльн*, связно*, гонец, гонц*, бегун*, курьер*, ординар*, нарочн*
  de: melder, meldegänger, meldeläufer, läufer, bote, kurier, ordonnanz, runner
  fr: estafette, messager, coureur, agent liaison, coursier, planton, runner, porte/portant ordre/message
cavalry:
  number: before
  kind_of: countable party state
  terms: cavalry
  en: cavalry, cav, horse, horsemen, horseman, rider, trooper, lancer, hussar, dragoon, uhlan, cuirassier, cossack, mounted, horseback, cavalrymen, nag, squadron, yeomanry, yeomen, chasseur
  ru: конниц*, кавалер*, конник*, конн*, всадник*, лошад*, кони, коней, конях, конями, верхом, гусар*, улан*, драгун*, казак*, казач*, эскадрон*, кава, каву, кавы, каве, кавой, верховые
  de: kavallerie, kav, reiter, reiterei, pferd, ulan, husar, dragoner, kürassier, beritten, gaul, gäule, kavallerist, schwadron, eskadron
  fr: cavalerie, cav, cavalier, cheval, chevaux, a cheval, dragon, hussard, uhlan, lancier, cuirassier, monture, canasson, escadron, spahi, chasseur a cheval, chasseurs a cheval
ride: {kind_of: cavalry move, de: "reiten, reinreiten, hineinreiten", fr: chevaucher}
vehicle:
  terms: armour
  en: mark iv/v/i, mk iv/v, whippet, a7v, ft, ft17, renault, rolls royce, landship
  ru: a7v, рено, остин
  de: a7v, mark iv/v
  fr: ft, ft17, renault, schneider, saint chamond, a7v
machine-gun:
  terms: machine-gun
  en: mg/gun nest, vickers, maxim, spandau, hotchkiss, mg08
  ru: максим, максима, максимом, виккерс*
  de: maxim, mg08, vickers
  fr: hotchkiss, maxim, vickers
light-machine-gun:
  kind_of: machine-gun
  en: lewis, lewis gun, light mg, light machine gun
  ru: льюис*, ручн*/легк* пулемет*
  de: leichte mg/maschinengewehr, lewis
  fr: chauchat, lewis, mitrailleuse légère
artillery: {en: "gun, 18pdr, 18 pdr/pounder, pounder, seventy five", ru: трехдюймовк*, fr: "pièce, soixante quinze"}
pack-animal:
  kind_of: party state
  terms: pack-animal
  en: mule, donkey, pack animal/horse/mule/train, camel, ass, packhorse, baggage animal
  ru: мул, осел, осл*, ишак*, вьючн*, вьючн* животн*/лошад*, навьюч*
  de: maultier, muli, esel, packtier, tragtier, lasttier, packpferd, maulesel, packesel, tross, saumtier, tragtierkolonne
  fr: mule, mulet, âne, bête somme/bât, animal/animaux bât/somme, bourricot, brêle, muletier
blind:
  number: before
  kind_of: party spanned
  terms: blind
  en: blind, hidden, concealed, hide, hiding, hidden marker/card/force, blind card/marker
  ru: скрыт*, блайнд*, блинд*, спрят*, прят*, скрыва*, карточк* скрыт*, карта скрыт*, скрыт* сил*/войск*, карт*/карточк* скрыт* сил*/войск*, замаскирован*
  de: blind, blinds, verdeckt, versteck*, verborgen, getarnt, blind karte/marker, verdeckte karte/marker, verdeckte kräfte
  fr: caché, cacher, blind, dissimul*, masqué, marqueur caché, camoufl*, carte cachée, force cachée
marker: {kind_of: spanned, number: before, en: "marker, counter, token", ru: "маркер*, жетон*, карточк*", de: marker, fr: "marqueur, pion, jeton"}
dummy:
  kind_of: decisive
  terms: dummy
  en: dummy, dummies, fake, decoy, empty, bluff, false, nothing under/underneath/behind/beneath, no troops/one/unit/group under/underneath/behind, phantom, feint, blank
  ru: пустышк*, ложн*, фальшив*, обманк*, фейк*, дамми, без войск, пустой, пустая, пустую, пустые, пустых, муляж*, блеф*
  de: attrappe, leer, dummy, falsch, fake, bluff, schein, köder, ohne truppen, nichts drunter/darunter, niete
  fr: leurre, faux, fausse, factice, vide, bidon, dummy, rien dessous/derrière, bluffer, fictif, diversion
formation:
  number: before
  kind_of: party
  en: formation, formed, formed up, ranks
  ru: формаци*, строй, строю, строем, строя, построени*
  de: formation, verband, geschlossen, formiert
  fr: formation, formés
break-up:
  en: break/breaks/breaking up, fall/falls/falling apart
  ru: распад*, распаст*, рассып*
  de: auflös*, zerfall*, zerfällt
  fr: disloqu*, disperser
regiment:
  en: regiment, battalion, brigade, division, huge formation
  ru: полк, батальон*, бригад*, дивизи*
  de: regiment, bataillon, brigade, division
  fr: régiment, bataillon, brigade, division
british:
  kind_of: background state
  en: british, brit, bef, tommy, tommies, english, britain, uk, old contemptibles, expeditionary force
  ru: британ*, англичан*, английск*, bef, бэф, томми, бриты, экспедиционн* корпус*
  de: brite, britisch, bef, engländer, englisch, tommy, tommies, expeditionskorps
  fr: britannique, anglais, bef, tommy, tommies, british, rosbif, corps expéditionnaire
other-nation:
  kind_of: "!british background state"
  en: german, french, russian, american, austrian, turk, turkish, italian, belgian, hun, jerry, fritz, doughboy, yank, ottoman, poilu, kaiser, kaisers
  ru: немц*, немец*, герман*, француз*, русск*, американ*, австри*, турк*, турок, турец*, итальян*, бельги*
  de: deutsch, franzose, französisch, russe, russisch, amerikaner, amis, österreich*, türke, italiener, belgier, preuße
  fr: allemand, français, russe, américain, autrichien, turc, italien, belge, boche, poilu

# Measures
action-die:
  kind_of: dice
  en: action dice/die, ad, ads, move/movement dice/die, action point
  ru: кд, куб/кубик действи*
  de: aktionswürfel, aw, bewegungswürfel
  fr: dié action, da, dié mouvement
shock:
  number: either
  kind_of: hampering state
  terms: shock
  en: shock, shock point/marker, point shock, pin/stress marker, suppression
  ru: ош, шок, очко/очка/очков шока, стресс*
  de: schock, schockpunkt, schockmarker, shock, punkt schock, schocks, stressmarker
  fr: choc, point choc, shock, marqueur choc, stress
initiative:
  number: either
  terms: initiative
  en: initiative, init, ini, initiative point, point initiative, pip, command point, cp
  ru: инициатив*, иниц*, очко/очка/очков инициатив*, инита, иниты, иниту, инит
  de: initiative, ini, init, initiativepunkt, punkt initiative, kommandopunkt, befehlspunkt
  fr: initiative, init, ini, point initiative/init, point commandement
status: {number: either, en: "status, level", ru: статус*, de: status, fr: "statut, status"}
action:
  number: before
  kind_of: background
  en: action, act, do anything
  ru: действи*, действова*
  de: aktion, handeln, agieren, handlung
  fr: action, agir

# Cards
card: {kind_of: background}
draw:
  kind_of: background
  en: draw, drew, drawn, came/comes/turned/turns up/out, pulled, hit by, got hit, flipped
  ru: вытян*, вытащ*, достал*, пришла, попал* под
  de: gezogen, aufgedeckte karte, getroffen, erwischt
  fr: pioché, sortie, sort, touché par, tombée
deck:
  en: deck, shuffle, shuffle in/into, pack, include
  ru: колод*, замеш*, подмеш*, вмеш*
  de: deck, stapel, kartenstapel, einmisch*, mischen, reinmisch*, untermisch*, eingemischt
  fr: paquet, pioche, deck, mélang*, inclure
dynamic-general:
  en: dynamic, dynamic general/leader/commander
  ru: динамичн*, динамическ*, динамичн*/динамическ* генерал*
  de: dynamisch, dynamisch general
  fr: dynamique, général dynamique
out-of-ammo:
  kind_of: decisive state
  terms: out-of-ammo
  en: ammo, ammunition, out of ammo/ammunition/bullets, no ammo/ammunition, run/ran/runs out of ammo, ran/run dry, low on ammo
  ru: нет/без боеприпас*/патрон*, боеприпас*, патрон*, кончил*/кончит*/закончил*/закончит* патрон*/боеприпас*, патрон*/боеприпас* кончил*/закончил*, бк, боезапас*, боекомплект*
  de: munition, muni, keine/ohne munition/muni, munition/muni alle/leer/aus/ausgegangen, munitionsmangel, munimangel, patronenmangel, out of ammo
  fr: munition, plus que munition, pas/sans munition, court munition, panne munition, muns, a sec, cartouche, out of ammo
long-range:
  en: long/medium/full/max/effective/normal range/distance, long shot, far away/off, at long/range, across table/board
  ru: дальн*/длинн*/средн*/больш*/полн* дистанци*/расстояни*/дальност*, далеко, вдаль, издалека, на дальнюю/среднюю, дальнюю
  de: weite/lange/große/mittlere/volle distanz/reichweite/entfernung, fernschuss
  fr: longue/moyenne/pleine/grande portée/distance, loin, portée longue/moyenne
short-range:
  kind_of: "!long-range"
  en: short/close range/distance, point blank, up close, at short
  ru: коротк*/ближн*/близк*/мал* дистанци*/расстояни*, в упор, вблизи, накоротке, на короткую/ближнюю, короткую
  de: kurze/nahe distanz/reichweite/entfernung, nahdistanz, kurzdistanz, aus nähe
  fr: courte portée/distance, bout portant, portée courte, de près
mad-minute:
  terms: mad-minute
  en: mad minute, madminute, rapid fire, minute madness
  ru: минут* безуми*, безумн* минут*, минутк*, мэд минит/минут*
  de: mad minute, verrückte/irre/wilde/wahnsinnige minute, minute wahnsinns, wahnsinnsminute, schnellfeuer
  fr: minute folie/folle, folle minute, mad minute
first-half:
  en: january, february, march 1915, april, may 1915, jan, feb, early, spring
  ru: январ*, феврал*, март*, апрел*, мае, май, весн*
  de: januar, februar, märz, april, mai, frühjahr, frühling
  fr: janvier, février, mars, avril, mai, printemps
second-half:
  en: july, august, september, october, november, december, autumn, late, aug, sept, oct, nov, dec, second half
  ru: июл*, август*, сентябр*, октябр*, ноябр*, декабр*, осен*, втор* половин*
  de: juli, august, september, oktober, november, dezember, herbst, zweite hälfte/jahreshälfte
  fr: juillet, août, septembre, octobre, novembre, décembre, automne, second semestre
year:
  kind_of: background
  en: year, war, mons, marne, ypres, somme, verdun
  ru: год, г, войн*, монс*, марна, марне, верден*
  de: jahr, krieg, mons, marne, ypern, verdun
  fr: année, an, guerre, mons, marne, ypres, verdun
disagreement:
  kind_of: decisive
  en: friction, disagreement, dissent, discord, dispute, argument, quarrel, dissension
  ru: разноглас*, трени*, раздор*, ссор*
  de: meinungsverschiedenheit*, uneinigkeit, friktion, reibung, streit, zwist, unstimmigkeit*, zwietracht, friction
  fr: friction, discorde, désaccord, dissension, mésentente, dispute
air-support:
  terms: air-support
  en: air support/strike, airstrike, aircraft, plane
  ru: авиа*, авиа поддержк*, самолет*
  de: luftunterstützung, flieger, flugzeug, luftangriff
  fr: soutien/appui aérien, avion, aviation
secret: {en: "secret, secretly, not tell", ru: "в тайне/секрете, скрыть от, не говорить, утаить", de: "geheim*, verschweig*", fr: "secret, taire"}
end-of-turn:
  kind_of: decisive
  terms: end-of-turn-card
  en: snifter, tea break, end card, turn end card
  ru: снифтер*, карт* конц*
  de: snifter, schlusskarte, endkarte, teepause
  fr: snifter, carte fin

# Command
in-zone:
  terms: zone-of-influence
  en: zone of influence, zoi, zone, command range/radius/distance, influence, radius, command bubble, bubble, leader radius/reach
  ru: зв, зон* влияни*, зона, радиус* командован*/влияни*/лидера, аура, ауре
  de: einflussbereich, einflusszone, befehlsradius, befehlsreichweite, befehlsbereich, kommandoradius, kommandoreichweite, einflussradius, zone, führungsradius
  fr: zone influence, zi, zone, rayon/portée/zone commandement, bulle, dans rayon
out-of-zone:
  kind_of: "!in-zone"
  en: out/outside/beyond zone/zoi/influence/range/radius, out/outside/beyond zone influence, out/outside/beyond command range/radius/distance, too far, left/leaves/past zone/radius
  ru: вне зв/зоны/радиуса, вне зоны влияния, за зоной/зв, за зоной влияния, за пределами зв/зоны, за пределами зоны влияния, вышел/вышла/ушел из/за зоны/зону/радиус/радиуса/зв
  de: außerhalb/außer einflussbereich/einflusszone/befehlsradius/befehlsreichweite/reichweite/zone, außerhalb vom/von einflussbereich/einflusszone/befehlsradius/befehlsbereich/befehlsreichweite, radius/bereich verlassen
  fr: hors/dehors zone/zi/portée/rayon, hors/dehors zone/portée/rayon influence/commandement, trop loin, sorti/sort/sortie rayon/zone, quitt* rayon/zone
sight:
  kind_of: verb minor
  en: see, sees, seen, sight, line of sight, los, visible, view, in sights/scope/crosshairs
  ru: вид*, увид*, поле зрения, лос, на прицеле/мушке, в прицеле
  de: sehen, sieht, sicht, sichtlinie, sichtbar, sichtkontakt, blick, sichtweite, im visier/fadenkreuz/zielfernrohr
  fr: voir, voit, vois, vue, ligne vue, ldv, visible, visuel, dans lunette/viseur, en ligne mire
unseen:
  kind_of: "!sight"
  en: out of sight/view/los, blocks/block/blocking view/sight/los
  ru: вне видимости, вне поля зрения, закрыва*/загоражива*/перекрыва* обзор/видимость
  de: außer sicht/sichtweite, versperrt/verdeckt/blockiert sicht
  fr: hors vue, bloque/bouche/masque vue
order:
  kind_of: verb
  en: order, command, lead, boss around, in charge, control, direct, run whole, take command/charge/over, head, head up, boss them/him around, tell what to do
  ru: приказ*, прикаж*, команд, команда, команду, командов*, командует, скоманд*, покоманд*, руковод*, возглав*, управл*, отда* приказ*, рулить, рулит, водить, во главе, помыка*, распоряж*
  de: befehl*, befiehlt, befohlen, kommandier*, kommando, führen, anführen, anweis*, herumkommandier*, erteilen, übernehm*
  fr: ordre, ordonn*, commander, commande, commandement, diriger, mener, a la tête, prend/prendre tête
obey:
  kind_of: verb
  en: obey, take/accept/receive/follow/get order, answer/report to, under command/order
  ru: подчин*, слушат*, принима*/приня*/получ*/выполн*/исполн* приказ*, под командованием/началом
  de: gehorch*, annehmen, entgegennehm*, befolgen, untersteh*, unterstell*, befehl/befehle bekommen/erhalten/kriegen/empfangen, befehligt/kommandiert/angeführt werden, befehlen/kommandieren lassen
  fr: obéi*, recevoir/reçoit/prendre/accepter/suivre ordre, sous ordre/commandement, être/est commandé/dirigé/mené, faire commander/diriger
use: {en: "act on, borrow", fr: "servir, profiter"}
request:
  kind_of: background
  en: ask, request, beg, persuade, relay, pass on/along, forward order, countermand, overrule, override
  ru: просить, просит, попрос*, уговор*, переда*
  de: bitten, bittet, gebeten, fragen, auffordern, überreden, weitergeb*, weiterleit*
  fr: demander, prier, réclamer, transmettre, relayer
dead:
  en: dies, kia, casualty, lost leader/officer/nco, leaderless, bought it
  ru: пал, без командира/лидера
  de: führerlos
  fr: sans chef
odd-state: {en: "wounded, injured", ru: "раненый, ранен", de: "verwundet, verletzt", fr: blessé}
with-group:
  en: attached, joined, with/in group/section/squad/unit/men/lads/them, he is with, hes with, he with, is with, part of group/section, among, right in with, stood/standing with, in middle group/section/squad
  ru: в/с группе/отряде/отделении/группой/отрядом, в ней/нем, с ней/ними, прикреп*, прилеп*, присоедин*, в составе, внутри, при группе/отряде
  de: angeschlossen, in/im/bei/beim gruppe/trupp/einheit, drin, dabei, bei leuten/männern/ihnen, mitten in/im gruppe/trupp
  fr: attaché, rattaché, dans/avec groupe/section/escouade/gars/hommes/unité/eux, dedans, au sein, rejoint, au milieu groupe/section/escouade
alone:
  kind_of: "!with-group state"
  en: alone, lone, isolated, on own, by himself, solo, solitary, detached, without/no group/section/unit, attached to nobody, unattached, not/isnt with any unit/group/squad
  ru: одинок*, одиночн*, одиночк*, изолирован*, без группы/отряда, сам по себе, отдельно стоящ*
  de: allein, alleine, einzeln, isoliert, solo, einsam, ohne gruppe/trupp/einheit/anschluss, alleinstehend, niemandem angeschlossen, keiner gruppe/einheit gehört/angeschlossen
  fr: isolé, seul, tout seul, solo, solitaire, sans groupe/section/escouade, détaché, rattaché/attaché a personne/aucun/rien, esseulé
reserve: {kind_of: unit, en: reserve, ru: резерв*, de: reserve, fr: réserve}
remotely:
  kind_of: "!with-group"
  en: from distance/afar, remotely, at distance, nearby, away from, not with, from outside, stood/standing off/apart, over there
  ru: на расстоянии, дистанционно, издали, удаленно, в стороне от, поодаль, неподалеку, в отдалении, не в ней, не с ней/ними, в сторонке, в нее/группу не входит, стоит отдельно
  de: aus ferne/entfernung/distanz, abseits, etwas weg, getrennt von
  fr: a distance, a l écart, de loin, plus loin
attacked:
  en: attacked, jumped, charged, assaulted, ambushed, rushed, set upon
  ru: напали, напал, атаковали, атакован*, атакуют, нападают, режут, налетели, накинулись
  de: angegriffen, attackiert, überfallen, gestürmt, wird angegriffen/gestürmt
  fr: attaqué/chargé/assailli/pris par, pris au, se fait/faire attaquer/charger, est attaqué/chargé, assailli, agressé, fait sauter/tomber dessus
defend:
  kind_of: verb
  en: defend, fight back, fight, defence, defense, strike/hit back, firing line, skirmish
  ru: отбив*, отбит*, защищ*, защит*, оборон*, драть*, дерет*, сража*, участв*, бой, бою, воевать, в цепь, дать сдачи, повоева*
  de: wehren, verteidig*, kämpfen, mitkämpf*, zurückschlag*, kampf
  fr: défend*, battre, bat, combattre, combat, combattent, riposter, rendre coups
begin:
  kind_of: verb minor
  en: start, begin, initiate, launch
  ru: начать, начин*, начн*, инициир*
  de: anfangen, beginnen, starten, einleiten, eröffnen, auslösen
  fr: commencer, engager, initier, déclencher, entamer, démarrer
continue:
  kind_of: verb minor
  en: continue, carry on, keep going/moving/on
  ru: продолж*, дальше
  de: weiter*, fortsetz*, fortführ*, weiter
  fr: continu*, poursui*
finish:
  kind_of: verb minor
  en: finish, end, ending
  ru: законч*, заканч*, заверш*
  de: enden, beenden, aufhören
  fr: finir, finis, terminer
carry-out: {kind_of: background, en: "carry out, execute, perform", ru: "выполн*, исполн*, произв*, соверш*", de: "ausführen, ausführ*, durchführ*", fr: "exécut*, effectuer"}
send:
  kind_of: verb minor
  en: send, sent, dispatch, send out/off
  ru: посла*, посыла*, пошл*, отправ*, высла*
  de: schicken, geschickt, senden, losschick*, vorschick*, entsend*, vorausschick*
  fr: envoy*, envoie*, dépêcher, envoyer, envoie
ahead: {en: "ahead, forward, forwards, in front", ru: вперед*, de: "voraus, vorwärts, nach vorn/vorne", fr: "en avant, devant"}
appoint:
  kind_of: verb
  en: appoint, nominate, designate, promote, make, turn into, detail, assign
  ru: назнач*, сделать
  de: ernenn*, bestimm*, abstell*, machen, einteil*, benenn*
  fr: désign*, nommer, transformer
add: {kind_of: verb change, en: "add, contribute, lend", ru: "добав*, докин*, прибав*", de: "dazugeb*, hinzufüg*, hinzugeb*, beisteuer*, addier*, dazu geben", fr: "ajout*, rajout*"}
improve: {kind_of: verb change, en: "improve, adjust, bump, raise, increase, modify, correct, tweak", ru: "улучш*, увелич*, скоррект*, коррект*, подня*, повыс*, подправ*", de: "verbesser*, erhöh*, korrigier*, anpass*, aufbesser*", fr: "amélior*, augment*, ajust*, corrig*, modifier"}
merge:
  kind_of: verb
  en: merge, combine, join, amalgamate, consolidate, fuse, join up, lump, absorb, reorganise, fold together
  ru: объедин*, слить, слия*, слива*, солью, соедин*, свести, скле*, смерж*, переформир*, слеп*, в одну группу
  de: zusammenleg*, verschmelz*, vereinig*, vereinen, zusammenschließ*, zusammenfass*, fusionier*, zusammenführ*, mergen, zusammentun, zu einer gruppe
  fr: fusion*, regroup*, réunir, combiner, amalgam*, merger, absorber, en un groupe
together: {en: "as one, share, sharing, shared, common", ru: един*, de: gemeinsam, fr: "commun, partag*"}
separately:
  kind_of: quality
  en: separately, one at time, one by one, individually
  ru: по отдельности, по одному, раздельно, отдельно
  de: nacheinander, separat, einzeln würfeln/werfen
  fr: séparément, un par un
far-apart:
  kind_of: "!adjacent"
  en: opposite/different ends/sides/flanks, far apart, other end/side, far side/edge
  ru: разных/другом концах/конце/флангах/фланге, далеко друг от друга, другом/другого краю/края, другого конца
  de: anderen ende/seite, weit auseinander
  fr: autre bout/côté, loin un autre, a un bout, bouts opposés, deux bouts
wait:
  kind_of: verb
  terms: wait
  en: wait, wait for it, overwatch, hold fire, on hold, standby, ambush, holding fire, held shot
  ru: ожида*, ждать, жди*, ждет, овервотч*, выжида*, засад*, наготове
  de: warten, abwarten, wartebefehl, overwatch, feuerbereitschaft, lauern, bereitschaft
  fr: attente, attendre, attend, attendez, overwatch, affût, embuscade, patienter
under-fire: {en: "under fire, being shot, bullets landing/flying, bullets are landing/flying, being shot at", ru: "под огнем/обстрелом", de: "unter beschuss/feuer", fr: "sous feu/tir"}
signal:
  kind_of: verb
  en: signal, blow, blew, sound, toot
  ru: сигнал*, дунуть, продуд*
  de: signal, blasen, bläst
  fr: signal, sonner, sonnerie, coup
whistle:
  kind_of: signal
  terms: whistle
  en: whistle, whistle blast
  ru: свист*
  de: pfeife, pfeifen, pfiff, trillerpfeife, gepfiffen, zurückpfeif*
  fr: siffl*, coup sifflet
bugle:
  kind_of: signal
  terms: bugle
  en: bugle, trumpet, horn, bugler
  ru: горн*, труб*, протруб*, рожок
  de: horn, signalhorn, trompete, hornist, hornsignal
  fr: clairon, trompette, cor
hear: {en: "hear, heard, carry, audible, earshot", ru: "слыш*, услыш*, добива*, достает, достанет", de: "hören, hört, hörbar, hörweite", fr: "entend*, porte, audible"}
halt: {kind_of: verb, en: "halt, stop, stand fast/still, pull up, stop short", ru: "стоять, стой, стоп, останов*, встать, тормоз*", de: "anhalten, stoppen, stehen bleiben, stehenbleiben, stopp, abbrechen", fr: "halte, arrêt*, stop, stopper"}
keep: {en: "stay formed, hold ranks, keep formed"}
declare: {en: "say whether/how/if, said, called", ru: сказать, de: sagen ob/wie/wieviele, fr: dire si/combien}
rally: {kind_of: verb change, en: "rally, regroup, gather", ru: "сбор, собра*", de: sammeln, fr: "rassembl*, ralli*"}
retreat:
  kind_of: verb
  en: retreat, fall/falls/falling/fell/pull back, withdraw, rout, flee, fled, run away
  ru: отступ*, отход*, отойти, бегущ*, драпа*, убега*
  de: rückzug, zurückzieh*, zurückweich*, fliehen, fliehend*, flieht, flucht, flücht*, weichend*
  fr: retraite, repli*, recul*, fuir, fuit, fuite, déroute, fuyard
withstand:
  number: after
  en: could/can take/stand/hold/bear/absorb, withstand, threshold, limit, tolerate, strength, could only take, holds, could/can only stand/take/bear/hold, could/can only just stand
  ru: выдерж*, вынес*, вынос*, держит, держала, терпит, порог*, предел, могла/может выдерж*/вынес*, силой, силу, держат, выдерживают
  de: hält, aushalt*, aushält, verkraft*, verträgt, grenze, limit, schwelle, stärke
  fr: support*, encaiss*, seuil, tolér*, limite, tenait, pouvait support*/encaiss*, en tient

# Acting
spot:
  kind_of: verb
  terms: spotting
  en: spot, spotting, observe, observation, detect, look for, scan, find, locate, discover, recce, search
  ru: наблюд*, понаблюд*, обнаруж*, засеч*, засек*, замет*, высматр*, высмотр*, искать, развед*, спот*, засвет*, спали*, огляде*, осмотр*, поиск*, поищ*, нашли, найти
  de: beobacht*, entdeck*, aufklären, aufklärung, spähen, ausspäh*, erspäh*, sichten, sichtung*, spotten, suchen, aufspür*, aufgeklärt, erkannt, gespottet, gesichtet, aufgeflogen, spotting
  fr: repér*, observ*, détect*, découvrir, spot*, chercher, guetter, débusqu*, grillé
test: {kind_of: background, en: "test, check", ru: "тест*, проверк*", de: "test, probe", fr: test}
reload: {kind_of: verb, en: "reload, load, load up", ru: "перезаря*, заряд*, заряж*", de: "nachladen, laden, lädt, geladen, nachgeladen", fr: "recharg*"}
refire: {kind_of: fire again, fr: retirer}
loaded: {kind_of: background, en: "is loaded, already loaded", ru: заряжен*, de: "ist geladen", fr: "est chargé"}
throw:
  kind_of: verb
  en: throw, threw, thrown, chuck, lob, toss, hurl, bung
  ru: метн*, мета*, кин*, кида*, брос*, швыр*, закид*, заброс*, покидать, пошвыр*
  de: werfen, wirft, schmeiß*, schleuder*
  fr: lancer, jeter, balancer
grenade: {en: "bomb, mills bomb", ru: бомба, fr: bombe}
build: {kind_of: verb, en: "build, construct, dig, fortify, erect", ru: "строить, постро*, копа*, рыть, возв*", de: "bauen, errichten, graben, schanzen", fr: "construi*, bâtir, creuser"}
alarm:
  kind_of: verb
  en: alarm, alert, raise/sound alarm/alert, give/shout warning, warn
  ru: тревог*, подня*/подним* тревог*, шухер, шум, подня*/подним* шухер/шум
  de: alarm*, alarm schlagen/geben/auslösen
  fr: alerte, alarme, sonner alarme/alerte
left-post:
  kind_of: decisive
  en: left/leaves/leave/leaving/abandon/quit post, off post, left/leaves/abandoned spot/position/station, legged it from post, ran/run/runs from post, away from post, deserted/deserts post
  ru: ушел/ушедш*/уход*/уйти/снял*/сошел с поста, покин*/остав*/брос* пост, покин*/остав*/брос* позици*/место, с поста
  de: posten verlassen, verlässt posten, vom posten weg, platz/stellung verlassen, posten weg/aufgegeben
  fr: quitt*/abandonn* poste
return:
  kind_of: move
  en: return, back, rejoin, run/go/head/get/fall back to, home, parent
  ru: верн*, возвра*, назад, обратно, родител*, родн*
  de: zurück, zurückkehr*, zurücklauf*, zurückrenn*, zurückläuft, heim, stammgruppe
  fr: rentrer, retour*, rejoin*, reven*, revient, regagn*
to-enemy:
  kind_of: party aside
  en: towards/toward/at enemy, elsewhere, somewhere else, wander, detour
  ru: в сторону врага/противника, к/на врагу/противнику, крюк, в обход
  de: richtung feind/gegner, zum feind/gegner, woanders*, umweg, abbiegen
  fr: vers ennemi/adversaire, ailleurs, détour
reveal:
  kind_of: verb
  en: reveal, deploy, unmask, uncover, come off, deploy off, show themselves, break cover, decloak, came/comes/come off blind
  ru: вскры*, раскры*, прояв*, выстав*, демаскир*, открыться, выйти/выход из скрыт*, сойти/сошли/сошел/снять с блайнда
  de: aufdeck*, enttarn*, aufgedeckt, offenbar*, aufstellen, aufzudecken
  fr: révél*, dévoil*, démasqu*, déployer, se découvrir/montrer
goal:
  en: objective, goal, destination, aim, mission, purpose, heading/going for, make/making for
  ru: цель, цели, целью, целями, целей, задач*
  de: ziel, auftrag
  fr: objectif, but, destination, mission
pivot:
  kind_of: verb
  en: pivot, rotate, swing, swung, swivel, turned, traverse, wheel, face, facing, spin, turn round/around, turn it, change facing/direction, swung/swing round/around, turning, slew, nudge, faces about
  ru: поверн*, поворо*, повора*, разверн*, разворо*, развора*, доверн*, доворо*, довора*, смен* направлени*/фронт*, крут*, кручу, вороча*, оберн*
  de: drehen, gedreht, schwenk*, geschwenkt, umdreh*, wenden, ausricht*, neu ausricht*, blickrichtung, frontwechsel, herumwucht*
  fr: tourn*, pivot*, orient*, réorient*, rotation, retourner, chang* direction/orientation, tourne, tournes, tournent
about-turn: {kind_of: pivot, en: "swing/swung/turn/spin right round/around, about face/turn", ru: кругом, de: kehrt*, fr: "demi tour, volte face"}
arc:
  terms: arc
  en: arc, fire/firing arc, arc/field/cone of fire, angle
  ru: арк*, сектор*, угол, арк*/сектор*/угол стрельбы/обстрела/огня
  de: feuerwinkel, schusswinkel, feuerbereich, schussfeld, winkel, feuerbogen, schussbereich, feuersektor
  fr: arc, angle, arc/angle/champ/secteur tir
rear: {en: "directly behind, to rear, behind them/it", ru: "за спиной, сзади, с тыла", de: "im rücken, von hinten", fr: dans dos}
gap:
  terms: cohesion
  en: gap, spread, spacing, between, apart, coherency, cohesion, strung out, separation, split
  ru: разрыв*, между, промежут*, растян*, интервал*, разбро*, когерен*
  de: lücke, zwischen, auseinander, abstand, zusammenhalt, kohärenz
  fr: écart*, entre, espac*, trou, cohésion, cohérence
pistol:
  kind_of: background
  en: pistol, revolver, sidearm, webley, luger, colt
  ru: пистолет*, револьвер*, наган*, маузер*
  de: pistole, revolver, luger
  fr: pistolet, revolver
stands-for:
  kind_of: background
  en: represent, stand/stands for, count/counts as
  ru: представля*, изобража*, обознача*
  de: darstell*, repräsentier*
  fr: représent*

# Moving
open:
  terms: open-ground
  en: open, flat, clear, level ground, good going, road, plain, field, no penalty/penalties/terrain, even ground, grass, meadow, pasture, good ground, track, lane
  ru: ровн*, открыт*, чист*, поле, полю, поля, равнин*, дорог*, без штраф*, гладк*, луг, трав*, степ*, шоссе, тракт, троп*
  de: offen, eben, ebene, frei, flach, feld, fläche, straße, wiese, weg, ohne abzug/abzüge, gras, acker, chaussee, landstraße
  fr: découvert, plat, plaine, dégagé, ouvert, rase campagne, route, champ, sans malus, clair, herbe, prairie, pré, chemin, piste, sentier
light:
  kind_of: hampering ground state
  terms: light-terrain
  en: light, broken ground/terrain, broken going
  ru: легк*
  de: leicht
  fr: léger, légère, peu accidenté
walk: {kind_of: move, terms: walk, en: "walk, walking, at walk, walking pace", ru: "шаг, шагом", de: "schritt, schritttempo", fr: au pas}
trot:
  kind_of: move
  terms: trot
  en: trot, trotting
  ru: рысь*, рыси, рысцой, прорыс*
  de: trab, traben, trabt, getrabt, trabend*
  fr: trot, trott*
gallop: {kind_of: move hampering, terms: gallop, en: "gallop, canter", ru: галоп*, de: galopp*, fr: "galop*, passer/passe/passent au galop"}
limber:
  en: limber, limbered, horse team, horse drawn, hitch, hook up, limber up
  ru: передок, передк*, упряжк*, на передок/передки, прицеп*, запрячь
  de: protze, protzen, gespann, aufgeprotzt, aufprotz*, anspannen, bespannt*
  fr: avant train, attelage, attel*, raccrocher, ratteler
unlimber:
  kind_of: verb
  en: unlimber, unhitch
  ru: с передка/передков, отцеп*, отпрячь
  de: abprotz*, abgeprotzt, ausspannen
  fr: dételer, dételé, dételle, décroch*, mise/mettre/mis en batterie
by-hand:
  terms: manhandled
  en: manhandl*, man handle/handling/handled, by hand, push, hand push, shove, drag, prolonge, prolonged, roll by hand, heave, heaving
  ru: вручную, руками, на руках, ручн*, тяга, толка*, протолк*, катит*, катят, катим, перекат*, прокат*, лямк*
  de: von/per/mit hand, schieb*, geschoben, handgeschoben*, mannschaftszug, muskelkraft, händisch, handzug, verschieb*, zerren
  fr: a bras/main, pouss*, manuel*, force bras, bricole
load:
  kind_of: hampering state
  terms: heavy-load
  en: heavy load/kit/gear/stuff/equipment/weapon/item/thing, load, laden, burden*, encumber*, lug, haul, something heavy, hump, hauling, porter, heavy crate/box, baggage
  ru: тяжест*, груз, тяжел*, нагруж*, ноша, поклаж*, носильщик*
  de: last, schwere last/ausrüstung/gerät/zeug/sachen/gepäck, schlepp*, beladen, bepackt, schweres, gepäck
  fr: charge lourde, lourd, fardeau, barda, trimball*, encombré
carry:
  kind_of: background
  en: carry, carrying, carried, suffer
  ru: нес*, тащ*, перенос*
  de: tragen, trägt
  fr: porter, porte, transport*
mount:
  kind_of: verb
  en: mount, mount up, remount, saddle, saddle up, get/climb back on horse, get on horse
  ru: оседл*, седл*, сесть/садит*/сел*/залез*/вскоч* на коня/коней/лошад*, по коням, вскочить, сесть/садит*/сел*/залез* обратно/снова/опять на коня/коней/лошад*
  de: aufsitzen, aufsteigen, aufgesessen, sattel, sitzen auf, aufs pferd
  fr: en selle, remonter, monter, enfourcher
dismount:
  kind_of: verb
  en: dismount, dismounted, get off horse, hop/climb off, get off to
  ru: спеш*, слез*, слаз*, дисмаунт*
  de: absitzen, abgesessen, absteigen, abgestiegen, sitzen/sitzt/steigen ab, abzusitzen, steige ab
  fr: démont*, pied a terre, descend* cheval, descendent, descendre
holder:
  terms: horse-holder
  en: horse holder, holder, hold/holding/mind/minding/watch horse, with horse/nag/mount, handler, hold/holding/mind/minding/watch/watching/look horse/nag/mount, look after horse/nag/mount, stay/stays with horse
  ru: коновод*, с/при лошад*/конями/конях, держ*/стереж*/сторож* лошад*/коней
  de: pferdehalter, bei pferden/gäulen, pferde halten/bewachen, halter, pferde/gäule halten/hüten/bewachen/festhalten, auf pferde aufpassen
  fr: gard*/tenir/tiennent/tient/avec/aux chevaux/montures, garde chevaux, teneur, surveill* chevaux/montures
obstacle: {kind_of: barrier, en: obstacle, ru: "препятстви*, преград*", de: hindernis*, fr: obstacle}
barrier: {number: before, kind_of: hampering ground spanned}
wall: {kind_of: barrier}
low:
  kind_of: quality
  en: low, waist high, knee high
  ru: низк*, невысок*, низеньк*, по колено/пояс
  de: niedrig, hüfthoch, mäuerchen, kniehoch, kniehohe, hüfthohe
  fr: bas, basse, muret
high: {kind_of: quality, en: "high, tall", ru: высок*, de: "hoch, hohe, hohen, hohes, hoher, mannshoch", fr: "haut, élevé"}
high-wall: {kind_of: high wall, en: big wall, ru: большая стена, de: große mauer, fr: grand mur}
trench:
  en: trench, sap
  ru: окоп*, транше*
  de: graben, schützengraben, gräben, sappe
  fr: tranchée, boyau, sape
narrow: {en: "narrow, tight, cramped", ru: "узк*, тесн*", de: "eng, schmal", fr: "étroit, exigu*"}
jump:
  kind_of: cross
  en: jump, hop, leap, vault, jump/hop/drop down, dive
  ru: прыг*, спрыг*, перепрыг*, запрыг*, переск*, перемах*, соскоч*, сиган*
  de: spring*, sprung, überspring*, reinspring*, hüpf*, gesprungen
  fr: saut*, bondir
climb-out:
  kind_of: move
  en: climb/get/clamber/scramble/go/come out, over top, exit, leave trench
  ru: вылез*, вылаз*, выбраться, выбрался, выбрались, выбираться, выбирается, выбираются, выйти
  de: rauskletter*, herauskletter*, raus, heraus, aussteigen, verlassen
  fr: sortir, sortie, sors
slow:
  en: slow, slow down, lose, losing, loss, dawdle, stroll, half speed/pace, take time, slower, slowly, easy, loosing
  ru: замедл*, потер*, теря*, медлен*, не спеша, вполсилы, неспеш*, пол скорости
  de: langsamer, verlier*, verlust, bremsen, abbrems*, bewegungsverlust, einbuße, langsam, trödel*, gemütlich, halbe tempo/geschwindigkeit, bummel*
  fr: ralenti*, perdre, perte, perd, mi/demi vitesse, lentement, traîner, doucement, moins vite
speed: {kind_of: background, en: "speed, pace", ru: "скорост*, темп", de: "tempo, geschwindigkeit", fr: "vitesse, allure"}
difficult: {kind_of: hampering, terms: difficult-terrain, en: heavy going, ru: диффикалт, fr: terrain très accidenté}
remove: {de: nimmt/nehmen ab}
assault: {terms: close-combat}
mortar: {de: "werfer"}
lose: {en: hits, ru: попадани*, de: treffer, fr: touches}
post:
  kind_of: "!left-post background"
  en: on post/watch/duty, at post
  ru: на посту, в карауле/дозоре
  de: auf wache
  fr: en faction, a poste
building:
  en: dugout, village, town, hamlet, mill, windmill, chateau, cottage, attic, loft, steeple, belfry, cellar, depot
  ru: блиндаж*, землянк*, деревн*, село, города, город, поселок, мельниц*, усадьб*, изба, чердак*, колокольн*, подвал*, склад
  de: unterstand, dorf, dörfer, stadt, ortschaft, weiler, mühle, gehöft, dachboden, keller, depot
  fr: cagna, village, ville, hameau, bourg, moulin, château, grenier, clocher, cave, dépôt
crater:
  en: ditch, foxhole, hollow
  ru: канав*, кювет*, ложбин*, яма
  de: mulde, senke, schützenloch, straßengraben
  fr: fossé, cuvette
