"""Text that runs across its page's: column names, a table on its side or a slanted note, and also watermarks."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from statistics import median

from corpus.documents import Box
from corpus.readers.blocks import Block, has_words, unread_block
from corpus.readers.pdf.margins import MARGIN
from corpus.readers.pdf.pieces import Line, Page, Piece, bands, enclosing, stretches
from corpus.readers.pdf.tables import cell_text, ruled_tables
from corpus.readers.pdf.words import Frame, Rect, Word

_LONGEST_NAME = 40
_WATERMARK = 2.2
"""Times the size of the page's type."""


def with_turned(
    main: Frame, words: list[Word], others: Sequence[tuple[Frame, list[Word]]], rules: Sequence[Rect]
) -> tuple[list[Word], list[Page], list[Page]]:
    """The upright words with the turned cells of their tables among them, other turned text, and what is not read."""
    parts: list[Page] = []
    unread: list[Page] = []
    for frame, turned in others:
        body = median(word.size for word in words or turned) if turned else 0
        left: list[Piece] = [*stretches(word for word in turned if word.size >= _WATERMARK * body)]
        turned = [word for word in turned if word.size < _WATERMARK * body]
        names = _names(stretches(turned))
        if cells := _as_cells(names, frame, main, stretches(words)):
            words = sorted([*words, *cells.values()], key=lambda word: word.order)
            turned = [word for at, name in enumerate(names) if at not in cells for line in name for word in line.words]
        is_square = frame.text_turns == int(frame.text_turns)
        tables, turned = ruled_tables([main.within(frame, rule) for rule in rules if is_square and turned], turned)
        lines = stretches(turned)
        pieces: list[Piece] = [*tables, *lines]
        for piece in pieces:
            piece.is_aside = True
        # Along the edge stand thumb tabs and credits, and a word or two may be a stamp or a picture's label.
        inner = [line for line in lines if MARGIN < line.rect[3] / frame.size[1] < 1 - MARGIN]
        if tables or len(bands(pieces)) > 2 or sum(len(line.words) for line in inner) > 2:
            parts.append((frame, pieces))
        else:
            left += (line for line in inner if has_words(line.text))
        if left:
            unread.append((frame, left))
    return words, parts, unread


def _names(lines: Sequence[Line]) -> list[list[Line]]:
    """Lines that are set close belong to one."""
    names: list[list[Line]] = []
    for line in lines:
        if names and 0.5 < (line.baseline - names[-1][-1].baseline) / line.size < 1.3:
            names[-1].append(line)
        else:
            names.append([line])
    return names


def _as_cells(names: Sequence[Sequence[Line]], frame: Frame, main: Frame, upright: Sequence[Line]) -> dict[int, Word]:
    """By their indexes, the names that stand over or beside short upright cells, each as one narrow upright word."""
    short = [line.rect for line in upright if len(line.text) < _LONGEST_NAME / 2]
    rects = [frame.within(main, enclosing(line.rect for line in name)) for name in names[:200]]
    cells = {}
    for at, (name, (left, top, right, bottom)) in enumerate(zip(names, rects, strict=False)):
        first, text = name[0].words[0], cell_text(name)
        foot = max(other[3] for other in rects if other[1] < bottom and top < other[3])
        x, reach = (left + right) / 2, 2.5 * first.size
        if frame.text_turns != int(frame.text_turns):  # aslant, it points at its column with its lower end
            x = left + first.size if (frame.text_turns - main.text_turns) % 2 < 1 else right - first.size
        is_over = any(cell[0] - reach < x < cell[2] + reach and -2 < cell[1] - foot < reach for cell in short)
        beside = [cell for cell in short if 0 < cell[0] - right < reach and cell[1] < bottom and top < cell[3]]
        if len(text) <= _LONGEST_NAME and (is_over or len(beside) > 1):
            baseline = foot if is_over else (top + bottom) / 2
            cells[at] = replace(first, text=text, left=x - 1, right=x + 1, baseline=baseline, spaced=True)
    return cells if len(cells) > len(names) / 2 else {}


def with_marks(blocks: Sequence[Block], unread: Iterable[Page]) -> list[Block]:
    """One mark for a page's unread text, after the last block that begins above it."""
    by_page: dict[int, list[Box]] = defaultdict(list)
    for frame, pieces in unread:
        by_page[frame.page] += (frame.box(piece.rect) for piece in pieces)
    marked = list(blocks)
    for boxes in by_page.values():
        page, _, top, right, _ = boxes[0]
        starts = ((at, box) for at, block in enumerate(marked, 1) for box in block.parts[0].boxes[:1])
        above = (at for at, box in starts if box[0] < page or (box[0] == page and box[2] < top and box[1] < right))
        marked.insert(max(above, default=0), unread_block(boxes=tuple(boxes)))
    return marked


def without_repeated(parts: Sequence[Page], pages: int) -> Iterator[Page]:
    """What is printed across page after page is a watermark."""
    texts = [tuple(piece.text if isinstance(piece, Line) else id(piece) for piece in pieces) for _, pieces in parts]
    counts = Counter(texts)
    return (part for part, text in zip(parts, texts, strict=True) if counts[text] < max(2, 0.4 * pages))


def with_inserted(columns: list[Page], turned: Sequence[Page]) -> list[Page]:
    """A page's columns with turned ones before the first piece that stands beneath them, or else at the end."""
    own_frame, rect = turned[0][0], enclosing(piece.rect for _, pieces in turned for piece in pieces)
    for number, (frame, pieces) in enumerate(columns):
        left, _, right, bottom = own_frame.within(frame, rect)
        start, _, end, _ = enclosing(piece.rect for piece in pieces)
        beneath = [at for at, piece in enumerate(pieces) if piece.rect[1] > bottom and not piece.is_aside]
        if beneath and start < right and left < end:
            parts = (frame, pieces[: beneath[0]]), *turned, (frame, pieces[beneath[0] :])
            return [*columns[:number], *(part for part in parts if part[1]), *columns[number + 1 :]]
    return [*columns, *turned]
