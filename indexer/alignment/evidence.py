"""What speaks for and against each possible bead, and how much each sign weighs."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from indexer.alignment.lattice import GAPS, Floats, Integers, Shape, Tile
from indexer.alignment.sides import BARE, COLON, Side
from indexer.alignment.ties import Ties

SIZES = range(1, 6)
SHAPES: tuple[Shape, ...] = (*GAPS, *((a, b) for a in SIZES for b in SIZES if a + b <= 7))

# Log odds, fitted by `python -m benchmarks.alignment_weights`.
WEIGHTS = {
    "gap": -1.85,
    "gap_length": -1.27,
    "gap_aside": 1.19,
    "merged": -1.01,
    "extra_sentences": -0.39,
    "cosine": 1.49,
    "cosine_by_length": 2.54,
    "word_odds": 0.48,
    "members_belong": 0.18,
    "ties_cut": -1.76,
    "length_misfit": -1.92,
    "same_ending": 0.83,
    "same_start": 0.67,
    "joined_at_pause": 0.77,
    "joined_at_bare_end": -1.55,
    "joined_in_brackets": 3.17,
    "seam": -1000.0,
}
GAP_OPENING = -1.79
_LEAST_MISFIT = 0.2  # two printings have none in most sentences, and must still be let differ

Signs = dict[str, Floats | float]


class Evidence:
    """`pairs` are sentences likely to match: they tell how closely this translator keeps length and punctuation."""

    def __init__(self, source: Side, target: Side, lexicon: sparse.csr_array, ties: Ties, pairs: Integers) -> None:
        self._source, self._target, self._ties = source, target, ties
        self._forward, self._backward = _Renderings(lexicon, target), _Renderings(lexicon.T.tocsr(), source)
        left, right = source[pairs[:, 0]], target[pairs[:, 1]]
        # The made-up observations stand in where a short text has few of its own.
        self._stretch = float(np.exp(np.median([0, *np.log(right.lengths / left.lengths)]) / 2))
        self._usual_misfit = max(
            float(np.median([*[0.7] * 5, *self._misfit(left.lengths, right.lengths)])), _LEAST_MISFIT
        )
        self._ending_surprise = float(np.log((len(pairs) + 20) / (np.sum(left.endings != right.endings) + 2)))

    def of(self, tile: Tile) -> Iterator[Signs]:
        """For each of the SHAPES, the signs of the step that ends at each of the tile's nodes."""
        source, target = self._source[tile.source], self._target[tile.target]
        left, right = _Runs(source), _Runs(target)
        rows, columns = tile.rows, tile.columns
        for runs, ends in ((left, rows), (right, columns)):
            yield {"gap": 1, "gap_length": np.log1p(runs.length[1][ends]) - 4, "gap_aside": runs.aside[ends]}
        dots = np.pad(left.vectors @ right.vectors.T, (1, 0))
        run_dots = {n: _sums(dots, n).T for n in SIZES}
        cut_at_start, cut_at_end = self._ties.cut(tile)
        forward, backward = self._forward.odds(source, target), self._backward.odds(target, source)
        for a, b in SHAPES[len(GAPS) :]:
            cosine = _sums(run_dots[a], b)[columns, rows] / (left.norm[a][rows] * right.norm[b][columns])
            lengths = left.length[a][rows], right.length[b][columns]
            start = np.maximum(rows - a, 0), np.maximum(columns - b, 0)
            odds, belonging = (
                (_sums(ours, a)[rows, columns], _sums(theirs, b)[columns, rows])
                for ours, theirs in zip(forward[b], backward[a], strict=True)
            )
            yield {
                "merged": a + b > 2,
                "extra_sentences": a + b - 2,
                "cosine": cosine,
                "cosine_by_length": cosine * np.sqrt(lengths[0] + lengths[1]) / 10,
                "word_odds": odds[0] + odds[1],
                "members_belong": belonging[0] * (a > 1) + belonging[1] * (b > 1),
                "ties_cut": (cut_at_start[start] + cut_at_end[rows, columns]) / 2,
                "length_misfit": np.log1p((self._misfit(*lengths) / self._usual_misfit / 2) ** 2),
                "same_ending": (left.ending[rows] == right.ending[columns]) * self._ending_surprise,
                "same_start": left.continues[a][rows] == right.continues[b][columns],
                "joined_at_pause": left.pauses[a][rows] + right.pauses[b][columns],
                "joined_at_bare_end": left.bare_ends[a][rows] + right.bare_ends[b][columns],
                "joined_in_brackets": left.brackets[a][rows] + right.brackets[b][columns],
                "seam": right.seams[b][columns],
            }

    def _misfit(self, source_length: Floats, target_length: Floats) -> Floats:
        """The difference in length, whose variance grows with the length (Gale and Church, 1993)."""
        left, right = source_length * self._stretch, target_length / self._stretch
        misfit: Floats = np.abs(left - right) / np.sqrt(left + right + 10)
        return misfit


class _Runs:
    """Facts about runs of neighbouring sentences, by the run's size and the node where it ends."""

    def __init__(self, side: Side) -> None:
        # A run's vector is the sum of its sentences', so that no sentence is embedded twice.
        self.vectors = side.vectors * np.sqrt(side.lengths)[:, None]
        self.norm = {n: np.linalg.norm(_sums(_after(1, self.vectors), n), axis=1) + 1e-6 for n in SIZES}
        self.length = {n: _sums(_after(1, side.lengths), n) for n in SIZES}
        self.ending = _after(1, side.endings)
        self.aside = _after(1, side.asides)
        self.continues = {n: _after(n, side.continues) for n in SIZES}
        self.pauses = _joins(side.endings >= COLON)
        self.bare_ends = _joins(side.endings == BARE)
        self.brackets = _joins(side.cut_in_brackets)
        self.seams = _joins(np.diff(side.places, append=-1) != 1)


class _Renderings:
    """The lexicon from one text's words into the other's, weighed by how rare each word's renderings are."""

    def __init__(self, lexicon: sparse.csr_array, other: Side) -> None:
        counts = other.words.sum(0)
        occurrences = lexicon @ counts
        self._lexicon = lexicon
        self._odds_of_a_hit = ((counts.sum() + 200) / (occurrences + 3)).astype(np.float32)
        self._trust = np.maximum(lexicon.max(1).toarray().ravel(), 0.3) / 2

    def odds(self, side: Side, other: Side) -> dict[int, tuple[Floats, Floats]]:
        """How the words of each sentence (rows) fare in the runs of the other text (columns), by the runs' size."""
        words = np.unique(side.words.indices)
        counts = side.words[:, words]
        hits = _after(1, (self._lexicon[words] @ other.words.T).toarray().T)
        sizes = _after(1, other.words.sum(1))
        by_size = {}
        for n in SIZES:
            # The log odds of a mixture: a word renders one of the run's, or is as likely as anywhere (IBM model 1).
            odds = _sums(hits, n) * self._odds_of_a_hit[words] / (_sums(sizes, n)[:, None] + 2)
            total = _after(1, counts @ np.log1p(self._trust[words] * (odds - 1)).T) / 2
            # Words are far from independent, so a long sentence's odds are damped: a little, and to a yes or no.
            by_size[n] = np.arcsinh(total), np.tanh(total)
        return by_size


def _joins(at_end: NDArray[np.number | np.bool_]) -> dict[int, Floats]:
    """How many sentences of each run, its last aside, end in this way."""
    return {n: _sums(_after(2, at_end), n - 1) for n in SIZES}


def _after(empty_rows: int, values: NDArray[np.number | np.bool_]) -> Floats:
    return np.concatenate([np.zeros((empty_rows, *values.shape[1:]), np.float32), values], dtype=np.float32)


def _sums(values: Floats, size: int) -> Floats:
    """Each row added to the `size` - 1 before it."""
    sums = np.zeros_like(values)
    for back in range(min(size, len(values))):
        sums[back:] += values[: len(values) - back]
    return sums
