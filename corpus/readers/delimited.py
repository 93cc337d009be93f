"""CSV as spreadsheets save it: with commas, semicolons, tabs or bars, and perhaps a line that says which."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Sequence

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from corpus.readers.blocks import Reading
from corpus.readers.sheets import Sheet, sheets_reading
from corpus.readers.tables import Row

say = Catalogue(__file__)

_SEPARATORS = "\t;,|"
_SEPARATOR_HINT = re.compile(r'\A"?sep=(.)"?\1* *\n', re.IGNORECASE)
_DISARMED_FORMULA = re.compile(r"'(?='*\s*[=+\-@])")
_FORCED_TEXT = re.compile(r'="([^"]*)"')
_SAMPLE, _TITLE_ROWS = 65_536, 10

IsHead = Callable[[Sequence[str]], object]


def read(text: str, name: str) -> Reading:
    reading = sheets_reading([Sheet("", csv_rows(text, name))])
    reading.source_lines = text.split("\n")
    return reading


def csv_rows(text: str, name: str, is_head: IsHead | None = None) -> list[Row]:
    """Those that are not empty."""
    separator, text = separator_of(text, is_head), _SEPARATOR_HINT.sub("\n", text)
    rows, first = [], 1
    try:
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=separator != " ", strict=True)
        for cells in reader:
            if any(map(str.strip, cells)):
                rows.append(Row([_as_typed(cell).strip() for cell in cells], lines=(first, reader.line_num)))
            first = reader.line_num + 1
    except (csv.Error, ValueError):
        if separator == "\t":  # some programs save tab-separated cells without quoting them
            lines = enumerate(text.split("\n"), 1)
            return [
                Row([cell.strip() for cell in line.split("\t")], lines=(at, at)) for at, line in lines if line.strip()
            ]
        raise UmpireError(
            say("{name} has a stray or unclosed quotation mark in the row at line {line}.", name=name, line=str(first))
        ) from None
    return rows


def separator_of(text: str, is_head: IsHead | None = None) -> str:
    """One is preferred if it brings out a row that `is_head`."""
    hint = _SEPARATOR_HINT.match(text)
    return hint[1] if hint else max(_SEPARATORS, key=lambda candidate: _fit(text, candidate, is_head))


def _fit(text: str, separator: str, is_head: IsHead | None) -> tuple[bool, int]:
    """Whether it brings out a head, and how many rows it cuts into the same number of cells."""
    rows = list(csv.reader(io.StringIO(text[:_SAMPLE]), delimiter=separator, skipinitialspace=True))
    widths = Counter(len(row) for row in rows if len(row) > 1)
    has_head = any(is_head and is_head([cell.strip() for cell in row]) for row in rows[:_TITLE_ROWS])
    return has_head, max(widths.values(), default=0)


def _as_typed(cell: str) -> str:
    """Without what keeps a spreadsheet from taking it for a formula or a date."""
    forced = _FORCED_TEXT.fullmatch(cell)
    return forced[1] if forced else cell[1:] if _DISARMED_FORMULA.match(cell) else cell
