"""Kernel ridge regression from a question to a game's rules, solved for each question over its nearest lessons.

That ranks as well as one fit to all lessons, and leaves nothing to refit when a lesson is added.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from indexer.clauses.classifier import kernel
from indexer.lessons.store import Embedded, letters_of
from indexer.models import Vectors, unit_length
from indexer.passages.token_match import Bits
from indexer.weights import Signs

UNANSWERED = ""
"""The rule of a question that the game does not answer."""

_NEAREST = 80
_RIDGE = 0.8
_CENTRE_SHRINKAGE = 50
"""The mean of a few lessons is mostly their own meaning, and must not be taken away."""
_WELL_TAUGHT = 3
_SAME_QUESTION = (0.5, 0.95)
"""The likeness from which a question may be a lesson reworded, and that from which it is."""
_LETTERS_SHARE = 0.25
_WORTH_READING = 0.35


@dataclass(frozen=True)
class Recall:
    """What a game's lessons say of one question. Each mapping is by rule, and lacks those that are far from it."""

    ridge: dict[str, float]
    """Near 1 for a typical question of the rule, near 0 for any other."""
    reworded: dict[str, float]
    """From 0 to 1: how far the question is one of the rule's lessons in other words."""
    corrected: dict[str, float]
    """The same, for the lessons that a person gave to a rule that has many."""
    nearest: dict[str, str]
    """Of each rule's lessons, that which the question may be in other words, where that one lesson must decide."""

    def signs(self, rule: str) -> Signs:
        by_sign = {"ridge": self.ridge, "reworded": self.reworded, "corrected": self.corrected}
        return {name: by_rule.get(rule, 0) for name, by_rule in by_sign.items()}

    def likeliest(self, count: int) -> list[str]:
        return sorted(self.ridge, key=lambda rule: -sum(self.signs(rule).values()))[:count]


class LessonIndex:
    def __init__(
        self, questions: Sequence[str], rules: Sequence[str], by_person: Sequence[bool], lessons: Sequence[Embedded]
    ) -> None:
        self._questions, self._rules, self._lessons = questions, rules, lessons
        self._rows: dict[str, list[int]] = defaultdict(list)
        for row, rule in enumerate(rules):
            self._rows[rule].append(row)
        self._corrects = np.array([told and self.is_taught(rule) for rule, told in zip(rules, by_person, strict=True)])
        self._lone = np.flatnonzero(
            [told or not self.is_taught(rule) for rule, told in zip(rules, by_person, strict=True)]
        )
        vectors = np.frombuffer(b"".join(lesson.vector for lesson in lessons), np.int8)
        self._vectors = unit_length(vectors.reshape(len(lessons), -1))
        self._centre = self._vectors.sum(axis=0) / (len(lessons) + _CENTRE_SHRINKAGE)
        self._lengths = np.linalg.norm(self._vectors - self._centre, axis=1)
        letters = np.frombuffer(b"".join(lesson.letters for lesson in lessons), np.uint32)
        rows = np.repeat(np.arange(len(lessons), dtype=np.uint64), [len(lesson.letters) // 4 for lesson in lessons])
        postings = np.sort(letters.astype(np.uint64) << 32 | rows)
        self._runs, self._holders = (postings >> 32).astype(np.uint32), postings.astype(np.uint32)
        starts = np.flatnonzero(np.r_[True, self._runs[1:] != self._runs[:-1], True])
        squares = np.repeat(self._rarity(np.diff(starts)) ** 2, np.diff(starts))
        self._norms = np.sqrt(np.bincount(self._holders, squares))

    def is_taught(self, rule: str) -> bool:
        """Whether it has lessons enough to be judged by them, more than by its text."""
        return len(self._rows.get(rule, ())) >= _WELL_TAUGHT

    def tokens(self, rule: str, width: int) -> Bits:
        """A row of bits for each token of the rule's lessons."""
        joined = b"".join(self._lessons[row].tokens for row in self._rows.get(rule, ()))
        return np.frombuffer(joined, np.uint64).reshape(-1, width)

    def reworded(self, question: str, vector: Vectors) -> dict[str, float]:
        """That part of `recall` alone, which needs no regression."""
        return self._highest(_sameness(self._closeness(self._by_letters(letters_of(question)), vector)))

    def recall(self, question: str, vector: Vectors) -> Recall:
        letters = self._by_letters(letters_of(question))
        centred = unit_length(vector - self._centre)
        meaning = (np.einsum("ij,j->i", self._vectors, centred) - centred @ self._centre) / self._lengths
        likeness = kernel(letters, 0, meaning)
        near = np.argsort(-likeness, kind="stable")[:_NEAREST]
        shares = np.linalg.solve(self._gram(near) + _RIDGE * np.eye(len(near)), likeness[near])
        ridge: dict[str, float] = defaultdict(float, {UNANSWERED: 0} if UNANSWERED in self._rows else {})
        for row, share in zip(near, shares.tolist(), strict=True):
            ridge[self._rules[row]] += share
        closeness = self._closeness(letters, vector)
        sameness = _sameness(closeness)
        lone = self._lone[np.argsort(closeness[self._lone], kind="stable")[-_NEAREST:]]
        nearest = {self._rules[row]: self._questions[row] for row in lone if closeness[row] >= _WORTH_READING}
        return Recall(dict(ridge), self._highest(sameness), self._highest(sameness * self._corrects), nearest)

    def _closeness(self, letters: Vectors, vector: Vectors) -> Vectors:
        # einsum stays on this thread; BLAS would wake a pool that then spins against the models' threads.
        return np.asarray(np.einsum("ij,j->i", self._vectors, vector) + _LETTERS_SHARE * letters)

    def _highest(self, values: NDArray[np.floating]) -> dict[str, float]:
        rows = np.argsort(values, kind="stable")[-_NEAREST:]
        return {self._rules[row]: float(values[row]) for row in rows if values[row] > 0}

    def _rarity(self, holders: NDArray[np.integer]) -> Vectors:
        return np.asarray(1 + np.log((1 + len(self._lessons)) / (1 + holders)), np.float32)

    def _places(self, runs: NDArray[np.uint32]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        return np.searchsorted(self._runs, runs), np.searchsorted(self._runs, runs, "right")

    def _by_letters(self, runs: NDArray[np.uint32]) -> Vectors:
        """The cosine with every lesson. An unseen run counts as very rare, so strange words lower them all."""
        starts, ends = self._places(runs)
        rarity = self._rarity(ends - starts)
        holders = np.concatenate([self._holders[start:end] for start, end in zip(starts, ends, strict=True)])
        shared = np.bincount(holders, np.repeat(rarity**2, ends - starts), len(self._lessons))
        return np.asarray(shared / (self._norms * np.linalg.norm(rarity)), np.float32)

    def _gram(self, rows: NDArray[np.intp]) -> Vectors:
        each = [np.frombuffer(self._lessons[row].letters, np.uint32) for row in rows]
        runs, columns, counts = np.unique(np.concatenate(each), return_inverse=True, return_counts=True)
        held = np.zeros((len(rows), len(runs)), np.float32)
        held[np.repeat(np.arange(len(rows)), list(map(len, each))), columns] = 1
        starts, ends = self._places(runs[counts > 1])
        weights = np.ascontiguousarray(held[:, counts > 1] * self._rarity(ends - starts) / self._norms[rows, None], "f")
        letters = np.einsum("ik,jk->ij", weights, weights)
        np.fill_diagonal(letters, 1)
        vectors = unit_length(self._vectors[rows] - self._centre)
        return kernel(letters, 0, np.einsum("ik,jk->ij", vectors, vectors))


def _sameness(closeness: Vectors) -> NDArray[np.floating]:
    return np.interp(closeness, _SAME_QUESTION, (0, 1)) ** 2
