"""A document as the readers give it: passages, each with where it came from."""

from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from corpus.messages import Message

Box = tuple[int, float, float, float, float]
"""A PDF page's number, then left, top, right and bottom in points from its top left corner."""

UNREAD = "⍰"
"""Stands in the text for what could not be read: an icon, a picture, a page. The import names its place."""


class Place(NamedTuple):
    """Where something stands in a file, by whatever its format has."""

    page: int | None = None
    line: int | None = None
    heading: str | None = None


class Scan(NamedTuple):
    """A page, or a picture on one, whose text comes from OCR."""

    box: Box
    degrees: float
    """How far its page is turned against the clock to stand upright. Boxes lie on the page so turned."""


class Wording(NamedTuple):
    text: str
    headings: tuple[str, ...]
    number: str | None


@dataclass(frozen=True)
class Passage:
    """A paragraph, a list item or a table row."""

    text: str
    headings: tuple[str, ...] = ()
    number: str | None = None
    """The rule number that it or its nearest heading bears, such as 6.3 or 702.6a."""
    lines: tuple[int, int] | None = None
    page: int | None = None
    boxes: tuple[Box, ...] = ()
    quote: str | None = None
    """The file's own characters, where they differ from `text` by markup."""
    scans: tuple[tuple[int, float], ...] = ()
    """Each page from which OCR read some of it, with the `Scan.degrees` of that page."""
    as_read: Wording | None = None
    """What the reader made of it, where the umpire has corrected that."""


@dataclass(frozen=True)
class Document:
    name: str
    format: str
    passages: tuple[Passage, ...]
    title: str | None = None
    outline: tuple[Passage, ...] = ()
    """The headings themselves, each with its place and number, for those that are not among the passages."""
    unread: tuple[Place, ...] = ()
    """Where `UNREAD` stands."""
    notes: tuple[Message, ...] = ()

    def in_order(self) -> Iterator[tuple[Passage, bool]]:
        """Headings and passages as they follow each other, each with whether it is a heading. Bare marks are none."""
        waiting: dict[str, deque[Passage]] = defaultdict(deque)
        for heading in self.outline:
            waiting[heading.text].append(heading)
        open_headings: tuple[str, ...] = ()
        for passage in self.passages:
            for depth, title in enumerate(passage.headings, 1):
                if passage.headings[:depth] != open_headings[:depth] and waiting[title]:
                    yield waiting[title].popleft(), True
            open_headings = passage.headings
            if passage.text != UNREAD:
                yield passage, False
