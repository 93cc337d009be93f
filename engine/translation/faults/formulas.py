"""Stock phrases that say the same in words of very different number."""

from collections.abc import Iterator

from corpus.text import Span
from engine.translation.bitext import Bitext
from engine.translation.faults.registry import Marks, equivalence
from engine.translation.language.grammar import Cue
from engine.translation.language.wording import DENYING, Wording


@equivalence
def same_formula(pair: Bitext) -> Iterator[Marks]:
    """ "If both players have the same score" is "bei Gleichstand", and "abgerundet" is "arrondi à l'inférieur"."""
    for group in ("formulas", "rounding"):
        here = pair.source.cues(group)
        there = pair.target.cues(group) if here else []
        if here and [cue.name for cue in here] == [cue.name for cue in there]:
            yield [cue.span for cue in here], [cue.span for cue in there]


@equivalence
def none_but(pair: Bitext) -> Iterator[Marks]:
    """ "Nobody except a sniper" is "only a sniper", and "not what it cannot see" is "only what it sees"."""
    source, target = pair.source, pair.target
    only = [cue for cue in target.polarity if cue.name == "only"]
    if len(only) <= sum(cue.name == "only" for cue in source.polarity) or _denials(target):
        return
    denials = _denials(source)
    names = [cue.name for cue in denials]
    # In "никто, кроме него, не может" the commas part the two words of one negation.
    cancel_out = (len(names) == 2 and "not" in names) or names == ["not", "except", "not"]
    if cancel_out and source.sentence_at(denials[0].span) == source.sentence_at(denials[-1].span):
        yield [cue.span for cue in denials], [only[0].span]


def _denials(side: Wording) -> list[Cue]:
    return [cue for cue in side.polarity if cue.name in (*DENYING, "except")]


@equivalence
def not_before(pair: Bitext) -> Iterator[Marks]:
    """ "Not before it has reloaded" is "only after it has reloaded"."""
    denials = _denials(pair.source)
    only = [cue for cue in pair.target.polarity if cue.name in ("only", "not_before")]
    if len(denials) == 1 and only and not _denials(pair.target):
        before, after = _naming(pair.source, "before"), _naming(pair.target, "after")
        if len(before) == len(after) == 1:
            yield [denials[0].span, *before], [only[0].span, *after]


def _naming(side: Wording, name: str) -> list[Span]:
    return [term.span for term in side.terms if any(concept.name == name for concept in term.named)]
