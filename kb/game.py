"""One built-in game, whole."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal

from corpus.languages import Language
from corpus.messages import Catalogue
from kb.clauses import Clause, Gap, Section, Term
from kb.files import read_list
from kb.records.campaign import CampaignTables
from kb.records.forces import ForceTables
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


class Tables(CampaignTables, ForceTables):
    """Every kind of typed record. A game fills the tables that it has."""


@dataclass(frozen=True, eq=False)
class Game:
    folder: Path
    about: About
    clauses: dict[str, Clause]
    gaps: dict[str, Gap]
    numbers: dict[str, Cited[int]]
    tables: Tables
    grids: dict[str, Table] = field(default_factory=dict)
    files: Mapping[str, Source] = field(default_factory=dict)
    """Its numbers, tables, checks and cases as they were written, by their names within the pack."""

    @property
    def id(self) -> str:
        return self.about.id

    @cached_property
    def glossary(self) -> dict[str, Term]:
        return {term.id: term for term in read_list(self.folder / "glossary.yaml", Term, self)}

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
