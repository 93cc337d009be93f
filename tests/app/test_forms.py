"""A check's form under quick fingers and with a slow server, in a real browser."""

import json

import pytest
from playwright.sync_api import expect
from streamlit.testing.v1 import AppTest

from engine.checks.validation import BadFact
from tests.app.forms import enter, facts, field, quick_taps, stalled, verdict
from tests.app.serving import AWKWARD, drawn, open_place, tap, visitor
from tests.checks.shipped import find_check
from ui.app.examples import EXAMPLES
from ui.app.facts.form import FactsForm
from ui.app.visit import Visit


@pytest.fixture(scope="module")
def player(browser, app):
    """With a German phone, whose number fields would drop a decimal point."""
    with visitor(browser, app, locale="de-DE", has_touch=True, is_mobile=True) as page:
        page.goto(app.address(view="checks"))
        yield page


def open_form(page, check, stated=None, lang="en", **more):
    open_place(page, view="checks", check=check, facts=json.dumps(stated or {}), lang=lang, **more)


def type_in(page, name, text):
    field(page, name).get_by_role("textbox").fill("")
    page.keyboard.type(text)
    page.keyboard.press("Enter")
    drawn(page)


def fault(page):
    return page.locator(".st-key-check-verdict .error")


@pytest.mark.parametrize(("lang", "shown"), [("de", "3,5"), ("en", "3.5")])
def test_both_decimal_marks_are_read(player, lang, shown):
    for text in ("3,5", "3.5"):
        open_form(player, "mb-signal", lang=lang)
        type_in(player, "distance", text)
        assert facts(player) == {"distance": 3.5}
        expect(field(player, "distance").get_by_role("textbox")).to_have_value(shown)


def test_bad_text_gets_a_message_and_stays_in_its_field(player):
    open_form(player, "mb-move")
    type_in(player, "rolls", "4+5")
    expect(verdict(player)).to_have_text("9 inches")
    for name, text, message in [
        ("distance", "1.000", "may mean 1000"),
        ("distance", AWKWARD + " '</style>", "is not allowed"),
        ("shock", "1,5", "Points of Shock: “1,5” is not allowed. Give a whole number"),
    ]:
        type_in(player, name, text)
        expect(fault(player)).to_contain_text(message)
        expect(verdict(player)).to_have_count(0)
        expect(field(player, name).get_by_role("textbox")).to_have_value(text)
        type_in(player, name, "")
    expect(verdict(player)).to_have_text("9 inches")


def test_a_form_takes_centimetres_and_its_link_holds_inches(player):
    open_form(player, "mb-cohesion", units="cm")
    enter(player, "Distance within the Group, in cm", "10,16")
    drawn(player)
    assert facts(player) == {"distance": 4}
    box = field(player, "distance").get_by_role("textbox")
    expect(box).to_have_value("10.16")
    player.get_by_role("link", name="in", exact=True).click()
    expect(player.get_by_label("Distance within the Group, in inches")).to_have_value("4")
    player.go_back()
    expect(box).to_have_value("10.16")
    type_in(player, "distance", "70")
    assert facts(player)["distance"] == pytest.approx(70 / 2.54)
    expect(box).to_have_value("70")
    type_in(player, "distance", "2000")
    expect(fault(player)).to_contain_text("from 0 to 500 inches (1,270 cm)")


@pytest.mark.parametrize("stall", [False, True])
def test_every_quick_tap_counts_once(player, app, stall):
    open_form(player, "mb-blind-capacity")
    more, less = (field(player, "groups").get_by_role("button", name=name) for name in ("One more", "One less"))
    no = field(player, "same_objective").get_by_label("no", exact=True)
    with stalled(app, stall):
        quick_taps(player, more, more, more, no, no, more, less, more)
    drawn(player)
    assert facts(player) == {"groups": 4, "same_objective": False}
    expect(player.locator(".verdict")).to_contain_text("Blinds needed: 4")
    player.go_back()
    expect(player.get_by_label("Number of Groups")).to_have_value("3")


def test_typed_text_outlasts_a_redrawing(player, app):
    open_form(player, "mb-move")
    with stalled(app):
        player.get_by_label("Dice rolled", exact=True).fill("4 and 5")
        player.get_by_label("Distance in inches").fill("1")
    expect(verdict(player)).to_have_text("9 inches")
    drawn(player)
    player.keyboard.type("2")
    tap(player, "FR")
    assert facts(player) == {"rolls": [4, 5], "distance": 12}


def test_a_list_takes_each_choice_and_a_double_tap_removes_one(player, app):
    open_form(player, "mb-action-dice")
    items = field(player, "actions").locator(".items > button")
    with stalled(app):
        for _ in range(3):
            field(player, "actions").get_by_role("combobox").select_option("spot")
    expect(items).to_have_count(3)
    drawn(player)
    quick_taps(player, items.first, items.first)
    drawn(player)
    assert facts(player) == {"actions": ["spot", "spot"]}
    expect(items).to_have_count(2)


def test_the_parts_of_a_lists_item_are_read_as_typed():
    def values(**event):
        return FactsForm(Visit({}, "de"), find_check("cc-opportunity-fire").facts, {"events": [event]}).values()

    assert values(kind="attack", mp="1,5", units="A, B") == {
        "events": [{"kind": "attack", "mp": 1.5, "units": ["A", "B"]}]
    }
    with pytest.raises(BadFact, match=r"events\.firepower"):
        values(kind="attack", firepower="1,5")


def test_a_remedy_keeps_a_change_made_just_before_and_takes_one_tap(player, app):
    open_form(player, "cc-opportunity-shot", {"ordnance": True})
    remedy = player.locator(".remedies a").first
    with stalled(app):
        field(player, "hindrance").get_by_role("button", name="One more").click()
        quick_taps(player, remedy, remedy)
    drawn(player)
    assert facts(player) == {"ordnance": False, "hindrance": 1}
    expect(verdict(player)).to_have_text("Allowed")


def test_every_fact_of_an_answer_is_one_fold_down(player):
    open_place(player, q=str(EXAMPLES[0][1]), lang="en")
    player.get_by_text("Change the facts as understood").click()
    expect(player.locator(".facts-form > .field:not(:visible)")).to_have_count(0)
    expect(player.get_by_label("Points of Shock")).to_have_value("2")
    last = player.locator(".facts-form > .field").last
    last.evaluate("field => field.scrollIntoView({block: 'center'})")
    expect(verdict(player)).to_be_in_viewport()


def test_a_cited_clause_offers_its_checks(player):
    open_place(player, q="What is a Blind?", game="mud-and-blood", lang="en")
    tap(player, "Groups on a Blind")
    player.get_by_role("button", name="These facts are right").click()
    expect(player.locator(".st-key-check-verdict h1")).to_have_text("More facts needed")
    enter(player, "Number of Groups", "9")
    expect(player.locator(".st-key-check-verdict h1")).to_have_text("Forbidden")
    expect(player.locator(".verdict.cited .rule")).to_be_visible()


def test_facts_that_were_only_read_get_no_verdict_until_confirmed(umpire, workspace, monkeypatch):
    def draw(visit, answer):
        from ui.app.facts.checking import draw_with_form

        draw_with_form(visit, "How far?", answer)

    def page(**params):
        drawing = AppTest.from_function(draw, args=(Visit(params, "en"), read), default_timeout=60).run()
        assert not drawing.exception
        return "".join(element.proto.body for element in drawing.get("html"))

    monkeypatch.setattr(Visit, "workspace", workspace)
    ruled = umpire.check("mb-move", {"rolls": [4, 5]})
    read = ruled.model_copy(update={"verdict": "cited", "value": None, "steps": []})
    assert all(part in page() for part in (ruled.citations[0].title, "These facts are right", '"rolls": "4, 5"'))
    assert "9 inches" not in page()
    read = read.model_copy(update={"check": read.check.model_copy(update={"doubtful": ["shock"]})})
    assert '"missing": ["shock"]' in page()
    assert "9 inches" in page(facts='{"rolls":[4,5]}')
