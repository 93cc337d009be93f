attacks-per-expenditure: {value: 1, clause: cc-one-attack-per-expenditure}
smoke-per-hex: {value: 1, clause: cc-one-smoke}
firepower-too-low: {value: 0, clause: cc-minimum-firepower}
