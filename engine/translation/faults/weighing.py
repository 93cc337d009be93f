"""Which faults are worth showing, and how sure they are.

In a free translation words come and go, so one more that differs says little. A fault counts for as much as the rest
of its pair is rendered word for word, and the freer the whole translation is, the more that takes.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import sqrt
from zlib import crc32

import numpy as np

from corpus.text import Span
from engine.translation.bitext import Bitext
from engine.translation.faults.registry import Evidence, Fault, find_faults
from engine.translation.language.wording import overlaps

_NEEDED = {Evidence.WORDING: (0.35, 0.75), Evidence.HINT: (0.5, 0.87)}
"""The least literalness at which a fault is shown: in a literal translation, and in a free one."""
_FREE, _LITERAL = 0.755, 0.785
"""The mean literalness of the two."""
_COMPARABLE, _WORD_FOR_WORD = 0.55, 0.9
_USUAL = 0.85
"""The literalness that a pair or a text is taken to have while it is too short to tell."""
_PRIOR_WORDS, _PRIOR_PAIRS = 3, 30
_SAMPLE, _FEWEST_WORDS = 150, 4
_BY_THEIR_WORDS = ("negation", "modality", "sign")
_ONE_SIDED = ("omission", "addition", "negation")


def literalness(pair: Bitext, source: Sequence[Span] = (), target: Sequence[Span] = ()) -> float:
    """Near 1 where all but these words have a rendering, and the two sides are as long as usual."""
    closely, best, loose = pair.read_closely, [_USUAL] * _PRIOR_WORDS, 0
    for view, marks in ((closely, source), (closely.reversed, target)):
        # One language has a small word where another has one that counts.
        small = [cue.span for cue in (*view.source.modals, *view.source.polarity, *view.source.cues("scope.stated"))]
        for index, token in enumerate(view.source.tokens):
            if not any(overlaps(token.span, span) for span in (*marks, *small)):
                best.append(view.similarity[index].max(initial=0))
                loose += index not in view.links
    rest = pair.without(source, target)
    lopsided = min(abs(rest.shortfall) / sqrt(rest.source.size() + 30), 4)
    return float(np.mean(best)) - 0.3 * loose / len(best) - 0.05 * lopsided


def freedom(pairs: Sequence[Bitext]) -> float:
    """From 0 for a literal translation to 1 for a free one. An edit elsewhere seldom changes the sample."""
    sentences = [pair for pair in pairs if min(len(pair.source.tokens), len(pair.target.tokens)) >= _FEWEST_WORDS]
    sample = sorted(sentences, key=lambda pair: crc32(pair.source.plain.encode(errors="replace")))[:_SAMPLE]
    mean = np.mean([*map(literalness, sample), *[_USUAL] * _PRIOR_PAIRS])
    return float(np.interp(mean, (_FREE, _LITERAL), (1, 0)))


def weighed(pair: Bitext, faults: Sequence[Fault], free: Callable[[], float]) -> list[Fault]:
    if not (pair.source.tokens and pair.target.tokens):
        return list(faults)
    # Words that seem to lack a rendering often have one when they are read in context.
    if lacking := {fault.kind for fault in faults if fault.kind in _ONE_SIDED and fault.evidence != Evidence.FORM}:
        closer = find_faults(pair.read_closely)
        faults = faults if lacking <= {fault.kind for fault in closer} else closer
    if all(fault.evidence == Evidence.FORM for fault in faults):
        return list(faults)
    marks = [fault for fault in faults if fault.kind in ("omission", "addition", "untranslated")]
    judged = (
        _judged(fault, literalness(pair, *([s for f in (fault, *marks) for s in f.marks[end]] for end in (0, 1))), free)
        for fault in faults
    )
    return [fault for fault in judged if fault]


def _judged(fault: Fault, literal: float, free: Callable[[], float]) -> Fault | None:
    if fault.evidence == Evidence.FORM:
        return fault
    if fault.evidence == Evidence.VALUE:
        return replace(fault, severity="certain" if literal >= _COMPARABLE else "doubtful")
    if literal < _NEEDED[fault.evidence][1] and literal < np.interp(free(), (0, 1), _NEEDED[fault.evidence]):
        return None
    is_plain = fault.evidence == Evidence.WORDING and fault.kind in _BY_THEIR_WORDS and literal >= _WORD_FOR_WORD
    return replace(fault, severity="certain") if is_plain else fault
