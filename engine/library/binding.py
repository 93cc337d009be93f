"""A game's references to passages, set against the books that the library has of it."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from corpus.errors import UmpireError
from corpus.library import Snapshot, StoredDocument, StoredPassage
from corpus.whole_files import write_whole
from engine.library.anchoring import Found, anchor_for, locate
from engine.library.book_tables import table_of, tables_within
from engine.library.book_words import BookWords, long_hash, sample_of, share_held
from engine.library.corrections import as_read, keeps_its_figures
from engine.library.passage_references import Meant, meant_by
from kb.anchors import Anchor, Anchors
from kb.bindings import Bindings, CitedPassage, Fit, plain_cells
from kb.references import Mention
from kb.sources import TABLE

_RECIPE = "2"
_RIVAL_SHARE = 0.5
"""A document with less than this of the likeliest's share of a book's sentences is another book."""


class Books:
    """One game's documents, which are read only when their words are needed."""

    def __init__(self, snapshot: Snapshot, game: str) -> None:
        self.snapshot = snapshot
        self.documents = snapshot.documents(game)

    @cached_property
    def words(self) -> list[BookWords]:
        return [BookWords(self.snapshot.passages(document)) for document in self.documents]

    @cached_property
    def _as_read(self) -> dict[int, BookWords]:
        """The books that have corrections, without them."""
        return {
            at: BookWords([replace(one, passage=as_read(one.passage)) for one in book.passages])
            for at, book in enumerate(self.words)
            if any(one.passage.as_read for one in book.passages)
        }

    def meant_by(self, reference: str) -> Meant:
        return meant_by(reference, self.words, self.snapshot)

    def samples(self) -> dict[str, str]:
        """By key, as `Anchors.books` holds them."""
        return dict(keyed_sample(book) for book in self.words if not book.passages[0].document.amendment)

    def share_of(self, anchors: Anchors) -> float:
        """How much they have of the likeliest of a pack's books."""
        return max(
            (share_held(one, book.sentences) for one in anchors.books.values() for book in self.words), default=0
        )

    def place_of(
        self, anchor: Anchor, anchors: Anchors, find: Callable[[BookWords, Anchor], Found | None] = locate
    ) -> tuple[int, Found] | None:
        """Which document has it, and where. The very words in one copy outweigh a similarity in another."""
        sample = anchors.books.get(anchor.book)
        versions = [[book, *filter(None, [self._as_read.get(at)])] for at, book in enumerate(self.words)]
        shares = [max(share_held(sample, one.sentences) for one in own) if sample else 1 for own in versions]
        copies = [at for at, share in enumerate(shares) if share and share >= _RIVAL_SHARE * max(shares)]
        places = [(at, found) for at in copies if (found := self._found(at, anchor, find))]
        return min(places, key=lambda place: (place[1].is_changed, -shares[place[0]]), default=None)

    def _found(self, at: int, anchor: Anchor, find: Callable[[BookWords, Anchor], Found | None]) -> Found | None:
        """It may have been made before a correction. That changes a check's passage only if it changes a figure."""
        found = find(self.words[at], anchor)
        if at not in self._as_read or (found and not found.is_changed):
            return found
        read = find(self._as_read[at], anchor)
        if not read or read.is_changed:
            return found or read
        passages = (self.words[at].passages[position].passage for position in read.positions)
        return Found(read.positions, find is locate and not all(map(keeps_its_figures, passages)))

    def anchored(self, anchors: Anchors, places: Mapping[str, Meant]) -> Anchors:
        """With an anchor for each of these references."""
        books, passages = dict(anchors.books), dict(anchors.passages)
        for reference, meant in places.items():
            key, books[key] = keyed_sample(meant.book)
            passages[reference] = anchor_for(meant.book, meant.positions, meant.extent, key)
        return anchors.model_copy(update={"books": books, "passages": passages})

    def pinned(self, anchors: Anchors, references: Iterable[str]) -> Anchors:
        """With an anchor for each reference that lacks one and that the books have, and none that is not needed."""
        wanted = dict.fromkeys(references)
        places: dict[str, Meant] = {}
        for reference in wanted:
            with suppress(UmpireError):
                places |= {} if reference in anchors.passages else {reference: self.meant_by(reference)}
        needed = {reference: anchor for reference, anchor in anchors.passages.items() if reference in wanted}
        return self.anchored(anchors.model_copy(update={"passages": needed}), places)


def bind(books: Books, mentions: Sequence[Mention], anchors: Mapping[str, Anchors], cache: Path) -> Bindings:
    """`anchors` are by pack. A reference without one means what it says."""
    bindings = Bindings()
    places = {pack: _places(books, own, cache) for pack, own in anchors.items()}
    for mention in mentions:
        pack, reference = key = (mention.place.source.pack, mention.id)
        if key in bindings.targets:
            continue
        passages, is_changed = places[pack].get(reference, ([], False))
        if reference not in anchors[pack].passages:
            with suppress(UmpireError):
                meant = books.meant_by(reference)
                passages = [meant.book.passages[at] for at in meant.positions]
            if not passages and mention.role == "may name":
                continue
        fit: Fit = "lost" if not passages else "changed" if is_changed else "fits"
        bindings.fits[key], bindings.targets[key] = fit, passages[0].id if passages else reference
        if not passages:
            bindings.passages.setdefault(reference, CitedPassage.lost(reference))
        elif reference.startswith(TABLE):
            bindings.tables[key] = table_of(passages)
            for row in passages:
                _cite(bindings, [row], fit)
        else:
            _cite(bindings, passages, fit)
            for rows in tables_within(passages, range(len(passages))):
                table = table_of(passages[rows.start : rows.stop])
                for cells, row_id in zip(table.rows, table.passages, strict=True):
                    bindings.rows.setdefault((passages[0].id, plain_cells(cells)), row_id)
    return bindings


def _cite(bindings: Bindings, passages: Sequence[StoredPassage], fit: Fit) -> None:
    """A section and its first passage have one id, which then stands for the longer and fits like the worse."""
    first = passages[0]
    text = " ".join(stored.passage.text for stored in passages)
    new = CitedPassage(first.id, first.title, text, tuple(stored.id for stored in passages), fit)
    old = bindings.passages.get(first.id, new)
    longer = max(new, old, key=lambda cited: len(cited.covers))
    worse: Fit = "fits" if new.fit == old.fit == "fits" else "changed"
    bindings.passages[first.id] = CitedPassage(first.id, first.title, longer.text, longer.covers, worse)


def _places(books: Books, anchors: Anchors, cache: Path) -> dict[str, tuple[list[StoredPassage], bool]]:
    """Kept in the cache, since searching a long book would slow every start."""
    if not anchors.passages or not books.documents:
        return {}
    key = long_hash(repr((_RECIPE, [(one.digest, one.wording) for one in books.documents], anchors.model_dump_json())))
    path = cache / "anchors" / f"{key}.json"
    with suppress(OSError, ValueError, TypeError, AttributeError, LookupError):
        return _read(books.snapshot, books.documents, json.loads(path.read_bytes()))
    places = {
        reference: (place[0], place[1].positions.start, place[1].positions.stop, place[1].is_changed)
        for reference, anchor in anchors.passages.items()
        if (place := books.place_of(anchor, anchors))
    }
    with suppress(OSError, UmpireError):  # a read-only cache still serves
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, json.dumps(places).encode())
    return _read(books.snapshot, books.documents, places)


def _read(
    snapshot: Snapshot, documents: Sequence[StoredDocument], places: Mapping[str, tuple[int, int, int, bool]]
) -> dict[str, tuple[list[StoredPassage], bool]]:
    return {
        reference: ([snapshot.passage_at(documents[document], at) for at in range(start, stop)], is_changed)
        for reference, (document, start, stop, is_changed) in places.items()
    }


def keyed_sample(book: BookWords) -> tuple[str, str]:
    """As `Anchors.books` holds it."""
    sample = sample_of(book.sentences)
    return long_hash(sample)[:8], sample
