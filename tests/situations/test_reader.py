"""The reader by itself, with retrieval's findings given."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from corpus.languages import LANGUAGES
from engine.checks.runner import run_check
from engine.situations import explain_reading, read_question
from kb.examples import load_examples
from kb.loading import load_game, load_games
from tests.checks.shipped import find_check

MUD = load_game("mud-and-blood")
FACES = st.integers(1, 6)
MOVES = {
    "en": "infantry rolled {} and {} with {} shock, how far",
    "ru": "пехота, выпало {} и {}, {} ош, сколько дюймов",
    "de": "infanterie mit {2} schock, {0} und {1} gewürfelt, wie weit",
    "fr": "infanterie avec {2} chocs, j'ai fait {0} et {1}, combien de pouces",
}


@given(st.sampled_from(LANGUAGES), FACES, FACES, st.integers(0, 9))
def test_each_number_reaches_its_field(lang, first, second, shock):
    understood = read_question(MOVES[lang].format(first, second, shock), lang, MUD, ["mb-shock-slows"], 0.55)

    assert understood.facts == {"unit": "infantry", "rolls": [first, second], "shock": shock}


def test_a_word_left_aside_needs_retrieval_to_agree():
    question = "can my gangly sniper shoot the runner"

    assert read_question(question, "en", MUD, ["mb-runner-target"], 0.9).facts["who"] == "sniper"
    assert read_question(question, "en", MUD, ["mb-air-support"], 0.9) is None


def test_a_topic_is_filled_in_only_where_retrieval_is_sure():
    question = "the jenny rolled 3 and 4, how far"
    sure, unsure = (read_question(question, "en", MUD, ["mb-pack-animals"], level) for level in (0.9, 0.55))

    assert sure.facts["unit"] == "pack-animals"
    assert unsure is None


def test_a_refusal_is_explained():
    notes = explain_reading("infantry rolled 4 and 5 through porridge, how far", "en", MUD, ["mb-move-infantry"], 0.9)

    assert any("through porridge" in note and "refused" in note for note in notes)
    assert "is_sure=False" in notes[-1]


@pytest.mark.parametrize("game", load_games(), ids=lambda game: game.id)
@pytest.mark.parametrize("lang", LANGUAGES)
@settings(max_examples=60)
@given(data=st.data())
def test_any_jumble_of_words_is_refused_or_gives_facts_that_its_check_takes(game, lang, data):
    odd = st.sampled_from(["0", "-1", "999999999", "2.5", "1e9", "٣", "²", "+", "?", ",", '"', "d6", "\n", "🎲"])
    words = data.draw(st.lists(st.sampled_from(_words(game, lang)) | odd, max_size=14))
    clause = data.draw(st.sampled_from(list(game.clauses)))

    understood = read_question(" ".join(words), lang, game, [clause], 1)

    assert not (understood and understood.is_sure) or run_check(find_check(understood.check), understood.facts).clauses


@cache
def _words(game, lang):
    return sorted(
        {word for entry in load_examples(game) for question in entry.of(lang)[:3] for word in question.split()}
    )
