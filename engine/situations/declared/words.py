"""A text as words, numbers and marks, and the embedder's vector for each word."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from corpus.languages import Language
from corpus.stems import stem
from corpus.text import fold
from engine.situations.declared.terms import LONGEST_TERM, Term, begins_a_term, term_of
from engine.situations.numerals import is_face, joined, value_of
from indexer.cache import cached_folder, content_key
from indexer.models import DEFAULT_EMBEDDER, Embedder, Vectors, unit_length
from kb.vocabulary import load_grammar

_TOKEN = re.compile(
    r"(?P<die>(?<![^\W\d])[dwдк](?:[3468]|10|12|20|100)\b)"
    r"|(?P<number>(?:(?<![\w+])-)?[0-9]{1,6}(?:\.[0-9]{1,6})?)(?P<faces>'?s\b)?|[^\W\d_]+|[,.;:?!()+]|(?<= )-(?= )",
    re.IGNORECASE,
)
_MARKS = str.maketrans({"½": ".5", "’": "'", "−": "-", "–": "-", "—": " - "})
_MOST_DICE, _MOST_REMEMBERED = 6, 50_000
_SHORTEST_PART, _LONGEST_WORD = 4, 30


class Word(NamedTuple):
    text: str
    """In lower case."""
    stem: str
    """Empty for an article, which phrases are matched without."""
    value: float | None = None
    is_small: bool = False
    """A pronoun, a preposition or the like."""
    in_capitals: bool = False
    term: Term = Term()

    @property
    def key(self) -> str:
        """The same for all forms and translations of a term."""
        return self.text if self.is_small else self.term.name or self.text

    @property
    def is_die(self) -> bool:
        return self.text[0] == "d" and self.text[-1].isdigit()

    @property
    def is_content(self) -> bool:
        return self.value is None and not self.is_small and self.text[0].isalpha()

    @property
    def is_break(self) -> bool:
        return self.text in ",.;?!()"


@lru_cache(maxsize=_MOST_REMEMBERED)
def words_of(text: str, lang: Language) -> tuple[Word, ...]:
    text = unicodedata.normalize("NFC", text).translate(_MARKS).replace("&", f" {load_grammar(lang).conjunction} ")
    if lang != "en":
        text = re.sub(r"(?<=\d),(?=\d)", ".", text)
    words: list[Word] = []
    for found in _TOKEN.finditer(text):
        if found["die"]:
            word = Word(f"d{found[0][1:]}", f"d{found[0][1:]}")
        elif found["number"]:
            word = Word(found["number"], found["number"], float(found["number"]))
        else:
            word = _word(found[0], lang)
        if word.value and word.text.isalpha() and _ends_in_hundreds_and(words, word.value, lang):
            words.pop()
        last = words[-1].value if words and words[-1].text.isalpha() else None
        if not (last and word.value):
            words.append(word)
        elif last <= _MOST_DICE and (found["faces"] or is_face(word.text, lang)):  # "two fours"
            words[-1:] = [word] * int(last)
        elif word.text.isalpha() and (whole := joined(last, word.value, by_and=False)):
            words[-1] = word._replace(value=whole)
        else:
            words.append(word)
    return tuple(_with_terms(words, lang))


def _ends_in_hundreds_and(words: Sequence[Word], rest: float, lang: Language) -> bool:
    if len(words) < 2 or words[-1].text != load_grammar(lang).conjunction or not words[-2].text.isalpha():
        return False
    return bool(words[-2].value and joined(words[-2].value, rest, by_and=True))


def _with_terms(words: Sequence[Word], lang: Language) -> Iterator[Word]:
    """A term such as "hit points" becomes one word."""
    at = 0
    while at < len(words):
        sizes = range(LONGEST_TERM, 1, -1) if begins_a_term(words[at].text, lang) else ()
        spans = (tuple(word.text for word in words[at : at + size]) for size in sizes)
        span = next((texts for texts in spans if len(texts) > 1 and term_of(texts, lang).name), ())
        if span:
            yield Word(
                " ".join(span), " ".join(one.stem for one in words[at : at + len(span)]), term=term_of(span, lang)
            )
        else:
            yield from _as_terms(words[at], lang)
        at += len(span) or 1


@lru_cache(maxsize=_MOST_REMEMBERED)
def _as_terms(word: Word, lang: Language) -> list[Word]:
    """The word with its term, or the halves of a German compound that ends in one."""
    term = term_of((word.text,), lang) if word.stem and word.value is None else Term()
    if lang == "de" and not term.name:
        for cut in range(_SHORTEST_PART, min(len(word.text), _LONGEST_WORD) - _SHORTEST_PART + 1):
            parts = [
                _word(part, lang)._replace(term=term_of((part,), lang)) for part in (word.text[:cut], word.text[cut:])
            ]
            if parts[1].term.name and (parts[0].term.name or len(parts[1].text) > _SHORTEST_PART):
                return parts
    return [word._replace(term=term)]


@lru_cache(maxsize=_MOST_REMEMBERED)
def _word(typed: str, lang: Language) -> Word:
    text, grammar = typed.lower(), load_grammar(lang)
    in_capitals = len(typed) > 1 and typed.isupper()
    if text in grammar.articles.split() and not in_capitals:
        return Word(text, "", is_small=True)
    return Word(text, fold(stem(text, lang)), value_of(text, lang), text in grammar.small_words.split(), in_capitals)


class Meanings:
    """Each word's vector along the `axes` in which words differ most. The last row of those is their origin."""

    def __init__(self, embedder: Embedder, axes: Vectors) -> None:
        self._embedder, self._axes = embedder, axes
        self._known: dict[str, Vectors] = {}
        self.are_known = embedder.name == DEFAULT_EMBEDDER
        """The axes and the network fit no other embedder, so with one all vectors are zero."""

    def recall(self, texts: Sequence[str], cache: Path) -> None:
        """A pack's own words take seconds, which only the first run of the command should spend."""
        if self.are_known and texts:
            folder = cache / "declarations" / content_key(self._embedder.key, *texts)
            cached_folder(folder, lambda empty: np.save(empty / "vectors.npy", self._embedder.embed(texts, "query")))
            self.remember(texts, np.load(folder / "vectors.npy"))

    def remember(self, texts: Sequence[str], embedded: Vectors) -> None:
        self._known.update(zip(texts, unit_length(embedded @ self._axes[:-1] - self._axes[-1]), strict=True))

    def of(self, words: Sequence[Word]) -> Vectors:
        if len(self._known) > _MOST_REMEMBERED:
            self._known = {}
        new = sorted({word.key for word in words if word.text[-1].isalpha() and word.key not in self._known})
        if self.are_known and new:
            self.remember(new, self._embedder.embed(new, "query"))
        zero = np.zeros(self._axes.shape[1], np.float32)
        return np.array([self._known.get(word.key, zero) for word in words], np.float32)
