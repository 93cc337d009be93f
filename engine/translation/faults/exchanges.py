"""Two numbers, placeholders or icons that changed places: each now stands beside the other's words."""

from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np

from corpus.messages import Catalogue
from corpus.text import Span
from engine.translation.bitext import ALIKE, Bitext
from engine.translation.faults.registry import Evidence, Fault, Stage, translation_check
from engine.translation.language.numerals import Value
from engine.translation.language.wording import Wording
from indexer.models import Vectors

say = Catalogue(__file__)

_MOST_ITEMS = 12
_AFTER, _BEFORE = (1.0, 0.4, 0.2), (0.7, 0.5, 0.3)
"""How much the first, second and third word on either side belong to an item."""
_ACROSS_A_CLAUSE = 0.3
_OTHER_SIDE = 0.5
_MARGIN, _IN_PLACE = 0.3, -0.3


class _Item(NamedTuple):
    key: Hashable
    span: Span
    is_code: bool


@translation_check(Stage.LISTS, Evidence.FORM, any_language=True)
def exchanged_icons(pair: Bitext) -> Iterator[Fault]:
    """Each of two icons has the other's number."""
    here = _counted_icons(pair.source)
    there = _counted_icons(pair.target) if here else {}
    for one, other in combinations([key for key in here if key in there], 2):
        amounts = [[counted[key][0] for key in (one, other)] for counted in (here, there)]
        if amounts[0] == amounts[1][::-1] != amounts[1]:
            source, target = (tuple(sorted(counted[key][1] for key in (one, other))) for counted in (here, there))
            message = say("“{one}” and “{other}” have changed places.", one=one, other=other)
            yield Fault("markup", message, source, target, "certain")


def _counted_icons(side: Wording) -> dict[str, tuple[frozenset[Value], Span]]:
    """Those that the side has once, each with the number before it."""
    icons = [code for code in side.codes if code.role == "icon"]
    counts = Counter(code.key for code in icons)
    return {
        code.key: (quantity.values, (quantity.span[0], code.span[1]))
        for code in icons
        if counts[code.key] == 1
        for quantity in side.quantities
        if 0 <= code.span[0] - quantity.span[1] <= 1
    }


@translation_check(Stage.EXCHANGES, any_language=True)
def exchanged_items(pair: Bitext) -> Iterator[Fault]:
    here = _items(pair.source)
    there = _items(pair.target) if 1 < len(here) <= _MOST_ITEMS else {}
    rivals = [
        (one, other, there[one.key], there[other.key])
        for one, other in combinations([item for item in here.values() if item.key in there], 2)
        if one.is_code == other.is_code
    ]
    # Most are plainly in place, and need no reading in context.
    suspects = [
        items
        for items in rivals
        if not _is_turned(pair, items[:2], items[2:])
        and _gain(pair, *items) > (0 if _keep_their_order(items[:2], items[2:]) else _IN_PLACE)
    ]
    gains = {items: _gain(pair.read_closely, *items) for items in suspects}
    best = max((items for items in suspects if gains[items] > _MARGIN), key=gains.__getitem__, default=None)
    if best:
        words = [" ".join(pair.source.as_written(item.span).split()) for item in best[:2]]
        message = say("“{one}” and “{other}” have changed places.", one=words[0], other=words[1])
        spans = [item.span for item in best]
        yield Fault("markup" if best[0].is_code else "number", message, tuple(spans[:2]), tuple(sorted(spans[2:])))


def _items(side: Wording) -> dict[Hashable, _Item]:
    """Those that the side has once."""
    items = [
        _Item((q.amount or q.values, q.sides, q.modifier), q.span, False)
        for q in side.quantities
        if q.style == "digits" or (q.style == "cardinal" and (q.amount != 1 or side.lang in ("en", "ru")))
    ]
    items += [_Item(code.key, code.span, True) for code in side.codes if code.role not in ("tag", "command")]
    counted = _counted_icons(side.intact or side)
    items = [item for item in items if item.key not in counted]  # it goes with its number
    counts = Counter(item.key for item in items)
    return {item.key: item for item in items if counts[item.key] == 1}


def _gain(pair: Bitext, one: _Item, other: _Item, twin: _Item, others_twin: _Item) -> float:
    """By how much each fits the other's place better than its own."""
    kept = _fit(pair, one, twin), _fit(pair, other, others_twin)
    crossed = _fit(pair, one, others_twin), _fit(pair, other, twin)
    gain = sum(crossed) - sum(kept)
    return gain if min(crossed) >= min(kept) else min(gain, 0)


def _fit(pair: Bitext, source: _Item, target: _Item) -> float:
    """How well the words round the one render those round the other."""
    (before, after), (left, right) = _company(pair.source, source), _company(pair.target, target)
    alike = np.where(pair.similarity >= ALIKE, pair.similarity, 0)
    fit = before @ alike @ left + after @ alike @ right + _OTHER_SIDE * (before @ alike @ right + after @ alike @ left)
    units = [_counted(side, item) for side, item in ((pair.source, source), (pair.target, target))]
    return float(fit) + bool(units[0] & units[1])


def _counted(side: Wording, item: _Item) -> set[str]:
    """A number's unit or icon, which is no word."""
    if item.is_code:
        return set()
    units = {q.unit for q in side.quantities if q.span == item.span and q.unit}
    return units | {code.key for code in side.codes if code.role == "icon" and 0 <= code.span[0] - item.span[1] <= 1}


def _company(side: Wording, item: _Item) -> tuple[Vectors, Vectors]:
    """For each token, how much it belongs to the item: those before it, and those after it."""
    weights = np.zeros((2, len(side.tokens)), np.float32)
    previous, following = side.neighbours(item.span)
    for row, (start, step, shares) in enumerate(((previous, -1, _BEFORE), (following, 1, _AFTER))):
        for index, share in zip(range(start, start + step * len(shares), step), shares, strict=True):
            if not 0 <= index < len(side.tokens) or (side.tokens[index].quantity and not item.is_code):
                break
            span = side.tokens[index].span
            gap = side.plain[min(span[1], item.span[1]) : max(span[0], item.span[0])]
            is_parted = any(mark in gap for mark in ",.;\n") or any(
                min(span, item.span)[1] <= cue.span[0] < max(span, item.span)[0] for cue in side.cues("clause")
            )
            weights[row, index] = share * (_ACROSS_A_CLAUSE if is_parted else 1)
    return weights[0], weights[1]


def _keep_their_order(here: tuple[_Item, _Item], there: tuple[_Item, _Item]) -> bool:
    return (here[0].span < here[1].span) == (there[0].span < there[1].span)


def _is_turned(pair: Bitext, here: tuple[_Item, _Item], there: tuple[_Item, _Item]) -> bool:
    """A passive on one side turns two names round, and "1 rider in 5" is "1 in 5 riders"."""
    if not here[0].is_code:
        apart = [
            abs(s.tokens_before(a.span) - s.tokens_before(b.span))
            for s, (a, b) in ((pair.source, here), (pair.target, there))
        ]
        return min(apart) == 1 < max(apart) and _keep_their_order(here, there)
    passive = [
        any(
            min(items[0].span, items[1].span) < cue.span < max(items[0].span, items[1].span)
            for cue in side.cues("passive")
        )
        for side, items in ((pair.source, here), (pair.target, there))
    ]
    return passive[0] != passive[1]
