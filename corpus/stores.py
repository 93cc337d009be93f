"""The stores in the library's folder, and exchanging them all at once.

A store is a SQLite file `NAME.sqlite`, and backups and restores go by that ending alone. A store is opened only within
`in_use`, as `Database` does, so that nobody sees an exchange half done.
"""

import os
import shutil
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from corpus.whole_files import sync

BUSY_SECONDS = 120
DATABASE = ".sqlite"

# An empty database, for SQLite's locks: shared or exclusive on every platform, and let go by a killed process.
_LOCK = ".in-use"
_STAGED, _DECIDED = ".restore-staged", ".restore-decided"
_NOT_CLEARED = ".not-cleared"


class _Held(threading.local):
    def __init__(self) -> None:
        self.folders: set[Path] = set()


_held = _Held()


def stores_in(folder: Path) -> list[Path]:
    found = folder.iterdir() if folder.is_dir() else ()
    return sorted(path for path in found if path.suffix == DATABASE and not path.name.startswith("."))


@contextmanager
def in_use(folder: Path) -> Iterator[None]:
    """Keeps an exchange waiting, after completing one that was stopped."""
    if folder in _held.folders or not (os.access(folder, os.W_OK) or os.access(folder / _LOCK, os.R_OK)):
        yield  # a second lock would wait behind an exchange that waits for the first
        return
    while True:
        with _locked(folder, "BEGIN; SELECT 1 FROM sqlite_master"):
            if not is_exchanging(folder):
                yield
                return
        with alone(folder):
            pass


@contextmanager
def alone(folder: Path) -> Iterator[None]:
    """Waits until no store is in use, and keeps everyone else out."""
    with _locked(folder, "PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE"):
        _complete_exchange(folder)
        yield


@contextmanager
def staging(folder: Path) -> Iterator[Path]:
    """An empty folder in which to prepare the stores for `exchange`. For one caller at a time."""
    staged = folder / _STAGED
    shutil.rmtree(staged, ignore_errors=True)
    staged.mkdir()
    try:
        yield staged
    finally:
        shutil.rmtree(staged, ignore_errors=True)


def exchange(folder: Path) -> None:
    """Within `alone`: puts the staged stores in the place of all others. One rename decides it, and what follows
    needs no room on the disk and can be taken up by any process."""
    staged = folder / _STAGED
    (staged / _NOT_CLEARED).touch()
    for path in (*staged.iterdir(), staged):
        sync(path)
    staged.rename(folder / _DECIDED)
    sync(folder)
    _complete_exchange(folder)


def is_exchanging(folder: Path) -> bool:
    return (folder / _DECIDED).exists()


def _complete_exchange(folder: Path) -> None:
    decided = folder / _DECIDED
    if not decided.exists():
        return
    if (decided / _NOT_CLEARED).exists():
        for journal in folder.glob(f"*{DATABASE}-journal"):  # it would be played back into the new file
            journal.unlink()
        for store in stores_in(folder):
            if not (decided / store.name).is_file():
                store.unlink()
        sync(folder)
        (decided / _NOT_CLEARED).unlink()
        sync(decided)
    for store in stores_in(decided):
        store.replace(folder / store.name)
    sync(folder)
    shutil.rmtree(decided)
    sync(folder)


@contextmanager
def _locked(folder: Path, statements: str) -> Iterator[None]:
    with ExitStack() as stack:
        lock = stack.enter_context(closing(sqlite3.connect(folder / _LOCK, timeout=BUSY_SECONDS, isolation_level=None)))
        lock.executescript(statements)
        _held.folders.add(folder)
        stack.callback(_held.folders.discard, folder)
        yield
