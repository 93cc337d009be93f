"""Sentences, half sentences and qualifiers that only one side has."""

from collections.abc import Iterator

from corpus.messages import Catalogue
from corpus.text import Span
from engine.translation.bitext import Bitext
from engine.translation.faults.registry import Fault, Stage, changed, translation_check
from engine.translation.faults.surplus import surplus_passage
from engine.translation.language.wording import Wording, within

say = Catalogue(__file__)

_QUALIFIERS = {"enemy", "failed", "successful", "immediately", "inactive", "difficult", "dangerous", "heavy"}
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
