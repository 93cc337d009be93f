"""Whole questions, through retrieval, the reader and a check."""

from pathlib import Path

import pytest
import yaml

from corpus.languages import LANGUAGES
from engine import Umpire
from engine.desk.rulings import rule_on
from engine.workspace import Workspace
from ui.app.examples import EXAMPLES

RULINGS = ("allowed", "forbidden", "value", "chance")
LISTED = [
    (game, topic, *entry)
    for game, topics in yaml.safe_load((Path(__file__).parent / "questions.yaml").read_text("utf-8")).items()
    for topic, entries in topics.items()
    for entry in entries
]
QUESTIONS = [
    pytest.param(game, question, str(outcome), id=f"{topic}: {question}", marks=[pytest.mark.xfail] * len(still_wrong))
    for game, topic, question, outcome, *still_wrong in LISTED
]
SMALL_WORDS = yaml.safe_load((Path(__file__).parent / "small_words.yaml").read_text("utf-8"))


def outcome_of(answer):
    return answer.verdict if answer.value is None else str(answer.value)


def is_form(answer):
    return answer.verdict == "cited" and answer.check is not None and not (answer.steps or answer.alternatives)


def confirmed(umpire, answer):
    """The verdict, or the one that a tap on the filled-in form gives."""
    return umpire.check(answer.check.id, answer.check.situation) if is_form(answer) else answer


@pytest.mark.parametrize(("game", "question", "outcome"), QUESTIONS)
def test_no_verdict_is_wrong(umpire, game, question, outcome):
    answer = umpire.ask(question, game=game)

    assert answer.verdict not in RULINGS or outcome_of(answer) == outcome, answer.check


def test_most_get_their_outcome_at_once_or_by_confirming_the_form(umpire):
    decided = [(game, question, str(outcome)) for game, _, question, outcome, *_ in LISTED if outcome != "none"]

    right = sum(outcome_of(confirmed(umpire, umpire.ask(q, game=game))) == outcome for game, q, outcome in decided)

    assert right / len(decided) >= 0.8


@pytest.mark.parametrize(("game", "question", "outcome"), SMALL_WORDS)
def test_a_small_word_is_read_or_there_is_no_verdict(umpire, game, question, outcome):
    answer = umpire.ask(question)

    assert answer.game == game
    assert outcome_of(answer) in (str(outcome), "cited")
    assert answer.citations[0].checks


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_apps_examples_get_their_verdicts(umpire, lang):
    verdicts = [umpire.ask(question.in_language(lang), game=game).verdict for game, question in EXAMPLES]

    assert verdicts == ["value", "forbidden", "chance", "cited", "silent"]


def test_a_doubtful_reading_gives_the_clause_and_the_form_with_no_verdict(umpire):
    answer = umpire.ask("Infantry rolls 4 and 3, and the others had some Shock, 2 I think. How far?")

    assert is_form(answer)
    assert (answer.value, answer.check.id, answer.check.situation["rolls"]) == (None, "mb-move", [4, 3])
    assert answer.check.doubtful


def test_the_deciding_clause_is_cited_first_and_the_facts_are_shown(umpire):
    answer = umpire.ask("my tank has 2 Shock and rolled 3 and 5 in the open, how far?", game="mud-and-blood")

    assert answer.value == 8
    assert answer.check.situation == {"unit": "armour", "rolls": [3, 5], "terrain": "open", "shock": 2}
    assert [citation.clause for citation in answer.citations[:2]] == ["mb-shock-slows", "mb-move-armour"]


def test_a_missing_fact_is_named(umpire):
    assert umpire.ask("cavalry rolled 3 and 4, how far", game="mud-and-blood").check.missing == ["gait"]


def test_an_unclear_text_shows_both_readings(umpire):
    answer = umpire.ask("infantry rolled 1 and 6 in difficult terrain, how far?", game="mud-and-blood")

    assert answer.verdict == "cited"
    assert {alternative.value for alternative in answer.alternatives} == {3, 4}
    assert "mb-gap-die-below-zero" in [gap.id for gap in answer.gaps]


def test_a_remedy_changes_who_acts_and_never_the_action(umpire):
    answer = umpire.ask("can my machine gun shoot the runner", game="mud-and-blood")

    assert [(remedy.field, remedy.value) for remedy in answer.remedies] == [("who", "sniper")]


@pytest.mark.parametrize(
    ("gap", "number", "outcomes"),
    [
        (
            "mb-gap-gallop-distance",
            5,
            {"Cavalry gallops and rolls 3 and 4. How far?": 17, "Конница галопом, выпало 3 и 4. Сколько пройдёт?": 17},
        ),
        (
            "mb-gap-spotting-target",
            8,
            {
                "Spotting test, I rolled 4 and 5. Is the enemy spotted?": "allowed",
                "Test de repérage, j'ai fait 2 et 3. L'ennemi est-il repéré ?": "forbidden",
                "What is the chance to pass a spotting test?": "5/12",
                "Wie hoch ist die Chance, den Beobachtungstest zu bestehen?": "5/12",
            },
        ),
        ("mb-gap-leader-speed", 1, {"A lone Leader rolls 3 and 4. How far?": 9}),
        ("mb-gap-zone-of-influence", 9, {"Can my leader activate a group 10 inches away?": "forbidden"}),
        ("mb-gap-reloading", 1, {"How many dice to reload?": 1}),
    ],
)
def test_a_house_rulings_number_decides_where_the_text_is_silent(gap, number, outcomes):
    umpire = Umpire()
    assert all(umpire.ask(question, game="mud-and-blood").verdict not in RULINGS for question in outcomes)

    rule_on(Workspace(), gap, number=number)

    for question, outcome in outcomes.items():
        answer = confirmed(umpire, umpire.ask(question, game="mud-and-blood"))
        assert (answer.value or answer.verdict) == outcome, question
        assert gap in [note.about for note in answer.house_rulings]
    assert umpire.ask("What is the chance to pass a morale test?", game="mud-and-blood").verdict == "silent"
