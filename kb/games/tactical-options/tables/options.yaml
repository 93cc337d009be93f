# Every option costs the same and is picked as often, so the first row holds both numbers for all.
title: {en: Tactical options, ru: Тактические опции, de: Taktische Optionen, fr: Options tactiques}
show: cards
columns:
  category: {type: text, label: {en: Category, ru: Категория, de: Kategorie, fr: Catégorie}}
  cost: {type: whole, label: {en: Cost (AP), ru: Стоимость (AP), de: Kosten (AP), fr: Coût (AP)}}
  picks: {type: whole, label: {en: Picks per campaign, ru: Раз за кампанию, de: Wählbar je Kampagne, fr: Choix par campagne}}
  restriction: {type: text, label: {en: Applies to, ru: К кому относится, de: Gilt für, fr: S'applique à}}
  grants: {type: text, label: {en: Grants, ru: Что даёт, de: Verleiht, fr: Confère}}
  reach: {type: whole, label: {en: Within (inches), ru: Радиус (дюймы), de: Umkreis (Zoll), fr: Rayon (pouces)}}
  modifier: {type: modifier, label: {en: Modifier, ru: Модификатор, de: Modifikator, fr: Modificateur}}
rows:
- id: ammunition-dump
  name: {en: Ammunition dump, ru: Склад боеприпасов, de: Munitionsdepot, fr: Dépôt de munitions}
  clause: to-ammunition-dump
  category: {en: Key buildings, ru: Ключевые здания, de: Schlüsselgebäude, fr: Bâtiments clés}
  cost: &cost {value: 100, clause: to-earning-options}
  picks: &picks {value: 1, clause: to-earning-options}
  restriction:
    en: A unit in its terrain piece
    ru: Отряд в том же элементе местности
    de: Eine Einheit im selben Geländestück
    fr: Une unité dans son élément de terrain
  grants:
    en: Re-rolls of failed rolls to hit
    ru: Переброс неудачных бросков на попадание
    de: Wiederholung misslungener Trefferwürfe
    fr: Relance des jets pour toucher ratés
- id: command-post
  name: {en: Command post, ru: Командный пункт, de: Kommandoposten, fr: Poste de commandement}
  clause: to-command-post
  category: {en: Key buildings, ru: Ключевые здания, de: Schlüsselgebäude, fr: Bâtiments clés}
  cost: *cost
  picks: *picks
  grants: {en: Counter-attack, ru: «Контратака», de: Gegenschlag, fr: Contre-attaque}
  reach: 12
- id: fuel-dump
  name: {en: Fuel dump, ru: Склад горючего, de: Treibstoffdepot, fr: Dépôt de carburant}
  clause: to-fuel-dump
  category: {en: Key buildings, ru: Ключевые здания, de: Schlüsselgebäude, fr: Bâtiments clés}
  cost: *cost
  picks: *picks
  restriction: {en: Flame weapons, ru: Огнемётное оружие, de: Flammenwaffen, fr: Armes à flammes}
  grants:
    en: More Strength for flame weapons
    ru: Прибавка к Силе огнемётного оружия
    de: Mehr Stärke für Flammenwaffen
    fr: Plus de Force pour les armes à flammes
  reach: 6
  modifier: 1
- id: observation-point
  name: {en: Observation point, ru: Наблюдательный пункт, de: Beobachtungspunkt, fr: Poste d'observation}
  clause: to-observation-point
  category: {en: Key buildings, ru: Ключевые здания, de: Schlüsselgebäude, fr: Bâtiments clés}
  cost: *cost
  picks: *picks
  grants:
    en: Night Vision/Acute Senses
    ru: «Ночное зрение/Обострённые чувства»
    de: Nachtsicht/Scharfe Sinne
    fr: Vision nocturne/Sens aiguisés
  reach: 12
- id: power-generator
  name: {en: Power generator, ru: Электрогенератор, de: Energiegenerator, fr: Générateur d'énergie}
  clause: to-power-generator
  category: {en: Key buildings, ru: Ключевые здания, de: Schlüsselgebäude, fr: Bâtiments clés}
  cost: *cost
  picks: *picks
  restriction:
    en: A unit in its terrain piece
    ru: Отряд в том же элементе местности
    de: Eine Einheit im selben Geländestück
    fr: Une unité dans son élément de terrain
  grants:
    en: Re-rolls of failed rolls to wound
    ru: Переброс неудачных бросков на ранение
    de: Wiederholung misslungener Schadenswürfe
    fr: Relance des jets pour blesser ratés
- id: medical-facility
  name: {en: Medical facility, ru: Медпункт, de: Medizinische Versorgung, fr: Poste médical}
  clause: to-medical-facility
  category: {en: Key buildings, ru: Ключевые здания, de: Schlüsselgebäude, fr: Bâtiments clés}
  cost: *cost
  picks: *picks
  restriction:
    en: A unit in its terrain piece
    ru: Отряд в том же элементе местности
    de: Eine Einheit im selben Geländestück
    fr: Une unité dans son élément de terrain
  grants: {en: Feel No Pain, ru: «Не чувствует боли», de: Verletzung ignorieren, fr: Insensible à la douleur}
- id: sacred-ground
  name: {en: Sacred ground, ru: Священная земля, de: Heiliger Boden, fr: Terre sacrée}
  clause: to-sacred-ground
  category: {en: Key buildings, ru: Ключевые здания, de: Schlüsselgebäude, fr: Bâtiments clés}
  cost: *cost
  picks: *picks
  restriction:
    en: A unit in its terrain piece
    ru: Отряд в том же элементе местности
    de: Eine Einheit im selben Geländestück
    fr: Une unité dans son élément de terrain
  grants: {en: Stubborn, ru: «Упорство», de: Unnachgiebig, fr: Obstiné}
- id: demolition-charge
  name: {en: Demolition charge, ru: Подрывной заряд, de: Sprengladung, fr: Charge de démolition}
  clause: to-demolition-planting
  category: {en: Dirty tricks, ru: Грязные приёмы, de: Schmutzige Tricks, fr: Coups tordus}
  cost: *cost
  picks: *picks
  restriction:
    en: The terrain piece and turn written down
    ru: Записанные элемент местности и ход
    de: Das aufgeschriebene Geländestück, im aufgeschriebenen Spielzug
    fr: L'élément de terrain et le tour notés
- id: fortified-building
  name: {en: Fortified building, ru: Укреплённое здание, de: Befestigtes Gebäude, fr: Bâtiment fortifié}
  clause: to-fortified-building
  category: {en: Dirty tricks, ru: Грязные приёмы, de: Schmutzige Tricks, fr: Coups tordus}
  cost: *cost
  picks: *picks
  restriction: {en: Units in the building, ru: Отряды в здании, de: Einheiten im Gebäude, fr: Les unités dans le bâtiment}
  grants:
    en: A better cover save
    ru: Улучшенный спасбросок за укрытие
    de: Einen besseren Deckungswurf
    fr: Une meilleure sauvegarde de couvert
  modifier: 1
- id: snipers
  name: {en: Master snipers, ru: Меткие снайперы, de: Heckenschützen, fr: Tireurs embusqués}
  clause: to-snipers
  category: {en: Dirty tricks, ru: Грязные приёмы, de: Schmutzige Tricks, fr: Coups tordus}
  cost: *cost
  picks: *picks
  restriction:
    en: Units with sniper weapons
    ru: Отряды со снайперским оружием
    de: Einheiten mit Scharfschützenwaffen
    fr: Les unités dotées d'armes de sniper
  grants:
    en: Ignoring cover saves
    ru: Игнорирование спасбросков за укрытие
    de: Ignorieren von Deckungswürfen
    fr: Ignorer les sauvegardes de couvert
- id: plunging-fire
  name: {en: Plunging fire, ru: Огонь сверху, de: Erhöhte Position, fr: Tir plongeant}
  clause: to-plunging-fire
  category: {en: Dirty tricks, ru: Грязные приёмы, de: Schmutzige Tricks, fr: Coups tordus}
  cost: *cost
  picks: *picks
  restriction: {en: Every model in the army, ru: Любая модель армии, de: Jedes Modell der Armee, fr: Toute figurine de l'armée}
  grants:
    en: A worse cover save for a lower target
    ru: Ухудшение спасброска за укрытие у цели ниже
    de: Einen schlechteren Deckungswurf für tiefere Ziele
    fr: Une moins bonne sauvegarde de couvert pour une cible en contrebas
  reach: 18
  modifier: -1
- id: preliminary-bombardment
  name: {en: Preliminary bombardment, ru: Артподготовка, de: Vorbereitender Feuerschlag, fr: Bombardement préliminaire}
  clause: to-preliminary-bombardment
  category: {en: Dirty tricks, ru: Грязные приёмы, de: Schmutzige Tricks, fr: Coups tordus}
  cost: *cost
  picks: *picks
  restriction:
    en: A ruin whose sheltering unit is hit
    ru: Руины, в которых отряд получил попадание
    de: Eine Gebäuderuine, in der eine Einheit getroffen wird
    fr: Une ruine où une unité abritée est touchée
- id: combat-engineers
  name: {en: Combat engineer equipment, ru: Снаряжение штурмовых сапёров, de: Sturmpionierausrüstung, fr: Équipement de sapeurs d'assaut}
  clause: to-combat-engineers
  category: {en: Equipment, ru: Снаряжение, de: Ausrüstung, fr: Équipement}
  cost: *cost
  picks: *picks
- id: rappelling-lines
  name: {en: Rappelling lines, ru: Десантные тросы, de: Absetzleine, fr: Cordes de rappel}
  clause: to-rappelling-lines
  category: {en: Equipment, ru: Снаряжение, de: Ausrüstung, fr: Équipement}
  cost: *cost
  picks: *picks
  restriction: {en: Skimmer transports, ru: Антигравы-транспорты, de: Antigrav-Transporter, fr: Les antigravs de transport}
- id: siege-shells
  name: {en: Siege shells, ru: Осадные снаряды, de: Belagerungsgranaten, fr: Obus de siège}
  clause: to-siege-shells
  category: {en: Equipment, ru: Снаряжение, de: Ausrüstung, fr: Équipement}
  cost: *cost
  picks: *picks
  restriction:
    en: Tanks whose gun has the required Strength
    ru: Танки с орудием нужной Силы
    de: Panzer mit einem Geschütz der geforderten Stärke
    fr: Les chars dont le canon a la Force requise
- id: wreckers
  name: {en: Wrecking gear, ru: Оборудование для сноса, de: Abrissvorrichtung, fr: Matériel de démolisseur}
  clause: to-wreckers
  category: {en: Equipment, ru: Снаряжение, de: Ausrüstung, fr: Équipement}
  cost: *cost
  picks: *picks
  restriction:
    en: Monstrous Creatures and models with Dreadnought close combat weapons
    ru: Чудовищные существа и модели с оружием ближнего боя дредноута
    de: Monströse Kreaturen und Modelle mit Cybot-Nahkampfwaffen
    fr: Les Créatures monstrueuses et les figurines à armes de corps à corps de Dreadnought
- id: barricades
  name: {en: Barricades, ru: Баррикады, de: Barrikaden, fr: Barricades}
  clause: to-barricades
  category: {en: Obstacles, ru: Препятствия, de: Hindernisse, fr: Obstacles}
  cost: *cost
  picks: *picks
- id: razor-wire
  name: {en: Razor wire, ru: Колючая проволока, de: Stacheldraht, fr: Barbelés}
  clause: to-razor-wire
  category: {en: Obstacles, ru: Препятствия, de: Hindernisse, fr: Obstacles}
  cost: *cost
  picks: *picks
- id: tank-traps
  name: {en: Tank traps, ru: Противотанковые заграждения, de: Panzersperren, fr: Pièges antichars}
  clause: to-tank-traps
  category: {en: Obstacles, ru: Препятствия, de: Hindernisse, fr: Obstacles}
  cost: *cost
  picks: *picks
- id: sewer-rats
  name: {en: Sewer rats, ru: Канализационные крысы, de: Kanalratten, fr: Rats d'égout}
  clause: to-sewer-entry
  category: {en: Deployment, ru: Расстановка, de: Aufstellung, fr: Déploiement}
  cost: *cost
  picks: *picks
  restriction:
    en: Infantry units except walkers
    ru: Пехотные отряды, кроме шагоходов
    de: Infanterieeinheiten außer Läufern
    fr: Les unités d'infanterie sauf les marcheurs
