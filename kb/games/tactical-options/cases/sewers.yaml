- name: An ordinary entry
  check: to-sewer-entry
  given: {}
  expect: {verdict: allowed, assumed: [model, enemy_near, units, assaults]}
- name: An enemy at exactly an inch blocks the opening
  check: to-sewer-entry
  given: {enemy_distance: 1}
  expect: {verdict: forbidden, cites: [to-sewer-blocked]}
- name: An enemy a little further does not
  check: to-sewer-entry
  given: {enemy_distance: 1.5}
  expect: {verdict: allowed}
- name: An enemy somewhere near
  check: to-sewer-entry
  given: {enemy_near: true}
  expect: {verdict: needs-facts, missing: [enemy_distance]}
- name: A second unit from one opening
  check: to-sewer-entry
  given: {units: 2}
  expect: {verdict: forbidden, cites: [to-sewer-one-unit]}
- name: An assault on arrival
  check: to-sewer-entry
  given: {assaults: true}
  expect: {verdict: forbidden, cites: [to-sewer-no-assault]}
- name: Six openings, one blocked, over two turns
  check: to-sewer-capacity
  given: {openings: 6, blocked: 1, turns: 2}
  expect: {verdict: value, value: 10}
- name: No sewers without the option
  check: to-sewer-entry
  given: {has_option: false}
  expect: {verdict: forbidden, cites: [to-earning-options]}
