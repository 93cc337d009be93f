"""What kind of question it is, and which part of it is asked rather than told."""

from itertools import takewhile

from engine.situations.parties import mark_parties
from engine.situations.pieces import MARKERS_OF_TYPE, NotUnderstood, Piece, Question, has_verb, last_segment, segment_of
from kb.frames import Asks
from kb.game import Game

_LONGEST_OPENING = 3
_CONDITIONS = frozenset({"if", "despite", "after"})


def question_from(pieces: list[Piece], game: Game) -> Question:
    asks, marker = _type_of(pieces)
    _mark_asked(pieces, marker)
    _mark_likened(pieces)
    mark_parties(pieces)
    clause = _asking_clause(pieces, marker)
    return Question(game, pieces, frozenset(asks), marker is not None, _sought(pieces, marker), clause)


def _type_of(pieces: list[Piece]) -> tuple[list[Asks], Piece | None]:
    def marked(name: str) -> list[Piece]:
        return [piece for piece in pieces if name in piece.concepts]

    if marked("about") and not any(piece.concepts & MARKERS_OF_TYPE for piece in pieces):
        raise NotUnderstood("it is a look-up question")
    if odds := marked("odds"):
        return ["odds", "amount"] if "how-many" in odds[0].concepts else ["odds"], odds[0]
    mays = marked("may")
    if amounts := marked("how-many"):
        return _amount_or_leave(pieces, amounts[0], mays)
    opening = [piece for piece in marked("what") + marked("wh") if _opens_question(pieces, piece, mays)]
    ends = pieces[:1] + last_segment(pieces)[-1:]
    opening = [piece for piece in opening if mays or "if" not in piece.concepts or piece in ends]
    if any("what" not in piece.concepts for piece in opening):
        if not mays and sum(piece.value is not None and not piece.weak for piece in pieces) > 1:
            return ["amount"], None  # "rolled 6 and 5, where do they end up?"
        raise NotUnderstood("it is a look-up question")
    if opening:
        return ["amount"], opening[0]
    musts = marked("must")
    if mays and not any(must in segment_of(pieces, mays[-1]) and must.place < mays[-1].place for must in musts):
        marker = _asking_modal(pieces, mays)
        names_a_limit = any(piece.concepts & {"least", "most"} for piece in pieces[: marker.place])
        return ["may", "amount"] if names_a_limit else ["may"], marker
    if musts:  # "must it" is not "may it", but "the least I need" is an amount
        return ["amount"], None
    last = last_segment(pieces)
    if whethers := [piece for piece in marked("whether") if piece in last and _starts_segment(pieces, piece, after=1)]:
        return ["whether"], whethers[-1]
    if last and "is" in last[0].concepts:
        return ["whether" if any(piece.is_mention for piece in last) else "may"], last[0]
    return ["amount"] if _only_names_a_measure(last) and last[0].place else ["may", "amount"], None


def _only_names_a_measure(segment: list[Piece]) -> bool:
    """As in "…, final firepower?"."""
    return any(piece.number_place for piece in segment) and not any(piece.value or piece.is_verb for piece in segment)


def _amount_or_leave(pieces: list[Piece], amount: Piece, mays: list[Piece]) -> tuple[list[Asks], Piece]:
    for may in mays:
        if amount not in segment_of(pieces, may) and not any(piece.is_mention for piece in segment_of(pieces, may)):
            return ["may"], may  # "he then decides how many dice move. May he?"
        segment = segment_of(pieces, may)
        decides = any(piece.concepts & {"declare", "choose"} for piece in pieces[may.place : amount.place])
        if _starts_segment(pieces, may) and decides and amount in segment:
            return ["may"], may  # "may I say afterwards how many dice move"
        if _starts_segment(pieces, may) and has_verb(segment) and amount not in segment and may.place > amount.place:
            raise NotUnderstood("it asks two things")
    return ["amount"], amount


def _asking_modal(pieces: list[Piece], mays: list[Piece]) -> Piece:
    """The last modal with a verb of its own: an earlier one tells what could happen."""
    return next((may for may in reversed(mays) if has_verb(segment_of(pieces, may))), mays[-1])


def _starts_segment(pieces: list[Piece], word: Piece, after: int = 0) -> bool:
    return sum(not piece.light for piece in segment_of(pieces, word) if piece.place < word.place) <= after


def _opens_question(pieces: list[Piece], word: Piece, mays: list[Piece]) -> bool:
    """Tells "when can I fire" from "when he moves, can I fire"."""
    segment = segment_of(pieces, word)
    if not mays:
        return "what" in word.concepts or _starts_segment(pieces, word) or word is segment[-1]
    later = [may for may in mays if may in segment and may.place > word.place]
    if not later:
        return (
            (word is segment[-1] or "what" in word.concepts)
            and any(may in segment for may in mays)
            and not has_verb(pieces[word.place : segment[-1].place + 1])
        )
    between = pieces[word.place + 1 : later[0].place]
    return (_starts_segment(pieces, word) or not between) and len(between) <= _LONGEST_OPENING and not has_verb(between)


def _mark_asked(pieces: list[Piece], marker: Piece | None) -> None:
    """The asked part is the marker's segment, or the one before it where that is only "ok?"."""
    asked = list(pieces)
    if marker:
        segment = segment_of(pieces, marker)
        asked = pieces[marker.place : segment[-1].place + 1]
        if not has_verb(asked):
            asked = [*segment, *_resumed(pieces, segment, marker)]
        if all(piece.light or piece is marker or piece.concepts & {"may", "filler"} for piece in asked):
            asked = pieces[_start_of_statement(pieces, segment[0].place) : segment[-1].place + 1]
    seen_verb = in_condition = False
    for piece in asked:
        in_condition = not piece.is_break and (in_condition or (seen_verb and bool(piece.concepts & _CONDITIONS)))
        seen_verb = seen_verb or piece.is_verb
        piece.asked = not in_condition


def _resumed(pieces: list[Piece], opening: list[Piece], marker: Piece) -> list[Piece]:
    """The rest of a question that an inserted clause interrupts: "may a Leader, who is alone, attack?"."""
    if "may" not in marker.concepts or has_verb(opening) or not any("party" in piece.concepts for piece in opening):
        return []
    sentence = list(takewhile(lambda piece: piece.text not in ".?!;:", pieces[opening[-1].place + 1 :]))
    commas = [piece for piece in sentence if piece.is_break]
    if [comma.text for comma in commas] != [",", ","]:
        return []
    rest = sentence[sentence.index(commas[-1]) + 1 :]
    return rest if has_verb(rest) and not any(piece.concepts & _CONDITIONS for piece in rest) else []


def _asking_clause(pieces: list[Piece], marker: Piece | None) -> list[Piece]:
    clause = segment_of(pieces, marker) if marker else last_segment(pieces)
    if marker and not any(piece.is_mention for piece in clause):  # "…, ok?"
        return [piece for piece in pieces if piece.asked]
    return clause


def _start_of_statement(pieces: list[Piece], end: int) -> int:
    """Where the last wish begins, or else the last segment with an affirmed verb."""
    verbs = (piece for piece in reversed(pieces[:end]) if piece.is_verb and not piece.negated)
    verb = next((piece for piece in verbs if "if" not in segment_of(pieces, piece)[0].concepts), None)
    segment = segment_of(pieces, verb) if verb else pieces[:1]
    wishes = [piece.place for piece in pieces[segment[0].place : end] if "want" in piece.concepts]
    follows_a_verb = bool(wishes) and has_verb(pieces[: wishes[-1]])
    return wishes[-1] if follows_a_verb else segment[0].place


def _mark_likened(pieces: list[Piece]) -> None:
    for piece in pieces:
        if "like" in piece.concepts:
            for later in pieces[piece.place + 1 :]:
                later.likened = True
                if not (later.light or later.weak or "quality" in later.concepts):
                    break


def _sought(pieces: list[Piece], marker: Piece | None) -> Piece | None:
    if marker is None or marker.concepts.isdisjoint({"how-many", "what"}):
        return None
    if marker.is_mention and "spend" not in marker.concepts:
        return marker
    named = next((piece for piece in pieces[marker.place + 1 :] if "quality" not in piece.concepts), None)
    if (
        named is None
        or (named.is_verb and "what" in marker.concepts)
        or any(other.measure is named for other in pieces)
    ):
        return None
    is_noun = named.is_mention and not (named.is_verb or named.light)
    return named if named.number_place or is_noun or named.is_unknown else None
