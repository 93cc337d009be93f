# The campaign
- id: pick-option
  check: to-pick-option
  asks: may
  cue: "#ap option|take|choose -keep -#option>1 -swap"
  allows_if: "-earlier -(?other|?more -#ap>199)"
  accepts: "first start !take option-name (#ap>99 other)"
  fills: {points: "#ap", picks_made: {1: second -again, 2: third}, picked_before: {true: again|used-up}}
- {id: pick-again, check: to-pick-option, asks: may, cue: "take|choose again|#times=2 -keep -reroll -!take", accepts: "#ap option-name old other start first last-turn building !swap", given: {picked_before: true}}
- id: keep-option
  check: to-pick-option
  asks: may
  cue: "(keep|!swap #ap|earn more|other|next|again|old|earn|second|#ap>199)|(keep option #option=2|#=2|several|(old next|instead|!swap))|(#option=2 at-once) -!keep"
  accepts: "old take option-name #ap to-hit (instead swap) !swap #option=2 #=2 #=100 second"
  given: {keeps_old: true}
- {id: options-held, check: to-options-earned, asks: amount, cue: "#ap ?option at-once|keep|activate|use|play -lacking", seeks: option, accepts: take most, given: {asked: held}, fills: {points: "#ap"}}
- {id: points-to-next, check: to-options-earned, asks: amount, cue: "#ap lacking|swap|next|(more|left ?ap|?option)", seeks: ap, accepts: first take before second, given: {asked: to-next}, fills: {points: "#ap"}}
- {id: points-needed, check: to-points-needed, asks: amount, cue: "?ap option -#ap", seeks: ap, accepts: first take spend, fills: {options: {"#option": "", 2: second, 3: third}}}
- {id: options-earned, check: to-options-earned, asks: amount, cue: "#ap ?option -lacking -more -left -at-once -keep -activate -use -play -next -swap", seeks: option, accepts: take, fills: {points: "#ap"}}

# Key buildings
- id: reroll
  check: to-key-building
  asks: whether
  cue: ammunition-dump|power-generator reroll|(again to-hit|to-wound|roll|fail) -successful
  accepts: "fail fire building infantry take !to-hit !to-wound roll #=1 fail>># !inside !terrain (#inches aside)"
  fills:
    building: &rerolling {ammunition-dump: ammunition-dump, power-generator: power-generator}
    reroll: &rerolled {hit: to-hit -to-wound, wound: to-wound, other: save|armour-save}
    inside: &inside {true: "-outside right-on|-adjacent -#inches -!key-building -^emerge -was>>key-building -(fire>>aimed-at aimed-at&key-building)", false: "outside|(adjacent -right-on -$told-inside)|(#inches -$told-inside)|!key-building"}
- id: special-rule-inside
  check: to-key-building
  asks: whether
  cue: "(medical-facility feel-no-pain)|(sacred-ground stubborn) ?feel-no-pain|?stubborn|?bonus"
  accepts: "building infantry take !inside !terrain (#inches aside)"
  fills: {building: {medical-facility: medical-facility, sacred-ground: sacred-ground}, inside: *inside}
- id: special-rule-in-range
  check: to-key-building
  asks: whether
  cue: "(command-post counter-attack|bonus)|(observation-point night-vision|bonus)|(fuel-dump flamer|bonus|#=1) -(bonus -#inches -adjacent)"
  accepts: "infantry take strength (fuel-dump #=1) fire"
  fills:
    building: &ranged {command-post: command-post, observation-point: observation-point, fuel-dump: fuel-dump}
    distance: &near {"#inches": "", 0: "adjacent -#inches"}
    units: "#unit"
    enemy: {true: enemy}
- {id: flame-strength, check: to-flame-strength, asks: amount, cue: "fuel-dump #strength -destroy", seeks: strength, accepts: flamer weapon fire cross to-hit infantry, fills: {strength: "#strength", distance: *near}}
- id: option-range
  check: to-option-range
  asks: amount
  cue: "command-post|observation-point|fuel-dump|plunging-fire range|inches -#strength -#inches -save"
  seeks: inches range length
  accepts: "most counter-attack night-vision flamer move keep !counter-attack !night-vision !keep !slow"
  fills: {option: {<<: *ranged, plunging-fire: plunging-fire}}
- id: reroll-odds
  check: to-reroll-odds
  asks: odds
  cue: ammunition-dump|power-generator
  accepts: "reroll again building fire to-hit infantry #fire=1 #to-hit=1 #to-wound=1"
  fills:
    building: *rerolling
    reroll: {hit: to-hit -to-wound, wound: to-wound}
    needed: "#to-hit@any>1|#to-wound@any>1|#@any>1"
    outcome: {failure: "(?fail -fail>>to-hit -fail>>to-wound -reroll>>fail -again>>fail)|?!to-hit|?!to-wound"}

# Cover
- id: cover-save
  check: to-cover-save
  asks: amount
  cue: "save|roll fortified|plunging-fire|barricades|tank-traps -?range -$cover-unclear"
  seeks: save roll number
  accepts: &covering "behind>>ground building fire infantry take instead least before level #level (barricades|tank-traps #save@any|#@at-least) declare"
  fills: &cover
    cover: {barricades: barricades, tank-traps: tank-traps, vehicle-cover: vehicle cover|hull-down -barricades -tank-traps}
    base_save: {"#save@none>1|#save@at-least|#@none>1|#@at-least": "-barricades -tank-traps"}
    fortified: fortified
    plunging_fire: plunging-fire
    snipers: {true: snipers}
    distance: "#inches"
    levels_lower:
      "#level": "below|above -$victim-above"
      1: "below|above level -#level -same-level -$victim-above"
      0: same-level
      -1: $victim-above
- id: cover-odds
  check: to-cover-odds
  asks: odds
  cue: save fortified|plunging-fire|barricades|tank-traps -$cover-unclear
  accepts: "behind>>ground building fire infantry take move before level #level to-wound #to-wound=1 #save=1 (barricades|tank-traps #save@at-least|#@at-least)"
  fills:
    <<: *cover
    base_save: {"#save>1|#save@at-least|#@at-least>1|#>2": "-barricades -tank-traps"}
    outcome: {failure: "fail|!save|!succeed"}
    rolls: {"#model|#save|#to-wound|#": "barricades|tank-traps #model>1|#save>1|#to-wound>1|#>1", "#model|#to-wound": "-barricades -tank-traps #model>1"}
    comparison: {all: "#model>1|#save>1|#to-wound>1|#>1 all|both -#@at-least=1"}
- id: plunging-fire
  check: to-plunging-fire
  asks: whether
  cue: "plunging-fire above|below|same-level|#inches -$height-unclear"
  accepts: "fire take penalty #=-1 save infantry level #level remove #=1"
  fills:
    distance: "#inches"
    levels_lower:
      "#level": "below|above -$shooter-lower"
      1: "below|above level -#level -same-level -$shooter-lower"
      0: same-level
      -1: $shooter-lower

# Rolls against terrain
- id: terrain-odds
  check: to-terrain-odds
  asks: odds
  cue: "$blaster -(destroy building high-explosive|wreckers -already-dangerous)"
  accepts: &blasting "detonate destroy building template siege-shells to-hit dangerous remove monster dreadnought adjacent (adjacent toward) place move fire cover infantry other ($several #@any) keep"
  fills:
    means: &means
      demolition: "demolition-charge|dud -(high-explosive siege-shells|template -dud)"
      bombardment: bombardment
      high-explosive: high-explosive -dud
      napalm: napalm
      wrecker: wreckers|dreadnought|monster -demolition-charge
    target: &struck
      ruin: ruin -already-dangerous
      dangerous-ruin: already-dangerous
      solid-obstacle: wall|barricades|tank-traps|(solid -ruin)|(obstacle -razor-wire)
      other-terrain: woods|crater
    outcome: {failure: "dud|fail|!dangerous|!detonate|!destroy|!succeed|!remove -!dud", success: "!dud"}
    rolls: {"#dreadnought|#monster|#siege-shells|#napalm|#high-explosive|#demolition-charge|#attempt|#times|#>1": $several}
    comparison: {all: "$several ?both|?all -#@at-least=1"}
    count: {"#@at-least": $several}
- id: roll-needed
  check: to-roll-needed
  asks: amount
  cue: "roll|least|number|dice $blaster -dud -fail -#"
  seeks: roll number dice
  accepts: detonate destroy building template siege-shells to-hit dangerous remove least monster dreadnought
  fills: {means: *means, target: *struck}
- id: roll-made
  check: to-terrain-roll
  asks: whether
  cue: "$blaster #<7|dice# roll|link|dice ?destroy|?remove|?dangerous|?detonate -#turn"
  accepts: *blasting
  fills: {means: *means, target: *struck, roll: "#<7|dice#"}
- id: demolition
  check: to-demolition
  asks: may
  cue: "detonate|destroy demolition-charge|noted #turn|other-phase|enemy-turn|shooting-phase&enemy|(other|instead terrain|building)"
  accepts: "noted instead place building shooting-phase early"
  fills:
    planned_turn: {"#turn|#:1": noted..?detonate|noted..?destroy, "#turn|#:2": "?detonate..noted"}
    turn: {"#turn|#:last": "noted..?detonate|noted..?destroy #turn..#turn|#turn..#", "#turn|#:1": "?detonate..noted"}
    own_shooting_phase: {false: other-phase|enemy-turn|shooting-phase&enemy|enemy&shooting-phase}
    planned_terrain: {false: other|instead terrain|building -turn}
- id: wrecking
  check: to-wrecking
  asks: may
  cue: "wreckers|dreadnought|monster ?destroy|?remove -?fire -?assault"
  accepts: wreckers dreadnought monster solid adjacent aside move dangerous (already-dangerous again)
  fills: {target: *struck, in_contact: {false: "!adjacent|#inches"}}
- id: after-wrecking
  check: to-wrecking
  asks: may
  cue: "wreckers|(dreadnought|monster destroy) ?fire|?assault|?attack -next-turn -last-turn -bonus -more&attack"
  accepts: dreadnought monster destroy remove wall obstacle building solid degrees
  given: {shoots_or_assaults: true}

# Equipment
- id: who-may-use
  check: to-who-may-use
  asks: may
  cue: "(siege-shells #strength)|(wreckers infantry|monster|dreadnought|vehicle)|(rappel ground-vehicle|infantry -skimmer -test)|(plunging-fire infantry|model|vehicle|monster -above -below -same-level)"
  accepts: "take weapon artillery (siege-shells|plunging-fire fire) (rappel disembark top) !dreadnought !weapon transport most move (siege-shells fire) (rappel building) (rappel disembark) strength"
  acts_on: (rappel party)
  fills:
    option: {siege-shells: siege-shells, wreckers: wreckers, rappelling-lines: rappel, plunging-fire: plunging-fire}
    model: {infantry: infantry -rappel, monstrous-creature: monster, walker: walker, tank: vehicle -skimmer}
    gun_strength: "#strength"
    has_option: &held {false: "!take|!choose|(take|choose !option-name|!sewer|!option)"}
    dreadnought_weapon: {true: dreadnought}
- {id: siege-shot, check: to-siege-shot, asks: whether, cue: "siege-shells #inches", accepts: fire vehicle to-hit, fills: {distance: "#inches"}}
- id: siege-profile
  check: to-siege-profile
  asks: amount
  cue: siege-shells range|inches|strength|template -weapon
  seeks: inches range strength template length
  accepts: most fire vehicle
  fills: {asked: {range: range|inches -template, strength: strength, template: template}}
- {id: rappelling-tests, check: to-rappelling-tests, asks: amount, cue: "rappel test #model|#infantry|(# -roll>>#)", seeks: test, accepts: top disembark dangerous skimmer infantry, fills: {models: "#model|#"}}

# Obstacles and sewers
- id: obstacle-count
  check: to-obstacle-count
  asks: amount
  cue: "obstacle|sewer most|least|#d3|(roll|d3 #) -#obstacle -#opening -length -inches -save -(emerge -d3) -?unit -reserve"
  seeks: obstacle opening
  accepts: d3 take place emerge
  fills: {pieces: &pieces {obstacles: obstacle, sewer-openings: sewer}, asked: {most: most, least: least}, roll: "#d3|#"}
- id: obstacle-odds
  check: to-obstacle-odds
  asks: odds
  cue: "#obstacle@any|#opening@any|(obstacle|opening #@any) -save -wreckers"
  accepts: "d3 take most least place (only -#obstacle>4 -#opening>4 -#>4)"
  fills:
    pieces: *pieces
    count: >-
      #obstacle|#obstacle@at-least|#obstacle@at-most|#obstacle@more-than+1|#obstacle@less-than-1|#opening|#opening@at-least|#opening@at-most|#opening@more-than+1|#opening@less-than-1|#|#@at-least|#@at-most|#@more-than+1
    comparison:
      exactly: "#obstacle|#opening|#"
      at-least: "#obstacle@at-least|#obstacle@more-than|#opening@at-least|#opening@more-than|#@at-least|#@more-than"
      at-most: "#obstacle@at-most|#obstacle@less-than|#opening@at-most|#opening@less-than|#@at-most"
- id: obstacle-length
  check: to-obstacle-length
  asks: amount
  cue: "obstacle length|inches -save -#inches -cross -slow"
  seeks: inches range length
  accepts: most take place d3
  fills: {count: "#obstacle|#piece", roll: {"#d3|#": "d3|roll", 3: "most>>roll|most>>d3|roll>>most|d3>>most -#d3 -#", 1: "least>>roll|least>>d3|roll>>least|d3>>least|(^least ?most) -#d3 -#"}}
- id: obstacle-placement
  check: to-obstacle-placement
  asks: may
  cue: "obstacle|opening place|length|#inches anywhere|deployment-zone|midway|#inches|#obstacle>1|#opening>1|(place enemy -unit) -emerge -(opening #inches) -save"
  accepts: "length d3 (instead #=6) aside"
  allows_if: -after -later -#turn -during
  acts_on: (deployment-zone obstacle)
  fills: {pieces: *pieces, count: "#obstacle|#opening", roll: {"#d3|#": d3|roll}, length: "#inches"}
- id: obstacle-crossing
  check: to-obstacle-crossing
  asks: may
  cue: "barricades|razor-wire|tank-traps move -as-open -~slow -!test -!difficult -!penalty -ignore -destroy"
  fills:
    obstacle: {barricades: barricades, razor-wire: razor-wire, tank-traps: tank-traps}
    model: &model {infantry: infantry -walker -bike, walker: walker, monstrous-creature: monster, skimmer: skimmer, other: bike, vehicle: vehicle -skimmer}
- id: sewer-entry
  check: to-sewer-entry
  asks: may
  cue: "sewer emerge|move|reserve|assault|attack|#inches|#unit|infantry|walker|vehicle|monster -place -next-turn -(last-turn ?assault|?attack) -(#opening>1|other>>opening -$enemy-close #unit>1|all|other) -(^emerge ?assault|?attack ?other) -(/sewer ?own ?assault|?attack) -(?own ?unit ?attack..^emerge) -?fire -back -bonus -roll -last-turn -(later -(reserve -assault -attack)) -(enemy ?enemy -#inches -adjacent) -opening..opening..next -(move>>opening -infantry -unit -reserve -walker -vehicle -monster -emerge)"
  allows_if: "-#inches@any<=1 -(enemy -#inches -!adjacent -!nearest -!enemy) -^emerge -(^infantry>>^opening|^model>>^opening|^unit>>^opening|^vehicle -#inches -!enemy -!used-up) -(^adjacent -#inches) -(earlier -!used-up -reserve)"
  accepts: "keep take (reserve later) !enemy !adjacent !nearest (#inches adjacent) (last-turn second|other|next|again) #unit=1 infantry !used-up !anywhere"
  fills:
    model: *model
    has_option: *held
    in_reserve: reserve
    enemy_distance: {"#inches": enemy, "#inches@less-than<=1|#inches@at-most<=1": enemy, 0: "enemy|^model|^infantry|^unit|^vehicle|model>>adjacent|infantry>>adjacent adjacent -#inches@any -!enemy"}
    units: {"#unit>1": "", 2: "second|third|used-up|(other|next|more|again earlier|same|^emerge) -last-turn -#unit>1"}
    assaults: {true: assault|attack}
- id: sewer-capacity
  check: to-sewer-capacity
  asks: amount
  cue: "#opening ?unit|?emerge|?infantry"
  seeks: unit
  accepts: "emerge most unblocked blocked move take reserve infantry #unit adjacent !enemy !adjacent (enemy #inches@any<=1)"
  fills:
    openings: "#opening:1"
    blocked: {"#|#opening:2": "$blocking #>1|#opening..#opening", 1: "$blocking -#>1 -#opening..#opening"}
    turns: "#turn"
- {id: blocked-within, check: to-figure, asks: amount, cue: "sewer enemy ?inches|?range -#inches", seeks: inches range length, accepts: blocked least most emerge keep, given: {figure: blocked-within}}
- {id: shell-types, check: to-figure, asks: amount, cue: siege-shells take|choose -range -inches -strength -template -enemy, seeks: siege-shells, accepts: most high-explosive napalm other before, given: {figure: shell-types}}
- {id: siege-gun-strength, check: to-figure, asks: amount, cue: "siege-shells weapon strength -#strength", seeks: strength, accepts: vehicle least take, given: {figure: siege-gun-strength}}
