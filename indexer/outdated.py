"""Removing the indexes that nothing reads any more.

Other libraries and releases may share the cache, so an index goes only once none of them has used it for a month.
Converted models stay, since their download may be gone, and so do a language model's replies, which were paid for.
"""

import os
import re
import shutil
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path

DAY = 24 * 3600
UNUSED_DAYS = 30
_PLACES = ("clauses/*/embedded/*", "clauses/*/fitted/*", "shelf/*", "lessons/*", "anchors/*")
# UMPIRE_CACHE may name a folder that holds other things too.
_OURS = re.compile(r"(?:\w+-)*[0-9a-f]{16,}(?:\.sqlite|\.json)?")
_COMPANIONS = (".lock", "-wal", "-shm", "-journal")


def remove_outdated(cache: Path, in_use: Callable[[], Collection[Path]]) -> None:
    """Looks once a day. What is `in_use` stays however long its game has rested, and counts as used today."""
    now, stamp = time.time(), cache / "tidied"
    with suppress(OSError):  # a read-only cache still serves
        if stamp.exists() and abs(now - stamp.stat().st_mtime) < DAY:
            return
        stamp.touch()
        for index in filter(Path.exists, kept := in_use()):
            os.utime(index)
        for index in [found for place in _PLACES for found in cache.glob(place) if _OURS.fullmatch(found.name)]:
            with suppress(OSError):  # on Windows, an open file cannot be removed
                if index not in kept and now - _last_use(index) > UNUSED_DAYS * DAY:
                    _remove(index)


def _last_use(index: Path) -> float:
    """A folder is touched when it is used. Its access time says nothing, since any listing moves that."""
    status = index.stat()
    return status.st_mtime if index.is_dir() else max(status.st_atime, status.st_mtime)


def _remove(index: Path) -> None:
    shutil.rmtree(index) if index.is_dir() else index.unlink()
    for ending in _COMPANIONS:
        index.with_name(index.name + ending).unlink(missing_ok=True)
