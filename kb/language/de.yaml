# German as players type it.
format: 1
articles: >-
  der die das den dem des ein eine einen einem einer eines sein seine seinen seinem seiner ihre ihren ihrem ihrer mein
  meine meinen meinem meiner meines unser unsere unseren
small_words: >-
  ich mir mich wir uns du er sie es ihn ihm ihr man sich da in im ins an am auf aus bei beim mit ohne zu zum zur von
  vom für um und oder aber wenn falls dann jetzt auch nur noch nicht kein keine keinen bin ist sind war wäre hab habe
  hat haben was wie stattdessen
conjunction: und
numbers: {0: "null", 1: "eins, einzige, einzigen, einziger, einzigem, einser", 2: "zwei, zwo, zweier", 3: "drei, dreier", 4: "vier, vierer", 5: "fünf, fünfer", 6: "sechs, sechser", 7: sieben,
  8: acht, 9: neun, 10: zehn, 11: elf, 12: zwölf, 13: dreizehn, 14: vierzehn, 15: fünfzehn, 16: sechzehn, 17: siebzehn, 18: achtzehn, 19: neunzehn,
  20: zwanzig, 24: vierundzwanzig, 25: fünfundzwanzig, 30: dreißig, 40: vierzig, 45: fünfundvierzig, 50: fünfzig, 60: sechzig, 70: siebzig, 80: achtzig, 90: neunzig, 100: "hundert, einhundert",
  200: zweihundert, 300: dreihundert, 400: vierhundert, 500: fünfhundert}
faces: {1: einsen, 2: zweien, 3: dreien, 4: vieren, 5: fünfen, 6: sechsen}
