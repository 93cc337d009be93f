"""A page as a picture, with a passage marked on it or cut from it."""

import base64
import io
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import Self

from PIL import Image, ImageChops, ImageDraw

from corpus.documents import Box
from corpus.errors import UmpireError
from corpus.messages import Catalogue
from corpus.readers.formats import binary_format
from corpus.readers.pdf.opening import opened
from corpus.readers.pdf.pieces import enclosing
from corpus.readers.pdf.words import Rect
from corpus.readers.pictures import PAGE_SIDE, opened_picture

say = Catalogue(__file__)

LONGER_SIDE = 1600
HIGHLIGHT, EDGE = (255, 236, 120), (200, 80, 0)
_PADDING, _MARGIN = 1.5, 4


@dataclass(frozen=True)
class Page:
    picture: Image.Image
    scale: float
    """Pixels a point."""

    @classmethod
    def of(cls, content: bytes, number: int, degrees: float) -> Self:
        if binary_format(content, "") == "picture":
            picture = opened_picture(content, "", LONGER_SIDE)
            scale = max(picture.size) / PAGE_SIDE
        else:
            with opened(content, "PDF") as document:
                if not 1 <= number <= len(document):
                    raise UmpireError(say("This PDF has no page {page}.", page=number))
                with closing(document[number - 1]) as page:
                    scale = LONGER_SIDE / max(page.get_size())
                    with closing(page.render(scale=scale)) as bitmap:
                        picture = bitmap.to_pil().convert("RGB")
        return cls(picture.rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor="white"), scale)

    def marked(self, boxes: Iterable[Box]) -> bytes:
        """As a PNG."""
        ink = self.picture.point(lambda _: 255)
        marks = [self._around(box[1:], _PADDING) for box in boxes]
        for mark in marks:
            ImageDraw.Draw(ink).rectangle(mark, fill=HIGHLIGHT)
        picture = ImageChops.multiply(self.picture, ink)
        for left, top, _, bottom in marks:  # a highlighter alone does not show on a dark page
            ImageDraw.Draw(picture).rectangle((left - 5, top, left - 1, bottom), fill=EDGE)
        png = io.BytesIO()
        picture.save(png, "PNG")
        return png.getvalue()

    def clippings(self, boxes: Sequence[Box]) -> Iterator[str]:
        """One for each column that the boxes run through, as a data URL."""
        columns: list[Rect] = []
        for rect in (box[1:] for box in boxes):
            if columns and rect[1] >= columns[-1][1] - _MARGIN:
                columns[-1] = enclosing([columns[-1], rect])
            else:
                columns.append(rect)
        for column in columns:
            jpeg = io.BytesIO()
            self.picture.crop(self._around(column, _MARGIN)).save(jpeg, "JPEG", quality=60)
            yield "data:image/jpeg;base64," + base64.b64encode(jpeg.getvalue()).decode()

    def _around(self, rect: Rect, margin: float) -> Rect:
        left, top, right, bottom = (at * self.scale for at in rect)
        more, (width, height) = margin * self.scale, self.picture.size
        left, top = max(0, left - more), max(0, top - more)
        return left, top, max(left + 1, min(width, right + more)), max(top + 1, min(height, bottom + more))
