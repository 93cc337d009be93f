"""From the facts of a move to the dice that are thrown for it and what is added to them."""

from collections.abc import Sequence
from dataclasses import dataclass

from corpus.messages import Catalogue, Message, Translatable
from engine.checks.coded.move_costs import action_dice, allowance, counts_among, crossing_cost, quoted
from engine.checks.rules import LackingRule, Rules
from engine.checks.ruling import Ruling, Step
from engine.checks.situation import Situation
from engine.checks.validation import BadFact
from kb.tables import Row

say = Catalogue(__file__)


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


def inches(n: float) -> Message:
    return say.plural("{n} inch", "{n} inches", n=int(n) if n == int(n) else n)


def _mover(move: Situation) -> str:
    """Whose row of the movement table counts. A stated gait shows that a Leader's Group is on horseback."""
    if move["unit"] != "leader" or not move["with_group"]:
        return str(move["unit"])
    return "cavalry" if move.states("gait") and not move.states("group_unit") else move["group_unit"]


def _mounted_sentry(move: Situation) -> bool:
    return move["unit"] == "sentry" and ((move.states("gait") and not move.states("mounted")) or move["mounted"])


def _crosser(move: Situation) -> str:
    """Whose rules for terrain and obstacles count."""
    return "cavalry" if _mounted_sentry(move) else _mover(move)


def barred_by_terrain(move: Situation, rules: Rules) -> Ruling | None:
    for name in filter(None, (move["terrain"], move["later_terrain"])):
        closed_to = rules.row("terrain", name).cells.get("closed_to")
        if closed_to and counts_among(_crosser(move), closed_to.value, rules):
            return Ruling.forbidden(say("These troops may not enter this terrain."), quoted(rules, closed_to.clause))
    return None


def spend_action_dice(move: Situation, rules: Rules) -> tuple[int, list[Step]] | Ruling:
    """The Action Dice that go into movement, or the ruling that the troops have too few."""
    other, steps = 0, []
    if move["obstacle"]:
        other, step = crossing_cost(move["obstacle"], _crosser(move), rules)
        steps.append(step)
    if _fixed_roll(move, rules):
        if other:
            raise LackingRule("mb-gap-fixed-roll-obstacle")
        return 0, steps
    if move["improved"]:
        other += rules.row("actions", "improve").cells["action_dice"].value

    moving = _declared_dice(move, rules)
    holder = "blind" if _on_blind(move, moving, rules) else "group"
    available, has = allowance(holder, rules)
    only_budget = moving == available and not move.states("rolls") and move["wanted"] != "allowed"
    if moving is None or only_budget:  # a player who names all his dice means the other costs to come out of them
        moving = max(available - other, 0)
    if moving + other > available:
        needed, limit = action_dice(moving + other), action_dice(available)
        summary = say("Not possible: it takes {needed}, and the limit is {available}.", needed=needed, available=limit)
        return Ruling.forbidden(summary, *steps, has)
    if move.states("rolls") and move.states("action_dice") and move["action_dice"] not in (moving, moving + other):
        raise BadFact("rolls", say("their number does not fit the Action Dice spent."))
    return moving, [has, *steps]


def plan_throw(move: Situation, moving: int, rules: Rules) -> Throw:
    row, per_die, steps = _row(move, rules)
    if _mover(move) != move["unit"]:
        steps.append(quoted(rules, "mb-leader-with-group"))
    dice = _dice_thrown(move, row, moving, rules)
    if "fixed_dice" not in row.cells:
        thrown = Step(say("Movement roll: {n}D6 inches.", n=dice), "mb-move-dice")
        steps.insert(len(steps) if move["unit"] == "infantry" else 0, thrown)

    counted = dice - 1 if _cell(row, "drops_lowest") else dice
    by_terrain, terrain_steps = _terrain_modifiers(move, counted, rules)
    steps += terrain_steps
    load, load_steps = _load(move, rules)
    steps += load_steps

    modifiers, to_total = [per_die + load + modifier for modifier in by_terrain], 0
    if moving and move["improved"]:
        bonus = rules.number("second-die-bonus")
        modifiers[0] += bonus.value
        added = say("A further Action Die adds {bonus} to the first die.", bonus=_signed(bonus.value))
        steps.append(Step(added, bonus.clause))
    if move["shock"]:
        per_shock = rules.number("inches-per-shock")
        lost = -per_shock.value * move["shock"]
        to_total -= lost
        steps.append(Step(say("Shock takes {lost} off the whole move.", lost=inches(lost)), per_shock.clause))
    return Throw(dice, tuple(modifiers), to_total, tuple(steps))


def bonus_per_die(move: Situation, rules: Rules) -> tuple[int, list[Step]]:
    return _row(move, rules)[1:]


def penalty_per_die(move: Situation, rules: Rules) -> tuple[int, list[Step]]:
    """What the terrain and a load take off a die. Where the terrain changes, that is the first die."""
    [by_terrain], steps = _terrain_modifiers(move, 1, rules)
    load, load_steps = _load(move, rules)
    return -by_terrain - load, steps + load_steps or [quoted(rules, "mb-move-dice")]


def _load(move: Situation, rules: Rules) -> tuple[int, list[Step]]:
    if _mover(move) == "manhandled" or not move["heavy_load"]:  # the gun's own row already allows for its weight
        return 0, []
    load = rules.number("load-per-die")
    return load.value, [_per_die_step(say("Heavy load"), load.value, load.clause)]


def _fixed_roll(move: Situation, rules: Rules) -> bool:
    row = rules.game.tables["movement"].rows.get(_mover(move))
    return bool(row and "fixed_dice" in row.cells)


def _declared_dice(move: Situation, rules: Rules) -> int | None:
    """None where the question leaves it open, so that all the dice to spare may go into moving."""
    if move.states("rolls"):
        return _trot_dice(move, rules) if _trots(move) else len(move["rolls"])
    counts = move["wanted"] in ("least", "chance", "dice", "total-penalty", "total-bonus")
    if move.states("action_dice") or move["total"] is not None or counts:
        return int(move["action_dice"])
    return None


def _trots(move: Situation) -> bool:
    return _mover(move) in ("cavalry", "limber") and move["gait"] == "trot"


def _trot_dice(move: Situation, rules: Rules) -> int:
    """The Action Dice that gave the dice rolled: the fewest that either reading of the extra die allows."""
    extra = rules.row("movement", "cavalry-trot").cells["extra_dice"].value
    if move.states("action_dice") and len(move["rolls"]) == move["action_dice"] + extra:
        return int(move["action_dice"])
    per_action_die, rest = divmod(len(move["rolls"]), 1 + extra)
    return max(len(move["rolls"]) - extra, 1) if rest else per_action_die


def _on_blind(move: Situation, moving: int | None, rules: Rules) -> bool:
    """Only a Blind has this many dice, so the default would be a guess."""
    if moving == allowance("blind", rules)[0]:
        move.require("hidden")
    return bool(move["hidden"])


def _row(move: Situation, rules: Rules) -> tuple[Row, int, list[Step]]:
    """The row of the movement table, the inches that it adds to each die, and the way to it."""
    name, steps = _mover(move), []
    if _mounted_sentry(move):
        bonus = rules.supplied("mb-gap-mounted-sentry")
        faster = _per_die_step(move.facts["unit"].choices["cavalry"], bonus, "mb-cavalry")
        return rules.row("movement", name), bonus, [quoted(rules, rules.row("movement", name).clause), faster]
    if name in ("leader", "runner"):
        bonus = rules.supplied("mb-gap-leader-speed")
        row = rules.row("movement", "leader")
        return row, bonus, [_per_die_step(row.name, bonus, row.clause)]
    if name == "limber":
        steps.append(quoted(rules, rules.row("movement", name).clause))
    if name in ("cavalry", "limber"):
        if move["gait"] == "gallop":
            bonus = rules.supplied("mb-gap-gallop-distance")
            return (
                rules.row("movement", "cavalry-walk"),
                bonus,
                [_per_die_step(move["gait"].label, bonus, "mb-move-trot")],
            )
        name = "cavalry-" + move["gait"]
    row = rules.row("movement", name)
    return row, _cell(row, "per_die"), [*steps, quoted(rules, row.clause)]


def _dice_thrown(move: Situation, row: Row, moving: int, rules: Rules) -> int:
    if "fixed_dice" in row.cells:
        counts = [_cell(row, "fixed_dice")]
    else:
        plain = moving * rules.number("dice-per-action-die").value
        extra = _cell(row, "extra_dice") if moving else 0
        counts = sorted({plain + extra, plain + extra * moving})
    if move.states("rolls"):
        if len(move["rolls"]) not in counts:
            expected = "/".join(map(str, counts))
            raise BadFact("rolls", say("the number of dice rolled must be {dice}.", dice=expected))
        return len(move["rolls"])
    if move["thrown"] in counts:
        return int(move["thrown"])
    if move["thrown"]:
        raise BadFact("thrown", say("the number of dice rolled must be {dice}.", dice="/".join(map(str, counts))))
    if len(counts) > 1 and rules.reading("mb-gap-trot-extra-die") == "per-action-die":
        return counts[-1]
    return counts[0]


def _terrain_modifiers(move: Situation, dice: int, rules: Rules) -> tuple[list[int], list[Step]]:
    first = later = rules.row("terrain", move["terrain"])
    mixed = move["later_terrain"] not in (None, move["terrain"])
    if move["later_terrain"] and mixed and dice > 1 and move["rolled_separately"]:
        later = rules.row("terrain", move["later_terrain"])
    if later is not first:
        message = say(
            "First die: {first}, {first_modifier}. Further dice: {later}, {later_modifier}.",
            first=first.name,
            first_modifier=_signed(_cell(first, "per_die")),
            later=later.name,
            later_modifier=_signed(_cell(later, "per_die")),
        )
        steps = [quoted(rules, terrain.clause) for terrain in (first, later) if _cell(terrain, "per_die")]
        steps.append(Step(message, "mb-mixed-terrain"))
    else:
        steps = (
            [_per_die_step(first.name, _cell(first, "per_die"), first.cells["per_die"].clause)]
            if _cell(first, "per_die")
            else []
        )
        steps += [quoted(rules, "mb-mixed-terrain")] if mixed else []
    if steps and move.states("hidden") and move["hidden"]:
        steps.insert(0, quoted(rules, "mb-blind-terrain"))
    return [_cell(later if die else first, "per_die") for die in range(dice)], steps


def _per_die_step(cause: Translatable, modifier: int, clause: str) -> Step:
    return Step(say("{cause}: {modifier} on each die.", cause=cause, modifier=_signed(modifier)), clause)


def _cell(row: Row, column: str) -> int:
    return int(row.cells[column].value) if column in row.cells else 0


def _signed(number: int) -> str:
    return f"{number:+}" if number else "0"
