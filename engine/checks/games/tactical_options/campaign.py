"""Campaign points, and the options that they buy."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from corpus.messages import Catalogue
from engine.checks.games.tactical_options import GAME
from engine.checks.registry import rule_check
from engine.checks.rules import Rules
from engine.checks.ruling import Detail, Ruling, Step
from engine.checks.situation import Asked, Choices, FromTable, Situation
from kb.values import Cited

say = Catalogue(__file__)

EARNING, REPLACING = CLAUSES = ("to-earning-options", "to-replacing-options")

Points = Annotated[int, Field(ge=0, le=100_000), say("AP collected in all")]


class Budget(Situation):
    points: Points
    asked: Annotated[
        str,
        Choices(
            {
                "earned": say("Picks earned over the whole campaign"),
                "held": say("Options that can be used in a game"),
                "to-next": say("AP to the next option"),
            }
        ),
        Asked(),
        say("Asked for"),
    ] = "earned"


class Saving(Situation):
    options: Annotated[int, Field(ge=1, le=100), say("Options wanted")] = 1
    points: Points = 0


class Pick(Situation):
    points: Points
    picks_made: Annotated[int, Field(ge=0, le=100), say("Options picked so far")] = 0
    picked_before: Annotated[bool, say("This option was picked before")] = False
    keeps_old: Annotated[bool, say("The old option is kept as well")] = False


class Campaign(Situation):
    points: Points
    picks: Annotated[tuple[str, ...], FromTable("options"), Field(max_length=40), say("Options picked, in order")] = ()


@rule_check("to-options-earned", say("Options earned by AP"), game=GAME, clauses=CLAUSES)
def options_earned(budget: Budget, rules: Rules) -> Ruling:
    cost = _cost(rules).value
    earned, earning = _earned(budget.points, rules)
    if budget.asked == "earned":
        in_all = say.plural("{n} pick over the campaign", "{n} picks over the campaign", n=earned)
        return Ruling.worked_out(earned, earning).headed(in_all)
    if budget.asked == "to-next":
        short = cost - budget.points % cost
        return Ruling.worked_out(short, earning, Step(say("It takes {points} AP more.", points=short), EARNING))
    held = min(earned, 1)
    holding = say("Each new option replaces the last, so the number held is {held}.", held=held)
    return Ruling.worked_out(held, earning, Step(holding, REPLACING))


@rule_check("to-points-needed", say("AP needed for options"), game=GAME, clauses=[EARNING])
def points_needed(saving: Saving, rules: Rules) -> Ruling:
    total, pricing = _price(saving.options, rules)
    short = max(0, total - saving.points)
    return Ruling.worked_out(short, pricing, Step(say("It takes {points} AP more.", points=short), EARNING))


@rule_check("to-pick-option", say("Picking an option"), game=GAME, clauses=CLAUSES)
def pick_option(pick: Pick, rules: Rules) -> Ruling:
    if pick.picked_before:
        return Ruling.forbidden_by(Step(say("An option may be picked only once in a campaign."), EARNING))
    if pick.keeps_old:
        further = rules.number("points-to-replace")
        lost = say("At a further {points} AP the old option is lost; it cannot be kept.", points=further.value)
        return Ruling.forbidden_by(Step(lost, further.clause))
    return _affording(pick.picks_made + 1, pick.points, rules)


@rule_check("to-campaign", say("A campaign's picks against its AP"), game=GAME, clauses=CLAUSES)
def campaign(campaign: Campaign, rules: Rules) -> Ruling:
    options, picks = rules.tables.options, campaign.picks
    for option in map(options.__getitem__, picks):
        if picks.count(option.id) > option.picks.value:
            twice = say("“{option}” is picked again, but each option may be picked only once.", option=option.name)
            return Ruling.forbidden_by(Step(twice, option.picks.clause))
    earned, earning = _earned(campaign.points, rules)
    ruling = _affording(len(picks), campaign.points, rules) if picks else Ruling.allowed_by(earning)
    # The last pick is lost as soon as the next is due, whether or not that has been made.
    held = picks[-1] if picks and len(picks) == earned else None
    if held:
        holding = Step(say("The option now held is “{option}”.", option=options[held].name), REPLACING)
        ruling = replace(ruling, steps=(*ruling.steps, holding), deciding=EARNING)
    obstacle_types = set(picks) & set(rules.tables.barriers)
    if ruling.verdict == "allowed" and len(obstacle_types) > 1 and rules.reading("to-gap-mixing-obstacles") == "mixed":
        again = say("The obstacles are a single option, and an option may be picked only once.")
        ruling = Ruling.forbidden_by(Step(again, EARNING))
    cost = _cost(rules).value
    details: dict[str, Detail] = {
        "earned": earned,
        "due": max(0, earned - len(picks)),
        "to_next": cost - campaign.points % cost,
        "held": held,
        "available": [option for option in options if option not in picks],
    }
    return replace(ruling, details=details)


def _cost(rules: Rules) -> Cited[int]:
    return next(iter(rules.tables.options.values())).cost


def _earned(points: int, rules: Rules) -> tuple[int, Step]:
    cost = _cost(rules)
    earned = points // cost.value
    message = say.plural(
        "At {cost} AP each, {points} AP earn {n} pick. A player holds only one option at a time.",
        "At {cost} AP each, {points} AP earn {n} picks. A player holds only one option at a time.",
        n=earned,
        cost=cost.value,
        points=points,
    )
    return earned, Step(message, cost.clause)


def _price(options: int, rules: Rules) -> tuple[int, Step]:
    cost = _cost(rules)
    total = options * cost.value
    return total, Step(say("Pick number {number} comes at {total} AP.", number=options, total=total), cost.clause)


def _affording(options: int, points: int, rules: Rules) -> Ruling:
    total, pricing = _price(options, rules)
    if points < total:
        short = say("{points} AP are not enough: it takes {short} more.", points=points, short=total - points)
        return Ruling.forbidden_by(pricing, Step(short, EARNING))
    return Ruling.allowed_by(pricing, Step(say("{points} AP are enough.", points=points), EARNING))
