"""A rulebook's file as passages. Each format's reader is imported only when a file needs it."""

from collections.abc import Iterable
from importlib import import_module

from corpus.decoding import LARGEST_FILE, MEGABYTE
from corpus.documents import UNREAD, Box, Document
from corpus.errors import UmpireError
from corpus.messages import Catalogue
from corpus.readers.formats import HTML_SUFFIXES, MARKDOWN_SUFFIXES, binary_format, text_and_format
from corpus.readers.passages import assemble

say = Catalogue(__file__)

SUFFIXES = (".txt", ".text", *MARKDOWN_SUFFIXES, *HTML_SUFFIXES, ".pdf", ".docx")
_READERS = {"text": "plain", "markdown": "markdown", "html": "webpage", "pdf": "pdf.reader", "docx": "word"}


def read_document(content: bytes, name: str) -> Document:
    """Raises UmpireError, naming the file and the cause, where it cannot be read or holds no text."""
    if len(content) > LARGEST_FILE:
        raise UmpireError(say("{name} is larger than {limit} MB.", name=name, limit=LARGEST_FILE // MEGABYTE))
    binary = binary_format(content, name)
    source, file_format = (content, binary) if binary else text_and_format(content, name)
    reading = import_module(f"{__name__}.{_READERS[file_format]}").read(source, name)
    document = assemble(reading, name, file_format)
    if not any(passage.text.strip(UNREAD + " ") for passage in document.passages):
        raise UmpireError(say("{name} holds no text.", name=name))
    return document


def page_picture(content: bytes, page: int, boxes: Iterable[Box]) -> bytes:
    """A PDF's page, counted from 1, as a PNG in which those of the boxes that lie on it are marked."""
    from corpus.readers.pdf.picture import draw

    return draw(content, page, boxes)
