"""What either reader makes of a question."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from corpus.errors import UmpireError
from engine.checks.registry import RuleCheck
from engine.checks.rules import Settled
from engine.checks.ruling import Ruling
from engine.checks.runner import run_check


@dataclass(frozen=True)
class Understood:
    check: RuleCheck
    facts: Mapping[str, Any]
    doubtful: Sequence[str]
    """The facts that may have been misread, and those that the ruling lacks."""
    chance: float
    """That these facts give the right ruling."""
    least: float
    """The chance that a ruling needs."""
    clauses: Sequence[str] = ()
    """Those that decide on these facts, where the verdict is likely."""

    @property
    def is_sure(self) -> bool:
        """Otherwise the facts only fill in the check's form, for the asker to confirm."""
        return self.chance >= self.least


def ruling_on(check: RuleCheck, facts: Mapping[str, Any], house: Settled) -> Ruling | None:
    """None where the facts contradict each other."""
    with suppress(UmpireError):
        return run_check(check, facts, house)
    return None
