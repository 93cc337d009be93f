"""From the facts of a move to the dice that are thrown for it and what is added to them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from corpus.messages import Catalogue, Translatable
from engine.checks.games.mud_and_blood.allowance import allowance, counts_among, crossing_cost
from engine.checks.games.mud_and_blood.common import (
    GAITS,
    WANTED,
    Comparison,
    Distance,
    Face,
    Hidden,
    Shock,
    action_dice,
    inches,
    over_budget,
    rule,
    signed,
)
from engine.checks.rules import LackingRule, Rules, stated_in
from engine.checks.ruling import Ruling, Step
from engine.checks.situation import Asked, Choices, FromTable, Situation
from engine.checks.validation import BadFact
from kb.records.forces.troops import Movement

say = Catalogue(__file__)

MOVERS = Choices(
    {
        "infantry": say("Infantry"),
        "cavalry": say("Cavalry"),
        "armour": say("Armoured vehicle"),
        "limber": say("Artillery limber"),
        "manhandled": say("Manhandled artillery"),
        "pack-animals": say("Pack animals"),
        "leader": say("Leader"),
        "runner": say("Runner"),
        "sentry": say("Sentry leaving his post"),
        "take-cover": say("Group taking cover on the End of Turn card"),
    }
)
GROUPS = Choices(
    {unit: MOVERS.labels[unit] for unit in ("infantry", "cavalry", "armour", "limber", "manhandled", "pack-animals")}
)
QUESTIONS = Choices(
    {
        "distance": say("The distance moved with the dice rolled"),
        "least": say("The least possible result"),
        "greatest": say("The greatest possible result"),
        "chance": say("The chance of success"),
        "reach": say("Whether the move covers the distance"),
        "dice": say("The number of dice"),
        "allowed": say("Whether it is allowed"),
    }
)


class Move(Situation):
    wanted: Annotated[str, QUESTIONS, WANTED, Asked()] = "distance"
    unit: Annotated[str, MOVERS, say("Who moves")] = "infantry"
    gait: Annotated[str, GAITS, say("Gait")]
    rolls: Annotated[tuple[Face, ...], Field(max_length=6), say("Dice rolled")]
    total: Annotated[int | None, Field(ge=1, le=36), say("Total of the dice rolled")] = None
    action_dice: Annotated[int, Field(ge=1, le=6), say("Action Dice spent on moving")]
    thrown: Annotated[int | None, Field(ge=1, le=12), say("Dice thrown in all")] = None
    distance: Annotated[Distance, Asked()]
    comparison: Comparison = "at-least"
    terrain: Annotated[str, FromTable("terrain"), say("Terrain")] = "open"
    later_terrain: Annotated[str | None, FromTable("terrain"), say("Terrain after the first die")] = None
    rolled_separately: Annotated[bool, say("The dice are rolled separately")] = True
    obstacle: Annotated[str | None, FromTable("crossings"), say("Obstacle crossed")] = None
    shock: Shock = 0
    heavy_load: Annotated[bool, say("Carrying a heavy load")] = False
    hidden: Hidden = False
    improved: Annotated[bool, say("An Action Die is spent to improve the roll")] = False
    with_group: Annotated[bool, say("The Leader is with a Group")] = False
    group_unit: Annotated[str, GROUPS, say("What the Leader's Group is")] = "infantry"
    mounted: Annotated[bool, say("The Sentry is mounted")] = False


@dataclass(frozen=True)
class Throw:
    """`modifiers` has an entry for each die that counts; any further dice are the lowest, and are discarded."""

    dice: int
    modifiers: tuple[int, ...]
    to_total: int
    steps: tuple[Step, ...]

    def counted(self, rolls: Sequence[int]) -> Sequence[int]:
        discarded = self.dice - len(self.modifiers)
        return sorted(rolls)[discarded:] if discarded else rolls

    def scores(self, rolls: Sequence[int], floor_dice: bool) -> list[int]:
        scores = [roll + modifier for roll, modifier in zip(self.counted(rolls), self.modifiers, strict=True)]
        return [max(score, 0) for score in scores] if floor_dice else scores

    def inches(self, rolls: Sequence[int], floor_dice: bool) -> int:
        return max(sum(self.scores(rolls, floor_dice)) + self.to_total, 0)


def _mover(move: Move) -> str:
    """Whose row of the movement table counts. A stated gait shows that a Leader's Group is on horseback."""
    if move.unit != "leader" or not move.with_group:
        return move.unit
    return "cavalry" if move.states("gait") and not move.states("group_unit") else move.group_unit


def _mounted_sentry(move: Move) -> bool:
    return move.unit == "sentry" and ((move.states("gait") and not move.states("mounted")) or move.mounted)


def _crosser(move: Move) -> str:
    """Whose rules for terrain and obstacles count."""
    return "cavalry" if _mounted_sentry(move) else _mover(move)


def barred_by_terrain(move: Move, rules: Rules) -> Ruling | None:
    for name in filter(None, (move.terrain, move.later_terrain)):
        closed_to = rules.tables.terrain[name].closed_to
        if closed_to and counts_among(_crosser(move), closed_to.value, rules):
            return Ruling.forbidden(say("These troops may not enter this terrain."), rule(rules, closed_to.clause))
    return None


def spend_action_dice(move: Move, rules: Rules) -> tuple[int, list[Step]] | Ruling:
    """The Action Dice that go into movement, or the ruling that the troops have too few."""
    other, steps = 0, []
    if move.obstacle:
        other, step = crossing_cost(move.obstacle, _crosser(move), rules)
        steps.append(step)
    if _fixed_roll(move, rules):
        if other:
            raise LackingRule("mb-gap-fixed-roll-obstacle")
        return 0, steps
    if move.improved:
        other += stated_in(rules.tables.actions["improve"].action_dice).value

    moving = _declared_dice(move, rules)
    holder = "blind" if _on_blind(move, moving, rules) else "group"
    available, has = allowance(holder, rules)
    only_budget = moving == available and not move.states("rolls") and move.wanted != "allowed"
    if moving is None or only_budget:  # a player who names all his dice means the other costs to come out of them
        moving = max(available - other, 0)
    if moving + other > available:
        return over_budget(action_dice(moving + other), action_dice(available), [*steps, has])
    if move.states("rolls") and move.states("action_dice") and move.action_dice not in (moving, moving + other):
        raise BadFact("rolls", say("their number does not fit the Action Dice spent."))
    return moving, [has, *steps]


def plan_throw(move: Move, moving: int, rules: Rules) -> Throw:
    row, per_die, steps = _row(move, rules)
    if _mover(move) != move.unit:
        steps.append(rule(rules, "mb-leader-with-group"))
    dice = _dice_thrown(move, row, moving, rules)
    if not row.fixed_dice:
        thrown = Step(say("Movement roll: {n}D6 inches.", n=dice), "mb-move-dice")
        steps.insert(len(steps) if move.unit == "infantry" else 0, thrown)

    counted = dice - 1 if row.drops_lowest and row.drops_lowest.value else dice
    by_terrain, terrain_steps = _terrain_modifiers(move, counted, rules)
    steps += terrain_steps
    if row.id != "manhandled" and move.heavy_load:  # the gun's own row already allows for its weight
        load = rules.number("load-per-die")
        per_die += load.value
        steps.append(_per_die_step(say("Heavy load"), load.value, load.clause))

    modifiers, to_total = [per_die + modifier for modifier in by_terrain], 0
    if moving and move.improved:
        bonus = rules.number("second-die-bonus")
        modifiers[0] += bonus.value
        added = say("A further Action Die adds {bonus} to the first die.", bonus=signed(bonus.value))
        steps.append(Step(added, bonus.clause))
    if move.shock:
        per_shock = rules.number("inches-per-shock")
        lost = -per_shock.value * move.shock
        to_total -= lost
        steps.append(Step(say("Shock takes {lost} off the whole move.", lost=inches(lost)), per_shock.clause))
    return Throw(dice, tuple(modifiers), to_total, tuple(steps))


def _fixed_roll(move: Move, rules: Rules) -> bool:
    row = rules.tables.movement.get(_mover(move))
    return bool(row and row.fixed_dice)


def _declared_dice(move: Move, rules: Rules) -> int | None:
    """None where the question leaves it open, so that all the dice to spare may go into moving."""
    if move.states("rolls"):
        return _trot_dice(move, rules) if _trots(move) else len(move.rolls)
    if move.states("action_dice") or move.total is not None or move.wanted in ("least", "chance", "dice"):
        return move.action_dice
    return None


def _trots(move: Move) -> bool:
    return _mover(move) in ("cavalry", "limber") and move.gait == "trot"


def _trot_dice(move: Move, rules: Rules) -> int:
    """The Action Dice that gave the dice rolled: the fewest that either reading of the extra die allows."""
    extra = stated_in(rules.tables.movement["cavalry-trot"].extra_dice).value
    if move.states("action_dice") and len(move.rolls) == move.action_dice + extra:
        return move.action_dice
    per_action_die, rest = divmod(len(move.rolls), 1 + extra)
    return max(len(move.rolls) - extra, 1) if rest else per_action_die


def _on_blind(move: Move, moving: int | None, rules: Rules) -> bool:
    """Only a Blind has this many dice, so the default would be a guess."""
    if moving == allowance("blind", rules)[0]:
        move.require("hidden")
    return move.hidden


def _row(move: Move, rules: Rules) -> tuple[Movement, int, list[Step]]:
    """The row of the movement table, the inches that it adds to each die, and the way to it."""
    table = rules.tables.movement
    name, steps = _mover(move), []
    if _mounted_sentry(move):
        bonus = rules.supplied("mb-gap-mounted-sentry")
        faster = _per_die_step(MOVERS.labels["cavalry"], bonus, "mb-cavalry")
        return table[name], bonus, [rule(rules, table[name].clause), faster]
    if name in ("leader", "runner"):
        bonus = rules.supplied("mb-gap-leader-speed")
        return table["leader"], bonus, [_per_die_step(table["leader"].name, bonus, table["leader"].clause)]
    if name == "limber":
        steps.append(rule(rules, table[name].clause))
    if name in ("cavalry", "limber"):
        if move.gait == "gallop":
            bonus = rules.supplied("mb-gap-gallop-distance")
            return table["cavalry-walk"], bonus, [_per_die_step(GAITS.labels["gallop"], bonus, "mb-move-trot")]
        name = f"cavalry-{move.gait}"
    row = table[name]
    return row, row.per_die.value if row.per_die else 0, [*steps, rule(rules, row.clause)]


def _dice_thrown(move: Move, row: Movement, moving: int, rules: Rules) -> int:
    if row.fixed_dice:
        counts = [row.fixed_dice.value]
    else:
        plain = moving * rules.number("dice-per-action-die").value
        extra = row.extra_dice.value if row.extra_dice and moving else 0
        counts = sorted({plain + extra, plain + extra * moving})
    if move.states("rolls"):
        if len(move.rolls) not in counts:
            expected = "/".join(map(str, counts))
            raise BadFact("rolls", say("the number of dice rolled must be {dice}.", dice=expected))
        return len(move.rolls)
    if move.thrown in counts:
        return stated_in(move.thrown)
    if move.thrown:
        raise BadFact("thrown", say("the number of dice rolled must be {dice}.", dice="/".join(map(str, counts))))
    if len(counts) > 1 and rules.reading("mb-gap-trot-extra-die") == "per-action-die":
        return counts[-1]
    return counts[0]


def _terrain_modifiers(move: Move, dice: int, rules: Rules) -> tuple[list[int], list[Step]]:
    first = later = rules.tables.terrain[move.terrain]
    mixed = move.later_terrain not in (None, move.terrain)
    if move.later_terrain and mixed and dice > 1 and move.rolled_separately:
        later = rules.tables.terrain[move.later_terrain]
    if later is not first:
        message = say(
            "First die: {first}, {first_modifier}. Further dice: {later}, {later_modifier}.",
            first=first.name,
            first_modifier=signed(first.per_die.value),
            later=later.name,
            later_modifier=signed(later.per_die.value),
        )
        steps = [rule(rules, terrain.clause) for terrain in (first, later) if terrain.per_die.value]
        steps.append(Step(message, "mb-mixed-terrain"))
    else:
        steps = [_per_die_step(first.name, first.per_die.value, first.per_die.clause)] if first.per_die.value else []
        steps += [rule(rules, "mb-mixed-terrain")] if mixed else []
    if steps and move.states("hidden") and move.hidden:
        steps.insert(0, rule(rules, "mb-blind-terrain"))
    return [(later if die else first).per_die.value for die in range(dice)], steps


def _per_die_step(cause: Translatable, modifier: int, clause: str) -> Step:
    return Step(say("{cause}: {modifier} on each die.", cause=cause, modifier=signed(modifier)), clause)
