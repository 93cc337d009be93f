"""What a check declares, laid out for comparison with the words of a question."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import OSA
from rapidfuzz.process import cdist

from corpus.languages import LANGUAGES, Language
from engine.checks.facts import Fact
from engine.situations.declared.words import Meanings, Word, words_of
from indexer.models import Vectors
from kb.checks import ITSELF

LONGEST_PHRASE = 4
_SHORTEST_WITH_TYPO, _SHORTEST_PART = 6, 5
_NEARLY = 0.8
_SAME_CONCEPT = 0.9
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


class Likeness(NamedTuple):
    """Of each word of a question (rows) to each word of a declaration."""

    spelling: Vectors
    meaning: Vectors


class Declaration:
    """For questions in one language, by whose grammar the declared words are taken apart."""

    def __init__(self, facts: Mapping[str, Fact], examples: Sequence[Told], lang: Language, meanings: Meanings) -> None:
        self.lang, self.examples, self._meanings = lang, examples, meanings
        self.slots = [Slot(), *(slot for fact in facts.values() for slot in _slots(fact))]
        phrases = [
            (at, words)
            for at, slot in enumerate(self.slots)
            for words in dict.fromkeys(words_of(phrase, lang) for phrase in slot.phrases())
            if 0 < len(words) <= LONGEST_PHRASE
        ]
        told = [words_of(example.text, example.lang) for example in examples]
        every = [Word(".", "."), *(word for words in (*(words for _, words in phrases), *told) for word in words)]
        self._places = {word: at for at, word in enumerate(dict.fromkeys(every))}
        self.words = list(self._places)
        self._stems = [word.stem for word in self.words]
        self._vectors = self._vectors_of(self.words)
        self._by_sense: dict[str, list[int]] = {}
        self.in_examples = np.zeros(len(self.words), np.float32)
        for word in {word for words in told for word in words}:
            self.in_examples[self._places[word]] = 1
            for sense in word.senses:
                self._by_sense.setdefault(sense, []).append(self._places[word])
        self.kinds = {kind for words in told for word in words for kind in word.kinds}

        self.owners = np.array([at for at, _ in phrases], int)[:, None] == np.arange(len(self.slots))
        self.lengths = np.array([len(words) for _, words in phrases], int)
        self.phrases = np.zeros((len(phrases), LONGEST_PHRASE), int)
        for row, (_, words) in zip(self.phrases, phrases, strict=True):
            row[: len(words)] = [self._places[word] for word in words]
        self.anchors = np.zeros((2, len(self.slots), len(self.words)), np.float32)
        """How far the examples tie a word to a slot. For numbers: by standing before one, and after one."""
        for example, words in zip(examples, told, strict=True):
            self._learn_anchors(example, words, told)

    def likeness(self, words: Sequence[Word]) -> Likeness:
        stems = [word.stem for word in words]
        apart = cdist(stems, self._stems, scorer=OSA.distance, score_cutoff=1)
        spelling = (apart == 0).astype(np.float32)
        for row, word in enumerate(words):
            if word.value is None and "unknown" not in word.kinds and "capitals" not in word.kinds:
                for column in np.flatnonzero(spelling[row]):  # FOR, the French for STR, is not "for"
                    spelling[row, column] = "mention" in word.kinds or "capitals" not in self.words[column].kinds
            if len(word.stem) >= _SHORTEST_PART and not spelling[row].any():
                spelling[row] = [
                    _NEARLY * self._is_near(word, *one) for one in zip(self.words, apart[row], strict=True)
                ]
        meaning = np.maximum(self._vectors_of(words) @ self._vectors.T, spelling)
        for row, word in enumerate(words):
            for columns in (self._by_sense.get(sense, []) for sense in word.senses):
                meaning[row, columns] = np.maximum(meaning[row, columns], _SAME_CONCEPT)
        return Likeness(spelling, meaning)

    def named(self, spelling: Vectors) -> tuple[Vectors, NDArray[np.bool_]]:
        """For each word and slot, whether the word is in one of its phrases; and the words of longer phrases."""
        count, padded = len(spelling), np.pad(spelling, ((0, LONGEST_PHRASE), (0, 0)))
        steps = [
            np.where(self.lengths > k, padded[k : k + count, self.phrases[:, k]], 1) for k in range(LONGEST_PHRASE)
        ]
        starts = np.min(steps, axis=0)
        covered = np.zeros_like(starts)
        for k in range(min(LONGEST_PHRASE, count)):
            covered[k:] = np.maximum(covered[k:], starts[: count - k] * (self.lengths > k))
        longest = ((covered > 0) * self.lengths).max(axis=1, initial=0)
        return self.by_slot(covered * (self.lengths == longest[:, None])), longest > 1

    def by_slot(self, by_phrase: Vectors) -> Vectors:
        return np.asarray((by_phrase[:, :, None] * self.owners).max(axis=1, initial=0), np.float32)

    def _is_near(self, word: Word, declared: Word, slips: int) -> bool:
        """By a typo, a longer ending or, in German, as a part of a compound."""
        if len(declared.stem) < _SHORTEST_PART:
            return False
        is_typo = slips == 1 and len(word.text) >= _SHORTEST_WITH_TYPO and word.stem[0] == declared.stem[0]
        return is_typo or word.stem.startswith(declared.stem) or (self.lang == "de" and declared.stem in word.stem)

    def _vectors_of(self, words: Sequence[Word]) -> Vectors:
        vectors = self._meanings.of([word.text if word.text.isalpha() else "." for word in words])
        return np.asarray(vectors * np.array([[word.text.isalpha() and word.value is None] for word in words]))

    def _learn_anchors(self, example: Told, words: Sequence[Word], told: Sequence[Sequence[Word]]) -> None:
        if not words:
            return
        named, _ = self.named(np.array([[word.stem == stem for stem in self._stems] for word in words], np.float32))
        stated = [slot.stated_in(example.facts) if slot.takes_numbers else [] for slot in self.slots]
        counts = Counter(word.value for word in words if "article" not in word.kinds)
        for place, number in enumerate(words):
            takers = [at for at, values in enumerate(stated) if number.value in values] or [0]
            if number.value is None or "article" in number.kinds or len(takers) > 1 or counts[number.value] > 1:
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


def texts_of(facts: Mapping[str, Fact], examples: Sequence[Told], lang: Language) -> Iterator[str]:
    """The words and sentences that a declaration needs vectors for."""
    phrases = [(phrase, lang) for fact in facts.values() for slot in _slots(fact) for phrase in slot.phrases()]
    for text, its_lang in [*phrases, *((example.text, example.lang) for example in examples)]:
        yield from (word.text for word in words_of(text, its_lang) if word.text.isalpha())
    yield from (example.text for example in examples)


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
