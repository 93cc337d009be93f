"""An imported document, a screenful of passages at a time, or a built-in game's original."""

from itertools import groupby

from corpus.messages import Catalogue, Message
from engine.asking import read_page
from engine.library import describe, document_named, game_name, game_of, list_documents
from engine.results import Citation
from ui.app.errata import amended_clauses
from ui.app.visit import Visit

say = Catalogue(__file__)

PASSAGES_SHOWN = 40
MOST_HEADINGS = 200


def document_rows(visit: Visit, game: str) -> list[tuple[str, Message, str]]:
    return [
        (document.name, describe(document), visit.link(view="browse", game=game, document=document.name))
        for document in list_documents(visit.workspace, game)
    ]


def link_to_passage(visit: Visit, citation: Citation) -> str:
    with visit.workspace.library.querying() as snapshot:
        stored = snapshot.passage(citation.clause)
    start = stored.position if stored else None
    return visit.link(view="browse", game=citation.game, document=citation.source.document, start=start)


def draw_document(visit: Visit, game: str, name: str) -> None:
    trail = [(game_name(visit.workspace, game, visit.lang), visit.link(view="browse", game=game))]
    visit.html("templates/trail.html", trail=trail, title=name[:200])
    original = visit.workspace.library.original(game)
    if original and original.name == name:
        amended = amended_clauses(visit, game_of(visit.workspace, game)).values()
        errata = [(one.source.lines[1], erratum) for one in amended if one.source.lines for erratum in one.errata]
        visit.html("views/browse/original.html", lines=sorted(original.lines.items()), errata=errata)
        return
    with visit.workspace.library.querying() as snapshot:
        document = document_named(snapshot, game, name)
        paths = [stored.passage.headings for stored in snapshot.passages(document)]
    start = min(visit.count("start"), max(0, len(paths) - 1))
    blocks, passages = read_page(visit.workspace, game, name, visit.lang, start, PASSAGES_SHOWN)
    contents = [(heading, None, visit.link_here(start=position)) for position, heading in _contents(paths)]
    visit.html(
        "views/browse/document.html",
        blocks=blocks,
        passages=passages,
        game=game,
        lang=document.lang,
        rows=contents,
        contents=say("Contents"),
    )
    turns = [(say("← Earlier"), visit.link_here(start=max(0, start - PASSAGES_SHOWN)), False)] if start else []
    if start + PASSAGES_SHOWN < len(paths):
        turns.append((say("Read on →"), visit.link_here(start=start + PASSAGES_SHOWN), False))
    visit.html("templates/chips.html", chips=turns)


def _contents(paths: list[tuple[str, ...]]) -> list[tuple[int, str]]:
    """Where each heading starts, down to the deepest level that still makes a list one can scan."""
    for depth in (3, 2, 1):
        runs = groupby(enumerate(paths), key=lambda entry: entry[1][:depth])
        contents = [(next(run)[0], " › ".join(path[-2:])) for path, run in runs if path]
        if len(contents) <= MOST_HEADINGS:
            break
    return contents[:MOST_HEADINGS]
