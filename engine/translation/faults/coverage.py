"""Sentences, half sentences and qualifiers that only one side has."""

from collections.abc import Iterator

from corpus.messages import Catalogue
from corpus.text import Span
from engine.translation.bitext import Bitext
from engine.translation.faults.registry import Evidence, Fault, Stage, changed, translation_check
from engine.translation.faults.surplus import surplus_passage
from engine.translation.language.wording import Wording, overlaps, within

say = Catalogue(__file__)

_QUALIFIERS = {"enemy", "failed", "successful", "immediately", "inactive", "difficult", "dangerous", "heavy"}
_MOST_WORDS = 12
_MISSED = 0.04
_LIMITS = {"only", "sole", "except", "not", "until", "not_before", "bound"}


@translation_check(Stage.PASSAGES, any_language=True)
def one_sided_passage(pair: Bitext) -> Iterator[Fault]:
    if span := surplus_passage(pair):
        yield omission(pair, span)
    elif span := surplus_passage(pair.reversed):
        yield addition(pair, span)


def omission(pair: Bitext, span: Span) -> Fault:
    return changed("omission", say("Missing from the translation: “{source}”"), pair, span, None)


def addition(pair: Bitext, span: Span) -> Fault:
    return changed("addition", say("Not in the source: “{target}”"), pair, None, span)


@translation_check(Stage.LEFTOVERS)
def dropped_qualifier(pair: Bitext) -> Iterator[Fault]:
    """A word such as "enemy" or "failed" is gone, and nothing in the target could stand for it."""
    spans = [
        term.span
        for term in pair.source.terms
        if any(c.family == "qualifiers" or c.name in _QUALIFIERS for c in term.named)
        and not any(pair.target.means(concept.name) for concept in term.meanings)
        and term in pair.unrendered
    ]
    for span in spans:
        if len(pair.source.tokens) > 3 and not pair.reversed.unrendered:
            yield changed("omission", say("The translation drops “{source}”."), pair, span, None)


@translation_check(Stage.LEFTOVERS)
def one_sided_only(pair: Bitext) -> Iterator[Fault]:
    if span := _unanswered_only(pair):
        yield changed("omission", say("The translation drops “{source}”."), pair, span, None)
    elif (span := _unanswered_only(pair.reversed)) and restricts_a_right(pair.target, span):
        yield changed("addition", say("The translation adds “{target}”."), pair, None, span)


@translation_check(Stage.WORDS, Evidence.HINT)
def dropped_attribute(pair: Bitext) -> Iterator[Fault]:
    """ "Storm round" became "round"."""
    if len(pair.source.tokens) > _MOST_WORDS:
        return
    for index, word in enumerate(pair.source.tokens):
        if word.quantity or (head := _head_of(pair.source, index)) < 0:
            continue
        if any(pair.target.means(concept.name) for concept in word.meanings) or index in pair.links:
            continue
        is_kept = head in pair.links and pair.similarity[head, pair.links[head]] == 1
        if is_kept and _stands_alone(pair, pair.links[head]) and pair.is_left_out(word.span):
            is_missed = pair.without([word.span], []).closeness() - pair.closeness() > _MISSED
            if is_missed and index not in pair.read_closely.links:
                yield changed("omission", say("The translation drops “{source}”."), pair, word.span, None)


def _head_of(side: Wording, index: int) -> int:
    """The index of the known thing that this word qualifies, or -1. French names the thing first."""
    head = index - 1 if side.lang == "fr" else index + 1
    if not 0 <= head < len(side.tokens) or not any(c.family == "things" for c in side.tokens[head].named):
        return -1
    first, second = sorted((side.tokens[index].span, side.tokens[head].span))
    joints = ("de", "d'") if side.lang == "fr" else ("",)
    return head if side.lower[first[1] : second[0]].strip() in joints and _may_qualify(side, index) else -1


def _may_qualify(side: Wording, index: int) -> bool:
    """In Russian a verb stands there just as well as an adjective."""
    return side.lang != "ru" or any(cue.span == side.tokens[index].span for cue in side.cues("adjective"))


def _stands_alone(pair: Bitext, column: int) -> bool:
    """Whether this word of the target is no compound, and has no spare word beside it."""
    target = pair.target
    span = target.tokens[column].span
    beside = [target.tokens[at] for at in (column - 1, column + 1) if 0 <= at < len(target.tokens)]
    spare = [word for word in beside if word in pair.reversed.unrendered and not word.quantity]
    scope = [cue.span for cue in target.cues("scope.stated")]
    return target.size(target.whole_words(span)) <= target.size(span) + 2 and all(
        any(overlaps(word.span, other) for other in scope) for word in spare
    )


def _unanswered_only(pair: Bitext) -> Span | None:
    source, target = pair.source, pair.target
    span = next((cue.span for cue in source.polarity if cue.name == "only"), None)
    if not span or any(quantity.bound in ("at_most", "exactly") for quantity in target.quantities):
        return None
    limits = [cue for cue in target.polarity if cue.name in _LIMITS]
    if not restricts_a_right(source, span):
        return span if len(source.tokens) > 3 and not (limits or pair.reversed.unrendered) else None
    # "May only walk" is "must walk", and "may only if it has not" is "may not if it has".
    duties = [sum(cue.name in ("must", "must_not") for cue in side.modals) for side in (source, target)]
    own_negations = sum(cue.name == "not" for cue in source.polarity)
    is_limited = len(limits) > own_negations or any(cue.name != "not" for cue in limits)
    return None if is_limited or duties[1] > duties[0] else span


def restricts_a_right(side: Wording, only: Span) -> bool:
    """Beside a "may", it is the rule itself. Elsewhere it often just adds stress."""
    return any(cue.name == "may" for cue in within(side.modals, side.clause_at(only)))
