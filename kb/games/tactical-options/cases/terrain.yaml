- name: The charge goes off in its turn
  check: to-demolition
  given: {planned_turn: 3, turn: 3}
  expect: {verdict: allowed}
- name: It cannot be put off
  check: to-demolition
  given: {planned_turn: 3, turn: 5}
  expect: {verdict: forbidden}
- name: A 1 is a dud
  check: to-terrain-roll
  given: {means: demolition, roll: 1}
  expect: {verdict: forbidden, cites: [to-demolition-roll]}
- name: A 2 destroys the terrain
  check: to-terrain-roll
  given: {means: demolition, roll: 2}
  expect: {verdict: allowed, gaps: [to-gap-destroyed-terrain]}
- name: The charge needs anything but a 1
  check: to-roll-needed
  given: {means: demolition}
  expect: {verdict: value, value: 2}
- name: A dud is one roll in six
  check: to-terrain-odds
  given: {means: demolition, outcome: failure}
  expect: {verdict: chance, value: 1/6}
- name: At least one of two bombarded ruins
  check: to-terrain-odds
  given: {means: bombardment, rolls: 2}
  expect: {verdict: chance, value: 3/4}
- name: High explosive does nothing to a wood
  check: to-terrain-odds
  given: {means: high-explosive, target: other-terrain}
  expect: {verdict: chance, value: 0/1}
- name: Napalm works on a wood
  check: to-terrain-roll
  given: {means: napalm, target: other-terrain, roll: 4}
  expect: {verdict: allowed, cites: [to-napalm]}
- name: Napalm never destroys a ruin
  check: to-terrain-roll
  given: {means: napalm, target: dangerous-ruin}
  expect: {verdict: forbidden}
- name: A low roll on a dangerous ruin depends on the reading
  check: to-terrain-roll
  given: {means: wrecker, target: dangerous-ruin, roll: 2}
  expect: {verdict: cited, gaps: [to-gap-destroying-ruins]}
- name: A high roll does not
  check: to-terrain-roll
  given: {means: wrecker, target: dangerous-ruin, roll: 5}
  expect: {verdict: allowed, cites: [to-wrecking-ruins]}
- name: One shell cannot destroy a sound ruin
  check: to-destroy-ruin-odds
  given: {means: high-explosive}
  expect: {verdict: chance, value: 0/1}
- name: Three shells, two of which must succeed
  check: to-destroy-ruin-odds
  given: {means: high-explosive, attempts: 3}
  house: {to-gap-destroying-ruins: needs-roll}
  expect: {verdict: chance, value: 1/2}
- name: Three shells, one of the first two succeeding
  check: to-destroy-ruin-odds
  given: {means: high-explosive, attempts: 3}
  house: {to-gap-destroying-ruins: automatic}
  expect: {verdict: chance, value: 3/4}
- name: A wood is no solid obstacle
  check: to-wrecking
  given: {target: other-terrain}
  expect: {verdict: forbidden, cites: [to-wrecking-obstacles]}
- name: No shooting after wrecking
  check: to-wrecking
  given: {shoots_or_assaults: true}
  expect: {verdict: forbidden, cites: [to-after-wrecking]}
- name: Both types of shell
  check: to-shell-choice
  given: {shell_types: 2}
  expect: {verdict: forbidden, cites: [to-one-shell-type]}
- name: A siege shell beyond its range
  check: to-siege-shot
  given: {distance: 19}
  expect: {verdict: forbidden}
- name: The size of the template
  check: to-siege-profile
  given: {asked: template}
  expect: {verdict: value, value: 5}
- name: Every model that rappels tests
  check: to-rappelling-tests
  given: {models: 10}
  expect: {verdict: value, value: 10}
- name: No wrecking without the option
  check: to-wrecking
  given: {has_option: false}
  expect: {verdict: forbidden, cites: [to-earning-options]}
- name: A one is a dud
  check: to-terrain-roll
  given: {means: demolition, roll: 1, outcome: failure}
  expect: {verdict: allowed, cites: [to-demolition-roll]}
- name: A two is no dud
  check: to-terrain-roll
  given: {means: demolition, roll: 2, outcome: failure}
  expect: {verdict: forbidden}
- name: Walls that come down
  check: to-terrain-roll
  given: {means: wrecker, target: solid-obstacle, results: [3, 4, 6]}
  expect: {verdict: value, value: 2}
- name: A hit on the unit in a ruin gives a roll
  check: to-roll-needed
  given: {means: bombardment, asked: whether}
  expect: {verdict: allowed, cites: [to-preliminary-bombardment]}
- name: A miss gives none
  check: to-roll-needed
  given: {means: bombardment, asked: whether, hit: false}
  expect: {verdict: forbidden}
- name: Napalm whose hole lands outside
  check: to-terrain-odds
  given: {means: napalm, hit: false}
  expect: {verdict: chance, value: 0/1, cites: [to-napalm]}
