"""The operators and plain functions of expressions. Each takes only what it is meant for, and nothing grows large."""

import ast
import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from corpus.messages import Catalogue, Message
from engine.checks.dice import bounded

say = Catalogue(__file__)

LARGEST_NUMBER = 10**12
_DECIMALS = 9


class Mistake(Exception):
    """In a pack. Whoever knows the place turns it into a fault."""

    def __init__(self, problem: Message) -> None:
        self.problem = problem


def shown(value: object) -> str:
    return "none" if value is None else str(value)[:40]


def numeric(value: Any) -> Any:
    if not isinstance(value, int | float | Fraction):
        raise Mistake(say("“{value}” is no number", value=shown(value)))
    return value


def whole(value: Any, least: int, most: int) -> int:
    if numeric(value) != int(value) or not least <= value <= most:
        allowed = say("a whole number from {least} to {most}", least=least, most=most)
        raise Mistake(say("“{value}” is not allowed. Give {allowed}.", value=shown(value), allowed=allowed))
    return int(value)


def listed(value: Any) -> list[Any]:
    if not isinstance(value, list):
        raise Mistake(say("“{value}” is no list", value=shown(value)))
    return value


def tidy(number: Any) -> Any:
    """So that 0.1 + 0.2 is 0.3, and 6 / 2 is 3."""
    if not abs(number) <= LARGEST_NUMBER:
        raise Mistake(say("a number is larger than {limit}", limit=LARGEST_NUMBER))
    if isinstance(number, float):
        return int(rounded) if (rounded := round(number, _DECIMALS)).is_integer() else rounded
    return bounded(number) if isinstance(number, Fraction) else number


def _arithmetic(apply: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *operands: tidy(apply(*map(numeric, operands)))


def _comparison(apply: Callable[[Any, Any], bool]) -> Callable[[Any, Any], bool]:
    return lambda left, right: apply(numeric(left), numeric(right))


def _add(left: Any, right: Any) -> Any:
    return left + listed(right) if isinstance(left, list) else tidy(numeric(left) + numeric(right))


def _numbers(values: tuple[Any, ...]) -> list[Any]:
    return [numeric(item) for value in values for item in (value if isinstance(value, list) else [value])]


OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: _add,
    ast.Sub: _arithmetic(operator.sub),
    ast.Mult: _arithmetic(operator.mul),
    ast.Div: _arithmetic(operator.truediv),
    ast.FloorDiv: _arithmetic(operator.floordiv),
    ast.Mod: _arithmetic(operator.mod),
    ast.USub: _arithmetic(operator.neg),
    ast.UAdd: _arithmetic(operator.pos),
    ast.Not: operator.not_,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: _comparison(operator.lt),
    ast.LtE: _comparison(operator.le),
    ast.Gt: _comparison(operator.gt),
    ast.GtE: _comparison(operator.ge),
    ast.In: lambda item, items: item in listed(items),
    ast.NotIn: lambda item, items: item not in listed(items),
}

FUNCTIONS: dict[str, Any] = {
    "min": lambda *values: min(_numbers(values)),
    "max": lambda *values: max(_numbers(values)),
    "sum": lambda *values: tidy(sum(_numbers(values))),
    "abs": lambda number: abs(numeric(number)),
    "floor": lambda number: math.floor(numeric(number)),
    "ceil": lambda number: math.ceil(numeric(number)),
    "signed": lambda number: f"{numeric(number):+}" if number else "0",
    "len": lambda items: len(listed(items)),
    "count": lambda items, item: listed(items).count(item),
    "unique": lambda items: list(dict.fromkeys(listed(items))),
    "any": lambda items: any(listed(items)),
    "all": lambda items: all(listed(items)),
}
