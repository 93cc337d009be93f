"""The first stage: FAISS and BM25 each name some passages, and all of those are scored by both."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

import faiss
import numpy as np
from numpy.typing import NDArray

from corpus.languages import LANGUAGES, Language
from corpus.library import StoredDocument
from corpus.small_words import telling_words
from indexer.models import Vectors, unit_length
from indexer.passages.store import Segments
from indexer.passages.terms import FULL_WEIGHT, WEIGHT_BITS, one_slip_away, stem_terms, word_terms
from indexer.passages.thesaurus import Phrase, stemmed
from indexer.passages.token_match import Bits, similarity
from indexer.weights import Signs
from kb.table_talk import Synonyms

# These only choose the passages to look at more closely, on scales that do not depend on what else the library holds.
_COSINE_WEIGHT = 6.0
WORDS_WEIGHT = 16.0
_FOREIGN_WORDS_WEIGHT = 8.0
_SYNONYMS_WEIGHT, _FOREIGN_SYNONYMS_WEIGHT = 12.0, 30.0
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
    synonyms: Sequence[Sequence[Synonyms]] = ()
    """For each of its phrases that has any."""


@dataclass(frozen=True)
class Candidate:
    document: StoredDocument
    position: int
    score: float
    unit_scores: Vectors
    """How well each of the passage's units fits the query's meaning."""
    signs: Signs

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
        spoken = np.array([document.lang in query.languages for document in self._documents])[self._document_of]
        words, synonyms = (
            np.convolve(share, _NEIGHBOURS)[2:-2]
            for share in (self._share_of_words(segments, query), self._share_of_synonyms(segments, query))
        )
        by_words = np.where(spoken, WORDS_WEIGHT, _FOREIGN_WORDS_WEIGHT) * words
        by_words += np.where(spoken, _SYNONYMS_WEIGHT, _FOREIGN_SYNONYMS_WEIGHT) * synonyms
        most = min(_BEST_BY_WORDS, len(by_words))
        chosen = {
            *np.argpartition(-by_words, most - 1)[:most].tolist(),
            *self._nearest(query.vector).tolist(),
            *(self._start[document.wording] + position for document, position in also),
        }
        passages = sorted(chosen)
        places = [self._place(passage) for passage in passages]
        stored = [segments.vectors(document.wording, position) for document, position in places]
        firsts = np.cumsum([0, *map(len, stored)])
        units = unit_length(np.concatenate(stored))
        cosines = np.einsum("ij,j->i", units, query.vector)  # too small a product to wake BLAS's threads for
        whole = np.einsum("ij,j->i", unit_length(np.add.reduceat(units, firsts[:-1])), query.vector)
        meaning = (1 - _WHOLE_PASSAGE_SHARE) * np.maximum.reduceat(cosines, firsts[:-1]) + _WHOLE_PASSAGE_SHARE * whole
        scores = _COSINE_WEIGHT * meaning + by_words[passages]
        by_unit = _COSINE_WEIGHT * cosines

        def signs(at: int) -> Signs:
            passage, foreign = passages[at], "" if spoken[passages[at]] else "foreign "
            return {
                "meaning": float(meaning[at]),
                f"{foreign}words": float(words[passage]),
                f"{foreign}synonyms": float(synonyms[passage]),
            }

        return [
            Candidate(*places[at], float(scores[at]), by_unit[firsts[at] : firsts[at + 1]], signs(at))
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
        rarity = _rarity(holders, total)
        entries = np.frombuffer(b"".join(blobs), np.uint32)
        passages = (entries >> WEIGHT_BITS) + np.repeat(list(map(starts.__getitem__, row_segments)), lengths)
        gains = (entries & (1 << WEIGHT_BITS) - 1) * np.repeat(rarity[numbers], lengths)
        attainable = FULL_WEIGHT * rarity[[numbering[term] for term in terms]].sum()
        return np.asarray(np.bincount(passages, gains, total) / attainable)

    def _share_of_synonyms(self, segments: Segments, query: Query) -> NDArray[np.float64]:
        """As `_share_of_words`, where any synonym in a book's language stands for the query's phrase."""
        total = len(self._document_of)
        if not query.synonyms:
            return np.zeros(total)
        spoken = [lang for lang in LANGUAGES if any(document.lang == lang for document in self._documents)]
        meant = [
            {(lang, stemmed(name, lang)) for group in groups for lang in spoken for name in group[lang]}
            for groups in query.synonyms
        ]
        asked: list[set[tuple[Language, Phrase]]] = [
            {(lang, (word_terms(word, lang)[0],)) for lang in spoken}
            for word in telling_words(query.text, query.languages)
        ]
        owners = {segments.ids[document.wording]: document for document in self._documents}
        held: dict[tuple[str, str], list[NDArray[np.int64]]] = defaultdict(list)
        stems = {stem for phrases in (*meant, *asked) for _, phrase in phrases for stem in phrase}
        for stem, segment, blob in segments.postings(stems, owners):
            start = self._start[owners[segment].wording] << WEIGHT_BITS
            held[owners[segment].lang, stem].append(np.frombuffer(blob, np.uint32).astype(np.int64) + start)

        def weights(lang: str, stem: str) -> Vectors:
            entries, found = np.concatenate(held[lang, stem]), np.zeros(total, np.float32)
            found[entries >> WEIGHT_BITS] = (entries & (1 << WEIGHT_BITS) - 1) / FULL_WEIGHT
            return found

        def best(phrases: Collection[tuple[Language, Phrase]]) -> tuple[Vectors, float]:
            found = np.zeros(total, np.float32)
            for lang, phrase in phrases:
                if phrase and all((lang, stem) in held for stem in phrase):
                    found = np.maximum(found, np.min([weights(lang, stem) for stem in phrase], axis=0))
            return found, float(_rarity(np.array(np.count_nonzero(found)), total))

        gained = sum(rarity * found for found, rarity in map(best, meant))
        return np.asarray(gained / sum(rarity for _, rarity in map(best, asked)), np.float64)


def _rarity(holders: NDArray[np.number], total: int) -> NDArray[np.float64]:
    return np.asarray(np.log1p((total - holders + 0.5) / (holders + 0.5)))


def with_tokens(
    segments: Segments, tokens: Vectors, candidates: Sequence[Candidate], lessons: Callable[[int, int], Bits]
) -> list[Candidate]:
    """The candidates with how closely they match each of the query's tokens, alone and with their lessons.

    `lessons` takes a candidate's place in the list, and the width of a token's bits.
    """
    counts, bits = zip(*(segments.tokens(one.document.wording, one.position) for one in candidates), strict=True)
    taught = [lessons(at, bits[0].shape[1]) for at in range(len(candidates))]
    similar = similarity(tokens, np.concatenate([*bits, *taught]))
    own, *by_lessons = np.split(similar, np.cumsum([sum(map(len, bits)), *map(len, taught)])[:-1], axis=1)
    by_unit = np.maximum.reduceat(own, np.cumsum([0, *np.concatenate(counts).tolist()])[:-1], axis=1)
    by_passage = np.split(by_unit, np.cumsum(list(map(len, counts)))[:-1], axis=1)
    return [
        replace(
            one,
            unit_scores=one.unit_scores + _TOKENS_WEIGHT * units.mean(axis=0),
            signs={
                **one.signs,
                "tokens": float(units.max(axis=1).mean()),
                "lesson tokens": float((np.hstack([units, more]).max(axis=1) - units.max(axis=1)).mean()),
            },
        )
        for one, units, more in zip(candidates, by_passage, by_lessons, strict=True)
    ]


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
