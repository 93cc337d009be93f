- name: Three uses on three Initiative
  check: mb-initiative
  given: {initiative: 3, actions: [activate, remove-shock, signal]}
  expect: {verdict: allowed, cites: [mb-initiative]}

- name: Disagreement leaves too little
  check: mb-initiative
  given: {initiative: 3, actions: [activate, remove-shock, signal], disagreement: true}
  expect: {verdict: forbidden, cites: [mb-disagreement]}

- name: Initiative left after two Groups and a point of Shock
  check: mb-initiative
  given: {initiative: 4, groups_activated: 2, shock_removed: 1, wanted: left}
  expect: {verdict: value, value: 1}

- name: Three turns on a Runner's task
  check: mb-initiative
  given: {runner_turns: 3, wanted: needed}
  expect: {verdict: value, value: 6, cites: [mb-runner-orders]}

- name: Sending a Runner
  check: mb-initiative
  given: {actions: [send-runner], wanted: needed}
  expect: {verdict: value, value: 1, cites: [mb-initiative-runner]}

- name: Whether it is enough needs the Initiative
  check: mb-initiative
  given: {actions: [wait, assault]}
  expect: {verdict: needs-facts, missing: [initiative]}

- name: Shock left after rallying
  check: mb-remove-shock
  given: {shock: 5, initiative: 2, wanted: left}
  expect: {verdict: value, value: 3, cites: [mb-initiative-remove-shock]}

- name: No more Shock is removed than there is
  check: mb-remove-shock
  given: {shock: 1, initiative: 3, wanted: removed}
  expect: {verdict: value, value: 1}

- name: Too little Initiative for all the Shock
  check: mb-remove-shock
  given: {shock: 3, initiative: 2}
  expect: {verdict: forbidden}

- name: No rallying from a distance
  check: mb-remove-shock
  given: {with_group: false}
  expect: {verdict: forbidden}

- name: Two pairs merge under both readings
  check: mb-merge
  given: {first_men: 2, second_men: 2}
  expect: {verdict: allowed, cites: [mb-initiative-merge]}

- name: Three and four men have two readings
  check: mb-merge
  given: {first_men: 3, second_men: 4}
  expect: {verdict: cited, gaps: [mb-gap-merge-size]}

- name: Five men are too many whatever the other Group has
  check: mb-merge
  given: {second_men: 5}
  expect: {verdict: forbidden}

- name: Shock bars a merger at any size
  check: mb-merge
  given: {shock: 1}
  expect: {verdict: forbidden}

- name: A lone Leader of Status four
  check: mb-lone-leader
  given: {status: 4}
  expect: {verdict: value, value: 2, cites: [mb-isolated-leader]}

- name: A lone Leader of odd Status
  check: mb-lone-leader
  given: {status: 3}
  expect: {verdict: cited, gaps: [mb-gap-odd-status]}

- name: A lone Leader may not fire
  check: mb-lone-leader
  given: {wanted: fire}
  expect: {verdict: forbidden}

- name: A senior orders a junior's Group
  check: mb-chain-of-command
  given: {rank: higher}
  expect: {verdict: allowed, cites: [mb-chain-of-command]}

- name: A junior may not order a senior's Group
  check: mb-chain-of-command
  given: {rank: lower}
  expect: {verdict: forbidden}

- name: Any Leader takes over a leaderless Group
  check: mb-chain-of-command
  given: {leader_killed: true}
  expect: {verdict: allowed, cites: [mb-leader-killed]}

- name: A Leader under fire does not move a unit
  check: mb-leader-moves-unit
  given: {under_fire: true}
  expect: {verdict: forbidden, cites: [mb-initiative-act]}

- name: A Group out of sight
  check: mb-activate
  given: {in_zone: true, visible: false}
  expect: {verdict: forbidden, cites: [mb-initiative-activate]}

- name: A Group outside the zone
  check: mb-activate
  given: {in_zone: false}
  expect: {verdict: forbidden, cites: [mb-initiative-runner]}

- name: A Runner reaches beyond the zone
  check: mb-activate
  given: {in_zone: false, by_runner: true}
  expect: {verdict: allowed, cites: [mb-initiative-runner]}

- name: The zone has no size
  check: mb-activate
  given: {distance: 8}
  expect: {verdict: silent, gaps: [mb-gap-zone-of-influence]}

- name: An umpire supplies the zone
  check: mb-activate
  given: {distance: 8}
  house: {mb-gap-zone-of-influence: 9}
  expect: {verdict: allowed}

- name: A task lapses without the Runner
  check: mb-runner-task
  given: {runner_present: false}
  expect: {verdict: forbidden, cites: [mb-runner-orders]}

- name: A Runner's part ends with the task
  check: mb-runner-task
  given: {task_done: true}
  expect: {verdict: forbidden, cites: [mb-runner-ends]}

- name: A whistle at its full range
  check: mb-signal
  given: {signal: whistle, distance: 24}
  expect: {verdict: allowed, cites: [mb-signal-range]}

- name: A whistle beyond its range
  check: mb-signal
  given: {signal: whistle, distance: 24.5}
  expect: {verdict: forbidden}

- name: A bugle needs no distance
  check: mb-signal
  given: {signal: bugle}
  expect: {verdict: allowed}

- name: Either instrument is heard nearby
  check: mb-signal
  given: {distance: 10}
  expect: {verdict: allowed}

- name: Far off the instrument matters
  check: mb-signal
  given: {distance: 30}
  expect: {verdict: needs-facts, missing: [signal]}

- name: Three signal commands
  check: mb-signal-commands
  given: {commands: 3}
  expect: {verdict: allowed, cites: [mb-signals]}

- name: Four signal commands have two readings
  check: mb-signal-commands
  given: {commands: 4}
  expect: {verdict: cited, gaps: [mb-gap-signal-count]}

- name: Five signal commands are too many either way
  check: mb-signal-commands
  given: {commands: 5}
  expect: {verdict: forbidden}

- name: A Runner and his task on two Initiative have two readings
  check: mb-initiative
  given: {initiative: 2, actions: [send-runner, runner-task]}
  expect: {verdict: cited, gaps: [mb-gap-runner-cost]}

- name: Three Initiative pay for them either way
  check: mb-initiative
  given: {initiative: 3, actions: [send-runner, runner-task]}
  expect: {verdict: allowed}

- name: A Formation's wait on one Initiative has two readings
  check: mb-initiative
  given: {initiative: 1, actions: [wait-formation]}
  expect: {verdict: cited, gaps: [mb-gap-formation-cost]}

- name: So has commanding several Groups
  check: mb-initiative
  given: {initiative: 2, actions: [command], groups_commanded: 3}
  expect: {verdict: cited, gaps: [mb-gap-formation-cost]}

- name: A point for each Group is enough either way
  check: mb-initiative
  given: {initiative: 3, actions: [wait-formation], groups_commanded: 3}
  expect: {verdict: allowed}

- name: Adjusting fire costs one
  check: mb-initiative
  given: {actions: [direct-fire], wanted: needed}
  expect: {verdict: value, value: 1}

- name: No merger without Initiative
  check: mb-merge
  given: {has_initiative: false}
  expect: {verdict: forbidden, cites: [mb-initiative-merge]}

- name: No activation without Initiative
  check: mb-activate
  given: {in_zone: true, has_initiative: false}
  expect: {verdict: forbidden}

- name: No unit is moved without Initiative
  check: mb-leader-moves-unit
  given: {has_initiative: false}
  expect: {verdict: forbidden}

- name: Four points, less Disagreement and a point of Shock, activate two Groups
  check: mb-initiative
  given: {wanted: groups, initiative: 4, disagreement: true, shock_removed: 1}
  expect: {verdict: value, value: 2}

- name: He activates no more Groups than he has
  check: mb-initiative
  given: {wanted: groups, initiative: 4, groups_activated: 3}
  expect: {verdict: value, value: 3}

- name: A Leader in a Group may fire
  check: mb-lone-leader
  given: {wanted: fire, attached: true}
  expect: {verdict: allowed}

- name: The text gives no dice for a Leader in a Group
  check: mb-lone-leader
  given: {status: 4, attached: true}
  expect: {verdict: silent, gaps: [mb-gap-melee]}

- name: Status 4 defends with two dice
  check: mb-lone-leader
  given: {wanted: defend, status: 4, dice: 2}
  expect: {verdict: allowed}

- name: And not with four
  check: mb-lone-leader
  given: {wanted: defend, status: 4, dice: 4}
  expect: {verdict: forbidden}

- name: A whistle falls six inches short of thirty
  check: mb-signal
  given: {wanted: short, signal: whistle, distance: 30}
  expect: {verdict: value, value: 6}

- name: A whistle reaches two of three Groups
  check: mb-signal
  given: {wanted: units, signal: whistle, distances: [10, 24, 27]}
  expect: {verdict: value, value: 2}

- name: So it does not reach them all
  check: mb-signal
  given: {signal: whistle, distances: [10, 24, 27]}
  expect: {verdict: forbidden}

- name: A bugle reaches all three
  check: mb-signal
  given: {wanted: units, signal: bugle, distances: [10, 24, 70]}
  expect: {verdict: value, value: 3}

- name: Three signal commands may be used
  check: mb-signal-commands
  given: {wanted: most}
  expect: {verdict: value, value: 3, gaps: [mb-gap-signal-count]}

- name: On Retreat a unit moves away from the enemy
  check: mb-signal-order
  given: {command: retreat, response: back}
  expect: {verdict: allowed, cites: [mb-signal-commands]}

- name: On Halt it does not advance
  check: mb-signal-order
  given: {command: halt, response: forward}
  expect: {verdict: forbidden}

- name: On Rally the way depends on where the Leader is
  check: mb-signal-order
  given: {command: rally, response: forward}
  expect: {verdict: cited}
