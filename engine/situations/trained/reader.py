"""The situation that a question on a shipped game describes, and whether it is safe to rule on."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from engine.checks.registry import RuleCheck
from engine.checks.rules import Settled
from engine.situations.declared.readings import VERDICTS, ruling_on
from engine.situations.trained.network import load_network
from engine.situations.trained.readings import Reading, best_reading
from engine.situations.trained.tokens import Token, tokens_of
from kb.game import Game
from kb.vocabulary import LANGUAGE_FOLDER

CALIBRATION_FILE = LANGUAGE_FOLDER / "situations.json"
MOST_WORDS = 250
LEAST_FOR_A_VERDICT = 0.97
"""The calibrated chance that the verdict is right."""
LEAST_FOR_ITS_CLAUSE = 0.9
"""The same, for the deciding clause to be cited before the one that the search found."""
LEAST_FOR_NO_VERDICT = 0.8
"""The network's own chance, where the check finds a fact missing or the text unclear."""
LEAST_FOR_A_FORM = 0.3
"""The network's chance that the question is a situation for some check."""
_NEAR_RANKS = 3


@dataclass(frozen=True)
class Understood:
    check: str
    facts: Mapping[str, Any]
    is_sure: bool
    """Otherwise the facts only fill in the check's form, for the asker to confirm."""
    clauses: Sequence[str] = ()
    """Those that decide on these facts, where the verdict is likely."""
    doubtful: Sequence[str] = ()
    """The facts to look at before confirming."""


def read_question(
    question: str, game: Game, ranking: Sequence[str], confidence: float, house: Settled
) -> Understood | None:
    """None where the question describes no situation, or the network was not trained on the game.

    `ranking` holds the clauses that the search found, and `confidence` how sure it is that the first one answers.
    `house` holds the gaps that the umpire has settled.
    """
    tokens = tokens_of(question)
    reading = reading_of(tokens, game, house)
    if reading is None or reading.chance + reading.opposed < LEAST_FOR_A_FORM:
        return None
    filling, ruling = reading.filling, reading.ruling
    signs = signs_of(reading, tokens, ranking, confidence)
    if ruling.verdict in VERDICTS:
        chance = 1 / (1 + math.exp(-sum(_weights()[name] * sign for name, sign in signs.items())))
        is_sure = chance >= LEAST_FOR_A_VERDICT
    else:
        chance = reading.chance * signs["near the best clauses"]
        is_sure = chance >= LEAST_FOR_NO_VERDICT
    doubtful = () if is_sure else [*filling.doubtful, *ruling.missing] or _turning(filling.check, filling.facts, house)
    is_likely = chance >= (0.5 if ruling.house_gaps else LEAST_FOR_ITS_CLAUSE)  # the search takes a gap for a silence
    clauses = ruling.clauses if is_likely and ruling.verdict in VERDICTS else ()
    return Understood(filling.check.id, filling.facts, is_sure, clauses, list(dict.fromkeys(doubtful)))


def reading_of(tokens: Sequence[Token], game: Game, house: Settled) -> Reading | None:
    network = load_network()
    if game.id not in network.slots or not 1 < len(tokens) <= MOST_WORDS:
        return None
    return best_reading(network.scores(tokens, game.id), game, house)


def signs_of(reading: Reading, tokens: Sequence[Token], ranking: Sequence[str], confidence: float) -> dict[str, float]:
    """The search knows more words than the network does, so its agreement counts."""
    ruling, known = reading.ruling, load_network().features
    unknown = sum(token.text.isalpha() and f"<{token.text}>" not in known for token in tokens)
    return {
        "bias": 1,
        "outcome": _log_odds(reading.chance),
        "opposed": _log_odds(reading.opposed),
        "expected": _log_odds(reading.expected),
        "is a number": ruling.value is not None,
        "near the best clauses": not set(ranking[:_NEAR_RANKS]).isdisjoint(
            [*ruling.clauses, *reading.filling.check.clauses]
        ),
        "not silent": 1 if ruling.house_gaps else confidence,
        "unknown words": unknown / len(tokens),
    }


def _turning(check: RuleCheck, facts: Mapping[str, Any], house: Settled) -> list[str]:
    """Each yes or no that would turn the ruling, or else all facts: a small word may have been misread."""
    rulings = {
        name: ruling_on(check, {**facts, name: not facts.get(name, fact.default)}, house)
        for name, fact in check.facts.items()
        if fact.kind == "flag" and (name in facts or fact.has_default)
    }
    ruling = ruling_on(check, facts, house)
    turning = [name for name, other in rulings.items() if other and ruling and other.verdict != ruling.verdict]
    return turning or list(facts)


def _log_odds(chance: float) -> float:
    return math.log((chance + 1e-3) / (1 - min(chance, 1) + 1e-3))


@cache
def _weights() -> dict[str, float]:
    return dict(json.loads(CALIBRATION_FILE.read_bytes()))
