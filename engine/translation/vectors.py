"""Embeddings for comparisons: each text is embedded once, however often it is asked for."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from typing import Literal

import numpy as np

from corpus.messages import Message
from corpus.small_words import small_words
from indexer.alignment.lattice import Floats
from indexer.models import Embedder, Embedding, Vectors, unit_length

_BACKGROUND_WORDS = 60
_REMEMBERED_SENTENCES = 1000


class RememberingEmbedder(Embedder):
    def __init__(self, embedder: Embedder) -> None:
        vars(self).update(vars(embedder))
        self._embedder = embedder
        self._known: dict[str, Vectors] = {}
        self._words: dict[str, dict[str, Floats]] = {}
        self.in_context = lru_cache(_REMEMBERED_SENTENCES)(partial(_in_context, embedder))

    @property
    def remembered(self) -> int:
        return len(self._known) + sum(map(len, self._words.values()))

    def embed(
        self, texts: Sequence[str], role: Literal["query", "passage"] = "passage", doing: Message | None = None
    ) -> Vectors:
        if role != "passage" or not texts:
            return self._embedder.embed(texts, role, doing)
        if new := [text for text in dict.fromkeys(texts) if text not in self._known]:
            self._known.update(zip(new, self._embedder.embed(new, role, doing), strict=True))
        return np.stack([self._known[text] for text in texts])

    def embed_tokens(
        self, texts: Iterable[str], role: Literal["query", "passage"] = "passage", doing: Message | None = None
    ) -> Iterator[tuple[str, Embedding]]:
        for text, embedding in self._embedder.embed_tokens(texts, role, doing):
            if role == "passage":
                self._known[text] = embedding.vector
            yield text, embedding

    def closeness(self, one: str, other: str) -> float:
        left, right = self.embed([" ".join(text.split()) for text in (one, other)])
        return float(left @ right)

    def words(self, words: Sequence[str], lang: str, doing: Message | None = None) -> Vectors:
        """A vector for each word, less the direction that all single words share, so that only related ones are
        close."""
        known = self._words.setdefault(lang, {})
        if new := [word for word in dict.fromkeys(words) if word not in known]:
            empty = sorted(small_words(lang) or small_words("en"))
            axis = unit_length(self.embed(empty[:: len(empty) // _BACKGROUND_WORDS]).mean(axis=0, keepdims=True))[0]
            vectors = self._embedder.embed(new, doing=doing)
            known.update(zip(new, unit_length(vectors - np.outer(vectors @ axis, axis)), strict=True))
        return np.array([known[word] for word in words], np.float32)


def _in_context(embedder: Embedder, words: tuple[str, ...]) -> Vectors:
    """A vector for each word of a sentence, less what all its words share."""
    vectors = embedder.embed_words(words)
    return unit_length(vectors - vectors.sum(axis=0) / (len(words) + 1))
