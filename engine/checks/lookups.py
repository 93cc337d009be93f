"""The functions through which an expression reads its game: numbers, tables and gaps."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from corpus.messages import Catalogue, Message
from engine.checks.operations import Mistake, shown
from engine.checks.rules import Rules
from kb.game import Game
from kb.tables import Row, Table
from kb.values import Cited, Named

say = Catalogue(__file__)

T = TypeVar("T")
_IDS_SHOWN = 30


class NotInTable(Exception):
    """The table stops short of this case, so the verdict is `silent`."""

    def __init__(self, summary: Message, table: Table) -> None:
        self.summary = summary
        self.clause = next((row.clause for row in table.rows.values()), "")


def known(key: object, among: Mapping[str, T]) -> T:
    if not isinstance(key, str) or key not in among:
        raise Mistake(say("“{id}” is not among {ids}", id=shown(key), ids=[*among][:_IDS_SHOWN] or "—"))
    return among[key]


def known_table(key: object, game: Game) -> Table:
    if isinstance(key, str) and key in game.lacking_tables:
        raise game.lacking_tables[key]
    return known(key, game.tables)


def cited_number(game: Game, key: object) -> Cited[Any]:
    return game.number(str(key)) or known(key, game.numbers)


@dataclass
class Lookups:
    rules: Rules
    clauses: set[str] = field(default_factory=set)
    """Those of the numbers and cells that the present rule has read."""

    def functions(self) -> dict[str, Callable[..., Any]]:
        return {
            name: getattr(self, name)
            for name in ("number", "cell", "source", "name", "rows", "reading", "ruled", "supplied")
        }

    def number(self, key: object) -> Any:
        cited = cited_number(self.rules.game, key)
        self._note(cited.clause)
        return cited.value

    def cell(self, table_id: object, row_key: object, column_key: object = None) -> Any:
        table, row = self._row(table_id, row_key)
        column = self._column(table, column_key)
        cell = row.cells.get(column)
        self._note(cell.clause if cell else row.clause)
        if row.printed:
            self.rules.read.add(row.printed)
        if cell is None:
            return [] if table.columns[column].type == "ids" else None
        return list(cell.value) if isinstance(cell.value, tuple) else cell.value

    def source(self, key: object, row_key: object = None, column_key: object = None) -> str:
        if row_key is None:
            return cited_number(self.rules.game, key).clause
        table, row = self._row(key, row_key)
        cell = None if column_key is None else row.cells.get(self._column(table, column_key))
        return cell.clause if cell else row.clause

    def name(self, table_id: object, row_key: object) -> Named:
        row = self._row(table_id, row_key)[1]
        return Named(row.id, row.name)

    def rows(self, table_id: object, column_key: object = None, value: object = True) -> list[Named]:
        table = known_table(table_id, self.rules.game)
        self.rules.budget.spend(len(table.rows))
        rows = list(table.rows.values())
        if column_key is not None:
            column = self._column(table, column_key)
            rows = [row for row in rows if column in row.cells and row.cells[column].value == value]
        return [Named(row.id, row.name) for row in rows]

    def reading(self, gap_id: object) -> str:
        gap = known(gap_id, self.rules.game.gaps)
        if not gap.readings:
            raise Mistake(say("the gap {gap} has no readings", gap=gap.id))
        return self.rules.reading(gap.id)

    def ruled(self, gap_id: object) -> str | None:
        return self.reading(gap_id) if gap_id in self.rules.settled else None

    def supplied(self, gap_id: object) -> int:
        return self.rules.supplied(known(gap_id, self.rules.game.gaps).id)

    def _note(self, clause: str) -> None:
        self.clauses.add(clause)
        self.rules.read.add(clause)

    def _row(self, table_id: object, key: object) -> tuple[Table, Row]:
        table = known_table(table_id, self.rules.game)
        self.rules.budget.spend(2 + len(table.row_ranges) // 4)
        if row := table.row(key):
            return table, row
        if table.row_ranges and isinstance(key, int | float):
            raise NotInTable(say("The table “{table}” has no row for {key}.", table=table.title, key=key), table)
        return table, known(key, table.rows)

    def _column(self, table: Table, key: object) -> str:
        self.rules.budget.spend(len(table.columns) // 4)
        if column := table.column(key):
            return column
        if table.column_ranges and isinstance(key, int | float):
            raise NotInTable(say("The table “{table}” has no column for {key}.", table=table.title, key=key), table)
        return known(key, {column: column for column in table.columns})
