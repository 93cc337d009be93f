# What a Leader does with his Initiative, and what he can do alone.

# The counts are a short way to name a use several times. A use that is also in `actions` counts once.
- id: mb-initiative
  title: {en: Spending Initiative, ru: Расход Инициативы, de: Initiative ausgeben, fr: Dépenser de l'Initiative}
  clause: [mb-initiative, mb-initiative-act, mb-initiative-activate, mb-initiative-command, mb-activation,
    mb-initiative-runner, mb-runner-orders, mb-initiative-remove-shock, mb-initiative-assault, mb-initiative-melee-dice,
    mb-initiative-merge, mb-initiative-wait, mb-signals, mb-disagreement]
  facts:
    wanted:
      label: {en: What to work out, ru: Что рассчитать, de: Was ermittelt werden soll, fr: Ce qu'il faut déterminer}
      choice:
        enough: {en: Whether there is enough, ru: Хватает ли, de: Ob es reicht, fr: S'il y en a assez}
        needed: {en: How much it takes, ru: Сколько нужно, de: Wie viel es kostet, fr: Combien il en faut}
        left: {en: How much is left, ru: Сколько останется, de: Wie viel übrig bleibt, fr: Combien il en reste}
        groups:
          en: How many Groups he can activate one by one
          ru: Сколько Групп он может активировать по одной
          de: Wie viele Gruppen er einzeln aktivieren kann
          fr: Combien de Groupes il peut activer un par un
      default: enough
      asked: true
    initiative: &initiative
      label: {en: The Leader's Initiative, ru: Инициатива Лидера, de: Initiative des Anführers, fr: Initiative du Chef}
      whole: [0, 30]
    actions:
      label: {en: Uses of Initiative, ru: На что тратится Инициатива, de: Verwendungen der Initiative, fr: Usages de l'Initiative}
      table: leaders
      list: 20
    groups_activated:
      label: {en: Groups to activate, ru: Сколько Групп активировать, de: Zu aktivierende Gruppen, fr: Groupes à activer}
      whole: [0, 30]
      optional: true
    shock_removed:
      label: {en: Points of Shock removed, ru: Снято Очков Шока, de: Entfernte Schockpunkte, fr: Points de Choc retirés}
      whole: [0, 50]
      optional: true
    runner_turns:
      label:
        en: Turns on a Runner's task
        ru: Ходов на задаче от Вестового
        de: Züge mit dem Auftrag eines Melders
        fr: Tours sur la mission d'une Estafette
      whole: [0, 30]
      optional: true
    groups_commanded:
      label:
        en: Groups that are commanded or made to Wait together
        ru: Сколько Групп вместе получают команду или приказ «Ожидать»
        de: Gruppen, die gemeinsam geführt werden oder abwarten sollen
        fr: Groupes commandés ou mis en attente ensemble
      whole: [2, 12]
    disagreement: &disagreement
      label:
        en: The Disagreement card affects this Leader
        ru: На Лидера действует карта «Разногласия»
        de: Die Karte „Uneinigkeit“ trifft diesen Anführer
        fr: La carte « Désaccord » touche ce Chef
      default: false
  let:
    any_count: groups_activated != none or shock_removed != none or runner_turns != none
    counted: >-
      (["activate"] if groups_activated else []) + (["remove-shock"] if shock_removed else [])
      + (["runner-task"] if runner_turns else [])
    task_turns: max(count(listed, "runner-task"), runner_turns or 0)
    by_count: >-
      groups_activated if deed == "activate" else shock_removed if deed == "remove-shock"
      else runner_turns if deed == "runner-task" else 0
    times_paid: >-
      max(times - task_turns, 0) if deed == "send-runner" and task_turns and reading("mb-gap-runner-cost") == "included"
      else times * groups_commanded
      if deed in ["command", "wait-formation"] and reading("mb-gap-formation-cost") == "per-group"
      else times
  rules:
  - set:
      listed: actions if stated(actions) or not (any_count or wanted == "groups") else []
      uses: ([one for one in unique(listed + counted) if one != "activate" or wanted != "groups"])
      needed: 0
  - for: deed in uses
    set:
      action: name("leaders", deed)
      times: max(count(listed, deed), by_count or 0)
      cost: cell("leaders", deed, "cost") * times_paid
      needed: needed + cost
    clause: '{source("leaders", deed, "cost")}'
    first:
    - if: times == 1
      step:
        en: "{action}: costs {cost} {cost|point|points} of Initiative."
        ru: "{action}: стоит {cost} {cost|очко|очка|очков} Инициативы."
        de: "{action}: kostet {cost} {cost|Punkt|Punkte} Initiative."
        fr: "{action} : coûte {cost} {cost|point|points} d'Initiative."
    - step:
        en: "{action} × {times}: costs {cost} {cost|point|points} of Initiative."
        ru: "{action} × {times}: стоит {cost} {cost|очко|очка|очков} Инициативы."
        de: "{action} × {times}: kostet {cost} {cost|Punkt|Punkte} Initiative."
        fr: "{action} × {times} : coûte {cost} {cost|point|points} d'Initiative."
  - {if: len(uses) != 1, quote: mb-initiative}
  - if: ("send-runner" in uses or "runner-task" in uses)
    gaps: mb-gap-runner-cost
  - if: any(one in ["command", "wait-formation", "activate-formation"] for one in uses)
    gaps: mb-gap-formation-cost
  - if: wanted == "needed"
    quote: []
    value: needed
    say:
      en: It takes {value} {value|point|points} of Initiative.
      ru: "Нужно: {value} {value|очко|очка|очков} Инициативы."
      de: Das kostet {value} {value|Punkt|Punkte} Initiative.
      fr: Il faut {value} {value|point|points} d'Initiative.
  - set: {available: initiative}
  - {if: disagreement, use: disagreeing}
  - if: wanted == "groups" and needed <= available
    set:
      affordable: (available - needed) // cell("leaders", "activate", "cost")
    quote: mb-initiative-activate
    value: min(affordable, groups_activated or affordable)
    say:
      en: "Groups that he can activate one by one: {value}."
      ru: "Он может активировать по одной Групп: {value}."
      de: "Gruppen, die er einzeln aktivieren kann: {value}."
      fr: "Groupes qu'il peut activer un par un : {value}."
  - if: wanted == "left" and needed <= available
    quote: []
    value: available - needed
    say:
      en: That leaves {value} {value|point|points} of Initiative.
      ru: Остаётся {value} {value|очко|очка|очков} Инициативы.
      de: "Übrig: {value} {value|Punkt|Punkte} Initiative."
      fr: Il reste {value} {value|point|points} d'Initiative.
  - use: initiative-budget

- id: mb-remove-shock
  title: {en: Removing Shock, ru: Снятие Шока, de: Schock entfernen, fr: Retirer du Choc}
  clause: [mb-initiative-remove-shock, mb-disagreement]
  facts:
    wanted:
      label: {en: What to work out, ru: Что рассчитать, de: Was ermittelt werden soll, fr: Ce qu'il faut déterminer}
      choice:
        allowed: {en: Whether it is allowed, ru: Можно ли, de: Ob es erlaubt ist, fr: Si c'est permis}
        removed:
          en: Shock that can be removed
          ru: Сколько Шока можно снять
          de: Schock, der entfernt werden kann
          fr: Choc qui peut être retiré
        left:
          en: Shock left on the Group
          ru: Сколько Шока останется на Группе
          de: Schock, der auf der Gruppe bleibt
          fr: Choc restant sur le Groupe
      default: allowed
      asked: true
    with_group:
      label:
        en: The Leader is with the Group
        ru: Лидер при этой Группе
        de: Der Anführer ist bei der Gruppe
        fr: Le Chef est avec le Groupe
      default: true
    shock: {label: {en: Points of Shock, ru: Очки Шока, de: Schockpunkte, fr: Points de Choc}, whole: [0, 50]}
    initiative: *initiative
    disagreement: *disagreement
  let:
    cost: cell("leaders", "remove-shock", "cost")
    per_use: number("shock-removed")
    removable: available // cost * per_use
  rules:
  - if: not with_group
    quote: mb-initiative-remove-shock
    forbid:
      en: A Leader removes Shock only from the Group that he is with.
      ru: Лидер снимает Шок только с той Группы, при которой состоит.
      de: Ein Anführer entfernt Schock nur von der Gruppe, bei der er ist.
      fr: Un Chef ne retire du Choc qu'au Groupe dans lequel il se trouve.
  - if: wanted == "allowed" and not (stated(initiative) or stated(shock))
    quote: mb-initiative-remove-shock
    allow:
      en: The Leader may remove Shock from this Group.
      ru: Лидер может снимать Шок с этой Группы.
      de: Der Anführer darf Schock von dieser Gruppe entfernen.
      fr: Le Chef peut retirer du Choc à ce Groupe.
  - set: {available: initiative}
  - {if: disagreement, use: disagreeing}
  - if: wanted == "allowed"
    set:
      needed: cost * (ceil(shock / per_use) if stated(shock) else 1)
    quote: mb-initiative-remove-shock
    use: initiative-budget
  - if: wanted == "left"
    quote: mb-initiative-remove-shock
    value: max(shock - removable, 0)
    say:
      en: "Shock left on the Group: {value}."
      ru: "На Группе останется Шока: {value}."
      de: "Schock, der auf der Gruppe bleibt: {value}."
      fr: "Choc restant sur le Groupe : {value}."
  - quote: mb-initiative-remove-shock
    value: min(removable, shock) if stated(shock) else removable
    say:
      en: "Shock that the Leader can remove: {value}."
      ru: "Лидер может снять Шока: {value}."
      de: "Schock, den der Anführer entfernen kann: {value}."
      fr: "Choc que le Chef peut retirer : {value}."

- id: mb-merge
  title: {en: Merging Groups, ru: Объединение Групп, de: Gruppen zusammenlegen, fr: Fusionner des Groupes}
  clause: mb-initiative-merge
  facts:
    first_men:
      label: {en: Men in the first Group, ru: Солдат в первой Группе, de: Mann in der ersten Gruppe, fr: Hommes du premier Groupe}
      whole: [1, 100]
    second_men:
      label: {en: Men in the second Group, ru: Солдат во второй Группе, de: Mann in der zweiten Gruppe, fr: Hommes du second Groupe}
      whole: [1, 100]
    groups: {label: {en: Number of Groups, ru: Число Групп, de: Zahl der Gruppen, fr: Nombre de Groupes}, whole: [2, 20], optional: true}
    shock: {label: {en: Points of Shock, ru: Очки Шока, de: Schockpunkte, fr: Points de Choc}, whole: [0, 50], default: 0}
    adjacent:
      label: {en: The Groups are adjacent, ru: Группы стоят рядом, de: Die Gruppen sind benachbart, fr: Les Groupes sont voisins}
      default: true
    has_initiative:
      label:
        en: The Leader has Initiative left for it
        ru: У Лидера осталась на это Инициатива
        de: Der Anführer hat dafür noch Initiative
        fr: Il reste au Chef de l'Initiative pour cela
      default: true
  let:
    most: number("merge-most-men")
    at_once: number("merged-groups")
    men: first_men + second_men
    one_is_too_large: (stated(first_men) and first_men > most) or (stated(second_men) and second_men > most)
  rules:
  - {quote: mb-initiative-merge, use: having-initiative}
  - if: shock
    quote: []
    forbid:
      en: Groups with Shock may not merge.
      ru: Группы с Шоком объединять нельзя.
      de: Gruppen mit Schock dürfen nicht zusammengelegt werden.
      fr: Des Groupes qui ont du Choc ne peuvent pas fusionner.
  - if: not adjacent
    quote: []
    forbid:
      en: Groups that are not adjacent may not merge.
      ru: Группы, которые не стоят рядом, объединять нельзя.
      de: Nicht benachbarte Gruppen dürfen nicht zusammengelegt werden.
      fr: Des Groupes qui ne sont pas voisins ne peuvent pas fusionner.
  - if: groups and groups > at_once
    quote: []
    forbid:
      en: A merger joins only {at_once} Groups.
      ru: За раз объединяют только {at_once} Группы.
      de: Es werden nur {at_once} Gruppen auf einmal zusammengelegt.
      fr: Une fusion ne réunit que {at_once} Groupes.
  - if: one_is_too_large or (men > most and reading("mb-gap-merge-size") == "together")
    quote: []
    forbid:
      en: "Too many men to merge: the limit is {most}."
      ru: "Слишком много солдат для объединения: предел — {most}."
      de: "Zu viele Männer zum Zusammenlegen: Die Grenze liegt bei {most}."
      fr: "Trop d'hommes pour fusionner : la limite est de {most}."
  - quote: []
    allow:
      en: "The Groups may merge. Men in the new Group: {men}."
      ru: "Группы можно объединить. Солдат в новой Группе: {men}."
      de: "Die Gruppen dürfen zusammengelegt werden. Mann in der neuen Gruppe: {men}."
      fr: "Les Groupes peuvent fusionner. Hommes du nouveau Groupe : {men}."

- id: mb-lone-leader
  title: {en: Isolated Leader, ru: Лидер без Группы, de: Isolierter Anführer, fr: Chef isolé}
  clause: mb-isolated-leader
  facts:
    wanted:
      label: {en: What to work out, ru: Что рассчитать, de: Was ermittelt werden soll, fr: Ce qu'il faut déterminer}
      choice:
        dice: {en: His dice in close combat, ru: Его кубы в рукопашной, de: Seine Würfel im Nahkampf, fr: Ses dés au corps à corps}
        fire: {en: Whether he may fire, ru: Может ли он стрелять, de: Ob er schießen darf, fr: S'il peut tirer}
        attack:
          en: Whether he may start close combat
          ru: Может ли он начать рукопашную
          de: Ob er einen Nahkampf beginnen darf
          fr: S'il peut engager le corps à corps
        defend:
          en: Whether he may fight when attacked
          ru: Может ли он драться, когда на него напали
          de: Ob er kämpfen darf, wenn er angegriffen wird
          fr: S'il peut se battre quand il est attaqué
      default: dice
      asked: true
    status: {label: {en: The Leader's Status, ru: Статус Лидера, de: Status des Anführers, fr: Statut du Chef}, whole: [0, 30]}
    dice:
      label:
        en: Dice that the player wants to roll
        ru: Сколько кубов хочет бросить игрок
        de: Würfel, die der Spieler werfen will
        fr: Dés que le joueur veut lancer
      whole: [1, 30]
      optional: true
    attached:
      label:
        en: He is attached to a Group
        ru: Он присоединён к Группе
        de: Er ist einer Gruppe angeschlossen
        fr: Il est rattaché à un Groupe
      default: false
  let:
    share: status / number("lone-leader-status-step")
    rounded: ceil(share) if share % 1 and reading("mb-gap-odd-status") == "up" else floor(share)
    due: number("lone-leader-dice") * rounded
  rules:
  - if: attached
    quote: mb-isolated-leader
    rules:
    - {if: wanted == "dice" or dice != none, silent: mb-gap-melee}
    - quote: []
      allow:
        en: Only an isolated Leader is barred from firing and from starting close combat.
        ru: Стрелять и начинать рукопашную запрещено только Лидеру без Группы.
        de: Nur einem isolierten Anführer ist es verboten, zu schießen oder einen Nahkampf zu beginnen.
        fr: Seul un Chef isolé n'a pas le droit de tirer ni d'engager le corps à corps.
  - if: wanted in ["fire", "attack"]
    quote: mb-isolated-leader
    forbid:
      en: An isolated Leader may neither fire nor start close combat.
      ru: Лидер без Группы не может ни стрелять, ни начинать рукопашную.
      de: Ein isolierter Anführer darf weder schießen noch einen Nahkampf beginnen.
      fr: Un Chef isolé ne peut ni tirer ni engager le corps à corps.
  - if: dice != none and dice > due
    quote: mb-isolated-leader
    forbid:
      en: "Too many dice: the roll is {due}D6."
      ru: "Слишком много кубов: бросок — {due}Д6."
      de: "Zu viele Würfel: Geworfen wird mit {due}W6."
      fr: "Trop de dés : le jet est de {due}D6."
  - if: wanted == "defend"
    quote: mb-isolated-leader
    allow:
      en: An isolated Leader may fight when he is attacked.
      ru: Лидер без Группы может драться, когда на него напали.
      de: Ein isolierter Anführer darf kämpfen, wenn er angegriffen wird.
      fr: Un Chef isolé peut se battre quand il est attaqué.
  - quote: mb-isolated-leader
    headline: {en: "{value}D6", ru: "{value}Д6", de: "{value}W6", fr: "{value}D6"}
    value: due
    say: {en: "The roll is {value}D6.", ru: "Бросок: {value}Д6.", de: "Geworfen wird mit {value}W6.", fr: "Le jet est de {value}D6."}
