"""What is worked out from each lesson's words, kept by those words, so that a new lesson costs only itself."""

import json
import sqlite3
import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from corpus.database import Database
from corpus.errors import UmpireError
from corpus.messages import Message
from indexer.clauses.lexical import count_ngrams
from indexer.models import Embedder
from indexer.passages.store import quantised
from indexer.passages.token_match import token_bits

VERSION = 1

_TABLES = ("CREATE TABLE lessons (text TEXT PRIMARY KEY, checksum INTEGER, vector BLOB, tokens BLOB, letters BLOB)",)
_SAVED_TOGETHER = 2048
_FEW = 50


class Embedded(NamedTuple):
    vector: bytes
    tokens: bytes
    letters: bytes


def letters_of(text: str) -> NDArray[np.uint32]:
    """A number for each run of letters in it."""
    return np.array(sorted({zlib.crc32(run.encode()) for run in count_ngrams(text)} or {0}), np.uint32)


class LessonStore:
    def __init__(self, cache: Path, embedder: Embedder) -> None:
        self._database = Database(cache / "lessons" / f"{VERSION}-{embedder.key}.sqlite", [_TABLES])
        self._embedder = embedder

    def embedded(self, texts: Sequence[str], doing: Message) -> list[Embedded]:
        known = self._read(texts)
        new = [text for text in dict.fromkeys(texts) if text not in known]
        unsaved: dict[str, Embedded] = {}
        for text, (vector, tokens) in self._embedder.embed_tokens(new, "query", doing if len(new) > _FEW else None):
            known[text] = unsaved[text] = Embedded(
                quantised(vector).tobytes(), token_bits(tokens).tobytes(), letters_of(text).tobytes()
            )
            if len(unsaved) == _SAVED_TOGETHER:
                self._save(unsaved.items())
                unsaved = {}
        if unsaved:
            self._save(unsaved.items())
        return [known[text] for text in texts]

    def _read(self, texts: Sequence[str]) -> dict[str, Embedded]:
        """A damaged row is left out and a damaged file thrown away, so either is made again."""
        try:
            with self._database.querying() as connection:
                rows = connection.execute(
                    "SELECT * FROM lessons WHERE text IN (SELECT value FROM json_each(?))", [json.dumps(texts)]
                )
                return {text: Embedded(*parts) for text, checksum, *parts in rows if checksum == _checksum(parts)}
        except (UmpireError, TypeError, sqlite3.DatabaseError):
            with suppress(OSError):
                self._database.path.unlink()
            return {}

    def _save(self, lessons: Iterable[tuple[str, Embedded]]) -> None:
        with suppress(UmpireError), self._database.writing() as connection:  # a read-only cache still serves
            connection.executemany(
                "INSERT OR REPLACE INTO lessons VALUES (?, ?, ?, ?, ?)",
                ((text, _checksum(parts), *parts) for text, parts in lessons),
            )


def _checksum(parts: Iterable[bytes]) -> int:
    return zlib.crc32(b"".join(parts))
