"""A question's answer, the facts read from it, and the means to dispute it."""

import streamlit as st

from corpus.messages import Catalogue
from engine.asking import ask
from engine.desk import mark_wrong, note_silent, rulings_on_similar
from engine.results import Answer
from ui.app.answers import draw_other_citations
from ui.app.facts.checking import draw_with_form
from ui.app.form import writing_form
from ui.app.visit import Visit
from ui.app.waiting import wait_for_models, with_progress
from ui.app.writing import Done, Typed

say = Catalogue(__file__)


def draw_answer(visit: Visit, question: str, game: str | None) -> None:
    lang = visit.lang if "lang" in visit.params else None
    wait_for_models(visit)
    answer = with_progress(visit, lambda: ask(visit.workspace, question, game, lang, counted=False))
    if answer.verdict == "silent" and ("silent", question, game) not in (counted := _counted()):
        counted.add(("silent", question, game))
        note_silent(visit.workspace, question, answer, guessed=game is None)
    visit = visit.speaking(answer.lang)
    with st.container(key="answer"):
        draw_with_form(visit, question, answer)
        if not (answer.check or answer.house_rulings):
            _draw_similar_rulings(visit, question, game)
    draw_other_citations(visit, answer)
    _draw_dispute(visit, question, answer, guessed=game is None)


def _draw_similar_rulings(visit: Visit, question: str, game: str | None) -> None:
    similar = rulings_on_similar(visit.workspace, question, game)
    if rows := [(ruling.about, ruling.text, visit.link(view="desk", ruling=ruling.id)) for ruling in similar]:
        visit.html("templates/rows.html", title=say("House rulings on similar questions"), rows=rows)


def _draw_dispute(visit: Visit, question: str, answer: Answer, *, guessed: bool) -> None:
    counted, event = _counted(), ("wrong", question, answer.game)

    def dispute(_: Typed) -> Done:
        mark_wrong(visit.workspace, question, answer, guessed=guessed, counted=event not in counted)
        counted.add(event)
        return Done(visit.text(say("The question is now on the umpire's desk.")))

    with (
        writing_form(visit, f"wrong-{question}", guests=True, border=False) as form,
        st.container(key="dispute", horizontal=True, gap="xsmall", vertical_alignment="center"),
    ):
        form.button(say("This answer looks wrong"), dispute)
        address = visit.link(view="desk", game=answer.game, question=question, guessed=1 if guessed else None)
        visit.html("templates/chips.html", chips=[(say("Make a house ruling"), address, False)])


def _counted() -> set[tuple[str | None, ...]]:
    """A redrawn page or a second tap must not count a visitor's question again."""
    counted: set[tuple[str | None, ...]] = st.session_state.setdefault("counted", set())
    return counted
