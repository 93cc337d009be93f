"""What every reader finds in a file, before it is put together into passages."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from corpus.documents import UNREAD, Box, Scan
from corpus.messages import Message
from corpus.readers.numbering import WORD_BULLETS
from corpus.readers.scripts import with_level_fractions

Kind = Literal["heading", "paragraph", "item", "row"]

_MID_WORD = re.compile(r"\u00ad$|\w[—/]$|\d[-–]$")
_LIGATURES = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}
_UNWANTED = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f¶\u00ad\u200b\u2060\ufeff\ufffe\uffff\ud800-\udfffﬀ-ﬆ]")
_PRIVATE = re.compile("[\ue000-\uf8ff\U000f0000-\U0010ffff]")
"""Only a font of the author's gives these a meaning."""
_PASTED_BULLET = re.compile(f"^[{WORD_BULLETS}] ?")
_SPACES = re.compile(r"[^\S\u00a0\u202f]+")
_SENTENCE_END = re.compile(r"""[.!?…]\s?[»«”“"')\]⁰¹²³⁴-⁹]*$""")


@dataclass(frozen=True)
class Part:
    """A stretch of text from one place in the file. It ends with the space that parts it from the next."""

    text: str
    lines: tuple[int, int] | None = None
    boxes: tuple[Box, ...] = ()


@dataclass
class Block:
    kind: Kind
    parts: list[Part]
    level: int = 0
    """A heading's rank or a list item's depth; the greater, the deeper."""
    bold: bool = False
    size: float = 0
    """The size of its type in points, where the format has one."""
    question: str | None = None
    """In an FAQ, the question that it answers."""
    band: str | None = None
    """The row across its table under which it stands, or which it is; or else the run-in head over it."""
    opening: str = ""
    """The bold words with which it opens, if the rest is not bold."""
    is_aside: bool = False
    """It stands apart from the running text, as a boxed tip does."""
    picture: str = ""
    """The name of the picture that it marks, which a table's cell reads as."""
    tabbed: str = ""
    """Its line as typed, if that has tabs and may be a table's row."""

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.parts).strip()


@dataclass
class Reading:
    blocks: list[Block] = field(default_factory=list)
    title: str | None = None
    source_lines: Sequence[str] = ()
    """The file's lines, where they are fit to be quoted."""
    notes: list[Message] = field(default_factory=list)
    """For the import to pass on, such as why something was not read and what would help."""
    scans: list[Scan] = field(default_factory=list)


def unread_block(lines: tuple[int, int] | None = None, boxes: tuple[Box, ...] = ()) -> Block:
    """For something unread that stands by itself. Within a line, `UNREAD` in the text is all it takes."""
    return Block("paragraph", [Part(UNREAD + " ", lines, boxes)])


def tidy(text: str) -> str:
    """With single spaces and plain letters, and without the invisible marks that typesetting leaves."""
    plain = _UNWANTED.sub(lambda found: _LIGATURES.get(found[0], ""), text)
    plain = _SPACES.sub(" ", with_level_fractions(plain)).strip()
    return _PRIVATE.sub(UNREAD, _PASTED_BULLET.sub("• ", plain))


def line_text(text: str) -> str:
    """A line, ready to be followed by the next."""
    return tidy(text) + ("" if _MID_WORD.search(text.rstrip()[-2:]) else " ")


def line_part(text: str, line: int) -> Part:
    return Part(line_text(text), (line, line))


def has_words(text: str) -> bool:
    return any(map(str.isalnum, text))


def ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text.rstrip()[-8:]))


def starts_lower(text: str) -> bool:
    return text.lstrip(" \u00a0«„“\"'(")[:1].islower()
