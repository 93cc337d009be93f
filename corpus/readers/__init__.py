"""A rulebook's file as passages. Each format's reader is imported only when a file needs it."""

import re
from collections.abc import Iterable
from dataclasses import replace
from importlib import import_module
from pathlib import PurePath

from corpus.decoding import LARGEST_FILE, MEGABYTE
from corpus.documents import UNREAD, Box, Document
from corpus.errors import UmpireError
from corpus.messages import Catalogue
from corpus.progress import Progress, no_progress
from corpus.readers.formats import PICTURE_SUFFIXES, TEXT_SUFFIXES, binary_format, text_and_format
from corpus.readers.passages import assemble

say = Catalogue(__file__)

SUFFIXES = (*TEXT_SUFFIXES, *PICTURE_SUFFIXES, ".pdf", ".docx", ".odt", ".epub", ".xlsx", ".ods")
_READERS = {
    "text": "plain",
    "markdown": "markdown",
    "html": "webpage",
    "docx": "word",
    "odt": "opendocument",
    "epub": "epub",
    "csv": "delimited",
    "xlsx": "workbook",
    "ods": "workbook",
}
PAGE_FORMATS = {"pdf": "pdf.reader", "picture": "pictures"}
"""With their readers. They may need OCR, which is slow enough to show its progress."""
_CAMERA_NAME = re.compile(r"(?:img|dsc\w?|pxl|scan|image|photo|foto|screenshot|фото)?(?:[\W\d]|$)", re.IGNORECASE)


def read_document(content: bytes, name: str, progress: Progress = no_progress) -> Document:
    """Raises UmpireError, naming the file and the cause, where it cannot be read or holds no text."""
    if len(content) > LARGEST_FILE:
        raise UmpireError(say("{name} is larger than {limit} MB.", name=name, limit=LARGEST_FILE // MEGABYTE))
    binary = binary_format(content, name)
    source, file_format = (content, binary) if binary else text_and_format(content, name)
    if file_format in PAGE_FORMATS:
        reading = import_module(f"{__name__}.{PAGE_FORMATS[file_format]}").read(source, name, progress)
    else:
        reading = import_module(f"{__name__}.{_READERS[file_format]}").read(source, name)
    document = assemble(reading, name, file_format)
    if not any(passage.text.strip(UNREAD + " ") for passage in document.passages):
        if reading.notes:
            raise UmpireError(say("Nothing in {name} could be read. {advice}", name=name, advice=reading.notes[0]))
        raise UmpireError(say("{name} holds no text.", name=name))
    return _titled(document) if file_format == "picture" else document


def _titled(document: Document) -> Document:
    """A chart without a title of its own is found by its file's name, unless a camera chose that."""
    title = " ".join(PurePath(document.name).stem.replace("_", " ").split())
    if any(passage.headings for passage in document.passages) or _CAMERA_NAME.match(title):
        return document
    return replace(document, passages=tuple(replace(passage, headings=(title,)) for passage in document.passages))


def page_picture(content: bytes, page: int, boxes: Iterable[Box], degrees: float = 0) -> bytes:
    """A picture or a PDF's page, counted from 1, as a PNG in which those of the boxes that lie on it are marked."""
    from corpus.readers.pdf.picture import Page

    return Page.of(content, page, degrees).marked(box for box in boxes if box[0] == page)
