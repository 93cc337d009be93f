"""One section of an imported book, where the umpire marks it as no rule or as not in play."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from corpus.messages import Catalogue, Message
from engine.asking import read_section, show
from engine.library import game_name
from engine.results import Mark
from engine.teaching import mark_section
from ui import labels
from ui.app.access import is_host
from ui.app.form import writing_form
from ui.app.views.browse.documents import link_to_passage
from ui.app.visit import Visit
from ui.app.writing import Done, Typed

say = Catalogue(__file__)

_BUTTONS: dict[Mark | None, Message] = {
    "no-rule": say("Mark as no rule"),
    "not-in-play": say("Mark as not in play"),
    None: say("Take the mark back"),
}


def draw_section(visit: Visit, game: str, passage: str) -> None:
    workspace, depth = visit.workspace, visit.count("depth") or None
    section = read_section(workspace, game, passage, visit.lang, depth)
    marks = section.marks
    first = section.blocks[0]
    start = show(workspace, first.clause or first.rows[0].clause, visit.lang)
    trail = [
        (game_name(workspace, game, visit.lang), visit.link(view="browse", game=game)),
        (section.source.document, link_to_passage(visit, start)),
    ]
    visit.html("templates/trail.html", trail=trail, title=section.title)
    draw_marking(visit, f"{passage}-{depth}", marks, partial(mark_section, workspace, game, passage, depth=depth))
    visit.html("views/browse/section.html", section=section, mark=marks.pop() if len(marks) == 1 else None)


def draw_marking(visit: Visit, name: str, marks: set[Mark | None], write: Callable[[Mark | None], int]) -> None:
    """For the host, a button for each change that can be made to passages with these marks."""

    def save(mark: Mark | None, _: Typed) -> Done:
        return Done(labels.marked(write(mark), mark))

    if is_host():
        with writing_form(visit, f"mark-{name}", border=False) as form, st.container(horizontal=True, gap="xsmall"):
            for mark, label in _BUTTONS.items():
                if marks != {mark}:
                    form.button(label, partial(save, mark), role=mark or "none")
