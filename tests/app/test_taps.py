"""Nothing typed and no tap is lost or counted twice, whatever else happens meanwhile. In a real browser."""

import sqlite3
from contextlib import closing
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from engine.desk import ledger, note_silent
from engine.desk.open_items import desk_item, dismiss
from engine.desk.rulings import edit_ruling, list_rulings, rule_on, rule_on_question, show_ruling
from engine.workspace import Workspace
from tests.app.serving import choose, drawn, open_place, press, tap, visitor
from tests.desk.answers import GAME, SIGNALS, SPOTTING, silent

NIGHT = "Can infantry fight at night?"


@pytest.fixture(scope="module")
def tab(browser, app):
    with visitor(browser, app) as page:
        page.goto(app.address(view="library"))
        yield page


@pytest.fixture
def elsewhere(app, tab):
    """The same library as another device has it, with an empty desk."""
    open_place(tab, view="library", lang="en")
    (app.home / "desk.sqlite").unlink(missing_ok=True)
    return Workspace(app.home)


def double_tap(page, button):
    box = page.get_by_role("button", name=button).first
    box.scroll_into_view_if_needed()
    # From within the page, since the test's own pace depends on the machine's load.
    box.evaluate(
        """async (button) => {
          const {x, y, width, height} = button.getBoundingClientRect();
          button.click();
          await new Promise((go) => setTimeout(go, 300));
          document.elementFromPoint(x + width / 2, y + height / 2).click();
        }"""
    )


def test_an_edit_over_another_devices_is_shown_as_a_conflict_and_kept(tab, elsewhere):
    rule_on(elsewhere, SIGNALS, "First.")
    open_place(tab, view="desk", ruling="hr-1", lang="en")
    tab.get_by_label("Your ruling").fill("Mine.")
    edit_ruling(elsewhere, "hr-1", "Theirs.")
    tap(tab, "DE")
    tab.get_by_role("radiogroup").locator("label").first.click()
    press(tab, "Hausregel speichern", "„Theirs.“")
    expect(tab.locator(".note.done")).to_have_count(0)
    expect(tab.locator("textarea")).to_have_value("Mine.")
    press(tab, "Hausregel speichern", "ist gespeichert")
    history = show_ruling(elsewhere, "hr-1").history
    assert [(each.text, bool(each.reading)) for each in history] == [
        ("First.", False),
        ("Theirs.", False),
        ("Mine.", True),
    ]


def test_typed_points_outlive_a_pick_and_a_battle_from_another_device(tab, elsewhere):
    ledger.start_campaign(elsewhere, "Autumn", ["Blue", "None", "Red"])
    ledger.record_battle(elsewhere, "Autumn", {"Blue": 100, "None": 100, "Red": 100})
    open_place(tab, view="desk", part="campaigns", campaign="Autumn")
    points = tab.get_by_label("Blue", exact=True)
    points.fill("12.7")
    points.press("Enter")
    choose(tab, "Option", "Fuel dump")
    double_tap(tab, "Record the pick")
    expect(tab.get_by_text("Blue picks")).to_be_attached()
    ledger.pick_option(elsewhere, "Autumn", "Red", "snipers")
    press(tab, "Record the battle", "“12.7” is not a whole number")
    expect(tab.locator(".refusal")).to_be_in_viewport()
    points.fill("30")
    ledger.record_battle(elsewhere, "Autumn", {"Red": 5})
    press(tab, "Record the battle", "Nothing was recorded")
    press(tab, "Record the battle", "Battle 3: Blue +30.")
    expect(points).to_have_value("")
    double_tap(tab, "Strike out the last entry")
    expect(tab.get_by_text("The entry is struck out.")).to_be_attached()
    drawn(tab)
    entries = ledger.show_campaign(elsewhere, "Autumn").entries[3:]
    assert [entry.kind for entry in entries if not entry.undone] == ["battle", "pick", "pick", "battle"]

    points.fill("44")
    ledger.rename_campaign(elsewhere, "Autumn", "Winter")
    tab.get_by_role("button", name="Record the battle").click()
    expect(tab.locator(".outcomes .error blockquote")).to_have_text("44")


def test_a_slow_write_is_made_once_and_its_page_may_be_left(tab, elsewhere, app):
    ledger.start_campaign(elsewhere, "Autumn", ["Red"])
    open_place(tab, view="desk", clause="cc-no-ordnance")
    tab.get_by_label("Your ruling").fill("Mortars count.")
    with closing(sqlite3.connect(app.home / "desk.sqlite")) as busy:
        busy.execute("BEGIN IMMEDIATE")
        tab.get_by_role("button", name="Save the ruling").evaluate(
            """(button) => { button.click(); document.querySelector('.tabs a[href*="library"]').click(); }"""
        )
        expect(tab.locator("h1")).to_have_text("Library")
        expect(tab.locator(".st-key-working progress")).to_be_visible()
        expect(tab.locator(".note.done")).to_have_count(0)
    expect(tab.get_by_text("The ruling is saved.")).to_be_attached()
    assert "view=library" in tab.url
    assert [len(ruling.history) for ruling in list_rulings(elsewhere)] == [1]


def test_a_question_of_a_gap_is_ruled_on_alone_or_with_its_gap(tab, elsewhere):
    for question in (NIGHT, "Does rain slow a group?"):
        note_silent(elsewhere, question, silent(SPOTTING))
    open_place(tab, view="desk")
    tap(tab, NIGHT)
    expect(tab.locator("textarea")).to_have_count(0)
    tap(tab, NIGHT)
    tab.get_by_label("Your ruling").fill("At half range.")
    press(tab, "Save the ruling", "House ruling of")
    assert [desk_item(elsewhere, each).state for each in ("q-1", "q-2", SPOTTING)] == ["settled", "open", "open"]
    open_place(tab, view="desk", item=SPOTTING)
    tap(tab, "Rule on the whole gap")
    tab.get_by_label("Score needed to spot").fill("7.5")
    press(tab, "Save the ruling", "“7.5” is not a whole number")


def test_a_standing_ruling_is_filled_in_and_a_dispute_always_reaches_the_desk(tab, elsewhere):
    open_place(tab, q=NIGHT, game=GAME)
    press(tab, "This answer looks wrong", "now on the umpire's desk")
    dismiss(elsewhere, "q-2")
    open_place(tab, q=NIGHT, game=GAME, lang="en")
    press(tab, "This answer looks wrong", "now on the umpire's desk")
    assert desk_item(elsewhere, "q-2").status == "Marked wrong · asked 1 time · open"
    rule_on_question(elsewhere, GAME, NIGHT, "At half range.")
    tap(tab, "Make a house ruling")
    expect(tab.get_by_label("Your ruling")).to_have_value("At half range.")


def test_a_campaign_and_its_players_are_renamed_and_removed(tab, elsewhere):
    ledger.start_campaign(elsewhere, "Autumn", ["Red", "Bleu"])
    open_place(tab, view="desk", part="campaigns", campaign="Autumn")
    tab.get_by_text("Rename or remove").click()
    choose(tab, "Player", "Bleu")
    tab.get_by_label("The player's new name").fill("Blue")
    press(tab, "Rename the player", "Blue joins.")
    choose(tab, "Player", "Red")
    press(tab, "Remove the player", "Red leaves.")
    tab.get_by_label("The campaign's name").fill("Winter")
    tab.get_by_role("button", name="Rename the campaign").click()
    expect(tab.locator("h1")).to_have_text("Winter")
    drawn(tab)
    tab.get_by_text("Remove the campaign").click()
    press(tab, "Yes, remove it", "The campaign “Winter” is removed.")
    assert ledger.list_campaigns(elsewhere) == []


def test_a_fold_is_open_at_once_so_that_its_button_cannot_slide_from_under_a_finger(tab, elsewhere):
    ledger.start_campaign(elsewhere, "Autumn")
    open_place(tab, view="desk", part="campaigns", campaign="Autumn")
    hidden = tab.get_by_test_id("stExpander").first.evaluate(
        """async (fold) => {
          const details = fold.querySelector("details");
          details.querySelector("summary").click();
          while (!details.open) await new Promise(requestAnimationFrame);
          return details.scrollHeight - details.clientHeight;
        }"""
    )
    assert hidden == 0


@pytest.mark.parametrize("view", ["desk", "workbench"])
def test_tabs_keep_apart_in_large_text(tab, view):
    open_place(tab, view=view, lang="de")
    large = tab.add_style_tag(content=".tabs a, .parts a, .wb-tabs a { font-size: 22px !important; }")
    boxes = tab.locator(".tabs a, .parts a, .wb-tabs a").evaluate_all(
        """links => links.map((link) => {
          const text = new Range();
          text.selectNodeContents(link);
          return text.getBoundingClientRect().toJSON();
        })"""
    )
    large.evaluate("style => style.remove()")
    assert all(box["left"] >= 0 and box["right"] <= tab.viewport_size["width"] for box in boxes)
    assert all(b["left"] - a["right"] >= 5 for a, b in pairwise(boxes) if a["top"] == b["top"])
