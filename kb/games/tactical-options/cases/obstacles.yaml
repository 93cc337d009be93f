- name: A 2 gives five obstacles
  check: to-obstacle-count
  given: {roll: 2}
  expect: {verdict: value, value: 5}
- name: The fewest sewer openings
  check: to-obstacle-count
  given: {pieces: sewer-openings, asked: least}
  expect: {verdict: value, value: 4, cites: [to-sewer-openings]}
- name: At most four obstacles
  check: to-obstacle-odds
  given: {count: 4, comparison: at-most}
  expect: {verdict: chance, value: 1/3}
- name: Four are certain
  check: to-obstacle-odds
  given: {count: 4}
  expect: {verdict: chance, value: 1/1}
- name: Four may be placed on any roll
  check: to-obstacle-placement
  given: {count: 4}
  expect: {verdict: allowed}
- name: Five depend on the roll
  check: to-obstacle-placement
  given: {count: 5}
  expect: {verdict: needs-facts, missing: [roll]}
- name: Seven on none
  check: to-obstacle-placement
  given: {count: 7}
  expect: {verdict: forbidden}
- name: An obstacle too long
  check: to-obstacle-placement
  given: {length: 6.5}
  expect: {verdict: forbidden}
- name: Mixed types depend on the reading
  check: to-obstacle-placement
  given: {count: 4, mixed: true}
  expect: {verdict: cited, gaps: [to-gap-mixing-obstacles]}
- name: Five obstacles end to end
  check: to-obstacle-length
  given: {count: 5}
  expect: {verdict: value, value: 30}
- name: Tank traps stop a tank
  check: to-obstacle-crossing
  given: {obstacle: tank-traps, model: tank}
  expect: {verdict: forbidden}
- name: They do not stop a skimmer
  check: to-obstacle-crossing
  given: {obstacle: tank-traps, model: skimmer-transport}
  expect: {verdict: allowed}
- name: The text does not say what a walker is
  check: to-obstacle-crossing
  given: {obstacle: tank-traps, model: walker}
  expect: {verdict: cited, gaps: [to-gap-walkers]}
- name: Razor wire stops nobody
  check: to-obstacle-crossing
  given: {obstacle: razor-wire}
  expect: {verdict: allowed}
- name: No roll gives ten obstacles
  check: to-obstacle-length
  given: {count: 10}
  expect: {verdict: forbidden}
- name: A 1 does not give five
  check: to-obstacle-length
  given: {count: 5, roll: 1}
  expect: {verdict: forbidden}
- name: All that a 3 gives
  check: to-obstacle-length
  given: {roll: 3}
  expect: {verdict: value, value: 36}
- name: A skimmer tank flies over tank traps
  check: to-obstacle-crossing
  given: {obstacle: tank-traps, model: tank, also_skimmer: true}
  expect: {verdict: allowed}
- name: No obstacles without the option
  check: to-obstacle-placement
  given: {count: 4, has_option: false}
  expect: {verdict: forbidden}
- name: A question on length takes the roll for granted
  check: to-obstacle-placement
  given: {count: 6, length: 5}
  expect: {verdict: allowed}
- name: But not more pieces than any roll gives
  check: to-obstacle-placement
  given: {count: 7, length: 5}
  expect: {verdict: forbidden}
- name: Wire is difficult terrain on foot
  check: to-obstacle-crossing
  given: {obstacle: razor-wire, model: infantry, asked: difficult}
  expect: {verdict: allowed, cites: [to-razor-wire]}
- name: Tank traps do not stop a skimmer
  check: to-obstacle-crossing
  given: {obstacle: tank-traps, model: skimmer, asked: impassable}
  expect: {verdict: forbidden}
