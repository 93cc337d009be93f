# Model-written phrasings for practice on made-up checks. | separates phrasings, [a/b] gives a choice, and <name> stands
# for another entry. "name 1" and "name 3" are for questions in the first and the third person.
# X is the fact's word and Y another's, N is its number, K an idle number and D a die. Q is the amount that is asked for,
# V a deed, and W the same as a question.

# People and things
hero:
  en: hero|character|fighter|warrior|wizard|mage|priest|cleric|ranger|paladin|barbarian|rogue|thief|druid|bard|scout|pilot|captain|dwarf|elf|halfling|sorceress|witch|monk|guy|PC|hunter|mercenary|sergeant|detective|marine
  ru: герой|персонаж|боец|воин|маг|волшебник|жрец|жрица|следопыт|паладин|варвар|плут|вор|друид|бард|разведчица|пилот|капитан|гном|эльфийка|колдунья|монах|перс|охотник|наёмник|героя|воина|мага|героини
  de: Held|Heldin|Charakter|Figur|Kämpfer|Krieger|Kriegerin|Magier|Zauberer|Priesterin|Kleriker|Waldläufer|Paladin|Barbar|Schurkin|Dieb|Druide|Barde|Pilot|Zwerg|Elfe|Hexe|Mönch|Jägerin|Söldner
  fr: héros|héroïne|perso|personnage|combattant|guerrier|guerrière|mage|magicienne|prêtre|clerc|rôdeur|paladin|barbare|roublarde|voleur|druide|barde|pilote|nain|elfe|sorcière|moine|chasseuse|mercenaire
foe:
  en: enemy|opponent|monster|boss|orc|goblin|troll|ogre|dragon|bandit|guard|zombie|skeleton|demon|wolf|spider|vampire|cultist|alien|robot|beast|giant|ghost|kobold|harpy|lich|thug|rat|pirate|mummy|foe|creature|gnolls|raiders
  ru: враг|противник|монстр|босс|орк|гоблин|тролль|огр|дракон|бандит|стражник|зомби|скелет|демон|волк|паук|вампир|культист|робот|тварь|великан|призрак|кобольд|гарпия|лич|разбойник|мумия|чудовище
  de: Gegner|Feind|Monster|Boss|Ork|Goblin|Troll|Oger|Drache|Bandit|Wächter|Zombie|Skelett|Dämon|Wolf|Spinne|Vampir|Kultist|Roboter|Bestie|Riese|Geist|Kobold|Harpyie|Räuber|Mumie|Gegners|Ungeheuer
  fr: ennemi|adversaire|monstre|boss|orque|gobelin|troll|ogre|dragon|bandit|garde|zombie|squelette|démon|loup|araignée|vampire|cultiste|robot|bête|géant|fantôme|kobold|harpie|liche|brigand|momie|créature
foes:
  ru: врага|противника|монстра|босса|орка|гоблина|тролля|огра|дракона|бандита|стражника|зомби|скелета|демона|волка|паука|вампира|культиста|робота|твари|великана|призрака|кобольда|гарпии|разбойника|мумии
friend:
  en: friend|ally|brother|sister|buddy|mate|companion|wife|partner|teammate|cousin|hireling|mule|henchman|servant|horse|pony|squire|neighbour|dad|son|colleague|dog|follower
  ru: друг|союзник|брат|сестра|приятель|напарник|спутник|жена|товарищ|слуга|лошадь|осёл|оруженосец|сосед|сын
  de: Freund|Freundin|Verbündeter|Bruder|Schwester|Kollege|Mitspieler|Gefährte|Frau|Partner|Diener|Pferd|Esel|Knappe|Nachbar|Sohn|Kumpel|Vetter
  fr: ami|amie|allié|frère|sœur|pote|copain|compagnon|femme|coéquipier|serviteur|cheval|mule|écuyer|voisin|fils|cousin|âne
friends:
  ru: друга|союзника|брата|сестры|приятеля|напарника|спутника|жены|товарища|слуги|лошади|осла|оруженосца|соседа|сына
name:
  en: &names Aldric|Mira|Thorn|Bessa|Grim|Lyra|Osric|Wren|Kael|Nora|Bob|Fenwick|Isolde|Rurik|Zed|Greta|Hugo|Anna|Tobin|Elara|Gaston|Sigrid|Max|Odo
  ru: Ратибор|Мира|Торин|Василиса|Грим|Лира|Борис|Ждан|Кузьма|Нора|Прохор|Ярослава|Фёдор|Ольга|Тихон|Марфа
  de: *names
  fr: *names
object:
  en: sword|axe|bow|spear|dagger|club|hammer|staff|rifle|pistol|cloak|hat|ring|boots|rope|lantern|knife|whip|blade|crossbow|coat|belt|flail|vest|suit
  ru: меч|топор|лук|копьё|кинжал|дубина|молот|посох|винтовка|плащ|шляпа|кольцо|верёвка|фонарь|нож|клинок|арбалет|мечом|топором|копьём|кинжалом|дубиной|молотом|ножом|куртка
  de: Schwert|Axt|Bogen|Speer|Dolch|Keule|Hammer|Stab|Gewehr|Pistole|Umhang|Hut|Ring|Stiefel|Seil|Laterne|Messer|Klinge|Armbrust|Mantel|Gürtel|Weste
  fr: épée|hache|arc|lance|dague|gourdin|marteau|bâton|fusil|pistolet|cape|chapeau|anneau|bottes|corde|lanterne|couteau|lame|arbalète|manteau|ceinture|gilet
work:
  en: spell|ritual|potion|scroll|trap|lock|prayer|poison|dungeon|curse|charm|quest
  ru: заклинание|ритуал|зелье|свиток|ловушка|замок|молитва|яд|подземелье|проклятие|заклинания|чары
  de: Zauber|Ritual|Trank|Schriftrolle|Falle|Schloss|Gebet|Gift|Verlies|Fluch|Spruch|Zauberspruch
  fr: sort|rituel|potion|parchemin|piège|serrure|prière|poison|donjon|malédiction|sortilège|quête
place:
  en: inn|cave|tower|swamp|market|bridge|cellar|castle|ruins|camp|ship|temple|village|mine|gate|library|wall|river|chest|well
  ru: таверне|пещере|башне|болоте|городе|подвале|замке|руинах|лагере|храме|деревне|шахте|библиотеке|реке|сундуке|лесу
  de: Taverne|Höhle|Turm|Sumpf|Markt|Brücke|Keller|Burg|Ruine|Lager|Schiff|Tempel|Dorf|Mine|Tür|Bibliothek|Mauer|Fluss|Truhe
  fr: auberge|grotte|tour|marais|marché|pont|cave|château|ruines|camp|navire|temple|village|mine|porte|bibliothèque|mur|rivière|coffre
pretty:
  en: old|new|rusty|shiny|ordinary|plain|normal|lovely|ugly|red|green|trusty|battered|cheap|grumpy|brave|poor|smelly|regular|fancy|dented|simple|straight|proud|greedy|black
  ru: старый|новая|ржавый|блестящая|обычный|обычная|простой|красивый|страшный|красный|зелёная|верный|потёртый|дешёвый|ворчливый|храбрый|бедный|жадный|гордая|обычное|чёрный
  de: alten|neue|rostigen|glänzende|normalen|normale|gewöhnlichen|einfache|schönen|hässliche|roten|grüne|treuen|verbeulten|billige|mürrischer|tapfere|armer|gieriger|schwarzen
  fr: vieux|neuve|rouillé|brillante|ordinaire|normal|normale|simple|joli|belle|affreux|rouge|verte|fidèle|cabossé|grognon|brave|pauvre|avare|fière|noire|classique
stuff:
  en: days|weeks|hours|minutes|sessions|years|beers|players|coins|gold|rooms|miles|feet|rats|candles|pages|months|tries|pounds|kilos|guards|apples
  ru: дня|недели|часа|минут|сессии|лет|пива|игроков|монет|золотых|комнат|миль|метров|крыс|свечей|страниц|месяцев|попыток|килограммов|стражников|человек
  de: Tagen|Wochen|Stunden|Minuten|Sitzungen|Jahre|Bier|Spieler|Münzen|Gold|Räume|Meilen|Meter|Ratten|Kerzen|Seiten|Monaten|Versuchen|Kilo|Wachen|Leute
  fr: jours|semaines|heures|minutes|séances|ans|bières|joueurs|pièces|écus|salles|lieues|mètres|rats|bougies|pages|mois|essais|kilos|gardes|personnes
box: {en: bags|boxes|crates|packs|bundles|groups|piles|sets, ru: сумки|ящика|коробки|связки|группы|пачки|тюка, de: Taschen|Säcke|Boxen|Bündel|Gruppen|Stapel|Beutel, fr: boîtes|caisses|paquets|lots|groupes|tas|coffres}
who:
  en: my <hero>|my <hero> <name>|<name>|our <hero>|the <hero>|a <hero>|my <pretty> <hero>|my <friend>'s <hero>|<hero>
  ru: мой <hero>|моя <hero> <name>|<name>|наш <hero>|<hero>|мой <pretty> <hero>|<hero> <name>|<hero> моего <friends>
  de: mein <hero>|meine <hero> <name>|<name>|unser <hero>|[der/die] <hero>|ein <hero>|mein <pretty> <hero>|<hero>
  fr: mon <hero>|ma <hero> <name>|<name>|notre <hero>|[le/la] <hero>|un <hero>|mon <hero> <pretty>|<hero>|le <hero> de <name>
he 1: {en: I|I|I|I|I|my <hero>|we, ru: я|я||мой <hero>, de: ich|ich|ich|ich|mein <hero>, fr: je|je|je|je|mon <hero>|on}
he 3: {en: he|she|<who>|<who>, ru: он|она|<who>|<who>|, de: er|sie|<who>|<who>, fr: il|elle|<who>|<who>}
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
  ru: "[на мне/ношу/несу/использую/взял/купил/бью/хожу в/тащу]"
  de: ich [trage/nutze/benutze/führe/schleppe/kaufe/schwinge]
  fr: "[je porte/j'utilise/je manie/je transporte/j'ai acheté/j'ai trouvé/je suis en]"
wields 3:
  en: <he> [wears/carries/uses/holds/bought/found/swings/owns/lugs/is in/is wearing/walks around in/got hold of]
  ru: <he> [носит/несёт/использует/взял/купила/нашёл/бьёт/ходит в/тащит/получил/набрал]|на [нём/ней]|ему [досталась/выдали]
  de: <he> [trägt/nutzt/führt/schleppt/kauft/findet/schwingt/bekommt/läuft in]
  fr: <he> [porte/utilise/manie/transporte/a acheté/a trouvé/a reçu/part avec/s'est offert]
my 1: {en: my, ru: моя|мой|, de: mein|meine, fr: mon|ma}
my 3: {en: his|her, ru: его|её|, de: sein|ihre|seine, fr: son|sa}
mine 1: {ru: у меня}
mine 3: {ru: у него|у неё}
other 1: {en: <other 3>|my <friend>|our <friend>|my <friend>'s <hero>|the other <hero>, ru: <foe>|<friend>|мой <friend>, de: "<other 3>|[mein/meine/unser] <friend>|der andere <hero>", fr: "<other 3>|[mon/ma/notre] <friend>|l'autre <hero>"}
other 3: {en: the <foe>|the <foe>|my <foe>|the <foe> I'm facing, ru: <foe>, de: "[der/die/das] <foe>", fr: "[le/la/l'] <foe>"}
others 1: {ru: <foes>|<friends>|моего <friends>}
others 3: {ru: <foes>}
attacks 1: {en: "I [attack/hit/stab/shoot/fight/dodge/swing at/charge]", ru: "[атакую/бью/стреляю в/рублю/уворачиваюсь от/дерусь против]", de: "ich [treffe/attackiere/schlage/bekämpfe/schieße auf]", fr: "[j'attaque/je frappe/je touche/je combats/je tire sur/j'esquive]"}
attacks 3: {en: "<he> [attacks/hits/stabs/shoots/fights/dodges/swings at/charges]", ru: "<he> [атакует/бьёт/стреляет в/рубит/отбивается от/попал в]", de: "<he> [trifft/attackiert/schlägt/bekämpft/greift]", fr: "<he> [attaque/frappe/touche/combat/tire sur/esquive]"}

# Stating a fact
number:
  en: X N|X N|X N|(X N)|N X|<my> X is N|X is N|X of N|with a X of N|<has> N X|<has> X N|<has> a N in X|X=N|X score N|X:N|<who> with X N|<who> (X N)|a X N <hero>|<he> is X N|with N X|with X N|a X N test|a <pretty> X test with X N|X test, <has> N|X test at N|N X <hero>|rolling against <my> X of N|X check, <my> X is N|the GM asks for a X test. <has> N
  ru: X N|X N|X N|(X N)|N X|<has> X N|X <mine> N|X равна N|с X N|X:N|при X N|<has> N X|<who> N X|<who> N-го X|проверка X N|<who>, X N|<my> X N|проверка X, она равна N|кидаю X, сама X N|<who> с X N|<pretty> проверка X, <has> N|мастер просит проверку X. X <mine> N
  de: X N|X N|X N|(X N)|N X|<my> X ist N|<has> X N|mit X N|bei X N|mit einer X von N|X:N|<has> N X|X liegt bei N|<who> der X N|<has> N in X|Probe auf X N|<who>, X N|<he> ist X N|<who> auf X N|Probe auf X, Wert N|X-Probe mit X N|<pretty> Probe auf X, <has> N
  fr: X N|X N|X N|(X N)|N de X|N en X|<has> N en X|<has> N de X|<my> X est de N|avec une X de N|X:N|X à N|<who> de X N|avec N en X|avec N de X|<who>, X N|<who> X N|test de X à N|test de X, <has> N|test de X <pretty> avec N|le MJ demande un test de X. <has> N|je suis X N
foe's number:
  en: against a N X <foe>|<attacks> a N X <foe>|<attacks> a <foe> with N X|the <foe> has N X|vs X N|the <foe> is X N|a <foe> (X N)|N X <foe>|against X N
  ru: против <foes> с N X|<attacks> <foes> с N X|у <foes> N X|против X N|<foe> с X N|<foe> N X|<attacks> <foes> (X N)
  de: gegen einen <foe> mit N X|<attacks> einen <foe> mit N X|der <foe> hat N X|<foe> mit N X|gegen X N|<attacks> einen N-X-<foe>
  fr: contre un <foe> à N X|<attacks> un <foe> à N X|le <foe> a N X|<foe> de X N|face à un <foe> de N X|contre X N
count:
  en: N X|N X|<has> N X|<wields> N X|there are N X|with N X|X:N|N <pretty> X|N X in total|exactly N X|counting everything, <has> N X|N X, mostly <stuff>|N X on the sheet
  ru: N X|N X|<has> N X|<wields> N X|всего N X|с N X|X N|N <pretty> X|X <mine> N|ровно N X|N X, в основном <stuff>|всего вместе N X
  de: N X|N X|<has> N X|<wields> N X|es sind N X|mit N X|X:N|N <pretty> X|insgesamt N X|genau N X|N X dabei|N X auf der Liste
  fr: N X|N X|<has> N X|<wields> N X|il y a N X|avec N X|X:N|N <pretty> X|N X en tout|exactement N X|N X dont un <object>|N X sur [moi/lui/elle]
roll:
  en: "[I rolled/rolled/I roll/I got/got/I threw/he rolls/she rolled/and rolls] [/a/a/exactly] N [///on the D/on the die/for it/on the test]|the [die/D/D] [shows/came up/comes up/says/lands on/gave] [/a] N|roll [is/of/:/] N|N on the [die/D]|I roll a D and get N"
  ru: "[/на кубике/на D/на D] [выпало/выпала/выпало ровно] N|[выбросил/кинул/выкинула/я выбросил/бросок] N [//на D]|на [кубике/D/кубе] N|N на [кубе/D]|бросил D и получил N|[кубик/D] показал N"
  de: "[/eine] N gewürfelt|[ich würfle/er würfelt/gewürfelt/Wurf/Wurf:/gewürfelt habe ich/es fällt] [/eine/genau die] N|ich habe eine N [gewürfelt/geworfen]|der [Würfel/D/D] [zeigt/landet auf] [/eine] N|[/eine] N auf dem D|auf dem D [liegt/fällt/] eine N"
  fr: "[j'ai fait/je fais/il obtient/j'obtiens/je sors/elle sort/j'ai lancé/j'ai eu] [/un] N [//au dé/au D/sur le D]|le [dé/D] [affiche/indique/donne/tombe sur/fait] N|[résultat/jet de/jet :] N|N [au dé/sur le D/au D]|je lance un D et fais N"
named roll:
  en: "[I rolled/rolled/I got/he rolls] [/a] N [for X/X/on the X die/on my X roll]|X [roll/die] [/is/shows/was/came up] N|N on the X die|the [D/die] for X shows N"
  ru: на X выпало N|бросок X N|на кубике X N|выбросил N на X|X на кубике N|на X N
  de: X-Wurf N|X gewürfelt N|ich würfle [/eine] N für den X|der X-Würfel zeigt N|eine N beim X|ich würfle N X
  fr: je fais N au [jet/dé] de X|jet de X N|le dé de X donne N|N aux X|N pour le X
two rolls:
  en: "[rolled/I rolled/got/he rolls/the dice show/the dice are/dice/my <pretty> dice came up/the 2D show/rolls are/the test:/] N and N|I rolled N, N|got a N and a N|N and N on the [dice/2D/two D]"
  ru: "[выпало/на 2D/на двух D выпало/проверка:/на кубиках/выбросил/броски/кидаю:/] N и N|на кубиках N, N"
  de: N und N gewürfelt|[gewürfelt/die 2D zeigen/die Würfel zeigen/die beiden D zeigen/auf den beiden D liegen/es fallen/Würfe/] N und N|ich würfle eine N und eine N
  fr: "[j'ai fait/2D donnent/mes deux D donnent/les dés donnent/les dés font/dés/jets/] N et N|j'obtiens un N et un N|N et N aux dés"
thing:
  en: with X|with a X|X|X|a X|<has> a X|<has> X|<wields> a X|<wields> X|using <my> X|the GM [gave me/grants/says] X|thanks to the X|plus a X|just a X|only X|<wields> a <pretty> X|a X, <pretty> and <pretty>|<has> a X with a <foe> painted on it|a X from the <place>|test with X|with X because of the <place>|<has> a X <my> <friend> made|<wields> X and nothing else|a X called <name>
  ru: с X|с X|X|X|<has> X|<wields> X|мастер дал X|есть X|только X|плюс X|<wields> <pretty> X|X, слегка <pretty>|X с нарисованным <foe>|X, найденный в <place>|проверка с X|бросок с X|я дал X за <pretty> <object>|X от <friends>|кидаю с X
  de: mit X|mit X|X|X|ein X|<has> ein X|<has> X|<wields> [einen/eine/] X|der Spielleiter gibt [mir/ihm] X|dank X|nur ein X|<wields> einen <pretty> X|ein X mit <foe> drauf|ein X aus der <place>|Probe mit X|einen X hat er auch|ein X namens <name>
  fr: avec X|avec un X|X|X|un X|<has> un X|<has> le X|<wields> [un/une/du] X|le MJ [me donne/accorde] le X|grâce au X|juste un X|<wields> un X <pretty>|un X qui sent le <foe>|un X hérité de <my> <friend>|test avec X|<wields> une <object> de X
quality:
  en: with a X <object>|X <object>|<wields> a X <object>|<attacks> the <foe> with <my> X <object>|<my> <object> is X|a <pretty> X <object>
  ru: X <object>|<wields> X <object>|<attacks> <foes> X <object>|<object> X|<has> X <object>|с X <object>
  de: mit einem X <object>|X <object>|<wields> ein X <object>|<attacks> den <foe> mit <my> X <object>|<my> <object> ist X
  fr: avec une <object> X|<object> X|<wields> une <object> X|<attacks> le <foe> avec <my> <object> X|<my> <object> est X|à la <object> X
state:
  en: <he> [am/is] X|while X|X|X|<my> X <hero>|it's X|still X|<attacks> X|now X|X <hero>
  ru: <he> X|X|X|мой <hero> X|всё ещё X|теперь X|<attacks> X|X <hero>
  de: <he> [bin/ist] X|X|X|immer noch X|jetzt X|<attacks> X|X <hero>
  fr: <he> [suis/est] X|X|X|mon <hero> X|toujours X|<attacks> X|<hero> X
no thing:
  en: no X|no X|without X|without a X|I don't have a X|<has> no X|<he> doesn't have X|without any X|X doesn't apply|not using the X|no X or anything|neither X nor Y|no Y or X|without Y or X|<he> refuses to take a X
  ru: без X|без X|X нет|нет X|<has> нет X|не использую X|X не действует|ни X ни Y|без Y и X|X <mine> нет|никакого X|не X
  de: ohne X|ohne X|kein X|<has> keinen X|X gilt nicht|ich nutze das X nicht|weder X noch Y|ohne Y oder X|keinerlei X|einen X hat er nicht
  fr: sans X|sans X|pas de X|je n'ai pas de X|il n'a pas de X|aucun X|je n'ai plus de X|ni X ni Y|sans Y ni X|sans aucun X
no state:
  en: I'm not X|he isn't X|not X|no longer X|non-X|never X|it isn't X|the <object> is not X|without being X
  ru: я не X|он не X|не X|уже не X|<object> не X|больше не X|не будучи X
  de: ich bin nicht X|nicht X|nicht mehr X|X ist er nicht|das <object> ist nicht [/mehr] X|ohne X zu sein
  fr: je ne suis pas X|pas X|non X|il n'est plus X|la <object> n'est pas X|sans être X
choice:
  en: <thing>|<thing>|X|in the X|it is a X|for [a/] X
  ru: <thing>|<thing>|X|в X|это X|у X
  de: <thing>|<thing>|X|im X|ein X|für X
  fr: <thing>|<thing>|X|dans le X|un X|pour du X
other choice: {en: "X, not Y|X instead of Y|not a Y but a X", ru: "X, а не Y|X вместо Y|не Y, а X", de: "X, nicht Y|X statt Y|kein Y, sondern X", fr: "X, pas Y|X au lieu de Y|pas un Y mais un X"}

# Said of somebody else or of another time, so it may or may not count
aside:
  en: &aside <another's>|<another's>|<gone>|<gone>|<wished>
  ru: *aside
  de: *aside
  fr: *aside
another's:
  en: <other> [has/has/have/wears/carries/holds/is/uses/is in/gets] [a/] X [///<object>]|<other>'s X|<attacks> a X <foe>|against a X <foe>|<attacks> a <foe> [holding/wearing/who has/carrying/with] a X [/<object>]|<other> has a X <object>
  ru: у <others> [/есть] X [//<object>]|<other> [/носит/несёт/держит/ходит в/в/с] X|X у <others>|<attacks> X <foes>|против X <foes>|<attacks> <foes>, у которого X
  de: <other> [hat/hat/haben/trägt/hält/ist/nutzt] [einen/] X [///<object>]|<attacks> einen X <foe>|gegen einen X <foe>|das X hat <other>|<attacks> einen <foe>, der X hat
  fr: <other> [a/a/ont/porte/tient/est/utilise/est en] [un/le/] X|<other> a une <object> X|<attacks> un <foe> X|contre un <foe> X|le X du <foe>|<attacks> un <foe> qui a un X
gone:
  en: <he> [lost/sold/dropped/broke/forgot/gave away/put away/took off/threw away/pawned/traded] <my> X [//<object>]|<he> left <my> X [at the <place>/behind/at home]|<my> X [is/was/got] [broken/gone/stolen/destroyed/lost/burnt/used up/ruined/over]|the X [broke/wore off/ran out/fell off/stays in the <place>/is at the <place>]|a <foe> [took/stole/smashed/ate] <my> X|[last turn/earlier/yesterday/last round/before] <he> [had/was] X|I used to [have/be] X|I had X but [not any more/sold it/lost it]
  ru: X [/я/он] [потерял/продал/выбросил/сломал/забыл/отдал/снял/убрал/проиграл/пропил]|[потерял/продала/бросил/снял/убрал/оставил] X [//<object>]|X [сломался/сломан/украли/пропал/сгорела/кончилось/разбит/утонул]|X [остался/лежит/оставил] [в <place>/дома]|<foe> [отнял/украл/разбил] X|[в прошлый ход/раньше/вчера/в прошлом раунде] [был/была/было] X|была X, но [теперь нет/я её продал]
  de: <my> X [habe ich/hat er] [verloren/verkauft/vergessen/abgelegt/verschenkt/weggeworfen/weggesteckt]|<has> <my> X [verloren/verkauft/abgelegt/zurückgelassen]|<my> X [ist/wurde] [kaputt/weg/gestohlen/zerstört/zerbrochen/verbrannt/vorbei]|der X [liegt/bleibt/blieb] [in der <place>/daheim/zu Hause]|ein <foe> hat <my> X [geklaut/zerschlagen]|[letzte Runde/früher/gestern/vorhin] [hatte/war] ich X|ich hatte X, jetzt nicht mehr
  fr: <has> [perdu/vendu/lâché/cassé/oublié/donné/rangé/retiré/jeté] <my> X|<has> laissé <my> X [à la <place>/chez moi]|<my> X [est/a été] [cassé/brisé/volé/détruit/perdu/brûlé/fini]|le X est resté à la <place>|un <foe> a [pris/volé/brisé] <my> X|[au tour précédent/avant/hier/tout à l'heure] [j'avais/j'étais] [/un/le] X|j'avais un X mais plus maintenant
wished:
  en: I [want/plan/hope/would like] to [buy/get/find] a X [later/tomorrow/some day/]|next turn I'll have X|if only I had X|I can't afford a X|I wish I were X|maybe X, maybe not
  ru: "[хочу/планирую/собираюсь/мечтаю] [купить/найти/взять] X [потом/завтра/]|в следующий ход будет X|жаль, что не X|на X не хватает денег|коплю на X"
  de: ich [will/möchte] [später/morgen/] ein X [kaufen/finden]|nächste Runde habe ich X|ich hätte gern X|ein X kann ich mir nicht leisten|ich spare auf ein X
  fr: je [veux/compte/voudrais/vais] [acheter/trouver] un X [plus tard/demain/]|au prochain tour j'aurai X|j'aimerais avoir X|je n'ai pas de quoi payer un X

# A number that no fact can hold as it stands
another's number:
  en: <other> has [X N/N X]|<other>'s X is N|<my> X was N [before/earlier/last turn]|I used to have X N|a X N <work>|<he> [casts/uses/reads] a X N <work>|X N <work>|X is not N|X [over/under/about/at least] N
  ru: у <others> [X N/N X]|X <others> N|раньше [была/был] X N|<work> N X|<he> [читает/сотворил/использует] <work> N X|X не N|X [больше/меньше/около] N
  de: <other> hat [X N/N X]|die X des <foe> ist N|[früher/vorhin] hatte ich X N|<work> der X N|<he> [wirkt/nutzt] einen <work> [der/] X N|X ist nicht N|X [über/unter/etwa] N
  fr: <other> a N [en/de] X|la X du <foe> est de N|avant j'avais N en X|<work> de X N|<he> [lance/utilise] un <work> de X N|ma X n'est pas N|X [supérieure/inférieure] à N
lost count:
  en: N <box> [of/with] N X [/each]|[more than/at least/fewer than/over] N X|<he> [lost/drop/sold] N X|<he> [pick up/grabs/wants to take/adds] N more [X/]|another N X|N X each|<other> has N X
  ru: N <box> по N X|[больше/минимум/меньше] N X|[потерял/выбросил/продал] N X|[беру/хочу взять/добавляю] ещё N [X/]|по N X у каждого|у <others> N X
  de: N <box> [mit/zu] [je/] N X|[mehr als/mindestens/weniger als] N X|N X [verloren/verkauft]|[noch/weitere] N [X/] dazu|<he> nimmt noch N [X/] mit|je N X|<other> hat N X
  fr: N <box> de N X [/chacun]|[plus de/au moins/moins de] N X|<has> [perdu/vendu] N X|[encore/je prends encore] N [X/]|<he> prend en plus N <stuff>|N X chacun|<other> a N X
lost roll:
  en: I didn't roll [a/] N|<other> rolled [a/] N|last turn I rolled N|I need a N|I rolled N each time|we both rolled N
  ru: выпало не N|у <others> выпало N|<other> выбросил N|в прошлый раз выпало N|каждый раз выпало N|оба выбросили N
  de: ich habe keine N gewürfelt|<other> würfelt eine N|letzte Runde hatte ich eine N|jedes Mal N gewürfelt|beide würfeln N
  fr: je n'ai pas fait N|<other> fait N|au tour précédent j'ai fait N|je fais N à chaque fois|on fait tous les deux N
lost:
  en: I get +N|plus N [more/from a <work>]|with a -N penalty|a bonus of N|then I lose N|N extra|minus N|and another N|add N to that|the GM [adds/gives] +N|it gives me +N X|X reduced by N|X -N|N times [in a row/]|N tests in a row
  ru: ещё +N|плюс N|штраф -N|бонус N|потом теряю N|и ещё N|это даёт +N X|+N от <work>|X -N|минус N|N раза [подряд/]|N проверки подряд
  de: dazu +N|plus N|Abzug -N|Bonus von N|dann verliere ich N|und weitere N|das gibt +N X|+N durch einen <work>|X -N|minus N|N Mal [hintereinander/]|N Proben in Folge
  fr: j'ai +N|plus N|malus de -N|bonus de N|puis je perds N|et N de plus|ça donne +N X|+N grâce à une <work>|X -N|moins N|N fois [de suite/]|N tests de suite
several:
  en: "[two/three/2] [<hero>/of us] each have X|we both have X|two X|twice|for both of us together|[two/three] times in a row|I do it twice|for the whole party"
  ru: у [двоих/троих/обоих] X|два X|дважды|на двоих вместе|[два/три] раза подряд|у каждого X|на всю группу
  de: wir haben beide X|zwei X|zweimal|für beide zusammen|[zwei/drei] Mal in Folge|jeder hat X|für die ganze Gruppe
  fr: on a tous les deux X|deux X|deux fois|pour nous deux|[deux/trois] fois de suite|chacun a X|pour tout le groupe
changed: {en: "X was N but is N now|I had N X, now N|X went from N to N", ru: "было N X, теперь N|X была N, а стала N", de: "ich hatte N X, jetzt N|X war N, ist aber jetzt N", fr: "j'avais N X, maintenant N|X était de N mais passe à N"}

# Harmless details
scene:
  en: <attacks> [a/the] [/<pretty>] <foe> [//with <my> <object>/in the <place>]|<he> [wants to/tries to/is about to/has to] <deed> [/in the <place>]|<who> is <pretty> and <pretty>|<who>|<who>, K years old|we are in the <place>|after K <stuff> [/in the <place>]|<has> K <stuff> [/left]|it took K <stuff>|there were K of us|<he> sold the <object> at the <place>|<wields> a <pretty> <object>|my <friend> plays a <hero>|my <friend> forgot the <object>|the <foe> stole <my> <object>|<pretty> [test/hit/roll/attack]|no modifiers|nothing added|the GM called for a test|with a one-handed <object>|we played until K
  ru: <attacks> [/<pretty>] <foes> [//<object>/в <place>]|<he> [хочет/пытается/собирается] <deed> [/в <place>]|<who> <pretty> и <pretty>|<who>|<who>, K лет|мы в <place>|после K <stuff>|<has> K <stuff>|осталось K <stuff>|нас было K|спорим уже <stuff> K|<he> продал <object> в <place>|<wields> <pretty> <object>|мой <friend> играет за <hero>|<friend> забыл <object>|<foe> украл <object>|<pretty> [проверка/попадание/бросок/атака]|модификаторов нет|без бонусов|мастер просит проверку|играли до K ночи|на K-й сессии
  de: <attacks> [einen/den] [/<pretty>] <foe> [//mit dem <object>/in der <place>]|<he> [will/möchte/muss/soll] [/in der <place>] <deed>|<who> ist <pretty> und <pretty>|<who>|<who>, K Jahre alt|wir sind in der <place>|[nach/seit] K <stuff>|<has> K <stuff>|wir waren K Leute|<has> das <object> verkauft|<wields> einen <pretty> <object>|mein <friend> spielt einen <hero>|mein <friend> hat das <object> vergessen|der <foe> hat <my> <object> geklaut|<pretty> [Probe/Treffer/Wurf/Angriff]|keine Modifikatoren|ohne Boni|der Spielleiter verlangt eine Probe|wir spielten bis K Uhr|unsere K. Runde
  fr: <attacks> [un/le] <foe> [/<pretty>] [//à la <object>/dans la <place>]|<he> [veut/essaie de/doit/tente de] <deed> [/dans la <place>]|<who> est <pretty> et <pretty>|<who>|<who>, K ans|on est dans la <place>|[après/depuis/pendant] K <stuff>|<has> K <stuff>|on était K [/à table]|<has> vendu la <object>|<wields> une <object> <pretty>|mon <friend> joue un <hero>|mon <friend> a oublié sa <object>|le <foe> a volé <my> <object>|[test/touche/jet/attaque] <pretty>|sans modificateur|sans rien ajouter|le MJ demande un test|on a fini à K h|avec une <object> à une main

# Asking. S stands where facts may be told within the question.
whether:
  en: W|W|W|W or not|[do I/does he/does she/did I] V S|[does it work/is that a success/did I make it/do I pass/did I succeed/does he pass/does she make it/is the test a success/is the test passed/is that enough/success or failure/is it successful/did that work/is that a pass] [///or not]|does [he/she] pass the <noun> test
  ru: W|W|W|W или нет|[удалось/получилось] V|[получилось/это успех/успех/хватит/проверка пройдена/проверка успешна/прошёл/он прошёл проверку/удалось/вышло/справился/бросок удачный/считать это успехом/проверка удалась] [///или нет]|он прошёл проверку <noun>
  de: W|W|W|W oder nicht|[klappt das/hat das geklappt/ist das ein Erfolg/reicht das/geschafft/bestanden/gelungen/ist die Probe gelungen/ist die Probe bestanden/hat er den Test geschafft/schafft sie es/ist das erfolgreich/gelingt ihm das] [///oder nicht]|gelingt die <noun>-Probe
  fr: "[/est-ce que] W|W|W ou pas|[ça marche/c'est réussi/ça passe/ça suffit/c'est un succès/c'est une réussite/j'ai réussi/je réussis mon test/le test est réussi/est-ce qu'il réussit/elle y arrive/le jet passe/est-ce un succès] [///ou pas]|[il/elle] réussit son test de <noun>"
may:
  en: "[can I/can he/can she/may I/am I allowed to/is it OK to/can someone/am I fine to/can <who>] [/still] V [/that/it all/them/the lot] S|[is that allowed/is that OK/is that legal/can I do that] S"
  ru: "[можно/можно ли/могу/может он/сможет она/разрешено ли/получится/я могу] [/так/всё это] V S|[так можно/это разрешено/это по правилам] S"
  de: "[kann ich/darf ich/kann er/darf sie/darf <who>/kann man] [/das/das alles/die/damit/noch] S V|[geht das/geht das noch/ist das erlaubt/schafft er das] S"
  fr: "[je peux/puis-je/peut-il/elle peut/peut-on/ai-je le droit de/<who> peut-il] [/tout/les/le] V [/tout ça] S|[c'est permis/c'est possible/ça passe/je peux le faire] S"
odds:
  en: "[what are the odds/what are my odds/what are his chances/what's the chance/what's the probability/how likely is it/chance/odds/probability/what's the exact chance/how likely am I/how likely is she/what chance does he have/what percent] [/to V/to V/to pass/of success/of passing the test/I succeed/that he passes/to make it/to pass the <noun> test] S"
  ru: "[какой шанс/каков шанс/каковы шансы/какова вероятность/с какой вероятностью/вероятность/шанс/сколько процентов/какие у него шансы] [/V/V/успеха/на успех/пройти проверку/что он справится/что получится/что проверка будет успешной/он её пройдёт/пройти проверку <noun>] S"
  de: "[wie hoch ist die Chance/wie groß ist die Wahrscheinlichkeit/wie stehen meine Chancen/Chance/welche Chance hat er/wie viel Prozent habe ich] S [//zu V/auf Erfolg/, die Probe zu bestehen/, dass es klappt/, dass er den Test schafft]|[wie wahrscheinlich/mit welcher Wahrscheinlichkeit] [W/W/ist ein Erfolg S/schaffe ich das S/besteht er die Probe S/gelingt ihr die <noun>-Probe]"
  fr: "[quelles sont mes chances/quelle chance/quelle est la probabilité/quelle proba/probabilité/proba/j'ai combien de chances/quelles sont ses chances exactes/j'ai quelle probabilité] [/de V/de V/de réussir/de réussir le test/de passer/de succès/qu'il y arrive/qu'elle réussisse ce test/de réussir mon jet de <noun>] S"
amount:
  en: "[how many/how much] Q [/is that/do I get/do I have/does he have/has she got/does that give/does it come to/in total/do I write down/does he do/do I end up with/is it now] S|[what's the/what's my/what is his/what are my] [/total/final] Q S|[/total] Q S|what Q does that [give/make]|[how much is that/what's the total/what does it come to/total] S|W|W|how [many/much] Q [does S give/for S]"
  ru: сколько [/всего/у меня/у него/у неё теперь] Q [//выходит/получится/это даёт/в сумме/записать/в итоге/положено] S|[какой/какая/каков] [/у меня/итоговый] Q S|Q [/в сумме] S|[сколько выходит/сколько всего/итог/это сколько] S|W|W|сколько Q [даёт/за/у] S
  de: "[wie viel/wie viele] Q [/sind das/habe ich/hat er/ergibt das/bringt das/insgesamt/macht sie/bekomme ich/hat er damit] S|wie hoch ist [der/mein] Q S|Q [/insgesamt] S|was [macht das/kommt] an Q [/raus]|auf wie viele Q kommt [er/sie]|[wie viel ist das/was kommt raus/Ergebnis] S|W|W|wie viele Q [bringt/für] S"
  fr: "[/ça fait/ça donne/j'ai/il a/ça lui fait] combien de Q [//en tout/au total/au maximum] S|[quel est le/quels sont les/quel/mes/total de/total des] Q S|Q [/totaux] S|[ça fait combien/quel total/résultat] S|W|W|combien de Q [pour/donne] S"
# With the check's own words, but about something else
beside:
  en: how [many/much] Q [do I lose/does it cost/does the <foe> have left/do I need to V/can I buy]|[when/why/where] do I [get Q/V]|what happens [next/then/if I V]|who [decides/goes first]|what does Q mean|how [long does it take/does Q work/do I get Q back]|is that a <noun>|do I [get/lose/need] a <noun>|[can/may] a <hero> [wear/use/own/learn] S|how much Q does a <foe> [have/get] S|how much does S Q [cost/weigh]|how many Q does S lose
  ru: сколько Q [я потеряю/это стоит/осталось у <foes>/нужно, чтобы V]|[когда/почему/где] [дают Q/V]|что [дальше/будет потом/происходит]|кто [решает/ходит первым]|что значит Q|как [долго это длится/работает Q/восстановить Q]|это <noun>|я [получу/теряю] <noun>|может ли <hero> [носить/использовать] S|сколько Q у <foes> S
  de: wie viele Q [verliere ich/kostet das/hat der <foe> noch/brauche ich zum V]|[wann/warum/wo] [bekomme ich Q/muss ich V]|was passiert [dann/jetzt]|wer [entscheidet/fängt an]|was bedeutet Q|wie [lange dauert das/funktioniert Q/bekomme ich Q zurück]|ist das ein <noun>|[bekomme/verliere/brauche] ich <noun>|[kann/darf] ein <hero> S [tragen/benutzen]|wie viele Q hat ein <foe> S
  fr: combien de Q [je perds/ça coûte/reste-t-il au <foe>/faut-il pour V]|[quand/pourquoi/où] [je gagne des Q/dois-je V]|que se passe-t-il [ensuite/]|qui [décide/commence]|que veut dire Q|[combien de temps ça prend/comment marche le Q/comment récupérer mes Q]|c'est un <noun>|je [gagne/perds] un <noun>|un <hero> peut-il [porter/utiliser] S|combien [coûte/pèse] S Q|combien de Q a un <foe> S
follow-up: {en: and S|what about S|and if S|and now S|S instead, ru: а S|а если S|а что насчёт S|а теперь S, de: und S|und wenn S|was ist S|und jetzt S, fr: et S|et si S|et maintenant S|et alors S}
joint: {en: ",|,|,|.|.|and|and||, but|, and|, so", ru: ",|,|,|.|.|и|и||, а|, но|:", de: ",|,|,|.|.|und|und||, aber|:", fr: ",|,|,|.|.|et|et||, mais|, et|:"}
