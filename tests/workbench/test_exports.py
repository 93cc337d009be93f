"""Each export is read back by a library that did not write it."""

import csv
import io

import polib
import pytest
from hypothesis import given
from hypothesis import strategies as st
from translate.storage import csvl10n, tbx, tmx, xliff, xliff2

from corpus.files import File
from corpus.translation_files import read_bilingual, sheets
from engine.translation.dismissals import dismiss
from tests.workbench.texts import ENGLISH, GERMAN, reviewed, write
from ui.report.writing import written

MARKUP = '<img src=x onerror="alert(1)"> & \\n 50% s'
SOURCE = (
    ENGLISH + f"=1+1 is the sum of the sails {MARKUP}.\nA ship cannot sail through a reef.\nThe fog lifts at dawn.\n"
)
TARGET = GERMAN + f"=1+1 ist die Summe der Segel {MARKUP}.\nEin Schiff kann nicht durch ein Riff segeln.\n"


@pytest.fixture
def review(bench):
    return reviewed(bench, SOURCE, TARGET)


def pairs_of(review, with_untranslated=True):
    return [(pair.source_text, pair.target_text) for pair in review.pairs if with_untranslated or pair.target_text]


@pytest.mark.parametrize(
    ("name", "reader"), [("tmx", tmx.tmxfile), ("xliff", xliff.xlifffile), ("xliff2", xliff2.Xliff2File)]
)
def test_translate_toolkit_reads_the_xml(bench, review, name, reader):
    content = written(bench, review, name, "en")
    units = reader.parsestring(content).units
    assert [(unit.source, unit.target or "") for unit in units] == pairs_of(review, name != "tmx")
    assert b">number: " in content


def test_polib_reads_the_po_with_a_repeated_sentence(bench, review):
    catalogue = polib.pofile(written(bench, review, "po", "en").decode())
    assert [(entry.msgid, entry.msgstr) for entry in catalogue] == pairs_of(review)
    assert len({(entry.msgctxt, entry.msgid) for entry in catalogue}) == len(catalogue)
    assert catalogue.metadata["Language"] == "de"
    assert not any(entry.flags for entry in catalogue)


def test_translate_toolkit_reads_the_suggested_terms(bench, review):
    units = tbx.tbxfile.parsestring(written(bench, review, "tbx", "en")).units
    assert ("captain", "Kapitän") in [(unit.source, unit.target) for unit in units]


def test_no_cell_is_a_formula(bench, review):
    content = written(bench, review, "csv", "en")
    rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))
    assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]
    units = csvl10n.csvfile(io.BytesIO(content), fieldnames=["source", "target", "context", "id", "location"]).units
    assert pairs_of(review)[2] in [(unit.source, unit.target) for unit in units]


@pytest.mark.parametrize("name", ["tmx", "xliff", "xliff2", "po", "csv"])
def test_umpire_reads_its_own_exports(bench, review, name):
    found = read_bilingual(File(f"export.{name}", written(bench, review, name, "en")))
    assert (found.source_language, found.target_language) == ("en", "de")
    assert [(entry.source.text, entry.target.text) for entry in found.entries] == pairs_of(review, name != "tmx")


@given(st.lists(st.text("=+-@' \t\n\",;aЯ", min_size=1).map(str.strip).filter(bool), min_size=2, max_size=2))
def test_any_cell_round_trips(cells):
    content = sheets.write([["en", "ru"], cells])
    assert sheets.read(sheets.rows_of(File("a.csv", content).text(), "a.csv"), "a.csv")[1][0].cells == {
        "en": (cells[0],),
        "ru": (cells[1],),
    }


def test_a_draft_stays_a_draft(command, tmp_path):
    source = tmp_path / "de.po"
    source.write_text('#, fuzzy\nmsgctxt "sea"\nmsgid "Roll 2D6.\\f"\nmsgstr "Wirf\x0b 2W6."\n')
    command("compare", source, "--to", "de", "-o", tmp_path / "a.po", "-o", tmp_path / "a.xlf", "--xliff", "2.0")
    assert [(entry.fuzzy, entry.msgctxt) for entry in polib.pofile(str(tmp_path / "a.po"))] == [(True, "sea")]
    assert 'version="2.0"' in (tmp_path / "a.xlf").read_text()
    assert read_bilingual(File.at(tmp_path / "a.xlf")).entries[0].draft


XLIFF = """<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
<file original="rules" source-language="en-US" target-language="de-AT" datatype="plaintext"><body>
<trans-unit id="logo" translate="no"><source>Harbour Raid</source></trans-unit>
<trans-unit id="move.1" resname="sea"><source>A ship moves <g id="1">6</g> inches.</source>
<target state="final">Ein Schiff zieht <g id="1">8</g> Zoll.</target><note>Keep Zoll</note></trans-unit>
</body></file></xliff>"""
PO = """msgid ""
msgstr ""
"Language: de_AT\\n"
"Content-Type: text/plain; charset=ISO-8859-1\\n"

# Keep Würfel
#: rules.tex:4
#, c-format
msgctxt "sea"
msgid "Roll 2D6 for %d ship."
msgid_plural "Roll 2D6 for %d ships."
msgstr[0] "Wirf 2W6 für %d Schiff."
msgstr[1] "Wirf 3W6 für %d Schiffe."
"""


def exported(command, source, name, *options):
    command("compare", source, "-o", source.with_name(name), *options)
    return source.with_name(name)


@pytest.mark.parametrize(("version", "reader"), [("1.2", xliff.xlifffile), ("2.0", xliff2.Xliff2File)])
def test_an_xliff_keeps_its_ids_notes_regions_and_states(command, tmp_path, version, reader):
    (source := tmp_path / "a.xlf").write_text(XLIFF)
    once = exported(command, source, "b.xlf", "--xliff", version)
    written_twice = exported(command, once, "c.xlf").read_bytes()
    unit = reader.parsestring(written_twice).units[-1]
    assert unit.getid().endswith("move.1")
    assert (written_twice.count(b">Keep Zoll<"), written_twice.count(b">number: ")) == (1, 1)
    assert all(kept in written_twice for kept in (b'"en-US"', b'"de-AT"', b'state="final"', b'name="sea"'))
    assert (b'<g id="1">8</g>' if version == "1.2" else b'<pc id="1">8</pc>') in written_twice


def test_a_po_is_written_back_whole_with_its_findings(command, tmp_path):
    (source := tmp_path / "a.po").write_text(PO, "latin-1")
    twice = exported(command, exported(command, source, "b.po"), "c.po")
    (entry,) = polib.pofile(str(twice))
    assert (entry.msgctxt, entry.tcomment, entry.comment.count("umpire: dice: ")) == ("sea", "Keep Würfel", 1)
    kept = [line for line in twice.read_text("utf-8").splitlines() if not line.startswith("#. ")]
    assert kept == PO.replace("ISO-8859-1", "UTF-8").splitlines()


def test_contexts_and_notes_pass_between_formats(command, tmp_path):
    (source := tmp_path / "a.xlf").write_text(XLIFF.replace(' resname="sea"', ""))
    catalogue = polib.pofile(str(exported(command, source, "b.po")))
    assert (catalogue.metadata["Language"], catalogue[0].msgctxt, catalogue[0].tcomment) == (
        "de_AT",
        "move.1",
        "Keep Zoll",
    )
    (source := tmp_path / "a.po").write_text(PO, "latin-1")
    found = read_bilingual(File.at(exported(command, source, "b.xlf")))
    assert (found.tags[1], found.entries[0].context, found.entries[0].comments) == ("de-AT", "sea", ("Keep Würfel",))


def test_the_report_stands_alone_and_shows_markup_as_text(bench, review, command, browser, tmp_path):
    dismiss(bench, review, [review.findings[0].id], MARKUP)
    source, target = write(tmp_path, **{"<b>en": SOURCE, "de": TARGET})
    command("compare", source, target, "-o", tmp_path / "report.html")
    with browser.new_context(viewport={"width": 390, "height": 800}) as context:
        page, requests = context.new_page(), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto((tmp_path / "report.html").as_uri())
        assert page.locator("h1").inner_text().startswith("<b>en.txt")
        page.locator("label[for=show-dice]").click()
        assert page.locator("article:visible mark").all_inner_texts() == ["2D6", "3W6"]
        page.locator("label[for=show-all]").click()
        assert page.locator("main").inner_text().count(MARKUP) == 3
        assert page.locator("img, script").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        assert len(requests) == 1
