# German as players type it. docs/reading.md explains each part.
format: 1
rewrites:
  - ["\\bdaneben ?(?:geschossen|geballert|gewürfelt|gehauen|gegangen)\\b", "verfehlt"]
  - ["\\b(mein\\w* .* durch) seine[n]?\\b", "\\1 feindliche"]
  - ["\\büber (?=mir\\b|uns\\b)", "höher "]
  - ["(?:[,.;]| und) (?:(?:sonst |ganz )?(?:keine|ohne) (?:(?:weiteren?|anderen?|sonstigen?) (?:behinderung|abzüg|modifikator)\\w*|modifikator\\w*)|(?:sonst|weiter) (?:nichts|nix))(?=[,.;])", ""]
  - ["\\b((?:chance|wahrscheinlich).*), (?:ohne|keine) (?:weiteren? )?modifikator\\w*", "\\1"]
  - ["\\bweit und breit\\b", ""]
  - ["\\b(?:nachbar|neben)(?=hex)", "nachbar "]
  - ["^((?:darf|kann|dürfen|können)\\b[^,.?]*), um\\b(?=[^,.?]*zu)", "\\1"]
  - ["\\bab (welcher|wie ?viel)\\b", "mindestens \\1"]
  - ["\\b(zwei|drei|vier|fünf|sechs|\\d) (?:karten )?(?:aus)?gespielt\\b(?=.*(?:übrig|bleib|hand))", "gespielt \\1"]
  - ["\\b(ab|an|auf|aus|ein|rein|raus|nach|weg|vor|zurück|durch|hinein|heraus|zusammen|um|los|hoch|runter|weiter)zu(?=\\w{3,}(?:en|ern|eln)\\b)", "\\1"]
  - ["\\bschlangenaugen\\b", "1 und 1"]
  - ["\\bim besten fall\\b|\\bbestenfalls\\b", "maximal"]
  - ["\\bim schlechtesten fall\\b", "minimal"]
  - ["\\bminus (\\d)\\b(?= (?:fk|fp|feuerkraft))", "-\\1"]
  - ["\\bminus eins?\\b(?= (?:fk|fp|feuerkraft))", "-1"]
  - ["\\b(zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn)-?mann-?(?=trupp|gruppe)", "\\1 mann "]
  - ["\\b(?:er|sie|der gegner) ist (?:\\w+ )?(?:dran|am zug)\\b", "im gegnerzug"]
  - ["(?<!von )\\b((?:de|eine|meine|seine)[mn] (?:\\w+en )?\\w+) (?=(?:darf |kann )?(?:der|ein|mein|sein) \\w+ (?:\\w+ ){0,2}\\w*(?:befeh|kommandier|anweis))", "\\1 gehorchen "]
  - ["\\b(?=(?:de|eine|meine|seine)m \\w+ (?:darf |kann )?(?:der|ein|mein|sein) \\w+ gehorch)", "von "]
  - ["\\b((?:chance|wahrscheinlich).*)\\bbis zu (?=\\d)", "\\1höchstens "]
  - ["\\bbeide würfel (?:zeigen|sind) (?:eine )?([1-6])\\b", "würfel \\1 \\1"]
  - ["\\bnicht über (?=\\d)", "höchstens "]
  - ["\\bmg ?(?:08|34|42)(?:/15)?\\b", "mg"]
  - ["\\b(rauch|nebel|behinderung)(\\w*) (?:mit|der) stärke\\b", "\\1\\2"]
  - ["\\bletzten? karte\\b", "1 karte"]
  - ["\\b(einser|zweier|dreier|vierer|fünfer|sechser)pasch\\b", "pasch \\1"]
  - ["\\b(hex|feld) b\\b", "anderes hex"]
  - ["\\bende (?:meines|von meinem|vom|des) (?:spiel)?zug\\w*", "zugende"]
  - ["\\b(mind|min|max|inkl|ca|bzw)\\.", "\\1"]
  - ["\\b(?:in seinem|während seine[sm]) (?:spiel)?zug\\w*", "im gegnerzug"]
  - ["\\b(?:in )?meine[sm] (?:eigenen )?(?:spiel)?zug(?:e?s)?\\b", "im eigenen zug"]
  - ["(?<!auf )(?<!noch )(?<!nicht )(?<!erst )\\beinmal\\b", "1 mal"]
  - ["\\b(?<!nur )noch (eine[n]?)(?= (?:nach|ziehen|karte|marker|rauch))", "\\1 weitere"]
  - ["\\bje (\\d)\\.", "je \\1 ."]
  - ["(\\d),(5)\\b(?= ?(?:zoll|\"))", "\\1.\\2"]
  - ["(\\d)\\s*(?:\"|”|“|″|''|``)", "\\1 zoll "]
  - ["(?:eine?n? )?halbe[nr]? zoll", "0.5 zoll"]
  - ["\\banderthalb\\b|\\beineinhalb\\b", "1.5"]
  - ["\\b(\\d*)[dw]([36])\\b", "\\1 d\\2"]
  - ["\\bd3 ?\\+ ?3", "d3"]
  - ["\\büber (?=[\\d.]+ +zoll.*(?:verteil|verstreu|gestreu|gezogen|aufgestellt))|(?<=sich )über (?=\\d)", "mindestens "]
  - ["\\büber (?=[\\d.]+ +zoll)", "mehr als "]
  - ["°", " grad "]
  - ["\\bs(\\d+)\\b", "stärke \\1"]
  - ["\\b(zwei|2) ([1-6])(?:er|en)\\b", "\\2 \\2"]
  - ["(\\d)(?:er|en)\\b", "\\1"]
  - ["\\b(zwei|drei|vier|fünf|sechs)(?:er)(?=\\w{4})", "\\1 mann "]
  - ["\\b(zwei|drei|vier|fünf|\\d) ?(?:mal|x)\\b", "\\1 mal"]
  - ["(?<![\\w+-])2\\. (?=mal|rauch|würfel|hex|feld|angriff|schuss)", "zweite "]
  - ["'s\\b", "s"]
  - ["\\bnicht (?:dran|an der reihe)\\b", "nicht aktiviert"]
  - ["\\bzweite[ns]? mal\\b", "nochmal"]
spellings: {ae: a, oe: o, ue: u}
endings: e en er es em n s t et st te ten ter tes tem est ern ung ungen end ende enden ender
negating_prefixes: un nicht
compounds: true
titles: gefreiter unteroffizier feldwebel leutnant oberleutnant hauptmann major oberst
first_names: >-
  andreas bernd christian dieter dirk felix florian frank hans jan jens jonas jörg jürgen karl klaus lukas markus martin matthias michael paul
  peter ralf sebastian stefan sven thomas tim tobias uwe
opponent: gegner
articles: der die das den dem des sein seine seinen seinem seiner seines ihre ihren ihrem ihrer
owning: hat trägt hält
possessives: mein meine meinen meinem meiner meines unser unsere unseren
articles_for_one: ein eine einen einem einer eines ne nen nem ner n
numbers: {0: "null", 1: "eins, einzige, einzigen, einziger, einzigem, einser", 2: "zwei, zwo, zweier", 3: "drei, dreier", 4: "vier, vierer", 5: "fünf, fünfer", 6: "sechs, sechser", 7: sieben,
  8: acht, 9: neun, 10: zehn, 11: elf, 12: zwölf, 13: dreizehn, 14: vierzehn, 15: fünfzehn, 16: sechzehn, 17: siebzehn, 18: achtzehn, 19: neunzehn,
  20: zwanzig, 24: vierundzwanzig, 25: fünfundzwanzig, 30: dreißig, 40: vierzig, 45: fünfundvierzig, 50: fünfzig, 60: sechzig, 70: siebzig, 80: achtzig, 90: neunzig, 100: "hundert, einhundert",
  200: zweihundert, 300: dreihundert, 400: vierhundert, 500: fünfhundert}
faces: {1: einsen, 2: zweien, 3: dreien, 4: vieren, 5: fünfen, 6: sechsen}
markers:
  may: >-
    darf, darfst, dürfen, dürfte, kann, kannst, können, könnte, erlaubt, erlaubnis, gestattet, zulässig, legal, regelkonform, ok, okay, möglich,
    in ordnung, geht, gehts, ginge, klappt, passt das, drin oder nicht, spricht was/etwas dagegen
  must: muss, musst, müssen, müsste, sollte, pflicht, verpflichtet, gezwungen, zwingend
  how-many: wieviel*, wie viel*, wie weit/lang/lange/breit/groß/nah/nahe/oft/hoch/stark/teuer, wiviel*, wieweit, was kostet/kosten/bleibt/fehlt
  odds: chance, chancen, wahrscheinlich*, warscheinlich*, prozent, odds, quote, risiko, wie oft, gefahr, wie sicher
  what: was, welche, welcher, welchen, welches, welchem, worauf, womit
  wh: wann, wo, wohin, woher, wer, wen, wem, wessen, warum, wieso, weshalb, wie, wofür, wozu, wodurch, erklär*
  whether: gilt, zählt, gibt es, gibts
  not: kein, keine, keinen, keinem, keiner, keines, ohne, nie, niemals, niemand*, nichts, nix, weder
  not-after: nicht, net, nich, nicht mehr, weglassen, auslassen, überspringen, sparen
  at-least: mindestens, mind, min, wenigstens, minimum, zumindest
  more-than: mehr als, länger als, weiter als
  at-most: höchstens, maximal, max, nicht mehr als
  less-than: weniger als, kürzer als, näher als
  over: über, jenseits, jenseits von, außerhalb, außerhalb von, gut, gute
  under: unter, unterhalb von, nicht ganz, nicht mal
  within: innerhalb, innerhalb von, binnen
  nearly: fast, beinahe, knapp, knappe, nahezu
  roughly: etwa, ca, circa, ungefähr, rund
  exactly: genau, exakt, glatt, punktgenau
  or-more: oder mehr/besser/höher/weiter, und mehr, aufwärts
  or-less: oder weniger/niedriger
  double: pasch, doppel
  and: und, sowie, plus
  but: aber, doch, jedoch, sondern, weil, denn
  contrast: aber, doch, jedoch, jetzt, nun, inzwischen, mittlerweile
  he: er
  it: ihn, sie, darauf, drauf
  be: werden
  was: war, waren, hatte, hatten
  by: von, vom, durch
  own: ich, man, mir, mich, wir, uns
  if: wenn, falls, sofern, sobald, solange
  despite: auch/selbst wenn, obwohl, trotz, während
  like: wie, als
  link: >-
    von, ist, je, mit je, jeweils, mit jeweils, mit wert, wert, zeigt, zeigen, beträgt, a, stufe, sind, lauten, ergeben, mit werten, werte, zu
    je
  both: beide, beiden, beider, beides
  may-not: verboten, untersagt, unzulässig, illegal, nicht erlaubt/gestattet/zulässig/möglich
  amid: durch, durchs, im, übers, unter, gegen
  is: ist, sind, war, wird, werden
  about: regeln, liste, effekt, wirkung, bedeutet, bedeutung, heißt, geregelt
  want: will, wollen, möchte, möchten, soll, sollen, versuchen, versuch
  with: mit, auf, hat, haben
  they: sie, er, wir, ich, es
  says: sagt, meint, behauptet
fillers: >-
  ich, mir, mich, wir, uns, du, er, sie, es, ihn, ihm, ihr, ihnen, man, sich, dies, diese, dieser, diesen, diesem, dieses, deren, dessen,
  denen, da, dort, hier, dahin, dorthin, damit, dafür, davon, dazu, darauf, drauf, daran, dadurch, daraus, darin, deshalb, deswegen, dabei,
  dass, ob, in, im, ins, an, am, ans, auf, aufs, aus, bei, beim, mit, zu, zum, zur, vom, für, fürs, um, über, übers, unter, gegen, per, pro,
  bis, ab, wegen, dank, bin, bist, sind, war, waren, wäre, gewesen, hab, habe, hat, haben, hatte, hätte, wird, werden, wurde, wurden, worden,
  würde, will, wollen, möchte, mach, machen, gemacht, tun, nehmen, nimmt, genommen, geben, gibt, gegeben, nutzen, benutzen, verwenden,
  anwenden, einsetzen, genutzt, kriegen, gekriegt, bekommen, erhalten, brauchen, benötigen, nötig, kommen, kam, gekommen, stehen, steh, stand,
  sitzen, liegen, befinden, versuchen, probieren, lassen, lass, profitieren, gelten, ergeben, ergibt, macht, raus, rein, hin, her, weg, los,
  ran, rum, denn, mal eben, eben, halt, einfach, nur, bloß, auch, noch, jetzt, nun, gerade, eigentlich, überhaupt, also, so, ja, bitte, frage,
  kurz, etwa, trotzdem, dennoch, wirklich, sehr, ganz, gar, oder nicht, selbst, selber, eigen, normal, gewöhnlich, einfache, regulär, klein,
  groß, komplett, gesamte, aktuell, jeweilig, spiel, spieler, partie, regel, tisch, platte, szenario, fall, stück, ding, irgendein*, jemand,
  etwas, erstmal, zunächst, tatsächlich, is, u, vorm, inkl, inklusive, ca, bzw, immer, genauso, sowohl, stimmt, sagen, sagt, meint, behaupt*,
  glaub*, denk*, weiß, wissen, wirkt, funktionier*, passen, passt, bringt, bringen, hilft, gehört, hängt, steckt, hocken, hockt, parkt, lag,
  lagen, platz, ort, stelle, teil, art, sorte, typ, menge, anzahl, gut, richtig, echt, bitteschön, danke, moin, hallo, quasi, sozusagen,
  theoretisch, praktisch, vielleicht, wohl, eh, sowieso, ruhig, gern, gerne, lieber, unbedingt, plane, vorhaben, überleg*, bearbeitet,
  abbekommen, abgekriegt, kassiert, gefangen, jedenfalls, demnach, folglich, somit, daher, darum, drum, hinein, heraus, herum, herunter,
  runter, rauf, hinauf, mitnehmen, mitgenommen, dabeihaben, ausrüst*, ausgerüstet, bestückt, arm, brav, tapfer, na, ach, äh, dran, schlagen,
  schlägt, voll, kumpel, abgeben, aufm, seit, tut, diesmal, inaktiv* spieler, absichtlich, mitspieler, hoch, hinterher, zwar, allerdings,
  leider, problem, natürlich, klar, schön, gleichwohl, ohnehin, mittlerweile, inzwischen, soeben, derzeit, momentan, hinaus, ausführen,
  spricht, dagegen, freiwillig, völlig, behandeln, ausm, speziell, sorry, guten abend/tag, servus, heute, besonders, nutzbar, benutzbar,
  popelig, wacker, übrigens, zufällig, ehrlich, vollständig, vollkommen, total, absolut, definitiv, eindeutig, ziemlich, super,
  endlich, schließlich, typisch, typischerweise, blöderweise, dummerweise, glücklicherweise, zum glück, notfalls, zur not, im notfall, bei
  bedarf, grundsätzlich, prinzipiell, im prinzip, konkret, anscheinend, vorsorglich, frech, bequem, hübsch, toll, prima, klasse,
  genial, nützlich, lecker, verlockend, fett, geliebt, lieblings, gefällt, mag, blöd, doof, verdammt, lästig, nervig, harmlos,
  mutig, stinknormal, hundsgewöhnlich, simpel, schlicht, eingesetzt, rumsteh*, herumsteh*, lungert, lungern, kauert, kauern, postiert,
  positioniert, club, turnier, bruder, sohn, diskussion, unsicher, uff, hm, oh, mist, juhu, vor nase, flanke, wobei, sowas, irgendnen, ducken,
  duckt, verschanzt, harren, wabert, schwebt, thront
