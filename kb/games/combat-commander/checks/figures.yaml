# The text gives these in words, so they are no numbers that errata could change.
- id: cc-figure
  title:
    en: How many count
    ru: Сколько учитывается
    de: Wie viele zählen
    fr: Combien comptent
  clause: [cc-order-or-action, cc-largest-hindrance]
  facts:
    figure:
      label:
        en: What is asked
        ru: О чём вопрос
        de: Was gefragt ist
        fr: Ce qui est demandé
      asked: true
      choice:
        uses-per-card:
          en: Uses of a played card, of its Order and its Action
          ru: Число применений сыгранной карты из двух, Приказа и Действия
          de: Verwendungen einer gespielten Karte, von Befehl und Aktion
          fr: Usages d’une carte jouée, entre son Ordre et son Action
        hindrances-counted:
          en: Hindrances that count on a line of sight
          ru: Число учитываемых помех на линии видимости
          de: Behinderungen, die auf einer Sichtlinie zählen
          fr: Obstacles qui comptent sur une ligne de vue
    times:
      label:
        en: Cards, or lines of sight
        ru: Карт или линий видимости
        de: Karten oder Sichtlinien
        fr: Cartes, ou lignes de vue
      whole: [1, 100]
      default: 1
  rules:
  - if: figure == "uses-per-card"
    quote: cc-order-or-action
    value: times
    say:
      en: A card is played for its Order or for its Action, never for both.
      ru: Карту играют как Приказ или как Действие, но не как оба сразу.
      de: Eine Karte wird für ihren Befehl oder ihre Aktion gespielt, nie für beides.
      fr: Une carte se joue pour son Ordre ou pour son Action, jamais pour les deux.
  - quote: cc-largest-hindrance
    value: times
    say:
      en: Only the largest hindrance counts.
      ru: Учитывается только наибольшая помеха.
      de: Nur die größte Behinderung zählt.
      fr: Seul l’obstacle le plus fort compte.
