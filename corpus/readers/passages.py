"""Blocks put together into passages, each under its headings and with its rule number."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from corpus.documents import UNREAD, Document, Passage, Place, Scan
from corpus.readers.blocks import Block, Part, Reading, ends_sentence, has_words, starts_lower
from corpus.readers.footnotes import annotated_words
from corpus.readers.headings import mark_headings, over_rule, still_open
from corpus.readers.numbering import heading_number, rule_number
from corpus.readers.questions import join_answers
from corpus.readers.run_ins import mark_run_ins
from corpus.readers.sequence import nest_sub_rules, own_numbers
from corpus.readers.splitting import split
from corpus.readers.statements import may_state_a_rule, states_a_rule
from corpus.readers.wrapping import mend_hyphens
from corpus.text import sentences

LONGEST_CONTEXT = 200
_CONTENTS_ENTRY = re.compile(r"(?:\. ?){5}\s?\d{1,4}$|…{3}\.*\s?\d{1,4}$")


def assemble(reading: Reading, name: str, file_format: str) -> Document:
    blocks, marks = _without_marks([block for block in reading.blocks if _is_kept(block)])
    mend_hyphens(blocks)
    styled = {id(block) for block in blocks if block.kind == "heading"}
    mark_headings(blocks)
    blocks = join_answers(blocks)
    mark_run_ins(blocks)
    passages: list[Passage] = []
    outline: list[Passage] = []
    unread: list[Place] = []
    path: list[Block] = []
    lead_ins: list[Block] = []
    number, numbers = None, own_numbers(blocks)
    sub_rules = nest_sub_rules(blocks, numbers)
    ruled_sections = {_section_of(own) for at, own in numbers.items() if ends_sentence(blocks[at].text)}

    def add_marks(after: Part | None) -> None:
        for mark in marks.get(id(after), ()):
            unread.extend(_unread_places(mark, path))
            # It continues the rule or list before it, if there is one under its heading.
            titles = tuple(_shortened(heading.text) for heading in path)
            last = passages[-1] if passages and passages[-1].headings[: len(titles)] == titles else Passage("", titles)
            passages.extend(_passages(mark, last.number, last.headings, ()))

    add_marks(None)
    interrupted: tuple[list[Block], str | None] | None = None
    for index, block in enumerate(blocks):
        if interrupted and not block.is_aside:
            (path, number), interrupted = interrupted, None
        if block.kind == "heading":
            is_digression = block.is_aside and _is_digression(block, interrupted[0] if interrupted else path)
            interrupted = (interrupted or (list(path), number)) if is_digression else None
            path, lead_ins = still_open(path, block), []
            borne = (sub_rules.get(id(heading)) or heading_number(heading.text) for heading in (block, *reversed(path)))
            number = next(filter(None, borne), None)
        else:
            if own := numbers.get(index):
                number, path = own, over_rule(path, own, sub_rules)
            lead_ins = [lead_in for lead_in in lead_ins if _leads(lead_in, block, blocks[index - 1])]
        context = [*(_shortened(heading.text) for heading in path), *(_last_sentence(lead.text) for lead in lead_ins)]
        is_band = block.band == block.text
        if block.band and not is_band:
            context.append(_shortened(block.band))
        if annotated := annotated_words(blocks, index):
            context.append(_shortened(annotated))
        unread += _unread_places(block, path)
        found = _passages(block, number, tuple(context), reading.source_lines)
        if block.kind == "heading":
            is_styled, among_rules = id(block) in styled, _section_of(number or "") in ruled_sections
            is_rule = states_a_rule(block.text, is_set_apart=is_styled or block.bold, among_rules=among_rules)
            # A heading over nothing may be a rule in large type, and must not be lost.
            is_passage = is_rule or not _has_text_below(blocks, index) or may_state_a_rule(block.text)
            (passages if is_passage else outline).extend(found)
            if is_styled or not is_rule:
                path.append(block)
        elif is_band:
            outline.extend(found)
        else:
            passages.extend(() if _is_pictures_label(blocks, index) else found)
            if block.kind == "item" or (block.kind == "paragraph" and _introduces(blocks, index)):
                lead_ins.append(block)
        for part in block.parts:
            add_marks(part)
    title = reading.title or (blocks[0].text if blocks and _is_title(blocks) else None)
    passages = _with_scans(passages, reading.scans) if reading.scans else passages
    places = tuple(dict.fromkeys(unread))
    return Document(name, file_format, tuple(passages), title, tuple(outline), places, tuple(reading.notes))


def _is_pictures_label(blocks: Sequence[Block], index: int) -> bool:
    """A figure by itself on a page, unless it heads a list or is the value of the title or lead-in over it."""
    block, after = blocks[index], blocks[index + 1 : index + 2]
    if block.kind != "paragraph" or not block.parts[0].boxes or not block.text.isdecimal():
        return False
    is_led_to = index > 0 and (blocks[index - 1].kind == "heading" or blocks[index - 1].text.endswith((":", "=")))
    is_value = is_led_to and not any(one.text.isdecimal() for one in after)
    return not is_value and not any(one.kind == "item" for one in after)


def _with_scans(passages: Sequence[Passage], scans: Sequence[Scan]) -> list[Passage]:
    by_page = defaultdict(list)
    for scan in scans:
        by_page[scan.box[0]].append(scan)

    def under(passage: Passage) -> Iterator[tuple[int, float]]:
        for page, left, top, right, bottom in passage.boxes:
            for (_, x0, y0, x1, y1), degrees in by_page[page]:
                if x0 <= (left + right) / 2 <= x1 and y0 <= (top + bottom) / 2 <= y1:
                    yield page, degrees

    return [replace(passage, scans=tuple(dict.fromkeys(under(passage)))) for passage in passages]


def _is_kept(block: Block) -> bool:
    return (has_words(block.text) or UNREAD in block.text) and not _is_contents_entry(block)


def _without_marks(blocks: Sequence[Block]) -> tuple[list[Block], dict[int, list[Block]]]:
    """A mark that stands alone must not come between a heading or lead-in and its text, so it is held back, under the
    identity of the part that it follows."""
    kept: list[Block] = []
    marks: dict[int, list[Block]] = {}
    for block in blocks:
        if block.text.strip(UNREAD + " "):
            kept.append(block)
        else:
            held = marks.setdefault(id(kept[-1].parts[-1] if kept else None), [])
            if not held or held[-1].parts != block.parts:
                held.append(block)
    return kept, marks


def _unread_places(block: Block, path: Sequence[Block]) -> Iterator[Place]:
    over = block if block.kind == "heading" else path[-1] if path else None
    for part in block.parts:
        if UNREAD in part.text:
            page, line = part.boxes[0][0] if part.boxes else None, part.lines[0] if part.lines else None
            yield Place(page, line, _shortened(over.text) if over else None)


def _is_digression(heading: Block, path: Sequence[Block]) -> bool:
    """Whether a box's heading ends with the box. A numbered one, or one above all others, opens a chapter."""
    return bool(path) and heading.level >= path[0].level and not heading_number(heading.text)


def _section_of(number: str) -> str:
    """6 for 6.2, and 6.2 for 6.2a."""
    return number[:-1] if number[-1:].isalpha() else number.rpartition(".")[0]


def _is_contents_entry(block: Block) -> bool:
    """Dots that lead to a page number. A price list looks the same, but has no rule numbers to mislead a search."""
    return bool(_CONTENTS_ENTRY.search(block.text[-24:]) and heading_number(block.text))


def _is_title(blocks: Sequence[Block]) -> bool:
    first = blocks[0]
    others = (block for block in blocks[1:] if block.kind == "heading")
    return first.kind == "heading" and not heading_number(first.text) and all(b.level > first.level for b in others)


def _has_text_below(blocks: Sequence[Block], index: int) -> bool:
    after = blocks[index + 1] if index + 1 < len(blocks) else None
    return after is not None and (after.kind != "heading" or after.level > blocks[index].level)


def _introduces(blocks: Sequence[Block], index: int) -> bool:
    """With a colon, or as a sentence that the items of a list complete."""
    text, after = blocks[index].text, blocks[index + 1 : index + 2]
    goes_on = any(block.kind == "item" and starts_lower(block.text) for block in after)
    return text.endswith(":") or (goes_on and not ends_sentence(text))


def _leads(lead_in: Block, block: Block, before: Block) -> bool:
    if block.kind == "item":
        return lead_in.kind != "item" or lead_in.level < block.level
    if lead_in.kind == "item":
        return False
    if block.kind == "row":
        return before is lead_in or before.kind == "row"
    # A list without markers: the first line after the colon, and the fragments that follow it.
    is_fragment = not ends_sentence(block.text) and not block.text.endswith(":")
    return not rule_number(block.text) and (before is lead_in or (before.kind == "paragraph" and is_fragment))


def _passages(
    block: Block, number: str | None, context: tuple[str, ...], source_lines: Sequence[str]
) -> Iterator[Passage]:
    for parts in split(block.parts):
        passage = _located(parts, source_lines)
        question = block.question and not passage.text.startswith(block.question) and _shortened(block.question)
        headings = (*context, question) if question and question not in context else context
        if passage.text:
            yield replace(passage, headings=headings, number=number)


def _last_sentence(text: str) -> str:
    return _shortened(sentences(text[-2 * LONGEST_CONTEXT :])[-1])


def _shortened(text: str) -> str:
    return text if len(text) <= LONGEST_CONTEXT else text[:LONGEST_CONTEXT].rsplit(" ", 1)[0] + "…"


def _located(parts: Sequence[Part], source_lines: Sequence[str]) -> Passage:
    text = "".join(part.text for part in parts).strip()
    boxes = tuple(dict.fromkeys(box for part in parts for box in part.boxes))
    first, last = parts[0].lines, parts[-1].lines
    lines = (first[0], last[1]) if first and last else None
    quote = _quote(text, source_lines[lines[0] - 1 : lines[1]]) if lines and source_lines else None
    return Passage(text, lines=lines, page=boxes[0][0] if boxes else None, boxes=boxes, quote=quote)


def _quote(text: str, lines: Sequence[str]) -> str | None:
    source = "\n".join(lines).strip()
    if text in source:
        return None
    # Where only the line ends differ, the quotation stops where the passage does, even in mid-line.
    found = re.search(r"\s+".join(map(re.escape, text.split())), source) if len(source) > len(text) else None
    return found[0] if found else source
