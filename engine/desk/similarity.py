"""Whether two questions ask the same, in other words or in another language."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache

import numpy as np

from corpus.languages import LANGUAGES
from corpus.text import words
from engine.library.games import find_game
from engine.workspace import Workspace
from indexer.models import Embedder, Vectors
from kb.desk.rulings import StoredRuling
from kb.game import Game

# Chosen for the default models on the tuning entries of tests/desk/paraphrases.yaml.
LEAST_COSINE = 0.5
LOGIT_WEIGHT = 0.025
SHARED_TERM_BONUS = 0.05
RULING_BEARS = 0.75
SAME_QUESTION = 0.88
SYNONYMS = 0.7
MOSTLY_THE_SAME_WORDS = 0.55
MOST_RERANKED = 5
MOST_OFFERED = 3
STEM_LENGTH = 5


@dataclass(frozen=True)
class _Question:
    text: str
    vector: Vectors
    terms: frozenset[str]


def rulings_answering(workspace: Workspace, question: str, rulings: Sequence[StoredRuling]) -> list[StoredRuling]:
    """Those of the rulings on questions that answer this one too, best first."""
    embedder = workspace.models.embedder
    candidates = []
    for ruling in rulings:
        game = find_game(workspace, ruling.game)
        asked, ruled = _read(embedder, game, question), _read(embedder, game, ruling.about)
        cosine = float(asked.vector @ ruled.vector)
        if cosine >= LEAST_COSINE and not _differ(embedder, asked, ruled):
            candidates.append((cosine + SHARED_TERM_BONUS * bool(asked.terms & ruled.terms), ruling))
    best = sorted(candidates, key=lambda candidate: -candidate[0])[:MOST_RERANKED]
    logits = workspace.models.reranker.score(question, [f"{ruling.about} {ruling.current.text}" for _, ruling in best])
    return [
        ruling
        for (score, ruling), logit in zip(best, logits, strict=True)
        if score + LOGIT_WEIGHT * logit >= RULING_BEARS
    ]


def rulings_near(workspace: Workspace, question: str, rulings: Sequence[StoredRuling]) -> list[StoredRuling]:
    """The rulings on the nearest questions, nearest first. Whether one answers this one is for a reader to judge."""
    embedder = workspace.models.embedder
    cosines = {
        ruling.id: float(_read(embedder, None, question).vector @ _read(embedder, None, ruling.about).vector)
        for ruling in rulings
    }
    near = [ruling for ruling in rulings if cosines[ruling.id] >= LEAST_COSINE]
    return sorted(near, key=lambda ruling: -cosines[ruling.id])[:MOST_OFFERED]


def first_of_kind(workspace: Workspace, game_id: str, questions: Sequence[str]) -> list[int]:
    """For each question, the position of the first that asks the same. In doubt, questions stay apart."""
    embedder = workspace.models.embedder
    game = find_game(workspace, game_id)
    read = [_read(embedder, game, question) for question in questions]
    vectors = np.stack([question.vector for question in read])
    firsts: list[int] = []
    for position, question in enumerate(read):
        close = map(int, np.flatnonzero(vectors[:position] @ question.vector >= SAME_QUESTION))
        alike = (other for other in close if firsts[other] == other and read[other].terms == question.terms)
        firsts.append(next((other for other in alike if not _differ(embedder, question, read[other])), position))
    return firsts


@lru_cache(maxsize=4096)
def _read(embedder: Embedder, game: Game | None, text: str) -> _Question:
    spaced = f" {_stems(text)} "
    terms = frozenset(term for phrase, term in _glossary(game).items() if f" {phrase} " in spaced)
    return _Question(text, embedder.embed([text], "query")[0], terms)


def _differ(embedder: Embedder, one: _Question, other: _Question) -> bool:
    """The models hardly notice one changed word, as in "can cavalry swim" and "can infantry swim"."""
    if one.terms - other.terms and other.terms - one.terms:
        return True
    numbers, other_numbers = (set(re.findall(r"\d+", question.text)) for question in (one, other))
    if numbers and other_numbers and numbers != other_numbers:
        return True
    return any(_unrelated(embedder, *pair) for pair in _replaced(one.text, other.text))


def _replaced(one: str, other: str) -> list[tuple[str, str]]:
    """Where two questions mostly share their words: the phrases that stand in each other's place."""
    left, right = (re.findall(r"[^\W_]+", text.lower()) for text in (one, other))
    matcher = SequenceMatcher(None, list(map(_stems, left)), list(map(_stems, right)), autojunk=False)
    if matcher.ratio() < MOSTLY_THE_SAME_WORDS:
        return []
    return [
        (" ".join(left[start:end]), " ".join(right[other_start:other_end]))
        for change, start, end, other_start, other_end in matcher.get_opcodes()
        if change == "replace" and start > 0  # the opening words only say that this is a question
    ]


def _unrelated(embedder: Embedder, phrase: str, other: str) -> bool:
    if max(map(len, f"{phrase} {other}".split())) <= 3:  # articles and pronouns
        return False
    first, second = embedder.embed([phrase, other], "query")
    return bool(first @ second < SYNONYMS)


def _stems(text: str) -> str:
    return " ".join(word[: STEM_LENGTH + max(0, len(word) - 8)] for word in words(text))


@lru_cache(maxsize=64)
def _glossary(game: Game | None) -> dict[str, str]:
    """The stems of each name, form and slang word of a term, with the term's id."""
    terms = game.glossary.values() if game else ()
    return {
        _stems(phrase): term.id
        for term in terms
        for lang in LANGUAGES
        for phrase in (term.name.in_language(lang), *term.forms.of(lang), *term.slang.of(lang))
    }
