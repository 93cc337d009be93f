"""Fits the weights of an answer's confidence, and prints their calibration on what they were not fitted on.

    python -m benchmarks.confidence [--signs FILE]

Each book is judged by weights fitted on the other books, its translation left out with it. The built-in games are
fitted on tuning questions and judged on held-out ones. The questions are model-written and model-labelled.
"""

import argparse
import json
import tempfile
from collections.abc import Iterator
from itertools import pairwise
from math import isfinite
from pathlib import Path
from typing import Any

import numpy as np
from scipy.special import expit

from benchmarks import questions, rulebooks
from benchmarks.questions import read_questions, share
from benchmarks.silence import fitted
from corpus.locations import cache_folder
from engine import Answer, Umpire
from engine.asking.confidence import SURE_FROM, clause_signs, passage_signs
from engine.asking.finding import best_match
from engine.asking.passage_answers import answer_from, find
from engine.workspace import Workspace
from kb.loading import load_game

Row = dict[str, Any]
QUESTIONS = Path(__file__).parent / "questions"
BOOK_FILES = ("rulebooks", "rulebooks-table-talk")
TUNING, HELD_OUT = "tuning", "held-out"
BANDS = (0, 0.2, 0.4, 0.6, 0.8, 0.9, 1.001)
THRESHOLDS = sorted({0.6, 0.7, 0.75, 0.85, 0.9, SURE_FROM})


def row_of(group: str, question: questions.Question, answer: Answer, signs: dict[str, float], right: bool) -> Row:
    answerable = question["kind"] != "silent"
    return {
        "group": group,
        "signs": signs,
        "answerable": answerable,
        "right": answerable and right,
        "refused": answer.verdict == "silent",
        "ruled": bool(answer.check and (answer.verdict != "cited" or answer.steps or answer.alternatives)),
    }


def passage_rows() -> Iterator[Row]:
    for book, asked in rulebooks.questions_by_book(BOOK_FILES).items():
        if "book" not in asked[0]:  # XQuAD is no rulebook
            continue
        with tempfile.TemporaryDirectory() as home:
            Umpire(home=home).import_files(book, game="book")
            workspace = Workspace(Path(home), cache_folder())
            for question in asked:
                if (finding := find(workspace, question["q"], "book")) and isfinite(finding.margin):
                    answer = answer_from(workspace, finding, question["lang"])
                    right = question["kind"] != "silent" and rulebooks.answers_it(question, answer.citations[0])
                    yield row_of(book.name.split(".")[0], question, answer, passage_signs(finding), right)


def clause_rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as home:
        umpire, workspace = Umpire(home=home), Workspace(Path(home), cache_folder())
        for name in (TUNING, HELD_OUT):
            for question in read_questions(QUESTIONS / f"{name}.jsonl"):
                answer = umpire.ask(question["q"], game=question["game"])
                match = best_match(workspace, question["q"], [load_game(question["game"])])
                right = questions.is_cited(question, answer.model_copy(update={"verdict": "cited"}), 1)
                yield row_of(name, question, answer, clause_signs(match, answer.citations[0].clause), right)


def weights_of(rows: list[Row]) -> dict[str, float]:
    searched = [row for row in rows if not row["ruled"]]
    signs = np.array([list(row["signs"].values()) for row in searched])
    weights = fitted(signs, np.array([row["right"] for row in searched]))
    return dict(zip(rows[0]["signs"], weights.round(2).tolist(), strict=True))


def judged(rows: list[Row], weights: dict[str, float]) -> list[Row]:
    odds = [sum(weights[name] * sign for name, sign in row["signs"].items()) for row in rows]
    return [{**row, "chance": 1 if row["ruled"] else float(expit(one))} for row, one in zip(rows, odds, strict=True)]


def figures(rows: list[Row], threshold: float) -> str:
    shown = [not row["refused"] and row["chance"] >= threshold for row in rows]
    pairs = list(zip(rows, shown, strict=True))
    return json.dumps(
        {
            "shown": sum(shown),
            "right_when_sure": share(row["right"] for row, sure in pairs if sure),
            "sure": share(sure for row, sure in pairs if row["answerable"]),
            "silent_shown_as_rule": share(sure for row, sure in pairs if not row["answerable"]),
        }
    )


def report(rows: list[Row]) -> None:
    for low, high in pairwise(BANDS):
        if band := [row for row in rows if low <= row["chance"] < high and not row["ruled"]]:
            said, right = np.mean([row["chance"] for row in band]), share(row["right"] for row in band)
            print(f"  {low:.1f} to {high:.1f}: {len(band)} questions, confidence {said:.2f}, right {right:.2f}")
    for threshold in (0, *THRESHOLDS):
        print(f"  sure from {threshold}:", figures(rows, threshold))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--signs", type=Path, help="keep the signs in this file, and use it if it exists")
    kept = parser.parse_args().signs
    if kept and kept.exists():
        passages, clauses = json.loads(kept.read_text("utf-8"))
    else:
        passages, clauses = list(passage_rows()), list(clause_rows())
        if kept:
            kept.write_text(json.dumps([passages, clauses]), "utf-8")
    print("PASSAGE_WEIGHTS =", weights_of(passages))
    held_out = []
    for book in dict.fromkeys(row["group"] for row in passages):
        others = [row for row in passages if row["group"] != book] or passages
        own = judged([row for row in passages if row["group"] == book], weights_of(others))
        print(f"  {book}:", figures(own, SURE_FROM))
        held_out += own
    report(held_out)
    weights = weights_of([row for row in clauses if row["group"] == TUNING])
    print("CLAUSE_WEIGHTS =", weights)
    report(judged([row for row in clauses if row["group"] == HELD_OUT], weights))


if __name__ == "__main__":
    main()
