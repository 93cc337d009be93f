- name: Hindrances do not add up
  check: cc-hindrance
  given: {hindrances: [2, 3, 3]}
  expect: {verdict: value, value: 3}
- name: Smoke is one hindrance among the others
  check: cc-firepower
  given: {firepower: 9, hindrances: [5], smoke: [2]}
  expect: {verdict: value, value: 4, cites: [cc-largest-hindrance, cc-smoke]}
- name: An unstated hindrance is not zero
  check: cc-firepower
  given: {firepower: 9}
  expect: {verdict: needs-facts, missing: [hindrances]}
- name: A clear line of sight
  check: cc-firepower
  given: {firepower: 9, hindrances: []}
  expect: {verdict: value, value: 9}
- name: One point left is enough
  check: cc-fire-attack
  given: {firepower: 4, hindrances: [3, 3]}
  expect: {verdict: allowed}
- name: None left is not
  check: cc-fire-attack
  given: {firepower: 4, smoke: [4]}
  expect: {verdict: forbidden, cites: [cc-minimum-firepower]}
- name: No firepower needs no hindrance
  check: cc-fire-attack
  given: {firepower: 0}
  expect: {verdict: forbidden}
- name: One more than the largest hindrance
  check: cc-least-firepower
  given: {hindrances: [1, 6]}
  expect: {verdict: value, value: 7}
- name: A second marker
  check: cc-lay-smoke
  given: {markers: 1}
  expect: {verdict: forbidden, cites: [cc-one-smoke]}
- name: An empty hex takes one
  check: cc-smoke-room
  given: {}
  expect: {verdict: value, value: 1}
- name: Firepower that is left needs no hindrance
  check: cc-fire-attack
  given: {firepower_left: 1}
  expect: {verdict: allowed}
- name: Nothing is left of a strong attack
  check: cc-fire-attack
  given: {firepower: 6, firepower_left: 0}
  expect: {verdict: forbidden, cites: [cc-minimum-firepower]}
- name: A hindrance below the firepower
  check: cc-fire-attack
  given: {hindrance_is: smaller}
  expect: {verdict: allowed}
- name: A hindrance as large as the firepower
  check: cc-fire-attack
  given: {hindrance_is: equal, smoke: [3]}
  expect: {verdict: forbidden, cites: [cc-minimum-firepower]}
- name: A comparison that agrees with the numbers
  check: cc-fire-attack
  given: {firepower: 2, smoke: [3], hindrance_is: greater}
  expect: {verdict: forbidden}
- name: Firepower alone does not decide
  check: cc-fire-attack
  given: {firepower: 4}
  expect: {verdict: needs-facts, missing: [hindrances]}
- name: One less than the firepower
  check: cc-most-hindrance
  given: {firepower: 6}
  expect: {verdict: value, value: 5}
- name: No hindrance is small enough for no firepower
  check: cc-most-hindrance
  given: {firepower: 0}
  expect: {verdict: forbidden}
- name: Two markers in all
  check: cc-lay-smoke
  given: {markers_after: 2}
  expect: {verdict: forbidden, cites: [cc-one-smoke]}
- name: One marker in all
  check: cc-lay-smoke
  given: {markers_after: 1}
  expect: {verdict: allowed}
- name: Three hexes take three
  check: cc-smoke-room
  given: {hexes: 3}
  expect: {verdict: value, value: 3}
- name: One hindrance counts
  check: cc-figure
  given: {figure: hindrances-counted}
  expect: {verdict: value, value: 1, cites: [cc-largest-hindrance]}
