- id: cc-order-or-action
  section: fate-cards
  lines: [5, 5]
  title:
    en: Order or Action
    ru: Приказ или Действие
    de: Befehl oder Aktion
    fr: Ordre ou Action
  text:
    en: A Fate card is played either for its Order or for its Action, not for both. At the moment the card is played,
      each use excludes the other.
    ru: Карта Судьбы разыгрывается либо ради Приказа, либо ради Действия, но не ради обоих. В момент розыгрыша карты
      одно применение исключает другое.
    de: Eine Schicksalskarte wird entweder für ihren Befehl oder für ihre Aktion gespielt, nicht für beides. Im Moment
      des Ausspielens schließt jede Verwendung die andere aus.
    fr: Une carte Destinée se joue soit pour son Ordre, soit pour son Action, pas pour les deux. À l'instant où l'on
      joue la carte, chaque usage exclut l'autre.
  related: [cc-played-card-discarded]
- id: cc-played-card-discarded
  section: fate-cards
  lines: [5, 5]
  title:
    en: A played card is discarded
    ru: Сыгранная карта уходит в сброс
    de: Eine gespielte Karte wird abgelegt
    fr: Une carte jouée est défaussée
  text:
    en: A Fate card played for its Order goes to your discard pile at once, and its Action may not be used until the
      card is drawn again. The same holds for a card played for its Action.
    ru: Карта Судьбы, сыгранная как Приказ, сразу уходит в ваш сброс, и её Действие нельзя использовать до того,
      как карту возьмут снова. То же относится к карте, сыгранной как Действие.
    de: Eine für ihren Befehl gespielte Schicksalskarte kommt sofort auf deinen Ablagestapel, und ihre Aktion darf
      nicht genutzt werden, bis die Karte erneut gezogen wird. Dasselbe gilt für eine Karte, die für ihre Aktion gespielt
      wird.
    fr: Une carte Destinée jouée pour son Ordre rejoint aussitôt votre défausse, et on ne peut pas se servir de son
      Action avant d'avoir repioché la carte. Il en va de même d'une carte jouée pour son Action.
  related: [cc-order-or-action, cc-reshuffle]
