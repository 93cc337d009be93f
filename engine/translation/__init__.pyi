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
from .workbench.exports import export, line_range
from .workbench.reviews import NamedFinding, Review
from .workbench.saved import (
    Saved,
    delete_comparison,
    hold_to_glossary,
    open_comparison,
    save_comparison,
    saved_comparisons,
)
from .workbench.second_reading import second_reader

__all__ = [
    "Concordance",
    "Inputs",
    "NamedFinding",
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
    "corrections",
    "delete_comparison",
    "dismiss",
    "dismiss_patterns",
    "dismissals",
    "export",
    "glossaries",
    "glossary_games",
    "hold_to_glossary",
    "line_range",
    "open_comparison",
    "parallel_editions",
    "parallel_of",
    "recurring",
    "restatement_faults",
    "restore",
    "review_of",
    "save_comparison",
    "saved_comparisons",
    "second_reader",
    "suggest_terms",
    "with_dismissals",
]
