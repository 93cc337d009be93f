"""What activated troops may do with their Action Dice."""

from collections import Counter
from typing import Annotated

from pydantic import Field

from corpus.messages import Catalogue
from engine.checks.games.mud_and_blood.allowance import action_cost, allowance, crossing_cost
from engine.checks.games.mud_and_blood.common import (
    GAME,
    WANTED,
    LeftPost,
    action_dice,
    cost_step,
    off_post,
    over_budget,
    rule,
    within_budget,
)
from engine.checks.games.mud_and_blood.end_of_turn import Gait, OrderedToMove, refusal_at_end_of_turn
from engine.checks.registry import rule_check
from engine.checks.rules import Rules
from engine.checks.ruling import Ruling, Step
from engine.checks.situation import Asked, Choices, FromTable, Situation

say = Catalogue(__file__)

# Actions that simply take a die. Any other action decides a plan; failing one, the allowance does.
PLAIN = ("mb-move-dice", "mb-second-die", "mb-spotting-test")
SENTRY_ACTIONS = ("spot", "fire", "alarm", "move", "improve")
QUESTIONS = Choices(
    {
        "enough": say("Whether there is enough"),
        "needed": say("How much it takes"),
        "left": say("How much is left"),
        "available": say("How much there is to spend"),
    }
)


class Plan(Situation):
    """`move_dice` is a short way to name the action `move` several times. `actions` are in order."""

    wanted: Annotated[str, QUESTIONS, WANTED, Asked()] = "enough"
    unit: Annotated[
        str, Choices({"group": say("Group"), "blind": say("Blind"), "sentry": say("Sentry")}), say("Who acts")
    ] = "group"
    actions: Annotated[tuple[str, ...], FromTable("actions"), Field(max_length=10), say("Actions")]
    move_dice: Annotated[int | None, Field(ge=0, le=10), say("Action Dice spent on moving")] = None
    obstacles: Annotated[
        tuple[str, ...] | None, FromTable("crossings"), Field(max_length=10), say("Obstacles crossed")
    ] = None
    mounted: Annotated[bool, say("The troops are mounted")] = False
    end_of_turn: Annotated[bool, say("They act on the End of Turn card")] = False
    gait: Gait = None
    ordered_to_move: OrderedToMove = False
    left_post: LeftPost = False


@rule_check(
    "mb-action-dice",
    say("Spending Action Dice"),
    game=GAME,
    clauses=[
        *("mb-action-dice", "mb-blind-dice", "mb-sentry", "mb-sentry-alarm", "mb-second-die", "mb-move-dice"),
        *("mb-spotting-test", "mb-mounting", "mb-limbering", "mb-obstacles", "mb-cavalry-jump"),
        *("mb-end-of-turn-cover", "mb-end-of-turn-actions", "mb-cavalry-end-of-turn"),
    ],
)
def check_action_dice(plan: Plan, rules: Rules) -> Ruling:
    raises_alarm = plan.states("actions") and "alarm" in plan.actions
    is_sentry = not plan.states("unit") and (raises_alarm or (plan.states("left_post") and plan.left_post))
    unit = "sentry" if is_sentry else plan.unit
    available, has = allowance(unit, rules)
    if plan.wanted == "available":
        return Ruling.quantity(available, has.message, has)
    if refusal := _sentry_refusal(plan, rules) if unit == "sentry" else _group_refusal(plan, rules):
        return refusal
    needed, steps = _costs(plan, available, rules)
    if unit == "sentry" and "move" in _counted(plan):
        steps.append(rule(rules, "mb-sentry-alarm"))
    if plan.wanted == "needed":
        return Ruling.quantity(needed, say("It takes {needed}.", needed=action_dice(needed)), *steps or [has])
    plain = all(step.clause in PLAIN for step in steps)
    repeats = needed <= available and has.clause == "mb-action-dice" and len(steps) == 1
    steps = [*steps, has] if plain and not repeats else [has, *steps]
    if needed > available:
        return over_budget(action_dice(needed), action_dice(available), steps)
    if plan.wanted == "left":
        left = available - needed
        return Ruling.quantity(left, say("That leaves {left}.", left=action_dice(left)), *steps)
    return within_budget(action_dice(needed), action_dice(available), steps)


def _listed(plan: Plan) -> tuple[str, ...]:
    described = plan.obstacles or plan.move_dice is not None
    return plan.actions if plan.states("actions") or not described else ()


def _counted(plan: Plan) -> Counter[str]:
    return Counter(move=plan.move_dice or 0) | Counter(_listed(plan))


def _group_refusal(plan: Plan, rules: Rules) -> Ruling | None:
    counts = _counted(plan)
    if "take-cover" not in counts:  # which exists only on the End of Turn card
        if not plan.end_of_turn:
            return None
        counts |= Counter(move=bool(plan.obstacles))
    if "move" in counts and plan.mounted:
        plan.require("gait")
    return refusal_at_end_of_turn(counts, plan, rules)


def _sentry_refusal(plan: Plan, rules: Rules) -> Ruling | None:
    listed = _listed(plan)
    if not set(listed) <= set(SENTRY_ACTIONS):
        summary = say("A Sentry spends his dice only on spotting, firing, raising the alarm or going back.")
        return Ruling.forbidden(summary, rule(rules, "mb-sentry"))
    acts = [place for place, action in enumerate(listed) if action not in ("move", "improve")]
    if acts and ("move" in listed[: acts[-1]] or plan.left_post):
        return off_post(rules)
    if acts and ("move" in _counted(plan) or plan.obstacles):
        return off_post(rules) if rules.reading("mb-gap-sentry-return") == "only-moves" else None
    if plan.left_post:
        plan.require("end_of_turn")
        return None if plan.end_of_turn else off_post(rules)
    return None


def _costs(plan: Plan, available: int, rules: Rules) -> tuple[int, list[Step]]:
    counts = _counted(plan)
    needed, steps = 0, []
    for name, times in sorted(counts.items(), key=lambda entry: rules.tables.actions[entry[0]].clause not in PLAIN):
        action = rules.tables.actions[name]
        each = available if action.whole_activation else action_cost(name, rules)
        needed += each * times
        label = action.name if times == 1 else say("{action} × {times}", action=action.name, times=times)
        steps.append(cost_step(label, action_dice(each * times), action.clause))
    for obstacle in plan.obstacles or ():
        cost, step = crossing_cost(obstacle, "cavalry" if plan.mounted else "infantry", rules)
        needed += cost
        steps.append(step)
    return needed, steps


class Improving(Situation):
    score: Annotated[int, Field(ge=1, le=36), say("Score rolled")]


@rule_check("mb-second-die", say("Improving a roll"), game=GAME, clauses=["mb-second-die"])
def check_second_die(roll: Improving, rules: Rules) -> Ruling:
    bonus = rules.number("second-die-bonus")
    score = roll.score + bonus.value
    ruling = Ruling.quantity(score, say("The score is {score}.", score=score), rule(rules, bonus.clause))
    return ruling.noting("mb-gap-second-die-scope")
