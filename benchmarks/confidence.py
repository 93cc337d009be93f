"""Fits indexer/weights.json, and prints its calibration on books that were left out of the fit.

    python -m benchmarks.confidence [--write] [--clauses]

Each book is asked untaught, taught, thinly taught, half taught, and with a person's lessons that are then reworded.
The chances rest on the ranking, so run it twice with --write. The built-in games are fitted on tuning questions and
judged on held-out ones. The questions are model-written and model-labelled. See benchmarks/rulebooks.py for the books.
"""

import argparse
import json
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import isfinite
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, softmax

from benchmarks import questions, rulebooks
from benchmarks.questions import Question, read_questions, share
from corpus.locations import cache_folder
from engine import Umpire
from engine.asking.confidence import SURE_FROM, clause_signs, rivalry_signs, silent_from
from engine.asking.contest import find_in_books
from engine.asking.finding import best_match
from engine.asking.passage_signs import wording_signs
from engine.asking.searching import Finding
from engine.library.games import game_of
from engine.library.lessons import teachable
from engine.workspace import Workspace
from indexer.weights import WEIGHTS, WEIGHTS_FILE, Signs, by_teaching, weighed
from kb.loading import game_folders, load_game

QUESTIONS = Path(__file__).parent / "questions"
BOOK_FILES = ("rulebooks", "rulebooks-table-talk", "rulebooks-reworded")
BANDS = (0, 0.2, 0.4, 0.6, 0.8, 0.9, 1.001)
HANDICAPS = ("example", "no rule", "marked")
"""Too few questions meet them for a fit, so they keep their weights."""
WAYS = {"untaught": 1, "taught": 1, "thin": 2, "half": 3, "told": 1, "taught and told": 8}
"""Of the ordinary questions, every so many is asked."""
RIVALS_A_BOOK = 30
LESSONS = Path(__file__).parent / "lessons"
LEAST_USES, MOST_PHRASES = 5, 600


@dataclass
class Row:
    book: str
    way: str
    question: Question
    finding: Finding
    right: list[bool]
    """For each hit."""

    @property
    def is_silent(self) -> bool:
        return self.question["kind"] == "silent"


def lessons_in(way: str, book: Path) -> list[dict]:
    lessons = rulebooks.lessons_for(book) if way not in ("untaught", "told") else []
    by_passage = [line for line in lessons if "questions" in line]
    if way == "thin":
        return [{**line, "questions": line["questions"][1:5]} for line in by_passage]
    return by_passage[: len(by_passage) // 2] if way == "half" else lessons


def answers_it(question: Question, passage) -> bool:
    if "holds" in question:
        return any(words in passage.text for words in question["holds"])
    start, end = passage.lines or (0, 0)
    return any(start <= last and first <= end for first, last in question.get("lines", ()))


def rows_of(book: Path, asked: list[Question], way: str) -> Iterator[Row]:
    lessons = lessons_in(way, book)
    reworded = [question for question in asked if "rewords" in question] if "told" in way else []
    if ("told" in way and not reworded) or (way not in ("untaught", "told") and not lessons):
        return
    with tempfile.TemporaryDirectory() as home:
        umpire, workspace = Umpire(home=home), Workspace(Path(home), cache_folder())
        umpire.import_files(book, game="book")
        umpire.teach("book", lessons)
        rules = teachable(workspace, "book").rules.values()
        told = {
            question["rewords"]: next((rule.id for rule in rules if answers_it(question, rule.stored.passage)), None)
            for question in reworded
        }
        umpire.teach("book", [{"passage": rule, "questions": [q]} for q, rule in told.items() if rule], by="person")
        ordinary = [question for question in asked if "rewords" not in question and question["q"] not in told]
        for question in [*ordinary[:: WAYS[way]], *reworded]:
            finding = find_in_books(workspace, question["q"], [game_of(workspace, "book")])
            if finding.signs:
                right = [
                    question["kind"] != "silent" and answers_it(question, hit.stored.passage) for hit in finding.hits
                ]
                yield Row(book.name.split(".")[0], way, question, finding, right)


def matrix(signs: list[Signs], names: list[str]) -> np.ndarray:
    return np.array([[one.get(name, 0) for name in names] for one in signs], float)


def logistic(signs: list[Signs], outcomes: list[bool], shrinkage: float = 2.0) -> dict[str, float]:
    names = sorted({name for one in signs for name, value in one.items() if value})
    values, wanted = matrix(signs, names), np.array(outcomes)
    sizes = np.maximum(np.abs(values).max(axis=0) / 4, 0.15)  # so that each sign is shrunk alike, a rare one too
    scale = np.array([10 if name.endswith("bias") else 1 for name in names]) / sizes

    def loss(weights):
        odds = values @ (weights * scale)
        gradient = scale * (values.T @ (expit(odds) - wanted)) + 2 * shrinkage * weights
        return np.logaddexp(0, odds).sum() - odds @ wanted + shrinkage * weights @ weights, gradient

    weights = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B").x * scale
    return dict(zip(names, weights.round(3).tolist(), strict=True))


def ranking(races: list[tuple[list[Signs], list[float], list[bool]]]) -> dict[str, float]:
    """Each race is the rivals' signs, the scores that they start with, and which of them are right."""
    races = [race for race in races if any(race[2])]
    names = sorted({name for signs, _, _ in races for one in signs for name, value in one.items() if value})
    widest = max(len(right) for _, _, right in races)
    values, wanted = np.zeros((len(races), widest, len(names))), np.zeros((len(races), widest))
    starts = np.full(wanted.shape, -1e9)
    for at, (signs, start, right) in enumerate(races):
        values[at, : len(right)], starts[at, : len(right)], wanted[at, : len(right)] = (
            matrix(signs, names),
            start,
            right,
        )
    shrinkage = 0.02

    def loss(weights):
        chances = softmax(starts + values @ weights, axis=1)
        won = (chances * wanted).sum(axis=1, keepdims=True) + 1e-12
        gradient = np.tensordot(chances - chances * wanted / won, values, 2) + 2 * shrinkage * weights
        return -np.log(won).sum() + shrinkage * weights @ weights, gradient

    weights = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B").x
    return dict(zip(names, weights.round(3).tolist(), strict=True))


def ranking_weights(rows: list[Row]) -> dict[str, dict[str, float]]:
    fixed = {name: weight for name, weight in WEIGHTS["passage"].items() if name.endswith(HANDICAPS)}
    first, second = [], []
    for row in rows:
        signs = [by_teaching(hit.signs, hit.is_taught) for hit in row.finding.hits]
        free = [{name: value for name, value in one.items() if name not in (*fixed, "bias")} for one in signs]
        first.append(
            (free, [weighed("passage", {name: one.get(name, 0) for name in fixed}) for one in signs], row.right)
        )
        read = [(hit, right) for hit, right in zip(row.finding.hits, row.right, strict=True) if isfinite(hit.logit)]
        both = [by_teaching({"logit": hit.logit, "retrieval": hit.retrieval}, hit.is_taught) for hit, _ in read]
        second.append((both, [0] * len(read), [right for _, right in read]))
    both = ranking(second)
    ways = [way for way in ("", "taught ") if f"{way}logit" in both]
    reading = {f"{way}logit": round(both[f"{way}logit"] / both[f"{way}retrieval"], 3) for way in ways}
    return {"passage": ranking(first) | fixed, "reading": reading}


def chance_weights(rows: list[Row]) -> dict[str, dict[str, float]]:
    answerable = [row for row in rows if not row.is_silent]
    return {
        "silence": logistic([row.finding.signs for row in rows], [row.is_silent for row in rows]),
        "first": logistic([row.finding.signs for row in answerable], [row.right[0] for row in answerable]),
    }


def wording_weights(left_out: str = "") -> dict[str, float]:
    """From the books' lessons, and never from their test questions."""
    from sklearn.feature_extraction import DictVectorizer  # sentence-transformers brings it
    from sklearn.linear_model import LogisticRegression

    files = [file for file in sorted(LESSONS.iterdir()) if file.name.split(".")[0] not in (left_out, *held_out_books())]
    lines = [line for file in files for line in read_questions(file)]
    asked = [
        (q, kind == "unanswered") for line in lines for kind in ("questions", "unanswered") for q in line.get(kind, ())
    ]
    signs = [wording_signs(question) for question, _ in asked]
    uses = Counter(phrase for one in signs for phrase in one)
    columns = DictVectorizer()
    values = columns.fit_transform([{k: v for k, v in one.items() if uses[k] >= LEAST_USES} for one in signs])
    values.indices, values.indptr = values.indices.astype(np.int32), values.indptr.astype(np.int32)
    (weights,) = LogisticRegression(class_weight="balanced").fit(values, [silent for _, silent in asked]).coef_
    strongest = np.sort(np.argsort(-np.abs(weights))[:MOST_PHRASES])
    return {columns.feature_names_[at]: round(float(weights[at]), 2) for at in strongest}


def held_out_books() -> set[str]:
    return {question["book"].split(".")[0] for question in read_questions(QUESTIONS / "rulebooks-held-out.jsonl")}


def set_wording(rows: list[Row]) -> None:
    """As for a new book: by the lessons of the others."""
    for book in dict.fromkeys(row.book for row in rows):
        WEIGHTS["wording"] = wording_weights(book)
        for row in (row for row in rows if row.book == book and "prose bias" not in row.finding.signs):
            sign = {"wording": weighed("wording", wording_signs(row.question["q"]))}
            row.finding.signs.update(by_teaching(sign, row.finding.hits[0].is_taught))
    WEIGHTS["wording"] = wording_weights()


def judged(rows: list[Row]) -> list[tuple[Row, float, float]]:
    """Each row with its chances of silence and of a right first passage, by the weights of the other books."""
    found = []
    for book in dict.fromkeys(row.book for row in rows):
        weights = chance_weights([row for row in rows if row.book != book or book == "xquad"] or rows)
        for row in (row for row in rows if row.book == book):
            silence, first = (
                expit(sum(weights[part].get(name, 0) * sign for name, sign in row.finding.signs.items()))
                for part in ("silence", "first")
            )
            found.append((row, silence, (1 - silence) * first))
    return found


def report(name: str, rows: list[tuple[Row, float, float]]) -> None:
    answerable = [
        (row, silence < silent_from(row.finding.signs), chance >= SURE_FROM)
        for row, silence, chance in rows
        if not row.is_silent
    ]
    figures = {
        "questions": len(rows),
        "first": share(kept and row.right[0] for row, kept, _ in answerable),
        "in_three": share(kept and any(row.right[:3]) for row, kept, _ in answerable),
        "silences": share(silence >= silent_from(row.finding.signs) for row, silence, _ in rows if row.is_silent),
        "right_when_sure": share(row.right[0] for row, _, chance in rows if chance >= SURE_FROM),
        "sure": share(sure for _, _, sure in answerable),
    }
    print(f"{name}:", json.dumps(figures))


def calibration(outcomes: list[tuple[float, bool]]) -> None:
    for low, high in pairwise(BANDS):
        if band := [(chance, right) for chance, right in outcomes if low <= chance < high]:
            print(f"  {low:.1f} to {high:.1f}: {len(band)} questions, confidence and right", np.mean(band, 0).round(2))


def rivalry_weights(rows: list[Row], books: list[Path]) -> dict[str, float]:
    """From questions on the books put to the built-in games, and questions on those games put to the books."""
    games, tuning = [load_game(game) for game in game_folders()], read_questions(QUESTIONS / "tuning.jsonl")
    with tempfile.TemporaryDirectory() as home:
        workspace = Workspace(Path(home), cache_folder())
        own = [(row.question, row.finding) for row in rows if row.way in ("untaught", "taught")][::3]
    signs = [rivalry_signs(best_match(workspace, q["q"], games), finding.signs) for q, finding in own]
    for at, book in enumerate(books):
        asked = [{**question, "kind": "silent"} for question in tuning[at :: len(books)][:RIVALS_A_BOOK]]
        for row in (*rows_of(book, asked, "untaught"), *rows_of(book, asked, "taught")):
            signs.append(rivalry_signs(best_match(workspace, row.question["q"], games), row.finding.signs))
    outcomes = [at < len(own) for at in range(len(signs))]
    weights = logistic(signs, outcomes, 0.02)
    odds = matrix(signs, list(weights)) @ np.array(list(weights.values()))
    print("the right side, with no game named:", share(((odds > 0) == outcomes).tolist()))
    return weights


def clause_weights() -> dict[str, float]:
    rows = {}
    with tempfile.TemporaryDirectory() as home:
        umpire, workspace = Umpire(home=home), Workspace(Path(home), cache_folder())
        for name in ("tuning", "held-out"):
            for question in read_questions(QUESTIONS / f"{name}.jsonl"):
                answer = umpire.ask(question["q"], game=question["game"])
                if answer.check and (answer.verdict != "cited" or answer.steps or answer.alternatives):
                    continue
                match = best_match(workspace, question["q"], [load_game(question["game"])])
                right = questions.is_cited(question, answer.model_copy(update={"verdict": "cited"}), 1)
                row = clause_signs(match, answer.citations[0].clause), right and question["kind"] != "silent"
                rows.setdefault(name, []).append(row)
    WEIGHTS["clause"] = logistic(*map(list, zip(*rows["tuning"], strict=True)), 0.05)
    calibration([(expit(weighed("clause", signs)), right) for signs, right in rows["held-out"]])
    return WEIGHTS["clause"]


def fit(rows: list[Row]) -> None:
    set_wording(rows)
    held_out = judged(rows)
    on_rules = [one for one in held_out if one[0].book != "xquad"]
    for way in WAYS:
        own = [one for one in on_rules if one[0].way == way]
        report(way, [one for one in own if "rewords" not in one[0].question])
        if "told" in way:
            report(f"{way}, reworded", [one for one in own if "rewords" in one[0].question])
    report("xquad, fitted on", [one for one in held_out if one[0].book == "xquad"])
    calibration([(chance, row.right[0]) for row, _, chance in on_rules])
    WEIGHTS.update(ranking_weights([row for row in rows if row.book != "xquad"]) | chance_weights(rows))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="keep the weights")
    parser.add_argument("--clauses", action="store_true", help="fit the built-in games' weights too")
    options = parser.parse_args()
    books = rulebooks.questions_by_book(BOOK_FILES)
    rows = [
        row for book, asked in (books | rulebooks.xquad()).items() for way in WAYS for row in rows_of(book, asked, way)
    ]
    fit(rows)
    WEIGHTS["books"] = rivalry_weights(rows, list(books))
    if options.clauses:
        clause_weights()
    if options.write:
        WEIGHTS_FILE.write_text(json.dumps(WEIGHTS, indent=1, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    main()
