"""Cover saves behind obstacles, in a fortified building, and against snipers and plunging fire."""

from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from corpus.messages import Catalogue
from engine.checks.games.tactical_options import GAME
from engine.checks.games.tactical_options.holding import HOLDING, NOT_HELD, HasOption
from engine.checks.games.tactical_options.measures import D6, Distance, Tries, applying, measured, odds_of, or_more
from engine.checks.registry import rule_check
from engine.checks.rules import Rules, stated_in
from engine.checks.ruling import Ruling, Step
from engine.checks.situation import Choices, Situation

say = Catalogue(__file__)

PLUNGING, FORTIFIED = "to-plunging-fire", "to-fortified-building"
CLAUSES = (
    FORTIFIED,
    PLUNGING,
    "to-plunging-fire-vehicles",
    "to-snipers",
    "to-barricades",
    "to-tank-traps",
    "to-razor-wire",
)
COVERS = {
    "terrain": say("A building or other terrain"),
    "barricades": say("Barricades"),
    "tank-traps": say("Tank traps"),
    "razor-wire": say("Razor wire"),
    "vehicle-cover": say("A vehicle in vehicle cover"),
}

LevelsLower = Annotated[int, Field(ge=-10, le=10), say("Levels that the target is below the shooter")]


class Shot(Situation):
    distance: Distance
    levels_lower: LevelsLower


class PlungingShot(Shot):
    has_option: HasOption = True


class Cover(Shot):
    cover: Annotated[str, Choices(COVERS), say("Cover")] = "terrain"
    base_save: Annotated[int, Field(ge=2, le=D6), say("The terrain's own cover save")]
    fortified: Annotated[bool, say("The target is in a fortified building")] = False
    plunging_fire: Annotated[bool, say("The shooter's army has plunging fire")] = False
    snipers: Annotated[bool, say("Sniper weapons fire, with the master snipers option")] = False


class CoverOdds(Tries, Cover):
    pass


@dataclass(frozen=True)
class _Save:
    needed: int | None
    steps: tuple[Step, ...]


@rule_check("to-plunging-fire", say("Whether plunging fire applies"), game=GAME, clauses=[PLUNGING, HOLDING])
def plunging_fire(shot: PlungingShot, rules: Rules) -> Ruling:
    return applying(_plunging(shot, rules) if shot.has_option else Ruling.forbidden_by(NOT_HELD))


def _plunging(shot: Shot, rules: Rules) -> Ruling:
    reach = stated_in(rules.tables.options["plunging-fire"].reach)
    levels = rules.number("plunging-levels")
    if shot.levels_lower < levels.value:
        return Ruling.forbidden_by(Step(say("Plunging fire needs a target below the shooter."), levels.clause))
    ranging = measured(shot.distance, reach.value, reach.clause)
    if shot.distance > reach.value:
        return Ruling.forbidden_by(ranging)
    if shot.levels_lower > levels.value and rules.reading("to-gap-levels-lower") == "exactly-one":
        return Ruling.forbidden_by(ranging, Step(say("The target is too far below the shooter."), levels.clause))
    return Ruling.allowed_by(ranging, Step(say("The target is lower and in range: plunging fire applies."), PLUNGING))


@rule_check("to-cover-save", say("Cover save needed"), game=GAME, clauses=CLAUSES)
def cover_save(cover: Cover, rules: Rules) -> Ruling:
    save = _save(cover, rules)
    no_save = say("No cover save")
    if save.needed is None:
        return Ruling.forbidden_by(*save.steps).headed(no_save)
    if save.needed > D6:
        summary = say("The cover save would be {needed}+, which no D6 can roll.", needed=save.needed)
        return Ruling.quantity(save.needed, summary, *save.steps).headed(no_save)
    summary = say("The cover save is {needed}+.", needed=save.needed)
    return Ruling.quantity(save.needed, summary, *save.steps).headed(or_more(save.needed))


@rule_check("to-cover-odds", say("Odds of a cover save"), game=GAME, clauses=CLAUSES)
def cover_odds(cover: CoverOdds, rules: Rules) -> Ruling:
    save = _save(cover, rules)
    return odds_of(cover, D6 + 1 if save.needed is None else save.needed, *save.steps)


def _save(cover: Cover, rules: Rules) -> _Save:
    if cover.snipers:
        return _Save(None, (Step(say("Sniper weapons ignore the cover save."), "to-snipers"),))
    save = _vehicle_save(cover, rules) if cover.cover == "vehicle-cover" else _troop_save(cover, rules)
    if save.needed is not None and cover.fortified:
        bonus = stated_in(rules.tables.options["fortified-building"].modifier)
        needed = save.needed - bonus.value
        better = say("The fortified building gives +{bonus}: {needed}+.", bonus=bonus.value, needed=needed)
        save = _Save(needed, (*save.steps, Step(better, bonus.clause)))
    if save.needed == 1 and rules.reading("to-gap-best-save") == "one-fails":
        save = _Save(2, (*save.steps, Step(say("A roll of 1 fails all the same."), FORTIFIED)))
    return save


def _troop_save(cover: Cover, rules: Rules) -> _Save:
    save = _base_save(cover, rules)
    if save.needed is None or not cover.plunging_fire:
        return save
    plunging = _plunging(cover, rules)
    if plunging.verdict == "forbidden":
        return replace(save, steps=(*save.steps, *plunging.steps))
    penalty = stated_in(rules.tables.options["plunging-fire"].modifier)
    needed = save.needed - penalty.value
    worse = say("Plunging fire gives {penalty}: {needed}+.", penalty=penalty.value, needed=needed)
    return _Save(needed, (*save.steps, *plunging.steps, Step(worse, penalty.clause)))


def _base_save(cover: Cover, rules: Rules) -> _Save:
    if cover.cover == "terrain":
        given = say("The terrain's own cover save is taken as stated: {needed}+.", needed=cover.base_save)
        return _Save(cover.base_save, (Step(given, FORTIFIED if cover.fortified else PLUNGING),))
    barrier = rules.tables.barriers[cover.cover]
    if barrier.cover_save is None:
        return _Save(
            None, (Step(say("{obstacle}: the text gives no cover save.", obstacle=barrier.name), barrier.clause),)
        )
    given = say("{obstacle}: a cover save of {needed}+.", obstacle=barrier.name, needed=barrier.cover_save.value)
    return _Save(barrier.cover_save.value, (Step(given, barrier.cover_save.clause),))


def _vehicle_save(cover: Cover, rules: Rules) -> _Save:
    usual, from_above = rules.number("vehicle-cover-save"), rules.number("vehicle-cover-save-from-above")
    steps = [Step(say("Vehicle cover gives a save of {needed}+.", needed=usual.value), usual.clause)]
    if not cover.plunging_fire:
        return _Save(usual.value, tuple(steps))
    plunging = _plunging(cover, rules)
    if plunging.verdict == "allowed":
        steps += plunging.steps
    elif not _waived_for_vehicles(cover, rules):
        return _Save(usual.value, (*steps, *plunging.steps))
    # This replaces the general penalty; it does not add to it.
    worse = say("Against plunging fire a vehicle saves on {needed}+ instead.", needed=from_above.value)
    return _Save(from_above.value, (*steps, Step(worse, from_above.clause)))


def _waived_for_vehicles(cover: Cover, rules: Rules) -> bool:
    """Whether the worse save holds although the shot misses a condition of plunging fire."""
    gap = "to-gap-vehicle-conditions"
    if cover.levels_lower >= rules.number("plunging-levels").value:
        return rules.reading(gap) != "same-conditions"
    # No reading of the text gives it to a shot that is not from above. Only a house ruling can.
    return gap in rules.settled and rules.reading(gap) == "no-conditions"
