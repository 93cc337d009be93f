"""Numbers given as a bound, such as "over 24 inches", and the values that stand for one."""

from engine.situations.pieces import COMPARISONS, Piece

LOOSE = {"over": "more-than", "under": "less-than", "within": "at-most", "nearly": "nearly", "roughly": "roughly"}
"""Markers that compare only directly before a number, each with the comparison that it then is."""

TRAILING = {"or-more": "at-least", "or-less": "at-most", "exactly": "exactly", "least": "at-least", "most": "at-most"}
_WITHOUT_NUMBER = {"at-least": "least", "at-most": "most", "more-than": "more", "less-than": "fewer"}
_DENIED = {"more-than": "at-most", "at-most": "more-than", "less-than": "at-least", "at-least": "less-than"}
_REACH = 4
_ROUGHLY = 0.1


def bind_comparisons(pieces: list[Piece]) -> None:
    for piece in pieces:
        if _compares_loosely(pieces, piece):
            continue
        if piece.senses and piece.senses <= LOOSE.keys():  # away from a number, what it means is not known
            piece.concepts = piece.senses = frozenset()
            piece.light = False
        _bind_comparison(pieces, piece)


def samples(number: Piece) -> list[float]:
    """Values from both ends of what a bound may mean, the nearest first. Nobody says "over 10" of more than 20."""
    value = number.value or 0
    is_length = bool(
        number.measure and number.measure.number_place == "unit" and "times" not in number.measure.concepts
    )
    step = 0.5 if is_length else 1
    spread, far = max(step, round(value * _ROUGHLY)), max(2 * value, value + 2)
    ends = {
        "more-than": [value + step, far],
        "at-least": [value, far],
        "less-than": [value - step, min(step, value - step)],
        "at-most": [value, min(step, value)],
        "nearly": [value - step, value - spread],
        "roughly": [value, value - spread, value + spread],
    }
    return list(dict.fromkeys(ends.get(number.comparison or "", ())))


def _compares_loosely(pieces: list[Piece], word: Piece) -> bool:
    comparison = next((LOOSE[name] for name in LOOSE if name in word.concepts), None)
    number = next(iter(pieces[word.place + 1 :]), None)
    if comparison is None or number is None or number.value is None:
        return False
    if word.is_mention and word.place and "spanned" in pieces[word.place - 1].concepts:
        return False  # "a level below 12 inches away"
    measure = number.measure
    if number.weak and not (measure and measure.number_place == "unit"):
        return False
    if (measure and "spanned" in measure.concepts) or (comparison == "roughly" and _asks_odds(pieces)):
        return False
    _compare(number, comparison, word)
    return True


def _bind_comparison(pieces: list[Piece], piece: Piece) -> None:
    trailing = next((TRAILING[name] for name in TRAILING if name in piece.concepts), None)
    leading = next((name for name in COMPARISONS if name in piece.concepts), None)
    if not (leading or trailing or piece.text == "+"):
        return
    has_other_sense = not piece.concepts <= {*COMPARISONS, *TRAILING}  # "max" also asks for a maximum
    before = _nearest_number(pieces[max(0, piece.place - 2) : piece.place][::-1])
    after = _nearest_number(pieces[piece.place + 1 : piece.place + 1 + (1 if has_other_sense else _REACH)])
    follows_at_once = after is not None and after.place == piece.place + 1
    if leading == "at-most" and after and after.weak and not _asks_odds(pieces):
        after = None  # "the most in one hex"
    if piece.text == "+":
        if before and before.place == piece.place - 1 and not follows_at_once:
            before.comparison = "at-least"
    elif leading and after and (follows_at_once or not (trailing and before)):
        _compare(after, leading, piece)
    elif trailing and before and (not has_other_sense or _asks_odds(pieces)):
        _compare(before, trailing, piece)
    elif after and follows_at_once and piece.concepts & {"or-more", "or-less"}:  # "lower and further than 18"
        _compare(after, "more-than" if "or-more" in piece.concepts else "less-than", piece)
    elif leading in _WITHOUT_NUMBER and not has_other_sense:
        piece.senses = frozenset({_WITHOUT_NUMBER[leading]})
        piece.concepts, piece.is_mention = piece.senses | {"quality"}, True


def _asks_odds(pieces: list[Piece]) -> bool:
    return any("odds" in piece.concepts for piece in pieces)


def _compare(number: Piece, comparison: str, word: Piece) -> None:
    if word.negated and comparison in _DENIED:  # "not within 12 inches"
        comparison, word.negated = _DENIED[comparison], False
    number.comparison, number.weak = comparison, False
    word.concepts = word.senses = frozenset({comparison})
    word.is_mention = word.negated


def _nearest_number(pieces: list[Piece]) -> Piece | None:
    for piece in pieces:
        if piece.value is not None and (not piece.is_article or piece is pieces[0]):
            return piece
        if piece.is_break or piece.concepts & {"may", "how-many", "odds"}:
            break
    return None
