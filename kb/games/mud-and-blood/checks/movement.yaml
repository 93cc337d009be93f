# How far troops move.

# Its rules are in engine/checks/coded.
- id: mb-move
  title:
    en: "Movement: distance and odds"
    ru: "Движение: дистанция и шансы"
    de: "Bewegung: Strecke und Chancen"
    fr: "Mouvement : distance et probabilités"
  clause: [mb-move-dice, mb-move-infantry, mb-move-leader, mb-move-armour, mb-move-walk, mb-move-trot, mb-move-limber,
    mb-move-manhandled, mb-leader-with-group, mb-pack-animals, mb-sentry-alarm, mb-end-of-turn-cover, mb-light-terrain,
    mb-difficult-terrain, mb-mixed-terrain, mb-obstacles, mb-no-cavalry-in-difficult, mb-cavalry-jump, mb-heavy-loads,
    mb-shock-slows, mb-second-die, mb-action-dice, mb-blind-dice, mb-blind-terrain, mb-cavalry, mb-full-distance]
  facts:
    wanted:
      label: {en: What to work out, ru: Что рассчитать, de: Was ermittelt werden soll, fr: Ce qu'il faut déterminer}
      choice:
        distance:
          en: The distance moved with the dice rolled
          ru: Дистанция при выпавших кубах
          de: Die Strecke mit den geworfenen Würfeln
          fr: La distance avec les dés obtenus
        least:
          en: The least possible result
          ru: Наименьший возможный результат
          de: Das kleinste mögliche Ergebnis
          fr: Le plus petit résultat possible
        greatest:
          en: The greatest possible result
          ru: Наибольший возможный результат
          de: Das größte mögliche Ergebnis
          fr: Le plus grand résultat possible
        chance: {en: The chance of success, ru: Шанс на успех, de: Die Erfolgschance, fr: La probabilité de réussite}
        reach:
          en: Whether the move covers the distance
          ru: Хватает ли движения на это расстояние
          de: Ob die Bewegung für die Entfernung reicht
          fr: Si le mouvement couvre la distance
        dice: {en: The number of dice, ru: Число кубов, de: Die Zahl der Würfel, fr: Le nombre de dés}
        allowed: {en: Whether it is allowed, ru: Можно ли, de: Ob es erlaubt ist, fr: Si c'est permis}
        short:
          en: Inches short of the distance
          ru: Сколько дюймов не хватает
          de: Wie viele Zoll fehlen
          fr: Combien de pouces il manque
        penalty: {en: The penalty on each die, ru: Штраф на каждый куб, de: Der Abzug je Würfel, fr: Le malus par dé}
        total-penalty:
          en: The penalty on the whole move
          ru: Штраф на всё движение
          de: Der Abzug für die ganze Bewegung
          fr: Le malus sur tout le mouvement
        bonus: {en: The bonus on each die, ru: Прибавка к каждому кубу, de: Der Bonus je Würfel, fr: Le bonus par dé}
        total-bonus:
          en: The bonus on the whole move
          ru: Прибавка ко всему движению
          de: Der Bonus für die ganze Bewegung
          fr: Le bonus sur tout le mouvement
      default: distance
      asked: true
    unit:
      label: {en: Who moves, ru: Кто движется, de: Wer sich bewegt, fr: Qui se déplace}
      choice:
        infantry: {en: Infantry, ru: Пехота, de: Infanterie, fr: Infanterie}
        cavalry: {en: Cavalry, ru: Кавалерия, de: Kavallerie, fr: Cavalerie}
        armour: {en: Armoured vehicle, ru: Бронетехника, de: Panzerfahrzeug, fr: Blindé}
        limber: {en: Artillery limber, ru: Артиллерийский передок, de: Artillerieprotze, fr: Avant-train d'artillerie}
        manhandled: {en: Manhandled artillery, ru: Артиллерия на руках, de: Artillerie im Mannschaftszug, fr: Artillerie déplacée à bras}
        pack-animals: {en: Pack animals, ru: Вьючные животные, de: Tragtiere, fr: Animaux de bât}
        leader: {en: Leader, ru: Лидер, de: Anführer, fr: Chef}
        runner: {en: Runner, ru: Вестовой, de: Melder, fr: Estafette}
        sentry:
          en: Sentry leaving his post
          ru: Часовой, оставивший пост
          de: Wachposten, der seinen Posten verlässt
          fr: Sentinelle qui quitte son poste
        take-cover:
          en: Group taking cover on the End of Turn card
          ru: Группа, уходящая в укрытие по карте «Конец хода»
          de: Gruppe, die mit der Zugende-Karte Deckung sucht
          fr: Groupe qui se met à couvert sur la carte Fin de tour
      default: infantry
    gait:
      label: {en: Gait, ru: Аллюр, de: Gangart, fr: Allure}
      choice:
        walk: {en: Walk, ru: Шаг, de: Schritt, fr: Pas}
        trot: {en: Trot, ru: Рысь, de: Trab, fr: Trot}
        gallop: {en: Gallop, ru: Галоп, de: Galopp, fr: Galop}
    rolls: {label: {en: Dice rolled, ru: Выпавшие кубы, de: Geworfene Würfel, fr: Dés obtenus}, whole: [1, 6], list: 6}
    total:
      label: {en: Total of the dice rolled, ru: Сумма выпавших кубов, de: Summe der geworfenen Würfel, fr: Total des dés obtenus}
      whole: [1, 36]
      optional: true
    action_dice:
      label:
        en: Action Dice spent on moving
        ru: Кубы Действия на движение
        de: Aktionswürfel für die Bewegung
        fr: Dés d'action dépensés pour bouger
      whole: [1, 6]
    thrown:
      label: {en: Dice thrown in all, ru: Всего брошено кубов, de: Geworfene Würfel insgesamt, fr: Dés lancés en tout}
      whole: [1, 12]
      optional: true
    distance:
      label: {en: Distance in inches, ru: Расстояние в дюймах, de: Entfernung in Zoll, fr: Distance en pouces}
      measure: [0, 500]
      asked: true
    goal_named:
      label:
        en: A goal at that distance was named
        ru: Названа цель на этом расстоянии
        de: Ein Ziel in dieser Entfernung wurde genannt
        fr: Un but à cette distance a été annoncé
      default: false
    comparison:
      label:
        en: Which results count for the chance
        ru: Какие результаты учитывать в шансе
        de: Welche Ergebnisse für die Chance zählen
        fr: Quels résultats comptent pour la probabilité
      choice:
        at-least: {en: At least, ru: Не меньше, de: Mindestens, fr: Au moins}
        exactly: {en: Exactly, ru: Ровно, de: Genau, fr: Exactement}
        at-most: {en: At most, ru: Не больше, de: Höchstens, fr: Au plus}
      default: at-least
      asked: true
    terrain: {label: {en: Terrain, ru: Местность, de: Gelände, fr: Terrain}, table: terrain, default: open}
    later_terrain:
      label:
        en: Terrain after the first die
        ru: Местность после первого куба
        de: Gelände nach dem ersten Würfel
        fr: Terrain après le premier dé
      table: terrain
      optional: true
    rolled_separately:
      label:
        en: The dice are rolled separately
        ru: Кубы бросают по отдельности
        de: Die Würfel werden einzeln geworfen
        fr: Les dés sont lancés séparément
      default: true
    obstacle:
      label: {en: Obstacle crossed, ru: Преодолеваемое препятствие, de: Überwundenes Hindernis, fr: Obstacle franchi}
      table: crossings
      optional: true
    shock: {label: {en: Points of Shock, ru: Очки Шока, de: Schockpunkte, fr: Points de Choc}, whole: [0, 50], default: 0}
    heavy_load:
      label: {en: Carrying a heavy load, ru: Несут тяжёлый груз, de: Trägt eine schwere Last, fr: Porte une charge lourde}
      default: false
    hidden:
      label: {en: The troops are on a Blind, ru: Войска скрыты, de: Die Truppen sind in einem Blind, fr: Les troupes sont sous un Blind}
      default: false
    improved:
      label:
        en: An Action Die is spent to improve the roll
        ru: Куб Действия тратится на улучшение броска
        de: Ein Aktionswürfel verbessert den Wurf
        fr: Un dé d'action sert à améliorer le jet
      default: false
    with_group:
      label:
        en: The Leader is with a Group
        ru: Лидер в составе Группы
        de: Der Anführer gehört zu einer Gruppe
        fr: Le Chef est avec un Groupe
      default: false
    group_unit:
      label:
        en: What the Leader's Group is
        ru: Род войск Группы Лидера
        de: Truppenart der Gruppe des Anführers
        fr: Type de troupes du Groupe du Chef
      choice:
        infantry: {en: Infantry, ru: Пехота, de: Infanterie, fr: Infanterie}
        cavalry: {en: Cavalry, ru: Кавалерия, de: Kavallerie, fr: Cavalerie}
        armour: {en: Armoured vehicle, ru: Бронетехника, de: Panzerfahrzeug, fr: Blindé}
        limber: {en: Artillery limber, ru: Артиллерийский передок, de: Artillerieprotze, fr: Avant-train d'artillerie}
        manhandled: {en: Manhandled artillery, ru: Артиллерия на руках, de: Artillerie im Mannschaftszug, fr: Artillerie déplacée à bras}
        pack-animals: {en: Pack animals, ru: Вьючные животные, de: Tragtiere, fr: Animaux de bât}
      default: infantry
    mounted:
      label: {en: The Sentry is mounted, ru: Часовой верхом, de: Der Wachposten ist beritten, fr: La Sentinelle est à cheval}
      default: false
    claimed:
      label:
        en: Penalty, bonus or number of dice to verify
        ru: Штраф, прибавка или число кубов для проверки
        de: Zu prüfender Abzug, Bonus oder Würfelzahl
        fr: Malus, bonus ou nombre de dés à vérifier
      whole: [0, 50]
      optional: true
      asked: true

- id: mb-stop-short
  title:
    en: Stopping short of the distance rolled
    ru: Остановка раньше выпавшей дистанции
    de: Vor der gewürfelten Strecke anhalten
    fr: S'arrêter avant la distance obtenue
  clause: mb-full-distance
  facts:
    goal_named:
      label:
        en: A goal was named before the roll
        ru: Цель была названа до броска
        de: Vor dem Wurf wurde ein Ziel genannt
        fr: Un but a été annoncé avant le jet
  rules:
  - if: goal_named
    quote: mb-full-distance
    allow:
      en: The troops may stop at the goal that was named.
      ru: Войска могут остановиться у названной цели.
      de: Die Truppen dürfen am genannten Ziel anhalten.
      fr: Les troupes peuvent s'arrêter au but annoncé.
  - quote: mb-full-distance
    forbid:
      en: The troops must move the full distance rolled.
      ru: Войска должны пройти всё выпавшее расстояние.
      de: Die Truppen müssen die volle gewürfelte Strecke gehen.
      fr: Les troupes doivent parcourir toute la distance obtenue.
