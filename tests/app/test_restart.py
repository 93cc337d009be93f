"""A page that stays open while its server is restarted."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from engine.packs import read_own_file, write_own_files
from tests.app.serving import press, running_app, settle, visitor
from tests.packs.conftest import Club

NAME, TEXT = "numbers.yaml", "reach: {value: 6, clause: Supply}\n"


def test_the_first_tap_afterwards_saves(browser, tmp_path):
    club = Club(tmp_path)
    club.book()
    write_own_files(club.workspace, "border", {NAME: TEXT}, {})
    with running_app(club.workspace.home) as app, visitor(browser, app) as page:
        page.goto(app.address(view="library", game="border", part="edit", file=NAME))
        editor = page.locator(".st-key-code-file textarea")
        editor.fill(TEXT.replace("6", "7"))
        press(page, "Save the file", f"{NAME} is saved.")
        editor.fill(mine := TEXT.replace("6", "8"))
        app.process.kill()
        app.process.wait()
        connected = page.locator('.stApp[data-test-connection-state="CONNECTED"]')
        expect(connected).to_have_count(0)
        with running_app(club.workspace.home, port=urlsplit(app.url).port):
            expect(connected).to_have_count(1)
            expect(page.get_by_text(f"{NAME} is saved.")).to_have_count(0)
            settle(page)
            press(page, "Save the file", f"{NAME} is saved.")
    assert read_own_file(club.workspace, "border", NAME).text == mine
