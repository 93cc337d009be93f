"""Fitting the network of engine/situations/declared/network.py, of which this is the twin in torch."""

import random
import time
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from benchmarks.declared.practice import IDLE, LOST, UNKNOWN, Practice
from benchmarks.situations.training import orthogonal
from engine.situations.declared.declaration import Declaration
from engine.situations.declared.network import FADING, REACHES
from engine.situations.declared.relations import MEANING, relations
from engine.situations.declared.terms import kinds_of_terms
from engine.situations.declared.words import words_of
from indexer.models import Vectors

WIDTH, WORD, BATCH = 24, 64, 48
RATE, DECAY, WARMING = 1e-2, 0.05, 0.05
_FORGOTTEN, _FORGOTTEN_IF_SMALL, _NO_TERM, _BLURRED, _NOISE = 0.3, 0.03, 0.08, 0.02, 0.1
"""How often a word is shown without its own vector, its kind or its meaning, as the words of another game will be."""
_LOST, _NEVER = -2, -30.0
_UNTOLD = 0.3


class Lesson(NamedTuple):
    keys: list[str]
    of_words: NDArray[np.float16]
    of_pairs: NDArray[np.float16]
    of_slots: Vectors
    stated: list[float]
    """By slot: whether it is stated. `_LOST` for one that takes numbers."""
    takers: list[int]
    """By word: the slot that takes the number, or `_LOST` where none does."""
    fits: float


def lesson(question: Practice, declared: Declaration) -> Lesson:
    related = relations(words_of(question.text, question.lang), declared)
    places = {slot.fact.name if slot.fact else IDLE: at for at, slot in enumerate(declared.slots)} | {LOST: _LOST}
    takers = [
        places[question.takers[place]] if word.value is not None and place in question.takers else UNKNOWN
        for place, word in enumerate(related.words)
    ]
    stated: list[float] = []
    for slot, pairs in zip(declared.slots, related.of_pairs, strict=True):
        if slot.takes_numbers or slot.fact is None:
            stated.append(_LOST)
        elif question.facts is None:
            stated.append(UNKNOWN)
        elif slot.stated_in(question.facts):  # what is only implied, no word can teach
            is_untold = pairs[:, [1, 6] if slot.value is False else 1].max() < _UNTOLD
            stated.append(UNKNOWN if is_untold and (slot.fact.name, slot.value) in question.implied else 1)
        else:  # a fact's word may come up in the story by chance
            is_stray = slot.fact.name not in question.facts and pairs[:, 0].any()
            stated.append(question.unsure.get((slot.fact.name, slot.value), UNKNOWN if is_stray else 0))
    fits = UNKNOWN if question.fits is None else question.fits
    of_words, of_pairs = related.of_words.astype(np.float16), related.of_pairs.astype(np.float16)
    return Lesson(related.keys, of_words, of_pairs, related.of_slots, stated, takers, fits)


class Twin(nn.Module):  # type: ignore[misc]
    def __init__(self, keys: int, one: Lesson) -> None:
        super().__init__()
        self.table = nn.Parameter(0.1 * torch.randn(keys + 1, WORD))
        self.pairs, self.slots = nn.Linear(one.of_pairs.shape[-1], WIDTH), nn.Linear(one.of_slots.shape[-1], WIDTH)
        self.words, self.mentions = nn.Linear(one.of_words.shape[-1], WORD), nn.Linear(WIDTH, WORD)
        self.ahead, self.back = (nn.GRU(WORD, WORD, batch_first=True) for _ in range(2))
        self.context, self.query, self.key = (nn.Linear(2 * WORD, WIDTH) for _ in range(3))
        self.near = nn.ModuleList(nn.Linear(WIDTH * (2 + len(reach)), WIDTH) for reach in REACHES)
        self.rivals, self.anywhere = (nn.ModuleList(nn.Linear(WIDTH, WIDTH) for _ in REACHES) for _ in range(2))
        self.signs, self.weighing = nn.Linear(3 * WORD + WIDTH, WORD), nn.Linear(WORD, WORD)
        self.last, self.fit = nn.Linear(WIDTH, 1), nn.Linear(WORD, 1)
        nn.init.constant_(self.last.bias, -2)

    def forward(self, rows: Tensor, of_words: Tensor, of_pairs: Tensor, of_slots: Tensor) -> tuple[Tensor, Tensor]:
        """A batch's questions are of one length. Its checks are filled up with slots that have no features."""
        present = of_slots.any(2)[:, :, None, None]
        state = (self.pairs(of_pairs) + self.slots(of_slots)[:, :, None]).relu() * present
        words = self.table[rows] + self.words(of_words) + self.mentions(state.amax(1))
        context = torch.cat([self.ahead(words)[0], self.back(words.flip(1))[0].flip(1)], dim=2)
        state = state + self.context(context)[:, None]
        count, margin = rows.shape[1], max(map(max, REACHES))
        apart = (torch.arange(count)[:, None] - torch.arange(count)).abs()
        attention = (self.query(context) @ self.key(context).mT - FADING * apart).softmax(2)[:, None]
        absent = ~present * _NEVER
        for depth, reach in enumerate(REACHES):
            padded = functional.pad(state, (0, 0, margin, margin))
            near = [state, attention @ state, *(padded[:, :, margin + k : margin + k + count] for k in reach)]
            seen = self.near[depth](torch.cat(near, dim=3)) + self.rivals[depth]((state + absent).max(1, True).values)
            state = state + (seen + self.anywhere[depth](state.max(2, True).values)).relu()
        signs = self.signs(torch.cat([context, words, (state + absent).max(1).values], dim=2)).relu().amax(1)
        return torch.where(present, self.last(state), _NEVER)[..., 0], self.fit(self.weighing(signs).relu())[:, 0]


def fitted(lessons: Sequence[Lesson], keys: Mapping[str, int], epochs: int, seed: int) -> dict[str, Vectors]:
    torch.manual_seed(seed)
    torch.set_flush_denormal(True)
    twin, chance, batches = Twin(len(keys), lessons[0]), random.Random(seed), _batches(lessons, keys)
    momenta = {
        one: torch.zeros_like(one)
        for one in twin.parameters()
        if one.ndim == 2 and one is not twin.table and len(one) > 1
    }
    optimiser = torch.optim.AdamW(
        [one for one in twin.parameters() if one not in momenta], betas=(0.9, 0.98), fused=True
    )
    for epoch in range(epochs):
        total = torch.zeros(3)
        for step, (rows, of_words, of_pairs, of_slots, *wanted) in enumerate(chance.sample(batches, len(batches)), 1):
            done = (epoch + step / len(batches)) / epochs
            rate = optimiser.param_groups[0]["lr"] = RATE * min(done / WARMING, 1 - done)
            losses = _losses(*twin(*_blurred(rows, of_words.float()), of_pairs.float(), of_slots), *wanted)
            twin.zero_grad()
            torch.autograd.backward(losses.sum() / BATCH)
            nn.utils.clip_grad_norm_(twin.parameters(), 2)
            optimiser.step()
            for weights, momentum in momenta.items():
                change = orthogonal(weights.grad.lerp(momentum.lerp_(weights.grad, 0.1), 0.9))
                weights.data -= rate * (change + DECAY * weights.data)
            total += losses.detach()
        print(
            f"epoch {epoch + 1}: losses {(total / len(lessons)).numpy().round(3)} after {time.process_time():.0f} s",
            flush=True,
        )
    return {name: weights.numpy() for name, weights in twin.state_dict().items()}


def _blurred(rows: Tensor, of_words: Tensor) -> tuple[Tensor, Tensor]:
    is_content, meanings = of_words[..., -1] > 0, of_words[..., :MEANING]
    drawn = torch.rand(rows.shape)
    meanings += _NOISE * torch.randn(meanings.shape) * meanings.any(2, keepdim=True)
    meanings *= ~(is_content & (drawn < _BLURRED))[..., None]
    of_words[..., MEANING : MEANING + len(kinds_of_terms())] *= ~(is_content & (drawn < _NO_TERM))[..., None]
    return rows * (drawn > torch.where(is_content, _FORGOTTEN, _FORGOTTEN_IF_SMALL)), of_words


def _losses(scores: Tensor, fit: Tensor, stated: Tensor, takers: Tensor, fits: Tensor) -> Tensor:
    """Of the values, the numbers and the choice of the check."""
    of_values, of_fit = (
        functional.binary_cross_entropy_with_logits(given[wanted >= 0], wanted[wanted >= 0], reduction="sum")
        for given, wanted in ((scores.max(2).values, stated), (fit, fits))
    )
    rivals = functional.pad(scores.masked_fill((stated != _LOST)[..., None], _NEVER), (0, 0, 0, 1))
    wanted = torch.where(takers == _LOST, scores.shape[1], takers)
    return torch.stack(
        [of_values, functional.cross_entropy(rivals, wanted, ignore_index=UNKNOWN, reduction="sum"), of_fit]
    )


def _batches(lessons: Sequence[Lesson], keys: Mapping[str, int]) -> list[list[Tensor]]:
    by_length: dict[int, list[Lesson]] = {}
    for one in sorted(random.Random(0).sample(lessons, len(lessons)), key=lambda one: len(one.stated) // 3):
        by_length.setdefault(len(one.keys), []).append(one)
    groups = [each[at : at + BATCH] for each in by_length.values() for at in range(0, len(each), BATCH)]
    return [_batch(group, keys) for group in groups if len(group) > BATCH // 4]


def _batch(lessons: Sequence[Lesson], keys: Mapping[str, int]) -> list[Tensor]:
    def filled(arrays: Sequence[NDArray[Any]], blank: float = 0) -> NDArray[Any]:
        whole = np.full((len(arrays), max(map(len, arrays)), *arrays[0].shape[1:]), blank, arrays[0].dtype)
        for row, array in zip(whole, arrays, strict=True):
            row[: len(array)] = array
        return whole

    arrays = [
        np.array([[keys.get(key, 0) for key in one.keys] for one in lessons]),
        np.array([one.of_words for one in lessons]),
        filled([one.of_pairs for one in lessons]),
        filled([one.of_slots for one in lessons]),
        filled([np.array(one.stated, np.float32) for one in lessons], UNKNOWN),
        np.array([one.takers for one in lessons]),
        np.array([one.fits for one in lessons], np.float32),
    ]
    return [torch.from_numpy(array) for array in arrays]
