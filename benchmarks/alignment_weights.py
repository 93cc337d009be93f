"""Fits the aligner's weights, and cross-validates them on Text+Berg.

    python -m benchmarks.alignment_weights

A conditional random field over beads, fitted to Text+Berg's development article (aligned by Sennrich and Volk), to four
model-written stories and to rulebooks made up from the built-in editions. Each quarter of the article is then aligned
by weights fitted without it. The fit sees no meanings from the wargame vocabulary, so that the weights also suit texts
and languages beyond it.
"""

from copy import copy
from itertools import pairwise

import numpy as np
from scipy.optimize import minimize

from engine.workspace import Workspace
from indexer.alignment.beads import Bead, candidates
from indexer.alignment.evidence import SHAPES, WEIGHTS
from indexer.alignment.moves import uncrossed
from indexer.alignment.sides import Reading, describe
from tests.alignment.texts import rulebooks, stories, strict_f1, textberg

NAMES = [name for name in WEIGHTS if name != "seam"]
SHRINKAGE = 0.1
MADE_UP_SHARE = 0.3  # made-up books are tidier than real translations, so they count for less
WRONG = -6.0  # no more, as the hand alignment has slips of its own


class Example:
    """A text's lattice with the signs of every step. The last weight is that of opening a gap."""

    def __init__(self, text, embedder, meanings=((), ())):
        readings = {s: Reading.of(found) for s, found in embedder.embed_tokens(text.source + text.target)}
        described = zip((text.source, text.target), meanings, strict=True)
        sides, vocabularies = zip(*(describe(s, readings, named) for s, named in described), strict=True)
        self.sides = sides
        self.lattice, evidence = candidates(*sides, vocabularies)
        self.signs = np.zeros((*self.lattice.rows.shape, len(SHAPES), len(NAMES)))
        for tile in self.lattice.tiles():
            for shape, signs in enumerate(evidence.of(tile)):
                for index, name in enumerate(NAMES):
                    self.signs[tile.diagonals, :, shape, index] = signs.get(name, 0)
        self.handicap = np.where(self._right_steps(text.beads), 0, WRONG)

    def without_ties(self):
        """As the library aligns passages, of which it passes no tokens."""
        bare = copy(self)
        bare.signs = self.signs * [name != "ties_cut" for name in NAMES]
        return bare

    def _right_steps(self, beads):
        rows, columns = self.lattice.rows, self.lattice.columns
        right = np.zeros(self.signs.shape[:3], bool)
        unreachable = [], []  # sentences of beads that no step can make: any step among them will do
        for source, target in beads:
            shape = len(source), len(target)
            if shape in SHAPES and all(side[-1] - side[0] < len(side) for side in (source, target) if side):
                ends = (rows == source[-1] + 1 if source else True) & (columns == target[-1] + 1 if target else True)
                right[..., SHAPES.index(shape)] |= ends
            else:
                unreachable[0].extend(source)
                unreachable[1].extend(target)
        for index, (down, across) in enumerate(SHAPES):
            taken = [np.isin(rows - 1 - back, unreachable[0]) for back in range(down)]
            taken += [np.isin(columns - 1 - back, unreachable[1]) for back in range(across)]
            right[..., index] |= np.all(taken, axis=0)
        return right

    def loss(self, weights):
        """The negative log likelihood of the right beads, and its gradient."""
        scores = self.signs @ weights[:-1]
        (total, expected), (right, seen) = (self._expect(s, weights[-1]) for s in (scores, scores + self.handicap))
        return total - right, expected - seen

    def _expect(self, scores, opening):
        """The log of the sum over all paths, and each sign's expected total, by running the sweep backwards."""
        origins, width = self.lattice.origins, scores.shape[1]
        anyhow, before_gap = self.lattice.sweep(scores, opening, np.logaddexp)
        arrivals = np.concatenate([before_gap[origins[..., :2]], anyhow[origins[..., 2:]]], axis=2) + scores
        into_any = np.exp(np.minimum(arrivals - anyhow[:-1].reshape(-1, width, 1), 0))
        arrivals[..., 2:] += opening
        into_gap = np.exp(np.minimum(arrivals - before_gap[:-1].reshape(-1, width, 1), 0))
        through_any, through_gap = np.zeros((2, len(anyhow)))
        through_any[self.lattice.end] = 1
        chances = np.zeros_like(scores)
        for d in range(len(origins) - 1, 0, -1):
            nodes = slice(d * width, (d + 1) * width)
            chances[d] = through_any[nodes, None] * into_any[d] + through_gap[nodes, None] * into_gap[d]
            np.add.at(through_gap, origins[d, :, :2], chances[d, :, :2])
            np.add.at(through_any, origins[d, :, 2:], chances[d, :, 2:])
        openings = through_gap[0] + (through_gap[:-1].reshape(-1, width) * into_gap[..., 2:].sum(2))[1:].sum()
        return anyhow[self.lattice.end], np.append(np.tensordot(chances, self.signs, 3), openings)

    def beads(self, weights):
        path = self.lattice.best_path(self.signs @ weights[:-1], weights[-1]).tolist()
        beads = [Bead(tuple(range(i, k)), tuple(range(j, m)), 0) for (i, j), (k, m) in pairwise(path)]
        return [(bead.source, bead.target) for bead in uncrossed(*self.sides, beads)]


def fit(article, books):
    shares = np.array([1] * len(article) + [MADE_UP_SHARE] * len(books))

    def objective(weights):
        losses, gradients = zip(*(example.loss(weights) for example in article + books), strict=True)
        return shares @ losses + SHRINKAGE * weights @ weights, shares @ gradients + 2 * SHRINKAGE * weights

    options = {"maxiter": 150, "maxcor": 30}
    return minimize(objective, np.zeros(len(NAMES) + 1), jac=True, method="L-BFGS-B", options=options).x


def main():
    embedder = Workspace().models.embedder
    quarters = textberg(parts=4)
    article, books = ([Example(text, embedder) for text in texts] for texts in (quarters, rulebooks(seed=0)))
    books += [*(book.without_ties() for book in books), *(Example(text, embedder) for text in stories())]
    for name, weight in zip([*NAMES, "GAP_OPENING"], fit(article, books), strict=True):
        print(f'"{name}": {weight:.2f},')
    without = [fit([other for other in article if other is not part], books) for part in article]
    for parts in (quarters, textberg(parts=16)):
        examples = [Example(text, embedder, text.meanings()) for text in parts]
        held_out = [example.beads(without[4 * index // len(parts)]) for index, example in enumerate(examples)]
        print(
            f"Text+Berg in {len(parts)} parts, four-fold cross-validation: strict F1 {strict_f1(parts, held_out):.3f}"
        )


if __name__ == "__main__":
    main()
