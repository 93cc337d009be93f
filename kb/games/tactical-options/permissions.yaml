# Who may or may not do what. The first rule that applies decides, so exceptions come first.
format: 1
check: to-permission
actors:
  infantry: {en: Infantry, ru: Пехота, de: Infanterie, fr: Infanterie}
  vehicle: {en: Vehicle, ru: Техника, de: Fahrzeug, fr: Véhicule}
  ground-vehicle: {en: Ground vehicle, ru: Наземная техника, de: Bodenfahrzeug, fr: Véhicule terrestre}
  skimmer: {en: Skimmer transport, ru: Антиграв-транспорт, de: Antigrav-Transporter, fr: Transport antigrav}
conditions:
  zones-settled:
    {en: The deployment zones are settled, ru: Зоны расстановки определены, de: Die Aufstellungszonen stehen fest, fr: Les zones de déploiement sont fixées, cue: "settled|after -before -!settled", against: "before|!settled"}
  sniper-weapons: {en: The unit has sniper weapons, ru: У отряда снайперское оружие, de: Die Einheit hat Scharfschützenwaffen, fr: L’unité a des armes de sniper, cue: "snipers -other-weapon -!snipers", against: other-weapon|!snipers}
  has-lines: {en: The army has rappelling lines, ru: У армии есть тросы, de: Die Armee hat Absetzleinen, fr: L’armée a des cordes de rappel, cue: rappel, against: "!rappel"}
  has-option: {en: The player holds the option, ru: У игрока есть эта опция, de: Der Spieler hat die Option, fr: Le joueur détient l’option, cue: "^take option -!take -!option", against: "!option|(^!take|^!choose option)"}
  skimmer-transport: {en: It is a skimmer transport, ru: Это антиграв-транспорт, de: Es ist ein Antigrav-Transporter, fr: C’est un transport antigrav, cue: skimmer transport, against: ground-vehicle}
actions:
  announce-options:
    name: {en: announcing tactical options, ru: объявлять тактические опции, de: taktische Optionen bekannt geben, fr: annoncer les options tactiques}
    cue: declare|place option|key-building deployment-zone -obstacle -opening
    accepts: settled
    rules: [{may: true, when: [zones-settled], clause: to-announcing-options}, {may: false, clause: to-announcing-options}]
  pick-new-option:
    name: {en: picking an option not picked before when another is earned, ru: взять ещё не выбранную опцию когда заработана новая, de: eine noch nie gewählte Option nehmen wenn eine neue verdient ist, fr: prendre une option jamais choisie quand une nouvelle est gagnée}
    cue: "(more|next|other|earn #ap=100|#ap=200|#ap=300|#=100 take|choose !take|!choose|(next|other option)|swap -again -keep -(earlier -!take -!choose -swap))|(#ap>99 swap -keep -!swap -?again)"
    accepts: "option-name old instead to-hit again !take !choose"
    rules: [{may: true, clause: to-earning-options}]
  detonate-off-schedule:
    name: {en: setting off the charge in another turn than the one written down, ru: взорвать заряд не в записанный ход, de: die Ladung in einem anderen als dem notierten Spielzug zünden, fr: déclencher la charge à un autre tour que le tour noté}
    cue: "detonate|choose demolition-charge|noted|!noted early|later|any-time|(other turn)|(noted earlier turn)|!noted -#turn>1"
    accepts: "noted #turn=1 choose second third enter place building move"
    rules: [{may: false, clause: to-demolition-planting}]
  fortify:
    name: {en: declaring any one building fortified, ru: объявить любое здание укреплённым, de: ein beliebiges Gebäude für befestigt erklären, fr: déclarer fortifié un bâtiment au choix}
    cue: "?fortified all|declare|anywhere|choose|?building -save -grenade -again -#ap -#building>1 -several -second"
    accepts: building take ~deployment-zone anywhere
    assumes: &held {has-option: true}
    rules: [&not-held {may: false, unless: [has-option], clause: to-earning-options}, {may: true, clause: to-fortified-building}]
  ignore-grenades:
    name: {en: ignoring enemy grenades for Initiative in a fortified building, ru: игнорировать гранаты врага для инициативы в укреплённом здании, de: im befestigten Gebäude feindliche Granaten bei der Initiative ignorieren, fr: ignorer les grenades ennemies pour l’initiative dans un bâtiment fortifié}
    cue: fortified ignore grenade
    accepts: building initiative assault
    assumes: *held
    rules: [*not-held, {may: true, clause: to-fortified-building}]
  ignore-cover:
    name: {en: ignoring cover saves with the snipers option, ru: игнорировать спасброски укрытия с опцией снайперов, de: mit der Option Heckenschützen Deckungswürfe ignorieren, fr: ignorer les sauvegardes de couvert avec l’option des snipers}
    cue: snipers ignore save
    accepts: take fire weapon infantry barricades
    assumes: *held
    rules: [*not-held, {may: true, when: [sniper-weapons], clause: to-snipers}, {may: false, clause: to-snipers}]
  save-against-snipers:
    name: {en: taking a cover save against the snipers option, ru: спасбросок укрытия против опции снайперов, de: ein Deckungswurf gegen die Option Heckenschützen, fr: une sauvegarde de couvert contre l’option des snipers}
    cue: snipers ?save -ignore -!save
    accepts: take fire weapon infantry barricades building to-hit to-wound
    rules: [{may: false, when: [sniper-weapons], clause: to-snipers}, {may: true, clause: to-snipers}]
  rappel:
    name: {en: lowering troops by line onto the top level, ru: высадить отряд по тросам на верхний уровень, de: Truppen per Leine auf der obersten Ebene absetzen, fr: débarquer des troupes en rappel au niveau le plus haut}
    cue: ~rappel top|disembark|skimmer -~test -ground-vehicle
    acts_on: infantry
    usual_actor: skimmer
    accepts: building take transport infantry
    assumes: {has-lines: true}
    rules:
      - {may: true, who: [skimmer], when: [has-lines], clause: to-rappelling-lines}
      - {may: true, who: [vehicle], when: [has-lines, skimmer-transport], clause: to-rappelling-lines}
      - {may: false, clause: to-rappelling-lines}
  skip-rappelling-test:
    name: {en: rappelling without a dangerous terrain test, ru: спуск по тросам без теста на опасную местность, de: Abseilen ohne Test für gefährliches Gelände, fr: descendre en rappel sans test de terrain dangereux}
    cue: rappel !test|!dangerous|(ignore test)
    accepts: top disembark dangerous test skimmer
    rules: [{may: false, clause: to-rappelling-lines}]
  take-both-shells:
    name: {en: taking both types of siege shell, ru: взять оба типа осадных снарядов, de: beide Arten von Belagerungsgranaten nehmen, fr: prendre les deux types d’obus de siège}
    cue: "(high-explosive napalm)|(siege-shells #=2|both|#siege-shells=2) -swap -instead -or -!high-explosive -!napalm -midway -turn"
    accepts: "take siege-shells #=2 vehicle both fire"
    rules: [{may: false, clause: to-one-shell-type}]
  swap-shells:
    name: {en: changing the type of siege shell during the game, ru: сменить тип осадных снарядов по ходу игры, de: die Art der Belagerungsgranaten im Spiel wechseln, fr: changer de type d’obus de siège en cours de partie}
    cue: "swap|(choose|cross midway|#turn|later)|(high-explosive napalm second|third turn) $shell -(before -swap -turn -midway) -#ap"
    accepts: "midway take later next-turn choose before first second third fire #turn #=2 cross"
    rules: [{may: false, clause: to-high-explosive}]
  cross-wire-unhindered:
    name: {en: crossing razor wire as if it were open ground, ru: идти через колючую проволоку как по ровной местности, de: Stacheldraht wie offenes Gelände durchqueren, fr: traverser les barbelés comme un terrain dégagé}
    cue: "razor-wire as-open|!slow|!penalty|!difficult|!test|ignore"
    accepts: move difficult
    rules: [{may: true, who: [vehicle, ground-vehicle, skimmer], clause: to-razor-wire}, {may: false, clause: to-razor-wire}]
  use-several-openings:
    name: {en: bringing units out of different sewer openings in one turn, ru: вывести отряды из разных люков за один ход, de: in einem Spielzug Einheiten aus verschiedenen Öffnungen bringen, fr: faire sortir des unités de bouches différentes au même tour}
    cue: "(#unit=2 #opening=2)|(#unit=3 #opening=3)|(#unit=2|second|other>>unit other>>opening|opening>>other)|(#opening>1 all -#unit>1) -same&opening -(opening>>second -other..other)"
    accepts: "emerge other infantry move !enemy !adjacent !nearest reserve #unit=1 earlier"
    assumes: *held
    rules: [*not-held, {may: true, clause: to-sewer-one-unit}]
  assault-after-sewer:
    name: {en: assaulting in a turn after the one of leaving the sewers, ru: атаковать в следующих ходах после выхода из канализации, de: in einem späteren Spielzug nach dem Verlassen der Kanäle angreifen, fr: donner l’assaut à un tour postérieur à la sortie des égouts}
    cue: sewer ?assault|?attack last-turn|next-turn
    accepts: emerge infantry
    assumes: *held
    rules: [*not-held, {may: true, clause: to-sewer-no-assault}]
  detonate-on-schedule:
    name: {en: rolling for the charge in the turn written down, ru: бросок за заряд в записанный ход, de: im notierten Spielzug für die Ladung würfeln, fr: faire le jet de la charge au tour noté}
    cue: "?detonate noted turn shooting-phase -early -later -other -!noted -#turn..#turn -#turn..# -enemy-turn"
    accepts: "demolition-charge #turn"
    assumes: *held
    rules: [*not-held, {may: true, clause: to-demolition-roll}]
  reroll-successes:
    name: {en: re-rolling successful rolls with the ammunition dump, ru: перебрасывать удачные броски со складом боеприпасов, de: mit dem Munitionsdepot gelungene Würfe wiederholen, fr: relancer des jets réussis avec le dépôt de munitions}
    cue: ammunition-dump reroll successful
    accepts: to-hit building
    rules: [{may: false, clause: to-ammunition-dump}]
  choose-one-shell:
    name: {en: choosing one type of siege shell before the game, ru: выбрать один тип осадных снарядов до игры, de: vor dem Spiel eine Art von Belagerungsgranaten wählen, fr: choisir un type d’obus de siège avant la partie}
    cue: "?choose|?take high-explosive|napalm before|instead|only -swap -midway -turn -(high-explosive napalm -instead) -both"
    accepts: siege-shells vehicle
    assumes: *held
    rules: [*not-held, {may: true, clause: to-high-explosive}]
  boost-other-weapon:
    name: {en: taking the fuel dump’s bonus on a weapon that is no flame weapon, ru: бонус топливного склада для оружия кроме огнемётов, de: den Bonus des Treibstoffdepots für andere als Flammenwaffen nutzen, fr: appliquer le bonus du dépôt de carburant à une arme sans flammes}
    cue: fuel-dump other-weapon -flamer
    accepts: "strength #=1 #strength #inches adjacent fire infantry take"
    rules: [{may: false, clause: to-fuel-dump}]
  fire-after-earlier-wrecking:
    name: {en: shooting or assaulting in a round after the one spent wrecking, ru: стрелять или атаковать в следующих раундах после сноса, de: in einer Runde nach dem Abriss schießen oder angreifen, fr: tirer ou attaquer à un tour postérieur à la démolition}
    cue: wreckers|(dreadnought|monster destroy) ?fire|?assault|?attack last-turn|next-turn
    accepts: dreadnought monster destroy remove wall obstacle building solid
    rules: [{may: true, clause: to-after-wrecking}]
  reuse-opening:
    name: {en: using a sewer opening again in a later turn, ru: снова использовать люк в следующем ходу, de: eine Kanalöffnung in einem späteren Spielzug wieder benutzen, fr: réutiliser une bouche d’égout à un tour ultérieur}
    cue: opening last-turn|next-turn again|second|other|next|same -assault -attack -#inches -enemy -walker -vehicle
    accepts: "emerge infantry reserve take !enemy #unit=1"
    assumes: *held
    rules: [*not-held, {may: true, clause: to-sewer-one-unit}]
  plant-charge:
    name: {en: planting the charge in a terrain piece of one’s choice, ru: заложить заряд в элемент местности на выбор, de: die Ladung in ein Geländestück eigener Wahl legen, fr: poser la charge dans un élément de décor au choix}
    cue: demolition-charge ?place|?behind building|woods|crater|(all terrain) -detonate -later -midway -turn -other
    assumes: *held
    rules: [*not-held, {may: true, clause: to-demolition-planting}]
  fortify-several:
    name: {en: declaring more than one building fortified, ru: объявить укреплёнными несколько зданий, de: mehr als ein Gebäude für befestigt erklären, fr: déclarer fortifiés plusieurs bâtiments}
    cue: "?fortified #building>1|several|second -save -grenade"
    accepts: "declare building take #option=1"
    rules: [{may: false, clause: to-fortified-building}]
