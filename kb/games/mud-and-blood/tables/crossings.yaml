title: {en: Crossing obstacles, ru: Преодоление препятствий, de: Hindernisse überwinden, fr: Franchissement d'obstacles}
clause: mb-obstacles
columns:
  action_dice:
    type: whole
    label: {en: Cost in Action Dice, ru: Стоимость в Кубах Действия, de: Kosten in Aktionswürfeln, fr: Coût en dés d'action}
  free_for: {type: ids, label: {en: Free for, ru: Бесплатно для, de: Kostenlos für, fr: Gratuit pour}}
  note: {type: text, label: {en: Note, ru: Примечание, de: Anmerkung, fr: Remarque}}
rows:
- id: low
  name: {en: Low obstacle, ru: Низкое препятствие, de: Niedriges Hindernis, fr: Obstacle bas}
  action_dice: 1
  free_for: {value: [cavalry], clause: mb-cavalry-jump}
- {id: high, name: {en: High obstacle, ru: Высокое препятствие, de: Hohes Hindernis, fr: Obstacle haut}, action_dice: 2}
- {id: into-trench, name: {en: Jumping into a trench, ru: Прыжок в траншею, de: Sprung in einen Graben, fr: Saut dans une tranchée}, action_dice: 0}
- id: out-of-trench
  name: {en: Climbing out of a trench, ru: Выход из траншеи, de: Herausklettern aus einem Graben, fr: Sortie d'une tranchée}
  note:
    en: Costs Action Dice; the text does not say how many
    ru: Стоит Кубов Действия; сколько именно, в тексте не сказано
    de: Kostet Aktionswürfel; wie viele, sagt der Text nicht
    fr: Coûte des dés d'action ; le texte ne dit pas combien
