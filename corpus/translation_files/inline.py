"""Inline codes of XLIFF and TMX. In a segment's text a placeholder reads {1}, and a pair of tags <1>…</1>."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from itertools import count

from lxml import etree

from corpus.segments import Segment
from corpus.translation_files.entries import Code, Inline
from corpus.translation_files.xml_trees import Element, add_text, tag

TOKEN = re.compile(r"(</?[0-9]+>|\{\w+\})")
_OPENING, _CLOSING, _AROUND = {"bpt", "bx", "sc"}, {"ept", "ex", "ec"}, {"g", "pc", "hi"}
_ALONE = {"ph", "x", "ut"}


class UnitReader:
    """Reads the sides of one unit, in which the same code gets the same name."""

    def __init__(self, unit: Element, places: Mapping[Element, int]) -> None:
        self._places = places
        self._data = {data.get("id"): "".join(data.itertext()) for data in unit.iterfind("{*}originalData/{*}data")}
        self._names: dict[tuple[bool, str], str] = {}

    def side(self, element: Element | None, otherwise: Element) -> tuple[Segment, Inline | None]:
        """A missing one is empty, and stands where `otherwise` does."""
        if element is None:
            return Segment("", (otherwise.sourceline, otherwise.sourceline)), None
        self._inline = Inline(self._places[element], {}, {})
        self._open: dict[str, str] = {}
        self._unnamed: Counter[str] = Counter()
        last = element.sourceline + "".join(element.itertext()).count("\n")
        return Segment("".join(self._pieces(element)), (element.sourceline, last)), self._inline

    def _pieces(self, element: Element) -> Iterator[str]:
        yield element.text or ""
        for child in element.iterchildren():
            if tag(child):
                opening, closing = self._inline.tokens[self._places[child]] = self._tokens(child)
                yield opening
                if closing is not None:
                    yield from self._pieces(child)
                    yield closing
            yield child.tail or ""

    def _tokens(self, element: Element) -> tuple[str, str | None]:
        """What stands for its start and its end. The end is None where its content is no text."""
        kind, side = tag(element), element.get("pos")
        native = self._data.get(element.get("dataRef")) or "".join(element.itertext())
        link = element.get("rid") or element.get("startRef") or element.get("i") or element.get("id") or ""
        if kind in _AROUND:
            name = self._name(element, element.get("id") or element.get("x"), "", paired=True)
            start, end = (self._data.get(element.get(key), "") for key in ("dataRefStart", "dataRefEnd"))
            return self._kept(Code(name, "open", start)), self._kept(Code(name, "close", end))
        if kind in _OPENING or (kind == "it" and side in ("open", "begin")):
            name = self._open[link] = self._name(element, element.get("x") or link, native, paired=True)
            return self._kept(Code(name, "open", native)), None
        if kind in _CLOSING or kind == "it":
            is_last = kind in ("ept", "ex") and self._open and link not in self._open
            opened = self._open.popitem()[1] if is_last else self._open.pop(link, None)
            name = opened or self._name(element, element.get("x") or link, native, paired=True)
            return self._kept(Code(name, "close", native)), None
        if kind in _ALONE:
            name = self._name(element, element.get("id") or element.get("x"), native, paired=False)
            shown = element.get("equiv-text") or element.get("equiv") or ""
            return self._kept(Code(name, "alone", native, shown)), None
        return (" ", None) if kind == "cp" else ("", None if _is_deleted(element) else "")

    def _name(self, element: Element, given: str | None, native: str, *, paired: bool) -> str:
        if not given:  # then the sides can only be matched by what the code holds
            self._unnamed[held := f"{tag(element)} {native}"] += 1
            given = f"{held} {self._unnamed[held]}"
        if (paired, given) not in self._names:
            is_fit = re.fullmatch(r"[0-9]+" if paired else r"\w+", given, re.ASCII)
            wishes = [given] if is_fit else []
            taken = set(self._names.values())
            free = (name for names in (wishes, map(str, count(1))) for name in names if name not in taken)
            self._names[paired, given] = next(free)
        return self._names[paired, given]

    def _kept(self, code: Code) -> str:
        self._inline.codes[code.token] = code
        return code.token


def _is_deleted(element: Element) -> bool:
    """A tracked deletion, as Trados and memoQ mark it."""
    marks = {etree.QName(name).localname: value for name, value in element.items()}
    return marks.get("mtype") == "x-sdl-deleted" or marks.get("tctype") == "del"


def places_in(root: Element) -> dict[Element, int]:
    return {element: place for place, element in enumerate(root.iter(etree.Element))}


def split(text: str, inline: Inline | None) -> list[str | Code]:
    codes = inline.codes if inline else {}
    return [codes.get(piece, piece) for piece in TOKEN.split(text) if piece]


AddCode = Callable[[Element, Code, Code | None, bool], Element | None]
"""Writes a code, given its partner and whether the two may be one element. Returns that element, if they are."""


def fill(element: Element, text: str, inline: Inline | None, add_code: AddCode) -> None:
    """Writes the text into the element, with its codes as the format has them."""
    pieces = split(text, inline)
    codes = [piece for piece in pieces if isinstance(piece, Code)]
    ends: dict[tuple[str, str], Code] = {(code.name, code.role): code for code in codes}
    nests, holders, around = _is_nested(codes), [element], list[str]()
    add_text(element, "")  # or the element would be indented
    for piece in pieces:
        if isinstance(piece, str):
            add_text(holders[-1], piece)
        elif piece.role == "close" and around[-1:] == [piece.name]:
            del holders[-1], around[-1]
        else:
            partner = ends.get((piece.name, {"open": "close", "close": "open"}.get(piece.role, "")))
            if (inner := add_code(holders[-1], piece, partner, nests and piece.role == "open")) is not None:
                holders.append(inner)
                around.append(piece.name)


def _is_nested(codes: list[Code]) -> bool:
    opened: list[str] = []
    for code in codes:
        if code.role == "open":
            opened.append(code.name)
        elif code.role == "close" and (not opened or opened.pop() != code.name):
            return False
    return not opened
