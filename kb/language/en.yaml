# English as players type it. docs/reading.md explains each part.
format: 1
rewrites:
  - ["\\b(single|pick) (?:him|them|it) (out|off)\\b", "\\1 \\2 him"]
  - ["\\b(my .* (?:through|thru)) his\\b", "\\1 enemy"]
  - ["\\b(?:hides?|screens?|blocks?|conceals?) (?:them|it)(?: \\w+ly)? from (?=him|me|view|sight|the (?:leader|sergeant))", "out of sight from "]
  - ["(?:[,.;]| and) (?:with |there (?:are|is) )?(?:(?:no|without(?: any)?) (?:(?:other|further|more) (?:hindrances?|penalties|mod(?:ifier)?s?)|mod(?:ifier)?s)|nothing else)(?: at all| in the way| appl(?:y|ies))?(?=[,.;])", ""]
  - ["\\b((?:chance|odds|probab).*), (?:with no|no|without) (?:other )?mod(?:ifier)?s", "\\1"]
  - ["\\bjust (?=(?!left|used)(?:\\w+ed|got|drew|took|came|ran|threw|spent|shot|won)\\b)", ""]
  - ["\\bin one\\b(?=(?: and|,) [^.?]*\\bin the other\\b)", "in first"]
  - ["\\b((?<!many )degrees|pivot\\w*|wheel\\w*|swing\\w*|swivel\\w*|rotat\\w+) left\\b", "\\1 side"]
  - ["\\b(?:use|follow|take|accept|obey|act on|carry out) ((?:\\w+ )?\\w+)'s (?:orders?|commands?)\\b", "obey \\1"]
  - ["\\bsnake eyes\\b", "1 and 1"]
  - ["\\bboxcars\\b", "6 and 6"]
  - ["\\ba single (?=\\d)", "a "]
  - ["\\b(?:a|one|1) foot\\b(?= (?:away|or|off|from))", "12 inches"]
  - ["\\b(?:two|2) feet\\b", "24 inches"]
  - ["\\b(?:three|3) feet\\b", "36 inches"]
  - ["\\b(\\d+)in\\b", "\\1 inches"]
  - ["\\bminus (\\d)\\b(?= (?:fp|firepower))", "-\\1"]
  - ["\\bminus one\\b(?= (?:fp|firepower))", "-1"]
  - ["\\bhave a (?:go|crack) at (?=\\w+ing\\b)", "try "]
  - ["\\b(?:be|get|gets) (?:given (?:an )?orders?|ordered|commanded|bossed)(?: around| about)? (?:by|from)\\b", "obey"]
  - ["\\b((?:chance|odds|probab|likel).*)\\bup to (?=\\d)", "\\1at most "]
  - ["'(1[4-8])\\b", "19\\1"]
  - ["\\bboth dice (?:show|showing|are|came up|come up) (?:an? )?([1-6])\\b", "dice \\1 \\1"]
  - ["\\b(?:a )?pair of (?=men|guys|lads|models|soldiers|figures|squads|groups|sections|units)", "2 "]
  - ["\\b(?:last|only) card\\b", "1 card"]
  - ["\\bbs ?\\d\\b", ""]
  - ["\\b(?:clean|free|clear) of\\b", "without"]
  - ["\\bmake (?:them|these|those) (?:into )?one\\b|\\binto one\\b", "merge"]
  - ["\\bhis activation\\b", "enemy turn"]
  - ["\\bhex b\\b", "other hex"]
  - ["\\bend of (?:my |the )?(?:own )?turn\\b|\\b(?:my |the )?turn ends\\b", "eot"]
  - ["\\b(?:is|are)(?: not|n'?t) (?:allowed|permitted|able)\\b|\\bca(?:n'?t|nnot|n not)\\b|\\bcould(?:n'?t| not)\\b|\\bmay not\\b", "mayn"]
  - ["\\b(?:is|are)n'?t (?=(?:\\w+ ){1,4}(?:allowed|permitted|legal|able|ok)\\b)", ""]
  - ["\\bhis (?:turn|go)\\b", "enemy turn"]
  - ["\\bmy (?:own )?(?:turn|go)\\b", "own turn"]
  - ["\\bdo(?:es)? (?=(?:\\w+ ){1,4}get to\\b)", "can "]
  - ["\\b(level|floor|storey|story)(s?) up\\b", "\\1\\2 above"]
  - ["\\b(min|max|approx)\\.", "\\1"]
  - ["\\bw/ ?(?!o\\b)|\\bw\\b(?!/)", "with "]
  - ["\\bas well as\\b", "and"]
  - ["\\bas well\\b", "also"]
  - ["\\b(?:on|of) either\\b", ""]
  - ["\\bwhat s\\b(?=\\W*$)", "what strength"]
  - ["\\b(\\d+) ?x\\b", "\\1 times"]
  - ["(?<!at )(?<!than )\\bonce\\b(?! (?:more|again|for|he|it|they|the|i|my|we|a|you|that|per|each)\\b)", "1 times"]
  - ["(\\d)\\s*(?:\"|”|″|''|``|in\\b(?=\\s*(?:$|[,.?]|away|from|of\\b|off|gap)))", "\\1 inches "]
  - ["(\\d) ?(?:½|and a half)", "\\1.5"]
  - ["(\\d+)( inches)? +(?:and a (?:bit|little)|and change|odd)\\b", "over \\1\\2"]
  - ["half an? inch", "0.5 inches"]
  - ["\\b(\\d*)d([36])s?\\b", "\\1 d\\2"]
  - ["\\bd3 ?\\+ ?3", "d3"]
  - ["\\b((?:spread|strung|stretche|scatter|space|extend|deploy|distribut)\\w*(?: out)?) over (?=\\d)", "\\1 at least "]
  - ["\\b(?:over|past) (?=[\\d.]+ +inch)", "more than "]
  - ["°", " degrees "]
  - ["\\b(?:two|2) ([1-6])'?s\\b", "\\1 \\1"]
  - ["\\b(\\d)'?s\\b", "\\1"]
  - ["\\bs(\\d+)\\b", "strength \\1"]
  - ["\\b1st\\b", "first"]
  - ["\\b2nd\\b", "second"]
  - ["\\b3rd\\b", "third"]
  - ["\\b4th\\b", "fourth"]
  - ["\\b5th\\b", "fifth"]
  - ["\\b6th\\b", "sixth"]
  - ["\\b7th\\b", "seventh"]
  - ["\\btwice\\b", "2 times"]
  - ["\\bthrice\\b", "3 times"]
  - ["\\bsnake ?eyes\\b", "1 1"]
  - ["\\bboxcars\\b", "6 6"]
  - ["\\b(?:a )?pair of\\b", "double"]
  - ["\\b(?:is|are|was|were|has|have|had|do|does|did|would|wo|ai)n'?t\\b", "not"]
  - ["'(?:s|m|ve|re|ll|d)\\b", ""]
  - ["\\bw/o\\b", "without"]
  - ["\\bturn(?:ing|s)?(?= (?:it|them|my|the|a|his) | (?:by )?\\d+ +deg)", "pivot"]
endings: s es ed ing e ies ied y ly ped ping ted ting ned ning ged ging led ling
negating_prefixes: un non
titles: sgt sergeant cpl corporal lt lieutenant capt captain major colonel
first_names: >-
  adam alan alex andy ben bob brian charlie chris colin dan dave david ed eric fred gary george greg harry ian jack james jeff jim joe john
  keith kev kevin luke martin matt mick mike nick paul pete peter phil rich richard rob sam sarah simon steve tim tom tony
opponent: opponent
articles: the his her its their your of some
owning: has holds carries wears wields
possessives: my our
articles_for_one: a an
numbers: {0: "zero, nil", 1: "one, single", 2: "two, couple", 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine,
  10: ten, 11: eleven, 12: "twelve, dozen", 13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen, 17: seventeen, 18: eighteen,
  19: nineteen, 20: twenty, 21: twenty one, 22: twenty two, 23: twenty three, 24: twenty four, 25: twenty five, 26: twenty six,
  30: thirty, 40: forty, 45: forty five, 50: fifty, 60: sixty, 70: seventy, 80: eighty, 90: ninety, 100: "hundred, one hundred"}
faces: {1: ones, 2: twos, 3: threes, 4: fours, 5: fives, 6: sixes}
markers:
  may: >-
    can, could, may, allowed, allow, allows, permitted, permit, permissible, legal, legit, ok, okay, alright, all right, fine, possible, able,
    let, lets, entitled, do i/we/they get to, does he/it/she get to, do i/we/they still get to, does he/it still get to, get/gets to use, still
    get to, eligible, kosher, within rules, free to, doable, valid, get away with, allowed to, cool, acceptable, viable, mind if, any objection,
    all good
  must: must, have/has/had to, need/needs to, required, obliged, mandatory, compulsory, forced, should, gotta, supposed to
  how-many: how many/much/far/long/wide/big/close/near/high/often/strong, howmany, hw many
  odds: odds, chance, chances, probabilit*, prob, likely, likelihood, percent*, risk, how likely, how often
  what: what, whats, which, wat
  wh: when, where, who, whom, whose, why, how, explain, tell me
  whether: does, do, will, would
  not: not, no, never, without, none, nobody, no one, nothing, neither, nor, skip, skipping, omit, leave/leaving out, no longer
  at-least: at least, minimum, min, no less than, no fewer than
  more-than: more than, longer than, wider than, greater than, better than, further than, farther than, in excess
  at-most: at most, no/not more/further/farther than, no/not over/above/beyond
  less-than: less than, shorter than, fewer than, closer than, nearer than
  over: over, above, beyond, past, upwards, outside, exceeds, exceed, exceeding
  under: under, below, short, shy, not quite
  within: within, inside
  nearly: almost, nearly, close to
  roughly: about, around, roughly, approximately, approx, circa, maybe
  exactly: exactly, precisely, bang on, dead on, on nose
  or-more: or more/better/higher/over/above/further/greater, and up/over/above
  or-less: or less/fewer/lower/under/below/worse
  double: double, doubles
  and: and, n
  but: but, however, so, because, since, cos
  contrast: but, however, now, since then
  he: he, hes
  it: it, them, him
  be: be, get, being
  was: was, were, had
  by: by, from
  own: i, you, im, ive, me, we, weve, us, mine
  if: if, when, provided, as long as, assuming, whenever, only if, supposing, in case, given that
  despite: even if/though/when, although, though, despite, while, whilst
  like: like, as, same as, as if
  link: >-
    is, are, at, was, show, shows, showing, showed, value, worth, rated, each, with value, equals, came up, comes up, strength of, make, makes,
    reading, reads, landed, landed on, total, totalling, of value
  both: both
  may-not: mayn, forbidden, prohibited, illegal, banned, not allowed/permitted/legal/ok/possible, against rules
  amid: through, thru, across, in, into, under, wearing, carrying, towing, pulling, dragging, amid, against, vs
  is: is, are, was, were
  about: rules, list, effect, effects, meaning, mean, means, definition, stats, profile, hows, how does/do/is/are
  want: want, wants, wanna, would like, like to, trying to, intend, intends
  with: with, on, using, going, riding, has, have, having
  they: they, theyre, he, hes, it, she, we, i, im, everyone
  says: says, say, said, claims, reckons, insists, thinks
fillers: >-
  i, im, ive, me, we, us, you, u, he, hes, him, she, it, they, theyre, them, this, that, thats, these, those, there, theres, here, mine,
  theirs, ones, am, be, been, being, were, has, have, had, having, did, doing, done, get, got, gotten, give, gave, given, make, made, take,
  took, taken, use, using, used, put, go, goes, went, gone, come, came, want, wanna, gonna, try, tried, attempt, say, said, claim, apply,
  benefit, count, work, to, in, on, by, for, from, with, into, onto, over, up, down, out, off, about, around, across, along, at, per, via,
  upon, under, against, vs, than, towards, just, only, still, now, then, also, too, yet, really, actually, simply, right, right now,
  currently, please, pls, thanks, hey, hi, quick question, question, anyway, anyhow, even, ever, very, quite, well, lol, um, btw, thing,
  stuff, way, case, point, rule, game, table, board, battle, scenario, player, or not, or no, yes, yeah, sit, sat, sitting, stand, stood,
  standing, located, happen, need, needed, needs, result, end up, ends up, look, own, self, itself, himself, themselves, myself, any,
  something, someone, somebody, anyone, anybody, anything, bit, little, piece, lot, good, nice, big, small, whole, entire, full, basic, plain,
  regular, ordinary, standard, normal, usual, current, available, effective, mate, buddy, friend, dude, today, situation, manage, bring,
  brought, holding, hold, held, carry on with, set, thanks to, due to, worth, at least once, em, id, theyve, weve, shes, youre, whether,
  going, stil, hope, amount, guess, think, mean, know, wonder, reckon, suppose, seem, feel like, insist, argue, tell, told, ask, plan, intend,
  fancy, prefer, like to, would like, wish, sure, basically, literally, technically, legally, honestly, sorry, help, cheers, ta, anymore,
  somehow, maybe, perhaps, probably, part, bottom, type, kind, sort, side, end to end, stuck, parked, sat in, hunkered, camped, lurking,
  deployed in, somewhere, away with, back up, be able, become, became, receive, gain, grab, affect, treat, consider, matter, cause, leaving
  me, gives, net result, outcome, answer, figure out, work out, calculate, overall, etc, ie, eg, tiny, huge, poor, lovely, bloody, damn,
  brave, trusty, mess with, annoy, confuse, fool, wave, bunch, load of, ages, tonight, end, ends, number, back, heading, head, inactive
  player, active player, caught, catch, deliberately, physically, mere, train, practically, rest, about to, last, sized, nearly, almost,
  fully, totally, problem, issue, objection, front, edge, size, curious, specifically, surely, real, comes to, wondering, in bag, in row/line,
  plenty, newbie, remind, bother, voluntarily, especially, beloved, usable, playable, obviously, apparently, luckily, unfortunately, anyways,
  hello, completely, entirely, absolutely, definitely, certainly, clearly, pretty, fairly, kinda, sorta, super, typical, typically,
  annoyingly, sadly, naturally, of course, frankly, seriously, truly, finally, eventually, meanwhile, nicely, neatly, happily, quietly,
  cheekily, conveniently, at this point, by the way, to be fair, if need be, in pinch, sods law, juicy, tasty, tempting, great, brilliant,
  awesome, excellent, splendid, decent, handy, useful, favourite, favorite, loved, love, precious, plucky, gallant, nasty,
  pesky, annoying, cheeky, sneaky, stupid, silly, wretched, humble, lowly, bog standard, vanilla, run mill, brand, shiny, lucky, unlucky,
  lining, manning, loitering, lounging, hanging, perched, tucked, nestled, stationed, chilling, sods, buggers, beggars,
  bastards, fellows, folks, tournament, brother, son, dad, wife, pal, debate, disagree, unsure, confused, clarify,
  confirm, correct me, ugh, oops, haha, argh, hmm, oh, yay, wow, under nose, flank, cowering, crouching, crouched, huddled, holed up, dug in,
  skulking, milling about, staring, eyeing, begging for it, floating, lingering
