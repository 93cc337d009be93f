"""Plain text, hard-wrapped or with a rule on each line."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from corpus.readers.blocks import Block, Reading, has_words, line_part
from corpus.readers.grids import tabbed_cells
from corpus.readers.numbering import opens_item, without_bullet
from corpus.readers.tables import Row, table_blocks
from corpus.readers.wrapping import Wrapping

_HASHED = re.compile(r"(#{1,6})\s+(\S.*)")
_UNDERLINE = re.compile(r"\s*(={3,}|-{3,}|~{3,})")
_TABLE_RULE = re.compile(r"[\s|:+=-]*[|+][\s|:+=-]*")
_WIDE_GAP = re.compile(r" {2,}")

NumberedLine = tuple[int, str]


def read(text: str, name: str) -> Reading:
    lines = text.split("\n")
    return Reading(_text_blocks(lines, 1), source_lines=lines)


def preformatted_blocks(lines: Sequence[str], first_line: int) -> list[Block]:
    """Text set apart within another format, whose "#" lines must not end that format's chapter."""
    return [
        Block("paragraph", block.parts) if block.kind == "heading" else block
        for block in _text_blocks(lines, first_line)
    ]


def _text_blocks(lines: Sequence[str], first_line: int) -> list[Block]:
    lines = [line.rstrip() for line in lines]
    wrapping = Wrapping.of(lines)
    blocks: list[Block] = []
    for filled, run in groupby(enumerate(lines, first_line), key=lambda numbered: bool(numbered[1])):
        if filled:
            for separator, group in groupby(run, key=lambda numbered: _separator(numbered[1])):
                stretch = list(group)
                blocks.extend(_table(stretch, separator) or _prose(stretch, wrapping))
    return blocks


def _separator(line: str) -> str | None:
    if (has_words(line) and "|" in line) or ("--" in line and _TABLE_RULE.fullmatch(line[:500])):
        return "|"
    first, _, rest = line.strip().partition("\t")
    is_marker = opens_item(first + " ") or first.replace(".", "").isdigit()
    return "\t" if rest and not (is_marker and not first.isdigit()) else None


def _table(lines: Sequence[NumberedLine], separator: str | None) -> list[Block]:
    if len(lines) < 2:
        return []
    if separator == "\t":
        split = list(zip((n for n, _ in lines), tabbed_cells([line for _, line in lines]), strict=True))
    elif separator:
        split = [(n, line.strip(" ").strip("|").split(separator)) for n, line in lines if has_words(line)]
    else:
        split = [(n, _WIDE_GAP.split(line.strip())) for n, line in lines if has_words(line)]
        if not _is_aligned(split):
            return []
    is_ruled = not has_words(lines[1][1])
    return table_blocks([Row(cells, is_ruled and n == lines[0][0], (n, n)) for n, cells in split])


def _is_aligned(rows: Sequence[tuple[int, list[str]]]) -> bool:
    """Columns made of spaces, under a line of short names."""
    counts = {len(cells) for _, cells in rows}
    if len(rows) < 3 or len(counts) > 1 or counts == {1}:
        return False
    names = rows[0][1]
    return names[0][0].isalpha() and not opens_item(names[0] + " ") and all(len(name.split()) <= 3 for name in names)


def _prose(lines: Sequence[NumberedLine], wrapping: Wrapping) -> Iterator[Block]:
    block: Block | None = None
    before = ""
    for number, line in lines:
        underline = _UNDERLINE.fullmatch(line)
        if block and underline and len(block.parts) == 1 and len(block.text) <= 2 * len(line) + 20:
            block.kind, block.level = "heading", "=-~".index(underline[1][0]) + 1
        if block and block.kind != "heading" and has_words(line) and line[0] != "#" and wrapping.joins(before, line):
            block.parts.append(line_part(line, number))
        else:
            if block:
                yield block
            block = _opened(line, number) if has_words(line) else None
        before = line
    if block:
        yield block


def _opened(line: str, number: int) -> Block:
    text = line.lstrip()
    if hashed := _HASHED.match(line):
        return Block("heading", [line_part(hashed[2].rstrip("# "), number)], len(hashed[1]))
    if opens_item(text):
        return Block("item", [line_part(without_bullet(text), number)], len(line) - len(text))
    return Block("paragraph", [line_part(text, number)])
