"""Running heads and page numbers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from corpus.readers.pdf.pieces import Line, Piece, bands
from corpus.readers.pdf.words import Frame

MARGIN = 0.14
_PAGE_NUMBER = re.compile(
    r"[-–—|\[ ]*(?:(?:page|seite|стр\.?|страница|p\.|s\.)\s?)?(?:\d{1,4}|[ivx]{1,5})"
    r"(?:\s?(?:/|of|von|sur|из)\s?\d+)?[-–—|\] ]*",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"\d{1,9}")
_SAME_HEIGHT = 3


def without_running_heads(pages: Sequence[tuple[Frame, list[Piece]]], body_size: float) -> list[list[Piece]]:
    candidates = [(frame.page, *found) for frame, pieces in pages for found in _in_margins(frame, pieces)]
    pages_by_key = defaultdict(set)
    for page, line, _ in candidates:
        for key in _keys(page, line):
            pages_by_key[key].add(page)
    level = Counter((page, round(line.baseline)) for page, line, _ in candidates)
    running = set()
    places: dict[tuple[int, int], set[int]] = defaultdict(set)
    for page, line, is_set_off in candidates:
        repeats = max(len(pages_by_key[key]) for key in _keys(page, line))
        widespread = repeats >= max(2, 0.4 * len(pages))
        is_large = line.size > 1.15 * body_size
        is_repeated = (widespread or (repeats >= 3 and not is_large)) and (is_set_off or line.size < 0.95 * body_size)
        is_in_row = level[page, round(line.baseline)] > 2
        is_stray_figure = (
            line.text.isdecimal() and repeats < 2 and (is_in_row or (len(pages) > 2 and line.text != str(page)))
        )
        if is_repeated or (is_set_off and _PAGE_NUMBER.fullmatch(line.text) and not is_stray_figure):
            running.add(id(line))
            places[_place(line)].add(page)
    # A short chapter's head is not repeated, but stands where the others do.
    for _, line, is_set_off in candidates:
        if is_set_off and len(places[_place(line)]) >= max(2, len(pages) / 2) and line.size <= 1.05 * body_size:
            running.add(id(line))
    return [[piece for piece in pieces if id(piece) not in running] for _, pieces in pages]


def _in_margins(frame: Frame, pieces: Sequence[Piece]) -> Iterator[tuple[Line, bool]]:
    """The lines nearest to the top and the bottom, and whether space parts each from the page's text."""
    rows, height = bands(pieces), frame.size[1]
    for inward, edge in ((rows, 0), (rows[::-1], height)):
        for index, row in enumerate(inward[:2]):
            further = [piece.rect for inner in inward[index + 1 : index + 2] for piece in inner]
            for line in row:
                if index and not edge and _is_figure_under_heading(line, inward[0][0]):
                    continue
                if isinstance(line, Line) and abs(line.baseline - edge) < MARGIN * height:
                    space = min((max(at[1] - line.rect[3], line.rect[1] - at[3]) for at in further), default=height)
                    yield line, space > 0.8 * line.size


def _is_figure_under_heading(piece: Piece, above: Piece) -> bool:
    return (
        isinstance(piece, Line) and isinstance(above, Line) and piece.text.isdecimal() and above.size > 1.3 * piece.size
    )


def _keys(page: int, line: Line) -> Iterator[tuple[object, ...]]:
    """What stays the same from page to page: the whole text, or all but a number that counts with the pages."""
    height = round(line.baseline / _SAME_HEIGHT)
    yield height, line.text
    for number in _NUMBER.finditer(line.text[:200]):
        rest = (line.text[: number.start()] + line.text[number.end() :]).strip()
        is_rule = line.text.endswith(".") or "." in line.text[max(0, number.start() - 1) : number.end() + 1]
        for step in () if is_rule else (1, 2):  # a sheet may hold two pages
            yield height, rest, step, int(number[0]) - step * page


def _place(line: Line) -> tuple[int, int]:
    return round(line.baseline / _SAME_HEIGHT), round(line.size)
