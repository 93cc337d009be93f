"""Which quantity of the target stands for which of the source. Values count, not spellings: "deux" is 2."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from engine.translation.bitext import Bitext
from engine.translation.language.quantities import Quantity
from engine.translation.language.wording import Wording

_MILLIMETRES = {
    "inch": 25.4, "foot": 304.8, "yard": 914.4, "mile": 1_609_344,
    "millimetre": 1, "centimetre": 10, "metre": 1000, "kilometre": 1_000_000,
}  # fmt: skip
_IMPERIAL = {"inch", "foot", "yard", "mile"}
_ROUNDING = 0.1
"""Translators round a conversion: 6 inches are 15 cm, and 60 feet are 20 m."""
_MOST_QUANTITIES = 300
_NEAR = 2

Match = tuple[Quantity, Quantity]


@dataclass(frozen=True)
class Pairing:
    same: list[Match]
    """Equal in value, though perhaps not in sign, threshold or unit."""
    differing: list[Match]
    lost: list[Quantity]
    gained: list[Quantity]


@lru_cache(2)  # check after check asks about the same pair, or its reverse
def pair_quantities(pair: Bitext) -> Pairing:
    lost, gained = pair.source.quantities[:_MOST_QUANTITIES], pair.target.quantities[:_MOST_QUANTITIES]

    def take(fits: Callable[[Quantity, Quantity], bool]) -> list[Match]:
        matches = []
        for one in list(lost):
            if other := next((other for other in gained if fits(one, other)), None):
                matches.append((one, other))
                lost.remove(one)
                gained.remove(other)
        return matches

    # These go first, or a "once" would be taken for any "one" on the other side.
    frequencies = take(lambda a, b: _is_frequency(pair.source, a) and _is_frequency(pair.target, b))
    same = [match for match in frequencies if are_equal(*match)]
    differing = [match for match in frequencies if not are_equal(*match)]
    same += take(lambda a, b: bool(a.factor) and a.factor == b.factor)
    differing += take(lambda a, b: bool(a.factor and b.factor))
    same += take(
        lambda a, b: are_equal(a, b) and (a.sign, a.bound, a.unit, a.style) == (b.sign, b.bound, b.unit, b.style)
    )
    same += take(
        lambda a, b: are_equal(a, b) and (a.sign, a.bound, a.label) == (b.sign, b.bound, b.label) and _definite(a, b)
    )
    same += take(lambda a, b: are_equal(a, b) and bool(a.sign and b.sign))
    same += take(converts) + take(same_threshold) + take(_same_share)
    same += take(lambda a, b: are_equal(a, b) and _definite(a, b) and a.label == b.label) + take(are_equal)
    gained[:] = [q for q in gained if not any(converts(other, q) for other in pair.target.quantities)]
    lost[:] = [q for q in lost if not any(converts(q, other) for other in pair.source.quantities)]
    differing += take(lambda a, b: bool(a.sides and b.sides))
    differing += take(lambda a, b: is_firm(a) and is_firm(b) and a.label == b.label)
    differing += take(lambda a, b: _definite(a, b) and a.label == b.label and (is_firm(a) or is_firm(b)))
    differing += take(
        lambda a, b: (
            (is_firm(a) or is_firm(b) or a.style == b.style == "loose")
            and a.label == b.label
            and pair.words_between(a.span, b.span) <= _NEAR
        )
    )
    return Pairing(same, differing, lost, gained)


def are_equal(one: Quantity, other: Quantity) -> bool:
    return bool(one.values & other.values) and (one.sides, one.modifier) == (other.sides, other.modifier)


def _is_frequency(side: Wording, quantity: Quantity) -> bool:
    return any(cue.span == quantity.span for cue in side.cues("frequency"))


def _definite(*quantities: Quantity) -> bool:
    return all(quantity.style in ("digits", "cardinal") for quantity in quantities)


def is_firm(quantity: Quantity) -> bool:
    """Whether a faithful translation has to keep it. A "one" comes and goes with the articles."""
    bare_one = quantity.amount == 1 and not (quantity.sides or quantity.sign)
    return _definite(quantity) and not (bare_one and (quantity.style == "cardinal" or quantity.label))


def converts(one: Quantity, other: Quantity) -> bool:
    if one.unit == other.unit or one.unit not in _MILLIMETRES or other.unit not in _MILLIMETRES:
        return False
    lengths = [_mean(quantity) * _MILLIMETRES[quantity.unit or ""] for quantity in (one, other)]
    rounded = (one.unit in _IMPERIAL) != (other.unit in _IMPERIAL)
    return abs(lengths[0] - lengths[1]) <= max(lengths) * (_ROUNDING if rounded else 1e-9)


def _same_share(one: Quantity, other: Quantity) -> bool:
    """50% is a half, and 100% more is double."""
    return any(
        a.unit == "percent" and b.factor and a.amount in (100 * b.factor, 100 * b.factor - 100)
        for a, b in ((one, other), (other, one))
    )


def _mean(quantity: Quantity) -> float:
    return float(quantity.amount or 0) * ((quantity.sides or 1) + 1) / 2 + quantity.modifier


def _threshold(quantity: Quantity) -> tuple[str | None, Fraction | None]:
    """Of things that are counted, more than 3 is at least 4."""
    if quantity.amount is None or quantity.unit or quantity.bound not in ("more", "less"):
        return quantity.bound, quantity.amount
    return ("at_least", quantity.amount + 1) if quantity.bound == "more" else ("at_most", quantity.amount - 1)


def same_threshold(one: Quantity, other: Quantity) -> bool:
    return bool(one.bound) and _threshold(one) == _threshold(other)
