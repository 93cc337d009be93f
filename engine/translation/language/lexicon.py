"""Finding the concepts of terms.yaml, and those of a glossary, in a sentence."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from corpus.languages import LANGUAGES
from corpus.stems import stem
from corpus.text import Span
from engine.translation.language.grammar import read_language_data

WORD = re.compile(r"[^\W\d_]+")
_SAME_LETTERS = dict(zip("ё’ʼ\u00a0\u202f\u2009\u2011\n\t", "е''   -  ", strict=True))
_OTHER_SPELLING = re.compile(f"[{''.join(_SAME_LETTERS)}]")  # several times as quick as str.translate
_SHORTEST_PART = 2
_SHORTEST_STEM = 3
_LONGEST_WORD = 48
_LONGEST_ENDING = 2


class Concept(NamedTuple):
    name: str
    contrast: str
    """Its set, whose other members it excludes."""
    family: str


class Mention(NamedTuple):
    concept: Concept
    span: Span
    vague: bool


@dataclass(frozen=True)
class Form:
    """One way to write a concept: a pattern for each of its words."""

    concept: Concept
    patterns: tuple[str, ...]
    vague: bool = False

    @staticmethod
    def parse(concept: Concept, entry: str, lang: str) -> "Form":
        words = entry.removeprefix("~").split()
        patterns = (word if "*" in word or word[0] == "=" else stem(word, lang) for word in words)
        return Form(concept, tuple(patterns), entry.startswith("~"))


def lowered(text: str) -> str:
    """Lower case, with one spelling of ё, apostrophes and spaces. Every character keeps its place."""
    return _OTHER_SPELLING.sub(lambda letter: _SAME_LETTERS[letter[0]], text.replace("İ", "i").lower())


class Lexicon:
    def __init__(self, lang: str, forms: Iterable[Form]) -> None:
        self._lang = lang
        self._by_first_word: dict[str, list[Form]] = defaultdict(list)
        self._patterns: set[str] = set()
        for form in forms:
            self._by_first_word[form.patterns[0]].append(form)
            self._patterns.update(form.patterns)
        self._fitting = lru_cache(maxsize=100_000)(self._patterns_fitting)
        self._opening = lru_cache(maxsize=100_000)(self._forms_opening)

    def mentions(self, text: str) -> list[Mention]:
        """Those in lowered text, in order. "Machine gun" hides "gun"; a word with two meanings gives both."""
        found = sorted(set(self._all_mentions(text)), key=lambda m: (m.span, m.concept.name, m.vague))
        if all(one.span[1] <= other.span[0] or one.span == other.span for one, other in pairwise(found)):
            return found
        firm = {mention.span for mention in found if not mention.vague}
        return [mention for mention in found if not any(_hides(span, mention.span) for span in firm)]

    def _all_mentions(self, text: str) -> Iterator[Mention]:
        words = list(WORD.finditer(text)) if self._patterns else []
        for index, word in enumerate(words):
            for form, (start, end) in self._opening(word[0]):
                if len(form.patterns) == 1:
                    yield Mention(form.concept, (word.start() + start, word.start() + end), form.vague)
                elif self._continues(form, words, index):
                    yield Mention(form.concept, (word.start(), words[index + len(form.patterns) - 1].end()), form.vague)

    def _forms_opening(self, word: str) -> list[tuple[Form, Span]]:
        fitting = self._fitting(word)
        return [(form, span) for pattern, span in fitting.items() for form in self._by_first_word.get(pattern, ())]

    def _continues(self, form: Form, words: Sequence[re.Match[str]], start: int) -> bool:
        for index, pattern in enumerate(form.patterns[1:], start + 1):
            if index >= len(words) or pattern not in self._fitting(words[index][0]):
                return False
        return True

    def _patterns_fitting(self, word: str) -> dict[str, Span]:
        """Each pattern that a word fits, and with which part: only a German compound has several."""
        size = len(word)
        candidates = {f"={word}": (0, size), stem(word, self._lang): (0, size)}
        for start in range(size if size <= _LONGEST_WORD else 0):
            for end in range(start + _SHORTEST_PART, size + 1):
                part, span = word[start:end], (start, end) if self._lang == "de" else (0, size)
                candidates[f"*{part}*"] = span
                if start == 0:
                    candidates[f"{part}*"] = span
                if end == size:
                    candidates[f"*{part}"] = span
        for cut in (
            range(_SHORTEST_STEM, size - _SHORTEST_STEM + 1) if self._lang == "de" and size <= _LONGEST_WORD else ()
        ):
            head, tail = (self._as_word(part) for part in (word[:cut], word[cut:]))
            if head and tail:
                candidates |= {head: (0, cut), tail: (cut, size)}
        return {pattern: span for pattern, span in candidates.items() if pattern in self._patterns}

    def _as_word(self, part: str) -> str | None:
        return next((pattern for pattern in (f"={part}", stem(part, self._lang)) if pattern in self._patterns), None)


def _hides(outer: Span, inner: Span) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1] and inner[0] - outer[0] + outer[1] - inner[1] > _LONGEST_ENDING


@cache
def general_forms(lang: str) -> tuple[Form, ...]:
    if lang not in LANGUAGES:
        return ()
    return tuple(
        Form.parse(Concept(name, contrast, family), entry, lang)
        for family, sets in read_language_data("terms.yaml").items()
        for contrast, concepts in sets.items()
        for name, columns in concepts.items()
        for entry in dict(zip(LANGUAGES, columns, strict=True))[lang].split(", ")
    )


@cache
def general_lexicon(lang: str) -> Lexicon:
    return Lexicon(lang, general_forms(lang))
