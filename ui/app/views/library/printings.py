"""Saying that one document replaces another, and bringing back a printing that was replaced."""

from collections.abc import Iterable

import streamlit as st

from corpus.errors import UmpireError
from corpus.messages import Catalogue, Message
from engine.library import (
    EarlierPrinting,
    bring_back,
    game_name,
    list_documents,
    list_earlier_printings,
    remove_printing,
    replace_document,
)
from ui.app import prose
from ui.app.access import host_only
from ui.app.form import writing_button, writing_form
from ui.app.imports import KEEP_BOTH, report
from ui.app.visit import Visit
from ui.app.writing import Done, Typed

say = Catalogue(__file__)


def draw_list(visit: Visit, printings: Iterable[EarlierPrinting]) -> None:
    rows = [(one.name, _fate(visit, one), visit.link(view="library", printing=one.id)) for one in printings]
    with st.container():
        if rows:
            visit.html("templates/rows.html", title=say("Earlier printings"), rows=rows)


def draw_printing(visit: Visit, number: int) -> None:
    workspace = visit.workspace
    printing = next((one for one in list_earlier_printings(workspace) if one.id == number), None)
    if printing is None:
        raise UmpireError(say("This printing was brought back or removed."))
    game = printing.game
    home = game if list_documents(workspace, game) else None  # a game goes with its last document

    def back(keep: bool) -> Done:
        report(bring_back(workspace, game, number, visit.lang, keep=keep))
        return Done(changes={"printing": None, "game": game})

    def remove() -> Done:
        return Done(remove_printing(workspace, game, number), {"printing": None, "game": home})

    trail = [(game_name(workspace, game, visit.lang), visit.link(view="library", game=home))]
    visit.html("templates/trail.html", trail=trail, title=printing.name)
    visit.notice(_fate(visit, printing))
    if not host_only(visit, "library"):
        return
    with writing_form(visit, f"printing-{number}", border=False) as form, st.container(horizontal=True, gap="xsmall"):
        form.button(say("Bring it back"), lambda _: back(keep=False), role="back", primary=True)
        if printing.replaced_by:
            form.button(KEEP_BOTH, lambda _: back(keep=True))
    with st.expander(visit.label(say("Remove it for good"))):
        writing_button(visit, f"remove-printing-{number}", say("Yes, remove it"), remove, primary=True)


def draw_replacing(visit: Visit, game: str, document: str) -> None:
    def replace(typed: Typed) -> Done:
        if typed["earlier"] is None:
            raise UmpireError(say("Choose a document first."))
        report(replace_document(visit.workspace, game, document, typed["earlier"], visit.lang))
        return Done(changes={"document": None})

    names = [one.name for one in list_documents(visit.workspace, game) if one.kind != "original"]
    if document in names and len(names) > 1:
        with writing_form(visit, f"replace-{game}/{document}") as form:
            form.choice("earlier", say("This replaces…"), {name: name for name in names if name != document})
            visit.notice(say("House rulings pass to the same rules here. The other can be brought back."))
            form.button(say("Replace"), replace)


def _fate(visit: Visit, printing: EarlierPrinting) -> Message:
    day = prose.day(printing.replaced, visit.lang)
    if printing.replaced_by:
        return say("Replaced by “{name}” on {day}", name=printing.replaced_by, day=day)
    return say("Replaced on {day}", day=day)
