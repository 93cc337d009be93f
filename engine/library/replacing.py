"""Saying afterwards that one document replaces another, and taking a replacement back."""

from pathlib import PurePath

from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.library import FormerDocument, Snapshot, StoredDocument
from corpus.messages import Catalogue, Message
from corpus.readers import read_document
from engine.library.following import follow_rulings, passage_rulings
from engine.library.listing import document_named
from engine.library.naming import printable
from engine.library.reading_notes import with_reading_notes
from engine.library.reports import ImportedFile
from engine.library.storing import Arrival, described, store
from engine.workspace import Workspace

say = Catalogue(__file__)


def replace_document(
    workspace: Workspace, game: str, document: str, earlier: str, lang: Language = "en"
) -> ImportedFile:
    """Makes one of a game's documents the later printing of another."""
    if document == earlier:
        raise UmpireError(say("A document cannot replace itself."))
    with workspace.library.sole_writer():
        with workspace.library.querying() as snapshot:
            later = document_named(snapshot, printable(game), document)
            content = snapshot.content(later)
        return _store_again(workspace, later, content, earlier, lang)


def bring_back(
    workspace: Workspace, game: str, printing: int, lang: Language = "en", *, keep: bool = False
) -> ImportedFile:
    """The document that replaced it is set aside in turn. With `keep`, both stand."""
    with workspace.library.sole_writer():
        with workspace.library.querying() as snapshot:
            former = _printing(snapshot, game, printing)
            content = snapshot.former_content(former)
            successors = [one.name for one in snapshot.documents(game) if one.id == former.successor and not keep]
        return _store_again(workspace, former.document, content, next(iter(successors), None), lang, brought_back=True)


def remove_printing(workspace: Workspace, game: str, printing: int) -> Message:
    with workspace.library.sole_writer():
        rulings = passage_rulings(workspace, printable(game))
        with workspace.library.writing() as change:
            former = _printing(change, game, printing)
            change.drop_former_content(former)
            change.drop_former_corrections(former.document)
            follow_rulings(change, game, rulings)
    return say("Removed the earlier printing “{name}” for good.", name=former.document.name)


def _store_again(
    workspace: Workspace,
    stored: StoredDocument,
    content: bytes,
    replaces: str | None,
    lang: Language,
    brought_back: bool = False,
) -> ImportedFile:
    origin = PurePath(stored.origin)
    document = read_document(content, origin.name, workspace.progress)
    new = described(stored.game, origin, content, document)._replace(name=stored.name, amendment=stored.amendment)
    arrival = Arrival(new, content, document.passages, replaces=replaces, keep=not replaces, brought_back=brought_back)
    return with_reading_notes(store(workspace, arrival, lang), document, lang)


def _printing(snapshot: Snapshot, game: str, printing: int) -> FormerDocument:
    for former in snapshot.former_documents(printable(game)):
        if former.id == printing and former.restorable:
            return former
    raise UmpireError(
        say(
            "The game {game} has no earlier printing {number}. `umpire library earlier` lists them.",
            game=printable(game),
            number=str(printing),
        )
    )
