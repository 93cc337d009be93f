"""The whole library as one file, out and in."""

from datetime import date

import streamlit as st

from corpus.messages import Catalogue
from engine.library.backup import backup_content, restore_content
from ui.app.access import host_only
from ui.app.visit import Visit
from ui.app.waiting import with_progress

say = Catalogue(__file__)


def draw(visit: Visit) -> None:
    visit.notice(say("One file holds the whole library: rulebooks, house rulings, questions and campaigns."))
    if not host_only(visit, "desk"):
        return
    st.download_button(
        visit.label(say("Save the library")),
        lambda: backup_content(visit.workspace),
        f"library-{date.today()}.umpire",
        "application/octet-stream",
        on_click="ignore",
        type="primary",
    )
    generation = st.session_state.get("restores", 0)
    file = st.file_uploader(visit.label(say("Restore from a saved file")), key=f"restore-{generation}")
    if not file:
        return
    warning = say("{name} will replace all that the library holds. A copy of that is kept.", name=file.name)
    visit.notice(warning, "gap")
    if st.button(visit.label(say("Replace the library")), key="replace"):
        report = with_progress(visit, lambda: restore_content(visit.workspace, file.name, file.getvalue(), visit.lang))
        st.session_state["restores"] = generation + 1
        visit.confirm(report.message)
