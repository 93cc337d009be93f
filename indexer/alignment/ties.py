"""Ties: two tokens, one of each text, that are each other's nearest among the sentences around them.

A sentence's vector hides a clause that the translator moved into the next sentence. The clause's ties show it.
"""

import numpy as np
from scipy import sparse

from indexer.alignment.lattice import Floats, Integers, Tile
from indexer.alignment.sides import Side

_BLOCK = 6  # steps of the rough path that are searched at once
_REACH = 2  # sentences before and after them
_EDGE = 6  # tokens; about half a clause


class Ties:
    """`path` is the rough alignment."""

    def __init__(self, source: Side, target: Side, path: Integers) -> None:
        starts = [np.cumsum([0, *map(len, side.tokens)]) for side in (source, target)]
        tied = _mutually_nearest(source, target, starts, path)
        rows, columns = (np.searchsorted(first, at, "right") - 1 for first, at in zip(starts, tied, strict=True))
        # The ties between each two sentences, each the lighter the further its token is from one of their four edges.
        self._near_edges = [
            sparse.csr_array((np.exp(-distance / _EDGE), (rows, columns)), (len(source), len(target)), np.float32)
            for first, at, sentences in zip(starts, tied, (rows, columns), strict=True)
            for distance in (at - first[sentences], first[sentences + 1] - 1 - at)
        ]

    def cut(self, tile: Tile) -> tuple[Floats, Floats]:
        """For each node, the ties that reach across it from the tokens just after it, and from those just before."""
        source_start, source_end, target_start, target_end = (
            np.pad(ties[tile.source, tile.target].toarray(), 1) for ties in self._near_edges
        )
        after = source_start.cumsum(1)[1:, :-1] + target_start.cumsum(0)[:-1, 1:]
        before = source_end[:, ::-1].cumsum(1)[:-1, -2::-1] + target_end[::-1].cumsum(0)[-2::-1, :-1]
        return after, before


def _mutually_nearest(source: Side, target: Side, starts: list[Integers], path: Integers) -> tuple[Integers, Integers]:
    """The indexes of the tied tokens, counted through each whole text."""
    forward, backward = (np.full(first[-1], -1) for first in starts)
    best_forward, best_backward = (np.zeros(first[-1], np.float32) for first in starts)
    for step in range(0, len(path) - 1, _BLOCK):
        (top, left), (bottom, right) = path[step], path[min(step + _BLOCK, len(path) - 1)]
        left, right = max(left - _REACH, 0), min(right + _REACH, len(target))
        if top == bottom:  # the rough path passed over these target sentences, perhaps wrongly
            top, bottom = max(top - 1, 0), min(bottom + 1, len(source))
        rows, columns = slice(*starts[0][[top, bottom]]), slice(*starts[1][[left, right]])
        ours = np.concatenate(list(source.tokens[top:bottom]), dtype=np.float32)
        theirs = np.concatenate(list(target.tokens[left:right]), dtype=np.float32)
        if len(ours) and len(theirs):
            products = ours @ theirs.T
            _keep_nearer(products, forward[rows], best_forward[rows], columns.start)
            _keep_nearer(products.T, backward[columns], best_backward[columns], rows.start)
    found = np.flatnonzero(forward >= 0)
    mutual = found[backward[forward[found]] == found]
    return mutual, forward[mutual]


def _keep_nearer(products: Floats, nearest: Integers, best: Floats, offset: int) -> None:
    found = products.argmax(1)
    values = products[np.arange(len(found)), found]
    nearer = values > best
    nearest[nearer], best[nearer] = found[nearer] + offset, values[nearer]
