"""Answers and imports as a library grows from 1,000 to 100,000 passages.

python -m benchmarks.growth

Synthetic: all books but one. Their sentences are drawn at random from a word-pair chain over the built-in games'
German editions and the one real book, so they share its small vocabulary, which is the hard case for the word index.
Their vectors are random, since embedding them would take a quarter of an hour. All are in the same game as the
real book (benchmarks/books), so every question searches all of them.

Real: the library, the index, the book that is asked about, the questions, both models, and the added page.
"""

import random
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

import numpy as np

from benchmarks.processes import cold_ask, scratch_workspace, seconds
from benchmarks.rulebooks import HERE, is_cited, questions_by_book
from engine.asking.answering import ask
from engine.library.importing import import_paths, import_uploads
from engine.workspace import Workspace
from indexer.models import Embedding, Vectors
from indexer.models.settings import Settings, Texts
from kb.loading import load_games

SIZES = (1_000, 3_000, 10_000, 30_000, 100_000)
PASSAGES_A_BOOK = 1_000
BOOK = HERE / "books" / "salzmark.de.md"
GAME = "shelf"
TOKENS_A_WORD = 1.6


class RandomVectors:
    """Stands in for the embedding model while the synthetic books are imported."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._random = np.random.default_rng(0)
        self._pool = self._random.standard_normal((4096, settings.dimensions), np.float32)

    def run(self, inputs: Sequence[Texts]) -> Vectors:
        return self._random.standard_normal((len(inputs), self.settings.dimensions), np.float32)

    def embed_tokens(self, texts: Sequence[str]) -> list[Embedding]:
        lengths = [2 + int(TOKENS_A_WORD * len(text.split())) for text in texts]
        vectors = self.run([(text,) for text in texts])
        return [Embedding(vector, self._pool[at : at + lengths[at]]) for at, vector in enumerate(vectors)]


def synthetic_passages() -> Iterator[str]:
    texts = [clause.text.in_language("de") for game in load_games() for clause in game.clauses.values()]
    words = [word for word in " ".join([*texts, BOOK.read_text("utf-8")]).split() if word.isalpha()]
    following = defaultdict(list)
    for word, after in pairwise([*words, words[0]]):
        following[word].append(after)
    chance = random.Random(0)

    def sentence() -> str:
        chain = [chance.choice(words)]
        for _ in range(chance.randint(6, 18)):
            chain.append(chance.choice(following[chain[-1]]))
        return " ".join([chain[0].capitalize(), *chain[1:]]) + "."

    while True:
        yield " ".join(sentence() for _ in range(chance.randint(1, 3)))


def grow(workspace: Workspace, size: int, passages: Iterator[str]) -> None:
    filler = Workspace(workspace.home, workspace.cache)
    filler.models.embedder.use(RandomVectors(workspace.models.embedder.load().settings))
    while (held := passages_held(workspace)) < size:
        text = "\n\n".join(next(passages) for _ in range(min(PASSAGES_A_BOOK, size - held)))
        (report,) = import_uploads(filler, [(f"band{held}.md", text.encode())], GAME).files
        assert report.status == "added", report.message


def passages_held(workspace: Workspace) -> int:
    with workspace.library.querying() as snapshot:
        return sum(game.passages for game in snapshot.games())


def main() -> None:
    asked = [question for question in questions_by_book()[BOOK] if question["kind"] != "silent"]
    passages = synthetic_passages()
    print("| Passages | Warm median | Cold | Peak memory | cite_at_3 | Adding a page | Passages embedded for it |")
    print("|" + " --- |" * 7)
    curve = []
    with scratch_workspace() as workspace:
        import_paths(workspace, [BOOK], GAME)
        for size in SIZES:
            grow(workspace, size, passages)
            cited = sum(is_cited(question, ask(workspace, question["q"], GAME), 3) for question in asked) / len(asked)
            warm = median(seconds(ask, workspace, question["q"], GAME) for question in asked)
            start = cold_ask(workspace, asked[0]["q"], GAME)
            page = (f"seite{size}.md", "\n\n".join(next(passages) for _ in range(10)).encode())
            began = time.perf_counter()
            added = import_uploads(workspace, [page], GAME).files[0]
            adding = time.perf_counter() - began
            print(
                f"| {size:,} | {1000 * warm:.0f} ms | {start.seconds:.2f} s | {start.megabytes:.0f} MB | {cited:.2f} "
                f"| {adding:.2f} s | {added.embedded} of {added.passages} |",
                flush=True,
            )
            curve.append((warm, start.seconds))
    (warm_first, cold_first), (warm_last, cold_last) = curve[0], curve[-1]
    print(f"\nWarm: {warm_last / warm_first:.2f} times, at most 2. Cold: {cold_last - cold_first:+.2f} s, at most +1.")


if __name__ == "__main__":
    main()
