"""A small invented rulebook with its German translation, in which a number and a die were changed."""

from corpus.files import File
from engine.translation.workbench.analysis import Inputs
from engine.translation.workbench.comparing import review_of

ENGLISH = """Harbour Raid

Each captain starts the game with three ships.
A ship moves 6 inches in a straight line.
A ship cannot sail through a reef.
A captain may fire one cannon in each turn.
Roll 2D6 for the damage of a cannon.
A burning ship loses one sail in each turn.
Two ships that touch must fight with their crews.
The captain with the most gold wins the game.
"""
GERMAN = """Überfall auf den Hafen

Jeder Kapitän beginnt das Spiel mit drei Schiffen.
Ein Schiff bewegt sich 8 Zoll in gerader Linie.
Ein Schiff kann nicht durch ein Riff segeln.
Ein Kapitän darf in jedem Zug eine Kanone abfeuern.
Wirf 3W6 für den Schaden einer Kanone.
Ein brennendes Schiff verliert in jedem Zug ein Segel.
Zwei Schiffe, die sich berühren, müssen mit ihren Mannschaften kämpfen.
Der Kapitän mit dem meisten Gold gewinnt das Spiel.
"""
FAITHFUL = GERMAN.replace("8 Zoll", "6 Zoll").replace("3W6", "2W6")
RECIPE = """Die Butter in einer Pfanne schmelzen.
Zwiebeln schälen und in feine Würfel schneiden.
Mehl, Eier und Milch zu einem glatten Teig verrühren.
Den Kuchen vierzig Minuten im Ofen backen.
Mit Puderzucker bestäuben und lauwarm servieren.
"""


def file(name, text, encoding="utf-8"):
    return File(name, text.encode(encoding))


def reviewed(workspace, source=ENGLISH, target=GERMAN, **options):
    return review_of(workspace, Inputs(file("source.txt", source), file("target.txt", target)), **options)


def write(folder, **texts):
    """`rules_en="…"` writes rules_en.txt. Returns the paths."""
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text, "utf-8")
    return [folder / f"{name}.txt" for name in texts]
