"""The passages that a person means by an id, a rule number or a heading."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby

from corpus.errors import UmpireError
from corpus.library import Snapshot, StoredPassage
from corpus.messages import Catalogue, Message
from engine.library.anchoring import anchor_for, locate
from engine.library.book_tables import tables_within
from engine.library.book_words import BookWords, heading_hash, long_hash, tokens
from kb.anchors import Extent
from kb.sources import TABLE

say = Catalogue(__file__)

_STEP = re.compile(r" ?› ?| > ")
_NUMBER = re.compile(r"(?:§ ?)?([A-Z]?\d[\w.]*?)\.?")
_MOST_NAMED = 5
_CLOSE = 75


@dataclass(frozen=True)
class Meant:
    book: BookWords
    positions: range
    extent: Extent

    @property
    def first(self) -> StoredPassage:
        return self.book.passages[self.positions[0]]


def meant_by(reference: str, books: Sequence[BookWords], snapshot: Snapshot) -> Meant:
    """Raises where the books have no such place, or several. With `TABLE` before it, the table that stands there."""
    written = reference.removeprefix(TABLE)
    places = _by_id(written, books, snapshot) or _by_number(written, books) or _by_heading(written, books)
    if not places:
        raise UmpireError(_not_found(written, books))
    places = [place for place in places if not place.first.document.amendment] or places
    if reference != written:
        places = [
            Meant(one.book, rows, "table") for one in places for rows in tables_within(one.book.passages, one.positions)
        ]
        if not places:
            raise UmpireError(say("the book has no table at “{id}”", id=written))
    rivals = [place for place in places[1:] if not _is_version_of(places[0], place)]
    if rivals:
        firsts = [place.first for place in (places[0], *rivals)][:_MOST_NAMED]
        ids = [f"{one.id} ({' > '.join(one.passage.headings[-3:]) or one.title})" for one in firsts]
        raise UmpireError(say("“{id}” fits several places. Give one of their ids: {ids}", id=written, ids=ids))
    return places[0]


def _not_found(written: str, books: Sequence[BookWords]) -> Message:
    from rapidfuzz import fuzz, process

    problem = say("“{id}” is no clause, and no passage, rule number or heading of the books", id=written)
    headings = [*{heading: None for book in books for one in book.passages for heading in one.passage.headings}]
    close = process.extractOne(written, headings, scorer=fuzz.ratio, processor=str.casefold, score_cutoff=_CLOSE)
    return say("{problem}. Did you mean “{close}”?", problem=problem, close=close[0]) if close else problem


def _is_version_of(place: Meant, other: Meant) -> bool:
    """The same rule in another language or another copy of the book."""
    if other.book is place.book:
        return False
    if other.first.document.lang != place.first.document.lang:
        return True
    found = locate(other.book, anchor_for(place.book, place.positions, place.extent, long_hash("")))
    return found is not None and not found.is_changed


def _by_id(written: str, books: Sequence[BookWords], snapshot: Snapshot) -> list[Meant]:
    """Another club may know the game under another id, which is only the first part of a passage's."""
    for book in books if ":" in written else ():
        document = book.passages[0].document
        stored = snapshot.passage(f"{document.game}:{written.rpartition(':')[2]}")
        if stored and stored.document == document:
            return [Meant(book, range(stored.position, stored.position + 1), "passage")]
    return []


def _by_number(written: str, books: Sequence[BookWords]) -> list[Meant]:
    """A number that only a heading bears stands for all the rules beneath it."""
    if not (found := _NUMBER.fullmatch(written)):
        return []
    number = found[1].casefold()
    part = re.compile(re.escape(number) + r"\D")
    return _runs(books, "rule", lambda book, at: _number(book, at) == number) or _runs(
        books, "section", lambda book, at: part.match(_number(book, at)) is not None
    )


def _by_heading(written: str, books: Sequence[BookWords]) -> list[Meant]:
    steps = [step for step in _STEP.split(written) if tokens(step)]
    wanted = list(map(heading_hash, steps))

    def section(book: BookWords, at: int) -> tuple[str, ...]:
        path = book.headings[at]
        if not wanted or not set(wanted) <= set(path):
            return ()
        depth = len(path) - path[::-1].index(wanted[-1])  # a book may bear the name of one of its chapters
        return book.passages[at].passage.headings[:depth]

    places = _runs(books, "section", section)
    # With its number, “6.3 Movement” is not “9.1 Movement”.
    exact = [one for one in places if tokens(section(one.book, one.positions[0])[-1]) == tokens(steps[-1])]
    return exact or places


def _number(book: BookWords, position: int) -> str:
    return (book.passages[position].passage.number or "").casefold()


def _runs(books: Sequence[BookWords], extent: Extent, key: Callable[[BookWords, int], object]) -> list[Meant]:
    runs = []
    for book in books:
        for holds, run in groupby(range(len(book.passages)), key=lambda at: key(book, at)):
            if holds:
                positions = list(run)
                runs.append(Meant(book, range(positions[0], positions[-1] + 1), extent))
    return runs
