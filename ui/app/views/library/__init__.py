"""What was imported: adding to it, and renaming or removing a game or a document."""

from collections import defaultdict

import streamlit as st

from corpus.errors import UmpireError
from corpus.messages import Catalogue, Message
from engine.library import managing
from engine.library.games import game_name, list_games, require_game
from engine.library.listing import describe, list_documents
from engine.library.naming import checked_name
from kb.loading import game_folders
from ui.app.access import host_only, is_host
from ui.app.uploads import draw_importer
from ui.app.visit import Visit, following
from ui.app.waiting import with_progress

say = Catalogue(__file__)

LIBRARY = say("Library")


def draw(visit: Visit) -> None:
    game, document = visit.params.get("game"), visit.params.get("document")
    if game is None:
        _draw_shelf(visit)
        return
    require_game(visit.workspace, game)
    if document is None:
        _draw_game(visit, game)
    else:
        _draw_document(visit, game, document)


def _draw_shelf(visit: Visit) -> None:
    visit.heading(LIBRARY, 1)
    prompt = say("Add rulebooks, errata or originals: text, Markdown, HTML, PDF or DOCX.")
    draw_importer(visit, prompt)
    names = defaultdict(list)
    for document in list_documents(visit.workspace):
        names[document.game].append(document.name)
    rows = [
        (game.name, " · ".join(names[game.id]) or say("Nothing imported"), visit.link(view="library", game=game.id))
        for game in list_games(visit.workspace, visit.lang)
    ]
    visit.html("templates/rows.html", title=say("Games"), rows=rows)
    visit.notice(say("A file's name decides its game. To add one to a certain game, open that game first."))


def _draw_game(visit: Visit, game: str) -> None:
    name = game_name(visit.workspace, game, visit.lang)
    visit.html("templates/trail.html", trail=[(LIBRARY, visit.link(view="library"))], title=name)
    chips = [(say("Ask"), visit.link(game=game), False), (say("Read"), visit.link(view="browse", game=game), False)]
    visit.html("templates/chips.html", chips=chips)
    documents = list_documents(visit.workspace, game)
    rows = [(one.name, describe(one), visit.link_here(document=one.name)) for one in documents]
    with st.container():
        if rows:
            visit.html("templates/rows.html", title=say("Documents"), rows=rows)
    draw_importer(visit, say("Add a document, errata or a new printing to this game."), game)
    if is_host() and game not in game_folders():
        _draw_changes(visit, game, None, name, say("Remove the game"))


def _draw_document(visit: Visit, game: str, name: str) -> None:
    document = next((one for one in list_documents(visit.workspace, game) if one.name == name), None)
    if document is None:
        raise UmpireError(say("This game has no part “{part}”.", part=name[:80]))
    trail = [(game_name(visit.workspace, game, visit.lang), visit.link(view="library", game=game))]
    visit.html("templates/trail.html", trail=trail, title=name)
    reading = visit.link(view="browse", game=game, document=name)
    visit.html("templates/rows.html", rows=[(say("Read"), describe(document), reading)])
    if host_only(visit, "library"):
        _draw_changes(visit, game, name, name, say("Remove the document"))


def _draw_changes(visit: Visit, game: str, document: str | None, name: str, removal: Message) -> None:
    key = f"{game}-{document}"
    with st.form(f"rename-{key}"), visit.errors_as_notices():
        typed = st.text_input(visit.label(say("Name")), key=following(f"name-{key}", name), autocomplete="off")
        if st.form_submit_button(visit.label(say("Rename"))):
            done = managing.rename(visit.workspace, game, document, typed)
            visit.confirm(done, document=document and checked_name(typed))
    with st.expander(visit.label(removal)):
        visit.notice(say("Your own files and the house rulings stay."))
        if st.button(visit.label(say("Yes, remove it")), key=f"remove-{key}", type="primary"):
            done = with_progress(visit, lambda: managing.remove(visit.workspace, game, document))
            visit.confirm(done, game=game if list_documents(visit.workspace, game) else None, document=None)
