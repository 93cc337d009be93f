"""Citations, silences and rulings on labelled questions.

python -m benchmarks.questions FILE... [--no-game] [--misses]

A refusal counts as a missed citation, and a ruling on a silent question as a wrong ruling.
"""

import argparse
import json
import tempfile
from collections.abc import Iterable, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any

from engine import Answer, Umpire
from engine.results import DECISIONS

Question = dict[str, Any]


def read_questions(path: Path) -> list[Question]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines() if line.strip()]


def is_cited(question: Question, answer: Answer, depth: int) -> bool:
    found = [c.source.lines for c in answer.citations[:depth] if c.game == question["game"] and c.source.lines]
    overlap = any(start <= last and first <= end for start, end in found for first, last in question["lines"])
    return overlap and answer.verdict != "silent"


def is_right(question: Question, answer: Answer) -> bool | None:
    """None where no ruling of the kind asked for was given."""
    if answer.verdict not in DECISIONS or question["kind"] == "lookup":
        return None
    if question["kind"] == "silent":
        return False
    if question["kind"] == "legality":
        return answer.verdict == question["answer"] if answer.value is None else None
    if answer.value is None:
        return False if answer.verdict == "forbidden" else None
    return Fraction(str(answer.value)) == Fraction(str(question["answer"]))


def share(flags: Iterable[bool]) -> float | None:
    counted = list(flags)
    return round(sum(counted) / len(counted), 3) if counted else None


def figures(pairs: Sequence[tuple[Question, Answer]]) -> dict[str, float | None]:
    answerable = [(q, a) for q, a in pairs if q["kind"] != "silent"]
    languages = {q["lang"] for q, _ in answerable}
    return {
        "cite_at_1": share(is_cited(q, a, 1) for q, a in answerable),
        "cite_at_3": share(is_cited(q, a, 3) for q, a in answerable),
        "worst_language_at_1": min(
            share(is_cited(q, a, 1) for q, a in answerable if q["lang"] == lang) or 0 for lang in languages
        ),
        "silent_found": share(a.verdict == "silent" for q, a in pairs if q["kind"] == "silent"),
        "language_right": share(a.lang == q["lang"] for q, a in pairs),
        "rulings_right": share(is_right(q, a) is True for q, a in answerable if q["kind"] != "lookup"),
        "rulings_wrong": share(is_right(q, a) is False for q, a in pairs if q["kind"] != "lookup"),
        "forms_for_the_rest": share(
            a.check is not None for q, a in answerable if q["kind"] != "lookup" and is_right(q, a) is None
        ),
    }


def is_miss(question: Question, answer: Answer) -> bool:
    if question["kind"] == "silent":
        return answer.verdict != "silent"
    return not is_cited(question, answer, 1) or (question["kind"] != "lookup" and not is_right(question, answer))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--no-game", action="store_true", help="do not say which game is meant")
    parser.add_argument("--misses", action="store_true", help="list each miss")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        umpire = Umpire(home=home)
        for path in options.files:
            pairs = [(q, umpire.ask(q["q"], game=None if options.no_game else q["game"])) for q in read_questions(path)]
            for q, a in pairs if options.misses else []:
                if is_miss(q, a):
                    wanted = f"{q.get('answer', q['kind'])} {q['lines']}"
                    mark = "WRONG " if is_right(q, a) is False else ""
                    print(
                        f"{mark}{q['id']} {q['q']} | want {wanted} | got {a.verdict} {a.value} {a.citations[0].clause}"
                    )
            print(path.name, json.dumps(figures(pairs)))


if __name__ == "__main__":
    main()
