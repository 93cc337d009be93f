"""One opportunity fire attack, and how many a move allows."""

from typing import Annotated

from pydantic import Field

from corpus.messages import Catalogue
from engine.checks.games.combat_commander import GAME
from engine.checks.games.combat_commander.broken import CANNOT_FIRE, UNIT, Broken
from engine.checks.games.combat_commander.hindrances import MINIMUM, Firepower, Hindrance, too_weak
from engine.checks.registry import rule_check
from engine.checks.rules import Rules
from engine.checks.ruling import Ruling, Step
from engine.checks.situation import Situation

say = Catalogue(__file__)

TRIGGER, STAY, LIMIT = "cc-opportunity-fire", "cc-stay-activated", "cc-one-attack-per-expenditure"
CLAUSES = (TRIGGER, LIMIT, STAY, "cc-no-ordnance", UNIT, MINIMUM)

NO_MOVE_ORDER = Step(say("Opportunity fire happens only during an enemy Move Order."), TRIGGER)
NO_NEW_HEX = Step(say("Opportunity fire needs an enemy unit that has just entered a new hex."), TRIGGER)
NOT_IN_PLACE = Step(say("MP spent without entering a new hex allow no attack."), TRIGGER)
NO_CARD = Step(say("Units must be activated by a Fire Action played during this Move Order."), TRIGGER)

Ordnance = Annotated[bool, say("Ordnance fires")]
AttackFirepower = Annotated[Firepower | None, say("Firepower")]
LargestHindrance = Annotated[Hindrance, say("Largest hindrance")]


class Shot(Situation):
    move_order: Annotated[bool, say("The enemy is carrying out a Move Order")] = True
    new_hex: Annotated[bool, say("An enemy unit has just entered a new hex")] = True
    spent_in_place: Annotated[bool, say("It has just spent MP without entering a hex")] = False
    at_that_hex: Annotated[bool, say("The attack is at the hex that it is now in")] = True
    activated: Annotated[bool, say("The firing units were activated earlier in this Move Order")] = False
    fire_action: Annotated[bool, say("A Fire Action is played for them now")] = True
    attacks: Annotated[int, Field(ge=1, le=20), say("Attacks on this expenditure of MP, this one included")] = 1
    ordnance: Ordnance = False
    broken: Broken = False
    firepower: AttackFirepower = None
    hindrance: LargestHindrance = 0


class Move(Situation):
    hexes: Annotated[int, Field(ge=0, le=40), say("Hexes entered, each with an expenditure of MP")]
    expenditures_in_place: Annotated[int, Field(ge=0, le=40), say("Expenditures of MP without a new hex")] = 0
    attacks_made: Annotated[int, Field(ge=0, le=40), say("Attacks already made")] = 0


@rule_check("cc-opportunity-shot", say("One opportunity fire attack"), game=GAME, clauses=CLAUSES)
def opportunity_shot(shot: Shot, rules: Rules) -> Ruling:
    if refusal := _refusal(shot, rules):
        return Ruling.forbidden_by(refusal)
    if shot.activated:
        return Ruling.allowed_by(Step(say("The units are still activated and may attack that hex."), STAY))
    return Ruling.allowed_by(Step(say("The Fire Action activates the units, and they may attack that hex."), TRIGGER))


@rule_check(
    "cc-most-attacks", say("Most opportunity fire attacks in a move"), game=GAME, clauses=[LIMIT, TRIGGER, STAY]
)
def most_attacks(move: Move, rules: Rules) -> Ruling:
    chances = move.hexes
    # Units are activated only when a hex is entered, so without one no expenditure can be fired on.
    if move.hexes and move.expenditures_in_place and _fires_in_place(rules):
        chances += move.expenditures_in_place
    attacks = max(0, chances * rules.number("attacks-per-expenditure").value - move.attacks_made)
    steps = [Step(say("Activated units may fire again during the same Move Order."), STAY)] if chances > 1 else []
    summary = say.plural("At most {n} attack can be made.", "At most {n} attacks can be made.", n=attacks)
    return Ruling.worked_out(attacks, *steps, _limit(rules), Step(summary, LIMIT))


def _refusal(shot: Shot, rules: Rules) -> Step | None:
    if shot.ordnance:
        return Step(say("Ordnance may not be used for opportunity fire."), "cc-no-ordnance")
    if shot.broken:
        return CANNOT_FIRE
    if not shot.move_order:
        return NO_MOVE_ORDER
    if shot.attacks > rules.number("attacks-per-expenditure").value:
        return _limit(rules)
    if not (shot.activated or shot.fire_action):
        return NO_CARD
    if shot.firepower is not None and (refusal := too_weak(shot.firepower - shot.hindrance, rules)):
        return refusal
    if not shot.at_that_hex:
        return Step(say("The attack must be at the hex that the unit has just entered."), TRIGGER)
    if shot.spent_in_place and shot.activated:
        return None if _fires_in_place(rules) else NOT_IN_PLACE
    return None if shot.new_hex and not shot.spent_in_place else NO_NEW_HEX


def _fires_in_place(rules: Rules) -> bool:
    return rules.reading("cc-gap-expenditure-in-place") == "any-expenditure"


def _limit(rules: Rules) -> Step:
    most = rules.number("attacks-per-expenditure")
    message = say("Only {most} attack is allowed for each expenditure of MP, whatever it cost.", most=most.value)
    return Step(message, most.clause)
