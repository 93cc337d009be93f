"""Teaching in the app: a guest proposes, and the host accepts, teaches and withdraws."""

import json

from playwright.sync_api import expect

from engine import Umpire
from engine.library import import_uploads
from engine.workspace import Workspace
from tests.app.serving import AWKWARD, drawn, open_place, overflows, press, running_app, tap, upload, visitor
from tests.packs.books import BOOK

TAP = "This passage is the answer"


def test_a_guest_proposes_and_the_host_teaches_and_withdraws(browser, tmp_path):
    import_uploads(Workspace(tmp_path), [("border.md", BOOK.encode())], "border")
    umpire, question = Umpire(home=tmp_path), f"what does a spiky set me back? {AWKWARD}"
    wagon, palisade = (line.passage for line in umpire.worksheet("border")[-2:])

    def lessons():
        return [(lesson.text, lesson.passage, lesson.by) for lesson in umpire.lessons("border")]

    with running_app(tmp_path, "--lan") as app, visitor(browser, app) as page:
        page.goto(app.address(q=question, game="border", lang="en"))
        drawn(page)
        expect(page.get_by_role("button", name=TAP)).to_have_count(len(umpire.ask(question, game="border").citations))
        tap(page, "Find the right passage")
        tap(page, "border.md")
        page.locator(".passage a").last.click()
        drawn(page)
        expect(page.locator(".sought")).to_contain_text(question)
        press(page, TAP, "on the umpire's desk")
        expect(page.locator(".verdict")).to_be_visible()
        assert lessons() == []

        open_place(page, view="desk")
        page.get_by_role("textbox", name="passphrase").fill(app.passphrase)
        press(page, "Unlock", "Proposed answer")
        expect(page.locator(".proposal")).to_contain_text(question)
        press(page, "Accept", "Learnt")
        assert lessons() == [(question, palisade, "person")]

        open_place(page, view="desk", part="lessons", game="border")
        page.get_by_label("Players say").fill("cart")
        page.get_by_label("The book says").fill("wagon")
        press(page, "Add the slang", "now stands for")
        upload(page, {"sheet.jsonl": json.dumps({"passage": wagon, "questions": ["grub?"]}).encode() + b"\nthanks"})
        expect(page.get_by_text("sheet.jsonl, line 2")).to_be_visible()
        expect(page.locator(".lesson")).to_have_count(3)
        assert not overflows(page)
        tap(page, "model-written: 1")
        tap(page, "Withdraw all")
        press(page, "Withdraw them all", "Lessons withdrawn: 1")
        assert [text for text, *_ in lessons()] == [question, "cart"]

        open_place(page, q="how far does a unit move?", game="border")
        page.get_by_role("button", name=TAP).first.click()
        expect(page.get_by_text("Taught as the answer")).to_be_visible()
        tap(page, "Taught as the answer")
        expect(page.locator(".lesson")).to_have_count(1)
        press(page, "Withdraw", "Nothing here")
        assert len(lessons()) == 2
