"""A check's view of its game: the data, and what the text leaves open."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.checks.budget import Budget
from kb.game import Game
from kb.tables import Row
from kb.values import Cited

Settled = Mapping[str, str | int]
"""By gap id: the reading that is taken, or the number that is supplied."""


class OpenReading(Exception):
    def __init__(self, gap: str) -> None:
        self.gap = gap


class LackingRule(Exception):
    """Raised by a check, or for it, where the text lacks what it needs. The verdict is then `silent`."""

    def __init__(self, gap: str) -> None:
        self.gap = gap


@dataclass(frozen=True)
class Rules:
    game: Game
    settled: Settled = field(default_factory=dict)
    consulted: list[str] = field(default_factory=list)
    budget: Budget = field(default_factory=Budget)
    read: set[str] = field(default_factory=set)
    """The clauses of the numbers and cells that were read."""

    def number(self, name: str) -> Cited[int]:
        number = self.game.numbers[name]
        self.read.add(number.clause)
        return number

    def row(self, table: str, row_id: str) -> Row:
        row = self.game.tables[table].rows[row_id]
        self.read.update(cell.clause for cell in row.cells.values() if type(cell.value) is int)
        return row

    def reading(self, gap: str) -> str:
        """The id of one of the gap's readings. Unless the umpire chose, the check is run once for each."""
        if gap not in self.settled:
            raise OpenReading(gap)
        self.consulted.append(gap)
        return str(self.settled[gap])

    def supplied(self, gap: str) -> int:
        """A number that the text lacks, where the umpire has supplied it."""
        if gap not in self.settled:
            raise LackingRule(gap)
        self.consulted.append(gap)
        return int(self.settled[gap])
