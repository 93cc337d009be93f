"""Tables on a page, known by their rules."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from pdfplumber import table as grids

from corpus.documents import UNREAD
from corpus.readers.blocks import line_text
from corpus.readers.pdf.pieces import Line, Piece, Table, TableRow, bands, enclosing, stretches
from corpus.readers.pdf.words import Rect, Word

LONGEST_CELL = 700
CUT = "\u2010 "
"""Stands in a cell's text for a hyphen at a line's end."""
_MOST_EDGES = 400  # more than these make a drawing
_TOLERANCE = 3


def ruled_tables(rules: Sequence[Rect], words: list[Word]) -> tuple[list[Table], list[Word]]:
    """The tables, and the words outside them."""
    if len(rules) < 4:
        return [], words
    edges = grids.merge_edges(list(map(_edge, dict.fromkeys(rules))), _TOLERANCE, _TOLERANCE, _TOLERANCE, _TOLERANCE)
    edges = [edge for edge in edges if max(edge["width"], edge["height"]) > 2 * _TOLERANCE]
    if len(edges) > _MOST_EDGES:
        return [], words
    cells = grids.intersections_to_cells(grids.edges_to_intersections(edges, _TOLERANCE, _TOLERANCE))
    tables = []
    for grid in grids.cells_to_tables(list(_true_cells(cells, words))):
        held = _held(grid, words)
        if table := _filled(enclosing(grid), held):
            tables.append(table)
            taken = {id(word) for found in held.values() for word in found}
            words = [word for word in words if id(word) not in taken]
    return tables, words


def _edge(rule: Rect) -> dict[str, Any]:
    left, top, right, bottom = rule
    width, height = right - left, bottom - top
    place = {"x0": left, "x1": right, "top": top, "bottom": bottom, "doctop": top}
    return {**place, "width": width, "height": height, "orientation": "h" if width > height else "v"}


def _inside(word: Word, rect: Rect) -> bool:
    return rect[0] <= (word.left + word.right) / 2 < rect[2] and rect[1] <= word.baseline - word.size / 3 < rect[3]


def _true_cells(cells: list[Rect], words: Sequence[Word]) -> Iterator[Rect]:
    """Without the rows whose rules run through words: those belong to a picture that touches the table."""
    for grid in grids.cells_to_tables(cells):
        rect = enclosing(grid)
        inside = [word for word in words if _inside(word, rect)]
        struck = {
            word.baseline
            for cell in grid
            for word in inside
            if cell[1] < word.baseline < cell[3] and word.left + _TOLERANCE < cell[2] < word.right - _TOLERANCE
        }
        yield from (cell for cell in grid if not any(cell[1] < baseline < cell[3] for baseline in struck))


def _held(grid: Sequence[Rect], words: Sequence[Word]) -> dict[Rect, list[Word]]:
    """The words of each cell that has any."""
    left, _, right, _ = enclosing(grid)
    heights = {(cell[1], cell[3]) for cell in grid}
    rows = {
        (top, bottom): [word for word in words if _inside(word, (left, top, right, bottom))] for top, bottom in heights
    }
    return {cell: found for cell in grid if (found := [word for word in rows[cell[1], cell[3]] if _inside(word, cell)])}


def _filled(rect: Rect, held: dict[Rect, list[Word]]) -> Table | None:
    """None where the rules are a frame, a diagram or a form."""
    texts = {cell: cell_text(stretches(found)) for cell, found in held.items()}
    if not held or max(map(len, texts.values())) > LONGEST_CELL:
        return None
    lefts = sorted({cell[0] for cell in held})
    table = Table(rect, min(found[0].order for found in held.values()), columns=list(pairwise([*lefts, rect[2]])))
    for top in sorted({cell[1] for cell in held}):
        crossing = [cell for cell in held if cell[1] <= top < cell[3]]
        cells = [next((texts[cell] for cell in crossing if cell[0] <= left < cell[2]), "") for left in lefts]
        own = [cell for cell in crossing if cell[1] == top]
        place = rect[0], top, rect[2], min(cell[3] for cell in own)
        table.rows.append(table_row(cells, place, [held[cell] for cell in sorted(own)]))
    several = sum(len(set(filter(None, row.cells))) > 1 for row in table.rows)
    return table if len(table.rows) > 1 and several >= len(table.rows) / 2 else None


def table_row(cells: list[str], rect: Rect, words: Sequence[Sequence[Word]]) -> TableRow:
    first, *others = (all(word.bold for word in cell if word.text != UNREAD) for cell in words if cell)
    return TableRow(cells, rect, first and all(others), first and bool(others) and not any(others))


def cell_text(lines: Sequence[Piece]) -> str:
    ordered = (line for row in bands(lines) for line in sorted(row, key=lambda line: line.rect[0]))
    texts = (line_text(line.text) for line in ordered if isinstance(line, Line))
    return "".join(text[:-2] + CUT if text.endswith("- ") and text[-3:-2].isalpha() else text for text in texts).strip()
