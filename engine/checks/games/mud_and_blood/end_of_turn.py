"""What troops may do when the End of Turn card activates them."""

from collections import Counter
from typing import Annotated, Protocol

from pydantic import Field

from corpus.messages import Catalogue
from engine.checks.games.mud_and_blood.allowance import action_cost, allowance
from engine.checks.games.mud_and_blood.common import GAITS, GAME, action_dice, over_budget, rule
from engine.checks.registry import rule_check
from engine.checks.rules import Rules
from engine.checks.ruling import Ruling
from engine.checks.situation import Choices, Situation

say = Catalogue(__file__)

ACTIONS, COVER, CAVALRY = "mb-end-of-turn-actions", "mb-end-of-turn-cover", "mb-cavalry-end-of-turn"
ALWAYS_OPEN = ("spot", "fire", "reload", "improve", "take-cover")
LAST_ACTIONS = Choices(
    {
        "spot": say("Spot"),
        "fire": say("Fire"),
        "reload": say("Reload"),
        "continue-order": say("Carry on with an order"),
        "new-order": say("Start a new order"),
        "move": say("Move"),
        "take-cover": say("Move into cover"),
    }
)

Gait = Annotated[str | None, GAITS, say("Gait, if it is cavalry")]
OrderedToMove = Annotated[bool, say("It has an earlier order to move")]


class Troops(Protocol):
    @property
    def gait(self) -> str | None: ...
    @property
    def ordered_to_move(self) -> bool: ...


class EndOfTurn(Situation):
    """An action that is both in `action` and in `actions` counts once."""

    action: Annotated[str, LAST_ACTIONS, say("Action")]
    actions: Annotated[tuple[str, ...] | None, LAST_ACTIONS, Field(max_length=10), say("Several actions")] = None
    already_activated: Annotated[bool, say("Already activated this turn")] = False
    gait: Gait = None
    ordered_to_move: OrderedToMove = False


@rule_check(
    "mb-end-of-turn",
    say("Acting on the End of Turn card"),
    game=GAME,
    clauses=[ACTIONS, COVER, CAVALRY, "mb-activation", "mb-action-dice"],
)
def check_end_of_turn(turn: EndOfTurn, rules: Rules) -> Ruling:
    if turn.already_activated:
        summary = say("The End of Turn card activates only troops that have not been activated yet.")
        riding = turn.gait in ("trot", "gallop") and "move" in _counted(turn)
        return Ruling.forbidden(summary, rule(rules, CAVALRY if riding else "mb-activation"))
    counts = _counted(turn)
    if refusal := refusal_at_end_of_turn(counts, turn, rules):
        return refusal
    steps = [rule(rules, ACTIONS)] if set(counts) != {"take-cover"} else []
    if counts.total() > 1:
        available, has = allowance("group", rules)
        # Carrying on with an order takes at least the die of a move.
        costs = (action_cost("move" if name == "continue-order" else name, rules) for name in counts.elements())
        if (needed := sum(costs)) > available:
            return over_budget(action_dice(needed), action_dice(available), [*steps, has])
        steps.insert(0, has)
    if "take-cover" in counts:
        steps.append(rule(rules, COVER))
    riding = "move" in counts and turn.gait in ("trot", "gallop")
    if riding:
        steps.append(rule(rules, CAVALRY))
    ruling = Ruling.allowed(say("This is allowed on the End of Turn card."), *steps)
    return ruling.noting("mb-gap-charge-reference") if riding else ruling


def _counted(turn: EndOfTurn) -> Counter[str]:
    return Counter([turn.action] if turn.states("action") or not turn.actions else []) | Counter(turn.actions)


def refusal_at_end_of_turn(counts: Counter[str], troops: Troops, rules: Rules) -> Ruling | None:
    """The ruling on the first of these actions that the card does not open to a Group."""
    for action in counts:
        if not _is_open(action, troops, rules):
            walking = [rule(rules, CAVALRY)] if action == "move" and troops.gait else []
            summary = say("This is not allowed on the End of Turn card.")
            return Ruling.forbidden(summary, rule(rules, ACTIONS), *walking)
    if counts["take-cover"] > 1:
        summary = say("The text does not say whether the move into cover may be repeated.")
        return Ruling("cited", summary, (rule(rules, COVER),))
    return None


def _is_open(action: str, troops: Troops, rules: Rules) -> bool:
    if action == "move" and troops.gait in ("trot", "gallop"):
        return True
    if action in ("move", "continue-order") and troops.ordered_to_move:
        return rules.reading("mb-gap-end-of-turn-move") == "carries-on"
    return action in (*ALWAYS_OPEN, "continue-order")
