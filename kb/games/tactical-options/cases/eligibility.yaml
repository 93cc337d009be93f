- name: A tank with a Strength 10 gun has siege shells
  check: to-who-may-use
  given: {option: siege-shells, model: tank, gun_strength: 10}
  expect: {verdict: allowed, cites: [to-siege-shells]}
- name: Strength 9 is not enough
  check: to-who-may-use
  given: {option: siege-shells, model: tank, gun_strength: 9}
  expect: {verdict: forbidden}
- name: Infantry is not asked for its gun
  check: to-who-may-use
  given: {option: siege-shells, model: infantry}
  expect: {verdict: forbidden}
- name: A gun that is not Ordnance depends on the reading
  check: to-who-may-use
  given: {option: siege-shells, model: tank, gun_strength: 10, ordnance: false}
  expect: {verdict: cited, gaps: [to-gap-siege-gun]}
- name: A Monstrous Creature has wrecking gear
  check: to-who-may-use
  given: {option: wreckers, model: monstrous-creature}
  expect: {verdict: allowed}
- name: A walker needs the right weapon
  check: to-who-may-use
  given: {option: wreckers, model: walker}
  expect: {verdict: needs-facts, missing: [dreadnought_weapon]}
- name: Any model with the weapon has the gear
  check: to-who-may-use
  given: {option: wreckers, dreadnought_weapon: true}
  expect: {verdict: allowed}
- name: A skimmer that carries nobody has no lines
  check: to-who-may-use
  given: {option: rappelling-lines, model: skimmer}
  expect: {verdict: forbidden}
- name: Plunging fire is open to every model
  check: to-who-may-use
  given: {option: plunging-fire}
  expect: {verdict: allowed}
- name: Walkers stay out of the sewers
  check: to-who-may-use
  given: {option: sewer-rats, model: walker}
  expect: {verdict: forbidden}
- name: The engineers have no rule
  check: to-who-may-use
  given: {option: combat-engineers}
  expect: {verdict: silent, gaps: [to-gap-combat-engineers]}
- name: No siege shells without the option
  check: to-who-may-use
  given: {option: siege-shells, model: tank, gun_strength: 10, has_option: false}
  expect: {verdict: forbidden, cites: [to-earning-options]}
- name: The option is taken to be held
  check: to-who-may-use
  given: {option: sewer-rats, model: infantry}
  expect: {verdict: allowed, assumed: [has_option]}
- name: A skimmer with the gun may be a tank
  check: to-who-may-use
  given: {option: siege-shells, model: skimmer, gun_strength: 10}
  expect: {verdict: needs-facts, missing: [also_tank]}
- name: A skimmer tank has siege shells
  check: to-who-may-use
  given: {option: siege-shells, model: skimmer, also_tank: true, gun_strength: 10}
  expect: {verdict: allowed}
- name: A tank that is a skimmer transport has lines
  check: to-who-may-use
  given: {option: rappelling-lines, model: tank, also_skimmer_transport: true}
  expect: {verdict: allowed}
- name: Every tank with the right gun gets siege shells
  check: to-who-may-use
  given: {option: siege-shells, model: tank, gun_strength: 10, count: 3}
  expect: {verdict: value, value: 3}
- name: None with a weaker gun
  check: to-who-may-use
  given: {option: siege-shells, model: tank, gun_strength: 8, count: 3}
  expect: {verdict: value, value: 0}
