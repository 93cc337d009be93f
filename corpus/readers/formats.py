"""Which format a file is in. Its content decides; its name only tells Markdown and CSV from plain text."""

import re

from corpus.decoding import MEGABYTE, decode
from corpus.errors import UmpireError
from corpus.messages import Catalogue
from corpus.readers import limits

say = Catalogue(__file__)

MARKDOWN_SUFFIXES = (".md", ".markdown")
HTML_SUFFIXES = (".html", ".htm", ".xhtml")
CSV_SUFFIXES = (".csv", ".tsv")
TEXT_SUFFIXES = (".txt", ".text", *MARKDOWN_SUFFIXES, *HTML_SUFFIXES, *CSV_SUFFIXES)
PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png")
_HEAD = 4096
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff")
_OTHER_PICTURES = re.compile(rb"GIF8[79]a|II\*\0|MM\0\*|AT&TFORM|RIFF....WEBP|....ftyp(?:hei|mif|avi)", re.DOTALL)
_PDF = re.compile(rb"\A\s*%PDF-|%PDF-\d\.\d\s.{0,200}?\d 0 obj", re.DOTALL)
_PAGE = re.compile(r"\s*(?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*){0,3}<(?:!doctype\s+html|html|head|body)\b", re.I | re.S)
_TAG = re.compile(r"<(?:!--|/?(?:p|div|h[1-6]|br|li|table|span|b|i|a|pre|script|style|title|meta)[\s/>])", re.I)
_MARKDOWN_HEADING = re.compile(r"^#{1,6} \S", re.MULTILINE)
_MARKDOWN_INLINE = re.compile(r"\*\*\w[^*\n]{0,200}\*\*|\]\([^\s()]{1,200}\)")


def binary_format(content: bytes, name: str) -> str | None:
    """Refuses the formats that are known and not read."""
    if not content:
        raise UmpireError(say("{name} is empty.", name=name))
    if content.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        from corpus.readers.archives import Archive

        return Archive(content, name).format()
    if _PDF.search(content[:1200]):
        return "pdf"
    if content.startswith(_OLD_OFFICE) and "EncryptedPackage".encode("utf-16-le") in content:
        raise UmpireError(say("{name} is encrypted. Save a copy without the password.", name=name))
    if content.startswith((_OLD_OFFICE, b"{\\rtf")):
        raise UmpireError(say("{name} is an RTF or old Office file. Save it as DOCX, XLSX or PDF.", name=name))
    if content.startswith(_PICTURES):
        return "picture"
    if _OTHER_PICTURES.match(content):
        raise UmpireError(say("{name} is a kind of picture that is not read. Save it as JPEG, PNG or PDF.", name=name))
    return None


def text_and_format(content: bytes, name: str) -> tuple[str, str]:
    if len(content) > limits.LARGEST_TEXT:
        limit = limits.LARGEST_TEXT // MEGABYTE
        raise UmpireError(say("{name} holds more than {limit} MB of text. Split it.", name=name, limit=limit))
    text, lowered = decode(content, name), name.lower()
    if text.count("\n") > limits.MOST_LINES:
        raise UmpireError(say("{name} has more than {limit} lines. Split it.", name=name, limit=limits.MOST_LINES))
    is_markdown = lowered.endswith(MARKDOWN_SUFFIXES)
    is_fragment = _TAG.search(text) if lowered.endswith(HTML_SUFFIXES) else not is_markdown and _is_all_tags(text)
    if _PAGE.match(text[:_HEAD]) or is_fragment:
        return decode(content, name, declares=True), "html"
    if lowered.endswith(CSV_SUFFIXES):
        return text, "csv"
    if is_markdown or (_MARKDOWN_HEADING.search(text) and _MARKDOWN_INLINE.search(text)):
        return text, "markdown"
    return text, "text"


def _is_all_tags(text: str) -> bool:
    return bool(_TAG.match(text.lstrip())) and text.rstrip().endswith(">")
