"""Numbers, dice, references, units and signs that changed."""

import re
from collections.abc import Iterator
from dataclasses import replace

from corpus.messages import Catalogue
from corpus.text import Span
from engine.translation.bitext import Bitext
from engine.translation.comparison import Kind
from engine.translation.faults.coverage import addition, omission
from engine.translation.faults.pairing import are_equal, converts, is_firm, pair_quantities
from engine.translation.faults.registry import Evidence, Fault, Stage, changed, resting_on, translation_check
from engine.translation.faults.surplus import passage_around
from engine.translation.language.lexicon import WORD
from engine.translation.language.quantities import Quantity
from engine.translation.language.references import reference_at
from engine.translation.language.wording import Token, Wording

say = Catalogue(__file__)

_LOWERING = ("decrease", "penalty", "lose", "remove")
_SHORT_UNIT = re.compile(r"\w| ?(?:[A-ZА-Я]{1,3}\b|[^\W\d]\.|[^\w\s.,;:!?)])")
_RAISING = ("increase", "bonus", "add")


@translation_check(Stage.QUANTITIES, Evidence.VALUE, any_language=True)
def changed_values(pair: Bitext) -> Iterator[Fault]:
    pairing = pair_quantities(pair)
    # With other numbers lost or gained, it is a guess which stands for which.
    is_a_guess = any(map(is_firm, pairing.lost + pairing.gained))
    for one, other in pairing.differing:
        is_sure = not is_a_guess and "loose" not in (one.style, other.style)
        if pair.has_grammar or _are_comparable_anywhere(one, other):
            for fault in _changed_value(pair, one, other):
                yield fault if is_sure or one.factor or other.factor else resting_on(Evidence.WORDING, fault)


def _changed_value(pair: Bitext, one: Quantity, other: Quantity) -> Iterator[Fault]:
    if one.sides and (one.values, one.sides, one.modifier) == (other.values, other.sides, -other.modifier):
        yield changed("sign", say("The sign differs: “{source}” became “{target}”."), pair, one.span, other.span)
    elif one.sides or other.sides or (_counts_dice(pair.source, one) and _counts_dice(pair.target, other)):
        if not _plain_die(pair, one, other):
            yield changed("dice", say("The dice differ: “{source}” became “{target}”."), pair, one.span, other.span)
    elif one.unit and other.unit and one.unit != other.unit:
        yield changed("unit", say("“{target}” is not the same measure as “{source}”."), pair, one.span, other.span)
    else:
        yield changed("number", say("The number differs: “{source}” became “{target}”."), pair, one.span, other.span)


@translation_check(Stage.QUANTITIES, Evidence.VALUE, any_language=True)
def changed_references(pair: Bitext) -> Iterator[Fault]:
    for match in pair_quantities(pair).same:
        one, other = (
            reference_at(side.lower, side.lang, quantity.span)
            for side, quantity in zip((pair.source, pair.target), match, strict=True)
        )
        if one and other and one.differs_from(other):
            message = say("The reference differs: “{source}” became “{target}”.")
            yield changed("number", message, pair, one.span, other.span)


def _are_comparable_anywhere(one: Quantity, other: Quantity) -> bool:
    """In a language whose words are not known, a number may be spelt out, or be in a unit that cannot be read."""
    in_digits = one.style == other.style == "digits" and bool(one.sides) == bool(other.sides)
    return in_digits and not any(
        converts(known, replace(unknown, unit=unit))
        for known, unknown in ((one, other), (other, one))
        for unit in ("centimetre", "metre")
    )


def _counts_dice(side: Wording, quantity: Quantity) -> bool:
    following = (term for term in side.terms if term.span[0] == quantity.span[1] + 1)
    return any(concept.name == "die" for term in following for concept in term.named)


def _plain_die(pair: Bitext, one: Quantity, other: Quantity) -> bool:
    """2D6 against "two dice"."""
    sides = {one.sides, other.sides} == {6, None} and not (one.modifier or other.modifier)
    return sides and one.values == other.values and (pair.target if one.sides else pair.source).means("die")


@translation_check(Stage.QUANTITIES)
def unmatched_values(pair: Bitext) -> Iterator[Fault]:
    pairing = pair_quantities(pair)
    for lost in pairing.lost:
        if _is_missed(lost, pair.target) and not _is_a_name(pair, lost):
            passage, kind = passage_around(pair, lost.span), _kind(lost)
            message = say("The translation drops “{source}”.")
            yield omission(pair, passage) if passage else changed(kind, message, pair, lost.span, None)
    for gained in pairing.gained:
        if _is_missed(gained, pair.source) and not _is_a_name(pair.reversed, gained):
            passage, kind = passage_around(pair.reversed, gained.span), _kind(gained)
            message = say("The translation adds “{target}”.")
            yield addition(pair, passage) if passage else changed(kind, message, pair, None, gained.span)


def _is_a_name(pair: Bitext, quantity: Quantity) -> bool:
    """A word that both texts have, as "Elf", is a number in only one of their languages."""
    return quantity.style == "cardinal" and pair.source.quote(quantity.span) in WORD.findall(pair.target.plain)


def _kind(quantity: Quantity) -> Kind:
    return "dice" if quantity.sides else "number"


def _is_missed(quantity: Quantity, other_side: Wording) -> bool:
    if not is_firm(quantity) or quantity.label or any(are_equal(quantity, other) for other in other_side.quantities):
        return False
    if quantity.amount == 1 and not quantity.sign and not (quantity.sides and not other_side.means("die")):
        return False
    return not (quantity.amount == 0 and other_side.polarity)


@translation_check(Stage.QUANTITIES, Evidence.VALUE, any_language=True)
def changed_units(pair: Bitext) -> Iterator[Fault]:
    for one, other in pair_quantities(pair).same:
        if one.unit and other.unit and one.unit != other.unit and one.amount and not converts(one, other):
            yield changed("unit", say("The unit differs: “{source}” became “{target}”."), pair, one.span, other.span)


@translation_check(Stage.LEFTOVERS)
def dropped_unit(pair: Bitext) -> Iterator[Fault]:
    """A number stands bare, where the source says what it measures or counts."""
    for one, other in pair_quantities(pair).same:
        if (
            other.unit
            or other.factor
            or other.label
            or other.sides
            or other.style == "loose"
            or not _is_bare(pair.target, other)
        ):
            continue
        if one.unit:
            span, is_lost = one.span, not any(quantity.unit for quantity in pair.target.quantities)
        elif (
            one.style == "digits"
            and not (one.bound or one.sign)
            and (thing := _counted(pair.source, one))
            and _is_a_noun(pair.source, thing)
        ):
            span, is_lost = (one.span[0], thing.span[1]), not _counted(pair.target, other) and _is_gone(pair, thing)
        else:
            continue
        if is_lost:
            fault = changed("unit", say("“{source}” has lost its unit."), pair, span, other.span)
            yield fault if one.unit else resting_on(Evidence.HINT, fault)


def _is_bare(side: Wording, quantity: Quantity) -> bool:
    """Whether neither a word, a sign nor an icon follows that could be its unit."""
    end, word = quantity.span[1], _counted(side, quantity)
    is_marked = any(0 <= code.span[0] - end <= 1 and code.role != "tag" for code in side.codes)
    return not (is_marked or _SHORT_UNIT.match(side.plain, end) or (word and _is_a_noun(side, word)))


def _is_gone(pair: Bitext, thing: Token) -> bool:
    if any(concept.family == "things" for concept in thing.named) and " " in thing.word:
        return not any(pair.target.means(concept.name) for concept in thing.meanings)
    return thing in pair.unrendered and pair.is_left_out(thing.span)


def _is_a_noun(side: Wording, word: Token) -> bool:
    if side.lang == "de":
        return word.word.istitle()
    is_last = not side.plain[word.span[1] :].lstrip()[:1].isalpha()
    return len(word.word) > 2 and (is_last or side.lang == "ru" or word.word.endswith(("s", "x")))


def _counted(side: Wording, quantity: Quantity) -> Token | None:
    following = next((token for token in side.tokens if token.span[0] >= quantity.span[1]), None)
    return following if following and not side.plain[quantity.span[1] : following.span[0]].strip(" -") else None


@translation_check(Stage.QUANTITIES, Evidence.VALUE, any_language=True)
def changed_signs(pair: Bitext) -> Iterator[Fault]:
    for one, other in pair_quantities(pair).same:
        if one.sign == other.sign or one.label or other.label or not (pair.has_grammar or one.sign * other.sign):
            continue
        signs = {_direction(pair.source, one), _direction(pair.target, other)}
        unsigned = pair.target if one.sign else pair.source
        if signs == {1, -1} or (signs == {-1, 0} and not _is_negative_in_words(unsigned)):
            yield changed("sign", say("The sign differs: “{source}” became “{target}”."), pair, one.span, other.span)


@translation_check(Stage.LEFTOVERS)
def changed_direction(pair: Bitext) -> Iterator[Fault]:
    """ "Subtract 1" became "a bonus of 1". Two words that are plain opposites were marked as terms before."""
    for one, other in pair_quantities(pair).same:
        if is_firm(one) or is_firm(other):
            here = _direction(pair.source, one, pair.source.clause_at(one.span))
            there = _direction(pair.target, other, pair.target.clause_at(other.span))
            if here * there < 0 and not (pair.source.denial_of(one.span) or pair.target.denial_of(other.span)):
                message = say("The sign differs: “{source}” became “{target}”.")
                yield changed("sign", message, pair, _with_verb(pair.source, one), _with_verb(pair.target, other))


def _with_verb(side: Wording, quantity: Quantity) -> Span:
    """From the number to the nearest word that gives its direction."""
    start, end = quantity.span
    words = [term.span for term in side.terms if any(c.name in _LOWERING + _RAISING for c in term.named)]
    nearest = min(words, key=lambda span: abs(span[0] - start), default=quantity.span)
    return min(start, nearest[0]), max(end, nearest[1])


def _direction(side: Wording, quantity: Quantity, context: Span | None = None) -> int:
    """Its sign, written or said: "reduce by 1" is -1."""
    start, end = context or side.sentence_at(quantity.span)
    named = {concept.name for term in side.terms if start <= term.span[0] < end for concept in term.named}
    lowers, raises = (not named.isdisjoint(concepts) for concepts in (_LOWERING, _RAISING))
    return quantity.sign or raises - lowers


def _is_negative_in_words(side: Wording) -> bool:
    return any(map(side.means, _LOWERING)) or any(dash in side.plain for dash in ("– ", "- "))
