"""What the library holds. Nothing here loads a model."""

from dataclasses import replace

from corpus.errors import UmpireError
from corpus.library import Snapshot, StoredDocument
from corpus.messages import Catalogue, Message
from engine.library.games import game_of
from engine.library.reports import DocumentInfo, EarlierPrinting
from engine.workspace import Workspace
from kb.desk.rulings import StoredRuling
from kb.loading import game_folders

say = Catalogue(__file__)

NOTHING_IMPORTED = say("Nothing has been imported yet. Add a rulebook with `umpire import FILE`.")
_KINDS = {"rules": say("rules"), "amendment": say("errata or FAQ"), "original": say("the original")}


def under_current_ids(workspace: Workspace, rulings: list[StoredRuling]) -> list[StoredRuling]:
    """A ruling made in another printing of a book is about the same rule in the one that the library holds."""
    if not any(ruling.subject for ruling in rulings):
        return rulings
    with workspace.library.querying() as snapshot:
        aliases = snapshot.aliases()
    return [replace(ruling, about=aliases.get(ruling.about, ruling.about)) for ruling in rulings]


def list_documents(workspace: Workspace, game: str | None = None) -> list[DocumentInfo]:
    """By game, each game's original first."""
    with workspace.library.querying() as snapshot:
        originals = {one: snapshot.original(one) for one in game_folders() if game in (None, one)}
        documents = snapshot.documents(game)
    listed = [
        DocumentInfo(
            game=game_id,
            name=original.name,
            kind="original",
            format="text",
            lang=named.language if (named := game_of(workspace, game_id).about.original) else "en",
            passages=sum(any(map(str.isalnum, line)) for line in original.lines.values()),
        )
        for game_id, original in originals.items()
        if original
    ]
    listed += [
        DocumentInfo(
            game=document.game,
            name=document.name,
            kind="amendment" if document.amendment else "rules",
            format=document.format,
            lang=document.lang,
            passages=document.passages,
        )
        for document in documents
    ]
    return sorted(listed, key=lambda document: document.game)


def list_earlier_printings(workspace: Workspace, game: str | None = None) -> list[EarlierPrinting]:
    """Newest first."""
    with workspace.library.querying() as snapshot:
        names = {document.id: document.name for document in snapshot.documents(game)}
        formers = snapshot.former_documents(game)
    return [
        EarlierPrinting(
            id=former.id,
            game=former.document.game,
            name=former.document.name,
            passages=former.document.passages,
            replaced=former.replaced,
            replaced_by=names.get(former.successor),
        )
        for former in formers
        if former.restorable
    ]


def describe(document: DocumentInfo) -> Message:
    return say.plural(
        "{kind}, {lang}, {n} passage",
        "{kind}, {lang}, {n} passages",
        n=document.passages,
        kind=_KINDS[document.kind],
        lang=document.lang,
    )


def document_named(snapshot: Snapshot, game: str, name: str) -> StoredDocument:
    for document in snapshot.documents(game):
        if document.name == name:
            return document
    raise UmpireError(
        say("The game {game} has no document “{name}”. `umpire library list` names them.", game=game, name=name)
    )
