"""A picture's words, whichever way it is turned and whichever of the four languages it is in."""

import re
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from corpus.detection import language_votes
from corpus.documents import UNREAD
from corpus.languages import LANGUAGES, Language
from corpus.readers.ocr import tesseract
from corpus.readers.ocr.figures import read_anew, with_figures_checked
from corpus.readers.ocr.ink import Ink, dark_on_light, ink_of, letters_of, skew, turned
from corpus.readers.ocr.strips import Strip, strips_of
from corpus.readers.ocr.tesseract import Found

_MOST_STRIPS = 2500
_SAMPLED = 4
_SPACE = 0.42
"""In heights of a small letter."""
_LOST_SPACE = re.compile(r"(?<=[a-zé]{2})(?=[A-Z]{2})")
_HOPELESS, _LEGIBLE, _WELL_READ, _SURE = 35, 50, 80, 92


@dataclass(frozen=True)
class Recognised:
    degrees: float
    """Against the clock, to set the picture upright. All places are in the picture so turned."""
    ink: Ink
    lines: list[tuple[Strip, list[Found]]]


class Recogniser:
    """For one book. A page is first taken to be turned like the one before it, and in its language."""

    def __init__(self) -> None:
        self._habit: tuple[int, Language] | None = None

    def read(self, picture: Image.Image) -> Recognised | None:
        """None for blank paper."""
        picture = dark_on_light(picture)
        letters = letters_of(picture)
        if len(letters) < 3:
            return None
        cuts: dict[int, _Cut] = {}

        def cut(quarters: int) -> _Cut:
            if quarters not in cuts:
                cuts[quarters] = _cut(picture, letters, quarters)
            return cuts[quarters]

        way = self._habit
        found = tesseract.read_strips(cut(way[0]).strips, way[1]) if way else []
        if not way or _confidence(found) < _WELL_READ:
            way = _likeliest(cut(0).strips, cut(1).strips)
            if not way:
                return Recognised(0, cut(0).ink, [])
            if way != self._habit:
                found = tesseract.read_strips(cut(way[0]).strips, way[1])
        quarters, lang = way
        degrees, ink, strips, shapes = cut(quarters)
        if (told := _language(found, lang)) != lang:
            lang, found = told, tesseract.read_strips(strips, told)
        if _confidence(found) > _WELL_READ:
            self._habit = quarters, lang
        with ThreadPoolExecutor(tesseract.WORKERS) as workers:
            words = workers.map(lambda strip, own: _words(strip, own, ink.letter), strips, found)
            return Recognised(degrees, ink, [*zip(strips, words, strict=True), *shapes])


class _Cut(NamedTuple):
    degrees: float
    ink: Ink
    strips: list[Strip]
    """The longest first."""
    shapes: list[tuple[Strip, list[Found]]]
    """Strips that need no engine."""


def _cut(picture: Image.Image, letters: NDArray[np.int32], quarters: int) -> _Cut:
    degrees = 90 * quarters + skew(letters, sideways=quarters % 2 == 1)
    ink = ink_of(turned(picture, degrees), _usual(letters[:, 3 - quarters % 2]))
    cut = _Cut(degrees, ink, [], [])
    for strip in sorted(strips_of(ink), key=lambda strip: -len(strip.marks)):
        if shape := _shape(strip, ink.letter) or (UNREAD if len(cut.strips) == _MOST_STRIPS else None):
            cut.shapes.append((strip, [Found(shape, *_extent(strip), 0)]))
        else:
            cut.strips.append(strip)
    return cut


def _usual(heights: NDArray[np.int32]) -> float:
    """Specks are many and small, so each mark counts by its height."""
    ordered = np.sort(heights)
    return float(ordered[np.searchsorted(ordered.cumsum(), 0.4 * ordered.sum())])


def _sample(strips: Sequence[Strip]) -> list[Strip]:
    return [replace(strip, darkness=strip.darkness[:, : int(30 * strip.height)]) for strip in strips[:_SAMPLED]]


def _likeliest(level: Sequence[Strip], sideways: Sequence[Strip]) -> tuple[int, Language] | None:
    """Quarter turns and language. None where even long lines make no sense."""
    samples = [_sample(level), _sample(sideways)]
    samples += [[replace(strip, darkness=strip.darkness[::-1, ::-1]) for strip in sample] for sample in samples]
    readings = []
    for lang in ("fr", "ru"):  # any Latin model tells which way is up
        found = iter(tesseract.read_strips([strip for sample in samples for strip in sample], lang))
        readings += [(quarters, lang, [next(found) for _ in sample]) for quarters, sample in enumerate(samples)]

    def merit(reading: tuple[int, Language, list[list[Found]]]) -> float:
        sure = sum(len(word.text) * (word.confidence / 100) ** 4 for line in reading[2] for word in line)
        return sure * (1.2 if reading[0] == 0 else 1)

    quarters, script, lines = max(readings, key=merit)
    if _confidence(lines) < _HOPELESS and all(len(strip.marks) > 15 for strip in samples[quarters]):
        return None
    return quarters, _language(lines, "ru" if script == "ru" else "en")


def _language(lines: Iterable[Iterable[Found]], assumed: Language) -> Language:
    votes = language_votes(" ".join(word.text for line in lines for word in line))
    likeliest = max(LANGUAGES, key=votes.__getitem__)
    return likeliest if votes[likeliest] > 1.5 * votes[assumed] + 2 else assumed


def _confidence(lines: Iterable[Iterable[Found]]) -> float:
    words = [word for line in lines for word in line]
    return sum(word.confidence * len(word.text) for word in words) / max(1, sum(len(word.text) for word in words))


def _shape(strip: Strip, letter: float) -> str | None:
    """A dash or a bullet that stands alone, which the engines take for dirt or a letter."""
    if len(strip.marks) > 1:
        return None
    width, height = strip.marks[0, 2:4]
    if width > 1.8 * height and height < 0.4 * letter:
        return "-" if width < letter else "–"
    return "•" if _is_bullet(strip, letter) else None


def _is_bullet(strip: Strip, letter: float) -> bool:
    _, _, width, height, area = strip.marks[0].tolist()
    return bool(0.75 < width / height < 1.33 and area > 0.72 * width * height and height < 1.3 * letter)


def _extent(strip: Strip) -> tuple[int, int]:
    return int(strip.marks[0, 0]) - strip.left, int((strip.marks[:, 0] + strip.marks[:, 2]).max()) - strip.left


def _words(strip: Strip, found: list[Found], letter: float) -> list[Found]:
    start, end = _extent(strip)
    words = with_figures_checked(strip, found)
    if _confidence([words]) < (_WELL_READ if strip.in_picture else _LEGIBLE):
        words = [read_anew(strip)] if len(strip.marks) < 60 else []
        if _confidence([words]) < (_WELL_READ if len(strip.marks) < 4 and not strip.in_picture else _SURE):
            return [Found(UNREAD, start, end, 0)]
    return [
        Found(
            _by_its_marks(word, strip, letter), max(start, word.start), min(end, max(start, word.end)), word.confidence
        )
        for word in words
    ]


def _by_its_marks(word: Found, strip: Strip, letter: float) -> str:
    """A strip is scaled to one height, so the engines do not see how large a mark is. Nor do they heed a thin space."""
    text, marks = word.text, strip.marks_within(word.start, word.end)
    if not len(marks):
        return text
    sinking = (marks[:, 1] + marks[:, 3]).max() - strip.baseline
    if len(marks) == 1 == len(text) and marks[0, 0] == strip.marks[0, 0] and _is_bullet(strip, letter):
        return "•"
    if text in ("1", "11") and sinking < -strip.height / 2:
        return '"'
    if text in ("12", "13", "14", "23", "34") and _is_fraction(marks):
        return "/".join(text)
    if text in ("1", "I") and len(strip.marks) > 3 and sinking > 0.2 * letter:
        return "|"
    if re.match(r"[-–—−+]\w", text) and len(marks) > 1:
        usual = 2.2 * np.median(_gaps(strip.marks)) if len(strip.marks) > 5 else 0  # a typewriter's are wide
        return f"{text[0]} {text[1:]}" if _gaps(marks)[0] > max(_SPACE * strip.height, usual) else text
    if re.fullmatch(r"[А-Я]{3,}\W+", text):  # most of these differ from small letters only in size
        return text.lower() if 0.9 * letter < strip.marks[:, 3].max() < 1.15 * letter else text
    return _LOST_SPACE.sub(" ", text)


def _is_fraction(marks: NDArray[np.int32]) -> bool:
    """Its first figure is raised, or all of it is as narrow as one."""
    top, bottom = marks[:, 1].min(), (marks[:, 1] + marks[:, 3]).max()
    is_raised = bottom - marks[0, 1] - marks[0, 3] > 0.36 * (bottom - top) > 3 * (marks[0, 1] - top)
    return bool(is_raised or (len(marks) == 1 and marks[0, 2] < marks[0, 3]))


def _gaps(marks: NDArray[np.int32]) -> NDArray[np.int32]:
    return marks[1:, 0] - marks[:-1, 0] - marks[:-1, 2]
