"""Files that umpire writes for the user. The library remembers them, to tell its own output from anyone's work."""

import hashlib
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from corpus.stores import DATABASE
from corpus.whole_files import digest_of, write_whole
from engine.workspace import Workspace

say = Catalogue(__file__)

_MARKS = ".written"


def write_output(workspace: Workspace, path: Path, content: bytes, kind: str, *, overwrite: bool = False) -> None:
    """Whole or not at all. `kind` says what it is and of what, such as "reference of duel"."""
    if path.exists() and not path.is_file():  # a pipe or a device
        path.write_bytes(content)
        return
    check_output(workspace, path, content, kind, overwrite=overwrite)
    with marking(workspace, path, kind, hashlib.sha256(content).hexdigest()):
        write_whole(path, content)


def check_output(workspace: Workspace, path: Path, content: bytes, kind: str, *, overwrite: bool = False) -> None:
    """Raises unless `path` is free, holds this very content, or this library's untouched output of this `kind`."""
    check_place(workspace, path)
    if overwrite or not holds_something(path) or is_own_output(workspace, path, kind):
        return
    if digest_of(path) != hashlib.sha256(content).hexdigest():
        raise would_overwrite(path)


def check_place(workspace: Workspace, path: Path, inputs: Iterable[Path | None] = ()) -> None:
    """What no option allows. Links and other spellings of a path count as the same file."""
    if path.exists() and any(path.samefile(read) for read in inputs if read and read.exists()):
        raise UmpireError(say("{name} is one of the files being read. Choose another name to write to.", name=path))
    if not path.parent.is_dir():
        raise UmpireError(say("There is no folder {folder} to write to.", folder=path.parent))
    real, home = Path(os.path.realpath(path)), Path(os.path.realpath(workspace.home))
    if real.parent == home and real.suffix == DATABASE:
        raise UmpireError(say("{name} is one of the library's own files. Choose another name.", name=path))


def holds_something(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def would_overwrite(path: Path) -> UmpireError:
    return UmpireError(
        say(
            "{name} exists, and what it holds would be lost. Choose another name, or give --overwrite.",
            name=path,
        )
    )


def is_own_output(workspace: Workspace, path: Path, kind: str) -> bool:
    return _mark(workspace, path, kind, digest_of(path)).exists()


@contextmanager
def marking(workspace: Workspace, path: Path, kind: str, digest: str) -> Iterator[None]:
    """Around the writing of a file. Meanwhile both the old content and the new count as the library's own."""
    mark = _mark(workspace, path, kind, digest)
    with suppress(OSError):  # a library that cannot be written to can still be exported
        mark.parent.mkdir(parents=True, exist_ok=True)
        mark.touch()
    yield
    with suppress(OSError):
        for other in set(mark.parent.iterdir()) - {mark}:
            other.unlink()


def forget_outputs(workspace: Workspace) -> None:
    """For a library that becomes another, and could no longer write them again."""
    shutil.rmtree(workspace.home / _MARKS, ignore_errors=True)


def _mark(workspace: Workspace, path: Path, kind: str, digest: str) -> Path:
    names = (os.path.realpath(path), f"{kind} {digest}")
    return workspace.home.joinpath(_MARKS, *(hashlib.sha256(os.fsencode(name)).hexdigest()[:32] for name in names))
