points-to-replace: {value: 100, clause: to-replacing-options}
demolition-dud: {value: 1, clause: to-demolition-roll}
plunging-levels: {value: 1, clause: to-plunging-fire}
vehicle-cover-save: {value: 4, clause: to-plunging-fire-vehicles}
vehicle-cover-save-from-above: {value: 6, clause: to-plunging-fire-vehicles}
bombardment-dice: {value: 1, clause: to-preliminary-bombardment, fixed: true}
bombardment-roll: {value: 4, clause: to-preliminary-bombardment}
siege-gun-strength: {value: 10, clause: to-siege-shells}
shell-types: {value: 1, clause: to-one-shell-type}
wreck-obstacle-roll: {value: 4, clause: to-wrecking-obstacles}
wreck-ruin-roll: {value: 4, clause: to-wrecking-ruins}
obstacle-dice: {value: 1, clause: to-placing-obstacles, fixed: true}
obstacle-die-sides: {value: 3, clause: to-placing-obstacles}
obstacle-bonus: {value: 3, clause: to-placing-obstacles}
obstacle-length: {value: 6, clause: to-placing-obstacles}
opening-dice: {value: 1, clause: to-sewer-openings, fixed: true}
opening-die-sides: {value: 3, clause: to-sewer-openings}
opening-bonus: {value: 3, clause: to-sewer-openings}
units-per-opening: {value: 1, clause: to-sewer-one-unit}
opening-blocked-within: {value: 1, clause: to-sewer-blocked}
demolition-dice: {value: 1, clause: to-demolition-roll}
