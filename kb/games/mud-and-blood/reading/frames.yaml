# Cards
- {id: dynamic-general-dice, check: mb-dynamic-general, asks: amount, cue: "dynamic-general ?dice", seeks: dice, accepts: move}
- {id: dynamic-general-move, check: mb-dynamic-general, asks: may, cue: "dynamic-general move #dice", fills: {action_dice: "#dice"}}
- id: card-in-deck
  check: mb-card-in-deck
  asks: may
  cue: deck out-of-ammo|mad-minute|disagreement
  accepts: "place add start begin before midway first infantry machine-gun artillery #=1914 #=1915"
  fills:
    card: {out-of-ammo: out-of-ammo, mad-minute: mad-minute, disagreement: disagreement}
    british: british
- id: mad-minute-dice
  check: mb-mad-minute
  asks: amount
  cue: "mad-minute #"
  seeks: dice
  accepts: fire
  fills: &mad-minute
    british: {true: british -$foreigners-ask -toward>>british, false: "!british -toward>>other-nation"}
    year: "#>1900"
    first_half: {true: first-half, false: second-half}
- id: mad-minute
  check: mb-mad-minute
  asks: may
  cue: "mad-minute #|~british -deck"
  accepts: fire again infantry move ($foreigners-ask british|adjacent|regiment) toward>>other-nation toward>>british
  allows_if: -toward>>british british|-toward>>other-nation
  acts_on: ($foreigners-ask ~british) toward>>other-nation toward>>british
  given: {wanted: allowed}
  fills: {<<: *mad-minute, action_dice: "#dice"}
- id: fire-without-ammo
  check: mb-out-of-ammo
  asks: may
  cue: "out-of-ammo ?fire|~long-range -deck -(?~long-range #inches) -secret"
  accepts: "fire later again next-turn last-turn #turn infantry machine-gun keep continue (# next-turn|last-turn)"
  fills: {short_range: {true: "!long-range", false: long-range}, has_fired: {false: "^!fire"}, distance: "#inches"}
- {id: disagreement, check: mb-disagreement, asks: amount, cue: "disagreement #initiative", seeks: initiative, accepts: "before keep", fills: {initiative: "#initiative"}}

# Initiative
- id: initiative-needed
  check: mb-initiative
  asks: amount
  cue: "initiative $uses -(runner all>>turn -#turn>1) -disagreement -?dice -assault>>dice -assault&dice"
  seeks: initiative spend
  accepts: &using "spend with-group order send begin other several fire later sight in-zone alone remove hear (signal #unit -activate -separately -all) (^#initiative $price-asked -^spend)"
  given: {wanted: needed}
  fills: &spending
    actions: {signal: signal, merge: merge, wait: wait, assault: assault, send-runner: runner -#turn>1, spot: spot, activate: activate -runner -#unit, remove-shock: remove shock -#shock}
    groups_activated: {"#unit": activate -runner}
    shock_removed: "#shock"
    runner_turns: {"#turn>1": runner}
- id: initiative-left
  check: mb-initiative
  asks: amount
  cue: "#initiative $rest-asked $uses -(shock -?initiative -remove)"
  seeks: initiative
  accepts: *using
  given: {wanted: left}
  fills: {<<: *spending, initiative: "#initiative", disagreement: disagreement}
- id: initiative-enough
  check: mb-initiative
  asks: may
  cue: "#initiative #shock|#unit>1 remove|activate -merge"
  accepts: *using
  fills: {<<: *spending, initiative: "#initiative", disagreement: disagreement}
- id: shock-left
  check: mb-remove-shock
  asks: amount
  cue: "#shock #initiative spend|with-group left $rest-asked -remove"
  seeks: shock
  given: {wanted: left}
  fills: &rallying {shock: "#shock", initiative: "#initiative", with_group: with-group}
- {id: shock-left-after-removing, check: mb-remove-shock, asks: amount, cue: "#shock #initiative ?shock ?left", seeks: shock, accepts: remove spend, given: {wanted: left}, fills: *rallying}
- {id: shock-removed, check: mb-remove-shock, asks: amount, cue: "?shock ?remove #initiative -?left", seeks: shock, accepts: spend most, given: {wanted: removed}, fills: *rallying}
- id: remove-shock
  check: mb-remove-shock
  asks: may
  cue: "remove|rally shock -(#initiative #shock>1)"
  allows_if: with-group|inside
  acts_on: =shock (shock !with-group -enemy)
  accepts: "spend initiative #initiative=1 #shock=1 (!with-group adjacent other) #inches"
  fills: {with_group: {true: with-group -#inches -!with-group, false: "!with-group|#inches|(adjacent|other -with-group)"}}
- id: merge
  check: mb-merge
  asks: may
  cue: merge
  accepts: "initiative spend #initiative=1 first other #unit=1 infantry rifleman alone #model|#"
  acts_on: =~shock (~shock -enemy)
  fills:
    first_men: "#model|#:1"
    second_men: {"#model|#:2": "#model..#model|#..#model|#model..#", "#model|#:last": "-#model..#model -#..#model -#model..# #unit=2|all|#=2|unit"}
    groups: "#unit>1"
    shock: {"#shock": "", 0: "!shock", 1: "shock -#shock"}
    adjacent: {true: adjacent, false: "!adjacent|far-apart"}
- {id: merge-limit, check: mb-figure, asks: amount, cue: "merge ?model -#model", seeks: model, accepts: "most #unit=2 !shock adjacent", given: {figure: merge-most-men}}
- {id: lone-leader-dice, check: mb-lone-leader, asks: amount, cue: "#status", seeks: dice, accepts: "alone attacked attack assault defend trench attacked>>#", fills: {status: "#status"}}
- id: lone-leader
  check: mb-lone-leader
  asks: may
  cue: "leader !with-group ?fire|?assault|?attack|?defend -spot -sniper"
  accepts: "begin attacked ^attack ^assault machine-gun #status several #inches@any"
  fills:
    wanted:
      fire: "?fire"
      attack: "?assault|?attack -attacked -^attack -^assault -?defend"
      defend: "?defend|?assault attacked|^attack|^assault"

# Command
- id: chain-of-command
  check: mb-chain-of-command
  asks: may
  cue: order leader..leader|senior|junior|equal-rank -obey -dead -regiment -$second-hand -$addressee-first -by>>leader -carry-out -under>>leader -(^leader ?leader..?order -?leader..?leader)
  accepts: "rank other activate #=2"
  fills:
    rank:
      equal: equal-rank
      higher: &down >-
        senior..junior|(senior -junior -leader..senior)|(leader..junior -senior)|sergeant..corporal|lieutenant..corporal|lieutenant..sergeant|captain..corporal|captain..sergeant|captain..lieutenant
        | major..corporal|major..sergeant|major..lieutenant|major..captain|colonel..corporal|colonel..sergeant|colonel..lieutenant|colonel..captain|colonel..major
      lower: &up >-
        junior..senior|(junior..leader -leader..junior)|(leader..senior -junior)|corporal..sergeant|corporal..lieutenant|sergeant..lieutenant|corporal..captain|sergeant..captain|lieutenant..captain
        | corporal..major|sergeant..major|lieutenant..major|captain..major|corporal..colonel|sergeant..colonel|lieutenant..colonel|captain..colonel|major..colonel
- {id: obeying, check: mb-chain-of-command, asks: may, cue: obey leader..leader -dead -request -$giver-first, accepts: rank other order, fills: {rank: {higher: *up, lower: *down}}}
- {id: ordered-by, check: mb-chain-of-command, asks: may, cue: "order leader..leader $addressee-first|leader..by..leader -model>>by -unit>>by -obey -dead -regiment -$second-hand", accepts: rank other, fills: {rank: {higher: *up, lower: *down}}}
- {id: leader-killed, check: mb-chain-of-command, asks: may, cue: dead order|obey|activate -regiment -(infantry..dead|runner..dead -leader..dead), accepts: other rank adjacent last-turn, given: {leader_killed: true}}
- id: activate
  check: mb-activate
  asks: may
  cue: "activate|order|(send runner) ~in-zone|~sight|(runner activate)|(leader ?activate #inches) -signal -(?in-zone #inches)"
  allows_if: sight|runner|-(behind|woods|building|wall|odd-ground)
  accepts: "initiative #initiative spend send order activate move !runner !signal (~sight odd-ground|wall|woods|building)"
  fills: {in_zone: in-zone, visible: sight, by_runner: {true: runner}, distance: "#inches"}
- {id: leader-moves-unit, check: mb-leader-moves-unit, asks: may, cue: "leader move unit ~under-fire", accepts: initiative spend, fills: {under_fire: under-fire, rank_suffices: {true: rank enough}}}
- {id: whistle-range, check: mb-signal, asks: amount, cue: whistle range|inches|hear -initiative -bugle -penalty, seeks: inches range, accepts: most order hear, given: {wanted: range, signal: whistle}}
- id: signal-reaches
  check: mb-signal
  asks: whether
  cue: "whistle|bugle #inches|long-range|far-apart"
  accepts: "order halt rally retreat ahead move hear obey signal odd-ground woods building trench crater other infantry !sight return with-group"
  fills: {signal: {whistle: whistle, bugle: bugle}, distance: "#inches"}

# Action Dice
- id: dice-available
  check: mb-action-dice
  asks: amount
  cue: "?dice unit|blind|sentry|activate -left -spend -spot -#unit>1 -#blind>1 -assault -attack -fire -bonus"
  seeks: dice
  accepts: activate infantry sight end-of-turn
  given: {wanted: available}
  fills: {unit: &holder {blind: blind, sentry: sentry}}
- {id: dice-of-blinds, check: mb-figure, asks: amount, cue: "?dice #blind>1|(blind #marker>1|#card>1) -left -spend", seeks: dice, accepts: activate, given: {figure: blind-dice}, fills: {times: "#blind|#marker|#card"}}
- {id: dice-of-groups, check: mb-figure, asks: amount, cue: "?dice #unit>1 -blind -left -spend", seeks: dice, accepts: activate infantry end-of-turn, given: {figure: group-dice}, fills: {times: "#unit"}}
- {id: spotting-dice, check: mb-figure, asks: amount, cue: "spot ?dice ?roll|?d6|?throw -left -improve", seeks: dice, accepts: "spend #dice=1", given: {figure: spotting-dice}}
- {id: spotting-cost, check: mb-action-dice, asks: amount, cue: "spot ?dice spend $cost-asked -roll -d6 -#dice -improve -fire", seeks: dice spend, given: {wanted: needed, actions: [spot]}}
- id: spotting-score
  check: mb-spotting
  asks: amount
  cue: "spot #|dice# -?sight -blind -#..enemy..spot -dice#..enemy..spot"
  accepts: "spend improve add throw second other #dice=1 #dice=2 infantry"
  given: {wanted: score}
  fills: &spotting
    rolls: {"#<7|dice#": "#..#|dice#..dice#"}
    total: {"#|dice#": "-#..# -dice#..dice#"}
    target: {"#>6|#@at-least>6": "#..#..#|dice#..dice#..#|#..dice#..dice#|#..#..#@at-least -total"}
    action_dice: {2: "second|other|#dice=2|(improve|add|more dice) -initiative"}
- id: spotted
  check: mb-spotting
  asks: whether
  cue: "?spot|(spot ?succeed) #|dice# roll|dice|test -?sight -initiative -#inches -leader -sentry"
  accepts: "spend improve add throw second other #dice=1 #dice=2 infantry blind"
  fills: *spotting
- id: spotting-odds
  check: mb-spotting
  asks: odds
  cue: "spot #@any|test|succeed|?spot"
  accepts: "spend improve add #dice=1 #d6=2"
  given: {wanted: chance}
  fills: {target: "#@none|#@at-least|#@exactly", comparison: {exactly: "#@exactly"}, action_dice: {2: "second|other dice -initiative"}}
- {id: improved-roll, check: mb-second-die, asks: amount, cue: "second|other dice improve|add|spend #|dice# -spot -move -inches -left", accepts: first fire, fills: {score: "#|dice#"}}
- {id: second-die-bonus, check: mb-figure, asks: amount, cue: "second|other dice improve|add|bonus -# -dice# -left", accepts: spend spot, given: {figure: second-die-bonus}}
- {id: sniper-men, check: mb-figure, asks: amount, cue: "sniper ?model -fire -target", seeks: model, accepts: "place #model=1", given: {figure: sniper-men}, fills: {times: "#sniper"}}
- id: dice-needed
  check: mb-action-dice
  asks: amount
  cue: "dice|(spend -!spend -like) mount|dismount|alarm|barrier|trench|unlimber $cost-asked -holder -#inches -move>>#dice"
  seeks: dice spend
  accepts: &crossing ^keep spend cross infantry cavalry move return again artillery (sentry spot|sight)
  given: {wanted: needed}
  fills: &plan
    unit: *holder
    actions: {mount: mount, dismount: dismount, alarm: alarm, unlimber: unlimber, spot: "spot -(sentry alarm -and)", fire: fire}
    obstacles: {low: low barrier, high: high barrier, into-trench: trench jump|enter -climb-out, out-of-trench: trench climb-out}
    mounted: {true: cavalry barrier}
- {id: reloading-cost, check: mb-action-dice, asks: amount, cue: "reload ?dice|?spend $cost-asked -#dice -fire -unlimber -end-of-turn", seeks: dice spend, accepts: $weapon-crew spend, given: {wanted: needed, actions: [reload]}}
- id: dice-left
  check: mb-action-dice
  asks: amount
  cue: "left $rest-asked dice mount|dismount|alarm|barrier|trench|spot|fire -pivot -#inches"
  seeks: dice
  accepts: "spend cross infantry cavalry move activate sight left>>fire left>>spot #times=1 (spot|fire|mount|alarm #dice=1) (-blind #dice=2) #=2 #=3 return"
  given: {wanted: left}
  fills:
    <<: *plan
    # In "how many are left to fire", the firing is still to come.
    actions: {mount: mount, dismount: dismount, alarm: alarm, unlimber: unlimber, spot: "spot -(sentry alarm -and) -left>>spot", fire: "fire -left>>fire"}
- {id: dice-left-after-moving, check: mb-action-dice, asks: amount, cue: "#dice move left $rest-asked -# -dice# -#inches -barrier -fire -spot -pivot -shock", seeks: dice, accepts: spend infantry activate, given: {wanted: left}, fills: {unit: *holder, move_dice: "#dice"}}
- id: dice-enough
  check: mb-action-dice
  asks: may
  cue: "(fire spot)|(mount|alarm|(barrier cross) ?fire|?spot) and|after|at-once|this-turn|activate -end-of-turn -leader -blind -#dice -#times"
  accepts: spend cross infantry cavalry activate first
  fills: *plan

# Acting on the End of Turn card
- id: end-of-turn
  check: mb-end-of-turn
  asks: may
  cue: "end-of-turn ?spot|?fire|?reload|?order|?move|?cover|?crater|?continue -sentry -?cover..?and..?verb -(cavalry ?move -walk -trot -gallop -cover) -$activated-either-way"
  accepts: "infantry machine-gun artillery mortar cavalry begin order continue keep open cross ahead #dice<3 !move spend ^move !cover #dice<3 trot gallop least !play activate"
  fills:
    action:
      spot: "?spot"
      fire: "?fire"
      reload: "?reload"
      continue-order: "?continue order -next"
      new-order: "?order ?next|?begin|?other"
      move: "?move|(?continue cavalry|trot|gallop) -?cover -?crater -?trench -?building -order"
      take-cover: "?cover|?crater|(?trench|?building ?move|?jump|?#d6)"
    already_activated: {true: "activate|(earlier action|^move|^fire -trot -gallop -order -continue) -$activated-by-the-card earlier|-?activate", false: "!activate|!play|!action"}
    gait: &gait {walk: walk cavalry|limber -trot -gallop, trot: trot, gallop: gallop}

# Blinds
- id: groups-on-a-blind
  check: mb-blind-capacity
  asks: may
  cue: "blind #unit -?verb|?place"
  accepts: marker place infantry alone other&goal
  fills: &hiding {groups: "#unit", blinds: "#blind|#marker|#card", same_objective: {true: same|together goal, false: (other goal)|!goal}}
- {id: blinds-needed, check: mb-blind-capacity, asks: amount, cue: "blind #unit", seeks: blind marker card, accepts: least marker, given: {wanted: blinds}, fills: *hiding}
- {id: groups-that-fit, check: mb-blind-capacity, asks: amount, cue: "blind ?unit -#unit -dice", seeks: unit, accepts: most marker place, given: {wanted: groups}, fills: *hiding}
- {id: fire-and-stay-hidden, check: mb-blind-reveal, asks: may, cue: "fire (keep blind)|!reveal|(blind left) -dummy", accepts: blind marker infantry machine-gun, given: {action: fire-hidden}}
- id: reveal
  check: mb-blind-reveal
  asks: may
  cue: "?reveal|(?place model)|(?move..after..reveal) blind|marker -dummy -fire -leader -last-turn"
  accepts: "move spot first start before #dice activate spend marker #dice second-half later"
  given: {action: reveal}
  fills:
    has_acted:
      true: "move..reveal|move..place|spot..reveal|after..move|after..spot|after..action|(earlier move|spot|action)|midway -before -reveal..then -(start reveal..move)"
      false: "(start -move -spot)|before..move|before..spot|reveal..then..move|!move"
- id: after-revealing
  check: mb-after-blind
  asks: may
  cue: "reveal|(blind last-turn|earlier|place|spot) ?card|?end-of-turn ?leader|?end-of-turn|?blind -dummy -first -before -(?reveal ?move -leader -last-turn) -?fire"
  accepts: last-turn next-turn place blind reveal action activate move spot
  fills: {card: {leader: "?leader", end-of-turn: "?end-of-turn", blinds: "?blind -?leader -?end-of-turn"}}

# Moving
- id: move-distance
  check: mb-move
  asks: amount
  cue: "#|dice# $mover|light|difficult|open|move|shock|(runner|alone roll|dice) -(gunner -by-hand -limber -load -carry) -spot -fire -holder -dismount -$unclassed-ground -withstand -(gallop #..#..#..#|dice#..dice#..dice#..dice#) -$mixed-ground"
  seeks: inches range
  accepts: &moving "#turn=1 toward>>/vehicle move artillery spend return keep (light|difficult odd-ground|woods|crater) (trot #dice=1) (dice# #dice) (trot #dice) left-post (load|pack-animal out-of-ammo) (pack-animal load) #model"
  fills: &move
    unit:
      infantry: infantry -sentry -end-of-turn -cavalry -by-hand
      cavalry: cavalry|trot|gallop -limber -pack-animal -infantry
      armour: =vehicle
      limber: limber
      manhandled: by-hand artillery|-load
      pack-animals: pack-animal
      sentry: sentry
      take-cover: end-of-turn cover|crater
      runner: runner
      leader: leader -unit -infantry -cavalry
    gait: *gait
    rolls: {"#<7|dice#": "-#>6"}
    total: "#>6"
    action_dice: {"#dice": "-trot -dice#", "#dice<3": "trot -#dice=2"}
    terrain: &terrain {open: open -light -difficult, light: light, difficult: difficult}
    obstacle: {low: low barrier, high: high barrier}
    shock: &shock {"#shock": "", 0: "!shock"}
    heavy_load: {true: load|(carry machine-gun) -pack-animal -load&throw, false: "!load"}
    hidden: blind
    with_group: {true: leader with-group, false: leader !with-group}
- id: move-over-mixed-ground
  check: mb-move
  asks: amount
  cue: "$mixed-ground #..#|dice#..dice# (first second|other)|after|#..open..#|#..ground..# -spot -fire -$unclassed-ground"
  seeks: inches range
  accepts: move begin start first second other around
  fills:
    <<: *move
    terrain: {open: open..light|open..difficult, light: light..open|light..difficult, difficult: difficult..open|difficult..light}
    later_terrain: {open: light..open|difficult..open, light: open..light|difficult..light, difficult: open..difficult|light..difficult}
- id: move-with-one-die
  check: mb-move
  asks: amount
  cue: "#dice=1 other|second fire|spot dice#|# move -$mixed-ground"
  seeks: inches range
  accepts: spend first
  fills: {<<: *move, action_dice: {}}
- id: move-extreme
  check: mb-move
  asks: amount
  cue: "most|least move|inches|(range vehicle|cavalry|limber|by-hand|pack-animal) $mover -# -dice# -$unclassed-ground -fire -sniper -$mixed-ground"
  seeks: inches range
  accepts: *moving
  fills: {<<: *move, wanted: {greatest: most, least: least}}
- id: move-reaches
  check: mb-move
  asks: may
  cue: "?#inches $mover|#dice -fire -spot -halt -gap -signal -unlimber -place -leader -$unclassed-ground -runner -declare -!goal -only -less-than -at-most -$mixed-ground"
  accepts: *moving
  given: {wanted: reach}
  fills: {<<: *move, distance: "#inches"}
- id: move-odds
  check: mb-move
  asks: odds
  cue: "#inches@any|#@any -spot -fire -$mixed-ground"
  accepts: "#turn=1 move artillery spend return keep trench wall cover crater infantry (end-of-turn !activate) (light|difficult odd-ground|woods) (by-hand|pack-animal|sentry #dice=2) left-post (load out-of-ammo) (pack-animal load) #model"
  given: {wanted: chance}
  fills:
    <<: *move
    rolls: {}
    total: {}
    obstacle: {low: low barrier cross, high: high barrier cross}
    action_dice: {"#dice": "-trot", 2: "trot #dice=3 -#action-die", 3: "blind all dice -#dice", 1: "trot #dice=2 -#action-die -#dice=3", "#action-die": trot}
    thrown: {3: "trot #dice=3", 2: "trot #dice=2 -#action-die -#dice=3"}
    distance: "#inches@none|#inches@exactly|#inches@at-least|#inches@at-most|#inches@more-than+1|#inches@less-than-1|#|#@at-least|#@at-most|#@more-than+1|#@less-than-1"
    comparison: {exactly: "#inches@exactly|#@exactly", at-most: "#inches@at-most|#inches@less-than|#@at-most|#@less-than"}
- {id: lost-to-shock, check: mb-figure, asks: amount, cue: "#shock ?slow|?penalty -# -dice# -light -difficult -load -fire -dice", seeks: inches range, accepts: move infantry, given: {figure: lost-to-shock}, fills: {times: "#shock"}}
- {id: movement-dice, check: mb-move, asks: amount, cue: "?dice ?roll|?d6|?throw trot|pack-animal|by-hand -# -dice# -left", seeks: dice, accepts: *moving, given: {wanted: dice}, fills: *move}
- id: cavalry-in-terrain
  check: mb-move
  asks: may
  cue: cavalry difficult|light -formation -climb-out
  accepts: move odd-ground woods crater
  given: {wanted: allowed, unit: cavalry}
  fills: {terrain: *terrain, gait: *gait}
- id: formation
  check: mb-formation
  asks: may
  cue: "formation keep|together|move|roll -order -?activate -!activate -(gallop -keep -together -after -!slow)"
  accepts: "move keep cavalry infantry low high #unit walk trot #=1 #formation=1 (^activate leader)"
  fills:
    wanted: {one-roll: roll, holds: -roll keep|together|trot|walk -(gallop -keep -together)}
    terrain: *terrain
    crosses_obstacle: {true: barrier}
    shock: {"#shock": "", 0: "!shock", 1: "shock -#shock"}
    gait: *gait
    end_of_turn: {true: end-of-turn}
- id: gaits
  check: mb-gaits
  asks: may
  cue: "begin|start finish walk|trot|gallop -end-of-turn"
  accepts: cavalry move !walk
  fills:
    first_gait: {walk: begin>>walk|start>>walk, trot: "trot -begin>>walk -start>>walk -begin>>gallop", gallop: "gallop -begin>>walk -start>>walk -begin>>trot"}
    last_gait: {walk: finish>>walk, trot: "trot -finish>>walk -finish>>gallop", gallop: "gallop -finish>>walk -finish>>trot"}
- id: horse-holders
  check: mb-horse-holders
  asks: amount
  cue: "#cavalry|#model|#dismount|# ~holder|(dismount defend|fire|keep)"
  seeks: holder cavalry model
  accepts: dismount keep cavalry move ahead penalty free infantry remove
  fills: {riders: "#cavalry|#model|#dismount|#", wanted: {fighters: "defend|fire|!holder|ahead|penalty|?move|?free"}}
- id: limbering
  check: mb-limbering
  asks: may
  cue: "(^unlimber|^limber|unlimber..fire|unlimber..reload|limber..move|unlimber..move fire|reload|move same|at-once|this-turn|after|activate|and) -last-turn -next-turn -next -walk -trot"
  accepts: artillery activate remove by-hand
  given: {other_action: true}
- {id: fire-unloaded, check: mb-limbering, asks: may, cue: "unlimber ?fire !reload|!loaded", accepts: artillery remove last-turn next-turn, given: {fires_unloaded: true}}
- {id: place-gun, check: mb-limbering, asks: may, cue: "unlimber|limber #inches ?place|?unlimber", accepts: artillery remove, fills: {distance: "#inches"}}
- {id: unlimbered-within, check: mb-figure, asks: amount, cue: "unlimber|limber place ?inches|?range -# -dice#", seeks: inches range, accepts: artillery remove place most, given: {figure: unlimbered-within}}

# Positioning
- id: arc
  check: mb-arc
  asks: amount
  cue: "arc|(degrees fire|cover|sight) -pivot -#degrees"
  seeks: degrees arc
  accepts: degrees fire cover load&machine-gun
  given: {wanted: arc}
  fills: {weapon: &weapon {infantry: infantry, machine-gun: machine-gun -light-machine-gun, light-machine-gun: light-machine-gun, artillery: artillery, mortar: mortar}}
- id: pivot-cost
  check: mb-pivot
  asks: amount
  cue: pivot|#degrees dice|spend $cost-asked|(left $rest-asked)
  seeks: dice spend
  accepts: spend pivot activate load&machine-gun ^keep
  fills: &pivot
    wanted: {needed: $cost-asked, left: left $rest-asked}
    weapon: *weapon
    angle: {"#degrees|#>6|#turn>6": "", 180: "about-turn -#degrees"}
- id: pivot
  check: mb-pivot
  asks: may
  cue: "pivot ?pivot|?#degrees|?fire|?move|?action|?reload -arc"
  allows_if: -(enemy -own-turn -fire) -during>>turn
  accepts: activate first load&machine-gun
  fills:
    <<: *pivot
    wanted: {}
    own_turn: {false: enemy-turn}
    other_action: {true: "fire|move|reload|?action"}
    for_free: {true: $at-no-cost}
- {id: free-pivot, check: mb-figure, asks: amount, cue: "pivot $weapon-crew $at-no-cost -#degrees", seeks: degrees, accepts: most spend, given: {figure: free-pivot}}
- {id: in-arc, check: mb-arc, asks: whether, cue: "#degrees ?fire|arc -pivot -#dice", accepts: "!pivot", fills: {weapon: *weapon, angle: "#degrees"}}
- {id: pass-through, check: mb-interpenetration, asks: may, cue: cross unit|infantry|model|cavalry|friendly -enemy -(~british -friendly) -retreat -barrier -difficult -light -odd-ground (friendly|other|unit..unit|infantry..unit|unit..infantry|infantry..infantry|cross>>unit|cross>>model|cross>>infantry) , accepts: move open infantry cavalry trench second first ahead (friendly machine-gun|artillery|mortar|adjacent), acts_on: infantry, fills: {narrow_trench: {true: narrow trench, false: open -trench -narrow}}}
- {id: retreat-through, check: mb-retreat-through, asks: amount, cue: "#shock #withstand", seeks: shock, accepts: retreat !retreat move other, fills: {shock: "#shock", strength: "#withstand"}}
- {id: retreat-through-holding, check: mb-retreat-through, asks: amount, cue: "withstand>>#shock withstand..#shock..#|withstand..#shock..#shock -#withstand", seeks: shock, accepts: retreat !retreat move other, fills: {strength: "#shock:1", shock: "#shock|#:2"}}
- {id: cohesion, check: mb-cohesion, asks: whether, cue: "#inches gap|model|other keep|together|gap|#unit=1|like -leader", accepts: "gap midway with-group continue infantry other #unit=2", fills: {distance: "#inches"}}
- {id: gap-limit, check: mb-figure, asks: amount, cue: "gap ?inches|?range|?most -#inches -leader", seeks: inches range, accepts: "most before keep with-group #unit<3 #=2", given: {figure: widest-gap}}
- {id: groups-when-apart, check: mb-cohesion, asks: amount, cue: "#inches gap ?unit -#unit=1", seeks: unit, accepts: with-group midway, given: {wanted: groups}, fills: {distance: "#inches"}}
