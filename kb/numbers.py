"""A game's numbers by stable keys, so that an umpire can supply those that errata change.

A key is an id in `numbers.yaml`, a table's cell as `table.row.column`, or `table.column` where one clause gives every
row the same number.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from corpus.messages import Catalogue, Message, Translatable
from kb.figures import load_figures
from kb.game import Game, Tables
from kb.values import Cited

say = Catalogue(__file__)


@dataclass(frozen=True)
class Number:
    key: str
    label: Translatable | str
    value: int
    clause: str


@cache
def numbers_of(game: Game) -> dict[str, Number]:
    figures = load_figures(game)
    names = {figure.source: figure for figure in figures.figures.values()} if figures else {}
    plain = [Number(key, names.get(key, key), cited.value, cited.clause) for key, cited in game.numbers.items()]
    return {number.key: number for number in (*plain, *_cells(game))}


def with_numbers(game: Game, values: Mapping[str, int]) -> Game:
    """The game with other values under these keys of `numbers_of`."""
    numbers = dict(game.numbers)
    tables: dict[str, Any] = {table: dict(getattr(game.tables, table)) for table in Tables.model_fields}
    for key, value in values.items():
        if key in numbers:
            numbers[key] = numbers[key].model_copy(update={"value": value})
            continue
        table, *named, column = key.split(".")
        for row in named or tables[table]:
            record = tables[table][row]
            cell = getattr(record, column).model_copy(update={"value": value})
            tables[table][row] = record.model_copy(update={column: cell})
    return replace(game, numbers=numbers, tables=Tables.model_construct(**tables))


def _cells(game: Game) -> Iterator[Number]:
    for table, field in Tables.model_fields.items():
        records = list(getattr(game.tables, table).values())
        for column, about in type(records[0]).model_fields.items() if records else ():
            cells = [(record, cell) for record in records if _is_number(cell := getattr(record, column))]
            if not cells:
                continue
            heading = _heading(about.metadata)
            if len(cells) == len(records) > 1 and len({(cell.value, cell.clause) for _, cell in cells}) == 1:
                rows = [(f"{table}.{column}", _heading(field.metadata), cells[0][1])]
            else:
                rows = [(f"{table}.{record.id}.{column}", record.name, cell) for record, cell in cells]
            for key, name, cell in rows:
                yield Number(key, say("{row}, {column}", row=name, column=heading), cell.value, cell.clause)


def _is_number(cell: object) -> bool:
    return isinstance(cell, Cited) and type(cell.value) is int


def _heading(marks: list[object]) -> Message:
    return next(mark for mark in marks if isinstance(mark, Message))
