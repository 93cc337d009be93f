"""A question's answer, the facts read from it, and the means to dispute it."""

from concurrent.futures import Future, wait

import streamlit as st

from corpus.messages import Catalogue
from engine.asking import ask_after, gets_second_reading, read_again
from engine.desk import mark_wrong, note_silent, rulings_on_similar
from engine.results import Answer
from ui import labels
from ui.app.answers import draw_other_citations
from ui.app.facts.checking import draw_with_form
from ui.app.form import writing_form
from ui.app.host import HOST
from ui.app.views.ask.following import Shown, draw_carried, earlier_in_address
from ui.app.visit import Visit
from ui.app.waiting import GLANCE_SECONDS, started, with_progress
from ui.app.writing import Done, Typed

say = Catalogue(__file__)

_SECONDS_FOR_A_KEPT_READING = 0.1


def draw_answer(visit: Visit, question: str, game: str | None, shown: Shown) -> None:
    lang = visit.lang if "lang" in visit.params else None
    after = earlier_in_address(visit)
    HOST.warm_up()  # not waited for: the question makes ready what it needs itself
    answer = with_progress(visit, lambda: ask_after(visit.workspace, question, after, game, lang))
    visit = visit.speaking(answer.lang)
    with st.container(key="second-reading"):  # always there, so that what follows keeps its place
        answer = _latest(visit, question, game, answer)
    shown.note(visit, answer)
    draw_carried(visit, answer)
    with st.container(key="answer"):
        draw_with_form(visit, question, answer)
        if not (answer.check or answer.house_rulings):
            _draw_similar_rulings(visit, question, game)
    draw_other_citations(visit, answer)
    _draw_dispute(visit, question, answer, guessed=game is None)


def _latest(visit: Visit, question: str, game: str | None, quick: Answer) -> Answer:
    """The quick answer until its second reading is done, which then has the page drawn again."""
    workspace, counted, event = visit.workspace, _counted(), ("silent", question, game)

    def final() -> Answer:
        answer = read_again(workspace, question, game, quick)
        if answer.verdict == "silent" and event not in counted:
            counted.add(event)
            note_silent(workspace, question, answer, guessed=game is None)
        return answer

    if not gets_second_reading(workspace, quick):
        return final()
    readings: dict[object, Future[Answer]] = st.session_state.setdefault("second reading", {})
    if (asked := (question, game, quick.model_dump_json())) not in readings:
        readings.clear()
        readings[asked] = started(final)
    if wait([readings[asked]], _SECONDS_FOR_A_KEPT_READING).done:
        return readings[asked].result()
    _await(visit, readings[asked])
    return quick


@st.fragment(run_every=GLANCE_SECONDS)
def _await(visit: Visit, reading: Future[Answer]) -> None:
    visit.html("templates/progress.html", wording=labels.READING_AGAIN, share=None)
    if reading.done():
        st.rerun()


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
