- name: The Dynamic General's dice
  check: mb-dynamic-general
  given: {}
  expect: {verdict: value, value: 2, cites: [mb-dynamic-general]}

- name: The Dynamic General gives no third die
  check: mb-dynamic-general
  given: {action_dice: 3}
  expect: {verdict: forbidden}

- name: Mad Minute in the first year
  check: mb-mad-minute
  given: {year: 1914}
  expect: {verdict: value, value: 2, cites: [mb-mad-minute]}

- name: Mad Minute early in the second year
  check: mb-mad-minute
  given: {year: 1915, first_half: true}
  expect: {verdict: value, value: 1}

- name: Mad Minute in the second year needs the month
  check: mb-mad-minute
  given: {year: 1915}
  expect: {verdict: needs-facts, missing: [first_half]}

- name: No Mad Minute later
  check: mb-mad-minute
  given: {year: 1916}
  expect: {verdict: forbidden}

- name: No Mad Minute for other nations in any year
  check: mb-mad-minute
  given: {british: false}
  expect: {verdict: forbidden}

- name: No Mad Minute card in a German deck
  check: mb-card-in-deck
  given: {card: mad-minute, british: false}
  expect: {verdict: forbidden, cites: [mb-mad-minute]}

- name: Disagreement is up to the players
  check: mb-card-in-deck
  given: {card: disagreement}
  expect: {verdict: allowed, cites: [mb-disagreement]}

- name: Out of Ammo bars long range
  check: mb-out-of-ammo
  given: {short_range: false}
  expect: {verdict: forbidden, cites: [mb-out-of-ammo-effect]}

- name: Out of Ammo spares a Group that has not fired
  check: mb-out-of-ammo
  given: {has_fired: false}
  expect: {verdict: allowed}

- name: Short range has no length
  check: mb-out-of-ammo
  given: {distance: 10}
  expect: {verdict: silent, gaps: [mb-gap-short-range]}

- name: Disagreement costs the next Leader a point
  check: mb-disagreement
  given: {initiative: 3}
  expect: {verdict: value, value: 2, cites: [mb-disagreement]}

- name: Disagreement is over next turn
  check: mb-disagreement
  given: {initiative: 3, same_turn: false}
  expect: {verdict: value, value: 3}

- name: Disagreement takes one point, whatever the Leader has
  check: mb-disagreement
  given: {wanted: lost}
  expect: {verdict: value, value: 1}

- name: A later Leader loses nothing
  check: mb-disagreement
  given: {wanted: lost, next_leader: false}
  expect: {verdict: value, value: 0}

- name: The next Leader lacks his full Initiative
  check: mb-disagreement
  given: {wanted: full}
  expect: {verdict: forbidden}

- name: He has it back a turn later
  check: mb-disagreement
  given: {wanted: full, same_turn: false}
  expect: {verdict: allowed}
