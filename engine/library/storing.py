"""Putting one document into the library. It is indexed first and stored last, in one transaction, so that an import
that stops anywhere leaves the library as it was."""

import hashlib
import json
from collections.abc import Collection, Container, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import PurePath

from corpus.detection import detect_language
from corpus.documents import Document, Passage
from corpus.languages import Language
from corpus.library import FormerDocument, Snapshot, StoredDocument, StoredPassage
from corpus.messages import Catalogue, Message
from corpus.printings import section_names
from engine.library.citing import references_of
from engine.library.corrections import as_read, carried_over
from engine.library.fitting import describe_misfit, settle_packs
from engine.library.following import attached, detached_note, follow_rulings, ids_of_other_books, passage_rulings
from engine.library.games import find_game
from engine.library.indexing import drop_unused, passage_index
from engine.library.lessons import misfit_note
from engine.library.linking import link_game
from engine.library.listing import document_named
from engine.library.marked_sections import extending_marks
from engine.library.naming import names_an_amendment
from engine.library.printings import Succession, identified, succession
from engine.library.reports import ImportedFile, PassageChange
from engine.library.same_book import Book, Relative, closest_relative
from engine.library.same_rule import is_unchanged, same_rules
from engine.workspace import Workspace
from kb.game import About, Game
from kb.values import Localised

say = Catalogue(__file__)

_LANGUAGE_SAMPLE = 100
_DANGLING_NAMED = 10
_MISFITS_NAMED = 10


@dataclass(frozen=True)
class Arrival:
    document: StoredDocument
    content: bytes
    passages: Sequence[Passage]
    companions: Container[str] = ()
    """The names of the documents that came in the same import. It replaces none of them."""
    replaces: str | None = None
    """The document of which the user says that this is a new printing."""
    keep: bool = False
    """The user says that it replaces nothing."""
    brought_back: bool = False


def described(
    game: str, origin: PurePath, content: bytes, document: Document, game_names: Collection[str] = ()
) -> StoredDocument:
    passages = document.passages
    lang = detect_language(" ".join(one.text[:200] for one in passages[:: len(passages) // _LANGUAGE_SAMPLE + 1]))
    # A heading counts only if it stands over the whole document.
    top_headings = {passage.headings[0] for passage in passages if passage.headings}
    titles = [origin.stem, document.title or "", *(top_headings if len(top_headings) == 1 else ())]
    return StoredDocument(
        id=0,
        game=game,
        name=origin.name,
        origin=str(origin),
        format=document.format,
        lang=lang,
        amendment=any(names_an_amendment(title, game_names) for title in titles),
        digest=hashlib.sha256(content).hexdigest(),
        wording=wording_of(lang, passages),
        passages=len(passages),
    )


def wording_of(lang: str, passages: Sequence[Passage]) -> str:
    wording = json.dumps([lang, [(passage.headings, passage.text) for passage in passages]])
    return hashlib.sha256(wording.encode()).hexdigest()[:32]


def store(workspace: Workspace, arrival: Arrival, lang: Language) -> ImportedFile:
    """For the library's sole writer."""
    game = arrival.document.game
    before = settle_packs(workspace, game)
    with extending_marks(workspace, game):
        stored = passage_index(workspace).mending(lambda: _store(workspace, arrival, lang))
    if stored.status == "replaced" and (unfit := misfit_note(workspace, game)):
        stored = stored.model_copy(update={"message": f"{stored.message} {unfit.in_language(lang)}"})
    if stored.status == "unchanged" or not (misfits := settle_packs(workspace, game)):
        return stored
    notes = [say("Parts of the game's packs do not fit its books, and checks that rest on those give no verdict.")]
    notes += map(describe_misfit, sorted(misfits, key=before.__contains__)[:_MISFITS_NAMED])
    message = " ".join([stored.message, *(note.in_language(lang) for note in notes)])
    return stored.model_copy(update={"misfits": misfits, "message": message + " …" * (len(misfits) > _MISFITS_NAMED)})


def _store(workspace: Workspace, arrival: Arrival, lang: Language) -> ImportedFile:
    new, passages = arrival.document, arrival.passages
    rulings = passage_rulings(workspace, new.game)
    with workspace.library.querying() as snapshot:
        documents = snapshot.documents(new.game)
        same = next((document for document in documents if document.digest == new.digest), None)
        is_reread = same is not None and arrival.replaces in (None, same.name)
        if same and is_reread and not _is_read_better(arrival, snapshot.passages(same)):
            return _unchanged(new, same, None, lang)
        copies = [one for one in snapshot.former_documents(new.game) if one.document.digest == new.digest]
        if not is_reread and (superseded := _superseded(arrival, copies, documents)):
            return _unchanged(new, *superseded, lang)
        relative = None if is_reread else _relative(snapshot, arrival, documents)
        old = relative.document if relative and relative.standing == "later" and not arrival.keep else None
        if same and is_reread:
            old, new = same, new._replace(amendment=same.amendment, name=PurePath(same.origin).name, origin=same.origin)
        beside = relative if not old and not arrival.keep else None
        # A file that was first kept beside the book it replaces is stored anew, to inherit that book's ids.
        outgoing = [document for document in dict.fromkeys((old, same)) if document]
        new = new._replace(name=_name_for(new, old, {one.name for one in documents if one not in outgoing}))
        if relative and new.amendment and not relative.document.amendment:  # errata do not repeat the whole book
            new = new._replace(amendment=False)
        earlier = snapshot.passages(old) if old else []
        own = [snapshot.passages(same)] if same else list(map(snapshot.former_passages, copies))
        passages, dropped = _with_corrections(passages, own, [] if is_reread else earlier)
        new = new._replace(wording=wording_of(new.lang, passages))
        followed = succession(earlier, passages)
        stored = _identified(
            snapshot, Book(new, passages), same_rules(earlier, passages, followed.heirs, new.lang), same
        )
        ruled_before = attached(snapshot, rulings)
    index = passage_index(workspace)
    index.catch_up(new.game)
    doing = say("Indexing {name}", name=new.name)
    embedded = index.store.add(new.wording, passages, new.lang, doing, old.wording if old else None)
    game = find_game(workspace, new.game) or Game(About(new.game, Localised(en=new.game)))
    with workspace.library.writing() as change:
        change.add_game(new.game, new.game)
        for document in outgoing:
            change.set_aside(document, restorable=document != same)
        for copy in copies:
            change.drop_former_content(copy)
        for document in filter(None, (same, *(copy.document for copy in copies))):
            change.drop_former_corrections(document)
        change.add_document(new, arrival.content, stored, in_place_of=outgoing)
        follow_rulings(change, new.game, rulings)
        with index.store.querying() as segments:
            link_game(change, segments, new.game, new.name)
        dangling = _dangling(change, game, stored)
        ruled = attached(change, rulings)
    if old:
        drop_unused(workspace, [old.wording])
    changes = _changes(followed, stored) if old else []
    detached = [ruling for ruling in ruled_before if ruling not in ruled]
    reworded = [
        ruling for ruling, was in ruled_before.items() if not is_unchanged(was.passage, ruled.get(ruling, was).passage)
    ]
    notes = [_outcome(arrival, new, old, changes), *_notes(new, beside, detached, reworded, dangling)]
    if dropped:
        titles = [*{one.title: None for one in dropped}][:_DANGLING_NAMED]
        notes.append(
            say("These passages read differently now, so their corrections no longer hold: {titles}.", titles=titles)
        )
    return ImportedFile(
        name=arrival.document.name,
        status="replaced" if old else "added",
        message=" ".join(note.in_language(lang) for note in notes),
        game=new.game,
        document=new.name,
        passages=new.passages,
        embedded=embedded,
        changes=changes,
        dangling=dangling,
        resembles=beside.document.name if beside else None,
        earlier_printing=old.id if old and not is_reread else None,
        detached_rulings=detached,
        dropped_corrections=[one.passage.text for one in dropped],
    )


def _is_read_better(arrival: Arrival, held: Sequence[StoredPassage]) -> bool:
    """Whether the file that the library holds now reads otherwise, as after Tesseract was installed. Under another
    name it may read otherwise for that reason alone."""
    old, new = [as_read(stored.passage) for stored in held], arrival.passages
    scanned = [{page for passage in side for page, _ in passage.scans} for side in (old, new)]
    if scanned[0] != scanned[1]:
        return scanned[0] < scanned[1] or len(scanned[1]) > len(scanned[0])
    is_named_alike = PurePath(held[0].document.origin).name == PurePath(arrival.document.origin).name
    return is_named_alike and wording_of("", old) != wording_of("", new)


def _with_corrections(
    passages: Sequence[Passage], readings: Sequence[Sequence[StoredPassage]], earlier: Sequence[StoredPassage]
) -> tuple[Sequence[Passage], list[StoredPassage]]:
    """Those of other readings of the same file, then those of the earlier printing; and the ones that were dropped."""
    dropped = []
    for old in (*readings, earlier):
        passages, unplaced = carried_over(old, passages, same_file=old is not earlier)
        dropped += unplaced
    return passages, dropped


def _superseded(
    arrival: Arrival, copies: Sequence[FormerDocument], documents: Sequence[StoredDocument]
) -> tuple[StoredDocument, FormerDocument] | None:
    """The document that replaced this very file before, unless that is the same file on disk, edited back."""
    origin = arrival.document.origin
    for copy in () if arrival.keep or arrival.replaces else copies:
        for document in documents:
            is_edited_back = document.origin == origin and PurePath(origin).is_absolute()
            if copy.restorable and copy.successor == document.id and not is_edited_back:
                return document, copy
    return None


def _relative(snapshot: Snapshot, arrival: Arrival, documents: Sequence[StoredDocument]) -> Relative | None:
    if arrival.replaces is not None:
        return Relative(document_named(snapshot, arrival.document.game, arrival.replaces), "later")
    rivals = [document for document in documents if document.name not in arrival.companions]
    return closest_relative(snapshot, Book(arrival.document, arrival.passages), rivals)


def _identified(
    snapshot: Snapshot, book: Book, heirs: dict[int, StoredPassage], same: StoredDocument | None
) -> list[StoredPassage]:
    reserved = ids_of_other_books(snapshot, book)

    def is_taken(passage_id: str) -> bool:
        holder = snapshot.passage(passage_id)
        return passage_id in reserved or (holder is not None and holder.document != same)

    return identified(book.document, book.passages, heirs, is_taken)


def _name_for(new: StoredDocument, old: StoredDocument | None, taken: Container[str]) -> str:
    """A name that the user gave outlasts a new printing of the same file."""
    if old and PurePath(old.origin).name == new.name:
        return old.name
    file = PurePath(new.name)
    names = (new.name if number == 1 else f"{file.stem} ({number}){file.suffix}" for number in count(1))
    return next(name for name in names if name not in taken)


def _unchanged(
    new: StoredDocument, held: StoredDocument, former: FormerDocument | None, lang: Language
) -> ImportedFile:
    if former:
        message = say(
            "{name} is an earlier printing, which {new} replaced in the game {game}. Nothing was changed.",
            name=new.name,
            new=held.name,
            game=held.game,
        )
    else:
        message = say("{name} is already in the game {game}. Nothing was changed.", name=new.name, game=held.game)
    return ImportedFile(
        name=new.name,
        status="unchanged",
        message=message.in_language(lang),
        game=held.game,
        document=held.name,
        passages=held.passages,
        earlier_printing=former.id if former else None,
    )


def _dangling(snapshot: Snapshot, game: Game, stored: Sequence[StoredPassage]) -> list[str]:
    links = (link for one in stored for link in references_of(snapshot, game, one))
    return list({link.label: None for link in links if link.clause is None})


def _changes(followed: Succession, stored: Sequence[StoredPassage]) -> list[PassageChange]:
    changes = []
    for new in stored:
        old, moved = followed.heirs.get(new.position), new.position in followed.moved
        before, after = old.passage.text if old else None, new.passage.text
        title = " → ".join(section_names(old.passage.headings, new.passage.headings)) if old and moved else new.title
        if moved or before != after:
            changes.append(PassageChange(clause=new.id, title=title, before=before, after=after, moved=moved))
    return changes + [
        PassageChange(clause=old.id, title=old.title, before=old.passage.text, after=None) for old in followed.dropped
    ]


def _outcome(
    arrival: Arrival, new: StoredDocument, old: StoredDocument | None, changes: Sequence[PassageChange]
) -> Message:
    if old and old.digest == new.digest:
        return say(
            "{name} was read again, and its passages in the game {game} are renewed.", name=new.name, game=new.game
        )
    if arrival.brought_back and old:
        return say("{name} is back in the game {game}, in place of {old}.", name=new.name, game=new.game, old=old.name)
    if arrival.brought_back:
        return say("{name} is back in the game {game}.", name=new.name, game=new.game)
    if old:
        added, removed = sum(one.before is None for one in changes), sum(one.after is None for one in changes)
        return say(
            "{name} replaces the earlier printing, {old}, in the game {game}. "
            "Passages changed: {changed}, added: {added}, removed: {removed}.",
            name=new.name,
            old=old.name,
            game=new.game,
            changed=len(changes) - added - removed,
            added=added,
            removed=removed,
        )
    return say.plural(
        "{name} was added to the game {game}, with {n} passage.",
        "{name} was added to the game {game}, with {n} passages.",
        n=new.passages,
        name=new.name,
        game=new.game,
    )


def _notes(
    new: StoredDocument, beside: Relative | None, detached: list[str], reworded: list[str], dangling: Sequence[str]
) -> list[Message]:
    notes = []
    if beside and beside.standing == "earlier":
        notes.append(say("It seems to be an earlier printing than {old}, so both are kept.", old=beside.document.name))
    elif beside:
        notes.append(
            say("It is much like {old}, but not surely its later printing, so both are kept.", old=beside.document.name)
        )
    if detached:
        notes.append(detached_note(detached))
    if reworded:
        notes.append(say("Check these house rulings, whose rules are worded differently now: {ids}.", ids=reworded))
    if new.amendment:
        notes.append(say("It counts as errata or an FAQ, and is cited beside the rules that it amends."))
    if dangling:
        numbers = ", ".join(dangling[:_DANGLING_NAMED]) + " …" * (len(dangling) > _DANGLING_NAMED)
        notes.append(say("It refers to rules that the game's imported documents lack: {numbers}.", numbers=numbers))
    return notes
