"""The checks of one game's pack. Each is compiled when it is first run."""

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from corpus.errors import UmpireError
from corpus.messages import Catalogue, Translatable
from engine.checks.facts import Fact
from engine.checks.rules import Rules
from engine.checks.ruling import Ruling
from engine.checks.situation import Situation
from engine.checks.validation import BadFact, valid_facts
from kb.checks import PREVIOUS, CheckEntry, Rule, is_worked_out
from kb.game import Game
from kb.pack import common_parts
from kb.sources import Place
from kb.values import Localised

if TYPE_CHECKING:
    from engine.checks.compiling import Program
    from engine.checks.linking import Linked

say = Catalogue(__file__)

MOST_SECONDS = 5


@dataclass(frozen=True, eq=False)
class RuleCheck:
    entry: CheckEntry
    place: Place
    data: Game

    @property
    def id(self) -> str:
        return self.entry.id

    @property
    def game(self) -> str:
        return self.data.id

    @property
    def title(self) -> Translatable:
        return self.entry.title or Localised(en=self.id)

    @property
    def facts(self) -> dict[str, Fact]:
        return self._linked.facts

    @cached_property
    def uses(self) -> tuple[str, ...]:
        """Its clauses, and the passages of the numbers and tables that it names."""
        programs = self._linked.programs.values() if self.data.passages else ()
        sources = (rule for program in programs for rule in (*program.clauses, *program.sources))
        return tuple(dict.fromkeys([*self.clauses, *(rule for rule in sources if rule in self.data.passages)]))

    @cached_property
    def clauses(self) -> tuple[str, ...]:
        """Those that it names, or else those of what it uses. The first is cited where no rule names another."""
        always = tuple(rule for rule in self.entry.rules if self.entry.clause or not rule.if_)
        clauses = [self.data.cited(one, self.place) for one in (*self.entry.clause, *_named_in(always))]
        if not self.entry.clause:
            for program in self._linked.programs.values():
                named = [self.data.cited(one, program.place) for one in _named_in(program.entry.rules)]
                clauses += [*program.clauses, *filter(None, program.sources), *named]
        if not clauses:
            raise self.place.at("clause").fault(say("name the rule that this comes from, with `clause`"))
        return tuple(dict.fromkeys(clauses))

    def decide(self, situation: Situation, rules: Rules) -> Ruling:
        from engine.checks.interpreter import decide

        if self.entry.rules:
            return decide(self._linked, self.clauses[0], situation, rules)
        try:
            return _coded(self)(situation, rules)
        except KeyError as lacking:  # in a user's own version of a shipped game
            raise self.place.fault(say("unknown id {id}", id=lacking.args[0])) from None

    @cached_property
    def _linked(self) -> "Linked":
        from engine.checks.linking import link

        return link(_program(self.data, self.id, self.place), lambda used, place: _program(self.data, used, place))


@lru_cache(maxsize=64)
def checks_of(game: Game) -> dict[str, RuleCheck]:
    return {name: RuleCheck(entry, place, game) for name, (entry, place) in _entries(game).items() if not entry.part}


def ids_of_checks(game: Game, but_of: str | None = None) -> list[str]:
    """Also those of parts. `but_of` names a pack to leave out."""
    return [name for name, (_, place) in _entries(game).items() if place.source.pack != but_of]


def faults_in_checks(game: Game, ids: Iterable[str] | None = None) -> dict[str, UmpireError]:
    """By the id of a check or part, the first fault that shows without running it."""
    faults = {}
    deadline = time.thread_time() + MOST_SECONDS
    for name in _entries(game) if ids is None else ids:
        entry, place = _entries(game)[name]
        if time.thread_time() > deadline:
            raise place.fault(say("reading the checks takes more than {limit} seconds", limit=MOST_SECONDS))
        try:
            _program(game, name, place)
            if not entry.rules:
                _coded(RuleCheck(entry, place, game))
            if check := checks_of(game).get(name):
                _ = check.facts, check.clauses
                _vet_examples(check)
        except UmpireError as fault:
            faults[name] = fault
    return faults


def _vet_examples(check: RuleCheck) -> None:
    for at, example in enumerate(check.entry.examples):
        try:
            valid_facts(example.given, check.facts)
        except BadFact as fault:
            raise check.place.at("examples", at, "given").fault(fault.message) from fault


@lru_cache(maxsize=64)
def _entries(game: Game) -> dict[str, tuple[CheckEntry, Place]]:
    return {entry.id: (entry, place) for entry, place in game.entries("checks", CheckEntry)}


def _coded(check: RuleCheck) -> Callable[[Situation, Rules], Ruling]:
    from engine.checks.coded import CODED

    if (check.game, check.id) not in CODED:
        raise check.place.at("rules").fault(say("{field} is empty", field="rules"))
    return CODED[check.game, check.id]


def _program(game: Game, check_id: str, used_at: Place) -> "Program":
    if check_id not in _entries(game) and check_id not in common_parts():
        raise used_at.fault(say("unknown id {id}", id=check_id))
    return _compiled(game, check_id)


@lru_cache(maxsize=4096)
def _compiled(game: Game, check_id: str) -> "Program":
    from engine.checks.compiling import Program

    return Program(*(_entries(game).get(check_id) or common_parts()[check_id]), game)


def _named_in(rules: tuple[Rule, ...]) -> Iterator[str]:
    for rule in rules:
        yield from (clause for clause in (rule.clause or PREVIOUS, *(rule.quote or ())) if _is_an_id(clause))
        yield from _named_in((*rule.rules, *rule.first))


def _is_an_id(clause: str) -> bool:
    return clause != PREVIOUS and not is_worked_out(clause)
