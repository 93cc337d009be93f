"""What a pack's author and its users are told: the passage that leads, changed numbers, and slips in the files."""

import pytest

from corpus.errors import UmpireError
from engine.library import describe_misfit
from engine.packs import confirm_passages, list_packs, remove_pack
from tests.packs.books import BOOK, PACK, edited, written
from ui import labels

LOSSES = """
- id: losses
  facts: {difference: {whole: [0, 9]}, hungry: {default: false}}
  rules:
  - set: {lost: 'cell("combat", difference, "losses")'}
  - {if: hungry, clause: Supply, set: {lost: lost + lost}, step: Hunger doubles them.}
  - value: lost
- id: leader
  clause: Supply
  rules:
  - {set: {bonus: 'number("leader")'}, step: "A leader adds {bonus}."}
  - value: bonus
"""
MORE = {**PACK, "checks/more.yaml": LOSSES, "numbers.yaml": "leader: {value: 1, clause: Morale}"}
ROWS = "[[0-1, Stand-off, 0], [2-4, Retreat, 1], [5+, Rout, 2]]"
TYPED = {**MORE, "tables/combat.yaml": f"clause: Combat\ncolumns: [gap, outcome, losses]\nrows: {ROWS}\n"}


@pytest.mark.parametrize("files", [MORE, TYPED])
def test_the_row_that_was_read_leads_in_both_libraries(club, other, files):
    club.book()
    other.book()
    club.add(files)
    other.add_pack(club.saved())
    here, there = (one.check("losses", {"difference": 7}).citations for one in (club, other))
    assert "Rout" in here[0].text and [one.clause for one in here] == [one.clause for one in there]
    assert "Supply" not in club.check("losses", {}).citations[0].title
    assert "Supply" in club.check("losses", {"difference": 7, "hungry": True}).citations[0].title


def test_a_changed_table_is_not_passed_off_as_the_old_one(club):
    club.book()
    club.add(MORE)
    club.book(BOOK.replace("Rout | 2", "Rout | 3"))
    answer = club.check("losses", {"difference": 7})
    assert (answer.verdict, "Rout" in answer.citations[0].text) == ("cited", True)
    assert answer.summary.endswith("Unconfirmed, the check now gives: The result is 3.")
    confirm_passages(club.workspace, "border")
    assert club.check("losses", {"difference": 7}).value == 3


@pytest.mark.parametrize(
    ("old", "new", "check", "facts", "number"),
    [
        ("adds 1", "adds 2", "leader", {}, r"1 \(leader\)"),
        ("adds 1", "adds -1", "leader", {}, r"1 \(leader\)"),
        ("Rout | 2", "Rout | 1", "losses", {"difference": 7}, r"2 \(combat.5\+.losses\)"),
    ],
)
def test_a_changed_number_leads_and_is_not_confirmed_unawares(club, old, new, check, facts, number):
    club.book()
    club.add(TYPED)
    club.book(BOOK.replace(old, new))
    assert club.check(check, facts).citations[0].title.endswith("Morale" if check == "leader" else "Combat")
    with pytest.raises(UmpireError, match=number):
        confirm_passages(club.workspace, "border")
    assert club.check(check, facts).verdict == "cited"
    confirm_passages(club.workspace, "border", keep_numbers=True)
    assert club.check(check, facts).verdict == "value"


def test_a_librarys_own_save_changes_nothing_unless_it_restores(packed):
    saved = packed.saved(rulings_by="Club")
    assert (packed.add_pack(saved).status, len(list_packs(packed.workspace))) == ("unchanged", 1)
    remove_pack(packed.workspace, "border")
    with pytest.raises(UmpireError, match="has no added pack"):
        remove_pack(packed.workspace, "border")
    assert packed.add_pack(saved).status == "added"


def test_without_the_book_that_is_said_once_and_without_hashes(packed, other):
    tested, added = other.test_pack(packed.saved()), other.add_pack(packed.saved())
    assert tested.message.startswith("Not fully tested") and tested.misfits == added.misfits == []
    assert all(".yaml:" in str(describe_misfit(one)) for one in list_packs(other.workspace)[0].misfits)


@pytest.mark.parametrize(
    ("file", "old", "new", "advice"),
    [
        ("checks/all.yaml", "  clause: 1.2", "\tclause: 1.2", "not with tabs"),
        ("checks/all.yaml", "  clause: 1.2", " clause: 1.2", "indent this line"),
        ("checks/all.yaml", "Within reach.", "Within reach: go.", "text with a colon"),
        ("checks/all.yaml", "Within reach.", "{inches} is fine.", "starts with a bracket"),
        ("checks/all.yaml", "allow: Within reach.", 'set: {a: cell("combat", 1, "losses")}', "with a comma"),
        ("checks/all.yaml", "allow: Within reach.", "set: {a: max(inches, inches)}", "with a comma"),
        ("checks/all.yaml", "forbid:", "forbidd:", "Did you mean `forbid`?"),
        ("checks/all.yaml", "Infantry > Movement", "Movement", "2 Cavalry > 2.1 Movement"),
        ("glossary.yaml", "[spiky]", "spiky", "a list is expected"),
    ],
)
def test_a_slip_gets_advice(club, file, old, new, advice):
    club.book()
    (fault,) = club.test_pack(written(club.folder / "pack", edited(file, old, new))).faults
    assert advice in fault.message and "field -" not in fault.message


def test_only_a_shipped_clause_is_called_model_written(club):
    club.add({"game.yaml": "id: tactical-options", "clauses/ours.yaml": "{id: our-mud, title: Mud, text: Mud slows.}"})
    assert [str(labels.edition(club.show(one))) for one in ("our-mud", "to-fuel-dump")] == [
        "the pack's own words",
        "model-written edition",
    ]
