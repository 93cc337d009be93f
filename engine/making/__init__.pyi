from .by_model import approve, draft_by_model, examine
from .coverage import Question, Survey, survey
from .drafts import Made, draft_of, make_check, trial_of
from .grids import Grid, grid_in, sheet_of
from .guessing import guess
from .new_files import NEW_FILES, new_file
from .plans import SIDES, Axis, Plan, Selector, Side, keys_of
from .sources import Rule, book_grids, find_rules, table_holding

__all__ = [
    "NEW_FILES",
    "SIDES",
    "Axis",
    "Grid",
    "Made",
    "Plan",
    "Question",
    "Rule",
    "Selector",
    "Side",
    "Survey",
    "approve",
    "book_grids",
    "draft_by_model",
    "draft_of",
    "examine",
    "find_rules",
    "grid_in",
    "guess",
    "keys_of",
    "make_check",
    "new_file",
    "sheet_of",
    "survey",
    "table_holding",
    "trial_of",
]
