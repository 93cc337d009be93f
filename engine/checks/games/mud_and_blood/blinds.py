"""Blinds: what they hold, how they are revealed, and spotting."""

from typing import Annotated

from pydantic import Field

from corpus.messages import Catalogue
from engine.checks.games.mud_and_blood.allowance import allowance
from engine.checks.games.mud_and_blood.common import (
    FACES,
    GAME,
    WANTED,
    Comparison,
    Face,
    LeftPost,
    action_dice,
    chance_summary,
    off_post,
    over_budget,
    rule,
    signed,
)
from engine.checks.odds import chance_of, die_of, with_distribution
from engine.checks.registry import rule_check
from engine.checks.rules import Rules, stated_in
from engine.checks.ruling import Ruling, Step
from engine.checks.situation import Asked, Choices, Situation
from engine.checks.validation import BadFact

say = Catalogue(__file__)

HIDING = Choices(
    {"allowed": say("Whether it is allowed"), "blinds": say("Blinds needed"), "groups": say("Groups that fit")}
)


class Hiding(Situation):
    wanted: Annotated[str, HIDING, WANTED, Asked()] = "allowed"
    groups: Annotated[int, Field(ge=1, le=100), say("Number of Groups")]
    blinds: Annotated[int, Field(ge=1, le=100), say("Number of Blinds")] = 1
    same_objective: Annotated[bool, say("The Groups share an objective")] = True


@rule_check("mb-blind-capacity", say("Groups on a Blind"), game=GAME, clauses=["mb-blind"])
def check_blind_capacity(hiding: Hiding, rules: Rules) -> Ruling:
    capacity = rules.number("groups-per-blind")
    step = rule(rules, capacity.clause)
    each = capacity.value if hiding.same_objective else 1
    if hiding.wanted == "groups":
        groups = each * hiding.blinds
        return Ruling.quantity(groups, say("Groups that fit: {n}.", n=groups), step)
    needed = -(-hiding.groups // each)
    if hiding.wanted == "blinds":
        return Ruling.quantity(needed, say("Blinds needed: {n}.", n=needed), step)
    if needed > hiding.blinds:
        return Ruling.forbidden(say("The Groups do not fit. Blinds needed: {n}.", n=needed), step)
    return Ruling.allowed(say("The Groups fit."), step)


class Revealing(Situation):
    action: Annotated[
        str,
        Choices({"reveal": say("Come off the Blind"), "fire": say("Fire"), "fire-hidden": say("Fire and stay hidden")}),
        say("Action"),
    ]
    has_acted: Annotated[bool, say("The Blind has already moved or acted on this card")] = False


@rule_check("mb-blind-reveal", say("Revealing a Blind"), game=GAME, clauses=["mb-blind-reveal", "mb-blind-fires"])
def check_revealing(blind: Revealing, rules: Rules) -> Ruling:
    fires, reveal = rule(rules, "mb-blind-fires"), rule(rules, "mb-blind-reveal")
    if blind.action == "fire-hidden":
        return Ruling.forbidden(say("A Group that fires does not stay hidden."), fires)
    if blind.has_acted and (blind.action == "reveal" or rules.reading("mb-gap-blind-fire-order") == "first"):
        return Ruling.forbidden(say("Too late: a Blind is revealed before any of its actions."), reveal)
    return Ruling.allowed(
        say("Allowed: the troops are placed on the table."), fires if blind.action == "fire" else reveal
    )


CARDS = Choices(
    {
        "leader": say("Its Leader's card"),
        "end-of-turn": say("The End of Turn card"),
        "blinds": say("A later Blinds card"),
    }
)


class Deployed(Situation):
    card: Annotated[str, CARDS, say("Card")]


@rule_check("mb-after-blind", say("Acting after leaving a Blind"), game=GAME, clauses=["mb-blind-deployed"])
def check_after_blind(group: Deployed, rules: Rules) -> Ruling:
    step = rule(rules, "mb-blind-deployed")
    if group.card == "blinds":
        return Ruling.forbidden(say("A Group on the table no longer acts on the Blinds card."), step)
    return Ruling.allowed(say("The Group may act on this card."), step)


SPOTTING = Choices(
    {
        "spotted": say("Whether the enemy is spotted"),
        "score": say("The score with the dice rolled"),
        "bonus": say("The bonus to the roll"),
        "least": say("The least possible result"),
        "greatest": say("The greatest possible result"),
        "chance": say("The chance of success"),
    }
)
SPOTTERS = Choices({"group": say("Group"), "blind": say("Blind"), "sentry": say("Sentry"), "leader": say("Leader")})


class Spotting(Situation):
    wanted: Annotated[str, SPOTTING, WANTED, Asked()] = "spotted"
    unit: Annotated[str, SPOTTERS, say("Who acts")] = "group"
    rolls: Annotated[tuple[Face, ...], Field(max_length=2), say("Dice rolled")]
    target: Annotated[int | None, Field(ge=1, le=30), say("Score to reach, if the players have set one")] = None
    total: Annotated[int | None, Field(ge=2, le=12), say("Total of the dice rolled")] = None
    action_dice: Annotated[int, Field(ge=1, le=6), say("Action Dice spent, the test's own included")] = 1
    initiative: Annotated[int, Field(ge=0, le=30), say("Initiative spent to improve the roll")] = 0
    left_post: LeftPost = False
    comparison: Comparison = "at-least"


@rule_check(
    "mb-spotting",
    say("Spotting test"),
    game=GAME,
    clauses=["mb-spotting-test", "mb-spotters", "mb-action-dice", "mb-blind-dice", "mb-sentry", "mb-sentry-alarm"],
)
def check_spotting(test: Spotting, rules: Rules) -> Ruling:
    if test.unit == "sentry" and test.left_post:
        return off_post(rules)
    wanted = "spotted" if test.wanted == "score" and test.states("target") else test.wanted
    dice = rules.number("spotting-dice")
    steps = [rule(rules, "mb-spotters"), rule(rules, dice.clause)]
    further_dice = 0
    if test.unit != "leader":
        available, has = allowance(test.unit, rules)
        if test.action_dice > available:
            return over_budget(action_dice(test.action_dice), action_dice(available), [*steps, has])
        further_dice = test.action_dice - stated_in(rules.tables.actions["spot"].action_dice).value
    target = (test.target or rules.supplied("mb-gap-spotting-target")) if wanted in ("spotted", "chance") else 0
    if further_dice > 1 and rules.reading("mb-gap-spotting-bonus") == "once":
        further_dice = 1
    bonus = further_dice * rules.number("spotting-bonus").value
    if test.initiative:
        bonus += test.initiative * rules.supplied("mb-gap-spotting-initiative")
    added = say("The bonus to the roll is {bonus}.", bonus=signed(bonus))
    if wanted == "bonus":
        return Ruling.quantity(bonus, added, *steps)
    if bonus:
        steps.append(Step(added, dice.clause))
    if wanted == "chance":
        scores = dice.value @ die_of(len(FACES)) + bonus
        odds = chance_of(scores, test.comparison, target)
        return with_distribution(Ruling.chance(odds, chance_summary(test.comparison, target, odds), *steps), scores)

    score = _rolled(test, dice.value) + bonus
    if wanted != "spotted":
        ruling = Ruling.quantity(score, say("The score is {score}.", score=score), *steps)
        return ruling.noting("mb-gap-spotting-target")
    if score >= target:
        summary = say("Spotted: the score is {score}, against {target}.", score=score, target=target)
        return Ruling.allowed(summary, *steps).headed(say("Spotted"))
    summary = say("Not spotted: the score is {score}, against {target}.", score=score, target=target)
    return Ruling.forbidden(summary, *steps).headed(say("Not spotted"))


def _rolled(test: Spotting, dice: int) -> int:
    if test.wanted in ("least", "greatest"):
        return dice * (FACES[0] if test.wanted == "least" else FACES[-1])
    if test.total is not None and not test.states("rolls"):
        return test.total
    if len(test.rolls) != dice:
        raise BadFact("rolls", say("the number of dice rolled must be {dice}.", dice=dice))
    if test.total not in (None, sum(test.rolls)):
        raise BadFact("total", say("the dice cannot give this total."))
    return sum(test.rolls)
