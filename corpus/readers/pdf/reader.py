"""A PDF's pages as blocks."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import closing
from functools import reduce

import pypdfium2

from corpus.documents import Scan
from corpus.errors import UmpireError
from corpus.messages import Catalogue
from corpus.progress import Progress
from corpus.readers import limits
from corpus.readers.blocks import Block, Reading, tidy
from corpus.readers.pdf.aligned import with_aligned_tables
from corpus.readers.pdf.columns import columns, whole_lines
from corpus.readers.pdf.drawings import Drawings, drawings_on, mark_boxed, with_drawn_bullets
from corpus.readers.pdf.formulas import with_formulas
from corpus.readers.pdf.icons import with_icons
from corpus.readers.pdf.margins import without_running_heads
from corpus.readers.pdf.objects import shown_objects
from corpus.readers.pdf.opening import opened, refuse_bomb, refuse_truncated
from corpus.readers.pdf.paragraphs import paragraph_blocks
from corpus.readers.pdf.pieces import Line, Page, Piece, compacted, stretches
from corpus.readers.pdf.scans import Pictured, pictured
from corpus.readers.pdf.strikes import annotated_strikes, drawn_strikes, without_strikes
from corpus.readers.pdf.tables import ruled_tables
from corpus.readers.pdf.turned import with_inserted, with_marks, with_turned, without_repeated
from corpus.readers.pdf.words import Frame, page_words

say = Catalogue(__file__)

_NO_TITLE = re.compile(r"untitled|unbenannt|sans titre|about:|^microsoft word|\.\w{3,4}$", re.IGNORECASE)


def read(content: bytes, name: str, progress: Progress) -> Reading:
    refuse_truncated(content, name)
    refuse_bomb(content, name)
    with opened(content, name) as document:
        if len(document) > limits.MOST_PAGES:
            raise UmpireError(say("{name} has more than {limit} pages. Split it.", name=name, limit=limits.MOST_PAGES))
        title = _title(document)
        read = [_page(document, index) for index in range(len(document))]
    reading = Reading(title=title)
    pages, found = [page for page, *_ in read], [one for _, one, *_ in read]
    reading.scans += [Scan(frame.box((0, 0, *frame.size)), 0) for (frame, _), one, *_ in read if one.has_hidden_text]
    if any(one.is_scan or one.pictures for one in found):
        from corpus.readers.pdf.recognising import Scanner

        own = [piece for (_, pieces), one, *_ in read if not one.is_scan for piece in pieces]
        sizes = sorted({round(piece.size, 1) for piece in own if isinstance(piece, Line)})
        pages = Scanner(content, name, reading, _body_size(own) if own else None, sizes).read(pages, found, progress)
    blocks = blocks_of(pages, [part for _, one, turned, _ in read if not one.is_scan for part in turned])
    unread = [part for _, one, _, parts in read if not one.is_scan for part in parts]
    reading.blocks = with_marks(blocks, without_repeated(unread, len(pages)))
    return reading


def blocks_of(pages: Sequence[Page], turned: Sequence[Page] = ()) -> list[Block]:
    """`turned` is the text that runs across that of its page."""
    size = _body_size([piece for _, pieces in pages for piece in pieces])
    across = defaultdict(list)
    for frame, pieces in without_repeated(turned, len(pages)):
        across[frame.page].append(_columns(frame, pieces, size))
    found: list[Page] = []
    for (frame, _), pieces in zip(pages, without_running_heads(pages, size), strict=True):
        found += reduce(with_inserted, across[frame.page], _columns(frame, pieces, size))
    return paragraph_blocks(found)


def _columns(frame: Frame, pieces: Sequence[Piece], size: float) -> list[Page]:
    return [(frame, whole_lines(region)) for region in columns(with_aligned_tables(pieces, size), size)]


def _title(document: pypdfium2.PdfDocument) -> str | None:
    try:
        title = tidy(document.get_metadata_value("Title"))
    except UnicodeDecodeError:
        return None
    return title if title and not _NO_TITLE.search(title) else None


def _page(document: pypdfium2.PdfDocument, index: int) -> tuple[Page, Pictured, list[Page], list[Page]]:
    """Its upright text, what of it is a picture, and its text that runs in other directions: read, and unread."""
    with closing(document[index]) as page:
        objects = shown_objects(page)
        (frame, words), *others = page_words(page, index + 1, objects.texts).items()
        found = pictured(page, frame, words, objects)
        drawn = drawings_on(objects, frame) if words else Drawings()
        words = with_formulas(words, drawn)
        if strikes := [*drawn_strikes(drawn.strokes, words), *annotated_strikes(page, frame)]:
            words = with_formulas(page_words(page, index + 1, objects.texts, strikes)[frame], drawn)
    others = [(turn, with_formulas(across, Drawings())) for turn, across in others]
    words, rules = with_icons(list(with_drawn_bullets(words, drawn.dots)), without_strikes(drawn.rules, strikes), drawn)
    words, turned, unread = with_turned(frame, words, others, rules)
    tables, words = ruled_tables(rules, words)
    pieces: list[Piece] = [*tables, *map(compacted, stretches(words))]
    mark_boxed(pieces, drawn, frame)
    return (frame, pieces), found, turned, unread


def _body_size(pieces: Sequence[Piece]) -> float:
    sizes: Counter[float] = Counter()
    for piece in pieces:
        if isinstance(piece, Line):
            sizes[round(piece.size, 1)] += len(piece.text)
    return sizes.most_common(1)[0][0] if sizes else 10
