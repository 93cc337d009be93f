- name: Infantry moves what the dice show
  check: mb-move
  given: {rolls: [3, 5]}
  expect: {verdict: value, value: 8, cites: [mb-move-dice, mb-move-infantry]}

- name: A Blind's three dice in difficult terrain with Shock
  check: mb-move
  given: {hidden: true, rolls: [4, 2, 5], terrain: difficult, shock: 2}
  expect: {verdict: value, value: 3, cites: [mb-difficult-terrain, mb-shock-slows, mb-blind-dice]}

- name: A Group that is not hidden may not roll three dice
  check: mb-move
  given: {rolls: [4, 2, 5], hidden: false}
  expect: {verdict: forbidden, cites: [mb-action-dice]}

- name: Shock comes off the whole move and not off each die
  check: mb-move
  given: {rolls: [6, 6], shock: 3}
  expect: {verdict: value, value: 9, cites: [mb-shock-slows]}

- name: Terrain and a load add together
  check: mb-move
  given: {rolls: [4, 5], terrain: light, heavy_load: true}
  expect: {verdict: value, value: 5, cites: [mb-light-terrain, mb-heavy-loads]}

- name: Armour's bonus cancels light terrain
  check: mb-move
  given: {unit: armour, rolls: [2, 6], terrain: light}
  expect: {verdict: value, value: 8, cites: [mb-move-armour]}

- name: Cavalry at a walk
  check: mb-move
  given: {unit: cavalry, gait: walk, rolls: [1, 4]}
  expect: {verdict: value, value: 11, cites: [mb-move-walk]}

- name: The trot's extra die takes the bonus too
  check: mb-move
  given: {unit: cavalry, gait: trot, rolls: [1, 2, 3]}
  expect: {verdict: value, value: 15, cites: [mb-move-trot]}

- name: A limber trots like cavalry
  check: mb-move
  given: {unit: limber, gait: trot, action_dice: 1, rolls: [2, 2]}
  expect: {verdict: value, value: 10, cites: [mb-move-limber, mb-move-trot]}

- name: One Action Die at a trot reads the same both ways
  check: mb-move
  given: {unit: cavalry, gait: trot, action_dice: 1, wanted: greatest}
  expect: {verdict: value, value: 18, cites: [mb-move-trot]}

- name: Two Action Dice at a trot have two readings
  check: mb-move
  given: {unit: cavalry, gait: trot, action_dice: 2, wanted: dice}
  expect: {verdict: cited, gaps: [mb-gap-trot-extra-die]}

- name: A house reading settles the trot
  check: mb-move
  given: {unit: cavalry, gait: trot, action_dice: 2, wanted: greatest}
  house: {mb-gap-trot-extra-die: per-move}
  expect: {verdict: value, value: 27}

- name: A distance that is sure under both readings of the trot
  check: mb-move
  given: {unit: cavalry, gait: trot, action_dice: 2, wanted: chance, distance: 9}
  expect: {verdict: chance, value: '1'}

- name: Cavalry's distance needs its gait
  check: mb-move
  given: {unit: cavalry, rolls: [3, 3]}
  expect: {verdict: needs-facts, missing: [gait]}

- name: The gallop has no distance
  check: mb-move
  given: {unit: cavalry, gait: gallop, rolls: [3, 3]}
  expect: {verdict: silent, gaps: [mb-gap-gallop-distance]}

- name: An umpire supplies the gallop
  check: mb-move
  given: {unit: cavalry, gait: gallop, rolls: [3, 3]}
  house: {mb-gap-gallop-distance: 6}
  expect: {verdict: value, value: 18}

- name: A lone Leader has no speed
  check: mb-move
  given: {unit: leader, rolls: [4]}
  expect: {verdict: silent, gaps: [mb-gap-leader-speed]}

- name: A Leader in a Group moves with it
  check: mb-move
  given: {unit: leader, with_group: true, rolls: [4, 1]}
  expect: {verdict: value, value: 5, cites: [mb-leader-with-group]}

- name: A manhandled gun keeps the higher die and takes no load penalty
  check: mb-move
  given: {unit: manhandled, rolls: [2, 5], heavy_load: true}
  expect: {verdict: value, value: 5, cites: [mb-move-manhandled]}

- name: A manhandled gun's odds
  check: mb-move
  given: {unit: manhandled, wanted: chance, distance: 5}
  expect: {verdict: chance, value: 5/9}

- name: Pack animals at best
  check: mb-move
  given: {unit: pack-animals, wanted: greatest}
  expect: {verdict: value, value: 12, cites: [mb-pack-animals]}

- name: A Sentry runs back
  check: mb-move
  given: {unit: sentry, wanted: least}
  expect: {verdict: value, value: 2, cites: [mb-sentry-alarm]}

- name: Taking cover on the End of Turn card
  check: mb-move
  given: {unit: take-cover, wanted: greatest}
  expect: {verdict: value, value: 6, cites: [mb-end-of-turn-cover]}

- name: Cavalry is barred from difficult terrain at any gait
  check: mb-move
  given: {unit: cavalry, terrain: difficult}
  expect: {verdict: forbidden, cites: [mb-no-cavalry-in-difficult]}

- name: Cavalry may enter light terrain
  check: mb-move
  given: {unit: cavalry, terrain: light, wanted: allowed}
  expect: {verdict: allowed, cites: [mb-light-terrain]}

- name: A limber in difficult terrain has two readings
  check: mb-move
  given: {unit: limber, terrain: difficult, wanted: allowed}
  expect: {verdict: cited, gaps: [mb-gap-limber-terrain]}

- name: A low obstacle leaves one die
  check: mb-move
  given: {obstacle: low, wanted: greatest}
  expect: {verdict: value, value: 6, cites: [mb-obstacles]}

- name: The obstacle is paid out of a Group's two dice
  check: mb-move
  given: {obstacle: low, action_dice: 2, wanted: chance, distance: 4}
  expect: {verdict: chance, value: 1/2}

- name: A high obstacle leaves a Blind one die
  check: mb-move
  given: {obstacle: high, hidden: true, wanted: greatest}
  expect: {verdict: value, value: 6, cites: [mb-blind-dice]}

- name: A high obstacle and a move are too much for a Group
  check: mb-move
  given: {obstacle: high, rolls: [3]}
  expect: {verdict: forbidden, cites: [mb-action-dice, mb-obstacles]}

- name: Cavalry jumps a low obstacle for free
  check: mb-move
  given: {unit: cavalry, gait: walk, obstacle: low, rolls: [2, 3]}
  expect: {verdict: value, value: 11, cites: [mb-cavalry-jump]}

- name: Climbing out of a trench has no stated cost
  check: mb-move
  given: {obstacle: out-of-trench, wanted: greatest}
  expect: {verdict: silent, gaps: [mb-gap-trench-exit]}

- name: Dice rolled separately each take their own terrain
  check: mb-move
  given: {rolls: [4, 5], later_terrain: difficult}
  expect: {verdict: value, value: 7, cites: [mb-mixed-terrain]}

- name: Dice rolled together take the starting terrain
  check: mb-move
  given: {rolls: [4, 5], terrain: light, later_terrain: open, rolled_separately: false}
  expect: {verdict: value, value: 7, cites: [mb-mixed-terrain]}

- name: A die below zero has two readings
  check: mb-move
  given: {rolls: [1, 5], terrain: difficult}
  expect: {verdict: cited, gaps: [mb-gap-die-below-zero]}

- name: A move that ends at nothing either way
  check: mb-move
  given: {rolls: [1, 2], terrain: difficult}
  expect: {verdict: value, value: 0}

- name: Shock cannot move a Group backwards
  check: mb-move
  given: {rolls: [2], shock: 5}
  expect: {verdict: value, value: 0, gaps: [mb-gap-move-below-zero]}

- name: The second die adds to the first
  check: mb-move
  given: {rolls: [4], improved: true}
  expect: {verdict: value, value: 5, cites: [mb-second-die]}

- name: A total will do in light terrain
  check: mb-move
  given: {total: 7, action_dice: 2, terrain: light}
  expect: {verdict: value, value: 5}

- name: A total will not do where a die may be below zero
  check: mb-move
  given: {total: 7, action_dice: 2, terrain: difficult}
  expect: {verdict: needs-facts, missing: [rolls]}

- name: Nine inches on two dice
  check: mb-move
  given: {wanted: chance, action_dice: 2, distance: 9}
  expect: {verdict: chance, value: 5/18}

- name: Six inches in light terrain
  check: mb-move
  given: {wanted: chance, action_dice: 2, distance: 6, terrain: light}
  expect: {verdict: chance, value: 5/12}

- name: Odds in difficult terrain that no die below zero can change
  check: mb-move
  given: {wanted: chance, action_dice: 2, distance: 6, terrain: difficult}
  expect: {verdict: chance, value: 1/6}

- name: Exactly seven inches
  check: mb-move
  given: {wanted: chance, action_dice: 2, distance: 7, comparison: exactly}
  expect: {verdict: chance, value: 1/6}

- name: Odds need the number of dice
  check: mb-move
  given: {wanted: chance, distance: 5}
  expect: {verdict: needs-facts, missing: [action_dice, hidden]}

- name: Thirteen inches is beyond infantry
  check: mb-move
  given: {wanted: reach, distance: 13}
  expect: {verdict: forbidden}

- name: The dice rolled just reach
  check: mb-move
  given: {wanted: reach, distance: 7, rolls: [3, 4]}
  expect: {verdict: allowed}

- name: No stopping short without a goal
  check: mb-stop-short
  given: {goal_named: false}
  expect: {verdict: forbidden, cites: [mb-full-distance]}

- name: Stopping at a named wall
  check: mb-stop-short
  given: {goal_named: true}
  expect: {verdict: allowed}

- name: Three dice do not prove a Blind
  check: mb-move
  given: {rolls: [4, 5, 6]}
  expect: {verdict: needs-facts, missing: [hidden]}

- name: A Leader rides with his walking cavalry
  check: mb-move
  given: {unit: leader, with_group: true, gait: walk, rolls: [3, 4]}
  expect: {verdict: value, value: 13, cites: [mb-leader-with-group, mb-move-walk]}

- name: A Leader keeps up with armour
  check: mb-move
  given: {unit: leader, with_group: true, group_unit: armour, rolls: [3, 4]}
  expect: {verdict: value, value: 9}

- name: A Leader with cavalry stays out of difficult terrain
  check: mb-move
  given: {unit: leader, with_group: true, group_unit: cavalry, terrain: difficult}
  expect: {verdict: forbidden}

- name: The second die's bonus goes on the die
  check: mb-move
  given: {rolls: [1], improved: true, terrain: difficult}
  expect: {verdict: value, value: 0}

- name: A mounted Sentry's speed is not stated
  check: mb-move
  given: {unit: sentry, mounted: true, rolls: [3, 4]}
  expect: {verdict: silent, gaps: [mb-gap-mounted-sentry]}

- name: An umpire supplies it
  check: mb-move
  given: {unit: sentry, gait: walk, rolls: [3, 4]}
  house: {mb-gap-mounted-sentry: 3}
  expect: {verdict: value, value: 13, cites: [mb-cavalry]}

- name: A load and terrain add up on each die
  check: mb-move
  given: {wanted: penalty, terrain: difficult, heavy_load: true}
  expect: {verdict: value, value: 3, cites: [mb-heavy-loads, mb-difficult-terrain]}

- name: Where the terrain changes, the penalty is the first die's
  check: mb-move
  given: {wanted: penalty, terrain: light, later_terrain: open}
  expect: {verdict: value, value: 1}

- name: Shock counts once in the whole penalty
  check: mb-move
  given: {wanted: total-penalty, terrain: light, action_dice: 2, shock: 2}
  expect: {verdict: value, value: 4}

- name: Armour gains an inch on each die
  check: mb-move
  given: {wanted: bonus, unit: armour}
  expect: {verdict: value, value: 1, cites: [mb-move-armour]}

- name: The trot's extra die has the bonus too
  check: mb-move
  given: {wanted: total-bonus, unit: cavalry, gait: trot, action_dice: 1}
  expect: {verdict: value, value: 6}

- name: Mules have no cavalry bonus
  check: mb-move
  given: {wanted: bonus, unit: pack-animals, claimed: 3}
  expect: {verdict: forbidden}

- name: Mules throw two dice
  check: mb-move
  given: {wanted: dice, unit: pack-animals, claimed: 2}
  expect: {verdict: allowed}

- name: Troops stop at a named goal
  check: mb-move
  given: {rolls: [4, 5], distance: 6, goal_named: true}
  expect: {verdict: value, value: 6, cites: [mb-full-distance]}

- name: A goal beyond the roll changes nothing
  check: mb-move
  given: {rolls: [4, 5], distance: 12, goal_named: true}
  expect: {verdict: value, value: 9}

- name: What is left to a trench
  check: mb-move
  given: {wanted: short, rolls: [6, 5], terrain: difficult, distance: 9}
  expect: {verdict: value, value: 2}

- name: In the open a total needs no number of dice
  check: mb-move
  given: {total: 5, shock: 1}
  expect: {verdict: value, value: 4}

- name: A total of 9 takes both dice
  check: mb-move
  given: {total: 9, terrain: light}
  expect: {verdict: value, value: 7}

- name: A total of 5 in light terrain may be of one die or two
  check: mb-move
  given: {total: 5, terrain: light, hidden: false}
  expect: {verdict: needs-facts, missing: [action_dice]}
