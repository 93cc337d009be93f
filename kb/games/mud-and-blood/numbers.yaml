mad-minute-year: {value: 1914, clause: mb-mad-minute}
mad-minute-later-year: {value: 1915, clause: mb-mad-minute}
initiative-per-use: {value: 1, clause: mb-initiative, fixed: true}
shock-removed: {value: 1, clause: mb-initiative-remove-shock}
merged-groups: {value: 2, clause: mb-initiative-merge}
merge-most-men: {value: 4, clause: mb-initiative-merge}
signal-commands: {value: 3, clause: mb-signals}
lone-leader-dice: {value: 1, clause: mb-isolated-leader}
lone-leader-status-step: {value: 2, clause: mb-isolated-leader}
second-die-bonus: {value: 1, clause: mb-second-die}
group-characteristics: {value: 2, clause: mb-morale-experience, fixed: true}
movement-kinds: {value: 2, clause: mb-movement-kinds, fixed: true}
blind-length: {value: 6, clause: mb-blind}
blind-width: {value: 2, clause: mb-blind}
groups-per-blind: {value: 2, clause: mb-blind}
dice-per-action-die: {value: 1, clause: mb-move-dice}
inches-per-shock: {value: -1, clause: mb-shock-slows}
horse-holders: {value: 1, clause: mb-horse-holders}
riders-per-holder: {value: 5, clause: mb-horse-holders}
unlimber-inches: {value: 4, clause: mb-limbering}
load-per-die: {value: -1, clause: mb-heavy-loads}
cohesion-inches: {value: 4, clause: mb-cohesion}
groups-when-apart: {value: 2, clause: mb-cohesion}
spotting-dice: {value: 2, clause: mb-spotting-test}
spotting-bonus: {value: 1, clause: mb-spotting-test}
