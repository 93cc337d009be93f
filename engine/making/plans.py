"""What the umpire says about a table: how its row and its column are selected."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from engine.making.grids import Grid

Side = Literal["row", "column"]
Selector = Literal["dice", "number", "difference", "odds", "choice", "fixed"]
SIDES: tuple[Side, ...] = ("row", "column")


@dataclass(frozen=True)
class Axis:
    """All as typed. An empty label is filled in by the maker."""

    by: Selector
    dice: str = ""
    label: str = ""
    against: str = ""
    """The label of the second number of a difference or of odds."""
    modifiers: str = ""
    """One a line. They add to the number, or shift the odds by so many places."""
    fixed: int = 0
    """Which row or column holds the result."""

    @property
    def is_numeric(self) -> bool:
        return self.by in ("dice", "number", "difference")


@dataclass(frozen=True)
class Plan:
    title: str
    row: Axis
    column: Axis
    rule: str | None = None
    """The passage or clause to cite."""
    answers: Mapping[str, str | None] = field(default_factory=dict)
    """By the id of each `Question`."""

    def axis(self, side: Side) -> Axis:
        return self.row if side == "row" else self.column


def keys_of(grid: Grid, side: Side) -> list[str]:
    return grid.keys if side == "row" else grid.headings[1:]
