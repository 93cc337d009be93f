"""A limit on the work that one answer may take, since a pack may come from a stranger."""

from dataclasses import dataclass

from corpus.messages import Catalogue
from kb.sources import PackFault, Place

say = Catalogue(__file__)

MOST_STEPS = 500_000
"""A step is about one operation in an expression. All of them take a second or so."""


class OutOfSteps(Exception):
    pass


class TooMuchWork(PackFault):
    """Unlike another fault, it ends the runner's retries too."""


@dataclass
class Budget:
    """Shared by every run of a check that one answer takes: over unknown facts, over readings and for remedies."""

    left: int = MOST_STEPS

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise OutOfSteps


def too_much_work(place: Place) -> PackFault:
    return place.fault(say("it takes more than {limit} steps to work out", limit=MOST_STEPS), TooMuchWork)
