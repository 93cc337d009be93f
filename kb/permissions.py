"""Who may or may not do what, and when: the rules that need no arithmetic."""

from functools import cache
from typing import Literal, Self

from pydantic import model_validator

from kb.files import read_data
from kb.game import Game
from kb.values import Data, Id, Localised

PERMISSIONS_FILE = "permissions.yaml"


class Condition(Localised):
    """A fact that holds or does not. Without cues it is read from the concept that has its id."""

    cue: str | None = None
    against: str | None = None


class Permission(Data):
    """`may` is null where the text does not decide the case. An empty `who` means anyone."""

    may: bool | None
    clause: Id
    who: tuple[Id, ...] = ()
    when: tuple[Id, ...] = ()
    unless: tuple[Id, ...] = ()
    gap: Id | None = None
    """An open point of the text to show beside the ruling."""


class Action(Data):
    """Its rules stand exceptions first: the first one that applies decides."""

    name: Localised
    cue: str
    accepts: str = ""
    acts_on: str = ""
    """A cue for what the action is done to, which is therefore not who acts."""
    usual_actor: Id | None = None
    """Who is taken to act where nobody is named."""
    assumes: dict[Id, bool] = {}
    """Conditions that are taken to hold, or not to, where nobody says otherwise."""
    rules: tuple[Permission, ...]

    @property
    def conditions(self) -> list[str]:
        return list(dict.fromkeys(name for rule in self.rules for name in (*rule.when, *rule.unless)))


class Permissions(Data):
    format: Literal[1]
    check: Id
    actors: dict[Id, Localised] = {}
    """Each is read from the concept that has its id."""
    conditions: dict[Id, Condition] = {}
    actions: dict[Id, Action]

    @model_validator(mode="after")
    def _rules_name_what_is_declared(self) -> Self:
        for name, action in self.actions.items():
            unknown = {actor for rule in action.rules for actor in rule.who}
            unknown = {*unknown, *filter(None, [action.usual_actor])} - set(self.actors)
            unknown |= set(action.conditions) - set(self.conditions)
            unknown |= set(action.assumes) - set(action.conditions)
            if unknown:
                raise ValueError(f"{name} names {', '.join(sorted(unknown))}, which is not declared")
        return self

    @property
    def clauses(self) -> list[str]:
        return list(dict.fromkeys(rule.clause for action in self.actions.values() for rule in action.rules))


@cache
def load_permissions(game: Game) -> Permissions | None:
    path = game.folder / PERMISSIONS_FILE
    return read_data(path, Permissions, game) if path.exists() else None
