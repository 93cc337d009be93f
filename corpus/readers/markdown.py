"""Markdown: CommonMark with tables."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.token import Token

from corpus.readers import limits
from corpus.readers.blocks import Block, Kind, Reading, tidy
from corpus.readers.footnotes import with_notes
from corpus.readers.icons import as_words, picture
from corpus.readers.lines import Line, paragraph_blocks
from corpus.readers.looks import SCRIPT_TAGS, STRUCK_TAGS
from corpus.readers.plain import preformatted_blocks
from corpus.readers.tables import Row, table_blocks
from corpus.readers.webpage import html_blocks, inline_text

_FRONT_MATTER = re.compile(r"---\n(?=[\w-]+:)(?:.*\n){1,60}?(?:---|\.\.\.)\n")
_TITLE = re.compile(r"^title:(.+)", re.MULTILINE)
_HEADING_ATTRIBUTES = re.compile(r"\{[#.:][^{}]*\}\s*$")
_LOOSE_HEADING = re.compile(r"^(#{1,6}(?=\u00a0)|#{2,6}(?=\w))", re.MULTILINE)
_NOTE_MARK = re.compile(r"\[\^[\w-]+\]")
_FOOTNOTE = re.compile(rf"^(?=({_NOTE_MARK.pattern}):)", re.MULTILINE)
_STRUCK = re.compile(
    rf"(?<![~\\])~~(?![~\s])(?:(?!\n\n)[^~])++(?<!\s)~~|<({'|'.join(STRUCK_TAGS)})>(?:(?!\n\n|</?\1>).)*+</\1>",
    re.DOTALL,
)
_TAG = re.compile(r"<(/?)(\w*)")
_KNOWN_TAG = re.compile(
    "|a|abbr|b|big|center|cite|code|del|div|em|font|i|img|ins|kbd|li|mark|ol|p|q|s|small|span|strike|strong|su[bp]|u|ul"
)


def read(text: str, name: str) -> Reading:
    reading = Reading(source_lines=text.split("\n"))
    if front_matter := _FRONT_MATTER.match(text):
        title = _TITLE.search(front_matter[0])
        reading.title = tidy(title[1]).strip("\"'") if title else None
        text = "\n" * front_matter[0].count("\n") + text[front_matter.end() :]
    parser = MarkdownIt("commonmark", {"maxNesting": limits.DEEPEST_NESTING + 2}).enable("table").disable("inline")
    links: dict[str, object] = {}
    try:
        # Unescaped, a footnote of one word would be taken for the address of a link.
        tokens = parser.parse(_FOOTNOTE.sub(r"\\", _LOOSE_HEADING.sub(r"\1 ", text)), links)
    except RecursionError:
        raise limits.too_deep(name) from None
    if any(token.level > limits.DEEPEST_NESTING for token in tokens):
        raise limits.too_deep(name)
    # The time that a run of brackets takes grows with the nesting allowed, so lines keep the parser's default.
    line_parser = MarkdownIt("commonmark").enable("strikethrough")
    for token in tokens:
        if token.type == "inline":
            token.children = line_parser.parseInline(token.content, links)[0].children
    reading.blocks = _with_notes_in_place(list(_blocks(tokens, name)), reading.source_lines)
    return reading


def _with_notes_in_place(blocks: Sequence[Block], source: Sequence[str]) -> list[Block]:
    """A footnote, with its indented paragraphs, is mostly written at the end, under a heading that is not its own."""
    kept: list[Block] = []
    bearers: dict[str, Block] = {}
    notes: dict[int, list[Block]] = {}
    bearer = None
    for block in blocks:
        lines = block.parts[0].lines
        if note := _FOOTNOTE.match(block.text):
            bearer = bearers.get(note[1])
        elif bearer and not (lines and source[lines[0] - 1].startswith(("    ", "\t"))):
            bearer = None
        (notes.setdefault(id(bearer), []) if bearer else kept).append(block)
        if not bearer and not note:
            bearers.update(dict.fromkeys(_NOTE_MARK.findall(block.text), block))
    return list(with_notes(kept, notes))


def without_struck_text(text: str) -> str:
    """Markdown as it is written, line for line, less what it strikes out."""
    return _STRUCK.sub(lambda found: "\n" * found[0].count("\n"), text)


def _blocks(tokens: Sequence[Token], name: str) -> Iterator[Block]:
    depth, marker = 0, ""
    rows: list[Row] = []
    cells: list[str] = []
    for index, token in enumerate(tokens):
        first = token.map[0] + 1 if token.map else 0
        if token.type.startswith("list_item"):
            depth += token.nesting
            marker = f"{token.info}{token.markup}" if token.info else ""
        elif token.type == "tr_open":
            cells = []
            rows.append(Row(cells, not rows, (first, first)))
        elif token.type == "table_close":
            yield from table_blocks(rows)
            rows = []
        elif token.type in ("fence", "code_block"):
            yield from preformatted_blocks(token.content.split("\n"), first + (token.type == "fence"))
        elif token.type == "html_block":
            yield from html_blocks(token.content, name, first)
        elif token.type == "inline" and rows:
            cells.append(" ".join(as_words(line.text) for line in _lines(token, name)))
        elif token.type == "inline":
            lines, opening = _lines(token, name), tokens[index - 1]
            kind: Kind = "heading" if opening.type == "heading_open" else "item" if depth else "paragraph"
            if kind == "heading":
                lines[-1].text = _HEADING_ATTRIBUTES.sub("", lines[-1].text)
            yield from paragraph_blocks(lines, kind, int(opening.tag[1]) if kind == "heading" else depth, marker)
            marker = ""


def _lines(inline: Token, name: str) -> list[Line]:
    first, last = (inline.map[0] + 1, inline.map[1]) if inline.map else (0, 0)
    number, bold = first, 0
    lines = [Line(lines=(first, first))]
    children = _with_products(list(_with_whole_icons(inline.children or ())))
    closed = {child.content.lower() for child in children if child.type == "html_inline"}
    within: Counter[str] = Counter()
    for child in children:
        tag = _TAG.match(child.content.lower()) if child.type == "html_inline" else None
        if child.type in ("softbreak", "hardbreak") or (tag and tag[2] == "br"):
            number += tag is None
            forced = child.type != "softbreak" or (lines[-1].after_break and not lines[-1].text)
            lines.append(Line(lines=(number, number), after_break=forced))
        elif child.tag == "strong":
            bold += child.nesting
        elif child.tag == "s":
            within["s"] += child.nesting
        elif tag and (tag[2] in ("script", "style") or _KNOWN_TAG.fullmatch(tag[2])):  # "<unit name>" stays
            within[tag[2]] = not tag[1] and f"</{tag[2]}>" in closed
        elif any(within[one] > 0 for one in ("script", "style", *STRUCK_TAGS)):
            continue
        elif child.type == "image":
            lines[-1].add(picture(child.content, str(child.attrs.get("title", ""))), bold > 0)
        elif child.type == "html_whole":
            lines[-1].add(inline_text(child.content, name, lines[-1].text), bold > 0)
        else:
            script = next((script for one, script in SCRIPT_TAGS.items() if within[one]), None)
            lines[-1].add(child.content, bold > 0, script=script)
    for line in lines:
        line.after_break |= bool(_FOOTNOTE.match(line.text))
    if number != first + inline.content.count("\n"):  # a code span, link or tag hides a line end
        for line in lines:
            line.lines = (line.lines[0], min(last, line.lines[0] + last - number)) if line.lines else None
    return lines


def _with_whole_icons(children: Sequence[Token]) -> Iterator[Token]:
    """A picture, an equation or an empty element in HTML as one token, for the HTML reader."""
    tags = [child.content.lower() if child.type == "html_inline" else "" for child in children]
    ends = {tag[2:-1]: at for at, tag in enumerate(tags) if tag.startswith("</")}
    at = 0
    while at < len(children):
        tag = _TAG.match(tags[at])
        name, end = tag[2] if tag and not tag[1] else "", at
        if f"</{name}>" in tags[at + 1 : at + 2] or (name in ("svg", "math") and ends.get(name, 0) > at):
            end = next((one for one in range(at, len(tags)) if tags[one] == f"</{name}>"), at)
        if name == "img" or end > at:
            yield Token("html_whole", "", 0, content="".join(child.content for child in children[at : end + 1]))
        else:
            yield children[at]
        at = end + 1


def _with_products(children: Sequence[Token]) -> list[Token]:
    """The stars of 2*3*4 are no emphasis."""
    tokens = list(children)
    are_signs: list[bool] = []
    for index, token in enumerate(children):
        if token.tag != "em":
            continue
        if token.nesting > 0:
            around = (children[index - 1].content[-1:] if index else "") + children[index + 1].content[:1]
            are_signs.append(len(around) == 2 and around.isalnum() and not around.isalpha())
        if are_signs[-1] if token.nesting > 0 else are_signs.pop():
            tokens[index] = Token("text", "", 0, content=token.markup)
    return tokens
