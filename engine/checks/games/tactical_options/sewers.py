"""Entering the table through sewer openings."""

from typing import Annotated

from pydantic import Field

from corpus.messages import Catalogue
from engine.checks.games.tactical_options import GAME
from engine.checks.games.tactical_options.eligibility import Model
from engine.checks.games.tactical_options.holding import HOLDING, NOT_HELD, HasOption
from engine.checks.games.tactical_options.measures import Inches
from engine.checks.registry import rule_check
from engine.checks.rules import Rules
from engine.checks.ruling import Ruling, Step
from engine.checks.situation import Situation
from engine.checks.validation import BadFact

say = Catalogue(__file__)

ENTRY, ONE_UNIT, BLOCKED, NO_ASSAULT = CLAUSES = (
    "to-sewer-entry",
    "to-sewer-one-unit",
    "to-sewer-blocked",
    "to-sewer-no-assault",
)


class Emerging(Situation):
    model: Model = "infantry"
    in_reserve: Annotated[bool, say("The unit is in reserve")] = True
    enemy_near: Annotated[bool, say("An enemy unit is near the opening")] = False
    enemy_distance: Annotated[Inches, say("Distance from the opening to the nearest enemy (inches)")]
    units: Annotated[int, Field(ge=1, le=20), say("Units through this opening in this turn")] = 1
    assaults: Annotated[bool, say("It assaults in the same turn")] = False
    has_option: HasOption = True


class Sewers(Situation):
    openings: Annotated[int, Field(ge=1, le=6), say("Sewer openings")]
    blocked: Annotated[int, Field(ge=0, le=6), say("Openings blocked by enemies")] = 0
    turns: Annotated[int, Field(ge=1, le=30), say("Turns")] = 1
    has_option: HasOption = True


@rule_check("to-sewer-entry", say("Entering through a sewer opening"), game=GAME, clauses=[*CLAUSES, HOLDING])
def sewer_entry(unit: Emerging, rules: Rules) -> Ruling:
    if not unit.has_option:
        return Ruling.forbidden_by(NOT_HELD)
    if unit.assaults:
        return Ruling.forbidden_by(Step(say("A unit may not assault in the turn it leaves the sewers."), NO_ASSAULT))
    if unit.model != "infantry" or not unit.in_reserve:
        return Ruling.forbidden_by(Step(say("Only infantry in reserve may use the sewers, and no walkers."), ENTRY))
    if unit.units > rules.number("units-per-opening").value:
        return Ruling.forbidden_by(_limit(rules))
    entering = Step(say("The unit may enter as if from its own table edge."), ENTRY)
    if not (unit.states("enemy_distance") or unit.enemy_near):
        return Ruling.allowed_by(entering)
    within = rules.number("opening-blocked-within")
    if unit.enemy_distance <= within.value:
        blocked = say("An enemy within {within} inch blocks the opening.", within=within.value)
        return Ruling.forbidden_by(Step(blocked, within.clause))
    clear = say("No enemy is within {within} inch, so the opening may be used.", within=within.value)
    return Ruling.allowed_by(entering, Step(clear, within.clause))


@rule_check(
    "to-sewer-capacity", say("Units that can leave the sewers"), game=GAME, clauses=[ONE_UNIT, BLOCKED, HOLDING]
)
def sewer_capacity(sewers: Sewers, rules: Rules) -> Ruling:
    if not sewers.has_option:
        return Ruling.forbidden_by(NOT_HELD)
    if sewers.blocked > sewers.openings:
        raise BadFact(
            "blocked", say("it cannot be more than the number of openings, {openings}.", openings=sewers.openings)
        )
    usable = sewers.openings - sewers.blocked
    steps = [Step(say("Openings that no enemy blocks: {usable}.", usable=usable), BLOCKED)] if sewers.blocked else []
    units = usable * sewers.turns * rules.number("units-per-opening").value
    summary = say.plural("At most {n} unit can come out.", "At most {n} units can come out.", n=units)
    return Ruling.worked_out(units, *steps, _limit(rules), Step(summary, ONE_UNIT))


def _limit(rules: Rules) -> Step:
    most = rules.number("units-per-opening")
    return Step(say("Only {most} unit a turn may come out of each opening.", most=most.value), most.clause)
