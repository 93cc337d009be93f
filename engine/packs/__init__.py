"""Packs as users handle them: added, tested, saved, removed, and written file by file. Nothing here loads a model."""

from engine.packs.adding import add_pack, test_pack
from engine.packs.managing import confirm_passages, list_packs, remove_pack
from engine.packs.own_files import (
    check_draft,
    delete_own_file,
    draft_checks,
    own_files,
    read_own_file,
    revision_of,
    write_own_files,
)
from engine.packs.saving import pack_content, save_pack

__all__ = [
    "add_pack",
    "check_draft",
    "confirm_passages",
    "delete_own_file",
    "draft_checks",
    "list_packs",
    "own_files",
    "pack_content",
    "read_own_file",
    "remove_pack",
    "revision_of",
    "save_pack",
    "test_pack",
    "write_own_files",
]
