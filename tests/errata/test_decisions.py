import json
import subprocess
import sys

import pytest

from engine import Umpire, UmpireError
from engine.desk import ledger
from engine.desk.errata import amended_clause, decide, list_errata
from engine.desk.rulings import list_rulings, withdraw_ruling
from engine.library.backup import restore_backup, save_backup
from engine.library.managing import remove
from engine.workspace import Workspace
from kb.loading import load_games
from kb.numbers import numbers_of, with_numbers
from tests.catalogues import ROOT
from ui.export import reference_page, reference_sheet

GAME, DUMP, REACH = "tactical-options", "to-fuel-dump", "options.fuel-dump.reach"
TWELVE = "Fuel dump: change 6 inches to 12 inches."
FLAMER = {"strength": 4, "distance": 9}


@pytest.fixture
def publish(tmp_path):
    """Imports errata, in place of any earlier ones."""

    def published(*entries, game=GAME):
        (file := tmp_path / "errata.md").write_text("# Errata\n\n" + "\n\n".join(entries), "utf-8")
        with Workspace().library.querying() as snapshot:
            earlier = [one.name for one in snapshot.documents(game) if one.amendment]
        Umpire().import_files(file, game=game, replaces=next(iter(earlier), None))

    return published


def flamer():
    return Umpire().check("to-flame-strength", FLAMER)


@pytest.mark.parametrize("game", [GAME, None])
@pytest.mark.parametrize(
    "question",
    ["What does the fuel dump do?", "Wie weit wirkt das Treibstoffdepot?", "Fuel dump: 6 inches or 12 inches?", DUMP],
)
def test_an_erratum_stands_beside_its_rule_in_an_answer(publish, game, question):
    publish(TWELVE)
    answer = Umpire().ask(question, game=game)
    rule, erratum, *others = answer.citations
    assert (answer.verdict, rule.clause, erratum.text) == ("cited", DUMP, TWELVE)
    assert (rule.amended_by, erratum.amends) == ([erratum.clause], [DUMP])
    assert [one.text for one in answer.errata] == [TWELVE]
    assert erratum.clause not in [other.clause for other in others]


def test_a_check_gives_no_verdict_until_the_number_is_supplied(publish):
    publish(TWELVE)
    answer = flamer()
    assert (answer.verdict, answer.value, answer.errata[0].text) == ("cited", None, TWELVE)
    assert (answer.unamended.verdict, answer.unamended.value, answer.unamended.clauses) == ("value", 4, [DUMP])
    ruling = decide(Workspace(), DUMP, {REACH: 12}, "As the publisher says.").decision
    answer = flamer()
    assert (answer.verdict, answer.value, answer.unamended) == ("value", 5, None)
    assert (answer.house_rulings, answer.errata[0].text) == ([ruling], TWELVE)
    assert all(part in answer.steps[0].text for part in (ruling.date, "12 in place of 6", "As the publisher says."))
    withdraw_ruling(Workspace(), ruling.id)
    assert flamer().verdict == "cited"


def test_a_confirmed_check_rules_as_before_and_a_second_tap_records_nothing(publish):
    publish("Fuel dump: the heading is misspelt.")
    assert decide(Workspace(), DUMP, {}).decision == decide(Workspace(), DUMP, {}).decision
    assert (flamer().value, len(list_rulings(Workspace(), withdrawn=True))) == (4, 1)


def test_only_the_rulings_that_rest_on_an_amended_rule_are_held_back(publish):
    publish(TWELVE)
    publish("Ordnance may be used for opportunity fire.", game="combat-commander")
    near = {"distance": 3}
    assert Umpire().check("to-key-building", {"building": "command-post", **near}).verdict == "allowed"
    assert Umpire().check("to-key-building", {"building": "fuel-dump", **near}).verdict == "cited"
    shots = {"events": [{"kind": "enter-hex"}, {"kind": "play-fire", "units": ["A"]}, {"kind": "attack"}]}
    assert Umpire().check("cc-opportunity-fire", shots).unamended.clauses == ["cc-no-ordnance"]


def test_a_decision_lapses_when_its_errata_change_and_only_then(publish):
    publish(TWELVE)
    seen = decide(Workspace(), DUMP, {REACH: 12}).fingerprint
    publish("Barricades give a 5+ cover save.", TWELVE)
    assert flamer().value == 5
    publish(TWELVE.replace("12", "8"))
    answer = flamer()
    assert (answer.verdict, answer.unamended.value, answer.citations[0].house_rulings) == ("cited", 4, [])
    assert [ruling.lapsed for ruling in list_rulings(Workspace())] == [True]
    assert "in place of" not in reference_sheet(Workspace(), GAME)
    with pytest.raises(UmpireError, match="just changed"):
        decide(Workspace(), DUMP, {REACH: 12}, seen=seen)
    remove(Workspace(), GAME, "errata.md")
    assert (flamer().value, flamer().errata) == (4, [])


def test_a_backup_holds_the_decision(publish, tmp_path):
    publish(TWELVE)
    decide(Workspace(), DUMP, {REACH: 12})
    save_backup(Workspace(), tmp_path / "club.umpire")
    restore_backup(Workspace(tmp_path / "other"), tmp_path / "club.umpire")
    assert Umpire(home=tmp_path / "other").check("to-flame-strength", FLAMER).value == 5


@pytest.mark.parametrize(
    ("clause", "numbers", "message"),
    [
        (DUMP, {REACH: "12.5"}, "whole number"),
        (DUMP, {REACH: -1}, "from 0 to 60"),
        (DUMP, {"options.command-post.reach": 3}, REACH),
        ("to-command-post", {}, "no clause that errata amend"),
        ("to-earning-options", {"options.cost": 0}, "cannot work with"),
    ],
)
def test_a_bad_decision_is_refused(publish, clause, numbers, message):
    publish(TWELVE, "An option costs 150 AP.")
    with pytest.raises(UmpireError, match=message):
        decide(Workspace(), clause, numbers)
    assert list_rulings(Workspace()) == []


def test_the_ledger_waits_for_the_decision_and_then_counts_with_it(publish):
    workspace = Workspace()
    ledger.start_campaign(workspace, "Autumn", ["Red"])
    ledger.record_battle(workspace, "Autumn", {"Red": 120})
    publish("An option costs 150 AP.")
    campaign = ledger.show_campaign(workspace, "Autumn")
    assert (campaign.errata[0].text, campaign.standings[0].due) == ("An option costs 150 AP.", 0)
    with pytest.raises(UmpireError, match="costs 150"):
        ledger.pick_option(workspace, "Autumn", "Red", "fuel-dump")
    for clause in campaign.undecided:
        decide(workspace, clause, {"options.cost": 150} if clause == "to-earning-options" else {})
    assert ledger.show_campaign(workspace, "Autumn").standings[0].to_next == 30
    with pytest.raises(UmpireError, match="30 more"):
        ledger.pick_option(workspace, "Autumn", "Red", "fuel-dump")


def test_exports_print_an_erratum_under_its_rule(publish, tmp_path):
    publish(TWELVE, "Razor wire also slows <b>vehicles</b>.")
    page, sheet = reference_page(Workspace(), GAME), reference_sheet(Workspace(), GAME)
    for start in (f'id="{DUMP}"', 'id="row-options-fuel-dump"'):
        assert TWELVE in page.partition(start)[2].partition("</article>")[0]
    assert TWELVE in sheet.partition("<b>Fuel dump.</b>")[2].partition("</p>")[0]
    assert "also slows" in sheet.partition("<b>Razor wire.</b>")[2].partition("</p>")[0]
    assert sheet.count(TWELVE) == 1


def test_the_command_decides_and_a_check_loads_no_model(publish, run):
    publish(TWELVE, "Thanks to everyone who wrote in.")
    assert f"{REACH}=6" in run("errata", "list").stdout
    assert run("errata", "set", DUMP, "12").returncode == 2
    assert json.loads(run("errata", "set", DUMP, f"{REACH}=12", "--json").stdout)[0]["decision"]["about"] == DUMP
    code = f"""import sys, engine
assert engine.Umpire().check("to-flame-strength", {FLAMER}).value == 5
assert not {{"onnxruntime", "faiss", "indexer.models"}} & set(sys.modules)"""
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)
    assert amended_clause(Workspace(), DUMP).numbers[0].supplied == 12
    assert [amended.clause for amended in list_errata(Workspace()).clauses] == [DUMP]


@pytest.mark.parametrize("game", load_games(), ids=lambda game: game.id)
def test_every_number_can_be_changed_by_its_key(game):
    doubled = {key: 2 * number.value for key, number in numbers_of(game).items()}
    assert {key: number.value for key, number in numbers_of(with_numbers(game, doubled)).items()} == doubled
