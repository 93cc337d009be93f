# Model-written editions.
- id: mb-rifleman
  section: troops
  lines: [71, 73]
  title:
    en: Rifleman
    ru: Стрелок
    de: Schütze
    fr: Fusilier
  text:
    en: The Rifleman is the army's basic soldier, armed with a rifle or a light machine gun. All other troop types may act as Riflemen when needed.
    ru: Стрелок — основной солдат армии, вооружённый винтовкой или лёгким пулемётом. Когда нужно, солдаты всех прочих типов могут действовать как Стрелки.
    de: Der Schütze ist der einfache Soldat der Armee, bewaffnet mit einem Gewehr oder einem leichten Maschinengewehr. Alle anderen Truppentypen dürfen bei Bedarf als Schützen handeln.
    fr: Le Fusilier est le soldat de base de l'armée, armé d'un fusil ou d'une mitrailleuse légère. Tous les autres types de troupes peuvent agir comme Fusiliers au besoin.
  related: [mb-trench-cleaner, mb-sniper-in-group, mb-arcs]

- id: mb-bomber
  section: troops
  lines: [74, 76]
  title:
    en: Bomber
    ru: Бомбист
    de: Handgranatenwerfer
    fr: Grenadier
  text:
    en: A Bomber may throw grenades. For everyone else, grenades give a bonus in close combat.
    ru: Бомбист может метать гранаты. Всем прочим гранаты приносят бонус в рукопашной.
    de: Ein Handgranatenwerfer darf Granaten werfen. Allen anderen geben Granaten einen Bonus im Nahkampf.
    fr: Un Grenadier peut lancer des grenades. Pour tous les autres, les grenades donnent un bonus au corps à corps.
  related: [mb-pioneer, mb-rifle-grenadier]

- id: mb-trench-cleaner
  section: troops
  lines: [77, 78]
  title:
    en: Trench Cleaner
    ru: Траншейник
    de: Grabenkämpfer
    fr: Nettoyeur de tranchées
  text:
    en: A Trench Cleaner is effective in close combat. The rest of the time he is a Rifleman.
    ru: Траншейник силён в рукопашной. Всё прочее время он считается Стрелком.
    de: Ein Grabenkämpfer ist stark im Nahkampf. Die übrige Zeit ist er ein Schütze.
    fr: Un Nettoyeur de tranchées est efficace au corps à corps. Le reste du temps, c'est un Fusilier.
  related: [mb-rifleman]
  unchecked: The text does not say what his skill in close combat is worth.

- id: mb-rifle-grenadier
  section: troops
  lines: [79, 80]
  title:
    en: Rifle Grenadier
    ru: Винтовочный гранатомётчик
    de: Gewehrgrenadier
    fr: Grenadier à fusil
  text:
    en: A Rifle Grenadier fires grenades from his rifle.
    ru: Винтовочный гранатомётчик запускает гранаты со своей винтовки.
    de: Ein Gewehrgrenadier verschießt Granaten mit seinem Gewehr.
    fr: Un Grenadier à fusil tire des grenades avec son fusil.
  related: [mb-bomber, mb-rifleman]

- id: mb-sniper
  section: troops
  lines: [81, 84]
  title:
    en: Sniper
    ru: Снайпер
    de: Scharfschütze
    fr: Tireur d'élite
  text:
    en: A Sniper stands for a team of 2 men. He may single out a Leader as his target.
    ru: Снайпер изображает команду в 2 солдата. Он может выбрать своей целью именно Лидера.
    de: Ein Scharfschütze steht für einen Trupp aus 2 Mann. Er darf gezielt auf einen Anführer schießen.
    fr: Un Tireur d'élite représente une équipe de 2 hommes. Il peut prendre précisément un Chef pour cible.
  related: [mb-sniper-figure, mb-sniper-in-group, mb-runner-target]

- id: mb-sniper-figure
  section: troops
  lines: [85, 85]
  title:
    en: The Sniper's figure
    ru: Фигурка Снайпера
    de: Die Figur des Scharfschützen
    fr: La figurine du Tireur d'élite
  text:
    en: The Sniper's figure shows that he is present on the battlefield, not his exact position.
    ru: Фигурка Снайпера показывает, что он есть на поле боя, но не его точную позицию.
    de: Die Figur des Scharfschützen zeigt, dass er auf dem Schlachtfeld ist, nicht seine genaue Position.
    fr: La figurine du Tireur d'élite indique qu'il est présent sur le champ de bataille, pas sa position exacte.
  related: [mb-sniper]
  unchecked: It says what the figure stands for, with nothing to work out.

- id: mb-sniper-in-group
  section: troops
  lines: [86, 86]
  title:
    en: A Sniper in a Group
    ru: Снайпер в составе Группы
    de: Scharfschütze in einer Gruppe
    fr: Tireur d'élite dans un Groupe
  text:
    en: A Sniper may move with a Group as a Rifleman until he takes up the role of Sniper.
    ru: Снайпер может идти вместе с Группой как Стрелок до перехода к роли Снайпера.
    de: Ein Scharfschütze darf sich als Schütze mit einer Gruppe bewegen, bis er die Rolle des Scharfschützen übernimmt.
    fr: Un Tireur d'élite peut se déplacer avec un Groupe comme Fusilier jusqu'à ce qu'il prenne le rôle de Tireur d'élite.
  related: [mb-sniper, mb-rifleman]

- id: mb-pioneer
  section: troops
  lines: [87, 89]
  title:
    en: Pioneer
    ru: Пионер
    de: Pionier
    fr: Pionnier
  text:
    en: A Pioneer may build and do similar work. He also automatically acts as a Bomber.
    ru: Пионер может заниматься строительством и подобными работами. Кроме того, он автоматически действует как Бомбист.
    de: Ein Pionier darf bauen und ähnliche Arbeiten ausführen. Außerdem handelt er automatisch als Handgranatenwerfer.
    fr: Un Pionnier peut construire et faire des travaux du même genre. Il agit aussi automatiquement comme Grenadier.
  related: [mb-bomber]

- id: mb-sentry
  section: troops
  lines: [91, 93]
  title:
    en: Sentries and pickets
    ru: Часовые и посты
    de: Wachposten und Vorposten
    fr: Sentinelles et guetteurs
  text:
    en: Sentries and pickets move apart from their Group, on the Sentries and Pickets card or the End of Turn card. A Sentry has 2 Action Dice, which he may spend on spotting, firing, raising the alarm or returning to his Group.
    ru: Часовые и постовые ходят отдельно от своей Группы, по карте «Часовые и постовые» или по карте «Конец хода». У Часового 2 Куба Действия, и он может расходовать их на обнаружение, стрельбу, сигнал тревоги или возвращение к своей Группе.
    de: Wachposten und Vorposten bewegen sich getrennt von ihrer Gruppe, mit der Karte „Wachposten und Vorposten“ oder der Zugende-Karte. Ein Wachposten hat 2 Aktionswürfel, die er für Aufklären, Schießen, Alarm oder die Rückkehr zu seiner Gruppe ausgeben darf.
    fr: Les Sentinelles et les guetteurs se déplacent à part de leur Groupe, sur la carte « Sentinelles et guetteurs » ou la carte Fin de tour. Une Sentinelle a 2 dés d'action, qu'elle peut dépenser pour repérer, tirer, donner l'alerte ou rejoindre son Groupe.
  related: [mb-sentry-alarm, mb-spotters]

- id: mb-sentry-alarm
  section: troops
  lines: [94, 94]
  title:
    en: Raising the alarm, leaving the post
    ru: Тревога и уход с поста
    de: Alarm geben, den Posten verlassen
    fr: Donner l'alerte, quitter son poste
  text:
    en: Raising the alarm costs a Sentry 1 Action Die. A Sentry who leaves his post may only move 2D6 towards his parent Group, on the End of Turn card.
    ru: Чтобы поднять тревогу, Часовой тратит 1 Куб Действия. Часовой, оставивший пост, может только идти на 2Д6 в сторону своей Группы, по карте «Конец хода».
    de: Alarm zu geben kostet einen Wachposten 1 Aktionswürfel. Ein Wachposten, der seinen Posten verlässt, darf sich nur 2W6 auf seine Stammgruppe zubewegen, mit der Zugende-Karte.
    fr: Donner l'alerte coûte 1 dé d'action à une Sentinelle. Une Sentinelle qui quitte son poste peut seulement se déplacer de 2D6 vers son Groupe d'origine, sur la carte Fin de tour.
  related: [mb-sentry]

- id: mb-cavalry
  section: troops
  lines: [95, 95]
  title:
    en: Cavalry
    ru: Кавалерия
    de: Kavallerie
    fr: Cavalerie
  text:
    en: Cavalry moves faster, as the movement rules set out. This stands in the entry on Sentries, so it most likely concerns mounted Sentries.
    ru: Кавалерия перемещается быстрее, как указано в правилах движения. Это сказано в пункте о Часовых, так что речь, скорее всего, о конных Часовых.
    de: Kavallerie bewegt sich schneller, wie es die Bewegungsregeln angeben. Das steht im Eintrag über Wachposten und meint daher wohl berittene Wachposten.
    fr: La cavalerie se déplace plus vite, comme l'indiquent les règles de mouvement. Cela figure dans l'entrée des Sentinelles et vise donc sans doute les Sentinelles à cheval.
  related: [mb-sentry-alarm, mb-move-walk, mb-move-trot, mb-cavalry-walk]

- id: mb-scout
  section: troops
  lines: [96, 98]
  title:
    en: Scout
    ru: Скаут
    de: Späher
    fr: Éclaireur
  text:
    en: A Scout may be sent ahead to spot the enemy. If he goes beyond his Leader's radius, he finds cover and waits for the Group to come up.
    ru: Скаута можно выслать вперёд, чтобы обнаружить противника. Оказавшись за пределами радиуса своего Лидера, он занимает укрытие и дожидается подхода Группы.
    de: Ein Späher darf vorausgeschickt werden, um den Feind aufzuklären. Verlässt er den Radius seines Anführers, sucht er Deckung und wartet, bis die Gruppe nachkommt.
    fr: Un Éclaireur peut être envoyé en avant pour repérer l'ennemi. S'il sort du rayon de son Chef, il se met à couvert et attend l'arrivée du Groupe.
  related: [mb-spotters, mb-initiative-activate]

- id: mb-runner-appointed
  section: troops
  lines: [99, 100]
  title:
    en: Appointing a Runner
    ru: Назначение Вестового
    de: Einen Melder bestimmen
    fr: Désigner une Estafette
  text:
    en: Any soldier in a Group may be made a Runner at any moment.
    ru: Вестовым можно в любой момент сделать любого солдата из Группы.
    de: Jeder Soldat einer Gruppe darf jederzeit zum Melder bestimmt werden.
    fr: Tout soldat d'un Groupe peut être désigné comme Estafette à tout moment.
  related: [mb-initiative-runner, mb-runner-moves]

- id: mb-runner-moves
  section: troops
  lines: [101, 102]
  title:
    en: How a Runner acts
    ru: Как действует Вестовой
    de: Wie ein Melder handelt
    fr: Comment agit une Estafette
  text:
    en: A Runner is activated and acts on his Leader's card. Once he has left his Group, he must move at full speed to the Group being activated.
    ru: Вестовой получает активацию и действует по карте своего Лидера. Отделившись от своей Группы, он должен бежать с полной скоростью к той Группе, которую активирует.
    de: Ein Melder wird mit der Karte seines Anführers aktiviert und handelt dann. Hat er seine Gruppe verlassen, muss er sich mit vollem Tempo zu der Gruppe bewegen, die aktiviert wird.
    fr: Une Estafette est activée et agit sur la carte de son Chef. Une fois détachée de son Groupe, elle doit aller à pleine vitesse vers le Groupe à activer.
  related: [mb-move-leader, mb-initiative-runner, mb-runner-ends]

- id: mb-runner-target
  section: troops
  lines: [106, 106]
  title:
    en: Shooting at a Runner
    ru: Стрельба по Вестовому
    de: Auf einen Melder schießen
    fr: Tirer sur une Estafette
  text:
    en: Only a Sniper may fire at a Runner, and the same goes for a Leader.
    ru: Стрелять по Вестовому может только Снайпер, и то же относится к Лидеру.
    de: Nur ein Scharfschütze darf auf einen Melder schießen, und dasselbe gilt für einen Anführer.
    fr: Seul un Tireur d'élite peut tirer sur une Estafette, et il en va de même pour un Chef.
  related: [mb-sniper, mb-runner-moves]

- id: mb-runner-ends
  section: troops
  lines: [107, 107]
  title:
    en: How long a Runner lasts
    ru: Сколько существует Вестовой
    de: Wie lange ein Melder bleibt
    fr: Durée du rôle d'Estafette
  text:
    en: A Runner remains a Runner until the activated Group completes its task or until he is in physical contact with the Leader.
    ru: Вестовой остаётся Вестовым до выполнения задачи активированной Группой или до его физического контакта с Лидером.
    de: Ein Melder bleibt Melder, bis die aktivierte Gruppe ihren Auftrag erfüllt hat oder bis er direkten Kontakt zum Anführer hat.
    fr: Une Estafette le reste jusqu'à ce que le Groupe activé accomplisse sa mission ou jusqu'à ce qu'elle soit en contact physique avec le Chef.
  related: [mb-runner-orders, mb-runner-appointed]
