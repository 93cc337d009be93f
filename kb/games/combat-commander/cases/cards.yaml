- name: The hand in Recon
  check: cc-hand-size
  given: {posture: recon}
  expect: {verdict: value, value: 5, cites: [cc-hand-size]}
- name: Recon against Attack
  check: cc-hand-size
  given: {posture: recon, compared_with: attack}
  expect: {verdict: value, value: 1}
- name: Drawing up to the hand size
  check: cc-draw
  given: {posture: attack, cards_in_hand: 1}
  expect: {verdict: value, value: 5, cites: [cc-refill-hand]}
- name: From a full hand the posture does not matter
  check: cc-draw
  given: {cards_played: 2}
  expect: {verdict: value, value: 2}
- name: Otherwise it does
  check: cc-draw
  given: {cards_in_hand: 2}
  expect: {verdict: needs-facts, missing: [posture]}
- name: Above the hand size nothing is drawn
  check: cc-draw
  given: {posture: defence, cards_in_hand: 6}
  expect: {verdict: value, value: 0, gaps: [cc-gap-over-hand-size]}
- name: Drawing past the hand size
  check: cc-refill
  given: {posture: recon, cards_in_hand: 4, draws: 2}
  expect: {verdict: forbidden}
- name: Seven cards in no posture
  check: cc-refill
  given: {hand_after: 7}
  expect: {verdict: forbidden}
- name: Refilling before the end of the turn
  check: cc-refill
  given: {end_of_turn: false}
  expect: {verdict: forbidden}
- name: Stopping short
  check: cc-refill
  given: {posture: attack, hand_after: 5, stops_there: true}
  expect: {verdict: forbidden}
- name: Both piles are shuffled together
  check: cc-reshuffle
  given: {draw_pile: 12, discard_pile: 30}
  expect: {verdict: value, value: 42}
- name: The text is silent on the opponent
  check: cc-reshuffle
  given: {triggered: false}
  expect: {verdict: silent, gaps: [cc-gap-opponent-reshuffles]}
- name: Order and Action at once
  check: cc-play-card
  given: {use: both}
  expect: {verdict: forbidden, cites: [cc-order-or-action]}
- name: A discarded card has no use
  check: cc-play-card
  given: {played_for: order}
  expect: {verdict: forbidden, cites: [cc-played-card-discarded]}
- name: A card drawn again has either
  check: cc-play-card
  given: {use: action, played_for: order, drawn_again: true}
  expect: {verdict: allowed}
- name: Orders and Actions each cost a card
  check: cc-draw
  given: {orders_played: 2, actions_played: 1}
  expect: {verdict: value, value: 3}
- name: A total is not added to its parts
  check: cc-draw
  given: {cards_played: 3, orders_played: 2}
  expect: {verdict: value, value: 3}
- name: An Action from a hand that was not full
  check: cc-draw
  given: {posture: attack, cards_in_hand: 4, actions_played: 1}
  expect: {verdict: value, value: 3}
- name: An Order and an Action take two cards
  check: cc-cards-needed
  given: {orders_played: 1, actions_played: 1}
  expect: {verdict: value, value: 2, cites: [cc-order-or-action]}
- name: Actions alone
  check: cc-cards-needed
  given: {actions_played: 3}
  expect: {verdict: value, value: 3}
- name: A card has one use at a time
  check: cc-figure
  given: {figure: uses-per-card}
  expect: {verdict: value, value: 1, cites: [cc-order-or-action]}
