- clause: mb-light-terrain
  en:
  - what are the movement penalties for light and difficult terrain
  - broken ground, is the -1 per die or off the total
  - light terrain rules
  - how much does mildly uneven going slow troops
  - Does broken ground take one pip off every die?
  - can I cross light terrain at full speed
  - rolled 3 and 6 in light terrain, how many inches
  - odds of getting 8" over broken ground with 2 AD
  - we called the cornfield light going, one die shows 4, how far
  - tank in easy scrub we count as light, does the -1 apply
  - what do I lose in broken ground
  - terrain movement modifiers
  - how does ground slow troops
  - how does ground slow troops please, thanks
  - section 6.3
  - read me rule 6.3
  - what's in paragraph 6.3
  ru:
  - какие штрафы за легкий и сложный террейн
  - в легком терейне минус с каждого кубика или с суммы?
  - правила легкого терейна
  - насколько тормозит слегка пересеченная местность
  - Отнимает ли легкая местность по единице с каждого кубика?
  - можно пройти легкий террейн без замедления
  - в легком терейне выпало 3 и 6, сколько дюймов
  - шанс пройти 8 дюймов по легкой пересеченке за 2 КД
  - кусты считаем легкими, на кубе 4, далеко уйду
  - танк в негустом подлеске, он у нас легкий, минус 1 действует?
  - сколько теряю в легкой местности
  - модификаторы местности к движению
  - какие минусы дает терейн
  - какие минусы дает терейн, подскажи пожалуйста
  - раздел 6.3
  - о чем пункт 6.3
  - что в параграфе 6.3
  de:
  - welche Abzüge gibts für leichtes und schwieriges Gelände
  - leichtes Gelände, gilt der Malus je Würfel oder einmal?
  - Regeln für leichtes Gelände
  - wie stark bremst etwas unebener Boden
  - Zieht leichtes Terrain von jedem Würfel ein Auge ab?
  - komm ich ungebremst durch leichtes Gelände
  - 3 und 6 in leichtem Gelände, wie viele Zoll
  - Chance auf 8 Zoll durch leicht durchschnittenes Gelände mit 2 AW
  - Kornfeld zählt bei uns als leicht, Würfel zeigt 4, wie weit
  - Panzer im lichten Gestrüpp, ist leicht, gilt das -1
  - abzug in leichtem gelände
  - geländemodifikatoren für bewegung
  - wie bremst gelände
  - wie bremst gelände bitte, danke
  - abschnitt 6.3
  - was steht unter 6.3
  - zeig mir regel 6.3
  fr:
  - quels malus en terrain léger et difficile
  - terrain un peu accidenté, le -1 c'est sur chaque dé ?
  - règles du terrain léger
  - un sol légèrement inégal ralentit de combien
  - Le terrain léger retire-t-il un point à chaque dé ?
  - je peux traverser du terrain leger à pleine vitesse
  - 3 et 6 en terrain léger, combien de pouces
  - proba de faire 8 pouces en terrain peu accidenté avec 2 DA
  - le champ de blé est classé léger, je fais 4 sur un dé, distance
  - char dans des broussailles légères, le -1 s'applique ?
  - modificateurs de terrain au mouvement
  - le terrain freine comment
  - le terrain freine comment s'il vous plaît, merci
  - que dit la section 6.3
  - montre la règle 6.3
  - paragraphe 6.3
- beyond: mb-light-terrain
  en:
  - which features count as light terrain
  - what cover bonus does light terrain give
  - how far can you see through broken ground
  ru:
  - что именно считается легким терейном
  - какой бонус укрытия дает легкая местность
  - на сколько дюймов видно сквозь легкий террейн
  de:
  - welche Geländestücke zählen als leicht
  - welchen Deckungsbonus gibt leichtes Gelände
  - wie weit sieht man durch leichtes Gelände
  fr:
  - quels décors comptent comme terrain léger
  - quel bonus de couvert donne le terrain léger
  - on voit jusqu'où à travers du terrain léger
- clause: mb-difficult-terrain
  en:
  - rolled 4 and 5 in heavy going, how far do I get
  - odds of making 6" through rough terrain on two dice
  - difficult terrain rules
  - how badly does really hard going slow a unit
  - Is it two pips off each die in heavy ground?
  - can infantry get 9" through difficult ground on two dice
  - we rate the bog as difficult, one die shows 5, how many inches
  - squad wading through deep mud (heavy) throws 6 and 6, distance?
  - is the -2 for rough ground taken once or on both dice
  - may foot troops enter difficult terrain and at what cost
  - heavy going penalty
  - how much slower in difficult ground
  ru:
  - по сложной местности выпало 6 и 3, сколько пройду
  - какой шанс пролезть 5 дюймов по труднопроходимой на двух КД
  - правила сложного терейна
  - насколько вязнет отряд на тяжелой местности
  - В труднопроходимой местности вычитают по два с каждого кубика?
  - пехота может пройти 9 дюймов по сложному на двух кубах
  - трясина у нас сложная, на кубе 5, сколько дюймов
  - месим глубокую грязь, тяжелый грунт, 6 и 6, дистанция?
  - минус 2 за дифф террейн один раз или с обоих дайсов
  - пешим можно в сложный терейн и с каким штрафом
  - штраф за сложную местность
  - насколько тормозит тяжелый терейн
  de:
  - 5 und 3 in schwerem Gelände, wie viel Zoll bleiben
  - wie wahrscheinlich komm ich mit 2W6 4 Zoll durch schwieriges Terrain
  - Regeln für schwieriges Gelände
  - wie sehr bremst richtig unwegsamer Boden
  - Gehen in schwerem Gelände zwei Augen von jedem Würfel ab?
  - schafft Infanterie 9 Zoll durch schwieriges Gelände mit zwei Würfeln
  - Morast gilt als schwierig, Würfel zeigt 5, wie viele Zoll
  - Trupp watet durch tiefen Schlamm, schwer, 6 und 6, Strecke?
  - gilt das -2 im schwer passierbaren Terrain einmal oder auf beide Würfel
  - dürfen Fußtruppen in schwieriges Gelände und mit welchem Malus
  - malus in schwerem gelände
  - wie stark bremst schwieriges terrain
  fr:
  - je fais 6 et 4 en terrain difficile, j'avance de combien
  - quelles chances de faire 7 pouces en terrain lourd avec 2 dés
  - règles du terrain difficile
  - un sol très pénible freine de combien
  - Retire-t-on deux points par dé en terrain lourd ?
  - l'infanterie peut faire 9 pouces en terrain difficile sur deux dés
  - le bourbier est classé difficile, 5 sur un dé, combien de pouces
  - on patauge dans la boue profonde, terrain lourd, 6 et 6, distance ?
  - le -2 du terrain très accidenté c une fois ou sur les deux dés
  - les piétons peuvent entrer en terrain difficile et avec quel malus
  - pénalité du terrain difficile
  - on perd combien en terrain lourd
- beyond: mb-difficult-terrain
  en:
  - what roll gets a vehicle stuck in heavy ground
  ru:
  - на каком броске техника застревает в сложном терейне
  de:
  - bei welchem Wurf bleibt ein Fahrzeug in schwerem Gelände stecken
  fr:
  - sur quel jet un véhicule s'embourbe en terrain lourd
- clause: mb-obstacles
  en: [is leaving a trench free, does it take action dice at all to get out of a trench, do I pay for climbing out of the trenches]
  ru: [выход из траншеи бесплатный, тратятся ли КД чтобы выбраться из траншеи, надо ли платить за то чтобы вылезти из окопа, а вылезать из траншеи тоже чего-то стоит]
  de: [ist das Verlassen des Grabens umsonst, kostet es überhaupt Würfel aus dem Graben zu klettern]
  fr: [sortir de la tranchée est-il gratuit, est-ce que ça coûte des dés de quitter une tranchée]
- clause: mb-obstacles
  en:
  - how many action dice to cross an obstacle
  - can I hop a low fence and still move with my other die
  - does dropping into a trench cost an action, what about going over the top
  - squad climbs a high wall, anything left to shoot with?
  - crossing linear obstacles
  - getting over walls, hedges and fences
  - Is jumping down into a trench free?
  - can infantry scale a tall barrier with only one action left
  - 2 AD and a waist high gate in the way, how many left after
  - two low hedgerows to clamber over, total dice?
  - what's it cost to climb a wall
  - price of hopping down into a trench
  - getting over fences
  - riflemen over a knee-high wall, how many dice
  - is it free to drop into a trench
  ru:
  - сколько КД стоит пересечь препятствие
  - перелез через низкий забор, второй куб на мув остается?
  - спрыгнуть в окоп бесплатно? а вылезти
  - могу перебраться через высокую стену и еще стрельнуть
  - преодоление препятствий
  - как перелезать стены, изгороди и ограды
  - Правда ли, что прыжок в траншею не стоит кубов?
  - пехота одолеет высокую преграду с одним оставшимся действием?
  - 2 КД и впереди плетень по пояс, сколько останется
  - надо перелезть два низких заборчика, сколько всего кубов
  - почем перелезть стену
  - сколько стоит спрыгнуть в окоп
  - как преодолевать заборы
  - пехота через невысокую стенку, сколько кубов
  - соскочить в траншею бесплатно?
  de:
  - was kostet das Überqueren von Hindernissen
  - übern niedrigen Zaun und dann noch laufen, geht das?
  - kostet rein in den Schützengraben ne Aktion oder nur raus
  - Trupp klettert über ne hohe Mauer, bleibt ein AW zum Schießen
  - Hindernisse überwinden
  - über Mauern, Hecken und Zäune klettern
  - Ist der Sprung in den Graben kostenlos?
  - kommt Infanterie mit nur einer Aktion über eine hohe Barriere
  - 2 AW und ein hüfthohes Gatter im Weg, wie viele bleiben
  - zwei niedrige Hecken übersteigen, wie viele Würfel insgesamt
  - was kostet über ne mauer klettern
  - wieviele würfel um in nen schützengraben zu hüpfen
  - zäune überwinden wie
  - schützen über ne kniehohe mauer, wieviele würfel
  - ist hineinspringen in einen graben gratis
  fr:
  - combien de dés pour franchir un obstacle
  - j'enjambe un muret, je peux encore avancer après ?
  - sauter dans la tranchée c gratuit ? et pour en sortir
  - mes gars escaladent un grand mur, il reste une action pour tirer
  - franchissement d'obstacles
  - passer murs, haies et clôtures
  - Descendre dans une tranchée est-il gratuit ?
  - l'infanterie peut escalader une haute palissade avec une seule action
  - 2 DA et une barrière basse devant, il m'en reste combien
  - deux petites haies à enjamber, combien de dés en tout
  - franchir un mur coûte quoi
  - combien de dés pour sauter dans la tranchée
  - passer une clôture
  - fantassins par-dessus un muret, combien de dés
  - descendre dans une tranchée c'est gratuit ?
- beyond: mb-obstacles
  en:
  - how many inches tall is a high obstacle
  - how many actions to cut barbed wire
  - what cover does a low wall give against fire
  - what height separates low from high obstacles
  - does crossing wire cause casualties
  - is a hedge a low or a high obstacle
  - how tall must a wall be to count as high
  ru:
  - с какой высоты препятствие считается высоким
  - сколько КД нужно чтобы перерезать колючку
  - какое укрытие от огня дает низкая стена
  - с какой высоты препятствие высокое
  - ранит ли колючка при переходе
  - живая изгородь это низкое или высокое препятствие?
  - с какой высоты стена считается высокой
  de:
  - ab wie viel Zoll Höhe gilt ein Hindernis als hoch
  - wie viele Aktionen kostet es Stacheldraht zu zerschneiden
  - welche Deckung gibt eine niedrige Mauer gegen Beschuss
  - ab welcher höhe ist ein hindernis hoch
  - verletzt man sich am draht
  - ist eine hecke ein niedriges oder ein hohes hindernis
  - ab welcher höhe gilt eine mauer als hoch
  fr:
  - à partir de quelle hauteur un obstacle est haut
  - combien d'actions pour couper les barbelés
  - quel couvert donne un muret contre les tirs
  - les barbelés blessent au passage ?
  - une haie est un obstacle bas ou haut ?
  - à partir de quelle hauteur un mur est-il haut ?
- clause: mb-cavalry-jump
  en:
  - can cavalry jump obstacles
  - do my lancers lose a die going over a low hedge
  - fence in the way of my horsemen, do they still get the full roll
  - he jumped his cav over a low wall for free, is that right?
  - horses and low obstacles
  - riders leaping fences
  - May mounted troops clear a low gate without slowing down?
  - do hussars have to pay an action to vault a small wall like infantry
  - cav rolled 15" with a low hedge halfway, how far do they get
  - two knee high fences ahead of my dragoons, how much movement lost
  - horses and fences
  - do riders pay for a low hedge
  ru:
  - может ли конница перепрыгивать препятствия
  - казаки скачут через плетень, кубик теряют?
  - перед кавой низкая изгородь, пройду на весь бросок
  - соперник перемахнул всадниками заборчик бесплатно, это законно?
  - конница и низкие препятствия
  - прыжки верхом через барьеры
  - Могут ли всадники взять невысокую ограду, не замедляясь?
  - гусары платят действие за низкую стенку как пехота?
  - каве выпало 15 дюймов, на пути низкий забор, сколько проскачет
  - перед драгунами два плетня по колено, сколько хода потеряют
  - как кони берут заборы
  - всадники платят за низкую изгородь?
  de:
  - kann Kavallerie über Hindernisse springen
  - verlieren meine Ulanen an ner niedrigen Hecke einen Würfel
  - Weidezaun im Weg, reite ich trotzdem die volle Strecke?
  - er setzt mit der Kav gratis übers Mäuerchen, stimmt das so
  - Pferde und niedrige Hindernisse
  - Sprünge im Sattel über Hürden
  - Dürfen Berittene ein niedriges Gatter ohne Tempoverlust nehmen?
  - zahlen Husaren für ne kleine Mauer eine Aktion wie Infanterie
  - Kav hat 15 Zoll gewürfelt, niedrige Hecke dazwischen, wie weit kommt sie
  - zwei kniehohe Zäune vor den Dragonern, wie viel Bewegung geht verloren
  - wie kommen pferde über hindernisse
  - zahlen reiter für ne niedrige hecke
  fr:
  - la cavalerie peut sauter les obstacles ?
  - mes hussards passent une haie basse, ils perdent un dé ?
  - une clôture devant ma cav, je garde tout mon mvt
  - il saute le muret à cheval sans rien payer, c normal
  - chevaux et obstacles bas
  - saut de barrière à cheval
  - Les troupes montées franchissent-elles une barrière basse sans ralentir ?
  - mes lanciers paient une action pour un petit mur comme l'infanterie ?
  - la cav a 15 pouces et une haie basse à mi-chemin, elle va jusqu'où
  - deux clôtures basses devant mes dragons, combien de mvt perdu
  - les chevaux face aux obstacles
  - les cavaliers paient pour une haie basse ?
- beyond: mb-cavalry-jump
  en:
  - what do I roll to see if a rider falls at a jump
  - how wide a ditch can a horse leap
  - how much run-up does cavalry need to jump
  ru:
  - что кидать на падение всадника при прыжке
  - какой ширины ров перепрыгнет лошадь
  - какой разбег нужен коннице для прыжка
  de:
  - was würfel ich ob ein Reiter beim Sprung stürzt
  - wie breit darf ein Graben für den Pferdesprung sein
  - wie viel Anlauf braucht Kav zum Springen
  fr:
  - quel jet pour savoir si un cavalier chute au saut
  - quelle largeur de fossé un cheval peut sauter
  - il faut combien d'élan à la cav pour sauter
- clause: mb-formation-breaks
  en:
  - what terrain breaks up a formation
  - my line crosses a fence, is it still a formation after
  - can I march the platoon into heavy ground and keep it formed
  - formed cav jump a low wall, do they split into groups?
  - formations and obstacles
  - when does the ground disorder a formed body
  - Does my formation dissolve on entering difficult terrain?
  - can the company climb a wall and hold its ranks
  - 3 groups in formation go over a hedge, how many units on the far side
  - formed platoon steps just 1" into the heavy bog, broken up?
  - what breaks up a formation
  - line crosses a hedge, still formed?
  - 'Hi, quick question: line crosses a hedge, still formed'
  ru:
  - от какого террейна распадается формация
  - перелезли строем через забор, формация сохранилась?
  - могу завести взвод в сложную местность не ломая строй
  - конная формация перескочила изгородь, она теперь отдельные группы?
  - формации и препятствия
  - когда местность рассыпает строй
  - Распадается ли формация при входе в сложный терейн?
  - рота может перелезть стену и сохранить построение
  - 3 группы формацией перебрались через плетень, сколько отрядов за ним
  - строй зашел в труднопроходимое болото всего на 1 дюйм, развалился?
  - от чего разваливается формация
  - строй перелез забор, что с ним
  - 'Привет, подскажите: строй перелез забор, что с ним'
  de:
  - welches Gelände löst eine Formation auf
  - meine Linie ist über die Mauer, gilt sie noch als Formation?
  - kann ich geschlossen in schweres Gelände rein ohne die Ordnung zu verlieren
  - Reiterformation springt übern Zaun, zerfällt die dann
  - Formationen und Hindernisse
  - wann bringt das Gelände einen Verband durcheinander
  - Löst sich meine Formation beim Betreten von schwierigem Gelände auf?
  - kann die Kompanie über einen Zaun klettern und formiert bleiben
  - 3 Gruppen in Formation übersteigen eine Hecke, wie viele Einheiten danach
  - formierter Zug steht nur 1 Zoll im schweren Morast, zerbrochen?
  - wodurch löst sich ne formation auf
  - verband über die mauer, hält er
  - 'Hallo, kurze Frage: verband über die mauer, hält er'
  fr:
  - quel terrain casse une formation
  - ma ligne passe une haie, elle reste en formation ?
  - je peux entrer en terrain difficile sans rompre les rangs
  - mon escadron formé saute un muret, il éclate en groupes ?
  - formations et obstacles
  - quand le terrain désorganise un dispositif
  - Ma formation se disloque-t-elle en entrant en terrain difficile ?
  - la compagnie peut escalader un mur et garder ses rangs
  - 3 groupes formés franchissent une clôture, combien d'unités derrière
  - section formée entre d'1 pouce dans le marais difficile, elle est rompue ?
  - qu'est-ce qui disloque une formation
  - la formation passe un mur, elle tient ?
  - 'Salut, petite question : la formation passe un mur, elle tient'
- beyond: mb-formation-breaks
  en:
  - how much initiative to reform a formation after an obstacle
  - how much shock when a formation breaks up in terrain
  - how many inches do groups scatter when a formation breaks
  ru:
  - сколько инициативы стоит собрать формацию после препятствия
  - сколько шока дает распад формации в терейне
  - на сколько дюймов разбредаются группы при распаде строя
  de:
  - wie viel Initiative kostet das Neuformieren nach einem Hindernis
  - wie viel Schock gibts wenn die Formation im Gelände zerfällt
  - wie viele Zoll streuen die Gruppen beim Zerfall
  fr:
  - combien d'initiative pour se reformer après un obstacle
  - combien de chocs quand le terrain casse la formation
  - de combien de pouces les groupes se dispersent quand la formation éclate
- clause: mb-no-cavalry-in-difficult
  en:
  - can cavalry enter difficult terrain
  - can I ride thru the heavy ground if I take the -2
  - we counted the swamp as difficult, do my lancers have to go round
  - opp is hiding mounted troops in rough terrain, legal?
  - terrain impassable to cavalry
  - where are riders not allowed to go
  - May mounted hussars charge into heavy ground?
  - is difficult going off limits for horses
  - lancers rolled 5 and 6 at a walk, how far into the difficult marsh do they get
  - only 2" of difficult ground in the way, can my dragoons cut across
  - where can't horses go
  - riders and heavy ground
  ru:
  - можно ли коннице в сложный террейн
  - заеду кавой в труднопроходимую если возьму минус 2?
  - болото у нас сложное, казакам только в объезд
  - оппонент загнал всадников в густой лес, он сложный, так можно?
  - непроходимая для кавалерии местность
  - куда нельзя заезжать верхом
  - Могут ли конные гусары атаковать через тяжелую местность?
  - сложный терейн закрыт для лошадей?
  - уланы шагом выкинули 5 и 6, сколько проедут по сложной топи
  - там всего 2 дюйма сложного, драгуны срежут напрямик?
  - куда коннице нельзя
  - кони и сложная местность
  de:
  - darf Kavallerie in schwieriges Gelände
  - kann ich mit -2 einfach durchs schwere Gelände reiten
  - Sumpf zählt bei uns als schwierig, müssen die Husaren außen rum?
  - Gegner parkt seine Kav beritten im dichten Wald, erlaubt
  - für Kavallerie unpassierbares Gelände
  - wo dürfen Berittene nicht hin
  - Dürfen aufgesessene Kürassiere in schweres Gelände attackieren?
  - ist unwegsames Terrain für Pferde tabu
  - Ulanen werfen 5 und 6 im Schritt, wie weit kommen sie ins schwierige Moor
  - nur 2 Zoll schwieriges Gelände im Weg, können die Dragoner abkürzen
  - wo dürfen pferde nicht hin
  - reiter und schweres gelände
  fr:
  - la cavalerie a accès au terrain difficile ?
  - je peux traverser le terrain lourd à cheval en prenant le -2
  - le marais est classé difficile, mes dragons doivent contourner ?
  - il planque sa cav montée dans un bois dense, il a le droit
  - terrain infranchissable pour la cavalerie
  - où les cavaliers n'ont pas le droit d'aller
  - Des cuirassiers montés peuvent-ils charger en terrain lourd ?
  - le terrain difficile est interdit aux chevaux ?
  - lanciers au pas font 5 et 6, ils s'enfoncent de combien dans le marécage difficile
  - juste 2 pouces de terrain difficile, mes hussards peuvent couper ?
  - où la cavalerie ne peut pas aller
  - chevaux et terrain difficile
- beyond: mb-no-cavalry-in-difficult
  en:
  - how deep a river can cavalry ford
  - what melee penalty does cavalry have attacking uphill
  - what happens to cavalry when shelling turns the ground under them difficult
  ru:
  - какой глубины брод проходит конница
  - какой штраф у кавалерии в рукопашной при атаке в гору
  - что будет с конницей если местность под ней стала сложной от обстрела
  de:
  - wie tief darf eine Furt für Kavallerie sein
  - welchen Nahkampfmalus hat Kav bergauf
  - was passiert mit Reitern wenn der Boden unter ihnen durch Beschuss schwierig wird
  fr:
  - quelle profondeur de gué la cavalerie peut passer
  - quel malus de mêlée pour la cav qui attaque en montée
  - que devient la cav si un bombardement rend le sol difficile sous elle
- clause: mb-mixed-terrain
  en:
  - how does movement work across two terrain types
  - I start in the open and end up in woods, which dice get the penalty
  - can I roll my move dice one at a time when leaving rough ground
  - first die 5 gets me out of heavy going, second is a 4 in the clear, total?
  - mixed terrain rules
  - the going changes partway through my move
  - Is each die modified by the ground where it begins?
  - must I throw both dice together when crossing from field into bog
  - first die 4 in the open, second 5 starting in light terrain, total inches
  - begin in broken ground with a 3, then a 6 from heavy going, how far altogether
  - move crosses two kinds of ground, which penalty
  - starting in the open and ending in rough
  ru:
  - как считать движение по разным типам местности
  - стартую в поле а заканчиваю в лесу, с какого кубика минус
  - выхожу из болота на ровное, можно кидать кубы по очереди?
  - первый куб 6 из сложного террейна, второй 3 уже по чистому, сколько всего
  - правила разной местности
  - рельеф меняется посреди хода
  - Каждый кубик изменяется по той местности, где начинается его движение?
  - обязан кидать оба куба разом при переходе с поля в болото
  - первый куб 4 по ровному, второй 5 уже из легкого терейна, итого
  - 'смешанный террейн: 3 из легкого, потом 6 из сложного, сколько всего'
  - иду через разную местность, какой штраф
  - начал в поле закончил в сложной
  de:
  - wie rechnet man Bewegung über verschiedene Geländearten
  - starte auf der Wiese und lauf in den Wald, welcher Würfel kriegt den Abzug
  - darf ich einzeln würfeln wenn ich aus dem Sumpf ins Offene komme?
  - erst ne 4 aus schwerem Gelände raus, dann ne 5 im Freien, wie weit insgesamt
  - Regeln für gemischtes Gelände
  - der Untergrund wechselt mitten in der Bewegung
  - Wird jeder Würfel nach dem Gelände modifiziert, in dem er beginnt?
  - muss ich beim Übergang vom Feld ins Moor beide Würfel zusammen werfen
  - erster Würfel 4 im Offenen, zweiter 5 ab leichtem Gelände, Summe
  - Start in leichtem mit 3, dann 6 aus schwierigem, wie weit zusammen
  - über zwei geländearten, welcher abzug
  - start im freien, ende im schweren gelände
  fr:
  - comment gérer un mvt sur deux types de terrain
  - je pars en plaine et finis dans le bois, le malus va sur quel dé
  - je sors d'un marais, je peux lancer les dés un par un ?
  - 5 au premier dé depuis le terrain difficile puis 2 en dégagé, total ?
  - règles du terrain mixte
  - le sol change en cours de déplacement
  - Chaque dé est-il modifié selon le terrain où il commence ?
  - obligé de jeter les deux dés ensemble en passant du champ au marais ?
  - premier dé 4 en dégagé, second 5 depuis du terrain léger, total
  - départ en léger avec 3 puis 6 depuis le difficile, combien en tout
  - je traverse deux terrains, quel malus
  - départ dégagé arrivée en difficile
- beyond: mb-mixed-terrain
  en:
  - which cover applies to a group straddling two terrain types
  - how many terrain pieces should be on the table
  ru:
  - какое укрытие у группы стоящей сразу в двух типах местности
  - сколько элементов разного терейна ставить на стол
  de:
  - welche Deckung hat eine Gruppe die in zwei Geländearten steht
  - wie viele verschiedene Geländestücke gehören auf den Tisch
  fr:
  - quel couvert pour un groupe à cheval sur deux terrains
  - combien de décors différents mettre sur la table
