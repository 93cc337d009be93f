# The hand, the deck, and playing a Fate card.

- id: hand-size
  part: true
  rules:
  - set:
      size: cell("postures", posture, "hand_size")
    step: &the-hand-size-is
      en: "{posture}: the hand size is {size}."
      ru: "{posture}: размер руки — {size}."
      de: "{posture}: Die Handgröße ist {size}."
      fr: "{posture} : la taille de main est de {size}."

- id: cc-hand-size
  title: {en: Hand size, ru: Размер руки, de: Handgröße, fr: Taille de main}
  clause: cc-hand-size
  facts:
    posture: &posture {label: {en: Posture, ru: Роль, de: Haltung, fr: Posture}, table: postures}
    compared_with:
      label: {en: Posture to compare with, ru: Роль для сравнения, de: Haltung zum Vergleich, fr: Posture à comparer}
      table: postures
      optional: true
  rules:
  - use: hand-size
  - {if: compared_with == none, value: size, say: previous}
  - set:
      other: cell("postures", compared_with, "hand_size")
    step:
      en: "{compared_with}: the hand size is {other}."
      ru: "{compared_with}: размер руки — {other}."
      de: "{compared_with}: Die Handgröße ist {other}."
      fr: "{compared_with} : la taille de main est de {other}."
  - value: abs(size - other)
    say:
      en: The hands differ by {value} {value|card|cards}.
      ru: Руки различаются на {value} {value|карту|карты|карт}.
      de: Die Hände unterscheiden sich um {value} {value|Karte|Karten}.
      fr: Les mains diffèrent de {value} {value|carte|cartes}.

- id: cc-draw
  title: {en: Cards to draw, ru: Сколько карт добрать, de: Nachzuziehende Karten, fr: Cartes à piocher}
  clause: [cc-refill-hand, cc-hand-size]
  facts:
    posture: *posture
    cards_in_hand: &cards-in-hand
      label: {en: Cards in hand, ru: Карт на руке, de: Karten auf der Hand, fr: Cartes en main}
      whole: [0, 20]
    cards_played:
      label:
        en: Cards played since then, or from a full hand
        ru: Карт сыграно с тех пор или с полной руки
        de: Seitdem oder aus voller Hand gespielte Karten
        fr: Cartes jouées depuis, ou depuis une main pleine
      whole: [0, 20]
      optional: true
    orders_played:
      label: {en: "Or, of those, Orders", ru: Или из них Приказов, de: Oder davon Befehle, fr: "Ou, parmi elles, Ordres"}
      whole: [0, 20]
      optional: true
    actions_played:
      label: {en: And Actions, ru: И Действий, de: Und Aktionen, fr: Et Actions}
      whole: [0, 20]
      optional: true
    was_full:
      label:
        en: The hand was full before they were played
        ru: До этого рука была полной
        de: Die Hand war vorher voll
        fr: La main était pleine auparavant
      default: true
  let:
    by_use: none if orders_played == none and actions_played == none else (orders_played or 0) + (actions_played or 0)
    played: by_use if cards_played == none else cards_played
    from_full: played != none and not stated(cards_in_hand) and was_full
    held: size if from_full else cards_in_hand
    left: held - (played or 0)
  rules:
  - use: hand-size
  - if: played != none and stated(was_full) and was_full and held != size
    fact: was_full
    invalid:
      en: a full hand has {size} cards, not {held}.
      ru: в полной руке карт {size}, а не {held}.
      de: eine volle Hand hat {size} Karten, nicht {held}.
      fr: une main pleine compte {size} cartes, et non {held}.
  - if: left < 0
    fact: cards_played
    invalid:
      en: it cannot be more than the cards held, {held}.
      ru: не может быть больше числа карт на руке, {held}.
      de: es darf nicht größer sein als die Zahl der Handkarten, {held}.
      fr: il ne peut pas dépasser le nombre de cartes en main, {held}.
  - {if: left > size, gaps: cc-gap-over-hand-size}
  - set:
      cards: max(size - left, 0)
  - value: cards
    say:
      en: Draw {value} {value|card|cards} at the end of your turn.
      ru: В конце своего хода доберите {value} {value|карту|карты|карт}.
      de: Ziehe am Ende deines Zuges {value} {value|Karte|Karten}.
      fr: Piochez {value} {value|carte|cartes} à la fin de votre tour.

- id: cc-refill
  title: {en: Whether a draw is allowed, ru: Разрешён ли добор, de: Ob Nachziehen erlaubt ist, fr: Si une pioche est autorisée}
  clause: [cc-refill-hand, cc-hand-size]
  facts:
    posture: *posture
    cards_in_hand: *cards-in-hand
    draws: {label: {en: Cards drawn, ru: Карт берётся, de: Gezogene Karten, fr: Cartes piochées}, whole: [0, 20], optional: true}
    hand_after:
      label:
        en: Cards in hand after drawing
        ru: Карт на руке после добора
        de: Karten auf der Hand nach dem Ziehen
        fr: Cartes en main après la pioche
      whole: [0, 20]
      optional: true
    end_of_turn:
      label:
        en: It is the end of the player's own turn
        ru: Сейчас конец своего хода игрока
        de: Es ist das Ende des eigenen Zuges
        fr: C'est la fin du propre tour du joueur
      default: true
    stops_there:
      label:
        en: The player then draws no more
        ru: Больше игрок не добирает
        de: Der Spieler zieht danach nicht weiter
        fr: Le joueur ne pioche pas davantage
      default: false
  let:
    size: cell("postures", posture, "hand_size")
    after: hand_after if hand_after != none else size if draws == none else cards_in_hand + draws
  rules:
  - if: not end_of_turn
    forbid:
      en: The hand is refilled only at the end of your own turn.
      ru: Руку добирают только в конце своего хода.
      de: Die Hand wird nur am Ende des eigenen Zuges aufgefüllt.
      fr: On ne recomplète sa main qu'à la fin de son propre tour.
  - if: size < after
    step:
      en: You draw only up to your hand size.
      ru: Добирать можно только до размера руки.
      de: Du ziehst nur bis zu deiner Handgröße nach.
      fr: Vous ne piochez que jusqu'à votre taille de main.
    rules:
    - forbid: *the-hand-size-is
  - step: *the-hand-size-is
  - if: after < size and stops_there
    forbid:
      en: You must go on drawing until you reach your hand size.
      ru: Нужно добирать дальше, до размера руки.
      de: Du musst weiterziehen, bis deine Handgröße erreicht ist.
      fr: Vous devez continuer à piocher pour revenir à votre taille de main.
  - allow:
      en: You draw until you reach your hand size.
      ru: Вы добираете карты до размера руки.
      de: Du ziehst nach, bis deine Handgröße erreicht ist.
      fr: Vous piochez pour revenir à votre taille de main.

- id: cc-reshuffle
  title:
    en: The draw pile after a time advance
    ru: Колода после продвижения времени
    de: Der Nachziehstapel nach dem Vorrücken der Zeit
    fr: La pioche après une avancée du temps
  clause: cc-reshuffle
  facts:
    draw_pile:
      label: {en: Cards in the draw pile, ru: Карт в колоде, de: Karten im Nachziehstapel, fr: Cartes dans la pioche}
      whole: [0, 200]
    discard_pile:
      label: {en: Cards in the discard pile, ru: Карт в сбросе, de: Karten im Ablagestapel, fr: Cartes dans la défausse}
      whole: [0, 200]
    triggered:
      label:
        en: This player triggered the time advance
        ru: Продвижение времени вызвал этот игрок
        de: Dieser Spieler hat das Vorrücken der Zeit ausgelöst
        fr: Ce joueur a déclenché l'avancée du temps
      default: true
  rules:
  - if: not triggered
    silent: cc-gap-opponent-reshuffles
  - value: draw_pile + discard_pile
    say:
      en: The new draw pile has {draw_pile} + {discard_pile} = {value} {value|card|cards}.
      ru: В новой колоде {draw_pile} + {discard_pile} = {value} {value|карта|карты|карт}.
      de: Der neue Nachziehstapel hat {draw_pile} + {discard_pile} = {value} {value|Karte|Karten}.
      fr: La nouvelle pioche compte {draw_pile} + {discard_pile} = {value} {value|carte|cartes}.

- id: cc-play-card
  title: {en: Order or Action, ru: Приказ или Действие, de: Befehl oder Aktion, fr: Ordre ou Action}
  clause: [cc-order-or-action, cc-played-card-discarded]
  facts:
    use:
      label: {en: The card is played for, ru: Что разыгрывают с карты, de: Die Karte wird gespielt für, fr: La carte est jouée pour}
      choice:
        order: {en: Its Order, ru: Приказ, de: Ihren Befehl, fr: Son Ordre}
        action: {en: Its Action, ru: Действие, de: Ihre Aktion, fr: Son Action}
        both: {en: Both, ru: И то и другое, de: Beides, fr: Les deux}
    played_for:
      label:
        en: It was last played for
        ru: Что разыграли с неё в прошлый раз
        de: Zuletzt wurde sie gespielt für
        fr: Elle a été jouée en dernier pour
      choice:
        nothing: {en: Nothing yet, ru: Пока ничего, de: Noch nichts, fr: Rien encore}
        order: {en: Its Order, ru: Приказ, de: Ihren Befehl, fr: Son Ordre}
        action: {en: Its Action, ru: Действие, de: Ihre Aktion, fr: Son Action}
      default: nothing
    drawn_again:
      label:
        en: It has been drawn again since
        ru: С тех пор её взяли снова
        de: Sie wurde seitdem erneut gezogen
        fr: Elle a été repiochée depuis
      default: false
  rules:
  - step: &a-card-is-played
      en: A card is played for its Order or for its Action, not for both.
      ru: Карта разыгрывается ради Приказа или ради Действия, но не ради обоих.
      de: Eine Karte wird für ihren Befehl oder für ihre Aktion gespielt, nicht für beides.
      fr: Une carte se joue pour son Ordre ou pour son Action, pas pour les deux.
  - if: use == "both"
    forbid: previous
  - if: played_for == "nothing"
    quote: []
    allow:
      en: The card may be played for that; it is then discarded.
      ru: Так карту сыграть можно; затем она уходит в сброс.
      de: Dafür darf die Karte gespielt werden; danach wird sie abgelegt.
      fr: La carte peut être jouée ainsi ; elle est ensuite défaussée.
  - if: not drawn_again
    clause: cc-played-card-discarded
    forbid:
      en: The card is in the discard pile and cannot be used until it is drawn again.
      ru: Карта в сбросе, и использовать её нельзя, пока её не возьмут снова.
      de: Die Karte liegt im Ablagestapel und ist nicht nutzbar, bis sie erneut gezogen wird.
      fr: La carte est dans la défausse et ne peut pas servir avant d'être repiochée.
  - clause: cc-played-card-discarded
    allow:
      en: The card has been drawn again, so either use is open.
      ru: Карту взяли снова, так что доступно любое применение.
      de: Die Karte wurde erneut gezogen, also steht jede Verwendung offen.
      fr: "La carte a été repiochée : l'un ou l'autre usage est possible."

- id: cc-cards-needed
  title:
    en: Cards needed for Orders and Actions
    ru: Сколько карт нужно на Приказы и Действия
    de: Nötige Karten für Befehle und Aktionen
    fr: Cartes nécessaires pour des Ordres et des Actions
  clause: [cc-order-or-action, cc-played-card-discarded]
  facts:
    orders_played: {label: {en: Orders, ru: Приказов, de: Befehle, fr: Ordres}, whole: [0, 20], default: 0}
    actions_played: {label: {en: Actions, ru: Действий, de: Aktionen, fr: Actions}, whole: [0, 20], default: 0}
  rules:
  - step: *a-card-is-played
    quote: []
    value: (orders_played if stated(actions_played) else required(orders_played)) + actions_played
    say:
      en: That takes {value} {value|card|cards}.
      ru: На это {value|нужна|нужны|нужно} {value} {value|карта|карты|карт}.
      de: Das kostet {value} {value|Karte|Karten}.
      fr: Il faut {value} {value|carte|cartes}.
