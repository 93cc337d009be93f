"""A check's form with its verdict: by itself, and under the answer to a question."""

from collections.abc import Mapping, Sequence
from typing import Any

import streamlit as st

from corpus.messages import Catalogue
from engine.asking import answer_check, answer_with
from engine.checks import RuleCheck, find_check
from engine.results import Answer, CheckUse
from ui import labels
from ui.app.answers import draw_grounds, draw_notes, draw_verdict
from ui.app.facts.address import facts_in_address
from ui.app.facts.form import FactsForm
from ui.app.facts.wording import faults_by_label
from ui.app.visit import Visit

say = Catalogue(__file__)


def draw_check(
    visit: Visit,
    check: RuleCheck,
    read: Mapping[str, Any] | None = None,
    is_draft: bool = False,
    doubtful: Sequence[str] = (),
) -> None:
    """Facts that were `read` from a question get no verdict until the user has changed or confirmed them.

    A draft may have lost facts since they were stated.
    """
    unconfirmed = read is not None and "facts" not in visit.params
    stated = (read or {}) if unconfirmed else facts_in_address(visit)
    form = FactsForm(visit, check.facts, {name: stated[name] for name in stated if name in check.facts or not is_draft})
    verdict, fields, grounds = st.container(key="check-verdict"), st.container(), st.container(key="check-grounds")
    missing: list[str] = []
    with verdict, visit.errors_as_notices(), faults_by_label(check.facts, visit.lang, visit.metric):
        if unconfirmed:
            prompt = say("For a ruling, check every fact below, then change or confirm them.")
            if doubtful:
                prompt = say("For a ruling, check the facts below, above all the marked ones, and confirm them.")
            visit.html("facts/confirm.html", prompt=prompt, confirm=say("These facts are right"))
        else:
            answer = answer_with(visit.workspace, check, form.values(), visit.lang)
            missing = answer.check.missing if answer.check else []
            draw_verdict(visit, answer)
            if form.stated or answer.distribution or not missing:  # an empty form has no deciding clause yet
                with grounds:
                    draw_notes(visit, answer)
                    draw_grounds(visit, answer)
    with fields:
        form.draw(missing, first=[*(read or ()), *doubtful], doubtful=doubtful if unconfirmed else ())


def draw_with_form(visit: Visit, question: str, answer: Answer) -> None:
    """A question's answer, with the form of the check that decided it, or of one that could."""
    read = answer.check
    if read and (answer.verdict != "cited" or answer.steps or answer.alternatives or answer.unamended):
        _draw_decided(visit, question, answer, read)
        return
    clause_only = answer.model_copy(update={"check": None})
    draw_verdict(visit, clause_only, question)
    draw_notes(visit, clause_only)
    offered = [find_check(visit.workspace, check) for check in _offered(answer)]
    opened = next((check for check in offered if read or check.id == visit.params.get("check")), None)
    if opened:
        with st.container(key="offer"):  # its verdict sticks to the top only as far as this reaches
            visit.heading(opened.title)
            with st.container(key="filled"):  # always there, so that the form keeps its place
                if read and read.filled_by and "facts" not in visit.params:
                    visit.notice(labels.FILLED_BY_MODEL, "gap")
            draw_check(visit, opened, read.situation if read else {}, doubtful=read.doubtful if read else ())
    if rows := [(one.title, None, visit.link_here(check=one.id, facts=None)) for one in offered if one is not opened]:
        with st.container(key="offers"):
            visit.html("templates/rows.html", title=say("Work out your own case"), rows=rows)
    if not (opened and "facts" in visit.params):  # a ruling brings its own
        draw_grounds(visit, clause_only)


def _offered(answer: Answer) -> list[str]:
    if answer.check:
        return [answer.check.id]
    return answer.citations[0].checks if answer.verdict == "cited" and answer.citations else []


def _draw_decided(visit: Visit, question: str, answer: Answer, read: CheckUse) -> None:
    check = find_check(visit.workspace, read.id)
    corrected = "facts" in visit.params
    form = FactsForm(visit, check.facts, facts_in_address(visit) if corrected else read.situation)
    verdict, notes = st.container(key="answer-verdict"), st.container(key="answer-notes")
    fields, grounds = st.container(), st.container()
    missing: list[str] = []
    with verdict, visit.errors_as_notices(), faults_by_label(check.facts, visit.lang, visit.metric):
        if corrected:
            answer = answer_check(visit.workspace, check.id, form.values(), visit.lang)
        missing = answer.check.missing if answer.check else []
        draw_verdict(visit, answer, question)
        with notes:
            draw_notes(visit, answer)
        with grounds:
            draw_grounds(visit, answer)
    with fields:
        form.draw(missing, first=[*read.situation, *read.missing], fold=say("Change the facts as understood"))
