"""The chance that a reading's verdict is wrong. `python -m benchmarks.risk` fits it on labelled questions."""

import json
import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from engine.situations.evidence import Evidence
from kb.vocabulary import LANGUAGE_FOLDER

RISK_FILE = LANGUAGE_FOLDER / "risk.json"
HIGHEST_RISK = 0.035
"""Cross-validation puts wrong rulings at about 0.3% here, on questions that are made to mislead."""


@dataclass(frozen=True)
class RiskModel:
    precedents: Mapping[str, int]
    """How many rightly ruled questions held each word: in the same case, in the same check, and at all."""
    weights: Mapping[str, float]

    def risk(self, evidence: Evidence) -> float:
        signs = signs_of(evidence, self.precedents)
        return 1 / (1 + math.exp(-sum(self.weights.get(name, 0) * value for name, value in signs.items())))

    def trusts(self, evidence: Evidence, risk: float, by_house_ruling: bool) -> bool:
        """No labelled question has a house ruling or a user's own check, so those must leave no word unread."""
        if by_house_ruling or evidence.check not in self.precedents:
            return evidence.is_all_read
        return risk < HIGHEST_RISK


@cache
def load_risk_model() -> RiskModel:
    return RiskModel(**json.loads(RISK_FILE.read_bytes()))


def precedents_set(evidence: Evidence) -> Iterator[str]:
    """The keys that a rightly ruled question counts toward."""
    yield from (evidence.case, evidence.check)
    yield from {key for word in evidence.words for key in _keys(evidence, *word)}


def signs_of(evidence: Evidence, precedents: Mapping[str, int], own: int = 0) -> dict[str, float]:
    """Adds the words that this case has never been seen to be right with. `own` leaves the question itself out."""
    new: Counter[str] = Counter()
    rarity = 0.0
    for kind, name in evidence.words:
        in_case, in_check, anywhere = (precedents.get(key, 0) - own for key in _keys(evidence, kind, name))
        rarity += 0.5 / (1 + in_case)
        if not in_case:
            new.update((f"new {kind}", f"new word {name}"))
            new["any new"] = 1
        new[f"new to the check {kind}"] += not in_check
        new["rare anywhere"] += anywhere <= 1
    experience = math.log(1 + precedents.get(evidence.case, 0) - own) / 2
    return {**evidence.signs, **new, "rarity": rarity, "experience": experience, "bias": 1}


def _keys(evidence: Evidence, kind: str, name: str) -> tuple[str, str, str]:
    return f"{evidence.case} {name}", f"{evidence.check} {name}", f"{kind} {name}"
