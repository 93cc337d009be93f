"""Pairing the list items that the aligner leaves alone, because one of them has moved."""

from collections.abc import Sequence

from scipy.optimize import linear_sum_assignment

from engine.translation.faults.lists import STARTS_ITEM
from engine.translation.placing import Link, Side
from indexer.models import Embedder

_SAME_ITEM = 0.62
_FURTHEST_MOVE = 40


def with_items_paired(links: Sequence[Link], source: Side, target: Side, embedder: Embedder) -> list[Link]:
    """The links, in which an unpaired item of the source has taken one nearby that says the same."""
    lone = [
        [
            index
            for index, link in enumerate(links)
            if len(link[end]) == 1 and not link[1 - end] and STARTS_ITEM.match(side.segments[link[end][0]].text)
        ]
        for end, side in enumerate((source, target))
    ]
    if not all(lone):
        return list(links)
    left, right = (
        embedder.embed([side.saying(links[index][end]) for index in lone[end]])
        for end, side in enumerate((source, target))
    )
    closeness = left @ right.T
    taken = {
        lone[0][row]: lone[1][column]
        for row, column in zip(*linear_sum_assignment(closeness, maximize=True), strict=True)
        if closeness[row, column] >= _SAME_ITEM and abs(lone[0][row] - lone[1][column]) <= _FURTHEST_MOVE
    }
    given = set(taken.values())
    return [(link[0], links[taken.get(index, index)][1]) for index, link in enumerate(links) if index not in given]
