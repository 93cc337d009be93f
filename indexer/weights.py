"""What each sign weighs, in log odds. `python -m benchmarks.confidence` fits them, for the default models."""

import json
from collections.abc import Mapping
from math import tanh
from pathlib import Path

Signs = Mapping[str, float]

WEIGHTS_FILE = Path(__file__).parent / "weights.json"
WEIGHTS: dict[str, dict[str, float]] = json.loads(WEIGHTS_FILE.read_bytes())


def weighed(name: str, signs: Signs) -> float:
    weights = WEIGHTS[name]
    return sum(weights.get(sign, 0) * value for sign, value in signs.items())


def chance(odds: float) -> float:
    return (1 + tanh(odds / 2)) / 2


def by_teaching(signs: Signs, is_taught: bool) -> Signs:
    """A sign has one weight for a well-taught passage, and another for the rest."""
    return {f"taught {name}": value for name, value in signs.items()} if is_taught else signs
