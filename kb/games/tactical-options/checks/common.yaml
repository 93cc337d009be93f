# What several checks share.

- id: holding
  part: true
  clause: to-earning-options
  rules:
  - if: not has_option
    forbid:
      en: An option serves only a player who has picked it and still holds it.
      ru: Опция действует только для игрока, который её выбрал и ещё не потерял.
      de: Eine Option nützt nur einem Spieler, der sie gewählt hat und noch besitzt.
      fr: Une option ne sert qu'au joueur qui l'a choisie et la détient encore.

# Holds `distance` against `reach`.
- id: measuring
  part: true
  rules:
  - set: {in_range: distance <= reach}
    first:
    - if: in_range
      step:
        en: "In range: {distance} {distance|inch|inches}, and the limit is {reach}."
        ru: "В пределах дальности: {distance} {distance|дюйм|дюйма|дюймов} при пределе {reach}."
        de: "In Reichweite: {distance} Zoll, die Grenze liegt bei {reach}."
        fr: "À portée : {distance} {distance|pouce|pouces}, pour une limite de {reach}."
    - step:
        en: "Out of range: {distance} {distance|inch|inches}, and the limit is {reach}."
        ru: "Слишком далеко: {distance} {distance|дюйм|дюйма|дюймов} при пределе {reach}."
        de: "Außer Reichweite: {distance} Zoll, die Grenze liegt bei {reach}."
        fr: "Hors de portée : {distance} {distance|pouce|pouces}, pour une limite de {reach}."

# The odds of independent rolls. Each succeeds on `needed` or more, and has `throws` throws of a D6 to do so.
- id: tries
  part: true
  facts:
    outcome: &outcome
      label: {en: Outcome asked about, ru: О каком исходе вопрос, de: Gefragter Ausgang, fr: Issue demandée}
      choice: {success: {en: Success, ru: Успех, de: Erfolg, fr: Réussite}, failure: {en: Failure, ru: Провал, de: Fehlschlag, fr: Échec}}
      default: success
      asked: true
    rolls: {label: {en: Number of rolls, ru: Число бросков, de: Anzahl der Würfe, fr: Nombre de jets}, whole: [1, 40], default: 1}
    comparison:
      label: {en: How many of the rolls, ru: Сколько из бросков, de: Wie viele der Würfe, fr: Combien des jets}
      choice:
        at-least: {en: At least, ru: Не меньше, de: Mindestens, fr: Au moins}
        exactly: {en: Exactly, ru: Ровно, de: Genau, fr: Exactement}
        at-most: {en: At most, ru: Не больше, de: Höchstens, fr: Au plus}
        all: {en: All, ru: Все, de: Alle, fr: Tous}
      default: at-least
      asked: true
    count:
      label: {en: Rolls with that outcome, ru: Бросков с таким исходом, de: Würfe mit diesem Ausgang, fr: Jets ayant cette issue}
      whole: [0, 40]
      default: 1
      asked: true
  let:
    meant: (highest(throws, 6) >= needed) == (outcome == "success")
    odds: chance(meant)
    some: rolls if comparison == "all" else count
    total: successes(rolls, meant)
  rules:
  - clause: previous
    first:
    - if: outcome == "success"
      step:
        en: The chance that a roll succeeds is {odds}.
        ru: Вероятность успешного броска — {odds}.
        de: Die Chance, dass ein Wurf gelingt, beträgt {odds}.
        fr: La probabilité qu'un jet réussisse est de {odds}.
    - step:
        en: The chance that a roll fails is {odds}.
        ru: Вероятность неудачного броска — {odds}.
        de: Die Chance, dass ein Wurf misslingt, beträgt {odds}.
        fr: La probabilité qu'un jet échoue est de {odds}.
  - if: rolls == 1 and not stated(count)
    chance: meant
    chart: 1 if meant else 0
    say: previous
  - if: some > rolls
    fact: count
    invalid:
      en: it cannot be more than the number of rolls, {rolls}.
      ru: не может быть больше числа бросков, {rolls}.
      de: es darf nicht größer sein als die Anzahl der Würfe, {rolls}.
      fr: il ne peut pas dépasser le nombre de jets, {rolls}.
  - clause: previous
    rules:
    - if: comparison == "at-least"
      chance: total >= some
      say:
        en: The chance of that on at least {some} of {rolls} rolls is {chance}.
        ru: Вероятность, что таких исходов будет не меньше {some} из {rolls}, — {chance}.
        de: Die Chance darauf bei mindestens {some} von {rolls} Würfen beträgt {chance}.
        fr: La probabilité que cela arrive au moins {some} fois sur {rolls} est de {chance}.
    - if: comparison == "at-most"
      chance: total <= some
      say:
        en: The chance of that on at most {some} of {rolls} rolls is {chance}.
        ru: Вероятность, что таких исходов будет не больше {some} из {rolls}, — {chance}.
        de: Die Chance darauf bei höchstens {some} von {rolls} Würfen beträgt {chance}.
        fr: La probabilité que cela arrive au plus {some} fois sur {rolls} est de {chance}.
    - chance: total == some
      say:
        en: The chance of that on exactly {some} of {rolls} rolls is {chance}.
        ru: Вероятность, что таких исходов будет ровно {some} из {rolls}, — {chance}.
        de: Die Chance darauf bei genau {some} von {rolls} Würfen beträgt {chance}.
        fr: La probabilité que cela arrive exactement {some} fois sur {rolls} est de {chance}.

# Counts the `results` that reach `needed`, or those that do not.
- id: counting
  part: true
  facts:
    results:
      label:
        en: Or several D6, to count them
        ru: Или несколько Д6 для подсчёта
        de: Oder mehrere W6 zum Auszählen
        fr: Ou plusieurs D6, à compter
      whole: [1, 6]
      list: 40
      optional: true
      asked: true
    outcome: *outcome
  let:
    passed: len([one for one in results if one >= needed])
    failed: len(results) - passed
  rules:
  - clause: previous
    value: passed if outcome == "success" else failed
    say:
      en: "Rolls that succeed: {passed}. Rolls that fail: {failed}."
      ru: "Удачных бросков: {passed}. Неудачных: {failed}."
      de: "Gelungene Würfe: {passed}. Misslungene: {failed}."
      fr: "Jets réussis : {passed}. Jets ratés : {failed}."
