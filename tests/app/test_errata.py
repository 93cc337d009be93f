import json

import pytest
from playwright.sync_api import expect

from engine import Umpire
from tests.app.serving import drawn, open_place, overflows, press, tap

TWELVE = "Fuel dump: change 6 inches to <b>12</b> inches."
FLAMER = {"view": "checks", "check": "to-flame-strength", "facts": json.dumps({"strength": 4, "distance": 9})}


@pytest.fixture(scope="module", autouse=True)
def _errata(app, tmp_path_factory):
    (file := tmp_path_factory.mktemp("books") / "errata.txt").write_text(TWELVE, "utf-8")
    Umpire(home=app.home).import_files(file, game="tactical-options")
    file.write_text("Ordnance may be used for opportunity fire.", "utf-8")
    Umpire(home=app.home).import_files(file, game="combat-commander")


def test_an_erratum_holds_a_check_back_until_the_umpire_gives_the_number(phone, app):
    phone.goto(app.address(view="desk"))
    expect(phone.get_by_text("Errata that await the umpire")).to_be_visible()
    for place in ({"section": "key-buildings"}, {"table": "options"}):
        open_place(phone, view="browse", game="tactical-options", **place)
        expect(phone.locator("article", has_text="Fuel dump").locator(".amendment")).to_contain_text(TWELVE)
    open_place(phone, **FLAMER)
    expect(phone.locator(".verdict.unclear h1")).to_have_text("Amended by errata")
    expect(phone.locator(".amendment")).to_contain_text(TWELVE)
    tap(phone, "Decide on the errata")
    phone.get_by_label("Within (inches), in place of 6").fill("12")
    press(phone, "Use these numbers", until="12 in place of 6")
    assert not overflows(phone)
    open_place(phone, **FLAMER)
    expect(phone.locator(".verdict h1")).to_have_text("5")
    expect(phone.locator(".verdict .assumed")).to_contain_text("enemy of the building's owner: no")
    expect(phone.locator(".working li").first).to_contain_text("House ruling of")


def test_a_link_under_an_answer_keeps_its_language(phone, app):
    phone.goto(app.address(q="Was bewirkt das Treibstoffdepot?"))
    drawn(phone)
    expect(phone.locator(".amendment").first).to_contain_text(TWELVE)
    phone.locator("nav.rows a[href*='view=browse']").last.click()
    drawn(phone)
    expect(phone.locator(".clause .rule")).to_have_attribute("lang", "de")


def test_the_tracker_gives_no_verdict_on_an_amended_rule(phone, app):
    events = [{"kind": "enter-hex"}, {"kind": "play-fire", "units": ["A"]}, {"kind": "attack", "ordnance": True}]
    phone.goto(app.address(view="checks", check="cc-opportunity-fire", facts=json.dumps({"events": events})))
    expect(phone.locator(".tracker h1")).to_have_text("Amended by errata")
    expect(phone.locator(".amendment")).to_contain_text("Ordnance may be used")
    expect(phone.locator(".events .allowed, .events .forbidden")).to_have_count(0)
