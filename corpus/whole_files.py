"""Writing a file so that it appears whole or not at all, whenever the program or the power stops."""

import hashlib
import os
import secrets
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from corpus.errors import UmpireError
from corpus.messages import Catalogue

say = Catalogue(__file__)

_PARTIAL = ".umpire-{}.partial"
_ABANDONED_AFTER_SECONDS = 24 * 60 * 60


@contextmanager
def whole_file(path: Path) -> Iterator[BinaryIO]:
    """What is written takes the place of `path` when the block ends. A link and the file's permissions stay."""
    target = Path(os.path.realpath(path))
    partial = target.with_name(_PARTIAL.format(secrets.token_hex(8)))
    try:
        _remove_abandoned(target.parent)
        with partial.open("xb") as file:
            if target.exists():
                target.open("ab").close()  # a rename alone would pass over write protection
                with suppress(OSError):  # a memory stick has no permissions
                    shutil.copymode(target, partial)
            yield file
        sync(partial)
        partial.replace(target)
        sync(target.parent)
    except OSError as error:
        raise UmpireError(
            say("Cannot write {name}: {reason}. Nothing was overwritten.", name=path, reason=error.strerror or error)
        ) from error
    finally:
        with suppress(OSError):
            partial.unlink()


def write_whole(path: Path, content: bytes) -> None:
    with whole_file(path) as file:
        file.write(content)


def sync(path: Path) -> None:
    """Returns once a file's content, or a folder's list of names, is on the disk."""
    is_folder = path.is_dir()
    # Windows and some network drives cannot do it for a folder.
    with suppress(*([OSError] if is_folder else [])):
        descriptor = os.open(path, os.O_RDONLY if is_folder else os.O_RDWR)
        try:
            os.fsync(descriptor)
            if sys.platform == "darwin":
                import fcntl

                with suppress(OSError):
                    fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
        finally:
            os.close(descriptor)


def digest_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _remove_abandoned(folder: Path) -> None:
    """What killed writers left behind."""
    with suppress(OSError):
        for partial in folder.glob(_PARTIAL.format("*")):
            if partial.stat().st_mtime < time.time() - _ABANDONED_AFTER_SECONDS:
                partial.unlink()
