"""How far troops move: with the dice rolled, at best and at worst, and by what chance."""

import operator
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import product
from math import inf
from typing import TYPE_CHECKING

from corpus.messages import Catalogue, Message
from engine.checks.coded.move_costs import allowance, quoted
from engine.checks.coded.throw import (
    Throw,
    barred_by_terrain,
    bonus_per_die,
    inches,
    penalty_per_die,
    plan_throw,
    spend_action_dice,
)
from engine.checks.dice import shares
from engine.checks.rules import Rules
from engine.checks.ruling import Ruling, Step
from engine.checks.situation import Situation
from engine.checks.validation import BadFact

if TYPE_CHECKING:
    from icepool import Die

say = Catalogue(__file__)

DIE_BELOW_ZERO = "mb-gap-die-below-zero"
FACES = range(1, 7)
_COMPARISONS = {"at-least": operator.ge, "exactly": operator.eq, "at-most": operator.le}


def check_move(move: Situation, rules: Rules) -> Ruling:
    if barred := barred_by_terrain(move, rules):
        return barred
    ruling = _per_die(move, rules) if move["wanted"] in ("penalty", "bonus") else _whole_move(move, rules)
    if ruling.verdict != "value" or move["claimed"] is None or move["wanted"] in ("distance", "least", "greatest"):
        return ruling
    if ruling.value == move["claimed"]:
        return Ruling.allowed(ruling.summary, *ruling.steps).headed(say("That is right")).noting(*ruling.gaps)
    return Ruling.forbidden(ruling.summary, *ruling.steps).headed(say("That is wrong")).noting(*ruling.gaps)


def _per_die(move: Situation, rules: Rules) -> Ruling:
    if move["wanted"] == "bonus":
        bonus, steps = bonus_per_die(move, rules)
        return Ruling.quantity(bonus, say("Each die gains {gain}.", gain=inches(bonus)), *steps)
    penalty, steps = penalty_per_die(move, rules)
    if move["later_terrain"]:
        return Ruling.quantity(penalty, say("The first die loses {loss}.", loss=inches(penalty)), *steps)
    return Ruling.quantity(penalty, say("Each die loses {loss}.", loss=inches(penalty)), *steps)


def _whole_move(move: Situation, rules: Rules) -> Ruling:
    """A total needs no number of Action Dice where every number that could have given it is ruled alike."""
    if move["total"] is None or move.states("action_dice") or move.states("rolls"):
        return _with_dice(move, rules)
    rulings = []
    for dice in range(1, allowance("blind" if move["hidden"] else "group", rules)[0] + 1):
        counted = Situation(move.facts, {**move.stated, "action_dice": dice})
        counted.assumed = move.assumed
        with suppress(BadFact):
            rulings.append(_with_dice(counted, rules))
    alike = len({(ruling.verdict, ruling.value) for ruling in rulings}) == 1
    return rulings[-1] if alike else _with_dice(move, rules)


def _with_dice(move: Situation, rules: Rules) -> Ruling:
    spent = spend_action_dice(move, rules)
    if isinstance(spent, Ruling):
        return spent
    moving, steps = spent
    if move["wanted"] == "allowed":
        return Ruling.allowed(say("The move is allowed."), *steps, *_going(move, rules))
    throw = plan_throw(move, moving, rules)
    ruling = _answer(move, replace(throw, steps=(*steps, *throw.steps)), rules)
    if move["obstacle"]:
        ruling = replace(ruling, deciding=steps[-1].clause)
    if move["later_terrain"]:
        ruling = ruling.noting("mb-gap-mixed-terrain")
    return ruling.noting("mb-gap-second-die-scope") if move.states("improved") and move["improved"] else ruling


def _going(move: Situation, rules: Rules) -> list[Step]:
    if move["obstacle"]:
        return []
    terrain = rules.row("terrain", move["terrain"])
    return [Step(say("{terrain}: these troops may enter it.", terrain=terrain.name), terrain.clause)]


def _answer(move: Situation, throw: Throw, rules: Rules) -> Ruling:
    if move["wanted"] == "dice":
        steps = [step for step in throw.steps if step.clause != "mb-shock-slows"]
        ruling = Ruling.quantity(throw.dice, say("The roll is {n}D6.", n=throw.dice), *steps)
        return ruling.headed(say("{n}D6", n=throw.dice))
    if move["wanted"] == "chance":
        return _chance(move, throw, rules)
    if move["wanted"] in ("total-penalty", "total-bonus"):
        return _in_all(move, throw, rules)
    rolled = move["wanted"] in ("distance", "short") or (
        move["wanted"] == "reach" and (move.states("rolls") or move["total"] is not None)
    )
    extreme = FACES[0] if move["wanted"] == "least" else FACES[-1]
    rolls = _rolls(move, throw) if rolled else (extreme,) * throw.dice
    if move["wanted"] == "reach":
        floor_dice = _floors_dice(lambda floor: throw.inches(rolls, floor) >= move["distance"], rules)
    else:
        goal = move["distance"] if _stops_at_goal(move) else inf
        floor_dice = _floors_dice(lambda floor: min(throw.inches(rolls, floor), goal), rules)
    ruling = _moved(move, throw, rolls, floor_dice, rolled, rules)
    below_zero = sum(throw.scores(rolls, floor_dice)) + throw.to_total < 0
    return ruling.noting("mb-gap-move-below-zero") if below_zero else ruling


def _in_all(move: Situation, throw: Throw, rules: Rules) -> Ruling:
    bonus = bonus_per_die(move, rules)[0] * len(throw.modifiers)
    if throw.dice and move["improved"]:
        bonus += rules.number("second-die-bonus").value
    if move["wanted"] == "total-bonus":
        return Ruling.quantity(bonus, say("Bonuses add {gain} in all.", gain=inches(bonus)), *throw.steps)
    penalty = bonus - sum(throw.modifiers) - throw.to_total
    return Ruling.quantity(penalty, say("Penalties come to {loss} in all.", loss=inches(penalty)), *throw.steps)


def _stops_at_goal(move: Situation) -> bool:
    return move["wanted"] == "short" or (
        move["wanted"] == "distance" and move.states("goal_named") and move["goal_named"]
    )


def _rolls(move: Situation, throw: Throw) -> tuple[int, ...]:
    """The dice rolled. Their total will do where every roll that makes it moves equally far."""
    if not throw.dice:
        return ()
    if move["total"] is None:
        return tuple(move["rolls"])
    if move.states("rolls"):
        if sum(move["rolls"]) != move["total"]:
            raise BadFact("total", say("the dice cannot give this total."))
        return tuple(move["rolls"])
    if not throw.dice * FACES[0] <= move["total"] <= throw.dice * FACES[-1]:
        raise BadFact("total", say("the dice cannot give this total."))
    even, rest = divmod(move["total"], throw.dice)
    rolls = tuple(even + (die < rest) for die in range(throw.dice))
    if len(throw.modifiers) == throw.dice and FACES[0] + min(throw.modifiers) >= 0:
        return rolls
    alike = (other for other in product(FACES, repeat=throw.dice) if sum(other) == move["total"])
    distances = {throw.inches(other, floor) for other in alike for floor in (False, True)}
    return rolls if len(distances) == 1 else tuple(move["rolls"])


def _moved(
    move: Situation, throw: Throw, rolls: tuple[int, ...], floor_dice: bool, rolled: bool, rules: Rules
) -> Ruling:
    distance = throw.inches(rolls, floor_dice)
    steps = throw.steps
    if rolls:
        by_total = rolled and not move.states("rolls")
        added = _arithmetic(throw, rolls, floor_dice, by_total)
        steps = (*steps, Step(say("In all: {sum}.", sum=added), steps[-1].clause))
    moved = inches(distance)
    if move["wanted"] == "reach":
        if distance < move["distance"]:
            short = say("The move falls short: it reaches no further than {moved}.", moved=moved)
            return Ruling.forbidden(short, *steps).headed(say("Falls short"))
        if rolled:
            enough = say("The move is long enough: it covers {moved}.", moved=moved)
            return Ruling.allowed(enough, *steps).headed(say("Far enough"))
        at_best = say("It can be done: the best roll covers {moved}.", moved=moved)
        return Ruling.allowed(at_best, *steps).headed(say("Possible"))
    if move["wanted"] == "short":
        lacking = _plain(max(move["distance"] - distance, 0))
        return Ruling.quantity(lacking, say("That leaves {rest} to go.", rest=inches(lacking)), *steps)
    if _stops_at_goal(move) and distance > move["distance"]:
        stops = say("The troops stop at their goal, after {moved}.", moved=inches(move["distance"]))
        return Ruling.quantity(_plain(move["distance"]), stops, *steps, quoted(rules, "mb-full-distance"))
    summary = {
        "distance": say("The move is {moved}.", moved=moved),
        "least": say("The shortest possible move is {moved}.", moved=moved),
        "greatest": say("The longest possible move is {moved}.", moved=moved),
    }
    return Ruling.quantity(distance, summary[move["wanted"]], *steps)


def _plain(length: float) -> float:
    return int(length) if length == int(length) else round(length, 2)


def _arithmetic(throw: Throw, rolls: tuple[int, ...], floor_dice: bool, by_total: bool) -> str:
    """Such as "(4 − 2) + (5 − 2) − 1 = 4". An arrow marks a result that is raised to 0."""

    def plus(number: int) -> str:
        return f" {'+' if number > 0 else '−'} {abs(number)}" if number else ""

    def die(roll: int, modifier: int) -> str:
        raised = " → 0" if floor_dice and roll + modifier < 0 else ""
        return f"({roll}{plus(modifier)}{raised})" if modifier else str(roll)

    if by_total:
        dice = f"{sum(throw.counted(rolls))}{plus(sum(throw.modifiers))}"
    else:
        dice = " + ".join(map(die, throw.counted(rolls), throw.modifiers))
    total = sum(throw.scores(rolls, floor_dice)) + throw.to_total
    result = f"−{-total} → 0" if total < 0 else str(total)
    worked = dice + plus(throw.to_total)
    return result if worked == result else f"{worked} = {result}"


def _chance(move: Situation, throw: Throw, rules: Rules) -> Ruling:
    distance, comparison = move["distance"], move["comparison"]
    floor_dice = _floors_dice(lambda floor: _chance_of(_distance_die(throw, floor), comparison, distance), rules)
    die = _distance_die(throw, floor_dice)
    odds = _chance_of(die, comparison, distance)
    ruling = Ruling.chance(odds, _chance_summary(comparison, inches(distance), odds), *throw.steps)
    if odds in (0, 1) and "mb-gap-trot-extra-die" in rules.consulted:
        return ruling  # both readings may be this sure, and a chart would have to pick one of them
    ruling = replace(ruling, distribution=shares(die))
    # The chart's low end may depend on the reading even where the chance does not.
    return ruling.noting(DIE_BELOW_ZERO) if FACES[0] + min(throw.modifiers, default=0) < 0 else ruling


def _chance_of(die: "Die[int]", comparison: str, target: float) -> Fraction:
    holds = _COMPARISONS[comparison]
    return Fraction(sum(ways for outcome, ways in die.items() if holds(outcome, target)), die.denominator())


def _chance_summary(comparison: str, result: Message, odds: Fraction) -> Message:
    return {
        "at-least": say("The chance to get {result} or more is {odds}.", result=result, odds=odds),
        "exactly": say("The chance to get exactly {result} is {odds}.", result=result, odds=odds),
        "at-most": say("The chance to get {result} or less is {odds}.", result=result, odds=odds),
    }[comparison]


def _distance_die(throw: Throw, floor_dice: bool) -> "Die[int]":
    import icepool  # here, since it is slow to load and only odds need it

    face = icepool.d(len(FACES))
    if len(throw.modifiers) < throw.dice:
        face = face.highest(throw.dice)
    total = icepool.d(1) * throw.to_total
    for modifier in throw.modifiers:
        total += (face + modifier).clip(0, None) if floor_dice else face + modifier
    return total.clip(0, None)


def _floors_dice(outcome: Callable[[bool], object], rules: Rules) -> bool:
    """Whether a die counts at least 0. The open reading is raised only where the outcome turns on it."""
    if outcome(True) != outcome(False):
        return rules.reading(DIE_BELOW_ZERO) == "zero"
    return rules.settled.get(DIE_BELOW_ZERO, "zero") == "zero"
