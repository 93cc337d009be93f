"""Copying and comparing stores, without knowing what they hold."""

import hashlib
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from corpus.stores import BUSY_SECONDS, stores_in


def copy_store(store: Path, folder: Path) -> Path:
    """A database is copied in one consistent state, though others write to it."""
    copy = folder / store.name
    with _connect(store) as source, _connect(copy) as target:
        source.backup(target)
    return copy


def is_sound(store: Path) -> bool:
    try:
        with _connect(store) as connection:
            return bool(connection.execute("PRAGMA quick_check").fetchone()[0] == "ok")
    except sqlite3.OperationalError:  # busy or out of reach, which says nothing about its contents
        raise
    except sqlite3.DatabaseError:
        return False


def format_of(database: Path) -> int:
    with _connect(database) as connection:
        return int(connection.execute("PRAGMA user_version").fetchone()[0])


def is_empty(store: Path) -> bool:
    with _connect(store) as connection:
        return not _filled_tables(connection)


def holds_all_of(folder: Path, earlier: Path) -> bool:
    """Whether the stores in one folder have every row of those in the other."""
    for old in stores_in(earlier):
        new = folder / old.name
        if is_empty(old):
            continue
        if not new.exists() or not _has_rows(new, old):
            return False
    return True


def _has_rows(database: Path, earlier: Path) -> bool:
    with _connect(database) as new, _connect(earlier) as old:
        for table in _filled_tables(old):
            key = _telling_columns(old, table)
            if not set(key) <= set(_columns(new, table)) or not _rows(old, table, key) <= _rows(new, table, key):
                return False
    return True


def _telling_columns(connection: sqlite3.Connection, table: str) -> list[str]:
    """A UNIQUE constraint says what a row is, such as a question whose count goes up. Otherwise all of it does."""
    unique = connection.execute(
        "SELECT name FROM pragma_index_info((SELECT name FROM pragma_index_list(?) WHERE origin = 'u'))", [table]
    )
    return [name for (name,) in unique] or _columns(connection, table)


def _columns(connection: sqlite3.Connection, table: str) -> list[str]:
    return [name for (name,) in connection.execute("SELECT name FROM pragma_table_info(?)", [table])]


def _rows(connection: sqlite3.Connection, table: str, columns: Sequence[str]) -> set[tuple[object, ...]]:
    rows = connection.execute(f"SELECT {', '.join(map(_quoted, columns))} FROM {_quoted(table)}")
    return {tuple(hashlib.sha256(cell).digest() if isinstance(cell, bytes) else cell for cell in row) for row in rows}


def _filled_tables(connection: sqlite3.Connection) -> list[str]:
    tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
    return [name for (name,) in tables.fetchall() if connection.execute(f"SELECT 1 FROM {_quoted(name)}").fetchone()]


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _connect(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None))
