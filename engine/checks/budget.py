"""A limit on the work that one answer may take, since a pack may come from a stranger."""

from dataclasses import dataclass

from kb.sources import PackFault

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
