# French as players type it. docs/reading.md explains each part.
format: 1
rewrites:
  - ["(?:[,.;]| et) (?:(?:sans|aucune?|pas d[e']) ?(?:autres? (?:obstacle|gêne|malus|modif)\\w*|modif\\w*)|rien d'autre)(?=[,.;])", ""]
  - ["\\b((?:chance|proba).*), (?:sans|aucun) (?:autre )?modif\\w*", "\\1"]
  - ["\\bdans l'une?\\b(?=[^.?]*\\bl'autre\\b)", "dans premier"]
  - ["\\btout (?:du|le) long\\b(?! d[eu'])", ""]
  - ["\\bencore (?=intact|debout|entier)", ""]
  - ["\\bpas encore\\b", "pas"]
  - ["\\b(?:retire[rsz]?|enl[eè]ve[rsz]?|[oô]te[rsz]?) (?=combien|cb\\b)", "soustraire "]
  - ["\\b((?:combien|cb)\\b[^.?]*)\\bretire[rsz]?\\b(?=[^.?]*\\b(?:[àa]|de) (?:ma|la|sa|mon) (?:fp|puiss|tir))", "\\1soustraire"]
  - ["\\b(janvier|f[ée]vrier|mars|avril|mai|juin|juillet|ao[uû]t|septembre|octobre|novembre|d[ée]cembre) (1[4-8])\\b", "\\1 19\\2"]
  - ["\\bs'attaquer [àa]\\b(?= (?:une?|la|le) (?:ruine|mur|obstacle|barricade))", "détruire"]
  - ["\\ben tire\\b", "pioche"]
  - ["\\bne (\\w+) qu(?:e\\b|')", "\\1 seulement "]
  - ["\\bn'(?:ai|a|ont|avons) plus (?:de\\b|d'|aucune?\\b)", "aucun "]
  - ["\\bn'(?:ai|a|ont|avons) plus (?=(?:[sml]es|leurs?|[sm]on|le)\\b)", "a pas "]
  - ["\\bn(?:e |')((?:(?:l[ae'] ?|les |se |s'|y )?\\w+))(?: plus\\b| aucunement\\b)(?! qu)", "\\1 pas"]
  - ["^(?:[àa] (?:une?|mon|la)|au) (\\w+),(?=.*\\bordre)", "\\1 obéit"]
  - ["\\b(?:ai|a|ont) (?:tiré|sorti)(?= (?:un |une )?\\d)", "lancé"]
  - ["\\bderni[èe]re carte\\b", "1 carte"]
  - ["\\bhex\\w* b\\b", "autre hex"]
  - ["\\bmoins (un|deux|\\d)\\b(?= de (?:fp|puiss))", "-\\1"]
  - ["-un\\b(?= de (?:fp|puiss))", "-1"]
  - ["\\bsans qu(?:e\\b|')", "sans "]
  - ["\\bfin d[eu] (?:mon )?tour\\b", "fin de tour"]
  - ["\\b(le|mon|un|du|son) 75\\b", "\\1 canon"]
  - ["\\b[àa] moins qu(?:e\\b|')", "sauf "]
  - ["\\b((?:je|j'|mon|ma|mes)\\b.*)(?:pendant|durant|lors de) son tour\\b", "\\1 tour adverse"]
  - ["\\bmon (?:propre )?tour\\b", "propre tour"]
  - ["\\bne pas\\b", "sans"]
  - ["\\b(min|max)\\.", "\\1"]
  - ["(?:étage|etage|niveau) le plus (?:haut|élevé|eleve)", "sommet"]
  - ["\\b(importe|celui|celle|hex|hexagone|case|endroit|là|tour|moment|jusqu)(\\W)ou\\b", "\\1\\2où"]
  - ["\\b(?:un|une|1) seule?\\b", "1"]
  - ["\\b[àa] moins d(?:e\\b|')", "moins de "]
  - ["\\bplut[oô]t qu(?:e\\b|')", "au lieu "]
  - ["\\bvien(?:s|t|nent) d(?:e\\b|')", "déjà "]
  - ["(?<![\\w+])([+-]\\d) de\\b", "\\1 pour"]
  - ["(\\d),(5)\\b(?= ?(?:pouce|\"))", "\\1.\\2"]
  - ["(\\d)\\s*(?:\"|”|″|''|``|ps\\b|po\\b)", "\\1 pouces "]
  - ["(\\d+)( pouces?)? +et (?:quelques|des poussi[èe]res)", "plus de \\1\\2"]
  - ["(?:un )?demi[ -]pouce", "0.5 pouce"]
  - ["\\b(\\d*)d([36])\\b", "\\1 d\\2"]
  - ["\\bd3 ?\\+ ?3", "d3"]
  - ["°", " degrés "]
  - ["\\b[fs](\\d+)\\b", "force \\1"]
  - ["\\b2 ?(?:e|eme|ème|nde?)\\b", "deuxième"]
  - ["\\b3 ?(?:e|eme|ème)\\b", "troisième"]
  - ["\\b1 ?(?:er|ere|ère)\\b", "premier"]
  # Without its accent "dé" is also "de", so it is told by the word before it. It goes on as "dié", and "où" as "oùù".
  - ["\\bdés?\\b", "dié"]
  - ["\\b(\\d|deux|trois|quatre|de|les|mes|ses|aux|leurs) des\\b(?! (?:groupes|unit|hex|cartes|obst))", "\\1 dié"]
  - ["\\b(un|(?<![+-])1|seul|second|deuxi[eè]me|premier|le|du|au|par|chaque) de\\b(?! (?:fp|puiss|mes|ses|nos|plus|moins|ces|choc|force))", "\\1 dié"]
  - ["\\bdes? d'action", "dié d'action"]
  - ["\\b(?:plus|moins) (?=de\\b|d')", "\\g<0>que "]
  - ["\\boù\\b", "oùù"]
  - ["\\bles deux\\b", "tous deux"]
endings: s e es x er ee ees ent ez ons ant ait ais aient era ir is it ie ies i re u ue us ues le les ne nes
negating_prefixes: non
titles: caporal sergent adjudant lieutenant capitaine commandant colonel
first_names: >-
  alain antoine bernard éric françois fred guillaume jacques jean julien kevin laurent luc marc mathieu michel nicolas olivier patrick paul
  philippe sébastien stéphane thierry thomas vincent
opponent: adversaire
articles: le la les l de d des du sa son ses leur leurs votre vos ne n
owning: a porte tient
possessives: mon ma mes notre nos
articles_for_one: un une
numbers: {0: "zéro, nulle", 1: unique, 2: deux, 3: trois, 4: quatre, 5: cinq, 6: six, 7: sept, 8: huit, 9: neuf, 10: dix, 11: onze, 12: douze, 13: treize,
  14: quatorze, 15: quinze, 16: seize, 17: dix sept, 18: dix huit, 19: dix neuf, 20: vingt, 22: vingt deux, 24: vingt quatre, 25: vingt cinq, 30: trente, 40: quarante,
  45: quarante cinq, 50: cinquante, 60: soixante, 70: soixante dix, 80: quatre vingt/vingts, 90: quatre vingt dix, 100: "cent, cents"}
faces: {}
markers:
  may: >-
    peux, peut, peuvent, pouvons, pouvez, puis je, pourrai*, pourra, pouvoir, jpeux, droit, autoris*, permis, permise, permet, permettent, possible, légal, légale, ok, okay, valable, valide,
    ça passe/marche/va, c/cest bon, c est bon, faisable, jouable, réglo, licite
  must: dois, doit, doivent, devons, obligé*, obligatoire*, faut il, contraint
  how-many: combien, cb, cmb, combiens, jusqu oùù
  odds: chance, chances, proba, probas, probabilit*, pourcent*, probable, risque
  what: quel, quelle, quels, quelles, quoi, qu est ce que/qu
  wh: quand, oùù, qui, pourquoi, comment, que, explique*, lequel, laquelle
  whether: est ce que/qu
  not: non, sans, aucun, aucune, ni, personne, omettre, zapper
  not-after: pas, jamais, rien, nan
  at-least: au moins, minimum, au minimum, mini, min
  more-than: plus que, au delà
  at-most: au plus, au maximum, maximum, max, pas plus que, maxi
  less-than: moins que
  over: dépasse, dépassent, dépassant, passé
  under: en dessous, en deçà, pas tout a fait
  within: dans rayon
  nearly: presque, quasi, quasiment, près
  roughly: environ, a peu près, grosso modo
  exactly: exactement, pile, pile poil, tout rond, précisément, tout juste
  or-more: ou plus/mieux, et plus, ou davantage
  or-less: ou moins
  double: double, paire
  and: et
  but: mais, donc, car, parce que/qu, puisque, puisqu
  contrast: mais, maintenant, désormais, pourtant
  he: il
  it: dessus, lui
  be: être, subir
  was: avait, avais, avaient, était, étaient
  by: par
  own: je, on, puis je, j, jai, me, m, moi, nous
  if: si, quand, lorsque, lorsqu, dès que/qu, a condition, tant que/qu
  despite: même si/s, quitte a, bien que/qu, malgré, alors que/qu, pendant que/qu
  like: comme, en tant que/qu
  link: a, est, valeur, vaut, valant, chacun, chacune, font, donnent, sont, valent, affiche, affichent, soit
  both: tous/toutes deux
  may-not: >-
    interdit, interdite, défendu, illégal, peux/peut/peuvent/pouvons/pourrai/pourra pas, pas droit/permis/autorisé/possible, impossible
  amid: dans, travers, a travers, sous, contre
  is: est, c est, est il/elle, sont
  about: règles, liste, effet, effets, signifie, veut dire, définition, sert a quoi, fait quoi
  want: veux, veut, veulent, voudrais, aimerais
  with: avec, sur, en, ont
  they: ils, elles, il, elle, on, je
  says: dit, prétend, compte, affirme
fillers: >-
  je, j, me, m, moi, tu, te, on, nous, vous, il, elle, ils, elles, lui, eux, se, s, y, en, ce, c, ça, cela, cet, cette, ces, celui, celle,
  ceux, ci, t, qu, que, qui, dont, oùù, ici, là bas, au, aux, dans, sur, sous, avec, par, pour, vers, chez, contre, depuis, entre, jusqu,
  jusque, grâce, via, parmi, afin, ai, as, avons, ont, avait, avais, avoir, eu, aura, aurai, jai, suis, es, sommes, sont, était, étaient,
  étais, être, été, sera, soit, cest, fais, fait, faire, font, fasse, fassent, faite, fera, vais, va, vont, veux, veut, voudrais, viens,
  vient, viennent, prendre, prends, prend, prennent, pris, prise, utiliser, servir, sert, employer, appliquer, profiter, bénéficier, donner,
  obtenir, obtiens, obtient, recevoir, reçoit, tenter, essayer, mettre, met, mets, mis, faut, besoin, compter, trouver, situé, tomber, juste,
  seulement, simplement, aussi, alors, maintenant, bien, quand même, vraiment, très, voilà, bon, svp, stp, merci, question, salut, du coup, en
  fait, ou pas, ou non, oui, même, propre, lui/elle/eux même/mêmes, normal, normaux, ordinaire, simple, classique, basique, base, standard,
  petit, gros, grand, entier, entière, complet, actuel, effectif, jeu, joueur, partie, règle, table, scénario, cas, truc, morceau, bout,
  quelqu, quelque, tel, telle, dessus, dire, dit, pense, crois, sais, prétend, toujours, pareil, vrai, peu, chose, moment, matos, effectuer,
  réaliser, devient, devenir, gagne, selon, ayant, ait, aie, soient, puisse, cause, a cause, suite a, raison, exprès, tranquille,
  tranquillement, nombre, montant, sorte, genre, endroit, emplacement, planté, posté, installé, garé, campe, comprise, compris, inclus,
  équipé, doté, muni, souhaite, aimerais, envie, prévois, bonjour, hein, bref, franchement, techniquement, peut être, sûr, pauvre, brave,
  joli, bah, ben, euh, ya, voici, concerne, représente, correspond, suffit, nécessaire, joueur inactif/actif, délibérément, physiquement,
  forcément, auquel, rendre, gérer, demander, instant, souci, problème, évidemment, hélas, apparemment, presque, carrément, pourtant,
  actuellement, justement, totalement, en vrai, chiffre, mange, bouffe, scenar, volontairement, spécialement, spécifiquement, agit, traiter,
  bonsoir, désolé, s il vous/te plait, mien, mienne, miens, reçu, utilisable, particulièrement, malheureusement, heureusement, d ailleurs,
  vaillant, complètement, entièrement, absolument, clairement, certainement, super, hyper, vachement, enfin, finalement,
  naturellement, bien sûr, comme d habitude, au besoin, en principe, en gros, concrètement, gentiment, sagement, bêtement,
  dommage, génial, excellent, superbe, chouette, sympa, beau, belle, utile, juteux, tentant, alléchant, préféré, favori,
  adore, aime, plaît, fichu, maudit, satané, foutu, pénible, courageux, malheureux, banal, lambda, grosse, grosses,
  positionné, stationné, tapi, blotti, club, tournoi, frère, débat, hésite, doute, zut, ouf, oh, bof, sous nez, flanc, dis,
  disons, perché, retranché, terré, accroupi, niché, flotte, plane
