"""A made check as files of the club's pack: drafted, tried and stored."""

from dataclasses import dataclass, replace

from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue
from corpus.user_text import within
from engine.checks.pack_checks import RuleCheck, ids_of_checks
from engine.library.games import game_of
from engine.making.composing import check_entry, table_entry
from engine.making.coverage import survey
from engine.making.grids import Grid
from engine.making.layout import free, id_of, laid_out
from engine.making.notation import LONGEST_LABEL
from engine.making.plans import Plan
from engine.packs import draft_checks, own_files, write_own_files
from engine.packs.arriving import ids_of_other_games
from engine.workspace import Workspace

say = Catalogue(__file__)


@dataclass(frozen=True)
class Made:
    check: str
    files: dict[str, str]


def draft_of(workspace: Workspace, game: str, grid: Grid, plan: Plan, lang: Language = "en") -> Made:
    """Raises while anything is open. Its ids and file names are ones that nothing has yet."""
    found = survey(grid, plan)
    if found.unanswered:
        raise UmpireError(say("Answer this first: {question}", question=found.unanswered[0].text))
    plan = replace(plan, title=" ".join(within(plan.title, LONGEST_LABEL).split()))
    if not plan.title:
        raise UmpireError(say("Give the check a title."))
    if not (plan.rule or grid.passage):
        raise UmpireError(say("Choose the passage that the check cites."))
    table, check = free_names(workspace, game, plan.title, "table")
    files = {
        f"tables/{table}.yaml": laid_out(table_entry(grid, plan)),
        f"checks/{table}.yaml": laid_out([check_entry(check, table, grid, plan, found, lang)]),
    }
    return Made(check, files)


def free_names(workspace: Workspace, game: str, title: str, otherwise: str) -> tuple[str, str]:
    """A name for a new check's files, and its id."""
    held = game_of(workspace, game)
    stems = {file.name.rpartition("/")[2].removesuffix(".yaml") for file in own_files(workspace, game)}
    stem = free(id_of(title) or otherwise, {*stems, *held.tables, *held.lacking_tables, "glossary"}, "-")
    taken = {*ids_of_checks(held), *ids_of_other_games(workspace, held.id)["check"]}
    return stem, free(id_of(held.id, stem), taken, "-")


def trial_of(workspace: Workspace, game: str, made: Made) -> RuleCheck:
    """The check as it will be, without storing it."""
    return draft_checks(workspace, game, made.files)[made.check]


def make_check(workspace: Workspace, game: str, grid: Grid, plan: Plan, lang: Language = "en") -> Made:
    made = draft_of(workspace, game, grid, plan, lang)
    write_own_files(workspace, game, made.files)
    return made
