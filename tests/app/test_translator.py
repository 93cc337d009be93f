"""A translator's errands, in a real browser."""

import polib
import pytest
from playwright.sync_api import expect

from tests.app.serving import AWKWARD, DESKTOP, PHONE, overflows, press, running_app, settle, visitor
from tests.workbench.formats import PO
from tests.workbench.texts import ENGLISH, GERMAN, RECIPE


def visit(page, app, **params):
    page.goto(app.address(view="workbench", **params))
    settle(page)


def tap(page, name, role="link"):
    page.get_by_role(role, name=name, exact=True).first.click()
    settle(page)


def upload(page, name, text, box=0):
    page.locator("input[type=file]").nth(box).set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    )
    page.wait_for_timeout(500)
    settle(page)


def compare(page, *files):
    for box, (name, text) in enumerate(files):
        upload(page, name, text, box)
        expect(page.locator(".note.done", has_text=name)).to_be_visible()
    tap(page, "Compare", "button")


def download(page, label):
    with page.expect_download() as waiting:
        page.get_by_role("button", name=label, exact=True).first.click()
    return waiting.value.path().read_text("utf-8-sig")


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_whole_errand(browser, tmp_path, viewport):
    with running_app(tmp_path) as app, visitor(browser, app, viewport) as page:
        visit(page, app)
        compare(page, ("raid *en* $1 <b>.txt", ENGLISH), ("raid.de.txt", GERMAN))
        expect(page.locator("h1")).to_have_text("raid *en* $1 <b>.txt → raid.de.txt")
        tap(page, "Dice · 1")
        expect(page.locator("mark")).to_have_text(["2D6", "3W6"])
        page.go_back()
        expect(page.locator(".wb-row")).to_have_count(2)

        tap(page, "Dismiss")
        page.get_by_label("Why it can stand").fill(AWKWARD)
        other = page.context.new_page()
        other.goto(page.url)
        other.get_by_label("Why it can stand").fill("A house rule.")
        press(other, "Dismiss", "The finding is dismissed.")
        other.close()
        press(page, "Dismiss", "now reads: “A house rule.”")
        press(page, "Save the note", "The finding is dismissed.")
        expect(page.locator(".wb-row")).to_have_count(1)

        tap(page, "Correct the pairing")
        tap(page, GERMAN.splitlines()[7])
        assert not overflows(page)
        tap(page, "Pair them (1 + 2)", "button")
        expect(page.locator(".wb-row", has_text="no counterpart")).to_contain_text("A burning ship")
        place = page.url.removeprefix(app.url)

    with running_app(tmp_path) as app, visitor(browser, app, viewport) as page:
        page.goto(app.url + place)
        expect(page.get_by_text("Pairing corrected")).to_have_count(2)
        tap(page, "Files")
        upload(page, "raid.v2.txt", "\n" + GERMAN.replace("3W6", "2W6"))
        expect(page.locator("h1")).to_contain_text("raid.v2.txt")
        expect(page.get_by_text("Pairing corrected").first).to_be_visible()
        tap(page, "Correct the pairing")
        tap(page, "Undo the correction", "button")
        tap(page, "Dismissed · 1")
        assert AWKWARD in page.locator(".wb-why").inner_text()

        tap(page, "Concordance")
        page.get_by_placeholder("A term, in either language").fill("cannons")
        tap(page, "Find", "button")
        expect(page.locator("mark")).to_have_text(["cannon", "Kanone"] * 2)

        tap(page, "Terms")
        page.get_by_text("ship → Schiff").click()
        tap(page, "Add to the glossary", "button")
        expect(page.get_by_text("ship → Schiff")).to_have_count(0)

        tap(page, "Files")
        assert polib.pofile(download(page, "PO")).find("Harbour Raid").msgstr == "Überfall auf den Hafen"
        assert "9 pairs, no findings, dismissed: 1" in download(page, "HTML report")
        page.get_by_text("Delete this comparison").click()
        tap(page, "Yes, delete it", "button")
        expect(page.locator(".rows a")).to_have_count(1)


def test_a_long_book_is_paged_and_printings_are_marked(phone, app):
    old = "".join(f"Ship {number} carries {AWKWARD} aboard.\n\n" for number in range(100))
    visit(phone, app)
    compare(phone, ("first.txt", old), ("second.txt", old.replace("Ship 99 carries", "Ship 99 loses")))
    expect(phone.locator("mark")).to_have_text(["carries", "loses"])
    assert AWKWARD in phone.locator(".wb-cell").first.inner_text()
    tap(phone, "All pairs · 100")
    expect(phone.locator(".wb-row")).to_have_count(40)
    tap(phone, "Last page")
    expect(phone.locator(".wb-pager")).to_contain_text("81–100 of 100")


def test_bad_files_name_their_fault_and_a_po_file_goes_in_alone(phone, app):
    visit(phone, app)
    compare(phone, ("rules.txt", ENGLISH), ("cake.txt", RECIPE))
    expect(phone.get_by_role("alert")).to_contain_text("do not seem to be versions of one text")
    visit(phone, app, comparison="gone")
    expect(phone.get_by_role("alert")).to_contain_text("no such comparison")
    visit(phone, app)
    compare(phone, ("de.po", '#, fuzzy\nmsgid "Roll 2D6 for the damage."\nmsgstr "Wirf 3W6 für den Schaden."\n'))
    expect(phone.locator(".wb-row")).to_contain_text("Draft")
    expect(phone.get_by_text("Correct the pairing")).to_have_count(0)


def test_a_clause_in_four_languages(page, app):
    visit(page, app, clause="mb-initiative")
    expect(page.locator(".wb-editions p[lang]")).to_have_count(4)
    expect(page.locator(".wb-editions .original")).to_be_visible()
    tap(page, "Russian")
    assert page.locator(".wb-editions p[lang]").evaluate_all("all => all.map(p => p.lang)") == ["en", "de", "fr"]
    page.locator(".trail a").last.click()
    expect(page.locator(".wb-clause").nth(1)).to_be_visible()
    assert not overflows(page)


def test_a_translation_is_corrected_and_follows_a_new_printing(phone, app):
    visit(phone, app)
    compare(phone, ("de.po", PO.replace("cards.tex\n", "cards.tex\n#, fuzzy\n")))
    tap(phone, "Number · 1")
    tap(phone, "Correct the translation")
    phone.get_by_label("Translation", exact=True).fill("Ein Schiff zieht 6 Zoll.")
    press(phone, "Save", "The translation is corrected.")
    expect(phone.get_by_text("Nothing of this kind is left.")).to_be_visible()
    tap(phone, "Files")
    assert download(phone, "The corrected de.po") == PO.replace("8 Zoll", "6 Zoll")
    tap(phone, "Out of date")
    upload(phone, "new.pot", PO.replace("moves 6", "moves 5"))
    expect(phone.locator(".wb-row")).to_contain_text("Ein Schiff zieht 6 Zoll.")
    expect(phone.locator("mark")).to_have_text(["6", "5"])
    assert not overflows(phone)
    visit(phone, app)
    compare(phone, ("de.po", PO + "\n"))
    visit(phone, app)
    expect(phone.locator(".rows a", has_text="de.po")).to_contain_text(["· latest", "· earlier"])


def test_a_glossary_is_filled_saved_and_pruned(phone, app):
    visit(phone, app, part="glossary", game="Harbour Raid")
    phone.get_by_label("Term", exact=True).fill("=sail")
    tap(phone, "Add the term", "button")
    expect(phone.get_by_role("alert")).to_contain_text("needs a term in each")
    expect(phone.get_by_label("Term", exact=True)).to_have_value("=sail")
    phone.get_by_label("Rendering").fill(AWKWARD)
    tap(phone, "Add the term", "button")
    phone.get_by_text("Import a CSV or TBX file").click()
    upload(phone, "terms.csv", "reef;Riff\n")
    expect(phone.locator(".wb-glossary td[lang]")).to_have_text(["reef", "Riff", "=sail", AWKWARD])
    assert '"\'=sail"' in download(phone, "Download as CSV")
    tap(phone, "Remove")
    tap(phone, "Yes, remove it", "button")
    expect(phone.locator(".wb-glossary td[lang]")).to_have_text(["=sail", AWKWARD])


def test_a_guest_reads_but_needs_the_passphrase_to_change(browser, tmp_path):
    with running_app(tmp_path, "--lan") as app, visitor(browser, app) as host, visitor(browser, app) as guest:
        visit(host, app)
        expect(host.locator("input[type=file]")).to_have_count(0)
        host.locator("input[type=password]").fill(app.passphrase)
        tap(host, "Unlock", "button")
        compare(host, ("en.txt", ENGLISH), ("de.txt", GERMAN))
        expect(host.locator(".wb-row")).to_have_count(2)
        for link in ("Dismiss", "Correct the pairing", "Terms", "Files"):
            guest.goto(host.url)
            expect(guest.locator("mark")).to_have_count(4)
            tap(guest, link)
            expect(guest.locator("input[type=password]")).to_be_visible()
            offered = set(guest.locator("button:enabled:visible").all_inner_texts())
            assert not offered & {
                "Dismiss",
                "Pair them (1 + 1)",
                "Take apart",
                "Add to the glossary",
                "Swap the two files",
            }
            expect(guest.get_by_text("Delete this comparison")).to_have_count(0)
        assert "<tmx" in download(guest, "TMX")
        visit(guest, app, part="glossary")
        expect(guest.get_by_text("Add the term")).to_have_count(0)


def test_one_tap_dismisses_a_pattern(phone, app):
    english = ENGLISH + "A raft drifts 2 inches in each turn.\n"
    german = GERMAN.replace("8 Zoll", "6 cm").replace("Jeder Kapitän", "Jeder Leutnant")
    visit(phone, app)
    compare(phone, ("raft.txt", english), ("floss.txt", german + "Ein Floß treibt in jedem Zug 2 cm.\n"))
    expect(phone.locator(".wb-finding > b")).to_have_text(["Unit", "Dice", "Unit", "Term (doubtful)"])
    assert not overflows(phone)
    phone.get_by_role("button", name="Dismiss all 2 like this").click()
    expect(phone.locator(".wb-finding > b")).to_have_text(["Dice", "Term (doubtful)"])
