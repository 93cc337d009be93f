# The small words that carry a rule's logic, model-written: regular expressions over lower-case text, ё written е.
# Each matches whole words. Where two cues of one group start at the same word, the one listed first counts.

polarity:
  idiom:
    en: not only|(?:do not|don't) (?:forget|neglect|hesitate)|whether or not|or not|no matter|no (?:issues?|problems?|doubt)|no(?=\s?[—–,.:!-])|if not(?=,)
    ru: не только|тем не менее|не ?важно|или нет|^\W*нет(?=\s?[—–,.:!-])|несмотря|без (?:риска|проблем|труда|сомнения)|не забудьте|не забывайте
    de: nicht nur|verg[ei]ss\w* nicht|oder nicht
    fr: non seulement|ou non|ou pas|n'importe|n'est-ce pas|n'(?:oubli|hésit)\w+ pas|sans (?:doute|risques?|problème|danger|cesse)|non(?=\s?[—–,.:!]| -)|non plus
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
    en: forbid\w*|prohibit\w*|barred|impassable|impossible|unable|unusable|off.limits
    ru: запре[тщ]\w+|непроходим\w+|невозможн\w+|недоступ\w+
    de: verbot\w*|unzulässig\w*|untersagt|unpassierbar\w*|unmöglich|verwehrt|unbenutzbar
    fr: interdi\w+|infranchissables?|impraticables?|impossibles?|inutilisables?|inaccessibles?|incapables?
  # The cues from here to `prefix` may answer a negation on the other side, but never call for one.
  hindered:
    en: banned|prevent\w*|closed|immune|block(?:s|ed|ing)?|obstruct\w*|hinders?|ignor\w+|disregard\w*|avoid\w*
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
    en: un(?!it|der|til|less|load|limber|iq|iv|if)\w{4,}|in(?:activ|effect|suffic|elig|visib|capab|access|direct|correct|complet|compat|finit|vulner)\w+|invalid|illegal\w*|im(?:mut|mov|proper)\w*|dis(?:abl|allow|connect)\w*|(?!unless)\w{3,}less|non[- ]?\w{3,}
    ru: бе[зс](?:полез|действ|плод|результат|оруж|защит|вред)\w+|не(?!льзя|медл|скольк|котор|обход|мец|мц|приятел|которы|посредств|го\b|му\b|дел|сти|сет|сут|ред\b)\w{5,}
    de: un(?!ter|ser|mittelb|verzüg)\w{5,}|inaktiv\w*|\w{3,}los(?:e[mnrs]?)?
    fr: i[mnlr]\w{3,}[ai]bles?|illég\w+|in(?:correct|compl|acti|dispon|tact|valid|achev|effic|suffis|visib|utilis|occup|chang|connu|direct|sensib)\w+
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

# How many, which and how often.
scope:
  stated:
    idiom:
      en: at (?:all|once|first|last|least(?! one| 1\b)|most)|each other(?! (?!and|or|in|to|at|on|by|with|for|if|when)\w)|(?:each|every) time|one another|other than|all (?:right|over)|next to|no (?:more|less|longer)|more or less|and/or|once (?:more|again|you|he|she|it|they|the|an?|all|this|per)(?<! per)|(?:or|and) (?:more|less|fewer|above|below|higher|lower)|(?:see|shown|listed|described) (?:above|below)
      ru: (?:каждый|всякий) раз|друг (?:\w+ )?друг\w+|вс[её] (?:еще|равно|же)|тем не менее|более того|кроме того|(?:еще|ещё) (?:один )?раз|больше не\w*|не (?:больше|меньше|более|менее)|и/или|(?:или|и) (?:более|менее|больше|меньше|выше|ниже)|см\. (?:выше|ниже)
      de: jedes mal|(?:nicht|nichts|nie|kein\w*(?:\s\w+){0,2}) mehr|(?:noch|auf|erst|nicht) einmal|^einmal(?= \w*ge\w+(?:t|en)(?:e[mnrs]?)?\b)|vor allem|immer noch|noch immer|und/oder|(?:oder|und) (?:mehr|weniger)|alle(?= [0-9])
      fr: chaque fois|(?:au|du|néan) ?moins(?! une?\b| 1\b)|à moins|(?:non|au|^de|ou|et) plus|ou moins|et/ou|tout (?:de suite|à fait|d'abord|de même|en|au long)|du tout|l'une? (?:\w+ )?l'autre|encore une fois|une fois (?:que?|de plus|l[ea']s?|ce\w*|\w+ée?s?)|ci-dess(?:ous|us)|plus t(?:ard|ôt)
    at_least_one:
      en: at least (?:one|1)
      ru: (?:хотя бы|как минимум|по (?:крайней|меньшей) мере) (?:од(?:ин|н\w+)|1)
      de: (?:mindestens|wenigstens|zumindest) (?:ein\w*|1)
      fr: au moins (?:une?|1)
    not_all: {en: 'not (?:all|every)', ru: 'не (?:все\w*|кажд\w+)', de: 'nicht (?:alle\w?|jede\w?)', fr: 'pas (?:tous|toutes)'}
    none: {en: 'none|no(?= \w)|nobody', ru: 'ни од(?:ин|н\w+)|никто|никак\w+', de: kein\w*|niemand\w*, fr: 'aucune?|personne ne'}
    once: {en: 'once|one time', ru: '(?:один|1) раз|однажды|единожды|раз(?= (?:в|за) )', de: 'einmal\w*|ein mal|1 ?x', fr: '(?:une|1) (?:seule )?fois'}
    always: {en: always, ru: всегда, de: immer|stets, fr: toujours}
    sometimes: {en: sometimes, ru: иногда, de: manchmal, fr: parfois}
    each: {en: each|every(?:one|body)?, ru: кажд\w+, de: 'jede[mnrs]?', fr: 'chaque|chacune?(?= d)|^chacune?'}
    both: {en: both, ru: 'об[ае]|обо?[ие][хм]и?|обеи[хм]и?', de: 'beide[nr]?', fr: '(?:les|des|aux) deux'}
    all: {en: all, ru: 'все|всех|всем|всеми', de: 'alle[nr]?|sämtliche\w?', fr: tous|toutes}
    any: {en: any, ru: 'люб(?:ой|ая|ое|ые|ую|ого|ому|ым|ом|ых)', de: beliebig\w*, fr: "n'importe quel\\w*"}
    some: {en: some|several, ru: некотор\w+|нескольк\w+, de: 'einige[nr]?|manche[nr]?|mehrere[nr]?', fr: 'certaine?s|quelques|plusieurs'}
    one: {en: one|a single|1, ru: 'од(?:ин|н[аоу]|ного|ной|ному|ним|ном)|1', de: 'ein(?:e[mnrs]?)?|1', fr: 'une?|1'}
    only: {en: only|solely|exclusively, ru: '(?<!как )(?<!не )(?<!если )только(?! что)|лишь|исключительно', de: '(?<!nicht )nur(?! (?:halb|die hälfte|noch))|ausschließlich|lediglich', fr: '(?<!non )seulement|uniquement|exclusivement|^seule?s?'}
    this:
      en: this(?= (?:turn|round|phase|game))
      ru: (?:эт|текущ)\w+(?= (?:ход|раунд|фаз|игр[аыеу]|парти))
      de: diese\w?(?= (?:zug|runde|phase|spiels?\b|partie))
      fr: (?:ce|cette)(?= (?:tour|manche|phase|partie))
    next: {en: next, ru: 'следующ\w+(?! образом)', de: 'nächste\w?', fr: 'prochaine?s?|suivante?(?! ?:)'}
    first: {en: '(?<=the )first|(?<=your )first|(?<=their )first|(?<=its )first', ru: 'перв(?:ый|ая|ое|ого|ой|ом|ую)', de: 'erste\w?', fr: '(?<!en )premi(?:er|ère)'}
    last: {en: '(?<=the )last|(?<=your )last', ru: последн\w+, de: 'letzte\w?', fr: '(?<!ce )(?<!cette )derni(?:er|ère)'}
    other: {en: other|another, ru: 'друг(?:ой|ая|ое|ие|ого|ому|им|ом|ую|их|ими)|остальн\w+', de: 'andere\w?', fr: 'autres?'}
    extra: {en: extra|additional, ru: 'дополнительн(?:ый|ая|ое|ые|ую|ых|ого)(?! правил)', de: 'zusätzliche\w?', fr: 'supplémentaires?'}
    most:
      en: (?<=the )most
      ru: больше (?:всего|всех)|наибольш\w+
      de: meisten?
      fr: le plus(?= d[e'])|le plus grand nombre
    least:
      en: fewest|(?<=the )least
      ru: меньше (?:всего|всех)|наименьш\w+
      de: wenigsten?
      fr: le moins(?= d[e'])|le plus petit nombre
    more:
      en: more
      ru: больше|более(?! \w+(?:ого|ий|ый|ая|ие|ые|их|ых|ую|ой)\b)|дороже
      de: mehr|teurer
      fr: (?:de|en) plus|davantage|plus(?= (?:d[e']|qu[e']|cher))
    less:
      en: fewer|less|cheaper
      ru: меньше|менее(?! \w+(?:ого|ий|ый|ая|ие|ые|их|ых|ую|ой)\b)|дешевле
      de: weniger|billiger|günstiger
      fr: moins
    above: {en: 'above|higher(?!-)|(?<=the )top(?= of)|on top', ru: 'выше|над|на ?верх|поверх|на(?= колоду)', de: 'über|oberhalb|höher|oben auf|auf(?= (?:den \w*stapel|das \w*deck))', fr: 'au-dessus|sur le dessus|sur(?= (?:le paquet|la pioche|la pile))|supérieure?s?'}
    below: {en: 'below|under|beneath|lower(?!-)|(?<=the )bottom(?= of)', ru: 'ниже|под|вниз', de: 'unter|unterhalb|niedriger', fr: '(?:en |au-)dessous|sous|inférieure?s?'}
    # After a word of change, and before the number.
    to: {en: '(?<!up )to(?= [0-9])', ru: 'до(?= [0-9])', de: 'auf(?= [0-9])', fr: 'à(?= [0-9])'}
    by: {en: 'by(?= [0-9])', ru: 'на(?= [0-9])', de: 'um(?= [0-9])', fr: 'de(?= [0-9])'}
    and: {en: and, ru: и, de: und, fr: et}
    or: {en: or, ru: или|либо, de: oder, fr: ou}
  # Other words that may render one of those, but never call for it.
  answering:
    each: &every
      every:
        en: same|all|each|every\w*|any\w*|per|apiece|whenever|both|whole|entire\w*|always|daily|fully|completely|totally|respective\w*|a(?= (?:turn|round|game|day))
        ru: вс[еяюё]\w*|весь|кажд\w+|люб\w+|по|еже\w+|всяк\w+|об[ае]|обоих|обеих|полн\w+|цел\w+|(?:за|в|на)(?= (?:ход|раунд|игру|партию|игрока|уровень)\b)
        de: \w+selbe\w?|all\w*|sämtlich\w*|je\w*|pro|immer|beide\w?|beliebig\w*|gesamt\w*|ganz\w*|reihum|täglich|vollständig\w*|überall
        fr: tou[ts]|toutes?|chaque|chacune?|par|deux|ensemble|entier\w*|totalité|importe|partout|respecti\w+
    all: *every
    any: *every
    both: {both: {en: two|2|each|all|either|and|mutual\w*, ru: 'дв[аеу]\w*|2|кажд\w+|все\w*|и|как|обоюдн\w+|взаимн\w+', de: 'zwei\w*|2|jede\w?|alle\w?|sowohl|und|beid\w+|gegenseitig\w*', fr: 'deux|2|chaque|chacune?|tous|toutes|fois|et|mutuel\w*'}}
    at_least_one: {some: {en: any\w*|one or more|some\w*, ru: 'люб\w+|\w+-(?:либо|нибудь|то)', de: irgend\w+|jemand, fr: quelqu\w+|plusieurs}}
    none: {none: {en: never|nothing|without|neither|any\w*, ru: нет|без|ничего|ни, de: nie|nichts|ohne|weder, fr: 'sans|rien|ni|pas d[e'']'}}
    once: {once: {en: single|after|when|one|first, ru: раз\w*|одн\w+|после|когда|как только|един\w+, de: einzig\w*|sobald|nach|nachdem|wenn|mal|einst, fr: 'fois|unique|seule?|après|dès|lorsqu\w*|quand|jadis|autrefois'}}
    only:
      only:
        en: but|must|limit\w*|restrict\w*|at most|up to|exactly|maximum|requires?
        ru: только|од(?:ин|н\w+)|долж\w+|максимум|огранич\w+|ровно|просто
        de: allein\w+|muss|müssen|höchstens|maximal|genau|\w*beschränk\w+|einfach
        fr: uniqu\w+|que|qu'|juste|simple\w*|doi\w+|maximum|limit\w+|réserv\w+|exactement
    this: {this: {en: current|the same|that, ru: текущ\w+|этот|эт\w+|данн\w+, de: aktuell\w*|laufend\w*|dies\w*, fr: en cours|actuel\w*|ce|cette}}
    next: {next: {en: follow\w*|subsequent\w*|then|coming|near\w*|closest|after\w*|later|below|another, ru: '\w*следу\w+|далее|дальше|затем|потом|очередн\w+|ближайш\w+|будущ\w+|нов\w+|впер[её]д|рядом|соседн\w+', de: \w*nächst\w*|\w*folge\w*|weiter\w*|dann|danach|kommend\w*|neben|neu\w*, fr: 'sui[tv]\w*|ensuite|puis|venir|viennent|proche|après|côté|nouve\w+'}}
    first: {first: {en: first|1\w*|initial\w*|start\w*|open\w*|begin\w*|top\w*|former, ru: перв\w+|1|впервые|сначала|\w*начал\w*|верхн\w+|старт\w+, de: \w*erst\w*|1|\w*beginn\w*|start\w*|anfang\w*|oberst\w+, fr: premi\w+|1\w*|abord|initia\w+|début\w*|commenc\w+|départ|dessus}}
    last: {last: {en: last\w*|final\w*|latest|latter|previous\w*|recent\w*|end\w*|remain\w*, ru: 'послед\w+|прошл\w+|предыдущ\w+|финальн\w+|кон[ец]\w+', de: \w*letzt\w*|vorig\w+|vorher\w+|neuest\w+|end\w*|schluss\w*, fr: derni\w+|final\w*|précédent\w*|récent\w*|ultime|fin}}
    other:
      other:
        en: other\w*|else\w*|different\w*|remain\w*|rest|opponents?|opposi\w+|enem\w+|rivals?|new|more|further|second|additional|extra|again|next|fellow
        ru: друг\w*|ин(?:ой|ая|ое|ые|ых|ым|ого|ую|аче)|проч\w+|оста\w+|чуж\w+|соперни\w+|противни\w+|противопол\w+|нов\w+|еще|втор\w+|разн\w+|следующ\w+|повторн\w+|снова|дополн\w+
        de: \w*ander\w*|übrig\w*|weiter\w*|sonst\w*|restlich\w*|mitspieler\w*|gegner\w*|gegen\w+|fremd\w*|neu\w*|noch\w*|zweit\w*|verschieden\w*|erneut\w*|nächst\w+|zusätzlich\w*
        fr: autre\w*|rest\w+|advers\w+|nouve\w+|différent\w*|second\w*|encore|ailleurs|oppos\w+|supplémentaires?|suivant\w*|divers\w*
    extra: &more
      more:
        en: more|extra|add\w*|another|further|bonus|again|also|plus|higher|greater|increas\w+|over|above|exceed\w*|second
        ru: больш\w+|более|дополн\w+|еще|лишн\w+|добав\w+|бонус\w*|выше|свыше|сверх|превыш\w+|увелич\w+|повторн\w+
        de: mehr\w*|zus[aä]tz\w*|weiter\w*|extra\w*|noch\w*|bonus\w*|höher\w*|größer\w*|über\w*|erhöh\w+|erneut|dazu
        fr: plus|davantage|supplément\w*|addition\w+|autres?|bonus|encore|supérieur\w*|augment\w+|dépass\w+|nouve\w+|ajout\w+
    more: *more
    above: *more
    less: &less
      less:
        en: less\w*|fewer|lower|smaller|under|below|reduc\w+|minus|cheaper
        ru: меньш\w+|менее|ниже|уменьш\w+|сни[жз]\w+|скидк\w+|дешевл\w+
        de: wenig\w+|niedriger\w*|kleiner\w*|geringer\w*|unter|verringer\w+|reduzier\w+|minus
        fr: moins|moindre|inférieur\w*|rédui\w+|diminu\w+|sous
    below: *less
    and: {and: {en: also|as well as|plus|then|with, ru: а|также|затем|с, de: sowie|auch|dann|mit, fr: puis|ainsi|aussi|avec}}
    or: {or: {en: either|otherwise|nor, ru: ни|иначе, de: bzw|beziehungsweise|sonst|noch, fr: soit|sinon|ni|voire}}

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

reciprocal:
  reciprocal: {en: 'the other(?=[.,;])', ru: 'друг(?:ое|ую|ого|ой)(?=[.,;])', de: '(?:die|den|das) anderen?(?=[.,;]| aus)', fr: "l'autre(?=[.,;])"}
defining:
  defining:
    en: costs?|represents?|stands? for|corresponds?|counts? as|(?:is|are) worth
    ru: сто[ия]т(?= [0-9])|соответству[ею]т|(?:об)?означа[ею]т|представля[ею]т|счита[ею]тся
    de: koste[nt]|steh(?:t|en) für|entspr(?:icht|echen)|repräsentier\w+|(?:zähl(?:t|en)|gilt|gelten) als|wert(?=[,.])
    fr: coûte(?:nt)?|représente(?:nt)?|correspond(?:ent)?|compte(?:nt)? (?:pour|comme)|vaut|valent
altering:
  altering:
    en: reduc\w+|increas\w+|decreas\w+|rais\w+|ris(?:es?|ing)|lower\w*|drops?|falls?
    ru: сни[жз]\w+|уменьш\w+|увелич\w+|повы[шс]\w+|пони[жз]\w+|сокра[щт]\w+|\w*раст[ае]\w+|пада\w+
    de: verringer\w+|reduzier\w+|erhöh\w+|\w*senk\w*|sink\w+|steig\w+|f[aä]ll(?:t|en)
    fr: rédui\w+|augment\w+|diminu\w+|\w*baiss\w+|tomb\w+|ramen\w+
# A "may" that a translation cannot leave understood, as it can that of "can be seen".
plain_may:
  plain_may:
    en: may(?! be\b| have\b| also| either)
    ru: мо[жг](?:ет|ете|ешь|ут)(?! быть| либо)
    de: (?:darfs?t?|dürfen|dürft)(?! entweder)
    fr: (?<!on )(?:peu[tx]|peuvent|pouvez)(?![ -]être| voir| soit)
# With one of these, a sentence leaves a choice without a "may".
leeway:
  leeway:
    en: up to|choose|choice|opt\w*|wish\w*|want\w*|or|^to|\w+able|perhaps|maybe|sometimes|any
    ru: до|выб[ои]р\w+|выбер\w+|жела\w+|хот\w+|или|чтобы|для|иногда|возможно|доступ\w+|способ\w+|люб\w+
    de: bis zu|\w*w[aä]hl\w*|möcht\w+|will\w*|oder|um|\w+bar\w*|vielleicht|manchmal|möglicherweise|eventuell|beliebig\w*
    fr: jusqu'à|choi\w+|souhait\w+|veu\w+|voul\w+|ou|pour|\w+ables?|parfois|risque\w*|éventuel\w*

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
    en: (?:more|greater|higher|larger|further|farther|longer|taller|deeper|wider|bigger) than|(?<!run )(?<!played )(?<!spread )(?<!held )(?<!fought )over|above|exceed\w*|beyond|outside(?:\sof)?|in excess of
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
    ru: (?:или|и) (?:менее|меньше|ниже|ближе)
    de: (?:oder|und) (?:weniger|niedriger|darunter)
    fr: (?:ou|et) moins|au plus|(?:au )?maximum
# Limits that forbid more, where "up to" only offers less.
ceiling:
  ceiling: {en: at most, ru: максимум, de: höchstens|maximal, fr: au plus|au maximum}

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
  second: {en: 'seconds|secs?', ru: секунд\w*|сек, de: 'sekunden?|sek', fr: 'secondes'}
  minute: {en: 'minutes?|mins?', ru: минут\w*, de: 'minuten?', fr: 'minutes?|mn'}
  kilogram: {en: 'kg|kilo(?:gram)?s?', ru: кг|килограмм\w*, de: 'kg|kilo(?:gramm)?', fr: 'kg|kilo(?:gramme)?s?'}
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
    de: auf(?:ge|zu)?rund\w+|(?<!er )(?<!die )(?<!pro )(?<![nt]e )runde[nt]?(?:\s[^\W\d]+){0,4}? auf(?=\s?(?:[,;.)]|$))|nach oben (?:ge)?runde\w+
    fr: arrondi\w*(?:[\s'][^\W\d]+){0,6}?[\s'](?:supérieure?|par excès|vers le haut|au-dessus)
  down:
    en: (?<!each )(?<!every )(?<!the )(?<!this )(?<!per )(?<!next )(?<!st )(?<!\ba )round(?:s|ed|ing)?(?:\s[a-z]+){0,3}? down(?:wards?)?
    ru: округл\w+(?:\s[а-я]+){0,3}? (?:вниз|в меньшую сторону|до меньшего(?:\sцелого)?)
    de: ab(?:ge|zu)?rund\w+|(?<!er )(?<!die )(?<!pro )(?<![nt]e )runde[nt]?(?:\s[^\W\d]+){0,4}? ab(?=\s?(?:[,;.)]|$))|nach unten (?:ge)?runde\w+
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
  sided: {en: '(?<!double-)sided(?:\sdi(?:ce|e))?', ru: 'гранн\w+(?:\s(?:куб|кост)\w*)?', de: 'seitig\w*(?:\swürfel\w*)?|seiter\w*', fr: faces}

frequency:
  frequency: {en: once|twice|thrice, ru: однажды|единожды|дважды|трижды|четырежды, de: '(?:ein|zwei|drei|vier)mal'}

# English spells many a verb as it does the noun.
before_verb:
  before_verb: {en: '(?:may|must|can)(?: not)?|cannot|(?:has|have) to'}
adjective:
  adjective: {ru: '\w{3,}(?:[ыио]й|[ая]я|[оеыи]е|[ое]го|[ое]му?|[ыи][хм]и?|[ую]ю)'}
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
    0: {ru: нулев\w+, fr: 'nulle?'}
    0.5: {en: 'half|halv(?:e[ds]?|ing)', ru: половин\w+|наполовину|пополам|пол, de: hälfte|halb\w*, fr: 'moitié|demie?'}
    1: {en: once|single|first, ru: 'однажды|единиц[аыеу]|единожды|перв\w+|един\w+', de: 'einmal\w*|einzig\w*|erste\w?', fr: "seule?|unique|premi\\w+|(?<=[du]')une fois"}
    1.5: {en: one and a half, ru: 'полтор[аы]|полутора', de: anderthalb|eineinhalb, fr: 'une? et demie?'}
    2:
      en: twos|twice|both|either|second|doubl\w+|pair|couple|(?:the|these|those) two|two-\w+
      ru: дважды|(?<=из )двух(?=\W*$)|об[ае]|обоих|обеих|втор\w+|вдвое|удв\w+|двойн\w+|двойк\w+|пар[аыуе]|дву\w{4,}
      de: zweimal\w*|beide\w?|zweite?\w?|(?:ver)?dopp(?:el|le)\w*|paar|zwei\w{4,}
      fr: (?:les|ces|des|tous|toutes) deux|seconde?|deuxième|doubl\w+|paire|binôme
    3: {en: threes|thrice|third|tripl\w+|trebl\w+, ru: 'трижды|трет\w+|втрое|утр(?:о[ийе]\w|аив)\w*|трой[нк]\w+', de: 'dreimal\w*|dritte?\w?|(?:ver)?dreifach\w*', fr: troisième|tiers|tripl\w+}
    4: {en: fours|fourth|quarter|quadrupl\w+, ru: 'четвер[тк]\w+|четырежды|вчетверо', de: 'viermal|vierte\w?|(?:ver)?vierfach\w*', fr: quatrième|quart|quadrupl\w+}
    5: {en: fives|fifth, ru: 'пят(?:ый|ая|ое|ого|ой|ом|ую|ерк\w+)', de: 'fünfmal|fünfte\w?', fr: cinquième}
    6: {en: sixes|sixth, ru: 'шест(?:ой|ая|ое|ого|ом|ую|ерк\w+)', de: 'sechsmal|sechste\w?', fr: sixième}
    7: {en: sevens|seventh, ru: седьм\w+|семерк\w+, de: 'siebte\w?', fr: septième}
    8: {en: eights|eighth, ru: 'восьм(?:ой|ая|ое|ого|ом|ую|ерк\w+)', de: 'achte\w?', fr: huitième}
    9: {en: nines|ninth, ru: 'девят(?:ый|ая|ое|ого|ой|ом|ую|к\w+)', de: 'neunte\w?', fr: neuvième}
    10: {en: tens|tenth, ru: 'десят(?:ый|ая|ого|ой|ом|ок|к\w+)', de: 'zehnte\w?', fr: dixième|dizaine}
    12: {en: dozen, ru: дюжин\w+, de: dutzend, fr: douzaine}
    15: {fr: quinzaine}
    20: {en: twentieth, ru: 'двадцат(?:ый|ого|ом)|два десятка', de: zwanzigst\w+, fr: vingtième|vingtaine}
    30: {fr: trentaine}
    50: {ru: полсотни, fr: cinquantaine}
    100: {fr: centaine}
  # "One" where a unit or a die follows, and otherwise nothing.
  article:
    1: {en: 'an?', de: 'ein(?:e[mnrs]?)?', fr: 'une?'}
