"""What teaching costs: a warm answer, one new lesson, and a very large book.

python -m benchmarks.teaching

The large book's lessons are made of the real ones' words, and the time to embed them is left out.
"""

import random
import resource
import statistics
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

import numpy as np

from benchmarks.rulebooks import HERE, lessons_for, questions_by_book
from engine import Umpire
from indexer.models import Embedder, Embedding, unit_length

PASSAGES, LESSONS_EACH = 3000, 8


def timed(work) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def warm_median(umpire: Umpire, asked: list[str]) -> float:
    umpire.ask(asked[0], game="book")
    return statistics.median(timed(lambda question=question: umpire.ask(question, game="book")) for question in asked)


def one_lesson(umpire: Umpire, passage: str) -> float:
    def teach_and_ask() -> None:
        umpire.teach_answer("book", "may a zeppelin land here?", passage)
        assert umpire.ask("may a zeppelin land here?", game="book").citations[0].clause == passage

    return timed(teach_and_ask)


def random_embeddings(_, texts, *__, **___):
    numbers = np.random.default_rng(0)
    for text in dict.fromkeys(texts):
        tokens = numbers.standard_normal((len(text.split()) + 5, 384), np.float32)
        yield text, Embedding(unit_length(tokens.mean(axis=0)), tokens)


def main() -> None:
    books = questions_by_book(["rulebooks", "rulebooks-table-talk"])
    book = max((one for one in books if lessons_for(one)), key=lambda one: len(lessons_for(one)))
    asked, lessons = [question["q"] for question in books[book]], lessons_for(book)
    with tempfile.TemporaryDirectory() as home:
        umpire = Umpire(home=home)
        umpire.import_files(book, game="book")
        untaught = warm_median(umpire, asked)
        umpire.teach("book", lessons)
        taught = warm_median(umpire, asked)
        print(f"{book.name}: warm median {untaught * 1000:.0f} ms untaught, {taught * 1000:.0f} ms taught")
        print(f"one new lesson holds after {one_lesson(umpire, lessons[0]['passage']):.2f} s")
        models = umpire._workspace.cache / "models"

    words = [
        word for file in (HERE / "lessons").iterdir() for word in file.read_text("utf-8").split() if word.isalpha()
    ]
    choices = random.Random(0).choices
    with tempfile.TemporaryDirectory() as folder, patch.object(Embedder, "embed_tokens", random_embeddings):
        (cache := Path(folder, "cache")).mkdir()
        (cache / "models").symlink_to(models)
        large = Path(folder, "large.md")
        large.write_text("".join(f"{' '.join(choices(words, k=30))}.\n\n" for _ in range(PASSAGES)), "utf-8")
        umpire = Umpire(home=Path(folder, "home"), cache=cache)
        umpire.import_files(large, game="book")
        lines = [
            {"passage": line.passage, "questions": [" ".join(choices(words, k=11)) for _ in range(LESSONS_EACH)]}
            for line in umpire.worksheet("book")
        ]
        seconds = timed(lambda: (umpire.teach("book", lines), umpire.ask(asked[0], game="book")))
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"{len(lines)} passages with {LESSONS_EACH} lessons each: {seconds:.1f} s, peak {peak:.0f} MB")
        print(f"there, one new lesson holds after {one_lesson(umpire, lines[0]['passage']):.2f} s")


if __name__ == "__main__":
    main()
