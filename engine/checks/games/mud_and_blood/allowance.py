"""The Action Dice that troops have, and what obstacles take of them."""

from corpus.messages import Catalogue
from engine.checks.games.mud_and_blood.common import action_dice, cost_step, rule
from engine.checks.rules import Rules, stated_in
from engine.checks.ruling import Step

say = Catalogue(__file__)


def allowance(unit: str, rules: Rules) -> tuple[int, Step]:
    record = rules.tables.units[unit]
    dice = stated_in(record.action_dice)
    return dice.value, Step(say("{unit}: has {dice}.", unit=record.name, dice=action_dice(dice.value)), dice.clause)


def action_cost(name: str, rules: Rules) -> int:
    dice = rules.tables.actions[name].action_dice
    return dice.value if dice else rules.supplied("mb-gap-reloading")


def crossing_cost(obstacle: str, unit: str, rules: Rules) -> tuple[int, Step]:
    crossing = rules.tables.crossings[obstacle]
    if crossing.free_for and counts_among(unit, crossing.free_for.value, rules):
        return 0, rule(rules, crossing.free_for.clause)
    cost = crossing.action_dice.value if crossing.action_dice else rules.supplied("mb-gap-trench-exit")
    return cost, cost_step(crossing.name, action_dice(cost), crossing.clause)


def counts_among(unit: str, units: tuple[str, ...], rules: Rules) -> bool:
    """Whether a terrain rule for these units holds for this one."""
    if unit == "limber" and "cavalry" in units:
        return rules.reading("mb-gap-limber-terrain") == "as-cavalry"
    return unit in units
