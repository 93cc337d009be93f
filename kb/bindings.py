"""What a game's references to passages come to in one library."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

Fit = Literal["fits", "changed", "lost"]
PackReference = tuple[str, str]
"""A pack's name, and a reference as its files write it."""
_DASHES = str.maketrans("−–—‑", "----")


@dataclass(frozen=True)
class CitedPassage:
    """One passage, or the first of a rule's, a section's or a table's. A lost one goes by its reference."""

    id: str
    title: str
    text: str
    covers: tuple[str, ...]
    fit: Fit

    @classmethod
    def lost(cls, reference: str) -> "CitedPassage":
        return cls(reference, reference, "…", (), "lost")


@dataclass(frozen=True)
class BookTable:
    headings: list[str]
    rows: list[list[str]]
    passages: list[str]
    """Each row's id."""


@dataclass(frozen=True)
class Bindings:
    targets: dict[PackReference, str] = field(default_factory=dict)
    fits: dict[PackReference, Fit] = field(default_factory=dict)
    passages: dict[str, CitedPassage] = field(default_factory=dict)
    tables: dict[PackReference, BookTable] = field(default_factory=dict)
    rows: dict[tuple[str, tuple[str, ...]], str] = field(default_factory=dict)
    """The ids of the rows within a cited rule or section, by its id and their `plain_cells`."""


def plain_cells(cells: Iterable[object]) -> tuple[str, ...]:
    """Equal for a row as a book prints it and as someone types it."""
    return tuple(" ".join(("" if cell is None else str(cell)).translate(_DASHES).split()) for cell in cells)
