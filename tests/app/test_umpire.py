"""An umpire's errands, in a real browser."""

import pytest
from playwright.sync_api import expect

from engine.desk.rulings import list_rulings, rule_on, show_ruling
from engine.workspace import Workspace
from tests.app.serving import (
    AWKWARD,
    ask,
    choose,
    drawn,
    open_place,
    overflows,
    press,
    running_app,
    tap,
    upload,
    visitor,
)

SILENT = "Can infantry swim across a canal?"
DISPUTED = "What does the Mad Minute card do?"


@pytest.fixture(autouse=True)
def _empty_desk(app):
    for file in app.home.glob("desk.sqlite*"):
        file.unlink()


def save_ruling(page, text, until="House ruling of"):
    page.get_by_label("Your ruling").fill(text)
    press(page, "Save the ruling", until)


def test_an_umpires_errand(page, app):
    page.goto(app.address(game="mud-and-blood"))
    ask(page, SILENT)
    expect(page.locator(".verdict h1")).to_have_text("The text is silent")
    page.reload()  # a second player asks the same
    drawn(page)
    ask(page, DISPUTED)
    press(page, "This answer looks wrong", "now on the umpire's desk")

    tap(page, "Desk")
    items = page.locator(".items a")
    expect(items.nth(0)).to_contain_text("asked 2 times")
    expect(items.nth(0)).to_contain_text(SILENT)
    expect(items.nth(1)).to_contain_text("Marked wrong · asked 1 time")
    tap(page, DISPUTED)
    press(page, "Dismiss without a ruling", "Dismissed.")
    tap(page, "To settle")
    expect(page.get_by_text(DISPUTED)).to_have_count(0)

    tap(page, SILENT)
    press(page, "Save the ruling", "The ruling is empty")
    save_ruling(page, "Not with packs on.")
    save_ruling(page, AWKWARD, until=AWKWARD)
    expect(page.locator(".history .typed")).to_have_text([AWKWARD, "Not with packs on."])
    assert not overflows(page)
    ruling = page.url

    open_place(page, game="mud-and-blood")
    ask(page, "Darf Infanterie durch einen Kanal schwimmen?")
    expect(page.locator(".verdict h1")).to_have_text("Der Text schweigt")
    note = page.locator(".note.house")
    expect(note).to_contain_text("Hausregel vom")
    expect(note.locator("span.typed")).to_have_text(AWKWARD)
    expect(note).to_be_in_viewport()

    page.goto(ruling)
    press(page, "Withdraw the ruling", "Withdrawn on")
    open_place(page, q=SILENT, game="mud-and-blood")
    expect(page.locator(".note.house")).to_have_count(0)


def test_a_ruling_on_a_question_is_found_when_no_game_is_named(phone, app):
    phone.goto(app.address(view="desk", game="tactical-options", question="What if a die falls off the table?"))
    save_ruling(phone, "Roll it again.")
    open_place(phone, q="What if a die falls off the table?")
    expect(phone.locator(".note.house")).to_contain_text("Roll it again.")
    for reworded in ("Что делать, если кубик упал со стола?", "Que faire quand un dé tombe de la table ?"):
        open_place(phone, q=reworded)
        expect(phone.locator(".st-key-answer")).to_contain_text("Roll it again.")


def test_checks_use_and_cite_a_supplied_number_and_a_chosen_reading(phone, app):
    phone.goto(app.address(view="checks", check="mb-spotting", facts='{"rolls":[4,5]}'))
    expect(phone.locator(".verdict h1")).to_have_text("The text is silent")
    phone.locator(".notes .gap a").click()
    phone.get_by_label("Score needed to spot").fill("99")
    press(phone, "Save the ruling", "must be a whole number from 2 to 18")
    phone.get_by_label("Score needed to spot").fill("8")
    press(phone, "Save the ruling", "House ruling of")
    open_place(phone, view="checks", check="mb-spotting", facts='{"rolls":[4,5]}')
    expect(phone.locator(".verdict h1")).to_have_text("Spotted")
    expect(phone.locator(".working")).to_contain_text("House ruling: Score needed to spot = 8")

    move = {"view": "checks", "check": "mb-move", "facts": '{"rolls":[1,5],"terrain":"difficult"}'}
    open_place(phone, view="desk", item="mb-gap-die-below-zero")
    phone.get_by_test_id("stRadio").get_by_text("at least 0").click()
    press(phone, "Save the ruling", "House ruling of")
    open_place(phone, **move)
    expect(phone.locator(".verdict h1")).to_have_text("3 inches")

    phone.locator(".notes .house a").click()
    phone.get_by_text("None of these").click()
    phone.get_by_label("Your ruling").fill("We dice for it.")
    press(phone, "Save the ruling", "The ruling is saved")
    open_place(phone, **move)
    expect(phone.locator(".verdict h1")).to_have_text("The text allows several readings")


def test_a_campaign(page, app):
    page.goto(app.address(view="desk", part="campaigns"))
    page.get_by_label("Name of a new campaign").fill(AWKWARD)
    page.get_by_label("Players, one to a line").fill("Red\n\n*Blue* $1")
    press(page, "Start the campaign", "Points from battle 1")
    expect(page.locator("h1")).to_have_text(AWKWARD)
    page.get_by_label("Red", exact=True).fill("120")
    press(page, "Record the battle", "Red may pick an option")
    expect(page.get_by_label("Red", exact=True)).to_have_value("")
    choose(page, "Option", "Fuel dump")
    press(page, "Record the pick", "Red picks")
    expect(page.locator(".standings h3")).to_have_text(["Red", "*Blue* $1"])
    expect(page.locator(".standings > div").first).to_contain_text("holds:")
    press(page, "Strike out the last entry", "Red may pick an option")
    page.get_by_label("Another player").fill("red")
    press(page, "Add", "already in this campaign")
    assert not overflows(page)


def test_the_library_goes_out_and_comes_back_as_one_file(phone, app):
    workspace = Workspace(app.home)
    rule_on(workspace, "cc-no-ordnance", "Kept in the backup.")
    phone.goto(app.address(view="desk", part="backup"))
    with phone.expect_download() as saved:
        phone.get_by_role("button", name="Save the library").click()
    backup = saved.value.path().read_bytes()
    rule_on(workspace, "cc-no-ordnance", "Made after it.")

    upload(phone, {"cut.umpire": backup[:100]})
    press(phone, "Replace the library", "cut.umpire is not an umpire backup")
    assert len(list_rulings(workspace)) == 2
    phone.reload()
    upload(phone, {"club.umpire": backup})
    press(phone, "Replace the library", "Restored the library from club.umpire")
    tap(phone, "Rulings")
    expect(phone.locator(".items .wording")).to_have_text(["Kept in the backup."])


def test_a_confirmed_ruling_survives_a_kill(browser, tmp_path):
    with running_app(tmp_path) as app, visitor(browser, app) as page:
        page.goto(app.address(view="browse", clause="cc-no-ordnance"))
        tap(page, "Make a house ruling")
        page.get_by_label("Your ruling").fill("Mortars count as ordnance.")
        page.get_by_role("button", name="Save the ruling").click()
        expect(page.get_by_text("The ruling is saved")).to_be_attached()
        app.process.kill()
        expect(page.get_by_text("The host's computer does not answer")).to_be_visible()
    assert show_ruling(Workspace(tmp_path), "hr-1").current.text == "Mortars count as ordnance."
