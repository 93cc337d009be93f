# Model-written phrasings for practice on made-up checks. | separates phrasings, [a/b] gives a choice, and <name> stands
# for another entry, or <@kind> for a word of that kind.
# "name 1" and "name 3" are for questions in the first and the third person.
# X is the fact's word and Y another's, N is its number, K an idle number and D a die. Q is the amount that is asked for,
# V a deed, W the same as a question, and Z a state that it is to be done without.

# People and things
hero:
  en: hero|character|fighter|warrior|wizard|mage|priest|cleric|ranger|paladin|barbarian|rogue|thief|druid|bard|scout|pilot|captain|dwarf|elf|halfling|sorceress|witch|monk|guy|PC|hunter|mercenary|sergeant|detective|marine|<@people>|<@people>|<@people>|<@people>|<@people>|<@people>|<@people>|<@people>|<@people>|<@people>|<@people>|<@people>|alchemist|gunslinger|peasant|old soldier|apprentice
  ru: герой|персонаж|боец|воин|маг|волшебник|жрец|жрица|следопыт|паладин|варвар|плут|вор|друид|бард|разведчица|пилот|капитан|гном|эльфийка|колдунья|монах|перс|охотник|наёмник|героя|воина|мага|героини|<@people>|<@people>|<@people>|<@people>|<@people>|<@people>|<@people>|<@people>|<@people>|<@people>|<@people>|<@people>|алхимик|крестьянин|ученик|бедолага|старик|жреца|вора
  de: Held|Heldin|Charakter|Figur|Kämpfer|Krieger|Kriegerin|Magier|Zauberer|Priesterin|Kleriker|Waldläufer|Paladin|Barbar|Schurkin|Dieb|Druide|Barde|Pilot|Zwerg|Elfe|Hexe|Mönch|Jägerin|Söldner|<@people>|<@people>|<@people>|<@people>|<@people>|<@people>|<@people>|<@people>|<@people>|<@people>|<@people>|<@people>|Alchemist|Bauer|Lehrling|Veteran|Ärmste
  fr: héros|héroïne|perso|personnage|combattant|guerrier|guerrière|mage|magicienne|prêtre|clerc|rôdeur|paladin|barbare|roublarde|voleur|druide|barde|pilote|nain|elfe|sorcière|moine|chasseuse|mercenaire|<@people>|<@people>|<@people>|<@people>|<@people>|<@people>|<@people>|<@people>|<@people>|<@people>|<@people>|<@people>|alchimiste|paysan|apprenti|vétéran|pauvre gars
foe:
  en: enemy|opponent|monster|boss|orc|goblin|troll|ogre|dragon|bandit|guard|zombie|skeleton|demon|wolf|spider|vampire|cultist|alien|robot|beast|giant|ghost|kobold|harpy|lich|thug|rat|pirate|mummy|foe|creature|gnolls|raiders|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|knight we met|innkeeper|chief|baron|count|bouncer|merchant|witch|duke|captain of the watch
  ru: враг|противник|монстр|босс|орк|гоблин|тролль|огр|дракон|бандит|стражник|зомби|скелет|демон|волк|паук|вампир|культист|робот|тварь|великан|призрак|кобольд|гарпия|лич|разбойник|мумия|чудовище|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|трактирщик|вожак|барон|граф|вышибала|купец|ведьма
  de: Gegner|Feind|Monster|Boss|Ork|Goblin|Troll|Oger|Drache|Bandit|Wächter|Zombie|Skelett|Dämon|Wolf|Spinne|Vampir|Kultist|Roboter|Bestie|Riese|Geist|Kobold|Harpyie|Räuber|Mumie|Gegners|Ungeheuer|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|Wirt|Häuptling|Baron|Graf|Türsteher|Händler|Hexe
  fr: ennemi|adversaire|monstre|boss|orque|gobelin|troll|ogre|dragon|bandit|garde|zombie|squelette|démon|loup|araignée|vampire|cultiste|robot|bête|géant|fantôme|kobold|harpie|liche|brigand|momie|créature|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|aubergiste|baron|comte|videur|marchand|duc
foes:
  ru: врага|противника|монстра|босса|орка|гоблина|тролля|огра|дракона|бандита|стражника|зомби|скелета|демона|волка|паука|вампира|культиста|робота|твари|великана|призрака|кобольда|гарпии|разбойника|мумии|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>|<@foe>
friend:
  en: friend|ally|brother|sister|buddy|mate|companion|wife|partner|teammate|cousin|hireling|mule|henchman|servant|horse|pony|squire|neighbour|dad|son|colleague|dog|follower|<@friend>|<@friend>|<@friend>|<@friend>|<@friend>|<@friend>|<@friend>|<@friend>
  ru: друг|союзник|брат|сестра|приятель|напарник|спутник|жена|товарищ|слуга|лошадь|осёл|оруженосец|сосед|сын|<@friend>|<@friend>|<@friend>|<@friend>|<@friend>|<@friend>|<@friend>|<@friend>
  de: Freund|Freundin|Verbündeter|Bruder|Schwester|Kollege|Mitspieler|Gefährte|Frau|Partner|Diener|Pferd|Esel|Knappe|Nachbar|Sohn|Kumpel|Vetter|<@friend>|<@friend>|<@friend>|<@friend>|<@friend>|<@friend>|<@friend>|<@friend>
  fr: ami|amie|allié|frère|sœur|pote|copain|compagnon|femme|coéquipier|serviteur|cheval|mule|écuyer|voisin|fils|cousin|âne|<@friend>|<@friend>|<@friend>|<@friend>|<@friend>|<@friend>|<@friend>|<@friend>
friends:
  ru: друга|союзника|брата|сестры|приятеля|напарника|спутника|жены|товарища|слуги|лошади|осла|оруженосца|соседа|сына|<@friend>|<@friend>|<@friend>|<@friend>|<@friend>|<@friend>
name:
  en: Aldric|Mira|Thorn|Bessa|Grim|Lyra|Osric|Wren|Kael|Nora|Bob|Fenwick|Isolde|Rurik|Zed|Greta|Hugo|Anna|Tobin|Elara|Gaston|Sigrid|Max|Odo
  ru: Ратибор|Мира|Торин|Василиса|Грим|Лира|Борис|Ждан|Кузьма|Нора|Прохор|Ярослава|Фёдор|Ольга|Тихон|Марфа
  de: Aldric|Mira|Thorn|Bessa|Grim|Lyra|Osric|Wren|Kael|Nora|Bob|Fenwick|Isolde|Rurik|Zed|Greta|Hugo|Anna|Tobin|Elara|Gaston|Sigrid|Max|Odo
  fr: Aldric|Mira|Thorn|Bessa|Grim|Lyra|Osric|Wren|Kael|Nora|Bob|Fenwick|Isolde|Rurik|Zed|Greta|Hugo|Anna|Tobin|Elara|Gaston|Sigrid|Max|Odo
object:
  en: sword|axe|bow|spear|dagger|club|hammer|staff|rifle|pistol|cloak|hat|ring|boots|rope|lantern|knife|whip|blade|crossbow|coat|belt|flail|vest|suit|<@thing>|<@thing>|<@thing>
  ru: меч|топор|лук|копьё|кинжал|дубина|молот|посох|винтовка|плащ|шляпа|кольцо|верёвка|фонарь|нож|клинок|арбалет|мечом|топором|копьём|кинжалом|дубиной|молотом|ножом|куртка|<@thing>|<@thing>|<@thing>
  de: Schwert|Axt|Bogen|Speer|Dolch|Keule|Hammer|Stab|Gewehr|Pistole|Umhang|Hut|Ring|Stiefel|Seil|Laterne|Messer|Klinge|Armbrust|Mantel|Gürtel|Weste|<@thing>|<@thing>|<@thing>
  fr: épée|hache|arc|lance|dague|gourdin|marteau|bâton|fusil|pistolet|cape|chapeau|anneau|bottes|corde|lanterne|couteau|lame|arbalète|manteau|ceinture|gilet|<@thing>|<@thing>|<@thing>
work:
  en: spell|ritual|potion|scroll|trap|lock|prayer|poison|dungeon|curse|charm|quest|<@work>|<@work>|<@work>|<@work>|<@work>
  ru: заклинание|ритуал|зелье|свиток|ловушка|замок|молитва|яд|подземелье|проклятие|заклинания|чары|<@work>|<@work>|<@work>|<@work>|<@work>
  de: Zauber|Ritual|Trank|Schriftrolle|Falle|Schloss|Gebet|Gift|Verlies|Fluch|Spruch|Zauberspruch|<@work>|<@work>|<@work>|<@work>|<@work>
  fr: sort|rituel|potion|parchemin|piège|serrure|prière|poison|donjon|malédiction|sortilège|quête|<@work>|<@work>|<@work>|<@work>|<@work>
place:
  en: inn|cave|tower|swamp|market|bridge|cellar|castle|ruins|camp|ship|temple|village|mine|gate|library|wall|river|chest|well|<@ground>|<@ground>|<@ground>|<@ground>|<@ground>
  ru: таверне|пещере|башне|болоте|городе|подвале|замке|руинах|лагере|храме|деревне|шахте|библиотеке|реке|сундуке|лесу|<@ground>|<@ground>|<@ground>|<@ground>|<@ground>
  de: Taverne|Höhle|Turm|Sumpf|Markt|Brücke|Keller|Burg|Ruine|Lager|Schiff|Tempel|Dorf|Mine|Tür|Bibliothek|Mauer|Fluss|Truhe|<@ground>|<@ground>|<@ground>|<@ground>|<@ground>
  fr: auberge|grotte|tour|marais|marché|pont|cave|château|ruines|camp|navire|temple|village|mine|porte|bibliothèque|mur|rivière|coffre|<@ground>|<@ground>|<@ground>|<@ground>|<@ground>
pretty:
  en: old|new|rusty|shiny|ordinary|plain|normal|lovely|ugly|red|green|trusty|battered|cheap|grumpy|brave|poor|smelly|regular|fancy|dented|simple|straight|proud|greedy|black
  ru: старый|новая|ржавый|блестящая|обычный|обычная|простой|красивый|страшный|красный|зелёная|верный|потёртый|дешёвый|ворчливый|храбрый|бедный|жадный|гордая|обычное|чёрный
  de: alten|neue|rostigen|glänzende|normalen|normale|gewöhnlichen|einfache|schönen|hässliche|roten|grüne|treuen|verbeulten|billige|mürrischer|tapfere|armer|gieriger|schwarzen
  fr: vieux|neuve|rouillé|brillante|ordinaire|normal|normale|simple|joli|belle|affreux|rouge|verte|fidèle|cabossé|grognon|brave|pauvre|avare|fière|noire|classique
stuff:
  en: days|weeks|hours|minutes|sessions|years|beers|players|coins|gold|rooms|miles|feet|rats|candles|pages|months|tries|pounds|kilos|guards|apples|<@count>|<@count>|<@count>|<@count>|<@count>|<@count>|<@count>|<@count>
  ru: дня|недели|часа|минут|сессии|лет|пива|игроков|монет|золотых|комнат|миль|метров|крыс|свечей|страниц|месяцев|попыток|килограммов|стражников|человек|<@count>|<@count>|<@count>|<@count>|<@count>|<@count>|<@count>|<@count>
  de: Tagen|Wochen|Stunden|Minuten|Sitzungen|Jahre|Bier|Spieler|Münzen|Gold|Räume|Meilen|Meter|Ratten|Kerzen|Seiten|Monaten|Versuchen|Kilo|Wachen|Leute|<@count>|<@count>|<@count>|<@count>|<@count>|<@count>|<@count>|<@count>
  fr: jours|semaines|heures|minutes|séances|ans|bières|joueurs|pièces|écus|salles|lieues|mètres|rats|bougies|pages|mois|essais|kilos|gardes|personnes|<@count>|<@count>|<@count>|<@count>|<@count>|<@count>|<@count>|<@count>
box:
  en: bags|boxes|crates|packs|bundles|groups|piles|sets
  ru: сумки|ящика|коробки|связки|группы|пачки|тюка
  de: Taschen|Säcke|Boxen|Bündel|Gruppen|Stapel|Beutel
  fr: boîtes|caisses|paquets|lots|groupes|tas|coffres
who:
  en: my <hero>|my <hero> <name>|<name>|our <hero>|the <hero>|a <hero>|my <pretty> <hero>|my <friend>'s <hero>|<hero>
  ru: мой <hero>|моя <hero> <name>|<name>|наш <hero>|<hero>|мой <pretty> <hero>|<hero> <name>|<hero> моего <friends>
  de: mein <hero>|meine <hero> <name>|<name>|unser <hero>|[der/die] <hero>|ein <hero>|mein <pretty> <hero>|<hero>
  fr: mon <hero>|ma <hero> <name>|<name>|notre <hero>|[le/la] <hero>|un <hero>|mon <hero> <pretty>|<hero>|le <hero> de <name>
he 1:
  en: I|I|I|I|I|my <hero>|we
  ru: я|я||мой <hero>
  de: ich|ich|ich|ich|mein <hero>
  fr: je|je|je|je|mon <hero>|on
he 3:
  en: he|she|<who>|<who>
  ru: он|она|<who>|<who>|
  de: er|sie|<who>|<who>
  fr: il|elle|<who>|<who>
has 1:
  en: I have|I've got|I have|I only have|I now have|my <hero> has
  ru: у меня|у меня|у меня есть|у меня всего|при себе|у моего <hero>
  de: ich habe|ich hab|habe|ich habe nur|ich habe jetzt|mein <hero> hat
  fr: j'ai|j'ai|j'ai seulement|moi j'ai|je n'ai que|mon <hero> a
has 3:
  en: <he> has|<he>'s got|<he> has|<he> only has|<who> with|<he> now has|<he> ended up with
  ru: у [него/неё]|у [моего/моей/нашего] <hero>|у <name>|<who> с|<who>,|при себе|у <hero>
  de: <he> hat|<he> hat|<he> hat nur|<who> mit|jetzt hat [er/sie]|<he> besitzt
  fr: <he> a|<he> a|<he> a seulement|<who> avec|<he> possède|<who>,
wields 1:
  en: I [wear/carry/use/hold/bought/found/swing/bring]|I'm [wearing/carrying/using/in/holding]
  ru: '[на мне/ношу/несу/использую/взял/купил/бью/хожу в/тащу]'
  de: ich [trage/nutze/benutze/führe/schleppe/kaufe/schwinge]
  fr: '[je porte/j''utilise/je manie/je transporte/j''ai acheté/j''ai trouvé/je suis en]'
wields 3:
  en: <he> [wears/carries/uses/holds/bought/found/swings/owns/lugs/is in/is wearing/walks around in/got hold of]
  ru: <he> [носит/несёт/использует/взял/купила/нашёл/бьёт/ходит в/тащит/получил/набрал]|на [нём/ней]|ему [досталась/выдали]
  de: <he> [trägt/nutzt/führt/schleppt/kauft/findet/schwingt/bekommt/läuft in]
  fr: <he> [porte/utilise/manie/transporte/a acheté/a trouvé/a reçu/part avec/s'est offert]
my 1:
  en: my
  ru: моя|мой|
  de: mein|meine
  fr: mon|ma
my 3:
  en: his|her
  ru: его|её|
  de: sein|ihre|seine
  fr: son|sa
mine 1:
  ru: у меня
mine 3:
  ru: у него|у неё
other 1:
  en: <other 3>|my <friend>|our <friend>|my <friend>'s <hero>|the other <hero>|the <hero> [we escort/next to me/in our party]|<name>, another player,
  ru: <foe>|<friend>|мой <friend>|наш <hero>|другой <hero>|<hero> из отряда
  de: <other 3>|[mein/meine/unser] <friend>|der andere <hero>|unser anderer <hero>|der <hero> neben mir
  fr: <other 3>|[mon/ma/notre] <friend>|l'autre <hero>|le <hero> à côté de moi|le <hero> qu'on escorte
other 3:
  en: the <foe>|the <foe>|my <foe>|the <foe> I'm facing
  ru: <foe>
  de: '[der/die/das] <foe>'
  fr: '[le/la/l''] <foe>'
others 1:
  ru: <foes>|<friends>|моего <friends>
others 3:
  ru: <foes>
attacks 1:
  en: I [attack/hit/stab/shoot/fight/dodge/swing at/charge]
  ru: '[атакую/бью/стреляю в/рублю/уворачиваюсь от/дерусь против]'
  de: ich [treffe/attackiere/schlage/bekämpfe/schieße auf]
  fr: '[j''attaque/je frappe/je touche/je combats/je tire sur/j''esquive]'
attacks 3:
  en: <he> [attacks/hits/stabs/shoots/fights/dodges/swings at/charges]
  ru: <he> [атакует/бьёт/стреляет в/рубит/отбивается от/попал в]
  de: <he> [trifft/attackiert/schlägt/bekämpft/greift]
  fr: <he> [attaque/frappe/touche/combat/tire sur/esquive]

# Stating a fact
number:
  en: X N|X N|X N|(X N)|N X|<my> X is N|X is N|X of N|with a X of N|<has> N X|<has> X N|<has> a N in X|X=N|X score N|X:N|<who> with X N|<who> (X N)|a X N <hero>|<he> is X N|with N X|with X N|a X N test|a <pretty> X test with X N|X test, <has> N|X test at N|N X <hero>|rolling against <my> X of N|X check, <my> X is N|the GM asks for a X test. <has> N|<my> X is [only/just/a mere/currently/still/now] N|X, which is N|<he> has reached X N|X stands at N|X sits at N|a N-X <hero>|<who>, X N,|at X N|for a X N <hero>|X is a [lousy/solid/mighty] N|vs X N|under <my> X N|X N on the sheet|N th X <hero>|<he> is N th X|<@number> K and X N|X N and <@number> K|<@number> is K, but X [is/only] N
  ru: X N|X N|X N|(X N)|N X|<has> X N|X <mine> N|X равна N|с X N|X:N|при X N|<has> N X|<who> N X|<who> N-го X|проверка X N|<who>, X N|<my> X N|проверка X, она равна N|кидаю X, сама X N|<who> с X N|<pretty> проверка X, <has> N|мастер просит проверку X. X <mine> N|X [у него/у неё/у меня/у бедняги] [/всего/аж/только/целых] N|X - N|[я/он/она] N X|<hero> N X|у <hero> N X|на N X|для <hero> N X|X [всего/сейчас/теперь/ровно] N|X составляет N|против X N|с N X|<@number> K и X N|X N, <@number> K|<@number> у него K, а X [/всего] N|по X, она N|<hero> с X N и K <@amount>
  de: X N|X N|X N|(X N)|N X|<my> X ist N|<has> X N|mit X N|bei X N|mit einer X von N|X:N|<has> N X|X liegt bei N|<who> der X N|<has> N in X|Probe auf X N|<who>, X N|<he> ist X N|<who> auf X N|Probe auf X, Wert N|X-Probe mit X N|<pretty> Probe auf X, <has> N|X [/ist] [nur/gerade mal/satte/aktuell] N|X beträgt N|X steht auf N|[ich bin/er ist/sie ist] [/auf] X N|auf X N|gegen X N|<hero> (X N)|für einen <hero> [auf/der] X N|N. X|mit N X|<@number> K und X N|X N, <@number> K|<@number> K, aber X nur N|X hat [er/sie] N|ein X-N-<hero>
  fr: X N|X N|X N|(X N)|N de X|N en X|<has> N en X|<has> N de X|<my> X est de N|avec une X de N|X:N|X à N|<who> de X N|avec N en X|avec N de X|<who>, X N|<who> X N|test de X à N|test de X, <has> N|test de X <pretty> avec N|le MJ demande un test de X. <has> N|je suis X N|X [/est] [de/à] [seulement/] N|[il/elle] est [/de] X N|au X N|pour un <hero> [de/] X N|<hero> (X N)|sa X vaut N|contre X N|sous N en X|<hero> de N e X|K en <@number> et N en X|X N, <@number> K|K en <@number> mais [seulement/] N en X|un [petit/bon] N en X|pour N en X
foe's number:
  en: against a N X <foe>|<attacks> a N X <foe>|<attacks> a <foe> with N X|the <foe> has N X|vs X N|the <foe> is X N|a <foe> (X N)|N X <foe>|against X N|<foe> of N X|facing a N X <foe>|it has N X|the <foe> is a N X thing|<he> [defends against/is attacked by/faces] a N X <foe>|a <foe> with N X attacks|K <foe>, each N X
  ru: против <foes> с N X|<attacks> <foes> с N X|у <foes> N X|против X N|<foe> с X N|<foe> N X|<attacks> <foes> (X N)|[отбиваюсь/уворачиваюсь/защищаюсь] от <foes> с N X|на меня напал <foe> с N X|<foe> на N X|у <foes> X N|<foe> N X атакует
  de: gegen einen <foe> mit N X|<attacks> einen <foe> mit N X|der <foe> hat N X|<foe> mit N X|gegen X N|<attacks> einen N-X-<foe>|[Gegner/der <foe>] hat N X|ich greife einen <foe> mit N X an|ein <foe> mit N X greift an|auf einen <foe> mit N X|<foe> (N X)|ich weiche einem <foe> mit N X aus
  fr: contre un <foe> à N X|<attacks> un <foe> à N X|le <foe> a N X|<foe> de X N|face à un <foe> de N X|contre X N|un <foe> à N X [m'attaque/]|le coup d'un <foe> à N X|<foe> N X|contre un <foe> de N X|sur un <foe> à N X|<foe> (N X)
work's number:
  en: a X N <work>|<he> [casts/uses/reads/tries] a X N <work>|<work> X N|the <work> is X N|a <work> of X N|a N th X <work>
  ru: <work> N X|<he> [читает/сотворил/использует] <work> N X|X <work> N|<work> N-го X
  de: <work> der X N|<he> [wirkt/nutzt] einen <work> [der/] X N|ein X-N-<work>|der <work> hat X N
  fr: <work> de X N|<he> [lance/utilise] un <work> de X N|un <work> X N|le <work> est de X N
count:
  en: N X|N X|<has> N X|<wields> N X|there are N X|with N X|X:N|N <pretty> X|N X in total|exactly N X|counting everything, <has> N X|N X, mostly <stuff>|N X on the sheet|<he> [would be taking/is hauling/ends up with/has collected] N X|the list comes to N X|N X, one of them a <object>|X come to N|<has> N of those X|all N X
  ru: N X|N X|<has> N X|<wields> N X|всего N X|с N X|X N|N <pretty> X|X <mine> N|ровно N X|N X, в основном <stuff>|всего вместе N X|X [в списке/всего/стало/набралось] [/ровно] N|<he> [набрал/насобирал/берёт на себя] N X|N X, включая <object>|все N X|всего X N
  de: N X|N X|<has> N X|<wields> N X|es sind N X|mit N X|X:N|N <pretty> X|insgesamt N X|genau N X|N X dabei|N X auf der Liste|<he> [hat jetzt/schleppt/sammelte] N X|inzwischen N X|N X, darunter ein <object>|N X im Gepäck|alle N X
  fr: N X|N X|<has> N X|<wields> N X|il y a N X|avec N X|X:N|N <pretty> X|N X en tout|exactement N X|N X dont un <object>|N X sur [moi/lui/elle]|<he> se retrouve avec N X|N X au total|<he> a [ramassé/accumulé] N X|mes N X|ça fait N X
roll:
  en: '[I rolled/rolled/I roll/I got/got/I threw/he rolls/she rolled/and rolls] [/a/a/exactly] N [///on the D/on the die/for it/on the test]|the [die/D/D] [shows/came up/comes up/says/lands on/gave] [/a] N|roll [is/of/:/] N|N on the [die/D]|I roll a D and get N|the [die/D] [stopped on/landed on/gave me/reads/is] [a/] N|<he> [gets/throws/scores/comes up with] a [/lousy/lucky/natural] N|it''s a N|a N comes up|<@deed> roll N|<he> rolls N to <@deed>|result N|I got an N|N rolled|with a [roll of/] N on the D'
  ru: '[/на кубике/на D/на D] [выпало/выпала/выпало ровно] N|[выбросил/кинул/выкинула/я выбросил/бросок] N [//на D]|на [кубике/D/кубе] N|N на [кубе/D]|бросил D и получил N|[кубик/D] показал N|бросок [-/:/дал] N|[выпадает/падает/вышло/легло] N|на D [-/] [позорная/жалкая/] N|<he> [выбрасывает/кидает/выкинул] N|результат N|кость [дала/остановилась на] N|выбросив N|бросаю, N|D: N'
  de: '[/eine] N gewürfelt|[ich würfle/er würfelt/gewürfelt/Wurf/Wurf:/gewürfelt habe ich/es fällt] [/eine/genau die] N|ich habe eine N [gewürfelt/geworfen]|der [Würfel/D/D] [zeigt/landet auf] [/eine] N|[/eine] N auf dem D|auf dem D [liegt/fällt/] eine N|der D bleibt auf der N liegen|<he> würfelt [/eine] N|gefallen ist eine N|es kommt eine N|[Ergebnis/Würfelergebnis] N|<@deed>wurf N|und würfle N|D: N|mit einer N|der Würfel sagt N'
  fr: '[j''ai fait/je fais/il obtient/j''obtiens/je sors/elle sort/j''ai lancé/j''ai eu] [/un] N [//au dé/au D/sur le D]|le [dé/D] [affiche/indique/donne/tombe sur/fait] N|[résultat/jet de/jet :] N|N [au dé/sur le D/au D]|je lance un D et fais N|<he> [obtient/fait/sort/tire/lance] [/un] N|le dé s''arrête sur N|ça donne N au dé|et [obtient/fais/fait] N|N obtenu|je tombe sur un N|avec un N au dé|D : N|jet N|le D fait [un petit/] N'
named roll:
  en: '[I rolled/rolled/I got/he rolls] [/a] N [for X/X/on the X die/on my X roll]|X [roll/die] [/is/shows/was/came up] N|N on the X die|the [D/die] for X shows N|[a/natural/nat] N [to/on the/for the/on my] X|rolled N X|X: N|the D gave N for X|<he> rolled a N to X|X N|X die is N'
  ru: на X выпало N|бросок X N|на кубике X N|выбросил N на X|X на кубике N|на X N|на X [выпала/-/] N|выбросив на X N|кость X показала N|на D X N|X N|N на X
  de: X-Wurf N|X gewürfelt N|ich würfle [/eine] N für den X|der X-Würfel zeigt N|eine N beim X|ich würfle N X|[natürliche/eine] N [beim/für/auf] X|X-Würfel N|würfelt beim X eine N|X N|N X gewürfelt|für X fällt eine N
  fr: 'je fais N au [jet/dé] de X|jet de X N|le dé de X donne N|N aux X|N pour le X|N au dé de X|N [naturel/] [en/à la/au] X|X : N|j''obtiens N pour X|puis N aux X'
two rolls:
  en: '[rolled/I rolled/got/he rolls/the dice show/the dice are/dice/my <pretty> dice came up/the 2D show/rolls are/the test:/] N and N|I rolled N, N|got a N and a N|N and N on the [dice/2D/two D]|first die N, second N|N and then N|one die shows N and the other N|N & N|rolled N N|2D: N and N|the 2D show N and N'
  ru: '[выпало/на 2D/на двух D выпало/проверка:/на кубиках/выбросил/броски/кидаю:/] N и N|на кубиках N, N|первый кубик N, второй N|выпали N и N|N, потом N|кости показали N и N|2D: N и N'
  de: 'N und N gewürfelt|[gewürfelt/die 2D zeigen/die Würfel zeigen/die beiden D zeigen/auf den beiden D liegen/es fallen/Würfe/] N und N|ich würfle eine N und eine N|gefallen sind N und N|erster Würfel N, zweiter N|N und dann N|Würfe: N, N|2D: N und N'
  fr: '[j''ai fait/2D donnent/mes deux D donnent/les dés donnent/les dés font/dés/jets/] N et N|j''obtiens un N et un N|N et N aux dés|premier dé N, second N|N puis N|: N et N|je sors N et N|2D : N et N'
thing:
  en: 'with X|with a X|X|X|a X|<has> a X|<has> X|<wields> a X|<wields> X|using <my> X|the GM [gave me/grants/says] X|thanks to the X|plus a X|just a X|only X|<wields> a <pretty> X|a X, <pretty> and <pretty>|<has> a X with a <foe> painted on it|a X from the <place>|test with X|with X because of the <place>|<has> a X <my> <friend> made|<wields> X and nothing else|a X called <name>|<he> [finally owns/never takes off/struts about in/polishes/saved up for and bought/has strapped on/keeps/still has/just got/now owns] [a/<my>] X|a X [on his arm/on her back/in hand/strapped on]|<has> Y and [a/] X|<has> a X and [a/] Y|the GM is giving me X for the stunt|X because of the <@ground>|X applies|there is X|X: yes|<he> sold the <object> and bought a X|no Y but a X|<has> a X, no Y|X + Y'
  ru: с X|с X|X|X|<has> X|<wields> X|мастер дал X|есть X|только X|плюс X|<wields> <pretty> X|X, слегка <pretty>|X с нарисованным <foe>|X, найденный в <place>|проверка с X|бросок с X|я дал X за <pretty> <object>|X от <friends>|кидаю с X|<he> [наконец купил/не снимает/щеголяет в/накопил на/надел/сохранил/раздобыл] X|X [есть/имеется/при нём/на мне/в руке/за спиной/надет]|<has> Y и X|<has> X и Y|мастер [расщедрился на/разрешил/назначил] X|да ещё с X, потому что <@ground>|X из-за <@ground>|продал <object> и купил X|без Y, но с X|с X, без Y|X + Y|хватило на X
  de: mit X|mit X|X|X|ein X|<has> ein X|<has> X|<wields> [einen/eine/] X|der Spielleiter gibt [mir/ihm] X|dank X|nur ein X|<wields> einen <pretty> X|ein X mit <foe> drauf|ein X aus der <place>|Probe mit X|einen X hat er auch|ein X namens <name>|<he> [besitzt endlich/poliert/legt nie ab:/hat noch/behält] <my> X|X [am Arm/am Leib/auf dem Rücken/in der Hand/dabei/vorhanden]|<has> Y und [einen/] X|<has> einen X und Y|wegen <@ground> mit X|dazu [ein/den] X|samt X|<object> verkauft und X gekauft|ohne Y, aber mit X|mit X, ohne Y|X + Y|im X
  fr: avec X|avec un X|X|X|un X|<has> un X|<has> le X|<wields> [un/une/du] X|le MJ [me donne/accorde] le X|grâce au X|juste un X|<wields> un X <pretty>|un X qui sent le <foe>|un X hérité de <my> <friend>|test avec X|<wields> une <object> de X|<he> [possède enfin/ne quitte jamais/astique/garde/a toujours/a enfilé] <my> X|X [au bras/sur le dos/en main/équipé]|<has> Y et [un/] X|<has> un X et Y|avec X à cause de <@ground>|le MJ m'accorde l'X|en X|a vendu <object> et acheté un X|sans Y mais avec X|avec X, sans Y|X + Y|muni d'un X
quality:
  en: with a X <object>|X <object>|<wields> a X <object>|<attacks> the <foe> with <my> X <object>|<my> <object> is X|a <pretty> X <object>|<he> [swings/brings down/chops with/connects with] <my> X <object>|X <@thing>|the <object> is X|it's a X one|of X <object>
  ru: X <object>|<wields> X <object>|<attacks> <foes> X <object>|<object> X|<has> X <object>|с X <object>|<he> [машет/рубит/попадает] X <object>|X <@thing>|у X <object>|оружие X
  de: mit einem X <object>|X <object>|<wields> ein X <object>|<attacks> den <foe> mit <my> X <object>|<my> <object> ist X|<he> [schwingt/erwischt ihn mit] <my> X <object>|X <@thing>|X|eine X <object>
  fr: avec une <object> X|<object> X|<wields> une <object> X|<attacks> le <foe> avec <my> <object> X|<my> <object> est X|à la <object> X|<he> abat <my> <object> X sur le <foe>|<@thing> X|<object> à X|arme X
state:
  en: <he> [am/is] X|while X|X|X|<my> X <hero>|it's X|still X|<attacks> X|now X|X <hero>|<he> [got/has become/stays/attacks] X|being X|<he> is X because of the <@work>|it is a X <@deed>|I'm X|I'm X|I'm X|I am X|[he/she]'s X|we're X
  ru: <he> X|X|X|мой <hero> X|всё ещё X|теперь X|<attacks> X|X <hero>|<he> [стал/остаётся/атакует] X|будучи X|X из-за <@work>|я X|я X|я X|[он/она] X
  de: <he> [bin/ist] X|X|X|immer noch X|jetzt X|<attacks> X|X <hero>|<he> [wurde/bleibt] X|<he> greift X an|wegen <@work> X|ich bin X|ich bin X|[er/sie] ist X
  fr: <he> [suis/est] X|X|X|mon <hero> X|toujours X|<attacks> X|<hero> X|<he> [devient/reste/attaque] X|étant X|X à cause du <@work>|je suis X|je suis X|[il/elle] est X
foe's state:
  en: the <foe> is X|against a X <foe>|<attacks> a X <foe>|the target is X|X <foe>
  ru: <foe> X|против X <foes>|<attacks> X <foes>|цель X
  de: der <foe> ist X|gegen einen X <foe>|<attacks> einen X <foe>|das Ziel ist X
  fr: le <foe> est X|contre un <foe> X|<attacks> un <foe> X|la cible est X
no thing:
  en: 'no X|no X|without X|without a X|I don''t have a X|<has> no X|<he> doesn''t have X|without any X|X doesn''t apply|not using the X|no X or anything|neither X nor Y|no Y or X|without Y or X|<he> refuses to take a X|<he> [has no/hasn''t got a/isn''t using a/doesn''t carry a/never bought a/did not get/is not wearing a] X|X: no|<he> asked for X but the GM said no|<he> didn''t buy the X after all|with Y but [no/without a] X|there is no X|zero X|not with X|lacking a X|without a X|without a X|without [a/the/my/his] X|without X|Y without a X|Y without a X|with no X|no X'
  ru: без X|без X|X нет|нет X|<has> нет X|не использую X|X не действует|ни X ни Y|без Y и X|X <mine> нет|никакого X|не X|X [отсутствует/нету/не дали/не взял/не надет/не купил/не положено]|просил X, мастер не дал|<he> [не носит/не взял/так и не купил/не получил] X|с Y, но без X|нет никакого X|не с X|без всякого X|X при нём нет|без X|без X|без X|Y без X|но без X
  de: ohne X|ohne X|kein X|<has> keinen X|X gilt nicht|ich nutze das X nicht|weder X noch Y|ohne Y oder X|keinerlei X|einen X hat er nicht|<he> [trägt/hat/nutzt/bekommt] [keinen/kein/keine] X|X [fehlt/habe ich nicht/gibt es nicht/nicht dabei]|den X habe ich doch nicht gekauft|mit Y, aber ohne X|Y und keinen X|ich wollte X, der Spielleiter sagte nein|nicht mit X|ganz ohne X|ohne X|ohne [einen/den/] X|ohne X|Y ohne X|keinen X
  fr: sans X|sans X|pas de X|je n'ai pas de X|il n'a pas de X|aucun X|je n'ai plus de X|ni X ni Y|sans Y ni X|sans aucun X|<he> [ne porte/n'a/n'utilise] [pas de/aucun] X|je n'ai finalement pas [acheté/pris/eu] le X|X [absent/refusé]|avec Y mais sans X|Y et pas de X|j'ai demandé X, le MJ a refusé|pas avec X|sans le moindre X|sans X|sans [le/son/un] X|sans X|Y sans X|pas de X
no state:
  en: I'm not X|he isn't X|not X|no longer X|non-X|never X|it isn't X|the <object> is not X|without being X|<he> is not X|it wasn't X|no X|not at all X|not a X <object>
  ru: я не X|он не X|не X|уже не X|<object> не X|больше не X|не будучи X|<he> не X|вовсе не X|без X|это не X
  de: ich bin nicht X|nicht X|nicht mehr X|X ist er nicht|das <object> ist nicht [/mehr] X|ohne X zu sein|<he> ist nicht X|kein X <object>|gar nicht X|kein X
  fr: je ne suis pas X|pas X|non X|il n'est plus X|la <object> n'est pas X|sans être X|<he> n'est pas X|ce n'est pas X|pas du tout X|pas de <object> X|sans X
choice:
  en: <thing>|<thing>|X|in the X|it is a X|for [a/] X
  ru: <thing>|<thing>|X|в X|это X|у X
  de: <thing>|<thing>|X|im X|ein X|für X
  fr: <thing>|<thing>|X|dans le X|un X|pour du X
choice foe:
  en: a X|against a X|<attacks> a X|the X attacks|X|it's a X
  ru: X|против X|<attacks> X|X нападает|это X
  de: ein X|gegen einen X|<attacks> den X|der X greift an|X
  fr: un X|contre un X|<attacks> le X|le X attaque|X
choice people:
  en: <he> is a X|my X|a X|for a X|X|our X <name>|I play a X|as a X|my <pretty> X
  ru: я X|мой X|X|у X|наш X <name>|играю за X|для X
  de: ich bin X|mein X|ein X|als X|X|unser X <name>|ich spiele einen X|für einen X
  fr: je suis X|mon X|un X|pour un X|X|notre X <name>|je joue un X|en tant que X
choice die:
  en: X|a X|on a X|<my> <object> [is/is at/has/is down to] [a/] X|<@thing> X|<@thing> (X)|the die is a X|<@count> die X|with a X|it's on X|<he> uses a X
  ru: X|на X|<object> X|у <object> кость X|<@thing> (X)|кубик X|сейчас X|с X|кость <@count> X
  de: X|ein X|auf dem X|<my> <object> [hat/steht auf/ist bei] X|<@thing> (X)|Würfel X|mit einem X|<@count> X
  fr: X|un X|sur le X|<my> <object> est [à/au/en] X|<@thing> (X)|dé X|avec un X|dé de <@count> X
die size:
  en: D|a D|on a D|<my> <object> [is/is at/has/is down to] [a/] D|<@thing> D|<@thing> (D)|the die is a D|<@count> die D|with a D|it's on D|<he> uses a D
  ru: D|на D|<object> D|у <object> кость D|<@thing> (D)|кубик D|сейчас D|с D|кость <@count> D
  de: D|ein D|auf dem D|<my> <object> [hat/steht auf/ist bei] D|<@thing> (D)|Würfel D|mit einem D|<@count> D
  fr: D|un D|sur le D|<my> <object> est [à/au/en] D|<@thing> (D)|dé D|avec un D|dé de <@count> D
other choice:
  en: X, not Y|X instead of Y|not a Y but a X
  ru: X, а не Y|X вместо Y|не Y, а X
  de: X, nicht Y|X statt Y|kein Y, sondern X
  fr: X, pas Y|X au lieu de Y|pas un Y mais un X

# Said of somebody else or of another time, so it may or may not count
another's:
  en: <other> [has/has/have/wears/carries/holds/is/uses/is in/gets] [a/] X [///<object>]|<other>'s X|<attacks> a X <foe>|against a X <foe>|<attacks> a <foe> [holding/wearing/who has/carrying/with] a X [/<object>]|<other> has a X <object>|<other> [has/wears/carries/swings/waves/brandishes] Y and a X|<other> has a X and Y|it's <other> who [has/carries] the X|only <other> has X, not me|the X [belongs to/is on/went to] <other>|<other> carries the X|<other> is in a X <object>|<other> swings a X <object> at me|<other> has X|the <foe> has X|<other> has Y and a X|<other> wears Y and a X
  ru: у <others> [/есть] X [//<object>]|<other> [/носит/несёт/держит/ходит в/в/с] X|X у <others>|<attacks> X <foes>|против X <foes>|<attacks> <foes>, у которого X|у <others> Y и X|у <others> X и Y|<other> [машет/размахивает/тащит/вооружён] X [/<object>]|X [был/есть] только у <others>|X [несёт/досталось] <other>|это у <others> X, а не у меня|у <others> X|у <foes> X|у <others> Y и X
  de: <other> [hat/hat/haben/trägt/hält/ist/nutzt] [einen/] X [///<object>]|<attacks> einen X <foe>|gegen einen X <foe>|das X hat <other>|<attacks> einen <foe>, der X hat|<other> [hat/trägt] Y und einen X|<other> hat X und Y|den X hat nur <other>, ich nicht|<other> [schwingt/schleppt/führt] [den/einen] X [/<object>]|der X [gehört/liegt auf] <other>|<other> hat X|der <foe> hat X|<other> hat Y und einen X
  fr: <other> [a/a/ont/porte/tient/est/utilise/est en] [un/le/] X|<other> a une <object> X|<attacks> un <foe> X|contre un <foe> X|le X du <foe>|<attacks> un <foe> qui a un X|<other> [a/porte] Y et un X|<other> a un X et Y|c'est <other> qui [a/porte] le X|seul <other> a le X, pas moi|<other> [brandit/manie/porte/transporte] [le/une] [/<object> à] X|le X est [à/sur] <other>|<other> a l'X|le <foe> a le X|<other> a Y et un X
gone:
  en: <he> [lost/sold/dropped/broke/forgot/gave away/put away/took off/threw away/pawned/traded] <my> X [//<object>]|<he> left <my> X [at the <place>/behind/at home]|<my> X [is/was/got] [broken/gone/stolen/destroyed/lost/burnt/used up/ruined/over]|the X [broke/wore off/ran out/fell off/stays in the <place>/is at the <place>]|a <foe> [took/stole/smashed/ate] <my> X|I used to [have/be] X|I had X but [not any more/sold it/lost it]|<my> X, the <pretty> one, got [smashed/stolen/sold] [yesterday/last week/]|<@gone> <my> X|<my> X is <@gone>|the X lies [in the <place>/on the ground/in the chest]|<he> swapped <my> X for a <object>|<he> no longer has the X|<my> X fell in the <place>
  ru: X [/я/он] [потерял/продал/выбросил/сломал/забыл/отдал/снял/убрал/проиграл/пропил]|[потерял/продала/бросил/снял/убрал/оставил] X [//<object>]|X [сломался/сломан/украли/пропал/сгорела/кончилось/разбит/утонул]|X [остался/лежит/оставил] [в <place>/дома]|<foe> [отнял/украл/разбил] X|была X, но [теперь нет/я её продал]|X [мне/ему] [вчера/недавно/] [раскололи/сломали/сожгли/порвали][/, я его выбросил]|X <@gone>|<@gone> X|X [валяется/лежит] [в <place>/на земле/в сундуке]|обменял X на <object>|X больше нет|X упал в <place>
  de: <my> X [habe ich/hat er] [verloren/verkauft/vergessen/abgelegt/verschenkt/weggeworfen/weggesteckt]|<has> <my> X [verloren/verkauft/abgelegt/zurückgelassen]|<my> X [ist/wurde] [kaputt/weg/gestohlen/zerstört/zerbrochen/verbrannt/vorbei]|der X [liegt/bleibt/blieb] [in der <place>/daheim/zu Hause]|ein <foe> hat <my> X [geklaut/zerschlagen]|ich hatte X, jetzt nicht mehr|<my> X wurde [gestern/vorhin/] [zerschlagen/geklaut/verkauft]|X <@gone>|das X liegt [am Boden/in der Truhe/im Lager]|<has> den X gegen <object> getauscht|den X habe ich nicht mehr|<my> X ist in den <place> gefallen
  fr: <has> [perdu/vendu/lâché/cassé/oublié/donné/rangé/retiré/jeté] <my> X|<has> laissé <my> X [à la <place>/chez moi]|<my> X [est/a été] [cassé/brisé/volé/détruit/perdu/brûlé/fini]|le X est resté à la <place>|un <foe> a [pris/volé/brisé] <my> X|j'avais un X mais plus maintenant|<my> X, on me l'a [volé/cassé/pris] [hier/]|X <@gone>|j'ai <@gone> <my> X|le X [traîne/est] [par terre/dans le coffre/au camp]|j'ai échangé <my> X contre <object>|je n'ai plus <my> X|<my> X est tombé dans la <place>
past:
  en: '[last turn/earlier/yesterday/last round/before/last session] <he> [had/was] X|<he> [had/was] X [last round/earlier/before][/, but that''s over]|my last K tests were with X|the previous one was a X|<he> [failed/blew/passed] <my> last K tests with X, but this one is a straight roll'
  ru: '[в прошлый ход/раньше/вчера/в прошлом раунде/в тот раз] [был/была/было] X|X [был/была] [раньше/вчера][/, но это прошло]|прошлые K раза кидал с X|прошлые проверки были с X, но эта обычная'
  de: '[letzte Runde/früher/gestern/vorhin] [hatte/war] ich X|ich hatte [vorhin/zuletzt] X[/, das ist vorbei]|die letzten K Proben waren mit X|die letzten Proben waren mit X, diese ist normal'
  fr: '[au tour précédent/avant/hier/tout à l''heure/au tour d''avant] [j''avais/j''étais] [/un/le] X|j''avais X [hier/avant][/, mais c''est fini]|mes K derniers tests étaient avec X|les derniers tests étaient avec X, celui-ci est normal'
wished:
  en: I [want/plan/hope/would like] to [buy/get/find] a X [later/tomorrow/some day/]|next turn I'll have X|if only I had X|I can't afford a X|I wish I were X|maybe X, maybe not|<he> [dreams of/is saving up for/is eyeing] a X|the shop sells a X|a X would be nice|should I get a X
  ru: '[хочу/планирую/собираюсь/мечтаю] [купить/найти/взять] X [потом/завтра/]|в следующий ход будет X|жаль, что не X|на X не хватает денег|коплю на X|мечтаю о X|в лавке продаётся X|X бы не помешал|присматриваю X'
  de: ich [will/möchte] [später/morgen/] ein X [kaufen/finden]|nächste Runde habe ich X|ich hätte gern X|ein X kann ich mir nicht leisten|ich spare auf ein X|<he> träumt von X|der Laden verkauft X|ein X wäre schön|es wäre sicher von X
  fr: je [veux/compte/voudrais/vais] [acheter/trouver] un X [plus tard/demain/]|au prochain tour j'aurai X|j'aimerais avoir X|je n'ai pas de quoi payer un X|<he> rêve d'un X|la boutique vend un X|un X serait bien|je lorgne un X
in contrast:
  en: I [only have/have just/wear/am in/'ve only got/use] [a/] X [/on]|[now/for now/today] [it's/I have/I'm back in/just] X|all that's left is <my> X|mine is X
  ru: '[у меня/на мне] [/только] X|[пока/теперь/сейчас] [/хожу в] X|осталась только X|я в X'
  de: ich [habe nur/trage/nur] [/einen] X|[jetzt/vorerst/heute] [/nur/habe ich] X|geblieben ist X
  fr: moi [je porte/j'ai/je n'ai que] [un/] X|[maintenant/aujourd'hui/pour l'instant] [/juste/c'est] X|il me reste X
my own:
  en: I am X|I have X|my <friend> is X
  ru: я X|у меня X|я сам X
  de: ich bin X|ich habe X|ich selbst bin X
  fr: je suis X|j'ai X|moi je suis X

# A number that no fact can hold as it stands
another's number:
  en: <other> has [X N/N X]|<other>'s X is N|<my> X was N [before/earlier/last turn]|I used to have X N|a X N <work>|<he> [casts/uses/reads] a X N <work>|X N <work>|X is not N|X [over/under/about/at least] N|<other> has X N, mine is N|<other>'s X is N but I only have N|<other> has a N in X|<other> has X N|<other> has N X|the <foe> has a X of N|a X N <work>
  ru: у <others> [X N/N X]|X <others> N|раньше [была/был] X N|<work> N X|<he> [читает/сотворил/использует] <work> N X|X не N|X [больше/меньше/около] N|у <others> X N, а у меня N|у <others> N X, у меня всего N|у <others> X N|у <foes> X N|<work> N X
  de: <other> hat [X N/N X]|die X des <foe> ist N|[früher/vorhin] hatte ich X N|<work> der X N|<he> [wirkt/nutzt] einen <work> [der/] X N|X ist nicht N|X [über/unter/etwa] N|<other> hat X N, ich nur N|<other> hat N X, meine ist N|<other> hat X N|der <foe> hat X N|<work> der X N
  fr: <other> a N [en/de] X|la X du <foe> est de N|avant j'avais N en X|<work> de X N|<he> [lance/utilise] un <work> de X N|ma X n'est pas N|X [supérieure/inférieure] à N|<other> a N en X, moi [j'ai/seulement] N|<other> a N de X, la mienne est à N|<other> a N en X|le <foe> a N en X|<work> de X N
lost count:
  en: N <box> [of/with] N X [/each]|[more than/at least/fewer than/over] N X|<he> [lost/drop/sold] N X|<he> [pick up/grabs/wants to take/adds] N more [X/]|another N X|N X each|<other> has N X|it's <other> who has N X, I only have N|<has> N X and [drop/pick up/find] N [more/]|<has> N X and want one more|there are N X in the <place>, I take N|N <stuff> of X|N <box> of N X|more than N X
  ru: N <box> по N X|[больше/минимум/меньше] N X|[потерял/выбросил/продал] N X|[беру/хочу взять/добавляю] ещё N [X/]|по N X у каждого|у <others> N X|у <others> N X, а у меня только N|<has> N X и беру ещё N|было N X, N выбросил|N <stuff> X|N <box> по N X|больше N X
  de: N <box> [mit/zu] [je/] N X|[mehr als/mindestens/weniger als] N X|N X [verloren/verkauft]|[noch/weitere] N [X/] dazu|<he> nimmt noch N [X/] mit|je N X|<other> hat N X|<other> hat N X, ich nur N|<has> N X und [nehme noch/werfe weg:] N|<has> schon N X und will noch einen|N <stuff> X|N <box> mit je N X|mehr als N X
  fr: N <box> de N X [/chacun]|[plus de/au moins/moins de] N X|<has> [perdu/vendu] N X|[encore/je prends encore] N [X/]|<he> prend en plus N <stuff>|N X chacun|<other> a N X|c'est <other> qui a N X, moi je n'en ai que N|<has> N X et j'en [ramasse/jette] N|<has> déjà N X et j'en veux un de plus|N <stuff> de X|N <box> de N X|plus de N X
lost roll:
  en: I didn't roll [a/] N|<other> rolled [a/] N|last turn I rolled N|I need a N|I rolled N each time|we both rolled N
  ru: выпало не N|у <others> выпало N|<other> выбросил N|в прошлый раз выпало N|каждый раз выпало N|оба выбросили N
  de: ich habe keine N gewürfelt|<other> würfelt eine N|letzte Runde hatte ich eine N|jedes Mal N gewürfelt|beide würfeln N
  fr: je n'ai pas fait N|<other> fait N|au tour précédent j'ai fait N|je fais N à chaque fois|on fait tous les deux N
lost:
  en: I get +N|plus N [more/from a <work>]|with a -N penalty|a bonus of N|then I lose N|N extra|minus N|and another N|add N to that|the GM [adds/gives] +N|it gives me +N X|X reduced by N|X -N|N times [in a row/]|N tests in a row|the GM gives a +N penalty|+N to the roll|with a +N <object>
  ru: ещё +N|плюс N|штраф -N|бонус N|потом теряю N|и ещё N|это даёт +N X|+N от <work>|X -N|минус N|N раза [подряд/]|N проверки подряд|мастер добавил +N|+N к броску|<object> +N
  de: dazu +N|plus N|Abzug -N|Bonus von N|dann verliere ich N|und weitere N|das gibt +N X|+N durch einen <work>|X -N|minus N|N Mal [hintereinander/]|N Proben in Folge|der Spielleiter gibt +N|+N auf den Wurf|<object> +N
  fr: j'ai +N|plus N|malus de -N|bonus de N|puis je perds N|et N de plus|ça donne +N X|+N grâce à une <work>|X -N|moins N|N fois [de suite/]|N tests de suite|le MJ ajoute +N|+N au jet|<object> +N
several:
  en: '[two/three] [<hero>/of us] each have X|we both have X|two X|twice|for both of us together|[two/three] times in a row|I do it twice|for the whole party'
  ru: у [двоих/троих/обоих] X|два X|дважды|на двоих вместе|[два/три] раза подряд|у каждого X|на всю группу
  de: wir haben beide X|zwei X|zweimal|für beide zusammen|[zwei/drei] Mal in Folge|jeder hat X|für die ganze Gruppe
  fr: on a tous les deux X|deux X|deux fois|pour nous deux|[deux/trois] fois de suite|chacun a X|pour tout le groupe
changed:
  en: X was N but is N now|I had N X, now N|X went from N to N|I thought it was N X, but it's only N|<has> N X, but the test is on <@number>, where I have N|X N, which dropped to N
  ru: было N X, теперь N|X была N, а стала N|думал, X N, а оказалось N|X N, но проверка на <@number>, а там N|X N упала до N
  de: ich hatte N X, jetzt N|X war N, ist aber jetzt N|ich dachte X N, es sind aber N|X N, aber die Probe geht auf <@number>, da habe ich N|X N ist auf N gesunken
  fr: j'avais N X, maintenant N|X était de N mais passe à N|je croyais N X, mais c'est N|N en X, mais le test est en <@number>, où j'ai N|j'avais N en X, je suis tombé à N

# Harmless details
scene:
  en: <attacks> [a/the] [/<pretty>] <foe> [//with <my> <object>/in the <place>]|<he> [wants to/tries to/is about to/has to] <@deed> [/in the <place>]|<who> is <pretty> and <pretty>|<who>|<who>, K years old|we are in the <place>|after K <stuff> [/in the <place>]|<has> K <stuff> [/left]|it took K <stuff>|there were K of us|<he> sold the <object> at the <place>|<wields> a <pretty> <object>|my <friend> plays a <hero>|my <friend> forgot the <object>|the <foe> stole <my> <object>|<pretty> [test/hit/roll/attack]|no modifiers|nothing added|the GM called for a test|with a one-handed <object>|we played until K|<he> [tries to/wants to/has to/must] <@deed> [among/past] K <foe>|there are still K <foe> standing|after missing K times in a row|<he> balances on a K foot beam|the table went wild|<he> is out of <stuff>|we're on floor K of the <place>|it's pouring with rain|<he> [drank from/fell into/searches/camps by] the <place>|a <foe> [bites/charges/chases/insults] <my> <friend>|the <foe> is nearly dead|<he> [sweet-talks/haggles with/bribes/slaps] the <foe>|it finally connects|that's a hit|a <@work> goes off|<@work> save
  ru: <attacks> [/<pretty>] <foes> [//<object>/в <place>]|<he> [хочет/пытается/собирается] <@deed> [/в <place>]|<who> <pretty> и <pretty>|<who>|<who>, K лет|мы в <place>|после K <stuff>|<has> K <stuff>|осталось K <stuff>|нас было K|спорим уже <stuff> K|<he> продал <object> в <place>|<wields> <pretty> <object>|мой <friend> играет за <hero>|<friend> забыл <object>|<foe> украл <object>|<pretty> [проверка/попадание/бросок/атака]|модификаторов нет|без бонусов|мастер просит проверку|играли до K ночи|на K-й сессии|<he> [уламывает/обыскивает/дразнит/догоняет/кусает] <foes>|вокруг ещё K <foes>|после K промахов подряд|на K этаже <place>|до выхода K <stuff>|льёт дождь|<he> [выпил из/упал в/ночует в] <place>|<foe> [кусает/гонится за/оскорбил] <friends>|<foe> почти мёртв|наконец-то попал|надо <@deed>|<he> решил <@deed>|срабатывает <@work>|бросок обычный|стою по пояс в воде|попал
  de: <attacks> [einen/den] [/<pretty>] <foe> [//mit dem <object>/in der <place>]|<he> [will/möchte/muss/soll] [/in der <place>] <@deed>|<who> ist <pretty> und <pretty>|<who>|<who>, K Jahre alt|wir sind in der <place>|[nach/seit] K <stuff>|<has> K <stuff>|wir waren K Leute|<has> das <object> verkauft|<wields> einen <pretty> <object>|mein <friend> spielt einen <hero>|mein <friend> hat das <object> vergessen|der <foe> hat <my> <object> geklaut|<pretty> [Probe/Treffer/Wurf/Angriff]|keine Modifikatoren|ohne Boni|der Spielleiter verlangt eine Probe|wir spielten bis K Uhr|unsere K. Runde|<he> [beschwatzt/durchsucht/ohrfeigt/verfolgt] den <foe>|draußen warten noch K <foe>|nach K Fehlschlägen|<he> balanciert über einen K Meter langen Balken|wir sind in Raum K|es regnet in Strömen|<he> [fällt in/rastet in/trinkt aus] der <place>|ein <foe> [beißt/jagt] <my> <friend>|der <foe> ist fast tot|endlich ein Treffer|eine <@work> löst aus|gewürfelt wird ganz normal|<he> steht dem <foe> gegenüber|Treffer
  fr: <attacks> [un/le] <foe> [/<pretty>] [//à la <object>/dans la <place>]|<he> [veut/essaie de/doit/tente de] <@deed> [/dans la <place>]|<who> est <pretty> et <pretty>|<who>|<who>, K ans|on est dans la <place>|[après/depuis/pendant] K <stuff>|<has> K <stuff>|on était K [/à table]|<has> vendu la <object>|<wields> une <object> <pretty>|mon <friend> joue un <hero>|mon <friend> a oublié sa <object>|le <foe> a volé <my> <object>|[test/touche/jet/attaque] <pretty>|sans modificateur|sans rien ajouter|le MJ demande un test|on a fini à K h|avec une <object> à une main|<he> [baratine/fouille/gifle/poursuit] un <foe> [/de K ans]|il reste K <foe> debout|après K échecs|<he> saute d'un toit de K mètres|on est au K e sous-sol|il pleut des cordes|<he> [tombe dans/campe dans/boit dans] la <place>|un <foe> [mord/poursuit] <my> <friend>|le <foe> est presque mort|ça touche enfin|un <@work> se déclenche|jet normal|<he> en a marre de négocier|ça touche
chatter:
  en: '[Hi all/Hey/Hello/OK so/Right/Evening], [quick question/newbie here/rules question/settle a bet].|We''re K hours into session K and everyone is tired.|Sorry if this is obvious, we only started K weeks ago.|My <friend>, aged K, is playing for the first time.|I spilled coffee on page K of my sheet.|Bought new dice for K bucks yesterday.|The last train leaves in K minutes, so be quick.|There are K of us at the table and it all hangs on me.|Big finale after K sessions!|I''m prepping a one-shot for K players and don''t want to be cruel.|We cleared the <place> in K hours and split K coins.|The pizza just arrived.|It''s a K day hike to the <place> and the <friend> died.|<who> is a terrible hoarder.|My cat knocked K minis off the table, anyway.|Our GM and I can''t agree.|We play again on Friday the K th at K.|YES.|Long story short, the <place> is on fire.|I''m making my first ever character.|A brawl broke out in the <place> over a bill of K coins.|The <place> collapses in K rounds.|<name> has been arguing with the <foe> for K minutes.|We''ve K torches left and we''re lost.|I haven''t played since K, bear with me.|What a night!|<who> is K years old and afraid of <foe>.|K <foe> jumped us near the <place>.|I can''t find it in the book.|Nobody at the table knows.'
  ru: '[Привет/Всем привет/Короче/Слушайте/Народ/Так], [быстрый вопрос/я новичок/рассудите/у нас тут драма].|Сидим уже K часа, идёт K-я сессия.|Простите за глупый вопрос, играем всего K недели.|Мой <friend>, ему K, играет впервые.|Залил чаем K страницу листа.|Вчера купил кубики за K рублей.|Электричка через K минут, так что быстро.|Нас за столом K, и всё зависит от меня.|Финал кампании после K игр!|Готовлю приключение на K игроков, не хочу жестить.|Зачистили всё в <place> за K часа, каждому по K монет.|Пиццу только что привезли.|До города K миль, а телегу мы потеряли.|<who> жуткий жадина.|Кот скинул со стола K фигурки, ну да ладно.|Спорим с ведущим.|Следующая игра K числа в K.|Ура!|Если коротко, в <place> пожар.|Создаю первого в жизни персонажа.|Драка в <place> из-за счёта на K монет.|Потолок рухнет через K раунда.|<name> уже K минут торгуется с <foe>.|Осталось K факела, и мы заблудились.|Не играл лет K, всё забыл.|Ну и вечер.|<who>, K лет, боится <foes>.|В <place> на нас напали K <foes>.|В книге не нашёл.|За столом никто не знает.'
  de: '[Hallo/Moin/Servus/Also/Leute], [kurze Frage/bin neu hier/Regelfrage vom Spieltisch/wir streiten gerade].|Wir sitzen seit K Stunden an Sitzung K.|Sorry für die Anfängerfrage, wir spielen erst seit K Wochen.|Mein <friend>, K, spielt zum ersten Mal mit.|Mir ist Tee über Seite K gelaufen.|Gestern neue Würfel für K Euro gekauft.|Der letzte Bus fährt in K Minuten.|Wir sind heute K am Tisch und alles hängt an mir.|Großes Finale nach K Abenden!|Ich bereite ein Abenteuer für K Spieler vor.|Wir haben die <place> in K Stunden geplündert, K Münzen für jeden.|Die Pizza ist gerade gekommen.|Bis zur <place> sind es K Tage.|<who> sammelt jeden Kram.|Die Katze hat K Figuren umgeworfen, egal.|Der Spielleiter sieht das anders.|Weiter geht es am K. um K Uhr.|Endlich!|Kurz gesagt, die <place> brennt.|Ich baue meinen allerersten Charakter.|Schlägerei in der <place> wegen K Münzen.|Die Decke stürzt in K Runden ein.|<name> feilscht seit K Minuten mit dem <foe>.|Wir haben noch K Fackeln und uns verlaufen.|Ich habe K Jahre nicht gespielt.|Was für ein Abend.|<who> ist K Jahre alt und hat Angst vor <foe>.|K <foe> haben uns an der <place> überfallen.|Im Buch finde ich nichts.|Am Tisch weiß es keiner.'
  fr: '[Salut/Bonsoir/Alors voilà/Bon/Coucou], [petite question/je débute/on se dispute/question de règle].|On joue depuis K h, K e séance de la campagne.|Désolé pour la question bête, on a commencé il y a K semaines.|Mon <friend>, K ans, joue pour la première fois.|J''ai renversé du café sur la page K.|J''ai acheté des dés à K euros hier.|Dernier métro dans K minutes, donc vite.|On est K autour de la table et tout repose sur moi.|Grand final après K séances !|Je prépare un scénario pour K joueurs.|On a vidé la <place> en K heures, K pièces à partager.|La pizza vient d''arriver.|Il y a K jours de marche jusqu''à la <place>.|<who> ramasse tout ce qui traîne.|Le chat a renversé K figurines, bref.|Le MJ n''est pas d''accord avec moi.|On reprend le K à K h.|Enfin !|En gros, la <place> brûle.|Je crée mon tout premier perso.|Bagarre à la <place> pour une note de K pièces.|Le plafond s''effondre dans K tours.|<name> négocie depuis K minutes avec le <foe>.|Il nous reste K torches et on est paumés.|Je n''ai pas joué depuis K ans.|Quelle soirée.|<who> a K ans et a peur des <foe>.|K <foe> nous sont tombés dessus près de la <place>.|Je ne trouve rien dans le livre.|Personne ne sait à la table.'
closing:
  en: Thanks!|Cheers.|The GM is waiting.|Please say yes.|There's a beer riding on it.|We have K minutes left.
  ru: Спасибо!|Заранее благодарю.|Мастер ждёт.|На кону пиво.|Осталось K минут.
  de: Danke!|Danke im Voraus.|Der Spielleiter wartet.|Es geht um ein Bier.|Noch K Minuten.
  fr: Merci !|Merci d'avance.|Le MJ attend.|Il y a une bière en jeu.|Il reste K minutes.
idle amount:
  en: N X|(N X)|with N X|<has> N X [left/]|down to N X|X N|N X out of K|<who>, N X,|still N X|<who> (N X, K <stuff>)|for N X|<he> earned N X
  ru: N X|с N X|<has> N X|осталось N X|N X из K|<who> с N X|за N X|накопил N X|X N|каждому по N X
  de: N X|mit N X|<has> noch N X|(N X, K <stuff>)|N von K X|<who> (N X)|für N X|nur noch N X|samt N X
  fr: N X|avec N X|encore N X|il [me/lui] reste N X|N X sur K|<who>, N X,|pour N X|plus que N X|N X en poche

# Asking. S stands where facts may be told within the question
whether:
  en: W|W|W|W or not|[do I/does he/does she/did I] V S|[does it work/is that a success/did I make it/do I pass/did I succeed/does he pass/does she make it/is the test a success/is the test passed/is that enough/success or failure/is it successful/did that work/is that a pass] [///or not]|does [he/she] pass the <@number> test|W|W|[success/pass/pass or fail/good enough/is that good/do I manage it]|[does he/do I] manage to V
  ru: W|W|W|W или нет|[удалось/получилось] V|[получилось/это успех/успех/хватит/проверка пройдена/проверка успешна/прошёл/он прошёл проверку/удалось/вышло/справился/бросок удачный/считать это успехом/проверка удалась] [///или нет]|он прошёл проверку <@number>|W|W|[прокатило/успешно/прошла/пройдено/норм/сработало]|V [удалась/успешна]|получилось V
  de: W|W|W|W oder nicht|[klappt das/hat das geklappt/ist das ein Erfolg/reicht das/geschafft/bestanden/gelungen/ist die Probe gelungen/ist die Probe bestanden/hat er den Test geschafft/schafft sie es/ist das erfolgreich/gelingt ihm das] [///oder nicht]|gelingt die <@number>-Probe|W|W|[Erfolg/erfolgreich/reicht es/passt das/hat sie es geschafft/ist ihr die Probe gelungen]|ist der V erfolgreich|schafft er es zu V
  fr: '[/est-ce que] W|W|W ou pas|[ça marche/c''est réussi/ça passe/ça suffit/c''est un succès/c''est une réussite/j''ai réussi/je réussis mon test/le test est réussi/est-ce qu''il réussit/elle y arrive/le jet passe/est-ce un succès] [///ou pas]|[il/elle] réussit son test de <@number>|W|W|[réussi/succès/c''est bon/c''est bon pour lui/ça le fait]|[il/elle] arrive à V|la V est réussie'
whether of failing:
  en: '[did I fail/is that a failure/do I miss/does he fail the test]'
  ru: '[это провал/я промахнулся/проверка провалена]'
  de: '[bin ich gescheitert/ist das ein Fehlschlag/geht das daneben]'
  fr: '[c''est raté/c''est un échec/j''échoue]'
bare deed:
  en: do I V [/it/him/the <foe>]|does [he/she/it] V|is [it/that] a V|did I V|will [he/it] V|V
  ru: V|[я/он/она] V [/его/<foes>]|V ли [он/я]|это V
  de: V ich [/ihn]|V [er/sie/es]|ist das ein V|habe ich V|wird es V
  fr: je V|[il/elle/ça] V|est-ce qu'il V|je le V|c'est V|V-t-il
may:
  en: '[can I/can he/can she/may I/am I allowed to/is it OK to/can someone/am I fine to/can <who>] [/still] V [/that/it all/them/the lot] S|[is that allowed/is that OK/is that legal/can I do that] S|[can I/can he/can she] V [/it all/that/them] S without [being Z/a penalty/any trouble]|can <who> manage to V S'
  ru: '[можно/можно ли/могу/может он/сможет она/разрешено ли/получится/я могу] [/так/всё это] V S|[так можно/это разрешено/это по правилам] S|[можно/может он/получится/сможет она] V [/всё это] S без [Z/штрафа/проблем]|<he> V их, не будучи Z'
  de: '[kann ich/darf ich/kann er/darf sie/darf <who>/kann man] [/das/das alles/die/damit/noch] S V|[geht das/geht das noch/ist das erlaubt/schafft er das] S|[kann ich/kann er/darf sie] [das/alles/] S ohne [Z/Abzüge/Probleme] V|kann ich S V, ohne Z zu sein'
  fr: '[je peux/puis-je/peut-il/elle peut/peut-on/ai-je le droit de/<who> peut-il] [/tout/les/le] V [/tout ça] S|[c''est permis/c''est possible/ça passe/je peux le faire] S|[je peux/il peut/puis-je] V [/tout ça] S sans [être Z/pénalité/souci]|est-ce que je peux V S'
within bounds:
  en: am I still [fine/OK/not Z] S|is that OK S|is that within the limit|W
  ru: это нормально S|обойдусь без Z|я ещё не Z|W
  de: bleibe ich ohne Z|geht das S|ist das noch in Ordnung|W
  fr: je reste non Z|ça va S|c'est dans la limite|W
odds:
  en: '[what are the odds/what are my odds/what are his chances/what''s the chance/what''s the probability/how likely is it/chance/odds/probability/what''s the exact chance/how likely am I/how likely is she/what chance does he have/what percent] [/to V/to V/to pass/of success/of passing the test/I succeed/that he passes/to make it/to pass the <@number> test] S|[chance/odds/how likely is it/what''s the probability] [to/that I/of] V [/it/the <foe>] S'
  ru: '[какой шанс/каков шанс/каковы шансы/какова вероятность/с какой вероятностью/вероятность/шанс/сколько процентов/какие у него шансы] [/V/V/успеха/на успех/пройти проверку/что он справится/что получится/что проверка будет успешной/он её пройдёт/пройти проверку <@number>] S|[шанс/какой шанс/какая вероятность/с какой вероятностью] V [/его] S'
  de: '[wie hoch ist die Chance/wie groß ist die Wahrscheinlichkeit/wie stehen meine Chancen/Chance/welche Chance hat er/wie viel Prozent habe ich] S [//zu V/auf Erfolg/, die Probe zu bestehen/, dass es klappt/, dass er den Test schafft]|[wie wahrscheinlich/mit welcher Wahrscheinlichkeit] [W/W/ist ein Erfolg S/schaffe ich das S/besteht er die Probe S/gelingt ihr die <@number>-Probe]|wie wahrscheinlich ist [ein V/es zu V] S|[Chance/Wahrscheinlichkeit] [auf/zu] V S'
  fr: '[quelles sont mes chances/quelle chance/quelle est la probabilité/quelle proba/probabilité/proba/j''ai combien de chances/quelles sont ses chances exactes/j''ai quelle probabilité] [/de V/de V/de réussir/de réussir le test/de passer/de succès/qu''il y arrive/qu''elle réussisse ce test/de réussir mon jet de <@number>] S|[proba/quelle chance/probabilité] de [/le] V S|[probabilité/chances] de [réussite/succès] S'
odds of failing:
  en: '[what''s the chance/odds/how likely am I/probability] [to fail/of failing/of failure/to miss/that he fails] [/the test] S'
  ru: '[какой шанс/какова вероятность/шанс] [провалить/провала/промахнуться/неудачи] [/проверку] S'
  de: '[wie hoch ist die Chance/Wahrscheinlichkeit] S [zu scheitern/auf einen Fehlschlag/, dass die Probe misslingt/zu verfehlen]'
  fr: '[quelle chance/probabilité/quelle proba] [de rater/d''échouer/d''échec/de louper] [/le test] S'
amount:
  en: '[how many/how much] Q [/is that/do I get/do I have/does he have/has she got/does that give/does it come to/in total/do I write down/does he do/do I end up with/is it now] S|[what''s the/what''s my/what is his/what are my] [/total/final] Q S|[/total] Q S|what Q does that [give/make]|[how much is that/what''s the total/what does it come to/total] S|W|W|how [many/much] Q [does S give/for S]|how [many/much] Q S|Q S|how much Q does the <foe> [take/get]'
  ru: сколько [/всего/у меня/у него/у неё теперь] Q [//выходит/получится/это даёт/в сумме/записать/в итоге/положено] S|[какой/какая/каков] [/у меня/итоговый] Q S|Q [/в сумме] S|[сколько выходит/сколько всего/итог/это сколько] S|W|W|сколько Q [даёт/за/у] S|сколько Q S|Q S|сколько Q [получит <foe>/он нанёс/будет]
  de: '[wie viel/wie viele] Q [/sind das/habe ich/hat er/ergibt das/bringt das/insgesamt/macht sie/bekomme ich/hat er damit] S|wie hoch ist [der/mein] Q S|Q [/insgesamt] S|was [macht das/kommt] an Q [/raus]|auf wie viele Q kommt [er/sie]|[wie viel ist das/was kommt raus/Ergebnis] S|W|W|wie viele Q [bringt/für] S|wie viele Q S|Q S|wie viel Q [verursache ich/teilt er aus/kommt zusammen/gibt] S'
  fr: '[/ça fait/ça donne/j''ai/il a/ça lui fait] combien de Q [//en tout/au total/au maximum] S|[quel est le/quels sont les/quel/mes/total de/total des] Q S|Q [/totaux] S|[ça fait combien/quel total/résultat] S|W|W|combien de Q [pour/donne] S|combien de Q S|Q S|combien de Q [j''inflige/prend le <foe>/ça fait] S'
bare amount:
  en: what Q|Q|how much Q is it|what do I write for Q|what do <my> Q add up to|what's the Q value of|Q dealt
  ru: какой Q|Q|что писать в Q|чему равен Q|сколько будет Q|на сколько Q
  de: welcher Q|Q|was trage ich bei Q ein|was ergibt das an Q|wie viele Q stehen [ihm/ihr] zu|Gesamt-Q
  fr: quel Q|Q|je note combien en Q|ça donne quoi comme Q|à combien s'élève le Q|combien de Q lui donne-t-il
beside:
  en: how [many/much] Q [do I lose/does it cost/does the <foe> have left/do I need to V/can I buy]|[when/why/where] do I [get Q/V]|what happens [next/then/if I V]|who [decides/goes first]|what does Q mean|how [long does it take/does Q work/do I get Q back]|is that a <@number>|do I [get/lose/need] a <@number>|[can/may] a <hero> [wear/use/own/learn] S|how much Q does a <foe> [have/get] S|how much does S Q [cost/weigh]|how many Q does S lose|[can/may] a <hero> [wear/use/carry/have] S|is a <hero> allowed S|where can I buy S|what are the odds that the GM gives me <@thing>|how many <@amount> does the <foe> have left|is that a X|what are the odds [of/that I get] X|does a <hero> know how to use S|[can/may] a <hero> wear S
  ru: сколько Q [я потеряю/это стоит/осталось у <foes>/нужно, чтобы V]|[когда/почему/где] [дают Q/V]|что [дальше/будет потом/происходит]|кто [решает/ходит первым]|что значит Q|как [долго это длится/работает Q/восстановить Q]|это <@number>|я [получу/теряю] <@number>|может ли <hero> [носить/использовать] S|сколько Q у <foes> S|можно ли <hero> [носить/брать] S|где купить S|какой шанс, что мастер даст <@thing>|сколько <@amount> останется у <foes>|это X|какой шанс получить X|умеет ли <hero> пользоваться S|может ли <hero> носить S
  de: wie viele Q [verliere ich/kostet das/hat der <foe> noch/brauche ich zum V]|[wann/warum/wo] [bekomme ich Q/muss ich V]|was passiert [dann/jetzt]|wer [entscheidet/fängt an]|was bedeutet Q|wie [lange dauert das/funktioniert Q/bekomme ich Q zurück]|ist das ein <@number>|[bekomme/verliere/brauche] ich <@number>|[kann/darf] ein <hero> S [tragen/benutzen]|wie viele Q hat ein <foe> S|darf ein <hero> S haben|wo kaufe ich S|wie wahrscheinlich gibt mir der Spielleiter <@thing>|wie viele <@amount> hat der <foe> noch|ist das ein X|wie wahrscheinlich bekomme ich X|beherrscht ein <hero> S|darf ein <hero> S tragen
  fr: combien de Q [je perds/ça coûte/reste-t-il au <foe>/faut-il pour V]|[quand/pourquoi/où] [je gagne des Q/dois-je V]|que se passe-t-il [ensuite/]|qui [décide/commence]|que veut dire Q|[combien de temps ça prend/comment marche le Q/comment récupérer mes Q]|c'est un <@number>|je [gagne/perds] un <@number>|un <hero> peut-il [porter/utiliser] S|combien [coûte/pèse] S Q|combien de Q a un <foe> S|un <hero> a-t-il droit à S|où acheter S|quelle chance que le MJ m'accorde <@thing>|combien de <@amount> reste-t-il au <foe>|c'est un X|quelle chance d'avoir X|un <hero> sait-il utiliser S|un <hero> peut-il porter S
follow-up:
  en: and S|what about S|and if S|and now S|S instead
  ru: а S|а если S|а что насчёт S|а теперь S
  de: und S|und wenn S|was ist S|und jetzt S
  fr: et S|et si S|et maintenant S|et alors S
joint:
  en: ',|,|,|.|.|and|and||, but|, and|, so||'
  ru: ',|,|,|.|.|и|и||, а|, но|:||'
  de: ',|,|,|.|.|und|und||, aber|:||'
  fr: ',|,|,|.|.|et|et||, mais|, et|:||'
