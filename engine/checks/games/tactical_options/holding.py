"""Holding an option, without which none of its benefits is had."""

from typing import Annotated

from corpus.messages import Catalogue
from engine.checks.ruling import Step

say = Catalogue(__file__)

HOLDING = "to-earning-options"
NOT_HELD = Step(say("An option serves only a player who has picked it and still holds it."), HOLDING)

HasOption = Annotated[bool, say("The player holds the option")]
