"""Parallel texts with their right beads: Text+Berg, four stories, and rulebooks made up from the built-in editions."""

import json
import random
from dataclasses import dataclass, field
from pathlib import Path

from corpus.segments import Segment, Text
from corpus.text import sentences
from engine.translation.pipeline import read_sides
from indexer.alignment import align
from kb.loading import load_games
from tests.shared import SHARED

LANGUAGE_PAIRS = [("en", "ru"), ("de", "fr"), ("ru", "de"), ("fr", "en"), ("ru", "fr"), ("de", "en")]


@dataclass
class Parallel:
    source: list[str] = field(default_factory=list)
    target: list[str] = field(default_factory=list)
    beads: list[tuple[tuple[int, ...], tuple[int, ...]]] = field(default_factory=list)

    def meanings(self):
        """What `compare` tells the aligner that each sentence speaks of."""
        texts = [Text("", tuple(map(Segment, side))) for side in (self.source, self.target)]
        return tuple(side.meanings() for side in read_sides(*texts))

    def aligned(self, embedder):
        return [(bead.source, bead.target) for bead in align(self.source, self.target, embedder, self.meanings())]

    def add(self, source, target):
        left, right = len(self.source), len(self.target)
        self.beads.append((tuple(range(left, left + len(source))), tuple(range(right, right + len(target)))))
        self.source += source
        self.target += target

    def with_target(self, order):
        """The same text with only these target sentences, in this order."""
        place = {old: new for new, old in enumerate(order)}
        beads = [(left, tuple(place[index] for index in right if index in place)) for left, right in self.beads]
        return Parallel(self.source, [self.target[index] for index in order], beads)


def with_sections_swapped(text):
    starts = [target[0] for _, target in text.beads if target]
    cuts = [0, *(starts[len(starts) * n // 5] for n in range(1, 5)), len(text.target)]
    return text.with_target([index for part in (0, 3, 2, 1, 4) for index in range(cuts[part], cuts[part + 1])])


def strict_f1(texts, found, one_sided=False):
    """Over exact groups with both sides non-empty, or else over the sentences that have no counterpart."""
    hits = total = 0
    for text, beads in zip(texts, found, strict=True):
        right, given = ({b for b in side if any(b) and all(b) != one_sided} for side in (text.beads, beads))
        hits, total = hits + len(right & given), total + len(right) + len(given)
    return 2 * hits / total


def textberg(parts=1):
    """The article, cut between one-to-one beads into parts of about equal length."""
    folder = SHARED / "outside" / "textberg"
    german, french, gold = (
        [line.strip() for line in (folder / f"dev.{name}.txt").read_text("utf-8").splitlines()]
        for name in ("de", "fr", "defr")
    )
    beads = [tuple(tuple(json.loads(side)) for side in line.split(":")) for line in gold]
    plain = [n for n in range(1, len(beads)) if all(len(side) == 1 for side in (*beads[n - 1], *beads[n]))]
    cuts = [0, *(plain[part * len(plain) // parts] for part in range(1, parts))]
    starts = [*((beads[n][0][0], beads[n][1][0]) for n in cuts), (len(german), len(french))]
    return [
        Parallel(
            german[i:last_i],
            french[j:last_j],
            [(tuple(x - i for x in left), tuple(x - j for x in right)) for left, right in beads[first:last]],
        )
        for first, last, (i, j), (last_i, last_j) in zip(cuts, [*cuts[1:], None], starts, starts[1:], strict=False)
    ]


def stories():
    """Freely translated, so that clauses often cross from one sentence into the next."""
    texts = [Parallel()]
    for line in Path(__file__).with_name("stories.txt").read_text("utf-8").splitlines():
        if not line:
            texts.append(Parallel())
        elif not line.startswith("#"):
            texts[-1].add(*(side.strip().split("|") if side else [] for side in line.split("=")))
    return texts


def rulebooks(seed, clauses_each=35):
    """One for each language pair, with headings, and with sentences dropped, added, joined and left untranslated."""
    chance = random.Random(seed)
    clauses = [clause for game in load_games() for clause in game.clauses.values()]
    books = []
    for languages in LANGUAGE_PAIRS:
        book, start = Parallel(), chance.randrange(len(clauses) - clauses_each)
        for clause in clauses[start : start + clauses_each]:
            left, right = (sentences(clause.text.in_language(lang)) for lang in languages)
            if len(left) == len(right):
                heading = [tuple(map(clause.title.in_language, languages))] * chance.randrange(2)
                _add_edited(book, [*heading, *zip(left, right, strict=True)], chance)
        books.append(book)
    return books


def _add_edited(book, pairs, chance):
    while pairs:
        sides = [[sentence] for sentence in pairs.pop(0)]
        roll, edited = chance.random(), chance.randrange(2)
        if roll < 0.1:
            sides[edited] = []
        elif roll < 0.12:
            sides[1] = sides[0]
        elif roll < 0.25 and pairs:
            sides = [[*side, sentence] for side, sentence in zip(sides, pairs.pop(0), strict=True)]
            first, second = sides[edited]
            joined = f"{first[:-1]}; {second[0].lower()}{second[1:]}" if first[-1] == "." else f"{first}: {second}"
            sides[edited] = [joined]
        book.add(*sides)
