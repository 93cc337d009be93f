"""What users type, made fit to store."""

import unicodedata

from corpus.errors import UmpireError
from corpus.messages import Catalogue

say = Catalogue(__file__)

LONGEST_QUESTION = 2000


def storable(text: str) -> str:
    """Composed and trimmed, without the stray bytes and nulls that a terminal can hand over."""
    return unicodedata.normalize("NFC", text.encode(errors="replace").decode().replace("\x00", "")).strip()


def within(text: str, longest: int) -> str:
    if len(text) > longest:
        raise UmpireError(
            say("The text is too long: {length} characters of at most {most}.", length=len(text), most=longest)
        )
    return storable(text)


def whole_number(typed: str) -> int | None:
    """None for anything else. Nothing is rounded, and “1,500” is not guessed at."""
    try:
        return int(typed)
    except ValueError:
        return None
