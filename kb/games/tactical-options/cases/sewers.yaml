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
- name: An enemy at one inch blocks the opening
  check: to-sewer-entry
  given: {asked: blocked, enemy_distance: 1}
  expect: {verdict: allowed, cites: [to-sewer-blocked]}
- name: One at two inches does not
  check: to-sewer-entry
  given: {asked: blocked, enemy_distance: 2}
  expect: {verdict: forbidden}
- name: Openings left in this turn
  check: to-sewer-capacity
  given: {openings: 5, blocked: 1, used: 2}
  expect: {verdict: value, value: 2}
- name: No more units than are waiting
  check: to-sewer-capacity
  given: {openings: 6, waiting: 3}
  expect: {verdict: value, value: 3}
- name: Five units through two openings
  check: to-sewer-capacity
  given: {openings: 2, waiting: 5, asked: turns}
  expect: {verdict: value, value: 3}
- name: No number of turns helps where all are blocked
  check: to-sewer-capacity
  given: {openings: 4, blocked: 4, waiting: 1, asked: turns}
  expect: {verdict: forbidden}
