"""The likeliest reading of a question among a game's checks, and whether it is safe to rule on."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from corpus.detection import detect_language
from corpus.languages import Language
from engine.checks.registry import RuleCheck, sound_checks
from engine.checks.rules import Settled
from engine.checks.validation import valid_facts
from engine.situations.declared.declaration import Told, texts_of
from engine.situations.declared.network import load_network
from engine.situations.declared.readings import Askable, Reading, readings
from engine.situations.declared.words import Meanings
from indexer.models import DEFAULT_EMBEDDER, Embedder
from kb.game import Game
from kb.vocabulary import LANGUAGE_FOLDER

CALIBRATION_FILE = LANGUAGE_FOLDER / "mentions.json"
LEAST_FOR_A_RULING = 0.75
"""For the chance that the check is the right one, times the chance that the facts give this ruling."""
LEAST_FOR_A_FORM = 0.3


@dataclass(frozen=True)
class Read:
    check: RuleCheck
    facts: Mapping[str, Any]
    doubtful: Sequence[str]
    """The facts that may have been misread, and those that the ruling lacks."""
    is_sure: bool
    """Otherwise the facts only fill in the check's form, for the asker to confirm."""


def chosen(found: Sequence[Reading]) -> Read | None:
    best = max(found, key=_fit, default=None)
    if best is None or not (best.facts or best.doubtful) or _fit(best) < LEAST_FOR_A_FORM:
        return None
    doubtful = list(dict.fromkeys([*best.doubtful, *(best.ruling.missing if best.ruling else ())]))
    is_sure = best.is_a_rival and not best.is_barred and _fit(best) * best.chance >= LEAST_FOR_A_RULING
    return Read(best.check, best.facts, doubtful, is_sure)


def read_situation(
    question: str, lang: Language, game: Game, ranked: Sequence[str], house: Settled, embedder: Embedder, cache: Path
) -> Read | None:
    """None where the question describes no situation of a check that has examples. `ranked` holds rule ids."""
    _recall(game, lang, embedder, cache)
    checks = askable_checks(game, embedder)
    read = chosen(readings(question, lang, checks, ranked, house, meanings_of(embedder), load_network()))
    is_calibrated = embedder.name == DEFAULT_EMBEDDER
    return read if read is None or is_calibrated else replace(read, is_sure=False)


@lru_cache(maxsize=64)
def askable_checks(game: Game, embedder: Embedder) -> list[Askable]:
    checks = [check for check in sound_checks(game).values() if check.entry.examples]
    return [Askable(check, examples_of(check), meanings_of(embedder)) for check in checks]


@lru_cache(maxsize=256)
def _recall(game: Game, lang: Language, embedder: Embedder, cache: Path) -> None:
    checks = (check for check in sound_checks(game).values() if check.entry.examples)
    texts = {text for check in checks for text in texts_of(check.facts, examples_of(check), lang)}
    meanings_of(embedder).recall(sorted(texts), cache)


def examples_of(check: RuleCheck) -> list[Told]:
    return [
        Told(one.ask, detect_language(one.ask), valid_facts(one.given, check.facts)) for one in check.entry.examples
    ]


@lru_cache(maxsize=4)
def meanings_of(embedder: Embedder) -> Meanings:
    return Meanings(embedder)


def _fit(reading: Reading) -> float:
    """The chance that its check is the one which the question calls for."""
    return 1 / (1 + math.exp(-sum(_weights()[name] * sign for name, sign in reading.signs.items())))


@lru_cache(maxsize=1)
def _weights() -> dict[str, float]:
    return dict(json.loads(CALIBRATION_FILE.read_bytes()))
