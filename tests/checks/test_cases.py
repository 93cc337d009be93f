"""The shipped games' checks, and the worked cases beside them."""

import pytest
from pydantic import BaseModel

from corpus.languages import LANGUAGES
from engine.checks.cases import worked_cases
from engine.checks.pack_checks import checks_of, faults_in_checks
from kb.checks import PREVIOUS, CheckEntry
from kb.loading import load_games
from kb.values import Localised

CASES = [worked for game in load_games() for worked in worked_cases(game)]
each_game = pytest.mark.parametrize("game", load_games(), ids=lambda game: game.id)


@pytest.mark.parametrize("worked", CASES, ids=lambda worked: f"{worked.case.check}: {worked.case.name}")
def test_worked_case(worked):
    assert worked.fault() is None


@each_game
def test_every_check_is_sound_and_has_a_worked_case(game):
    assert faults_in_checks(game) == {}
    assert checks_of(game).keys() - {worked.case.check for worked in CASES} == set()


@each_game
def test_every_clause_has_a_check_or_a_reason_for_having_none(game):
    checked = {clause for check in checks_of(game).values() for clause in check.clauses}
    assert [clause.id for clause in game.clauses.values() if clause.id not in checked and not clause.unchecked] == []


@each_game
def test_a_shipped_game_has_every_text_in_four_languages(game):
    checks = [entry for entry, _ in game.entries("checks", CheckEntry)]
    tables = [table for table in game.tables.values() if table.show != "none"]
    names = [row.name for table in game.tables.values() if table.id != "permissions" for row in table.rows.values()]
    parts = [
        vars(game.about),
        game.clauses,
        game.gaps,
        game.glossary,
        checks,
        names,
        [[t.title, t.columns] for t in tables],
    ]
    texts = list(texts_within(parts))
    assert {text.en for text in texts if not all(getattr(text, lang) for lang in LANGUAGES)} <= {PREVIOUS, "{needed}+"}


def texts_within(value):
    if isinstance(value, Localised):
        yield value
    elif isinstance(value, tuple | list):
        yield from (text for item in value for text in texts_within(item))
    elif isinstance(value, dict | BaseModel):
        yield from texts_within(list(dict(value).values()))
