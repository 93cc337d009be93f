"""HTML, by the standard library's parser, which alone tells the line of every piece of text."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from html.parser import HTMLParser
from xml.etree import ElementTree

from corpus.readers import limits, looks
from corpus.readers.blocks import Block, Kind, Part, Reading, has_words, tidy
from corpus.readers.equations import equation
from corpus.readers.footnotes import with_notes
from corpus.readers.grids import Cell, grid_blocks
from corpus.readers.icons import PICTURE, as_words
from corpus.readers.lines import Line, paragraph_blocks
from corpus.readers.lists import numeral
from corpus.readers.plain import preformatted_blocks
from corpus.readers.scripts import Script, in_script
from corpus.readers.symbols import in_font

_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_BLOCKS = {
    *_HEADINGS,
    *("address", "article", "aside", "blockquote", "body", "center", "details", "div", "fieldset", "figcaption"),
    *("figure", "footer", "form", "header", "hr", "main", "nav", "p", "pre", "section", "summary"),
    *("dd", "dl", "dt", "li", "ol", "ul", "caption", "table", "tbody", "td", "tfoot", "th", "thead", "tr"),
}
_NOT_TEXT = {"script", "style", "template", "noscript", "title", "nav", "select", "textarea", "iframe"}
_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "param", "source", "track", "wbr"}
# An opening tag ends these open ones, looking no further up than the second set.
_IMPLIED_ENDS = {
    "li": ({"li"}, {"ul", "ol"}),
    "dt": ({"dt", "dd"}, {"dl"}),
    "dd": ({"dt", "dd"}, {"dl"}),
    "td": ({"td", "th"}, {"table"}),
    "th": ({"td", "th"}, {"table"}),
    "tr": ({"tr"}, {"table"}),
    "tbody": ({"thead", "tbody"}, {"table"}),
}
_ESCAPED_LINE_END = re.compile(r"&#0*10(?!\d);?|&#x0*a(?![\da-f]);?|&NewLine;", re.IGNORECASE)
_MARKED_SECTION = re.compile(r"<!\[(?!CDATA\[)")
_REVERSED = re.compile(r"<ol\s[^<>]*reversed", re.IGNORECASE)
_NOTE_LINK = re.compile(r"#.*(?:fn|ftn|edn|note)", re.IGNORECASE)


@dataclass
class _Element:
    tag: str
    attributes: dict[str, str | None]
    hidden: bool = False
    script: Script | None = None
    font: str = ""
    size: float = 0
    bold: bool = False
    tree: ElementTree.Element | None = None
    """Within MathML or SVG, which is read as a whole."""
    start: tuple[int, int] = (0, 0)
    """How many lines its block had when it opened, and how long the last was."""
    cell: Cell = field(default_factory=Cell)
    rows: list[list[Cell]] = field(default_factory=list)
    count: int = 0
    """An ordered list's last number, or how many rows its table had before a group of them."""
    position: tuple[int, int] = (0, 0)
    """Of an ordered list, in the source."""

    @property
    def step(self) -> int:
        return -1 if "reversed" in self.attributes else 1

    def number(self, attribute: str, default: int) -> int:
        value = (self.attributes.get(attribute) or "").strip()
        return int(value) if value.isdecimal() and len(value) < 7 else default


def read(text: str, name: str) -> Reading:
    if "<!ENTITY" in text[: max(text.find("<html"), 0) or 4096]:
        raise limits.declares_entities(name)
    parser = _Parser(name, 1, looks.Looks())
    return Reading(parser.parse(text), tidy(parser.page_title) or None)


def html_blocks(text: str, name: str, first_line: int, styles: looks.Looks | None = None) -> list[Block]:
    return _Parser(name, first_line, styles or looks.Looks()).parse(text)


def inline_text(text: str, name: str, before: str) -> str:
    """What some markup within a line of another format adds to that line."""
    parser = _Parser(name, 1, looks.Looks())
    parser.lines = [Line(before, (1, 1))]
    parser.feed(text.replace("\n", " ") + "<wbr>")
    return " ".join(line.text for line in parser.lines)[len(before) :]


class _Parser(HTMLParser):
    def __init__(self, name: str, first_line: int, styles: looks.Looks) -> None:
        super().__init__()
        self.name, self.first_line, self.looks = name, first_line, styles
        self.open = [_Element("", {}, size=12 * styles.is_book)]
        self.page_title = ""
        self.lines: list[Line] = []
        self.marker = ""
        self.bold = 0
        self.after_break = self.after_space = False
        self.link = ""
        """The address of the link that is open."""
        self.note_marks: dict[str, str] = {}
        """In the open block, by the id that each links to."""
        self.anchors: list[str] = []
        """The names and ids of the open block's links."""
        self.list_lengths: Counter[tuple[int, int]] = Counter()
        self.annotated: dict[str, tuple[Block, str]] = {}
        self.notes: dict[int, list[Block]] = {}
        """By the identity of the block that each is to follow."""
        self.linked: set[bool] = set()
        """Whether the block's words are within links to this page, outside them, or both."""

    def parse(self, text: str) -> list[Block]:
        if _REVERSED.search(text):  # such a list counts down from its length
            counting = _Parser(self.name, self.first_line, self.looks)
            counting._feed_whole(text)
            self.list_lengths = counting.list_lengths
        self._feed_whole(text)
        return list(with_notes(self.open[0].cell.blocks, self.notes))

    def _feed_whole(self, text: str) -> None:
        # The last tag flushes the text before it. `close` is avoided: it is quadratic on unfinished markup.
        self.feed(_MARKED_SECTION.sub("<!x[", _ESCAPED_LINE_END.sub(" ", text)) + "<hr>")
        self._close_from(1)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes, tag = dict(attrs), tag.removeprefix("m:").removeprefix("mml:")
        if tag in _BLOCKS:
            self._flush()
            self._close_open(*_IMPLIED_ENDS.get(tag, ({"p", *_HEADINGS}, _BLOCKS - {"p"})))
        self._mark_inline(tag, attributes, opening=True)
        element = self._element(tag, attributes)
        if tag in ("img", "embed"):
            self._add_icon(element, "")
        # Old pages leave <font> and the like open by the hundred, so deep down only those that matter are kept.
        matters = tag in _BLOCKS or element.hidden or element.script or element.tree is not None
        if tag in _VOID or (len(self.open) > limits.DEEPEST_NESTING // 2 and not matters):
            return
        self._enter(element)
        self.open.append(element)
        if len(self.open) > limits.DEEPEST_NESTING:
            raise limits.too_deep(self.name)

    def _element(self, tag: str, attributes: dict[str, str | None]) -> _Element:
        parent, style = self.open[-1], self.looks.style(attributes)
        element = _Element(
            tag,
            attributes,
            parent.hidden or (tag in _NOT_TEXT and parent.tree is None) or looks.is_void(tag, attributes, style),
            None if tag in _BLOCKS else looks.script_of(tag, attributes, style) or parent.script,
            looks.font_of(attributes, style) or parent.font,
            start=(len(self.lines), len(self.lines[-1].text) if self.lines else 0),
        )
        if self.looks.is_book:
            element.size = looks.size_of(style) or parent.size
            element.bold = style["font-weight"] in ("bold", "700") if "font-weight" in style else parent.bold
        if tag in ("math", "svg") or (parent.tree is not None and tag not in _BLOCKS):
            element.tree = ElementTree.Element(tag, {name: value or "" for name, value in attributes.items()})
            if parent.tree is not None:
                parent.tree.append(element.tree)
        return element

    def handle_endtag(self, tag: str) -> None:
        tag = tag.removeprefix("m:").removeprefix("mml:")
        self._mark_inline(tag, {}, opening=False)
        if tag in ("div", "td") and tag == self.open[-1].tag and self.open[-1].start == (0, 0) and not self.lines:
            self._add_icon(self.open[-1], "")
        if tag in _BLOCKS:
            self._flush()
        barriers = set() if tag == "table" else {"table"} if tag in _BLOCKS or self.open[-1].hidden else _BLOCKS
        self._close_open(_HEADINGS if tag in _HEADINGS else {tag}, barriers)

    def handle_data(self, data: str) -> None:
        element = self.open[-1]
        if element.tree is not None:
            element.tree.text = (element.tree.text or "") + data.strip("\n\t")
        elif element.tag == "title":
            self.page_title += data
        elif element.tag == "style":
            self.looks.learn(data)
        elif not element.hidden:
            if has_words(data):
                self.linked.add(
                    self.link.startswith("#") or (self.looks.is_book and bool(self.link) and ":" not in self.link)
                )
            before, is_mark = self.lines[-1].text[-1:] if self.lines else "", False
            if "#" in self.link and data.isdecimal() and (element.script or before.isalnum() or before in tuple(".,)")):
                data = in_script(data, "super", "")
                is_mark = self.looks.is_book
            if data.strip("[]").isdigit() and (is_mark or _NOTE_LINK.search(self.link)):
                self.note_marks[self.link.partition("#")[2]] = in_script(data, element.script, "")
            self._add(in_font(data, element.font))

    def _add(self, data: str) -> None:
        element = self.open[-1]
        first = self.getpos()[0] + self.first_line - 1
        for number, text in enumerate(data.split("\n"), first):
            last = self.lines[-1] if self.lines and not self.after_break else None
            if last and last.lines and number == first and not self.after_space and text[:1].strip():
                last.lines = (last.lines[0], number)  # a line's end within a tag parts no word or number
            self.after_space = not text[-1:].strip()
            if not (last and last.lines and last.lines[1] == number):
                if not text.strip():
                    continue
                self.lines.append(Line("", (number, number), self.after_break, may_open=False))
                self.after_break = False
            self.lines[-1].add(text, self.bold > 0 or element.bold, element.size, element.script)

    def _add_icon(self, element: _Element, text: str) -> None:
        icon = None if element.hidden else looks.icon_of(element.tag, element.attributes, text)
        follows_figure = bool(self.lines) and self.lines[-1].text.rstrip()[-1:].isdigit()
        if icon and not self._nearest("button") and (follows_figure or not looks.is_ornament(element.attributes)):
            self._add(icon)

    def _end_inline(self, element: _Element) -> None:
        if element.hidden or self.open[-1].tree is not None:
            return
        count, length = element.start
        if element.tree is not None and element.tag == "math":
            self._add(equation(element.tree, self.lines[-1].text if self.lines else "").replace("\n", " "))
        elif element.tree is not None:
            self._add_icon(element, element.tree.findtext("title") or "")
        elif len(self.lines) == count:
            text = self.lines[-1].text[length:].strip() if count else ""
            if text and looks.icon_of(element.tag, element.attributes, text):
                self.lines[-1].text, self.lines[-1].raised = self.lines[-1].text[:length], None
            self._add_icon(element, text)

    def _mark_inline(self, tag: str, attributes: dict[str, str | None], opening: bool) -> None:
        if tag == "br":
            self.after_break = True
        elif tag in ("b", "strong"):
            self.bold = max(0, self.bold + (1 if opening else -1))
        elif tag == "a":
            self.link = attributes.get("href") or ""
            self.anchors += filter(None, (attributes.get("id"), attributes.get("name")))
        elif tag == "q":
            self.handle_data("“" if opening else "”")

    def _enter(self, element: _Element) -> None:
        table = self._nearest("table") if element.tag in ("thead", "tbody", "tr", "td", "th") else None
        if element.tag == "ol":
            element.position = self.getpos()
            start = element.number("start", self.list_lengths[element.position] if element.step < 0 else 1)
            element.count = start - element.step
        elif element.tag == "li" and (parent := self._nearest("ol", "ul")) and parent.tag == "ol":
            parent.count = element.number("value", parent.count + parent.step)
            self.list_lengths[parent.position] += 1
            first = looks.first_numeral(parent.attributes, self.looks.style(parent.attributes))
            self.marker = f"{numeral(parent.count, first)}."
        elif table and element.tag in ("thead", "tbody"):
            element.count = len(table.rows)
        elif table:
            if element.tag == "tr" or not table.rows:
                table.rows.append([])
            if element.tag != "tr":
                is_header = element.tag == "th" or (self._nearest("thead", "table") or table).tag == "thead"
                rows = element.number("rowspan", 1) or limits.MOST_LINES  # 0 reaches to the end of its group
                element.cell = Cell([], element.number("colspan", 1), rows, is_header)
                table.rows[-1].append(element.cell)

    def _nearest(self, *tags: str) -> _Element | None:
        return next((element for element in reversed(self.open) if element.tag in tags), None)

    def _holder(self) -> list[Block]:
        cell = self._nearest("td", "th") if self._nearest("table") else None
        return (cell or self.open[0]).cell.blocks

    def _close_open(self, tags: set[str], barriers: set[str]) -> None:
        for index in range(len(self.open) - 1, 0, -1):
            if self.open[index].tag in tags:
                self._close_from(index)
                return
            if self.open[index].tag in barriers:
                return

    def _close_from(self, index: int) -> None:
        while len(self.open) > index:
            element = self.open.pop()
            if element.tag == "table":
                self._end_table(element.rows)
            elif element.tag in ("thead", "tbody") and (table := self._nearest("table")):
                for left, row in enumerate(reversed(table.rows[element.count :]), 1):
                    for cell in row:
                        cell.rows = min(cell.rows, left)
            elif element.tag == "li":
                self.marker = ""
            elif element.tag not in _BLOCKS:
                self._end_inline(element)

    def _end_table(self, rows: list[list[Cell]]) -> None:
        held = {id(block) for row in rows for cell in row for block in cell.blocks}
        blocks = _table(rows)
        self._holder().extend(blocks)
        gone = held - set(map(id, blocks))
        for key, (block, mark) in self.annotated.items():
            if id(block) in gone and blocks:
                self.annotated[key] = blocks[-1], mark

    def _flush(self) -> None:
        lines, is_menu = self.lines, self.linked == {True} and not self._nearest("td", "th")
        self.lines, self.after_break, self.linked = [], False, set()
        marks, anchors, self.note_marks, self.anchors = self.note_marks, self.anchors, {}, []
        for element in self.open:
            element.start = (-1, 0)  # one that holds a block is no icon
        if not lines:
            return
        heading, marker = self._nearest(*_HEADINGS), self.marker
        if any(PICTURE.sub("", line.text).strip() for line in lines):
            self.marker = ""
        if self._nearest("pre"):
            texts = {line.lines[0]: as_words(line.text) for line in lines if line.lines}
            first, last = min(texts), max(texts)
            self._holder().extend(
                preformatted_blocks([texts.get(number, "") for number in range(first, last + 1)], first)
            )
        elif heading or not is_menu:  # a menu or a table of contents is nothing but links
            depth = sum(element.tag in ("li", "dt", "dd") for element in self.open) + bool(self._nearest("dd"))
            kind: Kind = "heading" if heading else "item" if depth else "paragraph"
            blocks = paragraph_blocks(lines, kind, int(heading.tag[1]) if heading else depth, marker)
            if heading or not self._file_as_note(blocks, marker, anchors):
                self._holder().extend(blocks)
                if blocks:
                    self.annotated |= {key: (blocks[-1], mark) for key, mark in marks.items()}

    def _file_as_note(self, blocks: list[Block], marker: str, anchors: list[str]) -> bool:
        """Notes stand at the end of a page or chapter, under a heading that is not theirs."""
        keys = (
            element.attributes.get("id") or "" for element in self.open if element.tag in ("li", "aside", "div", "p")
        )
        key = next((key for key in (*keys, *anchors) if key in self.annotated), None)
        if not blocks or not key or self._nearest("table"):
            return False
        annotated, mark = self.annotated[key]
        if marker:
            blocks[0].parts[0] = Part(mark + blocks[0].parts[0].text.removeprefix(marker))
        self.notes.setdefault(id(annotated), []).extend(replace(block, kind="paragraph") for block in blocks)
        return True


def _table(rows: list[list[Cell]]) -> list[Block]:
    cells = [cell for row in rows for cell in row]
    lays_out_page = any(block.kind == "heading" for cell in cells if not cell.is_header for block in cell.blocks)
    return [block for cell in cells for block in cell.blocks] if lays_out_page else grid_blocks(rows)
