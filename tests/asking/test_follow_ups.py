"""A follow-up keeps the situation, and a new question never does."""

import json

import pytest

from engine import UmpireError

MOVE = {"id": "mb-move", "situation": {"unit": "infantry", "rolls": [4, 5], "terrain": "open"}}


@pytest.mark.parametrize(
    ("question", "lang", "value"),
    [
        ("what about with 3 Shock?", "en", 6),
        ("in difficult terrain?", "en", 5),
        ("а если 3 шока?", "ru", 6),
        ("und in schwierigem Gelände?", "de", 5),
        ("et avec 3 chocs ?", "fr", 6),
    ],
)
def test_a_follow_up_changes_one_fact_and_keeps_the_rest(umpire, question, lang, value):
    answer = umpire.ask(question, after=MOVE)
    assert (answer.lang, answer.value) == (lang, value)
    assert answer.check.carried[:2] == ["unit", "rolls"]


def test_follow_ups_add_up(umpire):
    shocked = umpire.ask("and with 3 Shock?", after=MOVE)
    assert umpire.ask("and if I rolled 6 and 6?", after=shocked.check).value == 9


@pytest.mark.parametrize(
    ("question", "after"),
    [
        ("and in woods?", MOVE),
        ("а в лесу?", MOVE),
        ("und im Wald?", MOVE),
        ("et en forêt ?", MOVE),
        ("and with 2 more shock?", MOVE),
        ("and with 3 Shock?", {**MOVE, "unconfirmed": True}),
    ],
)
def test_a_change_in_doubt_gets_the_form_and_no_ruling(umpire, question, after):
    answer = umpire.ask(question, after=after)
    assert (answer.verdict, answer.check.unconfirmed, answer.check.situation["rolls"]) == ("cited", True, [4, 5])
    assert answer.check.doubtful


@pytest.mark.parametrize(
    "question",
    [
        "and can cavalry enter difficult terrain?",
        "how far does cavalry move?",
        "what happens if infantry runs out of ammo?",
        "what about grenades?",
        "what about tank armour?",
        "а броня танка?",
        "and spotting in woods?",
        "cavalry",
        "In difficult terrain, how far do tanks move?",
        "а сколько кубиков у кавалерии?",
        "а если командир убит?",
        "und darf Kavallerie in schwieriges Gelände?",
        "et la cavalerie peut-elle entrer en terrain difficile ?",
    ],
)
def test_a_new_question_is_answered_as_if_it_came_first(umpire, question):
    assert umpire.ask(question, after=MOVE) == umpire.ask(question)


def test_nothing_is_carried_into_another_game(umpire):
    assert umpire.ask("and with 3 Shock?", game="combat-commander", after=MOVE).game == "combat-commander"


@pytest.mark.parametrize("after", ["mb-move", {"id": "mb-move"}, {**MOVE, "id": "x"}, {**MOVE, "situation": {"x": 1}}])
def test_a_damaged_situation_is_refused(umpire, after):
    with pytest.raises(UmpireError):
        umpire.ask("and with 3 Shock?", after=after)


def test_a_batch_line_may_follow_an_answer(run):
    done = run("ask", "--batch", "-", "--json", stdin=json.dumps({"q": "and with 3 Shock?", "after": MOVE}))
    assert json.loads(done.stdout)["value"] == 6
