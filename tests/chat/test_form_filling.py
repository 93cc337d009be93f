"""The language model fills in a form, and still only the check rules."""

from engine import Umpire
from engine.asking import answer_check, read_again
from engine.asking.checking import with_form
from engine.checks import find_check
from engine.results import Answer
from tests.chat.mock import MockChat, Raw

QUESTION = "Two of my lads have drifted 10,16 cm apart"


def filled(monkeypatch, reply):
    workspace = Umpire()._workspace
    rules = answer_check(workspace, "mb-cohesion", {}, "en").citations
    cited = Answer(lang="en", game="mud-and-blood", verdict="cited", summary="", sure=True, citations=rules)
    quick = with_form(cited, find_check(workspace, "mb-cohesion"), {})
    with MockChat(reply) as server:
        server.name_in(monkeypatch)
        return quick, read_again(workspace, QUESTION, None, quick)


def test_only_allowed_facts_that_the_question_states_go_into_the_form(monkeypatch):
    facts = [
        {"name": "distance", "value": "10,16 cm", "quote": "10,16 cm apart"},
        {"name": "distance", "value": 9, "quote": "nine inches"},
        {"name": "distance", "value": -1, "quote": "apart"},
        {"name": "mood", "value": 1, "quote": "lads"},
    ]
    _, answer = filled(monkeypatch, {"facts": facts})
    assert (answer.verdict, answer.steps, answer.check.unconfirmed) == ("cited", [], True)
    assert (answer.check.situation, answer.check.doubtful) == ({"distance": 4}, ["distance"])
    assert answer.check.filled_by == "mock"


def test_the_form_stays_where_the_model_fails(monkeypatch):
    quick, answer = filled(monkeypatch, Raw(401))
    assert answer == quick
