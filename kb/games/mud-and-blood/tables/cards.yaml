title: {en: Cards, ru: Карты, de: Karten, fr: Cartes}
show: cards
columns:
  effect: {type: text, label: {en: Effect, ru: Действие, de: Wirkung, fr: Effet}}
  in_deck:
    type: text
    label: {en: When it is in the deck, ru: Когда она в колоде, de: Wann sie im Stapel ist, fr: Quand elle est dans le paquet}
  action_dice: {type: whole, label: {en: Action Dice, ru: Кубы Действия, de: Aktionswürfel, fr: Dés d'action}}
  early_action_dice:
    type: whole
    label: {en: Action Dice in 1914, ru: Кубы Действия в 1914 году, de: Aktionswürfel im Jahr 1914, fr: Dés d'action en 1914}
  later_action_dice:
    type: whole
    label:
      en: Action Dice until the first half of 1915
      ru: Кубы Действия до первой половины 1915 года
      de: Aktionswürfel bis zur ersten Hälfte des Jahres 1915
      fr: Dés d'action jusqu’à la première moitié de 1915
  initiative:
    type: modifier
    label: {en: Change to Initiative, ru: Изменение Инициативы, de: Änderung der Initiative, fr: Modification de l'Initiative}
rows:
- id: dynamic-general
  name: {en: Dynamic General, ru: Динамичный генерал, de: Dynamischer General, fr: Général dynamique}
  clause: mb-dynamic-general
  effect:
    en: A chosen Leader may make an extra move
    ru: Выбранный Лидер может сделать ещё одно движение
    de: Ein Anführer nach Wahl darf eine zusätzliche Bewegung machen
    fr: Un Chef au choix peut faire un mouvement supplémentaire
  action_dice: 2
- id: out-of-ammo
  name: {en: Out of Ammo, ru: Нет боеприпасов, de: Keine Munition, fr: Plus de munitions}
  clause: mb-out-of-ammo-effect
  effect:
    en: Groups that have fired may fire only at short range for the rest of the game
    ru: Уже стрелявшие Группы всю оставшуюся игру могут вести огонь только на короткой дистанции
    de: Gruppen, die geschossen haben, dürfen für den Rest des Spiels nur auf kurze Reichweite schießen
    fr: Les Groupes qui ont fait feu peuvent tirer seulement à courte portée pour le reste de la partie
  in_deck:
    value:
      en: For any unit that could run out of ammunition, from the start or as the scenario directs
      ru: Ради любого подразделения, которое рискует остаться без патронов, с начала игры или по сценарию
      de: Für jede Einheit, der die Munition ausgehen könnte, von Anfang an oder nach Szenario
      fr: Pour toute unité qui risque de manquer de munitions, dès le début ou selon le scénario
    clause: mb-out-of-ammo-deck
- id: mad-minute
  name: {en: Mad Minute, ru: Минутка безумия, de: Verrückte Minute, fr: Minute de folie}
  clause: mb-mad-minute
  effect:
    en: A Group may fire an extra time
    ru: Группа может выстрелить дополнительно
    de: Eine Gruppe darf zusätzlich schießen
    fr: Un Groupe peut faire un tir supplémentaire
  in_deck:
    en: Only for the British (BEF)
    ru: Только у британцев (BEF)
    de: Nur für die Briten (BEF)
    fr: Seulement pour les Britanniques (BEF)
  early_action_dice: 2
  later_action_dice: 1
- id: air-support
  name: {en: Air Support, ru: Авиаподдержка, de: Luftunterstützung, fr: Appui aérien}
  clause: mb-air-support
  effect:
    en: Air support is called in
    ru: На помощь вызывается авиация
    de: Luftunterstützung wird angefordert
    fr: L'appui aérien est appelé
- id: disagreement
  name: {en: Disagreement, ru: Разногласия, de: Uneinigkeit, fr: Désaccord}
  clause: mb-disagreement
  effect:
    en: The next Leader has less Initiative for the current turn
    ru: У следующего Лидера в текущем ходу меньше Инициативы
    de: Der nächste Anführer hat im laufenden Zug weniger Initiative
    fr: Le Chef suivant a moins d'Initiative pour le tour en cours
  in_deck: {en: If the players wish, ru: По желанию игроков, de: Auf Wunsch der Spieler, fr: Si les joueurs le souhaitent}
  initiative: -1
