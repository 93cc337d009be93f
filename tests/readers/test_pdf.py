import io

import pytest
from PIL import Image, ImageChops

from corpus.errors import UmpireError
from corpus.readers import page_picture
from tests.readers.files import passages, pdf, printed, texts

LEFT = ["A squad that loses half of its figures must test", "its morale at once, and it rolls two dice for the"]
RIGHT = ["test and adds the rank of the nearest officer in", "sight, or nothing if it can see no officer at all."]


@pytest.mark.parametrize(
    "columns",
    [
        printed(50, 130, *LEFT) + printed(310, 130, *RIGHT),
        printed(310, 130, *RIGHT) + printed(50, 130, *LEFT),
        "".join(printed(50, 130 + 12 * n, LEFT[n]) + printed(310, 130 + 12 * n, RIGHT[n]) for n in range(2)),
    ],
    ids=["left first", "right first", "line by line"],
)
def test_columns_are_read_in_order_beneath_their_title(columns):
    (passage,) = passages(pdf(printed(150, 100, "6.3 Morale of squads and their officers", size=16) + columns), "a.pdf")
    assert passage.text == " ".join(LEFT + RIGHT)
    assert (passage.headings, passage.number) == (("6.3 Morale of squads and their officers",), "6.3")
    assert (passage.page, passage.lines) == (1, None)
    assert [box[1] for box in passage.boxes] == [50, 50, 310, 310]


def test_a_paragraph_goes_on_over_running_heads_and_page_numbers():
    bodies = [LEFT, RIGHT, ["Cavalry never tests."]]
    pages = [
        printed(50, 40, "Skirmish Rules") + printed(50, 130, *body) + printed(290, 810, str(number))
        for number, body in enumerate(bodies, 7)
    ]
    first, second = passages(pdf(*pages), "a.pdf")
    assert (first.text, first.page, [box[0] for box in first.boxes]) == (" ".join(LEFT + RIGHT), 1, [1, 1, 2, 2])
    assert (second.text, second.page) == ("Cavalry never tests.", 3)


def test_rules_at_the_top_of_each_page_are_no_running_heads():
    rules = [f"6.{number} Roll a die." for number in range(1, 5)]
    assert texts(pdf(*(printed(50, 60, rule) for rule in rules)), "a.pdf") == rules


@pytest.mark.parametrize(
    ("lines", "mended"),
    [
        (["Rifles ﬁre before any move-", "ment is made."], "Rifles fire before any movement is made."),
        (["Es gelten die Angriffs-", "und Abwehrwerte."], "Es gelten die Angriffs- und Abwehrwerte."),
        (["Ziehe eine neue Wetter-", "Karte vom Stapel."], "Ziehe eine neue Wetter-Karte vom Stapel."),
        (["A half-track tows a half-", "track at once."], "A half-track tows a half-track at once."),
    ],
)
def test_hyphens_and_ligatures_are_mended(lines, mended):
    assert texts(pdf(printed(50, 130, *lines)), "a.pdf") == [mended]


def test_paragraphs_part_at_an_indent_a_gap_a_bullet_or_a_bold_heading():
    page = (
        printed(50, 130, *LEFT, *RIGHT)
        + printed(65, 178, "Cavalry tests in the same way as a squad.")
        + printed(50, 200, "Routs", bold=True)
        + printed(50, 212, "A rout ends:", "• at the edge", "• at night")
    )
    found = passages(pdf(page), "a.pdf")
    assert [passage.text for passage in found[1:]] == [
        "Cavalry tests in the same way as a squad.",
        "A rout ends:",
        "at the edge",
        "at night",
    ]
    assert found[-1].headings == ("Routs", "A rout ends:")


@pytest.mark.parametrize("ruled", [True, False])
def test_table_rows_keep_their_column_names(ruled):
    rows = [(["Unit"], ["Effect"]), (["Foot"], ["Moves six inches and", "may then fire"]), (["Horse"], ["Moves 12"])]
    page = ""
    for index, row in enumerate(rows):
        for column, cell in enumerate(row):
            page += printed(55 + 120 * column, 142 + 30 * index, *cell)
            page += f"{50 + 120 * column} {682 - 30 * index} 120 30 re S\n" * ruled
    assert texts(pdf(page), "a.pdf") == [
        "Unit: Foot; Effect: Moves six inches and may then fire",
        "Unit: Horse; Effect: Moves 12",
    ]


def test_a_watermark_is_not_text():
    watermark = "q .7 .7 -.7 .7 400 0 cm " + printed(100, 500, "DRAFT", size=60) + "Q"
    assert texts(pdf(printed(50, 130, *LEFT, *RIGHT) + watermark), "a.pdf") == [" ".join(LEFT + RIGHT), "⍰"]


@pytest.mark.parametrize("options", ["", "/Rotate 90", "/Rotate 180", "/Rotate 270", "/CropBox[30 400 500 800]"])
def test_the_picture_marks_the_passage_and_nothing_else(options):
    content = pdf(printed(50, 130, *LEFT, *RIGHT), page_options=options)
    (passage,) = passages(content, "a.pdf")
    plain, marked = (Image.open(io.BytesIO(page_picture(content, 1, boxes))) for boxes in ((), passage.boxes))
    ink, mark = ImageChops.invert(plain).getbbox(), ImageChops.difference(plain, marked).getbbox()
    assert marked.format == "PNG"
    assert mark == pytest.approx(ink, abs=16)


def test_a_picture_of_a_missing_page_is_refused():
    with pytest.raises(UmpireError, match="no page 2"):
        page_picture(pdf(printed(50, 130, "Roll.")), 2, ())
