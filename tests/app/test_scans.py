"""A photographed chart, from import to correction and table, in a real browser."""

import re

from playwright.sync_api import expect

from tests.app.serving import ask, drawn, open_place, overflows, press, tap, upload
from tests.readers.scans import chart, needs_tesseract, rendered, saved


@needs_tesseract
def test_a_photo_is_shown_with_its_text_corrected_and_made_a_table(phone, app):
    phone.goto(app.address(view="library"))
    upload(phone, {"river.png": saved(rendered(chart()).rotate(90, expand=True), "PNG")})
    expect(phone.locator(".note.done")).to_contain_text("comes from a scan (OCR)", timeout=90_000)
    open_place(phone, game="river")
    ask(phone, "drift of a barge in a storm")
    expect(phone.locator(".marked").first).to_have_text("read by OCR")
    expect(phone.locator("img.clipping").first).to_be_visible()
    phone.locator("a[href*='clause=']").first.click()
    tap(phone, "Correct the reading")
    drawn(phone)
    phone.get_by_label("Heading", exact=True).fill("Drift <b>table")
    press(phone, "Save the correction", "The correction is saved.")
    expect(phone.locator(".clause h3")).to_have_text("Drift <b>table")
    expect(phone.locator(".clause")).to_contain_text("corrected by the umpire")
    assert not overflows(phone)
    tap(phone, "Turn the chart into a table")
    drawn(phone)
    expect(phone.locator("textarea").first).to_have_value(re.compile(r"9-12\W+7\W+2"))
    expect(phone.locator("[data-testid=stImage] img").last).to_be_visible()
    open_place(phone, view="browse", game="river", document="river.png")
    expect(phone.locator(".document img.clipping")).to_be_visible()
    open_place(phone, view="library", game="river", document="river.png")
    phone.get_by_text("Drift <b>table").first.click()
    drawn(phone)
    press(phone, "Undo the correction", "as it was read")
    expect(phone.locator(".clause h3")).to_have_text("Drift of a barge")
