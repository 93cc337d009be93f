"""The whole library as one file, out and in."""

import streamlit as st

from corpus.messages import Catalogue
from engine.library import restore_content
from ui.app.access import host_only
from ui.app.downloads import BACKUP
from ui.app.form import writing_button
from ui.app.visit import Visit
from ui.app.writing import Done

say = Catalogue(__file__)


def draw(visit: Visit) -> None:
    visit.notice(say("One file holds the whole library: rulebooks, house rulings, questions and campaigns."))
    if not host_only(visit, "desk"):
        return
    visit.html("views/desk/backup.html", address=f"{BACKUP}?lang={visit.lang}", label=say("Save the library"))
    file = st.file_uploader(visit.label(say("Restore from a saved file")), key="restore")
    if not file:
        return

    def restore() -> Done:
        return Done(restore_content(visit.workspace, file.name, file.getvalue(), visit.lang).message, {"part": None})

    warning = say("{name} will replace all that the library holds. A copy of that is kept.", name=file.name)
    visit.notice(warning, "gap")
    writing_button(visit, f"restore-{file.file_id}", say("Replace the library"), restore)
