# Numbers that players ask for by name. `number` is a name in numbers.yaml, or table.row.column.
show: none
columns: {number: text}
rows:
- id: uses-per-card
  name:
    en: Uses of a played card, of its Order and its Action
    ru: Число применений сыгранной карты из двух, Приказа и Действия
    de: Verwendungen einer gespielten Karte, von Befehl und Aktion
    fr: Usages d’une carte jouée, entre son Ordre et son Action
  number: uses-per-card
  clause: cc-order-or-action
- id: hindrances-counted
  name:
    en: Hindrances that count on a line of sight
    ru: Число учитываемых помех на линии видимости
    de: Behinderungen, die auf einer Sichtlinie zählen
    fr: Obstacles qui comptent sur une ligne de vue
  number: hindrances-counted
  clause: cc-largest-hindrance
