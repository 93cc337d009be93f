"""A pack tried out in its game without being stored: its mistakes, and its worked cases."""

import time
from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from itertools import islice

from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue, Message
from engine.checks.cases import WorkedCase
from engine.checks.pack_checks import faults_in_checks
from engine.library.fitting import misfits
from engine.library.holdings import MOST_FAULTS, Holdings
from engine.library.reports import Misfit
from engine.packs.lessons import faults_in_lessons
from engine.packs.reports import CaseResults, Fault, PackTest
from engine.workspace import Workspace
from kb.anchors import Anchors
from kb.checks import Case, CheckEntry
from kb.clauses import SharedRuling
from kb.files import entries_of
from kb.game import Game, LackingTable, Pack, part_of
from kb.references import could_be_a_slip
from kb.sources import PackFault, Place

say = Catalogue(__file__)

MOST_PASSAGES, MOST_RULINGS, MOST_LESSONS = 2000, 500, 15_000
"""More would slow or stop every later answer."""
SECONDS_FOR_A_TEST, SECONDS_ON_THE_WAY = 120, 5
"""Of processor time for all worked cases: where they are asked for, and where they only run beside other work."""


@dataclass(frozen=True)
class Trial:
    name: str
    game: Game
    """In which this pack's entries hold against all others."""
    faults: list[UmpireError]
    anchors: Anchors
    misfits: list[Misfit]


def tried(workspace: Workspace, holdings: Holdings, name: str, pack: Pack, anchors: Anchors) -> Trial:
    """A reference to nothing is a mistake, unless the game has no book yet or it was lacking before."""
    known = {*anchors.unknown, *(mention.id for mention in holdings.references(name))}
    holdings = holdings.with_pack(name, pack, anchors)
    if _cites_too_much(holdings, name):
        raise UmpireError(say("The pack cites more than {limit} passages.", limit=MOST_PASSAGES))
    game, faults = holdings.game(workspace.cache)
    if name not in game.packs:
        return Trial(name, game, faults, anchors, [])
    holdings = replace(holdings, packs=game.packs)
    anchors = holdings.pinned(name)
    faults = [fault for fault in faults if is_in(pack, fault)]
    if not faults:  # a file that was left out would make others look wrong
        found = [*_unknown_passages(holdings, game, name, {*known, *anchors.passages}), *_in_rulings(game, name)]
        faults = [place.fault(problem) for place, problem in found[:MOST_FAULTS]]
        faults += [*check_faults(game, name), *_in_cases(pack), *faults_in_lessons(pack), *_too_much(game, name)]
    distinct = {str(fault): fault for fault in faults}
    return Trial(name, game, list(distinct.values())[:MOST_FAULTS], anchors, misfits(holdings, game, name))


def check_faults(game: Game, pack: str) -> list[UmpireError]:
    own = [entry.id for entry, place in game.entries("checks", CheckEntry) if place.source.pack == pack]
    try:
        return [fault for fault in faults_in_checks(game, own).values() if not isinstance(fault, LackingTable)]
    except PackFault as too_long:
        return [too_long]


def run_cases(game: Game, pack: str, seconds: float, lang: Language) -> CaseResults:
    cases = [WorkedCase(case, place, game) for case, place in game.entries("cases", Case) if place.source.pack == pack]
    passed, failed, deadline = 0, [], time.thread_time() + seconds
    for case in cases:
        if time.thread_time() > deadline:
            break
        if (fault := case.fault()) is None:
            passed += 1
        elif not isinstance(fault, LackingTable):
            failed.append(Fault.of(fault, lang))
    return CaseResults(passed=passed, failed=failed, skipped=len(cases) - passed - len(failed))


def test_report(trial: Trial, seconds: float, lang: Language) -> PackTest:
    cases = CaseResults() if trial.faults else run_cases(trial.game, trial.name, seconds, lang)
    mistakes = say.plural("The pack has {n} mistake.", "The pack has {n} mistakes.", n=len(trial.faults))
    return PackTest(
        game=trial.game.id,
        ok=not trial.faults and not cases.failed,
        faults=[Fault.of(fault, lang) for fault in trial.faults],
        cases=cases,
        misfits=trial.misfits,
        message=(mistakes if trial.faults else describe_cases(cases)).in_language(lang),
    )


def describe_cases(cases: CaseResults) -> Message:
    return say(
        "Worked cases passed: {passed}, failed: {failed}, not run: {skipped}.",
        passed=cases.passed,
        failed=len(cases.failed),
        skipped=cases.skipped,
    )


def is_in(pack: Pack, fault: UmpireError) -> bool:
    return isinstance(fault, PackFault) and any(source.name == fault.file for source in pack.values())


def _cites_too_much(holdings: Holdings, name: str) -> bool:
    anchors = holdings.anchors[name]
    return (
        len({*(mention.id for mention in holdings.references(name)), *anchors.passages, *anchors.books}) > MOST_PASSAGES
    )


def _too_much(game: Game, name: str) -> Iterator[UmpireError]:
    from indexer.clauses.lessons import shipped_lessons

    if sum(place.source.pack == name for _, place in game.rulings) > MOST_RULINGS:
        yield UmpireError(say("The pack holds more than {limit} house rulings.", limit=MOST_RULINGS))
    is_learnt = game.clauses and any(part_of(file) in ("clauses", "gaps", "examples") for file in game.packs[name])
    if is_learnt and next(islice(shipped_lessons(game), MOST_LESSONS, None), None):
        yield UmpireError(say("The game's clauses and examples make more than {limit} sentences.", limit=MOST_LESSONS))


def _unknown_passages(
    holdings: Holdings, game: Game, pack: str, known: Container[str]
) -> Iterator[tuple[Place, Message]]:
    for mention in holdings.references(pack):
        if mention.role == "may name" or mention.id in known:
            continue
        if holdings.books.documents:
            try:
                holdings.books.meant_by(mention.id)
            except UmpireError as error:
                yield mention.place, error.message
        elif game.clauses and could_be_a_slip(mention.id):
            yield mention.place, say("unknown id {id}", id=mention.id)


def _in_rulings(game: Game, pack: str) -> Iterator[tuple[Place, Message]]:
    for ruling, place in game.rulings:
        if place.source.pack == pack and (field := _not_offered(game, ruling)):
            yield place.at(field), say("the gap does not offer {choice}", choice=getattr(ruling, field))


def _not_offered(game: Game, ruling: SharedRuling) -> str | None:
    gap = game.gaps.get(ruling.gap or "")
    if ruling.reading is not None and not (gap and any(one.id == ruling.reading for one in gap.readings)):
        return "reading"
    if ruling.number is not None and not (gap and gap.number and gap.number.least <= ruling.number <= gap.number.most):
        return "number"
    return None


def _in_cases(pack: Pack) -> Iterator[UmpireError]:
    for name, source in pack.items():
        try:
            _ = entries_of(source, Case) if part_of(name) == "cases" else ()
        except PackFault as fault:
            yield fault
