"""Whom a key building serves, and what that is worth."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from corpus.messages import Catalogue
from engine.checks.games.tactical_options import GAME
from engine.checks.games.tactical_options.holding import HOLDING, NOT_HELD, HasOption
from engine.checks.games.tactical_options.measures import D6, Distance, Tries, applying, inches, measured, odds_of
from engine.checks.registry import rule_check
from engine.checks.rules import Rules, stated_in
from engine.checks.ruling import Ruling, Step
from engine.checks.situation import Choices, FromTable, Situation
from kb.records.campaign import Option

say = Catalogue(__file__)

REROLLS = {"ammunition-dump": "hit", "power-generator": "wound"}
WITH_RANGE = ("command-post", "fuel-dump", "observation-point")
BUILDINGS = (*REROLLS, *WITH_RANGE, "medical-facility", "sacred-ground")
# The buildings that serve "a unit", with the gap on how many that is.
FOR_A_UNIT = {
    "observation-point": "to-gap-observing-units",
    **{building: "to-gap-units-in-building" for building in BUILDINGS if building not in WITH_RANGE},
}

Enemy = Annotated[bool, say("The unit is an enemy of the building's owner")]
Inside = Annotated[bool, say("The unit is in the building's terrain piece")]
Rerolled = Annotated[
    str | None,
    Choices({"hit": say("To hit"), "wound": say("To wound"), "other": say("Another roll")}),
    say("Roll to be re-rolled"),
]


class Nearby(Situation):
    building: Annotated[str, FromTable("options", BUILDINGS), say("Key building")]
    inside: Inside
    distance: Distance
    reroll: Rerolled = None
    enemy: Enemy = False
    units: Annotated[int, Field(ge=1, le=20), say("Units using it")] = 1
    has_option: HasOption = True


class Flames(Situation):
    strength: Annotated[int, Field(ge=1, le=10), say("Strength of the flame weapon")]
    distance: Distance
    enemy: Enemy = False
    has_option: HasOption = True


class Reroll(Situation):
    building: Annotated[str, FromTable("options", tuple(REROLLS)), say("Key building")]
    needed: Annotated[int, Field(ge=2, le=D6), say("Roll needed (or more)")]
    reroll: Rerolled = None
    inside: Inside = True
    has_option: HasOption = True


class RerollOdds(Tries, Reroll):
    pass


class Ranged(Situation):
    option: Annotated[str, FromTable("options", (*WITH_RANGE, "plunging-fire")), say("Option")]


@dataclass(frozen=True)
class _Finding:
    holds: bool
    step: Step


def _clauses(options: tuple[str, ...]) -> list[str]:
    return [f"to-{option}" for option in options]


@rule_check(
    "to-key-building", say("Whether a key building serves a unit"), game=GAME, clauses=[*_clauses(BUILDINGS), HOLDING]
)
def key_building(unit: Nearby, rules: Rules) -> Ruling:
    return applying(_serving(unit, rules))


def _serving(unit: Nearby, rules: Rules) -> Ruling:
    if not (unit.has_option or unit.enemy):
        return Ruling.forbidden_by(NOT_HELD)
    building = rules.tables.options[unit.building]
    if unit.reroll not in (None, REROLLS.get(building.id)):
        return Ruling.forbidden_by(_no_reroll(building))
    if building.reach:
        place = _Finding(
            unit.distance <= building.reach.value, measured(unit.distance, building.reach.value, building.clause)
        )
    else:
        place = _inside(unit.inside, building)
    if not place.holds:
        return Ruling.forbidden_by(place.step)
    if unit.enemy and _owner_only(rules):
        return Ruling.forbidden_by(place.step, _not_for_enemies(building))
    gap = FOR_A_UNIT.get(building.id)
    if gap and unit.units > 1 and rules.reading(gap) == "single-unit":
        return Ruling.forbidden_by(place.step, Step(say("It serves a single unit only."), building.clause))
    benefit = say("The unit gains: {benefit}.", benefit=stated_in(building.grants).value)
    return Ruling.allowed_by(place.step, Step(benefit, building.clause))


@rule_check("to-flame-strength", say("Flame weapons near the fuel dump"), game=GAME, clauses=["to-fuel-dump", HOLDING])
def flame_strength(weapon: Flames, rules: Rules) -> Ruling:
    dump = rules.tables.options["fuel-dump"]
    reach, bonus = stated_in(dump.reach), stated_in(dump.modifier)
    if weapon.has_option or weapon.enemy:
        served, steps = weapon.distance <= reach.value, [measured(weapon.distance, reach.value, reach.clause)]
    else:
        served, steps = False, [NOT_HELD]
    if served and weapon.enemy and _owner_only(rules):
        served = False
        steps.append(_not_for_enemies(dump))
    if not served:
        stays = say("The Strength stays {strength}.", strength=weapon.strength)
        return Ruling.worked_out(weapon.strength, *steps, Step(stays, dump.clause))
    total = weapon.strength + bonus.value
    rises = say(
        "The Strength is {strength} + {bonus} = {total}.", strength=weapon.strength, bonus=bonus.value, total=total
    )
    return Ruling.worked_out(total, *steps, Step(rises, bonus.clause))


@rule_check("to-reroll-odds", say("Odds with a re-roll"), game=GAME, clauses=[*_clauses(tuple(REROLLS)), HOLDING])
def reroll_odds(roll: RerollOdds, rules: Rules) -> Ruling:
    if not roll.has_option:
        return odds_of(roll, roll.needed, NOT_HELD)
    building = rules.tables.options[roll.building]
    if roll.reroll not in (None, REROLLS[building.id]):
        return odds_of(roll, roll.needed, _no_reroll(building))
    place = _inside(roll.inside, building)
    if not place.holds:
        return odds_of(roll, roll.needed, place.step)
    again = Step(say("A roll below {needed} is re-rolled once.", needed=roll.needed), building.clause)
    return odds_of(roll, roll.needed, place.step, again, reroll=True)


@rule_check("to-option-range", say("Range of an option"), game=GAME, clauses=_clauses((*WITH_RANGE, "plunging-fire")))
def option_range(ranged: Ranged, rules: Rules) -> Ruling:
    option = rules.tables.options[ranged.option]
    reach = stated_in(option.reach)
    message = say("The range of “{option}” is {range}.", option=option.name, range=inches(reach.value))
    return Ruling.worked_out(reach.value, Step(message, reach.clause))


def _inside(inside: bool, building: Option) -> _Finding:
    if inside:
        return _Finding(True, Step(say("The unit is in the building's terrain piece."), building.clause))
    return _Finding(False, Step(say("Only a unit in the building's terrain piece benefits."), building.clause))


def _owner_only(rules: Rules) -> bool:
    return rules.reading("to-gap-enemy-units") == "friendly-only"


def _not_for_enemies(building: Option) -> Step:
    return Step(say("An enemy unit does not benefit."), building.clause)


def _no_reroll(building: Option) -> Step:
    return Step(say("“{option}” gives no re-roll of that roll.", option=building.name), building.clause)
