- name: An ordinary shot
  check: cc-opportunity-shot
  given: {}
  expect: {verdict: allowed, cites: [cc-opportunity-fire]}
- name: Ordnance never
  check: cc-opportunity-shot
  given: {ordnance: true}
  expect: {verdict: forbidden, cites: [cc-no-ordnance]}
- name: Activated units need no second card
  check: cc-opportunity-shot
  given: {activated: true, fire_action: false}
  expect: {verdict: allowed, cites: [cc-stay-activated]}
- name: Others need a first
  check: cc-opportunity-shot
  given: {fire_action: false}
  expect: {verdict: forbidden}
- name: A second attack on one expenditure
  check: cc-opportunity-shot
  given: {attacks: 2}
  expect: {verdict: forbidden, cites: [cc-one-attack-per-expenditure]}
- name: MP spent in place depend on the reading
  check: cc-opportunity-shot
  given: {spent_in_place: true, activated: true}
  expect: {verdict: cited, gaps: [cc-gap-expenditure-in-place]}
- name: One attack for each hex paid for
  check: cc-most-attacks
  given: {hexes: 4, attacks_made: 1}
  expect: {verdict: value, value: 3}
- name: The same unit fires at each hex
  check: cc-opportunity-fire
  given:
    events:
    - {kind: enter-hex, hex: C4, mp: 1}
    - {kind: play-fire, units: [A]}
    - {kind: attack, units: [A]}
    - {kind: enter-hex, hex: C5, mp: 2}
    - {kind: attack, units: [A], hex: c5}
  expect: {verdict: allowed, cites: [cc-stay-activated]}
- name: A dear hex is still one expenditure
  check: cc-opportunity-fire
  given:
    events:
    - {kind: spend-mp, mp: 3}
    - {kind: enter-hex}
    - {kind: play-fire}
    - {kind: activate, units: [A, B]}
    - {kind: attack, units: [A]}
    - {kind: attack, units: [B]}
  expect: {verdict: forbidden, cites: [cc-one-attack-per-expenditure]}
- name: Activation ends with the Order
  check: cc-opportunity-fire
  given:
    events:
    - {kind: enter-hex}
    - {kind: play-fire, units: [A]}
    - {kind: move-order}
    - {kind: enter-hex}
    - {kind: attack, units: [A]}
  expect: {verdict: forbidden, cites: [cc-opportunity-fire]}
- name: A card at one hex activates nobody at the next
  check: cc-opportunity-fire
  given:
    events:
    - {kind: enter-hex}
    - {kind: play-fire, units: [A]}
    - {kind: enter-hex}
    - {kind: activate, units: [B]}
  expect: {verdict: forbidden}
- name: The hex that was left is no target
  check: cc-opportunity-fire
  given:
    events:
    - {kind: enter-hex, hex: C4}
    - {kind: play-fire, units: [A]}
    - {kind: enter-hex, hex: C5}
    - {kind: attack, hex: C4}
  expect: {verdict: forbidden}
- name: A unit that breaks stops firing
  check: cc-opportunity-fire
  given:
    events:
    - {kind: enter-hex}
    - {kind: play-fire, units: [A]}
    - {kind: break, units: [A]}
    - {kind: attack, units: [A]}
  expect: {verdict: forbidden, cites: [cc-broken-unit]}
- name: Smoke swallows the attack
  check: cc-opportunity-fire
  given:
    events:
    - {kind: enter-hex}
    - {kind: play-fire, units: [A]}
    - {kind: attack, firepower: 3, hindrance: 3}
  expect: {verdict: forbidden, cites: [cc-minimum-firepower]}
- name: A card played before any move
  check: cc-opportunity-fire
  given:
    events:
    - {kind: play-fire, units: [A]}
  expect: {verdict: forbidden}
- name: Ordnance gets no attack in any move
  check: cc-most-attacks
  given: {ordnance: true}
  expect: {verdict: value, value: 0, cites: [cc-no-ordnance]}
- name: Nor does a broken unit
  check: cc-most-attacks
  given: {hexes: 3, broken: true}
  expect: {verdict: value, value: 0, cites: [cc-broken-unit]}
- name: Nor anybody without a Fire Action
  check: cc-most-attacks
  given: {hexes: 3, fire_action: false}
  expect: {verdict: value, value: 0, cites: [cc-opportunity-fire]}
- name: Three units move two hexes each
  check: cc-most-attacks
  given: {hexes: 2, movers: 3}
  expect: {verdict: value, value: 6}
- name: Moves of different lengths
  check: cc-most-attacks
  given: {hexes: 2, other_hexes: [3, 1]}
  expect: {verdict: value, value: 6}
- name: Hexes let pass are lost
  check: cc-most-attacks
  given: {hexes: 5, hexes_skipped: 2, attacks_made: 1}
  expect: {verdict: value, value: 2}
- name: As many attacks as hexes
  check: cc-most-attacks
  given: {hexes: 3, attacks: 3}
  expect: {verdict: allowed}
- name: More attacks than hexes
  check: cc-most-attacks
  given: {hexes: 3, attacks: 4}
  expect: {verdict: forbidden, cites: [cc-one-attack-per-expenditure]}
- name: A card for each Move Order
  check: cc-fire-cards
  given: {move_orders: 2}
  expect: {verdict: value, value: 2, cites: [cc-stay-activated]}
- name: An activated unit needs no other card
  check: cc-fire-cards
  given: {activated: true}
  expect: {verdict: value, value: 0}
