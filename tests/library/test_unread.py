from corpus.documents import UNREAD
from corpus.readers.blocks import Block, Part, Reading, unread_block
from corpus.readers.passages import assemble
from engine.library.reading_notes import with_reading_notes
from engine.library.reports import ImportedFile


def on_page(text, page):
    return Part(text, boxes=((page, 0, 0, 9, 9),))


def reported(*blocks):
    document = assemble(Reading(list(blocks)), "rules", "pdf")
    return document, with_reading_notes(ImportedFile(name="rules", status="added", message="Added."), document, "en")


def test_the_page_of_each_mark_is_named():
    over_two_pages = Block("paragraph", [on_page("A barge costs ", 1), on_page(f"3 {UNREAD}. ", 2)])
    document, file = reported(over_two_pages, *(unread_block(boxes=((page, 0, 0, 9, 9),)) for page in (4, 5, 6)))
    assert [passage.text for passage in document.passages] == [f"A barge costs 3 {UNREAD}.", *[UNREAD] * 3]
    assert [place.page for place in file.unread] == [2, 4, 5, 6]
    assert file.message.endswith("pages 2, 4–6.")


def test_without_pages_or_lines_the_heading_is_named():
    _, file = reported(Block("heading", [Part("Costs")], 1), Block("paragraph", [Part(f"Pay 3 {UNREAD}.")]))
    assert file.message.endswith("under “Costs”.")
