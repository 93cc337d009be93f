"""How each word of a question relates to each slot of a check. No word itself is a feature, so they suit any game."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from engine.checks.typed_in import CENTIMETRES_PER_INCH, is_length
from engine.situations.declared.declaration import LONGEST_PHRASE, Declaration, Slot
from engine.situations.declared.words import Word
from indexer.models import Vectors

BOUNDS = "at-least more-than at-most less-than over under within nearly roughly or-more or-less"
_CLASSES = [
    frozenset(kinds.split())
    for kinds in (
        *(
            ", ; ( )",
            ". !",
            "?",
            ":",
            "+ plus",
            "number",
            "weak",
            "article",
            "unknown",
            "filler",
            "mention",
            "capitals",
        ),
        *("not may-not", "not-after", "may must", "how-many what odds", "if despite", "and", "or", "but contrast"),
        *("link is", "with amid by", "was earlier last-turn", "own", "he they it", "enemy friendly", BOUNDS),
        *("change lose remove dead", "instead", "roll", "dice", "inches", "bonus penalty more fewer", "per", "verb"),
    )
]
_WINDOW = 2
_UNRELATED = 0.5
"""The cosine up to which two words tell nothing of each other."""


@dataclass(frozen=True)
class Relations:
    words: Sequence[Word]
    features: Vectors
    """By slot and word."""
    named: Vectors
    """By word and slot: whether the word is one of its declared words."""
    related: Vectors
    """By word: how near it comes to any declared word."""
    familiar: Vectors
    """By word: how near it comes to a word of the examples."""


def relations(words: Sequence[Word], declared: Declaration) -> Relations:
    spelling, meaning = declared.likeness(words)
    named, in_phrase = declared.named(spelling)
    # The 2 of "2 handed" is no number.
    words = [
        replace(w, value=None, kinds=w.kinds - {"number"}) if held else w
        for w, held in zip(words, in_phrase, strict=True)
    ]
    close = np.clip((meaning - _UNRELATED) / (1 - _UNRELATED), 0, 1)
    alike = _alike(words, close, declared)
    before, after = ((close[:, None] * np.minimum(side, 1)).max(axis=2) for side in declared.anchors)
    familiar = (close * declared.in_examples).max(axis=1)
    facts = [slot.fact.name if slot.fact else "" for slot in declared.slots]
    same_fact = np.equal.outer(facts, facts)
    siblings = same_fact & ~np.eye(len(facts), dtype=bool)
    pairs = [named, alike, before, after]
    pairs += [(own[:, None] * others).max(axis=2) for own in (named, alike) for others in (siblings, ~same_fact)]
    pairs += [np.clip(4 * (alike - np.maximum(pairs[-1], pairs[-2])), -1, 1)]
    fits = np.array([_fit(words, slot, declared) for slot in declared.slots], np.float32)
    of_words = np.column_stack(
        [
            [[not word.kinds.isdisjoint(kinds) for kinds in _CLASSES] for word in words],
            familiar,
            (spelling * declared.in_examples).max(axis=1),
            close.mean(axis=1) * 4,
        ]
    )
    of_slots = np.array([_of_slot(slot, declared) for slot in declared.slots])
    features = [
        np.stack(pairs, axis=2).transpose(1, 0, 2),
        fits,
        np.broadcast_to(of_words, (len(facts), *of_words.shape)),
        np.broadcast_to(of_slots[:, None], (len(facts), len(words), of_slots.shape[1])),
    ]
    return Relations(words, np.concatenate(features, axis=2, dtype=np.float32), named, alike.max(axis=1), familiar)


def value_for(slot: Slot, words: Sequence[Word], place: int) -> float | None:
    """The number at this place as a value of the slot's fact, if it can be one."""
    value, fact = words[place].value, slot.fact
    if value is None or fact is None or not slot.takes_numbers:
        return None
    if is_length(fact, "en") and any("centimetres" in word.kinds for word in words[place + 1 : place + 2]):
        value = round(value / float(CENTIMETRES_PER_INCH), 2)
    if not (fact.least or 0) <= value <= (fact.most or 0) or (fact.kind == "whole" and value != int(value)):
        return None
    return int(value) if value == int(value) else value


def _alike(words: Sequence[Word], close: Vectors, declared: Declaration) -> Vectors:
    """How well the words around each one, in any order, render one of a slot's phrases."""
    places, clauses = np.arange(len(words)), np.cumsum([word.is_break for word in words])
    around = (np.abs(places[:, None] - places) <= _WINDOW) & np.equal.outer(clauses, clauses)
    own = close[:, declared.phrases] * (np.arange(LONGEST_PHRASE) < declared.lengths[:, None])
    rendered = np.array([own[near].max(axis=0) for near in around]).sum(axis=2) / declared.lengths
    return declared.by_slot(np.minimum(own.max(axis=2), rendered))


def _fit(words: Sequence[Word], slot: Slot, declared: Declaration) -> list[tuple[float, float]]:
    """Whether each number is in the fact's range, and how near it is to the examples' values."""
    if not (slot.fact and slot.takes_numbers):
        return [(0, 0)] * len(words)
    usual = [math.log1p(abs(value)) for example in declared.examples for value in slot.stated_in(example.facts)]
    return [
        (0, 0)
        if (value := value_for(slot, words, place)) is None
        else (1, max((math.exp(-2 * abs(math.log1p(abs(value)) - one)) for one in usual), default=0.5))
        for place in range(len(words))
    ]


def _of_slot(slot: Slot, declared: Declaration) -> list[float]:
    fact, examples = slot.fact, declared.examples
    return [
        fact is None,
        bool(fact and slot.takes_numbers),
        slot.value is True,
        slot.value is False,
        isinstance(slot.value, str),
        bool(fact and fact.many),
        bool(fact and fact.has_default),
        bool(fact and slot.takes_numbers and (fact.least or 0) < 0),
        sum(bool(slot.stated_in(example.facts)) for example in examples) / len(examples),
        any(example.lang == declared.lang for example in examples),
    ]
