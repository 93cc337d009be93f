"""Small rulebooks, written for these tests."""

ENGLISH = """# Skirmish

## 1 Movement

1.1 Infantry moves six inches in the open. Woods halve the distance.

1.2 Cavalry moves twelve inches. It may never enter a swamp. A river is crossed only at a bridge (see 3.1).

## 2 Shooting

2.1 Archers shoot up to eighteen inches and hit on a five or more.

2.6 A catapult needs a whole turn to reload.

2.60 A wizard throws one fireball in each battle (see 9.9).

## 3 Bridges

3.1 A bridge collapses when an elephant steps on it.

3.2 Engineers repair a ruined bridge in two turns.
"""

FRENCH = """# Escarmouche

## 1 Mouvement

1.1 L'infanterie se déplace de six pouces à découvert. Les bois réduisent la distance de moitié.

1.2 La cavalerie se déplace de douze pouces. Elle ne peut jamais entrer dans un marais. Une rivière ne se traverse \
que sur un pont (voir 3.1).

## 2 Tir

2.1 Les archers tirent jusqu'à dix-huit pouces et touchent sur cinq ou plus.

2.6 Une catapulte a besoin d'un tour entier pour recharger.

2.60 Un magicien lance une boule de feu par bataille (voir 9.9).

## 3 Ponts

3.1 Un pont s'effondre quand un éléphant marche dessus.

3.2 Les sapeurs réparent un pont en ruine en deux tours.
"""

RUSSIAN = """# Окопы

Пулемёт стреляет на тридцать дюймов.

Разведчики замечают засаду на четыре и больше.

Тяжёлая пушка не входит в лес.

Санитар возвращает в строй одного раненого за ход.
"""

GERMAN = """# Belagerung

Die Belagerungsturmbesatzung besteht aus vier Modellen.

Schwere Reiter überqueren keine Flüsse.

Ein Späher würfelt zweimal und behält das höhere Ergebnis.

Auf der Straße zieht jede Einheit zwei Zoll weiter.
"""

ERRATA = """# Skirmish errata

Rule 2.1: the range is now twenty inches.

Q: Does a catapult really need a whole turn to reload?
A: Yes, unless an engineer stands beside it.
"""


def long_book(subject, rules=150):
    return "\n\n".join(f"The {subject} of regiment {n} marches {n % 9 + 2} inches on day {n}." for n in range(rules))
