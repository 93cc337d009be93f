"""What a library's games were taught, in a SQLite file of its own."""

import secrets
import sqlite3
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple

from corpus.database import Database

Teacher = Literal["person", "model", "faq"]
Kind = Literal["question", "unanswered", "says", "mark"]
Mark = Literal["no-rule", "not-in-play"]
IS_RULE = "rule"
"""In the place of a mark: a person has taken one back."""

MIGRATIONS = (
    (
        """CREATE TABLE lessons (
            game TEXT NOT NULL,
            id TEXT NOT NULL,
            kind TEXT NOT NULL,  -- question, unanswered, says or mark
            teacher TEXT NOT NULL,  -- person or model
            text TEXT NOT NULL,  -- the question, the restatement or the mark
            lang TEXT NOT NULL,  -- of a restatement
            rule TEXT NOT NULL,  -- the id of a passage or a clause; empty for an unanswered question
            wording TEXT NOT NULL,  -- a fingerprint of the rule's words when this was taught
            heading TEXT NOT NULL,  -- and one of the heading over it
            PRIMARY KEY (game, id)
        )""",
        # Lessons that come from an FAQ or a pack are not stored here, so they cannot simply be deleted.
        "CREATE TABLE withdrawn (game TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (game, id))",
        """CREATE TABLE proposals (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            game TEXT NOT NULL,
            question TEXT NOT NULL,
            rule TEXT NOT NULL,
            UNIQUE (game, question, rule)
        )""",
        "CREATE TABLE revisions (game TEXT NOT NULL UNIQUE, revision TEXT NOT NULL)",
    ),
)


class StoredLesson(NamedTuple):
    id: str
    kind: Kind
    teacher: Teacher
    text: str
    lang: str = ""
    rule: str = ""
    wording: str = ""
    """For an unanswered question, a JSON list with a fingerprint of each of the game's files."""
    heading: str = ""


_SELECT = f"SELECT {', '.join(StoredLesson._fields)} FROM lessons"


class StoredProposal(NamedTuple):
    id: int
    game: str
    question: str
    rule: str


def lesson_database(home: Path) -> Database:
    return Database(home / "lessons.sqlite", MIGRATIONS)


def read_lessons(connection: sqlite3.Connection, game: str, teacher: Teacher | None = None) -> list[StoredLesson]:
    """In the order taught."""
    query = f"{_SELECT} WHERE game = ?1 AND (?2 IS NULL OR teacher = ?2) ORDER BY rowid"
    return [StoredLesson(*row) for row in connection.execute(query, [game, teacher])]


def read_withdrawn(connection: sqlite3.Connection, game: str) -> set[str]:
    return {row[0] for row in connection.execute("SELECT id FROM withdrawn WHERE game = ?", [game])}


def read_revision(connection: sqlite3.Connection, game: str) -> str:
    """Different after every change of the game's lessons."""
    row = connection.execute("SELECT revision FROM revisions WHERE game = ?", [game]).fetchone()
    return row[0] if row else ""


def put_lessons(connection: sqlite3.Connection, game: str, lessons: Iterable[StoredLesson]) -> list[StoredLesson]:
    """Returns those that were not there as they are. Each takes the place of the one with its id."""
    query = f"{_SELECT} WHERE game = ? AND id = ?"
    new = [
        lesson
        for lesson in {lesson.id: lesson for lesson in lessons}.values()
        if tuple(connection.execute(query, [game, lesson.id]).fetchone() or ()) != lesson
    ]
    rows = [(game, *lesson) for lesson in new]
    _change(connection, game, "INSERT OR REPLACE INTO lessons VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)
    return new


def delete_lessons(connection: sqlite3.Connection, game: str, ids: Iterable[str]) -> None:
    _change(connection, game, "DELETE FROM lessons WHERE game = ? AND id = ?", [(game, one) for one in ids])


def delete_all_lessons(connection: sqlite3.Connection, game: str) -> None:
    """With what was withdrawn or proposed."""
    for table in ("lessons", "withdrawn", "proposals", "revisions"):
        connection.execute(f"DELETE FROM {table} WHERE game = ?", [game])


def put_withdrawn(connection: sqlite3.Connection, game: str, ids: Iterable[str]) -> None:
    _change(connection, game, "INSERT OR IGNORE INTO withdrawn VALUES (?, ?)", [(game, one) for one in ids])


def delete_withdrawn(connection: sqlite3.Connection, game: str, ids: Iterable[str]) -> None:
    _change(connection, game, "DELETE FROM withdrawn WHERE game = ? AND id = ?", [(game, one) for one in ids])


def read_proposals(connection: sqlite3.Connection, game: str | None) -> list[StoredProposal]:
    rows = connection.execute("SELECT * FROM proposals WHERE ?1 IS NULL OR game = ?1 ORDER BY id", [game])
    return [StoredProposal(*row) for row in rows]


def put_proposal(connection: sqlite3.Connection, game: str, question: str, rule: str) -> None:
    connection.execute("INSERT OR IGNORE INTO proposals VALUES (NULL, ?, ?, ?)", [game, question, rule])


def delete_proposals(connection: sqlite3.Connection, ids: Iterable[int]) -> None:
    connection.executemany("DELETE FROM proposals WHERE id = ?", [(one,) for one in ids])


def _change(connection: sqlite3.Connection, game: str, statement: str, rows: Iterable[tuple[str, ...]]) -> None:
    if connection.executemany(statement, rows).rowcount > 0:
        # A counter could come round again after a restore.
        connection.execute("INSERT OR REPLACE INTO revisions VALUES (?, ?)", [game, secrets.token_hex(8)])
