"""What a ruling says, where the verdict alone would not show a fault."""

import pytest

from tests.checks.shipped import all_checks

ATTACK = {"kind": "attack", "units": ["A"]}
IN_PLACE = [{"kind": "enter-hex", "mp": 1}, {"kind": "play-fire", "units": ["A"]}, {"kind": "spend-mp"}, ATTACK]


def test_a_second_attack_on_mp_spent_in_place_breaks_the_limit_under_every_reading(umpire):
    answer = umpire.check("cc-opportunity-fire", {"events": [*IN_PLACE, ATTACK]})
    first, second = answer.details["shots"]
    assert (first["legal"], second["legal"], second["clause"]) == (None, False, "cc-one-attack-per-expenditure")
    assert second["why"].startswith("Only 1 attack")
    assert (answer.summary, answer.citations[0].clause) == (f"Event 5: {second['why']}", second["clause"])


def test_picks_earned_cannot_be_taken_for_options_held(umpire):
    earned = umpire.check("to-options-earned", {"points": 300})
    assert earned.headline == "3 picks over the campaign"
    assert "only one option at a time" in earned.summary


def test_a_campaign_keeps_its_details_where_the_readings_differ(umpire):
    answer = umpire.check("to-campaign", {"points": 200, "picks": ["barricades", "tank-traps"]})
    assert (answer.verdict, answer.details["held"], answer.details["due"]) == ("cited", "tank-traps", 0)


@pytest.mark.parametrize("check", [check.id for check in all_checks().values() if "has_option" in check.facts])
def test_holding_the_option_is_listed_as_assumed(umpire, check):
    assert "has_option" in umpire.check(check, {}).check.assumed
