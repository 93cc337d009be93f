"""Saving the whole library to one file, and restoring it without losing what was there."""

import dataclasses
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from corpus.database import BUSY_SECONDS
from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.library.schema import MIGRATIONS as LIBRARY_MIGRATIONS
from corpus.locations import ensure_folder
from corpus.messages import Catalogue
from engine.desk.reports import BackupReport
from engine.translation.workbench.store import MIGRATIONS as WORKBENCH_MIGRATIONS
from engine.workspace import Workspace
from kb.desk.archive import Manifest, damaged, is_backup, pack, too_new, unpack
from kb.desk.schema import MIGRATIONS as DESK_MIGRATIONS

say = Catalogue(__file__)

_NEWEST_FORMATS = {
    "library.sqlite": len(LIBRARY_MIGRATIONS),
    "desk.sqlite": len(DESK_MIGRATIONS),
    "workbench.sqlite": len(WORKBENCH_MIGRATIONS),
}

Connections = dict[str, sqlite3.Connection]


def save_backup(workspace: Workspace, target: Path, lang: Language = "en") -> BackupReport:
    """Safe while others read and write. It replaces an older backup, but no other file."""
    with _worded_errors(target), ExitStack() as stack:
        if target.exists() and not (target.is_file() and is_backup(target)):
            raise UmpireError(say("{name} exists and is not an umpire backup. Choose another name.", name=target))
        paths = sorted(workspace.home.glob("*.sqlite"))
        manifest = _save({path.name: stack.enter_context(_connect(path)) for path in paths}, target)
    return _report(target, manifest, say("Saved the library to {name}.", name=target).in_language(lang))


def restore_backup(workspace: Workspace, source: Path, lang: Language = "en", *, replace: bool = False) -> BackupReport:
    """A library that holds anything needs `replace`, and is first saved to its own `backups` folder."""
    with _worded_errors(source), TemporaryDirectory() as scratch, ExitStack() as stack:
        manifest = unpack(source, Path(scratch))
        for name in manifest.sha256:
            _check(Path(scratch, name), source)
        home = ensure_folder(workspace.home)
        stack.enter_context(workspace.library.sole_writer())
        broken = [path for path in home.glob("*.sqlite") if not _is_sound(path)]
        if broken and not replace:
            raise _not_empty()
        stamp = datetime.now().strftime("%Y-%m-%d-%H%M%S-%f")
        for path in broken:
            path.rename(ensure_folder(home / "backups") / f"damaged-{stamp}-{path.name}")
        names = sorted({*manifest.sha256, *(path.name for path in home.glob("*.sqlite"))})
        live = {name: _locked(stack.enter_context(_connect(home / name))) for name in names}
        previous = None
        if any(map(_holds_rows, live.values())):
            if not replace:
                raise _not_empty()
            previous = ensure_folder(home / "backups") / f"before-restore-{stamp}.umpire"
            _save(live, previous)
        for name, connection in live.items():
            with _connect(Path(scratch, name)) as restored:  # one that the backup lacks opens empty
                restored.backup(connection)
    sentences = [say("Restored the library from {name}.", name=source)]
    if previous:
        sentences.append(say("What it held before is kept in {name}.", name=previous))
    if broken:
        sentences.append(say("Its damaged files were moved to {name}.", name=home / "backups"))
    return _report(source, manifest, " ".join(sentence.in_language(lang) for sentence in sentences), previous)


def backup_content(workspace: Workspace) -> bytes:
    """The backup, for a download."""
    with TemporaryDirectory() as scratch:
        target = Path(scratch, "library.umpire")
        save_backup(workspace, target)
        return target.read_bytes()


def restore_content(workspace: Workspace, name: str, content: bytes, lang: Language = "en") -> BackupReport:
    """Replaces the library with an uploaded backup. Messages call it by its name, not by its scratch path."""
    with TemporaryDirectory() as scratch:
        source = Path(scratch, "upload")
        try:
            with _worded_errors(source):
                source.write_bytes(content)
            report = restore_backup(workspace, source, lang, replace=True)
        except UmpireError as error:
            values = {
                key: name if value in (source, str(source)) else value for key, value in error.message.values.items()
            }
            raise UmpireError(dataclasses.replace(error.message, values=values)) from error
    return report.model_copy(update={"file": name, "message": report.message.replace(str(source), name)})


def _save(connections: Connections, target: Path) -> Manifest:
    with TemporaryDirectory() as scratch:
        for name, connection in connections.items():
            with _connect(Path(scratch, name)) as copy:
                connection.backup(copy)
            # The last good backup must not give way to one that cannot be restored.
            if not _is_sound(Path(scratch, name)):
                raise UmpireError(say("The library's file {name} is damaged, so no backup was made.", name=name))
        return pack([Path(scratch, name) for name in connections], target)


def _check(database: Path, source: Path) -> None:
    if not _is_sound(database):
        raise damaged(source)
    with _connect(database) as connection:
        version = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > _NEWEST_FORMATS.get(database.name, version):
        raise too_new(source)


def _is_sound(database: Path) -> bool:
    try:
        with _connect(database) as connection:
            return bool(connection.execute("PRAGMA quick_check").fetchone()[0] == "ok")
    except sqlite3.OperationalError:  # busy or out of reach, which says nothing about its contents
        raise
    except sqlite3.DatabaseError:
        return False


def _locked(connection: sqlite3.Connection) -> sqlite3.Connection:
    """Keeps others out until it closes, so that nothing is written between the safety copy and the restore."""
    connection.executescript("BEGIN EXCLUSIVE; PRAGMA locking_mode = EXCLUSIVE; COMMIT")
    return connection


def _holds_rows(connection: sqlite3.Connection) -> bool:
    tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
    return any(connection.execute(f'SELECT 1 FROM "{table}" LIMIT 1').fetchall() for (table,) in tables.fetchall())


def _connect(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None))


def _not_empty() -> UmpireError:
    return UmpireError(
        say("The library is not empty. Restore with “replace” to go on: a copy of what it holds is kept.")
    )


@contextmanager
def _worded_errors(file: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.DatabaseError) as error:
        reason = getattr(error, "strerror", None) or error
        raise UmpireError(
            say("Cannot copy between the library and {name}: {reason}.", name=file, reason=reason)
        ) from error


def _report(file: Path, manifest: Manifest, message: str, previous: Path | None = None) -> BackupReport:
    return BackupReport(
        file=str(file),
        created=manifest.created,
        databases=list(manifest.sha256),
        previous=str(previous) if previous else None,
        message=message,
    )
