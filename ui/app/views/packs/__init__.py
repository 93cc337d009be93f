"""A game's pack, within the Library: making a check, editing files, and sharing. All of it is the host's."""

from corpus.errors import UmpireError
from corpus.messages import Catalogue, Translatable
from engine.library import game_of
from ui.app.access import host_only
from ui.app.views.packs import drafting, editing, making, sharing
from ui.app.views.packs.places import DRAFT, MAKE, PACK, PACKS
from ui.app.visit import Visit

say = Catalogue(__file__)

_PARTS = {
    "pack": (PACK, sharing.draw),
    "make": (MAKE, making.draw),
    "draft": (DRAFT, drafting.draw),
    "edit": (say("Edit a file"), editing.draw),
}


def draw(visit: Visit) -> None:
    part = visit.params["part"]
    if part not in _PARTS or (part != "pack" and "game" not in visit.params):
        raise UmpireError(say("There is no page “{page}”.", page=part[:80]))
    if "game" not in visit.params:
        visit.html("templates/trail.html", trail=[(say("Library"), visit.link(view="library"))], title=PACKS)
        if host_only(visit, "packs"):
            sharing.draw_adding(visit, None)
        return
    game = game_of(visit.workspace, visit.params["game"])
    title, draw_part = _PARTS[part]
    trail: list[tuple[Translatable, str]] = [(game.about.name, visit.link(view="library", game=game.id))]
    trail += [] if part == "pack" else [(PACK, visit.link(view="library", game=game.id, part="pack"))]
    visit.html("templates/trail.html", trail=trail, title=visit.params.get("file", "")[:200] or title)
    if host_only(visit, "packs"):
        draw_part(visit, game.id)
