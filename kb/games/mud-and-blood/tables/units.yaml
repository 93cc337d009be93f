title: {en: Unit types, ru: Типы войск, de: Truppentypen, fr: Types d'unités}
columns:
  role: {type: text, label: {en: Role, ru: Роль, de: Rolle, fr: Rôle}}
  acts_as: {type: ids, label: {en: Also acts as, ru: Действует также как, de: Handelt auch als, fr: Agit aussi comme}}
  action_dice: {type: whole, label: {en: Action Dice, ru: Кубы Действия, de: Aktionswürfel, fr: Dés d'action}}
  men: {type: whole, label: {en: Men, ru: Солдат, de: Mann, fr: Hommes}}
rows:
- id: group
  name: {en: Group, ru: Группа, de: Gruppe, fr: Groupe}
  clause: mb-action-dice
  role:
    value:
      en: Soldiers who are activated together
      ru: Солдаты, которые активируются вместе
      de: Soldaten, die gemeinsam aktiviert werden
      fr: Soldats activés ensemble
    clause: mb-activation
  action_dice: 2
- id: blind
  name: {en: Blind, ru: Скрытые силы, de: Blind, fr: Blind}
  clause: mb-blind
  role:
    en: A card that stands for hidden forces
    ru: Карточка, которая заменяет спрятанные войска
    de: Eine Karte, die für verdeckte Kräfte steht
    fr: Une carte qui représente des forces cachées
  action_dice: {value: 3, clause: mb-blind-dice}
- id: rifleman
  name: {en: Rifleman, ru: Стрелок, de: Schütze, fr: Fusilier}
  clause: mb-rifleman
  role:
    en: Basic soldier with a rifle or a light machine gun
    ru: Основной солдат с винтовкой или лёгким пулемётом
    de: Einfacher Soldat mit Gewehr oder leichtem Maschinengewehr
    fr: Soldat de base, avec fusil ou mitrailleuse légère
- id: bomber
  name: {en: Bomber, ru: Бомбист, de: Handgranatenwerfer, fr: Grenadier}
  clause: mb-bomber
  role: {en: Throws grenades, ru: Метает гранаты, de: Wirft Granaten, fr: Lance des grenades}
  acts_as: {value: [rifleman], clause: mb-rifleman}
- id: trench-cleaner
  name: {en: Trench Cleaner, ru: Траншейник, de: Grabenkämpfer, fr: Nettoyeur de tranchées}
  clause: mb-trench-cleaner
  role: {en: Effective in close combat, ru: Силён в рукопашной, de: Stark im Nahkampf, fr: Efficace au corps à corps}
  acts_as: [rifleman]
- id: rifle-grenadier
  name: {en: Rifle Grenadier, ru: Винтовочный гранатомётчик, de: Gewehrgrenadier, fr: Grenadier à fusil}
  clause: mb-rifle-grenadier
  role:
    en: Fires grenades from his rifle
    ru: Запускает гранаты с винтовки
    de: Verschießt Granaten mit dem Gewehr
    fr: Tire des grenades avec son fusil
  acts_as: {value: [rifleman], clause: mb-rifleman}
- id: sniper
  name: {en: Sniper, ru: Снайпер, de: Scharfschütze, fr: Tireur d'élite}
  clause: mb-sniper
  role:
    en: May single out a Leader as his target
    ru: Может выбрать целью именно Лидера
    de: Darf gezielt auf einen Anführer schießen
    fr: Peut prendre précisément un Chef pour cible
  acts_as: {value: [rifleman], clause: mb-sniper-in-group}
  men: 2
- id: pioneer
  name: {en: Pioneer, ru: Пионер, de: Pionier, fr: Pionnier}
  clause: mb-pioneer
  role:
    en: Builds and does similar work
    ru: Строит и ведёт подобные работы
    de: Baut und führt ähnliche Arbeiten aus
    fr: Construit et fait des travaux du même genre
  acts_as: [bomber]
- id: sentry
  name: {en: Sentry, ru: Часовой, de: Wachposten, fr: Sentinelle}
  clause: mb-sentry
  role:
    en: Spots, fires, raises the alarm or returns to his Group
    ru: Обнаруживает, стреляет, поднимает тревогу или возвращается к своей Группе
    de: Klärt auf, schießt, gibt Alarm oder kehrt zu seiner Gruppe zurück
    fr: Repère, tire, donne l'alerte ou rejoint son Groupe
  action_dice: 2
- id: cavalry
  name: {en: Cavalry, ru: Кавалерия, de: Kavallerie, fr: Cavalerie}
  clause: mb-cavalry
  role:
    en: Moves faster, by the movement table
    ru: Перемещается быстрее, по таблице движения
    de: Bewegt sich schneller, nach der Bewegungstabelle
    fr: Se déplace plus vite, selon la table de mouvement
- id: scout
  name: {en: Scout, ru: Скаут, de: Späher, fr: Éclaireur}
  clause: mb-scout
  role:
    en: Goes ahead to spot the enemy
    ru: Идёт вперёд, чтобы обнаружить противника
    de: Geht voraus, um den Feind aufzuklären
    fr: Part en avant pour repérer l'ennemi
- id: runner
  name: {en: Runner, ru: Вестовой, de: Melder, fr: Estafette}
  clause: mb-runner-appointed
  role:
    value:
      en: Activates a Group outside the Leader's zone of influence
      ru: Активирует Группу за пределами Зоны влияния Лидера
      de: Aktiviert eine Gruppe außerhalb des Einflussbereichs des Anführers
      fr: Active un Groupe hors de la zone d'influence du Chef
    clause: mb-initiative-runner
