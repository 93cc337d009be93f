"""Pairing the headings that the aligner leaves alone: a word or two, freely rendered, give the model too little."""

import re
from collections.abc import Sequence

from engine.translation.placing import Link, Side

_HEADING = re.compile(r"\W*(?:[0-9.]+\W+)?(?:\w+\W+){0,4}\w+[»”\"')]?:?")


def with_headings_paired(links: Sequence[Link], source: Side, target: Side) -> list[Link]:
    """The links, in which each unpaired heading has taken the other text's heading from a neighbouring link."""
    sides = (source, target)
    mended = [[list(left), list(right)] for left, right in links]
    for index, link in enumerate(mended):
        own, other = (0, 1) if link[0] else (1, 0)
        if link[other] or len(link[own]) != 1 or not _is_heading(sides[own], link[own][0]):
            continue
        neighbours = [(after, 0) for after in mended[index + 1 : index + 2]]
        neighbours += [(before, -1) for before in mended[max(index - 1, 0) : index]]
        for neighbour, edge in neighbours:
            spare = neighbour[other]
            if len(spare) > len(neighbour[own]) and _is_heading(sides[other], spare[edge]):
                link[other].append(spare.pop(edge))
                break
    return [(tuple(left), tuple(right)) for left, right in mended if left or right]


def _is_heading(side: Side, index: int) -> bool:
    return bool(_HEADING.fullmatch(side.spoken[index]))
