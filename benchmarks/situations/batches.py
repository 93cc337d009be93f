"""Labelled situations as the network's batches, worded anew each time."""

import math
import random
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import accumulate
from typing import Any, NamedTuple

import torch

from benchmarks.situations.labelled import Labelled, shipped_checks
from benchmarks.situations.layout import Layout
from benchmarks.situations.network import Batch
from engine.situations.trained.network import END, VERDICT, Slot
from engine.situations.trained.tokens import Token, features_of, tokens_of

WORDS_A_BATCH = 4500
OPENED, CLOSED = 0.12, 0.04
"""The shares of questions that get idle talk before and after them."""
FORGETTING = 1.5
"""A word that was seen this often is half of the time shown as unknown, as new words will be."""
RENUMBERED = 0.3
VERDICT_WEIGHT = 0.5
_UNKNOWN = Token("")
_NO_LONGER_KNOWN = object()


class Worded(NamedTuple):
    place: int
    one: Labelled
    tokens: list[Token]
    wanted: list[Any]


class Batches:
    def __init__(self, layout: Layout, chatter: Mapping[str, Sequence[str]], seed: int) -> None:
        self._layout, self._chatter, self._chooser = layout, chatter, random.Random(seed)
        self._places = {feature: at for at, feature in enumerate(layout.features)}
        self._first_slots = dict(
            zip(layout.slots, accumulate(map(len, layout.slots.values()), initial=0), strict=False)
        )
        self._rows: dict[Token | str, list[int]] = {_UNKNOWN: []}

    def of(self, labelled: Sequence[Labelled], places: Sequence[int]) -> list[Callable[[], Batch]]:
        """Questions of one length go together, so that little is padding."""
        worded = [self._worded(place, labelled[place]) for place in places]
        worded.sort(key=lambda one: len(one.tokens) + self._chooser.random())
        groups: list[list[Worded]] = [[]]
        for one in worded:
            if len(groups[-1]) * len(one.tokens) > WORDS_A_BATCH:
                groups.append([])
            groups[-1].append(one)
        self._chooser.shuffle(groups)
        return [partial(self._batch, group) for group in groups]

    def rows_of(self, word: Token | str) -> list[int]:
        if word not in self._rows:
            features = features_of(word) if isinstance(word, Token) else (word,)
            self._rows[word] = [self._places[feature] for feature in features if feature in self._places]
        return self._rows[word]

    def _worded(self, place: int, one: Labelled) -> Worded:
        chooser, text = self._chooser, one.worded(self._chooser)
        tokens = tokens_of(text.rstrip("?!. ") if chooser.random() < (0.9 if one.after else 0.05) else text)
        wanted = self._layout.wanted(one) if one.check else []
        if chooser.random() < RENUMBERED:
            tokens, wanted = self._renumbered(one, tokens, wanted)
        while not one.after and chooser.random() < OPENED:
            tokens = tokens_of(chooser.choice(self._chatter[one.lang])) + tokens
        if not one.after and chooser.random() < CLOSED:
            tokens = tokens + tokens_of(chooser.choice(self._chatter[one.lang]))
        for at, token in enumerate(tokens):
            seen = self._layout.words.get(token, 0)
            if token.value is None and 0 < seen < 100 and chooser.random() < FORGETTING / (FORGETTING + seen) / 2:
                tokens[at] = _UNKNOWN
        return Worded(place, one, tokens, wanted)

    def _renumbered(self, one: Labelled, tokens: list[Token], wanted: list[Any]) -> tuple[list[Token], list[Any]]:
        """Another number in the place of one in digits, so that it is pointed at and not remembered."""
        slots, values = self._layout.slots.get(one.check or "", ()), [token.value for token in tokens]
        numbers = {at: value for at, value in enumerate(wanted) if value and slots[at].pointer is not None}
        stated = list(numbers.values())
        free = [at for at, n in numbers.items() if n > 2 and stated.count(n) == values.count(n) == 1]
        if not free or not set(stated) <= set(values):
            return tokens, wanted
        at = self._chooser.choice(free)
        place, most = values.index(numbers[at]), shipped_checks()[one.check or ""].facts[slots[at].fact].most
        if not tokens[place].text.isdigit():
            return tokens, wanted
        new = self._chooser.randint(int(numbers[at] * 0.6) + 1, int(min(numbers[at] * 1.5 + 2, most or 0)))
        tokens[place], wanted[at], wanted[0] = Token(str(new), new), new, _NO_LONGER_KNOWN
        return tokens, wanted

    def _batch(self, group: Sequence[Worded]) -> Batch:
        length = max(len(worded.tokens) for worded in group) + 2
        distinct: dict[Token | str, int] = {}
        words, numbers, scored = [], [], []
        for at, (_, one, tokens, wanted) in enumerate(group):
            padded = [f"[{one.after or one.game}]", *tokens, *[END] * (length - 1 - len(tokens))]
            words.append([distinct.setdefault(word, len(distinct)) for word in padded])
            numbers.append([math.nan if isinstance(word, str) or word.value is None else word.value for word in padded])
            choice = self._layout.slots[one.game][0].values.index(one.check)
            scored.append((at, self._first_slots[one.game], choice, -1, math.nan, 1.0))
            for place, value in enumerate(wanted):
                slot = self._layout.slots[one.check or ""][place]
                pointed = math.nan if slot.pointer is None or value is None else value
                by_words = value in slot.values and not (pointed > 3 and pointed in numbers[-1])
                weight = 1 if slot.fact != VERDICT else VERDICT_WEIGHT * (not one.after)
                choice = slot.values.index(value) if by_words else -1
                scored.append(
                    (at, self._first_slots[one.check or ""] + place, choice, _alike(one, slot, value), pointed, weight)
                )
        rows = [self.rows_of(word) for word in distinct]
        features, offsets = [row for each in rows for row in each], list(accumulate(map(len, rows[:-1]), initial=0))
        places = [worded.place for worded in group]
        return Batch(*map(torch.tensor, (places, features, offsets, words, numbers, *zip(*scored, strict=True))))


def _alike(one: Labelled, slot: Slot, value: object) -> int:
    """A follow-up that states a default changes the fact, so there it is not like silence."""
    fact = shipped_checks()[one.check or ""].facts.get(slot.fact)
    if one.after or not fact or fact.default is None or fact.default not in slot.values:
        return -1
    return slot.values.index(fact.default) if value is None else 0 if value == fact.default else -1
