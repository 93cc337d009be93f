"""Amended clauses, and the umpire's decision on each: its checks hold, or take new numbers."""

from collections.abc import Mapping
from contextlib import suppress

from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue, spell
from corpus.user_text import whole_number, within
from engine.checks.cases import worked_cases
from engine.checks.registry import check_in, sound_checks
from engine.checks.runner import run_check
from engine.checks.validation import BadFact
from engine.desk.applying import amendments, note_of
from engine.desk.decisions import computing_with, fingerprint
from engine.desk.rulings import LONGEST_RULING
from engine.library.amendments import unplaced_errata
from engine.library.games import each_game, game_of, require_game, shortened
from engine.results import Erratum, HouseRulingNote, Result
from engine.workspace import Workspace
from kb.desk.rulings import Decision, add_decision, add_version, read_rulings
from kb.desk.schema import desk_database
from kb.game import Game
from kb.numbers import Number, numbers_of

say = Catalogue(__file__)

_MOST_TIMES_OVER, _MOST_IN_ANY_CASE = 10, 20


class ClauseNumber(Result):
    key: str
    label: str
    value: int
    """As the unamended text has it."""
    supplied: int | None
    least: int
    most: int


class AmendedClause(Result):
    clause: str
    game: str
    title: str
    text: str
    errata: list[Erratum]
    fingerprint: str
    checks: list[str]
    numbers: list[ClauseNumber]
    decision: HouseRulingNote | None

    @property
    def awaits_decision(self) -> bool:
        return bool(self.checks) and not self.decision


class ErrataReport(Result):
    clauses: list[AmendedClause]
    unlinked: list[Erratum]
    """The entries that stand beside no rule."""


def list_errata(workspace: Workspace, game_id: str | None = None, lang: Language = "en") -> ErrataReport:
    if game_id is not None:
        require_game(workspace, game_id)
    games = [game for game in each_game(workspace) if game_id in (None, game.id)]
    with workspace.library.querying() as snapshot:
        unlinked = [erratum for game in games for erratum in unplaced_errata(snapshot, game)]
    return ErrataReport(clauses=[one for game in games for one in _amended(workspace, game, lang)], unlinked=unlinked)


def amended_clause(workspace: Workspace, clause: str, lang: Language = "en") -> AmendedClause:
    games = [game for game in each_game(workspace) if clause in game.clauses or game.rules_over(clause)]
    for amended in (one for game in games for one in _amended(workspace, game, lang)):
        if amended.clause in (clause, *(rule for game in games for rule in game.rules_over(clause))):
            return amended
    raise UmpireError(
        say("“{id}” is no clause that errata amend. `umpire errata list` names them.", id=shortened(clause))
    )


def decide(
    workspace: Workspace,
    clause: str,
    numbers: Mapping[str, int | str],
    text: str = "",
    *,
    seen: str | None = None,
    lang: Language = "en",
) -> AmendedClause:
    """Without new numbers, the checks hold as they are. It takes the place of any earlier decision on the clause.

    `seen` is the fingerprint of the errata that the umpire read.
    """
    amended = amended_clause(workspace, clause, lang)
    clause = amended.clause
    if seen not in (None, amended.fingerprint):
        raise UmpireError(say("The errata on this rule have just changed. Read them again, then decide."))
    decision, text = (
        Decision(amended.fingerprint, _changed(game_of(workspace, amended.game), amended, numbers)),
        within(text, LONGEST_RULING),
    )
    with desk_database(workspace.home).writing() as connection:
        rulings = [one for one in read_rulings(connection, amended.game) if one.decision and one.about == clause]
        earlier = [one for one in rulings if not one.current.withdrawn]
        if [(one.decision, one.current.text) for one in earlier] != [(decision, text)]:
            for one in earlier:
                add_version(connection, one.number, one.current.text, None, None, withdrawn=True)
            add_decision(connection, amended.game, clause, decision, text)
    return amended_clause(workspace, clause, lang)


def _changed(game: Game, amended: AmendedClause, numbers: Mapping[str, int | str]) -> dict[str, int]:
    known = {number.key: number for number in amended.numbers}
    changed = {}
    for key, typed in numbers.items():
        if not known:
            raise UmpireError(say("“{id}” has no number that could be changed.", id=amended.clause))
        if key not in known:
            raise UmpireError(
                say("Unknown number “{key}”. The numbers of this rule are {keys}.", key=shortened(key), keys=[*known])
            )
        value, least, most = whole_number(str(typed).replace("−", "-")), known[key].least, known[key].most
        if value is None or not least <= value <= most:
            raise UmpireError(
                say(
                    "{label} must be a whole number from {least} to {most}.",
                    label=known[key].label,
                    least=least,
                    most=most,
                )
            )
        if value != known[key].value:
            changed[key] = value
    if changed:
        _try_out(game, amended, changed)
    return changed


def _try_out(game: Game, amended: AmendedClause, numbers: Mapping[str, int]) -> None:
    """Runs the game's worked cases with the numbers, to refuse a price of 0 or a die without sides."""
    for case in (worked.case for worked in worked_cases(game)):
        if case.check in amended.checks:
            try:
                with suppress(BadFact):  # the case rolled as many dice as the unamended text gives
                    run_check(computing_with(check_in(game, case.check), tuple(numbers.items())), case.given)
            except (ArithmeticError, ValueError, UmpireError) as error:
                typed = [f"{key} = {value}" for key, value in numbers.items()]
                raise UmpireError(say("The checks cannot work with {numbers}.", numbers=typed)) from error


def _amended(workspace: Workspace, game: Game, lang: Language) -> list[AmendedClause]:
    if not game.clauses and not game.passages:
        return []
    found = amendments(workspace, game)
    return [
        AmendedClause(
            clause=clause,
            game=game.id,
            title=game.title(clause).in_language(lang),
            text=game.wording(clause).in_language(lang),
            errata=errata,
            fingerprint=fingerprint(errata),
            checks=[check.id for check in sound_checks(game).values() if clause in check.uses],
            numbers=[
                _described(number, found.numbers(clause).get(number.key), lang)
                for number in numbers_of(game).values()
                if number.clause == clause
            ],
            decision=note_of(workspace, found.decisions[clause], lang) if clause in found.decisions else None,
        )
        for clause in (*game.clauses, *game.passages)
        if (errata := found.errata.get(clause))
    ]


def _described(number: Number, supplied: int | None, lang: Language) -> ClauseNumber:
    """A penalty stays a penalty: "-2" typed as "2" would turn it into a bonus."""
    limit = max(_MOST_IN_ANY_CASE, _MOST_TIMES_OVER * abs(number.value))
    return ClauseNumber(
        key=number.key,
        label=spell(number.label, lang),
        value=number.value,
        supplied=supplied,
        least=-limit if number.value <= 0 else 0,
        most=limit if number.value >= 0 else 0,
    )
