"""A comparison's pairs with their findings, ready to draw."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from markupsafe import Markup, escape

from corpus.text import Lines, Span
from engine.translation import Concordance, NamedFinding, Pair, Review, Use, line_range
from ui.report.labels import KINDS, SEVERITIES


@dataclass(frozen=True)
class Cell:
    text: str
    lang: str
    lines: Lines | None = None
    marks: Sequence[Span] = ()

    @property
    def place(self) -> str:
        return line_range(self.lines)

    @property
    def html(self) -> Markup:
        return Markup().join(
            Markup("<mark>{}</mark>").format(part) if marked else escape(part) for part, marked in self.parts()
        )

    def parts(self) -> Iterator[tuple[str, bool]]:
        """The text in pieces, each with whether it is marked. Marks may overlap."""
        done = 0
        for start, end in sorted(self.marks):
            if end > max(done, start):
                yield self.text[done : max(done, start)], False
                yield self.text[max(done, start) : end], True
                done = end
        yield self.text[done:], False


@dataclass(frozen=True)
class Row:
    review: Review
    index: int
    findings: Sequence[NamedFinding]
    """The dismissed ones, which have a note, come last."""

    @property
    def pair(self) -> Pair:
        return self.review.pairs[self.index]

    @property
    def is_draft(self) -> bool:
        return bool(self.review.entries) and self.review.entries[self.index].draft

    @property
    def is_certain(self) -> bool:
        return any(found.severity == "certain" and found.note is None for found in self.findings)

    @property
    def correction(self) -> int | None:
        return self.review.corrected.get(self.index)

    @cached_property
    def cells(self) -> tuple[Cell, Cell]:
        pair, (source, target) = self.pair, self.review.languages
        marking = [found for found in self.findings if found.note is None] or self.findings
        return (
            Cell(pair.source_text, source, pair.source, [mark for found in marking for mark in found.source_marks]),
            Cell(pair.target_text, target, pair.target, [mark for found in marking for mark in found.target_marks]),
        )


def rows_with(review: Review, findings: Iterable[NamedFinding]) -> list[Row]:
    """Those with a certain finding come first."""
    by_pair = defaultdict(list)
    for finding in findings:
        by_pair[finding.pair].append(finding)
    rows = (Row(review, index, found) for index, found in by_pair.items())
    return sorted(rows, key=lambda row: (not row.is_certain, row.index))


def all_rows(review: Review) -> list[Row]:
    found = {row.index: row for row in rows_with(review, [*review.findings, *review.dismissed])}
    return [found.get(index) or Row(review, index, ()) for index in range(len(review.pairs))]


def cells_of(use: Use, found: Concordance) -> tuple[Cell, Cell]:
    return (
        Cell(use.source_text, found.source_language, use.source, use.source_marks),
        Cell(use.target_text, found.target_language, use.target, use.target_marks),
    )


def severity_counts(review: Review) -> dict[str, int]:
    """Empty where all findings have one severity, since there is nothing to choose then."""
    counts: Counter[str] = Counter(finding.severity for finding in review.findings)
    return {severity: counts[severity] for severity in SEVERITIES} if len(counts) > 1 else {}


def kind_counts(review: Review) -> dict[str, int]:
    counts = Counter(finding.kind for finding in review.findings)
    return {kind: counts[kind] for kind in (*KINDS, *counts) if counts[kind]}
