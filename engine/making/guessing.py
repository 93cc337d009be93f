"""The likeliest way to read a table, for the umpire to confirm or change."""

import re
from contextlib import suppress

from corpus.errors import UmpireError
from corpus.text import fold
from engine.making.grids import Grid
from engine.making.notation import DICE, LONGEST_LABEL, dice_in, odds_in
from engine.making.plans import Axis, Plan
from kb.ranges import Range, overlap_in, range_in

_ROLL = re.compile(r"\b(?:roll|die\b|dice|score|\w*wurf|augen|jet|des?\b|lancer|брос|кубик|кост[ьи])")
_DIFFERENCE = re.compile(r"differen|ecart|разн(?:ица|ость)")
_TELLING = ("D6", "2D6", "3D6", "D20", "D66", "D100")
"""Rows that span just what these show are taken for a roll. A table from 1 to 10 may as well be of levels."""
_COMMON = ("D6", "2D6", "D10", "D8", "D12", "D4", "3D6", "D20", "2D10", "D66", "D100")


def guess(grid: Grid) -> Plan:
    corner, headings, above = grid.headings[0], grid.headings[1:], grid.title[:LONGEST_LABEL]
    if len(grid.rows) == 1:
        return Plan(above or grid.keys[0], Axis("fixed"), _axis(headings, corner, above), grid.rule)
    column = _axis(headings, "", "", may_roll=False) if len(headings) > 1 else Axis("fixed")
    if column.by == "choice" and not _are_alike(grid):
        column = Axis("fixed")
    is_list = column.by == "fixed" and headings[0]
    return Plan(above or (headings[0] if is_list else ""), _axis(grid.keys, corner, above), column, grid.rule)


def _axis(keys: list[str], heading: str, title: str, may_roll: bool = True) -> Axis:
    ranges = {key: covered for key in keys if (covered := range_in(key))}
    are_ranges = 2 * len(ranges) > len(keys)
    # 1-2 may be either, but no table of ranges has 1-1 beside it.
    if all(map(odds_in, keys)) and (not are_ranges or (any(odds_in(key) == 1 for key in keys) and overlap_in(ranges))):
        return Axis("odds")
    if not are_ranges:
        return Axis("choice", label=heading)
    if may_roll and (dice := _dice(list(ranges.values()), heading, title)):
        return Axis("dice", dice=dice)
    return Axis("difference") if _DIFFERENCE.search(fold(heading)) else Axis("number", label=heading)


def _dice(ranges: list[Range], heading: str, title: str) -> str | None:
    for text in (heading, *(found[0] for words in (heading, title) for found in DICE.finditer(words))):
        with suppress(UmpireError):
            dice_in(text)
            return text
    span = min(one.least for one in ranges), max(one.most for one in ranges)
    totals = {dice: dice_in(dice).totals for dice in _COMMON}
    exact = [dice for dice in _COMMON if (min(totals[dice]), max(totals[dice])) == span]
    if not _ROLL.search(fold(heading)):
        return next((dice for dice in exact if dice in _TELLING and not _DIFFERENCE.search(fold(heading))), None)

    def misfit(dice: str) -> tuple[int, int, bool]:
        unreached = sum(not any(total in one for total in totals[dice]) for one in ranges)
        return unreached, sum(not span[0] <= total <= span[1] for total in totals[dice]), min(totals[dice]) != span[0]

    return exact[0] if exact else min(_COMMON, key=misfit)


def _are_alike(grid: Grid) -> bool:
    """Whether each column holds the same kind of result as another, as for infantry and for cavalry."""
    columns = [{cell for cell in cells if any(map(str.isalnum, cell))} for cells in [*zip(*grid.rows, strict=True)][1:]]
    return all(any(one & other for other in columns if other is not one) for one in columns)
