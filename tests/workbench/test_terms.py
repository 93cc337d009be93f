"""The concordance, glossaries and suggested terms."""

import pytest
from translate.storage import tbx

from corpus.errors import UmpireError
from corpus.translation_files import read_glossary
from engine.asking.book_terms import with_book_words
from engine.library.games import game_of
from engine.translation.terms.inflections import is_form_of
from engine.workspace import Workspace
from tests.workbench.texts import ENGLISH, FAITHFUL, file, write

TERMS = [{"en": ("ship",), "ru": ("корабль",)}, {"en": ("gun, light",), "ru": ("пушка",)}]


@pytest.mark.parametrize(
    ("lang", "forms", "strangers"),
    [
        ("ru", "бросок броска броском бросками", "бросить"),
        ("ru", "канал канала каналом каналах", "канава"),
        ("ru", "укрытие укрытия укрытием укрытиях укрытий", "открытие"),
        ("ru", "пушка пушки пушек пушкой", "пушистый"),
        ("ru", "боец бойца бойцов", "бой"),
        ("de", "zug zuges züge zügen", "zugang"),
        ("de", "würfel würfeln wurfel", "wurf"),
        ("fr", "dé dés", "de des"),
        ("fr", "cheval chevaux", "chevet"),
        ("fr", "unité unités unite", "union"),
        ("en", "die dice", "diet"),
        ("en", "rifleman riflemen", "rifle"),
    ],
)
def test_any_form_finds_the_others(lang, forms, strangers):
    assert all(is_form_of(word, term, lang) for word in forms.split() for term in forms.split())
    assert not any(is_form_of(word, forms.split()[0], lang) for word in strangers.split())


def test_the_concordance_shows_the_odd_rendering(command, tmp_path):
    files = write(tmp_path, en=ENGLISH, de=FAITHFUL.replace("brennendes Schiff", "brennendes Fahrzeug"))
    found = command("concordance", "ships", *files, "--json").data
    assert found["renderings"]["Schiff"] == 4
    assert found["uses"][3]["rendering"] in ("Fahrzeug", None)
    assert [use["source"][0] for use in found["uses"]] == [3, 4, 5, 8, 9]
    shown = command("concordance", "Schiff", *files).stdout
    assert "mit drei ⟦Schiffen⟧." in shown
    assert "Schiff: 4 uses" in shown


def test_the_concordance_counts_each_rendering(command, tmp_path):
    files = write(tmp_path, en=ENGLISH, de=FAITHFUL.replace("einer Kanone", "eines Geschützes"))
    assert command("concordance", "cannon", *files, "--json").data["renderings"] == {"Kanone": 1, "Geschützes": 1}


def test_the_concordance_of_the_editions_looks_into_compounds(command):
    found = command("concordance", "Würfel", "--game", "mud-and-blood", "--to", "de", "--json").data
    marked = {use["target_text"][slice(*mark)] for use in found["uses"] for mark in use["target_marks"]}
    assert {"Würfel", "Aktionswürfel"} <= marked
    assert all(use["clause"] for use in found["uses"])


def test_suggestions_leave_out_what_the_glossary_has(command, tmp_path):
    files = write(tmp_path, en=ENGLISH, de=FAITHFUL)
    command("glossary", "add", "raid", "en=Ships", "de=Schiffe")
    suggested = {
        each["source"]: each["target"]
        for each in command("glossary", "suggest", *files, "--game", "raid", "--json").data
    }
    assert {"captain": "Kapitän", "cannon": "Kanone"}.items() <= suggested.items()
    assert "ship" not in suggested


def test_a_glossary_binds_the_translation(command, tmp_path):
    files = write(tmp_path, en=ENGLISH, de=FAITHFUL, terms="Deutsch;English\nKlippe;reef\n")
    command("glossary", "import", "raid", files[2])
    for option in (("--game", "raid"), ("--glossary", files[2])):
        findings = command("compare", *files[:2], *option, "--json").data["findings"]
        assert [(each["kind"], each["source"]) for each in findings] == [("term", [5, 5])]
    command("glossary", "add", "raid", "en=reef", "de=Riff")
    assert command("compare", *files[:2], "--game", "raid").exit_code == 0
    command("glossary", "remove", "raid", "riff")
    assert command("compare", *files[:2], "--game", "raid").exit_code == 1


@pytest.mark.parametrize("name", ["terms.csv", "terms.tbx"])
def test_a_glossary_round_trips_with_synonyms_and_signs(command, tmp_path, name):
    command("glossary", "add", "raid", "en=+1 <sail>", "de==Segel", "de=@Tuch", "fr=-voile")
    command("glossary", "add", "raid", "en=reef", "ru=риф")
    command("glossary", "show", "raid", "-o", tmp_path / name)
    assert [command("glossary", "import", "copy", tmp_path / name).stdout for _ in "12"] == [
        "New entries: 2\n",
        "New entries: 0\n",
    ]
    assert command("glossary", "show", "copy", "--json").data["entries"] == [
        {"en": ["+1 <sail>"], "de": ["=Segel", "@Tuch"], "fr": ["-voile"]},
        {"en": ["reef"], "ru": ["риф"]},
    ]


def test_translate_toolkit_reads_the_editions_terms(command, tmp_path):
    command("glossary", "show", "mud-and-blood", "--editions", "-o", tmp_path / "terms.tbx")
    first = tbx.tbxfile.parsestring((tmp_path / "terms.tbx").read_bytes()).units[0]
    assert (first.source, first.target) == ("Leader", "Лидер")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ('en,ru\nship,корабль\n"gun, light",пушка\n', "utf-8-sig"),
        ("English;Русский\r\nship;корабль\r\ngun, light;пушка\r\n;\r\n", "cp1251"),
        ("en-GB\tru_RU\nship\tкорабль\ngun, light\tпушка", "utf-16"),
        (
            "sep=;\nMy terms\n\nID;Term (en);Note;Term (ru)\n1; ship ;a, b, c;корабль\n2;gun, light;;пушка\n3;reef",
            "utf-8",
        ),
    ],
)
def test_a_csv_as_spreadsheets_save_it(text, encoding):
    assert read_glossary(file("terms.csv", text, encoding)) == TERMS


def test_a_csv_without_languages_needs_them_named(command, tmp_path):
    (terms,) = write(tmp_path, terms="ship;корабль\ngun, light;пушка\n")
    assert "--from and --to" in command("glossary", "import", "raid", terms).stderr
    command("glossary", "import", "raid", terms, "--from", "en", "--to", "Russian")
    assert command("glossary", "show", "raid").stdout == "en: ship  ru: корабль\nen: gun, light  ru: пушка\n"


def test_tbx_of_2019_without_its_deprecated_terms():
    text = """<tbx xmlns="urn:iso:std:iso:30042:ed-2"><text><body><conceptEntry>
    <langSec xml:lang="en"><termSec><term>ship</term></termSec></langSec>
    <langSec xml:lang="ru"><termSec><term>корабль</term></termSec>
    <termSec><term>лодка</term><termNote type="administrativeStatus">deprecatedTerm-admn-sts</termNote></termSec>
    </langSec></conceptEntry></body></text></tbx>"""
    assert read_glossary(file("terms.xml", text)) == TERMS[:1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ship\nreef\n", "needs two columns"),
        ("1,ship,Schiff\n2,reef,Riff\n", "needs two columns"),
        ('en,de\nship,Schiff\n"reef,Riff\nsail,Segel\n', "quotation mark in the row at line 3"),
        ("en,de\n", "no term with a translation"),
    ],
)
def test_a_csv_that_cannot_be_understood_says_why(text, cause):
    with pytest.raises(UmpireError, match=cause):
        read_glossary(file("terms.csv", text))


def test_the_concordance_takes_dice_and_signed_numbers_as_written(command, tmp_path):
    (path := tmp_path / "a.csv").write_text(
        "en,de\nRoll a d20.,Wirf 1W20.\nAdd +2.,Addiere +2.\nv1.2: 2 or 20,v1.2: 2 oder 20"
    )
    found = [command("concordance", term, path, "--json").data for term in ("d20", "+2")]
    assert [(len(one["uses"]), one["renderings"]) for one in found] == [(1, {"1W20": 1}), (1, {"+2": 1})]
    assert command("concordance", "Leader", "--game", "mud-and-blood", "--from", "ru", "--to", "ru").exit_code == 2


def test_one_glossary_serves_search_packs_and_comparisons(command, tmp_path, monkeypatch):
    source, target = write(tmp_path, en=ENGLISH.replace(".\n", ".\n\n"), de=FAITHFUL)
    command("import", source, "--game", "raid")
    command("glossary", "add", "raid", "en=reef", "de=Untiefe", "de=Klippe")
    assert "New entries: 0" in command("glossary", "add", "raid", "en=Reef", "de=klippe", "de=Untiefe").stdout
    assert "reef" in with_book_words("Was ist eine Klippe?", game_of(Workspace(), "raid"), "en")
    command("pack", "save", "raid", tmp_path / "raid.zip")
    monkeypatch.setenv("UMPIRE_HOME", str(tmp_path / "another club"))
    command("import", source, "--game", "raid")
    assert command("pack", "add", tmp_path / "raid.zip").exit_code == 0
    assert command("glossary", "show", "raid", "--json").data["entries"] == [
        {"en": ["reef"], "de": ["Untiefe", "Klippe"]}
    ]
    assert [one["kind"] for one in command("compare", source, target, "--game", "raid", "--json").data["findings"]] == [
        "term"
    ]
