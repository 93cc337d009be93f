- name: The edge of the command post's range counts
  check: to-key-building
  given: {building: command-post, distance: 12}
  expect: {verdict: allowed, cites: [to-command-post]}
- name: Half an inch beyond the fuel dump's
  check: to-key-building
  given: {building: fuel-dump, distance: 6.5}
  expect: {verdict: forbidden}
- name: The dump does not re-roll wounds
  check: to-key-building
  given: {building: ammunition-dump, reroll: wound}
  expect: {verdict: forbidden}
- name: Outside the terrain piece
  check: to-key-building
  given: {building: sacred-ground, inside: false}
  expect: {verdict: forbidden}
- name: An enemy in range depends on the reading
  check: to-key-building
  given: {building: command-post, distance: 3, enemy: true}
  expect: {verdict: cited, gaps: [to-gap-enemy-units]}
- name: An enemy out of range does not
  check: to-key-building
  given: {building: command-post, distance: 30, enemy: true}
  expect: {verdict: forbidden}
- name: Two units at one observation point
  check: to-key-building
  given: {building: observation-point, distance: 4, units: 2}
  expect: {verdict: cited, gaps: [to-gap-observing-units]}
- name: Flames near the dump
  check: to-flame-strength
  given: {strength: 6, distance: 5}
  expect: {verdict: value, value: 7}
- name: Flames far from it
  check: to-flame-strength
  given: {strength: 6, distance: 8}
  expect: {verdict: value, value: 6}
- name: Hitting on 3+ with the re-roll
  check: to-reroll-odds
  given: {building: ammunition-dump, needed: 3}
  expect: {verdict: chance, value: 8/9}
- name: No re-roll of the other roll
  check: to-reroll-odds
  given: {building: power-generator, needed: 3, reroll: hit}
  expect: {verdict: chance, value: 2/3}
- name: Both of two shots hit on 5+
  check: to-reroll-odds
  given: {building: ammunition-dump, needed: 5, rolls: 2, comparison: all}
  expect: {verdict: chance, value: 25/81}
- name: The fuel dump's range
  check: to-option-range
  given: {option: fuel-dump}
  expect: {verdict: value, value: 6}
- name: Two units in one ammunition dump
  check: to-key-building
  given: {building: ammunition-dump, inside: true, units: 2}
  expect: {verdict: cited, gaps: [to-gap-units-in-building]}
- name: No benefit without the option
  check: to-key-building
  given: {building: command-post, distance: 3, has_option: false}
  expect: {verdict: forbidden}
- name: An enemy's building needs no option of one's own
  check: to-key-building
  given: {building: command-post, distance: 3, has_option: false, enemy: true}
  expect: {verdict: cited, gaps: [to-gap-enemy-units]}
- name: No stronger flames without the option
  check: to-flame-strength
  given: {strength: 6, distance: 5, has_option: false}
  expect: {verdict: value, value: 6}
- name: No re-roll without the option
  check: to-reroll-odds
  given: {building: ammunition-dump, needed: 3, has_option: false}
  expect: {verdict: chance, value: 2/3}
- name: What the command post gives
  check: to-key-building
  given: {building: command-post, benefit: counter-attack}
  expect: {verdict: allowed, cites: [to-command-post]}
- name: Another building's benefit
  check: to-key-building
  given: {building: sacred-ground, benefit: feel-no-pain, inside: true}
  expect: {verdict: forbidden, cites: [to-sacred-ground]}
- name: The right benefit out of range
  check: to-key-building
  given: {building: observation-point, benefit: night-vision, distance: 13}
  expect: {verdict: forbidden}
- name: What the generator gives
  check: to-key-building
  given: {building: power-generator, reroll: wound}
  expect: {verdict: allowed, assumed: [inside]}
- name: A distance does not tell whether the unit is inside
  check: to-key-building
  given: {building: power-generator, reroll: wound, distance: 3}
  expect: {verdict: needs-facts, missing: [inside]}
- name: Whether it serves a unit depends on the distance
  check: to-key-building
  given: {building: command-post}
  expect: {verdict: needs-facts, missing: [distance]}
- name: The fuel dump's bonus
  check: to-flame-strength
  given: {asked: bonus}
  expect: {verdict: value, value: 1, cites: [to-fuel-dump]}
- name: No bonus from afar
  check: to-flame-strength
  given: {asked: bonus, distance: 7}
  expect: {verdict: value, value: 0}
- name: A bolter stays as it is
  check: to-flame-strength
  given: {strength: 4, flame: false}
  expect: {verdict: value, value: 4}
- name: Nine shots and five hits
  check: to-reroll-count
  given: {building: ammunition-dump, rolled: 9, succeeded: 5}
  expect: {verdict: value, value: 4, cites: [to-ammunition-dump]}
- name: Dice below the roll needed
  check: to-reroll-count
  given: {building: power-generator, results: [1, 3, 4, 6], needed: 4}
  expect: {verdict: value, value: 2}
- name: Three misses
  check: to-reroll-count
  given: {building: ammunition-dump, failed: 3}
  expect: {verdict: value, value: 3}
- name: The generator re-rolls no misses
  check: to-reroll-count
  given: {building: power-generator, reroll: hit, failed: 3}
  expect: {verdict: value, value: 0}
- name: Inches short of the command post
  check: to-option-range
  given: {option: command-post, asked: too-far, distance: 17}
  expect: {verdict: value, value: 5, cites: [to-command-post]}
- name: Targets that a siege shell reaches
  check: to-option-range
  given: {option: siege-shells, asked: within, distances: [9, 18, 19]}
  expect: {verdict: value, value: 2}
- name: Several units around the observation point
  check: to-option-range
  given: {option: observation-point, asked: within, distances: [3, 8]}
  expect: {verdict: cited, gaps: [to-gap-observing-units]}
