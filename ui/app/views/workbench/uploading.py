"""Starting a comparison, and the list of those that the library holds."""

import streamlit as st

from corpus.errors import UmpireError
from corpus.files import File
from corpus.messages import Catalogue
from engine.translation import Inputs, save_comparison, saved_comparisons, second_reader
from ui.app import prose
from ui.app.access import host_only
from ui.app.form import writing_form
from ui.app.views.workbench import controls
from ui.app.visit import Visit
from ui.app.writing import Done, Typed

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
    if notice := second_reader(visit.workspace):
        visit.notice(notice)
    if host_only(visit, "compare"):
        _draw_form(visit)
    rows = [
        (" → ".join(each.names), prose.day(each.written, visit.lang), visit.link(view="workbench", comparison=each.id))
        for each in saved_comparisons(visit.workspace)
    ]
    if rows:
        visit.html("templates/rows.html", title=say("Comparisons"), rows=rows)


def start_comparison(visit: Visit, inputs: Inputs, game: str | None) -> Done:
    """Stores it and goes to its address."""
    return Done(changes={"comparison": save_comparison(visit.workspace, inputs, game), "part": None})


def _draw_form(visit: Visit) -> None:
    def compare(typed: Typed) -> Done:
        files = [File(upload.name, upload.getvalue()) for upload in (typed["source"], typed["target"]) if upload]
        if not files:
            raise UmpireError(say("Choose the files first."))
        languages = (typed["source-lang"] or None, typed["target-lang"] or None)
        inputs = Inputs(files[0], next(iter(files[1:]), None), languages)
        return start_comparison(visit, inputs, typed["new-glossary"] or None)

    prompts = {"source": say("Source, or older printing"), "target": say("Translation, or newer printing")}
    for column, (key, prompt) in zip(st.columns(2), prompts.items(), strict=True):
        with column:
            controls.choose_file(visit, prompt, key)
    with st.expander(visit.label(say("Languages and glossary"))):
        languages = {"": visit.text(say("Detect")), **controls.language_names(visit)}
        with st.container(horizontal=True, wrap=False):
            for key, label in (("source-lang", controls.FROM), ("target-lang", controls.TO)):
                st.selectbox(visit.label(label), list(languages), format_func=languages.__getitem__, key=key)
        games = {"": visit.text(NO_GLOSSARY), **controls.glossary_names(visit)}
        st.selectbox(visit.label(GLOSSARY), list(games), format_func=games.__getitem__, key="new-glossary")
    with writing_form(visit, "compare", border=False) as form:
        form.reads(*prompts, "source-lang", "target-lang", "new-glossary")
        form.button(say("Compare"), compare, primary=True)
