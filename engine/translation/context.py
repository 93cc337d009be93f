"""How alike the words of a pair are as the model reads them in their sentences.

It knows far more words that way than one by one, but it costs two more runs of the model. So it is asked only about
pairs in which something looks wrong.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from corpus.text import Span
from engine.translation.language.wording import Wording, overlaps
from engine.translation.vectors import RememberingEmbedder
from indexer.models import Vectors

_WORD = re.compile(r"\w+|[^\w\s]")
_MOST_WORDS = 600


@dataclass(frozen=True)
class Context:
    source: Sequence[Span]
    target: Sequence[Span]
    cosines: Vectors

    @classmethod
    def of(cls, source: Wording, target: Wording, embedder: RememberingEmbedder) -> Self:
        sides = [list(_WORD.finditer((side.intact or side).plain))[:_MOST_WORDS] for side in (source, target)]
        left, right = (embedder.in_context(tuple(word[0] for word in words)) for words in sides)
        return cls([word.span() for word in sides[0]], [word.span() for word in sides[1]], left @ right.T)

    def reversed(self) -> "Context":
        return Context(self.target, self.source, self.cosines.T)

    def between(self, source: Sequence[Span], target: Sequence[Span]) -> Vectors:
        """For each of these stretches of the source and each of the target, the cosine of their closest words."""
        rows = _closest(self.cosines, self.source, source)
        return _closest(rows.T, self.target, target).T

    def rendering(self, span: Span) -> float:
        """How like these words of the source the closest word of the target is."""
        return float(_closest(self.cosines, self.source, [span]).max(initial=0))


def _closest(table: Vectors, words: Sequence[Span], spans: Sequence[Span]) -> Vectors:
    rows = [table[[n for n, word in enumerate(words) if overlaps(word, span)]].max(axis=0, initial=0) for span in spans]
    return np.array(rows, np.float32).reshape(len(spans), table.shape[1])
