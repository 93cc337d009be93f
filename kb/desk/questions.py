"""Questions that came back silent or were marked wrong, counted by their words."""

import sqlite3
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Literal

from corpus.languages import Language
from kb.desk.schema import now

Reason = Literal["silent", "wrong"]


@dataclass(frozen=True)
class Asked:
    game: str
    """Empty where no game was named and none was found."""
    words: str
    reason: Reason
    text: str
    lang: Language
    gap: str | None
    clause: str | None
    answer: str
    times: int = 1
    last_asked: str = field(default_factory=now)
    guessed: bool = False
    """Its game was only guessed, so a ruling in any game may settle it."""
    after_version: int = 0
    """The serial of the newest version of any ruling when it was last asked. Clocks are too coarse to order them."""


def count_question(connection: sqlite3.Connection, asked: Asked) -> str:
    """Returns the question's id."""
    newest = connection.execute("SELECT coalesce(max(id), 0) FROM ruling_versions").fetchone()[0]
    values = {**asdict(asked), "after_version": newest}
    connection.execute(
        f"""INSERT INTO questions ({", ".join(values)}) VALUES ({", ".join(f":{name}" for name in values)})
        ON CONFLICT (game, words, reason) DO UPDATE
        SET times = times + :times, last_asked = :last_asked, gap = :gap, clause = :clause, answer = :answer,
            guessed = guessed AND :guessed, after_version = :after_version""",
        values,
    )
    found = connection.execute(
        "SELECT id FROM questions WHERE (game, words, reason) = (:game, :words, :reason)", values
    )
    return f"q-{found.fetchone()[0]}"


def set_guessed(connection: sqlite3.Connection, ids: Iterable[str]) -> None:
    connection.executemany("UPDATE questions SET guessed = 1 WHERE 'q-' || id = ?", [(each,) for each in ids])


def disputed_since(connection: sqlite3.Connection, version: int) -> bool:
    """Whether any answer was marked wrong after the version of a ruling with this serial was written."""
    found = connection.execute("SELECT 1 FROM questions WHERE reason = 'wrong' AND after_version >= ?", (version,))
    return found.fetchone() is not None


def read_questions(connection: sqlite3.Connection) -> dict[str, Asked]:
    """By the id that the desk shows, oldest first."""
    rows = map(dict, connection.execute("SELECT * FROM questions ORDER BY id"))
    return {f"q-{row.pop('id')}": Asked(**row) for row in rows}


def read_dismissals(connection: sqlite3.Connection) -> set[str]:
    """The ids of gaps and questions."""
    return {item for (item,) in connection.execute("SELECT item FROM dismissals")}


def set_dismissed(connection: sqlite3.Connection, game: str, item: str, dismissed: bool) -> None:
    connection.execute("DELETE FROM dismissals WHERE item = ?", (item,))
    if dismissed:
        connection.execute("INSERT INTO dismissals VALUES (?, ?)", (game, item))
