from . import corrections, dismissals, glossaries
from .comparison import Pair
from .dismissals import dismiss, dismiss_patterns, recurring, restore, with_dismissals
from .glossaries import add_concepts, glossary_games
from .restatements import Restatement, restatement_faults
from .terms.concordance import Concordance, Use, concordance
from .terms.parallel import Parallel, built_in_game, parallel_editions, parallel_of
from .terms.suggestions import as_concepts, suggest_terms
from .workbench.analysis import Inputs
from .workbench.comparing import compare_files, review_of
from .workbench.editing import correct_translation, correctable
from .workbench.exports import export, export_losses, findings_sheet, line_range
from .workbench.folders import FolderReview, review_folder
from .workbench.outdated import Outdated, OutdatedPassage, outdated_by
from .workbench.reviews import NamedFinding, Review
from .workbench.saved import (
    Saved,
    delete_comparison,
    discard_corrected,
    hold_to_glossary,
    new_printing,
    open_comparison,
    save_comparison,
    saved_comparisons,
    set_new_printing,
)
from .workbench.second_reading import second_reader

__all__ = [
    "Concordance",
    "FolderReview",
    "Inputs",
    "NamedFinding",
    "Outdated",
    "OutdatedPassage",
    "Pair",
    "Parallel",
    "Restatement",
    "Review",
    "Saved",
    "Use",
    "add_concepts",
    "as_concepts",
    "built_in_game",
    "compare_files",
    "concordance",
    "correct_translation",
    "correctable",
    "corrections",
    "delete_comparison",
    "discard_corrected",
    "dismiss",
    "dismiss_patterns",
    "dismissals",
    "export",
    "export_losses",
    "findings_sheet",
    "glossaries",
    "glossary_games",
    "hold_to_glossary",
    "line_range",
    "new_printing",
    "open_comparison",
    "outdated_by",
    "parallel_editions",
    "parallel_of",
    "recurring",
    "restatement_faults",
    "restore",
    "review_folder",
    "review_of",
    "save_comparison",
    "saved_comparisons",
    "second_reader",
    "set_new_printing",
    "suggest_terms",
    "with_dismissals",
]
