"""“This passage is the answer”: the tap under a citation, and the way to a passage that was not offered."""

import streamlit as st

from corpus.messages import Catalogue
from engine.results import Answer, Citation
from engine.teaching import is_taught_answer, propose_answer, teach_answer
from ui.app.access import host_token, is_host
from ui.app.form import writing_form
from ui.app.host import HOST
from ui.app.visit import PREFERENCES, SOUGHT, SOUGHT_IN, Visit
from ui.app.writing import Done, Typed

say = Catalogue(__file__)


def draw_answer_tap(visit: Visit, question: str, citation: Citation) -> None:
    """Once for each citation on a page. The host's tap teaches, and a guest's goes to the desk."""
    if not question.strip():
        return
    token, game, passage = host_token(), citation.game, citation.clause

    def tap(_: Typed) -> Done:
        # From Browse, it leads back to the question.
        back = {**dict.fromkeys(visit.params.keys() - set(PREFERENCES)), "q": question, "game": game}
        changes = back if SOUGHT in visit.params else {}
        if HOST.admits(token):
            teach_answer(visit.workspace, game, question, passage)
            return Done(visit.text(say("Learnt: this passage now answers the question.")), changes)
        propose_answer(visit.workspace, game, question, passage)
        return Done(visit.text(say("Your suggestion is now on the umpire's desk.")), changes)

    with st.container(key=f"answer-tap-{passage}"):
        if is_taught_answer(visit.workspace, game, question, passage):
            address = visit.link(view="desk", part="lessons", game=game, find=question)
            visit.html("views/teaching/taught.html", address=address, label=say("Taught as the answer"))
            return
        with writing_form(visit, f"answers-{passage}-{question}", guests=True, border=False) as form:
            form.button(say("This passage is the answer"), tap)


def draw_look_further(visit: Visit, question: str, answer: Answer) -> None:
    address = visit.link(view="browse", game=answer.game, **{SOUGHT: question, SOUGHT_IN: visit.params.get("game")})
    chips = [(say("Find the right passage in the book"), address, False)]
    if is_host():
        chips.append((say("Add slang"), visit.link(view="desk", part="lessons", game=answer.game), False))
    visit.html("templates/chips.html", chips=chips)


def draw_sought(visit: Visit) -> None:
    """Above every page of Browse, while the visitor looks for a question's passage."""
    if question := visit.params.get(SOUGHT):
        visit.html(
            "views/teaching/sought.html",
            prompt=say("Open the passage that answers this question:"),
            question=question[:300],
            address=visit.link(q=question, game=visit.params.get(SOUGHT_IN)),
            back=say("Back to the answer"),
        )


def draw_sought_tap(visit: Visit, citation: Citation) -> None:
    draw_answer_tap(visit, visit.params.get(SOUGHT, ""), citation)
