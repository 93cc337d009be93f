"""The two checks that are written in Python: one replays a list of events, and the other takes a throw of dice apart.

Their titles, clauses and facts stand in their games' packs like any other's, without rules.
"""

from collections.abc import Callable

from engine.checks.coded.move_order import opportunity_fire
from engine.checks.coded.movement import check_move
from engine.checks.rules import Rules
from engine.checks.ruling import Ruling
from engine.checks.situation import Situation

CODED: dict[tuple[str, str], Callable[[Situation, Rules], Ruling]] = {
    ("combat-commander", "cc-opportunity-fire"): opportunity_fire,
    ("mud-and-blood", "mb-move"): check_move,
}
"""By the ids of the game and of the check."""
