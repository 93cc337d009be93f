title: {en: Costs of actions, ru: Стоимость действий, de: Kosten der Aktionen, fr: Coût des actions}
columns:
  action_dice:
    type: whole
    label: {en: Cost in Action Dice, ru: Стоимость в Кубах Действия, de: Kosten in Aktionswürfeln, fr: Coût en dés d'action}
  whole_activation:
    type: flag
    label: {en: Takes the whole activation, ru: Занимает всю активацию, de: Dauert die ganze Aktivierung, fr: Prend toute l'activation}
  note: {type: text, label: {en: Note, ru: Примечание, de: Anmerkung, fr: Remarque}}
rows:
- {id: move, name: {en: Move by a die, ru: Пройти на куб, de: Sich einen Würfel weit bewegen, fr: Bouger d'un dé}, clause: mb-move-dice, action_dice: 1}
- {id: fire, name: {en: Fire, ru: Выстрелить, de: Schießen, fr: Tirer}, clause: mb-second-die, action_dice: 1}
- {id: improve, name: {en: Improve a roll, ru: Улучшить бросок, de: Einen Wurf verbessern, fr: Améliorer un jet}, clause: mb-second-die, action_dice: 1}
- {id: spot, name: {en: Spot, ru: Провести обнаружение, de: Aufklären, fr: Repérer}, clause: mb-spotting-test, action_dice: 1}
- id: reload
  name: {en: Reload, ru: Перезарядиться, de: Nachladen, fr: Recharger}
  clause: mb-end-of-turn-actions
  note:
    en: The text does not say what it costs
    ru: Сколько это стоит, в тексте не сказано
    de: Was es kostet, sagt der Text nicht
    fr: Le texte ne dit pas ce que cela coûte
- id: take-cover
  name:
    en: Take cover on the End of Turn card
    ru: Уйти в укрытие по карте «Конец хода»
    de: Mit der Zugende-Karte Deckung suchen
    fr: Se mettre à couvert sur la carte Fin de tour
  clause: mb-end-of-turn-cover
  action_dice: 1
- {id: alarm, name: {en: Raise the alarm, ru: Поднять тревогу, de: Alarm geben, fr: Donner l'alerte}, clause: mb-sentry-alarm, action_dice: 1}
- {id: mount, name: {en: Mount, ru: Сесть в седло, de: Aufsitzen, fr: Monter en selle}, clause: mb-mounting, action_dice: 1}
- {id: dismount, name: {en: Dismount, ru: Спешиться, de: Absitzen, fr: Mettre pied à terre}, clause: mb-mounting, action_dice: 0}
- {id: unlimber, name: {en: Unlimber, ru: Снять с передков, de: Abprotzen, fr: Dételer}, clause: mb-limbering, whole_activation: true}
- {id: limber, name: {en: Limber up, ru: Взять на передки, de: Aufprotzen, fr: Atteler}, clause: mb-limbering, whole_activation: true}
