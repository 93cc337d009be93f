# Model-written ways to state a fact, for practice on made-up checks. X is the fact's word, N and M are numbers.
number:
  en: [X N, (X N), rolling against my X of N, N X test, a X test at N, X N, N X, my X is N, "X: N", with a X of N, I have N X, I've got X N, X is at N, X=N, I have a N in X, X score N, a X N veteran,
    his X is N, the X is only N, against X N, against a N X brute, my hero has N X, vs a troll with N X, X value of N, the ogre is X N, with N X, X (N)]
  ru: [X N, (X N), N-го X, проверка X N, против X N, X N, N X, у меня X N, X у меня N, X равна N, с X N, "X: N", при X N, у героя X всего N, против тролля с N X, ветеран N X, у огра N X, против X N]
  de: [X N, (X N), Probe auf X N, X-Probe mit Wert N, X N, N X, meine X ist N, ich habe X N, mit X N, mit einer X von N, "X: N", mein Held hat N X, X liegt bei N, gegen einen Troll mit N X, Veteran der X N, ich habe N in X]
  fr: [X N, (X N), test de X à N, sous ma X de N, X N, N de X, j'ai N en X, ma X est de N, avec une X de N, "X : N", mon héros a N de X, X à N, contre un troll à N X, vétéran de X N, avec N en X, N X]
count:
  en: [N X, I have N X, there are N X, with N X, carrying N X, "X: N", N old X, N X in total, he brings N X, I'm down to N X]
  ru: [N X, у меня N X, всего N X, с N X, несу N X, X N, N старых X, X у меня N]
  de: [N X, ich habe N X, es sind N X, mit N X, ich trage N X, "X: N", N alte X, insgesamt N X]
  fr: [N X, j'ai N X, il y a N X, avec N X, je porte N X, "X : N", N vieux X, N X en tout]
roll:
  en: [rolled N, 1d8 comes up N, got N, I rolled a N, the die shows N, I got a N, roll is N, the d20 came up N, N on the die, threw a N, rolled a N on the d10, he rolls N, it lands on N, a natural N, roll of N, I roll a d12 and get N, rolled N for it, the die says N]
  ru: [выпало N, выбросил N, на кубике N, бросок N, на d20 выпало N, кинул N, N на кубе, выкинул N на к10, бросил d12 и получил N, кубик показал N]
  de: [N gewürfelt, ich würfle eine N, der Würfel zeigt N, Wurf N, ich habe eine N gewürfelt, der W20 zeigt eine N, N auf dem W10, es fällt eine N, gewürfelt habe ich N, eine N geworfen]
  fr: [j'ai fait N, il obtient N, le dé affiche N, le dé indique N, résultat N, le dé donne N, jet de N, j'obtiens N, N au dé, je fais un N au d20, j'ai lancé N, le d10 tombe sur N, il sort un N, je lance un d12 et fais N]
two rolls:
  en: [rolled N and M, the 2d6 show N and M, 2d20 gives N and M, "the test: N and M", N and M, "I rolled N, M", the dice show N and M, got a N and a M, dice came up N and M, rolls are N and M, N and M on the dice]
  ru: [выпало N и M, на 2d6 N и M, "проверка: N и M", "на кубиках N, M", выбросил N и M, броски N и M]
  de: [N und M gewürfelt, die 2W6 zeigen N und M, die Würfel zeigen N und M, ich würfle eine N und eine M, "Würfe N, M"]
  fr: [j'ai fait N et M, 2d20 donnent N et M, les dés donnent N et M, j'obtiens un N et un M, "jets N, M"]
# A number that no fact can hold as it stands.
lost:
  en: [I get +N, plus N more, with a -N penalty, a bonus of N, then I lose N, N extra, minus N, and another N, add N to that, it gives me +N X, more than N X, at least N X, I lost N X, I pick up N more X, X reduced by N, X -N, I drop N]
  ru: [ещё +N, плюс N, штраф -N, бонус N, потом теряю N, и ещё N, это даёт +N X, больше N X, потерял N X, беру ещё N X, X -N, минус N]
  de: [dazu +N, plus N, Abzug -N, Bonus von N, dann verliere ich N, und weitere N, das gibt +N X, mehr als N X, N X verloren, noch N X dazu, X -N, minus N]
  fr: [j'ai +N, plus N, malus de -N, bonus de N, puis je perds N, et N de plus, ça donne +N X, plus de N X, j'ai perdu N X, encore N X, X -N, moins N]
changed:
  en: [X was M but is N now, "I had M X, now N", X went from M to N]
  ru: ["было M X, теперь N", "X была M, а стала N"]
  de: ["ich hatte M X, jetzt N", "X war M, ist aber jetzt N"]
  fr: ["j'avais M X, maintenant N", X était de M mais passe à N]
thing:
  en: [with X, I have a X, using my X, the GM gave me X, X applies, I've got the X, thanks to the X, X, he has a X, and a X, it's a X]
  ru: [с X, у меня есть X, использую X, мастер дал X, X, есть X, и X]
  de: [mit X, ich habe ein X, ich nutze mein X, der Spielleiter gibt mir X, X, dank X, und ein X]
  fr: [avec X, j'ai un X, j'utilise mon X, le MJ me donne X, X, grâce au X, et un X]
no thing:
  en: [no X, without X, I don't have a X, without any X, I lost my X, I had X but not any more, X doesn't apply, not using the X, the X is gone, no X or anything, neither X nor Y, no Y or X, without Y or X]
  ru: [без X, X нет, нет X, у меня нет X, я потерял X, не использую X, X не действует, ни X ни Y, без Y и X, X у меня нет]
  de: [ohne X, kein X, ich habe kein X, mein X habe ich verloren, X gilt nicht, ich nutze das X nicht, weder X noch Y, ohne Y oder X, weder Y noch X]
  fr: [sans X, pas de X, je n'ai pas de X, j'ai perdu mon X, aucun X, je n'ai plus de X, ni X ni Y, sans Y ni X]
state:
  en: [I'm X, he is X, while X, X, my X hero, it's X, still X]
  ru: [я X, он X, X, мой герой X, всё ещё X]
  de: [ich bin X, er ist X, X, mein Held ist X, immer noch X]
  fr: [je suis X, il est X, X, mon héros X, toujours X]
no state:
  en: [I'm not X, he isn't X, not X, no longer X, non-X, I was X but not now, never X]
  ru: [я не X, он не X, не X, уже не X, "был X, но теперь нет"]
  de: [ich bin nicht X, nicht X, nicht mehr X, X ist er nicht, "ich war X, jetzt nicht mehr"]
  fr: [je ne suis pas X, pas X, non X, il n'est plus X, "j'étais X mais plus maintenant"]
# Said of somebody else or of another time, so it may or may not count.
aside:
  en: [my friend has X, the enemy is X, last turn I had X, earlier I was X, I used to have X, my opponent's X]
  ru: [у союзника X, противник X, в прошлый ход был X, раньше был X]
  de: [mein Freund hat X, der Gegner ist X, letzte Runde hatte ich X, früher war ich X]
  fr: [mon allié a X, l'ennemi est X, au tour précédent j'avais X, avant j'étais X]
choice:
  en: [X, my X, a X, I'm a X, in the X, with a X, it is a X, playing a X, for a X, our brave X]
  ru: [X, мой X, я X, в X, с X, это X, играю за X]
  de: [X, mein X, ein X, ich bin X, im X, mit einem X, ich spiele einen X]
  fr: [X, mon X, un X, je suis X, dans le X, avec un X, je joue un X]
other choice:
  en: ["X, not Y", X instead of Y, not a Y but a X]
  ru: ["X, а не Y", X вместо Y, "не Y, а X"]
  de: ["X, nicht Y", X statt Y, "kein Y, sondern X"]
  fr: ["X, pas Y", X au lieu de Y, pas un Y mais un X]
idle:
  en: [quick question, we played last night and argued about this, I'm not sure about the rule, my brother doesn't believe me, we are deep in the crypt, I try to jump the chasm, sorry if this is a dumb one, the bandit swings at me, first time running this, no idea how it works, it's our second session, one of my players asked]
  ru: [быстрый вопрос, вчера играли и поспорили, не уверен в правиле, брат мне не верит, мы глубоко в склепе, пытаюсь перепрыгнуть пропасть, бандит бьёт меня, вожу первый раз, один игрок спросил]
  de: [kurze Frage, wir haben gestern darüber gestritten, ich bin mir nicht sicher, mein Bruder glaubt mir nicht, wir stecken tief in der Gruft, ich springe über die Schlucht, der Bandit schlägt nach mir, ich leite zum ersten Mal]
  fr: [petite question, on a joué hier et on s'est disputés, je ne suis pas sûr de la règle, mon frère ne me croit pas, on est au fond de la crypte, je tente de sauter le gouffre, le bandit me frappe, c'est ma première partie]
ask:
  en: [does it work, can I do it, how much is that, what are the odds, what do I get, is that a success, result, what's the total, "is that enough or not"]
  ru: [получится, можно так, сколько выходит, какой шанс, это успех, итог, хватит или нет]
  de: [klappt das, darf ich das, wie viel ist das, wie hoch ist die Chance, ist das ein Erfolg, Ergebnis, reicht das oder nicht]
  fr: [ça marche, je peux, ça fait combien, quelles sont mes chances, c'est réussi, résultat, ça suffit ou pas]
joints:
  en: [", ", ", ", ", ", ". ", " and ", " ", " ", ", but "]
  ru: [", ", ", ", ", ", ". ", " и ", " ", " ", ", а "]
  de: [", ", ", ", ", ", ". ", " und ", " ", " ", ", aber "]
  fr: [", ", ", ", ", ", ". ", " et ", " ", " ", ", mais "]
