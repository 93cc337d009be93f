"""What a Leader does with his Initiative, and what he can do alone."""

from collections import Counter
from typing import Annotated

from pydantic import Field

from corpus.messages import Catalogue
from engine.checks.games.mud_and_blood.common import (
    GAME,
    WANTED,
    HasInitiative,
    Initiative,
    Shock,
    cost_step,
    divided,
    initiative,
    over_budget,
    rule,
    within_budget,
    without_initiative,
)
from engine.checks.registry import rule_check
from engine.checks.rules import Rules, stated_in
from engine.checks.ruling import Ruling, Step
from engine.checks.situation import Asked, Choices, FromTable, Situation

say = Catalogue(__file__)

Disagreement = Annotated[bool, say("The Disagreement card affects this Leader")]
SPENDING = Choices(
    {"enough": say("Whether there is enough"), "needed": say("How much it takes"), "left": say("How much is left")}
)


class Spending(Situation):
    """The counts are a short way to name a use several times. A use that is also in `actions` counts once."""

    wanted: Annotated[str, SPENDING, WANTED, Asked()] = "enough"
    initiative: Initiative
    actions: Annotated[tuple[str, ...], FromTable("leaders"), Field(max_length=20), say("Uses of Initiative")]
    groups_activated: Annotated[int | None, Field(ge=0, le=30), say("Groups activated")] = None
    shock_removed: Annotated[int | None, Field(ge=0, le=50), say("Points of Shock removed")] = None
    runner_turns: Annotated[int | None, Field(ge=0, le=30), say("Turns on a Runner's task")] = None
    groups_commanded: Annotated[int, Field(ge=2, le=12), say("Groups that are commanded or made to Wait together")]
    disagreement: Disagreement = False


@rule_check(
    "mb-initiative",
    say("Spending Initiative"),
    game=GAME,
    clauses=[
        *("mb-initiative", "mb-initiative-act", "mb-initiative-activate", "mb-initiative-command", "mb-activation"),
        *("mb-initiative-runner", "mb-runner-orders", "mb-initiative-remove-shock", "mb-initiative-assault"),
        *("mb-initiative-melee-dice", "mb-initiative-merge", "mb-initiative-wait", "mb-signals", "mb-disagreement"),
    ],
)
def check_initiative(spending: Spending, rules: Rules) -> Ruling:
    uses = _uses(spending)
    needed, steps = 0, []
    for name, times in uses.items():
        use = rules.tables.leaders[name]
        cost = use.cost.value * _times_paid(name, uses, spending, rules)
        needed += cost
        action = use.name if times == 1 else say("{action} × {times}", action=use.name, times=times)
        steps.append(cost_step(action, initiative(cost), use.cost.clause))
    if len(uses) != 1:
        steps.append(rule(rules, "mb-initiative"))
    gaps = ["mb-gap-runner-cost"] if {"send-runner", "runner-task"} & set(uses) else []
    gaps += ["mb-gap-formation-cost"] if {"command", "wait-formation", "activate-formation"} & set(uses) else []
    return _against_initiative(spending, needed, steps, rules).noting(*gaps)


def _times_paid(name: str, uses: Counter[str], spending: Spending, rules: Rules) -> int:
    if name == "send-runner" and uses["runner-task"] and rules.reading("mb-gap-runner-cost") == "included":
        return max(uses[name] - uses["runner-task"], 0)
    if name in ("command", "wait-formation") and rules.reading("mb-gap-formation-cost") == "per-group":
        return uses[name] * spending.groups_commanded
    return uses[name]


def _uses(spending: Spending) -> Counter[str]:
    counts = {
        "activate": spending.groups_activated,
        "remove-shock": spending.shock_removed,
        "runner-task": spending.runner_turns,
    }
    counted = {use: times for use, times in counts.items() if times is not None}
    listed = spending.actions if spending.states("actions") or not counted else ()
    return Counter(listed) | Counter(counted)


def _against_initiative(spending: Spending, needed: int, steps: list[Step], rules: Rules) -> Ruling:
    if spending.wanted == "needed":
        return Ruling.quantity(needed, say("It takes {needed}.", needed=initiative(needed)), *steps)
    available = spending.initiative
    if spending.disagreement:
        available, step = after_disagreement(available, rules)
        steps = [*steps, step]
    if needed > available:
        return over_budget(initiative(needed), initiative(available), steps)
    if spending.wanted == "left":
        return Ruling.quantity(
            available - needed, say("That leaves {left}.", left=initiative(available - needed)), *steps
        )
    return within_budget(initiative(needed), initiative(available), steps)


def after_disagreement(points: int, rules: Rules) -> tuple[int, Step]:
    change = stated_in(rules.tables.cards["disagreement"].initiative)
    return max(points + change.value, 0), rule(rules, change.clause)


class Rallying(Situation):
    wanted: Annotated[
        str,
        Choices(
            {
                "allowed": say("Whether it is allowed"),
                "removed": say("Shock that can be removed"),
                "left": say("Shock left on the Group"),
            }
        ),
        WANTED,
        Asked(),
    ] = "allowed"
    with_group: Annotated[bool, say("The Leader is with the Group")] = True
    shock: Shock
    initiative: Initiative
    disagreement: Disagreement = False


@rule_check(
    "mb-remove-shock", say("Removing Shock"), game=GAME, clauses=["mb-initiative-remove-shock", "mb-disagreement"]
)
def check_removing_shock(rally: Rallying, rules: Rules) -> Ruling:
    use = rules.tables.leaders["remove-shock"]
    steps = [rule(rules, use.clause)]
    if not rally.with_group:
        return Ruling.forbidden(say("A Leader removes Shock only from the Group that he is with."), *steps)
    if rally.wanted == "allowed" and not (rally.states("initiative") or rally.states("shock")):
        return Ruling.allowed(say("The Leader may remove Shock from this Group."), *steps)
    available = rally.initiative
    if rally.disagreement:
        available, step = after_disagreement(available, rules)
        steps.insert(0, step)
    per_use = rules.number("shock-removed").value
    removable = available // use.cost.value * per_use
    if rally.wanted == "allowed":
        uses = -(-rally.shock // per_use) if rally.states("shock") else 1
        needed = uses * use.cost.value
        budget = within_budget if needed <= available else over_budget
        return budget(initiative(needed), initiative(available), steps)
    if rally.wanted == "left":
        left = max(rally.shock - removable, 0)
        return Ruling.quantity(left, say("Shock left on the Group: {n}.", n=left), *steps)
    removed = min(removable, rally.shock) if rally.states("shock") else removable
    return Ruling.quantity(removed, say("Shock that the Leader can remove: {n}.", n=removed), *steps)


class Merging(Situation):
    first_men: Annotated[int, Field(ge=1, le=100), say("Men in the first Group")]
    second_men: Annotated[int, Field(ge=1, le=100), say("Men in the second Group")]
    groups: Annotated[int | None, Field(ge=2, le=20), say("Number of Groups")] = None
    shock: Shock = 0
    adjacent: Annotated[bool, say("The Groups are adjacent")] = True
    has_initiative: HasInitiative = True


@rule_check("mb-merge", say("Merging Groups"), game=GAME, clauses=["mb-initiative-merge"])
def check_merge(merging: Merging, rules: Rules) -> Ruling:
    most, at_once = rules.number("merge-most-men"), rules.number("merged-groups").value
    step = rule(rules, most.clause)
    if not merging.has_initiative:
        return without_initiative(step)
    if merging.shock:
        return Ruling.forbidden(say("Groups with Shock may not merge."), step)
    if not merging.adjacent:
        return Ruling.forbidden(say("Groups that are not adjacent may not merge."), step)
    if merging.groups and merging.groups > at_once:
        return Ruling.forbidden(say("A merger joins only {n} Groups.", n=at_once), step)
    too_large = Ruling.forbidden(say("Too many men to merge: the limit is {n}.", n=most.value), step)
    if any(merging.states(size) and getattr(merging, size) > most.value for size in ("first_men", "second_men")):
        return too_large
    men = merging.first_men + merging.second_men
    if men > most.value and rules.reading("mb-gap-merge-size") == "together":
        return too_large
    return Ruling.allowed(say("The Groups may merge. Men in the new Group: {n}.", n=men), step)


class LoneLeader(Situation):
    wanted: Annotated[
        str,
        Choices(
            {
                "dice": say("His dice in close combat"),
                "fire": say("Whether he may fire"),
                "attack": say("Whether he may start close combat"),
                "defend": say("Whether he may fight when attacked"),
            }
        ),
        WANTED,
        Asked(),
    ] = "dice"
    status: Annotated[int, Field(ge=0, le=30), say("The Leader's Status")]


@rule_check("mb-lone-leader", say("Isolated Leader"), game=GAME, clauses=["mb-isolated-leader"])
def check_lone_leader(leader: LoneLeader, rules: Rules) -> Ruling:
    per_step, status_step = rules.number("lone-leader-dice"), rules.number("lone-leader-status-step")
    step = rule(rules, per_step.clause)
    if leader.wanted in ("fire", "attack"):
        return Ruling.forbidden(say("An isolated Leader may neither fire nor start close combat."), step)
    if leader.wanted == "defend":
        return Ruling.allowed(say("An isolated Leader may fight when he is attacked."), step)
    dice = per_step.value * divided(leader.status, status_step.value, rules, "mb-gap-odd-status")
    return Ruling.quantity(dice, say("The roll is {n}D6.", n=dice), step).headed(say("{n}D6", n=dice))
