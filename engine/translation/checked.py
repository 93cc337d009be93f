"""Pairs with their faults, and the mending of pairs that were cut in the wrong place."""

from collections.abc import Sequence
from functools import cached_property

from corpus.messages import Catalogue
from engine.translation.bitext import ALIKE, Bitext
from engine.translation.faults import Fault, find_faults
from engine.translation.language.wording import overlaps
from engine.translation.placing import Link, Side

say = Catalogue(__file__)

_MOST_JOINED = 4
_LONGEST_HEADING = 3
_SLACK = 8  # letters


class Checked:
    """One pair, or neighbours that are checked as one. `links` has each one's link under its index."""

    def __init__(self, links: dict[int, Link], bitext: Bitext) -> None:
        self.links = links
        self.bitext = bitext
        is_blank = any(target for _, target in links.values()) and not bitext.target.written.strip()
        if is_blank and any(map(str.isalpha, bitext.source.plain)):
            whole = ((0, len(bitext.source.plain)),)
            self.faults = [Fault("untranslated", say("The translation is empty."), whole, severity="certain")]
        else:
            self.faults = find_faults(bitext)

    def marks(self, fault: Fault) -> bool:
        """Whether a fault of its own of that kind is on the same words."""
        own = (mark for found in self.faults if found.kind == fault.kind for mark in found.target)
        return any(overlaps(mark, other) for mark in own for other in fault.target)

    @cached_property
    def stray_words(self) -> int:
        """How many words its omissions and additions have."""
        return sum(
            start <= token.span[0] < end
            for fault in self.faults
            if fault.kind in ("omission", "addition")
            for side, marks in ((self.bitext.source, fault.source), (self.bitext.target, fault.target))
            for start, end in marks
            for token in side.tokens
        )


def mended(pairs: Sequence[Checked], source: Side, target: Side) -> list[Checked]:
    """The pairs, with neighbours joined where one holds what the other lacks, as when a sentence was split."""
    result: list[Checked] = []
    for pair in pairs:
        joined = _joined(result[-1], pair, source, target) if result else None
        while joined:
            pair = joined
            result.pop()
            joined = _joined(result[-1], pair, source, target) if result else None
        result.append(pair)
    return result


def _joined(first: Checked, second: Checked, source: Side, target: Side) -> Checked | None:
    strays = [pair.stray_words for pair in (first, second) if pair.stray_words]
    links = first.links | second.links
    if not strays or len(links) > _MOST_JOINED:
        return None
    left, right = ([index for link in links.values() for index in link[end]] for end in (0, 1))
    if not (left and right) or not _may_make_up(first, second):
        return None
    bitext = Bitext(source.wording(left), target.wording(right), first.bitext.setting)
    newly_rendered = len(bitext.links) - len(first.bitext.links) - len(second.bitext.links)
    if not (newly_rendered >= 0.4 * min(strays) or _repeats_next(first, bitext)):
        return None
    joined = Checked(links, bitext)
    is_better = joined.stray_words < sum(strays) and len(joined.faults) <= len(first.faults + second.faults)
    return joined if is_better else None


def _may_make_up(first: Checked, second: Checked) -> bool:
    """Whether the one is longer on the side where the other is shorter, as it must be to hold what that lacks."""
    short, long = sorted((first.bitext.shortfall, second.bitext.shortfall), key=abs)
    return abs(short + long) < abs(long) + _SLACK or _is_lone_heading(first)


def _is_lone_heading(pair: Checked) -> bool:
    sides = (pair.bitext.source, pair.bitext.target)
    return not all(side.size() for side in sides) and sum(len(side.tokens) for side in sides) <= _LONGEST_HEADING


def _repeats_next(heading: Checked, joined: Bitext) -> bool:
    """A heading whose words the next sentence has anyway is not missed."""
    if not _is_lone_heading(heading):
        return False
    similarity = joined.similarity if heading.bitext.source.size() else joined.similarity.T
    return bool(
        similarity.size and heading.stray_words and similarity[: heading.stray_words].max(axis=1).mean() >= ALIKE
    )
