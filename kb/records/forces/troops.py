"""Records of the troops and the ground that they move over."""

from typing import Annotated

from corpus.messages import Catalogue
from kb.records.base import Record
from kb.records.modifier import Modifier
from kb.values import Cited, Id, Localised

say = Catalogue(__file__)

PER_DIE = say("Change to each die (inches)")
TO_THE_ROLL = Modifier(nil=say("as rolled"))


class UnitType(Record):
    role: Annotated[Cited[Localised], say("Role")]
    acts_as: Annotated[Cited[tuple[Id, ...]] | None, say("Also acts as")] = None
    action_dice: Annotated[Cited[int] | None, say("Action Dice")] = None
    men: Annotated[Cited[int] | None, say("Men")] = None


class Action(Record):
    action_dice: Annotated[Cited[int] | None, say("Cost in Action Dice")] = None
    whole_activation: Annotated[Cited[bool] | None, say("Takes the whole activation")] = None
    note: Annotated[Cited[Localised] | None, say("Note")] = None


class Movement(Record):
    per_die: Annotated[Cited[int] | None, PER_DIE, TO_THE_ROLL] = None
    extra_dice: Annotated[Cited[int] | None, say("Extra dice"), Modifier()] = None
    fixed_dice: Annotated[Cited[int] | None, say("Dice for the whole move")] = None
    drops_lowest: Annotated[Cited[bool] | None, say("Lower die discarded")] = None
    moves_like: Annotated[Cited[tuple[Id, ...]] | None, say("Moves like")] = None
    note: Annotated[Cited[Localised] | None, say("Note")] = None


class Terrain(Record):
    per_die: Annotated[Cited[int], PER_DIE, TO_THE_ROLL]
    closed_to: Annotated[Cited[tuple[Id, ...]] | None, say("Closed to")] = None
    breaks_formations: Annotated[Cited[bool] | None, say("Breaks up Formations")] = None


class Crossing(Record):
    action_dice: Annotated[Cited[int] | None, say("Cost in Action Dice")] = None
    free_for: Annotated[Cited[tuple[Id, ...]] | None, say("Free for")] = None
    note: Annotated[Cited[Localised] | None, say("Note")] = None


class Arc(Record):
    degrees: Annotated[Cited[int], say("Arc in degrees")]
    turns_freely: Annotated[Cited[bool], say("Any turn is free")]
    free_pivot: Annotated[Cited[int] | None, say("Free pivot in degrees")] = None
    pivot_dice: Annotated[Cited[int] | None, say("Action Dice for a wider pivot")] = None
