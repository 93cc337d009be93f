- name: One type of siege shell
  check: to-figure
  given: {figure: shell-types}
  expect: {verdict: value, value: 1, cites: [to-one-shell-type]}

- name: A one on the D3 gives four obstacles of six inches
  check: to-obstacle-length
  given: {roll: 1}
  expect: {verdict: value, value: 24, cites: [to-placing-obstacles]}

- name: Times that one option may be picked in a campaign
  check: to-figure
  given: {figure: picks-per-option}
  expect: {verdict: value, value: 1, cites: [to-earning-options]}

- name: Options that a player holds at a time
  check: to-options-earned
  given: {asked: held}
  expect: {verdict: value, value: 1, cites: [to-replacing-options]}

- name: Roll on which the demolition charge is a dud
  check: to-figure
  given: {figure: dud-roll}
  expect: {verdict: value, value: 1, cites: [to-demolition-roll]}

- name: D6 rolled for the demolition charge
  check: to-figure
  given: {figure: demolition-dice}
  expect: {verdict: value, value: 1, cites: [to-demolition-roll]}
