"""A small book, and a pack whose check declares its words and examples in English, but for one German example."""

BOOK = """# The Duel

## Challenge

The challenged party chooses the weapons, and each duellist names a second.

## Shooting

Roll two dice. A shot hits on 7 or more. Beyond 10 paces it needs 9 or more. A drunk shooter takes 2 off the roll.

## Honour

A duellist who fires before the signal loses all honour.
"""
CHECKS = """
- id: duel-hit
  title: Whether a shot hits
  clause: Shooting
  facts:
    roll: {whole: [2, 12], words: "roll, rolled, dice"}
    paces: {whole: [0, 40], words: "paces, steps, distance"}
    drunk: {default: false, words: {true: "drunk, tipsy", false: sober}}
  rules:
  - if: roll - (2 if drunk else 0) >= (9 if paces > 10 else 7)
    allow: The shot hits.
  - forbid: The shot misses.
  examples:
  - {ask: "I rolled a 9 at 4 paces. Do I hit?", given: {roll: 9, paces: 4}}
  - {ask: "He stands 15 paces away and the dice show 8, is that a hit?", given: {roll: 8, paces: 15}}
  - {ask: "My drunk captain rolls 7 at 6 paces, does he hit?", given: {roll: 7, paces: 6, drunk: true}}
  - {ask: "Sober, distance 11, rolled 10. Does the shot hit him?", given: {roll: 10, paces: 11, drunk: false}}
  - {ask: "Do I hit with a roll of 6 at 3 paces?", given: {roll: 6, paces: 3}}
  - {ask: "Auf 12 Schritte habe ich 10 gewürfelt, treffe ich?", given: {roll: 10, paces: 12}}
"""


def duel_pack(folder, checks=CHECKS):
    (folder / "checks").mkdir(parents=True)
    (folder / "game.yaml").write_text("id: duel\nname: The Duel\n", "utf-8")
    (folder / "checks" / "shots.yaml").write_text(checks, "utf-8")
    return folder
