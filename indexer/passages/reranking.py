"""The second stage: the reranker reads the best candidates, and only as many as could still come first."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import isfinite

import numpy as np

from corpus.library import StoredPassage
from corpus.small_words import telling_words
from indexer.models import Reranker, Vectors
from indexer.passages.search import WORDS_WEIGHT, Candidate, Query
from indexer.passages.terms import terms_of, word_terms
from indexer.passages.units import Span, under_headings, unit_spans
from indexer.weights import Signs, by_teaching, weighed

DEEPEST = 6
"""Reading more gains nothing."""
_ROUND = 2
_GOOD_LOGIT = 2.0
"""A candidate that would lose even with this logit is not read."""
_LONGEST_READING, _LONGEST_LESSON = 900, 200
_CLOSER_READINGS = (450, 200)
_CARRIED_OVER = 0.5
_EXAMPLE = re.compile(
    r"\W*(?:(?:example|ex|beispiel|bsp|exemple|пример)(?:e|s|ы)?\s?\d*\s?[:.]"
    r"|(?:for example|an example|zum beispiel|ein beispiel|par exemple|например)\s?[:,])",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Hit:
    stored: StoredPassage
    signs: Signs
    is_taught: bool
    units: list[Span]
    """The passage's sentences, the likeliest to answer first."""
    logit: float = -np.inf
    """The reranker's, where it has read the passage."""
    lesson: str = ""
    """One that the question may be in other words. The reranker reads it with the passage."""

    @cached_property
    def retrieval(self) -> float:
        """The log odds of the passage against its rivals, before the reranker has read it."""
        return weighed("passage", by_teaching(self.signs, self.is_taught))

    @property
    def score(self) -> float:
        return self.score_with(self.logit) if isfinite(self.logit) else -np.inf

    def score_with(self, logit: float) -> float:
        return self.retrieval + weighed("reading", by_teaching({"logit": logit}, self.is_taught))


def is_example(stored: StoredPassage) -> bool:
    """An example tells a story, as questions do, and so outscores the rule that it shows."""
    return bool(_EXAMPLE.match(stored.passage.text))


def likeliest_first(query: Query, candidate: Candidate, stored: StoredPassage) -> list[Span]:
    text, lang = stored.passage.text, stored.document.lang
    spans = unit_spans(text)
    if len(spans) > 1:
        likelihood = candidate.unit_scores + WORDS_WEIGHT * _share_of_words(query, [text[a:b] for a, b in spans], lang)
        spans = [spans[at] for at in np.argsort(-likelihood, kind="stable")]
    return spans


def _share_of_words(query: Query, sentences: Sequence[str], lang: str) -> Vectors:
    """A sentence also gets some credit for the words before it, since it calls their subject "it"."""
    asked = [set(word_terms(word, lang)) for word in telling_words(query.text, query.languages)]
    held = [set(terms_of(sentence, lang)) for sentence in sentences]
    own = np.array([[len(word & terms) / len(word) for word in asked] for terms in held], np.float32)
    return np.asarray(np.maximum(own, _CARRIED_OVER * np.maximum.accumulate(own)).sum(axis=1) / max(1, len(asked)))


def rerank(reranker: Reranker, question: str, hits: Sequence[Hit]) -> list[Hit]:
    """`hits` come best first by retrieval. Those that were read are put in order, and the rest follow."""
    read: list[Hit] = []
    while True:
        best = max((hit.score for hit in read), default=-np.inf)
        waiting = hits[len(read) : DEEPEST][:_ROUND]
        if not waiting or waiting[0].score_with(_GOOD_LOGIT) < best:
            return [*sorted(read, key=lambda hit: -hit.score), *hits[len(read) :]]
        logits = reranker.score(question, [_reading(hit) for hit in waiting])
        read += [replace(hit, logit=float(logit)) for hit, logit in zip(waiting, logits, strict=True)]


def closer_look(reranker: Reranker, question: str, hit: Hit) -> float:
    """The best logit of the passage or its likeliest sentences alone: an answer can drown in a long paragraph."""
    excerpts = {_reading(hit, room) for room in _CLOSER_READINGS} - {_reading(hit)}
    return float(max([hit.logit, *reranker.score(question, sorted(excerpts))]))


def with_plain_sentence(reranker: Reranker, question: str, hit: Hit) -> Hit:
    """For a passage that a lesson names. That names no sentence, so unless one plainly answers, it is one unit."""
    text, units = hit.stored.passage.text, hit.units[:DEEPEST]
    if len(units) > 1:
        logits = reranker.score(question, [text[start:end] for start, end in units])
        units = [units[int(np.argmax(logits))] if max(logits) > 0 else (0, len(text))]
    return replace(hit, units=units)


def _reading(hit: Hit, room: int = _LONGEST_READING) -> str:
    """The passage, or as many of its likeliest sentences as fit in so many characters."""
    lengths = np.cumsum([end - start for start, end in hit.units])
    spans = hit.units[: max(1, int(np.searchsorted(lengths, room, side="right")))]
    passage = hit.stored.passage
    text = under_headings(passage, " ".join(passage.text[start:end] for start, end in sorted(spans)), 2)
    return f"{hit.lesson[:_LONGEST_LESSON]} {text}".lstrip()
