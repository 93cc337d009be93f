"""A game's tables. Each declares its own columns, and a row is found by its id or by the range that it covers."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from corpus.messages import Catalogue
from kb.bindings import Bindings, BookTable, plain_cells
from kb.files import shaped
from kb.ranges import Range, number_in, overlap_in, range_in
from kb.sources import Place
from kb.values import Cited, Data, Localised, Named, Reference, Wording

say = Catalogue(__file__)

Kind = Literal["any", "range", "whole", "modifier", "measure", "flag", "text", "ids"]
MOST_COLUMNS = 100
_ROW_FIELDS = ("id", "name", "clause")
_FLAGS = dict.fromkeys(("true", "yes", "ja", "oui", "да"), True) | dict.fromkeys(
    ("false", "no", "nein", "non", "нет"), False
)
_DASHES = ("-", "–", "—", "−")


class Column(Data):
    type: Kind = "any"
    label: Localised | None = None
    zero: Localised | None = None
    """What is shown for 0, where that could be taken for the result."""


def _column(raw: object) -> object:
    return raw if isinstance(raw, dict) else {"type": raw or "any"}


def _columns(raw: object) -> object:
    if isinstance(raw, list) and len(set(map(str, raw))) < len(raw):
        raise ValueError(say("this id is used twice"))
    return dict.fromkeys(map(str, raw)) if isinstance(raw, list) else raw


class TableFile(Data):
    """`tables/ID.yaml`."""

    title: Localised | None = None
    clause: Reference | None = None
    from_: Reference | None = Field(None, alias="from")
    """Where a book has the table, whose rows are then read from there."""
    show: Literal["table", "cards", "none"] = "table"
    columns: Annotated[
        dict[Wording, Annotated[Column, BeforeValidator(_column)]],
        Field(max_length=MOST_COLUMNS),
        BeforeValidator(_columns, json_schema_input_type=list[str | float] | dict[str, Kind | Column | None]),
    ] = {}
    rows: Annotated[list[Any], Field(json_schema_extra={"items": {"type": ["array", "object"]}})] = []

    @model_validator(mode="after")
    def _has_one_source_of_rows(self) -> Self:
        if ("rows" in self.model_fields_set) == bool(self.from_):
            raise ValueError(say("give only one of {fields}", fields=["rows", "from"]))
        return self


@dataclass(frozen=True)
class Row:
    """`cells` leaves out those that are empty."""

    id: str
    name: Localised
    clause: str
    cells: dict[str, Cited[Any]]
    printed: str | None = None
    """The passage that has these very cells."""


@dataclass(frozen=True)
class Table:
    id: str
    title: Localised
    show: str
    columns: dict[str, Column]
    rows: dict[str, Row]
    key: str | None
    """The first column, where it names the rows."""
    row_ranges: dict[str, Range]
    column_ranges: dict[str, Range]

    @property
    def values(self) -> list[str]:
        """The columns that say something about a row, rather than name it."""
        return [column for column in self.columns if column not in (self.key, *_ROW_FIELDS)]

    @cached_property
    def texts(self) -> dict[str, None]:
        """The texts and the ids that its cells hold."""
        cells = (cell.value for row in self.rows.values() for cell in row.cells.values())
        values = (value for cell in cells for value in (cell if isinstance(cell, tuple) else [cell]))
        return dict.fromkeys(value for value in values if isinstance(value, str))

    def heading(self, column: str) -> Localised:
        return self.columns[column].label or Localised(en=column.replace("_", " "))

    def row(self, key: object) -> Row | None:
        return self.rows.get(_found(key, self.row_ranges))

    def column(self, key: object) -> str | None:
        """Without a key, the first column that does not name the rows."""
        if key is None:
            return next(iter(self.values), None)
        return found if (found := _found(key, self.column_ranges)) in self.columns else None


def _found(key: object, ranges: dict[str, Range]) -> str:
    if isinstance(key, str) or not isinstance(key, int | float):
        return str(key)
    return next((name for name, covered in ranges.items() if key in covered), str(key))


def names_of_columns(book: BookTable) -> list[str]:
    """In small letters, since the formats of a book differ in capitals."""
    return [heading.lower() or f"column {at}" for at, heading in enumerate(book.headings, 1)]


def filled_from(file: TableFile, book: BookTable, fits: bool, place: Place) -> TableFile:
    """The file's columns rename the book's, in order."""
    names = [*file.columns] or names_of_columns(book)
    if len(set(names)) != len(book.headings):
        problem = say("give a name of its own to each column of the book's table: {columns}", columns=book.headings)
        raise place.at("columns").fault(problem)
    columns = {name: file.columns.get(name, Column()) for name in names}
    for name, heading in zip(names, book.headings, strict=True):
        if heading and not columns[name].label:
            columns[name] = columns[name].model_copy(update={"label": Localised(en=heading)})
    rows = [
        {**dict(zip(names, cells, strict=False)), **({} if file.clause and fits else {"clause": passage})}
        for cells, passage in zip(book.rows, book.passages, strict=True)
    ]
    return file.model_copy(update={"columns": columns, "rows": rows})


def read_table(table_id: str, file: TableFile, place: Place, cited: Callable[[str, Place], str]) -> Table:
    """`cited` resolves the id of a rule, or raises a fault at the place given."""
    entries = [_entry(row, file, place.at("rows", index)) for index, row in enumerate(file.rows)]
    key = None if all("id" in entry for entry in entries) else next(iter(file.columns), None)
    columns = {name: _typed(column, [entry.get(name) for entry in entries]) for name, column in file.columns.items()}
    default = cited(file.clause, place.at("clause")) if file.clause else ""
    rows: dict[str, Row] = {}
    for index, entry in enumerate(entries):
        at = place.at("rows", index)
        clause = cited(str(entry["clause"]), at.at("clause")) if "clause" in entry else default
        if not clause and file.show != "none":
            raise at.at("clause").fault(say("name the rule that this comes from, with `clause`"))
        cells = {
            name: cell
            for name, column in columns.items()
            if name in entry and (cell := _cell(entry[name], column.type, clause, at.at(name), cited))
        }
        first = shaped(entry.get(key or "id"), Localised, at.at(key or "id"))
        row_id = str(entry.get("id", first.in_language("en")))
        if row_id in rows:
            raise at.at(key or "id").fault(say("this id is used twice"))
        name = shaped(entry["name"], Localised, at.at("name")) if "name" in entry else first
        rows[row_id] = Row(row_id, name, clause, cells)
    headings = {name: covered for name in columns if name != key and (covered := range_in(name))}
    by_number = columns.keys() <= {*headings, key, *_ROW_FIELDS} and not overlap_in(headings)
    title = file.title or Localised(en=table_id)
    ranges = _row_ranges(rows, key, columns, place)
    return Table(table_id, title, file.show, columns, rows, key, ranges, headings if by_number else {})


def with_printed(table: Table, file: TableFile, bindings: Bindings, book: BookTable | None, place: Place) -> Table:
    """A typed row that repeats one within its clause is cited like one that is read `from` there."""
    rows = {}
    for at, (row, raw) in enumerate(zip(table.rows.values(), file.rows, strict=True)):
        cells = plain_cells(map(_entry(raw, file, place).get, file.columns))
        rows[row.id] = replace(row, printed=book.passages[at] if book else bindings.rows.get((row.clause, cells)))
    return replace(table, rows=rows)


def _entry(row: object, file: TableFile, place: Place) -> dict[str, Any]:
    if isinstance(row, list) and len(row) == len(file.columns):
        return dict(zip(file.columns, row, strict=True))
    if not isinstance(row, dict):
        problem = say("a row needs one cell for each of {columns}. Quote a text with a comma", columns=[*file.columns])
        raise place.fault(problem)
    entry = {str(name): value for name, value in row.items()}
    fields = [*_ROW_FIELDS, *file.columns]
    if unknown := [name for name in entry if name not in fields]:
        raise place.at(unknown[0]).fault(say("no such field. The fields are {fields}.", fields=fields))
    return entry


def _typed(column: Column, cells: list[object]) -> Column:
    """A column in which a number is written with its plus sign holds modifiers."""
    texts = [str(cell) for cell in cells if cell is not None and cell not in _DASHES]
    signed = any(text.startswith("+") for text in texts) and all(type(number_in(text)) is int for text in texts)
    return column.model_copy(update={"type": "modifier"}) if column.type == "any" and signed else column


def _cell(raw: Any, kind: Kind, clause: str, place: Place, cited: Callable[[str, Place], str]) -> Cited[Any] | None:
    if isinstance(raw, dict) and raw.keys() == {"value", "clause"}:
        raw, clause = raw["value"], cited(str(raw["clause"]), place.at("clause"))
    if raw is None or raw in ("", []) or (raw in _DASHES and kind not in ("any", "text")):
        return None
    return Cited.model_construct(value=_value(raw, kind, place), clause=clause)


def _value(raw: Any, kind: Kind, place: Place) -> object:
    if kind == "ids" or (kind == "any" and isinstance(raw, list)):
        return tuple(str(item) for item in (raw if isinstance(raw, list) else [raw]))
    number = raw if type(raw) in (int, float) else number_in(str(raw))
    if number is not None and (kind in ("any", "measure") or (kind in ("whole", "modifier") and type(number) is int)):
        return number
    if kind in ("any", "flag") and str(raw).casefold() in _FLAGS:
        return _FLAGS[str(raw).casefold()]
    if kind in ("any", "text") or (kind == "range" and range_in(str(raw))):
        text = shaped(raw, Localised, place)
        return Named(text.in_language("en"), text)
    raise place.fault(say("“{value}” does not fit a column of the type {type}", value=str(raw)[:40], type=kind))


def _row_ranges(rows: dict[str, Row], key: str | None, columns: dict[str, Column], place: Place) -> dict[str, Range]:
    """The rows are ranges if the first column says so, or if most of its cells read as ranges."""
    first = next(iter(columns), None)
    if first is None or not (columns[first].type == "range" or (key and columns[first].type != "text")):
        return {}
    texts = {row.id: row.id if key else str(row.cells[first].value) for row in rows.values() if first in row.cells}
    ranges = {row: covered for row, text in texts.items() if (covered := range_in(text))}
    if 2 * len(ranges) <= len(texts):
        return {}
    for index, row in enumerate(rows):
        if row not in ranges:
            problem = say("“{value}” is no range. Write it like 2-4, 7+ or 1 or less", value=row)
            raise place.at("rows", index).fault(problem)
    if both := overlap_in(ranges):
        problem = say("the ranges {one} and {other} overlap", one=texts[both[0]], other=texts[both[1]])
        raise place.at("rows", list(rows).index(both[1])).fault(problem)
    return ranges
