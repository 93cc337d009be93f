"""Starting a comparison, and the list of those that the library holds."""

from collections.abc import Sequence
from datetime import datetime

import streamlit as st
from babel.dates import format_datetime

from corpus.errors import UmpireError
from corpus.files import File
from corpus.messages import Catalogue, Message
from engine.translation import Inputs, Saved, save_comparison, saved_comparisons, second_reader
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
            "Compare a rulebook with its translation, or two printings in one language, in any format that umpire "
            "imports. Card data in JSON or a sheet is paired by key. A PO, XLIFF or TMX file goes in alone."
        )
    )
    if notice := second_reader(visit.workspace):
        visit.notice(notice)
    if host_only(visit, "compare"):
        _draw_form(visit)
    saved = saved_comparisons(visit.workspace)
    rows = [
        (" → ".join(each.names), _when(visit, each, saved), visit.link(view="workbench", comparison=each.id))
        for each in saved
    ]
    if rows:
        visit.html("templates/rows.html", title=say("Comparisons"), rows=rows)


def _when(visit: Visit, one: Saved, everything: Sequence[Saved]) -> Message | str:
    """`everything` has the latest first."""
    time = format_datetime(datetime.fromisoformat(one.written).astimezone().replace(tzinfo=None), locale=visit.lang)
    namesakes = [each for each in everything if each.names == one.names]
    if len(namesakes) == 1:
        return time
    return say("{time} · latest", time=time) if namesakes[0] is one else say("{time} · earlier", time=time)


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
