"""A game as one HTML file that needs no server: the whole reference, or a sheet to print."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from corpus.languages import LANGUAGES, Language
from engine.desk import KINDS
from engine.workspace import Workspace
from ui.export.book import read_book
from ui.export.labels import LABELS
from ui.export.search import search_data
from ui.export.sheet import sheet_sections
from ui.labels import erratum_text


def reference_page(workspace: Workspace, game_id: str, lang: Language | None = None) -> str:
    """All four languages. It opens in `lang`, or else in the browser's."""
    book = read_book(workspace, game_id)
    return _templates().get_template("page.html").render(book=book, lang=lang, search=search_data(book))


def reference_sheet(workspace: Workspace, game_id: str, lang: Language = "en") -> str:
    book = read_book(workspace, game_id)
    return _templates().get_template("sheet.html").render(book=book, lang=lang, sections=sheet_sections(book, lang))


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(languages=LANGUAGES, labels=LABELS, kinds=KINDS, erratum_text=erratum_text)
    return templates
