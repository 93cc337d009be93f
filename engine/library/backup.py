"""Saving every store of the library to one file, and restoring them all or none."""

import dataclasses
import shutil
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.library.schema import MIGRATIONS as LIBRARY_MIGRATIONS
from corpus.locations import ensure_folder
from corpus.messages import Catalogue, Message
from corpus.store_copies import copy_store, format_of, holds_all_of, is_empty, is_sound
from corpus.stores import alone, exchange, in_use, is_exchanging, staging, stores_in
from corpus.whole_files import digest_of, whole_file
from engine.library.outputs import check_place, forget_outputs, holds_something, is_own_output, marking, would_overwrite
from engine.library.reports import BackupReport
from engine.workspace import Workspace
from kb.desk.archive import Manifest, damaged, pack, too_new, unpack
from kb.desk.schema import MIGRATIONS as DESK_MIGRATIONS
from kb.lesson_store import MIGRATIONS as LESSON_MIGRATIONS
from kb.pack_store import MIGRATIONS as PACK_MIGRATIONS
from kb.workbench import MIGRATIONS as WORKBENCH_MIGRATIONS

say = Catalogue(__file__)

_KIND = "backup"
_NEWEST_FORMATS = {
    "library.sqlite": len(LIBRARY_MIGRATIONS),
    "packs.sqlite": len(PACK_MIGRATIONS),
    "lessons.sqlite": len(LESSON_MIGRATIONS),
    "desk.sqlite": len(DESK_MIGRATIONS),
    "workbench.sqlite": len(WORKBENCH_MIGRATIONS),
}


def save_backup(workspace: Workspace, target: Path, lang: Language = "en", *, overwrite: bool = False) -> BackupReport:
    """Safe while others read and write. A file gives way only if the library has all that it holds, or else, if it is
    this library's own last backup, after it was copied."""
    check_place(workspace, target)
    if target.exists() and not target.is_file():
        raise UmpireError(say("{name} is not a regular file.", name=target))
    with _worded_errors(target), _scratch() as scratch:
        copies, packed = _copied(workspace.home, scratch), scratch / "packed"
        previous = None
        if holds_something(target) and not overwrite and not _is_outdated_by(target, copies):
            if all(map(is_empty, stores_in(copies))):
                raise UmpireError(
                    say("The library is empty, so {name} was left alone. Did you mean to restore it?", name=target)
                )
            if not is_own_output(workspace, target, _KIND):
                raise would_overwrite(target)
            saved = datetime.fromtimestamp(target.stat().st_mtime)
            previous = target.with_stem(f"{target.stem}-{saved:%Y-%m-%d-%H%M%S}-{digest_of(target)[:6]}")
        manifest = pack(copies, packed)
        if previous:
            _copy_whole(target, previous)
        with marking(workspace, target, _KIND, digest_of(packed)):
            _copy_whole(packed, target)
    sentences = [say("Saved the library to {name}.", name=target)]
    if previous:
        sentences.append(say("The last backup held things that are gone since, and is kept as {name}.", name=previous))
    return _report(target, manifest, sentences, lang, previous)


def restore_backup(workspace: Workspace, source: Path, lang: Language = "en", *, replace: bool = False) -> BackupReport:
    """A library that holds anything needs `replace`, and is first saved to its own `backups` folder."""
    home = ensure_folder(workspace.home)
    stamp = datetime.now().strftime("%Y-%m-%d-%H%M%S-%f")
    previous = None
    with _worded_errors(source, home), workspace.library.sole_writer(), staging(home) as staged:
        manifest = _unpacked(source, staged)
        with alone(home):
            broken = [store for store in stores_in(home) if not is_sound(store)]
            filled = [store for store in stores_in(home) if store not in broken and not is_empty(store)]
            if (broken or filled) and not replace:
                raise UmpireError(
                    say("The library is not empty. Restore with “replace” to go on: a copy of what it holds is kept.")
                )
            for store in broken:
                _copy_whole(store, ensure_folder(home / "backups") / f"damaged-{stamp}-{store.name}")
            if filled:
                previous = ensure_folder(home / "backups") / f"before-restore-{stamp}.umpire"
                with _scratch() as scratch:
                    pack(_copied(home, scratch, but=broken), previous)
            for store in stores_in(staged):
                if (home / store.name).exists():
                    shutil.copymode(home / store.name, store)
            forget_outputs(workspace)
            exchange(home)
    sentences = [say("Restored the library from {name}.", name=source)]
    if previous:
        sentences.append(say("What it held before is kept in {name}.", name=previous))
    if broken:
        sentences.append(say("Its damaged files were moved to {name}.", name=home / "backups"))
    return _report(source, manifest, sentences, lang, previous)


def backup_content(workspace: Workspace) -> bytes:
    """The backup, for a download."""
    with _worded_errors(Path("library.umpire")), _scratch() as scratch:
        pack(_copied(workspace.home, scratch), scratch / "packed")
        return (scratch / "packed").read_bytes()


def restore_content(workspace: Workspace, name: str, content: bytes, lang: Language = "en") -> BackupReport:
    """Replaces the library with an uploaded backup. Messages call it by its name, not by its scratch path."""
    with _scratch() as scratch:
        source = scratch / "upload"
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


def _copied(home: Path, scratch: Path, but: Iterable[Path] = ()) -> Path:
    copies = ensure_folder(scratch / "copies")
    with in_use(home):
        for store in stores_in(home):
            # The last good backup must not give way to one that cannot be restored.
            if store not in but and not is_sound(copy_store(store, copies)):
                raise UmpireError(say("The library's file {name} is damaged, so no backup was made.", name=store.name))
    return copies


def _unpacked(source: Path, folder: Path) -> Manifest:
    manifest = unpack(source, folder)
    for store in stores_in(folder):
        if not is_sound(store):
            raise damaged(source)
        if store.name in _NEWEST_FORMATS and format_of(store) > _NEWEST_FORMATS[store.name]:
            raise too_new(source)
    return manifest


def _is_outdated_by(file: Path, stores: Path) -> bool:
    """Whether the file is a backup, and the stores have all that it holds."""
    with _scratch() as earlier:
        try:
            _unpacked(file, earlier)
        except UmpireError:
            return False
        return holds_all_of(stores, earlier)


def _copy_whole(source: Path, target: Path) -> None:
    with source.open("rb") as original, whole_file(target) as copy:
        shutil.copyfileobj(original, copy)


@contextmanager
def _scratch() -> Iterator[Path]:
    with TemporaryDirectory(prefix="umpire-") as folder:
        yield Path(folder)


@contextmanager
def _worded_errors(file: Path, restored_to: Path | None = None) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.DatabaseError) as error:
        reason = getattr(error, "strerror", None) or error
        if restored_to and is_exchanging(restored_to):
            message = say("The restore was held up: {reason}. It is completed when umpire next starts.", reason=reason)
        else:
            message = say(
                "Cannot copy between the library and {name}: {reason}. Nothing was changed.", name=file, reason=reason
            )
        raise UmpireError(message) from error


def _report(
    file: Path, manifest: Manifest, sentences: Iterable[Message], lang: Language, previous: Path | None
) -> BackupReport:
    return BackupReport(
        file=str(file),
        created=manifest.created,
        databases=list(manifest.sha256),
        previous=str(previous) if previous else None,
        message=" ".join(sentence.in_language(lang) for sentence in sentences),
    )
