"""The first page: a question, and its answer."""

import streamlit as st

from corpus.messages import Catalogue
from engine.library import list_games, require_game
from ui.app.access import is_host
from ui.app.examples import EXAMPLES
from ui.app.games import draw_game_choice
from ui.app.imports import draw_importer, draw_reports
from ui.app.question_box import draw_question_box
from ui.app.views.ask.answer import draw_answer
from ui.app.views.ask.following import Shown
from ui.app.visit import Visit
from ui.app.waiting import wait_for_models

say = Catalogue(__file__)


def draw(visit: Visit) -> None:
    question, game = visit.params.get("q", ""), visit.params.get("game")
    shown = Shown()
    draw_question_box(visit, question, game, shown.place_of)
    draw_game_choice(visit, folded=bool(question), q=question, after=visit.params.get("after"))
    if game:
        require_game(visit.workspace, game)
    if question:
        draw_answer(visit, question, game, shown)
    else:
        _draw_welcome(visit, game)


def _draw_welcome(visit: Visit, game: str | None) -> None:
    waiting = st.container()
    games = list_games(visit.workspace, visit.lang)
    # An imported rulebook may have cavalry too, and then an example has to name its game.
    named = game or not all(info.built_in for info in games)
    rows = [
        (example, None, visit.link(q=visit.text(example), game=example_game if named else None))
        for example_game, example in EXAMPLES
        if game in (None, example_game)
    ]
    if rows:
        visit.html("templates/rows.html", title=say("Try one"), rows=rows)
    with st.container(key="originals"):
        if is_host() and any(info.built_in and not info.original_imported for info in games):
            draw_importer(visit, say("Have the original rule texts? Drop them here, and every answer will quote them."))
        else:
            draw_reports(visit)
    with waiting:
        wait_for_models(visit)
