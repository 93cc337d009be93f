"""Floors for right and wrong rulings, on questions that the network was not trained on."""

import pytest

from benchmarks.questions import figures, read_questions
from tests.catalogues import ROOT

QUESTIONS = ROOT / "benchmarks" / "questions"
MOST_WRONG = 0.005


@pytest.mark.parametrize(("name", "least_right"), [("held-out-contrasts", 0.6), ("held-out", 0.65)])
def test_rulings(umpire, name, least_right):
    situations = [question for question in read_questions(QUESTIONS / f"{name}.jsonl") if question["kind"] != "lookup"]

    found = figures([(question, umpire.ask(question["q"])) for question in situations])

    assert found["rulings_wrong"] <= MOST_WRONG
    assert found["rulings_right"] >= least_right
