# French as players type it.
format: 1
articles: >-
  le la les l de d des du un une sa son ses leur leurs mon ma mes notre nos
small_words: >-
  je j me m moi on nous tu il elle ils elles lui se s y en ce c ça cela cette qu que qui à au aux dans sur avec sans
  par pour et ou mais si alors maintenant aussi juste ne n pas non ai a ont suis est sont était quoi plutôt
conjunction: et
numbers: {0: "zéro, nulle", 1: unique, 2: deux, 3: trois, 4: quatre, 5: cinq, 6: six, 7: sept, 8: huit, 9: neuf, 10: dix, 11: onze, 12: douze, 13: treize,
  14: quatorze, 15: quinze, 16: seize, 17: dix sept, 18: dix huit, 19: dix neuf, 20: vingt, 22: vingt deux, 24: vingt quatre, 25: vingt cinq, 30: trente, 40: quarante,
  45: quarante cinq, 50: cinquante, 60: soixante, 70: soixante dix, 80: quatre vingt/vingts, 90: quatre vingt dix, 100: "cent, cents"}
faces: {}
