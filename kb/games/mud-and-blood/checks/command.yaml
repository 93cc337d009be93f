# Whom a Leader's orders reach: in person, by Runner and by signal.

- id: mb-chain-of-command
  title: {en: Chain of command, ru: Порядок подчинения, de: Befehlskette, fr: Chaîne de commandement}
  clause: [mb-chain-of-command, mb-leader-killed]
  facts:
    rank:
      label:
        en: His rank beside that of the Group's own Leader
        ru: Его звание по сравнению с Лидером Группы
        de: Sein Rang gegenüber dem Anführer der Gruppe
        fr: Son grade par rapport au Chef du Groupe
      choice:
        higher: {en: Higher, ru: Выше, de: Höher, fr: Supérieur}
        equal: {en: Equal, ru: Равное, de: Gleich, fr: Égal}
        lower: {en: Lower, ru: Ниже, de: Niedriger, fr: Inférieur}
    leader_killed:
      label:
        en: The Group's own Leader has been killed
        ru: Лидер Группы погиб
        de: Der Anführer der Gruppe ist gefallen
        fr: Le Chef du Groupe a été tué
      default: false
  rules:
  - if: leader_killed
    quote: mb-leader-killed
    allow: &the-leader-may-give
      en: The Leader may give the order.
      ru: Лидер может отдать этот приказ.
      de: Der Anführer darf den Befehl geben.
      fr: Le Chef peut donner cet ordre.
  - if: rank == "higher"
    quote: mb-chain-of-command
    allow: *the-leader-may-give
  - quote: mb-chain-of-command
    forbid:
      en: Only a Leader of higher rank may give orders to another Leader or his Groups.
      ru: Приказывать другому Лидеру или его Группам может только старший по званию.
      de: Nur ein ranghöherer Anführer darf einem anderen Anführer oder dessen Gruppen Befehle geben.
      fr: Seul un Chef de grade supérieur peut donner des ordres à un autre Chef ou à ses Groupes.

- id: mb-leader-moves-unit
  title:
    en: A Leader moving a unit
    ru: Лидер передвигает подразделение
    de: Ein Anführer bewegt eine Einheit
    fr: Un Chef déplace une unité
  clause: mb-initiative-act
  facts:
    under_fire:
      label: {en: The Leader is under fire, ru: Лидер под огнём, de: Der Anführer steht unter Beschuss, fr: Le Chef est sous le feu}
    rank_suffices:
      label: {en: His rank is high enough, ru: Его звание достаточно высоко, de: Sein Rang ist hoch genug, fr: Son grade est assez élevé}
    has_initiative: &has-initiative
      label:
        en: The Leader has Initiative left for it
        ru: У Лидера осталась на это Инициатива
        de: Der Anführer hat dafür noch Initiative
        fr: Il reste au Chef de l'Initiative pour cela
      default: true
  rules:
  - {quote: mb-initiative-act, use: having-initiative}
  - if: under_fire
    quote: []
    forbid:
      en: A Leader under fire may not move a unit this way.
      ru: Под огнём Лидер не может так передвинуть подразделение.
      de: Unter Beschuss darf ein Anführer eine Einheit nicht auf diese Weise bewegen.
      fr: Un Chef sous le feu ne peut pas déplacer une unité de cette façon.
  - if: not rank_suffices
    quote: []
    forbid:
      en: The Leader's rank is too low to move the unit.
      ru: Лидеру не хватает звания, чтобы передвинуть подразделение.
      de: Der Rang des Anführers ist zu niedrig, um die Einheit zu bewegen.
      fr: Le grade du Chef est trop bas pour déplacer l'unité.
  - quote: []
    gaps: mb-gap-sufficient-rank
    allow:
      en: The Leader may move the unit.
      ru: Лидер может передвинуть подразделение.
      de: Der Anführer darf die Einheit bewegen.
      fr: Le Chef peut déplacer l'unité.

- id: mb-activate
  title: {en: Activating a Group, ru: Активация Группы Лидером, de: Eine Gruppe aktivieren, fr: Activer un Groupe}
  clause: [mb-initiative-activate, mb-initiative-runner]
  facts:
    under_command:
      label:
        en: The Group is under his command
        ru: Группа подчинена ему
        de: Die Gruppe ist ihm unterstellt
        fr: Le Groupe est sous ses ordres
      default: true
    in_zone:
      label:
        en: The Group is in his zone of influence
        ru: Группа в его Зоне влияния
        de: Die Gruppe ist in seinem Einflussbereich
        fr: Le Groupe est dans sa zone d'influence
    distance:
      label: {en: Distance in inches, ru: Расстояние в дюймах, de: Entfernung in Zoll, fr: Distance en pouces}
      measure: [0, 500]
      optional: true
    visible:
      label: {en: The Leader can see the Group, ru: Лидер видит Группу, de: Der Anführer sieht die Gruppe, fr: Le Chef voit le Groupe}
      default: true
    by_runner:
      label: {en: He sends a Runner, ru: Он отправляет Вестового, de: Er schickt einen Melder, fr: Il envoie une Estafette}
      default: false
    has_initiative: *has-initiative
  let:
    is_near: in_zone if distance == none or stated(in_zone) else distance <= supplied("mb-gap-zone-of-influence")
  rules:
  - set:
      way: ("mb-initiative-runner" if by_runner else "mb-initiative-activate")
  - {if: not has_initiative, quote: "{way}", use: having-initiative}
  - if: not under_command
    quote: "{way}"
    forbid:
      en: A Leader activates only Groups under his command.
      ru: Лидер активирует только подчинённые ему Группы.
      de: Ein Anführer aktiviert nur ihm unterstellte Gruppen.
      fr: Un Chef n'active que les Groupes sous ses ordres.
  - if: by_runner and stated(in_zone) and in_zone
    quote: mb-initiative-runner
    undecided:
      en: The text provides Runners only for Groups outside the zone.
      ru: Текст предусматривает Вестовых только для Групп за пределами Зоны влияния.
      de: Der Text sieht Melder nur für Gruppen außerhalb des Einflussbereichs vor.
      fr: Le texte ne prévoit d'Estafette que pour les Groupes hors de la zone.
  - if: by_runner
    quote: mb-initiative-runner
    allow:
      en: The Group is activated when the Runner reaches it.
      ru: Активация произойдёт, когда Вестовой доберётся до Группы.
      de: Die Gruppe wird aktiviert, wenn der Melder sie erreicht.
      fr: Le Groupe est activé quand l'Estafette l'atteint.
  - if: not visible
    quote: mb-initiative-activate
    forbid:
      en: The Leader may not activate a Group that he cannot see.
      ru: Лидер не может активировать Группу, которую не видит.
      de: Der Anführer darf keine Gruppe aktivieren, die er nicht sieht.
      fr: Le Chef ne peut pas activer un Groupe qu'il ne voit pas.
  - if: is_near
    quote: mb-initiative-activate
    allow:
      en: The Leader may activate the Group.
      ru: Лидер может активировать Группу.
      de: Der Anführer darf die Gruppe aktivieren.
      fr: Le Chef peut activer le Groupe.
  - quote: [mb-initiative-runner, mb-initiative-activate]
    forbid:
      en: The Group is outside his zone of influence, so it takes a Runner.
      ru: Группа за пределами его Зоны влияния, поэтому нужен Вестовой.
      de: Die Gruppe ist außerhalb seines Einflussbereichs, also braucht es einen Melder.
      fr: "Le Groupe est hors de sa zone d'influence : il faut donc une Estafette."

- id: mb-runner-task
  title:
    en: Whether a Runner's order still holds
    ru: Действует ли ещё приказ Вестового
    de: Ob der Befehl eines Melders noch gilt
    fr: Si l'ordre d'une Estafette tient encore
  clause: [mb-runner-orders, mb-runner-ends]
  facts:
    task_done:
      label:
        en: The Group has completed its task
        ru: Группа выполнила задачу
        de: Die Gruppe hat ihren Auftrag erfüllt
        fr: Le Groupe a accompli sa mission
      default: false
    touches_leader:
      label:
        en: The Runner is in contact with the Leader
        ru: Вестовой в контакте с Лидером
        de: Der Melder hat Kontakt zum Anführer
        fr: L'Estafette est en contact avec le Chef
      default: false
    specific_task:
      label:
        en: The order names a specific task
        ru: В приказе названа конкретная задача
        de: Der Befehl nennt einen konkreten Auftrag
        fr: L'ordre fixe une mission précise
      default: true
    runner_present:
      label:
        en: The Runner is with the Group
        ru: Вестовой при Группе
        de: Der Melder ist bei der Gruppe
        fr: L'Estafette est avec le Groupe
      default: true
  rules:
  - headline: {en: The order does not hold, ru: Приказ не действует, de: Der Befehl gilt nicht, fr: L'ordre ne vaut pas}
  - if: task_done or touches_leader
    quote: mb-runner-ends
    forbid:
      en: The soldier is no longer a Runner.
      ru: Этот солдат больше не Вестовой.
      de: Der Soldat ist kein Melder mehr.
      fr: Ce soldat n'est plus une Estafette.
  - if: not specific_task
    quote: mb-runner-orders
    forbid:
      en: An order sent by Runner must name a specific task.
      ru: Приказ через Вестового должен ставить конкретную задачу.
      de: Ein Befehl per Melder muss einen konkreten Auftrag nennen.
      fr: Un ordre porté par Estafette doit fixer une mission précise.
  - if: not runner_present
    quote: mb-runner-orders
    forbid:
      en: The Group keeps to the task only while the Runner is with it.
      ru: Группа выполняет задачу, только пока Вестовой при ней.
      de: Die Gruppe verfolgt den Auftrag nur, solange der Melder bei ihr ist.
      fr: Le Groupe ne poursuit la mission que tant que l'Estafette est avec lui.
  - quote: mb-runner-orders
    gaps: mb-gap-runner-cost
    headline: {en: The order holds, ru: Приказ действует, de: Der Befehl gilt, fr: L'ordre tient}
    allow:
      en: The Group keeps to the task.
      ru: Группа продолжает выполнять задачу.
      de: Die Gruppe verfolgt den Auftrag weiter.
      fr: Le Groupe poursuit la mission.

- id: mb-signal
  title: {en: Range of a signal, ru: Дальность сигнала, de: Reichweite eines Signals, fr: Portée d'un signal}
  clause: mb-signal-range
  facts:
    wanted:
      label: {en: What to work out, ru: Что рассчитать, de: Was ermittelt werden soll, fr: Ce qu'il faut déterminer}
      choice:
        heard:
          en: Whether the signal reaches the unit
          ru: Доходит ли сигнал до подразделения
          de: Ob das Signal die Einheit erreicht
          fr: Si le signal atteint l'unité
        range: {en: Its range, ru: Его дальность, de: Seine Reichweite, fr: Sa portée}
        short:
          en: By how many inches it falls short
          ru: На сколько дюймов он не достаёт
          de: Wie viele Zoll fehlen
          fr: Combien de pouces il manque
        units:
          en: How many units it reaches
          ru: До скольких подразделений он доходит
          de: Wie viele Einheiten es erreicht
          fr: Combien d'unités il atteint
      default: heard
      asked: true
    signal: {label: {en: Signal, ru: Сигнал, de: Signal, fr: Signal}, table: signals}
    distance: {label: {en: Distance in inches, ru: Расстояние в дюймах, de: Entfernung in Zoll, fr: Distance en pouces}, measure: [0, 500]}
    distances:
      label:
        en: Distances to several units, rounded up to whole inches
        ru: Расстояния до нескольких подразделений в дюймах, с округлением вверх
        de: Entfernungen zu mehreren Einheiten, auf ganze Zoll aufgerundet
        fr: Distances de plusieurs unités, arrondies au pouce supérieur
      whole: [0, 500]  # in a list of measures, “10,22” would be one number
      list: 12
  let:
    farthest: max(distances) if stated(distances) and distances and not stated(distance) else distance
  rules:
  - set:
      limit: cell("signals", signal, "inches")
  - if: wanted == "range" and limit == none
    quote: mb-signal-range
    undecided:
      en: The signal covers the whole table.
      ru: Сигнал слышен на всём столе.
      de: Das Signal reicht über den ganzen Tisch.
      fr: Le signal couvre toute la table.
  - if: wanted == "range"
    quote: mb-signal-range
    value: limit
    say:
      en: It carries {limit} {limit|inch|inches}.
      ru: Сигнал слышен на {limit} {limit|дюйм|дюйма|дюймов}.
      de: Es reicht {limit} Zoll weit.
      fr: Il porte à {limit} {limit|pouce|pouces}.
  - if: wanted == "units"
    quote: mb-signal-range
    value: len([one for one in distances if limit == none or one <= limit])
    say:
      en: "Units that the signal reaches: {value}."
      ru: "Сигнал слышат подразделений: {value}."
      de: "Einheiten, die das Signal erreicht: {value}."
      fr: "Unités que le signal atteint : {value}."
  - if: wanted == "short"
    quote: mb-signal-range
    value: 0 if limit == none else max(distance - limit, 0)
    say:
      en: "Inches beyond its range: {value}."
      ru: "Дюймов сверх его дальности: {value}."
      de: "Zoll jenseits seiner Reichweite: {value}."
      fr: "Pouces au-delà de sa portée : {value}."
  - if: limit != none and farthest > limit
    quote: mb-signal-range
    headline: {en: Out of range, ru: Слишком далеко, de: Außer Reichweite, fr: Hors de portée}
    forbid:
      en: "Too far: the limit is {limit} {limit|inch|inches}."
      ru: "Слишком далеко: предел — {limit} {limit|дюйм|дюйма|дюймов}."
      de: "Zu weit: Die Grenze liegt bei {limit} Zoll."
      fr: "Trop loin : la limite est de {limit} {limit|pouce|pouces}."
  - quote: mb-signal-range
    headline: {en: In range, ru: В пределах дальности, de: In Reichweite, fr: À portée}
    allow:
      en: The signal reaches the unit.
      ru: Сигнал доходит до подразделения.
      de: Das Signal erreicht die Einheit.
      fr: Le signal atteint l'unité.

- id: mb-signal-commands
  title: {en: Number of signal commands, ru: Число сигнальных команд, de: Zahl der Signalbefehle, fr: Nombre d'ordres par signal}
  clause: mb-signals
  facts:
    wanted:
      label: {en: What to work out, ru: Что рассчитать, de: Was ermittelt werden soll, fr: Ce qu'il faut déterminer}
      choice:
        allowed: {en: Whether it is allowed, ru: Можно ли, de: Ob es erlaubt ist, fr: Si c'est permis}
        most:
          en: How many may be used
          ru: Сколько можно применять
          de: Wie viele benutzt werden dürfen
          fr: Combien on peut en utiliser
      default: allowed
      asked: true
    commands:
      label:
        en: Different signal commands used
        ru: Сколько разных сигнальных команд применяется
        de: Verschiedene benutzte Signalbefehle
        fr: Ordres par signal différents utilisés
      whole: [1, 30]
  rules:
  - set:
      most: number("signal-commands")
  - if: wanted == "most"
    quote: mb-signals
    gaps: mb-gap-signal-count
    value: len(rows("commands")) if ruled("mb-gap-signal-count") == "miscount" else most
    say:
      en: "Signal commands that may be used: {value}."
      ru: "Можно применять сигнальных команд: {value}."
      de: "Signalbefehle, die benutzt werden dürfen: {value}."
      fr: "Ordres par signal utilisables : {value}."
  - if: commands > most and reading("mb-gap-signal-count") == "miscount"
    set:
      most: len(rows("commands"))
  - if: commands > most
    quote: mb-signals
    forbid:
      en: "Too many commands: the limit is {most}."
      ru: "Слишком много команд: предел — {most}."
      de: "Zu viele Befehle: Die Grenze liegt bei {most}."
      fr: "Trop d'ordres : la limite est de {most}."
  - quote: mb-signals
    allow:
      en: That many commands may be used.
      ru: Столько команд применять можно.
      de: So viele Befehle dürfen benutzt werden.
      fr: Ce nombre d'ordres est permis.

- id: mb-signal-order
  title: {en: Obeying a signal, ru: Выполнение сигнала, de: Einem Signal folgen, fr: Obéir à un signal}
  clause: [mb-signal-commands, mb-signal-range]
  facts:
    command: {label: {en: Command, ru: Команда, de: Befehl, fr: Ordre}, table: commands}
    response:
      label:
        en: What a unit in range wants to do
        ru: Что хочет сделать подразделение в радиусе действия
        de: Was eine Einheit in Reichweite tun will
        fr: Ce que veut faire une unité à portée
      choice:
        stay: {en: Stay in place, ru: Остаться на месте, de: Stehen bleiben, fr: Rester sur place}
        forward: {en: Move towards the enemy, ru: Идти к противнику, de: Auf den Feind zugehen, fr: Aller vers l'ennemi}
        back: {en: Move away from the enemy, ru: Уходить от противника, de: Vom Feind weggehen, fr: S'éloigner de l'ennemi}
        to-leader: {en: Move to the Leader, ru: Идти к Лидеру, de: Zum Anführer gehen, fr: Rejoindre le Chef}
        from-leader: {en: Move away from the Leader, ru: Уходить от Лидера, de: Vom Anführer weggehen, fr: S'éloigner du Chef}
  let:
    ordered: ("stay" if command == "halt" else "forward" if command == "advance" else "back" if command == "retreat" else "to-leader")
  rules:
  - quote: [mb-signal-range, mb-signal-commands]
  - if: response == ordered
    quote: []
    allow:
      en: That is what the signal orders.
      ru: Именно это сигнал и приказывает.
      de: Genau das befiehlt das Signal.
      fr: C'est ce que le signal ordonne.
  - if: ("stay" not in [response, ordered] and (command == "rally") != (response in ["to-leader", "from-leader"]))
    quote: []
    undecided:
      en: It depends on where the Leader and the enemy stand.
      ru: Это зависит от того, где стоят Лидер и противник.
      de: Das hängt davon ab, wo der Anführer und der Feind stehen.
      fr: Cela dépend de la position du Chef et de l'ennemi.
  - quote: []
    forbid:
      en: The signal orders something else, and it binds every unit in range.
      ru: Сигнал приказывает другое и действует на все подразделения в радиусе.
      de: Das Signal befiehlt etwas anderes und gilt für alle Einheiten in Reichweite.
      fr: Le signal ordonne autre chose et vaut pour toutes les unités à portée.
