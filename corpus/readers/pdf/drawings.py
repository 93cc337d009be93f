"""What is drawn on a page and bears on its text: a table's rules, boxes, icons, bullets and strikes."""

import ctypes
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

import pypdfium2
import pypdfium2.raw as pdfium

from corpus.readers.blocks import ends_sentence
from corpus.readers.pdf.objects import Handle, Objects, matrix_of
from corpus.readers.pdf.pieces import Line, Piece
from corpus.readers.pdf.words import Frame, Rect, Word

_MOST_PATHS, _MOST_SEGMENTS, _MOST_DOTS = 20_000, 400, 200  # more than these make a picture


@dataclass
class Drawings:
    rules: list[Rect] = field(default_factory=list)
    dots: list[Rect] = field(default_factory=list)
    strokes: list[Rect] = field(default_factory=list)
    """Level lines that are no part of a larger shape."""
    pictures: list[Rect] = field(default_factory=list)
    boxes: list[Rect] = field(default_factory=list)
    """Small ones, which may be icons or a table's cells."""
    shapes: list[Rect] = field(default_factory=list)
    """Other small ones."""


def drawings_on(objects: Objects, frame: Frame) -> Drawings:
    found = Drawings(pictures=objects.picture_rects(frame.matrix))
    for path, matrix in objects.paths[:_MOST_PATHS]:
        if not 1 < pdfium.FPDFPath_CountSegments(path) <= _MOST_SEGMENTS or not _is_painted(path):
            continue
        xs, ys, sides = _outline(path, matrix_of(path).multiply(matrix).multiply(frame.matrix))
        for left, top, right, bottom in sides:
            if min(right - left, bottom - top) < 1 and 2 < max(right - left, bottom - top) < 20_000:
                found.rules.append((left, top, right, bottom))
        left, top, right, bottom = rect = min(xs), min(ys), max(xs), max(ys)
        if 1.5 < right - left < 8 and abs((right - left) - (bottom - top)) < 0.5:
            found.dots.append(rect)
        elif bottom - top < 2 < right - left:
            found.strokes.append((left, (top + bottom) / 2, right, (top + bottom) / 2))
        if 3 < right - left < 30 and 3 < bottom - top < 30 and len(xs) > 2:
            is_box = len(xs) < 7 and len({round(x, 1) for x in xs}) == len({round(y, 1) for y in ys}) == 2
            (found.boxes if is_box else found.shapes).append(rect)
    return found if len(found.dots) <= _MOST_DOTS else replace(found, dots=[])


def _is_painted(path: Handle) -> bool:
    filled, stroked = ctypes.c_int(), ctypes.c_int()
    pdfium.FPDFPath_GetDrawMode(path, filled, stroked)
    colour = [ctypes.c_uint(255) for _ in "rgba"]
    (pdfium.FPDFPageObj_GetStrokeColor if stroked.value else pdfium.FPDFPageObj_GetFillColor)(path, *colour)
    return bool((filled.value or stroked.value) and colour[-1].value)


def _outline(path: Handle, matrix: pypdfium2.PdfMatrix) -> tuple[list[float], list[float], list[Rect]]:
    """The coordinates of its points, and its straight sides."""
    x, y = ctypes.c_float(), ctypes.c_float()
    xs: list[float] = []
    ys: list[float] = []
    sides, (a, b, c, d, e, f) = [], matrix.get()
    for index in range(pdfium.FPDFPath_CountSegments(path)):
        segment = pdfium.FPDFPath_GetPathSegment(path, index)
        pdfium.FPDFPathSegment_GetPoint(segment, x, y)
        x1, y1 = a * x.value + c * y.value + e, b * x.value + d * y.value + f
        if index and pdfium.FPDFPathSegment_GetType(segment) == pdfium.FPDF_SEGMENT_LINETO:
            sides.append((min(xs[-1], x1), min(ys[-1], y1), max(xs[-1], x1), max(ys[-1], y1)))
        xs.append(x1)
        ys.append(y1)
    return xs, ys, sides


def with_drawn_bullets(words: Sequence[Word], dots: Sequence[Rect]) -> Iterator[Word]:
    before = None
    for word in words:
        if before is None or abs(before.baseline - word.baseline) > word.size / 2:
            for left, top, right, bottom in dots:
                if 0 < word.left - right < 1.5 * word.size and 0 < word.baseline - (top + bottom) / 2 < 0.6 * word.size:
                    yield replace(word, text="•", left=left, right=right)
                    break
        yield word
        before = word


def mark_boxed(pieces: Sequence[Piece], drawn: Drawings, frame: Frame) -> None:
    """Marks as aside what stands in a frame or on a tint with some text, as a tip does and a banner does not."""
    sides = defaultdict(set)
    for left, top, _, bottom in drawn.rules:
        if bottom - top > 15:
            sides[round(top), round(bottom)].add(round(left))
    panels = [(left, top, right, bottom) for (top, bottom), at in sides.items() for left, right in pairwise(sorted(at))]
    for left, top, right, bottom in [*panels, *drawn.pictures][:_MOST_DOTS]:
        if right - left > 60 and (right - left) * (bottom - top) < 0.4 * frame.size[0] * frame.size[1]:
            level = (piece for piece in pieces if top - 8 < piece.rect[1] and piece.rect[3] < bottom + 8)
            inside = [piece for piece in level if left - 2 < piece.rect[0] and piece.rect[2] < right + 2]
            lines = [piece for piece in inside if isinstance(piece, Line)]
            if any(ends_sentence(line.text) for line in lines) or len(lines) > 2:
                for piece in inside:
                    piece.is_aside = True
