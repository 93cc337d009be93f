"""Fitting the network of engine/situations/declared/network.py, of which this is the twin in torch."""

import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from benchmarks.declared.practice import Labelled
from engine.situations.declared.declaration import Declaration
from engine.situations.declared.network import REACHES
from engine.situations.declared.relations import relations
from engine.situations.declared.words import words_of
from indexer.models import Vectors

WIDTH, BATCH = 32, 32
_UNKNOWN, _LOST, _NEVER = -1, -2, -30.0


class Lesson(NamedTuple):
    features: Vectors
    stated: list[float]
    """By slot: whether it is stated, or `_UNKNOWN` for one that takes numbers."""
    takers: list[int]
    """By word: the slot that takes the number, `_LOST` where none does, or `_UNKNOWN`."""


def lesson(question: Labelled, declared: Declaration) -> Lesson:
    related = relations(words_of(question.text, question.lang), declared)
    places = {slot.fact.name if slot.fact else "": at for at, slot in enumerate(declared.slots)}
    plain = [word.value for word in related.words if "weak" not in word.kinds]
    takers = []
    for word in related.words:
        number = None if word.value is None else abs(word.value)
        if number is None:
            takers.append(_UNKNOWN)
        elif "weak" in word.kinds and (number in plain or number not in question.numbers):
            takers.append(0)
        elif (
            number not in question.numbers
            or sum(other.value == number for other in related.words if other.kinds == word.kinds) > 1
        ):
            takers.append(_UNKNOWN)
        else:
            takers.append(_LOST if (taker := question.numbers[number]) is None else places[taker])
    stated = [
        _UNKNOWN
        if slot.takes_numbers or slot.fact is None
        else 0.4 * (slot.value is True)
        if slot.fact.name in question.unsure
        else float(bool(slot.stated_in(question.facts)))
        for slot in declared.slots
    ]
    return Lesson(related.features.astype(np.float16), stated, takers)


class Network(nn.Module):  # type: ignore[misc]
    def __init__(self, features: int) -> None:
        super().__init__()
        self.first, self.last = nn.Linear(features, WIDTH), nn.Linear(WIDTH, 1)
        self.near = nn.ModuleList(nn.Linear(WIDTH * (1 + len(reach)), WIDTH) for reach in REACHES)
        self.rivals = nn.ModuleList(nn.Linear(WIDTH, WIDTH) for _ in REACHES)
        self.anywhere = nn.ModuleList(nn.Linear(WIDTH, WIDTH) for _ in REACHES)
        nn.init.constant_(self.last.bias, -2)

    def forward(self, features: Tensor, present: Tensor) -> Tensor:
        state = self.first(features).relu() * present[..., None]
        count, margin = state.shape[2], max(map(max, REACHES))
        for depth, reach in enumerate(REACHES):
            padded = functional.pad(state, (0, 0, margin, margin))
            near = torch.cat([state, *(padded[:, :, margin + k : margin + k + count] for k in reach)], dim=3)
            seen = self.near[depth](near) + self.rivals[depth](state.max(1, keepdim=True).values)
            seen = seen + self.anywhere[depth](state.max(2, keepdim=True).values)
            state = state + seen.relu() * present[..., None]
        return torch.where(present, self.last(state)[..., 0], _NEVER)


def fitted(lessons: Sequence[Lesson], networks: int, epochs: int) -> dict[str, Vectors]:
    ordered = sorted(lessons, key=lambda one: (one.features.shape[0] // 3, one.features.shape[1]))
    batches = [_batch(ordered[start : start + BATCH]) for start in range(0, len(ordered), BATCH)]
    states = [_trained(batches, epochs, seed).state_dict() for seed in range(networks)]
    return {name: np.stack([state[name].numpy().T for state in states]) for name in states[0]}


def _trained(batches: list[tuple[Tensor, ...]], epochs: int, seed: int) -> Network:
    torch.manual_seed(seed)
    torch.set_flush_denormal(True)
    network, chance = Network(batches[0][0].shape[-1]), random.Random(seed)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 8e-3, total_steps=epochs * len(batches), pct_start=0.15)
    for _ in range(epochs):
        total = 0.0
        for features, present, stated, takers in chance.sample(batches, len(batches)):
            loss = _loss(network(features.float(), present), stated, takers)
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            nn.utils.clip_grad_norm_(network.parameters(), 2)
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"network {seed}: loss {total / len(batches):.3f}", flush=True)
    return network


def _loss(scores: Tensor, stated: Tensor, takers: Tensor) -> Tensor:
    known = stated >= 0
    of_values = functional.binary_cross_entropy_with_logits(scores.max(2).values[known], stated[known], reduction="sum")
    rivals = functional.pad(scores.masked_fill(known[..., None], _NEVER), (0, 0, 0, 1))
    wanted = torch.where(takers == _LOST, scores.shape[1], takers)
    return (of_values + functional.cross_entropy(rivals, wanted, ignore_index=_UNKNOWN, reduction="sum")) / len(scores)


def _batch(lessons: Sequence[Lesson]) -> tuple[Tensor, ...]:
    slots, words, width = np.max([one.features.shape for one in lessons], axis=0)
    features = np.zeros((len(lessons), slots, words, width), np.float16)
    present = np.zeros(features.shape[:3], bool)
    stated, takers = np.full((len(lessons), slots), _UNKNOWN, np.float32), np.full((len(lessons), words), _UNKNOWN)
    for at, one in enumerate(lessons):
        rows, columns, _ = one.features.shape
        features[at, :rows, :columns], present[at, :rows, :columns] = one.features, True
        stated[at, :rows], takers[at, :columns] = one.stated, one.takers
    return tuple(map(torch.from_numpy, (features, present, stated, takers)))
