"""A check's view of its game: the data, and what the text leaves open."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from engine.checks.budget import Budget
from kb.game import Game, Tables
from kb.values import Cited

T = TypeVar("T")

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

    @property
    def tables(self) -> Tables:
        return self.game.tables

    def number(self, name: str) -> Cited[int]:
        return self.game.numbers[name]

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


def stated_in(cell: T | None) -> T:
    """An optional cell of a record, where the check knows that this record fills it."""
    if cell is None:
        raise LookupError("The game's data lacks a value that a check needs.")
    return cell
