"""The aligner's accuracy, time and memory.

    python -m benchmarks.alignment

The books are of invented words, with vectors to match, so that what is timed is everything but the embedding.
"""

import resource
import time

import numpy as np

from engine.workspace import Workspace
from indexer.alignment import align
from indexer.models import Embedding
from tests.alignment.texts import Parallel, rulebooks, strict_f1, textberg, with_sections_swapped
from tests.shared import SHARED

BOOK_SIZES = (2_500, 10_000, 20_000)
VOCABULARY = 30_000


def accuracy():
    embedder = Workspace().models.embedder

    def f1(texts, **options):
        return f"{strict_f1(texts, [text.aligned(embedder) for text in texts], **options):.3f}"

    if SHARED.is_dir():
        print(f"Text+Berg, which the weights were fitted to: {f1(textberg())}; in 12 excerpts: {f1(textberg(12))}")
    books = rulebooks(seed=1)
    print(f"Made-up rulebooks: {f1(books)}; their dropped and added sentences: {f1(books, one_sided=True)}")
    print(f"The same with two sections swapped: {f1(list(map(with_sections_swapped, books)))}")


class InventedBook:
    """Two texts with Zipf's word frequencies and some split sentences, and the embedder that knows them."""

    def __init__(self, size):
        chance = np.random.default_rng(0)
        spellings = ["".join(word) for word in chance.choice(list("abcdefghiklmnoprstu"), (2 * VOCABULARY, 7))]
        meanings = chance.standard_normal((VOCABULARY, 384), np.float32)
        self.text, self._meanings, self._written = Parallel(), meanings, {}

        def sentence(words, language):
            written = " ".join(spellings[2 * word + language] for word in words).capitalize() + "."
            vector = meanings[np.unique(words)].sum(0) + 2 * chance.standard_normal(384, np.float32)
            self._written[written] = vector / np.linalg.norm(vector), np.r_[0, words, words[::3], 0]
            return written

        for _ in range(size):
            words = (VOCABULARY ** chance.random(chance.integers(6, 36))).astype(int)
            parts = np.array_split(words, 2 if chance.random() < 0.1 else 1)
            self.text.add([sentence(words, 0)], [sentence(part, 1) for part in parts])

    def embed_tokens(self, texts, doing=None):
        """Four tokens to three words, between the model's two marks."""
        for text in set(texts):
            vector, tokens = self._written[text]
            yield text, Embedding(vector, self._meanings[tokens])


def speed():
    for size in BOOK_SIZES:
        book = InventedBook(size)
        whole = range(len(book.text.target))
        for name, text in {
            "in order": book.text,
            "two chapters swapped": with_sections_swapped(book.text),
            "a fifth missing": book.text.with_target([*whole[: size // 5], *whole[2 * size // 5 :]]),
        }.items():
            started, cpu = time.perf_counter(), time.process_time()
            found = [(bead.source, bead.target) for bead in align(text.source, text.target, book)]
            seconds, cpu = time.perf_counter() - started, time.process_time() - cpu
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            print(
                f"{size} sentences, {name}: {seconds:.1f} s ({cpu:.1f} s of CPU), peak {peak:.0f} MB, "
                f"strict F1 {strict_f1([text], [found]):.3f}"
            )


if __name__ == "__main__":
    accuracy()
    speed()
