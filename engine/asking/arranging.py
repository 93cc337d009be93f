"""The ranked passages, set right by their book's layout: a number's own row first, and a whole as one hit."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from corpus.library import Snapshot, StoredDocument
from corpus.text import Span
from engine.asking.number_mentions import kind_of
from engine.asking.ranges import Pick, numbers_in, pick
from engine.asking.whole_requests import Request, named_in, narrowed, request_in, whole_around
from engine.library.layout import Layout, layout_of
from indexer.passages.reranking import Hit
from indexer.passages.units import unit_spans

_LOOKED_AT = 3
_MOST_BOOKS = 4


@dataclass(frozen=True)
class Arranged:
    hits: list[Hit]
    """A passage that was brought in has the scores of the one whose place it took."""
    no_rivals: frozenset[str] = frozenset()
    """The hits that are only other steps of a range or parts of a whole. They come last, as if unread."""
    is_named: bool = False
    """The question is little more than the heading of the first hit's section, and of no other."""
    in_range: bool | None = None
    """Where the first hit is a step of a range that the question's number is about: whether a step holds it."""


def arranged(snapshot: Snapshot, question: str, hits: Sequence[Hit]) -> Arranged:
    """`hits` come best first."""
    order = _Order(snapshot, list(hits))
    if not hits:
        return Arranged([])
    request = request_in(question)
    order.drop_empty_headings()
    is_named = order.lead_with_named(request)
    in_range = order.follow_numbers(question)
    if numbers_in(question):
        order.lead_with_meant_table(question, request)
    order.join_whole(request)
    aside = [replace(hit, logit=-math.inf) for hit in order.aside]
    return Arranged([*order.hits, *aside], frozenset(hit.stored.id for hit in aside), is_named, in_range)


class _Order:
    def __init__(self, snapshot: Snapshot, hits: list[Hit]) -> None:
        self.snapshot, self.hits, self.aside = snapshot, hits, list[Hit]()

    def layout(self, hit: Hit) -> Layout:
        return layout_of(self.snapshot, hit.stored.document)

    def drop_empty_headings(self) -> None:
        empty = [hit for hit in self.hits[:_LOOKED_AT] if self.layout(hit).is_empty_heading(hit.stored.position)]
        if len(empty) < len(self.hits):
            self.hits, self.aside = [hit for hit in self.hits if hit not in empty], empty

    def lead_with_named(self, request: Request) -> bool:
        books = [*dict.fromkeys(hit.stored.document for hit in self.hits if not hit.stored.document.amendment)]
        found = [
            (book, one) for book in books[:_MOST_BOOKS] for one in named_in(layout_of(self.snapshot, book), request)
        ]
        exact = [(book, one) for book, one in found if one.is_exact]
        ranked = [(self._rank(book, one.places), book, one) for book, one in exact or found]
        if not ranked:
            if request.wants == "table":
                self._lead_with_table()
            return False
        rank, book, named = min(ranked, key=lambda entry: entry[0])
        if rank >= _LOOKED_AT and not (exact or request.wants == "table"):
            return False
        self._put(0, book, self.hits[rank].stored.position if rank < len(self.hits) else named.places.start)
        # A book's translation has the same section, and is no rival.
        rivals = [other for other, _ in exact if other.game != book.game or other.lang == book.lang]
        return len(rivals) == 1

    def lead_with_meant_table(self, question: str, request: Request) -> None:
        """Every table has a row for a roll of 4. One that shares no other word with the question yields to one that
        the question names."""
        topic = " ".join(word for word in request.topic.split() if not kind_of(word))
        for rank, hit in enumerate(self.hits[: 2 * _LOOKED_AT]):
            layout, at = self.layout(hit), hit.stored.position
            rows = layout.tables.get(at)
            names = (*layout.headings(at), *layout.table(rows)[0].headings) if rows else ()
            if rank == 0 and (not rows or layout.stems(topic) & layout.stems(" ".join((*names, layout.text(at))))):
                return
            if (asked := layout.stems(topic)) and asked <= layout.stems(" ".join(names)):
                if (picked := pick(layout, at, question, numbers_in(question))) and picked.places:
                    self._put(0, hit.stored.document, picked.places.start)
                return

    def follow_numbers(self, question: str) -> bool | None:
        numbers, in_range = numbers_in(question), None
        for rank in range(_LOOKED_AT):
            if not numbers or rank >= len(self.hits):
                break
            hit = self.hits[rank]
            book, layout = hit.stored.document, self.layout(hit)
            if not (picked := pick(layout, hit.stored.position, question, numbers)):
                continue
            if not picked.places:
                in_range = in_range if rank else False
                continue
            at = _counterpart(layout, hit.stored.position, picked)
            if self._rank(book, [at]) < rank:
                self._set_aside(book, picked.siblings - set(picked.places), rank)
                continue
            place = 0 if rank and picked.is_named and self._is_more_to_the_point(layout, at, question) else rank
            in_range = True if place == 0 and picked.is_named else in_range
            self._put(place, book, at, picked.span)
            self._set_aside(book, {*picked.siblings, hit.stored.position} - set(picked.places), place + 1)
        return in_range

    def join_whole(self, request: Request) -> None:
        """A lead-in to a long list gives way to the item that was found."""
        first = self.hits[0].stored
        layout = self.layout(self.hits[0])
        if not (whole := whole_around(layout, first.position, request)):
            return
        cited = narrowed(layout, first.position, whole)
        if request.wants or cited == whole or named_in(layout, request):
            self._set_aside(first.document, whole if request.wants else cited, 1)
        elif (rank := self._rank(first.document, whole[1:])) < min(_LOOKED_AT, len(self.hits)):
            self._put(0, first.document, self.hits[rank].stored.position)

    def _lead_with_table(self) -> None:
        for hit in self.hits[: 2 * _LOOKED_AT]:
            layout, at = self.layout(hit), hit.stored.position
            if at in layout.tables or (layout.titles(at) and any(one in layout.tables for one in layout.section(at))):
                self._put(0, hit.stored.document, at)
                return

    def _is_more_to_the_point(self, layout: Layout, at: int, question: str) -> bool:
        asked, first = layout.stems(question), self.hits[0].stored.passage
        own = asked & layout.stems(" ".join((*layout.headings(at), layout.text(at))))
        return len(own) > 1 and len(own) >= len(asked & layout.stems(" ".join((*first.headings, first.text))))

    def _rank(self, book: StoredDocument, places: Collection[int]) -> int:
        ranks = (
            at for at, hit in enumerate(self.hits) if hit.stored.document == book and hit.stored.position in places
        )
        return next(ranks, len(self.hits))

    def _put(self, rank: int, book: StoredDocument, at: int, likeliest: Span | None = None) -> None:
        """The passage takes this rank's scores, and the hit that had them follows it."""
        held = self._rank(book, [at])
        stored = self.snapshot.passage_at(book, at)
        units = self.hits[held].units if held < len(self.hits) else unit_spans(stored.passage.text)
        units = sorted(units, key=lambda unit: not (likeliest and likeliest[0] <= unit[0] < likeliest[1]))
        placed = replace(self.hits[rank], stored=stored, units=units)
        self.hits = [*self.hits[:rank], placed, *(hit for hit in self.hits[rank:] if hit.stored.id != stored.id)]
        self.aside = [hit for hit in self.aside if hit.stored.id != stored.id]

    def _set_aside(self, book: StoredDocument, places: Collection[int], start: int) -> None:
        gone = [hit for hit in self.hits[start:] if hit.stored.document == book and hit.stored.position in places]
        self.hits, self.aside = [hit for hit in self.hits if hit not in gone], [*self.aside, *gone]


def _counterpart(layout: Layout, at: int, picked: Pick) -> int:
    """In a section for another number of players, the passage on the same matter."""
    own = layout.stems(layout.text(at))
    return at if at in picked.places else max(picked.places, key=lambda one: len(own & layout.stems(layout.text(one))))
