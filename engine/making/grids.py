"""A table's cells as text, and reading them from what was pasted or typed."""

import csv
import io
import re
from collections import Counter
from dataclasses import dataclass

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from corpus.user_text import storable, within
from engine.making.notation import DICE
from kb.ranges import range_in
from kb.tables import MOST_COLUMNS

say = Catalogue(__file__)

LONGEST_SHEET, MOST_ROWS = 100_000, 500
_SEPARATORS = "\t|;,"
_NO_ROW = re.compile(r"^(?:sep=.| *\|?(?: *:?-{3,}:? *\|)+(?: *:?-{3,}:?)? *)$", re.MULTILINE)
_OUTER_BARS = re.compile(r"^ *\|(.*)\| *$", re.MULTILINE)


@dataclass(frozen=True)
class Grid:
    """The first column names the rows."""

    headings: list[str]
    rows: list[list[str]]
    title: str = ""
    passage: str | None = None
    """Its first row's id, where the cells are read from a book."""
    rule: str | None = None
    """The passage that leads up to a book's table."""
    left_out: tuple[str, ...] = ()
    """Lines above and below it."""

    @property
    def keys(self) -> list[str]:
        return [row[0] for row in self.rows]


def grid_in(pasted: str) -> Grid:
    """A line above the table is its title. One that starts with a number or a range has no headings."""
    within(pasted, LONGEST_SHEET)
    text = "\n".join(pasted.replace("\ufeff", "").replace("\x00", "").splitlines())
    text = _OUTER_BARS.sub(r"\1", _NO_ROW.sub("", text))
    lines = _likeliest([_lines(text, separator) for separator in _SEPARATORS])
    inside = [number for number, cells in lines.items() if _is_row(cells)]
    if len(inside) < 2:
        raise UmpireError(say("A table needs two lines or more, with tabs, semicolons or commas between their cells."))
    rows = {number: cells for number, cells in lines.items() if inside[0] <= number <= inside[-1]}
    around = {number: next(filter(None, cells)) for number, cells in lines.items() if number not in rows}
    title = around.pop(min(around)) if around and min(around) < inside[0] else ""
    head, *body = _even(rows)
    if range_in(head[0]) and all(range_in(row[0]) for row in body):
        head, body = [""] * len(head), [head, *body]
    rolled = [at for at, heading in enumerate(head) if DICE.fullmatch(heading)]
    if (
        len(rolled) == 1 and not DICE.search(head[0]) and all(range_in(row[rolled[0]]) for row in body)
    ):  # the roll names the rows
        head, *body = [[row[rolled[0]], *row[: rolled[0]], *row[rolled[0] + 1 :]] for row in (head, *body)]
    if len(body) > MOST_ROWS or len(head) > MOST_COLUMNS:
        limits = {"rows": MOST_ROWS, "columns": MOST_COLUMNS}
        raise UmpireError(say("A table may have at most {rows} rows and {columns} columns.", **limits))
    return Grid(head, body, title, left_out=tuple(around.values()))


def sheet_of(grid: Grid) -> str:
    """As `grid_in` reads it, for correcting by hand."""
    written = io.StringIO()
    csv.writer(written, delimiter=";", lineterminator="\n").writerows([grid.headings, *grid.rows])
    return written.getvalue()


def _lines(text: str, separator: str) -> dict[int, list[str]]:
    """By line number, without the empty ones."""

    def read(quotes: str | None) -> dict[int, list[str]]:
        reader = csv.reader(
            io.StringIO(text), delimiter=separator, quotechar=quotes, skipinitialspace=True, strict=True
        )
        lines = [(reader.line_num, [" ".join(storable(cell).split()) for cell in cells]) for cells in reader]
        return {number: cells for number, cells in lines if any(cells)}

    try:
        return read('"')
    except csv.Error:  # the marks are part of the cells, as in what a spreadsheet copies
        return read(None)


def _likeliest(readings: list[dict[int, list[str]]]) -> dict[int, list[str]]:
    """The first separator that cuts about as many lines as any, since cells hold commas more often than tabs."""
    cut = [sum(len(cells) > 1 for cells in lines.values()) for lines in readings]
    return next(lines for lines, count in zip(readings, cut, strict=True) if 2 * count > max(cut) or not max(cut))


def _is_row(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell]
    return len(filled) > 1 or bool(range_in(filled[0]))


def _even(rows: dict[int, list[str]]) -> list[list[str]]:
    """Without empty columns. A missing cell may be any of its row's, so it is not filled in."""
    head, *body = rows.values()
    width = Counter(map(len, body)).most_common(1)[0][0]
    if len(head) == width - 1 and all(range_in(cell) or ":" in cell for cell in head):
        head.insert(0, "")  # the corner
    width = max(at for at, cell in enumerate(head, 1) if cell)
    for number, cells in rows.items():
        if len(cells) < width or (any(cells[width:]) and len(cells) != len(head)):
            raise UmpireError(
                say(
                    "Line {line} has a different number of cells from the first: {cells} instead of {width}.",
                    line=str(number),
                    cells=len(cells),
                    width=width,
                )
            )
    padded = [[*cells, *[""] * len(head)][: len(head)] for cells in rows.values()]
    filled = [at for at in range(len(head)) if any(cells[at] for cells in padded)]
    return [[cells[at] for at in filled] for cells in padded]
