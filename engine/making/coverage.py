"""Where a table and what selects in it do not meet: overlaps, holes, and values beyond its ends."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise

from corpus.errors import UmpireError
from corpus.messages import Catalogue, Message
from engine.making.grids import Grid
from engine.making.notation import Dice, Modifier, dice_in, modifiers_in, odds_in
from engine.making.plans import SIDES, Axis, Plan, Side, keys_of
from kb.ranges import Range, overlap_in, range_in

say = Catalogue(__file__)

NEAREST, NO_RESULT, DOWN, UP = "nearest", "none", "down", "up"
_MOST_NAMED = 12
_LARGEST = 999


@dataclass(frozen=True)
class Question:
    id: str
    text: Message
    options: dict[str, Message]
    default: str | None = None


@dataclass
class Reach:
    """One side of the table, set against all that can select in it."""

    side: Side
    axis: Axis
    keys: list[str]
    """Ranges and odds are in rising order."""
    modifiers: list[Modifier] = field(default_factory=list)
    dice: Dice | None = None
    ranges: list[Range] = field(default_factory=list)
    odds: list[Fraction] = field(default_factory=list)
    bounds: tuple[int, int] = (0, _LARGEST)
    """Of each number that a player states."""
    holes: list[Range] = field(default_factory=list)
    answers: dict[str, str | None] = field(default_factory=dict)
    """To those of `below`, `above` and `rounding` that have to be asked."""

    @property
    def is_whole(self) -> bool:
        return all(bound % 1 == 0 for one in self.ranges for bound in (one.least, one.most) if math.isfinite(bound))


@dataclass
class Survey:
    reaches: dict[Side, Reach] = field(default_factory=dict)
    questions: list[Question] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)
    unanswered: list[Question] = field(default_factory=list)


def survey(grid: Grid, plan: Plan) -> Survey:
    """Raises where no check can be made, as for rows that overlap."""
    if len(grid.headings) < 2 or plan.row.by == plan.column.by == "fixed":
        raise UmpireError(say("Say what selects the row or the column."))
    found = Survey()
    _require_names(grid.keys)
    for side in SIDES:
        axis = plan.axis(side)
        reach = found.reaches[side] = Reach(side, axis, keys_of(grid, side))
        if axis.fixed >= len(reach.keys):
            raise UmpireError(say("Say what selects the row or the column."))
        if axis.by in ("choice", "fixed"):
            continue
        reach.modifiers = modifiers_in(axis.modifiers)
        for question in _on_odds(reach) if axis.by == "odds" else _on_ranges(reach, found.notes):
            answer = plan.answers.get(question.id)
            answer = reach.answers[question.id.partition("-")[2]] = answer or question.default
            found.questions.append(question)
            found.unanswered += [] if answer in question.options else [question]
    results = [row[1:] if plan.column.by != "fixed" else [row[1 + plan.column.fixed]] for row in grid.rows]
    if lacking := [key for key, cells in zip(grid.keys, results, strict=True) if not all(cells)]:
        found.notes.append(say("An empty cell gives no result. These rows have one: {rows}.", rows=_some(lacking)))
    if grid.left_out:
        found.notes.append(say("Left out, as no part of the table: {lines}", lines=_some(grid.left_out)))
    return found


def _require_names(keys: list[str]) -> None:
    if "" in keys:
        raise UmpireError(say("Row {row} has nothing in its first cell. Correct the table.", row=keys.index("") + 1))
    if twice := [key for key, count in Counter(keys).items() if count > 1]:
        raise _overlap(twice[0], twice[0])


def _overlap(one: str, other: str) -> UmpireError:
    return UmpireError(
        say("“{one}” and “{other}” overlap. Correct the table, so that only one applies.", one=one, other=other)
    )


def _on_ranges(reach: Reach, notes: list[Message]) -> list[Question]:
    _read_ranges(reach)
    least, most = reach.ranges[0].least, reach.ranges[-1].most
    if reach.dice:
        lowest, highest = min(reach.dice.totals), max(reach.dice.totals)
    else:
        lowest, highest = -reach.bounds[1] if reach.axis.by == "difference" else reach.bounds[0], reach.bounds[1]
    lowest += sum(min(modifier.amounts) for modifier in reach.modifiers)
    highest += sum(max(modifier.amounts) for modifier in reach.modifiers)
    reach.holes = _between(reach)
    if reach.dice and not reach.modifiers:
        reach.holes = [hole for hole in reach.holes if any(total in hole for total in reach.dice.totals)]
    if idle := [key for key, one in zip(reach.keys, reach.ranges, strict=True) if not _meets(one, lowest, highest)]:
        notes.append(say("No roll reaches {keys}. Are the dice and modifiers right?", keys=_some(idle)))
    if reach.holes:
        values = _some([_worded(hole) for hole in reach.holes])
        notes.append(say("The table has nothing for {values}, and the check will say so.", values=values))
    return _on_ends(reach, lowest < least, highest > most)


def _read_ranges(reach: Reach) -> None:
    reach.dice = dice_in(reach.axis.dice) if reach.axis.by == "dice" else None
    ranges = {}
    for key in reach.keys:
        if key in ranges:
            raise _overlap(key, key)
        covered = range_in(key)
        if not covered or (reach.dice and covered.least == covered.most and covered.least % 1):
            raise UmpireError(
                say(
                    "“{key}” is no number or range such as 2-4, 7+ or ≤1. Correct the table, or let the player choose. "
                    "A spreadsheet may have turned a range into a date.",
                    key=key[:40],
                )
            )
        ranges[key] = covered
    if both := overlap_in(ranges):
        raise _overlap(*both)
    reach.keys = sorted(ranges, key=ranges.__getitem__)
    reach.ranges = [ranges[key] for key in reach.keys]
    finite = [bound for one in reach.ranges for bound in (one.least, one.most) if math.isfinite(bound)]
    most = min(max(_LARGEST, 10 * int(max(map(abs, finite)))), 10**9)
    is_signed = reach.axis.by == "number" and (min(finite) < 0 or reach.ranges[0] == Range(-math.inf, 0))
    reach.bounds = (-most if is_signed else 0, most)


def _on_odds(reach: Reach) -> list[Question]:
    odds: dict[Fraction, str] = {}
    for key in reach.keys:
        if not (ratio := odds_in(key)):
            raise UmpireError(say("“{key}” is not odds such as 3:1. Correct the table.", key=key[:40]))
        if ratio in odds:
            raise _overlap(odds[ratio], key)
        odds[ratio] = key
    reach.odds, reach.bounds = sorted(odds), (1, _LARGEST)
    reach.keys = [odds[ratio] for ratio in reach.odds]
    options = {DOWN: say("Down, in the defender's favour"), UP: say("Up, in the attacker's favour")}
    rounding = Question(f"{reach.side}-rounding", say("How are odds in between rounded?"), options)
    is_open = reach.keys[0].startswith(("≤", "<")) or reach.keys[0].endswith(("-", "–", "−"))
    is_open_above = reach.keys[-1].startswith(("≥", ">")) or reach.keys[-1].endswith("+")
    reach.answers = {"below": NEAREST, "above": NEAREST}
    return [rounding, *_on_ends(reach, not is_open, not is_open_above)]


def _on_ends(reach: Reach, below: bool, above: bool) -> list[Question]:
    """A stated number that the table lacks is plainly outside it. For rolls and odds, games differ."""
    first, last = reach.keys[0], reach.keys[-1]
    ends = [("below", say("What counts below “{key}”?", key=first), first)] if below else []
    ends += [("above", say("What counts above “{key}”?", key=last), last)] if above else []
    return [
        Question(
            f"{reach.side}-{end}",
            text,
            {NEAREST: say("The same as “{key}”", key=key), NO_RESULT: say("The table gives no result")},
            None if reach.axis.by in ("dice", "odds") else NO_RESULT,
        )
        for end, text, key in ends
    ]


def _between(reach: Reach) -> list[Range]:
    whole = reach.is_whole or reach.dice
    holes = [
        Range(math.floor(one.most) + 1, math.ceil(other.least) - 1)
        if whole
        else Range(math.nextafter(one.most, math.inf), math.nextafter(other.least, -math.inf))
        for one, other in pairwise(reach.ranges)
    ]
    return [hole for hole in holes if hole.least <= hole.most]


def _meets(covered: Range, lowest: int, highest: int) -> bool:
    return covered.least <= highest and covered.most >= lowest


def _worded(hole: Range) -> str:
    return f"{hole.least:g}" if hole.least == hole.most else f"{hole.least:g} … {hole.most:g}"


def _some(texts: Sequence[str]) -> str:
    return "; ".join(text[:60] for text in texts[:_MOST_NAMED]) + ("; …" if len(texts) > _MOST_NAMED else "")
