"""Errata in the app: the clauses that await the umpire, and the form that decides on one."""

import streamlit as st

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from engine.asking.citing import cite
from engine.desk.applying import amendments
from engine.desk.errata import amended_clause, decide, list_errata
from engine.results import Citation
from kb.game import Game
from ui import labels
from ui.app.access import host_only
from ui.app.answers import glimpse
from ui.app.visit import Visit

say = Catalogue(__file__)


def amended_clauses(visit: Visit, game: Game) -> dict[str, Citation]:
    clauses = amendments(visit.workspace, game).errata
    return {citation.clause: citation for citation in cite(visit.workspace, game, clauses, visit.lang)}


def draw_undecided(visit: Visit, game: str | None) -> None:
    report = list_errata(visit.workspace, game, visit.lang)
    if rows := [
        (amended.title, glimpse(amended.errata[0].text), visit.link(view="browse", clause=amended.clause))
        for amended in report.clauses
        if amended.awaits_decision
    ]:
        visit.html("templates/rows.html", title=say("Errata that await the umpire"), rows=rows)
    if unlinked := [(glimpse(one.text), None, visit.link(view="browse", clause=one.id)) for one in report.unlinked]:
        visit.html("templates/unlinked.html", rows=unlinked)


def draw_decision(visit: Visit, clause: str) -> None:
    amended = amended_clause(visit.workspace, clause, visit.lang)
    visit.heading(say("What the errata change in the checks"), 2)
    if amended.awaits_decision:
        visit.notice(labels.UNDECIDED)
    if not host_only(visit, "errata"):
        return
    # The errata that the umpire was reading, which another device may replace before the tap.
    seen = st.session_state.get(f"errata-seen-{clause}", amended.fingerprint)
    st.session_state[f"errata-seen-{clause}"] = amended.fingerprint
    with st.form(f"errata-{clause}"):
        typed = {
            number.key: st.text_input(
                visit.label(say("{label}, in place of {value}", label=number.label, value=number.value)),
                "" if number.supplied is None else str(number.supplied),
                key=f"errata-number-{number.key}",
            )
            for number in amended.numbers
        }
        note = st.text_input(visit.label(say("Your own words, if any")), key=f"errata-note-{clause}")
        numbers = {key: text for key, text in typed.items() if text.strip()}
        supplied = bool(typed) and st.form_submit_button(visit.label(say("Use these numbers")), type="primary")
        confirmed = st.form_submit_button(visit.label(say("The checks hold as they are")))
    with visit.errors_as_notices():
        if supplied and not numbers:
            raise UmpireError(say("Type at least one new number."))
        if supplied or confirmed:
            decide(visit.workspace, clause, numbers if supplied else {}, note, seen=seen)
            visit.confirm(say("The ruling is saved."))
