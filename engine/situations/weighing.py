"""Running a candidate's check, and counting what speaks against it."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property

from engine.checks.registry import check_in
from engine.checks.rules import Settled
from engine.checks.ruling import Ruling
from engine.checks.runner import run_check
from engine.checks.validation import BadFact
from engine.situations.attribution import require_one_party, require_plain_facts
from engine.situations.candidates import Candidate
from engine.situations.changes import require_no_change, require_nobody_lost, require_nothing_added
from engine.situations.evidence import Evidence, evidence_of
from engine.situations.guards import doubts
from engine.situations.pieces import Binding, NotUnderstood, Question
from engine.situations.relevance import require_same_question, states_numbers, tells_a_case
from engine.situations.support import Retrieved

_LEAVE = ("allowed", "forbidden")
_ANSWERS = {"may": _LEAVE, "whether": _LEAVE, "amount": ("value", "forbidden"), "odds": ("chance", "forbidden")}
_UNDECIDED = ("needs-facts", "cited", "silent")


@dataclass(frozen=True)
class Reading:
    candidate: Candidate
    ruling: Ruling
    doubts: float
    guesses: int
    question: Question
    bindings: tuple[Binding, ...]
    """Of the question's numbers, which are bound anew for each reading."""
    retrieved: Retrieved

    @cached_property
    def evidence(self) -> Evidence:
        for number, binding in zip(self.question.numbers, self.bindings, strict=True):
            number.binding = binding
        return evidence_of(self.candidate, self.question, self.ruling, self.doubts, self.guesses, self.retrieved)

    @property
    def decides(self) -> bool:
        return self.ruling.verdict not in _UNDECIDED

    @property
    def outcome(self) -> Hashable:
        return self.ruling.verdict, self.ruling.value


def weighed(candidate: Candidate, question: Question, guesses: int, retrieved: Retrieved) -> Reading:
    """Raises NotUnderstood where the candidate is not to be trusted."""
    ruling = _ruling(candidate, question, retrieved.house)
    if retrieved.is_nearly_silent and not _outweighs_silence(candidate, question, ruling, retrieved):
        raise NotUnderstood("retrieval doubts that the text answers it")
    require_same_question(candidate, question, ruling)
    require_one_party(candidate, question)
    left_aside = doubts(candidate, question, ruling)
    require_plain_facts(candidate, question, ruling, left_aside)
    require_no_change(candidate, question, left_aside)
    require_nothing_added(candidate, question, left_aside)
    require_nobody_lost(candidate, question, ruling, left_aside)
    if left_aside and ruling.verdict == "allowed" and not candidate.facts:
        raise NotUnderstood("it would allow on defaults alone, with part of the question unread")
    count = guesses + sum(retrieved.weight_of(piece, ruling) for piece in left_aside)
    if count > min(
        retrieved.allowance(check_in(question.game, candidate.check), ruling), _understood(candidate, question)
    ):
        raise NotUnderstood(f"too many doubts for what retrieval found: {' '.join(map(str, left_aside))}")
    count += _answers_oddly(candidate, question, ruling)
    bindings = tuple(number.binding for number in question.numbers)
    return Reading(candidate, ruling, count, guesses, question, bindings, retrieved)


def _ruling(candidate: Candidate, question: Question, house: Settled) -> Ruling:
    if candidate.refusal:
        raise NotUnderstood(candidate.refusal)
    try:
        ruling = run_check(check_in(question.game, candidate.check), candidate.facts, house)
    except BadFact as fault:
        raise NotUnderstood(str(fault)) from fault
    if ruling.verdict not in (*_ANSWERS[candidate.asks], *_UNDECIDED):
        raise NotUnderstood(f"the check answers with {ruling.verdict} on {candidate.facts}")
    if ruling.verdict == "allowed" and not candidate.may_allow:
        raise NotUnderstood("to allow it would assume too much")
    describes_one = states_numbers(candidate, question) or (question.marked and candidate.asks != "amount")
    if ruling.verdict in _UNDECIDED and not describes_one:
        raise NotUnderstood(f"it describes no situation: {ruling.verdict} on {candidate.facts}")
    return ruling


def _outweighs_silence(candidate: Candidate, question: Question, ruling: Ruling, retrieved: Retrieved) -> bool:
    """A house ruling fills the silence. Else only a sum of dice does, which few questions beyond the text set out."""
    if ruling.house_gaps:
        return True
    terms = sum(number in candidate.read and not number.weak for number in question.numbers)
    is_rolled = not question.naming.keys().isdisjoint({"roll", "dice"})
    return ruling.verdict == "value" and terms > 1 and is_rolled and not retrieved.is_clearly_silent


def _understood(candidate: Candidate, question: Question) -> int:
    """What the reading has in its favour. A question about a rule in general gives little to go by."""
    if tells_a_case(candidate, question):
        return sum(not piece.weak for piece in candidate.used)
    return sum(not (piece.weak or piece.implied) for piece in candidate.used) // 2


def _answers_oddly(candidate: Candidate, question: Question, ruling: Ruling) -> bool:
    """Of two readings, the one that answers as the question asks is the better."""
    if not candidate.asks_leave and ruling.verdict == "forbidden":
        return True
    return not question.marked and (ruling.verdict in _UNDECIDED or candidate.asks_leave != question.ends_on_an_action)
