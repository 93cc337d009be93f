import io

import pytest
from PIL import ExifTags, Image, ImageChops, ImageDraw, ImageFont

from corpus.documents import UNREAD
from corpus.readers import page_picture, read_document
from tests.readers.files import passages, pdf, printed, refusal
from tests.readers.scans import NIGHT, chart, needs_tesseract, night, rendered, saved

CHART = ["2D6: 2-5; Calm: 1; Storm: -1", "2D6: 6-8; Calm: 3; Storm: 0", "2D6: 9-12; Calm: 7; Storm: +2"]
PIXEL = "BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID ee> EI"


@needs_tesseract
def test_a_turned_and_skewed_photo_of_a_chart_gives_its_rows_and_is_shown_upright():
    photo = saved(rendered(chart()).rotate(93, Image.Resampling.BICUBIC, expand=True, fillcolor=255), "JPEG")
    rows = passages(photo, "IMG_0042.jpg")
    assert [(row.headings, row.text) for row in rows] == [(("Drift of a barge",), text) for text in CHART]
    ((page, degrees),) = rows[1].scans
    plain, marked = (Image.open(io.BytesIO(page_picture(photo, page, own, degrees))) for own in ((), rows[1].boxes))
    left, top, right, bottom = ImageChops.difference(plain, marked).getbbox()
    assert degrees == pytest.approx(267, abs=0.4)
    assert right - left > 5 * (bottom - top)


@needs_tesseract
@pytest.mark.parametrize(
    "lines",
    [
        ["Баржа проходит за ход 1Д6 клеток, а ночью на", "2 клетки меньше, если на ней нет фонаря."],
        ["Für die größte Fähre würfelt der Spieler 2W6 und", "legt 3 dazu, wenn sie über den Fluss fährt."],
    ],
)
def test_the_language_is_found_and_exif_is_heeded(lines):
    picture, exif = Image.new("L", (1000, 160), 200), Image.Exif()
    ImageDraw.Draw(picture).text((30, 30), "\n".join(lines), 40, ImageFont.truetype("DejaVuSerif.ttf", 30), spacing=10)
    exif[ExifTags.Base.Orientation] = 5  # mirrored too, which no search for the right way up would undo
    (passage,) = passages(saved(picture.transpose(Image.Transpose.TRANSPOSE), "JPEG", exif=exif), "Night_rules.jpg")
    assert (passage.headings, passage.text) == (("Night rules",), " ".join(lines))


@needs_tesseract
def test_the_columns_of_a_scan_are_read_one_after_the_other():
    left = ["A squad that loses half of its", "figures must test its morale at", "once, and it rolls two dice for"]
    right = ["the test and adds the rank of", "the nearest officer in sight, or", "nothing if it can see no officer."]
    scan = saved(rendered(printed(50, 95, *left) + printed(215, 95, *right), 140), "PDF", resolution=200)
    shares = []
    (passage,) = read_document(scan, "scan.pdf", lambda _, share: shares.append(share)).passages
    assert (passage.text, shares) == (" ".join(left + right), [0, 1])


@pytest.mark.parametrize(
    ("page", "is_ocr"),
    [
        ("q 595 0 0 842 0 0 cm {picture} Q 3 Tr {text}", True),
        ("{text} q 595 0 0 842 0 0 cm {picture} Q", True),
        ("q 595 0 0 842 0 0 cm {picture} Q {text}", False),
    ],
)
def test_text_hidden_in_a_scan_counts_as_ocr_and_text_on_a_background_does_not(page, is_ocr):
    found = passages(pdf(page.format(picture=PIXEL, text=printed(50, 130, *NIGHT, *NIGHT))), "a.pdf")
    assert {bool(passage.scans) for passage in found} == {is_ocr}


@pytest.mark.parametrize("file_format", ["PDF", "PNG"])
def test_without_tesseract_the_refusal_says_how_to_install_it(file_format, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "install Tesseract: " in refusal(saved(rendered(night()), file_format), "scan")


@needs_tesseract
def test_a_line_that_cannot_be_made_out_keeps_a_mark():
    picture = rendered(night() + printed(50, 170, "Fog costs a barge 4 coins more in every turn."))
    picture.paste(
        picture.crop((0, 280, 900, 320)).transpose(Image.Transpose.FLIP_TOP_BOTTOM).effect_spread(4), (0, 280)
    )
    assert passages(saved(picture, "PNG"), "night.png")[-1].text == UNREAD


@needs_tesseract
def test_a_picture_with_few_letters_among_text_is_marked():
    picture = Image.new("L", (350, 200), 250)
    ImageDraw.Draw(picture).text((45, 60), "Toll: 4", 20, ImageFont.load_default(40))
    image = f"q 210 0 0 120 50 500 cm BI /W 350 /H 200 /BPC 8 /CS /G /F /AHx ID {picture.tobytes().hex()}> EI Q"
    document = read_document(pdf(printed(50, 130, "Pay the toll.") + image), "a.pdf")
    assert [passage.text for passage in document.passages] == ["Pay the toll.", UNREAD]
    assert [place.page for place in document.unread] == [1]
