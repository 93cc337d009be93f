"""Pairing the sections and texts of two printings, though they were moved, reworded or renumbered."""

from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Iterable, Sequence
from itertools import pairwise

from corpus.text import words

Section = tuple[str, ...]
"""The headings over a text, from the outermost."""


class Pairing:
    """Which passage or sentence of the new printing follows from which of the old, by position. None pairs twice."""

    def __init__(self) -> None:
        self.old_of: dict[int, int] = {}
        self.new_of: dict[int, int] = {}

    def add(self, pairs: Iterable[tuple[int, int]]) -> None:
        """Takes each pair of an old and a new position of which both are still free."""
        for old, new in pairs:
            if old not in self.new_of and new not in self.old_of:
                self.new_of[old], self.old_of[new] = new, old

    def add_equal(self, old: Sequence[Hashable], new: Sequence[Hashable]) -> None:
        """Pairs the free positions that hold the same value, in their order."""
        olds, news = self.free(range(len(old)), range(len(new)))
        waiting: dict[Hashable, deque[int]] = defaultdict(deque)
        for at in olds:
            waiting[old[at]].append(at)
        self.add((waiting[new[at]].popleft(), at) for at in news if waiting[new[at]])

    def free(self, old: Iterable[int], new: Iterable[int]) -> tuple[list[int], list[int]]:
        return [at for at in old if at not in self.new_of], [at for at in new if at not in self.old_of]


def word_pairs(texts: Iterable[Iterable[str]]) -> set[tuple[str, str]]:
    """Every two neighbouring words. Two printings of one book share most of them."""
    return {pair for text in texts for pair in pairwise(["", *text])}


def matching_sections(
    old: Iterable[Section], new: Iterable[Section], shared: Iterable[tuple[Section, Section]]
) -> dict[Section, Section]:
    """Each old section's successor: by title, or else by `shared`, the two places of each text that both hold."""
    before, after = ({section: tuple(map(_title, section)) for section in dict.fromkeys(side)} for side in (old, new))
    matches: dict[Section, Section] = {}

    def match(one: Section, other: Section) -> None:
        matches[one] = other
        del before[one], after[other]

    # "Infantry › Movement" is not "Cavalry › Movement", so the longest common ending decides.
    for depth in range(max(map(len, before), default=0) + 1, 0, -1):
        olds, news = _by_ending(before, depth), _by_ending(after, depth)
        for ending in olds.keys() & news.keys():
            if len(olds[ending]) == len(news[ending]) == 1:
                match(olds[ending][0], news[ending][0])
    votes = Counter(pair for pair in shared if pair[0] in before and pair[1] in after)
    likeliest = sorted(votes, key=lambda p: (before[p[0]][-1:] != after[p[1]][-1:], -votes[p], p[0] != p[1]))
    for one, other in (*likeliest, *((section, section) for section in before)):
        if one in before and other in after:
            match(one, other)
    return matches


def section_names(one: Section, other: Section) -> tuple[str, str]:
    """As many of their headings as tell them apart."""
    depth = next((n for n in range(1, max(len(one), len(other))) if one[-n:] != other[-n:]), 0)
    return " › ".join(one[-depth:]) or "–", " › ".join(other[-depth:]) or "–"


def _title(heading: str) -> str:
    return " ".join(word for word in words(heading) if not any(map(str.isdigit, word)))


def _by_ending(titles: dict[Section, Section], depth: int) -> dict[Section, list[Section]]:
    found = defaultdict(list)
    for section, path in titles.items():
        found[path[-depth:]].append(section)
    return found
