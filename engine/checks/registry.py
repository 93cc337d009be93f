"""The checks of every game, by id."""

from functools import cache, lru_cache
from pathlib import Path

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from engine.checks.pack_checks import RuleCheck, checks_of, faults_in_checks, ids_of_checks
from engine.library.games import each_game
from engine.workspace import Workspace
from kb.game import Game, LackingTable
from kb.loading import game_folders, is_shipped, warn_of
from kb.sources import FOLDER

__all__ = ["RuleCheck", "all_checks", "check_in", "find_check", "ledger_check", "sound_checks"]

say = Catalogue(__file__)


def sound_checks(game: Game) -> dict[str, RuleCheck]:
    """Without those of a user's pack that have a fault, so that it stops no others."""
    return _sorted_out(game)[0]


def all_checks(workspace: Workspace) -> dict[str, RuleCheck]:
    checks: dict[str, RuleCheck] = {}
    for game in each_game(workspace):
        for taken in sound_checks(game).keys() & checks.keys():
            warn_of(sound_checks(game)[taken].place.at("id").fault(say("this id is used twice")))
        checks = sound_checks(game) | checks
    return dict(sorted(checks.items()))


def find_check(workspace: Workspace, check_id: str) -> RuleCheck:
    # A search of the text is far quicker than reading every game, and the command must start quickly.
    folders = game_folders().items()
    unlikely = {
        game for game, folder in folders if is_shipped(folder) and f"id: {check_id}\n" not in _checks_text(folder)
    }
    for game in each_game(workspace, last=unlikely):
        if any(check_id in found for found in _sorted_out(game)):
            return check_in(game, check_id)
    raise _unknown(check_id, all_checks(workspace))


def check_in(game: Game, check_id: str) -> RuleCheck:
    checks, faults = _sorted_out(game)
    if check_id not in checks:
        raise faults.get(check_id) or _unknown(check_id, checks)
    return checks[check_id]


def ledger_check(workspace: Workspace, game_id: str | None = None) -> RuleCheck:
    """The check by which a campaign's points buy picks: this game's, or the first that there is."""
    for game in each_game(workspace):
        for check in sound_checks(game).values() if game_id in (None, game.id) else ():
            if check.entry.ledger:
                return check
    raise UmpireError(say("The game “{game}” has no rules for a campaign.", game=game_id))


@lru_cache(maxsize=256)
def _sorted_out(game: Game) -> tuple[dict[str, RuleCheck], dict[str, UmpireError]]:
    try:
        untried = ids_of_checks(game, but_of=FOLDER if is_shipped(game.folder) else None)
        checks, faults = checks_of(game), faults_in_checks(game, untried)
    except UmpireError as fault:
        checks, faults = {}, {game.id: fault}
    for problem in faults.values():
        if not isinstance(problem, LackingTable):
            warn_of(problem)
    return {name: checks[name] for name in sorted(checks) if name not in faults}, faults


@cache
def _checks_text(folder: Path) -> str:
    return "".join(path.read_text("utf-8") for path in folder.glob("checks/*.yaml"))


def _unknown(check_id: str, checks: dict[str, RuleCheck]) -> UmpireError:
    return UmpireError(say("Unknown check “{check}”. The checks are {checks}.", check=check_id[:80], checks=[*checks]))
