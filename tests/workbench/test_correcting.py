"""A corrected file differs from the uploaded one in nothing but the correction."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from corpus.errors import UmpireError
from corpus.translation_files import read_bilingual
from corpus.translation_files.correcting import corrected
from engine import translation
from tests.workbench.formats import CARDS, CSV, KARTEN, PO, TMX, XLIFF_1, XLIFF_2
from tests.workbench.texts import file

BOTH = '{"move" : {"en": "A ship moves 6 inches.", "de":"Ein Schiff zieht 8\\u0020Zoll."}, "ü": 1.50}'
FILES = {"a.po": PO, "a.xlf": XLIFF_1, "b.xlf": XLIFF_2, "a.tmx": TMX, "a.csv": CSV, "a.json": BOTH}


def entries(saved):
    return read_bilingual(saved).entries


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize(
    ("encoding", "mark", "line_end"),
    [("utf-8", "", "\n"), ("utf-8", "\ufeff", "\r\n"), ("utf-16-be", "\ufeff", "\r\n"), ("cp1252", "", "\r")],
)
def test_one_character_changes(name, encoding, mark, line_end):
    saved = file(name, mark + FILES[name].replace("\n", line_end), encoding)
    result = corrected(saved, entries, 0, entries(saved)[0].target.text.replace("8", "6"))
    assert [pair for pair in zip(saved.content, result.content, strict=True) if pair[0] != pair[1]] == [tuple(b"86")]


@settings(max_examples=25)
@given(st.text("aЯ😀 \"'\\\n\t,;=&<>]", min_size=1, max_size=12).map(str.strip).filter(bool))
@pytest.mark.parametrize("name", FILES)
def test_any_text_fits_any_entry(name, text):
    saved = file(name, FILES[name])
    for index in range(len(entries(saved))):
        assert entries(corrected(saved, entries, index, text))[index].target.text == text


def test_tags_move_with_their_markup_and_must_be_closed():
    saved = file("a.xlf", XLIFF_1)
    result = corrected(saved, entries, 0, "<1>6</1> Zoll zieht ein Schiff{SHIP}.")
    assert b'><g id="1">6</g>' in result.content
    assert b'Schiff<x id="SHIP" equiv-text="{{ship}}" />.</target>' in result.content
    with pytest.raises(UmpireError, match="opened and closed"):
        corrected(saved, entries, 0, "Ein Schiff zieht <1>6 Zoll.")


def test_a_letter_that_the_encoding_lacks_is_refused():
    with pytest.raises(UmpireError, match="has no “Я”"):
        corrected(file("a.csv", CSV, "cp1252"), entries, 0, "Я")


FUZZY = '#, fuzzy, c-format\n#| msgid "Roll"\n#| " 3D6."\n'
PLURAL = PO.replace("#, c-format\n", FUZZY)
HALF_DONE = PLURAL.replace('"Wirf 3W6 für %d Schiffe."', '""')
ONE = '\ufeff#, fuzzy\r\nmsgid "Gold wins."\r\nmsgstr "Gold siegt."\r\n\r\n#, fuzzy\r\nmsgid "Sail"\r\nmsgstr "Segel"'
UNSTARTED = XLIFF_2.replace("<segment><source>Gold", '<segment state="initial"><source>Gold')


@pytest.mark.parametrize(
    ("name", "before", "index", "finish", "after"),
    [
        ("a.po", PLURAL, 2, True, PO),
        ("a.po", PLURAL, 2, False, PLURAL),
        ("a.po", HALF_DONE, 1, True, HALF_DONE),
        ("a.po", ONE, 0, True, ONE.replace("#, fuzzy\r\n", "", 1)),
        ("a.xlf", XLIFF_1.replace("final", "needs-adaptation"), 0, True, XLIFF_1.replace("final", "translated")),
        ("a.xlf", XLIFF_1, 0, True, XLIFF_1),
        (
            "b.xlf",
            UNSTARTED,
            1,
            True,
            UNSTARTED.replace("initial", "translated").replace(
                "s.</source></", "s.</source><target>Gold siegt.</target></"
            ),
        ),
    ],
    ids=["plural", "kept", "empty form", "only flag", "xliff", "final", "no target"],
)
def test_saving_finishes_a_draft(bench, name, before, index, finish, after):
    uploaded = translation.Inputs(file(name, before))
    key, review = translation.save_comparison(bench, uploaded), translation.review_of(bench, uploaded)
    entry = next(entry for entry, at in translation.correctable(uploaded, review).items() if at == index)
    translation.correct_translation(
        bench, key, entry, review.entries[index].target.text or "Gold siegt.", finish=finish
    )
    assert translation.open_comparison(bench, key)[1].translation.content == after.encode()


def test_the_finding_goes_and_the_upload_can_be_had_back(bench):
    uploaded = translation.Inputs(file("a.json", json.dumps(CARDS)), file("b.json", json.dumps(KARTEN)))
    key, review = translation.save_comparison(bench, uploaded), translation.review_of(bench, uploaded)
    name = next(name for name, at in translation.correctable(uploaded, review).items() if at == review.findings[0].pair)
    translation.correct_translation(bench, key, name, "Ein Schiff zieht 6 Zoll.\n")
    saved, inputs = translation.open_comparison(bench, key)
    assert saved.is_corrected
    assert inputs.target.content == uploaded.target.content.replace(b"8", b"6")
    assert translation.review_of(bench, inputs).findings == []
    translation.discard_corrected(bench, key)
    assert translation.open_comparison(bench, key)[1] == uploaded
