"""The shipped games' reader by itself, with the search's findings given."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from corpus.languages import LANGUAGES
from engine.checks.runner import run_check
from engine.situations import read_question
from engine.situations.declared.words import words_of
from engine.situations.trained.tokens import tokens_of
from kb.examples import load_examples
from kb.loading import load_game, load_games

MUD = load_game("mud-and-blood")
FACES = st.integers(1, 6)
MOVES = {
    "en": "infantry rolled {} and {} with {} shock, how far",
    "ru": "пехота, выпало {} и {}, {} ош, сколько дюймов",
    "de": "infanterie mit {2} schock, {0} und {1} gewürfelt, wie weit",
    "fr": "infanterie avec {2} chocs, j'ai fait {0} et {1}, combien de pouces",
}


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("two hundred and fifty AP", {250}),
        ("двести пятьдесят очков", {250}),
        ("quatre-vingt-dix degrés", {90}),
        ("einundzwanzig oder sechsunddreißig Zoll", {21, 36}),
        ("twenty-seven inches", {27}),
        ("four and five", {4, 5}),
        ("twenty and five", {20, 5}),
        ("mit zehn eine Gruppe", {10, 1}),
        ("1 200 AP or 1,300 AP", {1200, 1300}),
        ("4,5 Zoll", {4, 4.5, 5}),
        ("4½ inches", {4.5}),
        ("30 cm", {11.81}),
        ("2d6 at the start.5 Shock", {2, 6, 5}),
    ],
)
def test_the_numbers_that_words_stand_for(text, values):
    assert {token.value for token in tokens_of(text)} - {None} == values


@pytest.mark.parametrize(
    ("text", "lang", "values"),
    [
        ("two hundred and fifty gold", "en", [250]),
        ("twenty and five", "en", [20, 5]),
        ("two fours", "en", [4, 4]),
        ("soixante-douze pièces", "fr", [72]),
        ("siebenundzwanzig Fuß", "de", [27]),
    ],
)
def test_a_packs_reader_takes_the_same_numbers(text, lang, values):
    assert [word.value for word in words_of(text, lang) if word.value] == values


@given(st.sampled_from(LANGUAGES), FACES, FACES, st.integers(0, 9))
def test_each_number_reaches_its_field(lang, first, second, shock):
    facts = read_question(MOVES[lang].format(first, second, shock), MUD, ["mb-shock-slows"], 0.9, {}).facts

    assert (sorted(facts["rolls"]), facts["shock"]) == (sorted([first, second]), shock)


def test_a_verdict_needs_the_search_to_agree():
    question = "can my sniper shoot the runner"

    assert read_question(question, MUD, ["mb-runner-target"], 1, {}).is_sure
    assert not read_question(question, MUD, ["mb-air-support"], 0.1, {}).is_sure


def test_an_endless_post_is_not_read():
    assert read_question("infantry rolled 4 and 5, how far? " * 40, MUD, ["mb-move-infantry"], 1, {}) is None


@pytest.mark.parametrize("game", load_games(), ids=lambda game: game.id)
@pytest.mark.parametrize("lang", LANGUAGES)
@settings(max_examples=30)
@given(data=st.data())
def test_any_jumble_of_words_is_refused_or_gives_facts_that_its_check_takes(game, lang, data):
    odd = st.sampled_from(["0", "-1", "9" * 400, "2.5", "1e9", "٣", "²", "+", "?", ",", '"', "d6", "\n", "🎲"])
    words = data.draw(st.lists(st.sampled_from(_words(game, lang)) | odd, max_size=14))
    clause = data.draw(st.sampled_from(list(game.clauses)))

    understood = read_question(" ".join(words), game, [clause], 1, {})

    assert not understood or run_check(understood.check, understood.facts).clauses


@cache
def _words(game, lang):
    return sorted(
        {word for entry in load_examples(game) for question in entry.of(lang)[:3] for word in question.split()}
    )
