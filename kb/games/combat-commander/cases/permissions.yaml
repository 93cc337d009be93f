- name: Hindrances are not added
  check: cc-permission
  given: {action: add-hindrances}
  expect: {verdict: forbidden, cites: [cc-largest-hindrance]}

- name: A unit fires by itself while its weapon is broken
  check: cc-permission
  given: {action: fire-without-weapon}
  expect: {verdict: allowed, cites: [cc-weapons-separate]}

- name: Not if it is broken too
  check: cc-permission
  given: {action: fire-without-weapon, holds: [unit-broken]}
  expect: {verdict: forbidden, cites: [cc-broken-unit]}

- name: The text does not say what the other player does on a time advance
  check: cc-permission
  given: {action: reshuffle, fails: [time-advance]}
  expect: {verdict: cited}

- name: Smoke on the line is not ignored
  check: cc-permission
  given: {action: ignore-smoke}
  expect: {verdict: forbidden, cites: [cc-smoke]}

- name: Smoke off the line is
  check: cc-permission
  given: {action: ignore-smoke, holds: [smoke-off-line]}
  expect: {verdict: allowed, cites: [cc-smoke]}

- name: Smoke hinders a shot
  check: cc-permission
  given: {action: apply-smoke}
  expect: {verdict: allowed, cites: [cc-smoke]}

- name: Not one that passes it by
  check: cc-permission
  given: {action: apply-smoke, holds: [smoke-off-line]}
  expect: {verdict: forbidden, cites: [cc-smoke]}

- name: The hand is not shuffled in
  check: cc-permission
  given: {action: shuffle-in-hand}
  expect: {verdict: forbidden, cites: [cc-reshuffle]}

- name: The hand is kept
  check: cc-permission
  given: {action: keep-hand}
  expect: {verdict: allowed, cites: [cc-reshuffle]}

- name: No repair without a Random Hex result
  check: cc-permission
  given: {action: repair-at-will}
  expect: {verdict: forbidden, cites: [cc-broken-weapon]}

- name: A weapon does not break its unit
  check: cc-permission
  given: {action: break-unit-with-weapon}
  expect: {verdict: forbidden, cites: [cc-weapons-separate]}

- name: The unit stays as it is
  check: cc-permission
  given: {action: spare-unit-with-weapon}
  expect: {verdict: allowed, cites: [cc-weapons-separate]}

- name: A unit that breaks must be flipped
  check: cc-permission
  given: {action: leave-unit-unflipped}
  expect: {verdict: forbidden, cites: [cc-broken-unit]}

- name: Opportunity fire is a choice
  check: cc-permission
  given: {action: hold-fire}
  expect: {verdict: allowed, cites: [cc-opportunity-fire]}
