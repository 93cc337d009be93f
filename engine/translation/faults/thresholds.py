"""Thresholds, comparisons and rounding: where a rule draws its line."""

import re
from collections.abc import Iterator

from corpus.messages import Catalogue
from corpus.text import Span
from engine.translation.bitext import Bitext
from engine.translation.faults.coverage import addition, omission
from engine.translation.faults.pairing import pair_quantities, same_threshold
from engine.translation.faults.registry import Fault, Marks, Stage, changed, equivalence, translation_check
from engine.translation.language.grammar import Cue
from engine.translation.language.quantities import Quantity
from engine.translation.language.wording import DENYING, Wording, overlaps, within

say = Catalogue(__file__)

_DENIED = {"more": "at_most", "at_most": "more", "less": "at_least", "at_least": "less"}
_MIRRORED = ({"more", "less"}, {"at_least", "at_most"})
_TOP_FACE = 6
_LISTED = re.compile(r"(?:,| ?/)? ?(?:(?:or|или|oder|ou) (?:(?:a|eine[rm]?|un|de) )?)?")
_DASH = re.compile(r" ?[–—-] ?")
_BEFORE_LIMIT = 16
"""How many characters before a number a word may stand and still soften it."""
_THRESHOLD_DIFFERS = say("The threshold differs: “{source}” became “{target}”.")


@equivalence
def denied_threshold(pair: Bitext) -> Iterator[Marks]:
    """ "May not move more than 6" is "may move at most 6", and "no unit within 1" is "all further than 1"."""
    for here, there in _rival_limits(pair):
        denial = pair.source.denial_of(here.span)
        if denial and _DENIED.get(here.name) == there.name and _denies_less(pair, here.span, there.span):
            yield [*_with_modals(pair.source, here), denial.span], _with_modals(pair.target, there)


def _denies_less(pair: Bitext, source: Span, target: Span) -> bool:
    """Whether the target's sentence has fewer negations: one of its own may stand beyond a comma."""
    here, there = (
        sum(cue.name in DENYING for cue in within(side.polarity, side.sentence_at(span)))
        for side, span in ((pair.source, source), (pair.target, target))
    )
    return there < here


def _with_modals(side: Wording, limit: Cue) -> list[Span]:
    """ "Must not exceed", "must be at most" and "may be at most" say the same."""
    return [limit.span, *(modal.span for modal in within(side.modals, side.clause_at(limit.span)))]


def _rival_limits(pair: Bitext) -> Iterator[tuple[Cue, Cue]]:
    """The two sides' limits on one number, or on one thing that is no number."""
    if not any(cue.name in DENYING for cue in pair.source.polarity):
        return
    pairing = pair_quantities(pair)
    for one, other in pairing.same + pairing.differing:
        if (here := _limit(pair.source, one)) and (there := _limit(pair.target, other)):
            yield here, there
    yield from _rival_comparisons(pair)


def _limit(side: Wording, quantity: Quantity) -> Cue | None:
    """A number's threshold, which may stand elsewhere in its clause: "6 nicht überschreiten", "may only move 6"."""
    if quantity.bound and quantity.bound_words:
        return Cue(quantity.bound, quantity.bound_words)
    only = [Cue("at_most", cue.span) for cue in side.polarity if cue.name == "only"]
    return next(iter(within(_comparisons(side) + only, side.clause_at(quantity.span))), None)


@equivalence
def same_comparison(pair: Bitext) -> Iterator[Marks]:
    """ "Inférieur ou égal" is "höchstens so hoch", though one says low and the other high."""
    here = _comparisons(pair.source)
    there = _comparisons(pair.target) if here else []
    names = [cue.name for cue in here + there] if len(here) == len(there) == 1 else []
    if names == ["at_most", "at_most"]:
        yield _with_modals(pair.source, here[0]), _with_modals(pair.target, there[0])
    elif names == ["at_least", "at_least"] or (set(names) in _MIRRORED and _are_turned(pair, here[0], there[0])):
        yield [here[0].span], [there[0].span]


def _are_turned(pair: Bitext, here: Cue, there: Cue) -> bool:
    """ "The roll is lower than the morale" is "the morale is higher than the roll"."""
    following = pair.links.get(pair.source.neighbours(here.span)[1])
    return following is not None and following <= pair.target.neighbours(there.span)[0]


@equivalence
def listed_faces(pair: Bitext) -> Iterator[Marks]:
    """4+ is "4, 5 or 6" and "4–6"."""
    for start, one in enumerate(pair.source.quantities):
        if here := one.span if one.bound == "at_least" and not one.unit else _faces_from(pair.source, start):
            for index, other in enumerate(pair.target.quantities):
                if other.values == one.values and (there := _faces_from(pair.target, index)):
                    yield [here], [there]


def _faces_from(side: Wording, index: int) -> Span | None:
    first = last = side.quantities[index]
    for face in side.quantities[index + 1 :]:
        gap = side.lower[last.span[1] : face.span[0]]
        follows = _LISTED.fullmatch(gap) and last.amount == (face.amount or 0) - 1
        if face.unit or not (follows or (_DASH.fullmatch(gap) and face.amount == _TOP_FACE)):
            break
        last = face
    return (first.span[0], last.span[1]) if last is not first and last.amount == _TOP_FACE else None


@translation_check(Stage.QUANTITIES)
def changed_thresholds(pair: Bitext) -> Iterator[Fault]:
    for one, other in pair_quantities(pair).same:
        if one.bound == other.bound or same_threshold(one, other):
            continue
        if one.bound and other.bound:
            # "No unit within 1 inch" is "every unit more than 1 inch away".
            negated = [sum(cue.name == "not" for cue in side.polarity) for side in (pair.source, pair.target)]
            differs = _DENIED.get(one.bound) != other.bound or negated[0] == negated[1]
        else:
            differs = _is_unbounded(pair, one, other) if one.bound else _is_unbounded(pair.reversed, other, one)
        if differs:
            yield changed("sign", _THRESHOLD_DIFFERS, pair, *_with_denial(pair, one.span, other.span))


def _with_denial(pair: Bitext, source: Span, target: Span) -> tuple[Span, Span]:
    """A negation that only one side has before its threshold is part of the threshold, and no second fault."""
    here, there = pair.source.denial_of(source), pair.target.denial_of(target)
    if here and not there:
        return (min(here.span[0], source[0]), source[1]), target
    if there and not here:
        return source, (min(there.span[0], target[0]), target[1])
    return source, target


def _is_unbounded(pair: Bitext, bounded: Quantity, bare: Quantity) -> bool:
    """Whether the target states as a plain amount what the source states as a limit."""
    if bounded.bound == "exactly" or _hints_at_bound(pair.target):
        return False
    if bounded.bound == "at_least" and bounded.amount == 1:  # who can move at least one hex can move one
        sides = ((pair.source, bounded), (pair.target, bare))
        return not any(cue.name == "may" for side, q in sides for cue in within(side.modals, side.clause_at(q.span)))
    if bounded.bound != "at_most":
        return True
    is_limited = any(cue.name in ("only", "sole", "not", "until", "bound") for cue in pair.target.polarity)
    is_limited |= len(pair.target.modals) > len(pair.source.modals)  # "carries up to 10" is "can carry 10"
    is_vague = within(pair.target.cues("vicinity"), (bare.span[0] - _BEFORE_LIMIT, bare.span[1] + _BEFORE_LIMIT))
    is_reach = within(pair.source.cues("vicinity"), (bounded.span[0], bounded.span[0] + 3))
    ends_range = any(0 <= bare.span[0] - other.span[1] <= len(" bis ") for other in pair.target.quantities)
    return bare.style != "loose" and bare.amount != 1 and not (is_limited or is_vague or is_reach or ends_range)


def _hints_at_bound(side: Wording) -> bool:
    """Whether it compares in words that stand too far from any number to be read with it."""
    loose = (cue for group in ("bound_before", "bound_after", "comparing") for cue in side.cues(group))
    return any(not any(q.span[0] <= cue.span[0] < q.span[1] for q in side.quantities) for cue in loose)


@translation_check(Stage.QUANTITIES)
def changed_comparison(pair: Bitext) -> Iterator[Fault]:
    """ "Equal to or higher than the morale" became "higher than the morale"."""
    for here, there in _rival_comparisons(pair):
        if _is_clear(pair.source, here) and _is_clear(pair.target, there):
            yield changed("sign", _THRESHOLD_DIFFERS, pair, *_with_denial(pair, here.span, there.span))


def _rival_comparisons(pair: Bitext) -> Iterator[tuple[Cue, Cue]]:
    here = _comparisons(pair.source)
    there = _comparisons(pair.target) if here else []
    if len(here) == len(there) and sorted(cue.name for cue in here) != sorted(cue.name for cue in there):
        yield from ((one, other) for one, other in zip(here, there, strict=True) if one.name != other.name)


def _comparisons(side: Wording) -> list[Cue]:
    """Those that are not read as part of a number."""
    return [cue for cue in side.cues("comparisons") if not any(overlaps(cue.span, q.span) for q in side.quantities)]


def _is_clear(side: Wording, comparison: Cue) -> bool:
    """ "Exceeds" may go with an "equals" that stands some words away."""
    equals = within(side.cues("equality"), side.sentence_at(comparison.span))
    return comparison.name in ("at_least", "at_most") or not equals


@translation_check(Stage.QUANTITIES)
def changed_rounding(pair: Bitext) -> Iterator[Fault]:
    for one, other in zip(pair.source.cues("rounding"), pair.target.cues("rounding"), strict=False):
        if one.name != other.name:
            message = say("The rounding differs: “{source}” became “{target}”.")
            yield changed("sign", message, pair, one.span, other.span)
    if not pair.target.cues("fractions"):
        yield from (omission(pair, cue.span) for cue in pair.source.cues("rounding"))
    if not pair.source.cues("fractions"):
        yield from (addition(pair, cue.span) for cue in pair.target.cues("rounding"))
