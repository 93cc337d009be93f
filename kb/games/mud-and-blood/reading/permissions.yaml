# The cues by which a question is read as an action of tables/permissions.yaml, and as its conditions.
check: mb-permission
conditions:
  has-initiative: {cue: "#initiative>0|initiative -#initiative=0 -!spend", against: "!initiative|#initiative=0|(initiative !spend)"}
  rank-suffices: {cue: rank enough, against: "!rank|!enough"}
  waiting: {cue: wait, against: "!wait"}
  later-turn: {cue: next-turn|last-turn}
  acts-as-sniper: {cue: ^fire|(sniping -before), against: "!sniper|!fire|(before sniping)"}
  spotted: {cue: spot, against: "!spot"}
  goal-named: {cue: declare|goal -!goal -!declare, against: "!declare|!goal"}
  high: {against: low}
  on-end-of-turn: {cue: end-of-turn -before>>end-of-turn, against: (card sentry -end-of-turn)|(before>>end-of-turn)}
  could-hide: {cue: crater|building|woods, against: open -crater -building -woods}
actions:
  extra-move: {cue: dynamic-general move -#dice -unit, accepts: again other}
  leader-spots: {cue: "leader ?spot -improve -sentry -scout", accepts: "spend initiative #initiative=1 blind !fire"}
  command-several: {cue: "leader ?order|?activate several|formation|#unit>1 -signal -in-zone -runner -#initiative", accepts: "spend #unit"}
  adjust-fire: {cue: leader improve fire, accepts: spend}
  start-assault:
    cue: leader|initiative ?assault initiative|unit -dice -add -!with-group
    accepts: spend begin order send throw attack with-group move
  add-melee-dice: {cue: leader|initiative add|more|improve|bonus dice assault|attack -!with-group, accepts: spend attack enter with-group}
  order-to-wait:
    cue: "wait leader|initiative|?order|formation -^wait..?fire -runner -(wait..?fire -?wait) -(formation #initiative>0)"
    accepts: "spend order fire later place formation infantry machine-gun #initiative=1"
  fire-after-waiting:
    cue: ^wait|wait..fire ?fire -leader..?wait
    accepts: order later any-time midway enemy-turn move infantry machine-gun other spot
  command-a-regiment: {cue: regiment order|move, accepts: dead leader}
  signal:
    cue: whistle|bugle order|halt|rally|retreat|ahead|initiative|leader -#inches -far-apart -fire -assault -reload -pivot -$at-no-cost -!initiative
    accepts: spend signal move several
  repeat-action:
    cue: "fire|spot|(same action) #times=2|again|#dice=2 -end-of-turn -mad-minute -blind -dismount -pivot -#times>2"
    accepts: "#dice=2 spend activate infantry machine-gun #=2 both"
  improve-with-second-die: {cue: second|other dice improve|add|#=1 -leader -move, accepts: spend first spot instead}
  act-as-rifleman:
    cue: bomber|trench-cleaner|rifle-grenadier|pioneer|specialist|(sniper -move -with-group) rifleman|(rifle fire)|(like infantry fire)|(trench-cleaner ?fire) -grenade
    acts_on: rifleman like>>infantry
    accepts: fire defend infantry !assault
  throw-grenades: {cue: throw grenade -rifle, accepts: with-group long-range fire trench building}
  grenades-in-melee: {cue: grenade assault -throw, accepts: infantry}
  fire-rifle-grenades: {cue: grenade rifle|fire fire|throw}
  target-leader:
    cue: fire|target|remove|choose leader sniper|(target|(aimed-at>>leader -card -order -initiative -activate) infantry|machine-gun|artillery|mortar) -runner -!with-group
    acts_on: leader
    accepts: with-group
  sniper-moves-in-group: {cue: "sniper with-group|rifleman ?move|?with-group", accepts: rifleman first start move keep !cross !sniper}
  build: {cue: "?build", accepts: barrier trench cover}
  sentry-acts:
    cue: sentry ?fire|?alarm|?return|(end-of-turn|(card&sentry sentry..sentry) ?move|?activate|?action|?spot) -to-enemy -runner -leader -left-post
    accepts: "end-of-turn spend #dice=1 (move -fire -spot -alarm) spot separately"
  sentry-strays:
    cue: (sentry to-enemy ?move)|(left-post ?fire|?spot|?to-enemy)
    accepts: left-post sentry instead !return midway return halt move
  send-scout: {cue: scout send|ahead|spot -!in-zone, accepts: move}
  scout-goes-on: {cue: "scout !in-zone ?continue|(?keep ?move)", accepts: move ahead}
  appoint-runner:
    cue: runner appoint|choose|(all model) -fire -target -sniper
    accepts: any-time midway rifleman infantry with-group declare
  runner-dawdles:
    cue: runner ?halt|?slow|?to-enemy|?wait|?cover|?crater -(order -with>>^order) -activate -(?unit|?leader -?runner)
    accepts: with>>^order move midway cover crater
  target-runner:
    cue: runner fire|target|(sniper remove|choose) sniper|infantry|machine-gun|artillery|mortar|cavalry|fire>>runner|target>>runner -fire>>leader -aimed-at>>leader
    acts_on: runner
    accepts: rifle with-group open
    usual_actor: infantry
  place-dummy:
    cue: (dummy ?place|blind)|(?place blind crater|building|woods) -move -spot -keep -fire
    accepts: blind marker crater building woods several
  move-dummy: {cue: "dummy ?move|?keep", accepts: blind marker continue other}
  declare-dice-late:
    cue: roll..after..declare|roll..after..choose|declare..after..roll|choose..after..roll|roll..before..declare|roll..choose|roll..declare|(^roll|^declare ?add|?more|?second ?dice|^declare -improve -(#=1 -declare) -spot -fire) move|dice -blind -!declare -declare..before..roll
    accepts: "first second spend move #dice=1 sight add other # #dice dice# more"
  stop-short:
    cue: "?halt|(?only|?fewer ?move)|(!goal|!declare ?move # -?halt) roll|~goal|move|#|~declare -signal -runner -end-of-turn -dynamic-general -sentry -#dice=1"
    accepts: "# #inches goal move wall before midway infantry declare ~goal #dice fewer #wall ~roll"
  dismount-free: {cue: dismount $at-no-cost|#dice=2, accepts: cavalry spend}
  mount-free: {cue: mount $at-no-cost, accepts: cavalry return}
  leave-horses: {cue: "!holder|(!keep holder)", accepts: "dismount cavalry #cavalry>4 #model>4 #>4 defend ~keep send holder ahead move #=5"}
  cross-free: {cue: barrier $at-no-cost|!slow|!penalty|!move|(cavalry jump) -formation, accepts: move low cross}
  cross-high-with-one-die: {cue: "high barrier #dice=1 -fire -spot", accepts: infantry spend cross move}
  enter-trench-free: {cue: trench jump|enter !spend|!dice -climb-out, accepts: infantry}
  leave-trench-free: {cue: trench climb-out !spend|!dice, accepts: infantry cross}
  spot:
    cue: ?spot blind|unit|infantry|sentry -dummy -end-of-turn -scout -initiative -improve -leader -left-post
    accepts: "spend #dice=1"
  signal-other-order:
    cue: whistle|bugle ?fire|?reload|?spot|?build|?throw -halt -rally -retreat -ahead
    accepts: order signal spend open grenade
  formation-gallops: {cue: "formation ?gallop -keep -together -after -!slow -!break-up", accepts: cavalry move open break-up}
  cross-low-with-one-die: {cue: "low barrier #dice=1 -fire -spot -formation", accepts: infantry spend cross move}
  leave-out-disagreement: {cue: "!disagreement|(disagreement ?remove|!deck|!add) -initiative", accepts: deck}
  leader-improves-spotting: {cue: "spot initiative|leader ?improve|?add", accepts: "spend #initiative=1"}
  blind-ignores-terrain: {cue: "blind ?ignore|!penalty|!slow terrain|light|difficult", accepts: move penalty}
  roll-dice-separately:
    cue: ?roll|?throw dice ?separately (open light|difficult)|(light difficult)|(other terrain)
    accepts: "move first second #dice<3 begin start"
  sentry-on-leader-card: {cue: sentry leader card -end-of-turn leader>>card|card>>leader, accepts: activate move action}
  sentry-returns: {cue: "left-post ?move ?end-of-turn|(?card ?sentry) -to-enemy -fire", accepts: sentry return}
  keep-ammo-secret: {cue: "out-of-ammo ?secret|?blind -?fire", accepts: keep fire move}
  fire-to-the-rear: {cue: "?fire rear|(at-once>>behind !pivot) -pivot", accepts: infantry machine-gun artillery mortar !pivot}
  signal-for-free: {cue: whistle|bugle !initiative|!spend, accepts: order signal initiative halt rally retreat ahead}
  third-action:
    cue: ?#action>2|?#action-die>2|(?fire|?spot ?#times>2) -leader -initiative -mad-minute -dynamic-general -blind -trot -cavalry -limber
    accepts: activate infantry spend move fire spot machine-gun
    usual_actor: infantry
  blind-uses-three-dice: {cue: "blind ?#dice=3|?#action=3 -reveal -fire -#inches -dummy", accepts: activate infantry spend move}
  leader-moves-with-group:
    cue: leader with-group ?move together|like|same|with-group -initiative -more -other -fire -assault -sniper -runner -shock
    accepts: infantry roll
  ignore-shock: {cue: "shock ?ignore move", accepts: "infantry #shock penalty"}
