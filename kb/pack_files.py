"""A pack as it travels: a ZIP file or a folder of YAML. It comes from a stranger, so nothing is unpacked to disk."""

import io
import os
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath, PureWindowsPath

from corpus.decoding import MEGABYTE, decode
from corpus.errors import UmpireError
from corpus.messages import Catalogue
from kb.pack_names import SUFFIXES, is_visible, name_in_pack

say = Catalogue(__file__)

LARGEST_PACK = 10 * MEGABYTE
LARGEST_PACK_FILE = 2 * MEGABYTE
MOST_FILES = 2000

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)


@dataclass(frozen=True)
class PackFiles:
    label: str
    """What messages call the pack's folder."""
    texts: dict[str, str]
    """By name within the pack."""
    ignored: list[str]
    """YAML files that are in no place that a pack has."""


@dataclass(frozen=True)
class _Member:
    path: PurePosixPath
    size: int
    read: Callable[[], bytes]


def read_pack(path: Path) -> PackFiles:
    if path.is_dir():
        return _gathered(str(path), list(_in_folder(path)))
    if not path.is_file():
        raise UmpireError(say("There is no file {name}. Check the path.", name=path))
    if path.stat().st_size > LARGEST_PACK:
        raise _too_large(str(path), LARGEST_PACK)
    return read_zip(str(path), path.read_bytes())


def read_zip(label: str, content: bytes) -> PackFiles:
    if len(content) > LARGEST_PACK:
        raise _too_large(label, LARGEST_PACK)
    if content.count(b"PK\x01\x02") > 2 * MOST_FILES:  # before their list is read
        raise _too_many(label)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return _gathered(label, list(_in_zip(label, archive)))
    except _DAMAGE as error:
        raise UmpireError(
            say("{name} is no pack: give a folder, or an undamaged ZIP file without a password.", name=label)
        ) from error


def zipped(texts: Mapping[str, str]) -> bytes:
    """The same bytes for the same texts."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, text in sorted(texts.items()):
            member = zipfile.ZipInfo(name)
            member.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(member, text, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def _gathered(label: str, members: list[_Member]) -> PackFiles:
    top = _top_folder(label, members)
    texts: dict[str, str] = {}
    placed = {
        member: name
        for member in members
        if member.path.is_relative_to(top) and (name := name_in_pack(member.path.relative_to(top)))
    }
    if sum(member.size for member in placed) > LARGEST_PACK:
        raise _too_large(label, LARGEST_PACK)
    for member, name in placed.items():
        shown = f"{label}/{member.path}"
        if name in texts:
            raise UmpireError(say("{name} is in the pack twice.", name=shown))
        if member.size > LARGEST_PACK_FILE or len(content := member.read()) > LARGEST_PACK_FILE:
            raise _too_large(shown, LARGEST_PACK_FILE)
        texts[name] = decode(content, shown)
    ignored = [str(member.path) for member in members if member not in placed]
    return PackFiles(f"{label}/{top}" if top.parts else label, dict(sorted(texts.items())), ignored)


def _top_folder(label: str, members: list[_Member]) -> PurePosixPath:
    """People zip the folder as often as its contents."""
    tops = set()
    for member in members:
        fitting = [top for top in member.path.parents[:2] if name_in_pack(member.path.relative_to(top))]
        tops.update(fitting[-1:])
    if not tops:
        raise UmpireError(say("{name} holds no file of a pack, such as game.yaml or checks/combat.yaml.", name=label))
    top = min(tops, key=lambda top: (len(top.parts), top))
    if others := sorted(str(other) for other in tops if not other.is_relative_to(top)):
        raise UmpireError(
            say("{name} holds several packs: {packs}. Add one at a time.", name=label, packs=[str(top), *others[:5]])
        )
    return top


def _in_folder(folder: Path) -> Iterator[_Member]:
    seen = 0
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(filter(is_visible, folders))
        if (seen := seen + len(folders) + len(names)) > MOST_FILES:
            raise _too_many(str(folder))
        for name in (*folders, *sorted(filter(is_visible, names))):
            path = Path(parent, name)
            is_yaml, status = path.suffix.lower() in SUFFIXES, path.lstat()
            if (is_yaml and not stat.S_ISREG(status.st_mode)) or (name in folders and path.is_symlink()):
                raise _leads_outside(str(folder), str(path.relative_to(folder)))
            if is_yaml:
                yield _Member(PurePosixPath(path.relative_to(folder).as_posix()), status.st_size, path.read_bytes)


def _in_zip(label: str, archive: zipfile.ZipFile) -> Iterator[_Member]:
    members = archive.infolist()
    if sum(member.file_size for member in members) > LARGEST_PACK:
        raise _too_large(label, LARGEST_PACK)
    if sum(not member.filename.startswith("__MACOSX") for member in members) > MOST_FILES:
        raise _too_many(label)
    for member in members:
        path = PurePosixPath(member.filename.replace("\\", "/"))
        if PureWindowsPath(member.filename).anchor or ".." in path.parts or stat.S_ISLNK(member.external_attr >> 16):
            raise _leads_outside(label, member.filename)
        if path.suffix.lower() in SUFFIXES and not member.is_dir() and all(map(is_visible, path.parts)):
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # others unpack without a limit
                raise UmpireError(say("{name} is packed in an unusual way. Make an ordinary ZIP file.", name=label))
            yield _Member(path, member.file_size, partial(_unpacked, archive, member))


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    with archive.open(member) as stream:
        return stream.read(LARGEST_PACK_FILE + 1)


def _too_large(name: str, limit: int) -> UmpireError:
    return UmpireError(say("{name} is larger than {limit} MB.", name=name, limit=limit // MEGABYTE))


def _too_many(name: str) -> UmpireError:
    return UmpireError(say("{name} holds more than {limit} files.", name=name, limit=MOST_FILES))


def _leads_outside(pack: str, name: str) -> UmpireError:
    return UmpireError(
        say("{pack} is refused: {name} is a link, or leads outside the pack.", pack=pack, name=name[:200])
    )
