"""What a made check rules. Every expected value is worked out from the table by hand."""

from dataclasses import replace

import pytest

from corpus.errors import UmpireError
from engine.making import (
    NEW_FILES,
    book_grids,
    draft_of,
    find_rules,
    grid_in,
    guess,
    make_check,
    new_file,
    survey,
)
from engine.packs import add_pack, check_draft, own_files
from tests.packs.books import BOOK
from tests.packs.conftest import Club
from tests.readers.files import bare_docx, pdf, printed

MORALE = "2D6;Result;Losses\n2–4;Rout;2\n5-8;Retreat;1\n9-12;No;0"
COMBAT = "D6;1:2;1:1;3:2;3:1\n1-2;AE;AR;EX;DR\n3-5;AR;EX;DR;DE\n6;EX;DR;DE;DE"
CLAMPED = {"row-below": "nearest", "row-above": "nearest", "column-below": "nearest", "column-above": "nearest"}


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    club = Club(tmp_path_factory.mktemp("club"))
    club.book()
    return club


def planned(club, pasted, row=None, column=None, answers=None, title="Test"):
    grid = grid_in(pasted)
    plan, rule = guess(grid), find_rules(club.workspace, "border", "shaken rallies")[0].id
    axes = {"row": replace(plan.row, **row or {}), "column": replace(plan.column, **column or {})}
    return grid, replace(plan, title=title, rule=rule, answers=answers or {}, **axes)


def made(club, pasted, **changes):
    check = make_check(club.workspace, "border", *planned(club, pasted, **changes)).check
    return lambda **facts: club.check(check, facts)


def odds(answer):
    return {one.outcome: one.chance for one in answer.distribution}


def test_a_roll_gives_its_cited_result_and_no_roll_the_odds(club):
    check = made(club, MORALE)
    answer = check(roll=4)
    assert (answer.verdict, answer.value, answer.summary) == ("value", "Rout", "4 → Rout; Losses: 2")
    assert answer.citations[0].text.startswith("A shaken unit rallies")
    assert (check().verdict, check().check.missing) == ("needs-facts", ["roll"])
    assert odds(check()) == odds(answer) == {"Rout": "1/6", "Retreat": "5/9", "No": "5/18"}


def test_rolls_beyond_the_ends_are_asked_about(club):
    row = {"modifiers": "Leaders +1 each\nFlanked -2\nGround: open 0, woods +1"}
    grid, plan = planned(club, MORALE, row=row)
    assert [question.id for question in survey(grid, plan).unanswered] == ["row-below", "row-above"]
    with pytest.raises(UmpireError, match="What counts below “2–4”"):
        draft_of(club.workspace, "border", grid, plan)
    check = made(club, MORALE, row=row, answers={"row-below": "nearest", "row-above": "none"})
    assert check(roll=2, flanked=True, ground="open").value == "Rout"
    assert check(roll=7, leaders=1, ground="woods").value == "No"
    assert check(roll=12, ground="woods").verdict == "silent"
    assert check(roll=8).check.missing == ["ground"]
    assert odds(check(flanked=True, ground="open")) == {"Rout": "5/12", "Retreat": "1/2", "No": "1/12"}
    assert odds(check(leaders=2, ground="open"))["Not in the table"] == "1/12"


def test_a_hole_is_named_and_has_no_result(club):
    pasted = "2D6;Result\n≤4;Miss\n6-12;Hit\n13+;Kill"
    notes = " ".join(map(str, survey(*planned(club, pasted)).notes))
    assert "nothing for 5," in notes
    assert "No roll reaches 13+" in notes
    check = made(club, pasted)
    assert (check(roll=5).verdict, check(roll=6).value) == ("silent", "Hit")
    assert odds(check()) == {"Miss": "1/6", "Not in the table": "1/9", "Hit": "13/18"}


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("D6;R\n1-3;A\n3-6;B", "“1-3” and “3-6” overlap"),
        ("D6;R\n1;A\n02-Apr;B\n5-6;C", "“02-Apr” is no number"),
        ("D6;R\n1,2;A\n3;B\n4-6;C", "“1,2” is no number"),
        ("D6;0-6;6-12\n1-3;A;B\n4-6;B;C", "“0-6” and “6-12” overlap"),
        ("D6;1:1;2:2\n1-3;A;B\n4-6;B;C", "“1:1” and “2:2” overlap"),
    ],
)
def test_a_table_that_cannot_decide_is_refused(club, pasted, cause):
    with pytest.raises(UmpireError, match=cause):
        survey(*planned(club, pasted))


@pytest.mark.parametrize(
    ("rounding", "results"),
    [
        ("down", [None, None, "AE", "AE", "AR", "EX", "EX", "DR", "DR", None]),
        ("up", [None, "AE", "AE", "AR", "EX", "EX", "DR", "DR", None, None]),
    ],
)
def test_odds_are_rounded_as_the_umpire_says(club, rounding, results):
    check = made(club, COMBAT, answers={"column-rounding": rounding, "column-below": "none", "column-above": "none"})
    fights = [(1, 3), (2, 5), (1, 2), (2, 3), (4, 3), (3, 2), (5, 2), (9, 3), (7, 2), (4, 1)]
    assert [check(roll=1, attack=attack, defence=defence).value for attack, defence in fights] == results


def test_shifts_move_the_odds_column(club):
    check = made(club, COMBAT, column={"modifiers": "River -1"}, answers={**CLAMPED, "column-rounding": "down"})
    assert [check(roll=1, attack=attack, defence=2, river=True).value for attack in (1, 3, 20)] == ["AE", "AR", "EX"]
    assert odds(check(attack=5, defence=3)) == {"EX": "1/3", "DR": "1/2", "DE": "1/6"}


def test_choices_numbers_and_other_dice(club):
    check = made(club, "Weapon;0-6;>6-12\nBow;2;1\nSling;1;", column={"label": "Range"})
    assert [check(weapon="Bow", range=inches).value for inches in (6, 6.5, 13)] == [2, 1, None]
    assert check(weapon="Sling", range=7).verdict == "silent"
    check = made(club, "D66;Event\n11-26;Rain\n31-66;Sun")
    assert odds(check()) == {"Rain": "1/3", "Sun": "2/3"}
    with pytest.raises(UmpireError, match="D66"):
        check(roll=17)
    assert odds(made(club, "D6;1;2-5;6\nLoot;0;5;20")()) == {0: "1/6", 5: "2/3", 20: "1/6"}
    both = made(club, "D6;1-2;3-4\n1-3;A;B\n4-6;B;B", column={"by": "dice", "dice": "d4"})
    assert (odds(both())["A"], both(roll=1, roll_2=4).value) == ("1/4", "B")


def test_any_words_stay_text(club):
    pasted = 'D6;name;"a ""b"" {c}|d #e: \\";name\n1-3;null;{1 + 1};true\n4-6;~;*x: [y;007'
    modifiers = 'if +1\n{roll} -1\n2d6 +1\nВ укрытии -1\nroll +1\nА: "б" 0, в +1'
    check = made(club, pasted, row={"modifiers": modifiers}, answers=CLAMPED, title="Мораль: {x}")
    assert check(roll=1, а="в").summary == "2 → null; a ″b″ (c)/d #e: /: {1 + 1}; Name #2: true"


def test_a_books_table_is_not_copied_and_fits_another_club(tmp_path):
    club, other = Club(tmp_path / "club"), Club(tmp_path / "other")
    club.book()
    (grid,) = book_grids(club.workspace, "border")
    check = make_check(club.workspace, "border", grid, guess(grid)).check
    assert not any("Retreat" in file.text for file in own_files(club.workspace, "border"))
    answer = club.check(check, {"attack": 7, "defence": 4})
    assert (answer.value, answer.citations[0].text) == ("Retreat", "Difference: 2-4; Result: Retreat; Losses: 1")
    assert club.check(check, {"attack": 1, "defence": 4}).verdict == "silent"
    assert all(check in club.show(passage).checks for passage in (grid.rule, grid.passage))
    other.book(game="frontier")
    add_pack(other.workspace, club.saved())
    assert other.check(check, {"attack": 9, "defence": 0}).value == "Rout"


def _printed_as(suffix, rows):
    if suffix == "html":
        return "<table>" + "".join("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) for row in rows) + "</table>"
    if suffix == "docx":
        cells = ["".join(f"<w:tc><w:p><w:r><w:t>{cell}</w:t></w:r></w:p></w:tc>" for cell in row) for row in rows]
        return bare_docx("<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>")
    return pdf(
        "".join(printed(72 + 80 * x, 100 + 20 * y, cell) for y, row in enumerate(rows) for x, cell in enumerate(row))
    )


@pytest.mark.parametrize("suffix", ["html", "docx", "pdf"])
def test_a_table_of_odds_is_picked_from_any_format(tmp_path, suffix):
    club = Club(tmp_path)
    club.book(_printed_as(suffix, [line.split(";") for line in COMBAT.split("\n")]), f"border.{suffix}")
    (grid,) = book_grids(club.workspace, "border")
    plan = replace(guess(grid), answers={**CLAMPED, "column-rounding": "down"})
    answer = club.check(make_check(club.workspace, "border", grid, plan).check, {"roll": 3, "attack": 7, "defence": 4})
    assert (answer.value, odds(answer)) == ("DR", {"EX": "1/3", "DR": "1/2", "DE": "1/6"})


def test_the_odds_are_held_back_when_the_cited_passage_changes(tmp_path):
    club = Club(tmp_path)
    club.book()
    check = made(club, MORALE)
    club.book(BOOK.replace("5 or more on one die", "4 or more on one die"))
    assert (check().verdict, check().distribution) == ("cited", [])


@pytest.mark.parametrize("kind", NEW_FILES)
def test_a_new_file_lacks_only_its_passage(club, kind):
    files = dict(new_file(club.workspace, "border", one) for one in {kind, "checks"})
    draft = {name: text.replace("a heading or a rule number", "Supply") for name, text in files.items()}
    assert check_draft(club.workspace, "border", draft).ok
