"""What the letters of a page's symbol and icon fonts stand for."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

from corpus.documents import UNREAD
from corpus.readers.symbols import in_font

_CODED = re.compile(r"(symbol|w(?:eb|ing)dings) ?[23]?(?:mt|[-,]\w+)?", re.IGNORECASE)
_OF_ICONS = re.compile(r"symbol|dings|dingbat|icon(?!ic|solata)|awesome|glyph|ornament|picto|dice", re.IGNORECASE)
_OF_TEXT = re.compile(
    r"^$|arial|helvet|times|dejavu|liberation|courier|calibri|cambria|segoe|noto|apple|symbola|^[cl]m|math|sans|serif"
    r"|mono|ital|obli|bold",
    re.IGNORECASE,
)
_PRIVATE = re.compile("[\ue000-\uf8ff]")
_SIGNS_OF_SYMBOL = "\uf02d\uf0a3\uf0b1\uf0b3\uf0b4\uf0b8\uf0b9"
"""− ≤ ± ≥ × ÷ ≠, which are known under whatever name the file gives the font."""
_TYPED_IN_SYMBOL = "£³´¸¹"
"""≤ ≥ × ÷ ≠ as they were typed. LibreOffice draws them with its own font, and leaves them so in the file."""
_DECODED = "×÷¬µ®©·-"
"""From the Symbol font, these are what they seem, and no codes of other signs."""


def as_seen(letters: Sequence[str], fonts: Sequence[str]) -> list[str]:
    """An icon becomes the mark for something unread. The letters are a whole page's, each with its font."""
    runs = defaultdict(set)
    for font, run in groupby(range(len(fonts)), key=fonts.__getitem__):
        runs[font].update("".join(map(letters.__getitem__, run)).split())
    families = {font: re.split(r"[-,]", font)[0] for font in runs if font}
    of_icons = {
        font
        for font, family in families.items()
        if not _OF_TEXT.search(font)
        and (_OF_ICONS.search(font) or (_are_lone(runs[font]) and list(families.values()).count(family) == 1))
    }
    if not of_icons and not _PRIVATE.search("".join(letters)):
        return list(letters)
    return [
        _seen(letter, font, font in of_icons) if font in of_icons or _PRIVATE.match(letter) else letter
        for letter, font in zip(letters, fonts, strict=True)
    ]


def _are_lone(words: set[str]) -> bool:
    """A font that spells no word and no number, but only sets small letters by themselves, draws icons for them."""
    return all(len(set(word)) == 1 and word.isalpha() for word in words) and any(map(str.islower, words))


def _seen(letter: str, font: str, is_icon: bool) -> str:
    if letter.isspace():
        return letter
    is_typed_sign = font == "OpenSymbol" and letter in _TYPED_IN_SYMBOL
    if coded := _CODED.fullmatch(font):
        letter = letter if coded[1].lower() == "symbol" and letter in _DECODED else in_font(letter, font)
    elif is_typed_sign or (letter in _SIGNS_OF_SYMBOL and (not is_icon or "symbol" in font.lower())):
        letter = in_font(letter, "Symbol")
    elif _PRIVATE.match(letter) or (letter <= "ÿ" and (letter.isalnum() or "symbol" not in font.lower())):
        return UNREAD
    return UNREAD if _PRIVATE.match(letter) else letter
