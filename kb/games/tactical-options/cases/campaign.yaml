- name: Each full hundred earns an option
  check: to-options-earned
  given: {points: 399}
  expect: {verdict: value, value: 3, cites: [to-earning-options]}
- name: Only the latest option is held
  check: to-options-earned
  given: {points: 300, asked: held}
  expect: {verdict: value, value: 1, cites: [to-replacing-options]}
- name: Points left to the next option
  check: to-options-earned
  given: {points: 170, asked: to-next}
  expect: {verdict: value, value: 30}
- name: The fourth option from 150 AP
  check: to-points-needed
  given: {options: 4, points: 150}
  expect: {verdict: value, value: 250}
- name: A point short
  check: to-pick-option
  given: {points: 99}
  expect: {verdict: forbidden, assumed: [picks_made]}
- name: The second pick at its exact price
  check: to-pick-option
  given: {points: 200, picks_made: 1}
  expect: {verdict: allowed}
- name: A repeat is forbidden whatever the points
  check: to-pick-option
  given: {picked_before: true}
  expect: {verdict: forbidden, cites: [to-earning-options]}
- name: The old option cannot be kept
  check: to-pick-option
  given: {points: 200, keeps_old: true}
  expect: {verdict: forbidden, cites: [to-replacing-options]}
- name: Without the points nothing can be said
  check: to-pick-option
  given: {}
  expect: {verdict: needs-facts, missing: [points]}
- name: Two picks within the budget
  check: to-campaign
  given: {points: 250, picks: [snipers, barricades]}
  expect: {verdict: allowed}
- name: Three picks over the budget
  check: to-campaign
  given: {points: 250, picks: [snipers, barricades, wreckers]}
  expect: {verdict: forbidden}
- name: An option comes back after another
  check: to-campaign
  given: {points: 900, picks: [snipers, barricades, snipers]}
  expect: {verdict: forbidden}
- name: Two types of obstacle may be one option or two
  check: to-campaign
  given: {points: 200, picks: [barricades, razor-wire]}
  expect: {verdict: cited, gaps: [to-gap-mixing-obstacles]}
- name: An umpire counts them apart
  check: to-campaign
  given: {points: 200, picks: [barricades, razor-wire]}
  house: {to-gap-mixing-obstacles: one-type}
  expect: {verdict: allowed}
