"""Tying each number of a question to what it measures."""

from dataclasses import replace

from engine.situations.bounds import LOOSE, TRAILING, bind_comparisons
from engine.situations.pieces import COMPARISONS, Binding, Piece

_PAIR, _MOST_DICE = 2, 6
_FACES = frozenset("123456")
_HAVE_RATINGS = ("counted", "rated")
_REACH = 4


def spread_dice(pieces: list[Piece]) -> list[Piece]:
    """Writes out "two fours" and "double 4" as 4 4."""
    spread: list[Piece] = []
    for piece in pieces:
        last = spread[-1] if spread else Piece("")
        spelled = last.value is not None and last.text.isalpha() and not last.weak
        if piece.value is not None and _someone_says(spread[-2:]):
            continue
        if piece.value is not None and last.is_article:
            spread[-1] = replace(piece, follows_article=not piece.weak)
        elif piece.value is not None and "double" in last.concepts:
            spread[-1:] = [replace(piece, weak=False), replace(piece, weak=False)]
        elif "double" in piece.concepts and last.value is not None and not last.weak:
            spread.append(replace(last))
        elif last.value == _PAIR and spelled and piece.text in _FACES:
            spread[-1:] = [piece, replace(piece)]
        elif last.value and _PAIR <= last.value <= _MOST_DICE and "*face" in piece.senses:
            spread[-1:] = [replace(piece, senses=frozenset(), text=f"{piece.value:g}") for _ in range(int(last.value))]
        else:
            spread.append(piece)
    return spread


def _someone_says(before: list[Piece]) -> bool:
    """After "he says", a number is the other player's answer. After "the dice say", it is a fact."""
    says = bool(before) and "says" in before[-1].concepts and not before[-1].is_mention
    return says and before[0].concepts.isdisjoint({"dice", "roll"})


def bind_numbers(pieces: list[Piece]) -> None:
    numbers = [piece for piece in pieces if piece.value is not None]
    for number in numbers:
        bindings = _bindings(pieces, number)
        number.binding, number.other_bindings = bindings[0], bindings[1:]
    for number in numbers:
        neighbours = pieces[max(0, number.place - 2) : number.place + 2]
        if (
            not number.senses
            and not _describes(pieces, number)
            and any(piece.concepts & {"roll", "link", "left"} and "all" not in piece.concepts for piece in neighbours)
        ):
            number.weak = False  # "rolled one"
        _absorb_count(pieces, number)
    taken = {number.measure for number in numbers if not number.is_article}
    for number in numbers:
        if not (number.measure or number.is_article):
            number.other_bindings += [_to(measure) for measure in _nearby(pieces, number) if measure not in taken]
    bind_comparisons(pieces)


def _describes(pieces: list[Piece], number: Piece) -> bool:
    """As in "a single roll"."""
    return any("roll" in piece.concepts for piece in pieces[number.place + 1 : number.place + 2])


def _bindings(pieces: list[Piece], number: Piece) -> list[Binding]:
    """What the number may measure, the likeliest first."""
    following, preceding = _measure_after(pieces, number), _measure_before(pieces, number)
    if following and following.number_place != "unit" and _has_own_number(pieces, following):
        both_rated = preceding and preceding.number_place in (*_HAVE_RATINGS, "either", "after")
        if both_rated or (number.is_article and following.number_place != "before"):
            following = None
    after = [Binding(following, following.number_place == "rated" and _is_value(number))] if following else []
    if preceding is None:
        return after or [_continuing_a_list(pieces, number)]
    if following is None:
        return [_to(preceding), *([Binding()] if preceding.concepts & {"background", "filler", "verb"} else [])]
    keeps_it = following.number_place in ("before", "rated") and not preceding.light
    return [_to(preceding), *after] if keeps_it else [*after, _to(preceding)]


def _is_value(number: Piece) -> bool:
    """There is a value in "3 smoke" and "a three smoke", but a count in "three smokes"."""
    return number.text.isdigit() or number.follows_article


def _to(measure: Piece) -> Binding:
    return Binding(measure, measure.number_place in _HAVE_RATINGS)


def _measure_after(pieces: list[Piece], number: Piece) -> Piece | None:
    for piece in pieces[number.place + 1 : number.place + _REACH]:
        if piece.number_place not in (None, "after"):
            return piece
        if not (piece.text == "+" or piece.is_unknown or piece.concepts & {"quality", *TRAILING}):
            break
    return None


def _measure_before(pieces: list[Piece], number: Piece) -> Piece | None:
    for piece in reversed(pieces[max(0, number.place - _REACH) : number.place]) if not number.is_article else ():
        if piece.number_place in ("after", "either", *_HAVE_RATINGS):
            own = [other for other in pieces[: number.place] if other.measure is piece and not other.is_article]
            is_counted = piece.number_place in _HAVE_RATINGS and all(other.place < piece.place for other in own)
            return piece if not piece.negated and (not own or is_counted) else None
        if not (piece.text in ":+" or piece.concepts & {"link", "total", *COMPARISONS, *LOOSE}):
            break
    return None


def _has_own_number(pieces: list[Piece], measure: Piece) -> bool:
    """Whether a number follows the measure that is its own, as in "fp 6 smoke 4"."""
    later = next((piece for piece in pieces[measure.place + 1 :] if "link" not in piece.concepts), None)
    takes_one = measure.number_place in ("either", *_HAVE_RATINGS)
    return bool(takes_one and later and later.value is not None and not later.weak)


def _continuing_a_list(pieces: list[Piece], number: Piece) -> Binding:
    for piece in reversed(pieces[max(0, number.place - 3) : number.place]):
        if piece.value is not None:
            opens_a_phrase = number.is_article and any(
                later.text[0].isalnum() for later in pieces[number.place + 1 :][:1]
            )
            if opens_a_phrase or (piece.measure and not piece.is_rating):
                break
            number.weak = piece.weak = False
            return piece.binding
        if not (piece.text in ",+" or "and" in piece.concepts):
            break
    return Binding()


def _absorb_count(pieces: list[Piece], count: Piece) -> None:
    """In "three dice: 4, 2, 5" the later numbers are the dice, and the three only counts them."""
    measure = count.measure
    if not (measure and measure.number_place in _HAVE_RATINGS and count.place < measure.place) or count.is_article:
        return
    later = [piece for piece in pieces[measure.place :] if piece.value is not None and not piece.weak]
    own = [piece for piece in later if piece.measure in (None, measure) and not piece.comparison]
    if measure.number_place == "rated" and own and (len(own) > 1 or own[0].measure or not count.is_rating):
        count.binding = Binding(measure)
        for piece in own:
            piece.binding = Binding(measure, is_rating=True)
    elif len(own) == count.value and len(own) > 1:
        count.weak = True


def _nearby(pieces: list[Piece], number: Piece) -> list[Piece]:
    """The nearest measure on either side, as in "a 3 on the D3"."""
    found = []
    for side in (pieces[number.place + 1 :], pieces[: number.place][::-1]):
        for piece in side[:_REACH]:
            if piece.is_break or (piece.value is not None and not piece.weak):
                break
            is_size = piece.place < number.place and "unit" in piece.senses  # "a group of 2" counts no groups
            if piece.number_place and piece.number_place != "unit" and not (piece.negated or is_size):
                found.append(piece)
                break
    return found
