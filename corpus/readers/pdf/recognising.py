"""A PDF's scanned pages and pictures of text, read by OCR. One picture is in memory at a time."""

from collections.abc import Iterable, Sequence
from contextlib import closing

from PIL import Image

from corpus.documents import UNREAD, Scan
from corpus.messages import Catalogue
from corpus.progress import Progress
from corpus.readers import limits
from corpus.readers.blocks import Reading
from corpus.readers.ocr import tesseract
from corpus.readers.ocr.layout import Sizes, pieces_of
from corpus.readers.ocr.recognition import Recogniser
from corpus.readers.pdf.opening import opened
from corpus.readers.pdf.pieces import Line, Piece, Table
from corpus.readers.pdf.scans import Pictured, rendered
from corpus.readers.pdf.words import Frame, Rect, Word

say = Catalogue(__file__)

Page = tuple[Frame, list[Piece]]

_DOTS_A_POINT = 300 / 72
_FEWEST_LETTERS = 25
"""A picture among text that has fewer is only marked: they may be strokes of a drawing."""


class Scanner:
    """Tells `reading` what was read by OCR, and why something was not. The sizes are those of the book's own text."""

    def __init__(
        self, content: bytes, name: str, reading: Reading, body_size: float | None, sizes: Iterable[float]
    ) -> None:
        self._content, self._name, self._reading = content, name, reading
        self._recogniser, self._sizes = Recogniser(), Sizes(body_size, [size for size in sizes if size != body_size])
        self._is_installed = tesseract.is_installed()

    def read(self, pages: Sequence[Page], found: Sequence[Pictured], progress: Progress) -> list[Page]:
        read = list(pages)
        waiting = [at for at, one in enumerate(found) if one.is_scan or one.pictures]
        doing = say("Recognising the text of {name}", name=self._name)
        for done, at in enumerate(waiting):
            progress(doing, done / len(waiting))
            frame, pieces = pages[at]
            if found[at].is_scan:
                read[at] = self._whole(frame, pieces, found[at].is_too_large)
            for rect in found[at].pictures:
                read[at] = frame, _with_inserted(read[at][1], self._part(frame, rect), rect)
        progress(doing, 1)
        if any(found[at].is_too_large for at in waiting):
            self._reading.notes.append(limits.too_many_pixels(self._name).message)
        if not self._is_installed:
            self._reading.notes.append(tesseract.how_to_install())
        return read

    def _whole(self, frame: Frame, own: list[Piece], is_too_large: bool) -> Page:
        own = [piece for piece in own if "\ufffd" not in _text([piece])]
        unread = frame, [*own, _mark((0, frame.size[1] / 2, *frame.size))]
        if is_too_large or not self._is_installed:
            return unread
        picture, scale = self._picture(frame.page, None)
        if not (page := self._recogniser.read(picture)):
            return frame, own
        pieces = pieces_of(page, scale, self._sizes)
        if _letters(pieces) <= 1.5 * _letters(own):
            return (frame, own) if own else unread
        height, width = (side * scale for side in page.ink.darkness.shape)
        self._reading.scans.append(Scan((frame.page, 0, 0, width, height), page.degrees))
        return Frame(frame.page, (0, 0, width, height), 0, 0), pieces

    def _part(self, frame: Frame, rect: Rect) -> list[Piece]:
        if not self._is_installed:
            return [_mark(rect)]
        page = self._recogniser.read(self._picture(frame.page, frame.box(rect)[1:])[0])
        if not page:
            return []
        height, width = page.ink.darkness.shape
        scale = min((rect[2] - rect[0]) / width, (rect[3] - rect[1]) / height)
        pieces = pieces_of(page, scale, self._sizes, rect[0], rect[1])
        if _letters(pieces) < _FEWEST_LETTERS:
            return [_mark(rect)] if pieces else []
        self._reading.scans.append(Scan(frame.box(rect), 0))
        return pieces

    def _picture(self, number: int, part: Sequence[float] | None) -> tuple[Image.Image, float]:
        """With its points a pixel. The file is opened anew, so that the app can show pages meanwhile."""
        with opened(self._content, self._name) as document, closing(document[number - 1]) as page:
            side = max(page.get_size())
            dots = min(max(_DOTS_A_POINT, limits.SMALLEST_SIDE / side), limits.LARGEST_SIDE / side)
            return rendered(page, dots, part), 1 / dots


def _mark(rect: Rect) -> Line:
    return Line([Word(UNREAD, rect[0], rect[2], rect[1] + 10, 10, False, 0)])


def _with_inserted(own: Sequence[Piece], pieces: Sequence[Piece], rect: Rect) -> list[Piece]:
    """After the last of the page's own pieces that stands above the picture."""
    ordered = sorted(own, key=lambda piece: piece.order)
    above = [at for at, one in enumerate(ordered, 1) if one.rect[1] < rect[1] and one.rect[0] < rect[2]]
    at = max(above, default=0)
    ordered[at:at] = pieces
    for order, piece in enumerate(ordered):
        for part in [piece] if isinstance(piece, Table) else piece.words:
            part.order = order
    return ordered


def _text(pieces: Sequence[Piece]) -> str:
    return "".join(
        "".join(cell for row in piece.rows for cell in row.cells) if isinstance(piece, Table) else piece.text
        for piece in pieces
    )


def _letters(pieces: Sequence[Piece]) -> int:
    return sum(map(str.isalnum, _text(pieces)))
