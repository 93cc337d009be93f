- id: mb-gap-gallop-distance
  kind: dangling
  clauses:
  - mb-move-trot
  - mb-cavalry-formation
  - mb-cavalry-end-of-turn
  text:
    en: The text mentions the gallop but gives no distance for it.
    ru: Галоп в тексте упомянут, но его дистанция не указана.
    de: Der Text erwähnt den Galopp, nennt aber keine Bewegungsweite dafür.
    fr: Le texte mentionne le galop sans en donner la distance.
  number:
    label:
      en: Inches added to each Action Die at a gallop
      ru: Дюймы, прибавляемые к каждому Кубу Действия на галопе
      de: Zusätzliche Zoll je Aktionswürfel im Galopp
      fr: Pouces ajoutés à chaque dé d'action au galop
    least: 0
    most: 24
- id: mb-gap-spotting-target
  kind: dangling
  clauses:
  - mb-spotting-test
  text:
    en: The text does not say what score a spotting test needs.
    ru: В тексте не сказано, сколько нужно выбросить, чтобы обнаружить врага.
    de: Der Text sagt nicht, welches Ergebnis zum Entdecken nötig ist.
    fr: Le texte ne dit pas quel score il faut pour réussir un repérage.
  number:
    label:
      en: Score needed to spot
      ru: Результат, нужный для обнаружения
      de: Zum Aufklären nötiges Ergebnis
      fr: Score nécessaire pour repérer
    least: 2
    most: 18
- id: mb-gap-leader-speed
  kind: dangling
  clauses:
  - mb-move-leader
  text:
    en: The speed of a lone Leader or Runner is left to section 15, which is missing.
    ru: За скоростью одиночного Лидера или Вестового текст отсылает к разделу 15, которого нет.
    de: Für das Tempo eines einzelnen Anführers oder Melders verweist der Text auf Abschnitt 15, der fehlt.
    fr: Pour la vitesse d'un chef ou d'une estafette seuls, le texte renvoie à la section 15, qui manque.
  number:
    label:
      en: Inches added to each die of a lone Leader or Runner
      ru: Дюймы, прибавляемые к каждому кубу одиночного Лидера или Вестового
      de: Zusätzliche Zoll je Würfel eines einzelnen Anführers oder Melders
      fr: Pouces ajoutés à chaque dé d'un Chef ou d'une Estafette seuls
    least: 0
    most: 12
- id: mb-gap-retreat
  kind: dangling
  clauses:
  - mb-retreat-through
  text:
    en: How far a Group retreats and what becomes of it is left to section 11, which is missing.
    ru: Как далеко отступает Группа и что с ней дальше, должен объяснять раздел 11, но его нет.
    de: Wie weit eine Gruppe flieht und was aus ihr wird, gehört in Abschnitt 11, der fehlt.
    fr: La distance et les suites d'une retraite relèvent de la section 11, qui manque.
- id: mb-gap-zone-of-influence
  kind: dangling
  clauses:
  - mb-initiative-activate
  - mb-initiative-runner
  text:
    en: The text does not say how large a Leader's zone of influence is.
    ru: Размер Зоны влияния Лидера в тексте не указан.
    de: Der Text sagt nicht, wie groß der Einflussbereich eines Anführers ist.
    fr: Le texte ne donne pas la taille de la zone d'influence d'un chef.
  number:
    label:
      en: Radius of the zone of influence in inches
      ru: Радиус Зоны влияния в дюймах
      de: Radius des Einflussbereichs in Zoll
      fr: Rayon de la zone d'influence en pouces
    least: 1
    most: 72
- id: mb-gap-status
  kind: dangling
  clauses:
  - mb-isolated-leader
  text:
    en: The text does not say what a Leader's Status is or how it is set.
    ru: Текст не объясняет, что такое Статус Лидера и как он определяется.
    de: Der Text erklärt nicht, was der Status eines Anführers ist und wie er festgelegt wird.
    fr: Le texte ne dit pas ce qu'est le Statut d'un chef ni comment on le fixe.
- id: mb-gap-short-range
  kind: dangling
  clauses:
  - mb-out-of-ammo-effect
  text:
    en: The text does not say how far short range reaches.
    ru: В тексте не сказано, какая дистанция считается короткой.
    de: Der Text sagt nicht, wie weit die kurze Reichweite geht.
    fr: Le texte ne dit pas jusqu'où va la courte portée.
  number:
    label:
      en: Short range in inches
      ru: Короткая дистанция в дюймах
      de: Kurze Reichweite in Zoll
      fr: Courte portée en pouces
    least: 1
    most: 72
- id: mb-gap-air-support
  kind: dangling
  clauses:
  - mb-air-support
  text:
    en: The text does not say what air support does once it is called.
    ru: В тексте не сказано, что делает вызванная авиаподдержка.
    de: Der Text sagt nicht, was die angeforderte Luftunterstützung bewirkt.
    fr: Le texte ne dit pas ce que fait l'appui aérien une fois appelé.
- id: mb-gap-sufficient-rank
  kind: dangling
  clauses:
  - mb-initiative-act
  - mb-initiative-command
  - mb-large-formations
  text:
    en: The text does not say which rank is high enough for which command.
    ru: В тексте не сказано, какое звание считается достаточным.
    de: Der Text sagt nicht, welcher Rang wofür ausreicht.
    fr: Le texte ne dit pas quel grade suffit pour quel commandement.
- id: mb-gap-terrain-classes
  kind: dangling
  clauses:
  - mb-light-terrain
  - mb-difficult-terrain
  text:
    en: The text does not say which ground counts as light and which as difficult.
    ru: В тексте не сказано, какая местность считается лёгкой, а какая сложной.
    de: Der Text sagt nicht, welches Gelände als leicht und welches als schwierig gilt.
    fr: Le texte ne dit pas quels terrains sont légers et lesquels sont difficiles.
- id: mb-gap-shooting
  kind: dangling
  clauses:
  - mb-second-die
  - mb-arcs
  text:
    en: The text does not say how to roll for hits and casualties when firing.
    ru: В тексте не сказано, как считать попадания и потери от стрельбы.
    de: Der Text sagt nicht, wie Treffer und Verluste beim Schießen ermittelt werden.
    fr: Le texte ne dit pas comment déterminer les touches et les pertes d'un tir.
- id: mb-gap-melee
  kind: dangling
  clauses:
  - mb-initiative-assault
  - mb-initiative-melee-dice
  - mb-aggressive
  text:
    en: The text does not say how close combat is resolved or how large its bonuses are.
    ru: В тексте не сказано, как разыгрывается рукопашная и каковы бонусы в ней.
    de: Der Text sagt nicht, wie ein Nahkampf ausgewertet wird und wie hoch die Boni dabei sind.
    fr: Le texte ne dit pas comment se résout un corps à corps ni ce que valent ses bonus.
- id: mb-gap-morale
  kind: dangling
  clauses:
  - mb-morale-experience
  text:
    en: The text names morale but gives no morale tests or break points.
    ru: Мораль в тексте названа, но правил её проверки нет.
    de: Der Text nennt die Moral, enthält aber keine Regeln für Moraltests.
    fr: Le texte cite le moral sans donner de test de moral ni de seuil de rupture.
- id: mb-gap-experience
  kind: dangling
  clauses:
  - mb-morale-experience
  text:
    en: The text does not say what levels of experience there are or what they do.
    ru: В тексте не сказано, какие бывают уровни опыта и на что они влияют.
    de: Der Text sagt nicht, welche Erfahrungsstufen es gibt und was sie bewirken.
    fr: Le texte ne dit pas quels sont les niveaux d'expérience ni leurs effets.
- id: mb-gap-shock-effects
  kind: dangling
  clauses:
  - mb-shock-slows
  - mb-initiative-remove-shock
  text:
    en: The text does not say how fire causes Shock or how Shock affects firing and fighting.
    ru: В тексте не сказано, как огонь наносит Шок и как Шок влияет на стрельбу и рукопашную.
    de: Der Text sagt nicht, wie Beschuss Schock verursacht und wie Schock auf Schießen und Nahkampf wirkt.
    fr: Le texte ne dit pas comment le tir inflige du Choc ni l'effet du Choc sur le tir et la mêlée.
- id: mb-gap-initiative-amount
  kind: dangling
  clauses:
  - mb-initiative
  text:
    en: The text does not say how much Initiative a Leader has.
    ru: В тексте не сказано, сколько у Лидера Инициативы.
    de: Der Text sagt nicht, wie viel Initiative ein Anführer hat.
    fr: Le texte ne dit pas de combien d'Initiative dispose un chef.
- id: mb-gap-grenades
  kind: dangling
  clauses:
  - mb-bomber
  - mb-rifle-grenadier
  text:
    en: The text gives no range, damage or supply for grenades.
    ru: Дальность, урон и запас гранат в тексте не указаны.
    de: Der Text nennt weder Reichweite noch Schaden noch Vorrat für Granaten.
    fr: Le texte ne donne ni la portée, ni les dégâts, ni la dotation des grenades.
- id: mb-gap-sniper-fire
  kind: dangling
  clauses:
  - mb-sniper
  - mb-sniper-figure
  text:
    en: The text does not say how a sniper's shot is rolled or how a sniper is killed.
    ru: В тексте не сказано, как разыгрывается выстрел снайпера и как снайпера уничтожить.
    de: Der Text sagt nicht, wie ein Scharfschütze seinen Schuss auswürfelt und wie man ihn ausschaltet.
    fr: Le texte ne dit pas comment se résout le tir d'un sniper ni comment l'éliminer.
- id: mb-gap-engineering
  kind: dangling
  clauses:
  - mb-pioneer
  text:
    en: The text does not say how long building, digging or demolition takes.
    ru: В тексте не сказано, сколько времени занимают постройка, окапывание и подрыв.
    de: Der Text sagt nicht, wie lange Bauen, Schanzen oder Sprengen dauert.
    fr: Le texte ne dit pas combien de temps il faut pour construire, creuser ou démolir.
- id: mb-gap-reloading
  kind: dangling
  clauses:
  - mb-end-of-turn-actions
  - mb-limbering
  text:
    en: The text does not say what reloading costs or how weapons jam.
    ru: В тексте не сказано, сколько стоит перезарядка и как клинит оружие.
    de: Der Text sagt nicht, was Nachladen kostet und wann Waffen Ladehemmung haben.
    fr: Le texte ne dit pas ce que coûte un rechargement ni quand une arme s'enraye.
  number:
    label:
      en: Action Dice to reload
      ru: Кубы Действия за перезарядку
      de: Aktionswürfel für das Nachladen
      fr: Dés d'action pour recharger
    least: 0
    most: 3
- id: mb-gap-turn-sequence
  kind: dangling
  clauses:
  - mb-activation
  text:
    en: The text does not say how the deck is built and drawn or who goes first.
    ru: В тексте не сказано, как собирать и тянуть колоду и кто ходит первым.
    de: Der Text sagt nicht, wie der Kartenstapel gebaut und gezogen wird und wer anfängt.
    fr: Le texte ne dit pas comment composer et tirer le paquet ni qui commence.
- id: mb-gap-cover
  kind: dangling
  clauses:
  - mb-end-of-turn-cover
  text:
    en: The text does not say what protection cover gives.
    ru: В тексте не сказано, какую защиту дают укрытия.
    de: Der Text sagt nicht, welchen Schutz Deckung bietet.
    fr: Le texte ne dit pas quelle protection offre un couvert.
- id: mb-gap-leader-casualties
  kind: dangling
  clauses:
  - mb-leader-killed
  text:
    en: The text gives no roll for hitting a Leader and no rules for wounds or medics.
    ru: В тексте нет ни броска на попадание в Лидера, ни правил о ранениях и санитарах.
    de: Der Text enthält keinen Wurf für Treffer auf Anführer und keine Regeln für Verwundete oder Sanitäter.
    fr: Le texte ne donne ni jet pour savoir si un chef est touché, ni règles de blessures ou de soins.
- id: mb-gap-weapon-ranges
  kind: absent
  clauses: []
  text:
    en: The text gives no weapon ranges.
    ru: Дальность стрельбы оружия в тексте не указана.
    de: Der Text nennt keine Waffenreichweiten.
    fr: Le texte ne donne pas la portée des armes.
- id: mb-gap-line-of-sight
  kind: absent
  clauses: []
  text:
    en: The text does not say what blocks line of sight or line of fire.
    ru: В тексте не сказано, что перекрывает линию видимости и линию огня.
    de: Der Text sagt nicht, was Sicht- und Schusslinien blockiert.
    fr: Le texte ne dit pas ce qui bloque une ligne de vue ou de tir.
- id: mb-gap-gas
  kind: absent
  clauses: []
  text:
    en: The text gives no rules for poison gas.
    ru: В тексте нет правил для отравляющих газов.
    de: Der Text enthält keine Regeln für Giftgas.
    fr: Le texte ne donne aucune règle sur les gaz de combat.
- id: mb-gap-barrages
  kind: absent
  clauses: []
  text:
    en: The text gives no rules for barrages, indirect fire or blast areas.
    ru: В тексте нет правил для артобстрелов, навесного огня и зон поражения.
    de: Der Text enthält keine Regeln für Sperrfeuer, indirektes Feuer oder Schablonen.
    fr: Le texte ne donne aucune règle sur les barrages, le tir indirect ou les gabarits.
- id: mb-gap-anti-tank
  kind: absent
  clauses: []
  text:
    en: The text gives no rules for armour values or damage to vehicles.
    ru: В тексте нет правил о броне и повреждениях техники.
    de: Der Text enthält keine Regeln für Panzerung und Fahrzeugschäden.
    fr: Le texte ne donne aucune règle sur le blindage ou les dégâts aux véhicules.
- id: mb-gap-breakdowns
  kind: absent
  clauses: []
  text:
    en: The text gives no rules for vehicles bogging or breaking down.
    ru: В тексте нет правил о застревании и поломках техники.
    de: Der Text enthält keine Regeln für Festfahren und Pannen.
    fr: Le texte ne donne aucune règle sur l'enlisement ou les pannes.
- id: mb-gap-flamethrowers
  kind: absent
  clauses: []
  text:
    en: The text gives no rules for flamethrowers.
    ru: В тексте нет правил для огнемётов.
    de: Der Text enthält keine Regeln für Flammenwerfer.
    fr: Le texte ne donne aucune règle sur les lance-flammes.
- id: mb-gap-wire-cutting
  kind: absent
  clauses: []
  text:
    en: The text gives no rules for cutting or crushing barbed wire.
    ru: В тексте нет правил о проходах в колючей проволоке.
    de: Der Text enthält keine Regeln für das Räumen von Stacheldraht.
    fr: Le texte ne dit pas comment couper ou écraser les barbelés.
- id: mb-gap-mines
  kind: absent
  clauses: []
  text:
    en: The text gives no rules for mines, booby traps or tunnelling.
    ru: В тексте нет правил для мин, ловушек и подкопов.
    de: Der Text enthält keine Regeln für Minen, Sprengfallen oder Stollen.
    fr: Le texte ne donne aucune règle sur les mines, les pièges ou les sapes.
- id: mb-gap-army-lists
  kind: absent
  clauses: []
  text:
    en: The text gives no army lists, unit sizes or points values.
    ru: В тексте нет армейских листов, штатов и стоимости в очках.
    de: Der Text enthält keine Armeelisten, Sollstärken oder Punktkosten.
    fr: Le texte ne donne ni listes d'armée, ni effectifs, ni coûts en points.
- id: mb-gap-victory
  kind: absent
  clauses: []
  text:
    en: The text does not say how long a game lasts or how it is won.
    ru: В тексте не сказано, сколько длится партия и как в ней победить.
    de: Der Text sagt nicht, wie lange eine Partie dauert und wie man gewinnt.
    fr: Le texte ne dit pas combien de temps dure une partie ni comment on la gagne.
- id: mb-gap-scenarios
  kind: absent
  clauses: []
  text:
    en: The text gives no scenarios, deployment zones, reserves or campaign rules.
    ru: В тексте нет сценариев, зон расстановки, резервов и правил кампании.
    de: Der Text enthält keine Szenarien, Aufstellungszonen, Reserven oder Kampagnenregeln.
    fr: Le texte ne donne ni scénarios, ni zones de déploiement, ni réserves, ni campagne.
- id: mb-gap-scale
  kind: absent
  clauses: []
  text:
    en: The text gives no figure scale, basing or table size.
    ru: Масштаб фигур, подставки и размер стола в тексте не указаны.
    de: Der Text nennt weder Maßstab noch Basegrößen noch Tischgröße.
    fr: Le texte ne précise ni l'échelle, ni le soclage, ni la taille de la table.
- id: mb-gap-night-weather
  kind: absent
  clauses: []
  text:
    en: The text gives no rules for night, weather, smoke or flares.
    ru: В тексте нет правил для ночи, погоды, дыма и осветительных ракет.
    de: Der Text enthält keine Regeln für Nacht, Wetter, Rauch oder Leuchtkugeln.
    fr: Le texte ne donne aucune règle sur la nuit, la météo, la fumée ou les fusées éclairantes.
- id: mb-gap-roads
  kind: absent
  clauses: []
  text:
    en: The text gives no bonus for roads or forced marches.
    ru: В тексте нет правил для дорог и марш-бросков.
    de: Der Text enthält keine Regeln für Straßen oder Gewaltmärsche.
    fr: Le texte ne donne aucune règle sur les routes ou les marches forcées.
- id: mb-gap-transport
  kind: absent
  clauses: []
  text:
    en: The text gives no rules for carrying troops in vehicles or boats.
    ru: В тексте нет правил перевозки солдат на технике и в лодках.
    de: Der Text enthält keine Regeln für Truppentransport in Fahrzeugen oder Booten.
    fr: Le texte ne donne aucune règle sur le transport de troupes en véhicule ou en bateau.
- id: mb-gap-buildings
  kind: absent
  clauses: []
  text:
    en: The text gives no rules for occupying or destroying buildings and bunkers.
    ru: В тексте нет правил о том, как занимать и разрушать здания и доты.
    de: Der Text enthält keine Regeln für das Besetzen oder Zerstören von Gebäuden und Bunkern.
    fr: Le texte ne dit pas comment occuper ou détruire bâtiments et bunkers.
- id: mb-gap-telephones
  kind: absent
  clauses: []
  text:
    en: The text gives no rules for telephones, radios or carrier pigeons.
    ru: В тексте нет правил для телефонов, раций и почтовых голубей.
    de: Der Text enthält keine Regeln für Feldtelefone, Funk oder Brieftauben.
    fr: Le texte ne donne aucune règle sur le téléphone, la radio ou les pigeons voyageurs.
- id: mb-gap-missing-sections
  kind: absent
  text:
    en: 'The text is an extract: it runs from section 4.2 to section 7, with no heading numbered 4.3 or 6.4 to 6.6. Three unnumbered headings stand where 6.4 to 6.6 belong, so there probably only the numbers are missing.'
    ru: 'Это лишь отрывок: он идёт от раздела 4.2 до раздела 7, и заголовков с номерами 4.3 и 6.4–6.6 в нём нет. На месте 6.4–6.6 стоят три заголовка без номеров, так что там, вероятно, пропущены только номера.'
    de: 'Der Text ist ein Auszug: Er reicht von Abschnitt 4.2 bis Abschnitt 7, ohne Überschriften mit den Nummern 4.3 und 6.4 bis 6.6. An der Stelle von 6.4 bis 6.6 stehen drei Überschriften ohne Nummer, dort fehlen also wohl nur die Nummern.'
    fr: 'Le texte est un extrait : il va de la section 4.2 à la section 7, sans titre numéroté 4.3 ni 6.4 à 6.6. Trois titres sans numéro occupent la place de 6.4 à 6.6 : il n''y manque sans doute que les numéros.'
- id: mb-gap-prisoners
  kind: absent
  text:
    en: The text gives no rules for surrender or prisoners.
    ru: В тексте нет правил о сдаче в плен и о пленных.
    de: Der Text enthält keine Regeln für Kapitulation oder Gefangene.
    fr: Le texte ne donne aucune règle sur la reddition ni sur les prisonniers.
