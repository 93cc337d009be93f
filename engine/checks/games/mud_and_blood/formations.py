"""Formations, cavalry and limbers."""

from typing import Annotated

from pydantic import Field

from corpus.messages import Catalogue
from engine.checks.games.mud_and_blood.common import (
    GAITS,
    GAME,
    WANTED,
    OtherAction,
    Shock,
    divided,
    inches,
    rule,
)
from engine.checks.registry import rule_check
from engine.checks.rules import Rules
from engine.checks.ruling import Ruling
from engine.checks.situation import Asked, Choices, FromTable, Situation

say = Catalogue(__file__)


class FormationMove(Situation):
    wanted: Annotated[
        str,
        Choices({"holds": say("Whether the Formation holds"), "one-roll": say("Whether it moves on a single roll")}),
        WANTED,
        Asked(),
    ] = "holds"
    terrain: Annotated[str, FromTable("terrain"), say("Terrain")] = "open"
    crosses_obstacle: Annotated[bool, say("It crosses an obstacle")] = False
    shock: Shock = 0
    gait: Annotated[str | None, GAITS, say("Gait, if it is cavalry")] = None
    end_of_turn: Annotated[bool, say("It moves on the End of Turn card")] = False


@rule_check(
    "mb-formation",
    say("Moving a Formation"),
    game=GAME,
    clauses=[
        *("mb-formation-move", "mb-formation-breaks", "mb-cavalry-formation", "mb-cavalry-end-of-turn"),
        "mb-no-cavalry-in-difficult",
    ],
)
def check_formation(move: FormationMove, rules: Rules) -> Ruling:
    terrain = rules.tables.terrain[move.terrain]
    if move.gait and terrain.closed_to:
        return Ruling.forbidden(say("These troops may not enter this terrain."), rule(rules, terrain.closed_to.clause))
    if move.wanted == "one-roll" and (terrain.breaks_formations or move.shock):
        ruling = Ruling.forbidden(say("The Groups move separately."), rule(rules, "mb-formation-move"))
        return ruling.headed(say("Separate rolls"))
    if terrain.breaks_formations:
        return _breaking_up(terrain.breaks_formations.clause, rules).noting("mb-gap-formation-in-difficult")
    if move.crosses_obstacle:
        return _breaking_up("mb-formation-breaks", rules)
    if move.gait in ("trot", "gallop") and move.end_of_turn:
        return _breaking_up("mb-cavalry-end-of-turn", rules)
    if move.gait == "gallop":
        return _breaking_up("mb-cavalry-formation", rules)
    steps = [rule(rules, "mb-formation-move"), *([rule(rules, "mb-cavalry-formation")] if move.gait else [])]
    if move.wanted == "holds":
        if move.shock and rules.reading("mb-gap-formation-shock") == "breaks":
            return _breaking_up("mb-formation-move", rules)
        if terrain.per_die.value:
            steps.append(rule(rules, "mb-formation-breaks"))
        return Ruling.allowed(say("Nothing here breaks the Formation up."), *steps).headed(say("Holds together"))
    if terrain.per_die.value:
        return Ruling("cited", say("The text settles this only for open ground and difficult terrain."), tuple(steps))
    return Ruling.allowed(say("The Formation moves on a single roll."), *steps).headed(say("One roll"))


def _breaking_up(clause: str, rules: Rules) -> Ruling:
    return Ruling.forbidden(say("The Formation breaks up."), rule(rules, clause)).headed(say("Breaks up"))


class Ride(Situation):
    first_gait: Annotated[str, GAITS, say("Gait at the start")]
    last_gait: Annotated[str, GAITS, say("Gait at the end")]


@rule_check("mb-gaits", say("Cavalry gaits"), game=GAME, clauses=["mb-cavalry-walk"])
def check_gaits(ride: Ride, rules: Rules) -> Ruling:
    step = rule(rules, "mb-cavalry-walk")
    if ride.first_gait == "walk" or ride.last_gait == "walk":
        return Ruling.allowed(say("The movement starts or ends at a walk, so it is allowed."), step)
    ruling = Ruling.forbidden(say("Not allowed: the movement neither starts nor ends at a walk."), step)
    return ruling.noting("mb-gap-walk-start-or-end")


class Dismounting(Situation):
    wanted: Annotated[
        str, Choices({"holders": say("Horse-holders needed"), "fighters": say("Men left to fight")}), WANTED, Asked()
    ] = "holders"
    riders: Annotated[int, Field(ge=1, le=1000), say("Riders who dismount")]


@rule_check("mb-horse-holders", say("Horse-holders"), game=GAME, clauses=["mb-horse-holders"])
def check_horse_holders(troop: Dismounting, rules: Rules) -> Ruling:
    share, among = rules.number("horse-holders"), rules.number("riders-per-holder")
    holders = divided(troop.riders * share.value, among.value, rules, "mb-gap-holder-rounding")
    fighters = troop.riders - holders
    summary = say("With the horses: {holders}. Left to fight: {fighters}.", holders=holders, fighters=fighters)
    return Ruling.quantity(holders if troop.wanted == "holders" else fighters, summary, rule(rules, share.clause))


class Limbering(Situation):
    distance: Annotated[float | None, Field(ge=0, le=500), say("Inches away that the gun is placed")] = None
    other_action: OtherAction = False
    fires_unloaded: Annotated[bool, say("The gun fires without being loaded")] = False


@rule_check("mb-limbering", say("Unlimbering and limbering"), game=GAME, clauses=["mb-limbering"])
def check_limbering(gun: Limbering, rules: Rules) -> Ruling:
    reach = rules.number("unlimber-inches")
    steps = [rule(rules, reach.clause)]
    if gun.other_action:
        return Ruling.forbidden(say("It takes the whole activation, so no other action is allowed."), *steps)
    if gun.fires_unloaded:
        return Ruling.forbidden(say("The gun must be loaded first."), *steps)
    if gun.distance is not None and gun.distance > reach.value:
        ruling = Ruling.forbidden(say("Too far: the limit is {limit}.", limit=inches(reach.value)), *steps)
    else:
        ruling = Ruling.allowed(say("Allowed, and it takes the whole activation."), *steps)
    return ruling if gun.distance is None else ruling.noting("mb-gap-unlimber-origin")
