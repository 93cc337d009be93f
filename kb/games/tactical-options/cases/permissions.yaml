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

- name: Taking the cover bonus with any unit inside the fortified building
  check: to-permission
  given: {action: fortified-bonus-inside}
  expect: {verdict: allowed, cites: [to-fortified-building]}

- name: Rappelling with a dangerous terrain test
  check: to-permission
  given: {action: test-each-rappeller}
  expect: {verdict: allowed, cites: [to-rappelling-lines]}

- name: Shooting in the turn of leaving the sewers
  check: to-permission
  given: {action: shoot-after-sewer}
  expect: {verdict: allowed, cites: [to-sewer-no-assault]}

- name: Shooting or assaulting with a unit that has not tried to wreck in this round
  check: to-permission
  given: {action: fire-without-wrecking}
  expect: {verdict: allowed, cites: [to-after-wrecking]}

- name: Firing the type of siege shell that was chosen before the game
  check: to-permission
  given: {action: fire-chosen-shell}
  expect: {verdict: allowed, cites: [to-high-explosive]}

- name: Firing the gun’s usual ammunition
  check: to-permission
  given: {action: fire-normal-shell}
  expect: {verdict: allowed, cites: [to-siege-shells]}

- name: Using the charge without writing down both its terrain piece and its turn
  check: to-permission
  given: {action: plant-charge-unrecorded}
  expect: {verdict: forbidden, cites: [to-demolition-planting]}

- name: Setting off the charge without rolling for it
  check: to-permission
  given: {action: detonate-without-roll}
  expect: {verdict: forbidden, cites: [to-demolition-roll]}

- name: Keeping an option secret
  check: to-permission
  given: {action: skip-announcing-in-turn}
  expect: {verdict: forbidden, cites: [to-announcing-options]}

- name: Taking another option before it is earned
  check: to-permission
  given: {action: swap-option-early}
  expect: {verdict: forbidden, cites: [to-replacing-options]}

- name: Ignoring other saves than cover saves with the snipers option
  check: to-permission
  given: {action: ignore-armour}
  expect: {verdict: forbidden, cites: [to-snipers]}

- name: Re-rolling successful rolls with the power generator
  check: to-permission
  given: {action: reroll-successful-wounds}
  expect: {verdict: forbidden, cites: [to-power-generator]}

- name: Snipers without the option leave the cover save
  check: to-permission
  given: {action: save-against-snipers, holds: [sniper-weapons], fails: [has-option]}
  expect: {verdict: allowed}

- name: Settled zones are taken for granted
  check: to-permission
  given: {action: announce-options}
  expect: {verdict: allowed}
