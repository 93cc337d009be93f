"""One book in five formats. pandoc wrote the DOCX, EPUB and HTML, and LibreOffice the ODT."""

from pathlib import Path

import pytest

from corpus.readers import read_document
from tests.readers.files import archive, epub, odt, passages, texts

BOOK = [
    (("1 Moving",), "1.1 A barge moves up to 6 hexes."),
    (("1 Moving",), "1.2 No towing uphill"),
    (("1 Moving",), "A tired mule moves 1/2 of its roll, and a raft holds 2³ crates."),
    (("1 Moving",), "A mill costs 3 timber, 2 stone and 4 ⍰."),
    (("1 Moving", "Sinking"), "When a barge sinks:"),
    (("1 Moving", "Sinking", "When a barge sinks:"), "3. Pay the toll."),
    (("1 Moving", "Sinking", "When a barge sinks:"), "4. Then discard:"),
    *(
        (("1 Moving", "Sinking", "When a barge sinks:", "4. Then discard:"), text)
        for text in ("a crate", "a card", "⍰")
    ),
    (("2 Boats",), "Boat: Skiff; Speed: 6; Hold: 2"),
    (("2 Boats",), "Boat: Lighter; Speed: −1; Hold: timber"),
    (("2 Boats", "Rain and fog"), "Nobody may fire further than twelve inches while the rain lasts."),
]


@pytest.mark.parametrize("path", sorted(Path(__file__).with_name("books").iterdir()), ids=lambda path: path.suffix)
def test_a_book_reads_the_same_in_every_format(path):
    document = read_document(path.read_bytes(), path.name)
    assert [(passage.headings, passage.text) for passage in document.passages] == BOOK
    assert [place.heading for place in document.unread] == ["1 Moving", "Sinking"]


def item(text, inner=""):
    return f"<text:list-item><text:p>{text}</text:p>{inner}</text:list-item>"


def test_an_odt_counts_its_headings_and_lists():
    styles = (
        '<text:outline-style><text:level text:level="1" style:num-format="1" text:start-value="6"/>'
        '</text:outline-style><text:list-style style:name="L">'
        '<text:level text:level="1" style:num-format="1" style:num-suffix="."/>'
        '<text:level text:level="2" style:num-format="1" text:display-levels="2"/>'
        '<text:level text:level="3" style:num-format="а, б, .., аа, аб, ... (ru)" style:num-suffix=")"/>'
        "</text:list-style>"
    )
    third = f"<text:list>{item('раз;')}{item('два.')}</text:list>"
    second = f"<text:list>{item('Pay a toll.', third)}</text:list>"
    body = (
        '<text:h text:outline-level="1">Locks</text:h>'
        f'<text:list text:style-name="L">{item("Stop.", second)}</text:list>'
        f'<text:p>Wait.</text:p><text:list text:style-name="L" text:continue-numbering="true">{item("Go.")}</text:list>'
        f'<text:list text:style-name="L">{item("Again.")}</text:list>'
    )
    found = passages(odt(body, styles), "a.odt")
    assert [one.text for one in found] == [
        "1. Stop.",
        "1.1 Pay a toll.",
        "а) раз;",
        "б) два.",
        "Wait.",
        "2. Go.",
        "1. Again.",
    ]
    assert found[0].headings == ("6 Locks",)


def test_an_odt_leaves_out_what_is_struck_deleted_or_remarked():
    styles = "".join(
        f'<style:style style:name="{name}" style:family="text"><style:text-properties style:{setting}/></style:style>'
        for name, setting in {"S": 'text-line-through-style="solid"', "Y": 'font-name="Symbol"'}.items()
    )
    body = (
        "<text:tracked-changes><text:deletion><text:p>Old rule.</text:p></text:deletion></text:tracked-changes>"
        '<text:p>Roll<text:s/><text:span text:style-name="Y">\uf0b3</text:span> <text:span text:style-name="S">4'
        "</text:span>5<office:annotation><text:p>Too hard?</text:p></office:annotation><text:note>"
        "<text:note-citation>1</text:note-citation><text:note-body><text:p>Not at night.</text:p></text:note-body>"
        "</text:note>.</text:p>"
    )
    assert texts(odt(body, styles), "a.odt") == ["Roll ≥ 5.", "Not at night."]


def test_an_epub_follows_its_spine_and_style_sheet():
    chapters = {
        "cover": '<img src="front.jpg"/>',
        "z 1": '<p class="big">Ferries</p><p>A ferry moves 4<a href="n.xhtml#n1">1</a> hexes and holds 2<span '
        'class="up">3</span> crates<span epub:type="pagebreak">17</span>.</p>',
        "a": '<p class="big">Cover</p><p>Reeds hide a barge from every gun.</p>',
        "n": '<ol><li id="n1">Not at night.</li></ol>',
    }
    style = ".big { font-size: 1.5em } .up { position: relative; top: -0.33em }"
    fonts = {"META-INF/encryption.xml": '<encryption><CipherReference URI="b/font.otf"/></encryption>'}
    assert [
        (one.headings[0], one.text, one.lines) for one in passages(archive(epub(chapters, style) | fonts), "a")
    ] == [
        ("Ferries", "A ferry moves 4¹ hexes and holds 2³ crates.", None),
        ("Ferries", "¹ Not at night.", None),
        ("Cover", "Reeds hide a barge from every gun.", None),
    ]


def test_a_chapter_that_is_missing_leaves_a_mark():
    members = epub({"a": "<p>Roll a die.</p>", "b": ""})
    del members["b/b.xhtml"]
    assert texts(archive(members), "a.epub") == ["Roll a die.", "⍰"]
