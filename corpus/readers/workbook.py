"""XLSX, by openpyxl, and ODS: each sheet's cells as the spreadsheet shows them."""

import io
import re
import warnings
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, time, timedelta
from typing import Any

from corpus.detection import language_votes
from corpus.documents import UNREAD
from corpus.errors import UmpireError
from corpus.messages import Catalogue
from corpus.readers import limits
from corpus.readers.archives import Archive
from corpus.readers.blocks import Reading
from corpus.readers.cell_formats import shown_date, shown_number
from corpus.readers.opendocument import sheet_rows
from corpus.readers.scripts import in_script, with_level_fractions
from corpus.readers.sheets import Sheet, sheets_reading
from corpus.readers.symbols import in_font
from corpus.readers.tables import MOST_COLUMNS, Row
from corpus.readers.word_styles import SCRIPTS

say = Catalogue(__file__)

_CELL = re.compile(rb"<(?:\w+:)?c[ >]")
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >]")
_RANGE = re.compile(rb"""<(?:\w+:)?(?:mergeCell|hyperlink)\s[^<>]*?\bref=["']([^"']+)""")


def read(content: bytes, name: str) -> Reading:
    reading = sheets_reading(read_sheets(content, name))
    for block in reading.blocks:  # a row's number is no line of the file
        block.parts = [replace(part, lines=None) for part in block.parts]
    return reading


def read_sheets(content: bytes, name: str) -> list[Sheet]:
    """Those that are neither hidden nor empty. A merged cell is repeated in each place that it covers."""
    archive = Archive(content, name)
    found = sheet_rows(archive) if archive.format() == "ods" else _excel_rows(archive, content)
    sheets = (Sheet(title, [row for row in rows if any(row.cells)]) for title, rows in found)
    return [sheet for sheet in sheets if sheet.rows]


def _excel_rows(archive: Archive, content: bytes) -> Iterator[tuple[str, list[Row]]]:
    book, formulas = _loaded(archive, content)
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            yield sheet.title, list(_rows(sheet, formulas[sheet.title]._cells if formulas else {}))


def _loaded(archive: Archive, content: bytes) -> tuple[Any, Any]:
    """The workbook with its values and, if it has formulas, once more with those."""
    from openpyxl import load_workbook
    from openpyxl.worksheet.cell_range import CellRange

    # openpyxl unpacks without a limit, and makes an object for every place in a merged range.
    parts = [archive.part(path) for path in archive.members if not path.startswith("xl/media/")]
    if sum(member.file_size for member in archive.members.values()) > limits.LARGEST_TEXT + 4 * len(content):
        raise limits.unpacks_too_large(archive.name)
    try:
        ranges = [CellRange(found.decode()).size for part in parts for found in _RANGE.findall(part)]
        cells = sum(len(_CELL.findall(part)) for part in parts) + sum(size["rows"] * size["columns"] for size in ranges)
        if cells <= limits.MOST_CELLS:
            with warnings.catch_warnings(action="ignore"):  # of the features that it would lose in saving
                book = load_workbook(io.BytesIO(content), data_only=True, keep_links=False, rich_text=True)
                return book, any(map(_FORMULA.search, parts)) and load_workbook(io.BytesIO(content), keep_links=False)
    except Exception as error:  # it raises whatever its parsers happen to
        raise archive.damaged() from error
    raise UmpireError(say("{name} has more than {limit} cells. Split it.", name=archive.name, limit=limits.MOST_CELLS))


def _rows(sheet: Any, formulas: dict[tuple[int, int], Any]) -> Iterator[Row]:
    # `iter_rows` would make every cell up to the farthest one that was ever formatted.
    cells: dict[tuple[int, int], Any] = sheet._cells
    words = " ".join([cell.value for cell in cells.values() if isinstance(cell.value, str)][:300])
    votes = language_votes(words)
    point = "," if max(votes.values()) > 2 * votes["en"] + 2 else "."
    texts = {place: _shown(cell, point) for place, cell in cells.items() if cell.value is not None}
    for place, cell in formulas.items():
        if cell.data_type == "f" and place not in texts and cells[place].data_type == "n":  # never worked out
            texts[place] = UNREAD
    for corner in filter(None, (getattr(image.anchor, "_from", None) for image in sheet._images)):
        place = corner.row + 1, corner.col + 1
        texts[place] = f"{texts.get(place, '')} {UNREAD}".strip()
    for merged in sheet.merged_cells.ranges:
        covered = (place for place in merged.cells if place[1] <= MOST_COLUMNS)
        texts |= dict.fromkeys(covered, texts.get((merged.min_row, merged.min_col), ""))
    rows: dict[int, dict[int, str]] = defaultdict(dict)
    for (number, column), text in texts.items():
        if text:
            rows[number][column] = text
    for number, row in sorted(rows.items()):
        own = (cells.get((number, column)) for column in row)
        bold = all(cell.font.b for cell in own if cell and cell.value is not None)
        yield Row([row.get(column, "") for column in range(1, max(row) + 1)], lines=(number, number), bold=bold)


def _shown(cell: Any, point: str) -> str:
    value = cell.value
    if cell.data_type == "e":
        return UNREAD
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return (
            "" if cell.font.strike else shown_number(value, cell.number_format, point) if abs(value) < 1e300 else UNREAD
        )
    if isinstance(value, date | time | timedelta):
        return shown_date(value, cell.number_format)
    text = ""
    for run in [value] if isinstance(value, str) else value:
        font = getattr(run, "font", cell.font)
        if not font.strike:
            family = font.rFont if hasattr(run, "font") else font.name
            text += in_script(in_font(str(run), family), SCRIPTS.get(font.vertAlign), text)
    return with_level_fractions(text).replace("_x000D_", "").strip()
