from .adding import add_pack, test_pack
from .contents import describe_holds, whose
from .managing import confirm_passages, list_packs, remove_pack
from .own_pack import (
    check_draft,
    delete_own_file,
    draft_checks,
    own_files,
    read_own_file,
    revision_of,
    write_own_files,
)
from .reports import AddedPack, Fault, OwnFile, PackInfo, PackTest
from .saving import describe_cuts, pack_content, save_pack
from .trying import describe_cases

__all__ = [
    "AddedPack",
    "Fault",
    "OwnFile",
    "PackInfo",
    "PackTest",
    "add_pack",
    "check_draft",
    "confirm_passages",
    "delete_own_file",
    "describe_cases",
    "describe_cuts",
    "describe_holds",
    "draft_checks",
    "list_packs",
    "own_files",
    "pack_content",
    "read_own_file",
    "remove_pack",
    "revision_of",
    "save_pack",
    "test_pack",
    "whose",
    "write_own_files",
]
