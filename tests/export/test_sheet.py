import pypdfium2
import pytest

from engine.desk.rulings import rule_on
from engine.workspace import Workspace
from kb.loading import load_game
from ui.export import reference_sheet


@pytest.mark.parametrize(
    ("game", "lang", "pages"),
    [("mud-and-blood", "ru", 5), ("tactical-options", "de", 2), ("combat-commander", "fr", 1)],
)
def test_a_sheet_prints_every_rule_on_few_pages(open_page, workspace, game, lang, pages):
    page = open_page(reference_sheet(workspace, game, lang))
    shown = " ".join(page.inner_text("main").split())
    for clause in load_game(game).clauses.values():
        assert " ".join(clause.text.in_language(lang).split()) in shown
    assert page.locator(".table").evaluate_all("all => all.every(box => box.scrollWidth <= box.clientWidth)")
    assert len(pypdfium2.PdfDocument(page.pdf(format="A4"))) <= pages


def test_a_sheet_leads_with_the_house_rulings_and_marks_their_clauses(open_page, run):
    rule_on(Workspace(), "mb-gap-spotting-target", "<i>Always</i>", number=7)
    page = open_page(run("export", "mud-and-blood", "--sheet", "--output", "-").stdout)
    assert "7. <i>Always</i>" in page.inner_text("section:first-child")
    assert load_game("mud-and-blood").clauses["mb-spotting-test"].title.en in page.inner_text("p:has(.ruled)")
