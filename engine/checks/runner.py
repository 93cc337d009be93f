"""Runs a check honestly: over every value of an unknown fact and every reading of an unclear rule."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from corpus.messages import Catalogue, Translatable
from engine.checks.budget import Budget, TooMuchWork, too_much_work
from engine.checks.facts import Fact
from engine.checks.pack_checks import RuleCheck
from engine.checks.rules import LackingRule, OpenReading, Rules, Settled
from engine.checks.ruling import Detail, Outcome, Ruling, Step
from engine.checks.situation import Situation, UnknownFact
from engine.checks.validation import BadFact, valid_facts
from kb.clauses import Gap
from kb.game import Game
from kb.sources import PackFault

say = Catalogue(__file__)

MOST_VALUES_TRIED = 24
MOST_RUNS = 600
STEPS_A_RUN = 20


def run_check(check: RuleCheck, stated: object, house: Settled | None = None, budget: Budget | None = None) -> Ruling:
    """`stated` is a mapping of plain values; `house` holds the gaps that the umpire has settled."""
    trial = _Trial(check, check.data, house or {}, budget or Budget())
    try:
        ruling = trial.run(valid_facts(stated, check.facts), trial.house).ruling
    except RecursionError:  # hundreds of unknown facts and open readings, one behind the other
        raise too_much_work(check.place) from None
    return replace(ruling, read=tuple(sorted(trial.read - {""})))


@dataclass(frozen=True)
class _Result:
    ruling: Ruling
    signature: Hashable
    """Equal for two results exactly when no further fact or reading could tell them apart."""


@dataclass
class _Trial:
    check: RuleCheck
    game: Game
    house: Settled
    budget: Budget
    runs: int = 0
    read: set[str] = field(default_factory=set)

    def run(self, facts: Mapping[str, Any], settled: Settled) -> _Result:
        self.runs += 1
        self.budget.left -= STEPS_A_RUN + len(settled) + sum(len(one) for one in facts.values() if type(one) is tuple)
        situation = Situation(self.check.facts, facts)
        rules = Rules(self.game, settled, budget=self.budget, read=self.read)
        try:
            ruling = self.check.decide(situation, rules)
        except UnknownFact as unknown:
            return self._over_values(self.check.facts[unknown.field], facts, settled)
        except OpenReading as unclear:
            return self._over_readings(unclear.gap, facts, settled)
        except LackingRule as lacking:
            gap = self.game.gaps[lacking.gap]
            ruling = Ruling("silent", gap.text, deciding=self._clause_beside(gap), gaps=(gap.id,))
        ruling = self._citing_house(replace(ruling, assumed=tuple(situation.assumed)), rules.consulted)
        # A distribution is the outcome only where no one value is.
        outcome = tuple(ruling.distribution.items()) if ruling.value is None else ruling.value
        return _Result(ruling, (ruling.verdict, outcome))

    def _over_values(self, fact: Fact, facts: Mapping[str, Any], settled: Settled) -> _Result:
        values, complete = _values_to_try(fact)
        results, contradiction = [], None
        for value in values:
            if self.runs > MOST_RUNS:
                complete = False
                break
            try:
                results.append(self.run({**facts, fact.name: value}, settled))
            except BadFact as error:  # this value contradicts what was stated
                contradiction = error
            except TooMuchWork:
                raise
            except PackFault:  # such as a division by a zero that was only tried
                complete = False
        if complete and contradiction and not results:
            raise contradiction
        if complete and _agree(results):
            return _common(results)
        return self._needing([fact.name], results, (fact.name,) if complete else (fact.name, self.runs))

    def _over_readings(self, gap_id: str, facts: Mapping[str, Any], settled: Settled) -> _Result:
        gap = self.game.gaps[gap_id]
        results = [self.run(facts, {**settled, gap_id: reading.id}) for reading in gap.readings]
        if _agree(results):
            common = _common(results)
            differs = common.ruling.details != results[0].ruling.details
            return replace(common, ruling=common.ruling.noting(gap_id)) if differs else common
        if any(result.ruling.missing for result in results):
            return self._needing([], results, (gap_id,))
        outcomes = [
            Outcome(((gap_id, reading.id), *inner.readings), inner.ruling)
            for reading, result in zip(gap.readings, results, strict=True)
            for inner in result.ruling.outcomes or [Outcome((), result.ruling)]
        ]
        ruling = Ruling(
            "cited",
            say("The text can be read in more than one way here, and the outcomes differ."),
            deciding=self._clause_beside(gap, results[0].ruling.clauses),
            details=_shared_details(results),
            gaps=_joined([(gap_id,), *(result.ruling.gaps for result in results)]),
            assumed=_joined([result.ruling.assumed for result in results]),
            house_gaps=_joined([result.ruling.house_gaps for result in results]),
            outcomes=tuple(outcomes),
        )
        return _Result(ruling, (gap_id, *(result.signature for result in results)))

    def _needing(self, names: list[str], results: Sequence[_Result], mark: tuple[Hashable, ...]) -> _Result:
        missing = _joined([names, *(result.ruling.missing for result in results)])
        labels = [self.check.facts[name].label for name in missing]
        ruling = Ruling(
            "needs-facts",
            say("The outcome depends on facts that were not given: {facts}.", facts=labels),
            deciding=next((clause for result in results for clause in result.ruling.clauses), self.check.clauses[0]),
            assumed=_joined([result.ruling.assumed for result in results]),
            missing=missing,
        )
        return _Result(ruling, (*mark, *(result.signature for result in results)))

    def _clause_beside(self, gap: Gap, cited: Sequence[str] = ()) -> str:
        near = [*cited, *(clause for clause in gap.clauses if clause in self.check.clauses)]
        return next((clause for clause in near if clause in gap.clauses), self.check.clauses[0])

    def _citing_house(self, ruling: Ruling, consulted: list[str]) -> Ruling:
        used = [self.game.gaps[gap] for gap in dict.fromkeys(consulted) if gap in self.house]
        if not used:
            return ruling
        steps = []
        for gap in used:
            chosen = self.house[gap.id]
            if gap.number:
                message = say("House ruling: {label} = {number}.", label=gap.number.label, number=chosen)
            else:
                reading = next(reading for reading in gap.readings if reading.id == chosen)
                message = say("House ruling: {reading}", reading=reading.text)
            steps.append(Step(message, self._clause_beside(gap, ruling.clauses)))
        return replace(ruling, steps=(*steps, *ruling.steps), house_gaps=tuple(gap.id for gap in used))


def _values_to_try(fact: Fact) -> tuple[list[Any], bool]:
    """Values for an unknown fact, and whether they are all that it can have. A sample only uncovers further facts."""
    values: list[Any] = []
    complete = True
    if fact.kind == "flag":
        values = [False, True]
    elif fact.kind == "choice":
        values = list(fact.choices)
    elif fact.least is not None and fact.most is not None:
        complete = fact.kind == "whole" and fact.most - fact.least < MOST_VALUES_TRIED
        least, most = int(fact.least), int(fact.most)
        values = list(range(least, most + 1)) if complete else [least, least + 1, most]
    if fact.many:
        return [(value,) for value in values[:1]], False
    return values, complete and bool(values)


def _agree(results: Sequence[_Result]) -> bool:
    return len({result.signature for result in results}) == 1


def _common(results: Sequence[_Result]) -> _Result:
    """One result for several that agree, without the steps and wording that hold for only some of them."""
    first, rulings = results[0].ruling, [result.ruling for result in results]
    shared = set(first.steps).intersection(*(other.steps for other in rulings))
    ruling = replace(
        first,
        steps=tuple(step for step in first.steps if step in shared),
        deciding=next(iter(first.clauses), None),
        distribution=first.distribution if all(other.distribution == first.distribution for other in rulings) else {},
        gaps=_joined([other.gaps for other in rulings]),
        details=_shared_details(results),
        headline=first.headline if all(other.headline == first.headline for other in rulings) else None,
        assumed=_joined([other.assumed for other in rulings]),
        house_gaps=_joined([other.house_gaps for other in rulings]),
    )
    if any(other.summary != first.summary for other in rulings):
        neutral = {
            "allowed": say("Allowed, whatever the open points turn out to be."),
            "forbidden": say("Forbidden, whatever the open points turn out to be."),
            "value": say("The result is {value}, whatever the open points turn out to be.", value=first.value),
            "chance": say("The chance is {value}, whatever the open points turn out to be.", value=first.value),
        }
        headed = say("{outcome}, whatever the open points turn out to be.", outcome=ruling.headline)
        ruling = replace(ruling, summary=headed if ruling.headline else neutral.get(first.verdict, first.summary))
    return _Result(ruling, results[0].signature)


def _shared_details(results: Sequence[_Result]) -> dict[str, Detail]:
    details = [result.ruling.details for result in results]
    return {key: _shared([each.get(key) for each in details]) for key in details[0]}


def _shared(details: Sequence[Any]) -> Detail:
    """What holds in every case. A value that differs becomes null, and a wording that differs says so."""
    first: Detail = details[0]
    if all(detail == first for detail in details):
        return first
    if isinstance(first, Mapping) and all(isinstance(detail, Mapping) for detail in details):
        return {key: _shared([detail.get(key) for detail in details]) for key in first}
    if isinstance(first, list) and all(isinstance(detail, list) and len(detail) == len(first) for detail in details):
        return [_shared(items) for items in zip(*details, strict=True)]
    return say("That depends on a point which is still open.") if isinstance(first, Translatable) else None


def _joined(groups: Sequence[Sequence[str]]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for group in groups for name in group))
