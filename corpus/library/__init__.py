"""The user's library: one SQLite file with every imported file, its passages and the links between them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from corpus.database import Database
from corpus.library.queries import Snapshot
from corpus.library.records import FormerDocument, Link, StoredDocument, StoredGame, StoredOriginal, StoredPassage
from corpus.library.schema import MIGRATIONS
from corpus.library.writing import Change
from corpus.locations import ensure_folder

__all__ = [
    "Change",
    "FormerDocument",
    "Library",
    "Link",
    "Snapshot",
    "StoredDocument",
    "StoredGame",
    "StoredOriginal",
    "StoredPassage",
]


class Library:
    """Holds nothing open, so it is safe to share, and always sees what other processes have written."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._database = Database(folder / "library.sqlite", MIGRATIONS)

    def original(self, game_id: str) -> StoredOriginal | None:
        with self.querying() as snapshot:
            return snapshot.original(game_id)

    @contextmanager
    def querying(self) -> Iterator[Snapshot]:
        with self._database.querying() as connection:
            yield Snapshot(connection)

    @contextmanager
    def writing(self) -> Iterator[Change]:
        with self._database.writing() as connection:
            yield Change(connection)

    @contextmanager
    def sole_writer(self) -> Iterator[None]:
        """Keeps other writers waiting, but no reader, while a change is worked out. A killed process lets go."""
        from filelock import FileLock

        with FileLock(ensure_folder(self._folder) / "library.lock"):
            yield
