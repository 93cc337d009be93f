"""The twin in torch of engine/situations/trained/network.py, with its loss."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import dropout, embedding_bag, linear

from benchmarks.situations.layout import Layout
from engine.situations.trained.network import LAYERS, SHIFTS, Slot

WORD, STATE, HEAD = 96, 192, 192
DROPOUT, FEATURE_DROPOUT = 0.12, 0.1
STATING_A_DEFAULT = 0.15
"""The weight of telling "no Shock" from no word of Shock. It changes no ruling, and the labels differ on it."""
NEVER = -1e4


class Batch(NamedTuple):
    places: Tensor
    """Of its questions among all."""
    features: Tensor
    """Of each distinct word, end to end."""
    offsets: Tensor
    words: Tensor
    """By question and place."""
    numbers: Tensor
    """By question and place, or NaN."""
    questions: Tensor
    """By slot that is scored, like the rest."""
    slots: Tensor
    values: Tensor
    """The place of the right one among the slot's values, or -1."""
    alike: Tensor
    """That of the value which means the same to the check, or -1."""
    pointed: Tensor
    """The number to point at, or NaN."""
    weights: Tensor


class Twin(nn.Module):
    def __init__(self, layout: Layout) -> None:
        super().__init__()
        self.table = nn.Parameter(torch.randn(len(layout.features), WORD) * 0.1)
        sizes = [WORD, *[2 * STATE] * (LAYERS - 1)]
        self.layers = nn.ModuleList(nn.LSTM(size, STATE, batch_first=True, bidirectional=True) for size in sizes)
        self.gist, self.word, self.around = (nn.Linear(2 * STATE, HEAD) for _ in range(3))
        self.by_word, self.by_gist = (nn.Linear(HEAD, len(layout.outputs)) for _ in range(2))
        self.pointing = nn.Linear(HEAD, len(layout.pointers))
        self.shifting = nn.Linear(HEAD, len(SHIFTS))  # "over 6" is the same whatever it measures
        self.biases = nn.Parameter(torch.zeros(layout.biases + 1))
        slots = [slot for listed in layout.slots.values() for slot in listed]
        self.outputs = _padded([slot.outputs for slot in slots])
        self.value_biases = _padded([range(slot.first_bias, _past_values(slot)) for slot in slots])
        self.pointers = torch.tensor([-1 if slot.pointer is None else slot.pointer for slot in slots])
        self.shift_biases = torch.tensor([_past_values(slot) for slot in slots])
        with torch.no_grad():  # most facts are not stated, and most numbers are taken as they are
            self.biases[self.value_biases[:, 0]] = 2
            self.shifting.bias[:] = torch.tensor([2, *[-3] * (len(SHIFTS) - 1)])

    def vectors(self, features: Tensor, offsets: Tensor) -> Tensor:
        counts = offsets.diff(append=torch.tensor([len(features)]))
        shares = dropout(counts.clamp(min=1).rsqrt().repeat_interleave(counts), FEATURE_DROPOUT, self.training)
        alone = counts.repeat_interleave(counts) == 1  # a "not" must not be lost
        return embedding_bag(features, self.table, offsets, mode="sum", per_sample_weights=shares.masked_fill(alone, 1))

    def forward(self, batch: Batch) -> Tensor:
        """Each slot's loss. Every way to the right value counts: by words alone, or by pointing at a number."""
        states = self.vectors(batch.features, batch.offsets)[batch.words]
        for layer in self.layers:
            states = layer(self._dropped(states))[0]
        states = self._dropped(states)
        whole = states.amax(1, keepdim=True)
        states = (self.word(states) + self.around(whole)).relu()
        by_word, by_gist = self.by_word(states), self.by_gist(self.gist(whole[:, 0]).relu())
        outputs = self.outputs[batch.slots]
        rows, columns = (outputs >= 0).nonzero(as_tuple=True)  # a question is scored on few of the outputs
        questions, scored = batch.questions[rows], outputs[rows, columns]
        of_values = by_word[questions, :, scored].logsumexp(1) + by_gist[questions, scored]
        biases = self.biases[self.value_biases[batch.slots[rows], columns]]
        logits = torch.full(outputs.shape, NEVER).index_put((rows, columns), of_values + biases)
        every = logits.logsumexp(1)
        places = torch.stack([batch.values, batch.alike], 1)
        right, alike = logits.gather(1, places.clamp(min=0)).masked_fill(places < 0, NEVER).T
        pointing = (self.pointers[batch.slots] >= 0).nonzero()[:, 0]
        any_number, right_number = self._pointing(batch, states, pointing)
        every = every.index_put((pointing,), every[pointing].logaddexp(any_number))
        right = right.index_put((pointing,), right[pointing].logaddexp(right_number))
        return (every - right.logaddexp(alike).lerp(right, STATING_A_DEFAULT)) * (right > NEVER / 2)

    def _pointing(self, batch: Batch, states: Tensor, rows: Tensor) -> tuple[Tensor, Tensor]:
        is_word = batch.numbers.isnan()
        places = is_word.byte().argsort(dim=1, stable=True)[:, : max(int((~is_word).sum(1).max()), 1)]
        scores = linear(states[torch.arange(len(states))[:, None], places], *self._pointers()).transpose(1, 2)
        questions, slots, shifts = batch.questions[rows], batch.slots[rows], torch.arange(len(SHIFTS))
        logits = scores[questions[:, None], self.pointers[slots][:, None] + shifts]
        logits = logits + self.biases[self.shift_biases[slots][:, None] + shifts][..., None]
        factors, summands = torch.tensor(SHIFTS).T[..., None]
        numbers = batch.numbers.gather(1, places)[questions][:, None] * factors + summands
        is_right = (numbers - batch.pointed[rows, None, None]).abs() < 0.02
        is_right[:, 1:] &= ~is_right[:, :1].any(2, keepdim=True)  # a number that is written out needs no shift
        every, right = (logits.masked_fill(mask, NEVER).flatten(1) for mask in (numbers.isnan(), ~is_right))
        return every.logsumexp(1), right.logsumexp(1)

    def _pointers(self) -> tuple[Tensor, Tensor]:
        weight = self.pointing.weight[:, None] + self.shifting.weight
        return weight.flatten(0, 1), (self.pointing.bias[:, None] + self.shifting.bias).flatten()

    def _dropped(self, states: Tensor) -> Tensor:
        """The same dimensions for all of a question's words."""
        return states * dropout(torch.ones(len(states), 1, states.shape[2]), DROPOUT, self.training)

    def weights(self) -> dict[str, np.ndarray]:
        named = {"table": self.table, "biases": self.biases}
        named["pointing"], named["pointing.bias"] = self._pointers()
        for name in ("gist", "word", "around", "by_word", "by_gist"):
            named |= {name: getattr(self, name).weight, f"{name}.bias": getattr(self, name).bias}
        for at, layer in enumerate(self.layers):
            inputs, recurrent, bias, other_bias = map(torch.stack, zip(*layer.all_weights, strict=True))
            named |= {f"input.{at}": inputs, f"recurrent.{at}": recurrent, f"input.{at}.bias": bias + other_bias}
        return {name: tensor.detach().numpy() for name, tensor in named.items()}


def _past_values(slot: Slot) -> int:
    return slot.first_bias + len(slot.values)


def _padded(rows: Sequence[Sequence[int]]) -> Tensor:
    return nn.utils.rnn.pad_sequence([torch.tensor(row) for row in rows], batch_first=True, padding_value=-1)
