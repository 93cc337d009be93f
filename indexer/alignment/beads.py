"""The beads of two texts whose sections stand in the same order."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from indexer.alignment.evidence import GAP_OPENING, SHAPES, WEIGHTS, Evidence
from indexer.alignment.lattice import Lattice
from indexer.alignment.lexicon import learn_lexicon
from indexer.alignment.rough import pairs_on, rough_path
from indexer.alignment.sides import Side
from indexer.alignment.ties import Ties

_RADIUS = 5


@dataclass(frozen=True)
class Bead:
    """Neighbouring sentences of each text that translate one another. One side is empty where nothing does."""

    source: tuple[int, ...]
    target: tuple[int, ...]
    score: float
    """How alike the two sides are, from 0 to 1."""


def candidates(source: Side, target: Side, vocabularies: Sequence[list[str]]) -> tuple[Lattice, Evidence]:
    """The beads near a rough alignment, and what that teaches about the two texts."""
    path = rough_path(source.vectors, target.vectors)
    pairs = pairs_on(path)
    lexicon = learn_lexicon(source, target, vocabularies, pairs)
    return Lattice(path, _RADIUS, SHAPES), Evidence(source, target, lexicon, Ties(source, target, path), pairs)


def beads_in_order(source: Side, target: Side, vocabularies: Sequence[list[str]]) -> list[Bead]:
    lattice, evidence = candidates(source, target, vocabularies)
    scores = np.zeros((*lattice.rows.shape, len(SHAPES)), np.float32)
    for tile in lattice.tiles():
        for shape, signs in enumerate(evidence.of(tile)):
            scores[tile.diagonals, :, shape] = sum(WEIGHTS[name] * sign for name, sign in signs.items())
    path = lattice.best_path(scores, GAP_OPENING).tolist()
    return [_bead(source, slice(i, k), target, slice(j, m)) for (i, j), (k, m) in pairwise(path)]


def _bead(source: Side, rows: slice, target: Side, columns: slice) -> Bead:
    left = np.sqrt(source.lengths[rows]) @ source.vectors[rows]
    right = np.sqrt(target.lengths[columns]) @ target.vectors[columns]
    cosine = float(left @ right) / (float((left @ left) * (right @ right)) ** 0.5 + 1e-9)
    return Bead(tuple(source.places[rows].tolist()), tuple(target.places[columns].tolist()), min(max(cosine, 0), 1))
