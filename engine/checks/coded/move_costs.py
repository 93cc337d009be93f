"""The Action Dice that moving troops have, and what obstacles take of them."""

from corpus.messages import Catalogue, Message
from engine.checks.rules import Rules
from engine.checks.ruling import Step

say = Catalogue(__file__)


def quoted(rules: Rules, clause: str) -> Step:
    return Step(rules.game.wording(clause), clause)


def action_dice(n: int) -> Message:
    return say.plural("{n} Action Die", "{n} Action Dice", n=n)


def allowance(unit: str, rules: Rules) -> tuple[int, Step]:
    row = rules.row("units", unit)
    dice = row.cells["action_dice"]
    return dice.value, Step(say("{unit}: has {dice}.", unit=row.name, dice=action_dice(dice.value)), dice.clause)


def crossing_cost(obstacle: str, unit: str, rules: Rules) -> tuple[int, Step]:
    crossing = rules.row("crossings", obstacle)
    free_for, dice = crossing.cells.get("free_for"), crossing.cells.get("action_dice")
    if free_for and counts_among(unit, free_for.value, rules):
        return 0, quoted(rules, free_for.clause)
    cost = dice.value if dice else rules.supplied("mb-gap-trench-exit")
    return cost, Step(say("{action}: costs {cost}.", action=crossing.name, cost=action_dice(cost)), crossing.clause)


def counts_among(unit: str, units: tuple[str, ...], rules: Rules) -> bool:
    """Whether a terrain rule for these units holds for this one."""
    if unit == "limber" and "cavalry" in units:
        return rules.reading("mb-gap-limber-terrain") == "as-cavalry"
    return unit in units
