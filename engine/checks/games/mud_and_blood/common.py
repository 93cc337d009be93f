"""Facts and phrases that several of this game's checks share."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from corpus.messages import Catalogue, Message
from engine.checks.rules import Rules
from engine.checks.ruling import Ruling, Step
from engine.checks.situation import Asked, Choices

say = Catalogue(__file__)

GAME = "mud-and-blood"
FACES = range(1, 7)
WANTED = say("What to work out")
GAITS = Choices({"walk": say("Walk"), "trot": say("Trot"), "gallop": say("Gallop")})

Comparison = Annotated[
    str,
    Choices({"at-least": say("At least"), "exactly": say("Exactly"), "at-most": say("At most")}),
    say("Which results count for the chance"),
    Asked(),
]
Face = Annotated[int, Field(ge=FACES[0], le=FACES[-1])]
Shock = Annotated[int, Field(ge=0, le=50), say("Points of Shock")]
Distance = Annotated[float, Field(ge=0, le=500), say("Distance in inches")]
Initiative = Annotated[int, Field(ge=0, le=30), say("The Leader's Initiative")]
Hidden = Annotated[bool, say("The troops are on a Blind")]
HasInitiative = Annotated[bool, say("The Leader has Initiative left for it")]
LeftPost = Annotated[bool, say("The Sentry has already left his post")]
OtherAction = Annotated[bool, say("Another action in the same activation")]


def rule(rules: Rules, clause: str) -> Step:
    """A step that applies a clause just as it stands."""
    return Step(rules.game.clauses[clause].text, clause)


def without_initiative(step: Step) -> Ruling:
    return Ruling.forbidden(say("It costs Initiative, and the Leader has none left."), step)


def off_post(rules: Rules) -> Ruling:
    summary = say("A Sentry who leaves his post may only move back to his Group, on the End of Turn card.")
    return Ruling.forbidden(summary, rule(rules, "mb-sentry-alarm"))


def divided(dividend: int, divisor: int, rules: Rules, rounding_gap: str) -> int:
    whole, rest = divmod(dividend, divisor)
    return whole + 1 if rest and rules.reading(rounding_gap) == "up" else whole


def signed(number: int) -> str:
    return f"{number:+}" if number else "0"


def inches(n: float) -> Message:
    return say.plural("{n} inch", "{n} inches", n=int(n) if n == int(n) else n)


def action_dice(n: int) -> Message:
    return say.plural("{n} Action Die", "{n} Action Dice", n=n)


def initiative(n: int) -> Message:
    return say.plural("{n} point of Initiative", "{n} points of Initiative", n=n)


def degrees(n: float) -> Message:
    return say.plural("{n} degree", "{n} degrees", n=int(n) if n == int(n) else n)


def chance_summary(comparison: str, result: Message | int, odds: Fraction) -> Message:
    return {
        "at-least": say("The chance to get {result} or more is {odds}.", result=result, odds=odds),
        "exactly": say("The chance to get exactly {result} is {odds}.", result=result, odds=odds),
        "at-most": say("The chance to get {result} or less is {odds}.", result=result, odds=odds),
    }[comparison]


def cost_step(action: object, cost: Message, clause: str) -> Step:
    return Step(say("{action}: costs {cost}.", action=action, cost=cost), clause)


def over_budget(needed: Message, available: Message, steps: Sequence[Step]) -> Ruling:
    summary = say("Not possible: it takes {needed}, and the limit is {available}.", needed=needed, available=available)
    return Ruling.forbidden(summary, *steps)


def within_budget(needed: Message, available: Message, steps: Sequence[Step]) -> Ruling:
    summary = say("Possible: it takes {needed}, and the limit is {available}.", needed=needed, available=available)
    return Ruling.allowed(summary, *steps)
