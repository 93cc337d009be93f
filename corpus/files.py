"""A file that a translator hands in: its name and its bytes."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from corpus.decoding import decode, read_file
from corpus.errors import UmpireError
from corpus.messages import Catalogue
from corpus.user_text import storable

say = Catalogue(__file__)


@dataclass(frozen=True)
class File:
    name: str
    content: bytes = field(repr=False)

    @classmethod
    def at(cls, path: Path) -> Self:
        return cls(storable(path.name), read_file(path))

    def text(self) -> str:
        text = decode(self.content, self.name, declares=True)
        if not text.strip():
            raise UmpireError(say("{name} is empty.", name=self.name))
        return text
