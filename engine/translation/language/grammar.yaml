# The small words that carry a rule's logic, model-written: regular expressions over lower-case text, ё written е.
# Each matches whole words. Where two cues of one group start at the same word, the one listed first counts.

polarity:
  idiom:
    en: not only|(?:do not|don't) forget|whether or not|or not|no matter|no (?:issues?|problems?|doubt)|no(?=\s?[—–,.:-])|if not(?=,)
    ru: не только|тем не менее|не ?важно|или нет|^\W*нет(?=\s?[—–,.:-])|несмотря|без (?:риска|проблем|труда|сомнения)|не забудьте|не забывайте
    de: nicht nur|verg[ei]ss\w* nicht|oder nicht
    fr: non seulement|ou non|ou pas|n'importe|n'est-ce pas|n'oubli\w+ pas|sans (?:doute|risques?|problème|danger|cesse)|non(?=\s?[—–,.:]| -)|non plus
  bound:
    en: (?:no|not) (?:more|less|(?!other|rather)\w+er) than
    ru: не (?:более|менее|больше|меньше|позже|позднее|раньше|ранее|дальше|далее|ближе|выше|ниже|длиннее|короче|чаще)
    de: nicht (?:mehr|\w+er) als
    fr: pas (?:à )?(?:plus|moins) d[e']|(?:ne|n')(?= ?(?:[\w']+ ){1,3}pas (?:à )?(?:plus|moins) d[e'])
  until:
    en: until|till|before
    ru: пока(?:\s[\w-]+){0,4}? не|прежде чем|перед тем,? как|до(?= (?:начала|конца|окончания|того|тех пор))
    de: bis|bevor|solange(?:\s[\w-]+){0,6}? (?:nicht|kein\w*)
    fr: (?:tant|avant) qu(?:e |')(?:[\w'-]+ ){0,4}?(?:ne|n')|jusqu'\w+|avant
  not_before:
    de: erst
  except:
    en: unless|except|excepting|other than|excluding|save for|barring
    ru: кроме(?! того)|за исключением|исключая|не считая
    de: außer|ausgenommen|mit ausnahme|es sei denn
    fr: à moins qu(?:e |')(?:[\w'-]+ ){0,5}?(?:ne|n')|à moins d(?:e(?= \w+[ei]re?\b)|'(?!une?\b))|sauf|hormis|excepté|à l'exception
  only:
    en: only|solely|exclusively|merely|(?:none|nothing|no one|nobody) but
    ru: (?<!как )(?<!если )только(?! что)|лишь|исключительно
    de: nur|lediglich|ausschließlich|bloß
    fr: (?:ne|n')(?=(?:(?!\b(?:pas|jamais|aucune?|ni|rien)\b)[^,;:.(])*?(?<!tant )(?<!parce )(?<!alors )(?<!pendant )(?<!avant )(?<!dès )\bqu(?:e\b|'))|(?<!un )(?<!une )seule?s?|seulement|uniquement|exclusivement
  sole:
    en: just|alone|single|sole|reserved|(?:limited|restricted) to
    ru: всего|единственн\w+|едины\w+|едино\w+
    de: einzig\w*|allein|vorbehalten
    fr: seule?|réservée?s?|unique
  without:
    en: without
    ru: без
    de: ohne
    fr: sans|faute d[e']
  instead:
    en: instead|rather than|unlike|as opposed to
    ru: вместо|в отличие
    de: (?:an)?statt|stattdessen|anstelle|im gegensatz|anders als
    fr: au lieu|plutôt|à la place|contrairement|à la différence
  barred:
    en: forbid\w*|prohibit\w*|barred|banned|impassable|impossible|unable|unusable|off.limits
    ru: запре[тщ]\w+|непроходим\w+|невозможн\w+|недоступ\w+
    de: verbot\w*|unzulässig\w*|untersagt|unpassierbar\w*|unmöglich|verwehrt|unbenutzbar
    fr: interdi\w+|infranchissables?|impraticables?|impossibles?|inutilisables?|inaccessibles?|incapables?
  # The cues from here to `prefix` may answer a negation on the other side, but never call for one.
  hindered:
    en: prevent\w*|closed|immune|block(?:s|ed|ing)?|obstruct\w*|hinders?|ignor\w+|disregard\w*|avoid\w*
    ru: закры[тв]\w*|(?:за)?блокир\w+|перекры\w+|прегра[жд]\w+|(?:вос)?препятств[уо]\w+|(?:по)?меша\w+|предотвра\w+|игнорир\w+|избе[гж]\w+
    de: gesperrt|(?:ver)?sperr(?:t|en)|blockier\w+|ignorier\w+|(?:ver|be)?hinder[nt]|unterbind\w+|immun|vermeid\w+
    fr: empêch\w+|fermée?s?|bloqu\w+|entrav\w+|obstru\w+|ignor\w+|immunis\w+|évit\w+
  free:
    en: free|optional|voluntar\w+|clear of|exempt\w*|spared|whatever|regardless|irrespective|despite
    ru: бесплатн\w+|по желанию|добровольн\w+|свобод\w+ от|освобожд\w+|независимо|даром
    de: kostenlos\w*|freiwillig|optional|befreit|egal|gratis|umsonst|unabhängig|\w*frei
    fr: gratuit\w*|facultati\w+|optionnel(?:le)?|libres? de tout\w*|dispens\w+|exempt\w*|quel(?:le)?s? que|indépendamment|malgré
  otherwise:
    en: otherwise|exceptions?|exclu\w+|apart from|but for
    ru: иначе|в противном случае|исключ\w+|взаимоисключ\w+
    de: sonst|ansonsten|andernfalls|ausnahm\w+|ausschließ(?!lich)\w+|ausgeschlossen|abgesehen
    fr: sinon|except\w+|exclu(?!sivement)\w*|à part
  lacking:
    en: lack\w*|skip\w*|omit\w*|permanently|for good|(?:runs?|ran|running) out|exhausted|empty|secret\w*|fail\w*|miss\w*|out of|outside|separately|independently|ceas\w+|stop\w*|los(?:e|es|ing|t)|absen\w+|dud|yet to|forgo\w*|zero|isolated|stationary|motionless|(?:stand|stay|remain|stood)\w* (?:still|put|in place|where \w+ (?:is|are))|grounded|stuck
    ru: отсутств\w+|пропуска\w+|пропусти\w+|навсегда|окончательно|пуст(?:а|о|ы|ой|ая|ое|ые)?|(?:в ?)?тайн\w+|переста\w+|вне|лиш[ае]\w+|(?:за)?конч\w+|теря\w+|промах\w*|провал\w*|осечк\w+|изолир\w+|на месте
    de: fehl\w+|entfallen|überspr\w+|endgültig|dauerhaft|miss\w+|außerhalb|ausgeh\w+|ausgegangen|geh(?:t|en)(?= (?:\w+ ){0,3}aus[,.])|aufgebraucht|leer\w*|geheim\w*|hört|verlier\w+|blindgänger|verzicht\w+|entfällt|scheiter\w+|versag\w+|isoliert\w*|stationär|steh\w+ (?:ge)?bl[ei]+b\w+|bleib\w+(?= (?:\w+ ){0,3}(?:stehen|am boden))
    fr: manqu\w+|se pass\w+ d[e']|définitivement|privée?s? d[e']|vides?|secr[eè]t\w*|cess\w+|hors|à court|absen\w+|raté\w*|échou\w+|échecs?|perd\w*|épuis\w+|dépourvu\w*|long feu|renonc\w+|isolée?s?|immobiles?|sur place
  prefix:
    en: un(?!it|der|til|less|load|limber|iq|iv|if)\w{4,}|in(?:activ|effect|suffic|elig|valid|visib|capab|access|direct)\w+|(?!unless)\w{3,}less|non[- ]?\w{3,}
    ru: бе[зс](?:полез|действ|плод|результат|оруж|защит|вред)\w+|не(?!льзя|медл|скольк|котор|обход|мец|мц|приятел|которы|посредств|го\b|му\b|дел|сти|сет|сут|ред\b)\w{5,}
    de: un(?!ter|ser|mittelb|verzüg)\w{5,}|inaktiv\w*|\w{3,}los(?:e[mnrs]?)?
    fr: in(?:acti|dispon|tact|valid|achev|effic|suffis|visib|utilis|occup|chang|connu|direct|sensib)\w+
  # These negate only where no other negation stands in their clause.
  echo:
    ru: ни в коем случае|ни одн\w+|ни один|ни разу|никак\w+|никто|ничего|никогда|ником\w+|никого
    fr: (?<!au )(?<!le )(?<!du )(?<!\bun )(?<!deux )(?<!trois )(?<![0-9] )(?<!chaque )(?<!premier )pas|aucune?|(?<!à )jamais|rien|plus(?= du tout)|(?<=[«"“] )plus(?= d)|(?<=[«"“])plus(?= d)|^plus(?= de [^\W\d])
  again:
    en: nor
    ru: ни
    de: noch
    fr: ni
  not:
    en: not|no|never|cannot|\w+n't|neither|none|nothing|nobody|nowhere
    ru: не|нет|нельзя|некуда|негде|нечем|нечего|некого|некому
    de: nicht|kein\w*|nie|niemals|niemand\w*|nichts|weder|nirgend\w+
    fr: ne|n'|non

# With one of these, a negation says what "until" does.
yet:
  yet: {en: yet|still, ru: еще|пока, de: noch, fr: encore}
# With one of these, a negation says what "only" does.
remainder:
  remainder:
    en: others?|another|else|rest|but|further|again|second|twice|before|earlier
    ru: друг\w+|остальн\w+|проч\w+|ин(?:ой|ые|ых|ым)|повторн\w+|втор\w+|дважды|до|раньше|ранее
    de: ander\w+|übrig\w+|sonstig\w+|sondern|erneut|zweite\w?|zweimal|vor|früher
    fr: autres?|reste|mais|nouveau|seconde?|deuxième|deux fois

modality:
  need_not:
    en: needs? not|needn't|(?:not|\w+n't) (?:have to|need to|required|obliged)|no need|never (?:ha(?:ve|s) to|needs?)|(?:not|never) (?:compulsory|mandatory|obligatory)
    ru: не (?:обязан\w*|нужно|надо|требуется|обязательно)|необязательн\w+
    de: (?:muss|musst|müssen|müsst|braucht|brauchen)(?= (?:\w+ ){0,3}(?:nicht|kein\w*)\b)
    fr: (?:pas|jamais) (?:obligée?s?|tenue?s?|besoin|nécessaire|obligatoire)
  must_not:
    en: (?:must|shall|should) (?:not|never)|mustn't|cannot|can't|(?:may|can) (?:not|never|neither|no longer)|not (?:allowed|permitted)
    ru: не (?:мо[жг]\w+|долж\w+|разреш\w+|вправе)|нельзя
    de: (?:darfs?t?|dürfen|dürft|kanns?t?|können|könnt)(?= (?:\w+ ){0,3}(?:nicht|kein\w*|weder)\b)
    fr: (?:peu[tx]|peuvent|pouvez|doi[ts]|doivent|devez|faut)(?= (?:\w+ )?(?:pas|jamais|ni|aucune?)\b)
  may:
    en: may|can|could|might|allow\w*|permit\w*|optional\w*|(?<!must be )able to|free to|entitled|lets?|usable|possible|if desired|if (?:\w+ ){1,2}wish\w*|at will
    ru: мо[жг](?:ет|ете|ешь|ем|ут|но|ли|ла|ло)?|смо[жг]\w+|разреш\w+|позвол\w+|вправе|име\w+ право|по желанию|возмож(?:ен|н[аоы])|допуска\w+|опциональн\w+
    de: darfs?t?|dürfen|dürft|kanns?t?|können|könnt\w*|erlaub\w+|gestattet|optional\w*|wahlweise|auf wunsch|nach belieben|möglich|ermöglich\w+|l[äa]ss\w+ sich|verwendbar|freiwillig
    fr: peu[tx]|peuvent|(?<!doit )(?<!doivent )pouv\w+|pourr\w+|puiss(?:e|ent|iez)|permet\w*|permis|autoris\w+|facultati\w+|optionnel\w*|possib\w+|le droit|libre de|utilisables?
  must:
    en: must|shall|should|ha(?:s|ve|ving) to|needs? to|(?:is|are) (?:required|obliged|forced|compelled) to|mandatory|compulsory|obligatory
    ru: долж(?:ен|н[аоы])|обязан[аоы]?|обязательн\w+|надо|нужно|необходимо|следует|требуется|придется|приходится|вынужден\w*
    de: (?:ist|sind)(?= (?:\w+ ){0,6}(?:zu \w{4,}en|(?:an|auf|aus|ab|ein|durch)zu\w+en)\b)(?! (?:\w+ ){0,3}(?:erlaubt|möglich|gestattet|lage))|muss|muß|musst|müssen|müsst|soll\w*|verpflicht\w+|zwingend|pflicht|obligatorisch\w*|gezwungen
    fr: doi[ts]|doivent|doive|devez|devr\w+|devant être|faut|faudra|obligée?s?|obligatoire\w*|tenue?s? de|contrainte?s? de

# What stands before a number, and what follows it.
bound_before:
  at_least:
    en: at least|(?:no|not) (?:less|fewer|lower|closer|nearer|smaller|shorter) than|minimum(?:\sof)?
    ru: не (?:менее|меньше|ниже|ближе|короче)(?:,? чем)?|(?:как )?минимум|хотя бы|по (?:крайней|меньшей) мере
    de: mindestens|frühestens(?:\s(?:nach|in))?|wenigstens|zumindest|nicht (?:weniger|näher|kleiner|kürzer|niedriger) als|ab|minimal
    fr: au moins|(?:au )?minimum(?:\sde)?|pas (?:à )?moins d[e']|à partir de
  at_most:
    en: at most|(?:no|not) (?:more|further|farther|longer|higher|greater|larger|taller|wider) than|maximum(?:\sof)?|up to|within|(?:limited|restricted|capped) (?:to|at)
    ru: не (?:более|больше|выше|дальше|далее|длиннее|чаще)(?:,? чем)?|максимум|ограничен[аоы]?|до|в пределах|в радиусе
    de: höchstens|spätestens(?:\s(?:nach|in))?|maximal|bis(?:\szu)?|nicht (?:mehr|weiter|länger|größer|höher|öfter) als|innerhalb(?:\svon)?|umkreis von
    fr: au plus|(?:au )?maximum(?:\sde)?|pas (?:à )?plus d[e']|jusqu'à|rayon de|limitée?s? à
  more:
    en: (?:more|greater|higher|larger|further|farther|longer|taller|deeper|wider|bigger) than|over|above|exceed\w*|beyond|outside(?:\sof)?|in excess of
    ru: (?:более|больше|выше|дальше|длиннее|глубже|шире)(?:,? чем)?|свыше|сверх|за пределами|вне|превыша\w+
    de: (?:mehr|größer|höher|weiter|länger|tiefer|breiter) als|über|außerhalb(?:\svon)?|übersteigt|überschreitet
    fr: (?<!en )plus d[e']|supérieure?s? à|dépass\w+|au-delà de|au-dessus de|excède
  less:
    en: (?:less|fewer|lower|smaller|closer|nearer|shorter) than|under(?! fire)|below
    ru: (?:менее|меньше|ниже|ближе|короче)(?:,? чем)?
    de: (?:weniger|kleiner|niedriger|näher|geringer|kürzer) als|unter
    fr: moins d[e']|inférieure?s? à|(?:en |au-)dessous de
  exactly: {en: exactly|precisely, ru: ровно|точно|строго, de: genau|exakt, fr: exactement|précisément}
bound_after:
  at_least:
    en: (?:or|and) (?:more|higher|better|greater|above|over|up)
    ru: (?:или|и) (?:более|больше|выше)(?! ни| не)
    de: (?:oder|und) (?:mehr|höher|besser|darüber)
    fr: (?:ou|et) (?:plus|mieux|davantage)|au moins|(?:au )?minimum
  at_most:
    en: (?:or|and) (?:less|fewer|lower|below|under|worse)|at most
    ru: (?:или|и) (?:менее|меньше|ниже)
    de: (?:oder|und) (?:weniger|niedriger|darunter)
    fr: (?:ou|et) moins|au plus|(?:au )?maximum

# Ways to set a limit that leave it open whether less will do, as "within 6 inches" and "à 6 pouces" do.
vicinity:
  vicinity:
    en: within|in|at|to|until|by|range|radius|reach\w*|limit\w*|enough|holds?|room
    ru: в|за|предел\w+|радиус\w*|дальност\w+|лимит\w*|огранич\w+|вмеща\w+
    de: innerhalb|umkreis|in|im|auf|binnen|\w*reichweite|\w*limit|\w*grenz\w+|platz|fass\w+
    fr: à|en|dans|rayon|portée|limit\w+|contenir|accueill\w+

# One thing measured against another, which need not be a number.
comparisons:
  at_least:
    en: (?:equal(?:s|\sto)?|meets?|match(?:es)?),? or (?:(?:is )?(?:greater|higher|more|larger|better)(?:\sthan)?|exceeds?|above|over|beats?)|(?:greater|higher|more|larger) than,? or equal to|at least (?:equal to|as \w+ as)|(?:no|not) (?:less|lower|fewer|smaller) than
    ru: рав(?:ен|н\w+) или (?:больше|выше|превыша\w+)|(?:больш\w+|выше) или рав(?:ен|н\w+)|не (?:меньше|ниже)
    de: gleich(?:\s\w+)? oder (?:größer|höher|mehr)(?:\sals)?|(?:größer|höher)(?:\sals)?(?:\soder)? gleich|mindestens (?:gleich|(?:genau|eben)?so \w+)|erreich\w+ oder über(?:st|tr|sch)\w+|nicht (?:kleiner|niedriger|geringer|weniger) als
    fr: supérieure?s? ou éga\w+(?:\s(?:à|aux?))?|éga\w+ ou (?:supérieure?s?(?:\s(?:à|aux?))?|dépass\w+)|attei\w+ ou dépass\w+|au moins (?:éga\w+|autant|aussi \w+)
  at_most:
    en: equal(?:s|\sto)?,? or (?:(?:is )?(?:less|lower|fewer|smaller)(?:\sthan)?|below|under)|(?:less|lower|fewer|smaller) than,? or equal to|at most (?:equal to|as \w+ as)|(?:no|not) (?:more|higher|greater|larger) than
    ru: рав(?:ен|н\w+) или (?:меньше|ниже)|(?:меньш\w+|ниже) или рав(?:ен|н\w+)|не (?:больше|выше)
    de: gleich(?:\s\w+)? oder (?:kleiner|niedriger|weniger|geringer)(?:\sals)?|(?:kleiner|niedriger)(?:\sals)?(?:\soder)? gleich|höchstens (?:gleich|(?:genau|eben)?so \w+)|nicht (?:größer|höher|mehr) als
    fr: inférieure?s? ou éga\w+(?:\s(?:à|aux?))?|éga\w+ ou inférieure?s?(?:\s(?:à|aux?))?|au plus (?:éga\w+|autant|aussi \w+)
  more:
    en: (?:more|greater|higher|larger) than|exceed(?:s|ing)?
    ru: (?<!см\. )(?:больше|выше)(?=,? (?!не |нет |ни|всего|всех)\w)|превы[шс]\w+
    de: (?:mehr|größer|höher)(?:\s(?:ist|sein))? als|übersteig\w+|überschreite\w+|übertr[ie]ff\w+
    fr: supérieure?s? (?:à|aux?)|plus (?:grand|élevé|haut)e?s? qu[e']|dépass\w+|excèd\w+|excéder
  less:
    en: (?:less|lower|fewer|smaller) than
    ru: (?<!см\. )(?:меньше|ниже)(?=,? (?!всего|всех)\w)
    de: (?:weniger|kleiner|niedriger|geringer)(?:\s(?:ist|sein))? als|unterschreite\w+
    fr: inférieure?s? (?:à|aux?)|plus (?:petit|faible|bas|bass)e?s? qu[e']
equality:
  equality:
    en: equal\w*|same|meets?|match\w*|ties?
    ru: рав(?:ен|н\w+)|столько же|достиг\w+
    de: gleich\w*|erreich\w+|entspr\w+|(?:genau|eben)so
    fr: éga\w+|attei\w+|autant
comparing:
  comparing:
    en: more|less|fewer|least|several|multiple|minimum|than|larger|greater|exceed\w*|beyond
    ru: бол[еь]\w+|мен[еь]\w+|нескольк\w+|выше|ниже|от
    de: mehr\w*|wenig\w+|größer\w*|weiter\w*|\w+er als|überst\w+|übersch\w+
    fr: plus|moins|plusieurs|supérieur\w*|inférieur\w*

units:
  inch: {en: 'inch(?:es)?|in\.|ins', ru: дюйм\w*, de: zoll\w*|inch\w*, fr: 'pouces?|ps|po'}
  foot: {en: foot|feet|ft, ru: фут\w*, de: fuß|fuss, fr: 'pieds?'}
  yard: {en: 'yards?|yds?', ru: ярд\w*, de: 'yards?', fr: 'yards?|verges?'}
  mile: {en: 'miles?', ru: 'мил[ьяие]\w?', de: 'meilen?', fr: 'milles|miles?'}
  millimetre: {en: mm|millimet\w+, ru: мм|миллиметр\w*, de: mm|millimeter\w*, fr: 'mm|millimètres?'}
  centimetre: {en: cm|centimet\w+, ru: см|сантиметр\w*, de: cm|zentimeter\w*, fr: 'cm|centimètres?'}
  metre: {en: 'm|met(?:re|er)s?', ru: м|метр\w*, de: m|meter\w*, fr: 'm|mètres?'}
  kilometre: {en: km|kilomet\w+, ru: км|километр\w*, de: km|kilometer\w*, fr: 'km|kilomètres?'}
  hex: {en: 'hex(?:es)?|squares?|spaces?', ru: гекс\w*|клет\w+, de: 'hex\w*|feld(?:er|ern)?', fr: 'hex\w*|cases?'}
  pace: {en: paces, ru: шагов|шага, de: 'schritten?', fr: enjambées}
  degree: {en: 'degrees?', ru: градус\w*, de: grad, fr: 'degrés?'}
  percent: {en: 'per ?cent', ru: процент\w*, de: prozent\w*, fr: 'pour ?cent'}
  minute: {en: 'minutes?|mins?', ru: минут\w*, de: 'minuten?', fr: 'minutes?|mn'}
  hour: {en: 'hours?|hrs?', ru: 'час(?:а|ов)?', de: 'stunden?', fr: 'heures?|h'}
  day: {en: 'days?', ru: день|дня|дней|суток, de: 'tag(?:e|en)?', fr: 'jours?'}

signs:
  plus: {en: plus, ru: плюс, de: plus, fr: plus}
  minus: {en: minus, ru: минус, de: 'minus|zieh\w*(?= [0-9]+ vo[mn] [^.;]*\bab\b)', fr: '(?<!au )(?<!du )moins'}

factors:
  # Words that multiply by themselves.
  words:
    1/2: {en: 'half|halv(?:e[ds]?|ing)', ru: половин\w+|наполовину|пополам, de: hälfte|halb\w*, fr: moitié}
    2: {en: 'doubl\w+|twice(?= (?:as|the|its|their))', ru: вдвое|удв\w+|двойн\w+, de: '(?:ver)?dopp(?:el|le)\w*', fr: doubl\w+}
    3: {en: tripl\w+|trebl\w+, ru: 'втрое|утр(?:о[ийе]\w|аив)\w*|тройн\w+', de: '(?:ver)?dreifach\w*', fr: tripl\w+}
    4: {en: quadrupl\w+, ru: вчетверо, de: '(?:ver)?vierfach\w*', fr: quadrupl\w+}
  # What stands before a number that divides or multiplies, with other words between or not.
  before:
    divides: {en: 'divid\w+ (?:[^,;.]* )?by', ru: '(?:раз|по)?дел[иея]\w* (?:[^,;.]* )?на', de: '(?:(?:ge)?teil(?:e|t|en|st)|dividier\w+) (?:[^,;.]* )?durch|durch(?= \w+ (?:zu )?(?:geteilt|teil|dividier))', fr: 'divis\w+ (?:[^,;.]* )?par'}
    multiplies: {en: 'multipl[yi]\w* (?:[^,;.]* )?by', ru: '(?:у|по)множ\w+ (?:[^,;.]* )?на', de: 'multiplizier\w+ (?:[^,;.]* )?mit|mit(?= \w+ (?:zu )?multiplizier)', fr: 'multipli\w+ (?:[^,;.]* )?par'}
  after:
    divides: {en: 'times (?:less|fewer|smaller|lower)', fr: 'fois moins|fois plus (?:petit|court|lent|faible|bas)\w*'}
    multiplies: {en: 'times (?:as|more)', ru: '(?:(?<=\bв \w )|(?<=\bв (?:два|три) )|(?<=\bв четыре ))раза?(?:\s(?:\w+ее|больше|меньше))?', de: mal so, fr: fois plus}
  # Russian has one way to say "twofold", and another word says in which direction.
  shrinking:
    shrinking: {ru: '(?:у|по)?меньш\w+|сни[жз]\w+|пони[жз]\w+|сокра[щт]\w+|пада\w+|дешевле|короче|слабее|медленнее|реже|ниже|ближе|хуже'}

rounding:
  up:
    en: (?<!each )(?<!every )(?<!the )(?<!this )(?<!per )(?<!next )(?<!st )(?<!\ba )round(?:s|ed|ing)?(?:\s[a-z]+){0,3}? up(?:wards?)?(?! to [0-9])
    ru: округл\w+(?:\s[а-я]+){0,3}? (?:вверх|в большую сторону|до большего(?:\sцелого)?)
    de: auf(?:ge|zu)?rund\w+|runde[nt]?(?:\s[^\W\d]+){0,4}? auf(?=\s?(?:[,;.)]|$))|nach oben (?:ge)?runde\w+
    fr: arrondi\w*(?:[\s'][^\W\d]+){0,6}?[\s'](?:supérieure?|par excès|vers le haut|au-dessus)
  down:
    en: (?<!each )(?<!every )(?<!the )(?<!this )(?<!per )(?<!next )(?<!st )(?<!\ba )round(?:s|ed|ing)?(?:\s[a-z]+){0,3}? down(?:wards?)?
    ru: округл\w+(?:\s[а-я]+){0,3}? (?:вниз|в меньшую сторону|до меньшего(?:\sцелого)?)
    de: ab(?:ge|zu)?rund\w+|runde[nt]?(?:\s[^\W\d]+){0,4}? ab(?=\s?(?:[,;.)]|$))|nach unten (?:ge)?runde\w+
    fr: arrondi\w*(?:[\s'][^\W\d]+){0,6}?[\s'](?:inférieure?|par défaut|vers le bas|au-dessous)
# Any word about rounding, in whichever direction.
fractions:
  fractions:
    en: round\w*|fractions?|remainders?
    ru: округл\w+|дроб\w+|остат(?:ок|к\w+)
    de: \w*rund\w*|br[uü]ch\w*|rest
    fr: arrond\w+|fractions?|reste

# What stands before the number of a rule or a place on the map.
citing:
  citing:
    en: rules?|sections?|cases?|paragraphs?|chapters?|see|hex(?:es)?
    ru: правил\w+|раздел\w*|пункт\w*|п|глав\w+|см|гекс\w*
    de: regeln?|abschnitt\w*|absatz|kapitel|ziffer|siehe|vgl|(?:hex)?feld|hex
    fr: règles?|sections?|paragraphes?|chapitres?|voir|cf|hex\w*|cases?

# Stock phrases of rulebooks, which one language spells out and another puts in a word.
formulas:
  tie:
    en: (?:if|when|should) (?:\w+ ){1,4}?(?:(?:ha(?:ve|s)|rolls?|scores?|gets?|ends? with) (?:the same|an equal|equal) (?:scores?|totals?|results?|number(?:\sof (?:victory )?points)?(?! of)|points)|(?:are|is) (?:equal|tied|level|the same|a tie|a draw)(?=[,.]))|(?:in (?:the )?(?:case|event) of|on) a (?:tie|draw)
    ru: (?:при|в случае) (?:равенств\w|ничьей|равн\w+ (?:счет|результат)\w+)(?:\s(?:очков|результатов|сумм))?|если (?:\w+ ){1,4}?(?:(?:одинаков|равн)\w+ (?:(?:количество|число) очков|счет|результат\w*)|поровну(?:\sочков)?|равны(?=[,.]))
    de: (?:bei|im falle?) (?:eine[ms] )?(?:\w*gleichstand\w*|\w*gleichheit|unentschieden\w*|gleicher punktzahl)|(?:wenn|falls|haben|erzielen) (?:\w+ ){1,3}?(?:gleich viele \w*punkte|(?:die gleiche|dieselbe) punktzahl|(?:das gleiche|dasselbe) ergebnis)(?:\s(?:haben|erzielen))?
    fr: en cas d'(?:égalité|ex [æa]e?quo)(?:\sde points)?|s'il y a égalité|si (?:\w+ ){1,4}?(?:le même (?:score|total|résultat|nombre de points)|sont (?:à égalité|égaux)(?=[,.]))
  any:
    en: if (?:any|there (?:is one|are any)|applicable|present)(?=[,.)])
    ru: если так(?:ой|ая|ие|овые|овой) (?:есть|име\w+)|при наличии(?=[,.)])
    de: (?:sofern|falls|wenn) vorhanden|gegebenenfalls
    fr: le cas échéant|s'il y en a(?:\sune?)?
  both:
    en: (?<=not )both(?=[,.])
    ru: (?<=не )(?:и )?то,? и другое(?:\s(?:сразу|одновременно))?
    de: (?<=nicht )beides
    fr: (?<=pas )les deux(?:\sà la fois)?(?=[,.])
  otherwise:
    en: otherwise(?=,| the)|if not(?=,)|failing that|if (?:\w+ ){1,2}(?:does not|doesn't|do not|don't)(?=,)
    ru: иначе|в противном случае|если (?:же )?нет(?=,)|если это(?:го)? не (?:так|произошло|удалось)
    de: (?:an)?sonst(?:en)?|andernfalls|(?:wenn|falls) nicht(?=,)|(?:gelingt|geschieht) (?:\w+ )?(?:das|dies) nicht|ist (?:das|dies) nicht der fall
    fr: sinon|à défaut|dans le cas contraire|si ce n'est pas le cas

# A die named in words, such as "six-sided die": what follows the number of its sides.
sided:
  sided: {en: 'sided(?:\sdi(?:ce|e))?', ru: 'гранн\w+(?:\s(?:куб|кост)\w*)?', de: 'seitig\w*(?:\swürfel\w*)?|seiter\w*', fr: faces}

frequency:
  frequency: {en: once|twice|thrice, ru: однажды|единожды|дважды|трижды|четырежды, de: '(?:ein|zwei|drei|vier)mal'}

# English spells many a verb as it does the noun.
before_verb:
  before_verb: {en: '(?:may|must|can)(?: not)?|cannot|(?:has|have) to'}
infinitive:
  infinitive: {en: \w+, ru: '\w+(?:ть|ти|чь)(?:ся|сь)?', de: '\w+(?:en|ln|rn)', fr: '\w+(?:er|ir|re)'}

passive:
  passive:
    en: by
    ru: \w{3,}(?:ся|сь)|быть|был[аио]?
    de: von|vom|durch|wird|werden
    fr: par

# Translators put one of these for a subject that was just named, or supply one where Russian has none.
pronoun:
  pronoun: {en: he|she|it|they, ru: 'он[аио]?', de: er|sie|es, fr: 'ils?|elles?'}

# A clause starts at punctuation or at one of these.
clause:
  joining:
    en: and|or
    ru: и|или
    de: und|oder|sowie
    fr: et|ou|ainsi qu[e']
  condition:
    en: if|unless|provided|providing|except|when|whenever|until|while|(?:as|so) long as|as soon as|other than
    ru: если|кроме|когда|пока|при условии|за исключением|как только
    de: wenn|falls|sofern|außer|solange|sobald|vorausgesetzt|es sei denn|ausgenommen
    fr: si|s'(?=ils?\b)|sauf|lorsqu[e']|quand|(?:tant|dès|pourvu|à moins) qu[e']|à condition|à l'exception|hormis
  contrast: {en: but|whereas, ru: но, de: aber|sondern, fr: "mais|tandis qu[e']"}
  opening:
    en: because|although|without|before|after|during|which|who|then
    ru: без|до|после|при
    de: ohne|bis|nach|während|bei
    fr: sans|jusqu'\w+|avant|après|pendant|qui|puis

# A phrase that may go missing from a clause starts at one of these.
preposition:
  preposition:
    en: in|on|at|for|with|within|from|per|under|through|against|by|that|this
    ru: в|во|на|за|с|со|для|из|от|по|под|через|против|у
    de: in|im|an|am|auf|für|mit|innerhalb|aus|pro|unter|durch|gegen|vor|um
    fr: dans|en|sur|pour|avec|à|au|aux|par|sous|contre|lors|durant|ce

numerals:
  # Numbers proper, which may join into larger ones.
  cardinal:
    0: {en: zero|nought, ru: 'н[оу]л[ьяюе]|н[оу]лем', de: 'null', fr: zéro}
    1: {en: one, ru: 'один|одн(?:а|о|у|ой|ого|ому|им|ом)', de: eins|ein, fr: 'une?'}
    2: {en: two, ru: 'дв(?:а|е|ух|ум|умя|ое|оих)', de: 'zwei(?:er)?|zwo', fr: deux}
    3: {en: three, ru: 'тр(?:и|ех|ем|емя|ое|оих)', de: 'drei(?:er)?', fr: trois}
    4: {en: four, ru: 'четыр(?:е|ех|ем|ьмя)|четвер(?:о|ых)', de: vier, fr: quatre}
    5: {en: five, ru: 'пят(?:ь|и|ью|еро|ерых)', de: fünf, fr: cinq}
    6: {en: six, ru: 'шест(?:ь|и|ью|еро)', de: sechs, fr: six}
    7: {en: seven, ru: 'сем(?:ь|и|ью|еро)', de: sieben, fr: sept}
    8: {en: eight, ru: 'восемь|восьм(?:и|ью)', de: acht, fr: huit}
    9: {en: nine, ru: 'девят(?:ь|и|ью)', de: neun, fr: neuf}
    10: {en: ten, ru: 'десят(?:ь|и|ью)', de: zehn, fr: dix}
    11: {en: eleven, ru: 'одиннадцат(?:ь|и|ью)', de: elf, fr: onze}
    12: {en: twelve, ru: 'двенадцат(?:ь|и|ью)', de: zwölf, fr: douze}
    13: {en: thirteen, ru: 'тринадцат(?:ь|и|ью)', de: dreizehn, fr: treize}
    14: {en: fourteen, ru: 'четырнадцат(?:ь|и|ью)', de: vierzehn, fr: quatorze}
    15: {en: fifteen, ru: 'пятнадцат(?:ь|и|ью)', de: fünfzehn, fr: quinze}
    16: {en: sixteen, ru: 'шестнадцат(?:ь|и|ью)', de: sechzehn, fr: seize}
    17: {en: seventeen, ru: 'семнадцат(?:ь|и|ью)', de: siebzehn, fr: dix-sept}
    18: {en: eighteen, ru: 'восемнадцат(?:ь|и|ью)', de: achtzehn, fr: dix-huit}
    19: {en: nineteen, ru: 'девятнадцат(?:ь|и|ью)', de: neunzehn, fr: dix-neuf}
    20: {en: twenty, ru: 'двадцат(?:ь|и|ью)', de: zwanzig, fr: vingt}
    30: {en: thirty, ru: 'тридцат(?:ь|и|ью)', de: dreißig, fr: trente}
    40: {en: forty, ru: 'сорока?', de: vierzig, fr: quarante}
    50: {en: fifty, ru: 'пят[ьи]десяти?', de: fünfzig, fr: cinquante}
    60: {en: sixty, ru: 'шест[ьи]десяти?', de: sechzig, fr: soixante}
    70: {en: seventy, ru: 'сем[ьи]десяти?', de: siebzig, fr: septante}
    80: {en: eighty, ru: восемьдесят|восьмидесяти, de: achtzig, fr: 'quatre-vingts?'}
    90: {en: ninety, ru: 'девяност[оа]', de: neunzig, fr: nonante}
    100: {en: hundred, ru: 'сто|ста|сотн[яиюе]', de: hundert, fr: 'cents?'}
    200: {ru: двести|двухсот}
    300: {ru: триста|трехсот}
    400: {ru: четыреста|четырехсот}
    500: {ru: 'пят[ьи]сот'}
    1000: {en: thousand, ru: 'тысяч[аиу]?', de: tausend, fr: 'mille(?!-p)'}
  # Words that may stand for a number, but are often no more than a turn of phrase.
  loose:
    0.5: {en: 'half|halv(?:e[ds]?|ing)', ru: половин\w+|наполовину|пополам|пол, de: hälfte|halb\w*, fr: 'moitié|demie?'}
    1: {en: once|single|first, ru: 'однажды|единиц[аыеу]|единожды|перв\w+|един\w+', de: 'einmal\w*|einzig\w*|erste\w?', fr: "seule?|unique|premi\\w+|(?<=[du]')une fois"}
    1.5: {en: one and a half, ru: 'полтор[аы]|полутора', de: anderthalb|eineinhalb, fr: 'une? et demie?'}
    2:
      en: twice|both|either|second|doubl\w+|pair|couple|(?:the|these|those) two|two-\w+
      ru: дважды|(?<=из )двух(?=\W*$)|об[ае]|обоих|обеих|втор\w+|вдвое|удв\w+|двойн\w+|двойк\w+|пар[аыуе]|дву\w{4,}
      de: zweimal\w*|beide\w?|zweite?\w?|(?:ver)?dopp(?:el|le)\w*|paar|zwei\w{4,}
      fr: (?:les|ces|des|tous|toutes) deux|seconde?|deuxième|doubl\w+|paire|binôme
    3: {en: thrice|third|tripl\w+|trebl\w+, ru: 'трижды|трет\w+|втрое|утр(?:о[ийе]\w|аив)\w*|трой[нк]\w+', de: 'dreimal\w*|dritte?\w?|(?:ver)?dreifach\w*', fr: troisième|tiers|tripl\w+}
    4: {en: fourth|quarter|quadrupl\w+, ru: 'четвер[тк]\w+|четырежды|вчетверо', de: 'viermal|vierte\w?|(?:ver)?vierfach\w*', fr: quatrième|quart|quadrupl\w+}
    5: {en: fifth, ru: 'пят(?:ый|ая|ое|ого|ой|ом|ую|ерк\w+)', de: 'fünfmal|fünfte\w?', fr: cinquième}
    6: {en: sixth, ru: 'шест(?:ой|ая|ое|ого|ом|ую|ерк\w+)', de: 'sechsmal|sechste\w?', fr: sixième}
    7: {en: seventh, ru: седьм\w+, de: 'siebte\w?', fr: septième}
    8: {en: eighth, ru: 'восьм(?:ой|ая|ое|ого|ом|ую)', de: 'achte\w?', fr: huitième}
    10: {en: tenth, ru: 'десят(?:ый|ая|ого|ой|ом|ок|ка)', de: 'zehnte\w?', fr: dixième|dizaine}
    12: {en: dozen, ru: дюжин\w+, de: dutzend, fr: douzaine}
    15: {fr: quinzaine}
    20: {en: twentieth, ru: 'двадцат(?:ый|ого|ом)|два десятка', de: zwanzigst\w+, fr: vingtième|vingtaine}
    30: {fr: trentaine}
    50: {ru: полсотни, fr: cinquantaine}
    100: {fr: centaine}
  # "One" where a unit or a die follows, and otherwise nothing.
  article:
    1: {en: 'an?', de: 'ein(?:e[mnrs]?)?', fr: 'une?'}
