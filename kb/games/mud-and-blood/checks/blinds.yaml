# Blinds: what they hold, how they are revealed, and spotting.

- id: mb-blind-capacity
  title: {en: Groups on a Blind, ru: Группы в Скрытых силах, de: Gruppen in einem Blind, fr: Groupes sous un Blind}
  clause: mb-blind
  facts:
    wanted:
      label: {en: What to work out, ru: Что рассчитать, de: Was ermittelt werden soll, fr: Ce qu'il faut déterminer}
      choice:
        allowed: {en: Whether it is allowed, ru: Можно ли, de: Ob es erlaubt ist, fr: Si c'est permis}
        blinds: {en: Blinds needed, ru: Сколько нужно карточек Скрытых сил, de: Nötige Blinds, fr: Blinds nécessaires}
        groups: {en: Groups that fit, ru: Сколько Групп поместится, de: "Gruppen, die hineinpassen", fr: Groupes qui y tiennent}
      default: allowed
      asked: true
    groups: {label: {en: Number of Groups, ru: Число Групп, de: Zahl der Gruppen, fr: Nombre de Groupes}, whole: [1, 100]}
    blinds:
      label: {en: Number of Blinds, ru: Число карточек Скрытых сил, de: Zahl der Blinds, fr: Nombre de Blinds}
      whole: [1, 100]
      default: 1
    same_objective:
      label:
        en: The Groups share an objective
        ru: У Групп общая цель
        de: Die Gruppen haben ein gemeinsames Ziel
        fr: Les Groupes ont un objectif commun
      default: true
  rules:
  - set:
      each: number("groups-per-blind") if same_objective else 1
    quote: mb-blind
  - if: wanted == "groups"
    quote: []
    value: each * blinds
    say:
      en: "Groups that fit: {value}."
      ru: "Поместится Групп: {value}."
      de: "Gruppen, die hineinpassen: {value}."
      fr: "Groupes qui y tiennent : {value}."
  - set:
      needed: ceil(groups / each)
  - if: wanted == "blinds"
    quote: []
    value: needed
    say:
      en: "Blinds needed: {value}."
      ru: "Нужно карточек Скрытых сил: {value}."
      de: "Nötige Blinds: {value}."
      fr: "Blinds nécessaires : {value}."
  - if: needed > blinds
    quote: []
    forbid:
      en: "The Groups do not fit. Blinds needed: {needed}."
      ru: "Группы не помещаются. Нужно карточек Скрытых сил: {needed}."
      de: "Die Gruppen passen nicht hinein. Nötige Blinds: {needed}."
      fr: "Les Groupes n'y tiennent pas. Blinds nécessaires : {needed}."
  - quote: []
    allow: {en: The Groups fit., ru: Группы помещаются., de: Die Gruppen passen hinein., fr: Les Groupes y tiennent.}

- id: mb-blind-reveal
  title: {en: Revealing a Blind, ru: Раскрытие Скрытых сил, de: Ein Blind aufdecken, fr: Révéler un Blind}
  clause: [mb-blind-reveal, mb-blind-fires]
  facts:
    action:
      label: {en: Action, ru: Действие, de: Aktion, fr: Action}
      choice:
        reveal: {en: Come off the Blind, ru: Раскрыться, de: Das Blind aufdecken, fr: Quitter le Blind}
        fire: {en: Fire, ru: Стрелять, de: Schießen, fr: Tirer}
        fire-hidden:
          en: Fire and stay hidden
          ru: Выстрелить и остаться скрытыми
          de: Schießen und verdeckt bleiben
          fr: Tirer et rester caché
        stay-hidden:
          en: Hold fire and stay hidden
          ru: Не стрелять и остаться скрытыми
          de: Nicht schießen und verdeckt bleiben
          fr: Ne pas tirer et rester caché
    has_acted:
      label:
        en: The Blind has already moved or acted on this card
        ru: Скрытые силы уже двигались или действовали по этой карте
        de: Das Blind hat mit dieser Karte schon gezogen oder gehandelt
        fr: Le Blind a déjà bougé ou agi sur cette carte
      default: false
  rules:
  - if: action == "fire-hidden"
    quote: mb-blind-fires
    forbid:
      en: A Group that fires does not stay hidden.
      ru: Выстрелившая Группа не остаётся скрытой.
      de: Eine Gruppe, die schießt, bleibt nicht verdeckt.
      fr: Un Groupe qui tire ne reste pas caché.
  - if: action == "stay-hidden"
    quote: mb-blind-fires
    allow:
      en: A Group that holds its fire may stay hidden, as long as it is not spotted.
      ru: Группа, которая не стреляет, может оставаться скрытой, пока её не обнаружат.
      de: Eine Gruppe, die nicht schießt, darf verdeckt bleiben, solange sie nicht aufgeklärt wird.
      fr: Un Groupe qui ne tire pas peut rester caché tant qu'il n'est pas repéré.
  - if: has_acted and (action == "reveal" or reading("mb-gap-blind-fire-order") == "first")
    quote: mb-blind-reveal
    forbid:
      en: "Too late: a Blind is revealed before any of its actions."
      ru: "Поздно: Скрытые силы раскрываются до любых своих действий."
      de: "Zu spät: Ein Blind wird vor allen seinen Aktionen aufgedeckt."
      fr: "Trop tard : un Blind se révèle avant toutes ses actions."
  - quote: '{"mb-blind-fires" if action == "fire" else "mb-blind-reveal"}'
    allow:
      en: "Allowed: the troops are placed on the table."
      ru: "Можно: войска ставят на стол."
      de: "Erlaubt: Die Truppen werden auf den Tisch gestellt."
      fr: "C'est permis : les troupes sont posées sur la table."

- id: mb-after-blind
  title:
    en: Acting after leaving a Blind
    ru: Действия после раскрытия
    de: Handeln nach dem Aufdecken
    fr: Agir après la sortie d'un Blind
  clause: [mb-blind-deployed, mb-blind-reveal]
  facts:
    card:
      label: {en: Card, ru: Карта, de: Karte, fr: Carte}
      choice:
        leader: {en: Its Leader's card, ru: Карта её Лидера, de: Die Karte ihres Anführers, fr: La carte de son Chef}
        end-of-turn: {en: The End of Turn card, ru: Карта «Конец хода», de: Die Zugende-Karte, fr: La carte Fin de tour}
        blinds:
          en: A later Blinds card
          ru: Следующая карта Скрытых сил
          de: Eine spätere Blinds-Karte
          fr: Une carte des Blinds ultérieure
    hidden:
      label:
        en: The Group is still on its Blind
        ru: Группа всё ещё скрыта
        de: Die Gruppe ist noch verdeckt
        fr: Le Groupe est encore sous son Blind
      default: false
  rules:
  - if: hidden and card != "blinds"
    quote: mb-blind-deployed
    forbid:
      en: The Group acts on this card only once it is on the table.
      ru: По этой карте Группа действует только после выставления на стол.
      de: Mit dieser Karte handelt die Gruppe erst, wenn sie auf dem Tisch steht.
      fr: Le Groupe n'agit sur cette carte qu'une fois posé sur la table.
  - if: card == "blinds" and not hidden
    quote: mb-blind-deployed
    forbid:
      en: A Group on the table no longer acts on the Blinds card.
      ru: Выставленная на стол Группа больше не действует по карте Скрытых сил.
      de: Eine Gruppe auf dem Tisch handelt nicht mehr mit der Blinds-Karte.
      fr: Un Groupe posé sur la table n'agit plus sur la carte des Blinds.
  - quote: '{"mb-blind-reveal" if hidden else "mb-blind-deployed"}'
    allow:
      en: The Group may act on this card.
      ru: Группа может действовать по этой карте.
      de: Die Gruppe darf mit dieser Karte handeln.
      fr: Le Groupe peut agir sur cette carte.

- id: mb-spotting
  title: {en: Spotting test, ru: Тест на обнаружение, de: Aufklärungstest, fr: Test de repérage}
  clause: [mb-spotting-test, mb-spotters, mb-action-dice, mb-blind-dice, mb-sentry, mb-sentry-alarm]
  facts:
    wanted:
      label: {en: What to work out, ru: Что рассчитать, de: Was ermittelt werden soll, fr: Ce qu'il faut déterminer}
      choice:
        spotted:
          en: Whether the enemy is spotted
          ru: Обнаружен ли противник
          de: Ob der Feind aufgeklärt wird
          fr: Si l'ennemi est repéré
        score:
          en: The score with the dice rolled
          ru: Результат при выпавших кубах
          de: Das Ergebnis mit den geworfenen Würfeln
          fr: Le résultat avec les dés obtenus
        bonus: {en: The bonus to the roll, ru: Бонус к броску, de: Der Bonus auf den Wurf, fr: Le bonus au jet}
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
      default: spotted
      asked: true
    unit:
      label: {en: Who acts, ru: Кто действует, de: Wer handelt, fr: Qui agit}
      choice:
        group: {en: Group, ru: Группа, de: Gruppe, fr: Groupe}
        blind: {en: Blind, ru: Скрытые силы, de: Blind, fr: Blind}
        sentry: {en: Sentry, ru: Часовой, de: Wachposten, fr: Sentinelle}
        leader: {en: Leader, ru: Лидер, de: Anführer, fr: Chef}
      default: group
    rolls: {label: {en: Dice rolled, ru: Выпавшие кубы, de: Geworfene Würfel, fr: Dés obtenus}, whole: [1, 6], list: 2}
    target:
      label:
        en: Score to reach, if the players have set one
        ru: Нужный результат, если игроки его задали
        de: Nötiges Ergebnis, falls die Spieler eines festgelegt haben
        fr: Score à atteindre, si les joueurs en ont fixé un
      whole: [1, 30]
      optional: true
    total:
      label: {en: Total of the dice rolled, ru: Сумма выпавших кубов, de: Summe der geworfenen Würfel, fr: Total des dés obtenus}
      whole: [2, 12]
      optional: true
    action_dice:
      label:
        en: Action Dice spent, the test's own included
        ru: Потрачено Кубов Действия, включая сам тест
        de: Ausgegebene Aktionswürfel, einschließlich des Tests
        fr: Dés d'action dépensés, celui du test compris
      whole: [1, 6]
      default: 1
    initiative:
      label:
        en: Initiative spent to improve the roll
        ru: Инициатива на улучшение броска
        de: Initiative zum Verbessern des Wurfs
        fr: Initiative dépensée pour améliorer le jet
      whole: [0, 30]
      default: 0
    left_post:
      label:
        en: The Sentry has already left his post
        ru: Часовой уже оставил пост
        de: Der Wachposten hat seinen Posten schon verlassen
        fr: La Sentinelle a déjà quitté son poste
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
  let:
    thrown: number("spotting-dice")
    scores: dice(thrown, 6) + bonus
    shown: signed(bonus)
  rules:
  - {if: unit == "sentry" and left_post, use: off-post}
  - set:
      question: ("spotted" if wanted == "score" and stated(target) else wanted)
      further: 0
    quote: [mb-spotters, mb-spotting-test]
  - if: unit != "leader"
    set:
      holder: unit
      available: cell("units", unit, "action_dice")
      needed: action_dice
      further: action_dice - cell("actions", "spot", "action_dice")
    rules:
    - {if: needed > available, rules: [{use: allowance}, {use: dice-budget}]}
  - if: question in ["spotted", "chance"]
    set:
      goal: target or supplied("mb-gap-spotting-target")
  - if: further > 1 and reading("mb-gap-spotting-bonus") == "once"
    set: {further: 1}
  - set:
      bonus: further * number("spotting-bonus") + (initiative and initiative * supplied("mb-gap-spotting-initiative"))
  - if: question == "bonus"
    quote: []
    value: bonus
    say: &the-bonus-to-the
      en: The bonus to the roll is {shown}.
      ru: "Бонус к броску: {shown}."
      de: Der Bonus auf den Wurf beträgt {shown}.
      fr: Le bonus au jet est de {shown}.
  - if: bonus
    step: *the-bonus-to-the
  - if: question == "chance"
    rules:
    - if: comparison == "at-least"
      quote: []
      chance: scores >= goal
      say:
        en: The chance to get {goal} or more is {chance}.
        ru: "Шанс получить {goal} или больше: {chance}."
        de: Die Chance auf {goal} oder mehr beträgt {chance}.
        fr: La probabilité d'obtenir {goal} ou plus est de {chance}.
    - if: comparison == "at-most"
      quote: []
      chance: scores <= goal
      say:
        en: The chance to get {goal} or less is {chance}.
        ru: "Шанс получить {goal} или меньше: {chance}."
        de: Die Chance auf {goal} oder weniger beträgt {chance}.
        fr: La probabilité d'obtenir {goal} ou moins est de {chance}.
    - quote: []
      chance: scores == goal
      say:
        en: The chance to get exactly {goal} is {chance}.
        ru: "Шанс получить ровно {goal}: {chance}."
        de: Die Chance auf genau {goal} beträgt {chance}.
        fr: La probabilité d'obtenir exactement {goal} est de {chance}.
  - first:
    - {if: question == "least", set: {score: thrown + bonus}}
    - {if: question == "greatest", set: {score: thrown * 6 + bonus}}
    - {if: total != none and not stated(rolls), set: {score: total + bonus}}
    - if: len(rolls) != thrown
      fact: rolls
      invalid:
        en: the number of dice rolled must be {thrown}.
        ru: число брошенных кубов должно быть {thrown}.
        de: die Zahl der geworfenen Würfel muss {thrown} sein.
        fr: le nombre de dés lancés doit être {thrown}.
    - if: total not in [none, sum(rolls)]
      fact: total
      invalid:
        en: the dice cannot give this total.
        ru: кубы не могут дать такую сумму.
        de: die Würfel können diese Summe nicht ergeben.
        fr: les dés ne peuvent pas donner ce total.
    - set: {score: sum(rolls) + bonus}
  - if: question != "spotted"
    quote: []
    gaps: mb-gap-spotting-target
    value: score
    say: {en: "The score is {value}.", ru: "Результат: {value}.", de: "Das Ergebnis ist {value}.", fr: "Le résultat est {value}."}
  - if: score >= goal
    quote: []
    headline: {en: Spotted, ru: Обнаружен, de: Aufgeklärt, fr: Repéré}
    allow:
      en: "Spotted: the score is {score}, against {goal}."
      ru: "Обнаружен: результат {score}, нужно {goal}."
      de: "Aufgeklärt: Das Ergebnis ist {score}, nötig sind {goal}."
      fr: "Repéré : le résultat est {score}, pour {goal} requis."
  - quote: []
    headline: {en: Not spotted, ru: Не обнаружен, de: Nicht aufgeklärt, fr: Non repéré}
    forbid:
      en: "Not spotted: the score is {score}, against {goal}."
      ru: "Не обнаружен: результат {score}, нужно {goal}."
      de: "Nicht aufgeklärt: Das Ergebnis ist {score}, nötig sind {goal}."
      fr: "Non repéré : le résultat est {score}, pour {goal} requis."
