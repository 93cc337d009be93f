"""A passage beside its page, where the host corrects what was misread."""

import streamlit as st

from corpus.documents import UNREAD
from corpus.library import StoredPassage
from corpus.messages import Catalogue, Message
from engine.library import correcting, game_name, passage_picture
from engine.making import table_holding
from engine.results import Citation
from ui import labels
from ui.app.access import host_only
from ui.app.answers import glimpse
from ui.app.form import writing_form
from ui.app.visit import Visit
from ui.app.writing import Done, Typed

say = Catalogue(__file__)

CORRECT = say("Correct the reading")
_MOST_LISTED = 200


def correcting_chips(visit: Visit, citation: Citation) -> list[tuple[Message, str, bool]]:
    chips = [(CORRECT, visit.link(view="library", passage=citation.clause), False)]
    table = table_holding(visit.workspace, citation.clause) if citation.source.ocr else None
    if table or (citation.source.ocr and not citation.text.endswith(".")):
        address = visit.link(
            view="library", game=citation.game, part="make", table=table or "typed", copy=1, chart=citation.clause
        )
        chips.append((say("Turn the chart into a table"), address, False))
    return chips


def draw_correcting(visit: Visit, passage_id: str) -> None:
    stored = correcting.stored_passage(visit.workspace, passage_id)
    game = stored.document.game
    trail = [
        (game_name(visit.workspace, game, visit.lang), visit.link(view="library", game=game)),
        (stored.title, visit.link(view="browse", clause=stored.id)),
    ]
    visit.html("templates/trail.html", trail=trail, title=CORRECT)
    with st.container(key="correcting"):
        visit.html("views/library/reading.html", stored=stored, was=say("It was read as"))
        if host_only(visit, "library"):
            _draw_form(visit, stored)
    if picture := passage_picture(visit.workspace, stored.id):
        st.image(picture, width="stretch", output_format="PNG")


def _draw_form(visit: Visit, stored: StoredPassage) -> None:
    workspace, passage = visit.workspace, stored.passage
    headings, version = passage.headings or ("",), (passage.text, passage.headings)
    leaving = {"view": "browse", "clause": stored.id, "passage": None}

    def save(typed: Typed) -> Done:
        now = correcting.stored_passage(workspace, stored.id).passage
        form.require_seen((now.text, now.headings), now.text)
        given = [typed[f"heading-{depth}"] for depth in range(len(headings))]
        done = correcting.correct_passage(workspace, stored.id, typed["text"], given, from_here=typed["from-here"])
        return Done(done, leaving)

    def undo(_: Typed) -> Done:
        return Done(correcting.undo_correction(workspace, stored.id), leaving)

    with writing_form(visit, f"correct-{stored.id}", version=version) as form:
        st.text_area(visit.label(say("Text")), passage.text, key=form.field("text"), height="content")
        for depth, heading in enumerate(headings):
            form.text(f"heading-{depth}", say("Heading beneath that") if depth else say("Heading"), heading)
        label = say("Change a heading only from this passage on, and not for its whole section")
        st.checkbox(visit.label(label), key=form.field("from-here", False))
        with st.container(horizontal=True, gap="xsmall"):
            form.button(say("Save the correction"), save, role="save", primary=True)
            if passage.as_read:
                form.button(say("Undo the correction"), undo, role="undo")


def draw_to_check(visit: Visit, game: str, name: str) -> None:
    """A document's passages that hold something unread, and those that were corrected."""
    with visit.workspace.library.querying() as snapshot:
        passages = [one for book in snapshot.documents(game) if book.name == name for one in snapshot.passages(book)]
    lists = {
        say("Where something could not be read"): [one for one in passages if UNREAD in one.passage.text],
        say("Corrected passages"): [one for one in passages if one.passage.as_read],
    }
    for title, found in lists.items():
        rows = [
            (_place(visit, one), glimpse(one.passage.text), visit.link(view="library", passage=one.id)) for one in found
        ]
        if rows:
            visit.html("templates/rows.html", title=title, rows=rows[:_MOST_LISTED])


def _place(visit: Visit, stored: StoredPassage) -> str:
    return ", ".join([stored.title, *map(visit.text, labels.places(stored.passage.page, stored.passage.lines))])
