- id: to-gap-first-to-announce
  kind: ambiguous
  clauses: [to-announcing-options]
  text:
    en: The text does not say which player announces an option first.
    ru: В тексте не сказано, кто из игроков объявляет опцию первым.
    de: Der Text sagt nicht, welcher Spieler seine Option zuerst ansagt.
    fr: Le texte ne dit pas quel joueur annonce son option en premier.
- id: to-gap-enemy-units
  kind: ambiguous
  clauses: [to-command-post, to-fuel-dump, to-observation-point, to-ammunition-dump, to-power-generator, to-medical-facility,
    to-sacred-ground]
  text:
    en: The text does not say whether a key building serves only its owner's units or enemy units too.
    ru: В тексте не сказано, действует ли ключевое здание только на отряды владельца или и на вражеские.
    de: Der Text sagt nicht, ob ein Schlüsselgebäude nur den Einheiten seines Besitzers nützt oder auch gegnerischen.
    fr: Le texte ne dit pas si un bâtiment clé profite seulement aux unités de son propriétaire ou aussi à celles
      de l'ennemi.
  readings:
  - id: friendly-only
    text:
      en: Only the owner's units benefit.
      ru: Действует только на отряды владельца.
      de: Nur die Einheiten des Besitzers profitieren.
      fr: Seules les unités du propriétaire en profitent.
  - id: any-unit
    text:
      en: Units of either side benefit.
      ru: Действует на отряды обеих сторон.
      de: Einheiten beider Seiten profitieren.
      fr: Les unités des deux camps en profitent.
- id: to-gap-observing-units
  kind: ambiguous
  clauses: [to-observation-point]
  text:
    en: 'The observation point serves "a unit": that may mean a single unit, or any unit in range.'
    ru: 'Наблюдательный пункт действует на «отряд»: это может значить единственный отряд или любой отряд в радиусе.'
    de: 'Der Beobachtungspunkt nützt „einer Einheit“: Das kann eine einzige Einheit meinen oder jede in Reichweite.'
    fr: 'Le poste d''observation profite à « une unité » : ce peut être une seule unité ou toute unité à portée.'
  readings:
  - id: single-unit
    text:
      en: Only a single unit benefits.
      ru: Действует только на один отряд.
      de: Nur eine einzige Einheit profitiert.
      fr: Une seule unité en profite.
  - id: every-unit
    text:
      en: Every unit in range benefits.
      ru: Действует на каждый отряд в радиусе.
      de: Jede Einheit in Reichweite profitiert.
      fr: Toute unité à portée en profite.
- id: to-gap-destroyed-terrain
  kind: ambiguous
  clauses: [to-demolition-roll, to-high-explosive, to-wrecking-ruins]
  text:
    en: The text does not say what happens to models in a terrain piece that is destroyed.
    ru: В тексте не сказано, что происходит с моделями в уничтоженном элементе местности.
    de: Der Text sagt nicht, was mit Modellen in einem zerstörten Geländestück geschieht.
    fr: Le texte ne dit pas ce que deviennent les figurines d'un élément de terrain détruit.
- id: to-gap-dud-again
  kind: ambiguous
  clauses: [to-demolition-roll]
  text:
    en: The text does not say whether a dud charge can be tried again.
    ru: В тексте не сказано, можно ли снова попытаться подорвать заряд после осечки.
    de: Der Text sagt nicht, ob ein Blindgänger noch einmal gezündet werden kann.
    fr: Le texte ne dit pas si l'on peut retenter une charge qui a fait long feu.
- id: to-gap-levels-lower
  kind: ambiguous
  clauses: [to-plunging-fire]
  text:
    en: '"One level lower" may mean exactly one level, or at least one.'
    ru: «На уровень ниже» может значить ровно на один уровень или хотя бы на один.
    de: „Eine Ebene tiefer“ kann genau eine Ebene meinen oder mindestens eine.
    fr: « Un niveau plus bas » peut signifier exactement un niveau, ou au moins un.
  readings:
  - id: at-least-one
    text:
      en: The target is at least one level lower.
      ru: Цель ниже хотя бы на один уровень.
      de: Das Ziel steht mindestens eine Ebene tiefer.
      fr: La cible est au moins un niveau plus bas.
  - id: exactly-one
    text:
      en: The target is exactly one level lower.
      ru: Цель ниже ровно на один уровень.
      de: Das Ziel steht genau eine Ebene tiefer.
      fr: La cible est exactement un niveau plus bas.
- id: to-gap-vehicle-penalty
  kind: ambiguous
  clauses: [to-plunging-fire-vehicles, to-plunging-fire]
  text:
    en: The 6+ save of vehicles is taken to be an exception that replaces the general -1 of plunging fire. The text does not say outright that the -1 is not added to it.
    ru: Спасбросок техники 6+ понимается как исключение, заменяющее общий -1 огня сверху. Прямо в тексте не сказано, что -1 к нему не прибавляется.
    de: Die 6+ für Fahrzeuge gilt als Ausnahme, die das allgemeine -1 der Erhöhten Position ersetzt. Dass das -1 nicht hinzukommt, sagt der Text nicht ausdrücklich.
    fr: La sauvegarde de 6+ des véhicules est comprise comme une exception qui remplace le -1 général du tir plongeant. Le texte ne dit pas expressément que le -1 ne s'y ajoute pas.
- id: to-gap-vehicle-conditions
  kind: ambiguous
  clauses: [to-plunging-fire-vehicles]
  text:
    en: The 6+ save of vehicles belongs to a rule on firing from above. The text does not say whether that rule's range and its single level hold for it too.
    ru: Спасбросок техники 6+ входит в правило об огне сверху. В тексте не сказано, относятся ли к нему и дальность этого правила, и разница в один уровень.
    de: Die 6+ für Fahrzeuge gehört zu einer Regel über Feuer von oben. Der Text sagt nicht, ob deren Reichweite und die eine Ebene auch dafür gelten.
    fr: La sauvegarde de 6+ des véhicules relève d'une règle sur le tir depuis une hauteur. Le texte ne dit pas si la portée et le niveau unique de cette règle valent aussi pour elle.
  readings:
  - id: same-conditions
    text:
      en: The vehicle must be in range and lower, like any target.
      ru: Техника должна быть в радиусе и ниже, как любая цель.
      de: Das Fahrzeug muss wie jedes Ziel in Reichweite sein und tiefer stehen.
      fr: Le véhicule doit être à portée et plus bas, comme toute cible.
  - id: any-range
    text:
      en: The 6+ holds for any lower vehicle, at any range.
      ru: Спасбросок 6+ действует для любой техники ниже стрелка, при любой дальности.
      de: Die 6+ gilt für jedes tiefer stehende Fahrzeug, bei jeder Entfernung.
      fr: Le 6+ vaut pour tout véhicule plus bas, quelle que soit la distance.
  - id: no-conditions
    text:
      en: 'Beyond the text, as a house rule: the 6+ holds at any range and height.'
      ru: 'Сверх текста, как домашнее правило: спасбросок 6+ действует при любой дальности и высоте.'
      de: 'Über den Text hinaus, als Hausregel: Die 6+ gilt bei jeder Entfernung und Höhe.'
      fr: 'Au-delà du texte, comme règle maison : le 6+ vaut quelles que soient la distance et la hauteur.'
- id: to-gap-best-save
  kind: ambiguous
  clauses: [to-fortified-building]
  text:
    en: The text does not say whether a cover save can be improved so far that it cannot fail.
    ru: В тексте не сказано, можно ли улучшить спасбросок за укрытие настолько, что его нельзя провалить.
    de: Der Text sagt nicht, ob ein Deckungswurf so gut werden kann, dass er nicht mehr misslingt.
    fr: Le texte ne dit pas si une sauvegarde de couvert peut être améliorée au point de ne plus pouvoir échouer.
  readings:
  - id: no-limit
    text:
      en: A save of 1+ always succeeds.
      ru: Спасбросок 1+ всегда успешен.
      de: Ein Deckungswurf von 1+ gelingt immer.
      fr: Une sauvegarde de 1+ réussit toujours.
  - id: one-fails
    text:
      en: A roll of 1 always fails.
      ru: Выпавшая 1 всегда означает провал.
      de: Eine gewürfelte 1 misslingt immer.
      fr: Un 1 est toujours un échec.
- id: to-gap-bombardment-hits
  kind: ambiguous
  clauses: [to-preliminary-bombardment]
  text:
    en: The text does not say what must hit the unit, or when. Its wording also leaves loose what becomes dangerous
      terrain; it is taken to be the ruin.
    ru: В тексте не сказано, чем и когда должен быть поражён отряд. Неточно сказано и то, что становится опасной местностью;
      принято, что это руины.
    de: Der Text sagt nicht, wovon und wann die Einheit getroffen werden muss. Auch was gefährliches Gelände wird,
      ist lose formuliert; angenommen wird die Gebäuderuine.
    fr: Le texte ne dit pas par quoi ni quand l'unité doit être touchée. Il dit aussi vaguement ce qui devient un
      terrain dangereux ; on retient la ruine.
- id: to-gap-siege-gun
  kind: ambiguous
  clauses: [to-siege-shells]
  text:
    en: 'The "gun" that a tank needs may be any gun, or only a weapon of the Ordnance type: the text uses the same
      word for both.'
    ru: '«Орудие», нужное танку, может быть любым орудием или только оружием типа Артиллерия: в тексте это одно слово.'
    de: 'Das „Geschütz“, das ein Panzer braucht, kann jede Kanone sein oder nur eine Waffe vom Typ Geschütz: Der Text
      nutzt dasselbe Wort.'
    fr: 'Le « canon » requis peut être n''importe quel canon ou seulement une arme de type Artillerie : le texte emploie
      le même mot.'
  readings:
  - id: any-gun
    text:
      en: Any gun of that Strength counts.
      ru: Подходит любое орудие такой Силы.
      de: Jede Kanone dieser Stärke zählt.
      fr: Tout canon de cette Force compte.
  - id: ordnance-only
    text:
      en: Only a weapon of the Ordnance type counts.
      ru: Подходит только оружие типа Артиллерия.
      de: Nur eine Waffe vom Typ Geschütz zählt.
      fr: Seule une arme de type Artillerie compte.
- id: to-gap-destroying-ruins
  kind: ambiguous
  clauses: [to-high-explosive, to-wrecking-ruins]
  text:
    en: The text does not say whether destroying a ruin that is already dangerous terrain also takes the roll of 4+.
    ru: В тексте не сказано, нужен ли бросок 4+ и для уничтожения руин, которые уже стали опасной местностью.
    de: Der Text sagt nicht, ob auch das Zerstören einer Gebäuderuine, die schon gefährliches Gelände ist, den Wurf
      von 4+ verlangt.
    fr: Le texte ne dit pas si détruire une ruine qui est déjà un terrain dangereux demande aussi le jet de 4+.
  readings:
  - id: needs-roll
    text:
      en: The ruin is destroyed only if the roll succeeds.
      ru: Руины уничтожаются только при успешном броске.
      de: Die Gebäuderuine wird nur zerstört, wenn der Wurf gelingt.
      fr: La ruine n'est détruite que si le jet réussit.
  - id: automatic
    text:
      en: The ruin is destroyed without a roll.
      ru: Руины уничтожаются без броска.
      de: Die Gebäuderuine wird ohne Wurf zerstört.
      fr: La ruine est détruite sans jet.
- id: to-gap-shell-option-word
  kind: ambiguous
  clauses: [to-one-shell-type]
  text:
    en: The text calls the types of shell "options", its word for the campaign options too. It is taken to mean the
      choice between high-explosive shells and napalm.
    ru: Типы снарядов названы в тексте «опциями», как и опции кампании. Принято, что речь о выборе между фугасными
      снарядами и напалмом.
    de: Der Text nennt die Granatensorten „Option“, wie auch die Optionen der Kampagne. Angenommen wird die Wahl zwischen
      Sprenggranaten und Napalm.
    fr: Le texte appelle « option » les types d'obus, comme les options de campagne. On retient le choix entre obus
      explosifs et napalm.
- id: to-gap-mixing-obstacles
  kind: ambiguous
  clauses: [to-placing-obstacles]
  text:
    en: The text does not say whether a player's obstacles may be of different types, and so whether the types are one option or three.
    ru: В тексте не сказано, могут ли препятствия игрока быть разных типов, а значит, одна это опция или три.
    de: Der Text sagt nicht, ob die Hindernisse eines Spielers von verschiedener Art sein dürfen, ob die Arten also eine Option sind oder drei.
    fr: Le texte ne dit pas si les obstacles d'un joueur peuvent être de types différents, ni donc si ces types font une option ou trois.
  readings:
  - id: one-type
    text:
      en: Each type is an option of its own, so all the obstacles are alike.
      ru: Каждый тип — отдельная опция, поэтому все препятствия одинаковы.
      de: Jede Art ist eine eigene Option, also sind alle Hindernisse gleich.
      fr: 'Chaque type est une option à part : tous les obstacles sont donc identiques.'
  - id: mixed
    text:
      en: The types may be mixed, as a single option.
      ru: Типы можно сочетать, это одна опция.
      de: Die Arten dürfen gemischt werden, als eine einzige Option.
      fr: Les types peuvent être mélangés, en une seule option.
- id: to-gap-walkers
  kind: ambiguous
  clauses: [to-sewer-entry, to-tank-traps, to-razor-wire]
  text:
    en: Walkers are excepted from infantry as though they were infantry, and the text does not say which models they
      are.
    ru: Шагоходы исключены из пехоты так, будто они пехота, а какие это модели, в тексте не сказано.
    de: Läufer werden von der Infanterie ausgenommen, als wären sie Infanterie, und der Text sagt nicht, welche Modelle
      gemeint sind.
    fr: Les marcheurs sont exclus de l'infanterie comme s'ils en faisaient partie, et le texte ne dit pas de quelles
      figurines il s'agit.
  readings:
  - id: vehicles
    text:
      en: Walkers count as vehicles.
      ru: Шагоходы считаются техникой.
      de: Läufer zählen als Fahrzeuge.
      fr: Les marcheurs comptent comme des véhicules.
  - id: not-vehicles
    text:
      en: Walkers do not count as vehicles.
      ru: Шагоходы не считаются техникой.
      de: Läufer zählen nicht als Fahrzeuge.
      fr: Les marcheurs ne comptent pas comme des véhicules.
- id: to-gap-round-or-turn
  kind: ambiguous
  clauses: [to-after-wrecking]
  text:
    en: The ban after wrecking lasts a "round", while other rules speak of a "turn". The text does not say whether
      these differ.
    ru: Запрет после сноса действует «раунд», тогда как в других правилах говорится о «ходе». В тексте не сказано,
      различаются ли они.
    de: Das Verbot nach dem Abriss gilt für eine „Runde“, andere Regeln sprechen vom „Spielzug“. Der Text sagt nicht,
      ob das verschieden ist.
    fr: L'interdiction après une démolition dure un « round », alors que d'autres règles parlent de « tour ». Le texte
      ne dit pas s'ils diffèrent.
- id: to-gap-units-in-building
  kind: ambiguous
  clauses: [to-ammunition-dump, to-power-generator, to-medical-facility, to-sacred-ground]
  text:
    en: 'These key buildings serve “a unit” in their terrain piece: that may mean a single unit, or any unit there.'
    ru: 'Эти ключевые здания действуют на «отряд» в своём элементе местности: это может значить единственный отряд или любой отряд в нём.'
    de: 'Diese Schlüsselgebäude nützen „einer Einheit“ in ihrem Geländestück: Das kann eine einzige Einheit meinen oder jede dort.'
    fr: 'Ces bâtiments clés profitent à « une unité » dans leur élément de terrain : ce peut être une seule unité ou toute unité qui s''y trouve.'
  readings:
  - id: single-unit
    text:
      en: Only a single unit benefits.
      ru: Действует только на один отряд.
      de: Nur eine einzige Einheit profitiert.
      fr: Une seule unité en profite.
  - id: every-unit
    text:
      en: Every unit in the terrain piece benefits.
      ru: Действует на каждый отряд в элементе местности.
      de: Jede Einheit im Geländestück profitiert.
      fr: Toute unité dans l'élément de terrain en profite.
