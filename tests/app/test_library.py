"""Importing, reading and managing rulebooks, in a real browser."""

from playwright.sync_api import expect

from engine import Umpire
from engine.desk.rulings import rule_on
from engine.workspace import Workspace
from kb.loading import load_game
from tests.app.serving import AWKWARD, ask, choose, drawn, open_place, overflows, press, tap, upload
from tests.readers.files import pdf, printed
from tests.shared import SHARED, needs_shared

RULES = """# Skirmish

## 1 Moving

1.1 A squad moves six inches in open ground. A ladder takes a whole turn to climb. Woods slow it, see 2.1 and see 9.4.

## 2 Firing

2.1 A squad in woods fires with one die fewer.
"""
ERRATA = "# Errata\n\n2.1 A squad in woods now fires with two dice fewer.\n"


def test_a_rulebook_from_import_to_removal(page, app):
    page.goto(app.address(view="library"))
    upload(page, {"skirmish.md": RULES.encode(), "broken.pdf": b"\x00\x01", "skirmish-errata.md": ERRATA.encode()})
    expect(page.locator(".note.done")).to_have_count(2)
    expect(page.locator(".st-key-page-library .note.error")).to_contain_text("broken.pdf")

    open_place(page, game="skirmish")
    ask(page, "How long does it take to climb a ladder?")
    expect(page.locator(".verdict .rule")).to_have_text("A ladder takes a whole turn to climb.")
    expect(page.locator(".clause mark")).to_have_text("A ladder takes a whole turn to climb.")
    expect(page.locator(".references")).to_contain_text("“9.4” points to nothing")
    tap(page, "→ 2.1")
    expect(page.locator(".amendment")).to_contain_text("two dice fewer")
    page.locator(".trail a").last.click()
    expect(page.locator(".passage").first).to_contain_text("one die fewer")

    open_place(page, view="library", game="skirmish")
    upload(page, {"skirmish.md": RULES.replace("six", "seven").encode()})
    page.get_by_text("What changed").click()
    expect(page.locator("ins")).to_contain_text("seven inches")
    drawn(page)
    page.get_by_label("Name", exact=True).fill(AWKWARD)
    press(page, "Rename", "is now called")
    expect(page.locator("h1")).to_have_text(AWKWARD)
    assert not overflows(page)

    tap(page, "skirmish-errata.md")
    page.get_by_label("Name", exact=True).fill("Corrections")
    press(page, "Rename", "is now called “Corrections”")
    expect(page.locator("h1")).to_have_text("Corrections")
    page.get_by_text("Remove the document").click()
    press(page, "Yes, remove it", "Removed “Corrections”")
    Umpire(home=app.home).teach("skirmish", [{"unanswered": ["Can we play in teams?"]}])
    open_place(page, view="library", game="skirmish")
    page.get_by_text("Remove the game").click()
    expect(page.get_by_text("also deletes its lessons (1)")).to_be_visible()
    press(page, "Yes, remove it", "with its lessons and packs")
    expect(page.locator(".rows a")).to_have_count(3)


def test_a_refusal_waits_for_the_host_who_left_during_the_import(phone, app):
    phone.goto(app.address(view="library"))
    drawn(phone)
    with Workspace(app.home).library.sole_writer():
        upload(phone, {"ferry.txt": b"A ferry carries four wagons.", "scan.pdf": pdf("")})
        tap(phone, "Desk")
        phone.reload()
        expect(phone.locator(".st-key-working")).to_be_visible()
    expect(phone.locator(".st-key-working")).to_have_count(0)
    tap(phone, "Library")
    expect(phone.locator(".note.done")).to_contain_text("ferry.txt")
    expect(phone.locator(".st-key-page-library .note.error")).to_contain_text("scan.pdf")
    phone.get_by_role("button", name="Close").click()
    expect(phone.locator(".st-key-page-library .note.error")).to_have_count(0)


def test_errata_get_their_game_and_a_printing_is_replaced_and_brought_back(phone, app):
    rules = RULES.replace("Skirmish", "Siege").replace("squad", "ram")
    phone.goto(app.address(view="library"))
    upload(phone, {"siege.md": rules.encode()})
    expect(phone.get_by_text("siege.md was added")).to_be_visible()  # dropped together, errata go to their book
    upload(phone, {"errata.md": ERRATA.encode()})
    choose(phone, "Game", "siege")
    press(phone, "Add it to the chosen game", "It counts as errata")
    passage = Umpire(home=app.home).ask("How long does it take to climb a ladder?", game="siege").citations[0].clause
    rule_on(Workspace(app.home), passage, "Ropes count as ladders.")

    open_place(phone, view="library", game="siege")
    upload(phone, {"walls.md": rules.replace("one die", "three dice").encode()})
    press(phone, "This replaces “siege.md”", "replaces the earlier printing")
    open_place(phone, view="desk", ruling="hr-1")
    tap(phone, "A ram moves six inches")
    expect(phone.locator(".clause")).to_contain_text("walls.md")
    expect(phone.locator(".note.house")).to_contain_text("Ropes count as ladders.")

    open_place(phone, view="library", game="siege")
    tap(phone, "Replaced by “walls.md”")
    press(phone, "Keep both", "siege.md is back")
    tap(phone, "siege.md")
    choose(phone, "This replaces…", "walls.md")
    press(phone, "Replace", "Replaced by “siege.md”")
    press(phone, "Bring back the other printing", "walls.md is back")


def test_a_file_name_and_a_passage_appear_as_typed(phone, app):
    name = "**b** <i>x $1 and $2 :smile: -- [a](b).txt"
    phone.goto(app.address(view="library", game="combat-commander"))
    upload(phone, {name: f"Marks are written so: {AWKWARD}".encode()})
    expect(phone.locator(".note.done")).to_contain_text(name)
    tap(phone, name)
    tap(phone, "Read")
    expect(phone.locator("h1")).to_have_text(name)
    expect(phone.locator(".passage .typed")).to_contain_text(AWKWARD)
    tap(phone, "line 1")
    expect(phone.locator(".rule")).to_contain_text(AWKWARD)
    open_place(phone, view="library", game="combat-commander", document=name)
    phone.get_by_text("Remove the document").click()
    press(phone, "Yes, remove it", "Removed")


def test_a_long_document_turns_its_pages_and_a_pdf_shows_its_own(phone, app):
    long = "\n\n".join(f"# Part {number}\n\nThe barge carries {number} crates." for number in range(1, 51))
    sheet = pdf(printed(72, 100, "A pilot may tow one barge behind the tug, and no more than one."))
    phone.goto(app.address(view="library"))
    upload(phone, {"harbour.md": long.encode(), "harbour.pdf": sheet})
    expect(phone.locator(".note.done")).to_have_count(2)
    open_place(phone, view="browse", game="harbour", document="harbour.md")
    expect(phone.locator(".passage")).to_have_count(40)
    tap(phone, "Read on")
    expect(phone.locator(".passage")).to_have_count(10)
    phone.get_by_text("Contents").click()
    tap(phone, "Part 49")
    expect(phone.locator(".passage")).to_have_count(2)

    open_place(phone, q="How many barges may a pilot tow?", game="harbour")
    expect(phone.locator(".verdict")).to_contain_text("harbour.pdf, page 1")
    phone.wait_for_function("document.querySelector('[data-testid=stImage] img')?.naturalWidth > 500")


@needs_shared
def test_originals_dropped_on_the_first_page_are_quoted(phone, app):
    originals = {path.name: path.read_bytes() for path in sorted((SHARED / "originals").glob("*.txt"))}
    phone.goto(app.url)
    upload(phone, originals)
    expect(phone.locator(".note.done")).to_have_count(len(originals))
    expect(phone.get_by_test_id("stFileUploader")).to_have_count(0)
    ask(phone, "Can ordnance use opportunity fire?")
    game = load_game("combat-commander")
    text = originals[game.about.original.document].decode("utf-8-sig")
    line = text.splitlines()[game.clauses["cc-no-ordnance"].lines[0] - 1]
    expect(phone.locator(".original blockquote")).to_contain_text(line)
    open_place(phone, view="browse", game=game.id, document=game.about.original.document)
    expect(phone.locator(".lines")).to_contain_text(line)
