"""A game's tables of who may do what, joined with the cues by which a question is read as one of their actions."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

from corpus.messages import Catalogue
from kb.files import shaped
from kb.game import Game
from kb.sources import Place
from kb.tables import Row
from kb.values import Data, Id, Localised

say = Catalogue(__file__)

CUES_FILE = "reading/permissions.yaml"


class Condition(Localised):
    """A fact that holds or does not. Without cues it is read from the concept that has its id."""

    cue: str | None = None
    against: str | None = None


class _ActionCues(Data):
    cue: str
    accepts: str = ""
    acts_on: str = ""
    """A cue for what the action is done to, which is therefore not who acts."""
    usual_actor: Id | None = None
    """Who is taken to act where nobody is named."""


class _ConditionCues(Data):
    cue: str | None = None
    against: str | None = None


class _Cues(Data):
    check: Id
    conditions: dict[Id, _ConditionCues] = {}
    actions: dict[Id, _ActionCues]


@dataclass(frozen=True)
class Permission:
    """An empty `who` means anyone."""

    clause: str
    who: tuple[str, ...]
    conditions: tuple[str, ...]


class Action(_ActionCues):
    assumes: dict[str, bool]
    """Conditions that are taken to hold, or not to, where nobody says otherwise."""
    rules: tuple[Permission, ...]

    @property
    def conditions(self) -> list[str]:
        return list(dict.fromkeys(name for rule in self.rules for name in rule.conditions))


@dataclass(frozen=True)
class Permissions:
    check: str
    actors: dict[str, Localised]
    """Each is read from the concept that has its id."""
    conditions: dict[str, Condition]
    actions: dict[str, Action]


@cache
def load_permissions(game: Game) -> Permissions | None:
    if CUES_FILE not in game.files:
        return None
    place = Place(game.files[CUES_FILE])
    cues = shaped(place.source.data(), _Cues, place)
    names = ["permissions", "permission-actors", "permission-conditions", "permission-actions"]
    _require(names, game.tables, place)
    rules, actors, conditions, rows = (game.tables[name].rows for name in names)
    _require(cues.conditions, conditions, place.at("conditions"))
    actions = {}
    for name in dict.fromkeys([*rows, *cues.actions]):
        at = place.at("actions", name)
        own = [rule for rule in rules.values() if _cell(rule, "action") == name]
        _require([name], rows.keys() & cues.actions if own else (), at)
        actions[name] = action = Action.model_construct(
            **dict(cues.actions[name]),
            assumes=dict.fromkeys(_cell(rows[name], "assumes"), True)
            | dict.fromkeys(_cell(rows[name], "assumes_not"), False),
            rules=tuple(
                Permission(rule.clause, _cell(rule, "who"), _cell(rule, "when") + _cell(rule, "unless")) for rule in own
            ),
        )
        _require([*(who for rule in action.rules for who in rule.who), *filter(None, [action.usual_actor])], actors, at)
        _require(action.conditions, conditions, at)
        _require(action.assumes, action.conditions, at)
    labelled = {
        name: Condition.model_construct(**dict(row.name), **dict(cues.conditions.get(name, ())))
        for name, row in conditions.items()
    }
    return Permissions(cues.check, {name: row.name for name, row in actors.items()}, labelled, actions)


def _cell(row: Row, column: str) -> Any:
    return row.cells[column].value if column in row.cells else ()


def _require(names: Iterable[str], among: Container[str], place: Place) -> None:
    for name in names:
        if name not in among:
            raise place.fault(say("unknown id {id}", id=name))
