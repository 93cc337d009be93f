"""The desk's SQLite file. Rulings and ledger entries are only ever added, so their history stays whole."""

import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

from corpus.database import Database

PATIENCE_SECONDS = 1

MIGRATIONS = (
    (
        """CREATE TABLE rulings (
            id INTEGER PRIMARY KEY,
            game TEXT NOT NULL,
            kind TEXT NOT NULL,
            about TEXT NOT NULL,
            subject TEXT NOT NULL
        )""",
        """CREATE TABLE ruling_versions (
            id INTEGER PRIMARY KEY,
            ruling INTEGER NOT NULL REFERENCES rulings,
            text TEXT NOT NULL,
            reading TEXT,
            number INTEGER,
            withdrawn INTEGER NOT NULL,
            written TEXT NOT NULL
        )""",
        "CREATE INDEX versions_by_ruling ON ruling_versions (ruling)",
        """CREATE TABLE questions (
            id INTEGER PRIMARY KEY,
            game TEXT NOT NULL,
            words TEXT NOT NULL,
            reason TEXT NOT NULL,
            text TEXT NOT NULL,
            lang TEXT NOT NULL,
            gap TEXT,
            clause TEXT,
            answer TEXT NOT NULL,
            times INTEGER NOT NULL,
            last_asked TEXT NOT NULL,
            UNIQUE (game, words, reason)
        )""",
        "CREATE TABLE dismissals (game TEXT NOT NULL, item TEXT NOT NULL, PRIMARY KEY (game, item))",
        "CREATE TABLE campaigns (id INTEGER PRIMARY KEY, game TEXT NOT NULL, name TEXT NOT NULL UNIQUE)",
        """CREATE TABLE ledger_entries (
            id INTEGER PRIMARY KEY,
            campaign INTEGER NOT NULL REFERENCES campaigns,
            kind TEXT NOT NULL,
            player TEXT,
            option TEXT,
            points TEXT NOT NULL,
            undone INTEGER NOT NULL DEFAULT 0,
            written TEXT NOT NULL
        )""",
    ),
    (
        "ALTER TABLE questions ADD COLUMN guessed INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE questions ADD COLUMN after_version INTEGER NOT NULL DEFAULT 0",
        """UPDATE questions SET after_version = (
            SELECT coalesce(max(id), 0) FROM ruling_versions WHERE datetime(written) < datetime(last_asked)
        )""",
    ),
    ("ALTER TABLE rulings ADD COLUMN decision TEXT",),  # JSON: a decision on errata
)


def desk_database(home: Path) -> Database:
    return Database(home / "desk.sqlite", MIGRATIONS)


def is_free(database: Database) -> bool:
    """Whether a write could start now. A write itself would wait for minutes."""
    try:
        if database.path.exists():
            with closing(sqlite3.connect(database.path, timeout=PATIENCE_SECONDS)) as probe:
                probe.execute("BEGIN EXCLUSIVE")
    except sqlite3.DatabaseError:
        return False
    return True


def now() -> str:
    """Local time with its offset, so that a ruling bears the date of the table at which it was made."""
    return datetime.now().astimezone().isoformat(timespec="seconds")
