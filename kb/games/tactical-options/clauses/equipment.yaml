- id: to-combat-engineers
  section: equipment
  lines: [51, 51]
  title:
    en: Combat engineer equipment
    ru: Снаряжение штурмовых сапёров
    de: Sturmpionierausrüstung
    fr: Équipement de sapeurs d'assaut
  text:
    en: Combat engineer equipment is listed among the equipment options, by name only.
    ru: Снаряжение штурмовых сапёров указано среди опций снаряжения, только по названию.
    de: Die Sturmpionierausrüstung steht unter den Ausrüstungsoptionen, nur mit ihrem Namen.
    fr: L'équipement de sapeurs d'assaut figure parmi les options d'équipement, seulement par son nom.
  related: [to-rappelling-lines, to-wreckers]
  unchecked: The text gives the option a name and no rule.
- id: to-rappelling-lines
  section: equipment
  lines: [53, 55]
  title:
    en: Rappelling lines
    ru: Десантные тросы
    de: Absetzleine
    fr: Cordes de rappel
  text:
    en: All skimmer transports carry rappelling lines. With them a skimmer may set its troops down on a terrain
      piece's highest level. Every model that disembarks must take a dangerous terrain test.
    ru: Все антигравы-транспорты оснащены десантными тросами. Антиграв может высадить свои войска на самый верхний
      уровень элемента местности. Каждая высаживающаяся модель должна пройти тест на опасную местность.
    de: Alle Antigrav-Transporter führen Absetzleinen mit. Damit darf ein Antigrav die oberste Ebene eines
      Geländestücks wählen, um dort seine Truppen abzusetzen. Für jedes Modell, das aussteigt, muss ein Test für gefährliches Gelände gewürfelt
      werden.
    fr: Tous les antigravs de transport sont dotés de cordes de rappel. L'antigrav peut débarquer ses troupes au niveau
      le plus haut d'un élément de terrain. Chaque figurine qui débarque doit passer un test de terrain dangereux.
  related: [to-combat-engineers]
- id: to-siege-shells
  section: equipment
  lines: [57, 58]
  title:
    en: Who has siege shells
    ru: У кого есть осадные снаряды
    de: Wer Belagerungsgranaten hat
    fr: Qui a des obus de siège
  text:
    en: All your tanks that already have a Strength 10 gun carry siege shells as well.
    ru: Все ваши танки, у которых уже есть орудие с Силой 10, дополнительно получают осадные снаряды.
    de: Jeder deiner Panzer, der bereits ein Geschütz der Stärke 10 hat, führt außerdem Belagerungsgranaten mit.
    fr: Tous vos chars qui ont déjà un canon de Force 10 emportent en plus des obus de siège.
  related: [to-siege-shell-profile, to-one-shell-type]
- id: to-siege-shell-profile
  section: equipment
  lines: [60, 60]
  title:
    en: Siege shell profile
    ru: Профиль осадного снаряда
    de: Profil der Belagerungsgranaten
    fr: Profil de l'obus de siège
  text:
    en: Siege shells have a range of 18 inches, Strength 10 and no armour piercing value. Their type is Ordnance 1,
      with a template of 5 inches.
    ru: У осадных снарядов дальность 18 дюймов, Сила 10 и нет значения бронебойности. Их тип — Артиллерия 1, с шаблоном
      5 дюймов.
    de: Belagerungsgranaten haben 18 Zoll Reichweite, Stärke 10 und keinen Durchschlagswert. Ihr Typ ist Geschütz
      1, mit einer Schablone von 5 Zoll.
    fr: Les obus de siège ont une portée de 18 pouces, une Force de 10 et aucune valeur de pénétration d'armure. Leur
      type est Artillerie 1, avec un gabarit de 5 pouces.
  related: [to-siege-shells, to-high-explosive, to-napalm]
- id: to-high-explosive
  section: equipment
  lines: [62, 64]
  title:
    en: High-explosive shells
    ru: Фугасные снаряды
    de: Sprenggranaten
    fr: Obus explosifs
  text:
    en: High-explosive shells are a type of siege shell, chosen before the game. If the hole of the template lands
      in a ruin, a roll of 4+ turns the ruin into dangerous terrain. If the ruin already counted as dangerous terrain,
      it is destroyed.
    ru: Фугасные снаряды — тип осадных снарядов, который выбирают перед игрой. Если отверстие шаблона оказалось в
      руинах, при броске 4+ руины становятся опасной местностью. Если руины уже были опасной местностью, они уничтожаются.
    de: Sprenggranaten sind eine Sorte Belagerungsgranaten, die vor dem Spiel gewählt wird. Ein Wurf von 4+ macht eine
      Gebäuderuine zu gefährlichem Gelände, wenn das Loch der Schablone in ihr liegt. Galt die Gebäuderuine bereits
      als gefährliches Gelände, wird sie zerstört.
    fr: Les obus explosifs sont un type d'obus de siège, choisi avant la partie. Si le trou du gabarit tombe dans
      une ruine, la ruine devient un terrain dangereux sur un jet de 4+. Si la ruine était déjà un terrain dangereux,
      elle est détruite.
  related: [to-napalm, to-one-shell-type, to-siege-shell-profile]
- id: to-napalm
  section: equipment
  lines: [66, 67]
  title:
    en: Napalm
    ru: Напалм
    de: Napalm
    fr: Napalm
  text:
    en: Napalm is a type of siege shell, chosen before the game. If the hole of the template lands in terrain, that terrain becomes dangerous
      terrain on a roll of 4+.
    ru: Напалм — тип осадных снарядов, который выбирают перед игрой. Если отверстие шаблона оказалось на участке местности, при броске 4+ этот участок
      становится опасной местностью.
    de: Napalm ist eine Sorte Belagerungsgranaten, die vor dem Spiel gewählt wird. Liegt das Loch der Schablone in Gelände, macht ein Wurf von 4+
      dieses Gelände zu gefährlichem Gelände.
    fr: Le napalm est un type d'obus de siège, choisi avant la partie. Si le trou du gabarit tombe dans un terrain, ce terrain devient un
      terrain dangereux sur un jet de 4+.
  related: [to-high-explosive, to-one-shell-type, to-siege-shell-profile]
- id: to-one-shell-type
  section: equipment
  lines: [69, 69]
  title:
    en: A single type of shell
    ru: Только один тип снарядов
    de: Nur eine Granatensorte
    fr: Un seul type d'obus
  text:
    en: 'Only 1 type of siege shell may be chosen: either high-explosive shells or napalm.'
    ru: 'Можно выбрать только 1 тип осадных снарядов: либо фугасные снаряды, либо напалм.'
    de: 'Es darf nur 1 Sorte Belagerungsgranaten gewählt werden: entweder Sprenggranaten oder Napalm.'
    fr: 'On peut choisir seulement 1 type d''obus de siège : soit les obus explosifs, soit le napalm.'
  related: [to-high-explosive, to-napalm, to-siege-shells]
- id: to-wreckers
  section: equipment
  lines: [71, 72]
  title:
    en: Who has wrecking gear
    ru: У кого есть оборудование для сноса
    de: Wer Abrissvorrichtungen hat
    fr: Qui a du matériel de démolisseur
  text:
    en: All your Monstrous Creatures and all models with Dreadnought close combat weapons have wrecking gear.
    ru: Все ваши Чудовищные существа и все модели с оружием ближнего боя дредноута имеют оборудование для сноса.
    de: Abrissvorrichtungen bekommt jede deiner Monströsen Kreaturen und jedes Modell, das Cybot-Nahkampfwaffen trägt.
    fr: Toutes vos Créatures monstrueuses et toutes les figurines dotées d'armes de corps à corps de Dreadnought ont
      du matériel de démolisseur.
  related: [to-wrecking-obstacles, to-wrecking-ruins, to-after-wrecking]
- id: to-wrecking-obstacles
  section: equipment
  lines: [73, 73]
  title:
    en: Wrecking an obstacle
    ru: Снос препятствия
    de: Ein Hindernis abreißen
    fr: Démolir un obstacle
  text:
    en: A unit with wrecking gear that moves into direct contact with an obstacle may remove it on a 4+. This applies
      only to solid obstacles, not to craters, woods and the like.
    ru: Отряд с оборудованием для сноса, подошедший вплотную к препятствию, может убрать его на 4+. Это относится
      только к массивным препятствиям, а не к воронкам, лесам и тому подобному.
    de: Zieht eine Einheit mit Abrissvorrichtungen bis in direkten Kontakt an ein Hindernis, darf sie es auf 4+ beseitigen.
      Das gilt nur für massive Hindernisse, nicht für Krater, Wälder und Ähnliches.
    fr: Une unité dotée de matériel de démolisseur qui se déplace au contact direct d'un obstacle peut le retirer
      sur 4+. Cela vaut seulement pour les obstacles massifs, pas pour les cratères, les bois et autres éléments semblables.
  related: [to-wreckers, to-wrecking-ruins, to-after-wrecking]
- id: to-wrecking-ruins
  section: equipment
  lines: [74, 74]
  title:
    en: Wrecking a ruin
    ru: Снос руин
    de: Eine Gebäuderuine abreißen
    fr: Démolir une ruine
  text:
    en: Wrecking gear turns a ruin into dangerous terrain on a 4+. If the ruin is already dangerous terrain, it is
      destroyed.
    ru: Оборудование для сноса на 4+ превращает руины в опасную местность. Если руины уже являются опасной местностью,
      они уничтожаются.
    de: Abrissvorrichtungen machen eine Gebäuderuine auf 4+ zu gefährlichem Gelände. Gilt die Gebäuderuine bereits
      als gefährliches Gelände, ist sie zerstört.
    fr: Le matériel de démolisseur transforme une ruine en terrain dangereux sur 4+. Si la ruine est déjà un terrain
      dangereux, elle est détruite.
  related: [to-wreckers, to-wrecking-obstacles, to-after-wrecking, to-high-explosive]
- id: to-after-wrecking
  section: equipment
  lines: [75, 75]
  title:
    en: After wrecking
    ru: После сноса
    de: Nach dem Abriss
    fr: Après une démolition
  text:
    en: A unit that uses its wrecking gear may not shoot or assault in that round.
    ru: Отряд, применивший оборудование для сноса, не может стрелять или нападать в этом раунде.
    de: Eine Einheit, die ihre Abrissvorrichtungen einsetzt, darf in derselben Runde nicht schießen oder angreifen.
    fr: Une unité qui utilise son matériel de démolisseur ne peut pas tirer ou lancer d'assaut pendant ce round.
  related: [to-wrecking-obstacles, to-wrecking-ruins, to-wreckers]
