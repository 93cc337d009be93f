"""CSV as spreadsheets save it, and as they can safely open it."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from corpus.errors import UmpireError
from corpus.language_codes import language_named
from corpus.messages import Catalogue
from corpus.text import Lines, fold
from corpus.translation_files.entries import UNNAMED

say = Catalogue(__file__)

_SEPARATORS = "\t;,|"
_SEPARATOR_HINT = re.compile(r'\A"?sep=(.)"?\n')
_FORMULA = re.compile(r"'*\s*[=+\-@]")
_TITLE_ROWS = 10
_ROLES = {
    "source": "source|src|term|original|msgid|begriff|quelle|ausgangstext|terme|термин|оригинал|исходныи",
    "target": "target|tgt|translation|rendering|msgstr|ubersetzung|ziel|zieltext|traduction|cible|перевод",
}
_FILLERS = re.compile(r"\b(?:terms?|text|language)\b|[()\[\]:*]")
# These are codes of Indonesian and Norwegian too, but as a heading they mean a running number.
_NUMBERING = ("id", "no", "nr")


@dataclass(frozen=True)
class Row:
    lines: Lines
    cells: dict[str, tuple[str, ...]]
    """Under a language's code, or else under "source" and "target"."""


def read(text: str, name: str) -> tuple[list[str], list[Row]]:
    """The languages in the order of their columns, and the rows. Without headings, there must be just two columns."""
    records = _records(text, name)
    for index, (_, cells) in enumerate(records[:_TITLE_ROWS]):
        if columns := _columns(cells):
            records = [record for record in records[index + 1 :] if _columns(record[1]) != columns]
            break
    else:
        records = records[next((at for at, (_, cells) in enumerate(records) if sum(map(bool, cells)) > 1), 0) :]
        filled = sorted({column for _, cells in records for column, cell in enumerate(cells) if cell})
        if len(filled) != len(UNNAMED):
            raise UmpireError(
                say(
                    "{name} needs two columns, or a first row that names each column's language, as in en,de.",
                    name=name,
                )
            )
        columns = dict(zip(filled, UNNAMED, strict=True))
    languages = list(dict.fromkeys(columns.values()))
    return languages, [
        Row(lines, {lang: _cells_in(lang, cells, columns) for lang in languages}) for lines, cells in records
    ]


def _cells_in(lang: str, cells: Sequence[str], columns: dict[int, str]) -> tuple[str, ...]:
    return tuple(cell for column, cell in enumerate(cells) if cell and columns.get(column) == lang)


def _columns(headings: Sequence[str]) -> dict[int, str] | None:
    folded = [fold(heading).replace("_", " ") for heading in headings]
    named = {
        column: lang
        for column, heading in enumerate(headings)
        if folded[column] not in _NUMBERING and (lang := language_named(heading) or _language_within(folded[column]))
    }
    roles = {
        column: role
        for column, heading in enumerate(folded)
        for role, words in _ROLES.items()
        if re.fullmatch(rf"(?:{words})s?(?: term| text)?", heading)
    }
    return next((found for found in (named, roles) if len(set(found.values())) > 1), None)


def _language_within(heading: str) -> str | None:
    """As in "Term (en)" or "German translation"."""
    return language_named(re.sub(rf"\b(?:{'|'.join(_ROLES.values())})\b", "", _FILLERS.sub(" ", heading)))


def _records(text: str, name: str) -> list[tuple[Lines, list[str]]]:
    hint = _SEPARATOR_HINT.match(text)
    text = _SEPARATOR_HINT.sub("\n", text)
    separator = hint[1] if hint else max(_SEPARATORS, key=lambda candidate: _fit(text, candidate))
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    records, first = [], 1
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                records.append(((first, reader.line_num), [_as_typed(cell).strip() for cell in cells]))
            first = reader.line_num + 1
    except csv.Error:
        raise UmpireError(
            say("{name} has a stray or unclosed quotation mark in the row at line {line}.", name=name, line=str(first))
        ) from None
    return records


def _fit(text: str, separator: str) -> tuple[bool, int]:
    """Whether the separator brings out headings, and how many rows it cuts into the same number of cells."""
    rows = list(csv.reader(io.StringIO(text[:65_536]), delimiter=separator, skipinitialspace=True))
    widths = Counter(len(row) for row in rows if len(row) > 1)
    has_headings = any(_columns([cell.strip() for cell in row]) for row in rows[:_TITLE_ROWS])
    return has_headings, max(widths.values(), default=0)


def _as_typed(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def write(rows: Iterable[Sequence[str]]) -> bytes:
    """CSV with the byte order mark that Excel needs. An apostrophe, which `read` takes off, disarms each formula."""
    written = io.StringIO()
    # Quoted throughout, so that a spreadsheet which splits at semicolons finds no formula inside a cell.
    writer = csv.writer(written, quoting=csv.QUOTE_ALL)
    writer.writerows([f"'{cell}" if _FORMULA.match(cell) else cell for cell in row] for row in rows)
    return written.getvalue().encode("utf-8-sig")
