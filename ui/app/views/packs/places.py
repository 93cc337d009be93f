"""Links to a game's pack, for the pages that lead there."""

from contextlib import suppress

from corpus.errors import UmpireError
from corpus.messages import Catalogue, Message
from engine.checks import RuleCheck
from kb.pack_store import OWN
from ui.app.access import is_host
from ui.app.visit import Visit

say = Catalogue(__file__)

MAKE, PACK, PACKS = say("Make a check"), say("Pack"), say("Add a pack")
DRAFT = say("Draft a check from a passage")
Chip = tuple[Message, str, bool]


def pack_chips(visit: Visit, game: str | None) -> list[Chip]:
    if game is None:
        return [(PACKS, visit.link(view="library", part="pack"), False)]
    parts = {"make": MAKE, "pack": PACK}
    with suppress(UmpireError):  # a model that is named by halves is told of where it is needed
        parts |= {"draft": DRAFT} if visit.workspace.chat else {}
    return [(title, visit.link(view="library", game=game, part=part), False) for part, title in parts.items()]


def editing_chips(visit: Visit, check: RuleCheck) -> list[Chip]:
    source = check.place.source
    address = visit.link(view="library", game=check.game, part="edit", file=source.name.removeprefix(f"{OWN}/"))
    return [(say("Edit this check"), address, False)] if source.pack == OWN and is_host() else []
