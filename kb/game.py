"""One game: all that its packs know about it. A game that is only books has no pack."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, Field, StringConstraints

from corpus.languages import Language
from corpus.messages import Catalogue
from corpus.text import fold
from kb.bindings import Bindings, CitedPassage
from kb.clauses import Clause, Gap, Section, SharedRuling, Term
from kb.files import entries_of
from kb.sources import FOLDER, PackFault, Place, Source
from kb.tables import Table
from kb.values import Cited, Data, Localised, Wording

say = Catalogue(__file__)

M = TypeVar("M", bound=BaseModel)
Pack = Mapping[str, Source]
"""Its files, by their names within it."""
Name = Annotated[str, StringConstraints(pattern=r"^[^\W_][\w.-]*$", max_length=80)]

_CITING_FIELDS = ("clause", "clauses", "related", "beyond", "instead_of")


class Original(Data):
    document: Wording
    language: Language


class GameFile(Data):
    """`game.yaml`."""

    format: Literal[1, 2, 3] = 2
    """3 is 2 with the folders `lessons` and `glossary`, which a release that knows only 2 would pass over."""
    id: Name | None = None
    name: Localised | None = None
    original: Original | None = None
    sections: tuple[Section, ...] = ()
    pack: Name | None = None
    """By this name, a later version of the pack takes the place of an earlier one."""
    version: Annotated[int, Field(ge=1, le=10**9)] = 1


@dataclass(frozen=True)
class About:
    id: str
    name: Localised
    original: Original | None = None
    sections: tuple[Section, ...] = ()


class Number(Cited[int]):
    """An entry of `numbers.yaml`."""

    label: Localised | None = None
    fixed: bool = False
    """No check works with it, so an umpire is not offered to change it."""


class LackingTable(PackFault):
    """A table is to be read from a book that the library lacks. That is no mistake of the pack's."""


@dataclass(frozen=True, eq=False)
class Game:
    about: About
    folder: Path | None = None
    """Of a game that ships with umpire, or that UMPIRE_GAMES holds."""
    packs: Mapping[str, Pack] = field(default_factory=dict)
    """By name. Where several have an entry of one id, the first holds."""
    bindings: Bindings = field(default_factory=Bindings)
    clauses: dict[str, Clause] = field(default_factory=dict)
    gaps: dict[str, Gap] = field(default_factory=dict)
    numbers: dict[str, Number] = field(default_factory=dict)
    tables: dict[str, Table] = field(default_factory=dict)
    lacking_tables: dict[str, LackingTable] = field(default_factory=dict)

    @property
    def id(self) -> str:
        return self.about.id

    @property
    def files(self) -> Pack:
        """Those of its folder."""
        return self.packs.get(FOLDER, {})

    @property
    def passages(self) -> dict[str, CitedPassage]:
        """Those that its packs cite."""
        return self.bindings.passages

    @cached_property
    def glossary(self) -> dict[str, Term]:
        """An entry that only brings slang for another's word is folded into that one."""
        terms = {term.id: self.resolved(term, place) for term, place in self.entries("glossary", Term)}
        if not any(term.is_only_slang for term in terms.values()):
            return terms
        holders: dict[str, str] = {}
        for term in sorted(terms.values(), key=lambda term: term.is_only_slang):
            if term.is_only_slang and (holder := holders.get(fold(str(term.name)))):
                terms[holder] = terms[holder].with_slang(terms.pop(term.id).slang)
            else:
                for phrase in term.phrases():
                    holders.setdefault(fold(phrase), term.id)
        return terms

    @cached_property
    def rulings(self) -> list[tuple[SharedRuling, Place]]:
        """Other umpires' house rulings, which came with a pack."""
        return [(self.resolved(ruling, place), place) for ruling, place in self.entries("rulings", SharedRuling)]

    def sources(self, part: str) -> Iterator[tuple[str, Source]]:
        """The files of a part such as `checks` or `glossary`, each with its name within its pack."""
        for pack in self.packs.values():
            yield from ((name, source) for name, source in pack.items() if part_of(name) == part)

    def entries(self, part: str, shape: type[M]) -> Iterator[tuple[M, Place]]:
        """Without those whose id an earlier pack has."""
        holders: dict[str, str] = {}
        seen = set()
        for _, source in self.sources(part):
            for entry, place in entries_of(source, shape):
                if key := getattr(entry, "id", None):
                    if (source.pack, key) in seen:
                        raise place.at("id").fault(say("this id is used twice"))
                    seen.add((source.pack, key))
                if not key or holders.setdefault(key, source.pack) == source.pack:
                    yield entry, place

    def resolved(self, entry: M, place: Place) -> M:
        """The entry, with the id of each rule that it refers to."""
        changes: dict[str, object] = {}
        for name in _CITING_FIELDS:
            if written := entry.__dict__.get(name):
                at = place.at(name)
                ids = self.cited(written, at) if isinstance(written, str) else tuple(self.cited(x, at) for x in written)
                changes |= {name: ids} if ids != written else {}
        if (gap := entry.__dict__.get("gap")) and gap not in self.gaps:
            raise place.at("gap").fault(say("unknown id {id}", id=gap))
        return entry.model_copy(update=changes) if changes else entry

    def number(self, key: str) -> Cited[Any] | None:
        """`key` is a name in `numbers.yaml`, or a cell as `table.row.column`."""
        if key in self.numbers or key.count(".") != 2:
            return self.numbers.get(key)
        table, row_id, column = key.split(".")
        if table in self.lacking_tables:
            raise self.lacking_tables[table]
        row = self.tables[table].rows.get(row_id) if table in self.tables else None
        return row.cells.get(column) if row else None

    def cited(self, reference: str, place: Place) -> str:
        """The id of the clause or passage that a file refers to at this place."""
        if reference in self.clauses:
            return reference
        if target := self.bindings.targets.get((place.source.pack, reference)):
            return target
        if reference not in self.passages:
            raise place.fault(say("unknown id {id}", id=reference))
        return reference

    def title(self, rule: str) -> Localised:
        """Of a rule that `cited` has named."""
        return self.clauses[rule].title if rule in self.clauses else _plain(self.passages[rule].title)

    def wording(self, rule: str) -> Localised:
        """Of a rule that `cited` has named."""
        return self.clauses[rule].text if rule in self.clauses else _plain(self.passages[rule].text)

    def is_lost(self, rule: str) -> bool:
        return rule in self.passages and self.passages[rule].fit == "lost"

    def gaps_beside(self, clause: str) -> list[Gap]:
        return [gap for gap in self.gaps.values() if clause in gap.clauses]

    def rules_over(self, passage: str) -> list[str]:
        """What the packs cite that this passage is part of."""
        return [cited.id for cited in self.passages.values() if passage in cited.covers]


def part_of(name: str) -> str:
    """`checks` for checks/combat.yaml, and `glossary` for glossary.yaml."""
    return name.partition("/")[0].removesuffix(".yaml")


def _plain(text: str) -> Localised:
    return Localised.model_construct(en=text)
