"""The column to which each word belongs, in a table without upright rules."""

from bisect import bisect
from collections.abc import Sequence
from itertools import pairwise

from corpus.readers.pdf.pieces import Line, gaps
from corpus.readers.pdf.tables import cell_text
from corpus.readers.pdf.words import Word
from corpus.readers.tables import could_name

Row = list[list[Line]]
"""Cells, each as its lines."""
Cells = list[list[Word]]
_Span = tuple[float, float]

NARROWEST_GAP = 0.4
"""Between columns, in widths of the type's size."""


def lines_of(*rows: Row) -> list[Line]:
    return [line for row in rows for cell in row for line in cell]


def in_columns(rows: Sequence[Row], size: float) -> list[Cells]:
    """By their places; but by their order where the names do not stand over their columns, and their count is right."""
    head, *body = rows
    placed = _by_place(body, size)
    columns = spans_of(placed)
    is_head = all(line.bold for line in lines_of(head)) or could_name([cell_text(cell) for cell in head])
    names = _words_of(head)
    under = [_overlapped(name, columns) for name in names]
    if not is_head or (all(len(one) == 1 for one in under) and len(set(map(tuple, under))) == len(under)):
        return _by_place(rows, size)
    for names in (_words_of(head), _phrases(head)):
        under = [_overlapped(name, columns) for name in names]
        if 0 in under[0] and all(len(row) in (1, len(names)) for row in body):
            return [names, *map(_words_of, body)]
        lacking = len(columns) - len(names)  # the corner may be empty
        is_orderly = all(set(one) <= {at} for at, one in enumerate(under, lacking))
        if (lacking == 0 and (0 in under[0] or is_orderly)) or (lacking == 1 and is_orderly):
            return [[[]] * lacking + names, *placed]
    return _by_place(rows, size)


def spans_of(rows: Sequence[Cells]) -> list[_Span]:
    """The left and the right of each column that has words."""
    columns = zip(*(cells for cells in rows if len(cells) > 1), strict=True)
    return [_span(words) for column in columns if (words := [word for cell in column for word in cell])]


def is_astray(row: Row, cells: Cells) -> bool:
    """Whether the columns cut one of its phrases in two, or take two of its cells for one."""
    column = {id(word): at for at, words in enumerate(cells) for word in words}
    is_cut = any(
        column[id(one)] != column[id(other)] and other.left - one.right < 0.3 * one.size
        for line in lines_of(row)
        for one, other in pairwise(line.words)
    )
    starts = [column[id(cell[0].words[0])] for cell in row]
    return is_cut or len(set(starts)) < len(starts)


def names_nothing(head: Cells, body: Sequence[Cells]) -> bool:
    """Whether a name stands over no cell, while a column has no name."""
    columns = zip(*(cells for cells in body if len(cells) > 1), strict=True)
    named = list(zip(head, ([word for cell in column for word in cell] for column in columns), strict=False))
    is_adrift = any(name and not (words and _overlapped(name, [_span(words)])) for name, words in named)
    return is_adrift and any(words and not name for name, words in named[1:])


def _by_place(rows: Sequence[Row], size: float) -> list[Cells]:
    # Cells that stand close make one line of two, so the fullest rows show the columns best.
    most = max(map(len, rows))
    fullest = gaps(lines_of(*(row for row in rows if len(row) == most)), NARROWEST_GAP * size)
    below_spans = rows[1:] if len(rows) > 2 and len(rows[0]) < most else rows
    common = gaps(lines_of(*(row for row in below_spans if len(row) > 1)), NARROWEST_GAP * size)
    borders = [(left + right) / 2 for left, right in max(common, fullest, key=len)]
    return [_parted(lines_of(row), borders if len(row) > 1 else []) for row in rows]


def _parted(lines: Sequence[Line], borders: Sequence[float]) -> Cells:
    cells: Cells = [[] for _ in range(len(borders) + 1)]
    for word in (word for line in lines for word in line.words):
        cells[bisect(borders, (word.left + word.right) / 2)].append(word)
    return cells


def _words_of(row: Row) -> Cells:
    return [[word for line in cell for word in line.words] for cell in row]


def _phrases(row: Row) -> Cells:
    """Its cells, parted also at gaps that are only a little wider than a space."""
    lines = lines_of(row)
    found = gaps([Line([word]) for line in lines for word in line.words], NARROWEST_GAP * lines[0].size)
    return _parted(lines, [(left + right) / 2 for left, right in found])


def _span(words: Sequence[Word]) -> _Span:
    return min(word.left for word in words), max(word.right for word in words)


def _overlapped(name: Sequence[Word], columns: Sequence[_Span]) -> list[int]:
    left, right = _span(name)
    return [at for at, (start, end) in enumerate(columns) if min(right, end) - max(left, start) > 1]
