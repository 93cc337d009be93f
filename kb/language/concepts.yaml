# Concepts that every game shares. A game adds phrases to one by naming its id again.

# Roles, which the reader itself knows
verb: {}
background: {}
quality: {}
link: {}
minor: {}
decisive: {}
hampering: {}
countable: {}
party: {}
state: {}
ground: {}
aside: {}
change: {}
spanned: {}
portable: {}

# Never accounted for, so they end a reading
foreign:
  kind_of: decisive
  en: mm, metre, meter, feet, foot long, night, dark, fog, rain, snow, weather, gas, house rule, points cost, house ruled, homebrew, second edition, faq, errata, psychic, scatter, scatters, drift, armour value, hit points, victory points, vp
  ru: мм, метр, ночью, ночь, туман, дождь, снег, погода, газ, хоумрул*, домашн* правил*, эррат*, пси, отклоня*, разброс, скаттер*, очки/очков победы
  de: mm, meter, nachts, nebelwetter, regen, schnee, wetter, gas, giftgas, hausregel, errata, dunkelheit, nacht, psi, abweich*, weicht, panzerungswert, lebenspunkte, siegpunkte
  fr: mm, mètre, nuit, brouillard, pluie, neige, météo, gaz, règle maison, errata, obscurité, psy, dévi*, blindage, points vie/victoire
odd-ground:
  kind_of: hampering
  en: swamp, marsh, bog, mud, muddy, mire, river, stream, water, ford, lake, sand, ice, hill, uphill, downhill, slope, cliff, ravine, bridge, ladder, stairs, minefield, quicksand, lava, jungle, flooded
  ru: болот*, гряз*, топь, трясин*, река, речк*, ручей, ручья, вода, брод, вброд, вплавь, песок, песк*, лед, льду, холм*, гора, склон*, обрыв*, овраг*, мост, лестниц*, минн*, распутиц*
  de: sumpf, morast, moor, schlamm, matsch, fluss, bach, wasser, furt, sand, eis, hügel, bergauf, bergab, hang, klippe, schlucht, brücke, leiter, treppe, minenfeld
  fr: marais, marécage, boue, boueux, bourbier, rivière, ruisseau, eau, gué, sable, glace, colline, pente, montée, falaise, ravin, pont, échelle, escalier, champ mines
wade: {kind_of: odd-ground, en: "wade, wading", de: waten, fr: patauger}
odd-state:
  kind_of: hampering
  en: pinned, suppressed, stunned, immobilised, immobilized, damaged, bogged, prone, exhausted, tired, fatigued, captured, prisoner, surrendered, panicked, panicking, drunk, asleep, gassed, blinded, burning, embarked, locked in combat, airborne, invisible, flying, backwards, backward, sideways, swimming, skis, mask, cyclist, bicycle, demoralised
  ru: прижат*, подавлен*, оглушен*, обездвижен*, подбит*, застрял*, залег*, лежа, устал*, уставш*, измотан*, плен*, паник*, пьян*, спит, горит, горящ*, ползком, задом, пятит*, противогаз*, лыж*
  de: niedergehalten, festgenagelt, betäubt, lahmgelegt, beschädigt, festgefahren, erschöpft, müde, gefangener, panik, betrunken, brennend, rückwärts, kriechend, schwimmend, gasmaske, ski
  fr: cloué, bloqué au sol, sonné, immobilisé, endommagé, embourbé, couché, épuisé, fatigué, prisonnier, capturé, paniqué, ivre, endormi, en flammes, rampant, reculons, nageant, masque, ski
or: {en: "or, either", ru: "или, либо", de: "oder, entweder", fr: ou}
unless:
  kind_of: decisive
  en: unless, except, apart from, other than, excluding
  ru: кроме, за исключением, если не считать, разве что
  de: außer, ausgenommen, es sei denn
  fr: sauf, excepté, hormis, a part ça

# Measures
inches:
  kind_of: background
  en: inch, inches, ins
  ru: дюйм*, дм, инч
  de: zoll, inch
  fr: pouce, inch
centimetres: {kind_of: inches, en: "cm, centimet*", ru: "см, сантиметр*", de: "cm, zentimeter*", fr: "cm, centimètre*"}
degrees: {en: "degree, deg, degs", ru: "градус*, град", de: grad, fr: "degré, deg"}
times: {kind_of: background, en: "times", ru: "раз, раза", de: "mal, male", fr: "fois, reprises"}
how-often: {kind_of: times, en: how often, ru: как часто, de: wie oft}
dice:
  kind_of: background spanned
  en: dice, die, dices
  ru: куб, кубик, кубах, кубиках, кость, кости, костей, дайс*
  de: würfel, würfeln
  fr: dié
d6: {kind_of: dice, en: d6, ru: d6, de: d6, fr: d6}
d3: {en: d3, ru: d3, de: d3, fr: d3}
unit:
  kind_of: background countable party
  en: unit, squad, section, group, team, troop, platoon, force, mob, detachment, army, crew, lot of them, company, party, remnant, fireteam, firegroup
  ru: отряд, юнит, группа, отделение, подразделение, взвод, войска, расчет, армия, сквад, секция, пачка, рота, цепь, остатки, огрызок, огрызк*, недобитк*
  de: einheit, trupp, truppe, gruppe, team, abteilung, squad, armee, mannschaft, bedienung, besatzung, kompanie, welle, häuflein, resttrupp
  fr: unité, escouade, groupe, section, équipe, troupe, peloton, armée, servants, équipage, compagnie, vague, binôme
model:
  kind_of: background countable party
  en: model, man, men, guy, lad, soldier, figure, fig, mini, miniature, bloke, boy, dude, chap, survivor, private, member, bodies
  ru: модель, моделька, солдат, боец, бойц*, человек, чел, люди, людей, фигур*, миниатюр*, минька, парни, парней, ребят*, мужик, рядового, рядовой, людьми, людям, бойцы, артиллерист*, рыл, рыла, штыков, душ
  de: modell, mann, männer, soldat, figur, mini, miniatur, leute, jungs, kerl, überlebende, nasen
  fr: figurine, fig, homme, soldat, gars, mec, bonhomme, bonshommes, modèle, survivant, artilleur, artiflot, rescapé

# Sides and time
gunner: {kind_of: model, en: "gunner, gunners", de: kanonier}
enemy:
  kind_of: background quality
  en: enemy, opponent, opposing, hostile, foe, oppo, opp, oppos
  ru: враг, вражеск*, противник*, оппонент*, соперник*, неприятел*, опп, оппа, оппу, вражин*, супостат*, вражий, вражья, вражьи
  de: feind, feindlich, gegner, gegnerisch, gegenspieler
  fr: ennemi, adversaire, adverse, adv
friendly:
  kind_of: background quality
  en: friendly, friend, allied, mates, friendlies
  ru: дружествен*, союзн*
  de: befreundet, verbündet, kameraden, freund
  fr: ami, allié, copain, pote, camarade
turn:
  kind_of: background spanned
  en: turn, round
  ru: ход, раунд
  de: zug, spielzug, runde, züge
  fr: tour, round, manche
game:
  kind_of: background spanned
  en: games, battles
  ru: игр, партий, боев
  de: spiele, partien, schlachten
  fr: parties, batailles
this-turn:
  kind_of: background
  en: this/same/that/one turn/round, this go
  ru: этот/этом/тот/том/текущ* ход, за ход, в этом
  de: diesem/dieser/diesen/diese/selben/gleichen/selbe/gleiche zug/spielzug/runde, demselben/derselben zug/spielzug/runde
  fr: ce/même tour, ce tour ci
last-turn:
  kind_of: decisive
  en: last/previous/earlier/prior turn/round, turn ago, turn before
  ru: прошл*/предыдущ* ход/раунд, ход назад
  de: letzte/vorige/vorherige zug/spielzug/runde, vorrunde
  fr: tour dernier/précédent/passé, tour avant, dernier tour
next-turn:
  kind_of: decisive
  en: next/following/later turn/round, turn later/after
  ru: следующ* ход/раунд, через ход, ход спустя
  de: nächste/folgende/spätere zug/spielzug/runde, zug/züge/runde später, folgezug, folgerunde
  fr: tour suivant/prochain/après, prochain tour, tour plus tard
end-of-turn:
  en: end of turn/round, turn end, eot, end of go
  ru: конец/конце/конца/концу/концом хода/раунда, окончани* хода
  de: zugende, rundenende, ende zug/runde/spielzug, ende vom/von zug/spielzug/runde
  fr: fin de tour, fin de ce tour
enemy-turn:
  kind_of: decisive
  en: enemy/opponent/opponents turn, other players turn
  ru: ход противника/врага/соперника/оппонента, чужой/вражеский ход
  de: gegnerzug, gegnerischen/feindlichen zug/runde, zug gegners, feindzug
  fr: tour adverse/ennemi/adversaire
own-turn: {kind_of: background, en: own turn/go/activation, ru: собственный ход, de: eigenen zug/runde/aktivierung, fr: propre tour}
after:
  kind_of: background
  en: after, once
  ru: после, после того как
  de: nach, nachdem
  fr: après, une fois que/qu
then:
  kind_of: after
  en: afterwards, afterward, after that
  ru: потом, затем, после этого
  de: danach, dann, anschließend, hinterher
  fr: ensuite, puis
before:
  kind_of: aside
  en: before, prior to, beforehand, ahead of, without waiting
  ru: перед, прежде, прежде чем, до того как, заранее, перед тем как, не дожидаясь
  de: vor, bevor, ehe, vorab, vorm, ohne abzuwarten
  fr: avant, avant que/qu, préalable, sans attendre
earlier:
  kind_of: background
  en: earlier, already, previously, ago, so far, until now
  ru: уже, ранее, раньше, до этого, только что, недавно, до сих пор
  de: schon, bereits, vorher, vorhin, zuvor, früher, frisch, grad, bisher, bislang, schonmal
  fr: déjà, tout a l heure, auparavant, plus tôt, précédemment, jusqu ici, jusqu a présent
later:
  en: later, later on
  ru: позже, позднее, попозже
  de: später, nachher
  fr: plus tard
at-once:
  kind_of: background
  en: immediately, straight away, right away, straight, directly, direct, at once, instantly, moment, as soon as, in one go, one go, same time, simultaneously, in row, this time
  ru: сразу, немедленно, тут же, напрямую, разом, за раз, одновременно, подряд, моментально, с ходу
  de: sofort, gleich, direkt, unmittelbar, auf einmal, gleichzeitig, hintereinander, am stück, nacheinander, in einem rutsch
  fr: immédiatement, tout de suite, direct, directement, dans la foulée, d un coup, un seul coup, en une fois, même temps, aussitôt, affilée, de suite, enchaîner
start:
  en: start, beginning, outset, from get go
  ru: начало, начале, начала, старт, изначально
  de: anfang, beginn, start, spielbeginn
  fr: début, départ, entrée de jeu
midway:
  en: middle, mid, midway, halfway, midgame, partway, during game/battle
  ru: посреди, середин*, посередине, по ходу игры/партии/боя, во время игры/партии/боя
  de: mitten, mitte, mittendrin, zwischendurch, im laufenden
  fr: milieu, en cours, en plein, en pleine
during: {kind_of: background, en: "during, throughout", ru: "во время, в течение, в ходе", de: "während, im laufe", fr: "pendant, durant, lors"}
any-time:
  en: any time/moment/point, anytime, whenever i like/want
  ru: любой/любое момент/время, когда угодно/захочу
  de: jederzeit, wann ich will, jeder zeit
  fr: n importe quand, tout moment, quand je veux

# Which one, and how much
first: {kind_of: quality, en: "first, firstly, initial", ru: "перв*, сначала, сперва, вначале", de: "erste, ersten, erster, zuerst, erst", fr: "premier, première, abord"}
second: {kind_of: other, en: second, ru: втор*, de: "zweite, zweiten, zweiter, zweites, zweitem", fr: "deuxième, second, seconde"}
third: {kind_of: other, en: third, ru: трет*, de: "dritte, dritten, drittes", fr: troisième}
fourth: {kind_of: third, en: fourth, ru: четверт*, de: "vierte, vierten, viertes", fr: quatrième}
late-ordinal:
  kind_of: quality decisive
  en: eighth, ninth, tenth
  ru: восьмой/восьмая/восьмую/восьмом, девятый/девятая/девятую/девятом, десятый/десятая/десятую/десятом
  de: achte/achten/achtes, neunte/neunten/neuntes, zehnte/zehnten/zehntes
  fr: huitième, neuvième, dixième
fifth: {kind_of: late-ordinal, en: fifth, ru: пятый/пятая/пятую/пятой/пятом/пятого, de: fünfte/fünften/fünftes/fünfter, fr: cinquième}
sixth: {kind_of: late-ordinal, en: sixth, ru: шестой/шестая/шестую/шестом/шестого, de: sechste/sechsten/sechstes/sechster, fr: sixième}
seventh: {kind_of: late-ordinal, en: seventh, ru: седьм*, de: siebte/siebten/siebtes/siebter/siebente, fr: septième}
same:
  kind_of: quality background
  en: same, identical, very same
  ru: одинаков*, один и тот, одной и той, одного и того, тот/та/ту/то/том/той/того/тем самый/самая/самую/самое/самом/самой
  de: selbe, selben, gleiche, gleichen, gleicher, gleichem, gleiches, derselbe, derselben, dieselbe, demselben, denselben, dasselbe
  fr: même, identique
together: {kind_of: background, en: together, ru: вместе, de: zusammen, fr: ensemble}
other:
  kind_of: quality change
  en: other, another, different, else, separate, differing
  ru: разн*, иной, чуж*, еще один/одну/одна/одно/одного, различн*, отдельн*, другой, другая, другое, другие, другого, другому, другим, других, другую, другом, другими
  de: andere, anderen, anderer, anderes, anderem, verschieden, unterschiedlich, weitere, weiteren, weiteres, fremd, getrennt
  fr: autre, différent, distinct, séparé
next: {kind_of: quality background, en: "next, new, subsequent, fresh", ru: "следующ*, нов*, очередн*", de: "nächste, neu, folgende", fr: "suivant, prochain, nouveau, nouvel, nouvelle"}
again:
  kind_of: change
  en: again, once more, second time, another time, repeat, repeatedly, multiple/several/many times, more than once, re
  ru: снова, опять, еще раз, повтор*, второй раз, заново, вновь, несколько раз, многократно, по второму разу/кругу, по новой
  de: wieder, nochmal, nochmals, noch mal/einmal, erneut, mehrmals, mehrfach, öfter, wiederholt, noch ein mal, abermals
  fr: a nouveau, de nouveau une fois, encore une fois, deuxième/seconde/nouvelle fois, plusieurs fois, rebelote, remettre ça
each-time: {kind_of: background, en: each/every time, ru: каждый раз, de: "jedesmal, jedes mal", fr: chaque fois}
more:
  kind_of: quality background
  en: more, extra, additional, further, added
  ru: еще, доп, дополнительн*, лишн*, больше, вдобавок, заодно
  de: mehr, dazu, zusätzlich, extra, zusatz, obendrein
  fr: encore, plus, supplémentaire, en plus, additionnel, davantage
plus: {kind_of: background, en: plus, ru: плюс, de: "plus, zuzüglich", fr: plus}
fewer: {kind_of: quality, en: "fewer, less", ru: поменьше, de: weniger, fr: moins}
several:
  kind_of: quality
  en: several, multiple, many, few, handful, bunch of
  ru: нескольк*, много, кучу
  de: mehrere, viele, handvoll
  fr: plusieurs, poignée
all:
  kind_of: quality background
  en: all, every, each, everyone, everybody, everything, apiece
  ru: все, всех, всем, всеми, кажд*, любо*, люба*, любу*, любы*
  de: alle, alles, allen, jede, jeder, jeden, jedes, jedem, sämtliche, beliebig
  fr: tout, tous, toute, toutes, chaque, chacun, chacune, importe quel/quelle/quels/lequel, quelconque
per: {kind_of: background, en: "per, each, apiece", ru: "кажд*", de: "pro, je, jeweils", fr: "chacun, chacune"}
only:
  kind_of: quality background
  en: only, just, solely, purely
  ru: только, лишь, исключительно
  de: nur, bloß, lediglich, ausschließlich
  fr: juste, seulement, uniquement
instead:
  kind_of: hampering
  en: instead, rather than, rather, in place of
  ru: вместо, взамен
  de: statt, anstatt, stattdessen, anstelle
  fr: au lieu, a la place, plutôt
left:
  kind_of: background
  en: left, remain, remaining, leftover, left over, spare
  ru: остал*, остан*, остает*, остаток, оставш*
  de: übrig, rest, restlich, verbleib*, bleibt, was bleibt, bleiben
  fr: reste, restant, restera
total:
  kind_of: background quality
  en: total, in total/all, altogether, overall, final, net, result, sum, equals
  ru: итог*, всего, суммарн*, в сумме, результат, общ*, финальн*
  de: insgesamt, gesamt, endwert, ergebnis, summe, am ende, unterm strich, final, effektiv, macht, ergibt
  fr: total, totale, en tout, résultat, final, au final, somme
most:
  kind_of: quality
  en: max, maximum, at most, most, up to, furthest, farthest, limit, best case, longest, fastest, biggest, highest, largest, best, tops
  ru: максим*, макс, самое большее, предел*, лимит, наибольш*, самое дальнее
  de: maximal, max, maximum, höchstens, limit, bestenfalls, größte, höchste, weiteste
  fr: max, maximum, maximal, maxi, au maximum, au plus, au mieux, limite, plus grand
least:
  kind_of: quality
  en: min, minimum, at least, least, fewest, lowest, smallest, worst case, guaranteed, slowest, shortest
  ru: миним*, минимум, мин, как минимум, наименьш*, гарантирован*
  de: mindestens, minimal, minimum, mindest, wenigstens, min, garantiert, kleinste, niedrigste, geringste, schlimmstenfalls
  fr: minimum, minimal, min, au minimum, au moins, au pire, plus petit/faible
enough: {kind_of: background, en: "enough, sufficient", ru: "хватает, достаточн*", de: "genug, ausreichend, genügend, reicht", fr: "assez, suffisant, suffisamment"}
bonus: {kind_of: background, en: "bonus, buff, boost, effect, ability, special rule", ru: "бонус, баф*, эффект, прибавка, спецправил*, плюс", de: "bonus, effekt, sonderregel, vorteil", fr: "bonus, effet, règle spéciale, avantage"}
penalty:
  en: penalty, modifier, minus, reduction, reduce, lower, malus, deduct, subtract, cut, comes off, come off, drop by, go down by, mods
  ru: штраф*, минус, модификатор, сниж*, сниз*, уменьш*, вычет, вычесть, срез*, отним*, отнять, падает, упадет
  de: abzug, abzüge, malus, minus, modifikator, senken, reduzier*, abziehen, verringern, zieh/ziehe ich ab, geht ab, abgezogen
  fr: malus, pénalité, modificateur, réduire, réduction, réduit, baisser, diminuer, soustraire, modif, modifs
range:
  kind_of: background
  en: range, distance, radius, reach, how far, away, apart, distant, within, far, how close/near
  ru: дистанци*, расстояни*, дальност*, радиус*, как далеко, в пределах, удалени*, как близко, докуда
  de: reichweite, distanz, entfernung, entfernt, abstand, radius, umkreis, strecke, wie weit, innerhalb, weit, wie nah/nahe
  fr: portée, distance, rayon, loin, éloigné, dans rayon
height: {en: how high/tall/thick/deep, de: wie hoch/dick/tief}
duration: {de: wie lange}
adjacent:
  kind_of: quality aside
  en: adjacent, next to, beside, neighbo*, touching, side by side, alongside, base contact, contact, right by, next door, right next to, up against, hugging
  ru: рядом, вплотную, возле, смежн*, контакт*, впритык, бок о бок, уперся, упирается, прямо у, под боком, соседн*, соседств*, уперлось/уперлась/уперлись
  de: neben, daneben, nebeneinander, benachbart, angrenzend, nachbar, kontakt, nebenan, anliegend, direkt dran/an/am, drauf steht, berührt, basekontakt, direkt auf
  fr: adjacent, voisin, a côté, côte a côte, collé, contact, accolé, socle a socle, pile sur, juste sur
inside:
  kind_of: background
  en: inside, within, occupy, occupying
  ru: внутри, внутрь, занимает, занял
  de: drin, drinnen, innen, innerhalb, besetzt
  fr: dedans, intérieur, occupe
right-on: {kind_of: adjacent, en: "right on, sat/sitting/standing/parked/stood on", ru: прямо на}
outside:
  kind_of: "!inside aside"
  en: outside, beyond
  ru: вне, снаружи, за пределами/пределы
  de: außerhalb, draußen
  fr: hors, dehors, extérieur
behind:
  kind_of: background aside
  en: behind, shelter, sheltering
  ru: позади, укрыл*, укрыва*, залег* за
  de: hinter, dahinter
  fr: derrière, abrité, planqué
toward:
  kind_of: background aside
  en: toward, towards, right up to, as far as, against, vs, versus, in direction
  ru: к, ко, до, против, навстречу, в сторону, в направлении
  de: gegen, bis vor/an/zu/zum/zur, richtung, in richtung
  fr: vers, contre, jusqu a/au, en direction
around:
  kind_of: background aside
  en: around, along, past, away from, out of, short of, in front of, near, edge of, opposite, to/on side/left/right
  ru: вокруг, вдоль, мимо, около, напротив, краю, сбоку, за целью/мишенью/врагом/противником
  de: um, herum, rum, drumherum, entlang, vorbei, rand, seitlich, abseits
  fr: autour, au bord, en bordure, devant, près
avoid:
  kind_of: verb aside
  en: avoid, skirt, circle, dodge, sidestep, circumvent, steer clear, go/ride/move/walk/drive round, go/ride/move/walk/drive up to
  ru: объех*, объед*, объез*, обойти, обошел, обошл*, обогн*, огиба*, обскак*, избе*, минова*, минуя
  de: umreit*, umritten, umfahr*, umrund*, umlauf*, meiden, vermeid*, ausweich*, außen rum/herum
  fr: contourn*, évit*, longer, longe, longent, longeant, faire/fait tour
anywhere:
  en: anywhere, wherever, any place/spot, everywhere, all over, where i like/want
  ru: где/куда угодно, где хочу, любом/любое месте/место, везде, любой точке, где захочу, по всему столу/полю
  de: überall, irgendwo, wo ich will, beliebige stelle, egal wo, ganzen platte/tisch/spielfeld, beliebig verteil*
  fr: importe oùù, partout, oùù je veux, toute table
whatever:
  kind_of: hampering
  en: whatever, any order/command/signal
  ru: какой угодно, что угодно
  de: was ich will
  fr: importe quoi
automatically: {en: "automatic*, auto", ru: "автомат*, само собой", de: "automatisch, von selbst", fr: "automatique*, auto, office"}
free:
  kind_of: "!spend"
  en: free, for free, for nothing, freely
  ru: бесплатн*, даром, халяв*
  de: kostenlos, gratis, umsonst, kostenfrei
  fr: gratuit*, gratos, gratis
spend:
  en: spend, spent, cost, pay, paid, price, expend, burn, use up, eat, invest
  ru: трат*, потрат*, затрат*, истрат*, трач*, стоит, стоил, стоить, стоимост*, цена, почем, обойд*, обход*, плат*, заплат*, отдать, съе*, расход*, израсход*, уйдет, уходит
  de: kosten, gekostet, was kostet/kosten, ausgeben, ausgegeben, auszugeben, zahlen, bezahl*, gezahlt, verbrauch*, preis, opfern, investier*
  fr: coût*, dépens*, payer, paye, paie, payant, prix, consomm*, claquer

use:
  kind_of: background
  en: use, using, used
  ru: использ*, воспольз*, польз*
  de: nutzen, benutzen, verwenden, einsetzen
  fr: utiliser

# Doing
roll:
  kind_of: background
  en: roll, rolled, throw, threw, thrown, score, came up
  ru: бросок, броск*, брос*, кин*, кида*, выкин*, выкид*, выброс*, выпа*, ролл*, накид*
  de: wurf, würfe, würfeln, würfle, gewürfelt, werfen, wirft, geworfen, erwürfel*
  fr: jet, jette, jeter, lancer, lance, lancé, tirage
succeed:
  kind_of: background
  en: succeed, success, successful, make it, makes it, pass, reach, achieve, successes, passed
  ru: успе*, удач*, пройд*, сработ*, достич*, достиг*
  de: schaffen, gelingen, gelingt, bestehen, besteht, erfolg*, erreichen, klappt, gelungen*
  fr: réussi*, succès, atteindre, atteint, arriver, parvenir
fail:
  en: fail, failure, fluff, botch, miss, whiff, flunk, fall/falls/come/comes short, come/comes up short
  ru: провал*, завал*, неудач*, запор*, промах*, промаз*, мимо, не дотян*
  de: misslingen, misslingt, misslungen, verpatz*, verhauen, scheiter*, daneben, fehlschlag*, versemmel*, vergeig*, versau*, patzen, fehlgeschlagen, schiefgeh*, schief, verfehl*
  fr: rater, raté, échou*, échec, louper, foirer, manquer, ratés
fire:
  kind_of: verb
  en: fire, fired, firing, shoot, shot, open fire/up, blast, volley, gun down, let rip, plink, pop off, potshot, pot shot, hose, light up, unload on, loose off, take shot, rake, spray, blaze away, double tap, snap shot, have crack/go/pop, draw/drawn bead, snap fire
  ru: стреля*, стрель*, выстрел*, пострел*, отстрел*, огонь, огня, огнем, огне, открыть/откры*/вести/ведет/вел/дать огонь, пальн*, палить, залп*, бью, бьет, бьют, бить, шмаль*, шмаля*, жахн*, луп*, накры*, жар*, долб*, полива*, фаер*, отстрелят*, огневую атаку, очеред*, пуля*, подстрел*, бахн*, бабахн*, влуп*, вдар*, отстрелива*
  de: schießen, schieß, schuss, schüsse, geschossen, schoss, feuer, feuern, feuere, gefeuert, abfeuern, beschuss, beschossen, ballern, geballert, draufhalten, feuer eröffnen/geben, salve, rausschieß*, reinschieß*, losballern, draufschieß*, draufgeschossen, draufballer*, beharken, schießt, umnieten, wegpusten, abknall*, dazwischenballer*, verschieß*, verschossen, verfeuer*
  fr: tir, tirer, tire, tiré, faire/fait/font/ouvrir/ouvre/ouvert feu, feu, canarder, allumer, arroser, mitrailler, shooter, salve, flinguer, retirer dessus, dégommer, faire carton, tirs, faucher, coup fusil, rafale
fire-at:
  kind_of: fire
  ru: обстрел*, расстрел*, стрелять/выстрелить/стрельнуть/палить в
  de: beschieß*, abschieß*
move:
  kind_of: verb
  en: move, movement, advance, walk, run, ran, march, drive, drove, ride, rode, travel, dash, sprint, step, shift, leg it, reposition, rush, run/go/head forward, scoot, trudge, slog, trundle, sneak, amble, tag along, crawl through/out, duck, legged it, crawl, come/came/comes round, trail, plod, lumber, stomp, hike, scramble, stroll on, jog, creep, crept, scurry, strut, saunter, tramp, hurry, race, trek, hustle, make way, press on
  ru: движ*, двиг*, двин*, сдвин*, передви*, продви*, подви*, перемещ*, перемест*, идти, идет, идут, иду, идем, шел, шла, шли, пойти, пойдет, пошел, пройти, пройдет, пройдут, прошел, ходить, ходит, ходят, походи*, сходи*, ход, бежать, бежит, бегут, бегом, пробе*, добе*, отбе*, перебе*, побе*, ехать, едет, едут, проед*, проех*, уех*, доех*, доед*, поех*, дойти, дойд*, скак*, скач*, проскак*, проскач*, шагн*, топа*, протопа*, полз*, прополз*, марш*, мув*, уйти, уйдут, отойти, проходит, проходят, уед*, завести, отвести, повести, пролез*, лезть, лезет, полез*, отмах*, намота*, вести, рван*, гонит, загнать, дотащ*, осил*, подбе*, отполз*, полз*, плет*, подош*, подойт*, подойд*, подход*, подъех*, завел, бред*, ковыля*, чеш*, шлепа*, семен*, выбег*, выбеж*, забег*, забеж*, прет, прут, мчит*, мчат*, несется, несутся, шагает, шагают, шагать, пробира*, крад*
  de: beweg*, laufen, läuft, lief, gelaufen, gehen, gegangen, ziehen, zieht, gezogen, vorrück*, rückt, marschier*, fahren, fährt, gefahren, reiten, geritten, rennen, rennt, gerannt, rollt, mitlaufen, vorziehen, kriech*, sprinten, loslaufen, weiterziehen, latschen, mitlatschen, mitgehen, stapfen, trotten, losfahr*, wegfahr*, abrück*, vorankomm*, preschen, schleich*, geschlichen, zuckeln, stiefeln, tuckern, huschen, fortbeweg*, eilen, hasten, spazier*, stolzier*, vorstoß*, anrück*, hetzen, robben
  fr: mouvement, mouv, déplac*, bouger, avancer, avance, marcher, courir, court, courent, rouler, progresser, aller, parcour*, foncer, chevaucher, filer, mvt, move, partir, repartir, débouler, cavaler, ramper, trottiner, crapahuter, cheminer, crapahute, déambul*, se hâter, se précipit*, surgir, surgit, déboucher, faufil*
enter:
  kind_of: move
  en: enter, move/go/goes/walk/ride/step/run/drive/get into, step in
  ru: войти, вошел, вошл*, вход*, войд*, зайти, зашел, зашл*, заход*, зайд*, въех*, въез*, заех*, заез*, вступ*, вбег*, вбеж*, влез*, влет*
  de: betreten, betritt, betrat, eintreten, reingeh*, reinlauf*, reinläuft, reinreit*, reinkomm*, hinein*, reinfahr*, reinrenn*
  fr: entrer, entrée, pénétrer, engager dans
cross:
  kind_of: move
  en: cross, through, thru, pass through/over, get/go/drive/move/walk/run/fly over/through/across/past, traverse, climb, clamber, scale, fly, squeeze by/past/through, leapfrog, cut across, roll/rolls over/through/across, go/goes over/through
  ru: через, сквозь, пересе*, перелез*, перелаз*, перейти, перешел, перешл*, переход*, преодол*, переех*, перелет*, пролет*, перебра*, насквозь, просочи*
  de: durch, überquer*, durchquer*, drüber, kletter*, überkletter*, geklettert, überwind*, passieren, durchfahr*, durchlauf*, hindurch, überflieg*, fliegen, übersteig*, überfahr*, rüber, queren, abkürzen, rollen über/durch
  fr: travers*, a travers, franchi*, passer, escalad*, enjamb*, survol*, grimper
assault:
  kind_of: verb
  en: assault, charge, melee, close combat, hand to hand, cc, close assault, engage, bayonet, bayonet charge/fight, go/going in with bayonet
  ru: рукопаш*, ближн* бой/боя/бою, чардж*, зачардж*, штурм*, врукопаш*, в штыки, штыков*, хтх, натиск, ассолт*, свалк*, мили
  de: nahkampf*, nahkämpfe, chargen, stürmen, sturmangriff, handgemenge, bajonett*, melee
  fr: corps a corps, cac, mêlée, assaut, charger, charge, baïonnette, close, combat rapproché
attack:
  kind_of: verb
  en: attack
  ru: атак*, напа*
  de: angriff, angriffe, angreifen, greift, angegriffen, attacke, attackier*
  fr: attaque, attaquer
keep:
  kind_of: verb minor
  en: keep, kept, stay, remain, retain, leave, hang on, hold on, maintain, preserve
  ru: остав*, остать*, остан*, остает*, сохран*, держать, удерж*, придерж*
  de: bleiben, bleibt, behalten, behält, beibehalten, halten, hält, bestehen bleiben, belassen, stehen/liegen lassen
  fr: garder, rester, conserver, laisser, maintenir, demeurer, restant, gardant, demeurant
choose:
  kind_of: verb background minor
  en: choose, chose, chosen, pick, select, opt, decide
  ru: выбр*, выбир*, выбер*, выбор, реш*, выбрать, выбрал, выбрала, выбрали, выбирать, выбирает, выбирают
  de: wählen, auswähl*, gewählt, ausgewählt, aussuch*, ausgesucht, entscheid*, wahl
  fr: choisi*, choix, sélectionn*, décider, opter
place:
  kind_of: verb minor
  en: place, put, lay, laid, set up, drop, position, plant, deploy, put down, stick, spread, plonk, pop down, plop, chuck down
  ru: постав*, став*, полож*, клад*, класть, размест*, размещ*, выстав*, расстав*, установ*, вылож*, разлож*, раскид*, воткн*, сунуть, натык*, подкин*, докин*
  de: legen, gelegt, platzier*, plazier*, setzen, gesetzt, stellen, gestellt, aufstellen, aufgestellt, hinstellen, hinlegen, verteil*, auslegen, aufbauen, verlegen, packen
  fr: poser, placer, mettre, déployer, installer, disposer, répartir, éparpiller, caser
remove:
  kind_of: verb change
  en: remove, removal, clear, take/knock/pull/get/shake off, get rid, pull, strip, take away, knock, shake, wipe off, rip out/up, shed
  ru: снят*, сним*, снял*, убра*, убер*, убир*, удал*, сбить, счист*
  de: entfernen, wegnehm*, abbauen, loswerden, beseitig*, runternehm*, wegräum*, räumen, wegmachen, abnehmen, entferne, runterhol*, wegkrieg*, wegbekomm*
  fr: enlever, enlève, retirer, virer, ôter, supprimer, dégager, retrait, éliminer
lose:
  kind_of: change
  en: lost, loses, dead, halved, rerolled, gone, got rid, used to have/be, killed, casualties, minus, dropped, recovered, rallied, cleared
  ru: потерял*, лишил*, избавил*, потери, сбросил*
  de: verlor, verloren, verliert, verluste, abgebaut, losgeworden, abgelegt, zurückgelassen
  fr: perdu, perdus, perd, pertes
dead:
  kind_of: change
  en: dead, killed, died, wiped out, slain
  ru: убит*, убил*, погиб*, мертв*, перебит, перебиты
  de: tot, gefallen, getötet, gestorben, ausgeschaltet
  fr: mort, tué, décédé, abattu
ignore:
  kind_of: verb
  en: ignore, disregard, negate, bypass, deny, cancel
  ru: игнор*, проигнор*, не учитыва*/учесть/считать, отмен*
  de: ignorier*, missachten, umgehen, aushebeln
  fr: ignorer, annuler, pas tenir compte, pas compter
declare:
  kind_of: verb minor
  en: declare, announce, name, nominate, call, state, specify
  ru: объяв*, заяв*, назва*, называ*, огла*, указ*
  de: ansagen, angesagt, ankündig*, angekündigt, bekannt*, deklarier*, nennen, genannt, verkünd*, festleg*, festgelegt, erklären
  fr: annonc*, déclar*, désign*, préciser, indiquer
play:
  kind_of: background
  en: play, playing, played, field
  ru: игра*, сыгр*, разыгр*, отыгр*
  de: spielen, gespielt, ausspielen, ausgespielt
  fr: jouer, joue, joué, rejouer
activate:
  kind_of: verb minor
  en: activate, activation, get going, get them going
  ru: актив*
  de: aktivier*, an der reihe, ist/war/waren/sind dran, noch dran, dran war/gewesen, drangewesen
  fr: activ*
target:
  kind_of: background
  en: target, aim, pick out/off, single out, snipe, victim
  ru: цель, цели, целью, целям*, целей, цели*, прицел*, выцел*, мишен*
  de: ziel, gezielt, zielen, anvisier*, aufs korn, rauspick*, herauspick*
  fr: cible, cibler, viser, vise
aimed-at: {kind_of: background, en: "at, on", ru: по, de: auf, fr: sur}

# Things
card:
  en: card
  ru: карта, карт, карточка, карточек
  de: karte
  fr: carte
infantry:
  kind_of: party state
  en: infantry, inf, infantryman, infantrymen, foot, on foot, footslog*, grunt, foot troops/soldiers, pbi, veteran, stormtrooper, foot slogger, highlander, fusilier
  ru: пехот*, пеш*, пехтур*, ветеран*, штурмовик*, пехи
  de: infanterie, inf, infanterist, zu fuß, fußtrupp*, fußvolk, fußsoldat*, landser, infantrie, stoßtrupp, sturmtrupp, infanteristen, veteran, musketier
  fr: infanterie, inf, fantassin, a pied, piéton, biffin, troufion, piétaille, vétéran, zouave
vehicle:
  kind_of: party state
  en: vehicle, tank, armour, armor, armoured/armored car/vehicle, afv, truck, apc, tracked vehicle
  ru: техник*, машин*, танк, броневик*, бронетехник*, бронемашин*, бронеавтомобил*, броня, бтр, бмп, грузовик*, гусеничн*, коробочк*
  de: fahrzeug, panzer, tank, panzerwagen, panzerauto, kampfpanzer, lkw, kettenfahrzeug, spähwagen, gepanzert
  fr: véhicule, char, tank, blindé, automitrailleuse, camion, chenille, chenillé
machine-gun:
  kind_of: party state portable
  en: machine gun, machinegun, mg, mgs, hmg, mmg, lmg, machine gunner
  ru: пулемет*, пулик*, станкач*
  de: mg, mgs, maschinengewehr, smg, lmg
  fr: mitrailleuse, mg, fm, fusil mitrailleur, mitrailleur
artillery:
  kind_of: party state portable
  en: artillery, arty, cannon, field gun/piece, howitzer, battery
  ru: артиллер*, арта, арты, артой, арту, пушк*, пушек, оруди*, гаубиц*, батаре*
  de: artillerie, ari, arty, geschütz, kanone, feldkanone, feldgeschütz, haubitze, batterie, pak
  fr: artillerie, canon, obusier, arti
mortar: {kind_of: party state portable, en: "mortar, stokes", ru: "миномет*, бомбомет*", de: "mörser, minenwerfer, granatwerfer", fr: "mortier, crapouillot"}
weapon: {en: "weapon, gun", ru: "оружи*, ствол", de: waffe, fr: arme}
grenade:
  en: grenade, nade, frag, potato masher
  ru: гранат*, гренад, гренадами, лимонк*, грена, грену, грены, колотушк*
  de: granate, handgranate, stielhandgranate, eierhandgranate
  fr: grenade
cover:
  en: cover
  ru: укрыти*, ковер*, кавер*, укрыться, укроет*
  de: deckung
  fr: couvert, couverture, abri
terrain:
  kind_of: background
  en: terrain, ground, terrain piece/feature, scenery, area
  ru: местност*, терейн*, террейн*, ландшафт*, рельеф*, грунт, земл*
  de: gelände, geländestück, terrain, boden, untergrund, geländeteil
  fr: terrain, décor, élément, sol
difficult:
  kind_of: ground state
  en: difficult, heavy/rough/hard/bad ground/terrain/going
  ru: сложн*, трудн*, труднопроходим*, тяжел* местност*/терейн*/грунт
  de: schwierig, schwer gelände/terrain/boden, unwegsam
  fr: difficile, terrain lourd
wall:
  kind_of: ground
  en: wall, fence, hedge, hedgerow, gate
  ru: стен*, забор*, изгород*, плетень, плетн*, оград*
  de: mauer, wand, zaun, hecke, mäuerchen, zäune, gatter
  fr: mur, muret, clôture, haie, barrière, palissade
woods:
  en: wood, forest, tree, treeline, copse
  ru: лес, лесок, роща, деревья, дерево, опушк*
  de: wald, wälder, baum, bäume, waldrand, wäldchen
  fr: bois, forêt, arbre, lisière, bosquet
crater:
  en: crater, shell hole, shellhole
  ru: воронк*, кратер*
  de: krater, trichter, granattrichter
  fr: cratère, trou obus, entonnoir
building:
  en: building, house, tower, bunker, barn, farm, farmhouse, shack, hut, church, cathedral, chapel, factory, warehouse, barracks, fort, manor, hab block
  ru: здани*, дом, домик, башн*, строени*, постройк*, сарай, церков*, церкв*, собор*, завод, хутор*, ферм*, бункер*
  de: gebäude, haus, häuser, turm, scheune, hütte, kirche, kathedrale, fabrik, hof, bauernhof, bunker, halle
  fr: bâtiment, maison, immeuble, bâtisse, ferme, grange, église, cathédrale, usine, édifice, bunker, cabane
ruin: {kind_of: building, en: "ruin, ruined, rubble", ru: "руин*, развалин*", de: "ruine, gebäuderuine", fr: ruine}
