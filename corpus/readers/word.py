"""DOCX. Its XML is walked with lxml, for the libraries drop automatic numbers, and with them every rule's number."""

import posixpath
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

from corpus.documents import UNREAD
from corpus.readers.archives import Archive, Element, tag, within
from corpus.readers.blocks import Block, Kind, Reading, unread_block
from corpus.readers.equations import equation
from corpus.readers.grids import Cell, as_note, grid_blocks, with_tabbed_tables
from corpus.readers.icons import picture
from corpus.readers.lines import Line, typed_blocks
from corpus.readers.symbols import in_font
from corpus.readers.word_styles import Font, Numbering, Styles, is_on, value, whole_number

_CHARACTERS = {"tab": "\t", "ptab": "\t", "noBreakHyphen": "-"}
_NOT_TEXT = {"del", "moveFrom", "Fallback", "pPr", "rPr", "txbxContent"}
_PICTURES = {"blip", "imagedata", "chart", "relIds", "OLEObject"}
_FRACTION_FIELD = re.compile(r"\s*EQ\s+\\f\s*\((\w+)[,;]\s*(\w+)\)\s*", re.IGNORECASE)
_SYMBOL_FIELD = re.compile(r'\s*SYMBOL\s+(\d{1,4})\s+\\f\s*"([^"]+)"', re.IGNORECASE)


def read(content: bytes, name: str) -> Reading:
    archive = Archive(content, name)
    folder, main = posixpath.split(archive.main_part())
    document, styles, numbering, *notes = (
        archive.xml(f"{folder}/{part}")
        for part in (main, "styles.xml", "numbering.xml", "footnotes.xml", "endnotes.xml")
    )
    by_reference = {(f"{tag(note)}Reference", value(note, ".", "id")): note for part in notes for note in part}
    return Reading(_Walker(Styles(styles), Numbering(numbering, styles), by_reference).blocks(document))


def _within(element: Element, *tags: str) -> Iterator[Element]:
    return within(element, tags, _NOT_TEXT)


@dataclass
class _Walker:
    styles: Styles
    numbering: Numbering
    notes: dict[tuple[str, str | None], Element]
    lines: list[Line] = field(default_factory=lambda: [Line()])
    instruction: str = ""
    """Of the field that is open."""

    def blocks(self, container: Element, in_cell: bool = False) -> list[Block]:
        blocks: list[Block] = []
        elements = list(_within(container, "p", "tbl", "altChunk"))
        for element in elements:
            if tag(element) == "p":
                blocks += self._paragraph(element, in_cell, is_last=element is elements[-1])
            else:
                blocks += self._table(element) if tag(element) == "tbl" else [unread_block()]
        return blocks if in_cell else list(with_tabbed_tables(blocks))

    def _paragraph(self, paragraph: Element, in_cell: bool, is_last: bool) -> Iterator[Block]:
        style = self.styles.of_paragraph(paragraph)
        if style.is_contents:
            return
        floating = False
        for run in _within(paragraph, "r", "oMath"):
            font = self.styles.of_run(run, style)
            for child in () if font.hidden or font.struck else [run] if tag(run) == "oMath" else run:
                if tag(child) in ("br", "cr"):
                    self.lines.append(Line(after_break=True))
                elif next(_within(child, "anchor"), None) is not None:
                    floating |= _holds_picture(child)
                else:
                    text = unicodedata.normalize("NFC", self._text(child, font))
                    self.lines[-1].add(text, font.bold, font.size, font.script)
        # A paragraph whose end is deleted or hidden takes no number, and what is left of it runs on into the next.
        is_empty = not any(line.text.strip() for line in self.lines)
        is_gone = any(is_on(paragraph, f"pPr/rPr/{change}") for change in ("del", "moveFrom"))
        if is_last or not (is_gone or (is_empty and is_on(paragraph, "pPr/rPr/vanish"))):
            lines, self.lines = self.lines, [Line()]
            label = None if is_gone and is_empty else self.numbering.next_label(style)
            kind: Kind = "heading" if style.rank is not None else "paragraph" if label is None else "item"
            yield from typed_blocks(lines, kind, style.list_level if style.rank is None else style.rank, label or "")
        if floating:
            yield unread_block()
        for aside in _within(paragraph, "txbxContent", "footnoteReference", "endnoteReference"):
            if tag(aside) == "txbxContent":
                yield from self.blocks(aside)
            else:
                yield from as_note(self.blocks(self.notes.pop((tag(aside), value(aside, ".", "id")), ())), in_cell)

    def _text(self, element: Element, font: Font) -> str:
        before = self.lines[-1].text
        match tag(element):
            case "t":
                return in_font(element.text or "", font.family)
            case "sym":
                code = re.fullmatch(r"[0-9a-fA-F]{2,4}", value(element, ".", "char") or "")
                return in_font(chr(int(code[0], 16)), value(element, ".", "font")) if code else UNREAD
            case "oMath":
                return equation(element, before)
            case "drawing" | "pict" | "object" | "AlternateContent" if _holds_picture(element):
                described = next(_within(element, "docPr", "shape"), element)
                return picture(*map(described.get, ("descr", "alt", "title")))
            case "instrText":
                self.instruction += element.text or ""
            case "fldChar":
                instruction, self.instruction = self.instruction, ""
                return _drawn_by(instruction, before) if value(element, ".", "fldCharType") == "end" else ""
        return _CHARACTERS.get(tag(element), "")

    def _table(self, table: Element) -> list[Block]:
        rows: list[list[Cell]] = []
        above: dict[int, Cell] = {}
        for row in _within(table, "tr"):
            column = whole_number(value(row, "trPr/gridBefore"))
            rows.append([Cell(columns=column)] if column else [])
            for element in _within(row, "tc"):
                span = whole_number(value(element, "tcPr/gridSpan")) or 1
                cell = Cell(self.blocks(element, in_cell=True), span, is_header=bool(is_on(row, "trPr/tblHeader")))
                if not cell.blocks and value(element, "tcPr/vMerge") in ("", "continue") and column in above:
                    above[column].rows += 1
                elif not cell.blocks and value(element, "tcPr/hMerge") in ("", "continue") and rows[-1]:
                    rows[-1][-1].columns += span
                else:
                    above[column] = cell
                    rows[-1].append(cell)
                column += span
        return grid_blocks(rows)


def _holds_picture(element: Element) -> bool:
    return next(within(element, _PICTURES, _NOT_TEXT), None) is not None


def _drawn_by(instruction: str, before: str) -> str:
    """Of a field that keeps no result in the file."""
    if fraction := _FRACTION_FIELD.fullmatch(instruction):
        return " " * before[-1:].isdigit() + f"{fraction[1]}/{fraction[2]}"
    if symbol := _SYMBOL_FIELD.match(instruction):
        return in_font(chr(int(symbol[1])), symbol[2])
    return UNREAD if instruction.upper().split()[:1] == ["EQ"] else ""
