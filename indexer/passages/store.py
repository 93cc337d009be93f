"""The index on disk: one SQLite file for each embedding model, in which each document is a segment of its own.

A segment is named by a digest of its passages and never changes. Adding a document writes one, and touches no other.
"""

import hashlib
import json
import sqlite3
import zlib
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from corpus.database import Database
from corpus.documents import Passage
from corpus.errors import UmpireError
from corpus.messages import Message
from indexer.models import Embedder, Vectors
from indexer.passages.terms import postings
from indexer.passages.token_match import Bits, token_bits
from indexer.passages.units import units_of

VERSION = 3
"""Raise it when terms, units or tables change: the index is then built anew from the library."""

_TABLES = (
    "CREATE TABLE segments (id INTEGER PRIMARY KEY, wording TEXT UNIQUE, checksum INTEGER, owners BLOB, signs BLOB)",
    "CREATE TABLE vectors (segment INTEGER, position INTEGER, keys BLOB, units BLOB, PRIMARY KEY (segment, position))",
    "CREATE TABLE tokens (segment INTEGER, position INTEGER, counts BLOB, bits BLOB, PRIMARY KEY (segment, position))",
    "CREATE TABLE postings (term TEXT, segment INTEGER, entries BLOB, PRIMARY KEY (term, segment)) WITHOUT ROWID",
)
_KEY_BYTES = 8
_FEW_SEGMENTS = 16
_NO_DAMAGE = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_BUSY, sqlite3.SQLITE_READONLY)


class DamagedIndexError(Exception):
    """The file is not as it was written."""


class Unit(NamedTuple):
    """What is kept of a sentence's embedding."""

    vector: NDArray[np.int8]
    tokens: Bits


class Segments:
    """One consistent state of the index."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self.ids: dict[str, int] = dict(connection.execute("SELECT wording, id FROM segments").fetchall())

    def signs(self, wording: str) -> tuple[NDArray[np.int32], NDArray[np.uint8]]:
        """For each unit, its passage's position and one bit for each dimension of its vector."""
        checksum, owners, signs = self._connection.execute(
            "SELECT checksum, owners, signs FROM segments WHERE wording = ?", [wording]
        ).fetchone()
        if checksum != zlib.crc32(owners + signs):
            raise DamagedIndexError
        positions = np.frombuffer(owners, np.int32)
        return positions, np.frombuffer(signs, np.uint8).reshape(len(positions), -1)

    def vectors(self, wording: str, position: int) -> NDArray[np.int8]:
        keys, units = self._connection.execute(
            "SELECT keys, units FROM vectors WHERE segment = ? AND position = ?", [self.ids[wording], position]
        ).fetchone()
        return np.frombuffer(units, np.int8).reshape(len(keys) // _KEY_BYTES, -1)

    def tokens(self, wording: str, position: int) -> tuple[NDArray[np.uint16], Bits]:
        """How many tokens each of a passage's units has, and a row of bits for each token."""
        counts, bits = self._connection.execute(
            "SELECT counts, bits FROM tokens WHERE segment = ? AND position = ?", [self.ids[wording], position]
        ).fetchone()
        each = np.frombuffer(counts, np.uint16)
        return each, np.frombuffer(bits, np.uint64).reshape(int(each.sum()), -1)

    def units_by_key(self, wording: str) -> Iterator[tuple[bytes, Unit]]:
        rows = self._connection.execute("SELECT position, keys FROM vectors WHERE segment = ?", [self.ids.get(wording)])
        for position, keys in rows:
            counts, bits = self.tokens(wording, position)
            units = map(Unit, self.vectors(wording, position), np.split(bits, np.cumsum(counts)[:-1]))
            yield from zip((keys[at : at + _KEY_BYTES] for at in range(0, len(keys), _KEY_BYTES)), units, strict=True)

    def postings(self, terms: Collection[str], segments: Collection[int]) -> list[tuple[str, int, bytes]]:
        # For a few segments SQLite should seek each; for many, the plus makes it read through the term's rows.
        column = "segment" if len(segments) <= _FEW_SEGMENTS else "+segment"
        return self._connection.execute(
            "SELECT term, segment, entries FROM postings WHERE term IN (SELECT value FROM json_each(?))"
            f" AND {column} IN (SELECT value FROM json_each(?))",
            [json.dumps(list(terms)), json.dumps(list(segments))],
        ).fetchall()


class Store:
    def __init__(self, cache: Path, embedder: Embedder) -> None:
        self.path = cache / "shelf" / f"{VERSION}-{embedder.key}.sqlite"
        self._embedder = embedder
        self._database = Database(self.path, [_TABLES])

    @contextmanager
    def querying(self) -> Iterator[Segments]:
        with self._watching_for_damage(), self._database.querying() as connection:
            connection.row_factory = None
            yield Segments(connection)

    def add(
        self, wording: str, passages: Sequence[Passage], lang: str, doing: Message, earlier: str | None = None
    ) -> int:
        """Returns how many passages needed the model. What the `earlier` printing said too is not embedded again."""
        with self.querying() as segments:
            if wording in segments.ids:
                return 0
            known = dict(segments.units_by_key(earlier)) if earlier else {}
        units = [[(_key(text), text) for text in units_of(passage)] for passage in passages]
        keys = [[key for key, _ in own] for own in units]
        new = {key: text for own in units for key, text in own if key not in known}
        for text, (vector, tokens) in self._embedder.embed_tokens(new.values(), doing=doing) if new else ():
            known[_key(text)] = Unit(quantised(vector), token_bits(tokens))
        vectors = [np.array([known[key].vector for key in own]) for own in keys]
        owners = np.repeat(np.arange(len(keys), dtype=np.int32), list(map(len, keys))).tobytes()
        signs = np.packbits(np.concatenate(vectors) > 0, axis=1).tobytes()
        entries = sorted(postings(passages, lang).items())
        with self._watching_for_damage(), self._database.writing() as connection:
            cursor = connection.execute(
                "INSERT OR IGNORE INTO segments VALUES (NULL, ?, ?, ?, ?)",
                [wording, zlib.crc32(owners + signs), owners, signs],
            )
            if cursor.rowcount:  # else another process was quicker
                segment = cursor.lastrowid
                connection.executemany(
                    "INSERT INTO vectors VALUES (?, ?, ?, ?)",
                    ((segment, at, b"".join(own), vectors[at].tobytes()) for at, own in enumerate(keys)),
                )
                connection.executemany(
                    "INSERT INTO tokens VALUES (?, ?, ?, ?)",
                    ((segment, at, *_token_blobs([known[key] for key in own])) for at, own in enumerate(keys)),
                )
                connection.executemany(
                    "INSERT INTO postings VALUES (?, ?, ?)", ((term, segment, own.tobytes()) for term, own in entries)
                )
        return sum(any(key in new for key in own) for own in keys)

    def remove(self, wordings: Collection[str]) -> None:
        with self.querying() as segments:
            present = [wording for wording in wordings if wording in segments.ids]
        if not present:
            return
        chosen = "(SELECT id FROM segments WHERE wording IN (SELECT value FROM json_each(?)))"
        with self._watching_for_damage(), self._database.writing() as connection:
            for rows in (
                "postings WHERE segment",
                "vectors WHERE segment",
                "tokens WHERE segment",
                "segments WHERE id",
            ):
                connection.execute(f"DELETE FROM {rows} IN {chosen}", [json.dumps(present)])

    def discard(self) -> None:
        for suffix in ("", "-journal"):
            Path(f"{self.path}{suffix}").unlink(missing_ok=True)

    @contextmanager
    def _watching_for_damage(self) -> Iterator[None]:
        try:
            yield
        except UmpireError as error:
            code = getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF
            if error.message.values.get("path") != self.path or code in (*_NO_DAMAGE, sqlite3.SQLITE_CANTOPEN):
                raise
            raise DamagedIndexError from error
        except (ValueError, TypeError, LookupError, sqlite3.IntegrityError) as error:  # sound pages, garbled values
            raise DamagedIndexError from error


def quantised(vector: Vectors) -> NDArray[np.int8]:
    """Only a vector's direction counts, so each takes its own scale and none is stored."""
    return np.asarray(np.rint(vector * (127 / max(np.abs(vector).max(), 1e-9))), np.int8)


def _token_blobs(units: Sequence[Unit]) -> tuple[bytes, bytes]:
    counts = np.array([len(unit.tokens) for unit in units], np.uint16)
    return counts.tobytes(), b"".join(unit.tokens.tobytes() for unit in units)


def _key(text: str) -> bytes:
    return hashlib.blake2b(text.encode("utf-8", "replace"), digest_size=_KEY_BYTES).digest()
