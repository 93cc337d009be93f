"""Records of how troops are set in motion: cards, Initiative and signals."""

from typing import Annotated

from corpus.messages import Catalogue
from kb.records.base import Record
from kb.records.modifier import Modifier
from kb.values import Cited, Localised

say = Catalogue(__file__)


class Card(Record):
    effect: Annotated[Cited[Localised], say("Effect")]
    in_deck: Annotated[Cited[Localised] | None, say("When it is in the deck")] = None
    action_dice: Annotated[Cited[int] | None, say("Action Dice")] = None
    early_action_dice: Annotated[Cited[int] | None, say("Action Dice in 1914")] = None
    later_action_dice: Annotated[Cited[int] | None, say("Action Dice until the first half of 1915")] = None
    initiative: Annotated[Cited[int] | None, say("Change to Initiative"), Modifier()] = None


class InitiativeUse(Record):
    cost: Annotated[Cited[int], say("Cost in Initiative")]
    condition: Annotated[Cited[Localised] | None, say("Condition")] = None


class Signal(Record):
    inches: Annotated[Cited[int] | None, say("Range in inches")] = None
    whole_table: Annotated[Cited[bool], say("Covers the whole table")]


class SignalCommand(Record):
    effect: Annotated[Cited[Localised], say("Effect")]
