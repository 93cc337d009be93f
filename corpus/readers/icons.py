"""Pictures within the text. An icon in a sentence reads as its name, and any other picture leaves a mark."""

import re

from corpus.documents import UNREAD
from corpus.readers.blocks import ends_sentence, has_words, tidy

PICTURE = re.compile("\ufff9([^\ufff9\ufffb]*)\ufffb")
"""Holds a picture's place and name until the text around it is known."""
_MOST_WORDS = 4
_NO_NAME = re.compile(
    r".*\.(?:png|jpe?g|gif|svg|webp|bmp|[ew]mf)|(?:image|img|picture|icon|bild|grafik|рисунок|изображение)[\s_-]*\d*",
    re.IGNORECASE,
)


def picture(*descriptions: str | None) -> str:
    """Named by the first description that could stand in a sentence."""
    names = (tidy(text or "") for text in descriptions)
    fit = (name for name in names if 0 < len(name.split()) <= _MOST_WORDS and not _NO_NAME.fullmatch(name))
    return f"\ufff9{next(fit, '')}\ufffb"


def as_words(text: str) -> str:
    """Where every picture is an icon, as in a table's cell."""
    return placed(text, "word", "word", is_heading=False)[0]


def placed(text: str, before: str, after: str, is_heading: bool) -> tuple[str, list[str], list[str]]:
    """A line with its icons read; and the names of the pictures that merely stand before its words, and after them."""
    read, *rest = PICTURE.split(text)
    leading: list[str] = []
    trailing: list[str] = []
    ahead = ["".join(rest[at : at + 40 : 2]) for at in range(1, len(rest), 2)]
    for name, following, right in zip(rest[::2], rest[1::2], ahead, strict=True):
        left, right = (before + read)[-200:], (right + after).lstrip()
        is_closed = is_heading or ends_sentence(left) or (left.rstrip().endswith(":") and not right)
        follows_words = has_words(left) and bool(name or not is_closed)
        if follows_words or (right and not right[0].isupper() and not is_heading):
            read += (
                " " * (read[-1:].isalnum() or read[-1:] in tuple(".,;:"))
                + (name or UNREAD)
                + " " * following[:1].isalnum()
            )
        else:
            (trailing if has_words(left) else leading).append(name)
        read += following
    return read, leading, trailing
