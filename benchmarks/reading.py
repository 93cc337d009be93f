"""How questions are read into rulings, with the reason for each miss.

python -m benchmarks.reading [FILE...] [--game ID] [--misses]
python -m benchmarks.reading --game ID --explain QUESTION
"""

import argparse
import json
import statistics
import tempfile
import time
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from benchmarks.questions import RULINGS, Question, read_questions, share
from corpus.languages import Language
from engine.asking.finding import best_match
from engine.checks.registry import check_in
from engine.checks.ruling import Ruling
from engine.checks.runner import run_check
from engine.situations import explain_reading, read_question
from engine.situations.audit import faults_in_reading_data
from engine.workspace import Workspace
from kb.game import Game
from kb.loading import game_folders, load_game

TUNING = sorted((Path(__file__).parent / "questions").glob("tuning*.jsonl"))
SITUATIONAL = ("legality", "quantity", "chance")


class Asked(NamedTuple):
    """The reader's arguments."""

    question: str
    lang: Language
    game: Game
    clauses: list[str]
    confidence: float


def retrieved(workspace: Workspace, text: str, game_id: str) -> Asked:
    match = best_match(workspace, text, [load_game(game_id)])
    lang = match.scores.lang
    return Asked(text, lang, match.game, match.ranking(text, lang, workspace.models.reranker), match.confidence)


def judge(question: Question, asked: Asked) -> Question:
    started = time.process_time()
    understood = read_question(*asked)
    judged = {**question, "seconds": time.process_time() - started, "outcome": "undecided", "cited": True}
    is_sure = understood and understood.is_sure
    ruling = run_check(check_in(asked.game, understood.check), understood.facts) if is_sure else None
    if ruling and question["lines"]:
        first, last = asked.game.clauses[ruling.clauses[0]].lines
        judged["cited"] = any(first <= end and start <= last for start, end in question["lines"])
    if ruling and ruling.verdict in RULINGS and question["kind"] != "lookup":
        judged["outcome"] = "right" if is_as_labelled(question, ruling) else "wrong"
    return judged


def is_as_labelled(question: Question, ruling: Ruling) -> bool:
    is_number = question["kind"] in ("quantity", "chance")
    wanted = Fraction(str(question["answer"])) if is_number else question.get("answer")
    return wanted == (ruling.verdict if ruling.value is None else ruling.value)


def figures(judged: list[Question]) -> dict[str, float | None]:
    milliseconds = sorted(1000 * question["seconds"] for question in judged)
    return {
        "rulings_right": share(q["outcome"] == "right" for q in judged if q["kind"] in SITUATIONAL),
        "rulings_wrong": share(q["outcome"] == "wrong" for q in judged if q["kind"] != "lookup"),
        "other_clause_cited": share(not q["cited"] for q in judged),
        "median_ms": round(statistics.median(milliseconds), 1),
        "p95_ms": round(milliseconds[int(0.95 * len(milliseconds))], 1),
    }


def is_miss(question: Question) -> bool:
    wanted = "right" if question["kind"] in SITUATIONAL else "undecided"
    return bool(question["outcome"] != wanted or not question["cited"])


def explain(asked: Asked) -> None:
    print(*(f"    {note}" for note in explain_reading(*asked)), sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path, default=TUNING)
    parser.add_argument("--game", choices=list(game_folders()))
    parser.add_argument("--misses", action="store_true", help="explain each miss")
    parser.add_argument("--explain", metavar="QUESTION", help="show how one question is read")
    options = parser.parse_args()
    games = [options.game] if options.game else list(game_folders())
    if faults := [fault for game in games for fault in faults_in_reading_data(load_game(game))]:
        parser.exit(2, "\n".join([*faults, ""]))
    with tempfile.TemporaryDirectory() as home:
        workspace = Workspace(Path(home))
        for game in games if options.explain else ():
            print(game)
            explain(retrieved(workspace, options.explain, game))
        for path in () if options.explain else options.files:
            judged = []
            for question in (question for question in read_questions(path) if question["game"] in games):
                asked = retrieved(workspace, question["q"], question["game"])
                judged.append(judge(question, asked))
                if options.misses and is_miss(judged[-1]):
                    print(
                        f"{judged[-1]['outcome']}: {asked.question} | want {question.get('answer', question['kind'])}"
                    )
                    explain(asked)
            print(path.name, json.dumps(figures(judged)) if judged else "holds no question on that game")


if __name__ == "__main__":
    main()
