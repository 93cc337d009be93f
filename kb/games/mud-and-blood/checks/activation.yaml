# What activated troops may do with their Action Dice, on their own card and on the End of Turn card.

# Refuses the first of `attempted` that the End of Turn card does not open to a Group.
- id: end-of-turn-limits
  part: true
  let:
    is_open: >-
      true if deed == "move" and gait in ["trot", "gallop"]
      else reading("mb-gap-end-of-turn-move") == "carries-on" if deed in ["move", "continue-order"] and ordered_to_move
      else deed in ["spot", "fire", "reload", "improve", "take-cover", "continue-order"]
  rules:
  - for: deed in attempted
    if: not is_open
    quote: mb-end-of-turn-actions
    rules:
    - {if: deed == "move" and gait, quote: mb-cavalry-end-of-turn}
    - quote: []
      forbid:
        en: This is not allowed on the End of Turn card.
        ru: По карте «Конец хода» этого нельзя.
        de: Das ist mit der Zugende-Karte nicht erlaubt.
        fr: Ce n'est pas permis sur la carte Fin de tour.
  - if: count(attempted, "take-cover") > 1
    quote: mb-end-of-turn-cover
    undecided:
      en: The text does not say whether the move into cover may be repeated.
      ru: В тексте не сказано, можно ли повторить уход в укрытие.
      de: Der Text sagt nicht, ob die Bewegung in Deckung wiederholt werden darf.
      fr: Le texte ne dit pas si le mouvement vers un couvert peut être répété.

- id: sentry-limits
  part: true
  rules:
  - set: {moved: false, acts: false, acts_after_moving: false}
  - for: deed in listed
    first:
    - {if: deed == "move", set: {moved: true}}
    - if: deed in ["spot", "fire", "alarm"]
      set: {acts: true, acts_after_moving: moved}
    - if: deed != "improve"
      quote: mb-sentry
      forbid:
        en: A Sentry spends his dice only on spotting, firing, raising the alarm or going back.
        ru: Часовой тратит кубы только на обнаружение, стрельбу, тревогу или возвращение.
        de: Ein Wachposten gibt seine Würfel nur für Aufklären, Schießen, Alarm oder die Rückkehr aus.
        fr: Une Sentinelle ne dépense ses dés que pour repérer, tirer, donner l'alerte ou rentrer.
  - first:
    - {if: acts and (acts_after_moving or left_post), use: off-post}
    - if: acts and ("move" in planned or obstacles)
      rules:
      - {if: reading("mb-gap-sentry-return") == "only-moves", use: off-post}
    - {if: left_post and not required(end_of_turn), use: off-post}

# Adds up `needed` for what is planned.
- id: action-costs
  part: true
  let:
    action: name("actions", deed)
    times: max(count(listed, deed), (move_dice or 0) if deed == "move" else 0)
    free: mounted and "cavalry" in cell("crossings", obstacle, "free_for")
  rules:
  - set: {needed: 0}
  - for: deed in plain + [one for one in planned if one not in plain]
    clause: '{source("actions", deed)}'
    rules:
    - first:
      - if: cell("actions", deed, "whole_activation")
        set: {cost: allotted}
      - use: action-cost
    - set: {cost: cost * times, needed: needed + cost}
      first:
      - if: times == 1
        step:
          en: "{action}: costs {cost} Action {cost|Die|Dice}."
          ru: "{action}: стоит {cost} {cost|Куб|Куба|Кубов} Действия."
          de: "{action}: kostet {cost} Aktionswürfel."
          fr: "{action} : coûte {cost} {cost|dé|dés} d'action."
      - step:
          en: "{action} × {times}: costs {cost} Action {cost|Die|Dice}."
          ru: "{action} × {times}: стоит {cost} {cost|Куб|Куба|Кубов} Действия."
          de: "{action} × {times}: kostet {cost} Aktionswürfel."
          fr: "{action} × {times} : coûte {cost} {cost|dé|dés} d'action."
  - for: obstacle in obstacles or []
    first:
    - if: free
      quote: '{source("crossings", obstacle, "free_for")}'
    - set:
        cost: cell("crossings", obstacle, "action_dice")
      rules:
      - if: cost == none
        set:
          cost: supplied("mb-gap-trench-exit")
      - set: {needed: needed + cost}
        clause: '{source("crossings", obstacle)}'
        step:
          en: "{obstacle}: costs {cost} Action {cost|Die|Dice}."
          ru: "{obstacle}: стоит {cost} {cost|Куб|Куба|Кубов} Действия."
          de: "{obstacle}: kostet {cost} Aktionswürfel."
          fr: "{obstacle} : coûte {cost} {cost|dé|dés} d'action."
  - {if: sentry_moves, quote: mb-sentry-alarm}

# `move_dice` is a short way to name the action `move` several times. `actions` are in order.
- id: mb-action-dice
  title: {en: Spending Action Dice, ru: Расход Кубов Действия, de: Aktionswürfel ausgeben, fr: Dépenser des dés d'action}
  clause: [mb-action-dice, mb-blind-dice, mb-sentry, mb-sentry-alarm, mb-second-die, mb-move-dice, mb-spotting-test,
    mb-mounting, mb-limbering, mb-obstacles, mb-cavalry-jump, mb-end-of-turn-cover, mb-end-of-turn-actions,
    mb-cavalry-end-of-turn]
  facts:
    wanted:
      label: {en: What to work out, ru: Что рассчитать, de: Was ermittelt werden soll, fr: Ce qu'il faut déterminer}
      choice:
        enough: {en: Whether there is enough, ru: Хватает ли, de: Ob es reicht, fr: S'il y en a assez}
        needed: {en: How much it takes, ru: Сколько нужно, de: Wie viel es kostet, fr: Combien il en faut}
        left: {en: How much is left, ru: Сколько останется, de: Wie viel übrig bleibt, fr: Combien il en reste}
        available:
          en: How much there is to spend
          ru: Сколько есть в запасе
          de: Wie viel zur Verfügung steht
          fr: Combien on peut en dépenser
        times:
          en: How often the last action can be done
          ru: Сколько раз можно выполнить последнее действие
          de: Wie oft die letzte Aktion möglich ist
          fr: Combien de fois la dernière action est possible
      default: enough
      asked: true
    unit:
      label: {en: Who acts, ru: Кто действует, de: Wer handelt, fr: Qui agit}
      choice:
        group: {en: Group, ru: Группа, de: Gruppe, fr: Groupe}
        blind: {en: Blind, ru: Скрытые силы, de: Blind, fr: Blind}
        sentry: {en: Sentry, ru: Часовой, de: Wachposten, fr: Sentinelle}
      default: group
    actions: {label: {en: Actions, ru: Действия, de: Aktionen, fr: Actions}, table: actions, list: 10}
    move_dice:
      label:
        en: Action Dice spent on moving
        ru: Кубы Действия на движение
        de: Aktionswürfel für die Bewegung
        fr: Dés d'action dépensés pour bouger
      whole: [0, 10]
      optional: true
    dice_left:
      label:
        en: Action Dice left or offered for it
        ru: Сколько Кубов Действия на это есть
        de: Dafür übrige oder eingesetzte Aktionswürfel
        fr: Dés d'action restants ou prévus pour cela
      whole: [0, 3]
      optional: true
    spent:
      label:
        en: Action Dice already spent on other things
        ru: Кубы Действия, уже потраченные на другое
        de: Schon anderweitig ausgegebene Aktionswürfel
        fr: Dés d'action déjà dépensés à autre chose
      whole: [0, 3]
      optional: true
    obstacles:
      label: {en: Obstacles crossed, ru: Преодолеваемые препятствия, de: Überwundene Hindernisse, fr: Obstacles franchis}
      table: crossings
      list: 10
      optional: true
    mounted:
      label: {en: The troops are mounted, ru: Войска верхом, de: Die Truppen sind beritten, fr: Les troupes sont à cheval}
      default: false
    end_of_turn:
      label:
        en: They act on the End of Turn card
        ru: Они действуют по карте «Конец хода»
        de: Sie handeln mit der Zugende-Karte
        fr: Ils agissent sur la carte Fin de tour
      default: false
    gait: &gait
      label:
        en: Gait, if it is cavalry
        ru: Аллюр, если это кавалерия
        de: Gangart, falls es Kavallerie ist
        fr: Allure, s'il s'agit de cavalerie
      choice:
        walk: {en: Walk, ru: Шаг, de: Schritt, fr: Pas}
        trot: {en: Trot, ru: Рысь, de: Trab, fr: Trot}
        gallop: {en: Gallop, ru: Галоп, de: Galopp, fr: Galop}
      optional: true
    ordered_to_move: &ordered-to-move
      label:
        en: It has an earlier order to move
        ru: Есть прежний приказ на движение
        de: Es gibt einen früheren Marschbefehl
        fr: Il a un ordre de mouvement antérieur
      default: false
    left_post:
      label:
        en: The Sentry has already left his post
        ru: Часовой уже оставил пост
        de: Der Wachposten hat seinen Posten schon verlassen
        fr: La Sentinelle a déjà quitté son poste
      default: false
  let:
    is_sentry: not stated(unit) and ((stated(actions) and "alarm" in actions) or (stated(left_post) and left_post))
    only_spent: spent != none and not (stated(actions) or obstacles or move_dice)
    # Any action that does more than take a die decides a plan; failing one, the allowance does.
    all_plain: plain == planned and not obstacles and not sentry_moves
    repeats: >-
      len(planned) == 1 and source("units", holder, "action_dice") == "mb-action-dice"
      and max(len(listed), move_dice or 0) * cell("actions", planned[0], "action_dice") <= available
  rules:
  - set:
      holder: ("sentry" if is_sentry else unit)
      allotted: cell("units", holder, "action_dice")
      available: max(allotted - (spent or 0), 0)
  - if: dice_left != none
    set:
      available: min(available, dice_left)
  - if: (wanted == "available" and available < allotted) or (wanted == "left" and only_spent)
    use: allowance
    rules:
    - quote: []
      value: available
      say: &dice-left
        en: That leaves {value} Action {value|Die|Dice}.
        ru: Остаётся {value} {value|Куб|Куба|Кубов} Действия.
        de: "Übrig: {value} Aktionswürfel."
        fr: Il reste {value} {value|dé|dés} d'action.
  - {if: wanted == "available", use: allowance, value: available, say: previous}
  - set:
      listed: actions if stated(actions) or not (obstacles or move_dice != none) else []
      planned: unique((["move"] if move_dice or "move" in listed else []) + listed)
      plain: >-
        [one for one in planned if source("actions", one) in ["mb-move-dice", "mb-second-die", "mb-spotting-test"]]
      sentry_moves: holder == "sentry" and "move" in planned
    first:
    - {if: holder == "sentry", use: sentry-limits}
    # Taking cover exists only on the End of Turn card.
    - if: ("take-cover" in planned or end_of_turn)
      set:
        attempted: >-
          (["move"] if "move" in planned else []) + listed
          + (["move"] if obstacles and "take-cover" not in planned else [])
      rules:
      - if: ("move" in attempted and mounted)
        set: {gait: required(gait)}
      - use: end-of-turn-limits
  - if: wanted == "needed"
    rules:
    - use: action-costs
    - {if: not planned and not obstacles, use: allowance}
    - quote: []
      value: needed
      say:
        en: It takes {value} Action {value|Die|Dice}.
        ru: "Нужно: {value} {value|Куб|Куба|Кубов} Действия."
        de: Das kostet {value} Aktionswürfel.
        fr: Il faut {value} {value|dé|dés} d'action.
  - first:
    - if: all_plain and not repeats
      rules: [{use: action-costs}, {use: allowance}]
    - rules: [{use: allowance}, {use: action-costs}]
  - if: wanted == "left" and needed <= available
    quote: []
    value: available - needed
    say: *dice-left
  - if: wanted == "times" and (listed or obstacles)
    rules:
    - first:
      - if: obstacles
        set:
          each: 0 if mounted and "cavalry" in cell("crossings", obstacles[-1], "free_for") else cost
      - if: cell("actions", listed[-1], "whole_activation")
        set: {each: allotted}
      - {set: {deed: "listed[-1]"}, use: action-cost, rules: [{set: {each: cost}}]}
    - if: each == 0
      quote: []
      undecided:
        en: It costs no Action Dice, so they set no limit.
        ru: Это не стоит Кубов Действия, поэтому они ничего не ограничивают.
        de: Es kostet keine Aktionswürfel, also setzen sie keine Grenze.
        fr: "Cela ne coûte aucun dé d'action : ils ne fixent donc aucune limite."
    - if: not obstacles and listed[-1] == "take-cover"
      set:
        attempted: (["take-cover", "take-cover"])
      use: end-of-turn-limits
    - quote: []
      value: max((available - needed) // each + (count(obstacles, obstacles[-1]) if obstacles else count(listed, listed[-1])), 0)
      say:
        en: The Action Dice pay for it {value} {value|time|times}.
        ru: Кубов Действия хватает на {value} {value|раз|раза|раз}.
        de: Die Aktionswürfel reichen dafür {value}-mal.
        fr: Les dés d'action permettent de le faire {value} fois.
  - use: dice-budget

- id: mb-second-die
  title: {en: Improving a roll, ru: Улучшение броска, de: Einen Wurf verbessern, fr: Améliorer un jet}
  clause: mb-second-die
  facts:
    score: {label: {en: Score rolled, ru: Выпавший результат, de: Gewürfeltes Ergebnis, fr: Résultat obtenu}, whole: [1, 36]}
  rules:
  - quote: mb-second-die
    gaps: mb-gap-second-die-scope
    value: score + number("second-die-bonus")
    say: {en: "The score is {value}.", ru: "Результат: {value}.", de: "Das Ergebnis ist {value}.", fr: "Le résultat est {value}."}

# An action that is both in `action` and in `actions` counts once.
- id: mb-end-of-turn
  title:
    en: Acting on the End of Turn card
    ru: Действия по карте «Конец хода»
    de: Handeln mit der Zugende-Karte
    fr: Agir sur la carte Fin de tour
  clause: [mb-end-of-turn-actions, mb-end-of-turn-cover, mb-cavalry-end-of-turn, mb-activation, mb-action-dice]
  facts:
    action:
      label: {en: Action, ru: Действие, de: Aktion, fr: Action}
      choice: &action-choices
        spot: {en: Spot, ru: Провести обнаружение, de: Aufklären, fr: Repérer}
        fire: {en: Fire, ru: Стрелять, de: Schießen, fr: Tirer}
        reload: {en: Reload, ru: Перезарядиться, de: Nachladen, fr: Recharger}
        continue-order: {en: Carry on with an order, ru: Продолжать приказ, de: Einen Befehl weiter ausführen, fr: Poursuivre un ordre}
        new-order: {en: Start a new order, ru: Начать новый приказ, de: Einen neuen Befehl beginnen, fr: Commencer un nouvel ordre}
        move: {en: Move, ru: Двигаться, de: Sich bewegen, fr: Se déplacer}
        take-cover: {en: Move into cover, ru: Уйти в укрытие, de: In Deckung gehen, fr: Se mettre à couvert}
    actions:
      label: {en: Several actions, ru: Несколько действий, de: Mehrere Aktionen, fr: Plusieurs actions}
      choice: *action-choices
      list: 10
      optional: true
    already_activated:
      label:
        en: Already activated this turn
        ru: Уже активировались в этом ходу
        de: In diesem Zug schon aktiviert
        fr: Déjà activé ce tour-ci
      default: false
    gait: *gait
    ordered_to_move: *ordered-to-move
  let:
    single: ([action] if stated(action) or not actions else [])
    # In the order in which they were named, which is the order in which they are judged.
    all_actions: >-
      ([one for one in actions or [] if one in single] or single) + [one for one in actions or [] if one not in single]
    riding: gait in ["trot", "gallop"] and "move" in all_actions
    acts: unique(attempted) != ["take-cover"]
  rules:
  - if: already_activated
    quote: '{"mb-cavalry-end-of-turn" if riding else "mb-activation"}'
    forbid:
      en: The End of Turn card activates only troops that have not been activated yet.
      ru: Карта «Конец хода» активирует только войска, которые ещё не активировались.
      de: Die Zugende-Karte aktiviert nur Truppen, die noch nicht aktiviert wurden.
      fr: La carte Fin de tour n'active que les troupes qui n'ont pas encore été activées.
  - {set: {attempted: all_actions}, use: end-of-turn-limits}
  - if: len(attempted) > 1
    set:
      holder: ("group")
      available: cell("units", "group", "action_dice")
      needed: 0
    rules:
    # Carrying on with an order takes at least the die of a move.
    - for: planned in attempted
      set:
        deed: ("move" if planned == "continue-order" else planned)
      use: action-cost
      rules: [{set: {needed: needed + cost}}]
    - if: needed > available
      rules: [{if: acts, quote: mb-end-of-turn-actions}, {use: allowance}, {use: dice-budget}]
    - use: allowance
  - {if: acts, quote: mb-end-of-turn-actions}
  - {if: ("take-cover" in attempted), quote: mb-end-of-turn-cover}
  - {if: riding, quote: mb-cavalry-end-of-turn, gaps: mb-gap-charge-reference}
  - quote: []
    allow:
      en: This is allowed on the End of Turn card.
      ru: По карте «Конец хода» это можно.
      de: Das ist mit der Zugende-Karte erlaubt.
      fr: C'est permis sur la carte Fin de tour.
