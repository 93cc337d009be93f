"""From the network's scores to the likeliest sets of facts."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from engine.situations.declared.declaration import Slot
from engine.situations.declared.relations import value_for
from engine.situations.declared.words import Word
from indexer.models import Vectors

MOST_ASSIGNMENTS = 16
_NEGLIGIBLE = 0.002
_DOUBTFUL = 0.1

Statement = tuple[int, Any]
"""The place of a slot, and the value that it is given."""
Options = list[tuple[float, Statement | None]]
"""What one mention may state, with chances. They fall short of 1 by the chance that no fact can hold it."""


@dataclass(frozen=True)
class Assignments:
    likeliest: list[tuple[float, dict[str, Any]]]
    """Sets of facts with their chances, best first. Those that give one fact two values are left out."""
    doubtful: list[str]
    idle_numbers: float
    """How many are to be expected."""


def assignments(scores: Vectors, words: Sequence[Word], slots: Sequence[Slot]) -> Assignments:
    numbers = {place: _of_number(scores, words, slots, place) for place, w in enumerate(words) if w.value is not None}
    stated = (1 / (1 + np.exp(-scores.max(axis=2).clip(-30, 30)))).mean(axis=0).tolist()
    mentions = list(numbers.values())
    for at, slot in enumerate(slots):
        if not slot.takes_numbers:
            mentions.append([(stated[at], (at, slot.value)), (1 - stated[at], None)])
    beam: list[tuple[float, tuple[Statement, ...]]] = [(1, ())]
    for options in mentions:
        grown: dict[tuple[Statement, ...], float] = {}
        for so_far, made in beam:
            for chance, new in options:
                if chance > _NEGLIGIBLE and (joined := _joined(made, new, slots)) is not None:
                    grown[joined] = grown.get(joined, 0) + so_far * chance
        beam = sorted(((chance, made) for made, chance in grown.items()), key=lambda one: -one[0])[:MOST_ASSIGNMENTS]
    likeliest = [(chance, _facts(made, slots)) for chance, made in beam]
    best = beam[0][1] if beam else ()
    doubtful = [
        fact.name
        for options in mentions
        for chance, statement in options
        if statement
        and (1 - chance if statement in best else chance) > _DOUBTFUL
        and (fact := slots[statement[0]].fact)
    ]
    idle = sum(options[0][0] for options in numbers.values())
    return Assignments(likeliest or [(0, {})], list(dict.fromkeys(doubtful)), idle)


def _of_number(scores: Vectors, words: Sequence[Word], slots: Sequence[Slot], place: int) -> Options:
    takers = [at for at, slot in enumerate(slots) if slot.takes_numbers]
    odds = np.exp(scores[:, takers, place].clip(-30, 30))
    idle, *chances = (odds / (1 + odds.sum(axis=1, keepdims=True))).mean(axis=0).tolist()
    values = [(at, value_for(slots[at], words, place)) for at in takers[1:]]
    return [(idle, None), *(one for one in zip(chances, values, strict=True) if one[1][1] is not None)]


def _joined(made: tuple[Statement, ...], new: Statement | None, slots: Sequence[Slot]) -> tuple[Statement, ...] | None:
    fact = slots[new[0]].fact if new else None
    if not (new and fact) or (new in made and not fact.many):
        return made
    return (*made, new) if fact.many or all(slots[at].fact is not fact for at, _ in made) else None


def _facts(made: Sequence[Statement], slots: Sequence[Slot]) -> dict[str, Any]:
    facts: dict[str, Any] = {}
    for at, value in made:
        if fact := slots[at].fact:
            facts[fact.name] = (*facts.get(fact.name, ()), value) if fact.many else value
    return facts
