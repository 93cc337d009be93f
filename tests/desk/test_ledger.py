import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from engine import UmpireError
from engine.desk import ledger


@pytest.fixture(autouse=True)
def _campaign(house):
    ledger.start_campaign(house, "Winter", ["Red", "Синий"])


def red(campaign):
    standing = next(each for each in campaign.standings if each.player == "Red")
    return standing.points, standing.held and standing.held.id, [option.id for option in standing.spent], standing.due


def test_an_option_is_earned_held_and_spent(house):
    assert red(ledger.record_battle(house, "winter", {"red": 60, "синий": 90})) == (60, None, [], 0)
    with pytest.raises(UmpireError, match=r"40 more.*to-earning-options"):
        ledger.pick_option(house, "Winter", "Red", "snipers")
    assert red(ledger.record_battle(house, "Winter", {"Red": 50})) == (110, None, [], 1)
    assert red(ledger.pick_option(house, "Winter", "Red", "snipers")) == (110, "snipers", [], 0)
    assert red(ledger.record_battle(house, "Winter", {"Red": 90})) == (200, None, ["snipers"], 1)
    with pytest.raises(UmpireError, match="only once"):
        ledger.pick_option(house, "Winter", "Red", "snipers")
    campaign = ledger.pick_option(house, "Winter", "Red", "wreckers")
    assert (red(campaign), campaign.battles) == ((200, "wreckers", ["snipers"], 0), 3)
    assert len(campaign.standings[0].available) == 18


@pytest.mark.parametrize("typed", ["Command post", "kommandoposten", " Командный  пункт", "POSTE DE COMMANDEMENT"])
def test_an_option_is_picked_by_the_name_that_the_ledger_prints(house, typed):
    ledger.record_battle(house, "Winter", {"Red": 100})
    assert red(ledger.pick_option(house, "Winter", "Red", typed))[1] == "command-post"


def test_undo_strikes_out_one_entry_at_a_time(house):
    ledger.record_battle(house, "Winter", {"Red": 100})
    ledger.pick_option(house, "Winter", "Red", "snipers")
    assert red(ledger.undo(house, "Winter")) == (100, None, [], 1)
    campaign = ledger.undo(house, "Winter")
    assert (red(campaign), campaign.battles) == ((0, None, [], 0), 0)
    assert [entry.undone for entry in campaign.entries] == [False, False, True, True]
    ledger.undo(house, "Winter")
    assert ledger.undo(house, "Winter").standings == []
    with pytest.raises(UmpireError, match="nothing to undo"):
        ledger.undo(house, "Winter")


def test_picks_made_at_once_cannot_spend_the_same_points(house):
    ledger.record_battle(house, "Winter", {"Red": 100})
    with ThreadPoolExecutor() as pool:
        picks = [pool.submit(ledger.pick_option, house, "Winter", "Red", each) for each in ("snipers", "wreckers")]
    assert sorted(type(pick.exception()).__name__ for pick in picks) == ["NoneType", "UmpireError"]


@pytest.mark.parametrize(
    ("action", "arguments", "cause"),
    [
        (ledger.start_campaign, ["WINTER"], "already a campaign"),
        (ledger.start_campaign, ["Spring", ["Red", "red"]], "already in"),
        (ledger.add_player, ["Winter", " "], "empty"),
        (ledger.record_battle, ["Spring", {"Red": 5}], "no campaign"),
        (ledger.record_battle, ["Winter", {"Red": 5, "Green": 5}], "Green has not joined"),
        (ledger.record_battle, ["Winter", {"Red": -5}], "0 or more"),
        (ledger.record_battle, ["Winter", {"Red": 10**9}], "points"),
        (ledger.pick_option, ["Winter", "Red", "laser"], "no option “laser”.*Master snipers"),
    ],
)
def test_a_bad_entry_is_refused_and_changes_nothing(house, action, arguments, cause):
    before = ledger.list_campaigns(house)
    with pytest.raises(UmpireError, match=cause):
        action(house, *arguments)
    assert ledger.list_campaigns(house) == before


def test_the_command_keeps_the_ledger(run):
    assert "Red: 120 AP · 1 pick due" in run("ledger", "battle", "Winter", "Red=120", "Синий=5").stdout
    picked = json.loads(run("ledger", "pick", "Winter", "Red", "snipers", "--json").stdout)
    assert picked["standings"][0]["held"]["id"] == "snipers"
    assert "Schlacht 1: Red +120 und Синий +5." in run("ledger", "undo", "Winter", "--lang", "de").stdout
    assert run("ledger", "battle", "Winter", "Red=lots").returncode == 2
