- id: dynamic-general
  name: {en: Dynamic General, ru: Динамичный генерал, de: Dynamischer General, fr: Général dynamique}
  clause: mb-dynamic-general
  effect:
    value:
      en: A chosen Leader may make an extra move
      ru: Выбранный Лидер может сделать ещё одно движение
      de: Ein Anführer nach Wahl darf eine zusätzliche Bewegung machen
      fr: Un Chef au choix peut faire un mouvement supplémentaire
    clause: mb-dynamic-general
  action_dice: {value: 2, clause: mb-dynamic-general}

- id: out-of-ammo
  name: {en: Out of Ammo, ru: Нет боеприпасов, de: Keine Munition, fr: Plus de munitions}
  clause: mb-out-of-ammo-effect
  effect:
    value:
      en: Groups that have fired may fire only at short range for the rest of the game
      ru: Уже стрелявшие Группы всю оставшуюся игру могут вести огонь только на короткой дистанции
      de: Gruppen, die geschossen haben, dürfen für den Rest des Spiels nur auf kurze Reichweite schießen
      fr: Les Groupes qui ont fait feu peuvent tirer seulement à courte portée pour le reste de la partie
    clause: mb-out-of-ammo-effect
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
    value:
      en: A Group may fire an extra time
      ru: Группа может выстрелить дополнительно
      de: Eine Gruppe darf zusätzlich schießen
      fr: Un Groupe peut faire un tir supplémentaire
    clause: mb-mad-minute
  in_deck:
    value:
      en: Only for the British (BEF)
      ru: Только у британцев (BEF)
      de: Nur für die Briten (BEF)
      fr: Seulement pour les Britanniques (BEF)
    clause: mb-mad-minute
  early_action_dice: {value: 2, clause: mb-mad-minute}
  later_action_dice: {value: 1, clause: mb-mad-minute}

- id: air-support
  name: {en: Air Support, ru: Авиаподдержка, de: Luftunterstützung, fr: Appui aérien}
  clause: mb-air-support
  effect:
    value:
      en: Air support is called in
      ru: На помощь вызывается авиация
      de: Luftunterstützung wird angefordert
      fr: L'appui aérien est appelé
    clause: mb-air-support

- id: disagreement
  name: {en: Disagreement, ru: Разногласия, de: Uneinigkeit, fr: Désaccord}
  clause: mb-disagreement
  effect:
    value:
      en: The next Leader has less Initiative for the current turn
      ru: У следующего Лидера в текущем ходу меньше Инициативы
      de: Der nächste Anführer hat im laufenden Zug weniger Initiative
      fr: Le Chef suivant a moins d'Initiative pour le tour en cours
    clause: mb-disagreement
  in_deck:
    value:
      en: If the players wish
      ru: По желанию игроков
      de: Auf Wunsch der Spieler
      fr: Si les joueurs le souhaitent
    clause: mb-disagreement
  initiative: {value: -1, clause: mb-disagreement}
