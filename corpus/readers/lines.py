"""The lines of one marked-up paragraph, which may hold several rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from corpus.readers.blocks import (
    Block,
    Kind,
    Part,
    ends_sentence,
    has_words,
    line_text,
    starts_lower,
    tidy,
    unread_block,
)
from corpus.readers.icons import PICTURE, as_words, placed
from corpus.readers.numbering import doubtful_number, opens_item, rule_number, without_bullet
from corpus.readers.scripts import Script, in_script
from corpus.readers.wrapping import WIDEST_WRAP, are_labelled, hangs, starts_afresh


@dataclass
class Line:
    text: str = ""
    lines: tuple[int, int] | None = None
    after_break: bool = False
    """The author forced the line break before it."""
    may_open: bool = True
    """False where the line is only the way that the markup is laid out."""
    bold: bool = True
    size: float = 0
    raised: tuple[str, str] | None = None
    """The text before its raised end, and that end as typed. A file may give one power in several runs."""

    def add(self, text: str, bold: bool, size: float = 0, script: Script | None = None) -> None:
        before, run = self.raised if self.raised and script == "super" else (self.text, "")
        self.text = before + in_script(run + text, script, before)
        self.raised = (before, run + text) if script == "super" else None
        if has_words(PICTURE.sub("", text)) and not script:
            self.bold &= bold
            self.size = min(self.size or size, size)


def paragraph_blocks(lines: Sequence[Line], kind: Kind, level: int, label: str = "") -> list[Block]:
    """`label` is the number that a list gives it."""
    read: list[Line] = []
    above: list[Block] = []
    below: list[Block] = []
    for line, following in zip(lines, [*lines[1:], Line()], strict=False):
        if PICTURE.search(line.text):
            before = read[-1].text + " " if read and not line.after_break else ""
            after = "" if following.after_break else PICTURE.sub("", following.text)
            text, leading, trailing = placed(line.text, before, after, kind == "heading")
            marks = [replace(unread_block(line.lines), picture=name, bold=True) for name in (*leading, *trailing)]
            (below if read or trailing else above).extend(marks)
            line = replace(line, text=text)
        if tidy(line.text):
            read.append(replace(line, text=f"{label} {line.text}") if label and not read else line)
    return [*above, *_blocks(read, kind, level), *below]


def typed_blocks(lines: Sequence[Line], kind: Kind, level: int, label: str = "") -> list[Block]:
    """The same for a word processor's paragraph, whose lines may be the rows of a table typed with tabs."""
    filled = [line for line in lines if line.text.strip()]
    if kind != "paragraph" or not all("\t" in line.text.strip() for line in filled):
        return paragraph_blocks(lines, kind, level, label)
    blocks = []
    for line in filled:
        typed = as_words(line.text)
        blocks += [replace(block, tabbed=typed) for block in paragraph_blocks([replace(line, text=typed)], kind, level)]
    return blocks


def _blocks(lines: Sequence[Line], kind: Kind, level: int) -> Iterator[Block]:
    block: Block | None = None
    before = Line()
    for line in lines:
        part = Part(line_text(line.text), line.lines)
        if block and (kind == "heading" or not _parts_from(before, line)):
            block.parts.append(part)
            block.bold &= line.bold
        else:
            if block:
                yield block
            block = Block(kind, [part], level, line.bold, line.size)
            if kind == "paragraph" and opens_item(part.text):
                block.kind, block.parts = "item", [Part(without_bullet(part.text), part.lines)]
        before = line
    if block:
        yield block


def _parts_from(before: Line, line: Line) -> bool:
    above, text = before.text.strip(), line.text.strip()
    if line.after_break:
        return starts_afresh(above, text) or not (starts_lower(text) or hangs(above))
    is_series = all(rule_number(one) or doubtful_number(one) for one in (above, text)) or are_labelled(above, text)
    closed = ends_sentence(above) or above.endswith(":") or is_series
    is_title = before.bold and not line.bold and not starts_lower(text)
    return line.may_open and (is_title or (closed and (starts_afresh(above, text) or len(above) > WIDEST_WRAP)))
