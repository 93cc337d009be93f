"""The first stage: FAISS and BM25 each name some passages, and all of those are scored by both."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

import faiss
import numpy as np
from numpy.typing import NDArray

from corpus.library import StoredDocument
from corpus.small_words import telling_words
from indexer.models import Vectors, unit_length
from indexer.passages.store import Segments
from indexer.passages.terms import FULL_WEIGHT, WEIGHT_BITS, one_slip_away, stem_terms, word_terms
from indexer.passages.token_match import similarity

# Scores are in the reranker's logits, on scales that do not depend on what else the library holds.
_COSINE_WEIGHT = 6.0
WORDS_WEIGHT = 16.0
_FOREIGN_WORDS_WEIGHT = 8.0
_TOKENS_WEIGHT = 32.0
_WHOLE_PASSAGE_SHARE = 2 / 3
_NEIGHBOURS = np.array([0.04, 0.08, 1, 0.08, 0.04])
"""A rule often leaves its subject to the passages around it."""
_NEAREST_UNITS = 200
_BEST_BY_WORDS = 40
_SHORTEST_TYPO, _LONGEST_TYPO = 4, 24
_MOST_TYPOS = 8

Place = tuple[StoredDocument, int]
"""A passage, by its document and its position there."""


@dataclass(frozen=True)
class Query:
    text: str
    vector: Vectors
    languages: Sequence[str]
    """The languages that it may be in: more than one where a few words do not tell."""


@dataclass(frozen=True)
class Candidate:
    document: StoredDocument
    position: int
    score: float
    unit_scores: Vectors
    """How well each of the passage's units fits the query's meaning."""

    @property
    def place(self) -> tuple[str, int]:
        """The same in every game that holds this wording."""
        return self.document.wording, self.position


class Scope:
    """Some documents, searched as one. It keeps a bit for each dimension in memory, and reads the rest as needed."""

    def __init__(self, segments: Segments, documents: Sequence[StoredDocument]) -> None:
        self._documents = list({document.wording: document for document in documents}.values())
        sizes = [document.passages for document in self._documents]
        starts = np.cumsum([0, *sizes])
        self._start = {document.wording: int(starts[at]) for at, document in enumerate(self._documents)}
        self._document_of = np.repeat(np.arange(len(sizes), dtype=np.int32), sizes)
        owners, signs = zip(*(segments.signs(wording) for wording in self._start), strict=True)
        self._passage_of = np.concatenate([own + start for own, start in zip(owners, starts, strict=False)])
        self._index = faiss.IndexBinaryFlat(8 * signs[0].shape[1])
        self._index.add(np.concatenate(signs))

    def search(self, segments: Segments, query: Query, also: Collection[Place] = ()) -> list[Candidate]:
        """Best first. The passages in `also` are scored wherever they rank."""
        spoken = [document.lang in query.languages for document in self._documents]
        weights = np.where(spoken, WORDS_WEIGHT, _FOREIGN_WORDS_WEIGHT)[self._document_of]
        by_words = weights * np.convolve(self._share_of_words(segments, query), _NEIGHBOURS)[2:-2]
        most = min(_BEST_BY_WORDS, len(by_words))
        chosen = {
            *np.argpartition(-by_words, most - 1)[:most].tolist(),
            *self._nearest(query.vector).tolist(),
            *(self._start[document.wording] + position for document, position in also),
        }
        places = [self._place(passage) for passage in sorted(chosen)]
        stored = [segments.vectors(document.wording, position) for document, position in places]
        firsts = np.cumsum([0, *map(len, stored)])
        units = unit_length(np.concatenate(stored))
        cosines = np.einsum("ij,j->i", units, query.vector)  # too small a product to wake BLAS's threads for
        whole = np.einsum("ij,j->i", unit_length(np.add.reduceat(units, firsts[:-1])), query.vector)
        meaning = (1 - _WHOLE_PASSAGE_SHARE) * np.maximum.reduceat(cosines, firsts[:-1]) + _WHOLE_PASSAGE_SHARE * whole
        scores = _COSINE_WEIGHT * meaning + by_words[sorted(chosen)]
        by_unit = _COSINE_WEIGHT * cosines
        return [
            Candidate(*places[at], float(scores[at]), by_unit[firsts[at] : firsts[at + 1]])
            for at in map(int, np.argsort(-scores, kind="stable"))
        ]

    def _place(self, passage: int) -> Place:
        document = self._documents[self._document_of[passage]]
        return document, passage - self._start[document.wording]

    def _nearest(self, vector: Vectors) -> NDArray[np.int64]:
        faiss.omp_set_num_threads(1)  # more gain nothing on one query
        _, units = self._index.search(np.packbits(vector > 0)[None], min(_NEAREST_UNITS, self._index.ntotal))
        return np.asarray(self._passage_of[units[0]])

    def _share_of_words(self, segments: Segments, query: Query) -> NDArray[np.float64]:
        """BM25 for every passage, as a share of what a passage with each of the query's terms would get."""
        starts = {segments.ids[wording]: start for wording, start in self._start.items()}
        spoken = [document.lang for document in self._documents if document.lang in query.languages]
        lang = spoken[0] if spoken else self._documents[0].lang
        asked = {word: word_terms(word, lang) for word in telling_words(query.text, query.languages)}
        terms = {term for own in asked.values() for term in own}
        rows = segments.postings(terms, starts)
        if spoken:
            held = {term for term, _, _ in rows}
            strange = [word for word, own in asked.items() if own[0] not in held]
            rows += segments.postings(_respelt(segments, starts, strange, lang) - terms, starts)
        total = len(self._document_of)
        if not rows:
            return np.zeros(total)
        row_terms, row_segments, blobs = zip(*rows, strict=True)
        numbering = {term: number for number, term in enumerate(sorted(terms.union(row_terms)))}
        numbers = list(map(numbering.__getitem__, row_terms))
        lengths = np.array(list(map(len, blobs))) // 4
        holders = np.bincount(numbers, lengths, len(numbering))
        rarity = np.log1p((total - holders + 0.5) / (holders + 0.5))
        entries = np.frombuffer(b"".join(blobs), np.uint32)
        passages = (entries >> WEIGHT_BITS) + np.repeat(list(map(starts.__getitem__, row_segments)), lengths)
        gains = (entries & (1 << WEIGHT_BITS) - 1) * np.repeat(rarity[numbers], lengths)
        attainable = FULL_WEIGHT * rarity[[numbering[term] for term in terms]].sum()
        return np.asarray(np.bincount(passages, gains, total) / attainable)


def with_tokens(segments: Segments, tokens: Vectors, candidates: Sequence[Candidate]) -> list[Candidate]:
    """The candidates, best first, with credit for how closely they match each of the query's tokens."""
    counts, bits = zip(*(segments.tokens(one.document.wording, one.position) for one in candidates), strict=True)
    unit_starts = np.cumsum([0, *np.concatenate(counts).tolist()])[:-1]
    by_unit = _TOKENS_WEIGHT * np.maximum.reduceat(similarity(tokens, np.concatenate(bits)), unit_starts, axis=1)
    rescored = [
        replace(one, score=one.score + float(own.max(axis=1).mean()), unit_scores=one.unit_scores + own.mean(axis=0))
        for one, own in zip(candidates, np.split(by_unit, np.cumsum(list(map(len, counts)))[:-1], axis=1), strict=True)
    ]
    return sorted(rescored, key=lambda one: -one.score)


def _respelt(segments: Segments, scope: Collection[int], strange: Sequence[str], lang: str) -> set[str]:
    """The terms of the books' own words that are one slip away from words that the books lack."""
    suspects = [word for word in strange if word.isalpha() and _SHORTEST_TYPO <= len(word) <= _LONGEST_TYPO]
    guesses = sorted({guess for word in suspects[:_MOST_TYPOS] for guess in one_slip_away(word)})
    by_stem = {
        stem: guess
        for stem, guess in zip(stem_terms(guesses, lang), guesses, strict=True)
        if len(stem) > _SHORTEST_TYPO
    }
    held = {term for term, _, _ in segments.postings(by_stem, scope)}
    return {term for stem in held for term in word_terms(by_stem[stem], lang)}
