"""A game's tables of who may do what, by action."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from kb.game import Game
from kb.tables import Row

CONDITIONS = "permission-conditions"
_ASSUMING = {True: "assumes", False: "assumes_not"}


@dataclass(frozen=True)
class Action:
    assumes: dict[str, bool]
    """Conditions that are taken to hold, or not to, where nobody says otherwise."""
    clauses: tuple[str, ...]


@cache
def load_actions(game: Game) -> dict[str, Action]:
    if not {"permissions", "permission-actions", CONDITIONS} <= game.tables.keys():
        return {}
    rules, conditions = game.tables["permissions"].rows.values(), game.tables[CONDITIONS].rows
    return {
        name: Action(
            {one: so for so in (True, False) for one in _cell(row, _ASSUMING[so]) if one in conditions},
            tuple(rule.clause for rule in rules if _cell(rule, "action") == name),
        )
        for name, row in game.tables["permission-actions"].rows.items()
    }


def _cell(row: Row, column: str) -> Any:
    return (row.cells[column].value or ()) if column in row.cells else ()
