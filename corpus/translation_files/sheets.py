"""CSV as spreadsheets save it, and as they can safely open it."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from corpus.language_codes import language_named
from corpus.messages import Catalogue
from corpus.readers import tables
from corpus.readers.delimited import csv_rows, separator_of
from corpus.text import Lines, fold
from corpus.translation_files.entries import UNNAMED, Entry, NoTranslations
from corpus.translation_files.records import ID_HEADING
from corpus.translation_files.splicing import LINE_END, line_end_of, line_start

say = Catalogue(__file__)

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
    columns: dict[str, tuple[int, ...]]
    """Where each language's cells stand."""
    key: str | None


def rows_of(text: str, name: str) -> list[tables.Row]:
    return csv_rows(text, name, _columns)


def names_languages(rows: Sequence[tables.Row]) -> bool:
    return any(_columns(row.cells) for row in rows[:_TITLE_ROWS])


def read(rows: Sequence[tables.Row], name: str) -> tuple[list[str], list[Row]]:
    """The languages in the order of their columns, and the rows. Without headings, there must be just two columns."""
    records, key = [(row.lines or (0, 0), row.cells) for row in rows], None
    for index, (_, cells) in enumerate(records[:_TITLE_ROWS]):
        if columns := _columns(cells):
            records = [record for record in records[index + 1 :] if _columns(record[1]) != columns]
            key = next((at for at, cell in enumerate(cells) if ID_HEADING.fullmatch(fold(cell))), None)
            break
    else:
        records = records[next((at for at, (_, cells) in enumerate(records) if sum(map(bool, cells)) > 1), 0) :]
        filled = sorted({column for _, cells in records for column, cell in enumerate(cells) if cell})
        if len(filled) != len(UNNAMED):
            raise NoTranslations(
                say(
                    "{name} needs two columns, or a first row that names each column's language, as in en,de.",
                    name=name,
                )
            )
        columns = dict(zip(filled, UNNAMED, strict=True))
    languages = list(dict.fromkeys(columns.values()))
    places = {lang: tuple(column for column in columns if columns[column] == lang) for lang in languages}
    return languages, [
        Row(
            lines,
            {lang: _cells_in(lang, cells, columns) for lang in languages},
            places,
            cells[key] if key is not None and key < len(cells) else None,
        )
        for lines, cells in records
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


def with_target(raw: str, entry: Entry, text: str) -> str:
    """The file's own text with this translation in its cell, which is quoted if it was or must be."""
    line, column = entry.spot
    separator = separator_of(LINE_END.sub("\n", raw.lstrip("\ufeff")), _columns)
    cell = re.compile(rf'( *)("(?:[^"]|"")*+"|[^\r\n{re.escape(separator)}]*)')
    start = line_start(raw, line) or int(raw.startswith("\ufeff"))
    for passed in range(column + 1):
        found = cell.match(raw, start)
        assert found
        start = found.end() + 1
        if passed < column and raw[found.end() : start] != separator:  # the row ends early
            raw = raw[: found.end()] + separator + raw[found.end() :]
    assert found
    old = found[2]
    if _FORMULA.match(text) and (text[0] == "'" or not _FORMULA.match(old.strip('"')) or old.strip('"')[0] == "'"):
        text = "'" + text
    if old.startswith('"') or re.search(f'["\n{re.escape(separator)}]', text):
        text = '"' + text.replace('"', '""').replace("\n", line_end_of(old)) + '"'
        return raw[: found.start(2)] + text + raw[found.end(2) :]
    return raw[: found.start(2)] + text + raw[found.start(2) + len(old.rstrip()) :]


def write(rows: Iterable[Sequence[str]]) -> bytes:
    """CSV with the byte order mark that Excel needs. An apostrophe, which `read` takes off, disarms each formula."""
    written = io.StringIO()
    # Quoted throughout, so that a spreadsheet which splits at semicolons finds no formula inside a cell.
    writer = csv.writer(written, quoting=csv.QUOTE_ALL)
    writer.writerows([f"'{cell}" if _FORMULA.match(cell) else cell for cell in row] for row in rows)
    return written.getvalue().encode("utf-8-sig")
