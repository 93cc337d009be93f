- name: Firing twice
  check: mb-action-dice
  given: {actions: [fire, fire]}
  expect: {verdict: allowed, cites: [mb-second-die]}

- name: Three actions are too many for a Group
  check: mb-action-dice
  given: {actions: [move, fire, spot]}
  expect: {verdict: forbidden, cites: [mb-action-dice]}

- name: A Blind has a third die
  check: mb-action-dice
  given: {unit: blind, move_dice: 2, obstacles: [low]}
  expect: {verdict: allowed, cites: [mb-blind-dice]}

- name: Dismounting is free
  check: mb-action-dice
  given: {actions: [dismount], wanted: left}
  expect: {verdict: value, value: 2, cites: [mb-mounting]}

- name: Mounting leaves a die
  check: mb-action-dice
  given: {actions: [mount], wanted: left}
  expect: {verdict: value, value: 1}

- name: A Sentry raises the alarm and has a die left
  check: mb-action-dice
  given: {actions: [alarm], wanted: left}
  expect: {verdict: value, value: 1, cites: [mb-sentry-alarm, mb-sentry]}

- name: A low and a high obstacle
  check: mb-action-dice
  given: {obstacles: [low, high], wanted: needed}
  expect: {verdict: value, value: 3, cites: [mb-obstacles]}

- name: Unlimbering leaves nothing to fire with
  check: mb-action-dice
  given: {actions: [unlimber, fire]}
  expect: {verdict: forbidden, cites: [mb-limbering]}

- name: Reloading has no stated cost
  check: mb-action-dice
  given: {actions: [reload, fire]}
  expect: {verdict: silent, gaps: [mb-gap-reloading]}

- name: A Blind's dice
  check: mb-action-dice
  given: {unit: blind, wanted: available}
  expect: {verdict: value, value: 3, cites: [mb-blind-dice]}

- name: The second die improves a roll
  check: mb-second-die
  given: {score: 5}
  expect: {verdict: value, value: 6, cites: [mb-second-die]}

- name: Firing on the End of Turn card
  check: mb-end-of-turn
  given: {action: fire}
  expect: {verdict: allowed, cites: [mb-end-of-turn-actions]}

- name: No second activation on the End of Turn card
  check: mb-end-of-turn
  given: {action: fire, already_activated: true}
  expect: {verdict: forbidden, cites: [mb-activation]}

- name: No advance on the End of Turn card
  check: mb-end-of-turn
  given: {action: move}
  expect: {verdict: forbidden, cites: [mb-end-of-turn-actions]}

- name: No new order on the End of Turn card
  check: mb-end-of-turn
  given: {action: new-order}
  expect: {verdict: forbidden}

- name: Cover is the exception
  check: mb-end-of-turn
  given: {action: take-cover}
  expect: {verdict: allowed, cites: [mb-end-of-turn-cover]}

- name: Trotting cavalry rides on
  check: mb-end-of-turn
  given: {action: move, gait: trot}
  expect: {verdict: allowed, cites: [mb-cavalry-end-of-turn]}

- name: Walking cavalry does not
  check: mb-end-of-turn
  given: {action: move, gait: walk}
  expect: {verdict: forbidden}

- name: An earlier order to move has two readings
  check: mb-end-of-turn
  given: {action: move, ordered_to_move: true}
  expect: {verdict: cited, gaps: [mb-gap-end-of-turn-move]}

- name: Cover does not open the way to a move
  check: mb-end-of-turn
  given: {actions: [take-cover, move]}
  expect: {verdict: forbidden, cites: [mb-end-of-turn-actions]}

- name: A further action counts beside the first
  check: mb-end-of-turn
  given: {action: take-cover, actions: [move]}
  expect: {verdict: forbidden}

- name: Cover and a shot
  check: mb-end-of-turn
  given: {actions: [take-cover, fire]}
  expect: {verdict: allowed, cites: [mb-end-of-turn-cover]}

- name: The End of Turn card gives no third die
  check: mb-end-of-turn
  given: {actions: [take-cover, spot, fire]}
  expect: {verdict: forbidden, cites: [mb-action-dice]}

- name: Taking cover twice is left open
  check: mb-end-of-turn
  given: {actions: [take-cover, take-cover]}
  expect: {verdict: cited}

- name: The charge's reference is faulty
  check: mb-end-of-turn
  given: {action: move, gait: gallop}
  expect: {verdict: allowed, gaps: [mb-gap-charge-reference]}

- name: Taking cover means the End of Turn card, which bars a move
  check: mb-action-dice
  given: {actions: [take-cover, move]}
  expect: {verdict: forbidden, cites: [mb-end-of-turn-actions]}

- name: No obstacle is crossed on the End of Turn card
  check: mb-action-dice
  given: {obstacles: [low], end_of_turn: true}
  expect: {verdict: forbidden}

- name: Riders on the End of Turn card need their gait
  check: mb-action-dice
  given: {actions: [move], mounted: true, end_of_turn: true}
  expect: {verdict: needs-facts, missing: [gait]}

- name: A Group moves and fires on its Leader's card
  check: mb-action-dice
  given: {actions: [move, fire]}
  expect: {verdict: allowed, assumed: [end_of_turn]}

- name: A Sentry does not move and then fire
  check: mb-action-dice
  given: {unit: sentry, actions: [move, fire]}
  expect: {verdict: forbidden, cites: [mb-sentry-alarm]}

- name: Firing and then going back has two readings
  check: mb-action-dice
  given: {unit: sentry, actions: [fire, move]}
  expect: {verdict: cited, gaps: [mb-gap-sentry-return]}

- name: A Sentry at his post fires and raises the alarm
  check: mb-action-dice
  given: {unit: sentry, actions: [fire, alarm]}
  expect: {verdict: allowed, assumed: [left_post]}

- name: Off his post he raises no alarm
  check: mb-action-dice
  given: {actions: [alarm], left_post: true}
  expect: {verdict: forbidden, cites: [mb-sentry-alarm]}

- name: Off his post he moves only on the End of Turn card
  check: mb-action-dice
  given: {actions: [move], left_post: true, end_of_turn: false}
  expect: {verdict: forbidden}

- name: A Sentry has no other actions
  check: mb-action-dice
  given: {unit: sentry, actions: [unlimber]}
  expect: {verdict: forbidden, cites: [mb-sentry]}

- name: Spotting is not free
  check: mb-action-dice
  given: {actions: [spot], dice_left: 0}
  expect: {verdict: forbidden}

- name: One die does not limber a gun
  check: mb-action-dice
  given: {actions: [limber], dice_left: 1}
  expect: {verdict: forbidden}

- name: A Blind that has spent a die has two
  check: mb-action-dice
  given: {wanted: left, unit: blind, spent: 1}
  expect: {verdict: value, value: 2}

- name: A Group can fire twice
  check: mb-action-dice
  given: {wanted: times, actions: [fire]}
  expect: {verdict: value, value: 2}

- name: One shot is left after taking cover
  check: mb-action-dice
  given: {wanted: times, actions: [take-cover, fire]}
  expect: {verdict: value, value: 1}

- name: A Blind can cross three low walls
  check: mb-action-dice
  given: {wanted: times, unit: blind, obstacles: [low]}
  expect: {verdict: value, value: 3}

- name: Dice do not limit a horse's jumps
  check: mb-action-dice
  given: {wanted: times, mounted: true, obstacles: [low]}
  expect: {verdict: cited}

- name: Taking cover twice is left open
  check: mb-action-dice
  given: {wanted: times, actions: [take-cover]}
  expect: {verdict: cited}
