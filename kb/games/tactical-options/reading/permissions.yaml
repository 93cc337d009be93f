# The cues by which a question is read as an action of tables/permissions.yaml, and as its conditions.
check: to-permission
conditions:
  zones-settled: {cue: settled|after -before -!settled, against: before|!settled}
  sniper-weapons: {cue: snipers -other-weapon -!snipers, against: other-weapon|!snipers}
  has-lines: {cue: rappel, against: "!rappel"}
  has-option: {cue: ^take option -!take -!option, against: "!option|(^!take|^!choose option)"}
  skimmer-transport: {cue: skimmer transport, against: ground-vehicle}
actions:
  announce-options: {cue: declare|place option|key-building deployment-zone -obstacle -opening, accepts: settled}
  pick-new-option:
    cue: "(more|next|other|earn #ap=100|#ap=200|#ap=300|#=100 take|choose !take|!choose|(next|other option)|swap -again -keep -(earlier -!take -!choose -swap))|(#ap>99 swap -keep -!swap -?again)"
    accepts: option-name old instead to-hit again !take !choose
  detonate-off-schedule:
    cue: detonate|choose demolition-charge|noted|!noted early|later|any-time|(other turn)|(noted earlier turn)|!noted -#turn>1
    accepts: "noted #turn=1 choose second third enter place building move"
  fortify:
    cue: ?fortified all|declare|anywhere|choose|?building -save -grenade -again -#ap -#building>1 -several -second
    accepts: building take ~deployment-zone anywhere
  ignore-grenades: {cue: fortified ignore grenade, accepts: building initiative assault}
  ignore-cover: {cue: snipers ignore save, accepts: take fire weapon infantry barricades}
  save-against-snipers: {cue: "snipers ?save -ignore -!save", accepts: take fire weapon infantry barricades building to-hit to-wound}
  rappel:
    cue: ~rappel top|disembark|skimmer -~test -ground-vehicle
    acts_on: infantry
    usual_actor: skimmer
    accepts: building take transport infantry
  skip-rappelling-test: {cue: rappel !test|!dangerous|(ignore test), accepts: top disembark dangerous test skimmer}
  take-both-shells:
    cue: "(high-explosive napalm)|(siege-shells #=2|both|#siege-shells=2) -swap -instead -or -!high-explosive -!napalm -midway -turn"
    accepts: "take siege-shells #=2 vehicle both fire"
  swap-shells:
    cue: swap|(choose|cross midway|#turn|later)|(high-explosive napalm second|third turn) $shell -(before -swap -turn -midway) -#ap
    accepts: "midway take later next-turn choose before first second third fire #turn #=2 cross"
  cross-wire-unhindered: {cue: razor-wire as-open|!slow|!penalty|!difficult|!test|ignore, accepts: move difficult}
  use-several-openings:
    cue: "(#unit=2 #opening=2)|(#unit=3 #opening=3)|(#unit=2|second|other>>unit other>>opening|opening>>other)|(#opening>1 all -#unit>1) -same&opening -(opening>>second -other..other)"
    accepts: "emerge other infantry move !enemy !adjacent !nearest reserve #unit=1 earlier"
  assault-after-sewer: {cue: "sewer ?assault|?attack last-turn|next-turn", accepts: emerge infantry}
  detonate-on-schedule:
    cue: ?detonate noted turn shooting-phase -early -later -other -!noted -#turn..#turn -#turn..# -enemy-turn
    accepts: "demolition-charge #turn"
  reroll-successes: {cue: ammunition-dump reroll successful, accepts: to-hit building}
  choose-one-shell:
    cue: ?choose|?take high-explosive|napalm before|instead|only -swap -midway -turn -(high-explosive napalm -instead) -both
    accepts: siege-shells vehicle
  boost-other-weapon: {cue: fuel-dump other-weapon -flamer, accepts: "strength #=1 #strength #inches adjacent fire infantry take"}
  fire-after-earlier-wrecking:
    cue: wreckers|(dreadnought|monster destroy) ?fire|?assault|?attack last-turn|next-turn
    accepts: dreadnought monster destroy remove wall obstacle building solid
  reuse-opening:
    cue: opening last-turn|next-turn again|second|other|next|same -assault -attack -#inches -enemy -walker -vehicle
    accepts: "emerge infantry reserve take !enemy #unit=1"
  plant-charge: {cue: "demolition-charge ?place|?behind building|woods|crater|(all terrain) -detonate -later -midway -turn -other"}
  fortify-several: {cue: "?fortified #building>1|several|second -save -grenade", accepts: "declare building take #option=1"}
