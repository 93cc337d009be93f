- name: Fortification improves the save by one
  check: to-cover-save
  given: {base_save: 5, fortified: true}
  expect: {verdict: value, value: 4, cites: [to-fortified-building]}
- name: Plunging fire worsens it by one
  check: to-cover-save
  given: {cover: barricades, plunging_fire: true, distance: 18, levels_lower: 1}
  expect: {verdict: value, value: 5, cites: [to-plunging-fire, to-barricades]}
- name: The two cancel out
  check: to-cover-save
  given: {base_save: 4, fortified: true, plunging_fire: true, distance: 7, levels_lower: 1}
  expect: {verdict: value, value: 4}
- name: On the same level the distance does not matter
  check: to-cover-save
  given: {cover: tank-traps, plunging_fire: true, levels_lower: 0}
  expect: {verdict: value, value: 5}
- name: Out of range the height does not matter
  check: to-cover-save
  given: {cover: tank-traps, plunging_fire: true, distance: 19}
  expect: {verdict: value, value: 5}
- name: Two levels down depends on the reading
  check: to-cover-save
  given: {base_save: 4, plunging_fire: true, distance: 7, levels_lower: 2}
  expect: {verdict: cited, gaps: [to-gap-levels-lower]}
- name: A house ruling settles it
  check: to-cover-save
  given: {base_save: 4, plunging_fire: true, distance: 7, levels_lower: 2}
  house: {to-gap-levels-lower: at-least-one}
  expect: {verdict: value, value: 5}
- name: A vehicle saves on 6+, with nothing added
  check: to-cover-save
  given: {cover: vehicle-cover, plunging_fire: true, distance: 5, levels_lower: 1}
  expect: {verdict: value, value: 6, cites: [to-plunging-fire-vehicles]}
- name: A vehicle out of range depends on the reading
  check: to-cover-save
  given: {cover: vehicle-cover, plunging_fire: true, distance: 30, levels_lower: 1}
  expect: {verdict: cited, gaps: [to-gap-vehicle-conditions]}
- name: Snipers ignore even a fortified building
  check: to-cover-save
  given: {fortified: true, snipers: true}
  expect: {verdict: forbidden, cites: [to-snipers]}
- name: The text gives no save for a building
  check: to-cover-save
  given: {fortified: true}
  expect: {verdict: needs-facts, missing: [base_save]}
- name: A save of 6+ from above cannot be made
  check: to-cover-odds
  given: {base_save: 6, plunging_fire: true, distance: 5, levels_lower: 1}
  expect: {verdict: chance, value: 0/1}
- name: At least one of three saves behind tank traps
  check: to-cover-odds
  given: {cover: tank-traps, rolls: 3}
  expect: {verdict: chance, value: 19/27}
- name: Plunging fire upwards
  check: to-plunging-fire
  given: {levels_lower: -1}
  expect: {verdict: forbidden}
- name: A level shot leaves a vehicle its save at any range
  check: to-cover-save
  given: {cover: vehicle-cover, plunging_fire: true, distance: 40, levels_lower: 0}
  expect: {verdict: value, value: 4}
- name: Unless a house ruling waives the height
  check: to-cover-save
  given: {cover: vehicle-cover, plunging_fire: true, distance: 40, levels_lower: 0}
  house: {to-gap-vehicle-conditions: no-conditions}
  expect: {verdict: value, value: 6}
- name: No plunging fire without the option
  check: to-plunging-fire
  given: {has_option: false}
  expect: {verdict: forbidden, cites: [to-earning-options]}
- name: A 4 saves behind barricades
  check: to-cover-roll
  given: {cover: barricades, roll: 4}
  expect: {verdict: allowed, cites: [to-barricades]}
- name: Behind tank traps it does not
  check: to-cover-roll
  given: {cover: tank-traps, roll: 4}
  expect: {verdict: forbidden, cites: [to-tank-traps]}
- name: No roll saves against snipers
  check: to-cover-roll
  given: {cover: barricades, snipers: true, roll: 6}
  expect: {verdict: forbidden, cites: [to-snipers]}
- name: What fortifying adds
  check: to-cover-save
  given: {asked: modifier, fortified: true}
  expect: {verdict: value, value: 1, cites: [to-fortified-building]}
- name: What plunging fire takes off
  check: to-cover-save
  given: {asked: modifier, plunging_fire: true, plunging_applies: true}
  expect: {verdict: value, value: 1, cites: [to-plunging-fire]}
- name: Nothing on the same level
  check: to-cover-save
  given: {asked: modifier, plunging_fire: true, levels_lower: 0}
  expect: {verdict: value, value: 0}
- name: A vehicle loses two
  check: to-cover-save
  given: {asked: modifier, cover: vehicle-cover, plunging_fire: true, plunging_applies: true}
  expect: {verdict: value, value: 2}
- name: Plunging fire that is agreed to apply needs no measuring
  check: to-cover-save
  given: {cover: barricades, plunging_fire: true, plunging_applies: true}
  expect: {verdict: value, value: 5}
- name: Saves among several dice
  check: to-cover-roll
  given: {cover: tank-traps, results: [2, 4, 5, 6, 6]}
  expect: {verdict: value, value: 3}
- name: Failures among them
  check: to-cover-roll
  given: {cover: tank-traps, results: [2, 4, 5, 6, 6], outcome: failure}
  expect: {verdict: value, value: 2}
- name: A three behind barricades is a failure
  check: to-cover-roll
  given: {cover: barricades, roll: 3, outcome: failure}
  expect: {verdict: allowed}
