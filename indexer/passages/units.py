"""The texts that the models read for a passage."""

from corpus.documents import Passage
from corpus.text import sentence_spans

Span = tuple[int, int]

_LONGEST_UNIT = 450  # about as much prose as the default embedder reads at once
_LONGEST_HEADING = 100


def unit_spans(text: str) -> list[Span]:
    """A passage's sentences, the very long ones in parts."""
    spans = []
    for start, end in sentence_spans(text):
        while end - start > _LONGEST_UNIT:
            earliest, latest = start + _LONGEST_UNIT // 3, start + _LONGEST_UNIT * 2 // 3
            breaks = (text.rfind(mark, earliest, latest) for mark in ("; ", ", ", " "))
            cut = next((at + 1 for at in breaks if at > 0), latest)
            spans.append((start, cut))
            start = cut + (text[cut] == " ")
        spans.append((start, end))
    return spans or [(0, len(text))]


def under_headings(passage: Passage, text: str, depth: int) -> str:
    """A rule often names its subject only in its heading."""
    named = [heading for heading in passage.headings if any(map(str.isalpha, heading))]
    return "".join(f"{heading[:_LONGEST_HEADING].rstrip(': ')}: " for heading in named[-depth:]) + text


def units_of(passage: Passage) -> list[str]:
    return [under_headings(passage, passage.text[start:end], 1) for start, end in unit_spans(passage.text)]
