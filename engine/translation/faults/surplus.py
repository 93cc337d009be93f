"""Which stretch of one side the other side lacks, by weighing what speaks for and against each."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import asinh, log1p, sqrt

import numpy as np
from scipy.optimize import linear_sum_assignment

from corpus.text import Span
from engine.translation.bitext import Bitext
from engine.translation.language.grammar import Cue
from engine.translation.language.wording import Wording, overlaps
from indexer.models import Vectors

# Log odds against a faithful pair, fitted by `python -m benchmarks.translations.weights`.
WEIGHTS = {
    "bias": -4.41,
    "phrase": 0.25,
    "sentence": 1.18,
    "lacking": 0.21,
    "needed": -3.18,
    "known_lacking": 2.96,
    "spare": -0.84,
    "shorter": 1.96,
    "fewer_words": 0.80,
    "more_clauses": 0.65,
    "more_conditions": 0.42,
    "lone_word": -1.19,
    "closer_without": 0.85,
}
_DOUBT = {"sentence": -1.0, "clauses": 0.3, "phrase": 2.0}
"""What the odds must exceed. Translators often spell a phrase out or leave it understood, and seldom a sentence."""
_WITH_OTHER_EVIDENCE = -4.5
_MOST_CLAUSES = 6
_MOST_STRETCHES = 200
_LEAST_SHORTFALL = 6
_GREATEST_GAIN = 0.1
_SHORTLIST = 3
_LONGEST_OPENING = 5


@dataclass(frozen=True)
class Stretch:
    span: Span
    kind: str
    signs: dict[str, float]

    @property
    def odds(self) -> float:
        return sum(WEIGHTS[name] * sign for name, sign in self.signs.items()) - _DOUBT[self.kind]


def surplus_passage(pair: Bitext) -> Span | None:
    """The stretch of the source that the target most surely lacks."""
    source = pair.source
    if not pair.target.size():
        if pair.target.written.strip() and not pair.target.intact and len(source.tokens) < _LONGEST_OPENING:
            return None  # "<name>" looks like markup, and "<имя>" does not
        return source.trimmed((0, len(source.plain))) if any(map(str.isalpha, source.plain)) else None
    # The model is the dear witness, so it is asked only where it could tip the scales.
    hopeful = [one for one in stretches(pair) if one.odds + WEIGHTS["closer_without"] > 0]
    heard = [with_closeness(pair, one) for one in sorted(hopeful, key=lambda one: -one.odds)[:_SHORTLIST]]
    best = max(heard, key=lambda one: one.odds, default=None)
    return best.span if best and best.odds > 0 else None


def passage_around(pair: Bitext, lost: Span) -> Span | None:
    """The stretch that went missing together with a number or a negation, if that did not go alone."""
    source = pair.source

    def holds(span: Span) -> bool:
        return span[0] <= lost[0] < span[1] and source.size(lost) <= source.size(span)

    around = [one for one in stretches(pair) if holds(one.span) and source.size(one.span) < 2 * pair.shortfall]
    best = max(around, key=lambda one: one.odds, default=None)
    if best and best.odds > _WITH_OTHER_EVIDENCE:
        return best.span
    if pair.reversed.unrendered or not pair.unrendered:
        return None
    # However long the target is, all its words are accounted for, and none of these is among them.
    rendered = [source.tokens[index].span for index in pair.links]
    gone = [span for span in _candidates(pair, False) if holds(span) and not any(overlaps(span, r) for r in rendered)]
    return max(gone, key=source.size, default=None)


def with_closeness(pair: Bitext, stretch: Stretch) -> Stretch:
    gain = (pair.without([stretch.span], []).closeness() - pair.closeness()) / _GREATEST_GAIN
    return Stretch(stretch.span, stretch.kind, stretch.signs | {"closer_without": max(-2, min(gain, 1))})


def stretches(pair: Bitext) -> Iterator[Stretch]:
    source, target = pair.source, pair.target
    more_sentences = _statements(source) > _statements(target)
    if not (source.tokens and target.tokens and (more_sentences or pair.shortfall >= _LEAST_SHORTFALL)):
        return
    match = np.clip((pair.similarity - 0.25) / 0.5, 0, 1)
    starts = [token.span[0] for token in source.tokens]
    # A small word such as "its" or "in" may stand for "own" or "within", or for their opposites.
    meant = {concept.contrast for term in target.terms if not term.named for concept in term.meanings} - {"words"}
    known = np.array([bool(t.quantity) or any(c.contrast not in meant for c in t.named) for t in source.tokens])
    unmatched, matched = ((1 - match.max(axis=1)) * known).tolist(), _matched(match)
    sole_matches = list(accumulate(_sole_matches(match).tolist(), initial=0))
    conditions = [cue.span[0] for cue in _conditions(source)]
    more_conditions = len(conditions) > len(_conditions(target))
    changes_subject = _opens_with_pronoun(source) != _opens_with_pronoun(target)
    answered = _answered_arithmetic(source, target)
    for span, kind in list(_candidates(pair, more_sentences).items())[:_MOST_STRETCHES]:
        first, last = bisect_left(starts, span[0]), bisect_left(starts, span[1])
        words = last - first
        if words in (0, len(starts)) or not (kind == "sentence" or pair.shortfall >= source.size(span) / 3):
            continue
        if kind != "sentence" and any(overlaps(span, part) for part in answered):
            continue
        if sole_matches[last] - sole_matches[first] > max(1.5, words / 3):
            continue  # plainly rendered, and not worth the weighing
        if kind != "sentence" and first == 0 and changes_subject and words <= _LONGEST_OPENING:
            continue
        kept = _matched(np.concatenate([match[:first], match[last:]]))
        spare = (len(target.tokens) - kept) - (len(starts) - words - kept) / 2
        yield Stretch(
            span,
            kind,
            {
                "bias": 1,
                "phrase": kind == "phrase",
                "sentence": kind == "sentence",
                "lacking": log1p(max(words - matched + kept, 0)),
                "needed": log1p(max(matched - kept, 0)),
                "known_lacking": log1p(sum(unmatched[first:last])),
                "spare": max(spare, 0) / sqrt(len(target.tokens) + 1),
                "shorter": asinh(pair.shortfall / sqrt(target.size() + 20)),
                "fewer_words": asinh((len(starts) - len(target.tokens)) / sqrt(len(starts))),
                "more_clauses": kind != "phrase" and len(source.clauses) > len(target.clauses),
                "more_conditions": more_conditions and any(span[0] <= at < span[1] for at in conditions),
                "lone_word": words == 1,
            },
        )


def _candidates(pair: Bitext, more_sentences: bool) -> dict[Span, str]:
    """Sentences, runs of clauses and phrases. Without its grammar, a language's small words would count as missing."""
    source = pair.source
    found = dict.fromkeys(map(source.trimmed, source.sentences), "sentence" if more_sentences else "clauses")
    if not pair.has_grammar:
        return found
    for size in range(_MOST_CLAUSES):
        for (start, _), (_, end) in zip(source.clauses, source.clauses[size:], strict=False):
            found.setdefault(source.trimmed((start, end)), "clauses")
    prepositions = [cue.span[0] for cue in source.cues("preposition")]
    for first, last in source.clauses:
        for start, end in pairwise([*(at for at in prepositions if first <= at < last), last]):
            found.setdefault(source.trimmed((start, end)), "phrase")
            found.setdefault(source.trimmed((start, last)), "phrase")
    return found


def _answered_arithmetic(source: Wording, target: Wording) -> list[Span]:
    """The source's factors and roundings, where the target has as many. They may differ, but are not missing."""
    factors = [[q.span for q in side.quantities if q.factor] for side in (source, target)]
    roundings = [[cue.span for cue in side.cues("rounding")] for side in (source, target)]
    return [span for here, there in (factors, roundings) if len(here) == len(there) for span in here]


def _opens_with_pronoun(side: Wording) -> bool:
    return any(not side.plain[: cue.span[0]].strip() for cue in side.cues("pronoun"))


def _statements(side: Wording) -> int:
    return len(side.sentences) + side.plain.count(";")


def _conditions(side: Wording) -> list[Cue]:
    return [cue for cue in side.cues("clause") if cue.name == "condition"]


def _sole_matches(match: Vectors) -> Vectors:
    """For each word of the source, how much of the target only it can account for."""
    others = match.sum(axis=0) - match
    sole: Vectors = np.maximum(match - others, 0).max(axis=1)
    return sole


def _matched(match: Vectors) -> float:
    """How many words have a rendering, where each renders only one."""
    return float(match[linear_sum_assignment(match, maximize=True)].sum())
