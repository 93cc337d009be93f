"""Answers as a player reads them in a terminal."""

import pytest

from corpus.languages import LANGUAGES
from engine.checks.registry import sound_checks
from kb.loading import load_games
from kb.permissions import CONDITIONS, load_actions
from ui.cli.rendering import answer_as_text, citation_as_text

ODDS = {"wanted": "chance", "unit": "infantry", "terrain": "light", "action_dice": 2, "distance": 6}


def test_odds_come_with_a_percentage_their_working_and_what_was_assumed(umpire):
    lines = answer_as_text(umpire.check("mb-move", ODDS)).splitlines()
    assert lines[0] == "CHANCE: 5/12 (41.7%) · mud-and-blood"
    assert {"Working", "Every outcome", "See also"} <= set(lines)
    assert "  Assumed: Carrying a heavy load: no" in lines[: lines.index("")]


@pytest.mark.parametrize("game", load_games(), ids=lambda game: game.id)
def test_the_conditions_that_a_permission_assumes_stand_under_its_verdict(umpire, game):
    check = next(name for name in sound_checks(game) if name.endswith("-permission"))
    for name, action in load_actions(game).items():
        for condition, holds in action.assumes.items():
            words = f"{game.tables[CONDITIONS].rows[condition].name.en}: {'yes' if holds else 'no'}"
            assert words in umpire.check(check, {"action": name}).check.assumptions
            assert words not in umpire.check(check, {"action": name, "holds": [condition]}).check.assumptions


def test_a_headline_takes_the_place_of_a_verdict_that_would_mislead(umpire):
    assert answer_as_text(umpire.check("cc-unit-survives", {"broken": True})).startswith("ELIMINATED · ")
    assert answer_as_text(umpire.check("to-cover-save", {"cover": "barricades"})).startswith("RESULT: 4+ · ")


def test_silence_leads_with_the_gap_and_offers_no_clause_as_the_answer(umpire):
    verdict, nearest = answer_as_text(umpire.ask("how far does a runner move")).split("\n\n")
    assert verdict.startswith("THE TEXT IS SILENT") and "section 15" in verdict
    assert nearest.startswith("Nearest clauses, which do not answer it")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_it_fits_a_narrow_terminal_and_shows_no_field_name(umpire, monkeypatch, lang):
    monkeypatch.setenv("COLUMNS", "60")
    answer = umpire.check("mb-move", ODDS, lang=lang)
    text = answer_as_text(answer)
    assert max(map(len, text.splitlines())) <= 60
    assert "heavy_load" in answer.check.assumed and "heavy_load" not in text


def test_edition_and_quotation_are_told_apart_on_every_line(umpire):
    shown = umpire.show("mb-cohesion")
    quoted = shown.model_copy(update={"source": shown.source.model_copy(update={"quote": "word " * 40})})
    lines = citation_as_text(quoted, "en").splitlines()
    assert "model-written edition" in lines[0]
    assert [line.startswith("  > ") for line in lines if "word word" in line] == [True] * 3
