"""Reading: the games, a game's contents, one part of it, an imported document, or one clause."""

import streamlit as st

from corpus.messages import Catalogue
from engine.library import game_of, list_games
from kb.game import Game
from ui.app.lessons import draw_sought
from ui.app.question_box import draw_question_box
from ui.app.views.browse.clause import draw_clause
from ui.app.views.browse.documents import document_rows, draw_document
from ui.app.views.browse.parts import draw_contents, draw_part
from ui.app.views.browse.section import draw_section
from ui.app.visit import Visit

say = Catalogue(__file__)


def draw(visit: Visit) -> None:
    params, game = visit.params, visit.params.get("game")
    draw_sought(visit)
    if "clause" in params:
        draw_clause(visit, params["clause"])
    elif game is None:
        _draw_games(visit)
    else:
        held = game_of(visit.workspace, game)
        if "document" in params:
            draw_document(visit, game, params["document"])
        elif "around" in params:
            draw_section(visit, game, params["around"])
        elif "section" in params or "table" in params:
            draw_part(visit, held)
        else:
            _draw_game(visit, held)


def _draw_games(visit: Visit) -> None:
    rows = [
        (
            game.name,
            say.plural("{n} clause", "{n} clauses", n=game.passages)
            if game.built_in
            else say.plural("{n} passage", "{n} passages", n=game.passages),
            visit.link(view="browse", game=game.id),
        )
        for game in list_games(visit.workspace, visit.lang)
    ]
    visit.heading(say("Games"), 1)
    visit.html("templates/rows.html", rows=rows)


def _draw_game(visit: Visit, game: Game) -> None:
    visit.html("templates/trail.html", trail=[(say("Games"), visit.link(view="browse"))], title=game.about.name)
    draw_question_box(visit, "", game.id)
    draw_contents(visit, game)
    if documents := document_rows(visit, game.id):
        visit.html("templates/rows.html", title=say("Documents"), rows=documents)
    _draw_downloads(visit, game.id)


def _draw_downloads(visit: Visit, game: str) -> None:
    def page() -> str:
        from ui.export import reference_page

        return reference_page(visit.workspace, game, visit.lang)

    def sheet() -> str:
        from ui.export import reference_sheet

        return reference_sheet(visit.workspace, game, visit.lang)

    label = visit.label(say("Save as one file that works offline"))
    st.download_button(label, page, f"{game}.html", "text/html", key="offline", on_click="ignore")
    label = visit.label(say("Save a quick-reference sheet to print"))
    st.download_button(label, sheet, f"{game}-sheet.{visit.lang}.html", "text/html", key="sheet", on_click="ignore")
