"""Arcs and pivots, passing through other troops, and cohesion."""

from typing import Annotated

from pydantic import Field

from corpus.messages import Catalogue
from engine.checks.games.mud_and_blood.allowance import allowance
from engine.checks.games.mud_and_blood.common import (
    GAME,
    WANTED,
    OtherAction,
    Shock,
    action_dice,
    degrees,
    rule,
)
from engine.checks.registry import rule_check
from engine.checks.rules import Rules, stated_in
from engine.checks.ruling import Ruling, Step
from engine.checks.situation import Asked, Choices, Situation
from kb.records.forces.troops import Arc

say = Catalogue(__file__)

WEAPONS = Choices(
    {
        "infantry": say("Infantry"),
        "light-machine-gun": say("Light machine gun"),
        "machine-gun": say("Machine gun"),
        "artillery": say("Artillery"),
        "mortar": say("Mortar"),
    }
)
Weapon = Annotated[str, WEAPONS, say("Troops or weapon")]


def _arc(weapon: str, rules: Rules) -> Arc:
    return rules.tables.arcs[rules.reading("mb-gap-light-machine-gun-arc") if weapon == "light-machine-gun" else weapon]


class Aim(Situation):
    wanted: Annotated[
        str,
        Choices({"in-arc": say("Whether the target is in the arc"), "arc": say("The width of the arc")}),
        WANTED,
        Asked(),
    ] = "in-arc"
    weapon: Weapon
    angle: Annotated[float, Field(ge=0, le=180), say("Degrees from straight ahead to the target")]


@rule_check("mb-arc", say("Arc of fire"), game=GAME, clauses=["mb-arcs"])
def check_arc(aim: Aim, rules: Rules) -> Ruling:
    arc = _arc(aim.weapon, rules).degrees
    width = say("The arc is {arc}, which is {half} to each side.", arc=degrees(arc.value), half=degrees(arc.value / 2))
    steps = rule(rules, arc.clause), Step(width, arc.clause)
    if aim.wanted == "arc":
        return Ruling.quantity(arc.value, width, steps[0]).headed(degrees(arc.value))
    if aim.angle <= arc.value / 2:
        return Ruling.allowed(say("The target is within the arc of fire."), *steps).headed(say("In the arc"))
    return Ruling.forbidden(say("The target is outside the arc of fire."), *steps).headed(say("Outside the arc"))


PIVOTING = Choices(
    {"allowed": say("Whether it is allowed"), "needed": say("How much it takes"), "left": say("How much is left")}
)


class Pivot(Situation):
    wanted: Annotated[str, PIVOTING, WANTED, Asked()] = "allowed"
    weapon: Weapon
    angle: Annotated[float, Field(ge=0, le=360), say("Degrees turned")]
    own_turn: Annotated[bool, say("It is their own turn")] = True
    other_action: OtherAction = False
    for_free: Annotated[bool, say("No Action Dice are to be spent on it")] = False


@rule_check(
    "mb-pivot",
    say("Turning and pivoting"),
    game=GAME,
    clauses=["mb-weapon-pivot", "mb-infantry-facing", "mb-action-dice"],
)
def check_pivot(pivot: Pivot, rules: Rules) -> Ruling:
    arc = _arc(pivot.weapon, rules)
    step = rule(rules, arc.turns_freely.clause)
    if not pivot.own_turn:
        return Ruling.forbidden(say("Troops turn only in their own turn."), step)
    free = arc.turns_freely.value or pivot.angle <= stated_in(arc.free_pivot).value
    cost = 0 if free else stated_in(arc.pivot_dice).value
    takes = say("It takes {needed}.", needed=action_dice(cost))
    if pivot.wanted == "needed":
        return Ruling.quantity(cost, takes, step)
    if pivot.wanted == "left":
        available, has = allowance("group", rules)
        return Ruling.quantity(
            available - cost, say("That leaves {left}.", left=action_dice(available - cost)), has, step
        )
    if free:
        return Ruling.allowed(say("The turn is free."), step)
    if pivot.other_action:
        return Ruling.forbidden(say("It takes the whole activation, so no other action is allowed."), step)
    if pivot.for_free:
        return Ruling.forbidden(say("So wide a pivot is not free: it takes {needed}.", needed=action_dice(cost)), step)
    return Ruling.allowed(say("Allowed, and it takes the whole activation."), step)


class Passage(Situation):
    narrow_trench: Annotated[bool, say("They are in an especially narrow trench")] = False


@rule_check("mb-interpenetration", say("Passing through other troops"), game=GAME, clauses=["mb-interpenetration"])
def check_interpenetration(passage: Passage, rules: Rules) -> Ruling:
    step = rule(rules, "mb-interpenetration")
    if passage.narrow_trench:
        return Ruling("cited", say("The text leaves it to the players whether such a trench is an exception."), (step,))
    return Ruling.allowed(say("The troops may pass through."), step)


class Retreat(Situation):
    shock: Shock
    strength: Annotated[int, Field(ge=0, le=50), say("Shock that the Group could bear without retreating")]


@rule_check("mb-retreat-through", say("Retreating through a Group"), game=GAME, clauses=["mb-retreat-through"])
def check_retreat_through(retreat: Retreat, rules: Rules) -> Ruling:
    passed_on = max(retreat.shock - retreat.strength, 0)
    summary = say("Shock inflicted on the Group passed through: {n}.", n=passed_on)
    return Ruling.quantity(passed_on, summary, rule(rules, "mb-retreat-through")).noting("mb-gap-retreat")


class Spacing(Situation):
    wanted: Annotated[
        str,
        Choices({"one-group": say("Whether it is still one Group"), "groups": say("Number of Groups")}),
        WANTED,
        Asked(),
    ] = "one-group"
    distance: Annotated[float, Field(ge=0, le=500), say("Distance within the Group, in inches")]
    span: Annotated[float | None, Field(ge=0, le=500), say("Inches from end to end, if that is further")] = None


@rule_check("mb-cohesion", say("Group cohesion"), game=GAME, clauses=["mb-cohesion"])
def check_cohesion(spacing: Spacing, rules: Rules) -> Ruling:
    limit, parts = rules.number("cohesion-inches"), rules.number("groups-when-apart").value
    step = rule(rules, limit.clause)
    together = _together(spacing, limit.value, rules)
    summary = say("It is still one Group.") if together else say("Too far apart: it counts as {n} Groups.", n=parts)
    if spacing.wanted == "groups":
        ruling = Ruling.quantity(1 if together else parts, summary, step)
    elif together:
        ruling = Ruling.allowed(summary, step).headed(say("One Group"))
    else:
        ruling = Ruling.forbidden(summary, step).headed(say("Split"))
    return ruling.noting("mb-gap-cohesion-measure") if spacing.span is None else ruling


def _together(spacing: Spacing, limit: int, rules: Rules) -> bool:
    if spacing.span is None:
        return spacing.distance <= limit
    if spacing.span <= limit:
        return not spacing.states("distance") or spacing.distance <= limit
    return rules.reading("mb-gap-cohesion-measure") == "neighbours" and spacing.distance <= limit
