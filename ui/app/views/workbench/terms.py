"""Term pairs suggested from a comparison, and the glossary that it is held to."""

import streamlit as st

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from engine.translation import Parallel, Saved, add_concepts, as_concepts, hold_to_glossary, suggest_terms
from ui.app.access import host_only
from ui.app.form import writing_form
from ui.app.views.workbench import controls
from ui.app.views.workbench.uploading import GLOSSARY, NO_GLOSSARY
from ui.app.visit import Visit
from ui.app.waiting import with_progress
from ui.app.writing import Done, Typed, on_tap, session_writes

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

    def accept(typed: Typed) -> Done:
        if not (chosen := [each for each in suggestions if typed.get(each.source)]):
            raise UmpireError(say("Tick the terms first."))
        game = saved.game or saved.names[0].partition(".")[0][:40] or saved.id
        added = add_concepts(visit.workspace, game, as_concepts(chosen, parallel))
        hold_to_glossary(visit.workspace, saved.id, game)
        return Done(say("New entries in {game}: {count}", game=games.get(game, game), count=added))

    with writing_form(visit, f"suggestions-{saved.id}", emptied=True, border=False) as form:
        with st.container(key="suggestions-list"):
            for each in suggestions:
                label = visit.label(f"{each.source} → {each.target} ({each.uses})")
                st.checkbox(label, key=form.field(each.source, False), disabled=not may_write)
        with st.container(key="accepting", horizontal_alignment="center"):
            form.button(say("Add to the glossary"), accept, primary=True, disabled=not may_write)


def _draw_choice(visit: Visit, saved: Saved, games: dict[str, str]) -> None:
    def hold(typed: Typed) -> Done:
        hold_to_glossary(visit.workspace, saved.id, typed["game"] or None)
        return Done()

    names = {"": visit.text(NO_GLOSSARY), **({saved.game: saved.game} if saved.game else {}), **games}
    key = f"{saved.id}-{saved.game}-glossary"
    changed = on_tap(visit, "hold", f"{key}-{session_writes().taps}", {"game": key}, hold)
    index = list(names).index(saved.game or "")
    st.selectbox(visit.label(GLOSSARY), list(names), index, names.__getitem__, key, on_change=changed)
