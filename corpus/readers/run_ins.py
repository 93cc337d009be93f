"""Run-in heads: the labels that open a paragraph, and stand over the paragraphs after it too."""

import re
from collections.abc import Sequence
from itertools import groupby

from corpus.readers.blocks import Block
from corpus.readers.numbering import rule_number
from corpus.readers.questions import asks, is_marked

_MOST_WORDS = 6
_IN_CAPITALS = re.compile(r"[A-ZÀ-ÞА-ЯЁ][A-ZÀ-ÞА-ЯЁ '’-]{3,40}(?=\s?:)")
_REMARK = re.compile(
    r"\b(?:note|example|exception|important|tip|hint|remember|hinweis|anmerkung|beispiel|ausnahme|wichtig|achtung|tipp"
    r"|remarque|exemple|attention|conseil|rappel|примечание|пример|исключение|важно|внимание|совет)s?\b",
    re.IGNORECASE,
)


def mark_run_ins(blocks: Sequence[Block]) -> None:
    """Only where a section has several, with text between them: one bold word, or a glossary, heads nothing."""
    for _, section in groupby(blocks, key=lambda block: block.kind == "heading"):
        groups: list[tuple[str, list[Block]]] = []
        for block in section:
            if rule_number(block.text):
                groups.append(("", []))
            elif block.is_aside:
                continue
            elif label := _label(block):
                groups.append((label, []))
            elif block.kind == "paragraph" and _is_plainly_labelled(block.text):
                groups.append(("", []))
            elif groups:
                groups[-1][1].append(block)
        groups = [group for group in groups if group[0]]
        lengths = [sum(block.kind == "paragraph" for block in under) for _, under in groups[:-1]]
        if 3 * sum(map(bool, lengths)) < max(1, len(lengths)):
            continue
        for label, under in groups:
            paragraphs = 0
            for block in under:
                paragraphs += block.kind == "paragraph"
                if paragraphs <= max(lengths):  # what follows the last one for longer is the section's own again
                    block.band = block.band or label


def _is_plainly_labelled(text: str) -> bool:
    label, colon, rest = text.partition(":")
    return bool(colon and rest) and len(label.split()) < 3 and not _REMARK.search(label)


def _label(block: Block) -> str | None:
    text, capitals = block.text, _IN_CAPITALS.match(block.text)
    opening = block.opening or (capitals[0] if capitals else "")
    label = opening.rstrip(" \u00a0\u202f:.–—-")
    if block.kind != "paragraph" or not label[:1].isupper() or is_marked(text) or asks(label) or _REMARK.search(label):
        return None
    rest = text[len(label) :].lstrip()
    is_set_off = rest[:1] in ":.–—" or rest.startswith("- ") or rest[:1].isupper()
    return label if is_set_off and len(label.split()) <= _MOST_WORDS else None
