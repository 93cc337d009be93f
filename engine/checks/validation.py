"""Stated facts, checked against a situation, with errors that name the field and its allowed values."""

from collections.abc import Mapping
from typing import Any

from corpus.errors import UmpireError
from corpus.messages import Catalogue, Message, Translatable
from engine.checks.facts import Fact

say = Catalogue(__file__)

LONGEST_NAME = 80
_SHOWN_CHARACTERS = 40


class BadFact(UmpireError):
    """Also raised by a check whose facts contradict each other."""

    def __init__(self, field: str, problem: Translatable) -> None:
        super().__init__(say("Field “{field}”: {problem}", field=field, problem=problem))
        self.field = field


def valid_facts(stated: object, facts: Mapping[str, Fact], path: str = "") -> dict[str, Any]:
    """The stated facts as plain values, lists as tuples. A null counts as not stated."""
    if not isinstance(stated, Mapping):
        raise BadFact(path.rstrip(".") or "situation", say("expected an object with {fields}.", fields=list(facts)))
    valid = {}
    for name, value in stated.items():
        if name not in facts:
            raise BadFact(path + _shown(name), say("no such field. The fields are {fields}.", fields=list(facts)))
        if value is not None:
            valid[name] = _valid_value(value, facts[name], path + name)
    return valid


def _valid_value(value: object, fact: Fact, path: str) -> Any:
    if not fact.many:
        return _valid_item(value, fact, path)
    if not isinstance(value, list | tuple) or len(value) > (fact.longest or 0):
        raise BadFact(path, say("expected a list of at most {longest} items.", longest=fact.longest))
    return tuple(_valid_item(item, fact, f"{path}.{index}") for index, item in enumerate(value))


def _valid_item(value: object, fact: Fact, path: str) -> Any:
    if fact.kind == "group":
        group = valid_facts(value, fact.parts, f"{path}.")
        for name, part in fact.parts.items():
            if name not in group and not part.has_default:
                raise BadFact(f"{path}.{name}", say("it is required. Give {allowed}.", allowed=allowed_values(part)))
        return group
    if not _fits(value, fact):
        # JSON's quotes show why the text "4" is no number.
        shown = _shown(f'"{value}"' if isinstance(value, str) and fact.kind not in ("choice", "text") else value)
        raise BadFact(path, say("“{value}” is not allowed. Give {allowed}.", value=shown, allowed=allowed_values(fact)))
    return int(value) if fact.kind == "whole" and isinstance(value, float) else value


def _fits(value: object, fact: Fact) -> bool:
    if fact.kind == "flag":
        return isinstance(value, bool)
    if fact.kind in ("choice", "text"):
        return isinstance(value, str) and (value in fact.choices if fact.choices else 0 < len(value) <= LONGEST_NAME)
    if isinstance(value, bool) or not isinstance(value, int | float):
        return False
    return (fact.least or 0) <= value <= (fact.most or 0) and (fact.kind == "measure" or value == int(value))


def allowed_values(fact: Fact) -> Message:
    return {
        "flag": say("true or false"),
        "whole": say("a whole number from {least} to {most}", least=fact.least, most=fact.most),
        "measure": say("a number from {least} to {most}", least=fact.least, most=fact.most),
        "choice": say("one of: {choices}", choices=", ".join(fact.choices)),
        "text": say("a name of 1 to {longest} characters", longest=LONGEST_NAME),
        "group": say("an object with {fields}", fields=list(fact.parts)),
    }[fact.kind]


def _shown(value: object) -> str:
    text = str(value)
    return text if len(text) <= _SHOWN_CHARACTERS else text[:_SHOWN_CHARACTERS] + "…"
