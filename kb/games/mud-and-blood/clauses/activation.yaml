# Model-written editions.
- id: mb-activation
  section: activation
  lines: [53, 55]
  title:
    en: Activating a Group
    ru: Как активируется Группа
    de: Eine Gruppe aktivieren
    fr: Activer un Groupe
  text:
    en: A Group or Formation may be activated when a Leader spends 1 Initiative on it, or on the End of Turn card if it has not been activated yet. Either way it gets its Action Dice to act with.
    ru: Группу или Формацию можно активировать, когда Лидер тратит на неё 1 Инициативу, либо по карте «Конец хода», если она ещё не активировалась. И так и так ей достаются её Кубы Действия.
    de: Eine Gruppe oder Formation darf aktiviert werden, wenn ein Anführer 1 Initiative für sie ausgibt, oder mit der Zugende-Karte, falls sie noch nicht aktiviert wurde. In beiden Fällen erhält sie ihre Aktionswürfel zum Handeln.
    fr: Un Groupe ou une Formation peut être activé quand un Chef y consacre 1 Initiative, ou sur la carte Fin de tour s'il n'a pas encore été activé. Dans les deux cas, il reçoit ses dés d'action pour agir.
  related: [mb-initiative-activate, mb-action-dice, mb-end-of-turn-actions]

- id: mb-runner-orders
  section: activation
  lines: [56, 56]
  title:
    en: Orders sent by Runner
    ru: Приказы через Вестового
    de: Befehle per Melder
    fr: Ordres portés par Estafette
  text:
    en: A Leader who activates a Group by Runner must give it a specific task, such as advancing to take a given hill. The Group then pursues that task until it is changed, provided the Runner is with it. This costs 2 Initiative each turn.
    ru: Лидер, активирующий Группу через Вестового, должен поставить ей конкретную задачу, например выдвинуться и взять указанную высоту. Затем Группа выполняет эту задачу, пока её не сменят, при условии, что Вестовой находится при ней. Это обходится в 2 Инициативы за каждый ход.
    de: Ein Anführer, der eine Gruppe per Melder aktiviert, muss ihr einen konkreten Auftrag geben, etwa vorzurücken und eine bestimmte Höhe zu nehmen. Die Gruppe verfolgt diesen Auftrag dann, bis er geändert wird, sofern der Melder bei ihr ist. Das kostet in jedem Zug 2 Initiative.
    fr: Un Chef qui active un Groupe par Estafette doit lui donner une mission précise, par exemple avancer et prendre une hauteur donnée. Le Groupe poursuit ensuite cette mission jusqu'à ce qu'elle change, à condition que l'Estafette soit avec lui. Cela coûte 2 Initiative à chaque tour.
  related: [mb-initiative-runner, mb-runner-ends]

- id: mb-waiting-fire
  section: activation
  lines: [57, 57]
  title:
    en: Firing after a Wait order
    ru: Огонь после приказа «Ожидать»
    de: Schießen nach dem Befehl „Abwarten“
    fr: Tirer après l'ordre « Attendre »
  text:
    en: A Group that has been ordered to Wait may fire at any moment of the current turn.
    ru: Группа с приказом «Ожидать» может выстрелить в любой момент текущего хода.
    de: Eine Gruppe mit dem Befehl „Abwarten“ darf zu jedem Zeitpunkt des laufenden Zuges schießen.
    fr: Un Groupe qui a reçu l'ordre « Attendre » peut tirer à tout moment du tour en cours.
  related: [mb-initiative-wait]

- id: mb-end-of-turn-actions
  section: activation
  lines: [61, 61]
  title:
    en: Actions on the End of Turn card
    ru: Действия по карте «Конец хода»
    de: Aktionen mit der Zugende-Karte
    fr: Actions sur la carte Fin de tour
  text:
    en: A Group activated on the End of Turn card may only spot, fire, reload or carry on with an order. It may not start a new order. It may not move, except for charging cavalry.
    ru: Группа, активированная по карте «Конец хода», может только вести обнаружение, стрелять, перезаряжаться или продолжать прежний приказ. Она не может начать новый приказ. Она не может двигаться, за исключением атакующей кавалерии.
    de: Eine mit der Zugende-Karte aktivierte Gruppe darf nur aufklären, schießen, nachladen oder einen Befehl weiter ausführen. Sie darf keinen neuen Befehl beginnen. Sie darf sich nicht bewegen, ausgenommen angreifende Kavallerie.
    fr: Un Groupe activé sur la carte Fin de tour peut seulement repérer, tirer, recharger ou poursuivre un ordre. Il ne peut pas commencer un nouvel ordre. Il ne peut pas se déplacer, sauf la cavalerie qui charge.
  related: [mb-end-of-turn-cover, mb-cavalry-end-of-turn, mb-activation]

- id: mb-end-of-turn-cover
  section: activation
  lines: [62, 62]
  title:
    en: Taking cover on the End of Turn card
    ru: Уход в укрытие по карте «Конец хода»
    de: Deckung suchen mit der Zugende-Karte
    fr: Se mettre à couvert sur la carte Fin de tour
  text:
    en: As an exception, a Group activated on the End of Turn card may spend 1 Action Die to move 1D6 into cover in the terrain.
    ru: В виде исключения Группа, активированная по карте «Конец хода», может потратить 1 Куб Действия и пройти 1Д6, чтобы занять укрытие на местности.
    de: Ausnahmsweise darf eine mit der Zugende-Karte aktivierte Gruppe 1 Aktionswürfel ausgeben, um sich 1W6 weit in eine Deckung im Gelände zu bewegen.
    fr: Par exception, un Groupe activé sur la carte Fin de tour peut dépenser 1 dé d'action pour se déplacer de 1D6 vers un couvert du terrain.
  related: [mb-end-of-turn-actions]

- id: mb-action-dice
  section: activation
  lines: [63, 64]
  title:
    en: Action Dice
    ru: Кубы Действия Группы
    de: Aktionswürfel
    fr: Dés d'action
  text:
    en: Every Group gets 2 Action Dice when it is activated, and may spend them on actions.
    ru: При активации каждая Группа получает 2 Куба Действия (КД) и может расходовать их на действия.
    de: Jede Gruppe erhält bei ihrer Aktivierung 2 Aktionswürfel und darf sie für Aktionen ausgeben.
    fr: Chaque Groupe reçoit 2 dés d'action quand il est activé, et peut les dépenser en actions.
  related: [mb-second-die, mb-blind-dice, mb-move-dice, mb-activation]

- id: mb-second-die
  section: activation
  lines: [65, 65]
  title:
    en: Using the second Action Die
    ru: Как потратить второй Куб Действия
    de: Den zweiten Aktionswürfel nutzen
    fr: Utiliser le second dé d'action
  text:
    en: A Group may use its Action Dice to repeat an action, such as firing and firing again. Or it may use the second Action Die to add +1 to the score of a rolled die.
    ru: Группа может потратить Кубы Действия на повтор действия, например выстрелить и выстрелить снова. Либо она может отдать второй Куб Действия за +1 к результату брошенного куба.
    de: Eine Gruppe darf mit ihren Aktionswürfeln eine Aktion wiederholen, etwa schießen und erneut schießen. Oder sie darf den zweiten Aktionswürfel für +1 auf das Ergebnis eines geworfenen Würfels einsetzen.
    fr: Un Groupe peut utiliser ses dés d'action pour répéter une action, par exemple tirer et tirer encore. Ou il peut utiliser le second dé d'action pour ajouter +1 au résultat d'un dé lancé.
  related: [mb-action-dice, mb-spotting-test]

- id: mb-morale-experience
  section: activation
  lines: [66, 67]
  title:
    en: Morale and experience
    ru: Мораль и опыт
    de: Moral und Erfahrung
    fr: Moral et expérience
  text:
    en: 'A Group has only 2 characteristics: morale and experience.'
    ru: 'У Группы есть только 2 характеристики: её мораль и её опыт.'
    de: 'Eine Gruppe hat nur 2 Eigenschaften: Moral und Erfahrung.'
    fr: 'Un Groupe a seulement 2 caractéristiques : le moral et l''expérience.'
  related: [mb-aggressive]
  unchecked: It names the characteristics, and the text gives no rules for them.

- id: mb-aggressive
  section: activation
  lines: [68, 68]
  title:
    en: Aggressive Groups
    ru: Агрессивные Группы
    de: Aggressive Gruppen
    fr: Groupes agressifs
  text:
    en: A Group may be Aggressive, which gives it a bonus in close combat.
    ru: Группа может считаться Агрессивной и тогда получает бонус в рукопашной.
    de: Eine Gruppe kann aggressiv sein, was ihr einen Bonus im Nahkampf gibt.
    fr: Un Groupe peut être agressif, ce qui lui donne un bonus au corps à corps.
  related: [mb-morale-experience, mb-initiative-melee-dice]
