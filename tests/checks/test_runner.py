import pytest

from engine.checks.runner import run_check
from engine.checks.validation import BadFact
from tests.checks.packs import rule
from tests.checks.shipped import find_check

TWO_LEVELS_DOWN = {"base_save": 4, "plunging_fire": True, "distance": 7, "levels_lower": 2}


def run(check, house=None, **facts):
    return run_check(find_check(check), facts, house)


def test_every_fact_that_matters_is_named_at_once():
    assert set(run("to-cover-save", plunging_fire=True).missing) == {"base_save", "levels_lower", "distance"}


def test_a_fact_that_is_read_but_changes_nothing_is_not_asked_for():
    body = "facts: {first: {whole: [1, 6]}, second: {whole: [1, 6]}}\nrules: [{value: second + 0 * first}]"
    assert rule(body).missing == ("second",)
    assert rule(body, {"second": 3}).value == 3


def test_no_step_states_a_value_that_was_only_tried():
    ruling = run("cc-draw", cards_played=2)
    assert [str(step.message) for step in ruling.steps] == ["Draw 2 cards at the end of your turn."]


def test_null_is_unknown():
    assert run("cc-hand-size", posture=None).missing == ("posture",)


def test_only_defaults_that_were_used_are_assumed():
    assert run("to-cover-save", snipers=True).assumed == ()
    assert set(run("to-cover-save", cover="barricades").assumed) == {"snipers", "plunging_fire", "fortified"}


def test_readings_that_differ_are_both_shown_and_neither_is_picked():
    ruling = run("to-cover-save", **TWO_LEVELS_DOWN)
    assert (ruling.verdict, ruling.value) == ("cited", None)
    assert {outcome.readings: outcome.ruling.value for outcome in ruling.outcomes} == {
        (("to-gap-levels-lower", "at-least-one"),): 5,
        (("to-gap-levels-lower", "exactly-one"),): 4,
    }


def test_a_house_ruling_decides_and_shows_in_the_working():
    ruling = run("to-cover-save", {"to-gap-levels-lower": "exactly-one"}, **TWO_LEVELS_DOWN)
    assert (ruling.value, ruling.house_gaps) == (4, ("to-gap-levels-lower",))
    assert str(ruling.steps[0].message) == "House ruling: The target is exactly one level lower."


def test_a_house_ruling_that_was_not_needed_is_not_shown():
    assert run("to-cover-save", {"to-gap-levels-lower": "exactly-one"}, base_save=4).house_gaps == ()


def test_values_that_contradict_the_stated_facts_are_not_tried():
    assert run("to-sewer-capacity", blocked=6).value == 0


def test_facts_that_contradict_every_value_are_an_error():
    with pytest.raises(BadFact, match="cards_played"):
        run("cc-draw", cards_played=9)


def test_a_number_that_was_read_counts_though_no_step_cites_it():
    ruling = run("mb-spotting", wanted="bonus", unit="blind")
    assert "mb-blind-dice" in set(ruling.read) - set(ruling.clauses)
