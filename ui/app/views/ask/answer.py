"""A question's answer, the facts read from it, and the means to dispute it."""

import streamlit as st

from corpus.messages import Catalogue
from engine.asking.answering import ask
from engine.asking.checking import answer_check
from engine.checks.registry import find_check
from engine.desk.applying import rulings_on_similar
from engine.desk.noting import note_silent
from engine.desk.open_items import mark_wrong
from engine.results import Answer, CheckUse
from ui.app.answers import draw_grounds, draw_notes, draw_other_citations, draw_verdict
from ui.app.facts.address import facts_in_address
from ui.app.facts.form import FactsForm
from ui.app.facts.wording import faults_by_label
from ui.app.visit import Visit, following
from ui.app.waiting import wait_for_models, with_progress

say = Catalogue(__file__)


def draw_answer(visit: Visit, question: str, game: str | None) -> None:
    lang = visit.lang if "lang" in visit.params else None
    wait_for_models(visit)
    answer = with_progress(visit, lambda: ask(visit.workspace, question, game, lang, counted=False))
    if answer.verdict == "silent" and _first_time("silent", question, game):
        note_silent(visit.workspace, question, answer, guessed=game is None)
    visit = visit.speaking(answer.lang)
    with st.container(key="answer"):
        if answer.check:
            _draw_checked(visit, question, answer, answer.check)
        else:
            _draw_ruling(visit, question, answer)
            draw_grounds(visit, answer)
        if not (answer.check or answer.house_rulings):
            _draw_similar_rulings(visit, question, game)
    draw_other_citations(visit, answer)
    _draw_dispute(visit, question, answer)


def _draw_ruling(visit: Visit, question: str, answer: Answer) -> None:
    draw_verdict(visit, answer, question)
    draw_notes(visit, answer)


def _draw_checked(visit: Visit, question: str, answer: Answer, read: CheckUse) -> None:
    check = find_check(read.id)
    corrected = "facts" in visit.params
    stated = facts_in_address(visit) if corrected else read.situation
    top, form, grounds = st.container(), st.container(), st.container()
    with top, visit.errors_as_notices(), faults_by_label(check.facts):
        if corrected:
            answer = answer_check(visit.workspace, check.id, stated, visit.lang)
        _draw_ruling(visit, question, answer)
        with grounds:
            draw_grounds(visit, answer)
    key = following("understood", corrected or bool(read.missing))
    fold = form.expander(visit.label(say("Change the facts as understood")), key=key, on_change="rerun")
    if fold.open:  # its widgets take a phone longer to draw than all the rest
        with fold:
            missing = answer.check.missing if answer.check else []
            FactsForm(visit, check, stated, missing).draw([*read.situation, *read.missing])


def _draw_similar_rulings(visit: Visit, question: str, game: str | None) -> None:
    similar = rulings_on_similar(visit.workspace, question, game)
    if rows := [(ruling.about, ruling.text, visit.link(view="desk", ruling=ruling.id)) for ruling in similar]:
        visit.html("templates/rows.html", title=say("House rulings on similar questions"), rows=rows)


def _draw_dispute(visit: Visit, question: str, answer: Answer) -> None:
    with st.container(key="dispute", horizontal=True, gap="xsmall", vertical_alignment="center"):
        if st.button(visit.label(say("This answer looks wrong")), key="wrong"):
            if _first_time("wrong", question, answer.game):
                mark_wrong(visit.workspace, question, answer)
            visit.confirm(visit.text(say("The question is now on the umpire's desk.")))
        address = visit.link(view="desk", game=answer.game, question=question)
        visit.html("templates/chips.html", chips=[(say("Make a house ruling"), address, False)])


def _first_time(*event: str | None) -> bool:
    """A redrawn page or a second tap must not count a visitor's question again."""
    counted = st.session_state.setdefault("counted", set())
    first = event not in counted
    counted.add(event)
    return first
