"""Lines that strike text out, whether drawn on the page or added as a comment."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

import pypdfium2
import pypdfium2.raw as pdfium

from corpus.readers.pdf.pieces import enclosing
from corpus.readers.pdf.words import Frame, Rect, Word, runs_through

_OVERHANG = 0.5
"""How far a strike may reach beyond its words, in widths of the type's size."""
_HIGHEST = 20


def drawn_strikes(strokes: Sequence[Rect], words: Sequence[Word]) -> list[Rect]:
    """A strike begins and ends with the words that it crosses. A line of a map or a table pays them no heed."""
    by_height = sorted((word for word in words if not word.is_fraction), key=lambda word: word.baseline)
    baselines = [word.baseline for word in by_height]
    strikes = []
    for stroke in strokes:
        left, top, right, _ = stroke
        near = by_height[bisect_left(baselines, top) : bisect_left(baselines, top + _HIGHEST)]
        level = [word for word in near if runs_through(stroke, word.baseline, word.size)]
        if crossed := sorted((word for word in level if word.left < right and left < word.right), key=lambda w: w.left):
            first, last = crossed[0], crossed[-1]
            if _fits(first, left - first.left) and _fits(last, last.right - right):
                strikes.append(stroke)
    return strikes


def _fits(word: Word, spared: float) -> bool:
    """Only figures and punctuation are struck apart from the rest of their word."""
    slack = _OVERHANG * word.size
    return -slack < spared and (spared < slack or not word.text.isalpha())


def without_strikes(rules: Sequence[Rect], strikes: Sequence[Rect]) -> list[Rect]:
    return [
        rule
        for rule in rules
        if not any(all(abs(ours - its) < 1.5 for ours, its in zip(rule, strike, strict=True)) for strike in strikes)
    ]


def annotated_strikes(page: pypdfium2.PdfPage, frame: Frame) -> Iterator[Rect]:
    quad = pdfium.FS_QUADPOINTSF()
    for index in range(pdfium.FPDFPage_GetAnnotCount(page)):
        annotation = pdfium.FPDFPage_GetAnnot(page, index)
        is_strike = pdfium.FPDFAnnot_GetSubtype(annotation) == pdfium.FPDF_ANNOT_STRIKEOUT
        for line in range(pdfium.FPDFAnnot_CountAttachmentPoints(annotation) if is_strike else 0):
            pdfium.FPDFAnnot_GetAttachmentPoints(annotation, line, quad)
            corners = (quad.x1, quad.y1), (quad.x2, quad.y2), (quad.x3, quad.y3), (quad.x4, quad.y4)
            left, top, right, bottom = enclosing((x, y, x, y) for x, y in (frame.upright(*at) for at in corners))
            yield left, (top + bottom) / 2, right, (top + bottom) / 2
        pdfium.FPDFPage_CloseAnnot(annotation)
