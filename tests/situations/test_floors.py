"""Floors for right and wrong rulings, on questions that neither the reader nor its risk was fitted on."""

import pytest
from benchmarks.risk import CONTRASTS, read_contrasts

from benchmarks.questions import figures, read_questions
from tests.catalogues import ROOT

QUESTIONS = ROOT / "benchmarks" / "questions"
MOST_WRONG = 0.005


@pytest.mark.parametrize(("name", "least_right"), [("held-out-contrasts", 0.3), ("held-out", 0.5)])
def test_rulings(umpire, name, least_right):
    situations = [question for question in read_questions(QUESTIONS / f"{name}.jsonl") if question["kind"] != "lookup"]

    found = figures([(question, umpire.ask(question["q"])) for question in situations])

    assert found["rulings_wrong"] <= MOST_WRONG
    assert found["rulings_right"] >= least_right


def test_no_held_out_question_is_fitted_on():
    fitted_on = {question["q"] for path in CONTRASTS for question in read_contrasts(path)}
    held_out = {question["q"] for path in QUESTIONS.glob("held-out*.jsonl") for question in read_questions(path)}

    assert fitted_on & held_out == set()
