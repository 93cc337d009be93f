"""What in a game's packs does not fit its books, and keeping packs with their books as those come and go."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from corpus.messages import Catalogue, Message
from engine.library.binding import Books
from engine.library.holdings import Holdings
from engine.library.reports import Misfit
from engine.workspace import Workspace
from kb.anchors import Anchors
from kb.game import Game
from kb.loading import game_folders
from kb.pack_store import StoredPack, move_pack, pack_database, put_pack, read_packs
from kb.references import Mention
from kb.sources import FOLDER, TABLE

say = Catalogue(__file__)

SAME_BOOK = 0.3
"""The share of a book's sampled sentences that another copy of it has at least."""
_FINGERPRINT = re.compile(r"(passage|rule|section|table):[0-9a-f]{8}")
"""What a saved pack calls a passage, which tells a reader nothing."""


@contextmanager
def holdings_of(workspace: Workspace, game: str) -> Iterator[Holdings]:
    with workspace.library.querying() as snapshot:
        with pack_database(workspace.home).querying() as connection:
            holdings = Holdings.read(snapshot, connection, game)
        yield holdings


def misfits(holdings: Holdings, game: Game, pack: str | None = None) -> list[Misfit]:
    """`game` is what the holdings make."""
    unsettled = {key: fit for key, fit in game.bindings.fits.items() if fit != "fits" and pack in (None, key[0])}
    users: dict[tuple[str, str], list[Mention]] = {key: [] for key in unsettled}
    for mention in replace(holdings, packs=game.packs).references() if unsettled else ():
        users.get((mention.place.source.pack, mention.id), []).append(mention)
    return [
        Misfit(
            pack=key[0],
            reference=key[1].removeprefix(TABLE),
            fit=fit,
            passage=game.bindings.targets[key] if fit == "changed" else None,
            title=game.passages[game.bindings.targets[key]].title if fit == "changed" else None,
            used_by=list(dict.fromkeys(filter(None, (mention.owner for mention in users[key])))),
            places=list(dict.fromkeys(f"{mention.place.source.name}:{mention.line}" for mention in users[key])),
        )
        for key, fit in unsettled.items()
    ]


def describe_misfit(misfit: Misfit) -> Message:
    users = misfit.used_by or misfit.places[:1]
    if misfit.fit == "changed":
        return say(
            "{users}: the book's wording differs in “{title}” ({id}).",
            users=users,
            title=misfit.title,
            id=misfit.passage,
        )
    if _FINGERPRINT.fullmatch(misfit.reference):
        return say(
            "{users}: the game's books lack the passage cited in {places}.", users=users, places=misfit.places[:3]
        )
    return say("{users}: the game's books lack the passage {id}.", users=users, id=misfit.reference)


def settle_packs(workspace: Workspace, game: str) -> list[Misfit]:
    """For the library's sole writer, before and after the game's books change.

    Packs that were waiting for these books join the game, and whatever they cite for the first time is fingerprinted.
    """
    _gather_waiting(workspace, game)
    with holdings_of(workspace, game) as holdings:
        if not holdings.references():
            return []
        new = {name: pinned for name in holdings.packs if (pinned := holdings.pinned(name)) != holdings.anchors[name]}
        if new:
            with pack_database(workspace.home).writing() as connection:
                for name, anchors in new.items():
                    put_anchors(connection, holdings, name, anchors)
        holdings = replace(holdings, anchors={**holdings.anchors, **new})
        return misfits(holdings, holdings.game(workspace.cache)[0])


def put_anchors(connection: sqlite3.Connection, holdings: Holdings, pack: str, anchors: Anchors) -> None:
    stored = holdings.stored.get(pack) or StoredPack(holdings.id, pack)
    put_pack(connection, replace(stored, anchors=anchors.model_dump_json()))


def _gather_waiting(workspace: Workspace, game: str) -> None:
    database = pack_database(workspace.home)
    with workspace.library.querying() as snapshot:
        with database.querying() as connection:
            packs = read_packs(connection)
        books, placed = Books(snapshot, game), {game, *game_folders(), *(one.id for one in snapshot.games())}
        waiting = [pack for pack in packs if pack.game not in placed and pack.name != FOLDER]
        found = {one.game for one in waiting if books.share_of(Anchors.model_validate_json(one.anchors)) >= SAME_BOOK}
    taken = {pack.name for pack in packs if pack.game == game}
    for pack in (pack for pack in waiting if pack.game in found):
        name = pack.name
        while name in taken:
            name += "-2"
        taken.add(name)
        with database.writing() as connection:
            move_pack(connection, pack, game, name)
