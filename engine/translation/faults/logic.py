"""Negation, and may against must."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from corpus.messages import Catalogue
from corpus.text import Span
from engine.translation.bitext import Bitext, are_contrasted
from engine.translation.faults.coverage import addition, omission, restricts_a_right
from engine.translation.faults.registry import Fault, Stage, changed, translation_check
from engine.translation.faults.surplus import passage_around
from engine.translation.language.grammar import Cue
from engine.translation.language.wording import DENYING, Token, Wording, overlaps, within

say = Catalogue(__file__)

_NEGATING = ("not", "without", "barred", "except")
_NEUTRAL = ("idiom", "again")
_LIMITING = {"only", "sole", "bound"}
_WORDS_IN_THEIR_OWN_RIGHT = ("hindered", "free", "lacking", "prefix")
_CLEARLY_FURTHER = 0.02
_FEWEST_WORDS = 3
_REACH = 5
"""Across how many words a negation may be answered by a word of another kind."""
_REVERSED = say("The rule is reversed: “{source}” became “{target}”.")
_MODAL_CHANGES = {
    ("may", "must"): say("A choice became a duty: “{source}” is rendered as “{target}”."),
    ("must", "may"): say("A duty became a choice: “{source}” is rendered as “{target}”."),
    ("must_not", "need_not"): say("A ban became a choice: “{source}” is rendered as “{target}”."),
    ("need_not", "must_not"): say("A choice became a ban: “{source}” is rendered as “{target}”."),
}


@translation_check(Stage.LOGIC)
def changed_negation(pair: Bitext) -> Iterator[Fault]:
    if not (pair.source.tokens and pair.target.tokens):
        return  # a bare "No" or "None"
    if cue := _unanswered_negation(pair):
        passage = _passage_of(pair, cue)
        message = say("The translation drops the negation “{source}”.")
        if only := _spare_only(pair.reversed):
            yield changed("negation", _REVERSED, pair, cue.span, only)
        else:
            yield omission(pair, passage) if passage else changed("negation", message, pair, cue.span, None)
    elif cue := _unanswered_negation(pair.reversed):
        passage = _passage_of(pair.reversed, cue)
        message = say("The translation adds the negation “{target}”.")
        if only := _spare_only(pair):
            yield changed("negation", _REVERSED, pair, only, cue.span)
        else:
            yield addition(pair, passage) if passage else changed("negation", message, pair, None, cue.span)


def _spare_only(pair: Bitext) -> Span | None:
    """The "only" of "only leaders may", where the target has "leaders may not"."""
    if any(cue.name in _LIMITING for cue in pair.target.polarity):
        return None
    return next((cue.span for cue in pair.source.polarity if cue.name == "only"), None)


def _unanswered_negation(pair: Bitext) -> Cue | None:
    """A negation for which the target has neither one of its own nor a word such as "unless" or "forbidden"."""
    here, there = ([cue for cue in side.polarity if cue.name not in _NEUTRAL] for side in (pair.source, pair.target))
    if not any(cue.name in _NEGATING for cue in here):
        return None
    here, there = _unpaired(pair, here, there, lambda a, b: a.name == b.name)
    here, there = _unpaired(pair, here, there, lambda a, b: a.name in _NEGATING and b.name in _NEGATING)
    if {"except", "not"} <= {cue.name for cue in here} and any(cue.name == "only" for cue in there):
        return None  # "nobody except a sniper" is "only a sniper"
    repeated = _repeated_negations(pair.source)
    negations = [cue for cue in here if cue.name in _NEGATING]
    if len(negations) <= repeated:
        return None
    _, there = _unpaired(pair, here, there, lambda a, b: {a.name, b.name} <= _LIMITING)
    there = [cue for cue in there if not _renders_a_word(pair.reversed, cue)]
    negations, _ = _unpaired(pair, negations, there, lambda a, b: _answers(pair, a, b))
    return next((cue for cue in negations[repeated:] if not _is_reworded(pair, cue)), None)


def _answers(pair: Bitext, negation: Cue, cue: Cue) -> bool:
    """Whether a word of another kind says what the negation says."""
    source = pair.source
    if pair.words_between(negation.span, cue.span) > _REACH:
        return False
    restricts = cue.name == "only" or (cue.name == "sole" and restricts_a_right(pair.target, cue.span))
    if restricts and negation.name in ("not", "barred"):
        return _leaves_an_exception(pair, negation)
    if cue.name == "until" and negation.name == "not":  # "as long as it has not", "not yet"
        clause = source.clause_at(negation.span)
        return any(opening.name == "condition" for opening in within(source.cues("clause"), clause)) or bool(
            within(source.cues("yet"), clause)
        )
    return True


def _leaves_an_exception(pair: Bitext, negation: Cue) -> bool:
    """ "Not before", "not without", "no more" and "no other" can be said with "only". A bare "not" cannot."""
    side = pair.source
    partners = [cue for cue in side.polarity if cue != negation and cue.name not in _NEUTRAL]
    partners, _ = _unpaired(pair, partners, pair.target.polarity, lambda a, b: a.name == b.name == "not")
    return bool(within(partners + side.cues("comparing") + side.cues("remainder"), side.sentence_at(negation.span)))


def _unpaired(
    pair: Bitext, here: Sequence[Cue], there: Sequence[Cue], fits: Callable[[Cue, Cue], bool]
) -> tuple[list[Cue], list[Cue]]:
    """What is left of each side's cues once those that fit are paired, the nearest first."""
    left, right = list(here), list(there)
    fitting = [(one, other) for one in here for other in there if fits(one, other)]
    if len(fitting) > 1:
        fitting.sort(key=lambda cues: pair.words_between(cues[0].span, cues[1].span))
    for one, other in fitting:
        if one in left and other in right:
            left.remove(one)
            right.remove(other)
    return left, right


def _renders_a_word(pair: Bitext, cue: Cue) -> bool:
    """ "Blocks" answers no negation where it only renders the verb of "does not block"."""
    index = pair.source.token_at(cue.span)
    if cue.name not in _WORDS_IN_THEIR_OWN_RIGHT or index not in pair.links:
        return False
    if cue.name == "prefix":  # "unactivated" does answer "not activated"
        word = pair.target.tokens[pair.links[index]].span
        return any(other.name not in DENYING and overlaps(other.span, word) for other in pair.target.polarity)
    return bool(pair.similarity[index, pair.links[index]] >= 0.8) and not pair.source.tokens[index].opposes


def _negated(side: Wording, negation: Cue) -> Token | None:
    following = (token for token in side.tokens if token.span[0] >= negation.span[1])
    return next(following, side.tokens[-1] if side.tokens else None)


def _passage_of(pair: Bitext, negation: Cue) -> Span | None:
    """What is missing with the negation, if the negated word is missing too."""
    return passage_around(pair, negation.span) if _negated(pair.source, negation) in pair.unrendered else None


def _is_reworded(pair: Bitext, negation: Cue) -> bool:
    """ "Has not moved" is "stood still": the negated word is gone too, and the model prefers the sentence as it is."""
    negated = _negated(pair.source, negation)
    if negation.name == "barred" or negated not in pair.unrendered or not pair.reversed.unrendered:
        return False
    if negated and any(_is_the_opposite(negated, other) for other in pair.reversed.unrendered):
        return True
    bans = [sum(cue.name == "must_not" for cue in side.modals) for side in (pair.source, pair.target)]
    if bans[0] > bans[1] or passage_around(pair, negation.span):
        return False
    return pair.without([negation.span], []).closeness() < pair.closeness() - _CLEARLY_FURTHER


def _is_the_opposite(one: Token, other: Token) -> bool:
    """ "Not hidden" is "in the open"."""
    return are_contrasted(one, other) and all(concept.family != "things" for concept in one.named)


def _repeated_negations(side: Wording) -> int:
    """ "Cannot move and cannot fire" is "cannot move or fire"."""
    negations = [cue.span for cue in side.polarity if cue.name == "not"]
    joints = [cue.span[1] for cue in side.cues("clause") if cue.name == "joining"]
    return sum(
        any(0 <= start - joint <= 1 for joint in joints) and not set(side.plain[before:start]) & set(".;:(")
        for (_, before), (start, _) in pairwise(negations)
    )


@translation_check(Stage.LOGIC)
def changed_modality(pair: Bitext) -> Iterator[Fault]:
    lost, gained = _unpaired(pair, pair.source.modals, pair.target.modals, lambda a, b: a.name == b.name)
    for (was, now), message in _MODAL_CHANGES.items():
        swaps = [(one, other) for one in lost if one.name == was for other in gained if other.name == now]
        if swaps and not _may_only(pair, was):
            one, other = min(swaps, key=lambda cues: pair.words_between(cues[0].span, cues[1].span))
            yield changed("modality", message, pair, one.span, other.span)


@translation_check(Stage.LEFTOVERS)
def one_sided_may(pair: Bitext) -> Iterator[Fault]:
    """ "They add" became "they may add"."""
    if span := _lone_may(pair):
        yield changed("modality", say("A choice became a rule: the translation drops “{source}”."), pair, span, None)
    elif span := _lone_may(pair.reversed):
        yield changed("modality", say("A rule became a choice: the translation adds “{target}”."), pair, None, span)


def _lone_may(pair: Bitext) -> Span | None:
    source, target = pair.source, pair.target
    if [cue.name for cue in source.modals] != ["may"] or (target.intact or target).modals:
        return None
    if len(source.tokens) < _FEWEST_WORDS and not source.plain.rstrip().endswith("."):
        return None  # a heading
    may = source.modals[0].span
    is_plain = any(cue.span == may for cue in source.cues("plain_may")) and not within(
        source.polarity, source.clause_at(may)
    )
    is_plain = is_plain and len(target.cues("leeway")) <= len(source.cues("leeway"))
    is_near_verb = is_plain and source.tokens_before((may[1], may[1])) in pair.read_closely.links
    return may if is_near_verb and pair.is_left_out(may) else None


@translation_check(Stage.LOGIC)
def moved_negation(pair: Bitext) -> Iterator[Fault]:
    """ "Cannot enter woods but may cross streams" became "may enter woods but cannot cross streams"."""
    sides = (pair.source, pair.target)
    if not all(any(cue.name == "not" for cue in side.polarity) and len(side.clauses) > 1 for side in sides):
        return
    lost, gained = _negation_of_one_twin(pair), _negation_of_one_twin(pair.reversed)
    if lost and gained and not any(cue.name in ("only", "except") for side in sides for cue in side.polarity):
        message = say("The negation has moved from “{source}” to “{target}”.")
        clauses = changed("negation", message, pair, pair.source.clause_at(lost), pair.target.clause_at(gained))
        yield replace(clauses, source=(lost,), target=(gained,))


def _negation_of_one_twin(pair: Bitext) -> Span | None:
    """One in a clause whose twin has nothing that could negate."""
    for here, there in pair.twin_clauses:
        negations = [cue.span for cue in within(pair.source.polarity, here) if cue.name == "not"]
        stated = _is_a_statement(pair.source, here) and _is_a_statement(pair.target, there)
        if negations and stated and not within(pair.target.cues("polarity"), there):
            return negations[0]
    return None


def _is_a_statement(side: Wording, clause: Span) -> bool:
    """ "Or rivers" and "after combat" are none: they share the negation of the words before them."""
    openers = {cue.name for cue in within(side.cues("clause"), clause)}
    words = side.tokens_before((clause[1], clause[1])) - side.tokens_before(clause)
    return bool(within(side.modals, clause)) or ("opening" not in openers and words >= 2 + ("joining" in openers))


@translation_check(Stage.LOGIC)
def exchanged_modals(pair: Bitext) -> Iterator[Fault]:
    """Each side has a "may" and a "must", but in the other's clause."""
    here, there = pair.source.modals, pair.target.modals
    if len({cue.name for cue in here}) < 2 or sorted(cue.name for cue in here) != sorted(cue.name for cue in there):
        return
    modals = [(within(here, left), within(there, right)) for left, right in pair.twin_clauses]
    swaps = {(a[0].name, b[0].name): (a[0].span, b[0].span) for a, b in modals if len(a) == len(b) == 1}
    for (was, now), message in _MODAL_CHANGES.items():
        if (was, now) in swaps and (now, was) in swaps:
            yield changed("modality", message, pair, *swaps[was, now])


def _may_only(pair: Bitext, was: str) -> bool:
    """ "May only move at a walk" is "must move at a walk", and "may be at most 1 away" is "must be within 1"."""
    permitting, obliging = (pair.source, pair.target) if was == "may" else (pair.target, pair.source)
    limits = {q.span[0] for q in obliging.quantities if q.bound == "at_most"}
    if permitting.cues("ceiling") and limits - {offer.span[0] for offer in obliging.cues("leeway")}:
        return True
    limited = [any(cue.name in _LIMITING for cue in side.polarity) for side in (permitting, obliging)]
    return limited == [True, False]
