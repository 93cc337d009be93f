"""The words about a unit that only stands by, as in "my tank moves with the infantry behind. The tank rolled…"."""

from collections.abc import Iterator

from engine.situations.pieces import Piece, Question

_STANDING_BY = frozenset({"adjacent", "behind", "rear"})
_OPENERS = frozenset({"with", "despite"})
_IDLE = frozenset({"party", "friendly", "move", "filler", "is", "link", *_STANDING_BY, *_OPENERS})
_WEIGHTY = frozenset({"enemy", "decisive", "hampering", "roll", "amid"})


def bystanders(question: Question) -> set[int]:
    """Their places. Only a sum can do without them, and only where the question goes back to the first unit."""
    first = next(filter(_is_troop_type, question.pieces), None)
    if "may" in question.asks or first is None:
        return set()
    return {
        piece.place
        for stretch in _stretches(question.pieces[first.place + 1 :])
        if _stands_by(stretch, first) and _goes_back_to(first, question.pieces[stretch[-1].place + 1 :])
        for piece in stretch
    }


def _stretches(pieces: list[Piece]) -> Iterator[list[Piece]]:
    """From each punctuation mark, "with" or "while" to the next punctuation mark."""
    for start, opener in enumerate(pieces):
        if opener.is_break or opener.concepts & _OPENERS:
            rest = pieces[start + opener.is_break :]
            if stretch := rest[: next((index for index, piece in enumerate(rest) if piece.is_break), 0)]:
                yield stretch


def _stands_by(stretch: list[Piece], first: Piece) -> bool:
    others = list(filter(_is_troop_type, stretch))
    concepts = {concept for piece in stretch for concept in piece.concepts}
    may_be_carried = "portable" in concepts and "unit" not in concepts
    is_another = bool(others) and all(piece.senses.isdisjoint(first.concepts) for piece in others)
    is_idle = all(_is_idle(piece) or piece in _own_shock(stretch) for piece in stretch)
    return is_another and bool(concepts & _STANDING_BY) and not may_be_carried and is_idle


def _own_shock(stretch: list[Piece]) -> list[Piece]:
    """As in "the infantry behind have 2 Shock", where the bystander leads the clause and only has it."""
    count = next((piece for piece in stretch if piece.measure and "shock" in piece.measure.concepts), None)
    opener = next((piece for piece in stretch if not piece.light), stretch[0])
    if count is None or count.measure is None or not _is_troop_type(opener) or stretch[0].concepts & _OPENERS:
        return []
    has_it = stretch[stretch.index(count) - 1].concepts & {"with", "link", *_STANDING_BY}
    return [count, count.measure] if has_it else []


def _goes_back_to(first: Piece, later: list[Piece]) -> bool:
    """It is named again before any state, which could be the bystander's, and nobody else is named."""
    named = [piece for piece in later if piece.concepts & {"party", "state"}]
    parties = [piece for piece in named if "party" in piece.concepts]
    return bool(named) and named[0] in parties and all(piece.senses & first.senses for piece in parties)


def _is_troop_type(piece: Piece) -> bool:
    return {"party", "state"} <= piece.concepts


def _is_idle(piece: Piece) -> bool:
    if piece.value is not None:
        return piece.is_article or bool(piece.measure and "party" in piece.measure.concepts)
    return bool(piece.concepts & _IDLE) and piece.concepts.isdisjoint(_WEIGHTY) and not piece.negated
