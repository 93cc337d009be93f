"""The form that a question fills in where it gets no verdict, and the fields in it to look at."""

from collections.abc import Mapping
from typing import Any

from engine.checks.registry import RuleCheck, check_in
from engine.checks.rules import Settled
from engine.situations.candidates import Candidate, candidates
from engine.situations.declared.readings import ruling_on
from engine.situations.pieces import Question
from engine.situations.relevance import states_numbers, tells_a_case
from engine.situations.support import Retrieved


def half_read(question: Question, retrieved: Retrieved) -> Candidate | None:
    """A refused reading on the best clause, where it saves the asker stating the facts again."""
    near = [one for one in candidates(question) if retrieved.ranking[0] in check_in(question.game, one.check).clauses]
    cases = [one for one in near if states_numbers(one, question) or _is_worth_confirming(one, question, retrieved)]
    return max(cases, key=lambda one: (states_numbers(one, question), len(one.read)), default=None)


def _is_worth_confirming(candidate: Candidate, question: Question, retrieved: Retrieved) -> bool:
    """What went unread is mostly a reason to forbid, so a form that would allow on one tap misleads."""
    if not (candidate.facts and tells_a_case(candidate, question)):
        return False
    ruling = ruling_on(check_in(question.game, candidate.check), candidate.facts, retrieved.house)
    return ruling is not None and ruling.verdict != "allowed"


def deciding_facts(check: RuleCheck, facts: Mapping[str, Any], house: Settled) -> list[str]:
    """Those that are missing, and each yes or no that would turn the ruling: a small word may have been misread."""
    ruling = ruling_on(check, facts, house)
    if ruling is None or ruling.missing:
        return list(ruling.missing if ruling else facts)
    turning = []
    for name in dict.fromkeys([*facts, *ruling.assumed]):
        fact = check.facts[name]
        if fact.kind == "flag" and not fact.many:
            other = ruling_on(check, {**facts, name: not facts.get(name, fact.default)}, house)
            if other and (other.verdict, other.value) != (ruling.verdict, ruling.value):
                turning.append(name)
    return turning or list(facts)
