"""A table in a terminal's columns."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import zip_longest

_GAP = " | "
_NARROWEST = 8


def grid_lines(head: Sequence[str], rows: Sequence[Sequence[str]], room: int) -> Iterator[str]:
    """The widest columns wrap until it fits."""
    widths = [max(1, *map(len, column)) for column in zip_longest(head, *rows, fillvalue="")]
    while sum(widths) + len(_GAP) * (len(widths) - 1) > room and max(widths) > _NARROWEST:
        widths[widths.index(max(widths))] -= 1

    def lines_of(cells: Sequence[str]) -> Iterator[str]:
        wrapped = [
            textwrap.wrap(cell, width, break_on_hyphens=False) for cell, width in zip(cells, widths, strict=False)
        ]
        for parts in zip_longest(*wrapped, fillvalue=""):
            yield _GAP.join(part.ljust(width) for part, width in zip(parts, widths, strict=False)).rstrip()

    if any(head):
        yield from lines_of(head)
        yield "-+-".join("-" * width for width in widths)
    for row in rows:
        yield from lines_of(row)
