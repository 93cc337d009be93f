"""A spreadsheet's lists of cards or units: a row is a passage, with its columns' names."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from corpus.messages import Catalogue
from corpus.readers.blocks import Block, Part, Reading, ends_sentence, tidy
from corpus.readers.tables import MOST_COLUMNS, Row, divides, has_figure, table_blocks

say = Catalogue(__file__)

_TITLE_ROWS = 10
_WORDS_OF_A_NAME = 8
_VALUE = re.compile(r"([-+−]?\d+(?:[.,]\d+)?)\s?[+%]?")
_FIRST_NAME = re.compile(
    r"id|name|card|unit|weapon|roll|karte|einheit|waffe|wurf|nom|carte|unité|arme|jet|название|имя|карта|отряд|оружие",
    re.IGNORECASE,
)
"""What the first column is most often called."""


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: Sequence[Row]
    """Those that are not empty, each with its number as its `lines`."""


def sheets_reading(sheets: Sequence[Sheet]) -> Reading:
    reading = Reading()
    for sheet in sheets:
        if len(sheets) > 1:
            reading.blocks.append(Block("heading", [Part(tidy(sheet.name) + " ")], 1))
        for rows in (table for side in _sides(sheet.rows) for table in _tables(side)):
            used = [at for at in range(max(len(row.cells) for row in rows)) if any(_cell(row, at) for row in rows)]
            rows = [replace(row, cells=[_cell(row, at) for at in used]) for row in rows]
            start = _start(rows)
            reading.blocks += (_title(row, is_first=row is rows[0]) for row in rows[:start])
            has_head = len(used) > 1 and _is_head(rows[start])
            reading.blocks += table_blocks([replace(rows[start], is_header=has_head), *rows[start + 1 :]])
            if len(used) > 1 and not has_head and not reading.notes:
                reading.notes.append(say("A list has no row of column names, so its values stand without them."))
    return reading


def _cell(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""


def _filled(row: Row) -> list[str]:
    """A title that is merged across the sheet counts once."""
    filled = list(filter(None, row.cells))
    return filled if len(set(filled)) > 1 else filled[:1]


def _sides(rows: Sequence[Row]) -> Iterator[Sequence[Row]]:
    """An empty column parts two lists if they end on different rows or have a name in common. Otherwise it is a gap."""
    used = {at for row in rows for at, cell in enumerate(row.cells) if cell}
    for gap in (at for at in range(min(max(used, default=0), MOST_COLUMNS)) if at not in used):
        left, right = (
            [replace(row, cells=row.cells[side]) for row in rows if any(row.cells[side])]
            for side in (slice(gap), slice(gap, None))
        )
        names = [set(_filled(side[_start(side)])) if side else set() for side in (left, right)]
        if min(map(len, names)) > 1 and (names[0] & names[1] or _ends_apart(left, right)):
            yield left
            yield from _sides(right)
            return
    yield rows


def _ends_apart(left: Sequence[Row], right: Sequence[Row]) -> bool:
    """And the right one has entries of its own, which open with a name and not with a value."""
    return left[-1].lines != right[-1].lines and not _VALUE.fullmatch(_filled(right[-1])[0])


def _tables(rows: Sequence[Row]) -> Iterator[Sequence[Row]]:
    first = 0
    for at, (above, row) in enumerate(pairwise(rows), 1):
        follows_gap = above.lines and row.lines and row.lines[0] > above.lines[1] + 1
        if follows_gap and _begins_another(rows[first : min(at, first + 2 * _TITLE_ROWS)], rows[at : at + 4]):
            yield rows[first:at]
            first = at
    if rows:
        yield rows[first:]


def _begins_another(earlier: Sequence[Row], rows: Sequence[Row]) -> bool:
    """Whether the rows after an empty one have a head of their own, and are not just more of the same list."""
    old, new = ([row for row in side if len(_filled(row)) > 1] for side in (earlier[_start(earlier) :], rows))
    if len(old) < 2 or len(new) < 2 or not _is_head(old[0]) or not _is_head(new[0]):
        return False
    head, names = new[0], _filled(new[0])
    if head.cells == old[0].cells or names[0] == _filled(old[0])[0] or (head.bold and not new[1].bold):
        return True
    over_figures = [
        name
        for at, name in enumerate(head.cells)
        if sum(map(str.isalpha, name)) > 1 and _VALUE.fullmatch(_cell(new[1], at))
    ]
    stands_apart = len(over_figures) > 1 or head is not rows[0] or len(names) != len(_filled(old[0]))
    return bool(over_figures) and stands_apart and not any(map(has_figure, names))


def _start(rows: Sequence[Row]) -> int:
    """Where the list begins, below any titles and remarks."""
    counts = [len(_filled(row)) for row in rows[: 2 * _TITLE_ROWS]]
    start = next(at for at, count in enumerate(counts) if 3 * count >= 2 * max(counts))
    while start + 1 < len(counts) and counts[start] < counts[start + 1] and _is_remark(rows[start], rows[start + 1]):
        start += 1
    below = [row.cells for row in rows[start + 1 : start + 4]]
    return start - (start > 0 and counts[start - 1] > 1 and divides(rows[start - 1].cells, rows[start].cells, below))


def _is_remark(row: Row, following: Row) -> bool:
    """As "Version | 2" over the head."""
    return not _is_head(row) and _is_head(following)


def _is_head(row: Row) -> bool:
    """Values name the columns only in a chart, where they rise: "Roll | 1 | 2 | 3"."""
    cells = row.cells
    found = filter(None, map(_VALUE.fullmatch, cells))
    values = [float(value[1].replace(",", ".").replace("−", "-")) for value in found]
    is_scale = len(values) >= max(3, len(cells) - 1) and values == sorted(set(values))
    worded = [cell.split() for cell in cells]
    is_prose = any(len(words) > _WORDS_OF_A_NAME or (len(words) > 2 and words[-1].endswith(".")) for words in worded)
    is_marked = row.bold or _FIRST_NAME.fullmatch(cells[0])
    return bool(is_marked) or (not is_prose and (is_scale or not values or not cells[0]))


def _title(row: Row, is_first: bool) -> Block:
    text = tidy("; ".join(_filled(row)))
    is_heading = (
        is_first and len(_filled(row)) == 1 and len(text.split()) <= _WORDS_OF_A_NAME and not ends_sentence(text)
    )
    return Block("heading" if is_heading else "row", [Part(text + " ", row.lines)], 2)
