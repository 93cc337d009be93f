"""Whether the numbers and states that a reading takes still hold, or the question goes on to change them."""

from itertools import takewhile

from engine.checks.ruling import Ruling
from engine.situations.candidates import Candidate
from engine.situations.pieces import NotUnderstood, Piece, Question, segment_of


def require_nobody_lost(candidate: Candidate, question: Question, ruling: Ruling, left_aside: list[Piece]) -> None:
    """In "I have snipers but they are dead", the reading would rest on somebody who is gone."""
    for death in (piece for piece in left_aside if "dead" in piece.concepts and not piece.negated):
        earlier = (piece for piece in question.pieces[: death.place][::-1] if piece.is_mention and not piece.light)
        if ruling.verdict == "allowed" or next(earlier, None) in candidate.read:
            raise NotUnderstood(f"{death} may be said of who acts")


def require_nothing_added(candidate: Candidate, question: Question, left_aside: list[Piece]) -> None:
    """In "FP 6 plus a leader", the number is only a part of the whole."""
    for number in (number for number in question.numbers if number in candidate.read and not number.weak):
        later = [piece for piece in segment_of(question.pieces, number) if piece.place > number.place]
        joint, *rest = [piece for piece in later if piece is not number.measure] or [number]
        added = next((piece for piece in rest if not (piece.is_article or piece.concepts & {"filler"})), None)
        if added is None:
            continue
        is_second_unit = "and" in joint.concepts and _is_quantity(number) and "party" in added.concepts
        if ("plus" in joint.concepts and added not in candidate.read) or (is_second_unit and added in left_aside):
            raise NotUnderstood(f"{added} may add to {number}")


def require_no_change(candidate: Candidate, question: Question, left_aside: list[Piece]) -> None:
    quantities = [number for number in question.numbers if number in candidate.read and _is_quantity(number)]
    facts = [*quantities, *(state for state in candidate.states if "party" not in state.concepts)]
    scores = [number.place for number in question.numbers if number in candidate.taken and not number.measure]
    bonuses = [piece for piece in question.pieces if "plus" in piece.concepts and "and" not in piece.concepts]
    for piece in (*left_aside, *bonuses) if scores else ():
        if (piece.is_unknown or piece.concepts & {"change", "plus"}) and scores[0] < piece.place < scores[-1]:
            raise NotUnderstood(f"“{piece.text}” may put one number in the place of another")
    if not facts:
        return
    first = min(fact.place for fact in facts)
    told_later = [piece for piece in question.pieces[first:] if not (piece in question.clause or piece.implied)]
    signs = [
        *(piece for piece in left_aside if "change" in piece.concepts and not piece.negated),
        *(piece for piece in left_aside if piece in told_later and _corrects(piece, question)),
        *(piece for piece in left_aside if _may_act_on_a_number(piece, quantities, question)),
        *(piece for piece in told_later if quantities and piece not in candidate.used and _adds(piece, question)),
        *(fact for fact in facts if _is_past(fact, question, told_later)),
    ]
    if signs:
        raise NotUnderstood(f"{signs[0]} may tell of a change")


def _is_quantity(number: Piece) -> bool:
    """A number of something, as against a die's score."""
    return not number.weak and number.measure is not None and "dice" not in number.measure.concepts


def _may_act_on_a_number(piece: Piece, quantities: list[Piece], question: Question) -> bool:
    """An unknown word before a number may be a verb, but after "toward" it names a place."""
    is_place = any("toward" in word.concepts for word in question.pieces[: piece.place][-1:])
    return piece.is_unknown and not is_place and any(number.place == piece.place + 1 for number in quantities)


def _corrects(piece: Piece, question: Question) -> bool:
    """It stands after "but" or beside "now"."""
    clause = segment_of(question.pieces, piece)
    with_opening = question.pieces[max(0, clause[0].place - 1) : clause[-1].place + 1]
    return any("contrast" in word.concepts for word in with_opening)


def _adds(piece: Piece, question: Question) -> bool:
    """As in "and then some more" or "the Leader takes one", where the noun is that of an earlier number."""
    clause = segment_of(question.pieces, piece)
    if piece.concepts & {"more", "lose"}:
        following = clause[clause.index(piece) + 1 :][:1]
        return not piece.negated and not any(word.is_mention or word.value for word in following)
    is_alone = "party" in question.pieces[piece.place - 1].concepts  # "командир один"
    return piece.weak and piece.value == 1 and piece is clause[-1] and not is_alone


def _is_past(fact: Piece, question: Question, told_later: list[Piece]) -> bool:
    """As in "it was broken, but…", or "it had 2 Shock, …" where the sentence goes on without a number."""
    if not any("was" in piece.concepts for piece in takewhile(lambda p: p.light, question.pieces[: fact.place][::-1])):
        return False
    if any("contrast" in piece.concepts for piece in told_later if piece.place > fact.place):
        return True
    end = segment_of(question.pieces, fact)[-1].place
    following = next((piece for piece in told_later if piece.place == end + 2), None)
    if fact.value is None or following is None or question.pieces[end + 1].text in ".?!":
        return False
    return all(piece.value is None for piece in segment_of(question.pieces, following))
