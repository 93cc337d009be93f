"""Exact odds. icepool gives the outcomes of a roll, and an expression is worked out once for each."""

from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

from engine.checks.budget import Budget, OutOfSteps

MOST_DICE = 100
MOST_SIDES = 1000
_MOST_BITS = 4000

Odds = Mapping[Any, Fraction]


class Unrolled(Exception):
    """An expression has come to a roll that has no outcome yet."""

    def __init__(self, roll: Hashable, odds: Odds) -> None:
        self.roll, self.odds = roll, odds


def odds_of(outcome: Callable[[dict[Hashable, int]], Hashable], budget: Budget) -> dict[Any, Fraction]:
    """The chance of each result. `outcome` takes the rolls made so far, and raises `Unrolled` for a further one."""
    odds: dict[Any, Fraction] = {}
    waiting: list[tuple[dict[Hashable, int], Fraction]] = [({}, Fraction(1))]
    while waiting:
        rolled, chance = waiting.pop()
        try:
            result = outcome(rolled)
        except Unrolled as further:
            budget.spend(len(further.odds) * (8 + len(rolled) // 10 + bounded(chance).denominator.bit_length() // 100))
            waiting += [({**rolled, further.roll: face}, chance * share) for face, share in further.odds.items()][::-1]
        else:
            odds[result] = bounded(odds.get(result, 0) + chance)
    return odds


def bounded(chance: Fraction) -> Fraction:
    if chance.denominator.bit_length() > _MOST_BITS:
        raise OutOfSteps
    return chance


def roll(kind: str, count: int, sides: int, kept: int, budget: Budget) -> Odds:
    """`kind` is `dice` for the sum of them all, or `highest` or `lowest` for the sum of those that are kept."""
    budget.spend(count * count * sides * sides * (1 if kind == "dice" else kept) // 2 if count > 1 else sides)
    return _roll(kind, count, sides, kept)


def successes(tries: int, chance: Fraction, budget: Budget) -> Odds:
    """How many of these tries succeed."""
    budget.spend(tries * tries)
    bounded(chance**tries)
    return _successes(tries, chance)


@lru_cache(maxsize=256)
def _roll(kind: str, count: int, sides: int, kept: int) -> Odds:
    import icepool  # here, since most checks roll nothing and the command must start quickly

    die = icepool.d(sides)
    if kind == "dice" or kept >= count:
        return shares(count @ die)
    return shares(die.highest(count, kept) if kind == "highest" else die.lowest(count, kept))


@lru_cache(maxsize=256)
def _successes(tries: int, chance: Fraction) -> Odds:
    import icepool

    return shares(tries @ icepool.Die({0: chance.denominator - chance.numerator, 1: chance.numerator}))


def shares(die: Any) -> dict[int, Fraction]:
    total = die.denominator()
    return {outcome: Fraction(ways, total) for outcome, ways in die.items() if ways}
