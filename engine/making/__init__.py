"""Making a check from a table, as YAML in the club's own pack. Nothing here loads a model."""

from engine.making.coverage import Question, Survey, survey
from engine.making.drafts import Made, draft_of, make_check, trial_of
from engine.making.grids import Grid, grid_in, sheet_of
from engine.making.guessing import guess
from engine.making.new_files import NEW_FILES, new_file
from engine.making.plans import Axis, Plan
from engine.making.sources import Rule, book_grids, find_rules

__all__ = [
    "NEW_FILES",
    "Axis",
    "Grid",
    "Made",
    "Plan",
    "Question",
    "Rule",
    "Survey",
    "book_grids",
    "draft_of",
    "find_rules",
    "grid_in",
    "guess",
    "make_check",
    "new_file",
    "sheet_of",
    "survey",
    "trial_of",
]
