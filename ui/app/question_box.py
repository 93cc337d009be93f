"""The box that a question is typed into."""

from collections.abc import Callable

import streamlit as st

from corpus.messages import Catalogue
from ui.app.visit import Visit, following

say = Catalogue(__file__)


def draw_question_box(
    visit: Visit, question: str, game: str | None, place_of: Callable[[str], dict[str, object]] = lambda _: {}
) -> None:
    """`place_of` gives what else a typed question's address holds."""

    def go() -> None:
        typed = st.session_state["question"].strip()
        visit.go(q=typed, game=game, **place_of(typed))

    with st.form("ask", border=False), st.container(key="box", horizontal=True, wrap=False, gap="xsmall"):
        st.text_input(
            visit.label(say("Rules question")),
            key=following("question", question),
            placeholder=visit.text(say("Ask a rules question")),
            label_visibility="collapsed",
            autocomplete="off",
        )
        st.form_submit_button(
            visit.label(say("Ask")),
            type="primary",
            on_click=go,
        )
