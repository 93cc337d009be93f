from playwright.sync_api import expect

from engine import Umpire
from tests.app.serving import drawn, open_place, overflows, press, tap
from tests.library.wholes import FERRY


def test_a_table_is_drawn_an_exception_stands_by_and_a_section_is_marked(phone, app, tmp_path):
    (book := tmp_path / "ferry.md").write_text(FERRY, "utf-8")
    Umpire(home=app.home).import_files(book, game="ferry")
    phone.goto(app.address(q="show the combat table", game="ferry"))
    drawn(phone)
    expect(phone.locator("table.book").first.locator("td:first-child")).to_have_text(
        ["up to 4", "5-8", "9 to 11", "12+"]
    )
    open_place(phone, q="culverin damage at 4 hexes?", game="ferry")
    expect(phone.locator("table.book mark")).to_have_text("4 damage")
    assert not overflows(phone)
    open_place(phone, q="Can ships enter shallow water?", game="ferry")
    expect(phone.locator(".exception").first).to_contain_text("Barges may enter shallow water.")

    open_place(phone, view="browse", game="ferry", document="ferry.md")
    expect(phone.locator("table.book")).to_have_count(2)
    phone.get_by_role("heading", name="Special units").get_by_role("link").click()
    drawn(phone)
    press(phone, "Mark as not in play", "Marked as not in play: 3 passages.")
    tap(phone, "ferry.md")
    expect(phone.locator(".passage .marked")).to_have_count(3)
    open_place(phone, q="Can ships enter shallow water?", game="ferry")
    expect(phone.locator(".exception .marked").first).to_have_text("Marked as not in play")
    open_place(phone, view="browse", game="ferry", around="Special units")
    press(phone, "Take the mark back", "3 passages count as rules again.")
    expect(phone.locator(".marked")).to_have_count(0)
