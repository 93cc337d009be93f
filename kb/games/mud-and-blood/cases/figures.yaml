- name: A Group may spread over four inches
  check: mb-figure
  given: {figure: widest-gap}
  expect: {verdict: value, value: 4, cites: [mb-cohesion]}

- name: Three Blinds have nine Action Dice between them
  check: mb-figure
  given: {figure: blind-dice, times: 3}
  expect: {verdict: value, value: 9, cites: [mb-blind-dice]}

- name: Four points of Shock cost four inches
  check: mb-figure
  given: {figure: lost-to-shock, times: 4}
  expect: {verdict: value, value: 4, cites: [mb-shock-slows]}

- name: A stated number of dice thrown settles the trot's extra die
  check: mb-move
  given: {wanted: chance, unit: cavalry, gait: trot, action_dice: 2, thrown: 3, distance: 27}
  expect: {verdict: chance, value: 1/216}

- name: A Blind is six inches long
  check: mb-figure
  given: {figure: blind-length}
  expect: {verdict: value, value: 6}

- name: And two inches wide
  check: mb-figure
  given: {figure: blind-width}
  expect: {verdict: value, value: 2}
