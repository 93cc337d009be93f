title: Armor
clause: Armor points
columns: [armor, points]
rows:
- {id: none, armor: No armor, points: 0}
- {id: gambeson, armor: Gambeson, points: 2}
- {id: leather, armor: Leather, points: 4}
- {id: chain, armor: Chain mail, points: 6}
- {id: plate, armor: Plate and mail, points: 8}
