"""Small pictures and shapes within a line, which may stand for a word."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import replace
from statistics import median

from corpus.documents import UNREAD
from corpus.readers.pdf.drawings import Drawings
from corpus.readers.pdf.words import Rect, Word

_MOST = 1000  # more than these make a map


def with_icons(words: list[Word], rules: list[Rect], drawn: Drawings) -> tuple[list[Word], list[Rect]]:
    """The words with the mark for something unread in the place of each, and the rules that are no part of one."""
    rects = [*drawn.pictures, *drawn.shapes, *drawn.boxes]
    if not words or not rects:
        return words, rules
    body, boxes = median(word.size for word in words), set(drawn.boxes)
    by_height = sorted(words, key=lambda word: word.baseline)
    baselines = [word.baseline for word in by_height]
    marks: list[Word] = []
    outlines: list[Rect] = []
    for rect in sorted(rects[:_MOST], key=lambda rect: (rect[0], -rect[2])):
        left, top, right, bottom = rect
        if not 0.45 * body < bottom - top < 3 * body or not 0.3 * body < right - left < 5 * body:
            continue
        near = by_height[bisect(baselines, top + 0.3 * body) : bisect(baselines, bottom + 0.5 * body)]
        near += [mark for mark in marks[-50:] if top + 0.3 * body < mark.baseline < bottom + 0.5 * body]
        if near and (mark := _mark(rect, near, body, rect in boxes)):
            marks.append(mark)
            outlines.append(rect)
    in_order = sorted([*words, *marks], key=lambda word: (word.order, word.left))
    return in_order, [rule for rule in rules if not any(_holds(outline, rule) for outline in outlines)]


def _holds(outer: Rect, inner: Rect) -> bool:
    return outer[0] - 1 < inner[0] and inner[2] < outer[2] + 1 and outer[1] - 1 < inner[1] and inner[3] < outer[3] + 1


def _mark(rect: Rect, level: Sequence[Word], body: float, is_box: bool) -> Word | None:
    left, top, right, bottom = rect
    if any(
        min(right, word.right) - max(left, word.left) > 0.4 * min(right - left, word.right - word.left)
        for word in level
    ):
        return None  # behind a word, or part of an icon that has its mark

    def gap(word: Word) -> float:
        return max(left - word.right, word.left - right)

    nearest = min(level, key=gap)
    before = min((word for word in level if word.left < left), key=gap, default=None)
    is_in_line = gap(nearest) < (0.6 if is_box else 1.2) * nearest.size
    is_in_row = before is not None and not is_box and gap(before) < 12 * body and _is_row(level)
    if not (is_in_line or is_in_row) or (is_box and abs(right - left - bottom + top) > 2):
        return None
    host = before if before and (gap(before) < 1.2 * before.size or not is_in_line) else nearest
    if host.size > 1.15 * body and not host.text[-1].isdigit():  # an ornament beside a heading
        return None
    # It fills the gap up to its word, so that the line holds together.
    start = min(left, host.right + 0.3 * host.size) if host is before and is_in_line else left
    return replace(host, text=UNREAD, left=start, right=right, spaced=True, is_fraction=False)


def _is_row(level: Sequence[Word]) -> bool:
    """Whether the words beside a picture are few enough for a table's cells, and not a column of prose."""
    return sum(word.text.isalpha() for word in level) < 5 and not any(word.text[-1] in ".,:" for word in level)
