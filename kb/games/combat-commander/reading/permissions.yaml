# The cues by which a question is read as an action of tables/permissions.yaml, and as its conditions.
check: cc-permission
conditions:
  time-advance: {cue: time-advance -enemy}
  unit-broken: {cue: $unit-broken, against: good-order|!broken -$unit-broken}
actions:
  reshuffle: {cue: "?shuffle time-advance -!discard -keep", accepts: discard deck draw again take-back trigger}
  skip-reshuffle: {cue: time-advance !shuffle|!discard|(keep discard shuffle), accepts: discard deck draw keep shuffle}
  keep-played-card:
    cue: card order|action|played (?keep hand|card ^played|^play|-?play)|!discard|?take-back -activate -attacker -recon -defender -time-advance -!played
    accepts: end-of-turn instead discard later draw !discard
  use-two-cards: {cue: order action|fire-action other>>card|second>>card|#card=2|(card other), accepts: played later opportunity-fire move}
  stay-activated:
    cue: (keep activate -other -next)|(activate !second|!card|!other|!fire-action|!play fire -$later-order -!activate)|(opportunity-fire several|again order -mp -expenditure -hex -^fire -other -next)
    accepts: fire move order first hex
  fire-without-weapon: {cue: "weapon $unit-broken|$weapon-broken ?fire -?weapon -$either-broken", accepts: good-order}
  remove-twice-broken: {cue: "broken again|second|#times=2|broken..broken ?remove|?eliminate -weapon"}
  add-hindrances:
    cue: add-up hindrance -(hex smoke -brush -line-of-sight -fire)
    accepts: "$hindered #hindrance hindrance# #=2 fire penalty firepower cross"
  ignore-smoke: {cue: ignore|!penalty smoke fire|line-of-sight -brush -other, accepts: $hindered smoke#}
  smoke-in-next-hex:
    cue: smoke hex adjacent|other>>hex|hex>>other -fire -firepower -same>>hex -#smoke>2
    accepts: "place #hex=2 #smoke !smoke second other"
  fire-in-later-order:
    cue: $later-order activate|opportunity-fire ?fire|?keep -same&order -(?fire-action -!fire-action -!other -!next -!second)
    accepts: move again !card !fire-action !next !other !play !second played
