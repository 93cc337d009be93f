"""A photo or a scan in a JPEG or PNG file, as one page."""

import io
import warnings

from PIL import Image, ImageOps

from corpus.documents import Scan
from corpus.errors import UmpireError
from corpus.messages import Catalogue
from corpus.progress import Progress
from corpus.readers import limits
from corpus.readers.blocks import Reading

say = Catalogue(__file__)

PAGE_SIDE = 842
"""The points that a picture's longer side counts as."""


def read(content: bytes, name: str, progress: Progress) -> Reading:
    picture = opened_picture(content, name, limits.LARGEST_SIDE).convert("L")
    from corpus.readers.ocr import tesseract
    from corpus.readers.ocr.layout import Sizes, pieces_of
    from corpus.readers.ocr.recognition import Recogniser
    from corpus.readers.pdf.reader import blocks_of
    from corpus.readers.pdf.words import Frame

    if not tesseract.is_installed():
        raise UmpireError(say("{name} is a picture. {advice}", name=name, advice=tesseract.how_to_install()))
    doing = say("Recognising the text of {name}", name=name)
    progress(doing, 0)
    picture = ImageOps.scale(picture, min(3, max(1, limits.SMALLEST_SIDE / max(picture.size))))
    page = Recogniser().read(picture)
    progress(doing, 1)
    if not page:
        return Reading()
    scale = PAGE_SIDE / max(picture.size)
    height, width = (side * scale for side in page.ink.darkness.shape)
    blocks = blocks_of([(Frame(1, (0, 0, width, height), 0, 0), pieces_of(page, scale, Sizes()))])
    return Reading(blocks, scans=[Scan((1, 0, 0, width, height), page.degrees)])


def opened_picture(content: bytes, name: str, side: int) -> Image.Image:
    """As a viewer shows it, and no larger than `side`."""
    try:
        with warnings.catch_warnings(action="ignore"):
            picture: Image.Image = Image.open(io.BytesIO(content), formats=["JPEG", "PNG"])
            if picture.width * picture.height > limits.MOST_PIXELS:
                raise limits.too_many_pixels(name)
            picture.draft(None, (side, side))
            ImageOps.exif_transpose(picture, in_place=True)
            if picture.mode.startswith("I"):  # 16 bits, which Pillow would clip
                picture = picture.point(lambda value: value / 257).convert("L")
            picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    except Image.DecompressionBombError as error:
        raise limits.too_many_pixels(name) from error
    except (OSError, SyntaxError, ValueError) as error:
        raise UmpireError(say("{name} is a damaged picture. Save or download it again.", name=name)) from error
    picture.thumbnail((side, side))
    paper = Image.new("RGB", picture.size, "white")
    paper.paste(picture, mask=picture if picture.mode == "RGBA" else None)
    return paper
