"""What a check declares, laid out for comparison with the words of a question."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import OSA, Prefix
from rapidfuzz.process import cdist

from corpus.detection import detect_language
from corpus.languages import LANGUAGES, Language
from engine.checks.facts import Fact
from engine.situations.declared.words import Meanings, Word, words_of
from indexer.models import Vectors
from kb.checks import ITSELF

LONGEST_PHRASE = 4
_SHORTEST_WITH_TYPO, _SHORTEST_PART = 6, 5
_NEARLY, _TRANSLATED = 0.8, 0.9
_UNRELATED, _OF_A_KIND = 0.25, 0.3
"""The cosine up to which two words tell nothing of each other, and how close two terms of one kind are at least."""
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
    takes_dice: bool = False
    """Whether "d8" states the number 8."""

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

    def slots(self) -> list[Slot]:
        slots = [Slot()]
        for fact in self.facts.values():
            values = {"flag": (True, False), "choice": fact.choices}.get(fact.kind, ())
            slots += [Slot(fact, value) for value in values]
            if fact.kind in ("whole", "measure"):
                slots.append(Slot(fact, None, any(_is_told_by_a_die(Slot(fact), one) for one in self.examples)))
        return slots

    def texts(self, lang: Language) -> Iterator[str]:
        """The words that need vectors."""
        phrases = [phrase for slot in self.slots() for phrase in slot.phrases()]
        texts = [words for text in (self.title, *phrases) for words in _parsed(text, lang)]
        texts += [words_of(one.text, one.lang) for one in self.examples]
        return (word.key for words in texts for word in words if word.text[-1].isalpha())


class Declaration:
    """For questions in one language, by whose grammar the declared words are taken apart."""

    def __init__(self, declared: Declared, lang: Language, meanings: Meanings) -> None:
        self.lang, self.meanings, self.examples, self.verdicts = lang, meanings, declared.examples, declared.verdicts
        self.slots = declared.slots()
        phrases = [
            (at, words)
            for at, slot in enumerate(self.slots)
            for words in dict.fromkeys(words for phrase in slot.phrases() for words in _parsed(phrase, lang))
            # A choice labelled "No" must not take the denials away from the other facts.
            if len(words) <= LONGEST_PHRASE and any(word.term.kind != "denial" for word in words)
        ]
        told = [self.with_dice(words_of(one.text, one.lang)) for one in self.examples]
        title = _parsed(declared.title, lang)[-1]
        every = [Word(".", "."), *title, *(word for words in (*(each for _, each in phrases), *told) for word in words)]
        self._places = {word: at for at, word in enumerate(dict.fromkeys(every))}
        self.words = list(self._places)
        self._stems = [word.stem or "?" for word in self.words]
        self._sizes = np.array([len(stem) for stem in self._stems])
        self._in_capitals = np.array([word.in_capitals for word in self.words])
        self._terms, self._kinds = _numbered(self.words)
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
        of_foes = [self._learn(example, words, told) for example, words in zip(self.examples, told, strict=True)]
        topics = self.asked * ~self.spelling(self.words)[:, self.phrases[self.lengths == 1, 0]].any(axis=1)
        self.topics = topics / topics.sum(axis=1, keepdims=True).clip(1)
        """By example, the share of each word in what it asks, but for the facts' words."""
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
        self.of_slots = np.array(
            [self._of_slot(*each) for each in zip(self.slots, np.sum(of_foes, axis=0), strict=True)], np.float32
        )

    def with_dice(self, words: Sequence[Word]) -> Sequence[Word]:
        if not any(slot.takes_dice for slot in self.slots):
            return words
        return [word._replace(value=float(word.text[1:])) if word.is_die else word for word in words]

    def spelling(self, words: Sequence[Word]) -> Vectors:
        """By word and declared word: 1 for the same stem, less for the same term, a typo, an ending or a compound."""
        stems = [word.stem for word in words]
        apart = cdist(stems, self._stems, scorer=OSA.distance, score_cutoff=1)
        shared = cdist(stems, self._stems, scorer=Prefix.similarity)
        is_long = np.array([[len(word.text) >= _SHORTEST_WITH_TYPO] for word in words])
        near = ((apart == 1) & is_long & (shared > 0)) | (shared == self._sizes)
        for row, word in enumerate(words):
            if self.lang == "de" and not word.term.name and len(word.stem) > _SHORTEST_WITH_TYPO:
                near[row] |= [stem in word.stem for stem in self._stems]
        # FOR, the French for STR, is not "for".
        same = (apart == 0) & ~np.outer([word.is_small and not word.in_capitals for word in words], self._in_capitals)
        terms = _numbered(words)[0, :, None]
        are_terms = (terms > 0) & (self._terms > 0)
        near &= (self._sizes >= _SHORTEST_PART) & ~are_terms
        translated = are_terms & (terms == self._terms)
        alike = np.maximum(translated * np.float32(_TRANSLATED), near * np.float32(_NEARLY))
        return np.asarray(np.maximum(same & (translated | ~are_terms), alike))

    def meaning(self, words: Sequence[Word]) -> Vectors:
        """From 0 to 1. The embedder finds opposites alike, so it counts half between two terms."""
        close = np.clip((self.meanings.of(words) @ self._vectors.T - _UNRELATED) / (1 - _UNRELATED), 0, 1)
        kinds = _numbered(words)[1, :, None]
        return np.where(
            (kinds > 0) & (self._kinds > 0), np.maximum(close / 2, _OF_A_KIND * (kinds == self._kinds)), close
        ).astype(np.float32)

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
        ranks = (covered > 0) * self.lengths + covered / 2  # the longest phrases count, and of those the closest
        best = ranks.max(axis=1, initial=0)
        return self.by_slot(covered * (ranks == best[:, None])), best > 2

    def by_slot(self, by_phrase: Vectors) -> Vectors:
        return np.asarray((by_phrase.T[:, :, None] * self.owners[:, None]).max(axis=0, initial=0))

    def _content_of(self, words: Sequence[Word]) -> Vectors:
        found = np.zeros(len(self.words), np.float32)
        found[[self._places[word] for word in words if word.is_content]] = 1
        return found

    def _of_slot(self, slot: Slot, of_foes: float) -> list[float]:
        fact = slot.fact
        label = _parsed(fact.label.in_language(self.lang), self.lang)[-1] if fact else ()
        stating = sum(bool(slot.stated_in(example.facts)) for example in self.examples)
        phrases = slot.phrases() or [""]
        translated = [all(w.term.name or w.is_die for w in _parsed(phrase, self.lang)[-1]) for phrase in phrases]
        return [
            fact is None,
            bool(fact and slot.takes_numbers),
            slot.value is True,
            slot.value is False,
            isinstance(slot.value, str),
            bool(fact and fact.many),
            bool(fact and fact.has_default),
            bool(fact and slot.takes_numbers and (fact.least or 0) < 0),
            slot.takes_dice,
            any(word.term.kind == "foe" for word in label),
            of_foes / (stating + 0.5),
            stating / len(self.examples),
            any(translated),
            translated[0],
            self.lang != "en" and any(detect_language(phrase) == self.lang for phrase in phrases),
        ]

    def _learn(self, example: Told, words: Sequence[Word], told: Sequence[Sequence[Word]]) -> list[bool]:
        """Adds to the anchors. By slot, whether the example tells it of a foe."""
        if not words:
            return [False] * len(self.slots)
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
                elsewhere = {word.key for each in others for word in each}
                own = [word for word, slots in zip(words, named, strict=True) if not slots.any()]
                own = [word for word in own if word.is_content and word.key not in elsewhere]
                for word in own:
                    self.anchors[0, at, self._places[word]] += 1 / len(own)
        return [
            bool(slot.stated_in(example.facts)) and _is_of_a_foe(words, own)
            for slot, own in zip(self.slots, named.T, strict=True)
        ]


def asked_part(words: Sequence[Word]) -> list[bool]:
    """The sentences that end in a question mark, or all where none does."""
    asked, is_asked = [], False
    for word in reversed(words):
        is_asked = word.text == "?" or (is_asked and word.text not in ".!")
        asked.append(is_asked)
    return asked[::-1] if any(asked) else [True] * len(words)


@lru_cache(maxsize=20_000)
def _parsed(phrase: str, lang: Language) -> list[tuple[Word, ...]]:
    """Without articles: in this language, and last in the one that knows most of it. Two terms come in either order."""
    parsed = [tuple(word for word in words_of(phrase, each) if word.stem) for each in (lang, *LANGUAGES)]
    known = min(parsed, key=lambda words: sum(not word.term.name for word in words))
    is_pair = len(known) == 2 and all(word.is_content and word.term.name for word in known)
    return [parsed[0], *[known[::-1]] * is_pair, known]


def _numbered(words: Sequence[Word]) -> NDArray[np.int_]:
    """Their terms, and the kinds of those, as numbers that are quick to compare. 0 is none."""
    return np.abs([[hash(word.term.name) for word in words], [hash(word.term.kind) for word in words]])


def _is_told_by_a_die(slot: Slot, example: Told) -> bool:
    words = words_of(example.text, example.lang)
    untold = set(slot.stated_in(example.facts)) - {word.value for word in words}
    return any(word.is_die and int(word.text[1:]) in untold for word in words)


def _is_of_a_foe(words: Sequence[Word], named: Vectors) -> bool:
    """Whether a foe stands nearer to the first mention than any of the party, and in its clause."""
    place, clauses = int(named.argmax()), np.cumsum([word.is_break for word in words])
    persons = [
        at
        for at, word in enumerate(words)
        if word.term.kind in ("foe", "people", "self") and clauses[at] == clauses[place]
    ]
    return bool(named.any() and persons) and words[min(persons, key=lambda at: abs(at - place))].term.kind == "foe"


def _content(words: Sequence[Word], places: range) -> Iterator[int]:
    for place in places:
        if not 0 <= place < len(words) or words[place].is_break or words[place].value is not None:
            return
        if words[place].is_content:
            yield place
