import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from engine import UmpireError
from engine.desk import ledger
from engine.desk.rulings import rule_on
from kb.loading import load_game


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
        (ledger.record_battle, ["Winter", {"Red": 12.7}], "Red: “12.7” is not a whole number"),
        (ledger.record_battle, ["Winter", {"Red": "1,500"}], "Red: “1,500” is not a whole number"),
        (ledger.record_battle, ["Winter", {"Red": "9" * 5000}], "not a whole number"),
        (ledger.rename_player, ["Winter", "Red", "синий"], "already has a player"),
        (ledger.remove_player, ["Winter", "Green"], "Green has not joined"),
        (ledger.rename_campaign, ["Winter", " "], "empty"),
        (ledger.pick_option, ["Winter", "Red", "laser"], "no option “laser”.*Master snipers"),
    ],
)
def test_a_bad_entry_is_refused_and_changes_nothing(house, action, arguments, cause):
    before = ledger.list_campaigns(house)
    with pytest.raises(UmpireError, match=cause):
        action(house, *arguments)
    assert ledger.list_campaigns(house) == before


def test_a_pick_that_the_text_leaves_open_is_refused_only_by_a_house_ruling(house):
    first, second, third = load_game("tactical-options").tables["barriers"].rows
    ledger.record_battle(house, "Winter", {"Red": 400})
    ledger.pick_option(house, "Winter", "Red", first)
    ledger.pick_option(house, "Winter", "Red", second)
    ledger.record_battle(house, "Winter", {"Синий": 200})
    rule_on(house, "to-gap-mixing-obstacles", reading="mixed")
    ledger.pick_option(house, "Winter", "Синий", first)
    with pytest.raises(UmpireError, match="only once"):
        ledger.pick_option(house, "Winter", "Синий", third)
    assert red(ledger.pick_option(house, "Winter", "Red", "snipers"))[3] == 1


def test_too_many_points_are_named_as_they_were_typed(house):
    ledger.record_battle(house, "Winter", {"Red": " 120 "})
    with pytest.raises(UmpireError, match=r"Red: 200,?000 points are too many"):
        ledger.record_battle(house, "Winter", {"Red": 200_000})


def test_two_devices_cannot_record_one_battle_or_strike_out_one_entry_twice(house):
    seen = ledger.record_battle(house, "Winter", {"Red": 100}, number=1)
    with pytest.raises(UmpireError, match="those of battle 2"):
        ledger.record_battle(house, "Winter", {"Red": 100}, number=1)
    picked = ledger.pick_option(house, "Winter", "Red", "snipers")
    with pytest.raises(UmpireError, match="Nothing was struck out"):
        ledger.undo(house, "Winter", seen=seen)
    ledger.undo(house, "Winter", seen=picked)
    with pytest.raises(UmpireError, match="Nothing was struck out"):
        ledger.undo(house, "Winter", seen=picked)
    assert red(ledger.show_campaign(house, "Winter")) == (100, None, [], 1)


def test_a_player_keeps_points_and_picks_through_a_new_name_and_an_absence(house):
    ledger.record_battle(house, "Winter", {"Синий": 100, "Red": 5})
    ledger.pick_option(house, "Winter", "Синий", "snipers")
    assert [each.player for each in ledger.remove_player(house, "Winter", "red").standings] == ["Синий"]
    with pytest.raises(UmpireError, match="already has a player Red"):
        ledger.rename_player(house, "Winter", "Синий", "Red")
    assert red(ledger.add_player(house, "Winter", "RED")) == (5, None, [], 0)
    ledger.rename_player(house, "Winter", "Red", "Green")
    campaign = ledger.rename_player(house, "Winter", "Синий", "Red")
    assert red(campaign) == (100, "snipers", [], 0)
    assert campaign.entries[2].text == "Battle 1: Red +100 and Green +5."


def test_the_command_renames_and_removes(house, run):
    ledger.start_campaign(house, "Spring", ["Red"])
    assert "already a campaign" in run("ledger", "rename", "Winter", "spring").stderr
    assert run("ledger", "rename", "Winter", "WINTER").stdout.startswith("WINTER")
    assert "Rot:" in run("ledger", "rename", "Winter", "Rot", "--player", "Red").stdout
    assert "Rot:" not in run("ledger", "leave", "Winter", "Rot").stdout
    assert run("ledger", "remove", "Winter").returncode == 2
    assert run("ledger", "remove", "Winter", "--yes").returncode == 0
    assert [(each.name, len(each.entries)) for each in ledger.list_campaigns(house)] == [("Spring", 1)]


def test_the_command_keeps_the_ledger(run):
    assert "Red: 120 AP · 1 pick due" in run("ledger", "battle", "Winter", "Red=120", "Синий=5").stdout
    picked = json.loads(run("ledger", "pick", "Winter", "Red", "snipers", "--json").stdout)
    assert picked["standings"][0]["held"]["id"] == "snipers"
    assert "Schlacht 1: Red +120 und Синий +5." in run("ledger", "undo", "Winter", "--lang", "de").stdout
    assert run("ledger", "battle", "Winter", "Red=lots").returncode == 2
