"""Powers, fractions and roots keep their value, and a table's figures their names."""

import pytest

from corpus.readers import read_document
from tests.readers.files import bare_docx, pdf, printed, texts

PROSE = printed(50, 90, "A squad that loses half of its figures must test its morale at once.")
ROWS = [
    ("Unit", "Move", "Range", "Cost"),
    ("Foot", "6", "12", "10"),
    ("Horse", "12", "8", "25"),
    ("Gun", "3", "", "40"),
]
READ_ROWS = [
    "Unit: Foot; Move: 6; Range: 12; Cost: 10",
    "Unit: Horse; Move: 12; Range: 8; Cost: 25",
    "Unit: Gun; Move: 3; Cost: 40",
]


def typed(x, y, text, size=10):
    """In Courier, whose letters are 0.6 of its size wide."""
    return printed(x, y, text, size=size).replace("/F0", "/F2")


def bar(left, right, y):
    return f"{left} {842 - y} m {right} {842 - y} l S\n"


def fraction(x, y, above, below):
    width = 6 * max(len(above), len(below))
    parts = (typed(x + (width - 6 * len(text)) / 2, y + drop, text) for text, drop in ((above, -7), (below, 7)))
    return "".join(parts) + bar(x, x + width, y - 3)


def read(page):
    return texts(pdf(PROSE + page, font="Courier"), "a.pdf")[1:]


def row(y, cells, xs, bold=False):
    return "".join(printed(x, y, cell, bold=bold) for x, cell in zip(xs, cells, strict=True) if cell)


@pytest.mark.parametrize(
    ("base", "raised", "wanted"),
    [
        ("2", "n", "2^n"),
        ("3", "n+1", "3^(n+1)"),
        ("2", "level", "2^level"),
        ("(a+b)", "k", "(a+b)^k"),
        ("x", "n-1", "x^(n-1)"),
        ("2", "nd", "2nd"),
        ("1", "er", "1er"),
        ("n", "th", "nth"),
        ("10", "2", "10²"),
    ],
)
def test_a_power_reads_the_same_in_every_format(base, raised, wanted):
    runs = "".join(f'<w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>{one}</w:t></w:r>' for one in raised)
    end = 74 + 6 * len(base)
    page = typed(50, 130, f"Pay {base}") + typed(end, 126, raised, 6) + typed(end + 3.6 * len(raised), 130, ", or go.")
    files = {
        "a.html": f"<p>Pay {base}<sup>{raised}</sup>, or go.</p>",
        "a.md": f"Pay {base}<sup>{raised}</sup>, or go.",
        "a.docx": bare_docx(f"<w:p><w:r><w:t>Pay {base}</w:t></w:r>{runs}<w:r><w:t>, or go.</w:t></w:r></w:p>"),
        "a.pdf": pdf(page, font="Courier"),
    }
    assert {name: texts(file, name) for name, file in files.items()} == {
        name: [f"Pay {wanted}, or go."] for name in files
    }


def test_a_power_does_not_run_into_what_follows():
    assert texts("<p>Roll 2<sup>n</sup>d6 в 5<sup>й</sup> ход.</p>", "a.html") == ["Roll 2^n d6 в 5й ход."]


@pytest.mark.parametrize(
    ("above", "below", "wanted"),
    [
        ("number of towns", "2", "(number of towns)/2"),
        ("12", "load + 1", "12/(load+1)"),
        ("gold + land", "number of foes", "(gold+land)/(number of foes)"),
    ],
)
def test_a_fraction_keeps_both_parts_in_a_line_and_by_itself(above, below, wanted):
    end = 80 + 6 * max(len(above), len(below))
    line = typed(50, 130, "Take") + fraction(78, 130, above, below) + typed(end, 130, "coins.")
    assert read(line) == [f"Take {wanted} coins."]
    assert read(fraction(200, 130, above, below)) == [wanted]


@pytest.mark.parametrize(
    "page",
    [
        typed(200, 130, "Order of play") + bar(200, 278, 131.5) + typed(224, 142, "Moves"),
        typed(200, 130, "Speed") + bar(200, 230, 133) + bar(230, 300, 133) + typed(206, 143, "six"),
        typed(200, 130, "Speed") + bar(150, 280, 133) + typed(206, 143, "six"),
    ],
    ids=["underlined", "cells", "ruled off"],
)
def test_other_lines_between_words_make_no_fraction(page):
    assert (found := " ".join(read(page))) and "/" not in found


@pytest.mark.parametrize(
    ("names", "figures"),
    [([50, 120, 190, 260], [50, 175, 245, 315]), ([50, 150, 220, 290], [50, 120, 190, 260])],
    ids=["names on the left", "names on the right"],
)
def test_names_that_stand_beside_their_columns_name_them_in_order(names, figures):
    body = "".join(row(145 + 15 * at, cells, figures) for at, cells in enumerate(ROWS[1:]))
    assert read(row(130, ROWS[0], names, bold=True) + body) == READ_ROWS


def test_a_column_that_is_left_blank_shifts_no_name():
    places = [50, 120, 190, 260]
    body = row(145, ("Foot", "6", "1", ""), places) + row(160, ("Horse", "9", "2", ""), places)
    assert read(row(130, ("", "Move", "Cost", "Notes"), places, bold=True) + body)[0] == "Foot; Move: 6; Cost: 1"


def test_a_row_that_a_tab_pushed_along_keeps_its_names():
    stops = [50, 100, 150, 200, 250]
    page = row(130, ROWS[0], stops[:4], bold=True) + row(145, ROWS[1], stops[:4])
    page += row(160, ("Heavy cavalry", "9", "8", "25"), [50, *stops[2:]]) + row(175, ROWS[2], stops[:4])
    assert read(page) == [READ_ROWS[0], "Unit: Heavy cavalry; Move: 9; Range: 8; Cost: 25", READ_ROWS[1]]


def test_names_that_fit_no_columns_name_none_and_their_page_is_named():
    body = "".join(row(145 + 15 * at, cells, [50, 120, 190, 260]) for at, cells in enumerate(ROWS[1:3]))
    document = read_document(pdf(row(130, ("Unit", "Move", "Cost"), [50, 150, 220], bold=True) + body), "a.pdf")
    assert [one.text for one in document.passages] == ["Unit; Move; Cost ⍰", "Foot; 6; 12; 10", "Horse; 12; 8; 25"]
    assert [place.page for place in document.unread] == [1]


def test_a_figure_by_itself_is_kept_where_it_is_a_value():
    page = printed(50, 130, "Each player draws this many cards:") + printed(150, 160, "7")
    page += printed(50, 190, "Then play begins.") + printed(150, 260, "3")
    assert read(page) == ["Each player draws this many cards:", "7", "Then play begins."]


@pytest.mark.parametrize(
    ("last", "wanted"), [(ROWS[2], READ_ROWS[1]), (ROWS[3], "Gun; 3; 40")], ids=["full", "with an empty cell"]
)
def test_a_last_row_that_stands_alone_on_the_next_page_keeps_its_figures(last, wanted):
    places = [50, 120, 190, 260]
    first = PROSE + row(685, ROWS[0], places, bold=True) + row(700, ROWS[1], places)
    second = row(90, last, places) + printed(50, 130, "Then play begins.")
    assert texts(pdf(first, second), "a.pdf")[1:] == [READ_ROWS[0], wanted, "Then play begins."]
