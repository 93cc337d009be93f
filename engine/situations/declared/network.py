"""The model that assigns mentions to facts, shared by all games. `python -m benchmarks.declared.training` fits it."""

from collections.abc import Mapping
from functools import cache

import numpy as np

from indexer.models import Vectors
from kb.vocabulary import LANGUAGE_FOLDER

NETWORK_FILE = LANGUAGE_FOLDER / "mentions.npz"
REACHES = ((-2, -1, 1, 2), (-3, -1, 1, 3), (-4, -2, 2, 4))
"""For each layer, the neighbouring words that it looks at."""

Weights = Mapping[str, Vectors]
"""Each has a first axis over several networks, whose disagreement shows as doubt."""


@cache
def load_network() -> Weights:
    with np.load(NETWORK_FILE) as stored:
        return {name: stored[name].astype(np.float32) for name in stored.files}


def logits(features: Vectors, weights: Weights) -> Vectors:
    """By network, slot and word: how strongly the word states that slot."""

    def layer(name: str, inputs: Vectors) -> Vectors:
        return np.asarray(inputs @ weights[f"{name}.weight"][:, None] + weights[f"{name}.bias"][:, None, None])

    state = np.maximum(layer("first", features[None]), 0)
    count, margin = state.shape[2], max(map(max, REACHES))
    for depth, reach in enumerate(REACHES):
        padded = np.pad(state, ((0, 0), (0, 0), (margin, margin), (0, 0)))
        near = np.concatenate([state, *(padded[:, :, margin + k : margin + k + count] for k in reach)], axis=3)
        rivals, anywhere = state.max(axis=1, keepdims=True), state.max(axis=2, keepdims=True)
        seen = layer(f"near.{depth}", near) + layer(f"rivals.{depth}", rivals) + layer(f"anywhere.{depth}", anywhere)
        state = state + np.maximum(seen, 0)
    return layer("last", state)[..., 0]
