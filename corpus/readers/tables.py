"""Table rows that can be read alone: each cell follows its column's name. Every format's tables end here."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise, zip_longest

from corpus.documents import UNREAD, Box
from corpus.readers.blocks import Block, Part, ends_sentence, starts_lower, tidy

MOST_COLUMNS = 100
_WORDS_OF_A_BAND = 8
_DIE = re.compile(r"\b\d?[dwдк]\d+\b", re.IGNORECASE)
_FIGURES = re.compile(r"[\W\d]*\d[\W\d]*")


@dataclass(frozen=True)
class Row:
    cells: Sequence[str]
    """One for each column: a cell that spans several is repeated."""
    is_header: bool = False
    lines: tuple[int, int] | None = None
    boxes: tuple[Box, ...] = ()
    bold: bool = False
    labelled: bool = False
    """Only its first cell is set as a head."""
    is_astray: bool = False
    """It is not known in which columns its cells stand, so it neither gives names nor gets any."""


def table_blocks(rows: Sequence[Row]) -> list[Block]:
    rows = [row for row in rows if any(cell.strip() for cell in row.cells)]
    texts = [[tidy(cell) for cell in row.cells] for row in rows]
    bands = _bands(rows, texts)
    has_row_heads = all(row.labelled for row in rows)
    blocks = []
    names: list[str] = []
    band, has_body = None, False
    for index, (row, cells) in enumerate(zip(rows, texts, strict=True)):
        below = texts[index + 1 : index + 4]
        is_first = not names and not has_body and not has_row_heads
        if not "".join(cells).strip(UNREAD + " "):
            blocks.append(Block("paragraph", _parts(UNREAD, row)))
        elif row.is_astray:
            has_body = True
            blocks.append(Block("row", _parts(f"{_row_text([], cells)} {UNREAD}", row), band=band))
        elif index in bands:
            band = next(filter(None, cells))
            blocks.append(Block("row", _parts(band, row), band=band))
        elif _is_across(cells) and (not names or row.is_header):  # a title
            blocks.append(Block("paragraph", _parts(cells[0], row)))
        elif below and not has_body and (row.is_header or divides(names, cells, below)):
            names = _joined(names, cells)
        elif below and (
            (is_first and (row.bold or could_name(cells) or (could_name(below[0]) and divides(cells, below[0], []))))
            or (is_first and _names_figures(cells, below))
            or (row.is_header and could_name(cells))  # another table, close beneath
            or (index - 1 in bands and row.bold and could_name(cells))
        ):
            names, band = cells, band if index - 1 in bands else None
        else:
            has_body = True
            if cells != names:
                blocks.append(Block("row", _parts(_row_text(names, cells), row), band=band))
    return blocks


def could_name(cells: Sequence[str]) -> bool:
    is_grid_corner = len(cells) > 2 and not cells[0] and all(cells[1:])
    short = all(len(cell.split()) <= 3 and not starts_lower(cell) and not ends_sentence(cell) for cell in cells)
    is_label = len(cells) > 1 and (cells[0] == UNREAD or (cells[0].endswith(":") and not cells[1].endswith(":")))
    return is_grid_corner or (short and len(cells) > 1 and not is_label and not any(map(has_figure, cells)))


def _names_figures(cells: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    """Over columns of bare figures, a name may also be long, open with a small letter, or count, as "2 players"."""
    columns = sum(all(map(_FIGURES.fullmatch, column)) for column in zip(*below, strict=False))
    are_words = all(any(map(str.isalpha, _DIE.sub("", cell))) and not ends_sentence(cell) for cell in cells)
    are_small = all(starts_lower(cell) and not has_figure(cell) for cell in cells)
    are_apart = len(set(cells)) == len(cells) > 1 and len(below) > 1
    return are_words and are_apart and not has_figure(cells[0]) and columns >= (1 if are_small else 2)


def has_figure(cell: str) -> bool:
    return any(map(str.isdigit, _DIE.sub("", cell)))


def divides(names: Sequence[str], cells: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    """Whether a row is a second head, as "Hit" and "Damage" are under "Short range"."""
    columns = list(zip_longest(_spread(names, cells), cells, fillvalue=""))
    spanned = {
        column
        for at, ((name, cell), (next_name, next_cell)) in enumerate(pairwise(columns))
        if name == next_name != UNREAD and name and cell and next_cell and cell != next_cell
        for column in (at, at + 1)
    }
    others = (column for at, column in enumerate(columns) if at not in spanned)
    if (
        not spanned
        or _is_across(names)
        or not (_repeats(cells) or all(not name or cell in ("", name) for name, cell in others))
    ):
        return False
    name, cell = columns[0]
    if name and 0 not in spanned and cell in ("", name):  # the first column's name reaches down
        return True
    over_figures = any(has_figure(row[at]) for row in below for at in spanned if at < len(row))
    return not any(has_figure(cells[at]) for at in spanned) and (over_figures or (not name and could_name(cells)))


def _spread(names: Sequence[str], cells: Sequence[str]) -> Sequence[str]:
    """A format without merged cells has a spanning name over its first column, and nothing over the others."""
    if not names or (cells[0] and not _repeats(cells)):
        return names
    columns = list(zip_longest(names, cells, fillvalue=""))
    spread = accumulate(columns, lambda left, own: (own[0] or (left[0] if left[1] and own[1] else ""), own[1]))
    return [name for name, _ in spread]


def _repeats(cells: Sequence[str]) -> bool:
    """As the names under each of several spanning ones do."""
    pairs = [pair for pair in pairwise(cells) if all(pair) and pair[0] != pair[1]]
    return len(set(pairs)) < len(pairs)


def _joined(names: Sequence[str], cells: Sequence[str]) -> list[str]:
    return [" ".join(dict.fromkeys(filter(None, pair))) for pair in zip_longest(_spread(names, cells), cells)]


def _is_across(cells: Sequence[str]) -> bool:
    return len(set(cells)) == 1 and len(cells) > 1


def _bands(rows: Sequence[Row], texts: Sequence[Sequence[str]]) -> set[int]:
    """The rows that divide the table, such as "In town" and "At sea"."""
    single = {at for at, cells in enumerate(texts) if cells and (_is_across(cells) or not any(cells[1:]))}
    ordinary = [at for at in range(len(rows)) if at not in single]
    labels = {at for at in single if _is_label(texts[at][0]) and at + 1 < len(rows) and at + 1 not in single}
    if not labels or max(labels) < ordinary[0]:  # a title
        return set()
    opens_body = min(labels) <= ordinary[0] + 2 and _are_heads(rows, texts, ordinary[0], min(labels))
    if not opens_body and len(rows) - 1 in single and _is_label(texts[-1][0]):  # each is a note on the row above it
        return set()
    # A row with only its first cell filled may also be an entry whose values are blank.
    found = {at for at in labels if _is_across(texts[at]) or rows[at].bold or (opens_body and len(labels) > 1)}
    is_title = min(labels) < ordinary[0] and any(_are_heads(rows, texts, ordinary[0], at) for at in sorted(found)[1:2])
    return found - {min(labels)} if is_title else found


def _is_label(text: str) -> bool:
    return any(map(str.isalpha, text)) and len(text.split()) <= _WORDS_OF_A_BAND and not ends_sentence(text)


def _are_heads(rows: Sequence[Row], texts: Sequence[Sequence[str]], start: int, end: int) -> bool:
    return all(rows[at].is_header or rows[at].bold or could_name(texts[at]) for at in range(start, end))


def _parts(text: str, row: Row) -> list[Part]:
    return [Part(text + " ", row.lines, row.boxes)]


def _row_text(names: Sequence[str], cells: Sequence[str]) -> str:
    named = [(name.rstrip(": \u00a0"), cell) for name, cell in zip_longest(names, cells, fillvalue="") if cell]
    if _is_across(cells) and (not any(map(str.isdigit, cells[0])) or len(cells[0].split()) > 3):
        return cells[0]
    return "; ".join(f"{name}: {cell}" if name else cell for name, cell in named)
