import io

import docx
import pytest
from docx.shared import Pt

from tests.readers.files import bare_docx, passages, texts


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def run(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


def test_styles_lists_and_tables():
    document = docx.Document()
    document.add_heading("Movement", 1)
    document.add_heading("6.3 Woods", 2)
    document.add_paragraph("Woods stop:")
    document.add_paragraph("guns", "List Bullet")
    document.add_paragraph("wagons", "List Number")
    document.add_heading("Speeds", 1)
    table = document.add_table(3, 2)
    for index, text in enumerate(["Unit", "Move", "Foot", "6", "Guns"]):
        table.cell(*divmod(index, 2)).text = text
    table.cell(1, 1).merge(table.cell(2, 1))
    found = passages(saved(document), "rules.docx")
    assert [(passage.text, passage.headings, passage.number) for passage in found[1:]] == [
        ("guns", ("Movement", "6.3 Woods", "Woods stop:"), "6.3"),
        ("1. wagons", ("Movement", "6.3 Woods", "Woods stop:"), "6.3"),
        ("Unit: Foot; Move: 6", ("Speeds",), None),
        ("Unit: Guns; Move: 6", ("Speeds",), None),
    ]
    assert {(passage.lines, passage.page) for passage in found} == {(None, None)}


def test_without_styles_headings_come_from_size_and_weight():
    document = docx.Document()
    document.add_paragraph().add_run("Weather").font.size = Pt(16)
    document.add_paragraph().add_run("Rain and fog on the second day").bold = True
    document.add_paragraph("Nobody may fire further than twelve inches while the rain lasts.")
    (passage,) = passages(saved(document), "rules.docx")
    assert passage.headings == ("Weather", "Rain and fog on the second day")


def test_automatic_numbers_are_counted():
    levels = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="{start}"/>'
        f'<w:numFmt w:val="{kind}"/><w:lvlText w:val="{text}"/></w:lvl>'
        for depth, (start, kind, text) in enumerate(
            [(6, "decimal", "%1."), (1, "decimal", "%1.%2"), (1, "lowerLetter", "%1.%2%3")]
        )
    )
    numbering = (
        f'<w:abstractNum w:abstractNumId="0">{levels}</w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    )
    body = "".join(
        f'<w:p><w:pPr><w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="1"/></w:numPr></w:pPr>{run("Roll.")}</w:p>'
        for depth in (0, 1, 1, 2, 0, 1)
    )
    found = texts(bare_docx(body, numbering=numbering), "rules.docx")
    assert [text.split()[0] for text in found] == ["6.", "6.1", "6.2", "6.2a", "7.", "7.1"]


def test_tracked_changes_links_text_boxes_and_footnotes():
    body = (
        f"<w:p>{run('Move ')}<w:del>{run('4')}</w:del><w:ins>{run('6')}</w:ins>"
        f"<w:hyperlink>{run(' inches.')}</w:hyperlink>"
        '<w:r><w:rPr><w:vanish/></w:rPr><w:t>secret</w:t></w:r><w:r><w:footnoteReference w:id="2"/></w:r>'
        f"<w:r><w:pict><w:txbxContent><w:p>{run('Roads help.')}</w:p></w:txbxContent></w:pict></w:r></w:p>"
    )
    footnotes = f'<w:footnote w:id="2"><w:p>{run("Not at night.")}</w:p></w:footnote>'
    assert texts(bare_docx(body, footnotes=footnotes), "rules.docx") == [
        "Move 6 inches.",
        "Not at night.",
        "Roads help.",
    ]


def math(*parts):
    return "<w:oMath>" + "".join(parts) + "</w:oMath>"


def stacked(tag, **parts):
    return f"<w:{tag}>" + "".join(f"<w:{name}>{run(text)}</w:{name}>" for name, text in parts.items()) + f"</w:{tag}>"


def field(instruction):
    begin, end = (f'<w:fldChar w:fldCharType="{kind}"/>' for kind in ("begin", "end"))
    return f"<w:r>{begin}</w:r><w:r><w:instrText>{instruction}</w:instrText></w:r><w:r>{end}</w:r>"


def in_font(family, text):
    return f'<w:r><w:rPr><w:rFonts w:ascii="{family}"/></w:rPr><w:t>{text}</w:t></w:r>'


def drawing(description, placing="inline"):
    return f'<w:r><w:drawing><w:{placing}><w:docPr descr="{description}"/><w:blip/></w:{placing}></w:drawing></w:r>'


@pytest.mark.parametrize(
    ("markup", "shown"),
    [
        (math(stacked("f", num=1, den=2)), "1/2"),
        (run(1) + math(stacked("f", num=1, den=2)), "1 1/2"),
        (math(run(1), stacked("f", num="a+b", den=2)), "1 (a+b)/2"),
        (math(stacked("sSup", e=2, sup=3)), "2³"),
        (math(stacked("rad", deg="", e=9)), "√9"),
        (math(run(2), stacked("d", e="3+1")), "2(3+1)"),
        (field(r"EQ \f(1;2)"), "1/2"),
        (field(r"SYMBOL 179 \f &quot;Symbol&quot;"), "≥"),
        ('<w:r><w:sym w:font="Symbol" w:char="F02D"/><w:t>1</w:t></w:r>', "−1"),
        (run(2) + in_font("Symbol", "\uf0b4") + run(6), "2×6"),
        (in_font("Symbol", "£ 4"), "≤ 4"),
        (run(3) + in_font("Game Icons", "n"), "3⍰"),
        ('<w:r><w:sym w:font="Runes" w:char="F041"/></w:r>', "⍰"),
        (run(3) + drawing("timber"), "3 timber"),
        (run(3) + drawing("image1.png"), "3 ⍰"),
    ],
)
def test_what_is_not_typed_as_letters_keeps_its_value(markup, shown):
    assert texts(bare_docx(f"<w:p>{run('Take ')}{markup}{run(' now.')}</w:p>"), "a.docx") == [f"Take {shown} now."]


def test_a_floating_picture_is_marked_after_its_paragraph():
    body = f"<w:p>{run('Set up ')}{drawing('map', 'anchor')}{run('the board.')}</w:p>"
    assert texts(bare_docx(body), "a.docx") == ["Set up the board.", "⍰"]


def level(depth, series, pattern, start=1, more=""):
    return (
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="{start}"/><w:numFmt w:val="{series}"/>'
        f'<w:lvlText w:val="{pattern}"/>{more}</w:lvl>'
    )


def listed(depth, text="Roll.", more=""):
    properties = f'<w:pPr><w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="1"/></w:numPr>{more}</w:pPr>'
    return f"<w:p>{properties}{run(text) if text else ''}</w:p>"


DOTTED = level(0, "decimal", "%1.") + level(1, "decimal", "%1.%2")


@pytest.mark.parametrize(
    ("levels", "override", "labels"),
    [
        (DOTTED, "", "1. 1.1 1.2"),
        ('<w:numStyleLink w:val="Rules"/>', "", "1. 1.1 1.2"),
        (DOTTED, f'<w:lvlOverride w:ilvl="0">{level(0, "decimal", "%1.", 6)}</w:lvlOverride>', "6. 6.1 6.2"),
        (level(0, "upperRoman", "%1.") + level(1, "decimal", "%1.%2", more="<w:isLgl/>"), "", "I. 1.1 1.2"),
        (level(0, "russianUpper", "%1.") + level(1, "russianLower", "%2)", 9), "", "А. и) к)"),
    ],
    ids=["plain", "list style", "override", "legal", "russian"],
)
def test_numbers_are_those_that_word_shows_and_skip_a_deleted_paragraph(levels, override, labels):
    numbering = (
        f'<w:abstractNum w:abstractNumId="0">{levels}</w:abstractNum>'
        f'<w:abstractNum w:abstractNumId="1"><w:styleLink w:val="Rules"/>{DOTTED}</w:abstractNum>'
        f'<w:num w:numId="1"><w:abstractNumId w:val="0"/>{override}</w:num>'
    )
    body = listed(0) + listed(1) + listed(1, "", "<w:rPr><w:del/></w:rPr>") + listed(1)
    assert [text.split()[0] for text in texts(bare_docx(body, numbering=numbering), "a.docx")] == labels.split()


@pytest.mark.parametrize(
    ("lines", "read"),
    [
        (["Boat\tSpeed\tHold", "Skiff\t\t6\t2"], ["Boat: Skiff; Speed: 6; Hold: 2"]),
        (["Boat\tSpeed\tHold\nSkiff\t\t2\nRaft\t1\t9"], ["Boat: Skiff; Hold: 2", "Boat: Raft; Speed: 1; Hold: 9"]),
        (["Roll\tResult", "1\tThe barge sinks."], ["Roll: 1; Result: The barge sinks."]),
        (["6.1\tRoll a die.", "6.2\tMove."], ["6.1 Roll a die.", "6.2 Move."]),
        (["Type:\tBarge", "Speed:\t6"], ["Type: Barge", "Speed: 6"]),
    ],
)
def test_tabs_make_a_table_unless_they_only_indent(lines, read):
    document = docx.Document()
    for line in lines:
        document.add_paragraph(line)
    assert texts(saved(document), "a.docx") == read


def test_endnotes_are_read_and_a_note_in_a_cell_is_bracketed():
    cells = (run("Foot"), run(6) + '<w:r><w:endnoteReference w:id="2"/></w:r>')
    body = "<w:tbl><w:tr>" + "".join(f"<w:tc><w:p>{cell}</w:p></w:tc>" for cell in cells) + "</w:tr></w:tbl>"
    endnotes = f'<w:endnote w:id="2"><w:p>{run("2 at night")}</w:p></w:endnote>'
    assert texts(bare_docx(body, endnotes=endnotes), "a.docx") == ["Foot; 6 (2 at night)"]
