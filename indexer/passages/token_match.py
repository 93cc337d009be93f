"""Each token of a question against its likest token in a passage (late interaction: Khattab and Zaharia 2020).

A pooled vector blurs a chatty question, and every rule of one book lies near it. The tokens' own vectors, which the
model works out anyway, still tell "money" from "cards". The index keeps one bit for each of their dimensions.
"""

import numpy as np
from numpy.typing import NDArray

from indexer.models import Vectors

Bits = NDArray[np.uint64]

_SENTENCE_SHARE_REMOVED = 0.5
_MOST_QUESTION_TOKENS = 128


def token_bits(tokens: Vectors) -> Bits:
    """A row of signs for each token."""
    return _packed(_own_parts(tokens) > 0)


def similarity(question: Vectors, bits: Bits) -> Vectors:
    """About the cosine of each of the question's tokens (rows) with each stored token (columns)."""
    own = _own_parts(question)[:_MOST_QUESTION_TOKENS]
    strong = np.abs(own) >= np.median(np.abs(own), axis=1, keepdims=True)  # a sign near zero is noise
    signs, heeded = _packed(own > 0), _packed(strong)
    differing = np.zeros((len(own), len(bits)), np.uint16)
    for word, column in enumerate(np.ascontiguousarray(bits.T)):
        differing += np.bitwise_count((signs[:, word, None] ^ column) & heeded[:, word, None])
    count = strong.sum(axis=1, keepdims=True, dtype=np.float32)
    return np.asarray((count - 2 * differing) / np.sqrt(count * own.shape[1]))


def _own_parts(tokens: Vectors) -> Vectors:
    """Without the marks of start and end, and with less of what all tokens of one sentence have in common."""
    inner = tokens[1:-1] if len(tokens) > 2 else tokens
    return np.asarray(inner - _SENTENCE_SHARE_REMOVED * inner.mean(axis=0))


def _packed(flags: NDArray[np.bool_]) -> Bits:
    if spare := -flags.shape[1] % 64:
        flags = np.pad(flags, ((0, 0), (0, spare)))
    return np.packbits(flags, axis=1).view(np.uint64)
