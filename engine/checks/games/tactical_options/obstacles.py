"""How many obstacles or sewer openings a player gets, placing them, and crossing an obstacle."""

from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from corpus.messages import Catalogue
from engine.checks.games.tactical_options import GAME
from engine.checks.games.tactical_options.eligibility import SKIMMERS, VEHICLES, Model
from engine.checks.games.tactical_options.holding import HOLDING, NOT_HELD, HasOption
from engine.checks.games.tactical_options.measures import AT_LEAST_OR_MOST, Inches, compared, inches
from engine.checks.odds import chance_of, die_of, with_distribution
from engine.checks.registry import rule_check
from engine.checks.rules import Rules
from engine.checks.ruling import Ruling, Step
from engine.checks.situation import Asked, Choices, FromTable, Situation

say = Catalogue(__file__)

PLACING = "to-placing-obstacles"
CLAUSES = (PLACING, "to-sewer-openings")
PIECES = {"obstacles": say("Obstacles"), "sewer-openings": say("Sewer openings")}

Count = Annotated[int, Field(ge=0, le=50), say("Number of pieces")]
Roll = Annotated[int, Field(ge=1, le=3), say("D3 rolled")]


class Pieces(Situation):
    pieces: Annotated[str, Choices(PIECES), Asked(), say("Kind of piece")] = "obstacles"


class Allowance(Pieces):
    asked: Annotated[
        str,
        Choices(
            {"rolled": say("The number rolled"), "least": say("The fewest possible"), "most": say("The most possible")}
        ),
        Asked(),
        say("Asked for"),
    ] = "rolled"
    roll: Roll
    has_option: HasOption = True


class AllowanceOdds(Pieces):
    count: Count
    comparison: Annotated[str, Choices(AT_LEAST_OR_MOST), Asked(), say("Comparison")] = "at-least"
    has_option: HasOption = True


class Placement(Pieces):
    count: Count = 1
    roll: Roll
    length: Annotated[Inches | None, say("Length of the longest obstacle (inches)")] = None
    mixed: Annotated[bool, say("The obstacles are of different types")] = False
    has_option: HasOption = True


class Row(Situation):
    count: Count = 1
    roll: Annotated[int | None, Field(ge=1, le=3), say("D3 rolled")] = None
    has_option: HasOption = True


class Crossing(Situation):
    obstacle: Annotated[str, FromTable("barriers"), say("Obstacle")]
    model: Model
    also_skimmer: Annotated[bool, say("The tank is also a skimmer")] = False


@dataclass(frozen=True)
class _Dice:
    sides: int
    bonus: int
    step: Step


def _dice(pieces: str, rules: Rules) -> _Dice:
    name = "obstacle" if pieces == "obstacles" else "opening"
    sides, bonus = rules.number(f"{name}-die-sides"), rules.number(f"{name}-bonus")
    message = say("{pieces}: 1D{sides}+{bonus}.", pieces=PIECES[pieces], sides=sides.value, bonus=bonus.value)
    return _Dice(sides.value, bonus.value, Step(message, bonus.clause))


@rule_check("to-obstacle-count", say("Number of obstacles or sewer openings"), game=GAME, clauses=[*CLAUSES, HOLDING])
def obstacle_count(allowance: Allowance, rules: Rules) -> Ruling:
    if not allowance.has_option:
        return Ruling.forbidden_by(NOT_HELD)
    dice = _dice(allowance.pieces, rules)
    roll = allowance.roll if allowance.asked == "rolled" else {"least": 1, "most": dice.sides}[allowance.asked]
    total = roll + dice.bonus
    message = say("A roll of {roll} gives {roll} + {bonus} = {total}.", roll=roll, bonus=dice.bonus, total=total)
    return Ruling.worked_out(total, dice.step, Step(message, dice.step.clause))


@rule_check(
    "to-obstacle-odds", say("Odds of a number of obstacles or sewer openings"), game=GAME, clauses=[*CLAUSES, HOLDING]
)
def obstacle_odds(wanted: AllowanceOdds, rules: Rules) -> Ruling:
    if not wanted.has_option:
        return Ruling.forbidden_by(NOT_HELD)
    dice = _dice(wanted.pieces, rules)
    total = die_of(dice.sides) + dice.bonus
    odds = chance_of(total, wanted.comparison, wanted.count)
    summary = say("The chance of getting {some} is {odds}.", some=compared(wanted.comparison, wanted.count), odds=odds)
    return with_distribution(Ruling.chance(odds, summary, dice.step, Step(summary, dice.step.clause)), total)


@rule_check("to-obstacle-placement", say("Placing obstacles or sewer openings"), game=GAME, clauses=[*CLAUSES, HOLDING])
def obstacle_placement(placement: Placement, rules: Rules) -> Ruling:
    if not placement.has_option:
        return Ruling.forbidden_by(NOT_HELD)
    dice = _dice(placement.pieces, rules)
    steps, clause = [dice.step], dice.step.clause
    if placement.pieces == "obstacles":
        steps.append(_length_limit(rules))
        if (placement.length or 0) > rules.number("obstacle-length").value:
            return Ruling.forbidden_by(*steps)
    if placement.count > placement.roll + dice.bonus:
        return Ruling.forbidden_by(
            *steps, Step(say("The roll gives fewer than {count}.", count=placement.count), clause)
        )
    if placement.pieces == "obstacles" and placement.mixed and rules.reading("to-gap-mixing-obstacles") == "one-type":
        return Ruling.forbidden_by(*steps, Step(say("All the obstacles must be of the type picked."), clause))
    return Ruling.allowed_by(*steps, Step(say("They may be placed anywhere on the table."), clause))


@rule_check("to-obstacle-length", say("Greatest length of obstacles"), game=GAME, clauses=[PLACING, HOLDING])
def obstacle_length(row: Row, rules: Rules) -> Ruling:
    if not row.has_option:
        return Ruling.forbidden_by(NOT_HELD)
    each = rules.number("obstacle-length")
    dice = _dice("obstacles", rules)
    most = (row.roll or dice.sides) + dice.bonus
    count = most if row.roll and not row.states("count") else row.count
    if count > most:
        return Ruling.forbidden_by(dice.step, Step(say("The roll gives fewer than {count}.", count=count), PLACING))
    steps = [dice.step] if row.roll else []
    total = count * each.value
    message = say("At most {count} × {each} = {total}.", count=count, each=each.value, total=inches(total))
    return Ruling.worked_out(total, *steps, _length_limit(rules), Step(message, each.clause))


@rule_check(
    "to-obstacle-crossing",
    say("Crossing an obstacle"),
    game=GAME,
    clauses=["to-tank-traps", "to-razor-wire", "to-barricades"],
)
def obstacle_crossing(crossing: Crossing, rules: Rules) -> Ruling:
    barrier = rules.tables.barriers[crossing.obstacle]
    vehicle = crossing.model in VEHICLES
    if crossing.model == "walker" and barrier.id != "barricades":
        vehicle = rules.reading("to-gap-walkers") == "vehicles"
    if vehicle and barrier.stops_vehicles.value and not _skims(crossing):
        closed = say("{obstacle}: impassable to vehicles other than skimmers.", obstacle=barrier.name)
        return Ruling.forbidden_by(Step(closed, barrier.stops_vehicles.clause))
    slows = barrier.slows_vehicles if vehicle else barrier.slows_troops
    if slows.value:
        message = say("{obstacle}: this model may cross, as difficult terrain.", obstacle=barrier.name)
    else:
        message = say("{obstacle}: this model may cross, and the text does not slow it.", obstacle=barrier.name)
    return replace(Ruling.allowed_by(Step(message, slows.clause)), details={"difficult": slows.value})


def _skims(crossing: Crossing) -> bool:
    return crossing.model in SKIMMERS or (crossing.model == "tank" and crossing.also_skimmer)


def _length_limit(rules: Rules) -> Step:
    longest = rules.number("obstacle-length")
    return Step(say("The greatest length of an obstacle is {length}.", length=inches(longest.value)), longest.clause)
