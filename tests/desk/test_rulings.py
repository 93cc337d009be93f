import json
import subprocess
import sys
from datetime import date

import pytest

from engine import Umpire, UmpireError
from engine.desk import rulings_on, settled_gaps, with_house_rulings
from engine.desk.rulings import edit_ruling, list_rulings, rule_on, rule_on_question, show_ruling, withdraw_ruling
from tests.catalogues import ROOT
from tests.desk.answers import GAME, SIGNALS, SPOTTING, cited, silent


def test_a_ruling_stands_dated_beside_its_clause_and_leaves_the_text_alone(house):
    before = Umpire().show("mb-move-dice")
    typed = 'Reroll <b>cocked</b> dice; $5 "fine"\'); DROP TABLE rulings; --\n**always**'
    rule_on(house, "mb-move-dice", typed)
    after = Umpire().show("mb-move-dice")
    assert [(note.text, note.date) for note in after.house_rulings] == [(typed, date.today().isoformat())]
    assert after.model_copy(update={"house_rulings": []}) == before


def test_edits_and_withdrawals_keep_the_history(house):
    ruling = rule_on(house, SPOTTING, "For now.", number=7)
    edit_ruling(house, ruling.id, number=8)
    edit_ruling(house, ruling.id, "For good.")
    assert settled_gaps(house, GAME) == {SPOTTING: 8}
    withdraw_ruling(house, ruling.id)
    assert settled_gaps(house, GAME) == {}
    assert rulings_on(house, GAME, [SPOTTING]) == list_rulings(house) == []
    assert [(each.text, each.number, each.withdrawn) for each in show_ruling(house, ruling.id).history] == [
        ("For now.", 7, False),
        ("For now.", 8, False),
        ("For good.", 8, False),
        ("For good.", 8, True),
    ]
    edit_ruling(house, ruling.id)
    assert settled_gaps(house, GAME) == {SPOTTING: 8}


def test_a_gap_has_one_ruling_and_a_clause_many(house):
    assert rule_on(house, SIGNALS, reading="choose").id == rule_on(house, SIGNALS, reading="miscount").id
    assert settled_gaps(house, GAME) == {SIGNALS: "miscount"}
    for text in ("One.", "Two.", "Two."):
        rule_on(house, "mb-move-dice", text)
    assert [note.text for note in rulings_on(house, GAME, ["mb-move-dice"])] == ["One.", "Two."]


def test_a_choice_is_worded_in_the_readers_language(house):
    rule_on(house, SPOTTING, "Club night.", number=7)
    [note] = with_house_rulings(house, "Сколько нужно выбросить?", silent(SPOTTING, "ru")).house_rulings
    assert "обнаружени" in note.text
    assert note.text.endswith("7. Club night.")


@pytest.mark.parametrize(
    ("subject", "given", "cause"),
    [
        ("mb-move-dice", {"text": "  "}, "empty"),
        ("mb-move-dice", {"text": "x" * 100_000}, "too long"),
        ("mb-move-dice", {"number": 3}, "lacks no number"),
        ("mb-move-dice", {"text": "x", "game_id": "tactical-options"}, "belongs to mud-and-blood"),
        ("mb-nothing\udcff", {"text": "x"}, "mb-nothing"),
        (SPOTTING, {"number": 99}, "from 2 to 18"),
        (SPOTTING, {"number": 7.5}, "whole number"),
        (SPOTTING, {"reading": "choose"}, "no readings"),
        (SIGNALS, {"reading": "both"}, "choose and miscount"),
    ],
)
def test_a_bad_ruling_is_refused_and_leaves_nothing(house, subject, given, cause):
    with pytest.raises(UmpireError, match=cause):
        rule_on(house, subject, **given)
    assert list_rulings(house, withdrawn=True) == []


def test_only_the_deciding_clause_brings_its_ruling(house):
    rule_on(house, "mb-move-dice", "Reroll cocked dice.")
    deciding = cited(house, "mb-move-dice", "mb-declare-dice")
    answered = with_house_rulings(house, "How far?", deciding)
    assert [note.about for note in answered.house_rulings] == ["mb-move-dice"]
    assert answered.model_copy(update={"house_rulings": []}) == deciding
    assert not with_house_rulings(house, "How far?", cited(house, "mb-declare-dice", "mb-move-dice")).house_rulings
    assert not with_house_rulings(house, "How far?", deciding.model_copy(update={"verdict": "silent"})).house_rulings


def test_a_ruling_stays_within_its_game(house):
    rule_on_question(house, GAME, "Who buys the pizza?", "The loser.")
    assert with_house_rulings(house, "who buys the PIZZA", silent()).house_rulings
    assert not with_house_rulings(house, "who buys the PIZZA", silent(game="combat-commander")).house_rulings


def test_without_rulings_nothing_heavy_is_loaded_and_no_file_is_made(house):
    script = """
import sys
from engine import Answer
from engine.desk import rulings_on, settled_gaps, with_house_rulings
from engine.workspace import Workspace
answer = Answer(lang="en", game="mud-and-blood", verdict="silent", summary="", citations=[])
with_house_rulings(Workspace(), "Why?", answer), settled_gaps(Workspace(), "mud-and-blood")
print([name for name in ("numpy", "onnxruntime") if name in sys.modules])
"""
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).strip() == "[]"
    assert not list(house.home.iterdir())


def test_the_command_records_edits_and_withdraws(run):
    assert json.loads(run("ruling", "add", SPOTTING, "--number", 7, "--json").stdout)["id"] == "hr-1"
    assert "Hausregel vom" in run("ruling", "edit", "hr-1", "Bei Nebel 9.", "--lang", "de").stdout
    assert "Withdrawn on" in run("ruling", "withdraw", "hr-1").stdout
    assert [len(ruling["history"]) for ruling in json.loads(run("ruling", "list", "--all", "--json").stdout)] == [3]
    refused = run("ruling", "add", "--question", "Who buys the pizza?", "The loser.")
    assert (refused.returncode, refused.stderr) == (2, "Error: Name the game that this question is about.\n")


def test_a_ruling_on_a_silent_question_is_found_when_no_game_is_named(run):
    question = "Who brings the biscuits next week?"
    for game in ("tactical-options", "combat-commander"):
        assert run("ruling", "add", "--question", "--game", game, question, "The loser.").returncode == 0
    assert [ruling.text for ruling in Umpire().ask(question).house_rulings] == ["The loser."] * 2


def test_an_imported_passage_is_shown_with_its_ruling(run, tmp_path):
    (book := tmp_path / "ferries.txt").write_text("A ferry carries four wagons across the river.\n", "utf-8")
    umpire = Umpire()
    umpire.import_files(book, game="ferries")
    passage = umpire.ask("How many wagons does a ferry carry?", game="ferries").citations[0].clause
    assert run("ruling", "add", passage, "Carts count as wagons.").returncode == 0
    assert [ruling.text for ruling in umpire.show(passage).house_rulings] == ["Carts count as wagons."]
