"""An imported game with a pack, on the pages that every game has."""

import json

import pytest
from playwright.sync_api import expect

from engine import Umpire
from tests.app.serving import drawn, open_place, overflows, tap
from tests.packs.books import BOOK, PACK, written


@pytest.fixture(scope="module")
def club(app, tmp_path_factory):
    folder = written(tmp_path_factory.mktemp("club") / "pack", {**PACK, "border.md": BOOK})
    club = Umpire(home=app.home)
    club.import_files(folder / "border.md")
    club.add_pack(folder)
    return club, folder / "border.md"


def test_a_question_offers_its_passages_check_until_the_passage_changes(phone, app, club):
    phone.goto(app.address(q="What roll does a shaken unit need to rally?", game="border"))
    drawn(phone)
    expect(phone.get_by_text("Do two leaders both count?")).to_be_visible()
    tap(phone, "rally")
    phone.get_by_text("These facts are right").click()
    expect(phone.get_by_text("1/3").first).to_be_visible()
    for place, text in (
        ({"table": "combat"}, "Retreat"),
        ({"table": "glossary"}, "palisade"),
        ({}, "Gaps in the text"),
    ):
        open_place(phone, view="browse", game="border", **place)
        expect(phone.get_by_text(text).first).to_be_visible()
        assert not overflows(phone)
    open_place(phone, view="checks", game="border")
    expect(phone.get_by_role("link", name="march")).to_be_visible()
    umpire, book = club
    book.write_text(BOOK.replace("up to 6", "up to 8"), "utf-8")
    umpire.import_files(book)
    open_place(phone, view="checks", check="march", facts=json.dumps({"inches": 7}))
    expect(phone.locator(".verdict h1")).to_have_text("Its rule reads differently")
    expect(phone.get_by_text("up to 8 inches").first).to_be_visible()
