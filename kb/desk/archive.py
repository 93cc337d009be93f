"""The backup file: a zip of the library's stores, with a manifest that names its format and their checksums."""

import shutil
import zipfile
import zlib
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, StringConstraints, ValidationError

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from corpus.whole_files import digest_of, whole_file
from kb.desk.schema import now

say = Catalogue(__file__)

FORMAT = 1
MANIFEST = "umpire-backup.json"
_LARGEST_MANIFEST = 20_000_000
_STORED_FILE = r"^[^./\\][^/\\]*\.sqlite$"
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValidationError, ValueError)


class _Header(BaseModel):
    """What the manifest of every format will hold."""

    kind: Literal["umpire-backup"]
    format: int


class Manifest(_Header):
    created: str
    sha256: dict[Annotated[str, StringConstraints(pattern=_STORED_FILE)], str]


def pack(folder: Path, target: Path) -> Manifest:
    """Every file within the folder."""
    files = {path.name: path for path in sorted(folder.iterdir())}
    digests = {name: digest_of(path) for name, path in files.items()}
    manifest = Manifest(kind="umpire-backup", format=FORMAT, created=now(), sha256=digests)
    with (
        whole_file(target) as file,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive,
    ):
        archive.writestr(MANIFEST, manifest.model_dump_json(indent=2))
        for name, path in files.items():
            archive.write(path, name)
    return manifest


def is_backup(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return MANIFEST in archive.namelist()
    except _DAMAGE:
        return False


def unpack(source: Path, folder: Path) -> Manifest:
    """Writes the stores into the folder, each checked against the manifest."""
    if not source.is_file():
        raise UmpireError(say("There is no file {name}. Check the path.", name=source))
    if not is_backup(source):
        raise UmpireError(say("{name} is not an umpire backup, or it is cut short. Nothing was changed.", name=source))
    try:
        with zipfile.ZipFile(source) as archive:
            manifest = _read_manifest(archive, source)
            if sum(archive.getinfo(name).file_size for name in manifest.sha256) > shutil.disk_usage(folder).free:
                raise UmpireError(say("The disk has no room to restore {name}. Nothing was changed.", name=source))
            for name, digest in manifest.sha256.items():
                if digest_of(Path(archive.extract(name, folder))) != digest:
                    raise damaged(source)
    except _DAMAGE as error:
        raise damaged(source) from error
    return manifest


def damaged(source: Path) -> UmpireError:
    return UmpireError(say("The backup {name} is damaged. Nothing was changed.", name=source))


def too_new(source: Path) -> UmpireError:
    return UmpireError(say("{name} was saved by a newer umpire. Upgrade umpire to restore it.", name=source))


def _read_manifest(archive: zipfile.ZipFile, source: Path) -> Manifest:
    with archive.open(MANIFEST) as entry:
        content = entry.read(_LARGEST_MANIFEST)
    if _Header.model_validate_json(content).format > FORMAT:
        raise too_new(source)
    return Manifest.model_validate_json(content)
