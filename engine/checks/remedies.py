"""The reverse question: which single change makes a forbidden action legal, or an impossible roll possible."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any

from corpus.messages import Catalogue, Message
from engine.checks.budget import Budget, TooMuchWork
from engine.checks.facts import Fact
from engine.checks.pack_checks import RuleCheck
from engine.checks.rules import Settled
from engine.checks.ruling import Ruling
from engine.checks.runner import run_check
from engine.checks.validation import BadFact, valid_facts
from kb.sources import PackFault

say = Catalogue(__file__)

MOST_PER_FACT = 3
_NUMBERS_TRIED_IN_TURN = 12

Works = Callable[[Any], bool]


@dataclass(frozen=True)
class Change:
    field: str
    value: Any
    message: Message


def remedies(
    check: RuleCheck, stated: object, house: Settled | None = None, budget: Budget | None = None
) -> list[Change]:
    """Each change alone is enough, under every reading and whatever the unknown facts are.

    Where the budget runs out, these are the ones found until then.
    """
    facts, budget = valid_facts(stated, check.facts), budget or Budget()

    def works(name: str, value: Any) -> bool:
        try:
            changed = run_check(check, {**facts, name: value}, house, budget)
        except TooMuchWork:
            raise
        except (BadFact, PackFault):
            return False
        return changed.verdict in ("allowed", "value", "chance") and not is_hopeless(changed)

    changes: list[Change] = []
    with suppress(TooMuchWork):
        ruling = run_check(check, facts, house, budget)
        for name, fact in check.facts.items() if is_hopeless(ruling) else ():
            if not fact.asked and (name in facts or name in ruling.assumed):
                changes += islice(_changes(fact, facts.get(name, fact.default), partial(works, name)), MOST_PER_FACT)
    return changes


def is_hopeless(ruling: Ruling) -> bool:
    return ruling.verdict == "forbidden" or (ruling.verdict == "chance" and ruling.value == 0)


def _changes(fact: Fact, now: Any, works: Works) -> Iterator[Change]:
    if fact.many:
        yield from _dropping(fact, now, works)
        return
    options: dict[Any, object] = {}
    if fact.kind == "flag":
        options = {not now: say("no") if now else say("yes")}
    elif fact.kind == "choice":
        options = {choice: label for choice, label in fact.choices.items() if choice != now}
    elif fact.kind in ("whole", "measure") and (number := _nearest(fact, now, works)) is not None:
        options = {number: number}
    for value, shown in options.items():
        if works(value):
            yield Change(fact.name, value, say("Change “{fact}” to: {value}.", fact=fact.label, value=shown))


def _dropping(fact: Fact, items: tuple[Any, ...], works: Works) -> Iterator[Change]:
    """The last items first, as the likeliest to be one too many."""
    seen = []
    for place in reversed(range(len(items))):
        item, rest = items[place], (*items[:place], *items[place + 1 :])
        if item in seen or not works(rest):
            continue
        seen.append(item)
        if fact.kind == "group":
            message = say("Leave item {number} out of “{fact}”.", number=place + 1, fact=fact.label)
        else:
            message = say("Leave “{item}” out of “{fact}”.", item=fact.choices.get(item, item), fact=fact.label)
        yield Change(fact.name, rest, message)


def _nearest(fact: Fact, now: float, works: Works) -> int | None:
    below = range(math.ceil(now) - 1, math.ceil(fact.least or 0) - 1, -1)
    above = range(math.floor(now) + 1, math.floor(fact.most or 0) + 1)
    found = [number for numbers in (below, above) if (number := _first_that_works(numbers, works)) is not None]
    return min(found, key=lambda number: abs(number - now), default=None)


def _first_that_works(numbers: range, works: Works) -> int | None:
    """Near numbers are tried in turn. Beyond them a rule is taken to be a threshold, and found by halving."""
    for number in numbers[:_NUMBERS_TRIED_IN_TURN]:
        if works(number):
            return number
    far = numbers[_NUMBERS_TRIED_IN_TURN:]
    if not far or not works(far[-1]):
        return None
    return far[bisect_left(far, True, key=works)]
