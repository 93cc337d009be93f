"""What every page has: the bar, the tabs, the style, and a net under its errors."""

import importlib
import logging
from functools import cache
from pathlib import Path

import streamlit as st

from corpus.languages import LANGUAGES
from corpus.messages import Catalogue
from ui.app.access import draw_lock, remembering_script
from ui.app.visit import Visit
from ui.app.writing import FAILED, collect_outcomes, draw_outcomes

say = Catalogue(__file__)

VIEWS = {
    "ask": say("Ask"),
    "browse": say("Browse"),
    "checks": say("Checks"),
    "workbench": say("Translate"),
    "desk": say("Desk"),
    "library": say("Library"),
}
_WRITING_VIEWS = ("workbench", "desk", "library")
_FOLDER = Path(__file__).parent


def draw_page() -> None:
    visit = Visit.current()
    running = collect_outcomes(visit)
    view = visit.params.get("view", "ask")
    title = visit.params.get("q", "")[:80] or visit.text(VIEWS.get(view, VIEWS["ask"]))
    icon = None if st.session_state.get("has_icon") else _static("icon.svg")  # a browser redraws it each time
    st.set_page_config(page_title=f"{title} · umpire", page_icon=icon, layout="wide")
    st.session_state["has_icon"] = True
    st.html(_styles())
    language = f'document.documentElement.lang = "{visit.lang}";'
    script = _static("links.js") + _static("taps.js") + language + remembering_script()
    st.html(f"<script>{script}</script>", unsafe_allow_javascript=True)
    visit.html(
        "templates/bar.html",
        views=VIEWS,
        current=view,
        languages=LANGUAGES,
        units=(say("in"), say("cm")),
        offline=say("The host's computer does not answer. This page comes back when it does."),
        refused=say("This file is too large or could not be sent."),
    )
    with st.container(key=f"page-{view if view in VIEWS else 'none'}"):
        _draw_view(visit, view)
    with st.container(key="foot"):
        if view in _WRITING_VIEWS:
            draw_lock(visit)
    draw_outcomes(visit, running)


def _draw_view(visit: Visit, view: str) -> None:
    try:
        with visit.errors_as_notices():
            if view in VIEWS:
                importlib.import_module(f"ui.app.views.{view}").draw(visit)
            else:
                visit.notice(say("There is no page “{page}”.", page=view[:80]), "error")
    except Exception:  # Streamlit's own signals to stop and rerun are no Exceptions
        logging.getLogger(__name__).exception("The page %r failed", view)
        visit.notice(FAILED, "error")


@cache
def _styles() -> str:
    sheets = [*sorted(_FOLDER.glob("static/*.css")), *sorted(_FOLDER.glob("views/**/*.css"))]
    return f"<style>{''.join(sheet.read_text('utf-8') for sheet in sheets)}</style>"


@cache
def _static(name: str) -> str:
    return (_FOLDER / "static" / name).read_text("utf-8")
