title:
  en: Uses of a Leader's Initiative
  ru: На что Лидер тратит Инициативу
  de: Verwendungen der Initiative eines Anführers
  fr: Usages de l'Initiative d'un Chef
columns:
  cost: {type: whole, label: {en: Cost in Initiative, ru: Стоимость в Инициативе, de: Kosten in Initiative, fr: Coût en Initiative}}
  condition: {type: text, label: {en: Condition, ru: Условие, de: Bedingung, fr: Condition}}
rows:
- {id: spot, name: {en: Spot, ru: Провести обнаружение, de: Aufklären, fr: Repérer}, clause: mb-initiative-act, cost: 1}
- {id: move, name: {en: Move himself, ru: Переместиться самому, de: Sich selbst bewegen, fr: Se déplacer lui-même}, clause: mb-initiative-act, cost: 1}
- {id: order, name: {en: Give an order, ru: Отдать приказ, de: Einen Befehl geben, fr: Donner un ordre}, clause: mb-initiative-act, cost: 1}
- id: move-unit
  name: {en: Move a unit, ru: Передвинуть подразделение, de: Eine Einheit bewegen, fr: Déplacer une unité}
  clause: mb-initiative-act
  cost: 1
  condition:
    en: He is not under fire and his rank is high enough
    ru: Он не под огнём, и его звание достаточно высоко
    de: Er steht nicht unter Beschuss und sein Rang ist hoch genug
    fr: Il n'est pas sous le feu et son grade est assez élevé
- id: activate
  name: {en: Activate a Group, ru: Активировать Группу, de: Eine Gruppe aktivieren, fr: Activer un Groupe}
  clause: mb-initiative-activate
  cost: 1
  condition:
    en: It is under his command, in his zone of influence and in his sight
    ru: Она подчинена ему, находится в его Зоне влияния и видна ему
    de: Sie ist ihm unterstellt, in seinem Einflussbereich und in seiner Sicht
    fr: Il est sous ses ordres, dans sa zone d'influence et en vue
- id: activate-formation
  name: {en: Activate a Formation, ru: Активировать Формацию, de: Eine Formation aktivieren, fr: Activer une Formation}
  clause: mb-activation
  cost: 1
- id: command
  name: {en: Command several Groups, ru: Управлять несколькими Группами, de: Mehrere Gruppen führen, fr: Commander plusieurs Groupes}
  clause: mb-initiative-command
  cost: 1
  condition:
    en: He has the rank and enough Initiative
    ru: Ему хватает звания и Инициативы
    de: Rang und Initiative reichen dafür
    fr: Il a le grade et assez d'Initiative
- id: direct-fire
  name:
    en: Adjust a firing Group's dice
    ru: Скорректировать кубы стреляющей Группы
    de: Die Würfel einer schießenden Gruppe anpassen
    fr: Ajuster les dés d'un Groupe qui tire
  clause: mb-initiative-command
  cost: 1
- id: send-runner
  name: {en: Send a Runner, ru: Отправить Вестового, de: Einen Melder schicken, fr: Envoyer une Estafette}
  clause: mb-initiative-runner
  cost: 1
  condition:
    en: The Group is under his command and outside his zone of influence
    ru: Группа подчинена ему и находится за пределами Зоны влияния
    de: Die Gruppe ist ihm unterstellt und außerhalb seines Einflussbereichs
    fr: Le Groupe est sous ses ordres et hors de sa zone d'influence
- id: runner-task
  name:
    en: Keep a Group on a Runner's task for a turn
    ru: Ход выполнения задачи, переданной Вестовым
    de: Eine Gruppe einen Zug lang am Auftrag des Melders halten
    fr: Maintenir un tour un Groupe sur la mission d'une Estafette
  clause: mb-runner-orders
  cost: 2
  condition:
    en: The Runner is with the Group
    ru: Вестовой находится при Группе
    de: Der Melder ist bei der Gruppe
    fr: L'Estafette est avec le Groupe
- id: remove-shock
  name: {en: Remove a point of Shock, ru: Снять Очко Шока, de: Einen Punkt Schock entfernen, fr: Retirer un point de Choc}
  clause: mb-initiative-remove-shock
  cost: 1
  condition:
    en: He is physically with the Group
    ru: Он физически состоит при Группе
    de: Er befindet sich selbst bei der Gruppe
    fr: Il se trouve physiquement dans le Groupe
- {id: assault, name: {en: Launch an assault, ru: Начать атаку, de: Einen Sturmangriff auslösen, fr: Lancer un assaut}, clause: mb-initiative-assault, cost: 1}
- id: melee-dice
  name: {en: Add close combat dice, ru: Добавить кубы в рукопашной, de: Nahkampfwürfel hinzufügen, fr: Ajouter des dés au corps à corps}
  clause: mb-initiative-melee-dice
  cost: 1
  condition:
    en: The Group is entering close combat
    ru: Группа идёт в рукопашную
    de: Die Gruppe geht in den Nahkampf
    fr: Le Groupe engage le corps à corps
- id: merge
  name: {en: Merge Groups, ru: Объединить Группы, de: Gruppen zusammenlegen, fr: Fusionner des Groupes}
  clause: mb-initiative-merge
  cost: 1
  condition:
    en: They are adjacent, small enough and have no Shock
    ru: Они стоят рядом, достаточно малы и не имеют Шока
    de: Sie sind benachbart, klein genug und haben keinen Schock
    fr: Ils sont voisins, assez petits et n'ont aucun Choc
- {id: wait, name: {en: Order to Wait, ru: Приказать «Ожидать», de: „Abwarten“ befehlen, fr: Ordonner « Attendre »}, clause: mb-initiative-wait, cost: 1}
- id: wait-formation
  name:
    en: Order a Formation to Wait
    ru: Приказать Формации «Ожидать»
    de: Einer Formation „Abwarten“ befehlen
    fr: Ordonner « Attendre » à une Formation
  clause: mb-initiative-wait
  cost: 1
  condition:
    en: He has enough Initiative; the text does not say how much that is
    ru: Ему хватает Инициативы; сколько её нужно, в тексте не сказано
    de: Er hat genug Initiative; wie viel das ist, sagt der Text nicht
    fr: Il a assez d'Initiative ; le texte ne dit pas combien il en faut
- id: signal
  name:
    en: Signal by whistle or bugle
    ru: Подать сигнал свистком или горном
    de: Signal mit Pfeife oder Horn geben
    fr: Donner un signal au sifflet ou au clairon
  clause: mb-signals
  cost: 1
