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
