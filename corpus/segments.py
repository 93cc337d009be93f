"""A file as the sentences that are aligned and compared, each with its lines."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from corpus.errors import UmpireError
from corpus.markup import without_markup
from corpus.messages import Catalogue
from corpus.readers import read_document
from corpus.readers.blocks import has_words
from corpus.readers.formats import binary_format, text_and_format
from corpus.readers.markdown import without_struck_text
from corpus.readers.wrapping import Wrapping
from corpus.text import Lines, Span, sentence_spans

say = Catalogue(__file__)

_REFERENCE = re.compile(r"\([^()]{0,30}[0-9]\)\.?")
_NO_EMPHASIS = re.compile(r"[^*]+")
_BARE_ANSWER = re.compile(r"(?:\w+ ?: )?(?:yes|no|да|нет|ja|nein|oui|non) ?[.!]", re.IGNORECASE)


@dataclass(frozen=True)
class Segment:
    """A sentence, a heading, a table row or one entry of a translation file."""

    text: str
    lines: Lines | None = None
    wraps: tuple[int, ...] = ()
    """Where in `text` each line after the first starts, if that is known."""

    def lines_of(self, span: Span) -> Lines | None:
        if self.lines is None or not self.wraps:
            return self.lines
        first = self.lines[0]
        return first + bisect_right(self.wraps, span[0]), first + bisect_right(self.wraps, span[1] - 1)


@dataclass(frozen=True)
class Text:
    """One side of a comparison. The language is detected where it is not given."""

    name: str
    segments: tuple[Segment, ...]
    language: str | None = None
    segmented: bool = False
    """Its lines were given as sentences, so its pairs are the aligner's own groups."""


def read_text(content: bytes, name: str, *, segmented: bool = False) -> Text:
    """The sentences of a file in any format that umpire reads. With `segmented`, each line is one sentence."""
    text, file_format = ("", "binary") if binary_format(content, name) else text_and_format(content, name)
    lines = (without_struck_text(text) if file_format == "markdown" and not segmented else text).split("\n")
    if segmented and file_format != "binary":
        segments = [Segment(line.strip(), (n, n)) for n, line in enumerate(lines, 1) if line.strip()]
    elif file_format in ("text", "markdown"):
        segments = [segment for first, run in _paragraphs(lines) for segment in _wrapped_sentences(first, run)]
    else:
        passages = (passage for passage, _ in read_document(content, name).in_order())
        segments = [Segment(p.text[start:end], p.lines) for p in passages for start, end in _sentence_spans(p.text)]
    if not segments:
        raise UmpireError(say("{name} holds no text to compare.", name=name))
    return Text(name, tuple(segments), segmented=segmented)


def _paragraphs(lines: Sequence[str]) -> Iterator[tuple[int, list[str]]]:
    """Each run of lines that were wrapped, after the number of its first line."""
    wrapping = Wrapping.of([line.rstrip() for line in lines])
    run: list[str] = []
    for number, line in enumerate([*map(str.strip, lines), ""], 1):
        filled = has_words(without_markup(line))
        if run and not (filled and line[0] not in "#|" and run[-1][0] not in "#|" and wrapping.joins(run[-1], line)):
            yield number - len(run), run
            run = []
        if filled:
            run.append(line)


def _wrapped_sentences(first_line: int, lines: Sequence[str]) -> Iterator[Segment]:
    text = " ".join(lines)
    starts = list(accumulate(len(line) + 1 for line in lines[:-1]))
    for start, end in _sentence_spans(text):
        before, within = bisect_right(starts, start), bisect_right(starts, end - 1)
        wraps = tuple(wrap - start for wrap in starts[before:within])
        yield Segment(text[start:end], (first_line + before, first_line + within), wraps)


def _emphasised_spans(text: str) -> list[Span]:
    """A sentence may start with Markdown's emphasis, or end within it."""
    places = [at for found in _NO_EMPHASIS.finditer(text) for at in range(*found.span())] if "*" in text else []
    if not places:
        return sentence_spans(text)
    spans = [(places[start], places[end - 1] + 1) for start, end in sentence_spans(text.replace("*", ""))]
    return [(len(text[:start].rstrip("*")), len(text) - len(text[end:].lstrip("*"))) for start, end in spans]


def _sentence_spans(text: str) -> list[Span]:
    """A table row stays whole. A page reference or a stray mark stays with the sentence before it, and a bare yes or
    no with the one after it."""
    spans: list[Span] = []
    for start, end in [(0, len(text))] if text.startswith("|") else _emphasised_spans(text):
        trails = _REFERENCE.fullmatch(text, start, end) or not has_words(without_markup(text[start:end]))
        if spans and (trails or _BARE_ANSWER.fullmatch(text, *spans[-1])):
            start = spans.pop()[0]
        spans.append((start, end))
    return spans
