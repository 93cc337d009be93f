"""Two printings in one language: what was added, removed and changed, word by word. No model takes part."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Self

from rapidfuzz import process
from rapidfuzz.distance import Indel

from corpus.languages import LANGUAGES
from corpus.markup import without_markup
from corpus.messages import Catalogue, Message
from corpus.printings import Pairing, Section, matching_sections, section_names
from corpus.segments import Segment, Text
from corpus.text import Lines, Span
from engine.translation.comparison import Pair
from engine.translation.corrections import Link, Run
from engine.translation.workbench.outlines import section_of
from engine.translation.workbench.reviews import NamedFinding, Review

say = Catalogue(__file__)

_TOKEN = re.compile(r"[^\W_]+(?:(?<=\d)[.,]\d+)*|[^\s_|•]")
_BULLET = re.compile(r"^[-+–] (?=\D)")
_COLUMN_NAME = re.compile(r"(?:^|; )[^:;]{1,60}:(?= )")
_TYPOGRAPHY = str.maketrans("’‘“”„«»–—−ёЁ", '\'\'"""""---еЕ')
_IN_PLACE = 0.4
"""The least share of words by which a sentence is known again between the same neighbours."""
_ELSEWHERE = 0.7
_BEFORE_ITS_TWIN = 0.8
"""The share at which a sentence is taken for reworded, though its old wording stands in another section."""
_MOST_COMPARED = 25_000_000
_QUOTED_CHANGES = 3
_LONGEST_QUOTE = 60

Words = tuple[str, ...]
Stretches = tuple[Sequence[int], Sequence[int]]
"""Sentences of the old printing, and those of the new that may answer to them."""


@dataclass(frozen=True)
class _Passage:
    """Neighbouring sentences as one text."""

    text: str
    words: Words
    spans: Sequence[Span]
    lines: Lines | None

    @classmethod
    def of(cls, whole: Text, run: Run) -> Self:
        """These sentences' words, without markup, bullets and the style of quotation marks and dashes."""
        segments = [whole.segments[index] for index in run]
        plain = " ".join(_BULLET.sub("  ", without_markup(segment.text)) for segment in segments)
        if "; " in plain:  # a table row
            plain = _COLUMN_NAME.sub(lambda name: "".join(letter.upper()[0] for letter in name[0]), plain)
        tokens = list(_TOKEN.finditer(plain.translate(_TYPOGRAPHY)))
        lines = [line for segment in segments for line in segment.lines or ()]
        return cls(
            " ".join(segment.text for segment in segments),
            tuple(token[0] for token in tokens),
            [token.span() for token in tokens],
            (min(lines), max(lines)) if lines else None,
        )

    def span(self, start: int, end: int) -> Span | None:
        return (self.spans[start][0], self.spans[end - 1][1]) if start < end else None

    def quote(self, span: Span) -> str:
        quote = " ".join(self.text[slice(*span)].split())
        return quote if len(quote) <= _LONGEST_QUOTE else quote[:_LONGEST_QUOTE].rstrip() + "…"


def link_printings(old: Text, new: Text) -> list[Link]:
    """The two printings' sentences as pairs, in the new order. A sentence that only moved is paired like any other."""
    before, after = ([_Passage.of(text, (at,)).words for at in range(len(text.segments))] for text in (old, new))
    # A first pairing shows which section became which. The second keeps within those sections where it can.
    pairing, _ = _in_common(before, after)
    successors = _successors(old, new, pairing.new_of.items())
    was = [None if (section := section_of(one)) is None else successors.get(section) for one in old.segments]
    now = [section_of(segment) for segment in new.segments]
    placed = list(zip(before, was, strict=True)), list(zip(after, now, strict=True))
    pairing, gaps = _in_common(*placed)
    _match_reworded(before, after, pairing, _by_section(was, now), _BEFORE_ITS_TWIN)
    pairing.add_equal(before, after)
    _match_reworded(before, after, pairing, gaps, _IN_PLACE)
    _match_reworded(before, after, pairing, [(range(len(before)), range(len(after)))], _ELSEWHERE)
    return _in_order(_with_split_sentences(before, after, pairing), len(before), len(after))


def _successors(old: Text, new: Text, paired: Iterable[tuple[int, int]]) -> dict[Section, Section]:
    was, now = (
        {at: section for at, segment in enumerate(text.segments) if (section := section_of(segment)) is not None}
        for text in (old, new)
    )
    shared = ((was[row], now[column]) for row, column in paired if row in was and column in now)
    return matching_sections(was.values(), now.values(), shared)


def _by_section(was: Sequence[Section | None], now: Sequence[Section | None]) -> list[Stretches]:
    stretches: dict[Section | None, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
    for side, sections in enumerate((was, now)):
        for at, section in enumerate(sections):
            stretches[section][side].append(at)
    return [both for section, both in stretches.items() if section]


def _in_common(before: Sequence[Hashable], after: Sequence[Hashable]) -> tuple[Pairing, list[Stretches]]:
    """The equal sentences, and the gaps between those that kept their order."""
    pairing, start = Pairing(), (0, 0)
    gaps: list[Stretches] = []
    for block in Indel.opcodes(before, after).as_matching_blocks():
        gaps.append((range(start[0], block.a), range(start[1], block.b)))
        pairing.add((block.a + step, block.b + step) for step in range(block.size))
        start = (block.a + block.size, block.b + block.size)
    pairing.add_equal(before, after)
    return pairing, gaps


def _match_reworded(
    before: Sequence[Words], after: Sequence[Words], pairing: Pairing, within: Iterable[Stretches], least: float
) -> None:
    for stretches in within:
        rows, columns = pairing.free(*stretches)
        if 0 < len(rows) * len(columns) <= _MOST_COMPARED:
            sides = [_gist(before[at]) for at in rows], [_gist(after[at]) for at in columns]
            table = process.cdist(*sides, scorer=Indel.normalized_similarity, score_cutoff=least)
            cells = sorted(zip(*table.nonzero(), strict=True), key=lambda cell: -table[cell])
            pairing.add((rows[row], columns[column]) for row, column in cells)


def _gist(words: Words) -> list[str]:
    return [word.casefold() for word in words if word[0].isalnum()]


def _with_split_sentences(before: Sequence[Words], after: Sequence[Words], pairing: Pairing) -> list[Link]:
    """A reworded sentence takes in an unpaired neighbour wherever that brings the two sides closer."""
    free = [set(side) for side in pairing.free(range(len(before)), range(len(after)))]

    def distance(link: Link) -> int:
        left, right = (
            tuple(chain.from_iterable(side[at] for at in run)) for side, run in zip((before, after), link, strict=True)
        )
        return Indel.distance(_gist(left), _gist(right))

    links = []
    for column, row in sorted(pairing.old_of.items()):
        link: Link = ((row,), (column,))
        while (wider := min(_widened(link, free), key=distance, default=None)) and distance(wider) < distance(link):
            link = wider
            for end in (0, 1):
                free[end].difference_update(link[end])
        links.append(link)
    return links


def _widened(link: Link, free: Sequence[set[int]]) -> list[Link]:
    left, right = (
        [tuple(sorted((*run, at))) for at in (run[0] - 1, run[-1] + 1) if at in spare]
        for run, spare in zip(link, free, strict=True)
    )
    return [(run, link[1]) for run in left] + [(link[0], run) for run in right]


def _in_order(paired: Sequence[Link], old_size: int, new_size: int) -> list[Link]:
    """What was removed follows the sentence that it used to follow."""
    kept = {at for link in paired for at in link[1]}
    links = [*paired, *(((), (at,)) for at in range(new_size) if at not in kept)]
    places = {link: (link[1][0], -1) for link in links}
    heir_of = {at: link[1][0] for link in paired for at in link[0]}
    last = -1
    for at in range(old_size):
        if at not in heir_of:
            places[(at,), ()] = (last, at)
        last = heir_of.get(at, last)
    return sorted(places, key=places.__getitem__)


def compare_printings(old: Text, new: Text, links: Sequence[Link], language: str) -> Review:
    pairs, findings = [], []
    successors = _successors(old, new, ((left[0], right[0]) for left, right in links if left and right))
    for index, (left, right) in enumerate(links):
        before, after = _Passage.of(old, left), _Passage.of(new, right)
        pair = Pair(
            source=before.lines,
            target=after.lines,
            score=round(Indel.normalized_similarity(before.words, after.words), 3),
            source_text=before.text,
            target_text=after.text,
            source_segments=left,
            target_segments=right,
        )
        pairs.append(pair)
        if before.text.isupper() or after.text.isupper():  # a heading's style
            before, after = (replace(side, words=tuple(map(str.upper, side.words))) for side in (before, after))
        move = _move(old.segments[left[0]], new.segments[right[0]], successors) if left and right else None
        if move or before.words != after.words:
            findings.append(_finding(index, before, after, move).named(pair, (language, language)))
    return Review("printings", old, new, (language, language), pairs, findings)


def _move(before: Segment, after: Segment, successors: dict[Section, Section]) -> Message | None:
    was, now = section_of(before), section_of(after)
    # A printing may lack headings altogether, as text pasted from a book does.
    if not was or not now or successors.get(was) == now:
        return None
    old, new = section_names(was, now)
    return say("It moved from “{old}” to “{new}”.", old=old, new=new)


def _finding(index: int, before: _Passage, after: _Passage, move: Message | None) -> NamedFinding:
    edits = _edits(before, after)
    if not before.text:
        kind, parts = "added", [say("This passage is new.")]
    elif not after.text:
        kind, parts = "removed", [say("This passage is gone.")]
    else:
        kind, parts = "changed", [_described(before, after, *edit) for edit in edits[:_QUOTED_CHANGES]]
        parts = [move, *parts] if move else parts
    more = " …" if len(edits) > _QUOTED_CHANGES else ""
    messages = {lang: " ".join(part.in_language(lang) for part in parts) + more for lang in LANGUAGES}
    return NamedFinding(
        kind=kind,
        source=before.lines,
        target=after.lines,
        message=messages["en"],
        messages=messages,
        pair=index,
        source_marks=tuple(span for span, _ in edits if span),
        target_marks=tuple(span for _, span in edits if span),
    )


def _edits(before: _Passage, after: _Passage) -> list[tuple[Span | None, Span | None]]:
    edits, start = [], (0, 0)
    for block in Indel.opcodes(before.words, after.words).as_matching_blocks():
        if start != (block.a, block.b):
            edits.append((before.span(start[0], block.a), after.span(start[1], block.b)))
        start = (block.a + block.size, block.b + block.size)
    return edits


def _described(before: _Passage, after: _Passage, old: Span | None, new: Span | None) -> Message:
    if old and new:
        return say("“{old}” became “{new}”.", old=before.quote(old), new=after.quote(new))
    if old:
        return say("“{old}” was struck out.", old=before.quote(old))
    return say("“{new}” was put in.", new=after.quote(new or (0, 0)))
