"""What the cards do, and when they are in the deck."""

from typing import Annotated

from pydantic import Field

from corpus.messages import Catalogue
from engine.checks.games.mud_and_blood.common import (
    GAME,
    WANTED,
    Initiative,
    action_dice,
    initiative,
    over_budget,
    rule,
    within_budget,
)
from engine.checks.games.mud_and_blood.leaders import after_disagreement
from engine.checks.registry import rule_check
from engine.checks.rules import Rules, stated_in
from engine.checks.ruling import Ruling, Step
from engine.checks.situation import Asked, Choices, FromTable, Situation

say = Catalogue(__file__)

British = Annotated[bool, say("The force is British (BEF)")]
DiceAsked = Annotated[int | None, Field(ge=1, le=10), say("Action Dice that the player wants to use")]


class Deck(Situation):
    card: Annotated[str, FromTable("cards"), say("Card")]
    british: British
    can_run_out: Annotated[bool, say("A unit could run out of ammunition")] = True


@rule_check(
    "mb-card-in-deck",
    say("Whether a card may be in the deck"),
    game=GAME,
    clauses=["mb-out-of-ammo-deck", "mb-mad-minute", "mb-disagreement", "mb-dynamic-general", "mb-air-support"],
)
def check_card_in_deck(deck: Deck, rules: Rules) -> Ruling:
    card = rules.tables.cards[deck.card]
    if card.in_deck is None:
        return Ruling("cited", say("The text does not say when this card is in the deck."), (rule(rules, card.clause),))
    step = rule(rules, card.in_deck.clause)
    if (card.id == "mad-minute" and not deck.british) or (card.id == "out-of-ammo" and not deck.can_run_out):
        return Ruling.forbidden(say("The card does not belong in this deck."), step)
    return Ruling.allowed(say("The card may be in the deck."), step)


class ExtraMove(Situation):
    action_dice: DiceAsked = None


@rule_check("mb-dynamic-general", say("Dynamic General card"), game=GAME, clauses=["mb-dynamic-general"])
def check_dynamic_general(move: ExtraMove, rules: Rules) -> Ruling:
    dice = stated_in(rules.tables.cards["dynamic-general"].action_dice)
    return _granting(dice.value, move.action_dice, rule(rules, dice.clause))


class MadMinute(Situation):
    wanted: Annotated[
        str, Choices({"dice": say("The number of dice"), "allowed": say("Whether it is allowed")}), WANTED, Asked()
    ] = "dice"
    british: British = True
    year: Annotated[int, Field(ge=1914, le=1920), say("Year")]
    first_half: Annotated[bool, say("It is the first half of the year")]
    action_dice: DiceAsked = None


@rule_check("mb-mad-minute", say("Mad Minute card"), game=GAME, clauses=["mb-mad-minute"])
def check_mad_minute(fire: MadMinute, rules: Rules) -> Ruling:
    card = rules.tables.cards["mad-minute"]
    step = rule(rules, card.clause)
    if not fire.british:
        return Ruling.forbidden(say("Only the British get a Mad Minute."), step)
    if fire.year == rules.number("mad-minute-year").value:
        dice, gaps = stated_in(card.early_action_dice).value, []
    elif fire.year == rules.number("mad-minute-later-year").value and fire.first_half:
        dice, gaps = stated_in(card.later_action_dice).value, ["mb-gap-mad-minute-period"]
    else:
        return Ruling.forbidden(say("The card gives no extra fire this late in the war."), step)
    ruling = _granting(dice, fire.action_dice, step)
    if fire.wanted == "allowed" and fire.action_dice is None:
        ruling = Ruling.allowed(ruling.summary, step)
    return ruling.noting(*gaps)


def _granting(dice: int, asked: int | None, step: Step) -> Ruling:
    if asked is None:
        return Ruling.quantity(dice, say("The card gives {dice}.", dice=action_dice(dice)), step)
    budget = within_budget if asked <= dice else over_budget
    return budget(action_dice(asked), action_dice(dice), [step])


class FireWithoutAmmo(Situation):
    has_fired: Annotated[bool, say("The Group fired before the card was drawn")] = True
    short_range: Annotated[bool, say("The target is at short range")]
    distance: Annotated[float | None, Field(ge=0, le=500), say("Distance in inches")] = None


@rule_check("mb-out-of-ammo", say("Firing after the Out of Ammo card"), game=GAME, clauses=["mb-out-of-ammo-effect"])
def check_out_of_ammo(fire: FireWithoutAmmo, rules: Rules) -> Ruling:
    step = rule(rules, "mb-out-of-ammo-effect")
    if not fire.has_fired:
        return Ruling.allowed(say("The card does not affect a Group that had not fired."), step)
    if fire.distance is None or fire.states("short_range"):
        short = fire.short_range
    else:
        short = fire.distance <= rules.supplied("mb-gap-short-range")
    if short:
        return Ruling.allowed(say("The Group may still fire at short range."), step)
    ruling = Ruling.forbidden(say("The Group may fire only at short range."), step)
    return ruling.noting("mb-gap-ammo-which-groups")


class Disagreeing(Situation):
    initiative: Initiative
    next_leader: Annotated[bool, say("He is the next Leader after the card")] = True
    same_turn: Annotated[bool, say("It is still the same turn")] = True


@rule_check("mb-disagreement", say("Disagreement card"), game=GAME, clauses=["mb-disagreement"])
def check_disagreement(leader: Disagreeing, rules: Rules) -> Ruling:
    reduced, step = after_disagreement(leader.initiative, rules)
    points = reduced if leader.next_leader and leader.same_turn else leader.initiative
    return Ruling.quantity(points, say("The Leader has {points}.", points=initiative(points)), step)
