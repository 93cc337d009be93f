"""SQLite files that carry a schema version and survive a kill or a power cut at any moment."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path

from corpus.errors import UmpireError
from corpus.locations import ensure_folder
from corpus.messages import Catalogue
from corpus.stores import BUSY_SECONDS, in_use, is_exchanging

say = Catalogue(__file__)


@dataclass(frozen=True)
class Database:
    """`migrations[i]` holds the statements that lead from version i to i + 1. Released ones never change."""

    path: Path
    migrations: Sequence[Sequence[str]]

    def exists(self) -> bool:
        with self._in_use():
            return self.path.exists()

    @contextmanager
    def querying(self) -> Iterator[sqlite3.Connection]:
        """One consistent snapshot. A file that does not exist reads as empty and is not created."""
        with self._in_use(), ExitStack() as stack:
            connection = stack.enter_context(_connected(self.path if self.path.exists() else ":memory:"))
            try:
                self._migrate(connection)
            except sqlite3.OperationalError as error:
                if error.sqlite_errorname.startswith("SQLITE_BUSY"):
                    raise
                # An older format on a full or read-only disk is upgraded in a copy.
                connection.rollback()
                stored, connection = connection, stack.enter_context(_connected(":memory:"))
                stored.backup(connection)
                self._migrate(connection)
            connection.execute("BEGIN")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction: on disk in full when the block ends, or not at all."""
        ensure_folder(self.path.parent)
        with self._in_use(writing=True), _connected(self.path) as connection:
            # A commit is the deletion of the journal, which only EXTRA makes last through a power cut.
            connection.executescript("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON")
            self._migrate(connection)
            connection.execute("BEGIN IMMEDIATE")
            yield connection
            connection.execute("COMMIT")

    @contextmanager
    def _in_use(self, writing: bool = False) -> Iterator[None]:
        folder = self.path.parent
        try:
            with in_use(folder) if writing or is_exchanging(folder) or self.path.exists() else nullcontext():
                yield
        except sqlite3.DatabaseError as error:
            if isinstance(error, sqlite3.IntegrityError | sqlite3.ProgrammingError):
                raise
            raise UmpireError(
                say("Cannot use {path}: {reason}. Nothing in it was changed.", path=self.path, reason=error)
            ) from error

    def _migrate(self, connection: sqlite3.Connection) -> None:
        if self._version(connection) == len(self.migrations):
            return
        connection.execute("BEGIN IMMEDIATE")
        for statements in self.migrations[self._version(connection) :]:  # read again: another process may have won
            for statement in statements:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(self.migrations)}")
        connection.execute("COMMIT")

    def _version(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > len(self.migrations):
            raise UmpireError(
                say(
                    "{path} was written by a newer umpire (format {version}). Upgrade umpire to open it.",
                    path=self.path,
                    version=version,
                )
            )
        return version


@contextmanager
def _connected(target: Path | str) -> Iterator[sqlite3.Connection]:
    # The default rollback journal keeps each database one file, which is safe to copy and opens read-only.
    with closing(sqlite3.connect(target, timeout=BUSY_SECONDS, isolation_level=None)) as connection:
        connection.row_factory = sqlite3.Row
        connection.execute("PRAGMA foreign_keys = ON")
        yield connection
