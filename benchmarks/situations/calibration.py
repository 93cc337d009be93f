"""Fits the chance that a verdict is right, and writes it to kb/language/situations.json.

python -m benchmarks.situations.calibration

It prints right and wrong rulings at several thresholds, by five-fold cross-validation.
"""

import json
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_predict

from benchmarks.questions import Question, is_right, read_questions
from engine.asking.finding import best_match
from engine.situations.trained.reader import CALIBRATION_FILE, LEAST_FOR_A_VERDICT, reading_of, signs_of
from engine.situations.trained.tokens import tokens_of
from engine.workspace import Workspace
from kb.loading import load_game

HERE = Path(__file__).parent
CALIBRATING = sorted([*HERE.parent.glob("questions/held-out*.jsonl"), *HERE.glob("calibrating/*.jsonl")])
"""The network was not trained on them."""


def verdicts(workspace: Workspace, questions: Sequence[Question]) -> Iterator[tuple[dict[str, float], bool]]:
    for question in questions:
        tokens, game = tokens_of(question["q"]), load_game(question["game"])
        reading = reading_of(tokens, game, {})
        if reading and (right := is_right(question, reading.ruling)) is not None:
            yield signs_of(reading, tokens, best_match(workspace, question["q"], [game]).confidence), right


def main() -> None:
    questions = [question for path in CALIBRATING for question in read_questions(path) if question["kind"] != "lookup"]
    with tempfile.TemporaryDirectory() as home:
        signs, rights = zip(*verdicts(Workspace(Path(home)), questions), strict=True)
    rows, right = np.array([list(one.values()) for one in signs], float), np.array(rights)
    regression = LogisticRegression(fit_intercept=False, max_iter=1000)
    chances = cross_val_predict(regression, rows, right, method="predict_proba")[:, 1]
    decided = sum(question["kind"] != "silent" for question in questions)
    print(f"{decided} situations and {len(questions) - decided} silent questions")
    for least in sorted({0, 0.8, 0.9, 0.95, 0.99, LEAST_FOR_A_VERDICT}):
        ruled = right[chances >= least]
        print(f"from {least}: {ruled.sum() / decided:.3f} right, {(~ruled).sum() / len(questions):.4f} wrong")
    weights = dict(zip(signs[0], regression.fit(rows, right).coef_[0].round(3).tolist(), strict=True))
    CALIBRATION_FILE.write_text(json.dumps(weights, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main()
