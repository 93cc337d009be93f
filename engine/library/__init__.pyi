from . import correcting, managing, replacing
from .amendments import errata_on_passage, rules_amended_by
from .backup import backup_content, restore_backup, restore_content, save_backup
from .citing import references_of
from .fitting import describe_misfit
from .games import each_game, game_name, game_of, list_games, require_game, shortened, valid_language
from .importing import import_paths, import_uploads
from .lessons import Taught, taught
from .listing import (
    NOTHING_IMPORTED,
    describe,
    document_named,
    list_documents,
    list_earlier_printings,
)
from .naming import checked_name
from .originals import fingerprint_original
from .outputs import check_output, check_place, write_output
from .pictures import clippings, passage_picture
from .replacing import bring_back, remove_printing, replace_document
from .reports import EarlierPrinting, ImportedFile, Misfit

__all__ = [
    "NOTHING_IMPORTED",
    "EarlierPrinting",
    "ImportedFile",
    "Misfit",
    "Taught",
    "backup_content",
    "bring_back",
    "check_output",
    "check_place",
    "checked_name",
    "clippings",
    "correcting",
    "describe",
    "describe_misfit",
    "document_named",
    "each_game",
    "errata_on_passage",
    "fingerprint_original",
    "game_name",
    "game_of",
    "import_paths",
    "import_uploads",
    "list_documents",
    "list_earlier_printings",
    "list_games",
    "managing",
    "passage_picture",
    "references_of",
    "remove_printing",
    "replace_document",
    "replacing",
    "require_game",
    "restore_backup",
    "restore_content",
    "rules_amended_by",
    "save_backup",
    "shortened",
    "taught",
    "valid_language",
    "write_output",
]
