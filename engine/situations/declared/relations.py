"""What the network sees of a question: each word by itself, and how it relates to each slot of a check."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.checks.typed_in import is_length
from engine.situations.declared.declaration import LONGEST_PHRASE, Declaration, Slot, asked_part
from engine.situations.declared.terms import kinds_of_terms
from engine.situations.declared.words import Word
from engine.situations.numerals import CENTIMETRES, in_inches
from indexer.models import Vectors

MEANING = 64
"""How many of a word's axes the network sees."""
_WINDOW = 2


@dataclass(frozen=True)
class Relations:
    words: Sequence[Word]
    named: Vectors
    """By word and slot: whether the word is one of its declared words."""
    keys: list[str]
    """By word: what the network may know it by. A declared word means its fact and nothing else, so it has none."""
    of_words: Vectors
    """By word: its meaning, its kind, other features, and last whether it is a content word."""
    of_pairs: Vectors
    """By slot and word."""
    of_slots: Vectors


def relations(words: Sequence[Word], declared: Declaration) -> Relations:
    words, spelling = declared.with_dice(words), declared.spelling(words)
    named, in_phrase = declared.named(words, spelling)
    # The 2 of "2 handed" is no number.
    words = [word._replace(value=None) if held else word for word, held in zip(words, in_phrase, strict=True)]
    close = np.maximum(spelling, declared.meaning(words))
    alike = _alike(words, close, declared)
    before, after = (_nearest(close, np.minimum(side, 1)) for side in declared.anchors)
    facts = [slot.fact.name if slot.fact else "" for slot in declared.slots]
    same_fact = np.equal.outer(facts, facts)
    siblings = same_fact & ~np.eye(len(facts), dtype=bool)
    pairs = [named, alike, before, after]
    pairs += [_nearest(own, others) for own in (named, alike) for others in (siblings, ~same_fact)]
    pairs += [np.clip(4 * (alike - np.maximum(pairs[-1], pairs[-2])), -1, 1), *_fits(words, declared)]
    is_free = np.asarray(~named.any(axis=1))
    asked = _nearest(close, declared.asked)
    is_asked = asked_part(words)
    # How much of what each example asks, apart from its facts, this question asks too.
    echoed = (declared.topics @ close[is_asked].max(axis=0) ** 2).tolist()
    of_check: list[float] = [verdict in declared.verdicts for verdict in ("value", "chance")]
    of_check += [any(example.lang == declared.lang for example in declared.examples)]
    of_check += [declared.lang == "en", max(echoed), sum(echoed) / len(echoed)]
    of_words: list[Any] = [
        4 * declared.meanings.of(words)[:, :MEANING] * is_free[:, None],
        np.array([[word.term.kind] for word in words]) == kinds_of_terms(),
        [(w.value is not None, w.in_capitals, w.text[-1].isdigit(), *of_check) for w in words],
        is_asked,
        (spelling * declared.asked.mean(axis=0)).sum(axis=1).clip(0, 1),
        (spelling * declared.in_examples).max(axis=1),
        (close * declared.in_examples).max(axis=1),
        (close * declared.in_title).max(axis=1),
        asked.max(axis=1),
        np.sort(asked)[:, -3:].mean(axis=1),
        asked.mean(axis=1),
        [word.is_content for word in words],
    ]
    return Relations(
        words,
        named,
        [key_of(word) if free else "" for word, free in zip(words, is_free, strict=True)],
        np.column_stack(of_words).astype(np.float32),
        np.stack(pairs, axis=2, dtype=np.float32).transpose(1, 0, 2),
        declared.of_slots,
    )


def key_of(word: Word) -> str:
    if not word.text[-1].isdigit():
        return word.key
    return "<die>" if word.is_die else "<negative>" if word.text[0] == "-" else "<number>"


def value_for(slot: Slot, words: Sequence[Word], place: int) -> float | None:
    """The number at this place as a value of the slot's fact, if it can be one."""
    value, fact = words[place].value, slot.fact
    if value is None or fact is None or not slot.takes_numbers or (words[place].is_die and not slot.takes_dice):
        return None
    if any(CENTIMETRES.fullmatch(word.text) for word in words[place + 1 : place + 2]) and is_length(fact, "en"):
        value = in_inches(value)
    if not (fact.least or 0) <= value <= (fact.most or 0) or (fact.kind == "whole" and value != int(value)):
        return None
    return int(value) if value == int(value) else value


def _nearest(close: Vectors, groups: NDArray[Any]) -> Vectors:
    """By word and group, the most of `close` among the group's columns."""
    used = groups.any(axis=0)
    return np.asarray((close.T[used, :, None] * groups.T[used, None]).max(axis=0, initial=0))


def _alike(words: Sequence[Word], close: Vectors, declared: Declaration) -> Vectors:
    """How well the words around each one, in any order, render one of a slot's phrases."""
    places, clauses = np.arange(len(words)), np.cumsum([word.is_break for word in words])
    around = np.clip(places + np.arange(-_WINDOW, _WINDOW + 1)[:, None], 0, len(words) - 1)
    around = np.where(clauses[around] == clauses, around, places)
    own = close[:, declared.phrases.T] * (np.arange(LONGEST_PHRASE)[:, None] < declared.lengths)
    rendered = own[around].max(axis=0).sum(axis=1) / declared.lengths
    return declared.by_slot(np.minimum(own.max(axis=1), rendered))


def _fits(words: Sequence[Word], declared: Declaration) -> Vectors:
    """By word and slot: whether a number is in the fact's range, and how near it is to the examples' values."""
    fits = np.zeros((2, len(words), len(declared.slots)), np.float32)
    numbers = [place for place, word in enumerate(words) if word.value is not None]
    for at, slot in enumerate(declared.slots):
        if slot.fact and slot.takes_numbers:
            for place in numbers:
                if (value := value_for(slot, words, place)) is not None:
                    nearness = (math.exp(-2 * abs(math.log1p(abs(value)) - one)) for one in declared.usual[at])
                    fits[:, place, at] = 1, max(nearness, default=0.5)
    return fits
