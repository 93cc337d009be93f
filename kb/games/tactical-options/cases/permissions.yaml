- name: Options are announced once the zones are settled
  check: to-permission
  given: {action: announce-options, holds: [zones-settled]}
  expect: {verdict: allowed, cites: [to-announcing-options]}

- name: Not before
  check: to-permission
  given: {action: announce-options, fails: [zones-settled]}
  expect: {verdict: forbidden}

- name: A ground vehicle has no rappelling lines, whatever the army has
  check: to-permission
  given: {action: rappel, who: ground-vehicle}
  expect: {verdict: forbidden, cites: [to-rappelling-lines]}

- name: Razor wire does not slow a vehicle
  check: to-permission
  given: {action: cross-wire-unhindered, who: vehicle}
  expect: {verdict: allowed, cites: [to-razor-wire]}

- name: It slows infantry
  check: to-permission
  given: {action: cross-wire-unhindered, who: infantry}
  expect: {verdict: forbidden}

- name: Whether a vehicle may lower troops depends on its kind
  check: to-permission
  given: {action: rappel, who: vehicle}
  expect: {verdict: needs-facts, missing: [holds]}

- name: A skimmer transport may
  check: to-permission
  given: {action: rappel, who: vehicle, holds: [skimmer-transport]}
  expect: {verdict: allowed}

- name: But not without the lines
  check: to-permission
  given: {action: rappel, who: skimmer, fails: [has-lines]}
  expect: {verdict: forbidden}

- name: No building is fortified without the option
  check: to-permission
  given: {action: fortify, fails: [has-option]}
  expect: {verdict: forbidden, cites: [to-earning-options]}
