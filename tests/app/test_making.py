"""An umpire makes a check, edits it and shares it."""

import zipfile

import pytest
from playwright.sync_api import expect

from engine.desk.rulings import rule_on
from engine.library.importing import import_uploads
from engine.making import book_grids
from engine.packs import read_own_file, write_own_files
from engine.workspace import Workspace
from tests.app.forms import enter, verdict
from tests.app.serving import drawn, open_place, press, running_app, tap, upload
from tests.packs.books import BOOK, PACK

WEATHER = """
## 5 Weather

Throw for the weather before each turn.

| 2D6 | Weather |
| --- | --- |
| 2-4 | Storm |
| 5-12 | Fair, with a light wind from the west that lasts until the end of the turn |
"""
MARCH = "checks/march.yaml"
MARCH_TEXT = PACK["checks/all.yaml"].partition("- id: fight")[0]


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    workspace = Workspace(tmp_path_factory.mktemp("home"))
    import_uploads(workspace, [("border.md", (BOOK + WEATHER).encode())], "border")
    write_own_files(workspace, "border", {MARCH: MARCH_TEXT})
    return workspace


@pytest.fixture(scope="module")
def app(library):
    with running_app(library.home) as running:
        yield running


def test_a_books_table_becomes_a_check_in_three_taps(phone, app):
    phone.goto(app.address(view="checks", game="border"))
    tap(phone, "Make a check")
    tap(phone, "5 Weather")
    press(phone, "Save the check", "The check is saved.")
    expect(phone.locator(".odds tr", has_text="Storm")).to_contain_text("1/6")
    enter(phone, "Roll (2D6)", "3")
    expect(verdict(phone)).to_have_text("Storm")
    assert phone.locator(".odds").bounding_box()["width"] < phone.viewport_size["width"]
    open_place(phone, game="border", q="When do we throw for the weather?")
    expect(phone.locator(".st-key-offers")).to_contain_text("5 Weather")


def test_a_pasted_table_is_tried_and_asked_about_before_it_is_saved(phone, app):
    phone.goto(app.address(view="library", game="border", part="make", table="typed"))
    phone.get_by_label("Paste the table").fill("D6\tRally\n1–4\tShaken\n5–6\tSteady")
    press(phone, "Read the table", "What selects the row?")
    phone.get_by_label("Modifiers, one a line").fill("Leaders +1 each")
    enter(phone, "Find the passage by some of its words", "shaken rallies")
    phone.get_by_test_id("stRadio").get_by_text("A shaken unit rallies").click()
    press(phone, "Save the check", "Answer this first: What counts above")
    phone.get_by_text("The same as “5–6”").click()
    enter(phone, "Leaders", "3")
    expect(phone.locator(".odds tr", has_text="Steady")).to_contain_text("5/6")
    press(phone, "Save the check", "The check is saved.")
    enter(phone, "Leaders", "2")
    enter(phone, "Roll (D6)", "6")
    expect(verdict(phone)).to_have_text("Steady")


def test_the_editor_marks_mistakes_and_keeps_the_text_when_another_device_saves(phone, app, library):
    phone.goto(app.address(view="checks", check="march"))
    tap(phone, "Edit this check")
    editor = phone.locator(".st-key-code-file textarea")
    editor.fill(MARCH_TEXT.replace("inches > 6", "feet > 8"))
    press(phone, "Save the file", "line 6, field march.rules.0.if")
    expect(phone.locator(".fault .marked")).to_contain_text("feet > 8")
    editor.fill(mine := MARCH_TEXT.replace("> 6", "> 8"))
    press(phone, "Look for mistakes", "No mistake was found.")
    enter(phone, "Inches", "7")
    expect(verdict(phone)).to_have_text("Allowed")

    theirs = MARCH_TEXT.replace("> 6", "> 5")
    write_own_files(library, "border", {MARCH: theirs}, {MARCH: read_own_file(library, "border", MARCH).revision})
    press(phone, "Save the file", "Nothing was saved.")
    open_place(phone, view="browse")
    phone.go_back()
    drawn(phone)
    expect(editor).to_have_value(mine)
    assert read_own_file(library, "border", MARCH).text == theirs
    press(phone, "Save mine in its place", f"{MARCH} is saved.")
    assert read_own_file(library, "border", MARCH).text == mine


def test_a_pack_is_saved_tested_added_and_removed(phone, app, library, tmp_path):
    rule_on(library, book_grids(library, "border")[0].passage, "A stand-off ends the turn.")
    phone.goto(app.address(view="library", game="border", part="pack"))
    phone.get_by_text("With the house rulings").click()
    phone.get_by_label("Their author").fill("North club")
    press(phone, "Make the file", "The pack is ready")
    with phone.expect_download() as download:
        phone.get_by_role("button", name="Download the pack").click()
    assert download.value.suggested_filename == "border.zip"
    assert b"North club" in zipfile.ZipFile(download.value.path()).read("rulings.yaml")

    with zipfile.ZipFile(tmp_path / "theirs.zip", "w") as archive:
        for name, text in PACK.items():
            archive.writestr(name, text.replace("Too far.", "Out of reach."))
    upload(phone, {"theirs.zip": (tmp_path / "theirs.zip").read_bytes()})
    press(phone, "Only test it", "Worked cases passed: 2")
    press(phone, "Add the pack", "Conflict over “march”")
    phone.get_by_text("Remove the pack").click()
    press(phone, "Yes, remove it", "Removed the pack theirs")
