"""Lines joined into paragraphs, over the ends of columns and pages too."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise, takewhile
from operator import is_not

from corpus.documents import UNREAD
from corpus.readers.blocks import Block, Kind, Part, ends_sentence, line_text, starts_lower, tidy
from corpus.readers.numbering import opens_item, rule_number, without_bullet
from corpus.readers.pdf.pieces import Line, Piece, Table
from corpus.readers.pdf.tables import CUT
from corpus.readers.pdf.words import Frame
from corpus.readers.tables import Row, has_figure, table_blocks
from corpus.readers.wrapping import hangs, starts_afresh

Column = tuple[Frame, Sequence[Piece]]
_NO_LETTER = "\ufffd"


@dataclass(frozen=True)
class _Placed:
    line: Line
    column: int
    indent: float
    room: float
    """From its end to the column's right edge."""
    room_nearby: float
    """The same, to the end of the lines around it, which a picture may have shortened."""


def paragraph_blocks(columns: Sequence[Column]) -> list[Block]:
    leadings = _leadings(columns)
    blocks: list[Block] = []
    rows: list[Row] = []
    is_aside = False
    paragraph: list[_Placed] = []
    # A paragraph that a column's end cut may go on after a caption, a footnote or a side box.
    waiting: tuple[Block, list[_Placed]] | None = None
    block = Block("paragraph", [])
    for number, (frame, pieces) in enumerate(columns):
        for index, piece in enumerate(pieces):
            if isinstance(piece, Table):
                if rows and (index > 0 or len(rows[-1].cells) != len(piece.rows[0].cells) or piece.rows[0].bold):
                    blocks.extend(_row_blocks(rows, is_aside))
                    rows = []
                rows += _rows(piece, frame)
                is_aside = piece.is_aside
                if len(paragraph) > 1 and not _is_closed(paragraph[-1].line.text):
                    waiting = block, paragraph
                paragraph = []
                continue
            blocks.extend(_row_blocks(rows, is_aside))
            rows = []
            placed = _placed(piece, pieces, index, number)
            text = piece.text
            if not (paragraph and _continues(paragraph, placed, leadings)):
                if waiting and _resumes(waiting[0], waiting[1][-1], placed, frame.page):
                    (block, paragraph), waiting = waiting, None
                    _mark_aside(list(takewhile(partial(is_not, block), reversed(blocks))), block.size)
                else:
                    if len(paragraph) > 1 and not _is_closed(paragraph[-1].line.text):
                        waiting = block, paragraph
                    block, paragraph = _opened(placed), []
                    blocks.append(block)
                    text = without_bullet(text)
            block.parts.append(Part(line_text(text).replace(_NO_LETTER, UNREAD), boxes=(frame.box(piece.rect),)))
            block.bold &= piece.bold
            paragraph.append(placed)
    return blocks + _row_blocks(rows, is_aside)


def _mark_aside(between: Sequence[Block], size: float) -> None:
    """What interrupts a paragraph in another size of type is a side box, though it has no frame."""
    if all(block.bold or block.size != size for block in between):
        for block in between:
            block.is_aside = True


def _rows(table: Table, frame: Frame) -> Iterator[Row]:
    """Bold marks a head, unless the whole table is bold."""
    all_bold = len(table.rows) > 2 and all(row.bold for row in table.rows)
    for at, row in enumerate(table.rows):
        is_head = row.bold and (not table.rows[-1].bold or (at == 0 and not (all_bold and has_figure(row.cells[0]))))
        cells = [cell.replace(_NO_LETTER, UNREAD) for cell in row.astray or row.cells]
        yield Row(cells, is_head, boxes=(frame.box(row.rect),), labelled=row.labelled, is_astray=bool(row.astray))


def _row_blocks(rows: Sequence[Row], is_aside: bool) -> list[Block]:
    """In parts that end where a cell's line ended in a hyphen, to be mended like any other."""
    blocks = table_blocks(rows)
    for block in blocks:
        whole, block.is_aside = block.parts[0], is_aside
        block.parts = [replace(whole, text=text) for text in re.split(f"(?<={CUT})", whole.text)]
    return blocks


def _opened(placed: _Placed) -> Block:
    line = placed.line
    kind: Kind = "item" if opens_item(line.text) else "paragraph"
    bold = list(takewhile(lambda word: word.bold, line.words))
    opening = tidy(Line(bold).text) if 0 < len(bold) < len(line.words) else ""
    size = round(line.size * 2) / 2
    return Block(kind, [], round(placed.indent / 6), True, size, opening=opening, is_aside=line.is_aside)


def _placed(line: Line, pieces: Sequence[Piece], index: int, column: int) -> _Placed:
    around, nearby = pieces[max(0, index - 40) : index + 40], pieces[max(0, index - 1) : index + 2]
    rights = sorted(piece.rect[2] for piece in around)
    left, _, right, _ = line.rect
    indent = left - min(piece.rect[0] for piece in around)
    return _Placed(line, column, indent, rights[len(rights) * 9 // 10] - right, max(p.rect[2] for p in nearby) - right)


def _leadings(columns: Sequence[Column]) -> dict[int, float]:
    """For each size of type, the usual step between two lines of one sentence."""
    steps: dict[int, Counter[float]] = defaultdict(Counter)
    for _, pieces in columns:
        for above, line in pairwise(pieces):
            if isinstance(above, Line) and isinstance(line, Line) and starts_lower(line.text):
                step = line.baseline - above.baseline
                if 0.8 * line.size < step < 2.6 * line.size and not _is_closed(above.text):
                    steps[round(line.size)][round(step * 2) / 2] += 1
    return {size: counts.most_common(1)[0][0] for size, counts in steps.items()}


def _is_closed(text: str) -> bool:
    return ends_sentence(text) or text.endswith(":")


def _same_type(one: Line, other: Line) -> bool:
    return abs(one.size - other.size) < 0.09 * one.size


def _resumes(block: Block, last: _Placed, placed: _Placed, page: int) -> bool:
    line = placed.line
    is_near = last.column != placed.column and page - block.parts[-1].boxes[0][0] <= 1
    return is_near and _same_type(last.line, line) and starts_lower(line.text) and not opens_item(line.text)


def _continues(paragraph: Sequence[_Placed], placed: _Placed, leadings: dict[int, float]) -> bool:
    last, line = paragraph[-1], placed.line
    above, size = last.line, placed.line.size
    if not _same_type(above, line) or starts_afresh(above.text, line.text):
        return False
    closed = _is_closed(above.text)
    opens_with_icon = line.text[0] == UNREAD and len(line.text) > 1 and len(above.text) > 25
    runs_on = not closed and (
        starts_lower(line.text) or line.text[0] in ",;:.)" or opens_with_icon or hangs(above.text)
    )
    first_word = line.words[0].right - line.words[0].left + 0.5 * size
    ends_title = not line.bold and all(before.line.bold for before in paragraph)
    opens_title = line.bold and not above.bold and (closed or last.room > first_word)
    if not runs_on and (ends_title or opens_title):
        return False
    if last.column != placed.column:
        if above.is_aside != line.is_aside:
            return runs_on and starts_lower(line.text)
        is_full = last.room < first_word + size and len(above.text) > 25
        return runs_on or (not closed and is_full)
    step = line.baseline - above.baseline
    tall = sum(any(word.is_fraction for word in one.words) for one in (above, line)) if runs_on else 0
    usual = leadings.get(round(size), 1.25 * size) + 0.6 * size * tall
    overlaps = line.rect[0] < above.rect[2] and above.rect[0] < line.rect[2]
    if not 0 < step < usual + (0.6 if runs_on else 0.2) * size or not (overlaps or runs_on):
        return False
    if runs_on:
        return True
    if closed:
        shift = line.rect[0] - above.rect[0]
        is_outdented = len(paragraph) == 1 and (
            opens_item(above.text) or bool(rule_number(above.text)) or above.words[0].bold
        )
        moves = (shift > 0.6 * size and not is_outdented) or (shift < -0.6 * size and len(paragraph) > 1)
        opens_with_label = line.words[0].bold and not above.words[-1].bold and paragraph[0].line.words[0].bold
        return starts_lower(line.text) or not (moves or opens_with_label or last.room > first_word)
    width = above.rect[2] - above.rect[0]
    is_title = size > 1.1 * min(leadings, default=size) and above.bold and line.bold and not rule_number(line.text)
    return (last.room_nearby < first_word + 2 * size and width > last.room) or (is_title and last.room < width)
