"""Runs the worked cases of a pack: situations whose rulings its author has worked out from the text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from corpus.errors import UmpireError
from corpus.messages import Catalogue, Message
from engine.checks.pack_checks import checks_of
from engine.checks.ruling import Ruling
from engine.checks.runner import run_check
from kb.checks import Case, Expectation
from kb.game import Game
from kb.sources import PackFault, Place

say = Catalogue(__file__)

_NUMBER = re.compile(r"[-+]?[0-9]+(\.[0-9]+|/[1-9][0-9]*)?")


@dataclass(frozen=True)
class WorkedCase:
    case: Case
    place: Place
    game: Game

    def fault(self) -> UmpireError | None:
        """None where the check rules as the case expects."""
        check = checks_of(self.game).get(self.case.check)
        if check is None:
            return self.place.at("check").fault(say("unknown id {id}", id=self.case.check))
        for gap_id, choice in self.case.house.items():
            gap = self.game.gaps.get(gap_id)
            if not gap or not (isinstance(choice, int) if gap.number else choice in [one.id for one in gap.readings]):
                return self.place.at("house", gap_id).fault(say("unknown id {id}", id=choice if gap else gap_id))
        try:
            ruling = run_check(check, self.case.given, self.case.house)
        except PackFault as fault:
            return fault
        except UmpireError as error:
            return self.place.at("given").fault(error.message)
        return next((self.place.at("expect", name).fault(how) for name, how in self._misses(ruling)), None)

    def _misses(self, ruling: Ruling) -> Iterator[tuple[str, Message]]:
        expect = self.case.expect
        cites = {self.game.cited(clause, self.place.at("expect", "cites")) for clause in expect.cites}
        comparisons = {
            "verdict": (expect.verdict in (None, ruling.verdict), ruling.verdict),
            "value": (_has_value(ruling, expect), ruling.value),
            "missing": (expect.missing is None or {*expect.missing} == {*ruling.missing}, ruling.missing),
            "cites": (cites <= {*ruling.clauses}, ruling.clauses),
            "assumed": ({*expect.assumed} <= {*ruling.assumed}, ruling.assumed),
            "gaps": ({*expect.gaps} <= {*ruling.gaps}, ruling.gaps),
        }
        for name, (holds, found) in comparisons.items():
            if not holds:
                shown = "—" if found in (None, (), []) else found
                yield name, say("the check gives {found}. It says: {summary}", found=shown, summary=ruling.summary)


def worked_cases(game: Game) -> list[WorkedCase]:
    return [WorkedCase(case, place, game) for case, place in game.entries("cases", Case)]


def _has_value(ruling: Ruling, expect: Expectation) -> bool:
    if expect.value is None or isinstance(ruling.value, str | None):
        return expect.value in (None, ruling.value)
    return bool(_NUMBER.fullmatch(expect.value)) and Fraction(expect.value) == Fraction(str(ruling.value))
