"""Fits the weights that tell a silent text from one that answers, and cross-validates them.

    python -m benchmarks.silence

A logistic regression on the signs of a match, over the tuning questions. For each file it then reports the silences
found and the answerable questions refused, by weights fitted without that file.
"""

import tempfile
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.questions import read_questions, share
from engine.asking.finding import best_match
from engine.workspace import Workspace
from indexer.clauses.matching import SILENT_BELOW
from kb.loading import load_game

FILES = [
    Path(__file__).parent / "questions" / f"{name}.jsonl" for name in ("tuning", "tuning-lookups", "tuning-situations")
]
SHRINKAGE = 0.05


def fitted(signs, answerable):
    def loss(weights):
        odds = signs @ weights
        penalty = SHRINKAGE * np.r_[0, weights[1:]]  # none on the bias
        gradient = signs.T @ (expit(odds) - answerable) + 2 * penalty
        return np.logaddexp(0, odds).sum() - odds @ answerable + penalty @ weights, gradient

    return minimize(loss, np.zeros(signs.shape[1]), jac=True).x


def main() -> None:
    questions = [(path, question) for path in FILES for question in read_questions(path)]
    with tempfile.TemporaryDirectory() as home:
        workspace = Workspace(Path(home))
        found = [best_match(workspace, q["q"], [load_game(q["game"])]).signs for _, q in questions]
    signs = np.array([list(one.values()) for one in found])
    answerable = np.array([q["kind"] != "silent" for _, q in questions])
    print("WEIGHTS =", dict(zip(found[0], fitted(signs, answerable).round(1).tolist(), strict=True)))
    for held_out in FILES:
        held = np.array([path == held_out for path, _ in questions])
        silent = signs @ fitted(signs[~held], answerable[~held]) < SILENT_BELOW
        print(
            held_out.name,
            "silences found",
            share(silent[held & ~answerable].tolist()),
            "refused",
            share(silent[held & answerable].tolist()),
        )


if __name__ == "__main__":
    main()
