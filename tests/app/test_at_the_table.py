"""A player follows a question up, and the language model helps with a form and with a new check."""

from playwright.sync_api import expect

from tests.app.serving import ask, drawn, open_place, overflows, running_app, visitor
from tests.chat.mock import MockChat
from tests.chat.test_drafting import DRAFT
from tests.packs.conftest import Club


def model(request):
    if "rule" in request.data:
        return DRAFT
    if "form" in request.data:
        return {"facts": [{"name": "hindrances", "value": [3], "quote": "a three"}]}
    return {"passage": 2, "quote": request.data["passages"][1]["text"][:200], "decides": True}


def test_follow_ups_a_filled_form_and_a_draft(browser, tmp_path, monkeypatch):
    (club := Club(tmp_path)).book()
    with MockChat(model) as server:
        server.name_in(monkeypatch)
        with running_app(club.workspace.home) as app, visitor(browser, app) as page:
            verdict, carried = page.locator(".verdict h1"), page.locator(".carried")
            page.goto(app.address(game="mud-and-blood"))
            ask(page, "Infantry rolled 4 and 5 in the open. How far do they move?")
            expect(verdict).to_contain_text("9")
            ask(page, "what about with 3 Shock?")
            expect(verdict).to_contain_text("6")
            page.reload()
            drawn(page)
            expect(carried).to_contain_text("4, 5")
            assert not overflows(page)
            ask(page, "and in woods?")
            page.get_by_label("Terrain", exact=True).select_option("difficult")
            expect(page.locator(".st-key-offer .verdict h1")).to_contain_text("2")
            ask(page, "and if I rolled 6 and 6?")
            expect(verdict).to_contain_text("5")
            ask(page, "How far away can the whistle be heard?")
            expect(carried).to_have_count(0)
            assert "after" not in page.url

            open_place(
                page, game="combat-commander", q="firepower 6, and the hindrance is a three, I think, or was it?"
            )
            expect(page.get_by_text("Your language model filled in the form")).to_be_visible()
            page.get_by_role("button", name="These facts are right").click()
            expect(page.locator(".st-key-offer .verdict h1")).to_contain_text("3")

            open_place(page, view="library", game="border", part="draft")
            page.get_by_label("Find the passage").fill("shaken unit rallies")
            page.keyboard.press("Enter")
            page.get_by_role("button", name="Have the language model draft").click()
            expect(page.get_by_text("Worked cases passed: 2, failed: 0.")).to_be_visible()
            assert not overflows(page) and not [check for check in club.checks() if check.game == "border"]
            page.get_by_role("button", name="Approve and save").click()
            expect(page.get_by_text("The check is saved.")).to_be_visible()
    assert club.check("border-rallying", {"leaders": 1}).value == "1/2"
