"""Checks as users meet them: listed, and run into an answer in one language. Nothing here loads a model."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import filterfalse

from pydantic import JsonValue

from corpus.languages import Language
from corpus.messages import Catalogue
from engine.asking.amended import amended_in_use, under_errata, with_errata
from engine.asking.assumptions import assumptions
from engine.asking.citing import LEAST_CITATIONS, around, cite, gap_note, topped_up
from engine.checks.budget import Budget
from engine.checks.registry import RuleCheck, all_checks, find_check
from engine.checks.remedies import is_hopeless, remedies
from engine.checks.ruling import Detail, Outcome, Ruling
from engine.checks.runner import run_check
from engine.checks.schema import situation_schema
from engine.checks.validation import BadFact, valid_facts
from engine.desk import rulings_on, settled_gaps
from engine.desk.applying import amendments
from engine.results import Alternative, Answer, CheckInfo, CheckUse, Odds, ReadingNote, Remedy, WorkingStep
from engine.workspace import Workspace
from kb.bindings import CitedPassage
from kb.game import Game
from kb.values import Named

say = Catalogue(__file__)


def list_checks(workspace: Workspace, lang: Language) -> list[CheckInfo]:
    return [
        CheckInfo(
            id=check.id,
            game=check.game,
            title=check.title.in_language(lang),
            clauses=list(check.clauses),
            situation_schema=situation_schema(check, lang),
        )
        for check in all_checks(workspace).values()
    ]


def answer_check(
    workspace: Workspace, check_id: str, stated: object, lang: Language, nearest: Iterable[str] = ()
) -> Answer:
    """`nearest` are the clauses to fill the citations up with, where a question has ranked them."""
    return answer_with(workspace, find_check(workspace, check_id), stated, lang, nearest)


def answer_with(
    workspace: Workspace, check: RuleCheck, stated: object, lang: Language, nearest: Iterable[str] = ()
) -> Answer:
    game = check.data
    errata = amendments(workspace, game)
    check = errata.applied_to(check)
    facts = valid_facts(stated, check.facts)
    house = settled_gaps(workspace, game.id)
    budget = Budget()
    ruling = run_check(check, facts, house, budget)
    changes = remedies(check, facts, house, budget) if is_hopeless(ruling) else []
    amended = amended_in_use(check, facts, ruling, errata)
    used = [game.passages[rule] for rule in {*ruling.clauses, *ruling.read, *check.uses} if rule in game.passages]
    misfits = sorted((passage for passage in used if passage.fit != "fits"), key=lambda passage: passage.id)
    grounds = _grounds(game, ruling)
    deciding = [*_to_read_first(misfits, [*grounds, *ruling.read]), *grounds, *amended]
    nearby = [*nearest, *_neighbours(workspace, check, ruling)]
    cited = topped_up(*(filterfalse(game.is_lost, rules) for rules in (deciding, nearby)))
    answer = Answer(
        lang=lang,
        game=game.id,
        verdict=ruling.verdict,
        value=_value(ruling),
        headline=ruling.headline.in_language(lang) if ruling.headline else None,
        summary=ruling.summary.in_language(lang),
        confidence=float(ruling.verdict != "silent"),
        sure=ruling.verdict != "silent",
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
    if amended:
        answer = with_errata(workspace, under_errata(workspace, answer, amended, errata))
    tells = answer.verdict != "needs-facts" or answer.distribution
    return _without_verdict(answer, misfits) if misfits and tells else answer


def with_form(answer: Answer, check: RuleCheck, stated: object, doubtful: Sequence[str] = ()) -> Answer:
    """A cited answer with the facts that were read from its question, on which no check has run."""
    try:
        facts = valid_facts(stated, check.facts)
    except BadFact:  # such as a die showing 7
        facts = {}
    form = CheckUse(
        id=check.id,
        situation=_object(facts, answer.lang),
        assumed=[],
        missing=[],
        doubtful=list(doubtful),
        unconfirmed=True,
    )
    return answer.model_copy(update={"check": form})


def _grounds(game: Game, ruling: Ruling) -> list[str]:
    """The ruling's clauses. Before a section goes the row in it that was read."""
    covered = {rule: game.passages[rule].covers[1:] for rule in ruling.clauses if rule in game.passages}
    return [one for rule in ruling.clauses for one in (*(r for r in covered.get(rule, ()) if r in ruling.read), rule)]


def _to_read_first(misfits: list[CitedPassage], grounds: list[str]) -> list[str]:
    """All rows of a changed table misfit, but only those that the ruling rests on matter."""
    read = [(rule, passage.title) for rule in grounds for passage in misfits if rule in passage.covers]
    titles = {title for _, title in read}
    others = {passage.title: passage.id for passage in misfits if passage.title not in titles}
    return list(dict.fromkeys([*(rule for rule, _ in read), *others.values()]))[:LEAST_CITATIONS]


def _neighbours(workspace: Workspace, check: RuleCheck, ruling: Ruling) -> list[str]:
    game = check.data
    related = [other for rule in ruling.clauses if rule in game.clauses for other in game.clauses[rule].related]
    first = next(iter(ruling.clauses), check.clauses[0])
    return [first, *related, *check.clauses, *around(workspace, game, first)]


def _without_verdict(answer: Answer, misfits: list[CitedPassage]) -> Answer:
    """The check was written for other words than the library's books have."""
    if any(passage.fit == "lost" for passage in misfits):
        headline = say("Its rule is not in your books")
        why = say("This check rests on a passage that the game's books lack.")
    else:
        headline = say("Its rule reads differently")
        why = say("This check rests on a passage that the game's books word differently. Read it there.")
    summary = say("{why} Unconfirmed, the check now gives: {summary}", why=why, summary=answer.summary)
    changes = {
        "verdict": "cited" if answer.citations else "silent",
        "value": None,
        "headline": headline.in_language(answer.lang),
        "summary": summary.in_language(answer.lang),
        "confidence": 0.0,
        "sure": False,
        "misfits": [passage.id for passage in misfits],
        **{name: [] for name in ("distribution", "remedies", "alternatives")},
    }
    return answer.model_copy(update=changes)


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
