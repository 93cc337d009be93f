- name: Two Groups on a Blind
  check: mb-blind-capacity
  given: {groups: 2}
  expect: {verdict: allowed, cites: [mb-blind]}

- name: Three Groups are too many
  check: mb-blind-capacity
  given: {groups: 3}
  expect: {verdict: forbidden}

- name: Groups with different objectives do not share
  check: mb-blind-capacity
  given: {groups: 2, same_objective: false}
  expect: {verdict: forbidden}

- name: Five Groups need three Blinds
  check: mb-blind-capacity
  given: {groups: 5, wanted: blinds}
  expect: {verdict: value, value: 3}

- name: Firing reveals
  check: mb-blind-reveal
  given: {action: fire-hidden}
  expect: {verdict: forbidden, cites: [mb-blind-fires]}

- name: No revealing after moving
  check: mb-blind-reveal
  given: {action: reveal, has_acted: true}
  expect: {verdict: forbidden, cites: [mb-blind-reveal]}

- name: Moving and then firing has two readings
  check: mb-blind-reveal
  given: {action: fire, has_acted: true}
  expect: {verdict: cited, gaps: [mb-gap-blind-fire-order]}

- name: The spotting test has no target
  check: mb-spotting
  given: {rolls: [6, 5]}
  expect: {verdict: silent, gaps: [mb-gap-spotting-target]}

- name: A spotting score with the second die
  check: mb-spotting
  given: {rolls: [3, 4], action_dice: 2, wanted: score}
  expect: {verdict: value, value: 8, cites: [mb-spotting-test]}

- name: A Blind's best spotting score, where the bonus adds up
  check: mb-spotting
  given: {unit: blind, action_dice: 3, wanted: greatest}
  house: {mb-gap-spotting-bonus: each-die}
  expect: {verdict: value, value: 14}

- name: Spotting odds against the players' own target
  check: mb-spotting
  given: {wanted: chance, target: 8, action_dice: 2}
  expect: {verdict: chance, value: 7/12}

- name: Spotting against an umpire's target
  check: mb-spotting
  given: {total: 8}
  house: {mb-gap-spotting-target: 9}
  expect: {verdict: forbidden}

- name: Initiative's spotting bonus is not stated
  check: mb-spotting
  given: {total: 8, initiative: 1, wanted: score}
  expect: {verdict: silent, gaps: [mb-gap-spotting-initiative]}

- name: A revealed Group acts on its Leader's card
  check: mb-after-blind
  given: {card: leader}
  expect: {verdict: allowed, cites: [mb-blind-deployed]}

- name: A revealed Group has left the Blinds card behind
  check: mb-after-blind
  given: {card: blinds}
  expect: {verdict: forbidden}

- name: A second bonus die has two readings
  check: mb-spotting
  given: {unit: blind, action_dice: 3, wanted: bonus}
  expect: {verdict: cited, gaps: [mb-gap-spotting-bonus]}

- name: A score beside a target is ruled on
  check: mb-spotting
  given: {rolls: [3, 4], target: 8, wanted: score}
  expect: {verdict: forbidden}

- name: A score that meets the target spots
  check: mb-spotting
  given: {rolls: [4, 4], target: 8}
  expect: {verdict: allowed}

- name: A Sentry off his post does not spot
  check: mb-spotting
  given: {unit: sentry, left_post: true}
  expect: {verdict: forbidden, cites: [mb-sentry-alarm]}

- name: A Group that holds its fire stays hidden
  check: mb-blind-reveal
  given: {action: stay-hidden, has_acted: true}
  expect: {verdict: allowed}

- name: A hidden Group acts on the Blinds card
  check: mb-after-blind
  given: {card: blinds, hidden: true}
  expect: {verdict: allowed}

- name: A hidden Group does not yet act on its Leader's card
  check: mb-after-blind
  given: {card: leader, hidden: true}
  expect: {verdict: forbidden}
