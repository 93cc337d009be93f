"""Checks as users meet them: listed, and run into an answer in one language. Nothing here loads a model."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from pydantic import JsonValue

from corpus.languages import Language
from engine.asking.amended import amended_in_use, under_errata, with_errata
from engine.asking.assumptions import assumptions
from engine.asking.citing import cite, gap_note, topped_up
from engine.checks.budget import Budget
from engine.checks.registry import RuleCheck, all_checks, find_check
from engine.checks.remedies import is_hopeless, remedies
from engine.checks.ruling import Detail, Outcome, Ruling
from engine.checks.runner import run_check
from engine.checks.schema import situation_schema
from engine.checks.validation import valid_facts
from engine.desk import rulings_on, settled_gaps
from engine.desk.applying import amendments
from engine.results import Alternative, Answer, CheckInfo, CheckUse, Odds, ReadingNote, Remedy, WorkingStep
from engine.workspace import Workspace
from kb.game import Game
from kb.values import Named


def list_checks(lang: Language) -> list[CheckInfo]:
    return [
        CheckInfo(
            id=check.id,
            game=check.game,
            title=check.title.in_language(lang),
            clauses=list(check.clauses),
            situation_schema=situation_schema(check, lang),
        )
        for check in all_checks().values()
    ]


def answer_check(
    workspace: Workspace, check_id: str, stated: object, lang: Language, nearest: Iterable[str] = ()
) -> Answer:
    """`nearest` are the clauses to fill the citations up with, where a question has ranked them."""
    game = find_check(check_id).data
    errata = amendments(workspace, game)
    check = errata.applied_to(find_check(check_id))
    facts = valid_facts(stated, check.facts)
    house = settled_gaps(workspace, game.id)
    budget = Budget()
    ruling = run_check(check, facts, house, budget)
    changes = remedies(check, facts, house, budget) if is_hopeless(ruling) else []
    amended = amended_in_use(check, facts, ruling, errata)
    cited = topped_up([*ruling.clauses, *amended], [*nearest, *_neighbours(check, ruling)])
    answer = Answer(
        lang=lang,
        game=game.id,
        verdict=ruling.verdict,
        value=_value(ruling),
        headline=ruling.headline.in_language(lang) if ruling.headline else None,
        summary=ruling.summary.in_language(lang),
        check=CheckUse(
            id=check.id,
            situation=_object(facts, lang),
            assumed=list(ruling.assumed),
            missing=list(ruling.missing),
            assumptions=[one.in_language(lang) for one in assumptions(check, facts, ruling)],
        ),
        steps=_working(ruling, lang),
        citations=cite(workspace, game, cited, lang),
        gaps=[gap_note(game.gaps[gap], lang) for gap in dict.fromkeys(ruling.gaps)],
        alternatives=[_alternative(outcome, game, lang) for outcome in ruling.outcomes],
        distribution=[
            Odds(outcome=_worded(outcome, lang), chance=_fraction(odds))
            for outcome, odds in ruling.distribution.items()
        ],
        remedies=[
            Remedy(field=change.field, value=_plain(change.value, lang), text=change.message.in_language(lang))
            for change in changes
        ],
        details=_object(ruling.details, lang),
        house_rulings=rulings_on(workspace, game.id, ruling.house_gaps, lang),
    )
    return with_errata(workspace, under_errata(answer, amended, errata)) if amended else answer


def _neighbours(check: RuleCheck, ruling: Ruling) -> list[str]:
    clauses = check.data.clauses
    related = [other for clause in ruling.clauses for other in clauses[clause].related]
    first = clauses[next(iter(ruling.clauses), check.clauses[0])]
    by_distance = sorted(clauses, key=lambda clause: abs(clauses[clause].lines[0] - first.lines[0]))
    return [first.id, *related, *check.clauses, *by_distance]


def _alternative(outcome: Outcome, game: Game, lang: Language) -> Alternative:
    readings = [
        ReadingNote(id=reading.id, text=reading.text.in_language(lang))
        for gap, chosen in outcome.readings
        for reading in game.gaps[gap].readings
        if reading.id == chosen
    ]
    ruling = outcome.ruling
    return Alternative(
        readings=readings,
        verdict=ruling.verdict,
        value=_value(ruling),
        summary=ruling.summary.in_language(lang),
        steps=_working(ruling, lang),
    )


def _working(ruling: Ruling, lang: Language) -> list[WorkingStep]:
    return [WorkingStep(text=step.message.in_language(lang), clause=step.clause) for step in ruling.steps]


def _value(ruling: Ruling) -> int | float | str | None:
    return _fraction(ruling.value) if isinstance(ruling.value, Fraction) else ruling.value


def _worded(outcome: float | Named, lang: Language) -> float | str:
    return outcome.label.in_language(lang) if isinstance(outcome, Named) else outcome


def _fraction(odds: Fraction) -> str:
    """Always with its denominator, so that a script parses certainty like any other chance."""
    return f"{odds.numerator}/{odds.denominator}"


def _object(details: Mapping[str, Detail], lang: Language) -> dict[str, JsonValue]:
    return {key: _plain(detail, lang) for key, detail in details.items()}


def _plain(detail: Detail, lang: Language) -> JsonValue:
    if isinstance(detail, str | int | float | None):
        return detail
    if isinstance(detail, Mapping):
        return _object(detail, lang)
    if isinstance(detail, Sequence):
        return [_plain(item, lang) for item in detail]
    return detail.in_language(lang)
