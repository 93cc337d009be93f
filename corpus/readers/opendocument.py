"""ODT, and the sheets of an ODS file."""

import posixpath
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import chain

from corpus.readers.archives import Archive, Element, tag, within
from corpus.readers.blocks import Block, Kind, Reading, unread_block
from corpus.readers.equations import equation
from corpus.readers.grids import Cell, as_note, grid_blocks, grid_rows, with_tabbed_tables
from corpus.readers.icons import picture
from corpus.readers.lines import Line, typed_blocks
from corpus.readers.lists import Level, next_label
from corpus.readers.symbols import in_font
from corpus.readers.tables import MOST_COLUMNS, Row
from corpus.readers.word_styles import Font, whole_number

_NOT_TEXT = {"tracked-changes", "annotation", "table-of-content", "alphabetical-index", "number", "hidden-text"}
_SHAPES = {"frame", "custom-shape", "g", "rect", "ellipse", "line", "polygon", "path", "connector", "control"}
_WHITE_SPACE = re.compile(r"[ \t\r\n]+")
_MOST_REPEATS = 100

Settings = dict[str, str]


def read(content: bytes, name: str) -> Reading:
    walker = _Walker(Archive(content, name))
    return Reading(walker.blocks(walker.body))


def sheet_rows(archive: Archive) -> Iterator[tuple[str, list[Row]]]:
    """Each sheet that is not hidden, with its name."""
    walker = _Walker(archive)
    for table in within(walker.body, {"table"}, ()):
        if walker.style(table, "table").get("display") != "false":
            numbered = list(walker.rows(table))
            rows = grid_rows(cells for _, cells in numbered)
            lines = ((number, number) for number, _ in numbered)
            yield _own(table).get("name", ""), [replace(row, lines=at) for row, at in zip(rows, lines, strict=True)]


def _own(element: Element) -> Settings:
    return {name.rpartition("}")[2]: setting for name, setting in element.attrib.items()}


def _level(element: Element) -> Level:
    own = _own(element)
    depth, series = whole_number(own.get("level")), own.get("num-format", "")
    shown = range(max(1, depth + 1 - (whole_number(own.get("display-levels")) or 1)), depth + 1)
    pattern = own.get("num-prefix", "") + ".".join(f"%{level}" for level in shown) + own.get("num-suffix", "")
    pattern = re.sub(r"(%\d)%", r"\1", own.get("num-list-format", "")) or pattern
    start = whole_number(own.get("start-value", "1"))
    return Level(pattern if series else "", series.partition(",")[0], start, own.get("is-legal") == "true")


def _levels(style: Element) -> dict[int, Level]:
    return {whole_number(_own(level).get("level")) - 1: _level(level) for level in style}


class _Walker:
    def __init__(self, archive: Archive) -> None:
        if archive.xml("META-INF/manifest.xml").find(".//{*}encryption-data") is not None:
            raise archive.encrypted()
        self.archive, content = archive, archive.xml("content.xml")
        self.body = content.find("{*}body")
        if self.body is None:
            raise archive.damaged()
        for section in self.body.findall(".//{*}section"):
            if _own(section).get("display") == "none":
                section.clear()
        common = archive.xml("styles.xml")
        definitions = list(chain(common.iterfind("{*}styles/*"), content.iterfind("{*}automatic-styles/*")))
        self.styles = {(_own(one).get("family"), _own(one).get("name")): one for one in definitions}
        self.outline = next((_levels(one) for one in definitions if tag(one) == "outline-style"), {})
        self.heading_counts: dict[int, int] = {}
        self.counts: dict[str | None, dict[int, int]] = {}
        """Of the lists so far, by their ids and by their styles' names."""
        self.settings = cache(self._settings)

    def style(self, element: Element, family: str) -> Settings:
        return self.settings(family, _own(element).get("style-name"))

    def _settings(self, family: str, name: str | None) -> Settings:
        settings: Settings = {}
        for _ in range(20):  # styles may be based on each other
            if name is None or (style := self.styles.get((family, name))) is None:
                break
            own = {key: setting for part in (style, *style) for key, setting in _own(part).items()}
            settings = own | settings
            name = own.get("parent-style-name")
        return settings

    def blocks(self, container: Element, in_cell: bool = False) -> list[Block]:
        blocks: list[Block] = []
        for element in within(container, {"p", "h", "list", "table", *_SHAPES}, _NOT_TEXT):
            blocks += self._block(element, in_cell)
        return blocks if in_cell else list(with_tabbed_tables(blocks))

    def _block(self, element: Element, in_cell: bool, label: str | None = None, depth: int = 0) -> list[Block]:
        if tag(element) == "table":
            return grid_blocks([cells for _, cells in self.rows(element)])
        if tag(element) == "list":
            return list(self._list(element, in_cell))
        if tag(element) in _SHAPES:
            return self.blocks(element) if element.find(".//{*}p") is not None else self._picture_mark(element)
        style, own = self.style(element, "paragraph"), _own(element)
        rank = whole_number(own.get("outline-level", "1")) if tag(element) == "h" else None
        if rank and label is None and own.get("is-list-header") != "true" and style.get("list-style-name") != "":
            if own.get("restart-numbering") == "true":
                self.heading_counts[rank - 1] = whole_number(own.get("start-value", "1")) - 1
            label = next_label(self.outline, self.heading_counts, rank - 1)
        rank = 0 if "Title" in (own.get("style-name"), style.get("parent-style-name")) else rank
        kind: Kind = "heading" if rank is not None else "paragraph" if label is None else "item"
        lines: list[Line] = [Line()]
        asides: list[Block] = []
        self._inline(element, _changed(Font(size=12), style), lines, asides, in_cell)
        return typed_blocks(lines, kind, depth if rank is None else rank, label or "") + asides

    @staticmethod
    def _picture_mark(shape: Element) -> list[Block]:
        return [] if next(within(shape, {"image", "object", "object-ole"}, ()), None) is None else [unread_block()]

    def _list(
        self,
        element: Element,
        in_cell: bool,
        depth: int = 0,
        name: str | None = None,
        counts: dict[int, int] | None = None,
    ) -> Iterator[Block]:
        own, first = _own(element), element.find(".//{*}p")
        name = own.get("style-name", name)
        if name is None and first is not None:
            name = self.style(first, "paragraph").get("list-style-name")
        if counts is None:
            earlier = own.get("continue-list") or (name if own.get("continue-numbering") == "true" else "")
            counts = self.counts[name] = self.counts[own.get("id")] = self.counts.get(earlier, {})
        levels = _levels(self.styles.get((None, name), ()))
        for item in element:
            if start := _own(item).get("start-value"):
                counts[depth] = whole_number(start) - 1
            for index, child in enumerate(within(item, {"p", "h", "list"}, _NOT_TEXT)):
                if tag(child) == "list":
                    yield from self._list(child, in_cell, depth + 1, name, counts)
                else:
                    is_counted = index == 0 and tag(item) == "list-item"
                    yield from self._block(
                        child, in_cell, next_label(levels, counts, depth) if is_counted else "", depth
                    )

    def _inline(self, element: Element, font: Font, lines: list[Line], asides: list[Block], in_cell: bool) -> None:
        def add(text: str) -> None:
            if not (font.hidden or font.struck):
                lines[-1].add(unicodedata.normalize("NFC", text), font.bold, font.size, font.script)

        add(in_font(_WHITE_SPACE.sub(" ", element.text or ""), font.family))
        for child in element:
            if tag(child) == "line-break":
                lines.append(Line(after_break=True))
            elif tag(child) in ("s", "tab"):
                add(" " if tag(child) == "s" else "\t")
            elif tag(child) == "note":
                asides += as_note(self.blocks(child), in_cell)
            elif tag(child) == "frame" and (formula := self._formula(child)) is not None:
                add(equation(formula, lines[-1].text))
            elif tag(child) in _SHAPES:
                blocks = self._block(child, in_cell) if child.find("{*}image") is None else [unread_block()]
                if blocks == [unread_block()] and _own(child).get("anchor-type", "as-char") == "as-char":
                    add(picture(child.findtext("{*}desc"), child.findtext("{*}title")))
                else:
                    asides += blocks
            elif tag(child) not in _NOT_TEXT:
                self._inline(child, _changed(font, self.style(child, "text")), lines, asides, in_cell)
            add(in_font(_WHITE_SPACE.sub(" ", child.tail or ""), font.family))

    def _formula(self, frame: Element) -> Element | None:
        for held in frame.iterfind("{*}object"):
            path = posixpath.normpath(f"{_own(held).get('href')}/content.xml")
            root = held[0] if len(held) else self.archive.xml(path)
            if tag(root) == "math":
                return root
        return None

    def rows(self, table: Element) -> Iterator[tuple[int, list[Cell]]]:
        """Each with its number. A spreadsheet pads its sheets with a million repeats of an empty one."""
        number = 1
        for row in within(table, {"table-row"}, ()):
            cells: list[Cell] = []
            for element in row.iterfind("{*}table-cell"):
                own = _own(element)
                columns, rows, repeats = (
                    whole_number(own.get(f"number-{count}")) or 1
                    for count in ("columns-spanned", "rows-spanned", "columns-repeated")
                )
                cell = Cell(
                    self.blocks(element, in_cell=True), columns, rows, tag(row.getparent()) == "table-header-rows"
                )
                cells += [cell] * min(repeats, max(MOST_COLUMNS - len(cells), 1))
            if len(cells) >= MOST_COLUMNS:
                cells = cells[: max((at + 1 for at, cell in enumerate(cells) if cell.blocks), default=0)]
            repeats = whole_number(_own(row).get("number-rows-repeated")) or 1
            yield from ((number + at, cells) for at in range(min(repeats, _MOST_REPEATS)))
            number += repeats


def _changed(font: Font, style: Settings) -> Font:
    weight, size, position = (style.get(name, "") for name in ("font-weight", "font-size", "text-position"))
    length, rise = re.fullmatch(r"(\d+\.?\d*)(pt|%)", size), position.partition(" ")[0]
    is_level = rise.strip("0.%") == ""
    return Font(
        weight in ("bold", "600", "700", "800", "900") if weight else font.bold,
        font.size if not length else float(length[1]) * (1 if length[2] == "pt" else font.size / 100),
        font.hidden or style.get("display") == "none",
        style.get("text-line-through-style", "solid" if font.struck else "none") != "none",
        font.script if not position else None if is_level else "sub" if rise.startswith(("sub", "-")) else "super",
        re.sub(r"(?<=[a-z])\d+$", "", style.get("font-name", "")) or font.family,  # "Symbol1" is a variant's name
    )
