"""Two printings, read alike and with the headings over each sentence."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from corpus.documents import Document
from corpus.files import File
from corpus.printings import Section
from corpus.readers import read_document
from corpus.segments import Segment, Text
from corpus.text import sentence_spans, words

_READ_BY_LINES = ("text", "markdown")


@dataclass(frozen=True)
class Placed(Segment):
    section: Section | None = None
    """None for a heading, which takes its section along when it moves."""


def section_of(segment: Segment) -> Section | None:
    return segment.section if isinstance(segment, Placed) else None


def outlined(files: Sequence[File], texts: Sequence[Text]) -> list[Text]:
    """The texts with each sentence's section. Text and Markdown keep their own lines, unless the other file is of
    another format: then both go through the reader, so that a table's rows are worded alike."""
    documents = [read_document(file.content, file.name) for file in files]
    by_lines = all(document.format in _READ_BY_LINES for document in documents)
    # Where headings are inferred, one file may have a heading that is plain text in the other.
    plain = [{_key(passage.text) for passage in document.passages} - _titles(document) for document in documents]
    return [
        replace(
            text, segments=tuple(_by_lines(text, document, no_headings) if by_lines else _read(document, no_headings))
        )
        for text, document, no_headings in zip(texts, documents, reversed(plain), strict=True)
    ]


def _key(title: str) -> str:
    return " ".join(words(title))


def _titles(document: Document) -> set[str]:
    return {_key(heading.text) for heading in document.outline}


def _sections(document: Document, no_headings: set[str]) -> dict[Section, Section]:
    """Each passage's headings without the lead-ins among them, which formats show too differently."""
    titles = _titles(document) - no_headings
    paths = {passage.headings for passage in document.passages}
    return {path: tuple(title for title in path if _key(title) in titles) for path in paths}


def _by_lines(text: Text, document: Document, no_headings: set[str]) -> Iterator[Placed]:
    sections = _sections(document, no_headings)
    located = [(passage.lines, sections[passage.headings]) for passage in document.passages if passage.lines]
    starts = [first for (first, _), _ in located]
    for segment in text.segments:
        line = segment.lines[0] if segment.lines else 0
        at = bisect_right(starts, line) - 1
        yield Placed(**vars(segment), section=located[at][1] if at >= 0 and line <= located[at][0][1] else None)


def _read(document: Document, no_headings: set[str]) -> Iterator[Placed]:
    sections = _sections(document, no_headings)
    for passage, is_heading in document.in_order():
        section = None if is_heading else sections[passage.headings]
        for start, end in sentence_spans(passage.text):
            yield Placed(passage.text[start:end], passage.lines, section=section)
