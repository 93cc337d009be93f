"""From the network's scores to the likeliest outcome. A doubt that changes no ruling costs nothing."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from engine.checks.registry import RuleCheck, sound_checks
from engine.checks.rules import Settled
from engine.checks.ruling import Ruling
from engine.situations.trained.network import VERDICT, Scores, Slot, load_network
from engine.situations.understood import ruling_on
from kb.game import Game

MOST_TRIED = 12
_NEGLIGIBLE = 0.002
_DOUBTFUL = 0.05
_WITHOUT_HOUSE_RULING = ("silent", "cited")


@dataclass(frozen=True)
class Filling:
    check: RuleCheck
    facts: Mapping[str, Any]
    chance: float
    doubtful: Sequence[str]


@dataclass(frozen=True)
class Reading:
    filling: Filling
    """The likeliest of those that give the ruling."""
    ruling: Ruling
    chance: float
    """Of all that give it."""
    opposed: float
    """The chance of those that give another verdict or value."""
    expected: float
    """The chance that the network itself gives the verdict, without the check."""


def best_reading(scores: Scores, game: Game, house: Settled) -> Reading | None:
    checks, slots = sound_checks(game), load_network().slots
    likely = [(chance, name) for chance, name in scores.chances(slots[game.id][0]) if name in checks]
    found = [
        filling
        for chance, name in likely[:3]
        if chance > _NEGLIGIBLE
        for filling in fillings(scores, checks[name], chance)
    ]
    by_outcome: dict[Hashable, list[tuple[Filling, Ruling]]] = {}
    for filling in sorted(found, key=lambda one: -one.chance)[:MOST_TRIED]:
        if ruling := ruling_on(filling.check, filling.facts, house):
            by_outcome.setdefault((ruling.verdict, ruling.value), []).append((filling, ruling))
    if not by_outcome:
        return None
    chances = {outcome: sum(one.chance for one, _ in each) for outcome, each in by_outcome.items()}
    best = max(chances, key=chances.__getitem__)
    filling, ruling = by_outcome[best][0]
    verdicts = [ruling.verdict if ruling.value is None else None, *(_WITHOUT_HOUSE_RULING if ruling.house_gaps else ())]
    expected = sum(chance for chance, one in scores.chances(slots[filling.check.id][0]) if one in verdicts)
    return Reading(filling, ruling, chances[best], sum(chances.values()) - chances[best], expected)


def fillings(scores: Scores, check: RuleCheck, chance: float) -> Iterator[Filling]:
    """The likeliest sets of the check's facts, best first. `chance` is that of the check."""
    slots = [slot for slot in load_network().slots[check.id] if slot.fact != VERDICT and slot.fact in check.facts]
    options = [scores.chances(slot) for slot in slots]
    beam: list[tuple[float, tuple[Any, ...]]] = [(chance, ())]
    for each in options:
        grown = [(so_far * more, (*values, value)) for so_far, values in beam for more, value in each[:4]]
        beam = sorted(grown, key=lambda one: -one[0])[:MOST_TRIED]
    for rank, (whole, values) in enumerate(beam):
        if rank == 0 or whole > _NEGLIGIBLE:
            doubtful = (
                slot.fact
                for slot, each, value in zip(slots, options, values, strict=True)
                if each[0][1] != value or each[0][0] < 1 - _DOUBTFUL
            )
            yield Filling(check, _facts(check, slots, values), whole, list(dict.fromkeys(doubtful)))


def _facts(check: RuleCheck, slots: Sequence[Slot], values: Sequence[Any]) -> dict[str, Any]:
    facts: dict[str, Any] = {}
    for slot, value in zip(slots, values, strict=True):
        if value is not None:
            plain = int(value) if isinstance(value, float) and value.is_integer() else value
            facts[slot.fact] = [*facts.get(slot.fact, ()), plain] if check.facts[slot.fact].many else plain
    return facts
