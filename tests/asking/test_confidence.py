import json

import pytest

from benchmarks.rulebooks import HERE
from engine import Umpire
from engine.asking.confidence import SURE_FROM
from ui.cli.rendering import answer_as_text

PLAIN = "Wie viele Waren kann eine Karawane tragen?"
UNANSWERED = "Darf meine Karawane auch nachts reisen, wenn ich eine Laterne habe?"


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    umpire = Umpire(home=tmp_path_factory.mktemp("home"))
    umpire.import_files(HERE / "books" / "salzmark.de.md", game="salzmark")
    (numbered := tmp_path_factory.mktemp("books") / "siege.md").write_text(
        "# Siege\n\n1.1 Ladders take a turn to climb.\n\n1.2 Rams need four men.\n\n1.3 Oil burns twice.\n", "utf-8"
    )
    umpire.import_files(numbered, game="siege")
    return umpire


def test_a_passage_that_plainly_answers_is_shown_as_the_rule(club):
    answer = club.ask(PLAIN, game="salzmark", lang="en")
    assert answer.sure
    assert SURE_FROM <= answer.confidence < 1
    text = answer_as_text(answer)
    assert text.startswith("THE RULE SAYS")
    assert "▶Jede Karawane trägt höchstens 4 Waren.◀" in text


def test_a_passage_that_is_only_near_is_one_of_the_candidates(club):
    answer = club.ask(UNANSWERED, game="salzmark", lang="en")
    assert (answer.verdict, answer.sure) == ("cited", False)
    assert 0 < answer.confidence < SURE_FROM
    text = answer_as_text(answer)
    assert text.startswith("POSSIBLY ONE OF THESE")
    assert "▶" not in text
    assert all(citation.clause in text for citation in answer.citations)


def test_a_rule_asked_for_by_its_number_or_id_is_certain(club):
    for question, game in [("rule 1.2", "siege"), ("mb-move-dice", None)]:
        answer = club.ask(question, game=game)
        assert (answer.sure, answer.confidence) == (True, 1)
    lacking = club.ask("rule 1.7", game="siege")
    assert (lacking.sure, lacking.confidence) == (False, 0)


@pytest.mark.parametrize("game", ["salzmark", "mud-and-blood"])
def test_a_silent_answer_is_never_sure(club, game):
    answer = club.ask("Who won the football world cup in 1998?", game=game)
    assert (answer.verdict, answer.sure) == ("silent", False)
    assert answer.confidence < 0.5


def test_a_plain_question_on_a_built_in_game_is_sure(club):
    answer = club.ask("How far does infantry move?", game="mud-and-blood")
    assert (answer.verdict, answer.sure) == ("cited", True)


def test_a_ruling_is_certain_in_the_commands_json(run):
    answer = json.loads(run("check", "to-flame-strength", "--strength", 4, "--distance", 9, "--json").stdout)
    assert (answer["verdict"], answer["sure"], answer["confidence"]) == ("value", True, 1)
