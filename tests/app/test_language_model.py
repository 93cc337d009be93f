"""The host teaches a game with the button, and a player sees the quick answer change."""

import threading

from playwright.sync_api import expect

from engine import Umpire
from tests.app.serving import drawn, open_place, overflows, running_app, visitor
from tests.chat.mock import MockChat, choosing
from tests.chat.teacher import BOOK, teacher

QUESTION = "Was muss ich für so ein hohes Ding am Sonntag hinblättern?"


def test_teaching_and_a_second_reading_hold_up_no_page(browser, tmp_path, monkeypatch):
    (book := tmp_path / "towers.md").write_text(BOOK, "utf-8")
    Umpire(home=tmp_path / "home").import_files(book, game="towers")
    may_teach, may_read = threading.Event(), threading.Event()

    def model(request):
        is_asked = request.data.get("question") == QUESTION
        (may_read if is_asked else may_teach).wait(300)
        return choosing("A tower costs 3 stone")(request) if is_asked else teacher(request)

    with MockChat(model) as server:
        server.name_in(monkeypatch)
        monkeypatch.setenv("UMPIRE_LLM_SECONDS", "300")
        with running_app(tmp_path / "home") as app, visitor(browser, app) as page:
            page.goto(app.address(view="desk", part="lessons", game="towers"))
            drawn(page)
            expect(page.get_by_text(f"will be sent to {server.url}")).to_be_visible()
            assert not server.requests
            page.get_by_role("button", name="Teach with the language model").click()
            expect(page.get_by_text("Writing lessons")).to_be_visible()
            may_teach.set()
            expect(page.get_by_text("Passages taught: 4.")).to_be_visible()
            expect(page.get_by_text("(de) was dropped")).to_be_visible()

            open_place(page, q=QUESTION, game="towers")
            expect(page.get_by_text("Dein Sprachmodell liest")).to_be_visible()
            expect(page.locator(".verdict")).to_be_visible()
            may_read.set()
            expect(page.locator(".verdict")).to_contain_text("Von deinem Sprachmodell mock ausgewählt.")
            expect(page.locator(".verdict")).to_contain_text("Ein Turm kostet 3 Stein.")
            expect(page.get_by_text("Dein Sprachmodell liest")).to_have_count(0)
            assert not overflows(page)
