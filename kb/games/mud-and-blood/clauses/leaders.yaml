# Model-written editions.
- id: mb-initiative
  section: leaders
  lines: [21, 23]
  title:
    en: Leaders and Initiative
    ru: Лидеры и их Инициатива
    de: Anführer und Initiative
    fr: Chefs et Initiative
  text:
    en: A Leader commands by spending Initiative. A use costs 1 Initiative, unless its own rule asks for more.
    ru: Лидер командует, расходуя Инициативу. Применение стоит 1 Инициативу, если его собственное правило не требует больше.
    de: Ein Anführer führt, indem er Initiative ausgibt. Eine Verwendung kostet 1 Initiative, sofern ihre eigene Regel nicht mehr verlangt.
    fr: Un Chef commande en dépensant de l'Initiative. Un usage coûte 1 Initiative, sauf si sa propre règle en demande davantage.
  related: [mb-initiative-act, mb-initiative-activate, mb-initiative-command, mb-initiative-runner, mb-initiative-remove-shock, mb-initiative-assault, mb-initiative-melee-dice, mb-initiative-merge, mb-initiative-wait, mb-signals, mb-disagreement]

- id: mb-initiative-act
  section: leaders
  lines: [24, 24]
  title:
    en: 'Initiative: spot, move or give an order'
    ru: 'Инициатива: обнаружение, движение или приказ'
    de: 'Initiative: aufklären, bewegen oder befehlen'
    fr: 'Initiative : repérer, bouger ou donner un ordre'
  text:
    en: For 1 Initiative a Leader may at once spot, move or give an order. If he is not under fire and his rank is high enough, he may move a unit for the same cost.
    ru: За 1 Инициативу Лидер может сразу же провести обнаружение, переместиться или отдать приказ. Когда он не под огнём и его звание достаточно высоко, за ту же плату он может передвинуть подразделение.
    de: Für 1 Initiative darf ein Anführer sofort aufklären, sich bewegen oder einen Befehl geben. Steht er nicht unter Beschuss und ist sein Rang hoch genug, darf er zum selben Preis eine Einheit bewegen.
    fr: Pour 1 Initiative, un Chef peut aussitôt repérer, se déplacer ou donner un ordre. S'il n'est pas sous le feu et que son grade est assez élevé, il peut déplacer une unité pour le même coût.
  related: [mb-initiative, mb-spotters, mb-move-leader]

- id: mb-initiative-activate
  section: leaders
  lines: [25, 25]
  title:
    en: 'Initiative: activate a Group'
    ru: 'Инициатива: активация Группы'
    de: 'Initiative: eine Gruppe aktivieren'
    fr: 'Initiative : activer un Groupe'
  text:
    en: For 1 Initiative a Leader may activate a Group under his command that is within his zone of influence, provided he can see it.
    ru: За 1 Инициативу Лидер может активировать подчинённую ему Группу, которая находится в его Зоне влияния, если он её видит.
    de: Für 1 Initiative darf ein Anführer eine ihm unterstellte Gruppe in seinem Einflussbereich aktivieren, sofern er sie sieht.
    fr: Pour 1 Initiative, un Chef peut activer un Groupe sous ses ordres qui se trouve dans sa zone d'influence, à condition de le voir.
  related: [mb-initiative, mb-activation, mb-initiative-runner, mb-chain-of-command]

- id: mb-initiative-command
  section: leaders
  lines: [26, 26]
  title:
    en: 'Initiative: command several Groups, direct fire'
    ru: 'Инициатива: несколько Групп, корректировка огня'
    de: 'Initiative: mehrere Gruppen führen, Feuer leiten'
    fr: 'Initiative : commander plusieurs Groupes, diriger le tir'
  text:
    en: For 1 Initiative a Leader may command several Groups or Formations, if he has the rank and enough Initiative. When a Group fires, he may adjust the score of the dice.
    ru: За 1 Инициативу Лидер может управлять несколькими Группами или Формациями, если ему хватает звания и Инициативы. Когда Группа стреляет, он может поправить результат на кубах.
    de: Für 1 Initiative darf ein Anführer mehrere Gruppen oder Formationen führen, wenn Rang und Initiative dafür reichen. Schießt eine Gruppe, darf er das Ergebnis der Würfel anpassen.
    fr: Pour 1 Initiative, un Chef peut commander plusieurs Groupes ou Formations, s'il a le grade et assez d'Initiative. Quand un Groupe tire, il peut ajuster le résultat des dés.
  related: [mb-initiative, mb-large-formations, mb-activation]

- id: mb-initiative-runner
  section: leaders
  lines: [27, 27]
  title:
    en: 'Initiative: send a Runner'
    ru: 'Инициатива: отправка Вестового'
    de: 'Initiative: einen Melder schicken'
    fr: 'Initiative : envoyer une Estafette'
  text:
    en: For 1 Initiative a Leader may send a Runner to activate a Group under his command that is outside his zone of influence. The Group is activated as soon as the Runner reaches it.
    ru: За 1 Инициативу Лидер может отправить Вестового, чтобы тот активировал подчинённую Группу за пределами Зоны влияния. Активация происходит сразу, когда Вестовой добирается до Группы.
    de: Für 1 Initiative darf ein Anführer einen Melder schicken, um eine ihm unterstellte Gruppe außerhalb seines Einflussbereichs zu aktivieren. Die Gruppe wird aktiviert, sobald der Melder sie erreicht.
    fr: Pour 1 Initiative, un Chef peut envoyer une Estafette activer un Groupe sous ses ordres qui se trouve hors de sa zone d'influence. Le Groupe est activé dès que l'Estafette l'atteint.
  related: [mb-initiative, mb-runner-orders, mb-runner-appointed, mb-initiative-activate]

- id: mb-initiative-remove-shock
  section: leaders
  lines: [28, 28]
  title:
    en: 'Initiative: remove Shock'
    ru: 'Инициатива: снятие Шока'
    de: 'Initiative: Schock entfernen'
    fr: 'Initiative : retirer du Choc'
  text:
    en: For 1 Initiative a Leader may remove 1 point of Shock from the Group that he is physically with.
    ru: За 1 Инициативу Лидер может снять 1 Очко Шока с той Группы, при которой он физически состоит.
    de: Für 1 Initiative darf ein Anführer 1 Punkt Schock von der Gruppe entfernen, bei der er sich selbst befindet.
    fr: Pour 1 Initiative, un Chef peut retirer 1 point de Choc au Groupe dans lequel il se trouve physiquement.
  related: [mb-initiative, mb-shock-slows]

- id: mb-initiative-assault
  section: leaders
  lines: [29, 29]
  title:
    en: 'Initiative: launch an assault'
    ru: 'Инициатива: начало атаки'
    de: 'Initiative: einen Sturmangriff auslösen'
    fr: 'Initiative : lancer un assaut'
  text:
    en: For 1 Initiative a Leader may launch an attack into close combat.
    ru: За 1 Инициативу Лидер может поднять бойцов в рукопашную атаку.
    de: Für 1 Initiative darf ein Anführer einen Angriff in den Nahkampf auslösen.
    fr: Pour 1 Initiative, un Chef peut lancer une attaque au corps à corps.
  related: [mb-initiative, mb-initiative-melee-dice, mb-isolated-leader]

- id: mb-initiative-melee-dice
  section: leaders
  lines: [30, 30]
  title:
    en: 'Initiative: add close combat dice'
    ru: 'Инициатива: кубы в рукопашной'
    de: 'Initiative: Nahkampfwürfel hinzufügen'
    fr: 'Initiative : ajouter des dés au corps à corps'
  text:
    en: For 1 Initiative a Leader may add attack dice to a Group that is entering close combat.
    ru: За 1 Инициативу Лидер может дать дополнительные кубы атаки Группе, идущей в рукопашную.
    de: Für 1 Initiative darf ein Anführer einer Gruppe, die in den Nahkampf geht, zusätzliche Angriffswürfel geben.
    fr: Pour 1 Initiative, un Chef peut ajouter des dés d'attaque à un Groupe qui engage le corps à corps.
  related: [mb-initiative, mb-initiative-assault, mb-aggressive]

- id: mb-initiative-merge
  section: leaders
  lines: [34, 34]
  title:
    en: 'Initiative: merge Groups'
    ru: 'Инициатива: объединение Групп'
    de: 'Initiative: Gruppen zusammenlegen'
    fr: 'Initiative : fusionner des Groupes'
  text:
    en: For 1 Initiative a Leader may merge any 2 adjacent Groups that have 4 men or fewer and no Shock into a new Group.
    ru: За 1 Инициативу Лидер может свести в новую Группу любые 2 стоящие рядом Группы, где 4 солдата или меньше и нет Шока.
    de: Für 1 Initiative darf ein Anführer 2 beliebige benachbarte Gruppen, die 4 Mann oder weniger und keinen Schock haben, zu einer neuen Gruppe zusammenlegen.
    fr: Pour 1 Initiative, un Chef peut fusionner en un nouveau Groupe 2 Groupes voisins quelconques qui ont 4 hommes ou moins et aucun Choc.
  related: [mb-initiative, mb-initiative-remove-shock, mb-cohesion]

- id: mb-initiative-wait
  section: leaders
  lines: [35, 35]
  title:
    en: 'Initiative: order to Wait'
    ru: 'Инициатива: приказ «Ожидать»'
    de: 'Initiative: Befehl „Abwarten“'
    fr: 'Initiative : ordre « Attendre »'
  text:
    en: For 1 Initiative a Leader may order a Group to Wait, so that it fires later in this turn. He may give this order to a Formation if he has enough Initiative.
    ru: За 1 Инициативу Лидер может отдать Группе приказ «Ожидать», чтобы она выстрелила позднее в этом же ходу. Он может отдать такой приказ Формации, если ему хватает Инициативы.
    de: Für 1 Initiative darf ein Anführer einer Gruppe „Abwarten“ befehlen, damit sie später in diesem Zug schießt. Er darf diesen Befehl einer Formation geben, wenn er genug Initiative hat.
    fr: Pour 1 Initiative, un Chef peut donner à un Groupe l'ordre « Attendre », pour qu'il tire plus tard dans ce tour. Il peut donner cet ordre à une Formation s'il a assez d'Initiative.
  related: [mb-initiative, mb-waiting-fire]

- id: mb-large-formations
  section: leaders
  lines: [36, 37]
  title:
    en: Commanding large formations
    ru: Управление крупными формациями
    de: Große Formationen führen
    fr: Commander de grandes formations
  text:
    en: 'A junior Leader may not command a large formation: a sergeant may not command a regiment, and so on.'
    ru: 'Младший Лидер не может управлять крупной формацией: сержанту нельзя поручить полк, и так далее.'
    de: 'Ein rangniedriger Anführer darf keine große Formation führen: Ein Unteroffizier darf kein Regiment führen, und so weiter.'
    fr: 'Un Chef subalterne ne peut pas commander une grande formation : un sergent ne peut pas commander un régiment, et ainsi de suite.'
  related: [mb-initiative-command, mb-chain-of-command]
