"""A user's file as text, whatever encoding and line ends it was saved with."""

import codecs
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from corpus.errors import UmpireError
from corpus.messages import Catalogue

if TYPE_CHECKING:
    from chardet import DetectionDict

say = Catalogue(__file__)

MEGABYTE = 1_000_000
LARGEST_FILE = 200 * MEGABYTE
_WIDE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32")
_CODE_PAGES = ("cp1252", "cp850", "mac-roman", "cp1251", "koi8-r", "cp866")
_CLEAR_LEAD = 0.03
"""In chardet's confidence. A few dashes and quotation marks look like any code page, and are most often Windows's."""
_DECLARED = re.compile(
    rb"""(?:<meta[^>]{0,200}charset|<\?xml[^>]{0,40}encoding|Content-Type:[^\n]*charset)\s*=\s*["']?([\w-]+)""", re.I
)
_HEAD = 8192
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_SAMPLE = 65_536


def read_file(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise UmpireError(say("{name} is not a regular file.", name=path))
        if path.stat().st_size > LARGEST_FILE:
            raise UmpireError(say("{name} is larger than {limit} MB.", name=path, limit=LARGEST_FILE // MEGABYTE))
        return path.read_bytes()
    except FileNotFoundError:
        raise UmpireError(say("There is no file {name}. Check the path.", name=path)) from None
    except OSError as error:
        raise UmpireError(say("Cannot read {name}: {reason}.", name=path, reason=error.strerror)) from error


def decode(content: bytes, name: str, *, declares: bool = False) -> str:
    """Unicode, or a Russian or Western code page, as composed text with `\\n` line ends.

    With `declares`, the charset that an HTML, XML or PO file names for itself counts, unless the file is UTF-8.
    """
    try:
        encoding = encoding_of(content, declares=declares)
        is_sure = encoding.startswith(("utf-16", "utf-32")) or content.startswith(codecs.BOM_UTF8)
        text = content.decode(encoding, "strict" if is_sure else "replace")
    except UnicodeDecodeError:
        text = "\x00"
    if _is_binary(text):
        raise UmpireError(say("{name} is a binary or damaged file, not text. Save it as UTF-8 text.", name=name))
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff"))


def looks_like_utf16(start: bytes) -> bool:
    return start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))


def _is_binary(text: str) -> bool:
    sample = text[:_SAMPLE]
    return "\x00" in sample or len(_CONTROL.findall(sample)) > len(sample) / 100


def encoding_of(content: bytes, *, declares: bool = False) -> str:
    """With its byte order, so that a byte order mark stays in the text and can be written back."""
    lenient = content.decode("utf-8", errors="replace")
    if _is_binary(lenient):
        wide = codecs.lookup(_detected(content, _WIDE)["encoding"] or "utf-8").name
        if wide in ("utf-16", "utf-32"):
            return f"{wide}-le" if content.startswith(codecs.BOM_UTF16_LE) else f"{wide}-be"
        return wide
    broken = lenient.count("\ufffd") - content.count("\ufffd".encode())
    is_stray = not broken or len(re.findall("[^\x00-\x7f]", lenient)) > 10 * broken
    if is_stray or content.startswith(codecs.BOM_UTF8):
        return "utf-8"
    return (declares and _declared_encoding(content)) or _code_page(content)


def _code_page(content: bytes) -> str:
    """chardet rates each by the words that it would change. A lone sign, or the case of letters, would mislead it."""
    telling = b" ".join(word for word in content.split() if len(word) > 2 and not word.isascii())[:_SAMPLE]

    def fit(page: str) -> float:
        text = telling.decode(page, "replace").lower()
        is_usual = page == "cp1252" and "\ufffd" not in text
        return _detected(text.encode(page, "replace"), [page])["confidence"] + _CLEAR_LEAD * is_usual

    return max(_CODE_PAGES, key=fit)


def _detected(content: bytes, encodings: Sequence[str]) -> "DetectionDict":
    import chardet

    return chardet.detect(content, include_encodings=encodings, no_match_encoding=None, empty_input_encoding=None)


def _declared_encoding(content: bytes) -> str | None:
    if declared := _DECLARED.search(content[:_HEAD]):
        with suppress(LookupError, ValueError):
            encoding = codecs.lookup(declared[1].decode()).name
            declared[1].decode(encoding, errors="replace")  # refuses the codecs that give no text, such as zlib
            if not encoding.startswith(("utf", "ascii")):
                # Browsers read Latin-1 as its Windows superset, and files rely on that.
                return "cp1252" if encoding == "iso8859-1" else encoding
    return None
