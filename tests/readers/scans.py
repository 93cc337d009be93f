"""Small scans and photos for tests."""

import io

import pypdfium2
import pytest
from PIL import Image

from corpus.readers.ocr import tesseract
from tests.readers.files import pdf, printed

needs_tesseract = pytest.mark.skipif(not tesseract.is_installed(), reason=str(tesseract.how_to_install()))

NIGHT = ["A barge may travel by night only if it carries a lantern.", "Each night move costs 2 coins for lamp oil."]
ROWS = [("2D6", "Calm", "Storm"), ("2-5", "1", "-1"), ("6-8", "3", "0"), ("9-12", "7", "+2")]


def chart(title="Drift of a barge"):
    cells = (
        printed(60 + 70 * x, 125 + 22 * y, cell, bold=not y) for y, row in enumerate(ROWS) for x, cell in enumerate(row)
    )
    rules = (f"{50 + 70 * x} {710 - 22 * y} 70 22 re S\n" for x in range(3) for y in range(len(ROWS)))
    return printed(50, 95, title, size=15, bold=True) + "".join([*cells, *rules])


def night():
    return printed(50, 95, "Night travel", size=15, bold=True) + printed(50, 120, *NIGHT)


def rendered(page, bottom=230):
    """The page's top left corner, at 200 dpi."""
    book = pypdfium2.PdfDocument(pdf(page))
    return book[0].render(scale=200 / 72, crop=(30, 842 - bottom, 200, 60), grayscale=True).to_pil().copy()


def saved(picture: Image.Image, file_format, **options):
    file = io.BytesIO()
    picture.save(file, file_format, **options)
    return file.getvalue()


def bound(*files):
    book, file = pypdfium2.PdfDocument.new(), io.BytesIO()
    for content in files:
        book.import_pages(pypdfium2.PdfDocument(content))
    book.save(file)
    return file.getvalue()
