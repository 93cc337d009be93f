"""The rule numbers of a game's original, by which errata and other books point to its clauses."""

from functools import cache
from typing import Literal

from pydantic import PositiveInt

from kb.files import data_in
from kb.game import Game
from kb.values import Data


class Outline(Data):
    """The contents of `outline.yaml`."""

    format: Literal[1]
    rules: dict[str, tuple[PositiveInt, PositiveInt]] = {}
    """By rule number: its first and last line."""


def clauses_numbered(game: Game, number: str) -> list[str]:
    lines = _outline(game).rules.get(number)
    return clauses_within(game, *lines) if lines else []


def clauses_within(game: Game, first: int, last: int) -> list[str]:
    return [clause.id for clause in game.clauses.values() if clause.lines[0] <= last and first <= clause.lines[1]]


@cache
def _outline(game: Game) -> Outline:
    source = game.files.get("outline.yaml")
    return data_in(source, Outline) if source else Outline(format=1)
