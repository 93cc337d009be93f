"""Recognised words given what a PDF's own words have: a place in points, a size, a weight and an order."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean, median

import numpy as np

from corpus.readers.blocks import starts_lower
from corpus.readers.ocr.recognition import Recognised
from corpus.readers.ocr.strips import Strip
from corpus.readers.ocr.tesseract import Found
from corpus.readers.pdf.columns import columns
from corpus.readers.pdf.pieces import Line, Piece, Table, bands, enclosing, stretches
from corpus.readers.pdf.tables import ruled_tables
from corpus.readers.pdf.words import Rect, Word

_SMALL_LETTER, _CAPITAL = 0.47, 0.68
"""Heights, in sizes of the type."""
_SAME_SIZE = 1.15
_LONG_LINE = 22
_BOLD = 1.24
_FEWEST_LETTERS = 12


@dataclass
class Sizes:
    """A book's sizes of type. Measured ones scatter, and lines must be of one size to make a paragraph."""

    body: float | None = None
    others: list[float] = field(default_factory=list)

    def settled(self, size: float, page_body: float, letters: int) -> float:
        """`letters` is how many the page has. A full page's commonest size is the book's, at whatever scale."""
        if self.body is None and letters > 300:
            self.body = round(page_body * 2) / 2
        body = self.body if self.body and (letters > 80 or _ratio(self.body, page_body) < 1.3) else page_body
        size *= body / page_body
        if abs(size - body) < 0.01:
            return body
        nearest = min(self.others, key=lambda known: _ratio(known, size), default=size / 2)
        if _ratio(nearest, size) < _SAME_SIZE:
            return nearest
        self.others.append(size)
        return size


def pieces_of(page: Recognised, scale: float, sizes: Sizes, left: float = 0, top: float = 0) -> list[Piece]:
    """`scale` is points a pixel, and the picture's corner lies at `left` and `top`."""
    lines = [Line(words) for words in _lines(page, scale, sizes)]
    words = [
        replace(word, left=word.left + left, right=word.right + left, baseline=word.baseline + top)
        for line in _row_by_row(lines)
        if isinstance(line, Line)
        for word in line.words
    ]
    if not words:
        return []
    for order, word in enumerate(words):
        word.order = order
    tables, words = ruled_tables([_shifted(rule, scale, left, top) for rule in page.ink.rules], words)
    pieces: list[Piece] = [*tables, *stretches(words)]
    size = median(word.size for line in lines for word in line.words)
    pieces = [piece for region in _regions(pieces, size) for piece in _row_by_row(region)]
    for order, piece in enumerate(pieces):
        for part in [piece] if isinstance(piece, Table) else piece.words:
            part.order = order
    return pieces


def _regions(pieces: Sequence[Piece], size: float) -> list[list[Piece]]:
    """Columns, and what stands between them. A picture has no order of writing, so only long lines tell of columns."""
    long = [piece for piece in pieces if isinstance(piece, Table) or len(piece.text) > _LONG_LINE]
    rects = [enclosing(piece.rect for piece in region) for region in columns(long, size)]
    spans = []
    for left, top, right, bottom in rects:
        beside = [one for one in rects if (one[2] < left or one[0] > right) and one[1] < bottom and top < one[3]]
        if beside:
            _, top, _, bottom = enclosing([(left, top, right, bottom), *beside])
            spans.append((left, top - 3 * size, right, bottom + 2 * size))
    regions: dict[tuple[int, int], list[Piece]] = defaultdict(list)
    for piece in pieces:
        left, top, right, _ = piece.rect
        level = [at for at, span in enumerate(spans) if span[1] <= top <= span[3]]
        if level:
            regions[max(level, key=lambda at: min(right, spans[at][2]) - max(left, spans[at][0])), 1].append(piece)
        else:
            regions[sum(span[3] < top for span in spans), 0].append(piece)
    return [regions[key] for key in sorted(regions)]


def _row_by_row(pieces: Iterable[Piece]) -> Iterator[Piece]:
    for band in bands(pieces):
        rows: list[list[Piece]] = []
        for piece in sorted(band, key=lambda piece: piece.rect[1] if isinstance(piece, Table) else piece.baseline):
            first = rows[-1][0] if rows else None
            if isinstance(first, Line) and isinstance(piece, Line) and piece.baseline - first.baseline < first.size / 2:
                rows[-1].append(piece)
            else:
                rows.append([piece])
        for row in rows:
            yield from sorted(row, key=lambda piece: piece.rect[0])


def _without_dirt(page: Recognised) -> list[tuple[Strip, list[Found]]]:
    """A few doubtful marks are dirt, unless they stand among the text and in a row with some of it."""

    def is_sure(words: Sequence[Found]) -> bool:
        letters = sum(letter.isalnum() for word in words for letter in word.text)
        return letters > 5 or (letters > 0 and min(word.confidence for word in words) > 85)

    sure = [strip for strip, words in page.lines if is_sure(words)]
    slack = 4 * page.ink.letter
    lefts = [strip.left for strip in sure] + [rule[0] for rule in page.ink.rules]
    rights = [strip.left + strip.darkness.shape[1] for strip in sure] + [rule[2] for rule in page.ink.rules]
    left, right = min(lefts, default=0) - slack, max(rights, default=0) + slack
    baselines = np.array([strip.baseline for strip in sure])

    def is_kept(strip: Strip, words: Sequence[Found]) -> bool:
        if is_sure(words) or strip.in_picture:
            return is_sure(words)
        is_a_line = len(strip.marks) > 5 and strip.height > 0.7 * page.ink.letter
        return is_a_line or (left < strip.left < right and (abs(baselines - strip.baseline) < page.ink.letter).any())

    return [line for line in page.lines if is_kept(*line)]


def _shifted(rule: Sequence[int], scale: float, left: float, top: float) -> Rect:
    """Without its thickness."""
    x0, y0, x1, y1 = (at * scale + shift for at, shift in zip(rule, (left, top, left, top), strict=True))
    x, y = (x0 + x1) / 2, (y0 + y1) / 2
    return (x0, y, x1, y) if x1 - x0 > y1 - y0 else (x, y0, x, y1)


def _lines(page: Recognised, scale: float, sizes: Sizes) -> Iterator[list[Word]]:
    read = _without_dirt(page)
    measured = [(_size(strip, words), strip, words) for strip, words in read]
    by_letter = [size for size, strip, _ in measured if size for _ in strip.marks]
    body = median(by_letter or [page.ink.letter / _CAPITAL])
    strokes = [strip.stroke(word.start, word.end) for _, strip, words in measured for word in words for _ in word.text]
    usual_stroke = median(strokes or [0])
    for size, strip, words in measured:
        size = size or body
        bold_stroke = _BOLD * usual_stroke * max(1, size / body) ** 0.5
        is_bold = strip.stroke(words[0].start, words[-1].end) > bold_stroke
        is_doubtful = len(strip.marks) < _FEWEST_LETTERS or starts_lower(words[0].text)
        if (0.65 if is_doubtful else 0.87) < size / body < (1.11 if is_bold else 1.35 if is_doubtful else 1.16):
            size = body
        settled = sizes.settled(size * scale, body * scale, len(by_letter))
        x, y = strip.marks[0, :2] + strip.marks[0, 2:4] / 2
        is_light_on_dark = any(at[0] < x < at[2] and at[1] < y < at[3] for at in page.ink.fields)
        baseline = strip.baseline + (0.25 * size if not any(word.confidence for word in words) else 0)
        yield [
            Word(
                word.text,
                (strip.left + word.start) * scale,
                (strip.left + word.end) * scale,
                baseline * scale,
                settled,
                is_light_on_dark or strip.stroke(word.start, word.end) > bold_stroke * (0.88 if is_bold else 1.06),
                0,
            )
            for word in words
        ]


def _size(strip: Strip, words: Sequence[Found]) -> float | None:
    """In pixels. None where there are too few letters to tell."""
    text = "".join(word.text for word in words)
    if sum(map(str.isalpha, text)) < 3:
        return None
    small = sum(letter in "acemnorsuvwxzäöüéèêàвгаежзиклмнопстхчшъыьэюя" for letter in text)
    heights = sorted(height for height in strip.marks[:, 3].tolist() if height > 0.7 * strip.height)
    if small < 2:
        return float(median(heights)) / _CAPITAL
    usual = heights[min(small, len(heights)) // 2]
    return fmean(height for height in heights if abs(height - usual) < 0.12 * usual) / _SMALL_LETTER


def _ratio(one: float, other: float) -> float:
    return max(one, other) / min(one, other)
