"""What a DOCX file's styles and list definitions say about a paragraph."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from corpus.readers.archives import Element
from corpus.readers.lists import Level, next_label
from corpus.readers.scripts import Script

_HEADING = re.compile(r"heading (\d)")
_BODY_OUTLINE_LEVEL = 9
_LIST_LEVELS = 9
SCRIPTS: dict[str, Script] = {"superscript": "super", "subscript": "sub"}
_FIRST_NUMERALS = {
    "decimalZero": "01",
    "lowerLetter": "a",
    "upperLetter": "A",
    "lowerRoman": "i",
    "upperRoman": "I",
    "russianLower": "а",
    "russianUpper": "А",
}


@cache
def _path(path: str) -> str:
    # Any namespace will do: strict and transitional files use different ones.
    return "/".join(step if step == "." else "{*}" + step for step in path.split("/"))


def value(element: Element, path: str, attribute: str = "val") -> str | None:
    found = element.find(_path(path))
    return None if found is None else found.get(found.tag[: found.tag.find("}") + 1] + attribute, "")


def is_on(element: Element, path: str) -> bool | None:
    setting = value(element, path)
    return None if setting is None else setting not in ("0", "false", "off")


def whole_number(text: str | None) -> int:
    return int(text) if text and text.isdecimal() and len(text) < 7 else 0


def _inherited(chain: Sequence[Element], path: str) -> str | None:
    return next((found for element in chain if (found := value(element, path)) is not None), None)


@dataclass(frozen=True)
class Font:
    bold: bool = False
    size: float = 10
    hidden: bool = False
    struck: bool = False
    script: Script | None = None
    family: str | None = None

    def changed_by(self, element: Element) -> "Font":
        properties = element.find(_path("rPr"))
        if properties is None:
            return self

        def switched(inherited: bool, *paths: str) -> bool:
            settings = [setting for path in paths if (setting := is_on(properties, path)) is not None]
            return any(settings) if settings else inherited

        alignment = value(properties, "vertAlign")
        return Font(
            switched(self.bold, "b"),
            whole_number(value(properties, "sz")) / 2 or self.size,
            switched(self.hidden, "vanish"),
            switched(self.struck, "strike", "dstrike"),
            self.script if alignment is None else SCRIPTS.get(alignment),
            value(properties, "rFonts", "ascii") or value(properties, "rFonts", "hAnsi") or self.family,
        )


@dataclass(frozen=True)
class ParagraphStyle:
    rank: int | None
    """A heading's level, with 0 for the title."""
    is_contents: bool
    list_id: str | None
    list_level: int
    style_id: str | None
    """Where it names no level, the list's level that names this style is meant."""
    font: Font


class Styles:
    def __init__(self, root: Element) -> None:
        self.by_id = {value(style, ".", "styleId"): style for style in root.iterfind(_path("style"))}
        self.default = next(
            (key for key, style in self.by_id.items() if (value(style, "name") or "").lower() == "normal"), None
        )
        defaults = root.find(_path("docDefaults/rPrDefault"))
        self.font = Font() if defaults is None else Font().changed_by(defaults)

    def of_paragraph(self, paragraph: Element) -> ParagraphStyle:
        style_id = value(paragraph, "pPr/pStyle") or self.default
        styles = self._chain(style_id)
        name = ((value(styles[0], "name") if styles else style_id) or "").lower()
        chain = [paragraph, *styles]
        outline, heading = _inherited(chain, "pPr/outlineLvl"), _HEADING.fullmatch(name)
        rank = 0 if name == "title" else int(heading[1]) if heading else None
        if rank is None and outline and whole_number(outline) < _BODY_OUTLINE_LEVEL:
            rank = whole_number(outline) + 1
        level = _inherited(chain, "pPr/numPr/ilvl")
        return ParagraphStyle(
            rank,
            name.startswith("toc "),
            _inherited(chain, "pPr/numPr/numId"),
            min(whole_number(level), _LIST_LEVELS - 1),
            style_id if level is None else None,
            self._font(self.font, styles),
        )

    def of_run(self, run: Element, paragraph: ParagraphStyle) -> Font:
        return self._font(paragraph.font, [run, *self._chain(value(run, "rPr/rStyle"))])

    @staticmethod
    def _font(font: Font, chain: Sequence[Element]) -> Font:
        for element in reversed(chain):
            font = font.changed_by(element)
        return font

    def _chain(self, style_id: str | None) -> list[Element]:
        chain: list[Element] = []
        while style_id and style_id in self.by_id and len(chain) < 20:  # styles may be based on each other
            chain.append(self.by_id[style_id])
            style_id = value(chain[-1], "basedOn")
        return chain


class Numbering:
    """Counts the paragraphs of each list as Word does, since the file does not hold the numbers that it shows."""

    def __init__(self, root: Element, styles: Element) -> None:
        self.lists = {value(entry, ".", "numId"): entry for entry in root.iterfind(_path("num"))}
        self.definitions = {value(entry, ".", "abstractNumId"): entry for entry in root.iterfind(_path("abstractNum"))}
        self.list_styles = {value(style, ".", "styleId"): value(style, "pPr/numPr/numId") for style in styles}
        self.counts: dict[Element, dict[int, int]] = defaultdict(dict)
        self.begun: dict[str, tuple[Element, dict[int, Level], dict[str | None, int]]] = {}

    def next_label(self, style: ParagraphStyle) -> str | None:
        """None outside a list, and empty for a bullet."""
        if style.list_id is None or style.list_id not in self.lists:
            return None
        if style.list_id not in self.begun:
            self.begun[style.list_id] = self._begin(self.lists[style.list_id])
        definition, levels, depths = self.begun[style.list_id]
        return next_label(levels, self.counts[definition], depths.get(style.style_id or "", style.list_level))

    def _begin(self, entry: Element) -> tuple[Element, dict[int, Level], dict[str | None, int]]:
        definition: Element = self.definitions.get(value(entry, "abstractNumId"), entry)
        if link := value(definition, "numStyleLink"):
            named = (other for other in self.definitions.values() if value(other, "styleLink") == link)
            listed = value(self.lists.get(self.list_styles.get(link), entry), "abstractNumId")
            definition = next(named, self.definitions.get(listed, definition))
        elements = [*definition.iterfind(_path("lvl")), *entry.iterfind(_path("lvlOverride/lvl"))]
        by_depth = {whole_number(value(level, ".", "ilvl")): level for level in elements}
        for override in entry.iterfind(_path("lvlOverride")):
            if start := value(override, "startOverride"):
                self.counts[definition][whole_number(value(override, ".", "ilvl"))] = whole_number(start) - 1
        levels = {depth: _level(level) for depth, level in by_depth.items()}
        return definition, levels, {value(level, "pStyle"): depth for depth, level in by_depth.items()}


def _level(element: Element) -> Level:
    series, restart = value(element, "numFmt") or "", value(element, "lvlRestart")
    return Level(
        "" if series in ("bullet", "none") else value(element, "lvlText") or "",
        _FIRST_NUMERALS.get(series, "1"),
        whole_number(value(element, "start")),
        bool(is_on(element, "isLgl")),
        None if restart is None else whole_number(restart),
    )
