# The hand
- id: hand-size
  check: cc-hand-size
  asks: amount
  cue: "$posture card|hand -(draw -up-to) -played -empty -more -fewer -#card -together -discard"
  seeks: card hand
  accepts: most keep start draw up-to attack
  acts_on: &other-side ($own-posture /attacker|/recon|/defender)
  fills:
    posture: &posture
      attack: attacker -($own-posture -=attacker)
      recon: recon -($own-posture -=recon)
      defence: defender -($own-posture -=defender)
- id: hand-difference
  check: cc-hand-size
  asks: amount
  cue: "card|hand more|fewer|difference (attacker defender|recon)|(recon defender)"
  seeks: card
  accepts: keep
  acts_on: $posture
  fills: {posture: {attack: attacker, recon: recon -attacker}, compared_with: {defence: defender, recon: recon attacker}}
- id: draw
  check: cc-draw
  asks: amount
  cue: "$posture|?draw -($two-postures -$own-hand) #card|#|#played|empty|(left #card=1)|(all played) -hindrance -($counted-twice -$held-before -$held-after)"
  seeks: card draw
  accepts: "draw end-of-turn played !played keep take-back up-to attack hand deck ($counted-twice $held-after) ($held-before start)"
  acts_on: *other-side
  fills:
    posture: *posture
    cards_in_hand: {"#card|#": $count-held, "#card|#:1": "#played #card|#", 0: "empty|(all played -#card -#)"}
    cards_played: {"#played": "-($counted-twice $held-after)", "#card|#": $count-played}
- id: refill-to
  check: cc-refill
  asks: may
  cue: "$posture #up-to|(keep|hand|up-to #card|# -(draw -up-to))"
  accepts: draw end-of-turn keep
  fills: {posture: *posture, hand_after: {"#up-to": "", "#card|#": "-#up-to"}}
- id: draw-more
  check: cc-refill
  asks: may
  cue: "attacker|recon|defender ?draw ^#card|^# -#up-to -(?second|?third -$next-card) -($next-card ?and)"
  allows_if: -?several -?all
  accepts: end-of-turn keep up-to
  fills: {posture: *posture, cards_in_hand: "^#card|^#", draws: {"?#card|?#": "", 1: "$next-card|?more|?other|?draw -?#card>1 -?#"}}
- {id: refill-early, check: cc-refill, asks: may, cue: "?draw midway|enemy-turn|start|(between order)|!end-of-turn|(before end-of-turn)|(at-once played|order -end-of-turn)", accepts: "end-of-turn order #order #=2 attacker recon defender played instead", given: {end_of_turn: false}}
- {id: new-deck, check: cc-reshuffle, asks: amount, cue: "#deck|(#card deck) #discard|(#card discard)", seeks: card deck, accepts: time-advance shuffle deck, fills: {draw_pile: {"#deck": "", "#card:1": "-#deck #card>>deck"}, discard_pile: {"#discard": "", "#card:last": "-#discard #card>>discard"}}}

# Orders and actions
- id: order-and-action
  check: cc-play-card
  asks: may
  cue: "(?order ?action -instead -only -forgo -other -redrawn -^order -^action -(fire-action move -card) -or -second -#card>1)|(both card card-half|at-once -fire -other)"
  accepts: "#=2 both played fire discard order action (keep enemy-turn)"
  given: {use: both}
- id: play-again
  check: cc-play-card
  asks: may
  cue: "(^order ?action|?fire-action played|discard|play|card -(?keep -^played -^play))|(^action|^fire-action ?order played|discard|play|earlier)|(^order|^action redrawn ?order|?action) -other -second -#card>1 -instead -forgo -(only -redrawn) -despite -(?fire-action -discard -same -played) -enter"
  accepts: played discard shuffle again before spend enemy-turn fire draw last-turn next-turn move
  fills: {use: {order: "?order", action: "?action|?fire-action"}, played_for: {order: ^order, action: ^action|^fire-action -^order}, drawn_again: {true: redrawn, false: "!redrawn|!draw"}}
- id: one-use
  check: cc-play-card
  asks: may
  cue: "card order|action only|instead|forgo|!order|!action|(?order -?action)|(?action -?order) -^played -redrawn -keep -~discard -other -again -(move -move-order) -fire -(^order ?action -?only) -(^action ?order -despite -?only -forgo)"
  accepts: "!played played spend"
  fills: {use: {order: "?order -?action..?order -!order", action: "?action -?order..?action -!action"}}

# Opportunity fire
- id: opportunity-shot
  check: cc-opportunity-shot
  asks: may
  cue: "$reacting $shot-asked -$repeated -hindrance# -bonus -$broken-target -$ordnance-target -(artillery instead)"
  allows_if: move|hex|expenditure|mp -still -(?instead ?other) -(#unit>1 second|separately|per)
  accepts: &reacting >-
    enemy-turn (broken last-turn) move order fire activate machine-gun spend #hex #step #expenditure #unit other second third again keep woods building separately end-of-turn played
    action first least flip fail adjacent instead hex (activate !card|!fire-action|!second|!other|!play|!next) (^fire #fire|#times)
  fills: &shot
    ordnance: {true: "??artillery|(artillery -$firer-named)"}
    broken: {true: "??broken|(broken -$firer-named)|(broken -unit..unit -weapon)", false: "!broken"}
    move_order: {false: "other-order|(!move -^fire)"}
    at_that_hex: {false: $other-hex}
    activated: {true: ^activate|keep|activate..fire -!activate -?fire-action, false: "!activate"}
    fire_action: {true: fire-action, false: "!fire-action|!card -activate"}
    firepower: "#firepower"
- id: shot-at-next-hex
  check: cc-opportunity-shot
  asks: may
  cue: "$reacting $shot-asked|(opportunity-fire per-hex) $repeated|^activate|(#fire>1 per-hex) $moved-on -(?other&?hex ?instead) -!activate -(?#fire>1 -#hex>1 -#expenditure>1 -all -each-time -per-hex) -$later-order -$broken-target -$ordnance-target"
  accepts: *reacting
  given: {activated: true}
  fills: {<<: *shot, activated: {}, at_that_hex: {false: "??left-hex"}, fire_action: {}, attacks: {1: "?#fire|?#times|?third"}}
- id: second-shot-on-one-expenditure
  check: cc-opportunity-shot
  asks: may
  cue: "$reacting $shot-asked $repeated $same-spend|(#hex=1 -same&order) -$moved-on -$broken-target -$ordnance-target"
  accepts: *reacting
  given: {activated: true, attacks: 2}
  fills: {ordnance: {true: "??artillery"}, broken: broken, attacks: {2: "#fire>1|#times"}}
- id: most-attacks
  check: cc-most-attacks
  asks: amount
  cue: "?fire|?times|opportunity-fire hex|mp|expenditure|step -firepower -again -hindrance#"
  seeks: fire times
  accepts: "fire move most spend played #mp separately woods building activate #unit #times=1 machine-gun order other"
  fills:
    hexes:
      "#hex|#step|#expenditure": "-#times>1"
      "#times": "#times>1 spend|played|mp|enter"
      1: "-#hex -#step -#expenditure -#times>1 expenditure|#times=1|(#mp enter|at-once|hex)"

# Breaking
- id: broken-fire
  check: cc-who-may-fire
  asks: may
  cue: "broken ?fire -opportunity-fire -weapon -move -$broken-target"
  accepts: flip adjacent least
  given: {broken: true}
- {id: fire-after-rallying, check: cc-who-may-fire, asks: may, cue: "^rallied ?fire -weapon -opportunity-fire -move -rallied..broken", accepts: broken, given: {broken: false}}
- id: weapon-stays
  check: cc-weapon
  asks: may
  cue: "broken weapon ?good-order|?!flip|?!broken|(?keep ?unchanged) -rallied -fire"
  accepts: keep
  given: {cause: unit-breaks, fate: unchanged}
- {id: weapon-breaks-too, check: cc-weapon, asks: may, cue: "^broken weapon ?flip|?broken -!broken -!flip -rallied -fire -repair -good-order (^unit|^infantry unit>>broken|infantry>>broken|broken&unit)", accepts: automatically enemy, acts_on: broken weapon, given: {cause: unit-breaks, fate: broken}}
- id: weapon-repaired
  check: cc-weapon
  asks: may
  cue: "rallied weapon ?repair|?flip -fire"
  accepts: broken automatically good-order free again
  given: {cause: unit-rallies, fate: repaired}
- id: broken-again
  check: cc-unit-survives
  asks: may
  cue: "broken again|second|#times=2|broken..broken ?keep|?in-play -weapon -?remove -?eliminate"
  accepts: "!rallied"
  given: {broken: true}
- id: breaks-to-eliminate
  check: cc-breaks-to-eliminate
  asks: amount
  cue: broken eliminate -weapon
  accepts: before more
  seeks: times broken
  fills: {broken: {true: ^broken -good-order, false: good-order -^broken}}

# Hindrances
- id: firepower
  check: cc-firepower
  asks: amount
  cue: "#firepower|#fire>1|(fire #) hindrance# -least -(#firepower #fire>1) -(hindrance>>other other&hex -other&hindrance)"
  seeks: firepower
  accepts: &hindered "$hindered fire cross #hindrance keep other hindrance penalty keep"
  fills: &attack
    firepower: {"#firepower": "", "#fire>1|#": "-#firepower"}
    hindrances: {"hindrance#": "-smoke|brush|hindrance..hindrance"}
    smoke: {"smoke#": "-hindrance..hindrance"}
- {id: firepower-enough, check: cc-fire-attack, asks: may, cue: "#firepower hindrance#|(#firepower<1)", accepts: "$hindered fire attacker declare cross #hindrance other hindrance penalty deck (left #)", fills: *attack}
- {id: firepower-left-enough, check: cc-fire-attack, asks: may, cue: "#firepower left|after|penalty|#firepower<1 ?fire -hindrance#", accepts: hindrance cross, given: {hindrances: [0]}, fills: {firepower: "#firepower"}}
- {id: least-left, check: cc-least-firepower, asks: amount, cue: "firepower least left|(-hindrance#) fire -#firepower", seeks: firepower, accepts: hindrance hindrance#, given: {hindrances: [0]}}
- {id: least-firepower, check: cc-least-firepower, asks: amount, cue: "firepower hindrance# least|(fire need|must|enough) -#firepower -#fire>1 -left -total -$loss", seeks: firepower, accepts: "$hindered least fire cross #hindrance #fire=1", fills: {hindrances: "hindrance#"}}
- {id: largest-hindrance, check: cc-hindrance, asks: amount, cue: "hindrance# total|$loss|?hindrance -(firepower -$loss) -(firepower least) -#firepower -#fire>1", seeks: hindrance penalty firepower, accepts: "$hindered $loss fire cross #hindrance hindrance firepower", fills: {hindrances: "hindrance#"}}
- id: lay-smoke
  check: cc-lay-smoke
  asks: may
  cue: "smoke|!smoke hex place|add-up|second|other|#smoke|#face|smoke#|!smoke -fire -firepower -adjacent"
  accepts: "place add-up #=2 again smoke# #"
  fills:
    markers: {1: "second|other|again|smoke#..smoke#|(smoke earlier|?more)|(^smoke ?add-up) -#smoke>1 -!smoke", 0: "!smoke"}
    added: {"#smoke|#face": "", "smoke#": "-smoke#..smoke# -second -other -again -earlier -!smoke -more"}
- {id: smoke-room, check: cc-smoke-room, asks: amount, cue: "?smoke hex -smoke# -fire -firepower", seeks: smoke face, accepts: "most place add-up #hex=1"}
