"""The network that reads a question: a two-way LSTM over its words. benchmarks/situations fits it."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from engine.situations.trained.tokens import Token, features_of
from indexer.models import Vectors
from kb.vocabulary import LANGUAGE_FOLDER

NETWORK_FILE = LANGUAGE_FOLDER / "situations.npz"
LAYERS = 2
END = "[end]"
SHIFTS = ((1, 0), (1, 1), (1, -1), (1, 0.5), (1, -0.5), (-1, 0))
"""A factor and a summand for a number that is pointed at: "more than 3", "just under 12", "one level higher"."""
CHECK, VERDICT = "?", ">"
"""Slots beside the facts: which check is meant, and which verdict the network itself expects."""


class Slot(NamedTuple):
    """A fact, or one place in a list of them."""

    fact: str
    values: Sequence[Any]
    """Those that it takes by words alone. The first is None, for not stated."""
    outputs: Sequence[int]
    """For each value. Facts of one name share theirs among all checks."""
    pointer: int | None
    """The first output by which it points at a number, and one follows for each of SHIFTS."""
    first_bias: int


@dataclass(frozen=True)
class Scores:
    tokens: Sequence[Token]
    of_values: Vectors
    of_pointers: Vectors
    biases: Vectors

    def chances(self, slot: Slot) -> list[tuple[float, Any]]:
        """Of each value that the slot may have, best first."""
        of_values, of_shifts = np.split(self.biases[slot.first_bias :], [len(slot.values)])
        values, logits = list(slot.values), [self.of_values[list(slot.outputs)] + of_values]
        for token, pointing in zip(self.tokens, self.of_pointers, strict=True):
            if token.value is not None and slot.pointer is not None:
                values += [token.value * factor + summand for factor, summand in SHIFTS]
                logits.append(pointing[slot.pointer :][: len(SHIFTS)] + of_shifts[: len(SHIFTS)])
        joined = np.concatenate(logits)
        summed: dict[Any, float] = {}
        for value, chance in zip(values, np.exp(joined - np.logaddexp.reduce(joined)).tolist(), strict=True):
            summed[value] = summed.get(value, 0) + chance
        return sorted(((chance, value) for value, chance in summed.items()), key=lambda one: -one[0])


@dataclass(frozen=True)
class Network:
    features: Mapping[str, int]
    slots: Mapping[str, Sequence[Slot]]
    """By check. A game's id has the slot that chooses among its checks."""
    weights: Mapping[str, Vectors]

    def scores(self, tokens: Sequence[Token], topic: str) -> Scores:
        """`topic` is the game, or for a follow-up the check of the question before."""
        bags = [(f"[{topic}]",), *map(features_of, tokens), (END,)]
        rows = [[self.features[feature] for feature in bag if feature in self.features] for bag in bags]
        states = np.stack([self.weights["table"][row].sum(axis=0) / max(len(row), 1) ** 0.5 for row in rows])
        for layer in range(LAYERS):
            states = self._both_ways(states, layer)
        whole = states.max(axis=0, keepdims=True)
        gist = np.maximum(self._layer("gist", whole), 0)
        states = np.maximum(self._layer("word", states) + self._layer("around", whole), 0)
        by_word = self._layer("by_word", states)
        most = by_word.max(axis=0)
        of_values = most + np.log(np.exp(by_word - most).sum(axis=0)) + self._layer("by_gist", gist)[0]
        return Scores(tokens, of_values, self._layer("pointing", states[1:-1]), self.weights["biases"])

    def _layer(self, name: str, inputs: Vectors) -> Vectors:
        return np.asarray(inputs @ self.weights[name].swapaxes(-1, -2) + self.weights[f"{name}.bias"][..., None, :])

    def _both_ways(self, inputs: Vectors, layer: int) -> Vectors:
        driven = self._layer(f"input.{layer}", np.stack([inputs, inputs[::-1]]))
        recurrent = self.weights[f"recurrent.{layer}"]
        state = cell = np.zeros((2, recurrent.shape[-1]), np.float32)
        states = []
        for at in range(len(inputs)):
            gates = (driven[:, at] + (recurrent @ state[..., None])[..., 0]).reshape(2, 4, -1).swapaxes(0, 1)
            taking, keeping, _, giving = np.tanh(gates / 2) / 2 + 0.5
            cell = keeping * cell + taking * np.tanh(gates[2])
            state = giving * np.tanh(cell)
            states.append(state)
        both = np.stack(states)
        return np.concatenate([both[:, 0], both[::-1, 1]], axis=1)


@cache
def load_network() -> Network:
    with np.load(NETWORK_FILE) as stored:
        layout = json.loads(stored["layout"].tobytes())
        scales = [name for name in stored.files if name.endswith("*")]
        weights = {name[:-1]: stored[name[:-1]] * stored[name].astype(np.float32) for name in scales}
    slots = {topic: [Slot(*slot) for slot in listed] for topic, listed in layout["slots"].items()}
    return Network({feature: at for at, feature in enumerate(layout["features"])}, slots, weights)
