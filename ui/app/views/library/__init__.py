"""What was imported: adding to it, and renaming, replacing or removing a game or a document."""

from collections import defaultdict

import streamlit as st

from corpus.errors import UmpireError
from corpus.messages import Catalogue, Message
from engine.library import (
    checked_name,
    describe,
    game_name,
    list_documents,
    list_earlier_printings,
    list_games,
    managing,
    require_game,
)
from kb.loading import game_folders
from ui.app.access import host_only, is_host
from ui.app.form import writing_button, writing_form
from ui.app.imports import draw_importer
from ui.app.views import packs
from ui.app.views.library import correcting, printings
from ui.app.views.packs.places import pack_chips
from ui.app.visit import Visit
from ui.app.writing import Done, Typed

say = Catalogue(__file__)

LIBRARY = say("Library")


def draw(visit: Visit) -> None:
    game, document = visit.params.get("game"), visit.params.get("document")
    if "part" in visit.params:
        packs.draw(visit)
        return
    if "printing" in visit.params:
        printings.draw_printing(visit, visit.count("printing"))
        return
    if "passage" in visit.params:
        correcting.draw_correcting(visit, visit.params["passage"])
        return
    if game is None:
        _draw_books(visit)
        return
    require_game(visit.workspace, game)
    if document is None:
        _draw_game(visit, game)
    else:
        _draw_document(visit, game, document)


def _draw_books(visit: Visit) -> None:
    visit.heading(LIBRARY, 1)
    prompt = say("Add rulebooks, errata or card lists: PDF, DOCX, ODT, EPUB, HTML, text, spreadsheets or photos.")
    draw_importer(visit, prompt)
    names = defaultdict(list)
    for document in list_documents(visit.workspace):
        names[document.game].append(document.name)
    games = list_games(visit.workspace, visit.lang)
    rows = [
        (game.name, " · ".join(names[game.id]) or say("Nothing imported"), visit.link(view="library", game=game.id))
        for game in games
    ]
    visit.html("templates/rows.html", title=say("Games"), rows=rows)
    known = {game.id for game in games}
    printings.draw_list(visit, [one for one in list_earlier_printings(visit.workspace) if one.game not in known])
    visit.notice(say("A file's name decides its game. To add one to a certain game, open that game first."))
    visit.html("templates/chips.html", chips=pack_chips(visit, None))


def _draw_game(visit: Visit, game: str) -> None:
    name = game_name(visit.workspace, game, visit.lang)
    visit.html("templates/trail.html", trail=[(LIBRARY, visit.link(view="library"))], title=name)
    chips = [(say("Ask"), visit.link(game=game), False), (say("Read"), visit.link(view="browse", game=game), False)]
    visit.html("templates/chips.html", chips=[*chips, *pack_chips(visit, game)])
    documents = list_documents(visit.workspace, game)
    rows = [(one.name, describe(one), visit.link_here(document=one.name)) for one in documents]
    with st.container():
        if rows:
            visit.html("templates/rows.html", title=say("Documents"), rows=rows)
    draw_importer(visit, say("Add a document, errata or a new printing to this game."), game)
    printings.draw_list(visit, list_earlier_printings(visit.workspace, game))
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
    with st.container():
        correcting.draw_to_check(visit, game, name)
    if host_only(visit, "library"):
        with st.container():
            printings.draw_replacing(visit, game, name)
        _draw_changes(visit, game, name, name, say("Remove the document"))


def _draw_changes(visit: Visit, game: str, document: str | None, name: str, removal: Message) -> None:
    def rename(typed: Typed) -> Done:
        done = managing.rename(visit.workspace, game, document, typed["name"])
        return Done(done, {"document": checked_name(typed["name"])} if document else {})

    warning = None if document else managing.removal_warning(visit.workspace, game)

    def remove() -> Done:
        done = managing.remove(visit.workspace, game, document, is_confirmed=bool(warning))
        return Done(done, {"game": game if list_documents(visit.workspace, game) else None, "document": None})

    key = f"{game}/{document or ''}"
    with writing_form(visit, f"rename-{key}") as form:
        form.text("name", say("Name"), name)
        form.button(say("Rename"), rename)
    with st.expander(visit.label(removal)):
        if warning:
            visit.notice(warning)
        visit.notice(say("Your own files and the house rulings stay."))
        writing_button(visit, f"remove-{key}", say("Yes, remove it"), remove, primary=True)
