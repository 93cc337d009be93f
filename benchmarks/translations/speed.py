"""The time and memory of a whole comparison, beyond embedding.

    python -m benchmarks.translations.speed

The books repeat the built-in editions. A sentence is embedded only once, so the model's share stays a second or two.
"""

import resource
import time

from corpus.segments import Text
from engine.translation.pipeline import compare_texts
from engine.workspace import Workspace
from kb.loading import load_games
from tests.translation.texts import edition

BOOK_SIZES = (2_500, 10_000)


def book(lang, size):
    segments = [segment for game in load_games() for segment in edition(game, lang).segments]
    return Text(lang, tuple(segments * (size // len(segments) + 1))[:size])


if __name__ == "__main__":
    workspace = Workspace()
    for size in BOOK_SIZES:
        books = book("en", size), book("de", size)
        started, cpu = time.perf_counter(), time.process_time()
        compare_texts(workspace, *books)
        seconds, cpu = time.perf_counter() - started, time.process_time() - cpu
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"{size} sentences: {seconds:.1f} s ({cpu:.1f} s of CPU), peak {peak:.0f} MB")
