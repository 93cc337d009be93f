import pytest

from corpus.languages import LANGUAGES
from engine import Umpire
from engine.desk.rulings import rule_on, rule_on_question, withdraw_ruling
from engine.workspace import Workspace
from kb.loading import game_folders, load_game
from tests.shared import SHARED, needs_shared
from ui.export import reference_page

GAME = "mud-and-blood"
MARKUP = '</script><img src=x onerror="alert(1)"> **bold** $5 {{ 7 * 7 }} &amp;'


@pytest.fixture(scope="module")
def html(workspace):
    return reference_page(workspace, GAME)


def found(page, query):
    page.fill("#ui-search", query)
    return page.locator(".entry:not([hidden])").evaluate_all("entries => entries.map(entry => entry.id)")


def top(page, entry):
    return page.locator(f"[id='{entry}']").bounding_box()["y"]


@pytest.mark.parametrize("game", game_folders())
def test_every_clause_has_an_anchor_and_reads_in_every_language(open_page, workspace, game):
    page = open_page(reference_page(workspace, game))
    ids = page.locator("[id]").evaluate_all("all => all.map(each => each.id)")
    links = page.locator("a").evaluate_all("all => all.map(each => each.hash.slice(1))")
    assert len(ids) == len(set(ids))
    assert {*load_game(game).clauses, *load_game(game).gaps, *links} <= set(ids)
    assert "model-written" in page.inner_text("header")
    for lang in LANGUAGES:
        page.click(f"label[for=ui-{lang}]")
        shown = " ".join(page.inner_text("main").split())
        for clause in load_game(game).clauses.values():
            assert " ".join(clause.text.in_language(lang).split()) in shown
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        assert page.locator(".scroller").evaluate_all("all => all.every(box => box.scrollWidth <= box.clientWidth)")


def test_switching_language_keeps_the_place_and_the_address_restores_it(open_page, html):
    page = open_page(html, "#mb-move-trot")
    before = top(page, "mb-move-trot")
    for lang in ("ru", "de", "fr"):
        page.click(f"label[for=ui-{lang}]")
        assert top(page, "mb-move-trot") == pytest.approx(before, abs=2)
    assert page.url.endswith("?lang=fr#mb-move-trot")
    assert open_page(html, "?lang=fr#mb-move-trot").title() == "Boue et sang"


def test_it_opens_in_the_browsers_language_unless_told(open_page, html, workspace):
    assert open_page(html, locale="de-AT").inner_text("h1") == "Schlamm und Blut"
    assert open_page(reference_page(workspace, GAME, "ru"), locale="de-AT").inner_text("h1") == "Грязь и кровь"


def test_languages_switch_without_scripts(open_page, html):
    page = open_page(html, java_script_enabled=False)
    page.click("label[for=ui-de]")
    assert page.inner_text("h1") == "Schlamm und Blut"


def test_search_forgives_case_accents_and_endings_in_any_language(open_page, html):
    page = open_page(html)
    for query, clause in [
        ("TROTTING cavalry", "mb-move-trot"),
        ("кавалерией рысью", "mb-move-trot"),
        ("aktionswurfeln", "mb-move-dice"),
        ("Aktionswuerfel", "mb-move-dice"),
        ("würfel", "mb-move-dice"),
        ("depenses", "mb-move-dice"),
    ]:
        entries = found(page, query)
        assert clause in entries, query
        assert "mb-dynamic-general" not in entries or "rfel" in query, query
    assert found(page, "constructor zzzz(") == []
    assert page.is_visible("#ui-nothing")
    assert len(found(page, "")) > len(load_game(GAME).clauses)


@pytest.mark.parametrize(
    ("lang", "name", "others"),
    [
        ("ru", "кавалерия", ["конница", "конницей", "всадники"]),
        ("ru", "кавалерия рысью", ["конница рысью"]),
        ("de", "Kavallerie", ["Reiterei"]),
        ("en", "machine gun", ["MG"]),
    ],
)
def test_search_finds_a_term_under_each_of_its_names(open_page, html, lang, name, others):
    page = open_page(html, f"?lang={lang}")
    entries = found(page, name)
    assert 3 < len(entries) < 50
    for other in others:
        assert set(found(page, other)) >= set(entries), other


def test_a_link_leads_out_of_a_search_and_back_leads_into_it(open_page, html):
    page = open_page(html)
    results = found(page, "trot")
    page.click("#mb-move-trot .place")
    assert page.input_value("#ui-search") == ""
    assert page.locator(":target").get_attribute("id") == "mb-move-trot"
    assert 56 <= top(page, "mb-move-trot") < 100
    page.go_back()
    assert page.input_value("#ui-search") == "trot"
    assert page.locator(".entry:visible").count() == len(results)


def test_cards_tables_and_gaps_are_drawn_as_such(open_page, html):
    page, game = open_page(html), load_game(GAME)
    assert page.locator("#table-cards .card").count() == len(game.tables["cards"].rows)
    assert page.locator("#table-terrain tbody tr").count() == len(game.tables["terrain"].rows)
    assert game.gaps["mb-gap-gallop-distance"].text.en in page.inner_text("#mb-move-trot")
    assert page.locator("blockquote").count() == 0


def test_house_rulings_stand_beside_the_text_as_typed(open_page):
    workspace = Workspace()
    rule_on(workspace, "mb-move-dice", MARKUP)
    rule_on(workspace, "mb-gap-spotting-target", number=7)
    question = rule_on_question(workspace, GAME, f"Pizza {MARKUP}?", "The loser pays.")
    withdraw_ruling(workspace, rule_on(workspace, "mb-move-trot", "A passing whim.").id)
    page = open_page(reference_page(workspace, GAME))
    assert page.inner_text("#mb-move-dice .house p") == MARKUP
    assert "House ruling of" in page.text_content("#mb-spotting-test .house")
    assert "whim" not in page.content()
    assert found(page, "pizza") == [question.id]
    assert page.locator("img").count() == 0


@needs_shared
def test_an_imported_original_is_quoted(open_page):
    Umpire().import_files(SHARED / "originals")
    page = open_page(reference_page(Workspace(), GAME))
    assert page.text_content("#mb-move-dice blockquote") == Umpire().show("mb-move-dice").source.quote


def test_the_command_writes_one_file_and_names_what_is_wrong(run, tmp_path):
    output = tmp_path / "игра.html"
    assert run("export", "combat-commander", "--output", output).returncode == 0
    written = output.read_bytes()
    assert written.lstrip().startswith(b"<!doctype html>")
    for game, target, cause in [("chess", output, "Unknown game"), (GAME, tmp_path / "no" / "x.html", "no folder")]:
        refused = run("export", game, "--output", target)
        assert (refused.returncode, cause in refused.stderr) == (2, True)
    assert output.read_bytes() == written
