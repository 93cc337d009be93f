"""What a check declares, laid out for comparison with the words of a question."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import OSA, Prefix
from rapidfuzz.process import cdist

from corpus.languages import LANGUAGES, Language
from corpus.text import fold
from engine.checks.facts import Fact
from engine.situations.declared.words import Meanings, Word, words_of
from indexer.models import Vectors
from kb.checks import ITSELF
from kb.vocabulary import load_grammar

LONGEST_PHRASE = 4
_SHORTEST_WITH_TYPO, _SHORTEST_PART = 6, 5
_NEARLY = 0.8
_BEFORE, _AFTER = 3, 2


class Told(NamedTuple):
    """An example situation."""

    text: str
    lang: Language
    facts: Mapping[str, Any]


@dataclass(frozen=True)
class Slot:
    """What a mention may be assigned to: a numeric fact, or one value of another. Idle numbers have no fact."""

    fact: Fact | None = None
    value: str | bool | None = None

    @property
    def takes_numbers(self) -> bool:
        return self.value is None

    def stated_in(self, facts: Mapping[str, Any]) -> list[Any]:
        stated = facts.get(self.fact.name) if self.fact else None
        values = list(stated) if isinstance(stated, list | tuple) else [] if stated is None else [stated]
        return values if self.takes_numbers else [value for value in values if value == self.value]

    def phrases(self) -> list[str]:
        """The declared words, and the names that the check gives it anyway."""
        if self.fact is None:
            return []
        if isinstance(self.value, str):
            label, key, name = self.fact.choices[self.value], self.value, self.value.replace("-", " ")
        elif self.value is False:
            return list(self.fact.words.get("false", ()))
        else:
            label, key, name = self.fact.label, ITSELF, self.fact.name.replace("_", " ")
        declared = self.fact.words.get(key, ())
        return list(dict.fromkeys([*(declared or [name]), *(label.in_language(lang) for lang in LANGUAGES)]))


@dataclass(frozen=True)
class Declared:
    title: str
    facts: Mapping[str, Fact]
    examples: Sequence[Told]
    verdicts: frozenset[str]
    """Those that the examples get."""

    def texts(self, lang: Language) -> Iterator[str]:
        """The words that need vectors."""
        phrases = [phrase for fact in self.facts.values() for slot in _slots(fact) for phrase in slot.phrases()]
        for text in (self.title, *phrases, *(example.text for example in self.examples)):
            yield from (word.text for word in words_of(text, lang) if word.text.isalpha())


class Declaration:
    """For questions in one language, by whose grammar the declared words are taken apart."""

    def __init__(self, declared: Declared, lang: Language, meanings: Meanings) -> None:
        self.lang, self.meanings, self.examples, self.verdicts = lang, meanings, declared.examples, declared.verdicts
        self.slots = [Slot(), *(slot for fact in declared.facts.values() for slot in _slots(fact))]
        phrases = [
            (at, words)
            for at, slot in enumerate(self.slots)
            for words in dict.fromkeys(tuple(w for w in words_of(phrase, lang) if w.stem) for phrase in slot.phrases())
            if 0 < len(words) <= LONGEST_PHRASE
        ]
        told, title = [words_of(one.text, one.lang) for one in self.examples], words_of(declared.title, lang)
        every = [Word(".", "."), *title, *(word for words in (*(each for _, each in phrases), *told) for word in words)]
        self._places = {word: at for at, word in enumerate(dict.fromkeys(every))}
        self.words = list(self._places)
        self._stems = [word.stem or "?" for word in self.words]
        self._sizes = np.array([len(stem) for stem in self._stems])
        self._in_capitals = np.array([word.in_capitals for word in self.words])
        self._vectors = meanings.of(self.words)

        self.in_examples = self._content_of([word for words in told for word in words])
        self.in_title = self._content_of(title)
        self.asked = np.array([self._content_of(list(compress(words, asked_part(words)))) for words in told])
        """By example and word."""
        self.owners = np.array([at for at, _ in phrases], int)[:, None] == np.arange(len(self.slots))
        self.lengths = np.array([len(words) for _, words in phrases], int)
        self.phrases = np.zeros((len(phrases), LONGEST_PHRASE), int)
        for row, (_, words) in zip(self.phrases, phrases, strict=True):
            row[: len(words)] = [self._places[word] for word in words]
        self.anchors = np.zeros((2, len(self.slots), len(self.words)), np.float32)
        """How far the examples tie a word to a slot. For numbers: by standing before one, and after one."""
        for example, words in zip(self.examples, told, strict=True):
            self._learn_anchors(example, words, told)
        self.usual = [
            {
                math.log1p(abs(value))
                for one in self.examples
                for value in slot.stated_in(one.facts)
                if slot.takes_numbers
            }
            for slot in self.slots
        ]
        """By slot, the logarithms of the examples' numbers."""
        self.of_slots = np.array([self._of_slot(slot) for slot in self.slots], np.float32)

    def spelling(self, words: Sequence[Word]) -> Vectors:
        """By word and declared word: 1 for the same stem, and less for a typo, a longer ending or a German compound."""
        stems = [word.stem for word in words]
        apart = cdist(stems, self._stems, scorer=OSA.distance, score_cutoff=1)
        shared = cdist(stems, self._stems, scorer=Prefix.similarity)
        is_long = np.array([[len(word.text) >= _SHORTEST_WITH_TYPO] for word in words])
        near = ((apart == 1) & is_long & (shared > 0)) | (shared == self._sizes)
        for row, word in enumerate(words):
            if self.lang == "de" and len(word.stem) > _SHORTEST_WITH_TYPO:
                near[row] |= [stem in word.stem for stem in self._stems]
        # FOR, the French for STR, is not "for".
        same = (apart == 0) & ~np.outer([word.is_small and not word.in_capitals for word in words], self._in_capitals)
        near &= (self._sizes >= _SHORTEST_PART) & ~same.any(axis=1, keepdims=True)
        return np.asarray(same + _NEARLY * near, np.float32)

    def meaning(self, words: Sequence[Word]) -> Vectors:
        return self.meanings.of(words) @ self._vectors.T

    def named(self, words: Sequence[Word], spelling: Vectors) -> tuple[Vectors, NDArray[np.bool_]]:
        """For each word and slot, whether the word is in one of its phrases; and the words of longer phrases."""
        kept = [at for at, word in enumerate(words) if word.stem]
        count, padded = len(kept), np.vstack([spelling[kept], np.zeros((LONGEST_PHRASE, len(self.words)), np.float32)])
        steps = [
            np.where(self.lengths > k, padded[k : k + count, self.phrases[:, k]], 1) for k in range(LONGEST_PHRASE)
        ]
        starts = np.min(steps, axis=0)
        covered = np.zeros((len(words), len(self.lengths)), np.float32)
        for k in range(min(LONGEST_PHRASE, count)):
            covered[kept[k:]] = np.maximum(covered[kept[k:]], starts[: count - k] * (self.lengths > k))
        longest = ((covered > 0) * self.lengths).max(axis=1, initial=0)
        return self.by_slot(covered * (self.lengths == longest[:, None])), longest > 1

    def by_slot(self, by_phrase: Vectors) -> Vectors:
        return np.stack([by_phrase[:, own].max(axis=1, initial=0) for own in self.owners.T], axis=1)

    def _content_of(self, words: Sequence[Word]) -> Vectors:
        found = np.zeros(len(self.words), np.float32)
        found[[self._places[word] for word in words if word.is_content]] = 1
        return found

    def _of_slot(self, slot: Slot) -> list[float]:
        fact = slot.fact
        label = fold(" ".join(fact.label.in_language(lang) for lang in LANGUAGES)) if fact else ""
        return [
            fact is None,
            bool(fact and slot.takes_numbers),
            slot.value is True,
            slot.value is False,
            isinstance(slot.value, str),
            bool(fact and fact.many),
            bool(fact and fact.has_default),
            bool(fact and slot.takes_numbers and (fact.least or 0) < 0),
            any(name in label for lang in LANGUAGES for name in load_grammar(lang).opponents.split()),
            sum(bool(slot.stated_in(example.facts)) for example in self.examples) / len(self.examples),
        ]

    def _learn_anchors(self, example: Told, words: Sequence[Word], told: Sequence[Sequence[Word]]) -> None:
        if not words:
            return
        named, _ = self.named(words, self.spelling(words))
        stated = [slot.stated_in(example.facts) if slot.takes_numbers else [] for slot in self.slots]
        counts = Counter(word.value for word in words)
        for place, number in enumerate(words):
            takers = [at for at, values in enumerate(stated) if number.value in values] or [0]
            if number.value is None or len(takers) > 1 or counts[number.value] > 1:
                continue
            for side, places in enumerate(
                (range(place - 1, place - 1 - _BEFORE, -1), range(place + 1, place + 1 + _AFTER))
            ):
                near = next(_content(words, places), None)
                if near is not None and (named[near, takers[0]] or not named[near].any()):
                    self.anchors[side, takers[0], self._places[words[near]]] = 1
        for at, slot in enumerate(self.slots):
            if not slot.takes_numbers and slot.stated_in(example.facts) and not named[:, at].any():
                others = (each for one, each in zip(self.examples, told, strict=True) if not slot.stated_in(one.facts))
                elsewhere = {word.stem for each in others for word in each}
                own = [word for word, slots in zip(words, named, strict=True) if not slots.any()]
                own = [word for word in own if word.is_content and word.stem not in elsewhere]
                for word in own:
                    self.anchors[0, at, self._places[word]] += 1 / len(own)


def asked_part(words: Sequence[Word]) -> list[bool]:
    """The sentences that end in a question mark, or all where none does."""
    asked, is_asked = [], False
    for word in reversed(words):
        is_asked = word.text == "?" or (is_asked and word.text not in ".!")
        asked.append(is_asked)
    return asked[::-1] if any(asked) else [True] * len(words)


def _slots(fact: Fact) -> list[Slot]:
    values: dict[str, Sequence[str | bool | None]] = {
        "flag": (True, False),
        "choice": list(fact.choices),
        "whole": (None,),
        "measure": (None,),
    }
    return [Slot(fact, value) for value in values.get(fact.kind, ())]


def _content(words: Sequence[Word], places: range) -> Iterator[int]:
    for place in places:
        if not 0 <= place < len(words) or words[place].is_break or words[place].value is not None:
            return
        if words[place].is_content:
            yield place
