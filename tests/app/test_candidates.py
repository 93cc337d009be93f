from playwright.sync_api import expect

from benchmarks.rulebooks import HERE
from engine import Umpire
from engine.desk.rulings import rule_on
from engine.workspace import Workspace
from tests.app.serving import drawn, overflows
from tests.asking.test_confidence import UNANSWERED


def test_an_unsure_answer_lists_candidates_with_their_rulings_and_each_opens(phone, app):
    umpire = Umpire(home=app.home)
    umpire.import_files(HERE / "books" / "salzmark.de.md", game="salzmark")
    citations = umpire.ask(UNANSWERED, game="salzmark").citations
    rule_on(Workspace(app.home), citations[1].clause, "Nachts wird gerastet.")
    phone.goto(app.address(q=UNANSWERED, game="salzmark", lang="en"))
    drawn(phone)
    expect(phone.locator(".verdict h1")).to_have_text("Possibly one of these")
    expect(phone.locator(".candidate")).to_have_count(len(citations))
    expect(phone.locator(".candidate").nth(1).locator(".house")).to_contain_text("Nachts wird gerastet.")
    expect(phone.locator("mark")).to_have_count(0)
    expect(phone.get_by_text("The rule says")).to_have_count(0)
    assert not overflows(phone)
    phone.locator(".candidate > a").nth(2).click()
    expect(phone.locator(".clause").first).to_contain_text(citations[2].text)


def test_candidates_keep_their_errata_and_the_filled_in_form(phone, app, tmp_path):
    (errata := tmp_path / "errata.txt").write_text("Sniper: a sniper team now has 3 men, not 2.", "utf-8")
    Umpire(home=app.home).import_files(errata, game="mud-and-blood")
    phone.goto(app.address(q="scharfschützenteam, wieviel", game="mud-and-blood", lang="en"))
    drawn(phone)
    expect(phone.locator(".verdict h1")).to_have_text("Possibly one of these")
    expect(phone.locator(".candidate .amendment").first).to_contain_text("now has 3 men")
    expect(phone.get_by_text("These facts are right")).to_be_visible()
