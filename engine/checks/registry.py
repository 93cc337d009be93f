"""Every check, by id. A module under `engine/checks/games` registers its own on import."""

import importlib
import pkgutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar, get_type_hints

from corpus.errors import UmpireError
from corpus.messages import Catalogue, Message
from engine.checks.facts import Fact, facts_of
from engine.checks.pack_checks import checks_of, faults_in_checks
from engine.checks.rules import Rules
from engine.checks.ruling import Ruling
from engine.checks.situation import Situation
from kb.game import Game
from kb.loading import game_folders, is_shipped, load_folder, load_game, warn_of

say = Catalogue(__file__)

Decide = TypeVar("Decide", bound=Callable[[Any, Rules], Ruling])


@dataclass(frozen=True)
class RuleCheck:
    id: str
    game: str
    title: Message
    clauses: tuple[str, ...]
    situation: type[Situation]
    decide: Callable[[Any, Rules], Ruling]

    @cached_property
    def data(self) -> Game:
        return load_game(self.game)

    @property
    def facts(self) -> dict[str, Fact]:
        return facts_of(self.situation, self.data)


_registered: dict[str, RuleCheck] = {}


def rule_check(check_id: str, title: Message, *, game: str, clauses: Sequence[str]) -> Callable[[Decide], Decide]:
    """Registers a check, taking its situation from the first parameter. `clauses` are all that it may cite."""

    def register(decide: Decide) -> Decide:
        situation = next(iter(get_type_hints(decide).values()))
        _registered[check_id] = RuleCheck(check_id, game, title, tuple(clauses), situation, decide)
        return decide

    return register


def all_checks() -> dict[str, RuleCheck]:
    """Without those of a user's pack that have a fault, so that it stops no others."""
    return _gathered(tuple(game_folders().values()))[0]


def find_check(check_id: str) -> RuleCheck:
    checks, faults = _gathered(tuple(game_folders().values()))
    if check_id in checks:
        return all_checks()[check_id]
    if check_id in faults:
        raise faults[check_id]
    raise UmpireError(say("Unknown check “{check}”. The checks are {checks}.", check=check_id[:80], checks=[*checks]))


@cache
def _gathered(folders: tuple[Path, ...]) -> tuple[dict[str, Any], dict[str, UmpireError]]:
    games = importlib.import_module("engine.checks.games")
    for module in pkgutil.walk_packages(games.__path__, f"{games.__name__}."):
        importlib.import_module(module.name)
    checks: dict[str, Any] = dict(_registered)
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
