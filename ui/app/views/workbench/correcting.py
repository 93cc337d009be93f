"""The form that corrects one translation of a paired file."""

from functools import partial

import streamlit as st

from corpus.messages import Catalogue
from engine.translation import Review, correct_translation, correctable, open_comparison, review_of
from ui.app.access import host_only
from ui.app.form import writing_form
from ui.app.views.workbench import pairing
from ui.app.visit import Visit
from ui.app.writing import Done, Typed

say = Catalogue(__file__)


def draw(visit: Visit, review: Review, name: str, index: int) -> None:
    if not host_only(visit, "edit"):
        return
    comparison, text = visit.params["comparison"], review.entries[index].target.text.strip()

    def save(typed: Typed, *, finish: bool = True) -> Done:
        saved, inputs = open_comparison(visit.workspace, comparison)
        now = review_of(visit.workspace, inputs, saved.game)
        if (at := correctable(inputs, now).get(name)) is not None:
            stored = now.entries[at].target.text.strip()
            form.require_seen(stored, stored)
        correct_translation(visit.workspace, comparison, name, typed["text"], finish=finish)
        return Done(say("The translation is corrected."), {"edit": None})

    with writing_form(visit, f"edit-{comparison}-{name}", version=text) as form:
        st.text_area(visit.label(say("Translation")), text, key=form.field("text"), height="content")
        if is_draft := review.entries[index].draft:
            st.caption(visit.label(say("Saving marks this draft as finished.")))
        with st.container(horizontal=True):
            form.button(say("Save"), save, primary=True)
            if is_draft:
                form.button(say("Save as a draft"), partial(save, finish=False), role="draft")
            cancel = visit.label(pairing.CANCEL)
            st.form_submit_button(cancel, key=form.key_of("cancel"), on_click=lambda: visit.change(edit=None))
