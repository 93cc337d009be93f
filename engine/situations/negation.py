"""What each negation denies."""

from itertools import takewhile

from engine.situations.pieces import MARKERS_OF_TYPE, Piece, has_verb, segment_of

_NEGATIONS = frozenset({"not", "not-after"})
_ENDS_OF_REACH = frozenset({"and", "if", "may", "how-many", "odds"})
_REACH = 6


def settle_negated_modals(pieces: list[Piece]) -> None:
    """The question "can't it fire?" asks what "can it fire?" asks. Beside another modal, "can't" denies a fact."""
    negated = [piece for piece in pieces if "may-not" in piece.concepts]
    is_asked_otherwise = any(piece.concepts & {"may", "how-many", "odds"} for piece in pieces if piece not in negated)
    for piece in negated:
        segment = segment_of(pieces, piece)
        if piece is negated[-1] and not is_asked_otherwise and not has_verb(pieces[segment[-1].place + 1 :]):
            piece.concepts = piece.senses = frozenset({"may"})
        elif any("says" in other.concepts for other in segment):  # "He says it can't fire. Can it?"
            piece.concepts, piece.light = frozenset({"filler"}), True
        else:
            piece.concepts = piece.senses = frozenset({"not"})


def drop_negations_of_modals(pieces: list[Piece]) -> None:
    """The same for "darf er nicht schießen?", where the negation stands anywhere between the modal and its verb."""
    for modal in (piece for piece in pieces if "may" in piece.concepts):
        later = [piece for piece in segment_of(pieces, modal) if piece.place > modal.place]
        negation = next((piece for piece in later if "not-after" in piece.concepts), None)
        if negation and not pieces[negation.place - 1].is_article:
            before, after = later[: later.index(negation)], later[later.index(negation) :]
            if not has_verb(before) and len(after) > 1 and sum(piece.is_verb for piece in after) <= 1:
                negation.concepts, negation.light = frozenset({"filler"}), True


def negate(pieces: list[Piece]) -> None:
    for piece in pieces:
        if not piece.concepts & _NEGATIONS:
            continue
        following, preceding = _in_reach(pieces[piece.place + 1 :]), _in_reach(pieces[: piece.place][::-1])
        target = _first_weighty(following)
        if "not-after" in piece.concepts:
            earlier = _first_weighty(preceding)
            if earlier and earlier.is_verb and not (target and target.is_verb):
                target = earlier
            target = target or (None if _first_mention(following) else earlier)
        if target is None or not target.is_mention or target.concepts & MARKERS_OF_TYPE:
            passed_over = [later for later in following if target is None or later.place < target.place]
            target = _first_mention(passed_over) or next((later for later in passed_over if later.is_verb), None)
        if target is None and "not-after" in piece.concepts and not following:
            target = _last_verb(pieces[: piece.place])  # "sieht sie aber nicht"
        if target is None:
            piece.dangling = True
            continue
        target.negated = True
        _carry_over_or(pieces[target.place + 1 :])


def _in_reach(pieces: list[Piece]) -> list[Piece]:
    ends = (index for index, piece in enumerate(pieces) if piece.is_break or piece.concepts & _ENDS_OF_REACH)
    return pieces[: min(next(ends, _REACH), _REACH)]


def _first_weighty(pieces: list[Piece]) -> Piece | None:
    passed = _NEGATIONS | {"like"}
    return next((piece for piece in pieces if not (piece.light or piece.weak or piece.concepts & passed)), None)


def _first_mention(pieces: list[Piece]) -> Piece | None:
    return next((piece for piece in pieces if piece.is_mention and "filler" not in piece.concepts), None)


def _last_verb(pieces: list[Piece]) -> Piece | None:
    within = takewhile(lambda piece: piece.text.isalpha() or " " in piece.text, reversed(pieces[-_REACH:]))
    return next((piece for piece in within if piece.is_verb), None)


def _carry_over_or(rest: list[Piece]) -> None:
    """In "no shock or load", both are denied."""
    if len(rest) > 1 and "or" in rest[0].concepts and (second := _first_mention(rest[1:3])):
        rest[0].concepts, rest[0].is_mention, second.negated = frozenset({"filler"}), False, True
