"""The reading data of every game, and the notation of its cues."""

import pytest

from corpus.languages import LANGUAGES
from engine.situations.audit import faults_in_reading_data
from engine.situations.cues import holds, parse_cue
from engine.situations.parsing import parser_for
from kb.frames import load_frames
from kb.loading import load_game, load_games
from kb.vocabulary import load_grammar

MUD = load_game("mud-and-blood")
each_game = pytest.mark.parametrize("game", load_games(), ids=lambda game: game.id)


@each_game
def test_the_data_names_only_what_exists(game):
    assert list(faults_in_reading_data(game)) == []


@each_game
def test_a_frame_leads_to_each_figure(game):
    figures = game.tables.get("figures")

    assert set(figures.rows if figures else ()) <= {frame.given.get("figure") for frame in load_frames(game)}


def test_the_languages_have_the_same_markers():
    markers = [set(load_grammar(lang).markers) - {"not-after"} for lang in LANGUAGES]

    assert all(each == markers[0] for each in markers)


@pytest.mark.parametrize(
    ("cue", "expected"),
    [
        ("sniper runner", True),
        ("sniper cavalry", False),
        ("sniper cavalry|runner", True),
        ("infantry -cavalry", True),
        ("shock", False),
        ("!shock ~shock", True),
        ("^sniper ?runner", True),
        ("?sniper", False),
        ("sniper..runner", True),
        ("runner..sniper", False),
        ("fire>>runner", True),
        ("sniper>>runner", False),
        ("enemy&runner", True),
        ("=sniper /runner", True),
        ("/sniper", False),
        ("sniper'inches", False),
        ("enemy'inches", True),
        ("#inches=12", True),
        ("#inches>12", False),
        ("#inches@at-least", False),
        ("$mover", True),
    ],
)
def test_cue(cue, expected):
    question = parser_for(MUD, "en").parse("my sniper has no shock. can he shoot the enemy runner at 12 inches?")

    assert holds(parse_cue(cue, MUD), question) is expected


@pytest.mark.parametrize("cue", ["(sniper", "sniper)", "sniper|", "Sniper", "$nothing"])
def test_a_malformed_cue_is_an_error(cue):
    with pytest.raises(ValueError, match=r"bracket|no part of a cue"):
        parse_cue(cue, MUD)
