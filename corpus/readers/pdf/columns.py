"""A page's pieces in reading order."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

from corpus.readers.pdf.pieces import Line, Piece, bands, enclosing, gaps

_DEEPEST = 30
_MOST_PIECES = 3000
"""A page with more is a map or a chart, whose labels have no order worth the search."""


def columns(pieces: Sequence[Piece], size: float, depth: int = 0) -> Iterator[Sequence[Piece]]:
    """Regions that are each read from top to bottom."""
    rows = bands(pieces)
    found = _gutter(rows, size) if depth < _DEEPEST and len(pieces) < _MOST_PIECES else None
    if found is None:
        if pieces:
            yield pieces
        return
    start, end, x = found
    before, beside, after = (_flat(part) for part in (rows[:start], rows[start:end], rows[end:]))
    left, right = _sides(beside, x)
    if _is_table(left) and isinstance(right[0], Line) and right[0].size > 1.1 * size:  # beside its own heading
        left, right = right, left
    for region in (before, left, right, after):
        yield from columns(region, size, depth + 1)


def _flat(rows: Sequence[Sequence[Piece]]) -> list[Piece]:
    return [piece for row in rows for piece in row]


def _sides(pieces: Sequence[Piece], x: float) -> tuple[list[Piece], list[Piece]]:
    return [piece for piece in pieces if piece.rect[0] < x], [piece for piece in pieces if piece.rect[0] >= x]


def _gutter(rows: Sequence[Sequence[Piece]], size: float) -> tuple[int, int, float] | None:
    """The tallest empty strip with a column on each side: its first row, the row after its last, and its place."""
    places = {round(right - 0.4 * size) for row in rows for _, right in gaps(row, 0.8 * size)}
    places |= {round(right - 0.4 * size) for pair in pairwise(rows) for _, right in gaps(_flat(pair), 0.8 * size)}
    runs = [(start, end, x) for x in sorted(places) for start, end in _clear_runs(rows, x, 0.25 * size)]
    runs.sort(key=lambda run: rows[run[0]][0].rect[1] - rows[run[1] - 1][0].rect[3])
    for start, end, x in runs[:200]:
        start, end = _own_rows(rows, start, end, x, size)
        if _are_columns(*_sides(_flat(rows[start:end]), x), size):
            return start, end, x
    return None


def _clear_runs(rows: Sequence[Sequence[Piece]], x: float, clearance: float) -> Iterator[tuple[int, int]]:
    start = 0
    for index, row in enumerate([*rows, None]):
        if row is None or any(piece.rect[0] - clearance < x < piece.rect[2] + clearance for piece in row):
            if index > start:
                yield start, index
            start = index + 1


def _own_rows(rows: Sequence[Sequence[Piece]], start: int, end: int, x: float, size: float) -> tuple[int, int]:
    """Without a title above the columns, and without a section that begins afresh beneath them."""
    for index in range(start + 1, end):
        above, below = _flat(rows[start:index]), rows[index]
        if below[0].rect[1] - enclosing(piece.rect for piece in rows[index - 1])[3] < 0.7 * size:
            continue
        rest = _flat(rows[index:end])
        written_first = max(piece.order for piece in above) < min(piece.order for piece in rest)
        left, right = _sides(above, x)
        opens_with_table = _is_table(_sides(below, x)[0]) and len(below) > 1
        if written_first and (not left or (opens_with_table and not right)):
            start = index
        elif right and len(below) == 1 and below[0].rect[0] < x and _sides(rest, x)[1]:
            if written_first:
                return start, index
        elif left and right and not _sides(rest, x)[1] and _ends_first(left, right, rest):
            return start, index
    return start, end


def _ends_first(left: Sequence[Piece], right: Sequence[Piece], rest: Sequence[Piece]) -> bool:
    """Whether what goes on beneath the left side was written after the right, and so is no part of the left."""
    is_second = _is_table(right) or max(piece.order for piece in left) < min(piece.order for piece in right)
    return is_second and max(piece.order for piece in right) < min(piece.order for piece in rest)


def _are_columns(left: Sequence[Piece], right: Sequence[Piece], size: float) -> bool:
    if not left or not right or len(bands([*left, *right])) < 2:
        return bool(left and right) and _is_table(left) != _is_table(right)
    one, other = enclosing(piece.rect for piece in left), enclosing(piece.rect for piece in right)
    if min(one[2] - one[0], other[2] - other[0]) < 5 * size or max(one[1], other[1]) > min(one[3], other[3]):
        return False
    sides = [side for _, side in sorted([(p.order, 0) for p in left] + [(p.order, 1) for p in right])]
    crossings = sum(before != after for before, after in pairwise(sides))
    if len(sides) > 2 and crossings <= max(1, min(len(left), len(right)) // 2) and crossings < len(sides) - 1:
        return _is_prose(left, 12) or _is_prose(right, 12)
    # Written across the gap line by line, as tables are: only running text on both sides makes columns.
    steps = [below[0].rect[1] - above[0].rect[1] for above, below in pairwise(bands(left))]
    is_close_set = bool(steps) and min(steps) < 1.9 * size
    return is_close_set and _is_prose(left, 22) and _is_prose(right, 22) and other[0] - one[2] >= size


def _is_table(pieces: Sequence[Piece]) -> bool:
    return len(pieces) == 1 and not isinstance(pieces[0], Line)


def _is_prose(pieces: Sequence[Piece], shortest: int) -> bool:
    return median(len(piece.text) if isinstance(piece, Line) else shortest for piece in pieces) >= shortest


def whole_lines(region: Sequence[Piece]) -> list[Piece]:
    return [
        Line([word for piece in line if isinstance(piece, Line) for word in piece.words], line[0].is_aside)
        if len(line) > 1
        else line[0]
        for line in _stretches_by_line(region)
    ]


def _stretches_by_line(region: Sequence[Piece]) -> list[list[Piece]]:
    """Frames that no straight cut parts are read in the file's order."""
    lines: list[list[Piece]] = []
    for piece in sorted(region, key=lambda piece: piece.order):
        if lines and _side_by_side(lines[-1][-1], piece):
            lines[-1].append(piece)
        else:
            lines.append([piece])
    long_lines = [line[0] for line in lines if isinstance(line[0], Line) and len(line[0].text) > 20]
    if sum(len(row) > 1 for row in bands(long_lines)) > 1:
        return lines
    return [line for row in bands(region) for line in _lines_of_band(row)]


def _lines_of_band(row: Sequence[Piece]) -> list[list[Piece]]:
    lines: list[list[Piece]] = []
    for piece in sorted(row, key=lambda piece: piece.rect[0]):
        line = next((line for line in lines if _side_by_side(line[-1], piece)), None)
        if line is None:
            lines.append([piece])
        else:
            line.append(piece)
    return sorted(lines, key=lambda line: line[0].rect[1])


def _side_by_side(one: Piece, other: Piece) -> bool:
    if not (isinstance(one, Line) and isinstance(other, Line)):
        return False
    size = max(one.size, other.size)
    return abs(one.baseline - other.baseline) < 0.5 * size and other.rect[0] > one.rect[2] - size
