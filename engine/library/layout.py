"""How a book's passages hang together: its sections, lists and tables. Nothing here loads a model."""

import re
import threading
from collections import OrderedDict
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TypeVar, cast

from corpus.library import Snapshot, StoredDocument, StoredPassage
from corpus.small_words import small_words
from corpus.stems import stem
from corpus.text import fold, sentences
from engine.library.book_tables import table_of, tables_within
from engine.library.no_rules import no_rules_in
from kb.bindings import BookTable

Derived = TypeVar("Derived")

_WORD = re.compile(r"[^\W\d_]{2,}")
_FIGURE_FIRST = re.compile(r"(?:[-–—*] )?[-+−]?\d+(?![\d.)])")
_DIE = re.compile(r"\b\d?[dwдк]\d+\b", re.IGNORECASE)
_RANGE = re.compile(r"\d\W? ?(?:[-–:+]|to |bis |à |до )|[<>≤≥] ?\d")
_LONGEST_UNNAMED_CELL = 80
_MOST_KEPT = 24
_ANNOUNCES = re.compile(
    r"\b(?:(?:listed|shown|given|described|summari[sz]ed|set out|table|list|chart) below|as follows|the following"
    r"|folgende\w?|wie folgt|folgenderma(?:ss|ß)en|nachstehend\w*|unten (?:aufgefuhrt|aufgelistet|stehend)\w*"
    r"|ci-dessous|ci-apres|comme suit|(?:regles|etapes|phases"
    r"|actions|conditions|tableau|liste|table|sont les) suivante?s?"
    r"|следующ(?:ие|их|им образом|еи таблиц\w|ем порядке)|(?:перечислен|приведен|указан|описан|таблиц)\w* ниже"
    r"|ниже (?:перечислен|приведен|указан)\w*)\b"
)
_NOT_A_LIST = re.compile(
    r"\b(?:following|folgende\w?) (?:turn|round|phase|player|picture|figure|page|zug|runde|spieler)"
)
_JOINS = frozenset(("or", "and", "oder", "und", "ou", "et", "или", "и"))
_LONGEST_ITEM = 200
_MOST_ITEMS, _MOST_PARAGRAPHS = 60, 8
_LONGEST_BARE = 160
_MOST_WORDS_OF_A_HEADING = 6


class Layout:
    """By position in the book. Its passages' ids may be out of date: take those from the library."""

    def __init__(self, passages: Sequence[StoredPassage]) -> None:
        self.passages = passages
        self._derived: dict[object, object] = {}

    def text(self, at: int) -> str:
        return self.passages[at].passage.text

    def headings(self, at: int) -> tuple[str, ...]:
        """With the sentences that lead into the lists that it stands in."""
        return self.passages[at].passage.headings if 0 <= at < len(self.passages) else ("",)

    @cached_property
    def no_rules(self) -> frozenset[int]:
        return no_rules_in([stored.passage for stored in self.passages])

    @cached_property
    def tables(self) -> dict[int, range]:
        """For each row, its table."""
        found = filter(self._is_table, tables_within(self.passages, range(len(self.passages))))
        return {at: rows for rows in found for at in rows}

    def table(self, rows: range) -> tuple[BookTable, range]:
        """With the positions of its rows, less one that is its head."""
        table = table_of(self.passages[rows.start : rows.stop])
        if not any(table.headings) and _starts_with_head(table.rows):
            table = BookTable(
                table.rows[0], table.rows[1:], [row.id for row in self.passages[rows.start + 1 : rows.stop]]
            )
        return table, rows[len(rows) - len(table.rows) :]

    def derived(self, make: Callable[["Layout"], Derived]) -> Derived:
        """Worked out once for the book."""
        if make not in self._derived:
            self._derived[make] = make(self)
        return cast("Derived", self._derived[make])

    def stems(self, text: str) -> frozenset[str]:
        """Of its telling words."""
        lang = self.passages[0].document.lang
        small = small_words(lang)
        return frozenset(
            stem(word, lang) for word in _WORD.findall(text.lower().replace("ё", "е")) if word not in small
        )

    @cached_property
    def lead_ins(self) -> frozenset[str]:
        """The headings that are a passage's last sentence, and no heading in the book."""
        return frozenset(self.headings(at + 1)[-1] for at in range(len(self.passages)) if self._heads_next(at))

    def titles(self, at: int) -> tuple[str, ...]:
        """Its headings proper."""
        return tuple(heading for heading in self.headings(at) if heading not in self.lead_ins)

    def under(self, at: int, depth: int) -> range:
        """All that shares so many of its headings."""
        path = self.headings(at)[:depth]
        return self.run(at, lambda other: self.headings(other)[:depth] == path)

    def section(self, at: int) -> range:
        """With the sections beneath it."""
        if titles := self.titles(at):
            return self.under(at, self.headings(at).index(titles[-1], len(titles) - 1) + 1)
        return self.run(at, lambda other: not self.titles(other))

    def run(self, at: int, holds: Callable[[int], bool]) -> range:
        first = last = at
        while first > 0 and holds(first - 1):
            first -= 1
        while last + 1 < len(self.passages) and holds(last + 1):
            last += 1
        return range(first, last + 1)

    def announced_by(self, at: int) -> range:
        """The list or table that a lead-in such as “listed below” stands before, or what a bare heading stands over."""
        after = at + 1
        if rows := self.tables.get(at):
            return rows[1:] if at == rows.start and at not in self.table(rows)[1] else range(0)
        if after == len(self.passages):
            return range(0)
        if self._heads_next(at):
            items = self.under(after, len(self.headings(at)) + 1)
            if self._opens_with_figure(after):  # a plain text's list breaks off at “- 4 to 6 players”
                rest = self._up_to(items.stop, lambda one: not self._goes_on_list(at, one))
                return range(after, max(items.stop, rest.stop))
            return items
        path = self.headings(at)
        if self.headings(after) != path:
            if not self._announces(at):
                return range(0)
            is_beneath = path and self.headings(after)[: len(path)] == path
            return range(after, (self.under(at, len(path)) if is_beneath else self.section(after)).stop)
        is_heading = self._is_bare_heading(at)
        if not (is_heading or self._announces(at)):
            return range(0)
        if after in self.tables:
            return self.tables[after]
        if is_heading:
            return self._up_to(after, lambda one: self.headings(one) != path or self._is_bare_heading(one))
        items = self._up_to(after, lambda one: self.headings(one)[: len(path)] != path or not self._is_short(one))
        return items or range(after, min(self.under(at, len(path)).stop, after + _MOST_PARAGRAPHS))

    def list_around(self, at: int) -> range:
        """The lead-in of the list that it is an item of, and all the items. Empty where it is none."""
        if self.headings(at)[-1:] and self.headings(at)[-1] in self.lead_ins:
            lead_in = self.under(at, len(self.headings(at))).start - 1
        else:
            lead_in = self.run(at, lambda one: at - _MOST_ITEMS < one < at and self._opens_with_figure(one)).start - 1
        if lead_in >= 0 and self._heads_next(lead_in) and at in (items := self.announced_by(lead_in)):
            return range(lead_in, items.stop)
        return range(0)

    def is_bare(self, at: int) -> bool:
        """Whether it says next to nothing without what follows."""
        is_brief = len(self.text(at)) <= _LONGEST_BARE and len(sentences(self.text(at))) == 1
        return is_brief and bool(self.announced_by(at)) and (self._heads_next(at) or not self.list_around(at))

    def is_empty_heading(self, at: int) -> bool:
        """A title or a caption. “No effect”, alone under its heading, is none."""
        has_figures = any(word[0].isdigit() for word in self.text(at).split()[1:])
        is_alone = bool(self.headings(at)) and len(self.section(at)) == 1
        return self._is_bare_heading(at) and not (has_figures or is_alone or self.announced_by(at))

    def _is_table(self, rows: range) -> bool:
        """Prose has semicolons and colons too."""
        table, _ = self.table(rows)
        if not any(table.headings):
            return all(len(cell) <= _LONGEST_UNNAMED_CELL for row in table.rows for cell in row)
        return len(rows) > 1 or len(table.headings) > 2

    def _up_to(self, first: int, ends: Callable[[int], bool]) -> range:
        most = min(first + _MOST_ITEMS, len(self.passages))
        return range(first, next((at for at in range(first, most) if at in self.tables or ends(at)), most))

    def _opens_with_figure(self, at: int) -> bool:
        return bool(_FIGURE_FIRST.match(self.text(at))) and self._is_short(at)

    def _goes_on_list(self, lead_in: int, at: int) -> bool:
        return self.headings(at) == self.headings(lead_in) and self._opens_with_figure(at)

    def _heads_next(self, at: int) -> bool:
        own, following = self.headings(at), self.headings(at + 1)
        if at + 1 == len(self.passages) or not following or following[:-1] != own:
            return False
        lead_in, text = following[-1], self.text(at)
        return lead_in[:-1] in text if lead_in.endswith("…") else text.endswith(lead_in)

    def _announces(self, at: int) -> bool:
        last = fold(sentences(self.text(at))[-1])
        says_so = _ANNOUNCES.search(last) and not _NOT_A_LIST.search(last) and ": " not in last
        return (last.endswith(":") or bool(says_so)) and at not in self.no_rules

    def _is_short(self, at: int) -> bool:
        return len(self.text(at)) <= _LONGEST_ITEM

    def _looks_like_heading(self, at: int) -> bool:
        text = self.text(at)
        is_label = len(text.split()) <= _MOST_WORDS_OF_A_HEADING and text[-1].isalnum() and not text[0].islower()
        is_label = is_label and text.casefold() not in _JOINS
        return is_label and ":" not in text and at not in self.tables and not self.list_around(at)

    def _is_bare_heading(self, at: int) -> bool:
        """Several such lines in a row are a list."""
        neighbours = (one for one in (at - 1, at + 1) if self.headings(one) == self.headings(at))
        return self._looks_like_heading(at) and not any(map(self._looks_like_heading, neighbours))


def _starts_with_head(rows: Sequence[Sequence[str]]) -> bool:
    """Where the format marks none: “Gun | 1–2 hexes | 3+ hexes”, or a word over a column of figures."""
    if len(rows) < 2:
        return False
    head, *body = rows
    if any(map(str.isdigit, _DIE.sub("", head[0]))):
        return False
    are_ranges = [len(row) > 2 and all(_RANGE.search(cell) for cell in row[1:]) for row in rows]
    is_over_figures = len(body) > 1 and all(any(map(str.isdigit, row[0])) for row in body)
    return is_over_figures or (are_ranges[0] and not any(are_ranges[1:]) and len(set(head)) == len(head))


_kept: OrderedDict[StoredDocument, Layout] = OrderedDict()
_keeping = threading.Lock()


def layout_of(snapshot: Snapshot, document: StoredDocument) -> Layout:
    with _keeping:
        _kept[document] = layout = _kept.pop(document, None) or Layout(snapshot.passages(document))
        if len(_kept) > _MOST_KEPT:
            _kept.popitem(last=False)
    return layout


def is_likely_no_rule(snapshot: Snapshot, stored: StoredPassage) -> bool:
    """By its form alone, whatever the umpire has marked."""
    return stored.position in layout_of(snapshot, stored.document).no_rules
