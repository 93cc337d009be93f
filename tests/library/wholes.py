"""Small books with lists, tables, ranges and exceptions."""

FERRY = """# Contents

- Sequence of play
- Crew
- Combat
- Movement
- Special units

# Sequence of play

Each turn has the phases listed below.

## Supply phase

Draw one cargo card for each harbour that you hold.

## Sailing phase

Move each of your ships once.

## Boarding phase

Settle every fight in the order that the attacker likes.

# Crew

Hand out sailors by the size of the table:

- 2 to 3 players: everyone gets 5 sailors.
- 4 to 6 players: everyone gets 4 sailors.
- 7+ players: everyone gets 3 sailors.

With two players, each starts with 12 coins. With three or four players, each starts with 9 coins.

# Combat

## Modifiers

The following modifiers apply:

- +1 if the attacker has the wind.
- -1 in fog.
- -2 against a fort.

## Combat table

| Roll | Result |
| --- | --- |
| up to 4 | Repulsed |
| 5-8 | Stand-off |
| 9 to 11 | Boarded |
| 12+ | Sunk |

## Guns

| Gun | 1-2 hexes | 3-5 hexes | 6+ hexes |
| --- | --- | --- | --- |
| Swivel | 3 damage | 1 damage | none |
| Culverin | 6 damage | 4 damage | 2 damage |

# Movement

Ships may not enter shallow water.

A ship that ends its move on a reef loses one mast.

# Special units

Barges may enter shallow water.

Exception: a pilot boat loses no mast on a reef.

A flagship has two flags.

# Designer's notes

I tried for a long time to let ships enter shallow water and to give five players more sailors.

# Credits

Thanks to the club for many evenings of combat.
"""

GERMAN = """# Spielablauf

Eine Runde verläuft wie folgt:

1. Wetter würfeln.
2. Karren bewegen.
3. Waren verkaufen.

# Aufbau

## Bei 2–3 Spielern

Jeder nimmt sechs Karren.

Der Markt hat vier Stände.

## Bei 4 bis 6 Spielern

Jeder nimmt vier Karren.

Der Markt hat acht Stände.

# Anmerkungen des Autors

Der Markt war früher größer.
"""

RUSSIAN = """# Погода

| Бросок | Погода |
| --- | --- |
| до 3 | Ясно |
| от 4 до 8 | Дождь |
| 9 и больше | Буря |

# Движение

Конница не может входить в густой лес.

# Казаки

В отличие от прочей конницы, казаки входят в густой лес.

# Благодарности

Спасибо всем, кто бросал кубики.
"""

FRENCH = """# Combat

| Dé | 1:2 | 1:1 | 3:1 |
| --- | --- | --- | --- |
| 1 à 2 | AE | AR | DR |
| 3 à 4 | AR | EX | DE |
| 5 ou plus | EX | DR | DE |

# Cartes

À deux joueurs, chacun reçoit 7 cartes.

De trois à cinq joueurs, chacun reçoit 5 cartes.

Note de l'auteur : les cartes étaient rondes au début.
"""
