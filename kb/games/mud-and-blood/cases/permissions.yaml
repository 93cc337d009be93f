- name: A Sniper may fire at a Runner
  check: mb-permission
  given: {action: target-runner, who: sniper}
  expect: {verdict: allowed, cites: [mb-runner-target]}

- name: A machine gun may not
  check: mb-permission
  given: {action: target-runner, who: machine-gun}
  expect: {verdict: forbidden, cites: [mb-runner-target]}

- name: Who throws decides whether grenades may be thrown
  check: mb-permission
  given: {action: throw-grenades}
  expect: {verdict: needs-facts, missing: [who]}

- name: A Pioneer counts as a Bomber
  check: mb-permission
  given: {action: throw-grenades, who: pioneer}
  expect: {verdict: allowed, cites: [mb-pioneer]}

- name: The text does not say whether a rifle grenadier throws by hand
  check: mb-permission
  given: {action: throw-grenades, who: rifle-grenadier}
  expect: {verdict: cited}

- name: The text names only the lowest ranks as unfit to lead a regiment
  check: mb-permission
  given: {action: command-a-regiment, who: leader}
  expect: {verdict: cited, cites: [mb-large-formations]}

- name: Stopping short depends on a goal
  check: mb-permission
  given: {action: stop-short}
  expect: {verdict: needs-facts, missing: [holds]}

- name: Without a goal the whole distance is moved
  check: mb-permission
  given: {action: stop-short, fails: [goal-named]}
  expect: {verdict: forbidden, cites: [mb-full-distance]}

- name: A dummy is taken to be unspotted
  check: mb-permission
  given: {action: move-dummy}
  expect: {verdict: allowed}

- name: A spotted dummy leaves the table
  check: mb-permission
  given: {action: move-dummy, holds: [spotted]}
  expect: {verdict: forbidden, cites: [mb-dummy-spotted]}

- name: Cavalry jumps a low obstacle for nothing
  check: mb-permission
  given: {action: cross-free, who: cavalry, fails: [high]}
  expect: {verdict: allowed, cites: [mb-cavalry-jump]}

- name: Infantry pays for an obstacle of any height
  check: mb-permission
  given: {action: cross-free, who: infantry}
  expect: {verdict: forbidden, cites: [mb-obstacles]}

- name: A Blind has a third die
  check: mb-permission
  given: {action: third-action, who: blind}
  expect: {verdict: allowed, cites: [mb-blind-dice]}

- name: Infantry has none
  check: mb-permission
  given: {action: third-action, who: infantry}
  expect: {verdict: forbidden, cites: [mb-action-dice]}

- name: A machine gun may not pick out a Leader
  check: mb-permission
  given: {action: target-leader, who: machine-gun}
  expect: {verdict: forbidden, gaps: [mb-gap-leader-as-target]}

- name: What is enough for a Formation's wait is not stated
  check: mb-permission
  given: {action: order-to-wait, holds: [formation]}
  expect: {verdict: allowed, gaps: [mb-gap-formation-cost]}

- name: A dummy stands where troops could lurk
  check: mb-permission
  given: {action: place-dummy, holds: [could-hide]}
  expect: {verdict: allowed}

- name: And nowhere else
  check: mb-permission
  given: {action: place-dummy, fails: [could-hide]}
  expect: {verdict: forbidden, cites: [mb-dummy-blinds]}

- name: Without Initiative a Leader cannot improve a spotting test
  check: mb-permission
  given: {action: leader-improves-spotting, fails: [has-initiative]}
  expect: {verdict: forbidden}

- name: The Dynamic General card gives no shot
  check: mb-permission
  given: {action: dynamic-general-other}
  expect: {verdict: forbidden, cites: [mb-dynamic-general]}

- name: The Mad Minute gives no move
  check: mb-permission
  given: {action: mad-minute-other}
  expect: {verdict: forbidden, cites: [mb-mad-minute]}

- name: The Air Support card calls the aircraft
  check: mb-permission
  given: {action: call-air-support}
  expect: {verdict: allowed, cites: [mb-air-support]}

- name: An order to wait gives no move
  check: mb-permission
  given: {action: move-after-waiting}
  expect: {verdict: forbidden, cites: [mb-initiative-wait]}

- name: A Scout out of reach waits in cover
  check: mb-permission
  given: {action: scout-waits}
  expect: {verdict: allowed, cites: [mb-scout]}

- name: A Runner goes at full speed
  check: mb-permission
  given: {action: runner-runs}
  expect: {verdict: allowed, cites: [mb-runner-moves]}

- name: A Sentry does not dig
  check: mb-permission
  given: {action: sentry-other-task}
  expect: {verdict: forbidden, cites: [mb-sentry]}

- name: A Leader in a Group goes no further than it does
  check: mb-permission
  given: {action: leader-outruns-group}
  expect: {verdict: forbidden, cites: [mb-leader-with-group]}

- name: A spotting test gets no third die
  check: mb-permission
  given: {action: spot-with-more-dice}
  expect: {verdict: forbidden, cites: [mb-spotting-test]}

- name: Whoever is no Sniper may not fire at a Runner
  check: mb-permission
  given: {action: target-runner, who: other}
  expect: {verdict: forbidden}

- name: Without an order to wait there is no fire out of turn
  check: mb-permission
  given: {action: fire-after-waiting, fails: [waiting]}
  expect: {verdict: forbidden, cites: [mb-waiting-fire]}

- name: A Sentry who has left his post may go back
  check: mb-permission
  given: {action: sentry-returns}
  expect: {verdict: allowed}

- name: The second die gives no more than +1
  check: mb-permission
  given: {action: improve-by-more}
  expect: {verdict: forbidden, cites: [mb-second-die]}

- name: Troops move all that they rolled
  check: mb-permission
  given: {action: move-full-distance}
  expect: {verdict: allowed, cites: [mb-full-distance]}

- name: A manhandled gun keeps the higher die
  check: mb-permission
  given: {action: keep-higher-die}
  expect: {verdict: allowed, cites: [mb-move-manhandled]}

- name: It does not add both dice
  check: mb-permission
  given: {action: keep-other-dice}
  expect: {verdict: forbidden, cites: [mb-move-manhandled]}

- name: A die takes the terrain where it begins
  check: mb-permission
  given: {action: skip-terrain-penalty}
  expect: {verdict: forbidden, cites: [mb-mixed-terrain]}

- name: A load counts on top of terrain
  check: mb-permission
  given: {action: skip-load-penalty}
  expect: {verdict: forbidden, cites: [mb-heavy-loads]}

- name: A target in the arc needs no turn
  check: mb-permission
  given: {action: fire-in-arc}
  expect: {verdict: allowed, cites: [mb-arcs]}

- name: A target outside it does
  check: mb-permission
  given: {action: fire-outside-arc}
  expect: {verdict: forbidden, cites: [mb-arcs]}

- name: An Aggressive Group has its bonus in close combat
  check: mb-permission
  given: {action: aggressive-in-melee}
  expect: {verdict: allowed, cites: [mb-aggressive]}

- name: Another Group has none
  check: mb-permission
  given: {action: aggressive-in-melee, fails: [aggressive]}
  expect: {verdict: forbidden, cites: [mb-aggressive]}

- name: The bonus does nothing for fire
  check: mb-permission
  given: {action: aggressive-elsewhere}
  expect: {verdict: forbidden, cites: [mb-aggressive]}
