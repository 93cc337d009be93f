"""XLIFF 1.2 and 2.0."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from corpus.language_codes import Wanted, primary
from corpus.translation_files.entries import (
    AUTHOR,
    Bilingual,
    Code,
    Entry,
    by_message,
    chosen_language,
    chosen_variants,
    distinct,
    left_out,
    regional,
)
from corpus.translation_files.inline import UnitReader, fill, places_in
from corpus.translation_files.splicing import line_end_of
from corpus.translation_files.xml_trees import XML_LANG, Element, add, document, parse, serialised, tag

_NAMESPACE = "urn:oasis:names:tc:xliff:document:"
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_UNITS = ("{*}trans-unit", "{*}unit")
# The states that each version has for finished work, by their names in either.
_STATES_1_2 = {"final": "final", "signed-off": "signed-off", "reviewed": "signed-off"}
_STATES_2_0 = {"final": "final", "signed-off": "reviewed", "reviewed": "reviewed"}
_NO_TOKEN = re.compile(r"[^\w.:-]")
_PLURALS_1_2, _PLURALS_2_0 = "x-gettext-plurals", "gettext:plurals"
# Notes from these hold what gettext has fields for.
_LOCATION, _FLAGS, _PLURAL_RULE = "location", "gettext-flags", "gettext-plural-forms"


def read(text: str, name: str, wanted: Wanted) -> Bilingual:
    """The units of one target language. In 1.2, each `file` may have languages of its own."""
    root = parse(text, name)
    files = [(file, _tags(root, file)) for file in root.iterfind("{*}file")]
    targets = dict.fromkeys(code for _, tags in files if (code := primary(tags[1])))
    target = chosen_language(name, targets, primary(wanted[1])) if len(targets) > 1 else next(iter(targets), None)
    regions = (regional(tags[1]) for _, tags in files if tags[1] and primary(tags[1]) == target)
    variants = chosen_variants(name, regions, wanted[1])
    chosen = {file: tags for file, tags in files if not tags[1] or regional(tags[1]) in variants}
    places = places_in(root)
    entries = [
        entry
        for place, unit in enumerate(root.iter(*_UNITS))
        if (file := next(unit.iterancestors("{*}file"), None)) in chosen
        for entry in _entries(unit, place, places, chosen[file][1] if len(variants) > 1 else None)
    ]
    tags = next(iter(chosen.values()), (None, None))
    version = "xliff2" if root.get("version", "").startswith("2") else "xliff"
    rule = next((note.text for note in root.iter("{*}note") if _author(note) == _PLURAL_RULE), None)
    if not rule and (header := re.search(r"^Plural-Forms:([^<\n]*)", text, re.MULTILINE)):
        rule = header[1]
    return Bilingual(name, primary(tags[0]), target, entries, left_out(targets, target), tags, (version, text), rule)


def _tags(root: Element, file: Element) -> Wanted:
    first = file.find(".//{*}target")
    own = None if first is None else first.get(XML_LANG) or first.get("lang")
    return root.get("srcLang") or file.get("source-language"), root.get("trgLang") or file.get("target-language") or own


def _entries(unit: Element, place: int, places: dict[Element, int], variant: str | None) -> Iterator[Entry]:
    group, reader = unit.getparent(), UnitReader(unit, places)
    is_plural = group.get("restype") == _PLURALS_1_2 or group.get("type") == _PLURALS_2_0
    holders = (group, unit) if is_plural else (unit,)
    notes = [(_author(note), "".join(note.itertext())) for holder in holders for note in _notes(holder)]
    references = [text for by, text in notes if by == _LOCATION] + [at for one in holders for at in _locations(one)]
    file = next(unit.iterancestors("{*}file"))
    is_from_po = file.get("datatype") == "po" or file.get("original", "").lower().endswith((".po", ".pot"))
    for part in unit.iter("{*}trans-unit", "{*}segment"):
        source, target = part.find("{*}source"), part.find("{*}target")
        switches = (holder.get("translate") for holder in (part, *part.iterancestors()))
        is_header = part.get("restype") == "x-gettext-domain-header"
        if source is None or is_header or next(filter(None, switches), "yes") == "no":
            continue
        state = (part if tag(part) == "segment" or target is None else target).get("state", "")
        sides = reader.side(source, part), reader.side(target, source)
        yield Entry(
            sides[0][0],
            sides[1][0],
            draft=target is not None and state.startswith(("new", "needs-", "initial")),
            context=unit.get("resname") or unit.get("name"),
            id=unit.get("id"),
            comments=tuple(text for by, text in notes if by not in (AUTHOR, _LOCATION, _FLAGS)),
            state=state,
            place=place,
            form=list(group.iterchildren(*_UNITS)).index(unit) if is_plural else None,
            references=tuple(references),
            flags=tuple(text for by, text in notes if by == _FLAGS),
            variant=variant,
            is_from_po=is_from_po,
            inline=(sides[0][1], sides[1][1]),
        )


def _locations(unit: Element) -> Iterator[str]:
    for group in unit.iterfind("{*}context-group"):
        fields = {context.get("context-type"): context.text for context in group.iterfind("{*}context")}
        if fields.get("sourcefile"):
            yield ":".join(filter(None, (fields["sourcefile"], fields.get("linenumber"))))


def _notes(unit: Element) -> list[Element]:
    return [*unit.iterfind("{*}note"), *unit.iterfind("{*}notes/{*}note")]


def _author(note: Element) -> str | None:
    return note.get("from") or note.get("category") or None


def annotated(original: str, entries: Sequence[Entry]) -> bytes:
    """The file itself, with the findings as notes in place of earlier ones."""
    root = parse(original, "")
    units = list(root.iter(*_UNITS))
    for place, its_entries in groupby(entries, key=lambda entry: entry.place):
        unit = units[place]
        for note in _notes(unit):
            if _author(note) == AUTHOR:
                note.getparent().remove(note)
        _add_notes(unit, [(AUTHOR, note) for entry in its_entries for note in entry.notes])
    return serialised(root).replace(b"\n", line_end_of(original).encode())


def _add_notes(unit: Element, notes: Sequence[tuple[str | None, str]]) -> None:
    """Each has its author. Both schemas fix where they stand: in 1.2 before any extension, in 2.0 before the text."""
    if tag(unit) == "trans-unit":
        own = f"{{{unit.nsmap.get(unit.prefix) or ''}}}*"
        last = next(unit.iterchildren(own, reversed=True))
        for author, text in notes:
            last.addnext(note := add(unit, "note", {"from": author} if author else None, text))
            last = note
        return
    if (holder := unit.find("{*}notes")) is None:
        holder = add(unit, "notes")
        if (first := next(unit.iterchildren("{*}originalData", "{*}segment", "{*}ignorable"), None)) is not None:
            first.addprevious(holder)
    for author, text in notes:
        add(holder, "note", {"category": author} if author else None, text)
    if len(holder) == 0:
        unit.remove(holder)


def _notes_of(entry: Entry) -> list[tuple[str | None, str]]:
    kinds = ((None, entry.comments), (_FLAGS, entry.flags), (AUTHOR, entry.notes))
    return [(author, text) for author, texts in kinds for text in texts]


def _plural_rule(text: Bilingual) -> str | None:
    return text.plural_rule.strip() if text.plural_rule and any(entry.form for entry in text.entries) else None


def write_1_2(text: Bilingual) -> bytes:
    root = document("xliff", {"version": "1.2"}, _NAMESPACE + "1.2")
    ids = distinct(entry.id or str(number) for number, entry in enumerate(text.entries, 1))
    bodies: dict[str, Element] = {}
    for forms in by_message(text.entries):
        if (target := forms[0].variant or text.regional_languages[1]) not in bodies:
            languages = {"source-language": text.regional_languages[0], "target-language": target}
            file = add(root, "file", {"original": text.name, "datatype": "plaintext", **languages})
            if rule := _plural_rule(text):
                add(add(file, "header"), "note", {"from": _PLURAL_RULE}, rule)
            bodies[target] = add(file, "body")
        holder = bodies[target] if forms[0].form is None else add(bodies[target], "group", {"restype": _PLURALS_1_2})
        for entry in forms:
            name = {"resname": entry.context} if entry.context else {}
            _fill_1_2(add(holder, "trans-unit", {"id": next(ids), **name, _SPACE: "preserve"}), entry)
    return serialised(root)


def _fill_1_2(unit: Element, entry: Entry) -> None:
    fill(add(unit, "source"), entry.source.text, entry.inline[0], _add_code_1_2)
    if entry.target.text:
        state = "needs-review-translation" if entry.draft else _STATES_1_2.get(entry.state or "", "translated")
        fill(add(unit, "target", {"state": state}), entry.target.text, entry.inline[1], _add_code_1_2)
    for reference in entry.references:
        group = add(unit, "context-group", {"purpose": "location"})
        file, _, line = reference.rpartition(":")
        fields = {"sourcefile": file, "linenumber": line} if file and line.isdigit() else {"sourcefile": reference}
        for kind, value in fields.items():
            add(group, "context", {"context-type": kind}, value)
    _add_notes(unit, _notes_of(entry))


def _add_code_1_2(parent: Element, code: Code, partner: Code | None, nests: bool) -> Element | None:
    name, opens = {"id": code.name}, code.role == "open"
    has_native = code.native or (partner and partner.native)
    if code.role == "alone":
        equivalent = {"equiv-text": code.equivalent} if code.equivalent else {}
        add(parent, "ph" if code.native else "x", name | equivalent, code.native or None)
    elif nests and not has_native:
        return add(parent, "g", name)
    elif not has_native:
        add(parent, "bx" if opens else "ex", name)
    elif partner:
        add(parent, "bpt" if opens else "ept", name, code.native)
    else:
        add(parent, "it", name | {"pos": code.role}, code.native)
    return None


def write_2_0(text: Bilingual) -> bytes:
    languages = dict(zip(("srcLang", "trgLang"), text.regional_languages, strict=True))
    root = document("xliff", {"version": "2.0", **languages}, _NAMESPACE + "2.0")
    file = add(root, "file", {"id": "f1", "original": text.name, _SPACE: "preserve"})
    if rule := _plural_rule(text):
        _add_notes(file, [(_PLURAL_RULE, rule)])
    ids = distinct(_NO_TOKEN.sub("_", entry.id or f"u{number}") for number, entry in enumerate(text.entries, 1))
    for number, forms in enumerate(by_message(text.entries), 1):
        holder = file if forms[0].form is None else add(file, "group", {"id": f"g{number}", "type": _PLURALS_2_0})
        for entry in forms:
            _fill_2_0(
                add(holder, "unit", {"id": next(ids)} | ({"name": entry.context} if entry.context else {})), entry
            )
    return serialised(root)


def _fill_2_0(unit: Element, entry: Entry) -> None:
    _add_notes(unit, [*_notes_of(entry), *((_LOCATION, reference) for reference in entry.references)])
    natives = (code.native for side in entry.inline if side for code in side.codes.values() if code.native)
    data = {native: f"d{number}" for number, native in enumerate(dict.fromkeys(natives), 1)}
    holder = add(unit, "originalData") if data else None
    for native, name in data.items():
        add(holder, "data", {"id": name}, native)
    is_done = entry.target.text and not entry.draft
    part = add(unit, "segment", {"state": _STATES_2_0.get(entry.state or "", "translated") if is_done else "initial"})
    fill(add(part, "source"), entry.source.text, entry.inline[0], partial(_add_code_2_0, data))
    if entry.target.text:
        fill(add(part, "target"), entry.target.text, entry.inline[1], partial(_add_code_2_0, data))


def _add_code_2_0(
    data: dict[str, str], parent: Element, code: Code, partner: Code | None, nests: bool
) -> Element | None:
    def given(**values: str | None) -> dict[str, str]:
        return {name: value for name, value in values.items() if value}

    native, isolated = data.get(code.native), None if partner else "yes"
    if code.role == "alone":
        add(parent, "ph", given(id=code.name, dataRef=native, equiv=code.equivalent))
    elif nests and partner:
        return add(parent, "pc", given(id=code.name, dataRefStart=native, dataRefEnd=data.get(partner.native)))
    elif code.role == "open" or not partner:
        add(parent, "sc" if code.role == "open" else "ec", given(id=code.name, dataRef=native, isolated=isolated))
    else:
        add(parent, "ec", given(startRef=code.name, dataRef=native))
    return None
