"""One built-in game, whole."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from corpus.languages import Language
from corpus.messages import Catalogue
from kb.clauses import Clause, Gap, Section, Term
from kb.files import read_list
from kb.sources import Place, Source
from kb.tables import Table
from kb.values import Cited, Data, Id, Localised, Wording

say = Catalogue(__file__)


class Original(Data):
    document: Wording
    language: Language


class About(Data):
    """The contents of `game.yaml`."""

    format: Literal[1, 2]
    id: Id
    name: Localised
    original: Original
    sections: tuple[Section, ...]


class Number(Cited[int]):
    """An entry of `numbers.yaml`."""

    label: Localised | None = None
    fixed: bool = False
    """No check works with it, so an umpire is not offered to change it."""


@dataclass(frozen=True, eq=False)
class Game:
    folder: Path
    about: About
    clauses: dict[str, Clause]
    gaps: dict[str, Gap] = field(default_factory=dict)
    numbers: dict[str, Number] = field(default_factory=dict)
    tables: dict[str, Table] = field(default_factory=dict)
    files: Mapping[str, Source] = field(default_factory=dict)
    """Its numbers, tables, checks and cases as they were written, by their names within the pack."""

    @property
    def id(self) -> str:
        return self.about.id

    @cached_property
    def glossary(self) -> dict[str, Term]:
        return {term.id: term for term in read_list(self.folder / "glossary.yaml", Term, self)}

    def number(self, key: str) -> Cited[Any] | None:
        """`key` is a name in `numbers.yaml`, or a cell as `table.row.column`."""
        if key in self.numbers or key.count(".") != 2:
            return self.numbers.get(key)
        table, row_id, column = key.split(".")
        row = self.tables[table].rows.get(row_id) if table in self.tables else None
        return row.cells.get(column) if row else None

    def cited(self, reference: str, place: Place) -> str:
        """The id of the rule that a number, a table or a check refers to at this place."""
        if reference not in self.clauses:
            raise place.fault(say("unknown id {id}", id=reference))
        return reference

    def wording(self, rule: str) -> Localised:
        """The text of a rule that `cited` has named."""
        return self.clauses[rule].text

    def gaps_beside(self, clause: str) -> list[Gap]:
        return [gap for gap in self.gaps.values() if clause in gap.clauses]
