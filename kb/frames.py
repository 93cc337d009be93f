"""Reading data: which questions lead to a check, and what in them fills each of its fields."""

from functools import cache
from typing import Literal

from kb.files import data_in
from kb.game import Game
from kb.values import Data, Id

Value = bool | int | str
Asks = Literal["may", "whether", "amount", "odds"]


class Frame(Data):
    """One kind of question. Every string but `seeks` is a cue: see docs/reading.md."""

    id: Id
    check: Id
    asks: Asks
    """A `whether` frame answers "may it" too."""
    cue: str
    seeks: str = ""
    """The measures that "how many …" may name."""
    accepts: str = ""
    """What else the question may mention without changing the ruling."""
    acts_on: str = ""
    """What may be said of somebody other than who acts."""
    allows_if: str = ""
    """What must hold for the verdict `allowed`, where the check's defaults would otherwise assume too much."""
    given: dict[str, Value | tuple[Value, ...]] = {}
    fills: dict[str, str | dict[Value, str]] = {}
    """By field: a number selector, or each possible value with the cue that calls for it."""


@cache
def load_frames(game: Game) -> list[Frame]:
    return [
        frame
        for name, source in game.files.items()
        if name.startswith("reading/frames")
        for frame in data_in(source, list[Frame])
    ]


@cache
def load_shorthands(game: Game) -> dict[str, str]:
    """Cues with a name, which other cues refer to as `$name`."""
    return _optional(game, "reading/shorthands.yaml")


@cache
def load_topics(game: Game) -> dict[str, str]:
    """By clause: the concepts that a question about it may leave unsaid, or say in words that are not listed."""
    return _optional(game, "reading/topics.yaml")


def _optional(game: Game, name: str) -> dict[str, str]:
    return data_in(game.files[name], dict[Id, str]) if name in game.files else {}
