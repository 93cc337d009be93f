import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from engine import UmpireError
from engine.desk import note_silent
from engine.desk.open_items import desk_item, desk_items, dismiss, mark_wrong, reopen
from engine.desk.rulings import rule_on, rule_on_question, withdraw_ruling
from engine.library.importing import import_uploads
from engine.library.managing import remove
from engine.workspace import Workspace
from kb.loading import load_game
from tests.desk.answers import GAME, SPOTTING, cited, silent


def asked(house, **options):
    return [(item.id, item.kind, item.times) for item in desk_items(house, GAME, **options) if item.times]


def test_a_new_desk_lists_every_gap(house):
    assert {item.id for item in desk_items(house, GAME)} == set(load_game(GAME).gaps)


def test_the_most_asked_comes_first_whatever_its_language(house):
    note_silent(house, "Can cavalry swim across a canal?", silent())
    note_silent(house, "Can infantry swim across a canal?", silent())
    note_silent(house, "can INFANTRY swim across a canal", silent())
    note_silent(house, "L'infanterie peut-elle traverser un canal à la nage ?", silent(lang="fr"))
    note_silent(house, "What must I roll to spot?", silent(SPOTTING))
    note_silent(house, "Was muss ich zum Aufklären würfeln?", silent(SPOTTING, "de"))
    assert asked(house) == [("q-2", "silent", 3), (SPOTTING, "dangling", 2), ("q-1", "silent", 1)]
    assert desk_items(house, GAME, "fr")[0].text.startswith("L'infanterie")
    assert desk_items(house, GAME, "ru")[0].status == "Без ответа · спросили 3 раза · не решено"
    assert not any(item.times for item in desk_items(house, "combat-commander"))


def test_a_ruling_takes_a_question_off_the_desk_until_it_is_withdrawn(house):
    mark_wrong(house, "How far do I move?", cited(house, "mb-move-dice"))
    [item] = [item for item in desk_items(house) if item.kind == "wrong"]
    assert item.clauses == ["mb-move-dice"]
    ruling = rule_on(house, item.id, "Six inches.")
    assert asked(house) == []
    assert desk_items(house, closed=True)[0].state == "settled"
    withdraw_ruling(house, ruling.id)
    assert asked(house) == [(item.id, "wrong", 1)]


def test_a_ruling_on_one_question_of_a_gap_leaves_the_gap_open(house):
    note_silent(house, "What must I roll to spot?", silent(SPOTTING))
    note_silent(house, "Do binoculars help?", silent(SPOTTING))
    rule_on(house, "q-2", "They add 1.")
    assert asked(house) == [(SPOTTING, "dangling", 1)]
    assert [(item.id, item.gap, item.state) for item in (desk_item(house, "q-1"), desk_item(house, "q-2"))] == [
        ("q-1", SPOTTING, "open"),
        ("q-2", SPOTTING, "settled"),
    ]
    dismiss(house, "q-1")
    dismiss(house, SPOTTING)
    assert asked(house, closed=True) == [("q-1", "silent", 1), ("q-2", "silent", 1)]
    reopen(house, "q-1")
    assert asked(house) == [(SPOTTING, "dangling", 1)]
    with pytest.raises(UmpireError, match="ruling settles this"):
        reopen(house, "q-2")


@pytest.mark.parametrize(
    "again", ["Can infantry swim across a canal?", "L'infanterie peut-elle traverser un canal à la nage ?"]
)
def test_a_dispute_reopens_what_was_dismissed_or_settled_a_moment_before(house, again):
    answer = cited(house, "mb-move-dice")
    mark_wrong(house, "Can infantry swim across a canal?", answer)
    dismiss(house, "q-1")
    mark_wrong(house, again, answer)
    assert asked(house) == [("q-1", "wrong", 2)]
    for _ in range(2):  # the umpire stands by the same words
        rule_on(house, "q-1", "Not with packs on.")
        assert asked(house) == []
        mark_wrong(house, again, answer, counted=False)
        assert asked(house) == [("q-1", "wrong", 2)]


@pytest.mark.parametrize("gap", [None, SPOTTING])
def test_a_ruling_in_another_game_settles_the_question_there(house, gap):
    note_silent(house, "Who buys the pizza?", silent(gap))
    ruling = rule_on(house, "q-1", "The loser.", game_id="combat-commander")
    note_silent(house, "Who buys the pizza?", silent(gap), guessed=True)
    assert asked(house, closed=True) == []
    item = desk_item(house, "q-1")
    assert (item.game, item.state, item.times) == ("combat-commander", "settled", 2)
    withdraw_ruling(house, ruling.id)
    assert desk_item(house, "q-1").state == "open"


def test_a_ruling_in_another_game_does_not_settle_a_question_that_named_its_own(house):
    note_silent(house, "Who buys the pizza?", silent(), guessed=True)
    rule_on_question(house, "combat-commander", "Who buys the pizza?", "The loser.")
    assert asked(house) == []
    note_silent(house, "Who buys the pizza?", silent())
    assert asked(house) == [("q-1", "silent", 2)]


def test_a_games_questions_leave_the_desk_with_it_and_come_back_with_it(house):
    book = [("harbour.txt", b"A pilot may tow one barge.")]
    import_uploads(house, book)
    note_silent(house, "Who buys the pizza?", silent(game="harbour"))
    remove(house, "harbour")
    assert not any(item.times for item in desk_items(house, closed=True))
    import_uploads(house, book)
    assert desk_items(house)[0].text == "Who buys the pizza?"


def test_disputes_of_the_first_format_keep_their_state(house):
    """In that desk, q-1 was disputed and then ruled on, q-2 was ruled on and then disputed, and q-3 was dismissed."""
    shutil.copy(Path(__file__).with_name("disputes-v1.sqlite"), house.home / "desk.sqlite")
    assert [desk_item(house, f"q-{number}").state for number in (1, 2, 3)] == ["settled", "open", "dismissed"]


def test_what_is_dismissed_stays_away_until_it_is_reopened(house):
    note_silent(house, "Who buys the pizza?", silent())
    dismiss(house, "q-1")
    note_silent(house, "Who buys the pizza?", silent())
    assert asked(house) == []
    reopen(house, "q-1")
    assert asked(house) == [("q-1", "silent", 2)]
    with pytest.raises(UmpireError, match="q-9"):
        dismiss(house, "q-9")


def test_counting_gives_way_to_a_busy_library(house):
    note_silent(house, "Who buys the pizza?", silent())
    with closing(sqlite3.connect(house.home / "desk.sqlite")) as other:
        other.execute("BEGIN IMMEDIATE")
        note_silent(house, "Who buys the pizza?", silent())
    assert asked(house) == [("q-1", "silent", 1)]


def test_counting_never_fails_on_a_library_that_cannot_be_written(house):
    junk = house.home / "desk.sqlite"
    junk.write_text("not a database " * 20)
    note_silent(house, "Who buys the pizza?", silent())
    note_silent(Workspace(junk / "under-a-file"), "Who buys the pizza?", silent())
    assert junk.read_text() == "not a database " * 20


def test_the_command_lists_and_dismisses(house, run):
    note_silent(house, "What must I roll to spot?", silent(SPOTTING))
    shown = run("desk", "--top", 1).stdout
    assert "--number 2…18" in shown
    assert "q-1 ×1: What must I roll to spot?" in shown
    assert run("desk", "dismiss", SPOTTING).returncode == 0
    assert SPOTTING not in [item["id"] for item in json.loads(run("desk", "--json").stdout)]
    assert run("desk", "--game", "chess").returncode == 2
