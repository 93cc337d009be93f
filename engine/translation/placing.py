"""From segments to the text of a pair, and from a fault in that text back to its lines."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate

from corpus.languages import LANGUAGES
from corpus.segments import Segment
from corpus.text import Lines, Span
from engine.translation.bitext import Bitext
from engine.translation.comparison import Finding
from engine.translation.faults import Fault
from engine.translation.language.lexicon import Lexicon
from engine.translation.language.wording import Wording

Link = tuple[Sequence[int], Sequence[int]]
"""The indexes of the source's and of the target's segments that make one pair. One side may be empty."""

_WIDEST_FINDING = 3
_WITHOUT_PLACE = ("omission", "addition", "untranslated", "markup", "plural")


@dataclass(frozen=True)
class Side:
    segments: Sequence[Segment]
    plain: Sequence[str]
    """Each segment with spaces in place of markup."""
    lang: str
    glossary: Lexicon
    _wordings: dict[tuple[int, ...], Wording] = field(default_factory=dict)

    @cached_property
    def spoken(self) -> list[str]:
        """Each segment as the model reads it."""
        return [" ".join(text.split()) for text in self.plain]

    def meanings(self) -> list[set[str]]:
        """The concepts that each segment names."""
        return [{concept.name for concept in self.wording([n]).concepts} for n in range(len(self.segments))]

    def saying(self, indexes: Sequence[int]) -> str:
        return " ".join(filter(None, (self.spoken[index] for index in indexes)))

    def written(self, indexes: Sequence[int]) -> str:
        return " ".join(self.segments[index].text for index in indexes)

    def spans(self, indexes: Sequence[int]) -> list[Span]:
        """Where each of these segments lies in their joined text."""
        sizes = [len(self.plain[index]) for index in indexes]
        return [(end - 1 - size, end - 1) for size, end in zip(sizes, accumulate(s + 1 for s in sizes), strict=True)]

    def wording(self, indexes: Sequence[int]) -> Wording:
        if (key := tuple(indexes)) not in self._wordings:
            text = " ".join(self.plain[index] for index in indexes)
            self._wordings[key] = Wording(
                text, self.lang, self.glossary, tuple(self.spans(indexes)), self.written(indexes)
            )
        return self._wordings[key]

    def lines(self, indexes: Sequence[int]) -> Lines | None:
        return _covering(self.segments[index].lines for index in indexes)

    def marked_lines(self, indexes: Sequence[int], marks: Iterable[Span]) -> Lines | None:
        return _covering(
            self.segments[index].lines_of((max(mark[0], start) - start, min(mark[1], end) - start))
            for mark in marks
            for index, (start, end) in zip(indexes, self.spans(indexes), strict=True)
            if mark[0] < end and start < mark[1]
        )


def finding_of(fault: Fault, bitext: Bitext, links: Mapping[int, Link], source: Side, target: Side) -> Finding:
    """`links` are those of the pairs whose joined text the fault was found in; the finding goes to one of them."""
    left, right = ([index for link in links.values() for index in link[end]] for end in (0, 1))
    in_source, in_target = _pair_spans(source, links, 0), _pair_spans(target, links, 1)
    marks, spans = (fault.target, in_target) if fault.target else (fault.source, in_source)
    pair = next((index for index, (_, end) in spans.items() if marks[0][0] < end), min(links))
    messages = {lang: fault.message.in_language(lang) for lang in LANGUAGES}
    return Finding(
        kind=fault.kind,
        severity=fault.severity,
        source=_narrow_lines(source, left, fault.source, bitext.reversed, fault.target),
        target=_narrow_lines(target, right, fault.target, bitext, fault.source),
        message=messages["en"],
        pair=pair,
        source_marks=_clipped(fault.source or _lacking(fault, bitext.reversed, fault.target), in_source.get(pair)),
        target_marks=_clipped(fault.target or _lacking(fault, bitext, fault.source), in_target.get(pair)),
        messages=messages,
    )


def _lacking(fault: Fault, towards: Bitext, opposite: Sequence[Span]) -> list[Span]:
    """The word that lacks a negation or a number. A whole passage that is missing leaves no word at fault."""
    place = None if fault.kind in _WITHOUT_PLACE else towards.place_in_target(opposite[0])
    return [towards.target.whole_words(place)] if place else []


def _narrow_lines(
    side: Side, indexes: Sequence[int], marks: Sequence[Span], towards: Bitext, opposite: Sequence[Span]
) -> Lines | None:
    """The marked lines; without marks the pair's, or where those are many, the place where something is missing."""
    lines = side.marked_lines(indexes, marks) if marks else side.lines(indexes)
    if lines and not marks and lines[1] - lines[0] >= _WIDEST_FINDING:
        place = towards.place_in_target(opposite[0])
        lines = side.marked_lines(indexes, [place]) if place else lines
    return lines and (lines[0], min(lines[1], lines[0] + _WIDEST_FINDING))


def _pair_spans(side: Side, links: Mapping[int, Link], end: int) -> dict[int, Span]:
    spans, start = {}, 0
    for index, link in links.items():
        if link[end]:
            spans[index] = (start, start + len(side.written(link[end])))
            start = spans[index][1] + 1
    return spans


def _clipped(marks: Sequence[Span], pair: Span | None) -> tuple[Span, ...]:
    start, end = pair or (0, 0)
    return tuple((max(a, start) - start, min(b, end) - start) for a, b in marks if a < end and start < b)


def _covering(ranges: Iterable[Lines | None]) -> Lines | None:
    lines = [line for found in ranges for line in found or ()]
    return (min(lines), max(lines)) if lines else None
