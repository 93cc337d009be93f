"""A game's numbers by stable keys, so that an umpire can supply those that errata change.

A key is an id in `numbers.yaml`, a table's cell as `table.row.column`, or `table.column` where one clause gives every
row the same number.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, TypeVar

from corpus.messages import Catalogue, Translatable
from kb.game import Game
from kb.tables import Row
from kb.values import Cited

say = Catalogue(__file__)

C = TypeVar("C", bound=Cited[Any])


@dataclass(frozen=True)
class Number:
    key: str
    label: Translatable | str
    value: int
    clause: str


@cache
def numbers_of(game: Game) -> dict[str, Number]:
    figures = game.tables["figures"].rows.values() if "figures" in game.tables else ()
    names = {row.cells["number"].value: row.name for row in figures if "number" in row.cells}
    plain = [
        Number(key, number.label or names.get(key, key), number.value, number.clause)
        for key, number in game.numbers.items()
        if not number.fixed
    ]
    return {number.key: number for number in (*plain, *_cells(game))}


def with_numbers(game: Game, values: Mapping[str, int]) -> Game:
    """The game with other values under these keys of `numbers_of`."""

    def changed(cell: C, *keys: str) -> C:
        return next((cell.model_copy(update={"value": values[key]}) for key in keys if key in values), cell)

    def changed_row(table: str, row: Row) -> Row:
        keys = {column: (f"{table}.{row.id}.{column}", f"{table}.{column}") for column in row.cells}
        return replace(row, cells={column: changed(cell, *keys[column]) for column, cell in row.cells.items()})

    tables = {
        name: replace(table, rows={row.id: changed_row(name, row) for row in table.rows.values()})
        for name, table in game.tables.items()
    }
    return replace(game, numbers={key: changed(number, key) for key, number in game.numbers.items()}, tables=tables)


def _cells(game: Game) -> Iterator[Number]:
    for table in game.tables.values():
        for column in table.values:
            cells = [(row, cell) for row in table.rows.values() if (cell := row.cells.get(column))]
            cells = [(row, cell) for row, cell in cells if type(cell.value) is int]
            if len(cells) == len(table.rows) > 1 and len({(cell.value, cell.clause) for _, cell in cells}) == 1:
                rows = [(f"{table.id}.{column}", table.title, cells[0][1])]
            else:
                rows = [(f"{table.id}.{row.id}.{column}", row.name, cell) for row, cell in cells]
            for key, name, cell in rows:
                label = say("{row}, {column}", row=name, column=table.heading(column))
                yield Number(key, label, cell.value, cell.clause)
