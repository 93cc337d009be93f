"""Renaming and removing what was imported."""

from corpus.errors import UmpireError
from corpus.library import Snapshot, StoredOriginal
from corpus.messages import Catalogue, Message
from engine.library.listing import document_named
from engine.library.naming import checked_name, printable
from engine.workspace import Workspace
from kb.loading import game_folders

say = Catalogue(__file__)


def rename(workspace: Workspace, game: str, document: str | None, name: str) -> Message:
    """Renames a document, or the game itself. Ids stay, so links and house rulings hold."""
    game, name = printable(game), checked_name(name)
    with workspace.library.sole_writer(), workspace.library.writing() as change:
        if document is None:
            if game in game_folders():
                raise UmpireError(say("{game} is a built-in game, and keeps its name.", game=game))
            _require_imports(change, game)
            change.rename_game(game, name)
            return say("The game {game} is now called “{name}”.", game=game, name=name)
        _require_imports(change, game)
        if name != document and (_original(change, game, name) or name in (d.name for d in change.documents(game))):
            raise UmpireError(say("The game {game} already has a document “{name}”.", game=game, name=name))
        if _original(change, game, document):
            change.rename_original(game, name)
        else:
            change.rename_document(document_named(change, game, document), name)
    return say("The document “{document}” is now called “{name}”.", document=document, name=name)


def remove(workspace: Workspace, game: str, document: str | None = None) -> Message:
    """Removes a document, or all that was imported into a game. House rulings stay."""
    game = printable(game)
    with workspace.library.sole_writer():
        with workspace.library.writing() as change:
            _require_imports(change, game)
            if document is None or _original(change, game, document):
                change.remove_original(game)
                removed = [] if document else change.documents(game)
            else:
                removed = [document_named(change, game, document)]
            for one in removed:
                change.remove_document(one)
            if not change.documents(game):
                change.remove_game(game)
        if removed:
            from engine.library.indexing import drop_unused

            drop_unused(workspace, [one.wording for one in removed])
    if document is None:
        return say("Removed all that was imported into the game {game}.", game=game)
    return say("Removed “{document}” from the game {game}.", document=document, game=game)


def _require_imports(snapshot: Snapshot, game: str) -> None:
    if not snapshot.documents(game) and not snapshot.original(game):
        raise UmpireError(
            say("Nothing was imported into a game “{game}”. `umpire library list` shows what was.", game=game)
        )


def _original(snapshot: Snapshot, game: str, name: str) -> StoredOriginal | None:
    original = snapshot.original(game)
    return original if original and original.name == name else None
