"""XLIFF 1.2 and 2.0."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from corpus.language_codes import Wanted, primary
from corpus.translation_files.entries import AUTHOR, Bilingual, Entry, chosen_language, distinct, left_out
from corpus.translation_files.xml_trees import XML_LANG, Element, add, document, parse, segment, serialised, tag

_NAMESPACE = "urn:oasis:names:tc:xliff:document:"
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_UNITS = ("{*}trans-unit", "{*}unit")
# The states that each version has for finished work, by their names in either.
_STATES_1_2 = {"final": "final", "signed-off": "signed-off", "reviewed": "signed-off"}
_STATES_2_0 = {"final": "final", "signed-off": "reviewed", "reviewed": "reviewed"}
_NO_TOKEN = re.compile(r"[^\w.:-]")


def read(text: str, name: str, wanted: Wanted) -> Bilingual:
    """The units of one target language. In 1.2, each `file` may have languages of its own."""
    root = parse(text, name)
    files = [(file, _tags(root, file)) for file in root.iterfind("{*}file")]
    targets = dict.fromkeys(code for _, tags in files if (code := primary(tags[1])))
    target = chosen_language(name, targets, wanted[1]) if len(targets) > 1 else next(iter(targets), None)
    chosen = {file: tags for file, tags in files if primary(tags[1]) in (target, None)}
    entries = [
        entry
        for place, unit in enumerate(root.iter(*_UNITS))
        if next(unit.iterancestors("{*}file"), None) in chosen
        for entry in _entries(unit, place)
    ]
    tags = next(iter(chosen.values()), (None, None))
    version = "xliff2" if root.get("version", "").startswith("2") else "xliff"
    return Bilingual(name, primary(tags[0]), target, entries, left_out(targets, target), tags, (version, text))


def _tags(root: Element, file: Element) -> Wanted:
    first = file.find(".//{*}target")
    own = None if first is None else first.get(XML_LANG) or first.get("lang")
    return root.get("srcLang") or file.get("source-language"), root.get("trgLang") or file.get("target-language") or own


def _entries(unit: Element, place: int) -> Iterator[Entry]:
    comments = tuple("".join(note.itertext()) for note in _notes(unit) if not _is_finding(note))
    for part in unit.iter("{*}trans-unit", "{*}segment"):
        source, target = part.find("{*}source"), part.find("{*}target")
        switches = (holder.get("translate") for holder in (part, *part.iterancestors()))
        is_header = part.get("restype") == "x-gettext-domain-header"
        if source is None or is_header or next(filter(None, switches), "yes") == "no":
            continue
        state = (part if tag(part) == "segment" or target is None else target).get("state", "")
        yield Entry(
            segment(source, part),
            segment(target, source),
            draft=target is not None and state.startswith(("new", "needs-", "initial")),
            context=unit.get("resname") or unit.get("name"),
            id=unit.get("id"),
            comments=comments,
            state=state,
            place=place,
        )


def _notes(unit: Element) -> list[Element]:
    return [*unit.iterfind("{*}note"), *unit.iterfind("{*}notes/{*}note")]


def _is_finding(note: Element) -> bool:
    return AUTHOR in (note.get("from"), note.get("category"))


def annotated(original: str, entries: Sequence[Entry]) -> bytes:
    """The file itself, with the findings as notes in place of earlier ones."""
    root = parse(original, "")
    units = list(root.iter(*_UNITS))
    for place, its_entries in groupby(entries, key=lambda entry: entry.place):
        unit = units[place]
        for note in filter(_is_finding, _notes(unit)):
            note.getparent().remove(note)
        _add_notes(unit, (), [note for entry in its_entries for note in entry.notes])
    return serialised(root)


def _add_notes(unit: Element, comments: Sequence[str], findings: Sequence[str]) -> None:
    holder, mark = unit, "from"
    if tag(unit) == "unit":  # 2.0 wants them in one element, ahead of the text, and never an empty one
        holder, mark = unit.find("{*}notes"), "category"
        if holder is None:
            holder = add(unit, "notes")
            if (first := next(unit.iterchildren("{*}originalData", "{*}segment", "{*}ignorable"), None)) is not None:
                first.addprevious(holder)
    for comment in comments:
        add(holder, "note", text=comment)
    for finding in findings:
        add(holder, "note", {mark: AUTHOR}, finding)
    if len(holder) == 0:
        unit.remove(holder)


def write_1_2(text: Bilingual) -> bytes:
    root = document("xliff", {"version": "1.2"}, _NAMESPACE + "1.2")
    languages = dict(zip(("source-language", "target-language"), text.regional_languages, strict=True))
    body = add(add(root, "file", {"original": text.name, "datatype": "plaintext", **languages}), "body")
    ids = distinct(entry.id or str(number) for number, entry in enumerate(text.entries, 1))
    for entry, unit_id in zip(text.entries, ids, strict=True):
        name = {"resname": entry.context} if entry.context else {}
        unit = add(body, "trans-unit", {"id": unit_id, **name, _SPACE: "preserve"})
        add(unit, "source", text=entry.source.text)
        if entry.target.text:
            state = "needs-review-translation" if entry.draft else _STATES_1_2.get(entry.state or "", "translated")
            add(unit, "target", {"state": state}, entry.target.text)
        _add_notes(unit, entry.comments, entry.notes)
    return serialised(root)


def write_2_0(text: Bilingual) -> bytes:
    languages = dict(zip(("srcLang", "trgLang"), text.regional_languages, strict=True))
    root = document("xliff", {"version": "2.0", **languages}, _NAMESPACE + "2.0")
    file = add(root, "file", {"id": "f1", "original": text.name, _SPACE: "preserve"})
    ids = distinct(_NO_TOKEN.sub("_", entry.id or f"u{number}") for number, entry in enumerate(text.entries, 1))
    for entry, unit_id in zip(text.entries, ids, strict=True):
        unit = add(file, "unit", {"id": unit_id} | ({"name": entry.context} if entry.context else {}))
        _add_notes(unit, entry.comments, entry.notes)
        is_done = entry.target.text and not entry.draft
        part = add(
            unit, "segment", {"state": _STATES_2_0.get(entry.state or "", "translated") if is_done else "initial"}
        )
        add(part, "source", text=entry.source.text)
        if entry.target.text:
            add(part, "target", text=entry.target.text)
    return serialised(root)
