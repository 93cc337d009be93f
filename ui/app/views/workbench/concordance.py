"""How a term was rendered, in a comparison or in a built-in game's editions."""

import streamlit as st

from corpus.languages import LANGUAGES
from corpus.messages import Catalogue, Message
from engine.translation import Concordance, Parallel, Use, concordance, parallel_editions
from ui.app.views.workbench import controls
from ui.app.visit import Visit, following
from ui.app.waiting import with_progress
from ui.report import labels
from ui.report.rows import cells_of

say = Catalogue(__file__)

TITLE = say("Concordance")


def draw_for_editions(visit: Visit) -> None:
    game = controls.choose_built_in(visit, lambda game: visit.link_here(game=game, start=None, rendering=None))
    languages = controls.choose_languages(visit, controls.language_names(visit, LANGUAGES))
    draw(visit, parallel_editions(game, *languages))


def draw(visit: Visit, parallel: Parallel) -> None:
    term = visit.params.get("term", "")
    with st.form("concordance", border=False), st.container(horizontal=True, wrap=False, gap="xsmall"):
        prompt = say("A term, in either language")
        st.text_input(
            visit.label(prompt),
            key=following("term", term),
            placeholder=visit.text(prompt),
            label_visibility="collapsed",
            autocomplete="off",
        )
        st.form_submit_button(
            visit.label(say("Find")),
            type="primary",
            on_click=lambda: visit.change(term=st.session_state["term"].strip(), start=None, rendering=None),
        )
    if not term:
        return
    found = with_progress(visit, lambda: concordance(visit.workspace, parallel, term))
    if not found.uses:
        visit.notice(say("“{term}” does not occur, in any form.", term=term))
        return
    groups = {None: (labels.uses(len(found.uses)), found.uses), **_by_rendering(found)}
    chosen = visit.params.get("rendering") if visit.params.get("rendering") in groups else None
    chips = [(name, visit.link_here(rendering=key, start=None), key == chosen) for key, (name, _) in groups.items()]
    visit.html("templates/chips.html", chips=chips, stay=True)
    uses = groups[chosen][1]
    rows = [(use.clause, cells_of(use, found)) for use in controls.page_of(visit, uses)]
    visit.html("views/workbench/uses.html", rows=rows, words=labels, opening=say("Open the clause"))
    controls.draw_pager(visit, len(uses))


def _by_rendering(found: Concordance) -> dict[str | None, tuple[Message, list[Use]]]:
    groups: dict[str | None, tuple[Message, list[Use]]] = {}
    for rendering in (*found.renderings, None):
        if found.renderings and (uses := [use for use in found.uses if use.rendering == rendering]):
            groups[rendering or "-"] = (labels.counted(rendering or labels.OTHERWISE, len(uses)), uses)
    return groups
