"""What a check returns. It holds messages, so one ruling reads in all four languages."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, Self, TypeAlias

from corpus.messages import Catalogue, Translatable
from engine.results import Verdict
from kb.values import Named

say = Catalogue(__file__)

Detail: TypeAlias = "Translatable | str | float | Sequence[Detail] | Mapping[str, Detail] | None"
"""JSON, with messages in it that are put into the reader's language."""

_SURE = {Fraction(0): say("Impossible"), Fraction(1): say("Certain")}


@dataclass(frozen=True)
class Step:
    message: Translatable
    clause: str


@dataclass(frozen=True)
class Ruling:
    """The steps are the working, in order. `deciding` is the clause to cite first: by default the last step's."""

    verdict: Verdict
    summary: Translatable
    steps: tuple[Step, ...] = ()
    value: int | float | Fraction | Named | None = None
    deciding: str | None = None
    gaps: tuple[str, ...] = ()
    distribution: Mapping[Any, Fraction] = field(default_factory=dict)
    details: Mapping[str, Detail] = field(default_factory=dict)
    headline: Translatable | None = None
    # The runner fills in the rest.
    assumed: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()
    outcomes: tuple["Outcome", ...] = ()
    house_gaps: tuple[str, ...] = ()
    read: tuple[str, ...] = ()
    """The clauses of all the numbers and cells that were read, whether or not a step cites them."""

    @classmethod
    def allowed(cls, summary: Translatable, *steps: Step) -> Self:
        return cls("allowed", summary, steps)

    @classmethod
    def forbidden(cls, summary: Translatable, *steps: Step) -> Self:
        return cls("forbidden", summary, steps)

    @classmethod
    def quantity(cls, value: float, summary: Translatable, *steps: Step) -> Self:
        return cls("value", summary, steps, value)

    @classmethod
    def chance(cls, odds: Fraction, summary: Translatable, *steps: Step) -> Self:
        return cls("chance", summary, steps, odds, headline=_SURE.get(odds))

    @classmethod
    def allowed_by(cls, *steps: Step) -> Self:
        """Like `forbidden_by`, for a ruling that its last step sums up."""
        return cls.allowed(steps[-1].message, *steps)

    @classmethod
    def forbidden_by(cls, *steps: Step) -> Self:
        return cls.forbidden(steps[-1].message, *steps)

    def headed(self, headline: Translatable) -> Self:
        """The ruling in a word or two, where “Allowed”, “Forbidden” or the bare number would mislead."""
        return replace(self, headline=headline)

    def noting(self, *gaps: str) -> Self:
        """The ruling with gaps that the reader should know of, though they do not change it."""
        return replace(self, gaps=(*self.gaps, *gaps))

    @property
    def clauses(self) -> list[str]:
        """Every clause that the ruling rests on, the deciding one first."""
        cited = [step.clause for step in reversed(self.steps)]
        cited += [clause for outcome in self.outcomes for clause in outcome.ruling.clauses]
        return list(dict.fromkeys([self.deciding, *cited] if self.deciding else cited))


@dataclass(frozen=True)
class Outcome:
    """The ruling under one way of reading the text: a reading id for each gap on the way."""

    readings: tuple[tuple[str, str], ...]
    ruling: Ruling
