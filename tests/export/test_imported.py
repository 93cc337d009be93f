import pytest

from engine import Umpire
from engine.desk.rulings import rule_on
from engine.workspace import Workspace
from ui.export import reference_page, reference_sheet

ENGLISH = """\
# Barges

## 7.6 Locks

A barge waits 2 turns at every lock. See 7.60 for tolls.

## 7.60 Tolls

The toll is $3 for each crate marked `<script>`.

## 8.1 Storms

Nobody may sail while a storm is raging.
"""
FRENCH = """\
# Péniches

## 7.6 Écluses

Une péniche attend 2 tours à chaque écluse. Voir 7.60 pour les péages.

## 7.60 Péages

Le péage est de 3 $ pour chaque caisse marquée.

## 8.1 Tempêtes

Personne ne peut naviguer pendant une tempête.
"""


@pytest.fixture
def barges(tmp_path):
    """The ids of each language's passages."""
    for lang, text in {"en": ENGLISH, "fr": FRENCH}.items():
        (tmp_path / f"barges.{lang}.md").write_text(text, "utf-8")
    Umpire().import_files(*sorted(tmp_path.glob("*.md")), game="barges")
    with Workspace().library.querying() as snapshot:
        return {book.lang: [each.id for each in snapshot.passages(book)] for book in snapshot.documents("barges")}


def test_an_imported_game_is_exported_with_anchors_links_and_rulings(barges, open_page):
    locks, tolls, _ = barges["en"]
    rule_on(Workspace(), locks, "One turn at night.")
    page = open_page(reference_page(Workspace(), "barges"))
    assert "model-written" not in page.inner_text("body")
    assert "One turn at night." in page.inner_text(f"[id='{locks}'] .house")
    page.click(f"[id='{locks}'] .links a")
    assert page.get_attribute(":target", "id") == tolls
    assert "$3 for each crate marked <script>" in page.inner_text(":target")
    for query, expected in {"ECLUSES": [barges["fr"][0]], "7.6 barges": [locks], "sailing": [barges["en"][2]]}.items():
        page.fill("#ui-search", query)
        assert page.locator(".passage:visible").evaluate_all("all => all.map(each => each.id)") == expected


def test_switching_language_goes_to_the_same_passage_of_the_other_book(barges, open_page):
    page = open_page(reference_page(Workspace(), "barges"))
    page.set_viewport_size({"width": 390, "height": 240})
    page.click(f"[id='{barges['en'][0]}'] .place")
    page.click("label[for=ui-fr]")
    assert page.locator(f"[id='{barges['fr'][0]}']").bounding_box()["y"] == pytest.approx(68, abs=2)


def test_its_sheet_holds_the_numbers_in_the_readers_language(barges):
    sheet = reference_sheet(Workspace(), "barges", "fr")
    assert "attend 2 tours" in sheet
    assert "naviguer" not in sheet
    assert "waits 2 turns" not in sheet


def test_a_ruling_on_a_passage_is_found_through_its_translation(barges):
    rule_on(Workspace(), barges["en"][0], "One turn at night.")
    answer = Umpire().ask("Combien de tours une péniche attend-elle à une écluse ?", game="barges")
    assert [note.text for note in answer.house_rulings] == ["One turn at night."]
    assert answer.citations[0].house_rulings == answer.house_rulings


@pytest.mark.parametrize("erratum", ["8.1: light barges may sail.", "Storms: this no longer holds for the mail boat."])
def test_an_erratum_stands_beside_its_rule_in_each_language(barges, tmp_path, erratum):
    (file := tmp_path / "errata.txt").write_text(erratum, "utf-8")
    Umpire().import_files(file, game="barges")
    page = reference_page(Workspace(), "barges")
    for lang, rule in {"en": "storm is raging.", "fr": "pendant une tempête."}.items():
        assert [one.text for one in Umpire().show(barges[lang][2]).errata] == [erratum]
        assert erratum in page.partition(rule)[2].partition("</article>")[0]
        assert erratum in reference_sheet(Workspace(), "barges", lang).partition(rule)[2].partition("</p>")[0]
