# Cues with a name. Others refer to one as $name.
posture: attacker|recon|defender
reacting: opportunity-fire|(fire|fire-action|activate|interrupt move|expenditure|mp|interrupt)
shot-asked: "?fire|?fire-action|?activate|?interrupt|?again|?#times|(opportunity-fire ?second|?other|?third)"
firer-named: "??unit|??infantry|??machine-gun"
several-shots: "?#fire>1|?#times>1|(#unit>1 separately|?all|?per)"
repeated: again|separately|$several-shots|?second>>fire|?third>>fire|?third>>times|(^fire -^!fire)|(?second|?other ?fire earlier -?hex)
new-hex: more&hex|move>>more|next&hex|other&hex|second&hex|third&hex|all&hex|#hex>1|next&step|other&step|per-hex|^onward|(onward next)|each-time|enter>>next|move>>next|^left-hex
new-spend: next&expenditure|other&expenditure|second&expenditure|#expenditure>1|more&mp|again>>mp|again&spend|spend>>again|^again>>^move|^move>>^again|respend
moved-on: $new-hex|$new-spend -!spend -!move -!mp -!respend -!onward -!next&hex -same&expenditure -same&hex -before>>move
same-spend: same&hex|same&step|(#times=1 spend|played)|!spend|!move|!respend|!onward|before>>move|expenditure|~mp|at-once
other-hex: (??left-hex)|(?instead ?other ?hex ?fire enter -other&unit -keep -interrupt -enter>>other -move>>other)|(?adjacent ?hex ?fire -fire-action -interrupt -enter>>adjacent)|(?other&?hex -$repeated -activate -^fire -enter>>other -move>>other)
later-order: other&order|next&order|second&order
broken-target: like>>broken|(fire>>aimed-at aimed-at>>broken)|(enemy>>broken ^move -?enemy)|(^broken>>^move ?own -own'broken -enemy'move)
ordnance-target: (fire>>aimed-at aimed-at>>artillery)|(?own ^artillery>>^move -own'artillery -?artillery)|(?move&?artillery ?own)
hindered: toward|around>>hindrance|behind>>hindrance|around>>line-of-sight
# "A fifth" is one more card only for somebody who holds four.
next-card: >-
  (^#card=1|^#=1 ?second)|(^#card=2|^#=2 ?third -fourth)|(^#card=3|^#=3 ?fourth)|(^#card=4|^#=4 ?fifth)|(^#card=5|^#=5 ?sixth)|(^#card=6|^#=6 ?seventh)
# Which of a unit and its weapon is broken. "The squad with the MG is broken" tells neither.
weapon-broken: weapon>>broken|broken&weapon
unit-broken: unit>>broken|infantry>>broken|broken&unit -$weapon-broken
either-broken: >-
  (weapon>>broken unit>>with|unit>>amid with>>weapon|amid>>weapon)|(weapon>>and and>>broken)
  |(unit>>and and>>weapon weapon>>broken -good-order)|(weapon>>and and>>unit unit>>broken)
  |both|broken..broken|($weapon-broken weapon>>good-order|good-order&weapon -unit>>good-order)
# A hand that is counted beside the cards played is counted before them ("had five", "two of five") or after ("three left").
counted-twice: "#played #card|#"
held-before: >-
  (was>>#card|was>>#|start>>#card|start>># -#played..#card -#played..# -after..played)
  |(#played>>#card -#played..left -#played..keep -#played..hand -#played>>and -#played>>with -#played..contrast)
held-after: >-
  (#played..#card|#played..# #played..left|#played..keep|#played..contrast|(#played..hand -#played>>hand)|(#played>>and and>>hand|and>>with) -start -was>>#card -was>>#)
  |(after>>#played #card..after|#..after -start)
# The one number beside "played" may still be that of the cards held: "I played an Order and have four".
count-held: >-
  -#played -played|(#card>>left|#>>left|left>>#card|left>>#|keep>>#card|keep>>#|hand>>#card|hand>>#|#card>>hand|with>>#card -played>>#card -#card>>played -played>>#)
count-played: played>>#card|played>>#|#card>>played|#>>played -#played -played>>and -left -keep
# What a hindrance takes away, as against what is needed or what is left.
loss: penalty|??forfeit|??lose|??remove|??spend
# Where both sides' postures are told, the asker's counts, if the question and the cards are plainly his.
two-postures: (attacker defender|recon)|(recon defender)
own-posture: $two-postures enemy'attacker|enemy'recon|enemy'defender ??own -??enemy -??he -??we
own-hand: "own'#card|own'#|own'#played -enemy'#card -enemy'# -enemy'#played -enemy'empty"
