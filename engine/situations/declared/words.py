"""A text as single words, each with what the grammar of its language knows of it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from corpus.languages import Language
from corpus.stems import stem
from corpus.text import fold
from engine.situations.declared.pieces import Piece, Vocabulary
from indexer.cache import cached_folder, content_key
from indexer.models import Embedder, Vectors

_DIE = re.compile(r"\b(\d{0,3})[dwдк](3|4|6|8|10|12|20|100)\b", re.IGNORECASE)
_SPELT_DIE = re.compile(r"xq([a-j]*)x([a-j]+)")
_TO_LETTERS, _TO_DIGITS = str.maketrans("0123456789", "abcdefghij"), str.maketrans("abcdefghij", "0123456789")
_LETTERS = re.compile(r"[^\W\d_]+")
_ORDINALS = {name: n for n, name in enumerate(("first", "second", "third", "fourth", "fifth", "sixth", "seventh"), 1)}
_MOST_REMEMBERED = 50_000


@dataclass(frozen=True)
class Word:
    text: str
    stem: str
    kinds: frozenset[str] = frozenset()
    """Its markers and shared concepts. A punctuation mark is its own kind."""
    senses: frozenset[str] = frozenset()
    """The shared concepts that it names, which are the same in every language."""
    value: float | None = None

    @property
    def is_content(self) -> bool:
        return self.value is None and not self.kinds.isdisjoint({"unknown", "mention"})

    @property
    def is_break(self) -> bool:
        return self.text in ",.;?!()"


@lru_cache(maxsize=_MOST_REMEMBERED)
def words_of(text: str, lang: Language) -> tuple[Word, ...]:
    """Without articles, and with compounds taken apart."""
    vocabulary = _vocabulary(lang)
    typed = {vocabulary.lexicon.spelt(word): word for word in _LETTERS.findall(text)}
    # The lexicon would take 2d20 apart, so its digits pass through it as letters.
    text = _DIE.sub(lambda die: f"xq{die[1]}x{die[2]}".translate(_TO_LETTERS), text)
    return tuple(word for piece in vocabulary.pieces(text) for word in _words(piece, typed, lang))


def _words(piece: Piece, typed: dict[str, str], lang: Language) -> Iterator[Word]:
    if die := _SPELT_DIE.fullmatch(piece.text):
        count, name = die[1].translate(_TO_DIGITS), f"d{die[2].translate(_TO_DIGITS)}"
        if count:
            yield Word(count, count, frozenset({"number", "weak", "dice"}), value=int(count))
        yield Word(name, name, frozenset({"dice", "mention"}), frozenset({"dice"}))
    elif piece.value is not None:
        signs = {"number": True, "weak": piece.weak, "article": piece.is_article, "+": piece.value < 0}
        kinds = (piece.concepts & {"both"}).union(kind for kind, holds in signs.items() if holds)
        yield Word(piece.text, piece.text if piece.is_article else f"{piece.value:g}", kinds, value=piece.value)
    elif not piece.text[0].isalnum():
        yield Word(piece.text, piece.text, frozenset({piece.text}))
    else:
        value = next((_ORDINALS[sense] for sense in sorted(piece.senses) if sense in _ORDINALS), None)
        for folded in piece.text.split():
            text = typed.get(folded, folded)
            signs = {"unknown": piece.is_unknown, "mention": piece.is_mention, "capitals": text.isupper()}
            kinds = piece.concepts | {kind for kind, holds in signs.items() if holds}
            senses = piece.senses - {"filler"} if piece.is_mention else frozenset()
            yield Word(
                text.lower(),
                fold(stem(text.lower(), lang)),
                kinds | ({"number", "weak"} if value else set()),
                senses,
                value,
            )
            value = None


@cache
def _vocabulary(lang: Language) -> Vocabulary:
    return Vocabulary(lang)


class Meanings:
    """The embedder's vector for each word or sentence by itself, worked out once."""

    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self.known: dict[str, Vectors] = {}

    def recall(self, texts: Sequence[str], cache: Path) -> None:
        """A pack's own words and examples take seconds, which only the first run of the command should spend."""
        folder = cache / "declarations" / content_key(self._embedder.key, *texts)
        cached_folder(folder, lambda empty: np.save(empty / "vectors.npy", self.of(texts)))
        self.known.update(zip(texts, np.load(folder / "vectors.npy"), strict=True))

    def of(self, texts: Sequence[str]) -> Vectors:
        known = self.known = self.known if len(self.known) < _MOST_REMEMBERED else {}
        if new := sorted(set(texts) - known.keys()):
            known.update(zip(new, self._embedder.embed(new, "query"), strict=True))
        return np.array([known[text] for text in texts])
