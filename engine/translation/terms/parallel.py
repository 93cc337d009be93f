"""Aligned text to look terms up in: a comparison's pairs, or a built-in game's editions."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from corpus.text import Lines
from engine.library.games import valid_language
from engine.translation.comparison import Pair
from engine.translation.terms.phrases import Column
from engine.translation.workbench.reviews import Review
from kb.game import Game
from kb.loading import game_folders, load_game

say = Catalogue(__file__)


@dataclass(frozen=True)
class Place:
    source: Lines | None = None
    target: Lines | None = None
    clause: str | None = None


@dataclass(frozen=True, eq=False)
class Parallel:
    source: Column
    target: Column
    places: Sequence[Place]


def parallel_of(review: Review) -> Parallel:
    return _of_pairs(tuple(review.pairs), review.languages)


def built_in_game(game: str) -> Game:
    if game not in game_folders():
        raise UmpireError(say("Only the built-in games have editions: {games}.", games=list(game_folders())))
    return load_game(game)


@lru_cache(maxsize=8)
def parallel_editions(game: str, source: str, target: str) -> Parallel:
    clauses = built_in_game(game).clauses.values()
    left, right = (
        Column([clause.text.in_language(valid_language(lang)) for clause in clauses], lang) for lang in (source, target)
    )
    return Parallel(left, right, [Place(clause=clause.id) for clause in clauses])


@lru_cache(maxsize=2)
def _of_pairs(pairs: tuple[Pair, ...], languages: tuple[str, str]) -> Parallel:
    return Parallel(
        Column([pair.source_text for pair in pairs], languages[0]),
        Column([pair.target_text for pair in pairs], languages[1]),
        [Place(pair.source, pair.target) for pair in pairs],
    )
