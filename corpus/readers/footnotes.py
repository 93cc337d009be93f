"""Which passage a footnote belongs to: the one before it that bears its mark."""

import re
from collections.abc import Iterator, Mapping, Sequence

from corpus.readers.blocks import Block
from corpus.readers.numbering import rule_number
from corpus.text import sentences

_FARTHEST = 40
_MARK = r"\*{1,4}|[†‡]{1,2}|[⁰¹²³⁴-⁹]{1,2}|\[\^[\w-]{1,20}\]"
_NOTE = re.compile(rf"({_MARK})[:)]?\s*[^\s*]")
_MARKED = re.compile(rf"(?<=[^\s*†‡⁰¹²³⁴-⁹])({_MARK})(?![\w*†‡])")
_WORDS_BEFORE = 12


def annotated_words(blocks: Sequence[Block], index: int) -> str | None:
    """The words that a footnote explains, without which it cannot be found or understood."""
    note = _NOTE.match(blocks[index].text)
    if not note or _bearer(blocks[index].text, note[1]):  # *emphasis*
        return None
    for block in reversed(blocks[max(0, index - _FARTHEST) : index]):
        if not _NOTE.match(block.text) and (found := _bearer(block.text, note[1])):
            return found
    return None


def with_notes(blocks: Sequence[Block], notes: Mapping[int, Sequence[Block]]) -> Iterator[Block]:
    """Each note after the block under whose identity it is kept, or after the list or table that it would part."""
    waiting: list[Block] = []
    for block in blocks:
        if block.kind not in ("item", "row") or rule_number(block.text):
            yield from waiting
            waiting = []
        yield block
        waiting += notes.get(id(block), ())
    yield from waiting


def _bearer(text: str, mark: str) -> str | None:
    found = next((found for found in _MARKED.finditer(text) if found[1] == mark), None)
    return " ".join(sentences(text[: found.end()])[-1].split()[-_WORDS_BEFORE:]) if found else None
