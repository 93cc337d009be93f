"""The situation that a question on a shipped game describes, and whether it is safe to rule on."""

import json
import math
from collections.abc import Sequence
from functools import cache

from engine.checks.rules import Settled
from engine.results import DECISIONS
from engine.situations.trained.network import load_network
from engine.situations.trained.readings import Reading, best_reading
from engine.situations.trained.tokens import Token, tokens_of
from engine.situations.understood import Understood, ruling_on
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
    if ruling.verdict in DECISIONS:
        signs = signs_of(reading, tokens, confidence)
        chance = 1 / (1 + math.exp(-sum(_weights()[name] * sign for name, sign in signs.items())))
        least = LEAST_FOR_A_VERDICT
    else:
        is_near = not set(ranking[:_NEAR_RANKS]).isdisjoint([*ruling.clauses, *filling.check.clauses])
        chance = reading.chance * is_near
        least = LEAST_FOR_NO_VERDICT
    doubtful = () if chance >= least else [*filling.doubtful, *ruling.missing] or _turning(reading, house)
    is_likely = chance >= (0.5 if ruling.house_gaps else LEAST_FOR_ITS_CLAUSE)  # the search takes a gap for a silence
    clauses = ruling.clauses if is_likely and ruling.verdict in DECISIONS else ()
    return Understood(filling.check, filling.facts, list(dict.fromkeys(doubtful)), chance, least, clauses)


def reading_of(tokens: Sequence[Token], game: Game, house: Settled) -> Reading | None:
    network = load_network()
    if game.id not in network.slots or not 1 < len(tokens) <= MOST_WORDS:
        return None
    return best_reading(network.scores(tokens, game.id), game, house)


def signs_of(reading: Reading, tokens: Sequence[Token], confidence: float) -> dict[str, float]:
    """A misread fact mostly leaves an action allowed. The search knows best where the text is silent."""
    ruling = reading.ruling
    return {
        "bias": 1,
        "outcome": _log_odds(reading.chance),
        "opposed": _log_odds(reading.opposed),
        "expected": _log_odds(reading.expected),
        "expected yes or no": _log_odds(reading.expected) * (ruling.value is None),
        "is a number": ruling.value is not None,
        "is allowed": ruling.verdict == "allowed",
        "length": math.log(len(tokens)),
        "not silent": 1 if ruling.house_gaps else confidence,
    }


def _turning(reading: Reading, house: Settled) -> list[str]:
    """Each yes or no that would turn the ruling, or else all facts: a small word may have been misread."""
    check, facts = reading.filling.check, reading.filling.facts
    rulings = {
        name: ruling_on(check, {**facts, name: not facts.get(name, fact.default)}, house)
        for name, fact in check.facts.items()
        if fact.kind == "flag" and (name in facts or fact.has_default)
    }
    turning = [name for name, other in rulings.items() if other and other.verdict != reading.ruling.verdict]
    return turning or list(facts)


def _log_odds(chance: float) -> float:
    return math.log((chance + 1e-3) / (1 - min(chance, 1) + 1e-3))


@cache
def _weights() -> dict[str, float]:
    return dict(json.loads(CALIBRATION_FILE.read_bytes()))
