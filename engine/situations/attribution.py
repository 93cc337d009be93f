"""Whether the facts that a reading takes are true of the unit asked about, and of the ground that it crosses."""

from itertools import pairwise, takewhile

from engine.checks.ruling import Ruling
from engine.situations.candidates import Candidate
from engine.situations.parties import AIMING, are_different, party_named, subject_of
from engine.situations.pieces import NotUnderstood, Phrase, Piece, Question, segment_of


def require_one_party(candidate: Candidate, question: Question) -> None:
    subject = subject_of(question.pieces, question.clause)
    landmarks = {state for state in candidate.states if candidate.asks_leave and _is_asker_as_landmark(state, subject)}
    states = sorted(candidate.states - candidate.objects - landmarks, key=lambda piece: piece.place)
    rolls = [number for number in question.numbers if number in candidate.read and _is_rolled(number, question)]
    parties = {piece.party for piece in (*states, *rolls)} | {_party_asked_about(question, subject)} - {None}
    if states and ("unsure" in parties or len(parties) > 1):
        raise NotUnderstood(f"{states[0]} may be said of somebody else")
    leads = bool(subject) and not any(piece.is_action for piece in question.clause if piece.place < subject[0].place)
    for state in states:
        if (leads and are_different(state.holder, subject)) or _is_aimed_at_later(state, question, subject):
            raise NotUnderstood(f"{state} is not said of who acts")
    is_told_of_own = any(
        piece.party == "own" and piece.holder and piece.is_mention and piece not in question.clause
        for piece in candidate.read
    )
    for word in subject if is_told_of_own else ():
        if word.concepts & {"enemy", "other"} and word not in candidate.used:
            raise NotUnderstood(f"it tells of one unit and asks about {word}")
    if not candidate.objects and _is_passive(question, subject):
        raise NotUnderstood("it asks what may be done to the unit")


def require_plain_facts(candidate: Candidate, question: Question, ruling: Ruling, left_aside: list[Piece]) -> None:
    """The word next to a state or terrain says how it bears: "almost broken", "around the wood"."""
    states = (state for state in candidate.states if "party" not in state.concepts)
    for fact in sorted({*candidate.ground, *states}, key=lambda piece: piece.place):
        clause = segment_of(question.pieces, fact)
        before, after = _near(clause[: clause.index(fact)][::-1]), _near(clause[clause.index(fact) + 1 :])
        for word in (word for word in (*before, *after) if word not in candidate.used):
            weighs = not fact.concepts.isdisjoint({"hampering", "decisive"})
            governs = (
                word.is_unknown and word in before and (ruling.verdict == "forbidden" or "decisive" in fact.concepts)
            )
            is_unread = weighs and word in left_aside and (governs or (word.is_verb and "move" not in word.concepts))
            is_beside = "aside" in word.concepts and "ground" in fact.concepts and not _leads_on(word, fact, clause)
            if is_unread or is_beside or (word in before[:1] and word.concepts & {"nearly", "left", "succeed"}):
                raise NotUnderstood(f"“{word.text}” may say that {fact} does not apply")


def _leads_on(word: Piece, ground: Piece, clause: list[Piece]) -> bool:
    """In "it moves through the wood toward the farm", "toward" bears on the farm."""
    earlier = [piece for piece in clause[: clause.index(ground)] if not piece.is_article]
    moves = any("move" in piece.concepts for piece in earlier)
    is_crossed = moves and not earlier[-1].concepts.isdisjoint({"cross", "amid", "with", "over"})
    return is_crossed and "toward" in word.concepts and ground.place < word.place < clause[-1].place


def _is_asker_as_landmark(state: Piece, subject: Phrase) -> bool:
    """As in "he runs past my machine gun, can the MG fire?"."""
    is_named_again = any(word is not state and word.senses == state.senses for word in subject)
    return is_named_again and {"own", "party"} <= state.concepts and party_named(subject) in (None, "own")


def _near(side: list[Piece]) -> list[Piece]:
    """As far as the first word of weight."""
    return side[: len(list(takewhile(_is_slight, side))) + 1]


def _is_rolled(number: Piece, question: Question) -> bool:
    is_bare = number.measure is None and not number.weak
    return is_bare and any("roll" in piece.concepts for piece in segment_of(question.pieces, number))


def _party_asked_about(question: Question, subject: Phrase) -> str | None:
    """Whoever is shot at does not act, even where nobody else is named."""
    has_object = any(piece.party == "another" for piece in question.clause if piece in piece.holder)
    acts = any(piece.is_verb for piece in question.clause)
    return party_named(subject) or ("own" if has_object and acts else None)


def _is_aimed_at_later(state: Piece, question: Question, subject: Phrase) -> bool:
    """As in "a squad is broken, can I fire at it?"."""
    if state in question.clause or not subject or party_named(state.holder) or not state.holder:
        return False
    later = [piece for piece in question.clause if piece.place > subject[-1].place]
    return any(piece.concepts & AIMING for piece in later) and any("it" in piece.concepts for piece in later)


def _is_passive(question: Question, subject: Phrase) -> bool:
    is_of_a_unit = bool(subject) or any(piece.concepts & {"they", "it"} for piece in question.clause)
    return is_of_a_unit and any(
        ("be" in first.concepts and second.concepts & AIMING) or ("be" in second.concepts and first.concepts & AIMING)
        for first, second in pairwise(piece for piece in question.clause if not piece.is_article)
    )


def _is_slight(piece: Piece) -> bool:
    is_slight = piece.light or piece.value is not None or "quality" in piece.concepts
    return is_slight and piece.concepts.isdisjoint({"party", "enemy", "and"})
