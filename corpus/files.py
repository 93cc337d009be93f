"""The files that a translator hands in."""

import codecs
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from corpus.decoding import decode, read_file
from corpus.errors import UmpireError
from corpus.messages import Catalogue
from corpus.user_text import storable

say = Catalogue(__file__)

_DECLARED = re.compile(rb"""(?:<\?xml[^>]*encoding|Content-Type:[^\n]*charset)\s*=\s*["']?([\w-]+)""")
_HEAD = 8192


@dataclass(frozen=True)
class File:
    name: str
    content: bytes = field(repr=False)

    @classmethod
    def at(cls, path: Path) -> Self:
        return cls(storable(path.name), read_file(path))

    def text(self) -> str:
        """Editors save a file anew without mending its declared encoding, so a mark or valid UTF-8 outranks that."""
        declared = _DECLARED.search(self.content[:_HEAD])
        content = self.content
        if declared and not _is_utf8(content):
            with suppress(LookupError, ValueError):
                encoding = codecs.lookup(declared[1].decode()).name
                content = content.decode("cp1252" if encoding == "iso8859-1" else encoding).encode()
        text = decode(content, self.name)
        if not text.strip():
            raise UmpireError(say("{name} is empty.", name=self.name))
        return text


def _is_utf8(content: bytes) -> bool:
    try:
        content.decode("utf-8")
    except UnicodeDecodeError:
        return False
    return True
