"""How large a file may be. Each limit is far above any real rulebook."""

from corpus.decoding import MEGABYTE
from corpus.errors import UmpireError
from corpus.messages import Catalogue

say = Catalogue(__file__)

LARGEST_TEXT = 50 * MEGABYTE
"""Of a text, Markdown or HTML file, of all the text in a DOCX or other archive, and of any packed part of a PDF."""
MOST_LINES = 1_000_000
MOST_CELLS = 1_000_000
MOST_PAGES = 3000
DEEPEST_NESTING = 200
MOST_PIXELS = 100_000_000
SMALLEST_SIDE, LARGEST_SIDE = 2400, 3600
"""A page is scaled for OCR so that its longer side has so many pixels."""


def too_many_pixels(name: str) -> UmpireError:
    return UmpireError(
        say(
            "{name} holds a picture of more than {limit} megapixels. Scale it down.",
            name=name,
            limit=MOST_PIXELS // 10**6,
        )
    )


def too_deep(name: str) -> UmpireError:
    return UmpireError(say("{name} is nested more than {limit} levels deep.", name=name, limit=DEEPEST_NESTING))


def unpacks_too_large(name: str) -> UmpireError:
    return UmpireError(
        say(
            "{name} unpacks to more than {limit} MB of text, which no rulebook does. It may be a zip bomb.",
            name=name,
            limit=LARGEST_TEXT // MEGABYTE,
        )
    )


def declares_entities(name: str) -> UmpireError:
    return UmpireError(say("{name} declares XML entities of its own, which are not safe to read.", name=name))
