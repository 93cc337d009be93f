"""Tables without upright rules. They are written cell by cell, and their gaps stand one above the other."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from statistics import median

from corpus.readers.blocks import ends_sentence, starts_lower
from corpus.readers.pdf.cells import NARROWEST_GAP, Row, in_columns, is_astray, lines_of, names_nothing, spans_of
from corpus.readers.pdf.heads import head_row, is_head, with_heads
from corpus.readers.pdf.pieces import Line, Piece, Table, TableRow, bands, enclosing, gaps, is_marker, stretches
from corpus.readers.pdf.tables import LONGEST_CELL, cell_text, table_row
from corpus.readers.pdf.words import Rect
from corpus.readers.tables import could_name, has_figure

_MOST_CELL_LINES, _MOST_ROWS = 8, 200
_SHORT = 30


def with_aligned_tables(pieces: Sequence[Piece], size: float) -> list[Piece]:
    rows = list(_apart_from_prose(list(_rows(_row_by_row([piece for piece in pieces if isinstance(piece, Line)])))))
    tables = [piece for piece in pieces if isinstance(piece, Table)]
    loose: list[Row] = []
    start = 0
    while start < len(rows):
        end = _aligned_until(rows, start, size)
        if table := _aligned_table(rows[start:end], size):
            tables.append(table)
            start = end
        else:
            loose.append(rows[start])
            start += 1
    left = {id(line) for line in with_heads(tables, lines_of(*loose))}
    found: list[Piece] = [*tables]
    for row in loose:
        lines = [line for line in lines_of(row) if id(line) in left]
        if lines == lines_of(row) and (_are_captions(row, size) or _is_lone_row(row)):
            cells = TableRow(list(map(cell_text, row)), _extent(lines), False)
            found.append(Table(cells.rect, lines[0].order, [cells], is_aside=lines[0].is_aside))
        else:
            found.extend(lines)
    return found


def _row_by_row(lines: Sequence[Line]) -> list[Line]:
    """A table of figures that was written column by column gets the order of any other."""
    stacks: list[list[Line]] = []
    for line in lines:
        last = stacks[-1][-1] if stacks else None
        is_beneath = last and 0 < line.baseline - last.baseline < 3 * line.size and not gaps([last, line], 0)
        if last and is_beneath and _is_short(last) and _is_short(line):
            stacks[-1].append(line)
        else:
            stacks.append([line])
    groups: list[list[list[Line]]] = []
    for stack in stacks:
        before = groups[-1][-1] if groups else []
        is_level = all(
            abs(one.baseline - other.baseline) < 2 for one, other in zip(before[::-1], stack[::-1], strict=False)
        )
        if min(len(before), len(stack)) > 2 and is_level and _extent(before)[2] < _extent(stack)[0]:
            groups[-1].append(stack)
        else:
            groups.append([stack])
    ordered = []
    for group in groups:
        own = lines_of(group)
        if len(group) > 1 and any(
            all(has_figure(line.text) and len(line.words) < 3 for line in stack[1:]) for stack in group
        ):
            own = [line for band in bands(own) for line in sorted(band, key=lambda line: line.rect[0])]
        ordered += own
    return ordered


def _is_short(line: Line) -> bool:
    return len(line.text) < _SHORT and not ends_sentence(line.text)


def _apart_from_prose(rows: Sequence[Row]) -> Iterator[Row]:
    """A paragraph that ends beside a table's first row, or begins beside its last, is no cell of it."""
    for at, row in enumerate(rows):
        above, below = (rows[near] if 0 <= near < len(rows) else [] for near in (at - 1, at + 1))
        if len(row) > len(below) > 1 and _is_beside(row[0], below) and not (len(above) > 1 and len(above) >= len(row)):
            yield from (row[:1], row[1:])
        elif (
            len(row) > len(above) > 1
            and _is_beside(row[-1], above)
            and len(below) < 2
            and at > 1
            and len(rows[at - 2]) == len(above)
        ):
            yield from (row[:-1], row[-1:])
        else:
            yield row


def _is_beside(cell: Sequence[Line], row: Row) -> bool:
    (left, _, right, _), (start, _, end, _) = _extent(cell), _extent(lines_of(row))
    is_heading = cell[0].size > 1.2 * row[0][0].size
    return (right < start or end < left) and (len(cell) > 1 or not _is_short(cell[0]) or is_heading)


def _is_lone_row(row: Row) -> bool:
    """A name and its figures, as where a page's end leaves a table's last row by itself."""
    name, *others = lines = lines_of(row)
    is_level = len(lines) == len(row) and all(abs(line.baseline - name.baseline) < 1 for line in others)
    is_named = any(map(str.isalpha, name.text)) and not is_marker(name.text)
    return is_level and is_named and all(map(_is_short, lines)) and any(line.text.isdecimal() for line in others)


def _are_captions(row: Row, size: float) -> bool:
    """Phrases side by side. The words of a loosely justified line stand apart too, but one by one."""
    texts = [cell_text(cell) for cell in row] if len(row) > 1 else []
    if not texts or not all(any(map(str.isalpha, text)) and len(text) < 60 and text[-1] not in ".:," for text in texts):
        return False
    if (
        any(is_marker(text.split()[0]) for text in texts)
        or max(abs(cell[0].baseline - row[0][0].baseline) for cell in row) > 20
    ):
        return False
    are_counts = all(text[0].isdigit() and " " in text for text in texts)
    are_phrases = 2 * sum(" " in text for text in texts) > len(texts) or not any(map(starts_lower, texts))
    is_plain = not any(line.bold or line.size > 1.05 * size for line in lines_of(row))
    stand_far_apart = is_plain and bool(gaps(lines_of(row), 3 * size)) and not any(map(starts_lower, texts))
    return are_counts or (are_phrases and (len(row) > 2 or stand_far_apart))


def _extent(lines: Sequence[Line]) -> Rect:
    return enclosing(line.rect for line in lines)


def _rows(lines: Sequence[Line]) -> Iterator[Row]:
    """A line beneath the one before it goes on in its cell, and a line to the right of that cell opens the next."""
    row: Row = []
    for line in lines:
        left, top, right, bottom = line.rect
        last = row[-1][-1].rect if row else None
        is_beneath = last and -0.3 * line.size < top - last[3] < 0.6 * line.size and left < last[2] and last[0] < right
        if is_beneath and (len(row) == 1 or left > _extent(row[-2])[2]):
            row[-1].append(line)
            continue
        # Of a first cell, the lines that reach over this one belong to the paragraph above the table.
        cell = _last_lines_before(row[-1], left) if row else []
        if not cell or len(cell) > _MOST_CELL_LINES or top > cell[-1].rect[3] + line.size * (len(row) > 1):
            is_beside = False
        else:
            is_beside = bottom > cell[0].rect[1] - _MOST_CELL_LINES * line.size and (len(row) == 1 or cell == row[-1])
        if is_beside and cell != row[-1]:
            yield [row[-1][: -len(cell)]]
            row = [cell]
        elif row and not is_beside:
            yield row
            row = []
        row.append([line])
    if row:
        yield row


def _last_lines_before(cell: Sequence[Line], x: float) -> list[Line]:
    return list(takewhile(lambda line: line.rect[2] < x and line.bold == cell[-1].bold, reversed(cell)))[::-1]


def _aligned_until(rows: Sequence[Row], start: int, size: float) -> int:
    if len(rows[start]) < 2:
        return start + 1
    run = lines_of(rows[start])
    for end in range(start + 1, min(len(rows), start + _MOST_ROWS)):
        lines = lines_of(rows[end])
        space = _extent(lines)[1] - _extent(lines_of(rows[end - 1]))[3]
        if end + 1 < len(rows) and space < 2.5 * size and _is_band(*rows[end - 1 : end + 2]):
            continue
        kept = len(gaps([*run, *lines], NARROWEST_GAP * size))
        if len(rows[end]) < 2 or not -size < space < 2.5 * size or kept < max(1, len(gaps(run, 0.9 * size)) - 1):
            return end - (len(rows[end - 1]) < 2)
        run.extend(lines)
    return min(len(rows), start + _MOST_ROWS)


def _is_band(above: Row, row: Row, below: Row) -> bool:
    """A bold line between two rows of one table, and not the title of the next."""
    line = row[0][0]
    if len(lines_of(row)) > 1 or not 1 < len(above) == len(below) or not line.bold or not _is_short(line):
        return False
    is_body = not all(cell[0].bold for cell in below) and not could_name([cell_text(cell) for cell in below])
    is_aligned = len(gaps(lines_of(above, below), NARROWEST_GAP * line.size)) == len(above) - 1
    is_above = line.baseline < _extent(lines_of(below))[1]
    return is_body and is_aligned and is_above and line.size < 1.1 * below[0][0].size


def _aligned_table(rows: Sequence[Row], size: float) -> Table | None:
    if len(rows) < 2 or all(is_marker(row[0][0].text) for row in rows):
        return None
    lines = lines_of(*(row for row in rows if len(row) > 1))
    # Icons and loose justification leave gaps too, and a few programs write two columns of prose line by line.
    has_names = all(len(cell) < 3 and len(cell[0].text) < 22 and cell[0].text[0].isupper() for cell in rows[0])
    is_prose = all(median(len(row[at][0].text) for row in rows) >= 22 for at in (0, -1))
    is_close_set = any(_extent(below[0])[1] - _extent(above[0])[3] < 0.9 * size for above, below in pairwise(rows))
    runs_on = all(starts_lower(row[0][0].text) for row in rows[1:])
    are_figures = all(len(row) > 2 and all(cell[0].text.isdecimal() for cell in row[1:]) for row in rows)
    if not (has_names or are_figures) and (len(rows) < 3 or ((is_prose or runs_on) and is_close_set)):
        return None
    table = Table(_extent(lines_of(*rows)), lines[0].order, is_aside=lines[0].is_aside)
    placed = in_columns(rows, size)
    may_span = len(rows[0]) < max(map(len, rows))
    table.columns, width = spans_of(placed[may_span:]), max(map(len, placed))
    for row, columns in zip(rows, placed, strict=True):
        cells = [cell_text(stretches(words)) for words in columns] + [""] * (width - len(columns))
        table.rows.append(table_row(cells, _extent(lines_of(row)), columns))
        if is_astray(row, columns) or (row is rows[0] and names_nothing(columns, placed[1:])):
            table.rows[-1].astray = list(map(cell_text, row))
    if len(rows) > 2 and may_span and len(table.columns) == width and is_head(table.rows[1], table):
        table.rows[0] = head_row(rows[0], table)
    return table if all(len(cell) <= LONGEST_CELL for row in table.rows for cell in row.cells) else None
