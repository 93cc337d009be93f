- name: Infantry fires to its flank
  check: mb-arc
  given: {weapon: infantry, angle: 90}
  expect: {verdict: allowed, cites: [mb-arcs]}

- name: A machine gun does not reach sixty degrees off
  check: mb-arc
  given: {weapon: machine-gun, angle: 60}
  expect: {verdict: forbidden}

- name: A mortar's arc
  check: mb-arc
  given: {weapon: mortar, wanted: arc}
  expect: {verdict: value, value: 90}

- name: A light machine gun's arc has two readings
  check: mb-arc
  given: {weapon: light-machine-gun, angle: 60}
  expect: {verdict: cited, gaps: [mb-gap-light-machine-gun-arc]}

- name: Infantry turns about for free
  check: mb-pivot
  given: {weapon: infantry, wanted: needed}
  expect: {verdict: value, value: 0, cites: [mb-infantry-facing]}

- name: No turning in the enemy's turn
  check: mb-pivot
  given: {weapon: infantry, own_turn: false}
  expect: {verdict: forbidden}

- name: A gun pivots forty-five degrees and fires
  check: mb-pivot
  given: {weapon: artillery, angle: 45, other_action: true}
  expect: {verdict: allowed, cites: [mb-weapon-pivot]}

- name: A wider pivot takes both dice
  check: mb-pivot
  given: {weapon: machine-gun, angle: 46, wanted: needed}
  expect: {verdict: value, value: 2}

- name: A wider pivot leaves no shot
  check: mb-pivot
  given: {weapon: machine-gun, angle: 90, other_action: true}
  expect: {verdict: forbidden}

- name: Troops pass through each other
  check: mb-interpenetration
  given: {}
  expect: {verdict: allowed, cites: [mb-interpenetration]}

- name: A narrow trench is up to the players
  check: mb-interpenetration
  given: {narrow_trench: true}
  expect: {verdict: cited}

- name: Excess Shock is passed on
  check: mb-retreat-through
  given: {shock: 7, strength: 5}
  expect: {verdict: value, value: 2, cites: [mb-retreat-through]}

- name: Four inches apart is one Group
  check: mb-cohesion
  given: {distance: 4}
  expect: {verdict: allowed, cites: [mb-cohesion]}

- name: Further apart is two Groups
  check: mb-cohesion
  given: {distance: 5, wanted: groups}
  expect: {verdict: value, value: 2}

- name: A long line without wide gaps has two readings
  check: mb-cohesion
  given: {distance: 2, span: 10}
  expect: {verdict: cited, gaps: [mb-gap-cohesion-measure]}

- name: A wide gap splits it either way
  check: mb-cohesion
  given: {distance: 5, span: 10}
  expect: {verdict: forbidden}

- name: Four inches from end to end is one Group either way
  check: mb-cohesion
  given: {span: 4}
  expect: {verdict: allowed}

- name: A gun covers 45 degrees to each side
  check: mb-arc
  given: {wanted: each-side, weapon: artillery}
  expect: {verdict: value, value: 45}

- name: A machine gun covers no half circle
  check: mb-arc
  given: {weapon: machine-gun, width: 180}
  expect: {verdict: forbidden}

- name: Infantry does
  check: mb-arc
  given: {weapon: infantry, width: 180}
  expect: {verdict: allowed}

- name: One die does not pay for a wide pivot
  check: mb-pivot
  given: {weapon: mortar, angle: 90, dice_left: 1}
  expect: {verdict: forbidden}

- name: The excess is what is inflicted
  check: mb-retreat-through
  given: {excess: 3, earlier_shock: 1}
  expect: {verdict: value, value: 3}

- name: It adds to the Shock already there
  check: mb-retreat-through
  given: {wanted: total, shock: 8, strength: 6, earlier_shock: 1}
  expect: {verdict: value, value: 3}
