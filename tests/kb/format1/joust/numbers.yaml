courses: {value: 3, clause: joust-charge}
