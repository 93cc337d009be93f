"""Citations, silences and sure answers in imported rulebooks.

python -m benchmarks.rulebooks [--held-out] [--taught] [--misses]

The questions on rulebooks are model-written and model-labelled; the lessons and the book in benchmarks/books are
model-written. Other people's books are read from ../shared and from the folder that UMPIRE_BENCHMARK_BOOKS names;
benchmarks/books/README.md says where they come from. A refusal counts as a missed citation.
"""

import argparse
import json
import os
import tempfile
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from benchmarks.questions import Question, read_questions, share
from engine import Answer, Citation, Umpire

HERE = Path(__file__).parent
OUTSIDE = HERE.resolve().parents[1] / "shared" / "outside"


def questions_by_book(files: Iterable[str] = ("rulebooks",)) -> dict[Path, list[Question]]:
    """Only the books that are at hand."""
    folders = [HERE / "books", OUTSIDE / "rulebooks", Path(os.environ.get("UMPIRE_BENCHMARK_BOOKS", HERE / "books"))]
    found = defaultdict(list)
    for question in (one for name in files for one in read_questions(HERE / "questions" / f"{name}.jsonl")):
        if book := next(
            (folder / question["book"] for folder in folders if (folder / question["book"]).exists()), None
        ):
            found[book].append(question)
    return dict(found)


def xquad() -> dict[Path, list[Question]]:
    folder = OUTSIDE / "xquad"
    return {folder / "xquad.ru.md": read_questions(folder / "xquad.questions.jsonl")} if folder.is_dir() else {}


def lessons_for(book: Path) -> list[dict[str, Any]]:
    """For the book imported as the game `book`."""
    file = HERE / "lessons" / f"{book.name}.jsonl"
    return read_questions(file) if file.exists() else []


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
        "right_when_sure": share(q["kind"] != "silent" and is_cited(q, a, 1) for q, a in pairs if a.sure),
        "sure": share(a.sure for _, a in answerable),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", action="store_true", help="list each miss")
    parser.add_argument("--held-out", action="store_true", help="the books that nothing was fitted on")
    parser.add_argument("--taught", action="store_true", help="with the lessons in benchmarks/lessons")
    options = parser.parse_args()
    on_rules = []
    books = questions_by_book(["rulebooks-held-out"]) if options.held_out else questions_by_book() | xquad()
    for book, questions in books.items():
        with tempfile.TemporaryDirectory() as home:
            umpire = Umpire(home=home)
            umpire.import_files(book, game="book")
            umpire.teach("book", lessons_for(book) if options.taught else [])
            pairs = [(question, umpire.ask(question["q"], game="book")) for question in questions]
        for q, a in pairs if options.misses else []:
            if not (a.verdict == "silent" if q["kind"] == "silent" else is_cited(q, a, 1)):
                print(f"  {q['kind']}: {q['q']} | got {a.verdict}: {a.citations[0].text[:80]}")
        print(book.name, json.dumps(figures(pairs)))
        on_rules += pairs if "book" in questions[0] else []
    print("all rulebooks", json.dumps(figures(on_rules)))


if __name__ == "__main__":
    main()
