- name: A Formation rolls once on open ground
  check: mb-formation
  given: {wanted: one-roll}
  expect: {verdict: allowed, cites: [mb-formation-move]}

- name: Shock makes the Groups move separately
  check: mb-formation
  given: {wanted: one-roll, shock: 1}
  expect: {verdict: forbidden, cites: [mb-formation-move]}

- name: An obstacle breaks a Formation
  check: mb-formation
  given: {crosses_obstacle: true}
  expect: {verdict: forbidden, cites: [mb-formation-breaks]}

- name: Difficult terrain breaks a Formation
  check: mb-formation
  given: {terrain: difficult}
  expect: {verdict: forbidden, cites: [mb-formation-breaks]}

- name: A trot keeps a Formation
  check: mb-formation
  given: {gait: trot}
  expect: {verdict: allowed, cites: [mb-cavalry-formation]}

- name: A gallop breaks a Formation
  check: mb-formation
  given: {gait: gallop}
  expect: {verdict: forbidden, cites: [mb-cavalry-formation]}

- name: Trotting on the End of Turn card breaks a Formation
  check: mb-formation
  given: {gait: trot, end_of_turn: true}
  expect: {verdict: forbidden, cites: [mb-cavalry-end-of-turn]}

- name: Ending at a walk is enough
  check: mb-gaits
  given: {last_gait: walk}
  expect: {verdict: allowed, cites: [mb-cavalry-walk]}

- name: From trot to gallop has no walk
  check: mb-gaits
  given: {first_gait: trot, last_gait: gallop}
  expect: {verdict: forbidden, cites: [mb-cavalry-walk]}

- name: Ten riders leave two holders
  check: mb-horse-holders
  given: {riders: 10}
  expect: {verdict: value, value: 2, cites: [mb-horse-holders]}

- name: Fifteen riders leave twelve to fight
  check: mb-horse-holders
  given: {riders: 15, wanted: fighters}
  expect: {verdict: value, value: 12}

- name: Twelve riders need rounding
  check: mb-horse-holders
  given: {riders: 12}
  expect: {verdict: cited, gaps: [mb-gap-holder-rounding]}

- name: A gun may not fire as it unlimbers
  check: mb-limbering
  given: {other_action: true}
  expect: {verdict: forbidden, cites: [mb-limbering]}

- name: A gun placed four inches away
  check: mb-limbering
  given: {distance: 4}
  expect: {verdict: allowed}

- name: A gun placed five inches away
  check: mb-limbering
  given: {distance: 5}
  expect: {verdict: forbidden}

- name: Whether Shock breaks a Formation has two readings
  check: mb-formation
  given: {shock: 1}
  expect: {verdict: cited, gaps: [mb-gap-formation-shock]}

- name: Shocked Groups each roll
  check: mb-formation
  given: {wanted: rolls, groups: 3, shock: 1}
  expect: {verdict: value, value: 3}

- name: In the open there is one roll
  check: mb-formation
  given: {wanted: rolls}
  expect: {verdict: value, value: 1}

- name: So the Groups do not roll separately there
  check: mb-formation
  given: {wanted: separate-rolls}
  expect: {verdict: forbidden}

- name: In difficult terrain they do
  check: mb-formation
  given: {wanted: separate-rolls, terrain: difficult}
  expect: {verdict: allowed}

- name: The rolls for a move over a wall are left open
  check: mb-formation
  given: {wanted: rolls, crosses_obstacle: true}
  expect: {verdict: cited}

- name: One holder is too few for ten
  check: mb-horse-holders
  given: {wanted: enough, riders: 10, staying: 1}
  expect: {verdict: forbidden}

- name: Eight of ten may leave
  check: mb-horse-holders
  given: {wanted: enough, riders: 10, leaving: 8}
  expect: {verdict: allowed}

- name: Two stay and eight leave
  check: mb-horse-holders
  given: {wanted: enough, staying: 2, leaving: 8}
  expect: {verdict: allowed}
