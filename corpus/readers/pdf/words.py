"""A page's words, each with its place and type."""

import ctypes
import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import groupby, pairwise

import pypdfium2
import pypdfium2.raw as pdfium

from corpus.documents import Box
from corpus.readers.pdf.fonts import as_seen
from corpus.readers.pdf.objects import Handle, matrix_of

Rect = tuple[float, float, float, float]
"""Left, top, right and bottom."""

ASCENT, DESCENT = 0.8, 0.2
STRUCK = "\u2060"
"""Stands for a letter that is struck out, so that its line keeps its shape."""
_BOLD = re.compile(r"bold|black|heavy|demi|-bd|-medi(?!um)|cmbx|sfbx", re.IGNORECASE)
_WITHIN_WORD = 0.3  # the widest gap, in widths of the type's size
_LINE_END_HYPHEN = 2  # PDFium's code for it
_SPACING_ACCENTS = {"¨": "\u0308", "´": "\u0301", "ˆ": "\u0302", "˜": "\u0303"}
_ACCENT_BEFORE_LETTER = re.compile("([¨´ˆ˜])([aeiouAEIOU])")


@dataclass(slots=True)
class Word:
    text: str
    left: float
    right: float
    baseline: float
    size: float
    bold: bool
    order: int
    """Its place in the file, which is mostly the order in which it was written."""
    spaced: bool = True
    """False where it goes on from the word before in another type."""
    is_fraction: bool = False
    """Set as one figure above another."""


@dataclass(frozen=True)
class Frame:
    """Coordinates in which a page's text is upright, however the page is turned."""

    page: int
    bounds: Rect
    text_turns: float
    """Quarter turns clockwise. It is a whole number unless the text is aslant."""
    page_turns: int

    @cached_property
    def matrix(self) -> pypdfium2.PdfMatrix:
        left, bottom, right, top = self.bounds
        angle = self.text_turns * math.pi / 2
        cos, sin = round(math.cos(angle), 9), round(math.sin(angle), 9)
        turning = pypdfium2.PdfMatrix(cos, sin, sin, -cos)
        corner = turning.on_rect(left, bottom, right, top)
        return turning.translate(-corner[0], -corner[1])

    def upright(self, x: float, y: float) -> tuple[float, float]:
        at = self.matrix
        return at.a * x + at.c * y + at.e, at.b * x + at.d * y + at.f

    @cached_property
    def size(self) -> tuple[float, float]:
        _, _, width, height = self.matrix.on_rect(*self.bounds)
        return width, height

    def within(self, other: "Frame", rect: Rect) -> Rect:
        """Where a rectangle lies in another frame of the same page."""
        if other.text_turns == self.text_turns:
            return rect
        at = self.matrix  # it mirrors, so that it is its own inverse but for the shift
        back = pypdfium2.PdfMatrix().translate(-at.e, -at.f).multiply(pypdfium2.PdfMatrix(at.a, at.b, at.c, at.d))
        found: Rect = back.multiply(other.matrix).on_rect(*rect)
        return found

    def box(self, rect: Rect) -> Box:
        """Where an upright rectangle lies on the page as a viewer shows it."""
        shown = self if self.text_turns == self.page_turns else replace(self, text_turns=self.page_turns)
        left, top, right, bottom = (round(at, 1) for at in self.within(shown, rect))
        return self.page, left, top, right, bottom


def runs_through(rule: Rect, baseline: float, size: float) -> bool:
    """Whether a level line is at the height of a strike, and not at that of an underline."""
    return 0.12 * size < baseline - rule[1] < 0.55 * size


def page_words(
    page: pypdfium2.PdfPage, number: int, texts: Sequence[Handle], strikes: Sequence[Rect] = ()
) -> dict[Frame, list[Word]]:
    """For each direction in which text runs, the main one first. `texts` are the page's objects that print it."""
    with closing(page.get_textpage()) as text_page:
        characters = _Characters(text_page.raw, texts)
        sample = (characters.style(index)[0] for index in characters.sample())
        turns = Counter(turn for turn in sample if turn == int(turn)).most_common(1)
        main = Frame(number, page.get_bbox(), turns[0][0] if turns else 0, page.get_rotation() // 90)
        found: dict[Frame, list[Word]] = defaultdict(list, {main: []})
        for frame, word in _words(characters, main, strikes):
            if -1 < word.left < frame.size[0] and 0 < word.baseline <= frame.size[1]:
                found[frame].append(word)
    for frame in found:
        if (frame.text_turns - frame.page_turns) % 4 == 2:
            _put_in_order(found[frame])
    return {frame: _finished(words) for frame, words in found.items()}


def _put_in_order(words: Sequence[Word]) -> None:
    """PDFium gives the parts of a line from the viewer's left, which is backwards where it is upside down."""
    for _, level in groupby(words, key=lambda word: round(word.baseline)):
        line = list(level)
        for word, order in zip(sorted(line, key=lambda word: word.left), [word.order for word in line], strict=True):
            word.order = order


def _finished(words: Sequence[Word]) -> list[Word]:
    for word in words:
        if not word.text.isascii():
            accented = _ACCENT_BEFORE_LETTER.sub(lambda found: found[2] + _SPACING_ACCENTS[found[1]], word.text)
            whole = accented.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
            word.text = unicodedata.normalize("NFC", whole)
    # Outlines and shadows are made by printing a word twice.
    distinct = {(word.text, round(word.left / 2), round(word.baseline / 2)): word for word in reversed(words)}
    in_order = sorted((word for word in distinct.values() if word.text), key=lambda word: word.order)
    return _with_drop_caps(in_order)


class _Characters:
    def __init__(self, handle: Handle, texts: Sequence[Handle]) -> None:
        self.handle = handle
        self.rect, self.matrix = pdfium.FS_RECTF(), pdfium.FS_MATRIX()
        self.x, self.y = ctypes.c_double(), ctypes.c_double()
        letters = [_letter(pdfium.FPDFText_GetUnicode(handle, at)) for at in range(pdfium.FPDFText_CountChars(handle))]
        self.objects: list[bytes] = []
        """For each character, the object that prints it."""
        self.fonts: list[str] = []
        names: dict[bytes, str] = {}
        key, font = b"", ""
        for index, letter in enumerate(letters):
            if not letter.isspace() and bytes(text := pdfium.FPDFText_GetTextObject(handle, index)) != key:
                key, font_key = bytes(text), bytes(pdfium.FPDFTextObj_GetFont(text))
                font = names[font_key] if font_key in names else names.setdefault(font_key, self._font(index))
            self.objects.append(key)
            self.fonts.append(font)
        self.letters = as_seen(letters, self.fonts)
        printing = set(self.objects)
        self._after_blanks = {
            bytes(text): (blank, text) for blank, text in pairwise(texts) if bytes(blank) not in printing
        }

    def _font(self, index: int) -> str:
        name = ctypes.create_string_buffer(128)
        pdfium.FPDFText_GetFontInfo(self.handle, index, name, len(name), None)
        return name.value.decode("latin-1").rpartition("+")[2]

    def sample(self) -> list[int]:
        indexes = range(0, len(self.letters), len(self.letters) // 60 + 1)
        return [index for index in indexes if not self.letters[index].isspace()]

    def style(self, index: int) -> tuple[float, float, str, bool]:
        """Quarter turns that set it upright, its size, its font and whether it leans."""
        pdfium.FPDFText_GetMatrix(self.handle, index, self.matrix)
        a, b, c, d = self.matrix.a, self.matrix.b, self.matrix.c, self.matrix.d
        turns = math.atan2(b, a) / (math.pi / 2)
        size = abs(pdfium.FPDFText_GetFontSize(self.handle, index) * (a * d - b * c)) / (math.hypot(a, b) or 1)
        leans = abs(a * c + b * d) > 0.1 * abs(a * d - b * c)
        return round(turns, 0 if abs(turns - round(turns)) < 0.08 else 2) % 4, size, self.fonts[index], leans

    def follows_blank(self, index: int) -> bool:
        """PDFium leaves out a space that is printed by itself. It does not count here if it has no width."""
        if not (pair := self._after_blanks.get(self.objects[index])):
            return False
        left, bottom, right, top = (ctypes.c_float() for _ in range(4))
        pdfium.FPDFPageObj_GetBounds(pair[0], left, bottom, right, top)
        is_blank = min(right.value - left.value, top.value - bottom.value) < 0.01
        return is_blank and math.dist(*(matrix_of(text).on_point(0, 0) for text in pair)) > 0.01

    def place(self, index: int, frame: Frame) -> tuple[float, float, float]:
        """Left, right and baseline."""
        rect, at = self.rect, frame.matrix
        pdfium.FPDFText_GetLooseCharBox(self.handle, index, rect)
        pdfium.FPDFText_GetCharOrigin(self.handle, index, self.x, self.y)
        x, y = self.x.value, self.y.value
        right = at.a * (rect.right if at.a > 0 else rect.left) + at.c * (rect.top if at.c > 0 else rect.bottom) + at.e
        return at.a * x + at.c * y + at.e, right, at.b * x + at.d * y + at.f


def _letter(code: int) -> str:
    if code == _LINE_END_HYPHEN:
        return "-"
    return chr(code) if 31 < code < 0x110000 or code in (9, 10, 13) else "\ufffd"


def _words(characters: _Characters, main: Frame, strikes: Sequence[Rect]) -> Iterator[tuple[Frame, Word]]:
    word: Word | None = None
    frame, frames, objects = main, {main.text_turns: main}, characters.objects
    widest_gap = _WITHIN_WORD
    for index, letter in enumerate(characters.letters):
        if letter.isspace():
            # PDFium guesses the spaces that a file leaves out, and in turned text it guesses far too many.
            if frame.text_turns and pdfium.FPDFText_IsGenerated(characters.handle, index):
                widest_gap = _WITHIN_WORD / 2
            else:
                word = None
            continue
        left, right, baseline = characters.place(index, frame)
        if strikes and _is_struck(characters, index, main, strikes):
            letter = STRUCK
        adjoins = word and word.left - 1 <= left < word.right + widest_gap * word.size
        widest_gap = _WITHIN_WORD
        level = word and abs(baseline - word.baseline) < 0.2 * word.size
        if word and level and letter.isdigit() and abs(baseline - word.baseline) > 0.04 * word.size:
            level = abs(characters.style(index)[1] - word.size) < 0.1 * word.size
        if word and adjoins and level and objects[index] != objects[index - 1]:
            adjoins = not _lost_space(characters, frame, word, index, letter, left)
        if word and adjoins and level:
            word.text += letter
            word.right = max(word.right, right)
            continue
        turns, size, font, _ = characters.style(index)
        if turns != frame.text_turns:
            frame, word = frames.setdefault(turns, replace(main, text_turns=turns)), None
            left, right, baseline = characters.place(index, frame)
        if not 1 <= size < 1000 or not math.isfinite(left + right + baseline):
            word = None
            continue
        # A footnote's mark after a figure would make another number of it.
        goes_on = word and adjoins and abs(baseline - word.baseline) < 0.6 * word.size and not letter.isdigit()
        word = Word(letter, left, right, baseline, size, _is_bold(font), index, not goes_on)
        yield frame, word


@lru_cache(256)
def _is_bold(font: str) -> bool:
    return bool(_BOLD.search(font))


def _is_struck(characters: _Characters, index: int, frame: Frame, strikes: Sequence[Rect]) -> bool:
    left, right, baseline = characters.place(index, frame)
    over = [strike for strike in strikes if strike[0] < (left + right) / 2 < strike[2] and strike[1] < baseline]
    return bool(over) and runs_through(max(over, key=lambda strike: strike[1]), baseline, characters.style(index)[1])


def _lost_space(characters: _Characters, frame: Frame, word: Word, index: int, letter: str, left: float) -> bool:
    """Some programs print no space where the type changes, and leave hardly a gap."""
    if characters.follows_blank(index):
        return True
    last = word.text[-1]
    by_letters = (letter.isupper() and word.text.islower() and last.islower()) or (last in ":,)" and letter.isalpha())
    by_gap = left - word.right > 0.06 * word.size and last.isalpha() and letter.isalpha()
    if not (by_letters or by_gap) or len(word.text) < 2 - (last == ":"):
        return False
    if by_letters or (last.islower() and letter.isupper()) or characters.style(index - 1) != characters.style(index):
        return True
    spacing = characters.place(index - 1, frame)[0] - characters.place(index - 2, frame)[1]
    return left - word.right - max(0, spacing) > 0.15 * word.size  # a narrow space, and not wide letter-spacing


def _with_drop_caps(words: list[Word]) -> list[Word]:
    kept: list[Word] = []
    for word in words:
        cap = kept[-1] if kept else None
        is_initial = cap and len(cap.text) == 1 and cap.text.isupper() and cap.size > 1.8 * word.size
        if (
            cap
            and is_initial
            and abs(word.left - cap.right) < word.size
            and 0 < cap.baseline - word.baseline < cap.size
        ):
            word.text, word.left = kept.pop().text + word.text, cap.left
        kept.append(word)
    return kept
