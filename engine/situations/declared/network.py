"""The network that reads for every pack's checks. `python -m benchmarks.declared.training` fits it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy.special import expit, softmax

from engine.situations.declared.relations import Relations
from indexer.models import Vectors
from kb.vocabulary import LANGUAGE_FOLDER

NETWORK_FILE = LANGUAGE_FOLDER / "mentions.npz"
REACHES = ((-1, 1), (-2, -1, 1, 2), (-3, 3))
"""For each layer, the neighbouring words that it looks at."""
FADING = 0.15
"""How much less a word is attended to for each word between."""

Weights = Mapping[str, Vectors]


@dataclass(frozen=True)
class Network:
    keys: Mapping[str, int]
    """The common words, which have vectors of their own. Row 0 is for all others."""
    axes: Vectors
    members: Sequence[Weights]
    """Trained apart, so that their disagreement shows as doubt."""

    def read(self, related: Relations) -> tuple[Vectors, float]:
        """By member, slot and word, how strongly the word states the slot; and the chance that the check is meant."""
        rows = [self.keys.get(key, 0) for key in related.keys]
        scores, fits = zip(*(_scores(related, rows, weights) for weights in self.members), strict=True)
        return np.array(scores), float(expit(np.array(fits)).mean())


@cache
def load_network() -> Network:
    with np.load(NETWORK_FILE) as stored:
        arrays = dict(stored)
    keys = {key: row for row, key in enumerate(arrays.pop("keys").tolist(), 1)}
    axes = arrays.pop("axes").astype(np.float32)
    members = [
        {name: array[at].astype(np.float32) for name, array in arrays.items()} for at in range(len(arrays["table"]))
    ]
    return Network(keys, axes, members)


def _scores(related: Relations, rows: Sequence[int], weights: Weights) -> tuple[Vectors, float]:
    def layer(name: str, inputs: Vectors) -> Vectors:
        return np.asarray(inputs @ weights[f"{name}.weight"].T + weights[f"{name}.bias"])

    state = np.maximum(layer("pairs", related.of_pairs) + layer("slots", related.of_slots)[:, None], 0)
    words = weights["table"][rows] + layer("words", related.of_words) + layer("mentions", state.max(axis=0))
    context = np.hstack([_recurrent(words, weights, "ahead"), _recurrent(words[::-1], weights, "back")[::-1]])
    state = state + layer("context", context)
    places, margin = np.arange(len(rows)), max(map(max, REACHES))
    links = layer("query", context) @ layer("key", context).T
    attention = softmax(links - FADING * np.abs(places[:, None] - places), axis=1).astype(np.float32)
    for depth, reach in enumerate(REACHES):
        padded = np.pad(state, ((0, 0), (margin, margin), (0, 0)))
        near = np.concatenate([state, attention @ state, *(padded[:, margin + k + places] for k in reach)], axis=2)
        rivals, anywhere = state.max(axis=0, keepdims=True), state.max(axis=1, keepdims=True)
        seen = layer(f"near.{depth}", near) + layer(f"rivals.{depth}", rivals) + layer(f"anywhere.{depth}", anywhere)
        state = state + np.maximum(seen, 0)
    signs = np.maximum(layer("signs", np.hstack([context, words, state.max(axis=0)])), 0).max(axis=0)
    return layer("last", state)[..., 0], float(layer("fit", np.maximum(layer("weighing", signs), 0))[0])


def _recurrent(inputs: Vectors, weights: Weights, name: str) -> Vectors:
    """A gated recurrent unit, with the weights as torch has them."""
    inner, bias = weights[f"{name}.weight_hh_l0"], weights[f"{name}.bias_hh_l0"]
    size = inner.shape[1]
    states = [np.zeros(size, np.float32)]
    for new in inputs @ weights[f"{name}.weight_ih_l0"].T + weights[f"{name}.bias_ih_l0"]:
        old = inner @ states[-1] + bias
        reset, keep = expit(new[: 2 * size] + old[: 2 * size]).reshape(2, size)
        states.append(keep * states[-1] + (1 - keep) * np.tanh(new[2 * size :] + reset * old[2 * size :]))
    return np.array(states[1:])
