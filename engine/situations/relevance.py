"""Whether a reading answers what is asked, rather than something that the question only mentions."""

from itertools import dropwhile

from engine.checks.ruling import Ruling
from engine.situations.candidates import Candidate
from engine.situations.guards import echoes
from engine.situations.pieces import NotUnderstood, Piece, Question, has_verb

FULL_DESCRIPTION = 3


def require_same_question(candidate: Candidate, question: Question, ruling: Ruling) -> None:
    asked = [piece for piece in question.pieces if piece.asked and not piece.implied]
    if any(
        "or" in piece.concepts and piece not in candidate.used
        for piece in asked[:-1]
        if not _precedes_modal(piece, question)
    ):
        raise NotUnderstood("it asks which of two things holds")
    if candidate.asks_leave:
        _require_same_action(candidate, question, asked, ruling)
    elif candidate.asks == "amount":
        _require_same_amount(candidate, question, asked)
    else:
        _require_same_outcome(candidate, list(dropwhile(lambda piece: "odds" not in piece.concepts, asked)))


def _require_same_outcome(candidate: Candidate, outcome: list[Piece]) -> None:
    """One word can turn a chance into its opposite."""
    strays = [piece for piece in outcome if piece.concepts & {"only", "fail", "fewer"} and piece not in candidate.used]
    unknown = [piece for piece in outcome if piece.is_unknown]
    is_named = any(
        piece in candidate.used and (piece.is_verb or (piece.value is not None and not piece.weak)) for piece in outcome
    )
    if strays or len(unknown) > is_named:
        raise NotUnderstood(f"{[*strays, *unknown][0]} may change the outcome asked about")


def _precedes_modal(piece: Piece, question: Question) -> bool:
    """As in "too late, or can I?"."""
    return "may" in question.pieces[piece.place + 1].concepts


def states_numbers(candidate: Candidate, question: Question) -> bool:
    return any(number in candidate.used and not number.weak for number in question.numbers)


def tells_a_case(candidate: Candidate, question: Question) -> bool:
    """Whether it sets out a situation, as against asking about a rule in general."""
    said = [piece for piece in question.pieces if not piece.implied]
    has_several_parts = any(piece.is_break for piece in said[1:-1])
    return has_several_parts or candidate.asks == "odds" or states_numbers(candidate, question)


def _stray_actions(candidate: Candidate, asked: list[Piece]) -> list[Piece]:
    actions = (piece for piece in asked if piece.is_action and not piece.negated)
    return [action for action in actions if action not in candidate.used and not echoes(action, candidate)]


def _require_same_action(candidate: Candidate, question: Question, asked: list[Piece], ruling: Ruling) -> None:
    ruled_on = [piece for piece in asked if piece.is_verb and piece in candidate.used]
    if strays := _stray_actions(candidate, asked):
        # "Go into close combat" is one action, and "move and fire" is two.
        is_joined = any("and" in piece.concepts for piece in asked)
        is_one_action = not is_joined and all("move" in verb.concepts for verb in strays)
        if not (ruled_on and (is_one_action or not question.marked)):
            raise NotUnderstood(f"it asks about {strays[0]}")
    weighty = [piece for piece in asked if piece.is_mention and not piece.light]
    if weighty and candidate.used.isdisjoint(asked):
        raise NotUnderstood("the asked part is about something else")
    forbids = ruling.verdict == "forbidden"
    is_full = len(candidate.used.intersection(asked)) >= FULL_DESCRIPTION
    tolerated = any(piece.is_action for piece in ruled_on) + is_full
    unknown = sum(piece.is_unknown for piece in asked)
    lacks_verb = question.marked and not any(piece.is_verb for piece in asked)
    if (unknown and lacks_verb and forbids and (candidate.ground or not is_full)) or (
        unknown > tolerated and not forbids
    ):
        raise NotUnderstood("the action asked about may be an unknown word")
    if question.marked or tells_a_case(candidate, question) or any("want" in piece.concepts for piece in asked):
        return
    if not (has_verb(asked) and (asked[-1].text == "?" or forbids or is_full)):
        raise NotUnderstood("it names a topic and asks for no leave")


def _require_same_amount(candidate: Candidate, question: Question, asked: list[Piece]) -> None:
    seeks, sought = candidate.seeks.split(), question.sought
    has_numbers = states_numbers(candidate, question)
    says_how_many = any("how-many" in piece.concepts for piece in asked)
    is_other = sought is not None and sought.concepts.isdisjoint(seeks)
    is_unknown_noun = bool(sought and sought.is_unknown and says_how_many and sought not in asked[-2:])
    if sought and "centimetres" in sought.concepts:
        raise NotUnderstood("the checks answer in inches")
    if sought and is_other and (not has_numbers or sought.number_place or is_unknown_noun):
        raise NotUnderstood(f"it asks for {sought}")
    if has_numbers:
        return
    strays = [*_stray_actions(candidate, asked), *(piece for piece in asked if piece.is_unknown)]
    names_the_unit = sought is not None and sought.number_place is not None  # which leaves one word little to change
    if len(strays) > names_the_unit:
        raise NotUnderstood(f"it may ask about {strays[0]}")
    measures = (piece for piece in asked if "countable" not in piece.concepts)  # naming a model asks for no count
    if not says_how_many and all(piece.concepts.isdisjoint(seeks) for piece in measures):
        raise NotUnderstood("it asks for no number")
