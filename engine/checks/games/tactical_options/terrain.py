"""Rolls against terrain: the demolition charge, the bombardment, siege shells and wrecking gear."""

from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from corpus.messages import Catalogue, Message
from engine.checks.games.tactical_options import GAME
from engine.checks.games.tactical_options.holding import HOLDING, NOT_HELD, HasOption
from engine.checks.games.tactical_options.measures import D6, Tries, odds_of, or_more
from engine.checks.odds import chance_of, die_of, with_distribution
from engine.checks.registry import rule_check
from engine.checks.rules import Rules
from engine.checks.ruling import Ruling, Step
from engine.checks.situation import Choices, Situation
from kb.values import Cited

say = Catalogue(__file__)

WRECKING = ("to-wrecking-obstacles", "to-wrecking-ruins")
CLAUSES = ("to-demolition-roll", "to-preliminary-bombardment", "to-high-explosive", "to-napalm", *WRECKING)
DESTROYING = {"high-explosive": say("High-explosive shell"), "wrecker": say("Wrecking gear")}
MEANS = {
    "demolition": say("Demolition charge"),
    "bombardment": say("Preliminary bombardment"),
    "napalm": say("Napalm"),
    **DESTROYING,
}
TARGETS = {
    "ruin": say("Ruin"),
    "dangerous-ruin": say("Ruin that is already dangerous terrain"),
    "solid-obstacle": say("Solid obstacle"),
    "other-terrain": say("Crater, wood or other terrain"),
    "open-ground": say("Open ground"),
}
RUINS = ("ruin", "dangerous-ruin")
RESULTS = {
    "dangerous": say("it becomes dangerous terrain"),
    "destroyed": say("it is destroyed"),
    "removed": say("it is removed"),
}
NO_EFFECT = say("No effect")

Target = Annotated[str, Choices(TARGETS), say("Target")]


class Attempt(Situation):
    means: Annotated[str, Choices(MEANS), say("What is used")]
    target: Target = "ruin"
    has_option: HasOption = True


class AttemptOdds(Tries, Attempt):
    pass


class RolledAttempt(Attempt):
    roll: Annotated[int, Field(ge=1, le=D6), say("D6 rolled")]


class Siege(Situation):
    means: Annotated[str, Choices(DESTROYING), say("What is used")]
    already_dangerous: Annotated[bool, say("The ruin is already dangerous terrain")] = False
    attempts: Annotated[int, Field(ge=1, le=20), say("Hits or attempts on the same ruin")] = 1
    has_option: HasOption = True


class Wrecking(Situation):
    target: Target = "solid-obstacle"
    has_gear: Annotated[bool, say("The unit has wrecking gear")] = True
    in_contact: Annotated[bool, say("It moves into direct contact")] = True
    shoots_or_assaults: Annotated[bool, say("It also shoots or assaults in this round")] = False
    has_option: HasOption = True


@dataclass(frozen=True)
class _Effect:
    """`result` is None where no roll can do anything."""

    step: Step
    result: str | None = None
    needed: int = D6 + 1


@rule_check("to-roll-needed", say("Roll needed against terrain"), game=GAME, clauses=[*CLAUSES, HOLDING])
def roll_needed(attempt: Attempt, rules: Rules) -> Ruling:
    if not attempt.has_option:
        return Ruling.forbidden_by(NOT_HELD)
    effect = _effect(attempt.means, attempt, rules)
    if effect.result is None:
        return Ruling.forbidden_by(effect.step).headed(NO_EFFECT)
    headline = or_more(effect.needed) if effect.needed > 1 else say("No roll needed")
    return Ruling.worked_out(effect.needed, effect.step).headed(headline)


@rule_check("to-terrain-roll", say("Whether a roll against terrain works"), game=GAME, clauses=[*CLAUSES, HOLDING])
def terrain_roll(attempt: RolledAttempt, rules: Rules) -> Ruling:
    if not attempt.has_option:
        return Ruling.forbidden_by(NOT_HELD)
    effect = _effect(attempt.means, attempt, rules)
    if effect.result is None:
        return Ruling.forbidden_by(effect.step).headed(NO_EFFECT)
    if attempt.roll < effect.needed:
        fails = say("A roll of {roll} fails: the target stays as it is.", roll=attempt.roll)
        return Ruling.forbidden_by(effect.step, Step(fails, effect.step.clause)).headed(say("Failure"))
    works = say("That works on the target: {result}.", result=RESULTS[effect.result])
    ruling = Ruling.allowed_by(effect.step, Step(works, effect.step.clause)).headed(say("Success"))
    ruling = replace(ruling, details={"result": effect.result})
    return ruling.noting("to-gap-destroyed-terrain") if effect.result == "destroyed" else ruling


@rule_check("to-terrain-odds", say("Odds of a roll against terrain"), game=GAME, clauses=[*CLAUSES, HOLDING])
def terrain_odds(attempt: AttemptOdds, rules: Rules) -> Ruling:
    if not attempt.has_option:
        return Ruling.forbidden_by(NOT_HELD)
    effect = _effect(attempt.means, attempt, rules)
    return odds_of(attempt, effect.needed, effect.step)


@rule_check(
    "to-destroy-ruin-odds",
    say("Odds of destroying a ruin"),
    game=GAME,
    clauses=["to-high-explosive", "to-wrecking-ruins", HOLDING],
)
def destroy_ruin_odds(siege: Siege, rules: Rules) -> Ruling:
    if not siege.has_option:
        return Ruling.forbidden_by(NOT_HELD)
    targets = RUINS[1:] if siege.already_dangerous else RUINS
    stages = [_effect(siege.means, Wrecking.model_construct(target=target), rules) for target in targets]

    def advance(passed: int, face: int) -> int:
        return passed + (passed < len(stages) and face >= stages[passed].needed)

    passed = die_of(1) - 1
    for _ in range(siege.attempts):
        passed = passed.map(advance, die_of(D6))
    odds = chance_of(passed, "exactly", len(stages))
    summary = say.plural(
        "The chance of destroying the ruin with {n} attempt is {odds}.",
        "The chance of destroying the ruin with {n} attempts is {odds}.",
        n=siege.attempts,
        odds=odds,
    )
    if siege.attempts < len(stages):
        summary = say("One attempt can only make the ruin dangerous terrain. Destroying it takes another.")
    steps = [stage.step for stage in stages]
    ruling = Ruling.chance(odds, summary, *steps, Step(summary, steps[0].clause))
    return with_distribution(ruling, passed.map(lambda count: int(count == len(stages))))


@rule_check(
    "to-wrecking",
    say("Using wrecking gear"),
    game=GAME,
    clauses=[*WRECKING, "to-wreckers", "to-after-wrecking", HOLDING],
)
def wrecking(unit: Wrecking, rules: Rules) -> Ruling:
    if not unit.has_option:
        return Ruling.forbidden_by(NOT_HELD)
    if unit.shoots_or_assaults:
        busy = say("A unit that uses wrecking gear may not shoot or assault in that round.")
        return Ruling.forbidden_by(Step(busy, "to-after-wrecking"))
    if not unit.has_gear:
        return Ruling.forbidden_by(Step(say("The unit has no wrecking gear."), "to-wreckers"))
    if not unit.in_contact:
        return Ruling.forbidden_by(Step(say("The unit must move into direct contact."), WRECKING[0]))
    effect = _effect("wrecker", unit, rules)
    return Ruling.allowed_by(effect.step) if effect.result else Ruling.forbidden_by(effect.step)


def _effect(means: str, aim: Attempt | Wrecking, rules: Rules) -> _Effect:
    if means == "demolition":
        dud = rules.number("demolition-dud")
        message = say("On a {dud} the charge is a dud; any other roll destroys the terrain piece.", dud=dud.value)
        return _Effect(Step(message, dud.clause), "destroyed", dud.value + 1)
    if means == "bombardment":
        return _against_ruin(aim.target, rules.number("bombardment-roll"), rules, destroys=False)
    if means == "wrecker":
        return _wrecked(aim.target, rules)
    shell = rules.tables.shells[means]
    if shell.ruins_only.value or aim.target in RUINS:
        return _against_ruin(aim.target, shell.roll_needed, rules, destroys=shell.destroys.value)
    if aim.target == "open-ground":
        return _nothing(say("The hole of the template must land in terrain."), shell.clause)
    return _on_roll(shell.roll_needed, "dangerous")


def _wrecked(target: str, rules: Rules) -> _Effect:
    if target in RUINS:
        return _against_ruin(target, rules.number("wreck-ruin-roll"), rules, destroys=True)
    roll = rules.number("wreck-obstacle-roll")
    if target == "solid-obstacle":
        return _on_roll(roll, "removed")
    return _nothing(say("Only solid obstacles can be removed, not craters, woods and the like."), roll.clause)


def _against_ruin(target: str, roll: Cited[int], rules: Rules, *, destroys: bool) -> _Effect:
    if target not in RUINS:
        return _nothing(say("This affects ruins only."), roll.clause)
    if target == "ruin":
        return _on_roll(roll, "dangerous")
    if not destroys:
        return _nothing(say("The ruin stays dangerous terrain: this does not destroy it."), roll.clause)
    if rules.reading("to-gap-destroying-ruins") == "needs-roll":
        return _on_roll(roll, "destroyed")
    return _Effect(
        Step(say("A ruin that is already dangerous is destroyed without a roll."), roll.clause), "destroyed", 1
    )


def _on_roll(roll: Cited[int], result: str) -> _Effect:
    message = say("It takes {needed}+ against the target: {result}.", needed=roll.value, result=RESULTS[result])
    return _Effect(Step(message, roll.clause), result, roll.value)


def _nothing(why: Message, clause: str) -> _Effect:
    return _Effect(Step(why, clause))
