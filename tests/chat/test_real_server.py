"""Teaching and the second reading against llama.cpp. Its toy model writes nonsense, which must do no harm."""

import pytest

from engine.teaching import teach_by_model
from tests.chat import llama

pytestmark = pytest.mark.skipif(
    not llama.program(), reason="no llama-server on PATH; install llama.cpp, or name it in UMPIRE_LLAMA_SERVER"
)

RULE = "A tower costs 3 stone."
BOOK = f"# Towers\n\n{RULE}\n"
COPIED = "The language model wrote no question of its own."


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with llama.serving(tmp_path_factory.mktemp("llama") / "log") as environment:
        yield environment


@pytest.fixture
def named(server, monkeypatch):
    for name, value in {**server, "UMPIRE_LLM_SECONDS": "300"}.items():
        monkeypatch.setenv(name, value)


def test_teaching_takes_a_toy_models_replies_and_keeps_only_what_is_sound(club, named):
    club.book(BOOK, "towers.md", "towers")
    tower = club.id_of("tower", "towers")
    report = teach_by_model(club.workspace, "towers", ["de"])
    assert report.stopped is None
    assert report.questions or [one.reason for one in report.skipped] == [COPIED]
    assert not club.taught("towers").marks and RULE not in (one.question for one in club.taught("towers").lessons)

    club.take({"passage": tower, "questions": ["how dear is a keep?"]}, {"unanswered": ["any teams?"]}, game="towers")
    club.take({"term": "tower", "slang": ["keep"]}, game="towers")
    report = teach_by_model(club.workspace, "towers", ["en"])
    assert (report.restatements + len(report.dropped), report.skipped) == (1, [])


def test_a_toy_model_does_not_turn_doubt_into_a_ruling(club, named):
    club.book(BOOK + "\nA harbour sells stone for 2 gold.\n", "towers.md", "towers")
    answer = club.ask("can we play in teams?", game="towers")
    assert not answer.sure
    assert answer.second_reading.outcome == "none" or "did not quote" in answer.second_reading.note


def test_a_wrong_key_is_named_as_the_cause(club, named, monkeypatch):
    monkeypatch.setenv("UMPIRE_LLM_KEY", "another-key")
    assert "Check UMPIRE_LLM_KEY" in club.ask("can we play in teams?", game="border").second_reading.note
