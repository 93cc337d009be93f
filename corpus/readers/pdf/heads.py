"""Column names that stand over several columns, or outside their table."""

from collections.abc import Sequence
from heapq import nsmallest
from itertools import pairwise

from corpus.readers.blocks import ends_sentence
from corpus.readers.pdf.pieces import WIDE_GAP, Line, Table, TableRow, enclosing
from corpus.readers.pdf.tables import cell_text
from corpus.readers.pdf.words import Rect
from corpus.readers.tables import could_name

_LONGEST_NAME, _WIDEST_SPAN = 40, 12


def is_head(row: TableRow, table: Table) -> bool:
    return (row.bold and not table.rows[-1].bold) or could_name([cell for cell in row.cells if cell])


def with_heads(tables: Sequence[Table], lines: list[Line]) -> list[Line]:
    """Gives each table the names that stand right above its columns, and returns the other lines."""
    for table in tables:
        left, top, right, _ = table.rect
        over = [line for line in lines if left < line.rect[2] and line.rect[0] < right + WIDE_GAP * line.size]
        over = [line for line in over if -0.5 * line.size < top - line.rect[3] < 1.5 * line.size]
        lowest = max((line.baseline for line in over), default=0)
        names = sorted((line for line in over if lowest - line.baseline < line.size / 2), key=lambda line: line.rect[0])
        if names and len(table.columns) == len(table.rows[0].cells) and _are_names(names, table):
            table.rows.insert(0, head_row([[line] for line in names], table))
            table.rect = enclosing([table.rect, table.rows[0].rect])
            lines = [line for line in lines if line not in names]
    return lines


def _are_names(lines: Sequence[Line], table: Table) -> bool:
    (left, _, right, _), first = table.rect, lines[0]
    if any(len(line.text) > _LONGEST_NAME or ends_sentence(line.text) or line.text.endswith(":") for line in lines):
        return False
    if first.rect[0] < left - 3 * first.size or lines[-1].rect[2] > right + 3 * first.size:
        return False
    if not is_head(table.rows[0], table):
        return 1 < len(lines) >= len(table.columns) - 1
    is_centred = abs(first.rect[0] + first.rect[2] - left - right) < 2 * first.size  # a title
    is_upper_head = len(lines) > 1 or (first.bold and first.rect[0] > table.columns[0][1] and not is_centred)
    return len(lines) < len(table.columns) and is_upper_head


def head_row(names: Sequence[Sequence[Line]], table: Table) -> TableRow:
    """Each name is repeated in the columns that it stands over."""
    columns = table.columns
    rects = [enclosing(line.rect for line in name) for name in names]
    starts = [min(range(len(columns)), key=lambda at: abs(columns[at][0] - rect[0])) for rect in rects]
    runs = [range(start, max(end, start + 1)) for start, end in pairwise([*starts, len(columns)])]
    if any(abs(columns[at][0] - rect[0]) > 1 for at, rect in zip(starts, rects, strict=True)):
        runs = _centred(rects, columns, names[0][0].size) or [run[:1] for run in runs]
    cells = [
        " ".join(cell_text(name) for name, run in zip(names, runs, strict=True) if at in run)
        for at in range(len(columns))
    ]
    return TableRow(cells, enclosing(rects), True)


def _centred(rects: Sequence[Rect], columns: Sequence[tuple[float, float]], size: float) -> list[range]:
    """For each name a run of columns, so that all stand as near to their middles as can be. A wider run wins a tie."""
    runs = [range(start, end) for end in range(len(columns) + 1) for start in range(max(0, end - _WIDEST_SPAN), end)]
    choices: list[tuple[float, list[range]]] = [(0, [])]
    for left, _, right, _ in rects:
        off = {run: abs(columns[run[0]][0] + columns[run[-1]][1] - left - right) / 2 for run in runs}
        longer = [
            (cost + max(off[run], 0.8 * size) - len(run) / 100, [*chosen, run])
            for run in runs
            for cost, chosen in choices
            if not chosen or chosen[-1].stop <= run.start
        ]
        choices = nsmallest(20, longer, key=lambda choice: choice[0])
    return choices[0][1] if choices else []
