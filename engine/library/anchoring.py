"""Fingerprinting a stretch of a book, and finding it in another copy, format or printing.

In doubt it is lost: what is lost is listed, and what went to another rule would give wrong rulings.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from engine.library.book_tables import rows_around, tables_within
from engine.library.book_words import GLANCE, BookWords, long_hash, short_hash
from kb.anchors import Anchor, Extent

_MOST_HEADINGS = 6
_MOST_PHRASES = 16
_MOST_PLACES = 200
_TELLS_ITSELF = 120
"""So many letters are the same rule wherever they stand."""
_LIKE, _LIKE_ELSEWHERE, _FEWEST_ELSEWHERE = 0.4, 0.6, 8


@dataclass(frozen=True)
class Found:
    positions: range
    is_changed: bool


def anchor_for(book: BookWords, positions: range, extent: Extent, key: str) -> Anchor:
    """`key` names the book's sample of sentences."""
    start, end = book.starts[positions[0]], book.ends[positions[-1]]
    text, path = book.text[start:end], _shared_path(book, positions)
    rivals = {other[:depth] for other in set(book.headings) for depth in range(1, len(other) + 1)}
    rivals = {other for other in rivals if other[: len(path)] != path}
    telling = (count for count in range(1, len(path)) if not any(set(path[-count:]) <= set(other) for other in rivals))
    phrases = {one for at in positions for one in book.phrases(at) if all(by in positions for by in book.holders[one])}
    numbers = [book.passages[at].passage.number for at in positions]
    return Anchor(
        book=key,
        extent=extent,
        words=long_hash(text),
        length=len(text),
        opening=short_hash(text[:GLANCE]),
        before=book.before(start),
        after=book.after(end),
        alone=book.text.count(text) == 1,
        number=numbers[0],
        headings=" ".join(path[-_MOST_HEADINGS:]),
        telling=next(telling, len(path)),
        subject=book.subject(positions[0]),
        phrases=" ".join(sorted(phrases)[:_MOST_PHRASES]),
    )


def locate(book: BookWords, anchor: Anchor) -> Found | None:
    """Its own section is searched first, since a copy of its words elsewhere may be another unit's rule."""
    home = _home(book, anchor)
    copies = list(_copies(book, anchor))
    if at_home := [copy for copy in copies if copy.positions[0] in home and (anchor.alone or copy.is_placed)]:
        best = max(copy.agreement for copy in at_home)
        likeliest = [copy for copy in at_home if copy.agreement == best]
        return likeliest[0].found() if len(likeliest) == 1 else None
    if (like := _reworded(book, anchor, home, _LIKE)) is not None:
        return Found(_whole(book, anchor, like), True)
    if len(copies) == 1 and anchor.alone and (copies[0].follows or anchor.length >= _TELLS_ITSELF):
        return copies[0].found(moved=bool(home) and not copies[0].follows)
    if (like := _in_its_place(book, anchor, home)) is not None:
        return Found(_whole(book, anchor, like), True)
    if not home and len(anchor.phrases.split()) >= _FEWEST_ELSEWHERE and anchor.length >= _TELLS_ITSELF:
        like = _reworded(book, anchor, set(range(len(book.passages))), _LIKE_ELSEWHERE)
    return None if like is None else Found(_whole(book, anchor, like), True)


def locate_for_lesson(book: BookWords, anchor: Anchor) -> Found | None:
    """A lesson only points to a passage, which the reader then sees. So in a copy that has lost its heading, the one
    passage with just these words will do."""
    found = locate(book, anchor)
    if found or not anchor.alone or _home(book, anchor):
        return found
    places = [copy.positions for copy in _copies(book, anchor)]
    is_whole = len(places) == 1 and book.ends[places[0][-1]] - book.starts[places[0][0]] == anchor.length
    return Found(places[0], False) if is_whole else None


def run_around(position: int, count: int, belongs: Callable[[int], bool]) -> range:
    first = last = position
    while first > 0 and belongs(first - 1):
        first -= 1
    while last + 1 < count and belongs(last + 1):
        last += 1
    return range(first, last + 1)


@dataclass(frozen=True)
class _Copy:
    """A place where the book has the very words."""

    book: BookWords
    anchor: Anchor
    start: int

    @property
    def positions(self) -> range:
        return self.book.positions(self.start, self.start + self.anchor.length)

    @property
    def follows(self) -> bool:
        """Whether what stood before it still does."""
        return self.book.before(self.start) == self.anchor.before

    @property
    def precedes(self) -> bool:
        return self.book.after(self.start + self.anchor.length) == self.anchor.after

    @property
    def agreement(self) -> tuple[int, bool]:
        number = self.book.passages[self.positions[0]].passage.number
        return self.follows + self.precedes, number is not None and number == self.anchor.number

    @property
    def is_placed(self) -> bool:
        """Whether more than its words says that it is the one."""
        neighbours, has_number = self.agreement
        return neighbours + has_number >= (1 if self.anchor.headings or self.anchor.number else 2)

    def found(self, moved: bool = False) -> Found:
        """It may share a passage with what stood beside it before, but any other words there add to the rule."""
        book, own = self.book, self.positions
        first = own[0] if self.follows else min(own[0], _whole(book, self.anchor, own[0])[0])
        last = own[-1] if self.precedes else max(own[-1], _whole(book, self.anchor, own[-1])[-1])
        if self.anchor.extent == "table" and first and book.starts[first - 1] == self.start:  # its head
            first -= 1
        has_more = not self.follows and book.starts[first] < self.start
        has_more |= not self.precedes and book.ends[last] > self.start + self.anchor.length
        return Found(range(first, last + 1), moved or has_more)


def _copies(book: BookWords, anchor: Anchor) -> Iterator[_Copy]:
    for start in book.places_opening(anchor.opening, anchor.length)[:_MOST_PLACES]:
        if long_hash(book.text[start : start + anchor.length]) == anchor.words:
            copy = _Copy(book, anchor, start)
            # Within a longer sentence, such as “Cavalry may not move 6 inches”, they are not that rule.
            if start == book.starts[copy.positions[0]] or copy.follows or anchor.length >= _TELLS_ITSELF:
                yield copy


def _shared_path(book: BookWords, positions: range) -> tuple[str, ...]:
    paths = zip(*{book.headings[at] for at in positions}, strict=False)
    path = []
    for level in paths:
        if len(set(level)) > 1:
            break
        path.append(level[0])
    return tuple(path)


def _home(book: BookWords, anchor: Anchor) -> set[int]:
    """The passages that stand under the headings that it stood under."""
    path = anchor.headings.split()
    needed = set(path[-anchor.telling :])
    agreeing = {own: len(set(path) & set(own)) for own in set(book.headings) if needed <= set(own)}
    most = max(agreeing.values(), default=0)
    return {at for at, own in enumerate(book.headings) if agreeing.get(own) == most}


def _reworded(book: BookWords, anchor: Anchor, among: set[int], least: float) -> int | None:
    """The passage that has most of its phrases. A single passage must also open with the same subject."""
    phrases = anchor.phrases.split()
    votes = Counter(at for phrase in phrases for at in sorted(book.holders.get(phrase, set()) & among))
    if anchor.extent == "passage":
        votes = Counter(
            {
                at: count
                for at, count in votes.items()
                if book.subject(at) == anchor.subject or count >= _FEWEST_ELSEWHERE
            }
        )
    if not votes:
        return None
    best = votes.most_common(1)[0][0]
    whole = _whole(book, anchor, best)
    held = sum(count for at, count in votes.items() if at in whole)
    is_rivalled = any(count == votes[best] for at, count in votes.items() if at not in whole)
    return best if held >= least * len(phrases) and not is_rivalled else None


def _in_its_place(book: BookWords, anchor: Anchor, home: set[int]) -> int | None:
    """By its headings, its number or its neighbours, where the words no longer tell."""
    places = sorted(home)
    if not places or (anchor.extent == "section" and anchor.headings):
        return next(iter(places), None)
    if anchor.extent == "table":
        tables = [rows for rows in tables_within(book.passages, range(places[0], places[-1] + 1)) if rows[0] in home]
        return _only([rows[0] for rows in tables if book.subject(rows[0]) == anchor.subject])
    numbered = [at for at in places if anchor.number and book.passages[at].passage.number == anchor.number]
    if anchor.extent == "rule" and anchor.headings and numbered == places:  # its heading bears the number
        return places[0]
    return _only(
        [
            at
            for at in places
            if book.subject(at) == anchor.subject
            and (
                at in numbered
                or (book.before(book.starts[at]), book.after(book.ends[at])) == (anchor.before, anchor.after)
            )
        ]
    )


def _only(positions: Sequence[int]) -> int | None:
    return positions[0] if len(positions) == 1 else None


def _whole(book: BookWords, anchor: Anchor, position: int) -> range:
    """The rule, section or table that the passage is part of."""
    passages, alone = book.passages, range(position, position + 1)
    heading, number = anchor.headings.rpartition(" ")[2], passages[position].passage.number
    if anchor.extent == "table":
        return rows_around(passages, position) or alone
    if anchor.extent == "section" and heading in book.headings[position]:
        return run_around(position, len(passages), lambda at: heading in book.headings[at])
    if anchor.extent == "rule" and number:
        return run_around(position, len(passages), lambda at: passages[at].passage.number == number)
    return alone
