"""Letters that a symbol font draws as something else: Symbol's ³ is ≥, and Wingdings' u is ◆."""

import re

from corpus.documents import UNREAD

_KNOWN_FONT = re.compile(r"(?:[A-Z]{6}\+)?(symbol|webdings|wingdings) ?([23])?(?:mt|[-,]\w+)?", re.IGNORECASE)
_ICON_FONT = re.compile(r"dingbat|icon(?!ic|solata)|awesome|glyph", re.IGNORECASE)
_PRIVATE_PAGE = 0xF000
"""Files hold such a font's codes either as they are or moved up by this."""


def in_font(text: str, font: str | None) -> str:
    """What a reader sees. The letters of an icon font whose pictures are not known are marked as unread."""
    if known := _KNOWN_FONT.fullmatch(font or ""):
        family = " ".join(filter(None, known.groups())).capitalize()
        return "".join(_drawn(letter, family) for letter in text)
    return re.sub(r"[A-Za-z_]+", UNREAD, text) if _ICON_FONT.search(font or "") else text


def _drawn(letter: str, family: str) -> str:
    from mammoth.docx.dingbats import dingbats

    code = ord(letter) - _PRIVATE_PAGE * ("\uf000" <= letter <= "\uf0ff")
    is_meant = family == "Symbol" and letter in "×÷"  # as codes, they would be a dot and a piece of a bracket
    return letter if is_meant else chr(dingbats.get((family, code), ord(letter)))
