"""An umpire confirms a passage that a new printing has changed."""

from tests.app.serving import press, running_app, visitor
from tests.packs.books import BOOK
from tests.packs.conftest import Club


def test_an_unstated_number_is_kept_only_on_request(browser, tmp_path):
    club = Club(tmp_path)
    club.book()
    club.add()
    club.book(BOOK.replace("6 inches", "six inches"))
    with running_app(club.workspace.home) as app, visitor(browser, app) as page:
        page.goto(app.address(view="library", game="border", part="pack"))
        press(page, "The checks hold for the new wording", "does not state: 6 (march)")
        assert club.rulings()["march"] == "cited"
        page.get_by_text("Keep numbers that").click()
        press(page, "The checks hold for the new wording", "go on using these numbers")
    assert club.rulings()["march"] == "allowed"
