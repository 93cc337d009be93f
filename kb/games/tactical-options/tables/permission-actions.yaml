show: none
columns: {assumes: ids, assumes_not: ids}
rows:
- id: announce-options
  name:
    en: announcing tactical options
    ru: объявлять тактические опции
    de: taktische Optionen bekannt geben
    fr: annoncer les options tactiques
  assumes: [zones-settled]
- id: pick-new-option
  name:
    en: picking an option not picked before when another is earned
    ru: взять ещё не выбранную опцию когда заработана новая
    de: eine noch nie gewählte Option nehmen wenn eine neue verdient ist
    fr: prendre une option jamais choisie quand une nouvelle est gagnée
- id: detonate-off-schedule
  name:
    en: setting off the charge in another turn than the one written down
    ru: взорвать заряд не в записанный ход
    de: die Ladung in einem anderen als dem notierten Spielzug zünden
    fr: déclencher la charge à un autre tour que le tour noté
- id: fortify
  name:
    en: declaring any one building fortified
    ru: объявить любое здание укреплённым
    de: ein beliebiges Gebäude für befestigt erklären
    fr: déclarer fortifié un bâtiment au choix
  assumes: [has-option]
- id: ignore-grenades
  name:
    en: ignoring enemy grenades for Initiative in a fortified building
    ru: игнорировать гранаты врага для инициативы в укреплённом здании
    de: im befestigten Gebäude feindliche Granaten bei der Initiative ignorieren
    fr: ignorer les grenades ennemies pour l’initiative dans un bâtiment fortifié
  assumes: [has-option]
- id: ignore-cover
  name:
    en: ignoring cover saves with the snipers option
    ru: игнорировать спасброски укрытия с опцией снайперов
    de: mit der Option Heckenschützen Deckungswürfe ignorieren
    fr: ignorer les sauvegardes de couvert avec l’option des snipers
  assumes: [has-option]
- id: save-against-snipers
  name:
    en: taking a cover save against the snipers option
    ru: спасбросок укрытия против опции снайперов
    de: ein Deckungswurf gegen die Option Heckenschützen
    fr: une sauvegarde de couvert contre l’option des snipers
  assumes: [has-option]
- id: rappel
  name:
    en: lowering troops by line onto the top level
    ru: высадить отряд по тросам на верхний уровень
    de: Truppen per Leine auf der obersten Ebene absetzen
    fr: débarquer des troupes en rappel au niveau le plus haut
  assumes: [has-lines]
- id: skip-rappelling-test
  name:
    en: rappelling without a dangerous terrain test
    ru: спуск по тросам без теста на опасную местность
    de: Abseilen ohne Test für gefährliches Gelände
    fr: descendre en rappel sans test de terrain dangereux
- id: take-both-shells
  name:
    en: taking both types of siege shell
    ru: взять оба типа осадных снарядов
    de: beide Arten von Belagerungsgranaten nehmen
    fr: prendre les deux types d’obus de siège
- id: swap-shells
  name:
    en: changing the type of siege shell during the game
    ru: сменить тип осадных снарядов по ходу игры
    de: die Art der Belagerungsgranaten im Spiel wechseln
    fr: changer de type d’obus de siège en cours de partie
- id: cross-wire-unhindered
  name:
    en: crossing razor wire as if it were open ground
    ru: идти через колючую проволоку как по ровной местности
    de: Stacheldraht wie offenes Gelände durchqueren
    fr: traverser les barbelés comme un terrain dégagé
- id: use-several-openings
  name:
    en: bringing units out of different sewer openings in one turn
    ru: вывести отряды из разных люков за один ход
    de: in einem Spielzug Einheiten aus verschiedenen Öffnungen bringen
    fr: faire sortir des unités de bouches différentes au même tour
  assumes: [has-option]
- id: assault-after-sewer
  name:
    en: assaulting in a turn after the one of leaving the sewers
    ru: атаковать в следующих ходах после выхода из канализации
    de: in einem späteren Spielzug nach dem Verlassen der Kanäle angreifen
    fr: donner l’assaut à un tour postérieur à la sortie des égouts
  assumes: [has-option]
- id: detonate-on-schedule
  name:
    en: rolling for the charge in the turn written down
    ru: бросок за заряд в записанный ход
    de: im notierten Spielzug für die Ladung würfeln
    fr: faire le jet de la charge au tour noté
  assumes: [has-option]
- id: reroll-successes
  name:
    en: re-rolling successful rolls with the ammunition dump
    ru: перебрасывать удачные броски со складом боеприпасов
    de: mit dem Munitionsdepot gelungene Würfe wiederholen
    fr: relancer des jets réussis avec le dépôt de munitions
- id: choose-one-shell
  name:
    en: choosing one type of siege shell before the game
    ru: выбрать один тип осадных снарядов до игры
    de: vor dem Spiel eine Art von Belagerungsgranaten wählen
    fr: choisir un type d’obus de siège avant la partie
  assumes: [has-option]
- id: boost-other-weapon
  name:
    en: taking the fuel dump’s bonus on a weapon that is no flame weapon
    ru: бонус топливного склада для оружия кроме огнемётов
    de: den Bonus des Treibstoffdepots für andere als Flammenwaffen nutzen
    fr: appliquer le bonus du dépôt de carburant à une arme sans flammes
- id: fire-after-earlier-wrecking
  name:
    en: shooting or assaulting in a round after the one spent wrecking
    ru: стрелять или атаковать в следующих раундах после сноса
    de: in einer Runde nach dem Abriss schießen oder angreifen
    fr: tirer ou attaquer à un tour postérieur à la démolition
- id: reuse-opening
  name:
    en: using a sewer opening again in a later turn
    ru: снова использовать люк в следующем ходу
    de: eine Kanalöffnung in einem späteren Spielzug wieder benutzen
    fr: réutiliser une bouche d’égout à un tour ultérieur
  assumes: [has-option]
- id: plant-charge
  name:
    en: planting the charge in a terrain piece of one’s choice
    ru: заложить заряд в элемент местности на выбор
    de: die Ladung in ein Geländestück eigener Wahl legen
    fr: poser la charge dans un élément de décor au choix
  assumes: [has-option]
- id: fortify-several
  name:
    en: declaring more than one building fortified
    ru: объявить укреплёнными несколько зданий
    de: mehr als ein Gebäude für befestigt erklären
    fr: déclarer fortifiés plusieurs bâtiments
- id: keep-option-meanwhile
  name:
    en: keeping the option until the next one is earned
    ru: сохранять опцию, пока не заработана следующая
    de: die Option behalten, bis die nächste verdient ist
    fr: garder son option jusqu’à ce que la suivante soit gagnée
- id: fortify-other-terrain
  name:
    en: declaring terrain that is no building fortified
    ru: объявить укреплённой местность, которая не является зданием
    de: Gelände, das kein Gebäude ist, als befestigt erklären
    fr: déclarer fortifié un terrain qui n’est pas un bâtiment
- id: cross-barricades-unhindered
  name:
    en: crossing barricades as if they were open ground
    ru: пересечь баррикады как открытую местность
    de: Barrikaden wie offenes Gelände überqueren
    fr: franchir des barricades comme un terrain dégagé
- id: shell-destroys-intact-ruin
  name:
    en: destroying with one shell a ruin that is not yet dangerous terrain
    ru: разрушить одним снарядом руины, которые ещё не стали опасной местностью
    de: mit einer Granate eine Ruine zerstören, die noch kein gefährliches Gelände ist
    fr: détruire d’un seul obus une ruine qui n’est pas encore un terrain dangereux
- id: wreck-intact-ruin-at-once
  name:
    en: destroying with one wrecking roll a ruin that is not yet dangerous terrain
    ru: разрушить одним броском на снос руины, которые ещё не стали опасной местностью
    de: mit einem Abrisswurf eine Ruine zerstören, die noch kein gefährliches Gelände ist
    fr: détruire d’un seul jet de démolition une ruine qui n’est pas encore un terrain dangereux
- id: fortified-bonus-outside
  name:
    en: taking a fortified building’s benefits from outside it
    ru: получать преимущества укреплённого здания, находясь вне его
    de: die Vorteile eines befestigten Gebäudes von außerhalb nutzen
    fr: profiter d’un bâtiment fortifié sans être dedans
- id: roll-for-missed-terrain
  name:
    en: rolling for a ruin when the template’s hole lands outside it
    ru: бросать за руины, если отверстие шаблона легло вне их
    de: für eine Ruine würfeln, wenn das Loch der Schablone daneben landet
    fr: lancer le dé pour une ruine quand le trou du gabarit tombe à côté
- id: fortified-bonus-inside
  name:
    en: taking the cover bonus with any unit inside the fortified building
    ru: получать бонус к укрытию любым отрядом внутри укреплённого здания
    de: mit jeder Einheit im befestigten Gebäude den Deckungsbonus nutzen
    fr: prendre le bonus de couvert avec toute unité dans le bâtiment fortifié
  assumes: [has-option]
- id: test-each-rappeller
  name:
    en: rappelling with a dangerous terrain test, which every model that disembarks must take
    ru: спуск по тросам с тестом на опасную местность, обязательным для каждой высаживающейся модели
    de: Abseilen mit Test für gefährliches Gelände, den jedes aussteigende Modell ablegen muss
    fr: descendre en rappel avec le test de terrain dangereux que doit passer chaque figurine qui débarque
  assumes: [has-option]
- id: shoot-after-sewer
  name:
    en: shooting in the turn of leaving the sewers, since only assaulting is barred
    ru: стрелять в ход выхода из канализации, ведь запрещено только нападать
    de: im Spielzug des Auftauchens schießen, denn verboten ist nur der Angriff
    fr: tirer au tour de la sortie des égouts, car seul l’assaut est interdit
  assumes: [has-option]
- id: fire-without-wrecking
  name:
    en: shooting or assaulting with a unit that has not tried to wreck in this round
    ru: стрелять или атаковать отрядом, который в этом раунде не пытался ничего снести
    de: mit einer Einheit schießen oder angreifen, die in dieser Runde keinen Abriss versucht hat
    fr: tirer ou attaquer avec une unité qui n’a tenté aucune démolition à ce round
- id: fire-chosen-shell
  name:
    en: firing the type of siege shell that was chosen before the game
    ru: стрелять тем типом осадных снарядов, который выбран до игры
    de: die vor dem Spiel gewählte Art von Belagerungsgranaten verschießen
    fr: tirer le type d’obus de siège choisi avant la partie
  assumes: [has-option]
- id: fire-normal-shell
  name:
    en: firing the gun’s usual ammunition, since siege shells come in addition
    ru: стрелять обычными боеприпасами, ведь осадные снаряды даются вдобавок
    de: die übliche Munition verschießen, denn Belagerungsgranaten kommen zusätzlich
    fr: tirer les munitions habituelles, car les obus de siège viennent en plus
- id: plant-charge-unrecorded
  name:
    en: using the charge without writing down both its terrain piece and its turn
    ru: применять заряд, не записав и элемент местности, и ход
    de: die Ladung einsetzen, ohne Geländestück und Spielzug zu notieren
    fr: utiliser la charge sans noter à la fois le terrain et le tour
- id: detonate-without-roll
  name:
    en: setting off the charge without rolling for it
    ru: взорвать заряд без броска
    de: die Ladung ohne Wurf zünden
    fr: déclencher la charge sans lancer le dé
- id: skip-announcing-in-turn
  name:
    en: keeping an option secret, or announcing options other than in turn
    ru: скрывать опцию или объявлять опции не по очереди
    de: eine Option geheim halten oder Optionen nicht abwechselnd bekannt geben
    fr: garder une option secrète, ou annoncer les options autrement qu’à tour de rôle
- id: swap-option-early
  name:
    en: taking another option before it is earned
    ru: взять другую опцию, пока она не заработана
    de: eine andere Option nehmen, bevor sie verdient ist
    fr: prendre une autre option avant de l’avoir gagnée
- id: ignore-armour
  name:
    en: ignoring other saves than cover saves with the snipers option
    ru: игнорировать с опцией снайперов другие спасброски, кроме укрытия
    de: mit der Option Heckenschützen andere Schutzwürfe als Deckungswürfe ignorieren
    fr: ignorer d’autres sauvegardes que le couvert avec l’option des snipers
- id: reroll-successful-wounds
  name:
    en: re-rolling successful rolls with the power generator
    ru: перебрасывать удачные броски с электрогенератором
    de: mit dem Energiegenerator gelungene Würfe wiederholen
    fr: relancer des jets réussis avec le générateur d’énergie
