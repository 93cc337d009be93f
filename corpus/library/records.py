"""What the library holds."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from corpus.documents import Passage

LinkKind = Literal["amends", "translates"]


@dataclass(frozen=True)
class StoredOriginal:
    """A built-in game's own text. A line that was altered or missing in the user's file is left out."""

    name: str
    lines: dict[int, str]


class StoredGame(NamedTuple):
    id: str
    name: str
    passages: int


class StoredDocument(NamedTuple):
    id: int
    game: str
    name: str
    origin: str
    format: str
    lang: str
    amendment: bool
    digest: str
    wording: str
    passages: int


@dataclass(frozen=True)
class StoredPassage:
    id: str
    document: StoredDocument
    position: int
    passage: Passage

    @property
    def title(self) -> str:
        return " › ".join(self.passage.headings[-2:]) or self.passage.number or self.document.name


@dataclass(frozen=True)
class FormerDocument:
    """One that was replaced, or was removed while it had corrections or a house ruling rested on it."""

    document: StoredDocument
    replaced: str
    successor: int
    restorable: bool

    @property
    def id(self) -> int:
        return self.document.id


class Link(NamedTuple):
    source: str
    kind: LinkKind
    target: str
