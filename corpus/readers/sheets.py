"""A spreadsheet's lists of cards or units: a row is a passage, with its columns' names."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from corpus.messages import Catalogue
from corpus.readers.blocks import Block, Part, Reading, ends_sentence, tidy
from corpus.readers.tables import Row, divides, has_figure, table_blocks

say = Catalogue(__file__)

_TITLE_ROWS = 10
_WORDS_OF_A_NAME = 8
_VALUE = re.compile(r"[-+−]?\d+(?:[.,]\d+)?\s?[+%]?")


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
        for rows in _tables(sheet.rows):
            used = [at for at in range(max(len(row.cells) for row in rows)) if any(_cell(row, at) for row in rows)]
            rows = [replace(row, cells=[_cell(row, at) for at in used]) for row in rows]
            start = _start(rows)
            reading.blocks += (_title(row, is_first=row is rows[0]) for row in rows[:start])
            has_head = len(used) > 1 and _is_head(rows[start].cells)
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


def _tables(rows: Sequence[Row]) -> Iterator[Sequence[Row]]:
    """After an empty row, another list begins where words stand in a column that has held figures."""
    first = 0
    for at in range(2, len(rows)):
        above, own = rows[at - 1].lines, rows[at].lines
        if at - first < 2 or not (above and own and own[0] > above[1] + 1):
            continue
        head = next((row for row in rows[at : at + 3] if len(_filled(row)) > 1), None)
        last = next((row for row in reversed(rows[max(first + 1, at - 3) : at]) if len(_filled(row)) > 1), None)
        if head and last and head is not rows[-1] and _is_head(head.cells) and not any(map(has_figure, head.cells)):
            over = [_cell(head, column) for column, cell in enumerate(last.cells) if _VALUE.fullmatch(cell)]
            if any(sum(map(str.isalpha, name)) > 1 for name in over):
                yield rows[first:at]
                first = at
    if rows:
        yield rows[first:]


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
    return not _is_head(row.cells) and _is_head(following.cells)


def _is_head(cells: Sequence[str]) -> bool:
    """Values name the columns only in a chart, where they rise: "Roll | 1 | 2 | 3"."""
    values = [
        float(re.sub(r"[^\d.-]", "", cell.replace(",", ".").replace("−", "-")))
        for cell in cells
        if _VALUE.fullmatch(cell)
    ]
    is_scale = len(values) >= max(3, len(cells) - 1) and values == sorted(set(values))
    is_prose = any(
        len(words) > _WORDS_OF_A_NAME or (len(words) > 2 and words[-1].endswith(".")) for words in map(str.split, cells)
    )
    return not is_prose and (is_scale or not values or not cells[0])


def _title(row: Row, is_first: bool) -> Block:
    text = tidy("; ".join(_filled(row)))
    is_heading = (
        is_first and len(_filled(row)) == 1 and len(text.split()) <= _WORDS_OF_A_NAME and not ends_sentence(text)
    )
    return Block("heading" if is_heading else "row", [Part(text + " ", row.lines)], 2)
