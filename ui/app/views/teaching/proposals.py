"""The answers that guests have proposed, for the umpire to accept or decline."""

import streamlit as st

from corpus.messages import Catalogue
from engine.library import game_name
from engine.teaching import Proposal, accept_proposal, decline_proposal, list_proposals
from ui.app.access import is_host
from ui.app.form import writing_form
from ui.app.visit import Visit
from ui.app.writing import Done, Typed

say = Catalogue(__file__)

AT_A_TIME = 10


def draw_proposals(visit: Visit, game: str | None) -> bool:
    """Returns whether there are any."""
    proposals = list_proposals(visit.workspace, game)
    for proposal in proposals[:AT_A_TIME]:
        name, status = game_name(visit.workspace, proposal.game, visit.lang), say("Proposed answer")
        visit.html("views/teaching/proposal.html", proposal=proposal, game=name, status=status)
        if is_host():
            _draw_decision(visit, proposal)
    if len(proposals) > AT_A_TIME:
        visit.notice(say("More proposed answers follow these: {count}.", count=len(proposals) - AT_A_TIME))
    return bool(proposals)


def _draw_decision(visit: Visit, proposal: Proposal) -> None:
    def accept(_: Typed) -> Done:
        accept_proposal(visit.workspace, proposal.id)
        return Done(say("Learnt: this passage now answers the question."))

    def decline(_: Typed) -> Done:
        decline_proposal(visit.workspace, proposal.id)
        return Done(say("The proposed answer was declined."))

    with writing_form(visit, f"proposal-{proposal.id}", border=False) as form, st.container(horizontal=True):
        form.button(say("Accept"), accept, primary=True, role="accept")
        form.button(say("Decline"), decline, role="decline")
