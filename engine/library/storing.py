"""Putting one document into the library. It is indexed first and stored last, in one transaction, so that an import
that stops anywhere leaves the library as it was."""

import hashlib
import json
from collections.abc import Container, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import PurePath

from corpus.detection import detect_language
from corpus.documents import Document
from corpus.languages import Language
from corpus.library import Snapshot, StoredDocument, StoredPassage
from corpus.messages import Catalogue, Message
from corpus.sections import section_names
from engine.library.citing import references_of, title_of
from engine.library.indexing import drop_unused, shelf_index
from engine.library.linking import link_game
from engine.library.listing import document_named
from engine.library.naming import names_an_amendment
from engine.library.printings import Succession, identified, succession
from engine.library.reports import ImportedFile, PassageChange
from engine.library.same_book import Relative, closest_relative
from engine.workspace import Workspace

say = Catalogue(__file__)

_LANGUAGE_SAMPLE = 100
_DANGLING_NAMED = 10


@dataclass(frozen=True)
class Arrival:
    game: str
    origin: PurePath
    content: bytes
    document: Document
    companions: Container[str] = ()
    """The names of the documents that came in the same import. It replaces none of them."""
    replaces: str | None = None
    """The document of which the user says that this is a new printing."""
    keep: bool = False
    """The user says that it replaces nothing."""


def shelve(workspace: Workspace, arrival: Arrival, lang: Language) -> ImportedFile:
    with workspace.library.sole_writer():
        return shelf_index(workspace).mending(lambda: _shelve(workspace, arrival, lang))


def _shelve(workspace: Workspace, arrival: Arrival, lang: Language) -> ImportedFile:
    new, passages = _described(arrival), arrival.document.passages
    with workspace.library.reading() as snapshot:
        documents = snapshot.documents(new.game)
        same = next((document for document in documents if document.digest == new.digest), None)
        if same and arrival.replaces in (None, same.name):
            return _unchanged(arrival, same, lang)
        relative = _relative(snapshot, arrival, new, documents)
        old = relative.document if relative and relative.is_earlier_printing and not arrival.keep else None
        resembled = relative.document if relative and not old and not arrival.keep else None
        # A file that was first kept beside the book it replaces is stored anew, to inherit that book's ids.
        outgoing = [document for document in (old, same) if document]
        taken = {document.name for document in documents if document not in outgoing}
        new = new._replace(name=_name_for(new, old, taken))
        if relative and new.amendment and not relative.document.amendment:  # errata do not repeat the whole book
            new = new._replace(amendment=False)
        followed = succession(snapshot.passages(old) if old else [], passages)
        stored = identified(snapshot, new, passages, followed.heirs)
    index = shelf_index(workspace)
    index.catch_up(new.game)
    doing = say("Indexing {name}", name=new.name)
    embedded = index.store.add(new.wording, passages, new.lang, doing, old.wording if old else None)
    with workspace.library.writing() as change:
        change.add_game(new.game, new.game)
        for document in outgoing:
            change.remove_document(document)
        change.add_document(new, arrival.content, stored)
        with index.store.reading() as segments:
            link_game(change, segments, new.game, new.name)
        dangling = _dangling(change, stored)
    if old:
        drop_unused(workspace, [old.wording])
    changes = _changes(followed, stored) if old else []
    return ImportedFile(
        name=arrival.origin.name,
        status="replaced" if old else "added",
        message=" ".join(note.in_language(lang) for note in _notes(new, old, resembled, changes, dangling)),
        game=new.game,
        document=new.name,
        passages=new.passages,
        embedded=embedded,
        changes=changes,
        dangling=dangling,
        resembles=resembled.name if resembled else None,
    )


def _relative(
    snapshot: Snapshot, arrival: Arrival, new: StoredDocument, documents: Sequence[StoredDocument]
) -> Relative | None:
    if arrival.replaces is not None:
        return Relative(document_named(snapshot, new.game, arrival.replaces), is_earlier_printing=True)
    rivals = [document for document in documents if document.name not in arrival.companions]
    return closest_relative(snapshot, new, arrival.document.passages, rivals)


def _described(arrival: Arrival) -> StoredDocument:
    document = arrival.document
    passages = document.passages
    lang = detect_language(" ".join(one.text[:200] for one in passages[:: len(passages) // _LANGUAGE_SAMPLE + 1]))
    wording = json.dumps([lang, [(passage.headings, passage.text) for passage in passages]])
    # A heading counts only if it stands over the whole document.
    top_headings = {passage.headings[0] for passage in passages if passage.headings}
    titles = [arrival.origin.stem, document.title or "", *(top_headings if len(top_headings) == 1 else ())]
    return StoredDocument(
        id=0,
        game=arrival.game,
        name=arrival.origin.name,
        origin=str(arrival.origin),
        format=document.format,
        lang=lang,
        amendment=any(map(names_an_amendment, titles)),
        digest=hashlib.sha256(arrival.content).hexdigest(),
        wording=hashlib.sha256(wording.encode()).hexdigest()[:32],
        passages=len(passages),
    )


def _name_for(new: StoredDocument, old: StoredDocument | None, taken: Container[str]) -> str:
    """A name that the user gave outlasts a new printing of the same file."""
    if old and PurePath(old.origin).name == new.name:
        return old.name
    file = PurePath(new.name)
    names = (new.name if number == 1 else f"{file.stem} ({number}){file.suffix}" for number in count(1))
    return next(name for name in names if name not in taken)


def _unchanged(arrival: Arrival, same: StoredDocument, lang: Language) -> ImportedFile:
    name = arrival.origin.name
    message = say("{name} is already in the game {game}. Nothing was changed.", name=name, game=same.game)
    return ImportedFile(
        name=name,
        status="unchanged",
        message=message.in_language(lang),
        game=same.game,
        document=same.name,
        passages=same.passages,
    )


def _dangling(snapshot: Snapshot, stored: Sequence[StoredPassage]) -> list[str]:
    return list({link.label: None for one in stored for link in references_of(snapshot, one) if link.clause is None})


def _changes(followed: Succession, stored: Sequence[StoredPassage]) -> list[PassageChange]:
    changes = []
    for new in stored:
        old, moved = followed.heirs.get(new.position), new.position in followed.moved
        before, after = old.passage.text if old else None, new.passage.text
        title = (
            " → ".join(section_names(old.passage.headings, new.passage.headings)) if old and moved else title_of(new)
        )
        if moved or before != after:
            changes.append(PassageChange(clause=new.id, title=title, before=before, after=after, moved=moved))
    return changes + [
        PassageChange(clause=old.id, title=title_of(old), before=old.passage.text, after=None)
        for old in followed.dropped
    ]


def _notes(
    new: StoredDocument,
    old: StoredDocument | None,
    resembled: StoredDocument | None,
    changes: Sequence[PassageChange],
    dangling: Sequence[str],
) -> list[Message]:
    if old:
        added, removed = sum(one.before is None for one in changes), sum(one.after is None for one in changes)
        note = say(
            "{name} replaces the earlier printing, {old}, in the game {game}. "
            "Passages changed: {changed}, added: {added}, removed: {removed}.",
            name=new.name,
            old=old.name,
            game=new.game,
            changed=len(changes) - added - removed,
            added=added,
            removed=removed,
        )
    else:
        note = say.plural(
            "{name} was added to the game {game}, with {n} passage.",
            "{name} was added to the game {game}, with {n} passages.",
            n=new.passages,
            name=new.name,
            game=new.game,
        )
    notes = [note]
    if resembled:
        notes.append(
            say(
                "It is much like {old} but may be a variant, so both are kept. "
                "If it is a new printing, remove {old}, or import it again with --replace {old}.",
                old=resembled.name,
            )
        )
    if new.amendment:
        notes.append(say("It counts as errata or an FAQ, and is cited beside the rules that it amends."))
    if dangling:
        numbers = ", ".join(dangling[:_DANGLING_NAMED]) + " …" * (len(dangling) > _DANGLING_NAMED)
        notes.append(say("It refers to rules that the game's imported documents lack: {numbers}.", numbers=numbers))
    return notes
