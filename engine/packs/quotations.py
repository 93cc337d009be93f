"""Taking the books' text out of a pack's files."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

from corpus.text import fold
from engine.library.binding import Books
from engine.library.book_tables import table_of, tables_within
from kb.bindings import plain_cells
from kb.game import Game
from kb.references import edited, scalars
from kb.sources import Source

QUOTATION = 8
"""So many words in a row are the book's."""

_WORD = re.compile(r"[^\W_]+")


def runs_in(texts: Iterable[str]) -> set[int]:
    return {run for text in texts for run, _, _ in _runs(text, 0, len(text))}


def quotes(text: str, runs: set[int]) -> bool:
    return not runs.isdisjoint(runs_in([text]))


def without_quotations(source: Source, runs: set[int]) -> tuple[str, list[int]]:
    """With “…” for each, in texts and comments alike; and the lines on which they began."""
    text = source.text
    edges = {0, len(text), *(at for one in scalars(source) for at in (one.start, one.end))}
    edges |= {bracket.start() for bracket in re.finditer("[{}]", text)}
    cuts: list[tuple[int, int, str]] = []
    for low, high in pairwise(sorted(edges)):
        for run, start, end in _runs(text, low, high):
            if run in runs:
                start = cuts.pop()[0] if cuts and start < cuts[-1][1] else start
                cuts.append((start, end, "…"))
    return edited(text, cuts), [text.count("\n", 0, start) + 1 for start, _, _ in cuts]


def copied_table(game: Game, books: Books, source: Source) -> str | None:
    """Where a table only repeats one that stands in the passages it cites: the id of that one's first row."""
    data = source.data()
    cited = game.passages.get(game.bindings.targets.get((source.pack, str(data.get("clause"))), ""))
    if not cited or cited.fit != "fits" or not data.get("rows"):
        return None
    typed = [_cells(row, [*map(str, data.get("columns", ()))]) for row in data["rows"]]
    for book in books.words:
        positions = [stored.position for stored in book.passages if stored.id in cited.covers]
        for rows in tables_within(book.passages, range(positions[0], positions[-1] + 1)) if positions else ():
            table = table_of(book.passages[rows.start : rows.stop])
            if typed == [plain_cells(row) for row in table.rows]:
                return table.passages[0]
    return None


def _cells(row: Any, columns: list[str]) -> tuple[str, ...]:
    if isinstance(row, dict):
        named = {str(name): cell for name, cell in row.items()}
        return plain_cells(map(named.get, columns)) if named.keys() <= set(columns) else ()
    return plain_cells(row)


def _runs(text: str, low: int, high: int) -> Iterator[tuple[int, int, int]]:
    found = list(_WORD.finditer(text, low, high))
    words = [fold(word[0]) for word in found] if len(found) >= QUOTATION else []
    for at in range(len(words) - QUOTATION + 1):
        yield hash(tuple(words[at : at + QUOTATION])), found[at].start(), found[at + QUOTATION - 1].end()
