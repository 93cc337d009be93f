"""Which pages are scans, which have a scan's hidden text, and which pictures on other pages may hold text."""

import ctypes
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field

import pypdfium2
import pypdfium2.raw as pdfium
from PIL import Image

from corpus.readers import limits
from corpus.readers.pdf.objects import Handle, Objects
from corpus.readers.pdf.pieces import enclosing
from corpus.readers.pdf.words import Frame, Rect, Word

_STAMP = 25
"""So many words may be a stamp, a page number or a caption on a scan."""
_SMALLEST = 0.04


@dataclass(frozen=True)
class Pictured:
    """What of a page is not text of its own."""

    is_scan: bool = False
    has_hidden_text: bool = False
    pictures: list[Rect] = field(default_factory=list)
    """Large ones that look like print on paper, and that no words cover."""
    is_too_large: bool = False


def pictured(page: pypdfium2.PdfPage, frame: Frame, words: Sequence[Word], objects: Objects) -> Pictured:
    text = "".join(word.text for word in words)
    has_no_letters = text.count("\ufffd") > len(text) / 5 if words else pdfium.FPDFPage_CountObjects(page) > 0
    if not has_no_letters and not objects.pictures:
        return Pictured()
    is_too_large = any(_pixels(image) > limits.MOST_PIXELS for image, _ in objects.pictures)
    if has_no_letters:
        return Pictured(
            is_scan=bool(objects.texts or objects.pictures) or _is_drawn_on(objects), is_too_large=is_too_large
        )
    rects = {at: _on_page(rect, frame) for at, rect in enumerate(objects.picture_rects(frame.matrix))}
    shares = {at: _area(rect) / max(1, frame.size[0] * frame.size[1]) for at, rect in rects.items()}
    covered_until = max((objects.texts_before[at] for at, share in shares.items() if share > 0.8), default=0)
    sample = list(enumerate(objects.texts))[:: len(objects.texts) // 200 + 1]
    if sum(at < covered_until or _is_invisible(one) for at, one in sample) > len(sample) / 2:
        return Pictured(has_hidden_text=True)
    if is_too_large:
        return Pictured(is_scan=len(words) < _STAMP, is_too_large=True)
    if len(words) < _STAMP and sum(shares.values()) > 0.7:
        return Pictured(is_scan=_is_paper(page, frame, enclosing(rects.values())))
    large = (rect for at, rect in rects.items() if shares[at] > _SMALLEST)
    bare = [rect for rect in dict.fromkeys(large) if not any(_holds(rect, word) for word in words)]
    return Pictured(pictures=[rect for rect in bare if _is_paper(page, frame, rect)])


def rendered(page: pypdfium2.PdfPage, scale: float, part: Sequence[float] | None = None) -> Image.Image:
    """In grey. `part` is left, top, right and bottom on the page as a viewer shows it."""
    width, height = page.get_size()
    left, top, right, bottom = part or (0, 0, width, height)
    crop = [max(0, margin) for margin in (left, height - bottom, width - right, top)]
    with closing(page.render(scale=scale, crop=crop, grayscale=True)) as bitmap:
        picture: Image.Image = bitmap.to_pil()
        return picture.convert("L")


def _is_drawn_on(objects: Objects) -> bool:
    """With more than a border, as where letters were turned into outlines."""
    return bool(sum(pdfium.FPDFPath_CountSegments(path) for path, _ in objects.paths) > 200)


def _pixels(image: Handle) -> int:
    width, height = ctypes.c_uint(), ctypes.c_uint()
    pdfium.FPDFImageObj_GetImagePixelSize(image, width, height)
    return width.value * height.value


def _is_invisible(text: Handle) -> bool:
    alpha, other = ctypes.c_uint(255), ctypes.c_uint()
    pdfium.FPDFPageObj_GetFillColor(text, other, other, other, alpha)
    return pdfium.FPDFTextObj_GetTextRenderMode(text) == pdfium.FPDF_TEXTRENDERMODE_INVISIBLE or not alpha.value


def _on_page(rect: Rect, frame: Frame) -> Rect:
    left, top, right, bottom = rect
    return max(0, left), max(0, top), min(frame.size[0], right), min(frame.size[1], bottom)


def _area(rect: Rect) -> float:
    return max(0, rect[2] - rect[0]) * max(0, rect[3] - rect[1])


def _holds(rect: Rect, word: Word) -> bool:
    return rect[0] < (word.left + word.right) / 2 < rect[2] and rect[1] < word.baseline - word.size / 3 < rect[3]


def _is_paper(page: pypdfium2.PdfPage, frame: Frame, rect: Rect) -> bool:
    """Mostly of one light tone, as a painting or a photo of a table is not. It spares those the cost of OCR."""
    counts = rendered(page, 500 / max(page.get_size()), frame.box(rect)[1:]).histogram()
    lightest = max(sum(counts[tone : tone + 48]) for tone in range(112, 209, 8))
    return 0.55 < lightest / sum(counts) < 0.9995
