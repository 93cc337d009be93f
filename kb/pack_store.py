"""The packs of a library, in a SQLite file of their own."""

import json
import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from corpus.database import Database

OWN = "own"
"""The name of the club's own work on a game."""

MIGRATIONS = (
    (
        """CREATE TABLE packs (
            game TEXT NOT NULL,
            name TEXT NOT NULL,
            origin TEXT NOT NULL,  -- the path or upload name that it came from
            digest TEXT NOT NULL,  -- of its files as they came
            renamed TEXT NOT NULL,  -- JSON: the ids that other games had, and what they became
            anchors TEXT NOT NULL,  -- JSON: its references, fingerprinted
            PRIMARY KEY (game, name)
        )""",
        """CREATE TABLE pack_files (
            game TEXT NOT NULL,
            pack TEXT NOT NULL,
            name TEXT NOT NULL,
            text TEXT NOT NULL,
            PRIMARY KEY (game, pack, name),
            FOREIGN KEY (game, pack) REFERENCES packs ON DELETE CASCADE ON UPDATE CASCADE
        )""",
        """CREATE TABLE saves (
            game TEXT NOT NULL UNIQUE,
            name TEXT NOT NULL,  -- which other libraries know this one's pack by
            version INTEGER NOT NULL,
            digest TEXT NOT NULL
        )""",
    ),
)


@dataclass(frozen=True)
class StoredPack:
    game: str
    name: str
    origin: str = ""
    digest: str = ""
    renamed: str = "{}"
    anchors: str = "{}"

    @property
    def new_ids(self) -> dict[str, dict[str, str]]:
        """By kind of id."""
        new_ids: dict[str, dict[str, str]] = json.loads(self.renamed)
        return new_ids


@dataclass(frozen=True)
class Save:
    name: str
    version: int
    digest: str


def pack_database(home: Path) -> Database:
    return Database(home / "packs.sqlite", MIGRATIONS)


def read_packs(connection: sqlite3.Connection) -> list[StoredPack]:
    """The club's own work first, then the others as they were added. Of two entries with one id, the first holds."""
    return [StoredPack(*row) for row in connection.execute("SELECT * FROM packs ORDER BY name != ?, rowid", [OWN])]


def read_texts(connection: sqlite3.Connection, pack: StoredPack) -> dict[str, str]:
    query = "SELECT name, text FROM pack_files WHERE game = ? AND pack = ? ORDER BY name"
    return {row[0]: row[1] for row in connection.execute(query, [pack.game, pack.name])}


def put_pack(connection: sqlite3.Connection, pack: StoredPack, texts: Mapping[str, str] | None = None) -> None:
    """It keeps its place in the order. Without `texts`, its files stay."""
    connection.execute(
        "INSERT INTO packs VALUES (:game, :name, :origin, :digest, :renamed, :anchors)"
        " ON CONFLICT (game, name) DO UPDATE"
        " SET origin = :origin, digest = :digest, renamed = :renamed, anchors = :anchors",
        vars(pack),
    )
    if texts is not None:
        connection.execute("DELETE FROM pack_files WHERE game = ? AND pack = ?", [pack.game, pack.name])
        rows = [(pack.game, pack.name, name, text) for name, text in texts.items()]
        connection.executemany("INSERT INTO pack_files VALUES (?, ?, ?, ?)", rows)


def move_pack(connection: sqlite3.Connection, pack: StoredPack, game: str, name: str) -> None:
    connection.execute(
        "UPDATE packs SET game = ?, name = ? WHERE game = ? AND name = ?", [game, name, pack.game, pack.name]
    )


def delete_pack(connection: sqlite3.Connection, pack: StoredPack) -> None:
    connection.execute("DELETE FROM packs WHERE game = ? AND name = ?", [pack.game, pack.name])


def delete_all_packs(connection: sqlite3.Connection, game: str) -> None:
    for table in ("packs", "saves"):
        connection.execute(f"DELETE FROM {table} WHERE game = ?", [game])


def last_save(connection: sqlite3.Connection, game: str) -> Save | None:
    row = connection.execute("SELECT name, version, digest FROM saves WHERE game = ?", [game]).fetchone()
    return Save(*row) if row else None


def put_save(connection: sqlite3.Connection, game: str, save: Save) -> None:
    connection.execute("INSERT OR REPLACE INTO saves VALUES (?, ?, ?, ?)", [game, save.name, save.version, save.digest])
