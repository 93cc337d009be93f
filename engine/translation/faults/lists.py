"""An item of a list that stands under another head."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment

from corpus.messages import Catalogue
from corpus.text import Span
from engine.translation.bitext import Bitext
from engine.translation.faults.registry import Evidence, Fault, Stage, translation_check
from engine.translation.language.wording import Wording

say = Catalogue(__file__)

_BULLET = r"(?:[-–—•*·]|[0-9]+[.)])\s"
STARTS_ITEM = re.compile(rf"\s*(?:{_BULLET}|\\item\b|<li\b)")
_BREAK = re.compile(
    r"\n|(?=\\item\b|<li\b|<br\b|\\begin\b|<[uo]l\b|•)|(?<=\\end\{itemize\})|(?<=</[uo]l>)|(?<=:)|[.;,|]\s"
)
_MOST_ITEMS = 40
_CLEARLY_CLOSER = 0.12


class _Item(NamedTuple):
    span: Span
    head: int


@translation_check(Stage.LISTS, Evidence.FORM, any_language=True)
def moved_item(pair: Bitext) -> Iterator[Fault]:
    """Within one entry."""
    heads, items = _lists(pair.source)
    if len({item.head for item in items}) < 2 or not len(heads) < len(items) <= _MOST_ITEMS:
        return
    other_heads, others = _lists(pair.target)
    if len(heads) != len(other_heads) or len(items) != len(others):
        return
    head_of = _matched(pair, heads, other_heads, np.eye(len(heads)))
    under_same = np.array([[head_of[item.head] == other.head for other in others] for item in items])
    twin_of = _matched(pair, [item.span for item in items], [other.span for other in others], under_same)
    for item, other in ((item, others[twin_of[index]]) for index, item in enumerate(items)):
        if head_of[item.head] != other.head:
            old, new = pair.source.quote(heads[item.head]), pair.target.quote(other_heads[other.head])
            yield _fault(pair, item.span, other.span, old, new)


def _lists(side: Wording) -> tuple[list[Span], list[_Item]]:
    """A head ends in a colon, or stands without a bullet before an item that has one."""
    if side.written.count(":") < 2 and side.written.count("\n") < 3 and not re.search(r"\\item|<li", side.written):
        return [], []
    cuts = [0, *(mark.end() for mark in _BREAK.finditer(side.written)), len(side.written)]
    pieces = [span for span in pairwise(cuts) if side.size(span)]
    bullets = [bool(STARTS_ITEM.match(side.written, start)) for start, _ in pieces]
    heads: list[Span] = []
    items = []
    for span, has_bullet, leads in zip(pieces, bullets, [*bullets[1:], False], strict=False):
        opens_line = not side.plain[: span[0]].rstrip(" ").endswith((",", ".", ";", ":"))
        if not has_bullet and (side.plain[span[1] - 1] == ":" or (leads and opens_line)):
            heads.append(side.trimmed(span))
        elif heads:
            items.append(_Item(side.trimmed(span), len(heads) - 1))
    return heads, items


def _matched(pair: Bitext, here: Sequence[Span], there: Sequence[Span], expected: np.ndarray) -> list[int]:
    """For each of these, its rendering among those. In doubt it is where it is expected."""
    left, right = (
        pair.setting.embedder.embed([side.quote(span).strip("-–—•*·.,;: ") for span in spans])
        for side, spans in ((pair.source, here), (pair.target, there))
    )
    return list(linear_sum_assignment(left @ right.T + _CLEARLY_CLOSER * expected, maximize=True)[1])


def items_under_other_heads(pairs: Sequence[Bitext], places: Sequence[int | None]) -> Mapping[int, Fault]:
    """Across the pairs of two books. `places` tells where each pair's target stands in its text."""
    in_target = sorted((index for index, place in enumerate(places) if place is not None), key=lambda i: places[i] or 0)
    old = _heads([(index, pair.source) for index, pair in enumerate(pairs) if pair.source.written])
    new = _heads([(index, pairs[index].target) for index in in_target])
    return {
        index: _fault(
            pairs[index],
            _whole(pairs[index].source),
            _whole(pairs[index].target),
            old=" ".join(pairs[head].source.plain.split()),
            new=" ".join(pairs[new[index]].target.plain.split()),
        )
        for index, head in old.items()
        if new.get(index, head) != head and new[index] in old.values() and pairs[head].target.written
    }


def _whole(side: Wording) -> Span:
    return side.trimmed((0, len(side.plain)))


def _heads(sides: Sequence[tuple[int, Wording]]) -> dict[int, int]:
    """For each pair that is a list item, the last before it that is a heading or ends in a colon."""
    heads, head = {}, None
    for index, side in sides:
        if side.written.startswith("#") or side.plain.rstrip().endswith(":"):
            head = index
        elif head is not None and STARTS_ITEM.match(side.written):
            heads[index] = head
    return heads


def _fault(pair: Bitext, source: Span, target: Span, old: str, new: str) -> Fault:
    words = {"item": pair.source.quote(source), "old": old, "new": new}
    message = say(
        "“{item}” has moved from “{old}” to “{new}”.",
        **{name: text.strip("-–—•*·.,;: ") for name, text in words.items()},
    )
    return Fault("scope", message, (source,), (target,))
