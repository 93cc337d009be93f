"""Fits the network on benchmarks/situations/questions, and writes it to kb/language/situations.npz.

python -m benchmarks.situations.training [--epochs N]

Run `python -m benchmarks.situations.calibration` after it.
"""

import argparse
import json
import tempfile
import time
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

import numpy as np
import torch

from benchmarks.situations.batches import Batches
from benchmarks.situations.labelled import Labelled, read_chatter, read_labelled
from benchmarks.situations.layout import Layout
from benchmarks.situations.network import WORD, Batch, Twin
from engine.situations.trained.network import NETWORK_FILE
from engine.workspace import Workspace

RATE, DECAY = 5e-3, 0.1
TABLE_RATE, TABLE_DECAY = 8e-3, 0.02
WARMING = 0.02
HARD, EASY = 1.2, 0.15
"""A situation with such a loss is in every pass, and one without any in such a share of them."""


def word_meanings(words: Sequence[str]) -> np.ndarray:
    with tempfile.TemporaryDirectory() as home:
        return Workspace(Path(home)).models.embedder.embed(words, "query")


def start_from_meanings(twin: Twin, layout: Layout, batches: Batches) -> None:
    """Words begin where the embedder has them, so a rare one stands beside its synonyms and translations."""
    tokens = [token for token in layout.words if token.text.isalpha()]
    meanings = torch.tensor(word_meanings([token.text for token in tokens]))
    wanted, spread, _ = torch.pca_lowrank(meanings, WORD, niter=4)
    wanted = torch.nn.functional.normalize(wanted * spread.sqrt()) * WORD**0.5 * 0.4
    rows = [batches.rows_of(token) for token in tokens]
    features = torch.tensor([row for each in rows for row in each])
    offsets = torch.tensor(list(accumulate(map(len, rows[:-1]), initial=0)))
    weights = torch.tensor([layout.words[token] for token in tokens]).log1p()[:, None]
    untouched = torch.ones(len(twin.table), dtype=torch.bool).index_fill(0, features, False)
    with torch.no_grad():
        twin.table[untouched] *= 4
    optimiser = torch.optim.Adam([twin.table], 0.03)
    for _ in range(60):
        optimiser.zero_grad()
        ((twin.vectors(features, offsets) - wanted) ** 2 * weights).sum().backward()
        optimiser.step()


def orthogonal(update: torch.Tensor) -> torch.Tensor:
    """Muon's step, which halves the training time. That of torch needs bfloat16, which few processors have."""
    wide = update.T if len(update) > update.shape[1] else update
    wide = wide / (wide.norm() + 1e-7)
    for _ in range(4):
        square = wide @ wide.T
        wide = 3.4445 * wide + (2.0315 * square @ square - 4.775 * square) @ wide
    return (wide.T if len(update) > update.shape[1] else wide) * 0.2 * max(update.shape) ** 0.5


class Descent:
    def __init__(self, twin: Twin) -> None:
        self._twin = twin
        matrices = [one for one in twin.parameters() if one.ndim == 2 and one is not twin.table]
        self._momenta = {one: torch.zeros_like(one) for one in matrices}
        self._biases = [one for one in twin.parameters() if one.ndim == 1]
        plain = [twin.table, *self._biases]
        self._adam = torch.optim.AdamW(plain, betas=(0.9, 0.98), weight_decay=TABLE_DECAY, fused=True)
        torch.set_flush_denormal(True)

    def step(self, batch: Batch, chances: torch.Tensor, done: float) -> torch.Tensor:
        """Each question's loss. `chances` are those by which the questions were drawn."""
        pace = min(done / WARMING, 1 - done)
        losses = torch.zeros(len(batch.words)).index_add(0, batch.questions, self._twin(batch) * batch.weights)
        # Towards the end an easy situation counts for those left out, or plain questions would be doubted.
        weights = chances**-done
        self._twin.zero_grad()
        (losses @ weights / batch.words.numel() ** 0.5 / len(batch.words) ** 0.5).backward()
        torch.nn.utils.clip_grad_norm_([*self._momenta, *self._biases], 1)
        self._adam.param_groups[0]["lr"] = TABLE_RATE * pace
        self._adam.step()
        for matrix, momentum in self._momenta.items():
            step = orthogonal(matrix.grad.lerp(momentum.lerp_(matrix.grad, 0.1), 0.9))
            matrix.data -= RATE * pace * (step + DECAY * matrix.data)
        return losses.detach()


def fit(twin: Twin, batches: Batches, labelled: Sequence[Labelled], epochs: int) -> None:
    descent, losses = Descent(twin), torch.full((len(labelled),), 9.0)
    for epoch in range(epochs):
        chances = (losses / HARD + EASY).clamp(max=1)
        chosen = batches.of(labelled, chances.bernoulli().nonzero()[:, 0].tolist())
        for at, made in enumerate(chosen, 1):
            batch = made()
            loss = descent.step(batch, chances[batch.places], (epoch + at / len(chosen)) / epochs)
            losses[batch.places] = loss.maximum(losses[batch.places].clamp(max=1) / 3)
        print(f"epoch {epoch + 1}: loss {losses.mean():.3f} after {time.process_time():.0f} s", flush=True)


def save(path: Path, layout: Layout, twin: Twin) -> None:
    """In eight bits, the table of words in five, with a scale for each row."""
    described = json.dumps({"features": layout.features, "slots": layout.slots}, ensure_ascii=False)
    arrays = {"layout": np.frombuffer(described.encode(), np.uint8)}
    for name, weights in twin.weights().items():
        scale = (np.abs(weights).max(axis=-1, keepdims=True) / (15 if name == "table" else 127)).astype(np.float16)
        arrays |= {name: np.round(weights / scale).astype(np.int8), f"{name}*": scale}
    np.savez_compressed(path, **arrays)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=30)
    options = parser.parse_args()
    labelled = read_labelled()
    layout = Layout(labelled)
    torch.manual_seed(0)
    twin, batches = Twin(layout), Batches(layout, read_chatter(), 0)
    start_from_meanings(twin, layout, batches)
    fit(twin, batches, labelled, options.epochs)
    save(NETWORK_FILE, layout, twin)


if __name__ == "__main__":
    main()
