"""Starting a comparison, and the list of those that the library holds."""

import streamlit as st

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from engine.translation import Inputs, save_comparison, saved_comparisons
from ui.app import prose
from ui.app.access import host_only
from ui.app.views.workbench import controls
from ui.app.visit import Visit
from ui.app.waiting import with_progress

say = Catalogue(__file__)

NO_GLOSSARY = say("No glossary of yours")
GLOSSARY = say("Hold it to a glossary")


def draw(visit: Visit) -> None:
    visit.notice(
        say(
            "Compare a rulebook with its translation, or two printings in one language: text, Markdown, HTML, PDF or "
            "DOCX. A PO, XLIFF or TMX file goes in alone."
        )
    )
    if host_only(visit, "compare"):
        with visit.errors_as_notices():
            _draw_form(visit)
    rows = [
        (" → ".join(each.names), prose.day(each.written, visit.lang), visit.link(view="workbench", comparison=each.id))
        for each in saved_comparisons(visit.workspace)
    ]
    if rows:
        visit.html("templates/rows.html", title=say("Comparisons"), rows=rows)


def start_comparison(visit: Visit, inputs: Inputs, game: str | None) -> None:
    """Stores it and goes to its address."""
    key = with_progress(visit, lambda: save_comparison(visit.workspace, inputs, game))
    controls.forget_files()
    visit.go(view="workbench", comparison=key)
    st.rerun()


def _draw_form(visit: Visit) -> None:
    files = []
    prompts = {"source": say("Source, or older printing"), "target": say("Translation, or newer printing")}
    for column, (key, prompt) in zip(st.columns(2), prompts.items(), strict=True):
        with column:
            files.append(controls.choose_file(visit, prompt, key))
    with st.expander(visit.label(say("Languages and glossary"))):
        languages = {"": visit.text(say("Detect")), **controls.language_names(visit)}
        with st.container(horizontal=True, wrap=False):
            source_lang, target_lang = (
                st.selectbox(visit.label(label), list(languages), format_func=languages.__getitem__, key=key) or None
                for key, label in (("source-lang", controls.FROM), ("target-lang", controls.TO))
            )
        games = {"": visit.text(NO_GLOSSARY), **controls.glossary_names(visit)}
        game = st.selectbox(visit.label(GLOSSARY), list(games), format_func=games.__getitem__, key="new-glossary")
    if st.button(visit.label(say("Compare")), key="compare", type="primary"):
        source, target = files if files[0] else (files[1], None)
        if source is None:
            raise UmpireError(say("Choose the files first."))
        start_comparison(visit, Inputs(source, target, (source_lang, target_lang)), game or None)
