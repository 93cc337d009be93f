"""The opportunity fire tracker under quick fingers, in a real browser."""

import json

import pytest
from playwright.sync_api import expect

from tests.app.forms import facts, quick_taps, stalled, verdict
from tests.app.serving import drawn, visitor
from tests.checks.shipped import find_check

TRACKER = {"view": "checks", "check": "cc-opportunity-fire"}
HEX, FIRE, ATTACK, BREAK = "Mover enters a hex", "Play Fire and activate", "Attack", "They break"


@pytest.fixture
def touch(browser, app):
    with visitor(browser, app, has_touch=True, is_mobile=True) as page:
        yield page


def buttons(page, *names):
    return [page.get_by_role("button", name=name, exact=True) for name in names]


def kinds(page):
    return [event["kind"] for event in facts(page)["events"]]


def test_the_tracker_rules_on_each_tap_and_undoes(page, app):
    def event(button, number, shown):
        page.get_by_role("button", name=button, exact=True).click()
        expect(page.locator(".events li")).to_have_count(number)
        expect(verdict(page)).to_have_text(shown)
        drawn(page)

    page.goto(app.address(view="checks", check="cc-opportunity-fire"))
    event("Mover enters a hex", 1, "Allowed")
    event("Play Fire and activate", 2, "Allowed")
    expect(page.get_by_text("May fire now: A")).to_be_visible()
    event("Attack", 3, "Allowed")
    event("Attack", 4, "Forbidden")
    event("Undo", 3, "Allowed")
    event("Mover spends MP in place", 4, "Allowed")
    event("Attack", 5, "Ambiguous")
    event("Mover enters a hex", 6, "Allowed")
    event("Attack", 7, "Allowed")
    page.reload()
    expect(page.locator(".events li")).to_have_count(7)
    event("They break", 8, "Broken")
    event("New Move Order", 9, "Allowed")
    event("Mover enters a hex", 10, "Allowed")
    event("Play Fire and activate", 11, "Broken")
    expect(page.locator(".tracker .status")).to_contain_text("Broken: A")
    event("They rally", 12, "Rallied")
    expect(page.get_by_text("May fire now: A")).to_be_visible()


@pytest.mark.parametrize("stall", [False, True])
def test_seven_quick_taps_are_seven_events_in_order(touch, app, stall):
    touch.goto(app.address(**TRACKER))
    drawn(touch)
    with stalled(app, stall):
        quick_taps(touch, *buttons(touch, HEX, FIRE, ATTACK, HEX, ATTACK, HEX, ATTACK))
    drawn(touch)
    assert kinds(touch) == ["enter-hex", "play-fire", "attack", "enter-hex", "attack", "enter-hex", "attack"]
    expect(touch.locator(".events b")).to_have_text(["Allowed"] * 7)

    with stalled(app, stall):
        unit, german = touch.get_by_label("B", exact=True), touch.get_by_role("link", name="DE", exact=True)
        quick_taps(touch, *buttons(touch, "Undo", "Undo"), unit, *buttons(touch, ATTACK), german)
    expect(verdict(touch)).to_have_text("Verboten")
    assert facts(touch)["events"][4:] == [{"kind": "attack", "units": ["A"]}, {"kind": "attack", "units": ["A", "B"]}]
    expect(touch.get_by_label("B", exact=True)).to_be_checked()
    touch.go_back()
    touch.go_back()
    expect(touch.locator(".events li")).to_have_count(5)


def test_a_double_tap_breaks_once_and_a_later_tap_eliminates(touch, app):
    touch.goto(app.address(**TRACKER))
    drawn(touch)
    quick_taps(touch, *buttons(touch, BREAK, BREAK))
    expect(touch.get_by_text("That double tap counted once")).to_be_visible()
    expect(verdict(touch)).to_have_text("Broken")
    assert kinds(touch) == ["break"]
    touch.wait_for_timeout(1000)
    quick_taps(touch, *buttons(touch, BREAK))
    expect(verdict(touch)).to_have_text("Eliminated")


def test_a_full_tracker_says_so(touch, app):
    longest = find_check(TRACKER["check"]).facts["events"].longest
    touch.goto(app.address(**TRACKER, facts=json.dumps({"events": [{"kind": "move-order"}] * (longest - 1)})))
    drawn(touch)
    notice = touch.get_by_text(f"The tracker is full at {longest} events")
    expect(notice).to_be_hidden()
    quick_taps(touch, *buttons(touch, HEX, HEX))
    expect(notice).to_be_in_viewport()
    expect(touch.locator(".events li")).to_have_count(longest)
    quick_taps(touch, *buttons(touch, "Undo"))
    expect(notice).to_be_hidden()
    expect(buttons(touch, HEX)[0]).to_be_enabled()
