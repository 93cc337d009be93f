"""A book's table, read back from its rows' passages, each of which is written “Column: cell; Column: cell”."""

from collections import Counter
from collections.abc import Sequence

from corpus.library import StoredPassage
from kb.bindings import BookTable
from kb.ranges import range_in

_LONGEST_NAME = 60


def rows_around(passages: Sequence[StoredPassage], position: int) -> range:
    """The table that this passage is a row of. Empty where it is none."""
    names = {name for name, _ in _pieces(passages[position])}
    width = len(_pieces(passages[position]))

    def belongs(at: int) -> bool:
        if not 0 <= at < len(passages) or passages[at].passage.headings != passages[position].passage.headings:
            return False
        pieces = _pieces(passages[at])
        if names == {""}:  # a table without a head
            return len(pieces) == width and not any(name for name, _ in pieces) and not pieces[-1][1].endswith(".")
        own = {name for name, _ in pieces}
        is_headed_alike = pieces[0][0] == _pieces(passages[position])[0][0]
        return len(pieces) > 1 and bool(own & names - {""}) and (is_headed_alike or own <= names or names <= own)

    if width < 2 or not belongs(position):
        return range(0)
    first = last = position
    while belongs(first - 1):
        first -= 1
    while belongs(last + 1):
        last += 1
    return range(first, last + 1) if last > first or "" not in names else range(0)


def tables_within(passages: Sequence[StoredPassage], positions: range) -> list[range]:
    tables: list[range] = []
    for position in positions:
        if not (tables and position in tables[-1]) and (rows := rows_around(passages, position)):
            tables.append(rows)
    return tables


def table_of(rows: Sequence[StoredPassage]) -> BookTable:
    pieces = [_pieces(row) for row in rows]
    if not any(name for row in pieces for name, _ in row):
        cells = [[cell for _, cell in row] for row in pieces]
        head = int(_has_head(cells))
        headings = cells[0] if head else [""] * max(map(len, cells))
        return BookTable(headings, cells[head:], [row.id for row in rows[head:]])
    records = [_record(row) for row in pieces]
    columns: list[tuple[str, int]] = []
    for record in sorted(records, key=len, reverse=True):  # an empty cell is left out of its row's text
        at = 0
        for column in record:
            if column not in columns:
                columns.insert(at, column)
            at = columns.index(column) + 1
    cells = [[record.get(column, "") for column in columns] for record in records]
    return BookTable([name for name, _ in columns], cells, [row.id for row in rows])


def comparable_texts(passages: Sequence[StoredPassage]) -> list[str]:
    """The passages' texts, with each table written as a format that marks its head would give it."""
    texts = [stored.passage.text for stored in passages]
    for rows in tables_within(passages, range(len(passages))):
        table = table_of(passages[rows.start : rows.stop])
        if len(table.rows) < len(rows):
            named = ("; ".join(map(": ".join, zip(table.headings, row, strict=True))) for row in table.rows)
            texts[rows.start : rows.stop] = ["", *named]
    return texts


def _has_head(cells: Sequence[Sequence[str]]) -> bool:
    """A head with figures, such as “2D6 | 1:2 | 1:1”, is read as a row where the format does not mark it."""
    return len(cells) > 2 and not range_in(cells[0][0]) and all(range_in(row[0]) for row in cells[1:])


def _pieces(row: StoredPassage) -> list[tuple[str, str]]:
    parts = (piece.partition(": ") for piece in row.passage.text.split("; "))
    return [
        (name, cell) if colon and len(name) <= _LONGEST_NAME else ("", name + colon + cell)
        for name, colon, cell in parts
    ]


def _record(pieces: Sequence[tuple[str, str]]) -> dict[tuple[str, int], str]:
    """By column: its name, and which of that name it is. Past the first, a piece without a name goes on a cell."""
    record: dict[tuple[str, int], str] = {}
    seen: Counter[str] = Counter()
    for name, cell in pieces:
        if record and not name:
            record[next(reversed(record))] += "; " + cell
        else:
            seen[name] += 1
            record[name, seen[name]] = cell
    return record
