"""Signs, icons, turned text, table heads and boxes in a PDF."""

import math

import pytest

from corpus.readers import read_document
from tests.readers.files import passages, pdf, printed, texts
from tests.shared import SHARED, needs_shared

PROSE = printed(
    50, 130, "A squad that loses half of its figures must test its morale at once, and it rolls", "two dice."
)
ROWS = [("Unit", "Move", "Cost"), ("Foot", "6", "10"), ("Horse", "12", "25")]
READ_ROWS = ["Unit: Foot; Move: 6; Cost: 10", "Unit: Horse; Move: 12; Cost: 25"]


def mixed(*runs):
    """One line, whose odd runs are codes of the page's third font."""
    shown = (f"/F{2 * (at % 2)} 10 Tf <{run.encode('latin-1').hex()}> Tj" for at, run in enumerate(runs))
    return f"BT 50 700 Td {' '.join(shown)} ET\n"


def turned(degrees, x, y, commands):
    """What is printed at the page's top left corner comes to stand at `x` and `y`."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return f"q {cos:f} {sin:f} {-sin:f} {cos:f} {x} {842 - y} cm 1 0 0 1 0 -842 cm {commands} Q\n"


def cells(rows, x=50, y=200, bold=False):
    return [
        [printed(x + 70 * at, y + 15 * line, cell, bold=bold) for at, cell in enumerate(row) if cell]
        for line, row in enumerate(rows)
    ]


def table(rows, **place):
    return "".join(map("".join, cells(rows, **place)))


@pytest.mark.parametrize(
    ("font", "runs", "read"),
    [
        ("Symbol", ["Roll ", "\xb3", " 4 at ", "-", "1 for 2", "\xb4", "6 inches."], "Roll ≥ 4 at −1 for 2×6 inches."),
        ("OpenSymbol", ["Roll ", "\xa3", " 4 to hit."], "Roll ≤ 4 to hit."),
        ("GameIcons", ["Pay 3", "n", " and 2", "4", " now."], "Pay 3⍰ and 2⍰ now."),
        ("Meeple", ["Pay 3", "n", " and ", "ww", " now."], "Pay 3⍰ and ⍰⍰ now."),
        ("Garamond", ["Pay ", "a coin", " now."], "Pay a coin now."),
        ("Times-Italic", ["Pay ", "n", " coins."], "Pay n coins."),
        ("HouseDingbats", ["", "u", " Pay a coin."], "Pay a coin."),
    ],
)
def test_a_symbol_is_read_and_an_icon_is_marked(font, runs, read):
    assert texts(pdf(mixed(*runs), font=font), "a.pdf") == [read]


@pytest.mark.parametrize(
    "icon", ["q 9 0 0 9 79 711 cm BI /W 1 /H 1 /BPC 8 /CS /G ID a EI Q", "79 711 m 88 711 l 83 720 l f"]
)
def test_a_picture_within_a_line_is_marked_and_its_page_is_named(icon):
    document = read_document(pdf(PROSE, printed(50, 130, "Pay 3") + printed(91, 130, "to build.") + icon), "a.pdf")
    assert document.passages[-1].text == "Pay 3 ⍰ to build."
    assert [place.page for place in document.unread] == [2]


def test_a_stacked_fraction_keeps_its_bar():
    half = printed(85, 125, "1", size=7) + printed(85, 133, "2", size=7) + "84.5 714.5 m 89.5 714.5 l S\n"
    page = printed(50, 130, "Move 1") + half + printed(93, 130, "inches.")
    assert texts(pdf(page), "a.pdf") == ["Move 1 1/2 inches."]


def test_a_stacked_fraction_may_divide_a_letter():
    third = printed(81, 125, "n", size=7) + printed(81, 133, "3", size=7)
    assert texts(pdf(printed(50, 130, "Score") + third + printed(89, 130, "points.")), "a.pdf") == ["Score n/3 points."]


def test_a_slanted_name_may_stand_past_its_tables_edge():
    names = "".join(turned(60, 126 + 70 * at, 202, printed(0, 0, name)) for at, name in enumerate(["move", "cost"]))
    page = PROSE + table([("Foot", "6", "1"), ("Horse", "9", "2"), ("Gun", "3", "4")], y=215) + names
    assert texts(pdf(page), "a.pdf")[-1] == "Gun; move: 3; cost: 4"


def test_a_layer_that_is_switched_off_is_not_read():
    layers = f"/OC /Off BDC {printed(50, 130, 'Move nine inches.')} EMC /OC /On BDC {printed(50, 130, 'Move six.')} EMC"
    assert texts(pdf(layers), "a.pdf") == ["Move six."]


def test_a_space_that_is_printed_by_itself_parts_words_however_narrow():
    page = printed(50, 130, "Heal d8") + printed(84.4, 130, " ") + printed(85, 130, "HP.")
    assert texts(pdf(page), "a.pdf") == ["Heal d8 HP."]


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_turned_table_is_read_and_shown_where_it_stands(degrees):
    _, *rows = passages(pdf(PROSE + turned(degrees, 300, 500, table(ROWS, x=0, y=0))), "a.pdf")
    assert [row.text for row in rows] == READ_ROWS
    assert all(140 < left < right < 480 and 320 < top < bottom < 680 for _, left, top, right, bottom in rows[0].boxes)


@pytest.mark.parametrize("degrees", [90, 45])
def test_turned_column_names_name_their_columns(degrees):
    names = "".join(turned(degrees, 55 + 70 * at, 200, printed(0, 0, ROWS[0][at])) for at in (1, 2))
    page = PROSE + printed(50, 200, "Unit") + names + table(ROWS[1:], y=215)
    assert texts(pdf(page), "a.pdf")[1:] == READ_ROWS


def test_a_thumb_tab_and_a_stamp_on_every_page_are_not_text():
    across = turned(90, 580, 400, printed(0, 0, "Rules of the game"))
    across += turned(30, 200, 500, printed(0, 0, "Sold to a reader"))
    assert texts(pdf(PROSE + across, printed(50, 130, "Roll a die.") + across), "a.pdf")[1:] == ["Roll a die."]


@pytest.mark.parametrize(
    "page",
    [
        "".join(map("".join, zip(*cells(ROWS), strict=True))),
        table(ROWS[1:], y=215) + PROSE + table(ROWS[:1]),
        printed(50, 200, "Pay for each unit that you field as", "this table shows.") + table(ROWS, x=300, bold=True),
    ],
    ids=["column by column", "head last", "beside a paragraph"],
)
def test_a_table_keeps_its_head_however_it_was_written(page):
    assert texts(pdf(page), "a.pdf")[-2:] == READ_ROWS


@pytest.mark.parametrize("shift", [0, 35], ids=["flush", "centred"])
def test_a_name_over_two_columns_names_both(shift):
    upper = printed(120 + shift, 185, "Near", bold=True) + printed(260 + shift, 185, "Far", bold=True)
    lower = table([("Gun", "Hit", "Harm", "Hit", "Harm")], bold=True)
    body = table([("Bow", "3+", "1", "5+", "2"), ("Sling", "4+", "1", "6+", "1")], y=215)
    assert (
        texts(pdf(upper + lower + body), "a.pdf")[0] == "Gun: Bow; Near Hit: 3+; Near Harm: 1; Far Hit: 5+; Far Harm: 2"
    )


def test_a_boxed_tip_heads_only_what_is_in_its_box():
    box = "45 610 300 50 re S\n" + printed(50, 198, "Tip", bold=True) + printed(50, 215, "Keep a reserve.")
    page = printed(50, 100, "Morale", size=16) + PROSE + box + printed(50, 260, "Cavalry never tests.")
    assert [passage.headings for passage in passages(pdf(page), "a.pdf")] == [
        ("Morale",),
        ("Morale", "Tip"),
        ("Morale",),
    ]


@pytest.mark.parametrize(("labels", "heads"), [(["Bog.", "Ice."], [("Bog",), ("Ice",)]), (["Note:", "Tip:"], [(), ()])])
def test_a_run_in_head_stands_over_the_next_paragraph(labels, heads):
    page = "".join(
        printed(50, y, label, bold=True)
        + printed(80, y, "A unit stops here.")
        + printed(50, y + 25, "It leaves on a six.")
        for y, label in zip((130, 180), labels, strict=True)
    )
    assert [passage.headings for passage in passages(pdf(page), "a.pdf")[1::2]] == heads


@needs_shared
@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("table-beside-text", "Crates delivered: 1; Coins earned: 2"),
        ("run-in-heads", "SANDBANKS | You get out by throwing"),
        ("spanning-heads", "Short range Hit: 4+; Short range Damage: 3; Long range Hit: 5+"),
        ("sidebar", "Moving | A captain may swap"),
        ("sideways-table", "Lock: Heron Weir; Toll: 5; Wait: 2 turns"),
        ("turned-heads", "Ground: Bog; Horse: 4; Wagon: 6; Porter: 2"),
        ("icons", "3⍰ and 2⍰. A crane costs 4 ⍰ and 1 ⍰."),
        ("hyphens", "carpenter three coins. Every town has a boat-yard"),
        ("dingbat-bullets", "| Towing a stranded barge"),
        ("captions", "12 hazard cards; 18 lock tokens"),
    ],
)
def test_the_shared_cases(name, wanted):
    found = passages((SHARED / "cases" / f"{name}.pdf").read_bytes(), "a.pdf")
    assert any(wanted in " | ".join((*passage.headings, passage.text)) for passage in found)


@needs_shared
def test_a_book_has_the_same_words_as_pdf_and_as_markdown():
    files = (SHARED / "outside" / "rulebooks" / f"the-black-hack.fr.{suffix}" for suffix in ("pdf", "md"))
    from_pdf, from_markdown = (" ".join(texts(file.read_bytes(), file.name)).lower() for file in files)
    start = "traduction par"  # on the title page, the PDF's author is a heading
    assert from_pdf.partition(start)[2].split() == from_markdown.partition(start)[2].split()


@pytest.mark.parametrize(("words", "size"), [("Maximum 3", 10), ("Nobody moves at night.", 30)])
def test_turned_text_that_is_not_read_is_marked_and_its_page_is_named(words, size):
    across = turned(90, 300, 600, printed(0, 0, words, size=size))
    document = read_document(pdf(PROSE, printed(50, 130, "Roll a die for each squad.") + across), "a.pdf")
    assert [passage.text for passage in document.passages[1:]] == ["Roll a die for each squad.", "⍰"]
    assert [place.page for place in document.unread] == [2]
