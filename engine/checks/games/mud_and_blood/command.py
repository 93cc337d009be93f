"""Whom a Leader's orders reach: in person, by Runner and by signal."""

from typing import Annotated

from pydantic import Field

from corpus.messages import Catalogue
from engine.checks.games.mud_and_blood.common import (
    GAME,
    WANTED,
    Distance,
    HasInitiative,
    inches,
    rule,
    without_initiative,
)
from engine.checks.registry import rule_check
from engine.checks.rules import Rules
from engine.checks.ruling import Ruling
from engine.checks.situation import Asked, Choices, FromTable, Situation

say = Catalogue(__file__)

UnderCommand = Annotated[bool, say("The Group is under his command")]
InZone = Annotated[bool, say("The Group is in his zone of influence")]


class Order(Situation):
    rank: Annotated[
        str,
        Choices({"higher": say("Higher"), "equal": say("Equal"), "lower": say("Lower")}),
        say("His rank beside that of the Group's own Leader"),
    ]
    leader_killed: Annotated[bool, say("The Group's own Leader has been killed")] = False


@rule_check(
    "mb-chain-of-command", say("Chain of command"), game=GAME, clauses=["mb-chain-of-command", "mb-leader-killed"]
)
def check_chain_of_command(order: Order, rules: Rules) -> Ruling:
    if order.leader_killed:
        return Ruling.allowed(say("The Leader may give the order."), rule(rules, "mb-leader-killed"))
    step = rule(rules, "mb-chain-of-command")
    if order.rank == "higher":
        return Ruling.allowed(say("The Leader may give the order."), step)
    return Ruling.forbidden(say("Only a Leader of higher rank may give orders to another Leader or his Groups."), step)


class UnitMove(Situation):
    under_fire: Annotated[bool, say("The Leader is under fire")]
    rank_suffices: Annotated[bool, say("His rank is high enough")]
    has_initiative: HasInitiative = True


@rule_check("mb-leader-moves-unit", say("A Leader moving a unit"), game=GAME, clauses=["mb-initiative-act"])
def check_leader_moves_unit(move: UnitMove, rules: Rules) -> Ruling:
    step = rule(rules, "mb-initiative-act")
    if not move.has_initiative:
        return without_initiative(step)
    if move.under_fire:
        return Ruling.forbidden(say("A Leader under fire may not move a unit this way."), step)
    if not move.rank_suffices:
        return Ruling.forbidden(say("The Leader's rank is too low to move the unit."), step)
    return Ruling.allowed(say("The Leader may move the unit."), step).noting("mb-gap-sufficient-rank")


class Activating(Situation):
    under_command: UnderCommand = True
    in_zone: InZone
    distance: Annotated[float | None, Field(ge=0, le=500), say("Distance in inches")] = None
    visible: Annotated[bool, say("The Leader can see the Group")] = True
    by_runner: Annotated[bool, say("He sends a Runner")] = False
    has_initiative: HasInitiative = True


@rule_check(
    "mb-activate", say("Activating a Group"), game=GAME, clauses=["mb-initiative-activate", "mb-initiative-runner"]
)
def check_activation(order: Activating, rules: Rules) -> Ruling:
    step = rule(rules, "mb-initiative-runner" if order.by_runner else "mb-initiative-activate")
    if not order.has_initiative:
        return without_initiative(step)
    if not order.under_command:
        return Ruling.forbidden(say("A Leader activates only Groups under his command."), step)
    if order.by_runner:
        if order.states("in_zone") and order.in_zone:
            return Ruling("cited", say("The text provides Runners only for Groups outside the zone."), (step,))
        return Ruling.allowed(say("The Group is activated when the Runner reaches it."), step)
    if not order.visible:
        return Ruling.forbidden(say("The Leader may not activate a Group that he cannot see."), step)
    if order.distance is None or order.states("in_zone"):
        in_zone = order.in_zone
    else:
        in_zone = order.distance <= rules.supplied("mb-gap-zone-of-influence")
    if in_zone:
        return Ruling.allowed(say("The Leader may activate the Group."), step)
    summary = say("The Group is outside his zone of influence, so it takes a Runner.")
    return Ruling.forbidden(summary, rule(rules, "mb-initiative-runner"), step)


class Errand(Situation):
    task_done: Annotated[bool, say("The Group has completed its task")] = False
    touches_leader: Annotated[bool, say("The Runner is in contact with the Leader")] = False
    specific_task: Annotated[bool, say("The order names a specific task")] = True
    runner_present: Annotated[bool, say("The Runner is with the Group")] = True


@rule_check(
    "mb-runner-task",
    say("Whether a Runner's order still holds"),
    game=GAME,
    clauses=["mb-runner-orders", "mb-runner-ends"],
)
def check_runner_task(errand: Errand, rules: Rules) -> Ruling:
    lapsed = say("The order does not hold")
    if errand.task_done or errand.touches_leader:
        return Ruling.forbidden(say("The soldier is no longer a Runner."), rule(rules, "mb-runner-ends")).headed(lapsed)
    step = rule(rules, "mb-runner-orders")
    if not errand.specific_task:
        return Ruling.forbidden(say("An order sent by Runner must name a specific task."), step).headed(lapsed)
    if not errand.runner_present:
        summary = say("The Group keeps to the task only while the Runner is with it.")
        return Ruling.forbidden(summary, step).headed(lapsed)
    ruling = Ruling.allowed(say("The Group keeps to the task."), step)
    return ruling.headed(say("The order holds")).noting("mb-gap-runner-cost")


class Signalling(Situation):
    wanted: Annotated[
        str, Choices({"heard": say("Whether the signal reaches the unit"), "range": say("Its range")}), WANTED, Asked()
    ] = "heard"
    signal: Annotated[str, FromTable("signals"), say("Signal")]
    distance: Distance


@rule_check("mb-signal", say("Range of a signal"), game=GAME, clauses=["mb-signal-range"])
def check_signal(signalling: Signalling, rules: Rules) -> Ruling:
    signal = rules.tables.signals[signalling.signal]
    step = rule(rules, signal.clause)
    if signalling.wanted == "range":
        if signal.inches is None:
            return Ruling("cited", say("The signal covers the whole table."), (step,))
        return Ruling.quantity(signal.inches.value, say("It carries {range}.", range=inches(signal.inches.value)), step)
    if signal.inches and signalling.distance > signal.inches.value:
        summary = say("Too far: the limit is {limit}.", limit=inches(signal.inches.value))
        return Ruling.forbidden(summary, step).headed(say("Out of range"))
    return Ruling.allowed(say("The signal reaches the unit."), step).headed(say("In range"))


class Repertoire(Situation):
    commands: Annotated[int, Field(ge=1, le=30), say("Different signal commands used")]


@rule_check("mb-signal-commands", say("Number of signal commands"), game=GAME, clauses=["mb-signals"])
def check_signal_commands(repertoire: Repertoire, rules: Rules) -> Ruling:
    limit = rules.number("signal-commands")
    most = limit.value
    if repertoire.commands > most and rules.reading("mb-gap-signal-count") == "miscount":
        most = len(rules.tables.commands)
    if repertoire.commands > most:
        return Ruling.forbidden(say("Too many commands: the limit is {n}.", n=most), rule(rules, limit.clause))
    return Ruling.allowed(say("That many commands may be used."), rule(rules, limit.clause))
