"""Citations and silences in imported rulebooks, which bring no edition or examples.

python -m benchmarks.rulebooks [--misses]

The questions on rulebooks are model-written and model-labelled, and so is the book in benchmarks/books. The other
books and XQuAD are read from ../shared. A refusal counts as a missed citation. The constants of indexer/passages and
engine/asking were chosen with these questions in view.
"""

import argparse
import json
import tempfile
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from benchmarks.questions import Question, read_questions, share
from engine import Answer, Citation, Umpire

HERE = Path(__file__).parent
OUTSIDE = HERE.resolve().parents[1] / "shared" / "outside"


def questions_by_book(files: Iterable[str] = ("rulebooks",)) -> dict[Path, list[Question]]:
    """Only the books that are at hand."""
    found = defaultdict(list)
    for question in (one for name in files for one in read_questions(HERE / "questions" / f"{name}.jsonl")):
        own = HERE / "books" / question["book"]
        found[own if own.exists() else OUTSIDE / "rulebooks" / question["book"]].append(question)
    if OUTSIDE.is_dir():
        found[OUTSIDE / "xquad" / "xquad.ru.md"] = read_questions(OUTSIDE / "xquad" / "xquad.questions.jsonl")
    return {book: questions for book, questions in found.items() if book.exists()}


def answers_it(question: Question, citation: Citation) -> bool:
    if "holds" in question:
        return any(words in citation.text for words in question["holds"])
    start, end = citation.source.lines or (0, 0)
    return any(start <= last and first <= end for first, last in question["lines"])


def is_cited(question: Question, answer: Answer, depth: int) -> bool:
    return answer.verdict != "silent" and any(answers_it(question, one) for one in answer.citations[:depth])


def marks_it(question: Question, citation: Citation) -> bool:
    return any(words in citation.text[slice(*citation.deciding or (0, 0))] for words in question["holds"])


def figures(pairs: list[tuple[Question, Answer]]) -> dict[str, float | None]:
    answerable = [(q, a) for q, a in pairs if q["kind"] != "silent"]
    return {
        "questions": len(pairs),
        "cite_at_1": share(is_cited(q, a, 1) for q, a in answerable),
        "cite_at_3": share(is_cited(q, a, 3) for q, a in answerable),
        "sentence_marked": share(
            marks_it(q, a.citations[0]) for q, a in answerable if "holds" in q and is_cited(q, a, 1)
        ),
        "refused": share(a.verdict == "silent" for _, a in answerable),
        "silent_found": share(a.verdict == "silent" for q, a in pairs if q["kind"] == "silent"),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", action="store_true", help="list each miss")
    options = parser.parse_args()
    on_rules = []
    for book, questions in questions_by_book().items():
        with tempfile.TemporaryDirectory() as home:
            umpire = Umpire(home=home)
            umpire.import_files(book, game="book")
            pairs = [(question, umpire.ask(question["q"], game="book")) for question in questions]
        for q, a in pairs if options.misses else []:
            if not (a.verdict == "silent" if q["kind"] == "silent" else is_cited(q, a, 1)):
                print(f"  {q['kind']}: {q['q']} | got {a.verdict}: {a.citations[0].text[:80]}")
        print(book.name, json.dumps(figures(pairs)))
        on_rules += pairs if "book" in questions[0] else []
    print("all rulebooks", json.dumps(figures(on_rules)))


if __name__ == "__main__":
    main()
