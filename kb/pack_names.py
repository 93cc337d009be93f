"""Which files a pack may have."""

import unicodedata
from pathlib import PurePosixPath

SUFFIXES = (".yaml", ".yml")
FORMAT_1_FILES = ("permissions.yaml", "figures.yaml")

_SINGLE = ("game", "passages", "rulings", "glossary", "numbers", "fingerprints", "outline", "permissions", "figures")
_FOLDERS = ("clauses", "gaps", "examples", "tables", "checks", "cases", "reading", "glossary", "lessons")
_LONGEST = 200


def name_in_pack(path: PurePosixPath) -> str | None:
    """The name as umpire writes it, or None for a file that has no place in a pack."""
    if path.suffix.lower() not in SUFFIXES or not str(path).isprintable() or len(str(path)) > _LONGEST:
        return None
    if len(path.parts) == 1:
        return f"{path.stem.lower()}.yaml" if path.stem.lower() in _SINGLE else None
    folder = path.parts[0].lower()
    if (
        len(path.parts) > 2
        or folder not in _FOLDERS
        or not is_visible(path.name)
        or not set(path.name).isdisjoint("\\:")
    ):
        return None
    return unicodedata.normalize("NFC", f"{folder}/{path.stem}.yaml")


def is_visible(name: str) -> bool:
    """Not one of the files that systems and editors leave in a folder."""
    return not name.startswith((".", "~$", "__MACOSX"))
