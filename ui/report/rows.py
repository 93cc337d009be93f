"""A comparison's pairs with their findings, ready to draw."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from markupsafe import Markup, escape

from corpus.readers.formats import MARKDOWN_SUFFIXES
from corpus.text import Lines, Span
from engine.translation import Concordance, NamedFinding, OutdatedPassage, Pair, Review, Use, line_range
from ui.report.labels import KINDS, SEVERITIES

_MARKDOWN = re.compile(
    r"^(?:#{1,6}|>+|[*+-](?= \D)) |^\| ?| ?\|$|`|\*{2,3}|(?<!\w)__|__(?!\w)"
    r"|(?<![\w*])\*(?=[^\W\d])|(?<=[^\W\d]|[.!?])\*(?!\w)"
    r"|!?\[(?=[^\[\]]*\]\()|\]\([^()\s]*\)|\\(?=[^\w\s])"
)
"""Its signs of layout and emphasis, which a reader does not need."""


@dataclass(frozen=True)
class Cell:
    text: str
    lang: str
    lines: Lines | None = None
    marks: Sequence[Span] = ()
    is_markdown: bool = False

    @property
    def place(self) -> str:
        return line_range(self.lines)

    @property
    def html(self) -> Markup:
        syntax = _MARKDOWN.finditer(self.text) if self.is_markdown else ()
        hidden, start, pieces = {at for found in syntax for at in range(*found.span())}, 0, []
        for part, marked in self.parts():
            shown = "".join(letter for at, letter in enumerate(part, start) if at not in hidden) if hidden else part
            pieces.append(Markup("<mark>{}</mark>").format(shown or part) if marked else escape(shown))
            start += len(part)
        return Markup().join(pieces)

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
    def key(self) -> str | None:
        return self.review.key_of(self.index)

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
        marks = [at for one in marking for at in one.source_marks], [at for one in marking for at in one.target_marks]
        names = (text.name.lower() for text in (self.review.source, self.review.target))
        is_markdown = [name.endswith(MARKDOWN_SUFFIXES) for name in names]
        return (
            Cell(pair.source_text, source, pair.source, marks[0], is_markdown[0]),
            Cell(pair.target_text, target, pair.target, marks[1], is_markdown[1]),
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


def outdated_cells(passage: OutdatedPassage, review: Review) -> list[Cell]:
    """The old wording, the new, and the translation."""
    sides = zip((passage.old, passage.new, passage.translation), (review.languages[0], *review.languages), strict=True)
    return [Cell(side.text, lang, side.lines, side.marks) for side, lang in sides]


def severity_counts(review: Review) -> dict[str, int]:
    """Empty where all findings have one severity, since there is nothing to choose then."""
    counts: Counter[str] = Counter(finding.severity for finding in review.findings)
    return {severity: counts[severity] for severity in SEVERITIES} if len(counts) > 1 else {}


def kind_counts(review: Review) -> dict[str, int]:
    counts = Counter(finding.kind for finding in review.findings)
    return {kind: counts[kind] for kind in (*KINDS, *counts) if counts[kind]}
