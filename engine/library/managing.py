"""Renaming and removing what was imported."""

from corpus.errors import UmpireError
from corpus.library import Snapshot, StoredOriginal
from corpus.messages import Catalogue, Message
from engine.library.games import find_game, names_of_games
from engine.library.listing import document_named
from engine.library.naming import checked_name, game_key, printable
from engine.workspace import Workspace
from kb.lesson_store import delete_all_lessons, lesson_database, read_lessons
from kb.loading import game_folders
from kb.pack_store import delete_all_packs, pack_database, read_packs
from kb.sources import FOLDER

say = Catalogue(__file__)


def rename(workspace: Workspace, game: str, document: str | None, name: str) -> Message:
    """Renames a document, or the game itself. Ids stay, so links and house rulings hold."""
    game, name = printable(game), checked_name(name)
    with workspace.library.sole_writer():
        if document is None:
            _require_free_name(workspace, game, name)
        return _rename(workspace, game, document, name)


def _rename(workspace: Workspace, game: str, document: str | None, name: str) -> Message:
    with workspace.library.writing() as change:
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


def removal_warning(workspace: Workspace, game: str) -> Message | None:
    """What removing the game would delete that no import brings back. A built-in game stays, and keeps all that."""
    if game in game_folders():
        return None
    with lesson_database(workspace.home).querying() as connection:
        lessons = len(read_lessons(connection, game))
    with pack_database(workspace.home).querying() as connection:
        packs = sum(pack.game == game and pack.name != FOLDER for pack in read_packs(connection))
    if not lessons and not packs:
        return None
    return say(
        "Removing the game also deletes its lessons ({lessons}) and its packs ({packs}), with the checks and slang "
        "that you added. To keep a copy, save its pack or a backup first.",
        lessons=lessons,
        packs=packs,
    )


def remove(workspace: Workspace, game: str, document: str | None = None, *, is_confirmed: bool = False) -> Message:
    """Removes a document; or a game with its earlier printings and, once `removal_warning` is confirmed, its lessons
    and packs. House rulings stay, and pass to the same rule in another printing, now or when one is imported."""
    from engine.library.following import attached, detached_note, follow_rulings, passage_rulings

    game = printable(game)
    with workspace.library.sole_writer():
        warning = removal_warning(workspace, game) if document is None else None
        if warning and not is_confirmed:
            raise UmpireError(say("{warning} Add --yes to go on.", warning=warning))
        rulings = passage_rulings(workspace, game)
        with workspace.library.writing() as change:
            has_more = warning or any(former.restorable for former in change.former_documents(game))
            if document is not None or not has_more:
                _require_imports(change, game)
            before = attached(change, rulings)
            if document is None or _original(change, game, document):
                change.remove_original(game)
                removed = [] if document else change.documents(game)
            else:
                removed = [document_named(change, game, document)]
            for one in removed:
                change.set_aside(one, restorable=False)
            for former in change.former_documents(game) if document is None else ():
                change.drop_former_content(former)
            follow_rulings(change, game, rulings)
            detached = sorted(before.keys() - attached(change, rulings).keys(), key=list(before).index)
            if not change.documents(game):
                change.remove_game(game)
        if document is None and game not in game_folders():
            _forget(workspace, game)
        if removed:
            from engine.library.indexing import drop_unused

            drop_unused(workspace, [one.wording for one in removed])
    if warning:
        done = say("Removed the game {game}, with its lessons and packs.", game=game)
    elif document is None:
        done = say("Removed all that was imported into the game {game}.", game=game)
    else:
        done = say("Removed “{document}” from the game {game}.", document=document, game=game)
        if not find_game(workspace, game) and removal_warning(workspace, game):
            waiting = say(
                "Its lessons wait for the book to be imported again. `umpire library remove {game}` deletes them.",
                game=game,
            )
            done = say("{done} {note}", done=done, note=waiting)
    return say("{done} {note}", done=done, note=detached_note(detached)) if detached else done


def _forget(workspace: Workspace, game: str) -> None:
    lessons, packs = lesson_database(workspace.home), pack_database(workspace.home)
    for database, delete in ((lessons, delete_all_lessons), (packs, delete_all_packs)):
        if database.exists():
            with database.writing() as connection:
                delete(connection, game)


def _require_free_name(workspace: Workspace, game: str, name: str) -> None:
    for other, names in names_of_games(workspace).items():
        if other != game and game_key(name) in map(game_key, names):
            raise UmpireError(say("The game {game} is already called “{name}”.", game=other, name=name))


def _require_imports(snapshot: Snapshot, game: str) -> None:
    if not snapshot.documents(game) and not snapshot.original(game):
        raise UmpireError(
            say("Nothing was imported into a game “{game}”. `umpire library list` shows what was.", game=game)
        )


def _original(snapshot: Snapshot, game: str, name: str) -> StoredOriginal | None:
    original = snapshot.original(game)
    return original if original and original.name == name else None
