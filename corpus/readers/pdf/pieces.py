"""Words gathered into the pieces that a page is laid out from."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import TypeVar

from corpus.documents import UNREAD
from corpus.readers.numbering import BULLETS, opens_item, rule_number
from corpus.readers.pdf.words import ASCENT, DESCENT, STRUCK, Frame, Rect, Word

WIDE_GAP = 0.9
"""In widths of the type's size: more than between words, and less than between columns."""
_SYMBOL_BULLET = re.compile(
    f"^(?:[{UNREAD}\ufffd\u2700-\u2714\u2719-\u2775\u2794-\u27bf\u2b00-\u2bff\U0001f780-\U0001f8ff](?=\\s)|o(?=\\s+[^\\d\\s]))"
)


@dataclass
class Line:
    """Words side by side: a whole line, or as much of one as lies between wide gaps."""

    words: Sequence[Word]
    is_aside: bool = False
    """It stands in a box, or runs across the page's text."""

    @cached_property
    def text(self) -> str:
        text = "".join(" " * word.spaced + word.text for word in self.words).replace(STRUCK, "").strip()
        text = text.replace(f"{UNREAD} .", f"{UNREAD}.").replace(f"{UNREAD} ,", f"{UNREAD},")
        if len(self.words) < 2 or not _SYMBOL_BULLET.match(text):
            return text
        is_set_off = self.words[1].left - self.words[0].right > 0.45 * self.size
        if text[0] == UNREAD and text[2:3] in "0123456789;:,.":  # it stands for a word
            return text
        return "•" + text[1:] if is_set_off or (text[0] != "o" and text[2:3].isupper()) else text

    @cached_property
    def _main(self) -> Word:
        by_size = sorted(self.words, key=lambda word: word.size)
        if by_size[0].size == by_size[-1].size and len({word.baseline for word in by_size}) == 1:
            return by_size[0]
        letters = [word for word in by_size for _ in word.text]
        return letters[len(letters) // 2]

    @cached_property
    def rect(self) -> Rect:
        left, right = min(word.left for word in self.words), max(word.right for word in self.words)
        return left, self.baseline - ASCENT * self.size, right, self.baseline + DESCENT * self.size

    @cached_property
    def bold(self) -> bool:
        return all(word.bold for word in self.words if any(map(str.isalpha, word.text)) or len(self.words) == 1)

    @property
    def size(self) -> float:
        return self._main.size

    @property
    def baseline(self) -> float:
        return self._main.baseline

    @property
    def order(self) -> int:
        return self.words[0].order


@dataclass
class TableRow:
    cells: list[str]
    rect: Rect
    bold: bool
    labelled: bool = False
    """Only its first cell is bold."""
    astray: Sequence[str] = ()
    """Its cells as printed, if they do not fit the columns."""


@dataclass
class Table:
    rect: Rect
    order: int
    rows: list[TableRow] = field(default_factory=list)
    columns: list[tuple[float, float]] = field(default_factory=list)
    """The left and the right of each."""
    is_aside: bool = False


Piece = Line | Table
_Piece = TypeVar("_Piece", bound=Piece)
Page = tuple[Frame, list[Piece]]


def stretches(words: Iterable[Word]) -> list[Line]:
    """Words that follow each other in the file and on the page. A list's marker stays with its item."""
    runs: list[list[Word]] = []
    for word in words:
        if runs and _follows(runs[-1], word):
            runs[-1].append(word)
        else:
            runs.append([word])
    return [line for line in map(Line, runs) if line.text]


def compacted(line: Line) -> Line:
    """With the middle of a line of prose as one word, since a whole book's lines are kept until it is laid out."""
    words, middle = line.words, line.words[2:-1]
    is_even = all(
        (one.size, one.bold, one.baseline, one.is_fraction)
        == (other.size, other.bold, other.baseline, other.is_fraction)
        and other.left - one.right < 0.4 * one.size
        for one, other in pairwise(middle)
    )
    if len(words) < 8 or not is_even:
        return line
    text = middle[0].text + "".join(" " * word.spaced + word.text for word in middle[1:])
    return Line([*words[:2], replace(middle[0], text=text, right=middle[-1].right), words[-1]])


def _follows(run: Sequence[Word], word: Word) -> bool:
    last = run[-1]
    size = max(last.size, word.size)
    widest = 5 if len(run) == 1 and is_marker(last.text) and word.text[0] not in "-–—+0123456789" else WIDE_GAP
    return abs(word.baseline - last.baseline) < 0.55 * size and -0.5 * size < word.left - last.right < widest * size


def is_marker(text: str) -> bool:
    return text in BULLETS or bool(opens_item(text + " A") or rule_number(text) or _SYMBOL_BULLET.match(text + " A"))


def bands(pieces: Iterable[_Piece]) -> list[list[_Piece]]:
    """From top to bottom, the sets of pieces that no level line parts."""
    found: list[list[_Piece]] = []
    reach = 0.0
    for piece in sorted(pieces, key=lambda piece: piece.rect[1]):
        _, top, _, bottom = piece.rect
        if not found or top > reach:
            found.append([])
        found[-1].append(piece)
        reach = max(reach, bottom - (0.3 * piece.size if isinstance(piece, Line) else 1))
    return found


def enclosing(rects: Iterable[Rect]) -> Rect:
    lefts, tops, rights, bottoms = zip(*rects, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def gaps(pieces: Iterable[Piece], narrowest: float) -> list[tuple[float, float]]:
    """The upright strips between the pieces that none of them enters."""
    found = []
    reach = None
    for left, _, right, _ in sorted(piece.rect for piece in pieces):
        if reach is not None and left - reach >= narrowest:
            found.append((reach, left))
        reach = right if reach is None else max(reach, right)
    return found
