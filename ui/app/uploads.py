"""A drop zone that imports originals and rulebooks."""

import streamlit as st

from corpus.messages import Catalogue, Translatable
from engine.library.importing import import_uploads
from ui.app.access import host_only
from ui.app.visit import Visit
from ui.app.waiting import with_progress

say = Catalogue(__file__)


def draw_importer(visit: Visit, prompt: Translatable, game: str | None = None) -> None:
    """Files go to `game`, unless they are a built-in game's original."""
    if not host_only(visit, "import"):
        return
    # An uploader can only be emptied by giving it a new key.
    generation = st.session_state.get("uploads", 0)
    dropped = st.file_uploader(visit.label(prompt), accept_multiple_files=True, key=f"upload-{generation}")
    if dropped:
        uploads = [(file.name, file.getvalue()) for file in dropped]
        with visit.errors_as_notices():
            st.session_state["uploads"] = generation + 1
            report = with_progress(visit, lambda: import_uploads(visit.workspace, uploads, game, visit.lang))
            st.session_state["imported"] = (visit.link_here(), report)
            st.rerun()
    draw_import_report(visit)


def draw_import_report(visit: Visit) -> None:
    """What the last import did, until its page is left."""
    place, report = st.session_state.get("imported", (None, None))
    if place == visit.link_here():
        visit.html("templates/imported.html", files=report.files, changes=say("What changed"))
    else:
        st.session_state.pop("imported", None)
