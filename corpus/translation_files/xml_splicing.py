"""A new translation for one segment of an XLIFF or TMX file, written into the file's own text."""

import html
import re
from collections.abc import Iterator

from corpus.translation_files.entries import Entry, Inline
from corpus.translation_files.inline import split
from corpus.translation_files.splicing import Atom, line_end_of, respelt

_MARKUP = re.compile(
    r"""<!--.*?-->|<!\[CDATA\[.*?\]\]>|<\?.*?\?>|<![^>\[]*+(?:\[.*?\]\s*)?>"""
    r"""|<(?P<ends>/?)(?P<name>[^\s/>]+)(?:[^>"']++|"[^"]*+"|'[^']*+')*+>""",
    re.DOTALL,
)
_ATTRIBUTE = re.compile(r"""(?P<name>[^\s=]+)\s*=\s*(?P<value>"[^"]*"|'[^']*')""")
_CHARACTER = re.compile(r"&#?\w+;|\r\n|.", re.DOTALL)
_CDATA, _CDATA_END = "<![CDATA[", "]]>"

_Tags = tuple[re.Match[str], re.Match[str]]
"""An element's start and end. An empty element's one tag is both."""


def with_target(raw: str, entry: Entry, text: str) -> str:
    elements = _elements(raw)
    source, target = entry.inline
    assert source
    if target is None:
        start, end = elements[source.place]
        prefix = start["name"].removesuffix("source")
        indent = raw[len(raw[: start.start()].rstrip()) : start.start()]
        following = next((pair for pair in elements[source.place :] if pair[0].start() >= end.end()), None)
        end = following[1] if following and following[0]["name"].endswith("seg-source") else end
        before, after = f"{raw[: end.end()]}{indent}<{prefix}target>", f"</{prefix}target>{raw[end.end() :]}"
    else:
        start, end = elements[target.place]
        before, after = raw[: start.end()], raw[end.start() :]
        if start is end:
            before, after = before[:-2] + ">", f"</{start['name']}>{raw[end.end() :]}"
    atoms = list(_atoms(raw, elements, target)) if target else []
    both = Inline(0, {**source.codes, **(target.codes if target else {})}, {})
    tags = {atom.shown: atom.raw for atom in (*_atoms(raw, elements, source), *atoms) if atom.shown in both.codes}
    wanted = [unit for piece in split(text, both) for unit in (piece if isinstance(piece, str) else [piece.token])]
    line_end = line_end_of(raw)

    def spell(unit: str, at: int) -> str:
        written = tags.get(unit) or html.escape(unit, quote=False).replace("\n", line_end)
        edge = next((atom.raw for atom in reversed(atoms[:at]) if atom.raw in (_CDATA, _CDATA_END)), None)
        if edge != _CDATA:
            return written
        is_markup = unit in tags or (unit in "]>" and _CDATA_END in text)
        return _CDATA_END + written + _CDATA if is_markup else unit.replace("\n", line_end)

    inmost = next((at for at, atom in enumerate(atoms) if atom.raw.startswith(("</", _CDATA_END))), 0)
    return before + respelt(atoms, wanted, spell, inmost) + after


def finished(raw: str, entry: Entry) -> str:
    """The file's own text with this segment in the state "translated". XLIFF 2 has it on the target's parent."""
    elements, target = _elements(raw), entry.inline[1]
    assert target
    at = elements[target.place][0].start()
    holders = (start for start, end in reversed(elements[: target.place + 1]) if end.end() > at)
    holder, state = next(
        (start, found) for start in holders for found in _ATTRIBUTE.finditer(start[0]) if found["name"] == "state"
    )
    return f"{raw[: holder.start() + state.start('value') + 1]}translated{raw[holder.start() + state.end() - 1 :]}"


def _elements(raw: str) -> list[_Tags]:
    """In the order in which they start."""
    elements: list[_Tags] = []
    opened: list[int] = []
    for found in _MARKUP.finditer(raw):
        if found["ends"]:
            place = opened.pop()
            elements[place] = elements[place][0], found
        elif found["name"]:
            opened += [] if found[0].endswith("/>") else [len(elements)]
            elements.append((found, found))
    return elements


def _atoms(raw: str, elements: list[_Tags], inline: Inline) -> Iterator[Atom]:
    tags: dict[int, Atom] = {}
    for place, (opening, closing) in inline.tokens.items():
        start, end = elements[place]
        if closing is None:
            tags[start.start()] = Atom(raw[start.start() : end.end()], opening)
        elif start is end and opening:  # it could not take text as it stands
            tags[start.start()] = Atom(start[0], opening + closing)
        else:
            tags[start.start()], tags[end.start()] = Atom(start[0], opening), Atom(end[0], closing)
    at, stop = elements[inline.place][0].end(), elements[inline.place][1].start()
    while at < stop:
        found = _MARKUP.match(raw, at) or _CHARACTER.match(raw, at)
        assert found
        written = tags[at].raw if at in tags else found[0]
        if at in tags:
            yield tags[at]
        elif written.startswith(_CDATA):
            letters = re.findall(r"\r\n|.", written[len(_CDATA) : -len(_CDATA_END)], re.DOTALL)
            yield from (Atom(_CDATA), *(Atom(letter, letter[-1]) for letter in letters), Atom(_CDATA_END))
        else:
            yield Atom(written, "" if written[0] == "<" else html.unescape(written)[-1])
        at += len(written)
