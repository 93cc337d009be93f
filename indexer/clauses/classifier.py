"""Kernel ridge regression from a question to a score for each topic."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from corpus.detection import language_votes
from corpus.languages import LANGUAGES, Language
from indexer.clauses.lessons import Lesson, Topic
from indexer.clauses.lexical import LexicalIndex, count_ngrams
from indexer.clauses.terms import TermTable, count_terms, sole_term
from indexer.models import Vectors

RIDGE = 0.4
SHRINKAGE = 0.1
SPELLING_VOTES = 3
_BLOCK = 256
_NEIGHBOURS = 5
_ARRAYS = ("centre", "whitening", "vectors", "coefficients", "languages", "labels")


def kernel(letters: Vectors, terms: Vectors | float, meaning: Vectors) -> Vectors:
    """Shared letters and terms count most where the meaning agrees too."""
    similarity = (letters + 0.2 * terms) * (0.5 + meaning) + 0.5 * letters * terms + (0.1 + 0.3 * meaning) * meaning
    return np.asarray(similarity, np.float32)


def fit(lessons: Sequence[Lesson], embedded: Vectors, table: TermTable, folder: Path) -> None:
    from scipy.linalg import cho_factor, cho_solve

    topics = {topic: column for column, topic in enumerate(dict.fromkeys(lesson.topic for lesson in lessons))}
    labels = np.array([topics[lesson.topic] for lesson in lessons], np.int32)
    targets = np.eye(len(topics), dtype=np.float32)[labels]
    centre, whitening = embedded.mean(axis=0), _whitening(embedded, targets, labels)
    vectors = _unit((embedded - centre) @ whitening)
    letters = LexicalIndex.build([count_ngrams(lesson.text) for lesson in lessons])
    terms = LexicalIndex.build([count_terms(lesson.text, lesson.lang, table) for lesson in lessons])
    factor = cho_factor(_gram(letters, terms, vectors).T, lower=True, overwrite_a=True, check_finite=False)
    coefficients = np.ascontiguousarray(cho_solve(factor, targets, check_finite=False))
    languages = np.array([LANGUAGES.index(lesson.lang) for lesson in lessons], np.int8)
    letters.save(folder, "letters")
    terms.save(folder, "terms")
    arrays: list[NDArray[np.generic]] = [centre, whitening, vectors, coefficients, languages, labels]
    for name, array in zip(_ARRAYS, arrays, strict=True):
        np.save(folder / f"{name}.npy", array)
    (folder / "names.json").write_text(json.dumps({"topics": list(topics), "terms": table}))


def _whitening(embedded: Vectors, targets: Vectors, labels: NDArray[np.int32]) -> Vectors:
    """Shrinks the directions in which questions of one topic differ, which are mostly language and phrasing."""
    spread = embedded - (targets.T @ embedded / targets.sum(axis=0)[:, None])[labels]
    variances, directions = np.linalg.eigh(spread.T @ spread)
    whitening: Vectors = directions / np.sqrt(variances + SHRINKAGE * variances.mean())
    return whitening


def _unit(vectors: Vectors) -> Vectors:
    scaled: Vectors = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return scaled


def _gram(letters: LexicalIndex, terms: LexicalIndex, vectors: Vectors) -> Vectors:
    """Only the upper triangle is filled, which is all that the factorisation reads."""
    count = len(vectors)
    matrices = [letters.matrix(count), terms.matrix(count)]
    gram = np.zeros((count, count), np.float32)
    for start in range(0, count, _BLOCK):
        block, rest = slice(start, start + _BLOCK), slice(start, None)
        by_letters, by_terms = ((matrix[block] @ matrix[rest].T).toarray() for matrix in matrices)
        gram[block, rest] = kernel(by_letters, by_terms, vectors[block] @ vectors[rest].T)
    gram[np.diag_indices(count)] += RIDGE
    return gram


@dataclass(frozen=True)
class Scores:
    by_topic: dict[Topic, float]
    """Near 1 for a typical question of the topic, near 0 for any other."""
    familiarity: float
    """How like the game's own questions this one is."""
    coverage: float
    """The share of the question's wording that the best clause's lessons use too."""
    lessons: int
    """How many texts the best clause was learnt from."""
    lang: Language
    sole_term: str | None


class Classifier:
    def __init__(self, folder: Path) -> None:
        self._letters, self._terms = LexicalIndex.load(folder, "letters"), LexicalIndex.load(folder, "terms")
        self._centre, self._whitening, self._vectors, self._coefficients, self._languages, self._labels = (
            np.load(folder / f"{name}.npy") for name in _ARRAYS
        )
        names = json.loads((folder / "names.json").read_bytes())
        self._topics = [Topic(*topic) for topic in names["topics"]]
        self._table: TermTable = names["terms"]
        self._is_clause = np.array([topic.kind == "clause" for topic in self._topics])
        self._on_topic = np.array([topic.kind != "chatter" for topic in self._topics])[self._labels]

    def score(self, question: str, embedded: Vectors) -> Scores:
        ngrams, count = count_ngrams(question), len(self._labels)
        letters = self._letters.similarities(ngrams, count)
        lang = self._language_of(question, letters)
        terms = self._terms.similarities(count_terms(question, lang, self._table), count)
        # einsum stays on this thread; BLAS would wake a pool that then spins against the models' threads.
        vector = _unit(np.einsum("i,ij->j", embedded - self._centre, self._whitening))
        similarity = kernel(letters, terms, np.einsum("ij,j->i", self._vectors, vector))
        scores = np.einsum("i,ij->j", similarity, self._coefficients)
        of_best_clause = self._labels == np.where(self._is_clause, scores, -np.inf).argmax()
        return Scores(
            dict(zip(self._topics, scores.tolist(), strict=True)),
            float(np.sort(similarity[self._on_topic])[-_NEIGHBOURS:].mean()),
            self._letters.coverage(ngrams, of_best_clause),
            int(of_best_clause.sum()),
            lang,
            sole_term(question, lang, self._table),
        )

    def _language_of(self, question: str, letters: Vectors) -> Language:
        """Two words of slang hold no small word to go by, but are spelt like one language's lessons."""
        votes = language_votes(question)
        if any(character.isalpha() for character in question):
            votes[LANGUAGES[int(np.bincount(self._languages, letters**2).argmax())]] += SPELLING_VOTES
        return votes.most_common(1)[0][0]
