"""The errata that stand beside a clause or an imported passage. Nothing here loads a model.

Links to clauses are worked out when they are read, so they follow the editions of each release.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from corpus.library import Snapshot, StoredDocument, StoredPassage
from engine.library.naming import names_an_amendment
from engine.results import Erratum, Source
from kb.game import Game

_DOCUMENTS_KEPT = 64


def errata_by_clause(snapshot: Snapshot, game: Game) -> dict[str, list[Erratum]]:
    """Also by the id of each passage that the game's packs cite."""
    errata = defaultdict(list)
    for document in snapshot.documents(game.id) if game.clauses else ():
        for position, clauses in _links(_Book.of(snapshot, game, document)).items():
            for clause in clauses:
                errata[clause].append(_erratum(snapshot.passage_at(document, position)))
    if game.passages and any(document.amendment for document in snapshot.documents(game.id)):
        for cited in game.passages.values():
            passages = filter(None, map(snapshot.passage, cited.covers))
            if found := {one.id: one for stored in passages for one in errata_on_passage(snapshot, stored)}:
                errata[cited.id] = list(found.values())
    return dict(errata)


def unplaced_errata(snapshot: Snapshot, game: Game) -> Iterator[Erratum]:
    """The entries that stand beside no clause and no imported rule."""
    for document in snapshot.documents(game.id):
        if game.clauses:
            links = _links(_Book.of(snapshot, game, document))
            entries = [snapshot.passage_at(document, position) for position, clauses in links.items() if not clauses]
        else:
            entries = snapshot.passages(document) if document.amendment else []
        yield from (_erratum(entry) for entry in entries if not snapshot.linked_from(entry.id, "amends"))


def rules_amended_by(snapshot: Snapshot, game: Game, stored: StoredPassage) -> list[str]:
    """The ids of clauses, then of imported passages."""
    links = _links(_Book.of(snapshot, game, stored.document)) if game.clauses else {}
    return [*links.get(stored.position, []), *(rule.id for rule in snapshot.linked_from(stored.id, "amends"))]


def errata_on_passage(snapshot: Snapshot, stored: StoredPassage) -> list[Erratum]:
    """An erratum on one language's version of a rule holds for the others too."""
    versions = [stored, *snapshot.linked_from(stored.id, "translates")]
    entries = {entry.id: entry for version in versions for entry in snapshot.linked_to(version.id, "amends")}
    return [_erratum(entry) for entry in entries.values()]


def source_of(stored: StoredPassage) -> Source:
    passage, document = stored.passage, stored.document
    read = passage.as_read
    return Source(
        document=document.name,
        lines=passage.lines,
        page=passage.page,
        quote=passage.text if read and read.text != passage.text else passage.quote or passage.text,
        lang=document.lang,
        ocr=bool(passage.scans),
        corrected=read is not None,
        as_read=read.text if read else None,
    )


def _erratum(stored: StoredPassage) -> Erratum:
    heading = next((heading for heading in stored.passage.headings[-1:] if not names_an_amendment(heading)), None)
    return Erratum(id=stored.id, heading=heading, text=stored.passage.text, source=source_of(stored))


@dataclass(frozen=True)
class _Book:
    """Equal where the links are."""

    game: Game
    document: StoredDocument
    original: tuple[tuple[int, str], ...]
    snapshot: Snapshot = field(compare=False)

    @classmethod
    def of(cls, snapshot: Snapshot, game: Game, document: StoredDocument) -> "_Book":
        original = snapshot.original(game.id)
        return cls(game, document, tuple(original.lines.items()) if original else (), snapshot)


@lru_cache(_DOCUMENTS_KEPT)
def _links(book: _Book) -> dict[int, list[str]]:
    """By position. A book that is no errata as a whole may have a chapter of them."""
    entries = [
        stored
        for stored in book.snapshot.passages(book.document)
        if book.document.amendment or any(map(names_an_amendment, stored.passage.headings))
    ]
    if not entries:
        return {}
    from engine.library.clause_links import linked_clauses

    linked = linked_clauses(book.game, dict(book.original), [stored.passage for stored in entries])
    return {stored.position: clauses for stored, clauses in zip(entries, linked, strict=True)}
