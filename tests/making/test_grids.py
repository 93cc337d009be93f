"""Tables, dice and modifiers as people paste and type them."""

import pytest

from corpus.errors import UmpireError
from engine.making import Axis, grid_in, guess, sheet_of
from engine.making.notation import Modifier, dice_in, modifiers_in

CELLS = [["2D6", "Result", "Losses"], ["≤4", "Hold, shaken", "0"], ["5–8", "Retreat", ""], ["9+", "Rout", "2"]]
TABS = "\n".join("\t".join(row) for row in CELLS)


@pytest.mark.parametrize(
    "pasted",
    [
        TABS,
        "\ufeff" + TABS.replace("\n", "\r\n") + "\r\n\t\t\r\n",
        TABS.replace("\t", " ; "),
        "\n".join("\t".join([*row[1:], row[0]]) for row in CELLS),
        "sep=;\n" + TABS.replace("\t", ";"),
        TABS.replace("Hold, shaken", '"Hold, shaken"').replace("\t", ","),
        TABS.replace("Hold, shaken", '"Hold,\nshaken"'),
        "\n".join(f"\t{line}\t" for line in TABS.split("\n")),
        "\n".join(f"| {' | '.join(row)} |" for row in [CELLS[0], ["---"] * 3, *CELLS[1:]]),
    ],
)
def test_every_way_to_paste_gives_the_same_cells(pasted):
    grid = grid_in(pasted)
    assert [grid.headings, *grid.rows] == CELLS
    assert grid_in(sheet_of(grid)) == grid


def test_lines_around_a_table_are_its_title_or_named_as_left_out():
    grid = grid_in(f"Morale, close combat\t\t\n\n{TABS}\n* Officers reroll\t\t")
    assert (grid.title, grid.left_out, grid.rows) == ("Morale, close combat", ("* Officers reroll",), CELLS[1:])


def test_a_table_may_lack_its_headings_or_its_corner():
    assert grid_in("1-3; Miss\n4+; Hit").keys == ["1-3", "4+"]
    assert grid_in("1:1\t2:1\n1-3\tA\tB\n4+\tB\tC").headings == ["", "1:1", "2:1"]
    assert grid_in('D6\tReach\n1-3\t"far" off\n4+\t6"').rows == [["1-3", '"far" off'], ["4+", '6"']]


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("D6;A;B\n1;x;y\n2;x\n3;x;y", "Line 3"),
        ("D6,Result\n1,Hold, shaken\n2,Rout", "Line 2"),
        ("D6 Result\n1 Miss", "semicolons"),
        ("D6;A\n" + "1;x\n" * 501, "500 rows"),
        ("x" * 100_001, "too long"),
    ],
    ids=range(5),
)
def test_what_is_no_table_is_refused_with_its_cause(pasted, cause):
    with pytest.raises(UmpireError, match=cause):
        grid_in(pasted)


@pytest.mark.parametrize(
    ("pasted", "row", "column"),
    [
        (TABS, Axis("dice", "2D6"), "fixed"),
        ("Wurf (W6);1:2;1:1;3:1\n1-3;A;A;B\n4-6;A;B;B", Axis("dice", "W6"), "odds"),
        ("Die;1-2;1-1;2-1\n0-3;A;A;B\n4-7;A;B;B", Axis("dice", "D6"), "odds"),
        ("Roll;0-5;6-10;11+\n≤4;A;A;B\n5-9;A;B;B\n10+;B;B;B", Axis("dice", "2D6"), "number"),
        ("Бросок 2к6;Пехота;Конница\n2-6;A;B\n7-12;B;C", Axis("dice", "2к6"), "choice"),
        (";Event\n01-50;Rain\n51-00;Sun", Axis("dice", "D100"), "fixed"),
        ("Level;Damage\n1-5;2\n6-10;4", Axis("number", label="Level"), "fixed"),
        ("Différence;Effet\n≤0;A\n1+;B", Axis("difference"), "fixed"),
        ("Armour;Points\nMail;6\nPlate;8", Axis("choice", label="Armour"), "fixed"),
        ("D6;1;2-5;6\nWeather;Rain;Cloud;Sun", Axis("fixed"), "dice"),
    ],
)
def test_the_guess_follows_the_headings_and_the_rows(pasted, row, column):
    plan = guess(grid_in(pasted))
    assert (plan.row, plan.column.by) == (row, column)


def test_dice():
    assert dice_in("2W6").formula == "2d6"
    assert dice_in("d6 − d6").totals == set(range(-5, 6))
    assert (len(dice_in("D66").totals), max(dice_in("d%").totals)) == (36, 100)
    for typed in ("", "two", "0d6", "d6+", "99d6", "2d66", "d1000"):
        with pytest.raises(UmpireError, match="is no roll"):
            dice_in(typed)


def test_modifiers():
    typed = "In cover −1\n+2 Flank\nLeaders: +1 each\n-1 je Wunde\nOther\nGround: open 0, woods -1\nOver 12 inches\t-1"
    assert modifiers_in(typed) == [
        Modifier("In cover", -1),
        Modifier("Flank", 2),
        Modifier("Leaders", 1, each=True),
        Modifier("Wunde", -1, each=True),
        Modifier("Other"),
        Modifier("Ground", choices={"open": 0, "woods": -1}),
        Modifier("Over 12 inches", -1),
    ]
    assert [one.each for one in modifiers_in("Each leader +1\n+1 per 3 men\nЗа укрытием -1")] == [True, True, False]
    for typed in ("Cover 1", "Cover -1, flank +2", "+1", "Cover -1.5"):
        with pytest.raises(UmpireError, match="is no modifier"):
            modifiers_in(typed)
