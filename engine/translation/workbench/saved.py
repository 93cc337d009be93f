"""Uploaded comparisons. Each is named by its files' content, so that its address always restores it."""

import hashlib
import sqlite3
from dataclasses import dataclass, replace

from corpus.errors import UmpireError
from corpus.files import File
from corpus.messages import Catalogue
from corpus.user_text import storable
from engine.translation.workbench.analysis import Inputs
from engine.translation.workbench.comparing import review_of
from engine.workspace import Workspace
from indexer.cache import content_key
from kb.workbench import now, workbench_database

say = Catalogue(__file__)

CORRECTED, _PRINTING = "corrected", "printing"


@dataclass(frozen=True)
class Saved:
    id: str
    names: tuple[str, ...]
    game: str | None
    written: str
    is_corrected: bool = False


def save_comparison(workspace: Workspace, inputs: Inputs, game: str | None = None) -> str:
    """Stores the files and returns their id. Files that cannot be compared are not kept."""
    files = [File(storable(file.name), file.content) for file in (inputs.source, inputs.target) if file]
    review_of(workspace, Inputs(files[0], next(iter(files[1:]), None), inputs.languages), game)
    digests = [hashlib.sha256(file.content).hexdigest() for file in files]
    key = content_key(*digests, *(lang or "" for lang in inputs.languages))
    target = (files[1].name, digests[1]) if inputs.target else (None, None)
    with workbench_database(workspace.home).writing() as connection:
        contents = zip(digests, (file.content for file in files), strict=True)
        connection.executemany("INSERT OR IGNORE INTO files VALUES (?, ?)", contents)
        connection.execute(
            "INSERT INTO comparisons VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET "
            "source_name = excluded.source_name, target_name = excluded.target_name, "
            "game = coalesce(excluded.game, game), written = excluded.written",
            (key, files[0].name, digests[0], *target, *inputs.languages, game, now()),
        )
    return key


def saved_comparisons(workspace: Workspace) -> list[Saved]:
    with workbench_database(workspace.home).querying() as connection:
        return [_saved(row) for row in connection.execute("SELECT * FROM comparisons ORDER BY written DESC")]


def open_comparison(workspace: Workspace, key: str) -> tuple[Saved, Inputs]:
    """With the translation as it was corrected here."""
    with workbench_database(workspace.home).querying() as connection:
        return stored_comparison(connection, key)


def stored_comparison(connection: sqlite3.Connection, key: str) -> tuple[Saved, Inputs]:
    row = connection.execute("SELECT * FROM comparisons WHERE id = ?", (storable(key),)).fetchone()
    if row is None:
        raise UmpireError(say("This library has no such comparison. It may have been deleted."))
    source, target = (_file(connection, row, end) for end in ("source", "target"))
    assert source
    inputs = Inputs(source, target, (row["source_language"], row["target_language"]))
    if corrected := _attachment(connection, key, CORRECTED):
        corrected = replace(corrected, name=inputs.translation.name)
        return replace(_saved(row), is_corrected=True), inputs.with_translation(corrected)
    return _saved(row), inputs


def discard_corrected(workspace: Workspace, key: str) -> None:
    """Goes back to the translation as it was uploaded."""
    with workbench_database(workspace.home).writing() as connection:
        connection.execute("DELETE FROM attachments WHERE comparison = ? AND role = ?", (key, CORRECTED))


def new_printing(workspace: Workspace, key: str) -> File | None:
    with workbench_database(workspace.home).querying() as connection:
        return _attachment(connection, key, _PRINTING)


def set_new_printing(workspace: Workspace, key: str, printing: File) -> None:
    with workbench_database(workspace.home).writing() as connection:
        stored_comparison(connection, key)
        put_attachment(connection, key, _PRINTING, printing)


def put_attachment(connection: sqlite3.Connection, key: str, role: str, file: File) -> None:
    values = key, role, storable(file.name), file.content
    connection.execute("INSERT OR REPLACE INTO attachments VALUES (?, ?, ?, ?)", values)


def _attachment(connection: sqlite3.Connection, key: str, role: str) -> File | None:
    row = connection.execute("SELECT * FROM attachments WHERE comparison = ? AND role = ?", (key, role)).fetchone()
    return File(row["name"], row["content"]) if row else None


def hold_to_glossary(workspace: Workspace, key: str, game: str | None) -> None:
    with workbench_database(workspace.home).writing() as connection:
        connection.execute("UPDATE comparisons SET game = ? WHERE id = ?", (game and storable(game), key))


def delete_comparison(workspace: Workspace, key: str) -> None:
    """Deletes its files. Dismissals and corrections stay, since they may serve a revision of the same text."""
    with workbench_database(workspace.home).writing() as connection:
        connection.execute("DELETE FROM attachments WHERE comparison = ?", (key,))
        connection.execute("DELETE FROM comparisons WHERE id = ?", (key,))
        connection.execute(
            "DELETE FROM files WHERE NOT EXISTS (SELECT 1 FROM comparisons WHERE digest IN (source, target))"
        )


def _saved(row: sqlite3.Row) -> Saved:
    return Saved(row["id"], tuple(filter(None, (row["source_name"], row["target_name"]))), row["game"], row["written"])


def _file(connection: sqlite3.Connection, row: sqlite3.Row, end: str) -> File | None:
    stored = connection.execute("SELECT content FROM files WHERE digest = ?", (row[end],)).fetchone()
    return File(row[f"{end}_name"], stored["content"]) if stored else None
