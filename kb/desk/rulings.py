"""House rulings as they are stored: what each is about, and every version of it."""

import json
import sqlite3
from dataclasses import dataclass
from typing import Literal

from kb.desk.schema import now

Kind = Literal["clause", "gap", "question"]


@dataclass(frozen=True)
class Version:
    text: str
    reading: str | None
    number: int | None
    withdrawn: bool
    written: str
    serial: int
    """Counts up through the versions of all rulings."""


@dataclass(frozen=True)
class Decision:
    """What a clause's errata do to its checks."""

    errata: str
    """Their fingerprint when it was made."""
    numbers: dict[str, int]
    """By their keys in `kb.numbers`. With none, the checks hold as they are."""


@dataclass(frozen=True)
class StoredRuling:
    number: int
    game: str
    kind: Kind
    about: str
    """A clause id, a gap id or the question itself."""
    subject: str
    """An imported passage as it read when it was ruled on; otherwise empty."""
    versions: list[Version]
    decision: Decision | None = None
    shared_id: str | None = None
    """Of one that came with a pack, and is stored there."""
    author: str | None = None

    @property
    def id(self) -> str:
        return self.shared_id or f"hr-{self.number}"

    @property
    def current(self) -> Version:
        return self.versions[-1]


def read_rulings(connection: sqlite3.Connection, game: str | None = None) -> list[StoredRuling]:
    """Oldest first, withdrawn ones included."""
    rulings: dict[int, StoredRuling] = {}
    for row in connection.execute(
        """SELECT *, ruling_versions.id AS serial FROM ruling_versions JOIN rulings ON rulings.id = ruling
        WHERE :game IS NULL OR game = :game ORDER BY ruling, ruling_versions.id""",
        {"game": game},
    ):
        decision = Decision(**json.loads(row["decision"])) if row["decision"] else None
        ruling = StoredRuling(row["ruling"], row["game"], row["kind"], row["about"], row["subject"], [], decision)
        version = Version(
            row["text"], row["reading"], row["number"], bool(row["withdrawn"]), row["written"], row["serial"]
        )
        rulings.setdefault(ruling.number, ruling).versions.append(version)
    return list(rulings.values())


def add_ruling(connection: sqlite3.Connection, game: str, kind: Kind, about: str, subject: str) -> StoredRuling:
    """It needs its first version within the same transaction."""
    number = connection.execute(
        "INSERT INTO rulings (game, kind, about, subject) VALUES (?, ?, ?, ?)", (game, kind, about, subject)
    ).lastrowid
    assert number
    return StoredRuling(number, game, kind, about, subject, [])


def add_decision(connection: sqlite3.Connection, game: str, clause: str, decision: Decision, text: str) -> None:
    number = add_ruling(connection, game, "clause", clause, "").number
    connection.execute("UPDATE rulings SET decision = ? WHERE id = ?", (json.dumps(vars(decision)), number))
    add_version(connection, number, text, None, None, withdrawn=False)


def add_version(
    connection: sqlite3.Connection, ruling: int, text: str, reading: str | None, number: int | None, withdrawn: bool
) -> None:
    connection.execute(
        "INSERT INTO ruling_versions (ruling, text, reading, number, withdrawn, written) VALUES (?, ?, ?, ?, ?, ?)",
        (ruling, text, reading, number, withdrawn, now()),
    )
