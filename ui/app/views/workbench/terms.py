"""Term pairs suggested from a comparison, and the glossary that it is held to."""

import streamlit as st

from corpus.messages import Catalogue
from engine.translation import Parallel, Saved, add_concepts, as_concepts, hold_to_glossary, suggest_terms
from ui.app.access import host_only
from ui.app.views.workbench import controls
from ui.app.views.workbench.uploading import GLOSSARY, NO_GLOSSARY
from ui.app.visit import Visit
from ui.app.waiting import with_progress

say = Catalogue(__file__)


def draw(visit: Visit, saved: Saved, parallel: Parallel) -> None:
    may_write = host_only(visit, "terms")
    games = controls.glossary_names(visit)
    if may_write:
        _draw_choice(visit, saved, games)
    if saved.game:
        languages = {"from": parallel.source.lang, "to": parallel.target.lang}
        address = visit.link(view="workbench", part="glossary", game=saved.game, **languages)
        visit.html("templates/chips.html", chips=[(say("Open the glossary"), address, False)])
    visit.heading(say("Suggested terms"))
    suggestions = with_progress(visit, lambda: suggest_terms(visit.workspace, parallel, saved.game))
    if not suggestions:
        visit.notice(say("No further term recurs often enough to suggest it."))
        return
    with st.form("suggestions", border=False, clear_on_submit=True):
        with st.container(key="suggestions-list"):
            chosen = [
                each
                for each in suggestions
                if st.checkbox(
                    visit.label(f"{each.source} → {each.target} ({each.uses})"),
                    key=f"term-{each.source}",
                    disabled=not may_write,
                )
            ]
        with st.container(key="accepting", horizontal_alignment="center"):
            accepted = st.form_submit_button(
                visit.label(say("Add to the glossary")), type="primary", disabled=not may_write
            )
    if accepted and may_write and chosen:
        game = saved.game or saved.names[0].partition(".")[0][:40] or saved.id
        added = add_concepts(visit.workspace, game, as_concepts(chosen, parallel))
        hold_to_glossary(visit.workspace, saved.id, game)
        visit.confirm(say("New entries in {game}: {count}", game=games.get(game, game), count=added))


def _draw_choice(visit: Visit, saved: Saved, games: dict[str, str]) -> None:
    names = {"": visit.text(NO_GLOSSARY), **({saved.game: saved.game} if saved.game else {}), **games}
    key = f"glossary-{saved.id}-{saved.game}"
    game = st.selectbox(visit.label(GLOSSARY), list(names), list(names).index(saved.game or ""), names.__getitem__, key)
    if game != (saved.game or ""):
        hold_to_glossary(visit.workspace, saved.id, game or None)
        st.rerun()
