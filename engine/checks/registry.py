"""The checks of every game, by id."""

from functools import cache
from pathlib import Path

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from engine.checks.pack_checks import RuleCheck, checks_of, faults_in_checks
from kb.game import Game
from kb.loading import game_folders, is_shipped, load_folder, warn_of

__all__ = ["RuleCheck", "all_checks", "checks_in", "find_check", "ledger_check"]

say = Catalogue(__file__)


def all_checks() -> dict[str, RuleCheck]:
    """Without those of a user's pack that have a fault, so that it stops no others."""
    return _gathered(tuple(game_folders().values()))[0]


def checks_in(game: Game) -> dict[str, RuleCheck]:
    """One game's part of `all_checks`. A shipped game's are known to be sound, so no other game is read for them."""
    if is_shipped(game.folder):
        return checks_of(game)
    return {name: check for name, check in all_checks().items() if check.game == game.id}


def find_check(check_id: str) -> RuleCheck:
    for folder in filter(is_shipped, game_folders().values()):
        # A search of the text is far quicker than reading every game, and the command must start quickly.
        if check_id in _checks_text(folder) and check_id in (own := checks_of(load_folder(folder))):
            return own[check_id]
    checks, faults = _gathered(tuple(game_folders().values()))
    if check_id in checks:
        return checks[check_id]
    if check_id in faults:
        raise faults[check_id]
    raise UmpireError(say("Unknown check “{check}”. The checks are {checks}.", check=check_id[:80], checks=[*checks]))


@cache
def _checks_text(folder: Path) -> str:
    return "".join(path.read_text("utf-8") for path in folder.glob("checks/*.yaml"))


@cache
def _gathered(folders: tuple[Path, ...]) -> tuple[dict[str, RuleCheck], dict[str, UmpireError]]:
    checks: dict[str, RuleCheck] = {}
    faults: dict[str, UmpireError] = {}
    for game in map(load_folder, folders):
        try:
            own, broken = checks_of(game), {} if is_shipped(game.folder) else faults_in_checks(game)
        except UmpireError as fault:
            own, broken = {}, {game.id: fault}
        for taken in own.keys() & checks.keys():
            broken[taken] = own[taken].place.at("id").fault(say("this id is used twice"))
        for problem in broken.values():
            warn_of(problem)
        checks |= {name: check for name, check in own.items() if name not in broken}
        faults |= broken
    return dict(sorted(checks.items())), faults


def ledger_check(game: str | None = None) -> RuleCheck:
    """The check by which a campaign's points buy picks: this game's, or the first that there is."""
    found = {check.game: check for check in all_checks().values() if check.entry.ledger}
    for game_id in game_folders():
        if game_id in found and game in (None, game_id):
            return found[game_id]
    raise UmpireError(say("The game “{game}” has no rules for a campaign.", game=game))
