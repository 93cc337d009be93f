"""The facts of one run of a check, which notices each one that is read without having been stated."""

from collections.abc import Mapping
from typing import Any

from engine.checks.facts import Fact
from kb.values import Named


class UnknownFact(Exception):
    def __init__(self, field: str) -> None:
        self.field = field


class Situation:
    """A fact without a default may be unknown. A check reads it like any other, and the runner finds out whether it
    matters. A fact with a default is listed as assumed when a check reads it unstated."""

    def __init__(self, facts: Mapping[str, Fact], stated: Mapping[str, Any]) -> None:
        self.facts = facts
        self.stated = stated
        self.assumed: dict[str, None] = {}

    def states(self, name: str) -> bool:
        """Whether a fact was given. Unlike reading it, this neither asks for it nor assumes it."""
        return name in self.stated

    def require(self, name: str) -> None:
        """Treats a fact as unknown unless it was stated, where its default would be a guess."""
        if name not in self.stated:
            raise UnknownFact(name)

    def __getitem__(self, name: str) -> Any:
        """A list comes as a list, a choice with its label, and a group of facts as a situation of its own."""
        fact = self.facts[name]
        if not fact.has_default:
            self.require(name)
        value = self.stated.get(name, fact.default)
        if value is None:
            return None
        if name not in self.stated:
            self.assumed[name] = None
        return [_item(item, fact) for item in value] if fact.many else _item(value, fact)


def _item(value: Any, fact: Fact) -> Any:
    if fact.kind == "group":
        return Situation(fact.parts, value)
    return Named(value, fact.choices.get(value)) if fact.kind == "choice" else value
