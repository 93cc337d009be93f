"""Every format is written as every other, and opened by tools that did not write it."""

import io
import os
import shutil
import subprocess
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from lxml import etree
from translate.storage import csvl10n, pypo, tmx, xliff, xliff2

from corpus.files import File
from corpus.translation_files import read_bilingual, read_glossary
from engine.translation import Inputs, export, export_losses, review_of
from tests.workbench.formats import CSV, PO, TMX, XLIFF_1, XLIFF_2
from tests.workbench.texts import ENGLISH, GERMAN, file

# Debian's php-symfony-translation ships OASIS's schemas. .ci/run unpacks it.
SCHEMAS = Path(os.environ.get("UMPIRE_XLIFF_SCHEMAS", "/usr/share/php/Symfony/Component/Translation/Resources/schemas"))
INPUTS = {
    "po": Inputs(file("a.po", PO)),
    "xliff": Inputs(file("a.xlf", XLIFF_1)),
    "xliff2": Inputs(file("a.xlf", XLIFF_2)),
    "tmx": Inputs(file("a.tmx", TMX)),
    "csv": Inputs(file("a.csv", CSV)),
    "texts": Inputs(file("en.txt", ENGLISH), file("de.txt", GERMAN)),
}
TOOLKIT = {"po": pypo.pofile, "xliff": xliff.xlifffile, "xliff2": xliff2.Xliff2File, "tmx": tmx.tmxfile}
_reviews = {}


@pytest.fixture
def reviews(bench):
    if not _reviews:
        _reviews.update({name: review_of(bench, inputs) for name, inputs in INPUTS.items()})
    return _reviews


def require(found, what):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} not installed; see .ci/run")


class Beside(etree.Resolver):
    def resolve(self, url, public_id, context):
        return self.resolve_filename(str(SCHEMAS / url.rpartition("/")[2]), context)


@cache
def schema(version):
    parser = etree.XMLParser(no_network=True)
    parser.resolvers.add(Beside())
    return etree.XMLSchema(
        etree.parse(max(SCHEMAS.glob(f"xliff-core-{version}*.xsd"), key=lambda p: "strict" in p.name), parser)
    )


@pytest.mark.parametrize(("name", "version"), [("xliff", "1.2"), ("xliff2", "2.0")])
def test_xliff_is_valid(bench, reviews, name, version):
    require(SCHEMAS.is_dir(), "The XLIFF schemas are")
    for review in reviews.values():
        schema(version).assertValid(etree.fromstring(export(bench, review, name, "en")))


def test_gettext_compiles_every_po(bench, reviews):
    require(shutil.which("msgfmt"), "gettext is")
    for review in reviews.values():
        content = export(bench, review, "po", "en")
        result = subprocess.run(["msgfmt", "--check", "-o", os.devnull, "-"], input=content, capture_output=True)
        assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("name", [*TOOLKIT, "csv"])
def test_translate_toolkit_opens_every_export(bench, reviews, name):
    for review in reviews.values():
        content = export(bench, review, name, "en")
        if name == "csv":
            store = csvl10n.csvfile(io.BytesIO(content), fieldnames=["source", "target", "context", "id", "location"])
        else:
            store = TOOLKIT[name].parsestring(content)
        assert any("Ein Schiff" in str(unit.target) for unit in store.units)


def converted(bench, review, *formats):
    for name in formats:
        review = replace(review, paired=read_bilingual(File(f"export.{name}", export(bench, review, name, "en"))))
    return review


def test_plurals_references_and_flags_pass_through_both_xliffs(bench, reviews):
    def kept(review):
        return [
            (one.source.text, one.target.text, one.form, one.references, one.flags, one.comments, one.key)
            for one in review.entries
        ]

    back = converted(bench, reviews["po"], "xliff", "xliff2", "po")
    assert kept(back) == kept(reviews["po"])
    assert back.paired.plural_rule == reviews["po"].paired.plural_rule
    assert back.entries[0].references == ("rules.tex:3", "cards.tex")


def test_inline_codes_pass_between_the_xml_formats(bench, reviews):
    def codes(review):
        return [[side and side.codes for side in one.inline] for one in review.entries if one.target.text]

    back = converted(bench, reviews["xliff"], "xliff2", "xliff")
    assert [one.source.text for one in back.entries] == [one.source.text for one in reviews["xliff"].entries]
    assert codes(back) == codes(reviews["xliff"])
    assert codes(converted(bench, back, "tmx"))[1] == codes(back)[1]
    assert converted(bench, back, "po").entries[1].target.text == "Wirf <b>3W6</b>.<br>"


def test_what_a_format_cannot_hold_is_said(reviews, command, tmp_path):
    assert export_losses(reviews["po"], "xliff2") is None
    assert "inline tags, except as text (3)" in str(export_losses(reviews["xliff"], "po"))
    (source := tmp_path / "de.po").write_text(PO, "utf-8")
    assert "plural groups" in command("compare", source, "-o", tmp_path / "a.tmx").stderr


def test_a_po_keeps_its_line_ends(bench, reviews):
    review = replace(reviews["po"], paired=read_bilingual(file("a.po", PO.replace("\n", "\r\n"))))
    content = export(bench, review, "po", "en")
    assert content.count(b"\n") == content.count(b"\r\n") > PO.count("\n")


TRADOS = """<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2" xmlns:sdl="urn:example">
<file original="r" source-language="en" target-language="de" datatype="html"><body><trans-unit id="1">
<source>Roll 2D6 for 6 ships.</source><target>Wirf 3W6 für <mrk mtype="x-sdl-deleted">8</mrk><mrk
mtype="x-sdl-added">6</mrk> Schiffe.</target><sdl:seg-defs/></trans-unit></body></file></xliff>"""


def test_a_tracked_deletion_is_no_text_and_notes_precede_extensions(bench):
    assert read_bilingual(file("a.sdlxliff", TRADOS)).entries[0].target.text == "Wirf 3W6 für 6 Schiffe."
    content = export(bench, review_of(bench, Inputs(file("a.sdlxliff", TRADOS))), "xliff", "en")
    assert b"</note><sdl:seg-defs/>" in content


@pytest.mark.parametrize(
    "rejected",
    [
        '<tig><term>Boot</term><termNoteGrp><termNote type="normativeAuthorization">deprecatedTerm</termNote></termNoteGrp></tig>',  # noqa: E501
        '<termSec><term>Boot</term><m:administrativeStatus xmlns:m="urn:m">deprecatedTerm-admn-sts</m:administrativeStatus></termSec>',  # noqa: E501
        '<ntig><termGrp><term>Boot</term><termNote type="usageStatus">not recommended</termNote></termGrp></ntig>',
    ],
)
def test_a_rejected_term_is_not_allowed(rejected):
    sections = '<langSet xml:lang="en"><tig><term>ship</term></tig></langSet><langSet xml:lang="de">'
    text = f"<martif><termEntry>{sections}<tig><term>Schiff</term></tig>{rejected}</langSet></termEntry></martif>"
    assert read_glossary(file("a.tbx", text)) == [{"en": ("ship",), "de": ("Schiff",)}]
