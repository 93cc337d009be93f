"""A made-up rulebook, and a pack that cites it in every way."""

import shutil

BOOK = """# Border Wars

## 1 Infantry

### 1.1 Movement

A unit moves up to 6 inches in its turn. It may not enter a river except at a ford.

### 1.2 Morale

A shaken unit rallies on a roll of 5 or more on one die. Each leader within sight adds 1 to that roll.

A unit that fails twice in a row leaves the table at once and never returns.

## 2 Cavalry

### 2.1 Movement

A unit moves up to 12 inches in its turn. It may not enter a river except at a ford.

## 3 Combat

Subtract the strength of the defender from that of the attacker, and look up the difference.

| Difference | Result | Losses |
| --- | --- | --- |
| 0-1 | Stand-off | 0 |
| 2-4 | Retreat | 1 |
| 5+ | Rout | 2 |

## 4 Supply

A wagon feeds three units for one turn, and is then removed from play.

A palisade costs four timber and shelters everyone who stands behind it.
"""

PACK = {
    "game.yaml": "id: border\nname: Border Wars\n",
    "tables/combat.yaml": "title: Combat\nfrom: Combat\ncolumns: [gap, outcome, losses]\n",
    "checks/all.yaml": """# The author's note.
- id: march
  clause: Infantry > Movement
  facts: {inches: {whole: [0, 20]}}
  rules:
  - {if: inches > 6, forbid: Too far.}
  - allow: Within reach.
- id: fight
  facts: {difference: {whole: [0, 9]}}
  rules:
  - value: cell("combat", difference, "outcome")
- id: rally
  clause: 1.2
  facts: {leaders: {whole: [0, 3], default: 0}}
  rules:
  - if: leaders > 1 and reading("leaders") == "one"
    chance: d6 + 1 >= 5
  - chance: d6 + leaders >= 5
""",
    "gaps/all.yaml": """- id: leaders
  clauses: [1.2]
  text: Do two leaders both count?
  readings: [{id: one, text: Only one does.}, {id: all, text: All do.}]
""",
    "cases/all.yaml": """- {check: fight, given: {difference: 7}, expect: {value: Rout}}
- {check: rally, given: {leaders: 2}, house: {leaders: all}, expect: {value: 2/3, cites: [1.2]}}
""",
    "glossary.yaml": "- {id: palisade, name: palisade, slang: [spiky], clause: Supply}\n",
}
RULINGS = {"march": "allowed", "fight": "Retreat", "rally": "1/3"}


def edited(file, old, new, files=PACK):
    assert old in files[file]
    return {**files, file: files[file].replace(old, new)}


def written(folder, files):
    shutil.rmtree(folder, ignore_errors=True)
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder
