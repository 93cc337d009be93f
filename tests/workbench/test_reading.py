"""Files that are paired already."""

import polib
import pytest

from corpus.errors import UmpireError
from corpus.files import File
from corpus.translation_files import read_bilingual, read_glossary
from engine.translation.workbench.analysis import Inputs
from engine.translation.workbench.comparing import review_of
from tests.shared import SHARED, needs_shared
from tests.workbench.texts import file

PO = r"""msgid ""
msgstr ""
"Language: de_DE\n"
"Content-Type: text/plain; charset=UTF-8\n"

#: rules.tex:3
msgid ""
"A ship cannot sail through a reef. "
"Roll \\textbf{2D6} for the damage.\n"
msgstr ""
"Ein Schiff kann nicht durch ein Riff segeln. "
"Wirf \\textbf{3W6} für den Schaden.\n"

#, fuzzy, c-format
msgctxt "move"
msgid "A ship moves 6 inches."
msgstr "Ein Schiff bewegt sich 6 Zoll."

msgid "The captain with the most gold wins."
msgstr ""

#, fuzzy
#~ msgid "Gone"
#~ msgstr "Fort"

msgid "%d ship"
msgid_plural "%d ships"
msgstr[0] "%d Schiff"
msgstr[1] "%d Schiffe"
"""
XLIFF_1 = """<?xml version="1.0" encoding="UTF-8"?>
<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
<file original="r" datatype="html" source-language="en-GB" target-language="fr-FR"><body><group>
<trans-unit id="1">
<source>Roll <g id="1">2D6</g><x id="7"/> for
<bpt id="2">&lt;font size="4"&gt;</bpt>damage<ept id="2">&lt;/font&gt;</ept>.</source>
<target state="needs-review-translation">Lancez <g id="1">2D6</g><!-- 9 --> pour les dégâts.</target>
<alt-trans><target>Lancez 9D6.</target></alt-trans>
</trans-unit>
<trans-unit id="2" translate="no"><source>Harbour Raid</source></trans-unit>
<trans-unit id="3"><source>Gold wins.</source></trans-unit>
</group></body></file></xliff>"""
XLIFF_2 = """<xliff version="2.0" srcLang="en" trgLang="fr" xmlns="urn:oasis:names:tc:xliff:document:2.0"><file id="f">
<unit id="1"><originalData><data id="d">&lt;h3&gt;</data></originalData>
<segment state="initial"><source>Roll <pc id="1">2D6</pc><ph id="7"/>.</source>
<target>Lancez <sc id="1"/>2D6<ec startRef="1"/>.</target></segment>
<ignorable><source> </source></ignorable>
<segment><source>Gold wins.</source><target>L’or gagne.</target></segment></unit></file></xliff>"""
TMX = """<?xml version="1.0" encoding="UTF-8"?><!DOCTYPE tmx SYSTEM "tmx14.dtd">
<tmx version="1.4"><header srclang="EN-US"/><body>
<tu><tuv xml:lang="ru"><seg>Бросьте <hi x="1">2д6</hi>.</seg></tuv>
<tuv xml:lang="en-US"><seg>Roll <bpt i="1">{\\b3</bpt>2D6<ept i="1">}</ept>.</seg></tuv></tu>
<tu><tuv lang="en"><seg>Gold</seg></tuv><tuv lang="de"><seg>Gold</seg></tuv><tuv lang="ru"><seg>Золото</seg></tuv></tu>
</body></tmx>"""


def texts(found):
    return [(entry.source.text, entry.target.text, entry.draft) for entry in found.entries]


def test_po_with_fuzzy_empty_obsolete_and_plural_entries():
    found = read_bilingual(file("de.po", PO))
    assert found.target_language == "de"
    assert texts(found)[1:] == [
        ("A ship moves 6 inches.", "Ein Schiff bewegt sich 6 Zoll.", True),
        ("The captain with the most gold wins.", "", False),
        ("%d ship", "%d Schiff", False),
        ("%d ships", "%d Schiffe", False),
    ]


@pytest.mark.parametrize(
    "text",
    [
        'msgid\n"Roll a die."\nmsgstr\n"Würfle."',
        'msgid "Roll " "a die." msgstr "Würf""le." # a remark',
        'domain "rules"\n\nmsgid "Roll a die."\nmsgstr "Würfle."',
        r'msgid "Roll a\040die\x2e" msgstr "W\303\274rfle."',
        r'msgid "Roll a die." msgstr "W\374rfle."',
    ],
)
def test_po_in_every_layout_that_gettext_allows(text):
    assert texts(read_bilingual(file("de.po", text))) == [("Roll a die.", "Würfle.", False)]


def test_findings_name_the_lines_of_the_po_file(bench):
    review = review_of(bench, Inputs(file("de.po", PO)))
    assert [(each.kind, each.source, each.target) for each in review.findings] == [
        ("dice", (9, 9), (12, 12)),
        ("untranslated", (19, 19), (20, 20)),
    ]
    assert "(fuzzy) were checked like the rest: 1" in str(review.remarks[0])


def test_xliff_1_2_with_its_codes_and_without_alternatives():
    found = read_bilingual(file("any.xml", XLIFF_1))
    assert (found.source_language, found.target_language) == ("en", "fr")
    assert texts(found) == [
        ("Roll <1>2D6</1>{7} for\n<2>damage</2>.", "Lancez <1>2D6</1> pour les dégâts.", True),
        ("Gold wins.", "", False),
    ]
    assert (found.entries[0].source.lines, found.entries[0].target.lines) == ((5, 6), (7, 7))


def test_xliff_2_0_segment_by_segment(bench):
    found = file("fr.xlf", XLIFF_2)
    assert texts(read_bilingual(found)) == [
        ("Roll <1>2D6</1>{7}.", "Lancez <1>2D6</1>.", True),
        ("Gold wins.", "L’or gagne.", False),
    ]
    assert [one.message for one in review_of(bench, Inputs(found)).findings] == ["The translation drops “{7}”."]


def test_tmx_with_three_languages():
    found = read_bilingual(file("memory.tmx", TMX))
    assert texts(found) == [("Roll <1>2D6</1>.", "Бросьте <1>2д6</1>.", False), ("Gold", "Золото", False)]
    assert "German" in str(found.remarks[0])
    assert texts(read_bilingual(file("memory.tmx", TMX), ("ru", "de"))) == [("Золото", "Gold", False)]
    with pytest.raises(UmpireError, match="no text in “fr”"):
        read_bilingual(file("memory.tmx", TMX), (None, "fr"))


@pytest.mark.parametrize(
    ("text", "declared", "encoding"),
    [(TMX, "UTF-16", "utf-16"), (TMX, "KOI8-R", "koi8-r"), (TMX, "UTF-16", "utf-8"), (PO, "ISO-8859-1", "latin-1")],
)
def test_other_encodings_and_line_ends(text, declared, encoding):
    saved = file("saved", text.replace("UTF-8", declared).replace("\n", "\r\n"), encoding)
    assert read_bilingual(saved).entries == read_bilingual(file("saved", text)).entries


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("cut.tmx", TMX[:-10], "not well-formed XML in line 6"),
        ("amp.xlf", XLIFF_2.replace("Gold wins", "Gold & glory"), "not well-formed XML in line 6"),
        ("words.xlf", "Just words.", "not well-formed XML in line 1"),
        ("other.tmx", "<html><body/></html>", "holds no translations"),
        ("nbsp.tmx", TMX.replace("Roll ", "Roll&nbsp;"), "uses the entity &nbsp;"),
        ("open.po", PO.replace('6 Zoll."', "6 Zoll."), "not a valid PO file in line 17"),
        ("cut.po", PO + '\nmsgid "Alone"\n', "unfinished entry in line 31"),
        ("template.pot", 'msgid "Gold"\nmsgstr ""\n', "holds no translations"),
        ("terms.tbx", "<martif/>", "is a glossary"),
    ],
)
def test_a_broken_file_names_its_fault(name, text, cause):
    with pytest.raises(UmpireError, match=cause):
        read_bilingual(file(name, text))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    "declarations",
    [
        '<!ENTITY word SYSTEM "{path}">',
        '<!ENTITY % outer SYSTEM "{path}"> %outer;',
        '<!ENTITY a "ha"><!ENTITY b "&a;&a;&a;&a;"><!ENTITY word "&b;&b;&b;&b;">',
        '<!-- <a> --><!ENTITY word "ha">',
    ],
)
def test_entities_are_refused(tmp_path, declarations, encoding):
    (private := tmp_path / "private.txt").write_text("private")
    doctype = f"<!DOCTYPE root [{declarations.format(path=private.as_uri())}]>"
    for read, name, body in (
        (read_bilingual, "a.tmx", "<tmx>&word;</tmx>"),
        (read_glossary, "a.tbx", "<tbx>&word;</tbx>"),
    ):
        with pytest.raises(UmpireError, match="declares XML entities"):
            read(file(name, doctype + body, encoding))


def test_an_outside_dtd_is_not_read(tmp_path):
    (dtd := tmp_path / "tmx.dtd").write_text('<!ENTITY word "private">')
    with pytest.raises(UmpireError, match="uses the entity &word;"):
        read_bilingual(file("a.tmx", TMX.replace("tmx14.dtd", dtd.as_uri()).replace("Roll", "&word;")))


@needs_shared
@pytest.mark.parametrize("lang", ["ru", "de", "fr"])
def test_real_po_files_read_as_polib_reads_them(lang):
    path = SHARED / f"outside/po/random_scenario.{lang}.po"
    expected = [(each.msgid, each.msgstr, each.fuzzy) for each in polib.pofile(str(path)) if not each.obsolete]
    assert texts(read_bilingual(File.at(path))) == expected
