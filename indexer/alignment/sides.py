"""What the aligner knows about each sentence of one text."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, fields
from itertools import pairwise, zip_longest
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from indexer.alignment.lattice import Floats, Integers
from indexer.models import Embedding, unit_length

_WORD = re.compile(r"\d+|[^\W\d_]+|[?!(«„“%+]")
_LAST_MARK = re.compile(r"""([.?!:;,…]?)[\s»«”“"')\]*]*$""")
_ASIDE = re.compile(r"\([^()]*\)[ .]*")
BARE, FULL_STOP, QUESTION, COLON, PAUSE = range(5)
_ENDINGS = {"": BARE, **dict.fromkeys(".…!", FULL_STOP), "?": QUESTION, ":": COLON, ";": PAUSE, ",": PAUSE}
_FEW_SENTENCES = 10
_FEW_TOKENS = 3
_MOST_TOKENS = 128
_BYTE_SCALE = 400  # few components of a unit vector pass 0.3
MEANING_MARK = "#"

Meanings = Sequence[Collection[str]]
"""For each sentence, what it speaks of, under names that are the same in every language."""


class Reading(NamedTuple):
    """What is kept of a sentence's embedding."""

    vector: Floats
    tokens: NDArray[np.int8]

    @classmethod
    def of(cls, embedding: Embedding) -> Self:
        """The tokens lose what they share and the model's two marks, and get one length. A long text keeps its ends."""
        tokens = embedding.tokens[1:-1]
        if len(tokens) > _MOST_TOKENS:
            tokens = np.concatenate([tokens[: _MOST_TOKENS // 2], tokens[-_MOST_TOKENS // 2 :]])
        own = tokens - tokens.sum(0) / (len(tokens) + _FEW_TOKENS)
        own *= _BYTE_SCALE / np.sqrt(np.einsum("ij,ij->i", own, own) + 1e-9)[:, None]
        return cls(embedding.vector, own.clip(-127, 127, out=own).astype(np.int8))


@dataclass(frozen=True)
class Side:
    """Each field has one row for each sentence."""

    places: Integers
    """Where it stands in the text as given."""
    vectors: Floats
    tokens: NDArray[np.object_]
    """A matrix with a row for each of its tokens."""
    lengths: Floats
    words: sparse.csr_array
    """How often it has each word of the text's vocabulary."""
    endings: Integers
    continues: Integers
    """Whether it starts in lower case."""
    cut_in_brackets: Integers
    """Whether it leaves a bracket open that the next sentence closes."""
    asides: Integers
    """Whether all of it stands in brackets, as a translator's note does."""

    def __len__(self) -> int:
        return len(self.places)

    def __getitem__(self, rows: slice | Integers) -> Self:
        return type(self)(*(getattr(self, field.name)[rows] for field in fields(self)))


def describe(
    sentences: Sequence[str], readings: Mapping[str, Reading], meanings: Meanings = ()
) -> tuple[Side, list[str]]:
    """A text's side and its vocabulary, in which each meaning counts as one more word."""
    spelt = [
        [*_WORD.findall(text.lower()), *(MEANING_MARK + name for name in sorted(names))]
        for text, names in zip_longest(sentences, meanings, fillvalue="")
    ]
    vocabulary = {"": 0}  # never empty, so that every matrix has a column
    words = [[vocabulary.setdefault(w, len(vocabulary)) for w in sentence] for sentence in spelt]
    ids = np.array([word for sentence in words for word in sentence], np.int32)
    starts = np.cumsum([0, *map(len, words)])
    side = Side(
        places=np.arange(len(sentences)),
        vectors=centred(np.array([readings[text].vector for text in sentences])),
        tokens=np.fromiter((readings[text].tokens for text in sentences), object),
        lengths=np.array([len("".join(text.split())) + 1 for text in sentences], np.float32),
        words=sparse.csr_array((np.ones(len(ids), np.float32), ids, starts), (len(words), len(vocabulary))),
        endings=np.array([_ending(text) for text in sentences]),
        continues=np.array([text.lstrip()[:1].islower() for text in sentences], int),
        cut_in_brackets=np.array([_cut_in_brackets(*both) for both in pairwise([*sentences, ""])], int),
        asides=np.array([bool(_ASIDE.fullmatch(text)) for text in sentences], int),
    )
    return side, list(vocabulary)


def centred(vectors: Floats) -> Floats:
    """Unit vectors without what the whole text shares: its language and its subject. A short text keeps most of it."""
    return unit_length(vectors - vectors.sum(0) / (len(vectors) + _FEW_SENTENCES))


def _cut_in_brackets(text: str, following: str) -> bool:
    return text.rfind("(") > text.rfind(")") and ")" in following.partition("(")[0]


def _ending(text: str) -> int:
    mark = _LAST_MARK.search(text[-12:])
    return _ENDINGS[mark[1] if mark else ""]
