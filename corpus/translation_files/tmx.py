"""TMX translation memories."""

from collections import Counter
from functools import partial
from importlib.metadata import version

from corpus.language_codes import Wanted, primary
from corpus.translation_files.entries import (
    AUTHOR,
    Bilingual,
    Code,
    Entry,
    chosen_language,
    chosen_variants,
    left_out,
    regional,
)
from corpus.translation_files.inline import UnitReader, fill, places_in
from corpus.translation_files.xml_trees import XML_LANG, Element, add, document, parse, serialised

_CONTEXT, _REFERENCE, _FINDING = "x-context", "x-reference", f"x-{AUTHOR}-finding"


def read(text: str, name: str, wanted: Wanted) -> Bilingual:
    """The units of two languages. Unless a target is wanted, it is the one with most units, in all its regions."""
    root = parse(text, name)
    units = {unit: _variants(unit) for unit in root.iter("{*}tu")}
    tags = [code for code, _ in Counter(code for its in units.values() for code, _ in its).most_common()]
    languages = Counter(str(primary(code)) for its in units.values() for code, _ in its)
    present = [lang for lang, _ in languages.most_common()]
    declared = next((regional(header.get("srclang", "")) for header in root.iterfind("{*}header")), None)
    sources = sorted(present, key=lambda lang: (lang == primary(wanted[1]), lang != primary(declared)))
    source = chosen_language(name, sources, primary(wanted[0]))
    target = chosen_language(name, [lang for lang in present if lang != source], primary(wanted[1]))
    source_tags, target_tags = (
        chosen_variants(name, (code for code in tags if primary(code) == lang), asked)
        for lang, asked in zip((source, target), wanted, strict=True)
    )
    source_tags.sort(key=lambda code: code != declared)
    places, entries = places_in(root), []
    for unit, variants in units.items():
        original = next((seg for best in source_tags for code, seg in variants if code == best), None)
        translations = [(code, seg) for code, seg in variants if code in target_tags]
        # A unit that was stored for another language is not a gap in this one.
        if original is not None and (translations or all(primary(code) == source for code, _ in variants)):
            for code, seg in translations or [("", None)]:
                entries.append(_entry(unit, original, seg, code if len(target_tags) > 1 else None, places))
    remarks = left_out(present, source, target)
    return Bilingual(name, source, target, entries, remarks, (source_tags[0], target_tags[0]))


def _variants(unit: Element) -> list[tuple[str, Element]]:
    found = ((each.get(XML_LANG) or each.get("lang") or "", each.find("{*}seg")) for each in unit.iterfind("{*}tuv"))
    return [(regional(code), seg) for code, seg in found if primary(code) and seg is not None]


def _entry(unit: Element, source: Element, target: Element, variant: str | None, places: dict[Element, int]) -> Entry:
    reader = UnitReader(unit, places)
    sides = reader.side(source, source), reader.side(target, source)
    properties = [(each.get("type"), each.text or "") for each in unit.iterfind("{*}prop")]
    return Entry(
        sides[0][0],
        sides[1][0],
        id=unit.get("tuid"),
        context=dict(properties).get(_CONTEXT),
        comments=tuple(note.text or "" for note in unit.iterfind("{*}note")),
        references=tuple(value for kind, value in properties if kind == _REFERENCE),
        variant=variant or None,
        inline=(sides[0][1], sides[1][1]),
    )


def write(text: Bilingual) -> bytes:
    """TMX 1.4 without drafts and missing translations, since a memory is reused without a second look."""
    languages = text.regional_languages
    root = document("tmx", {"version": "1.4"})
    tool = {"creationtool": "umpire", "creationtoolversion": version("umpire-rules"), "o-tmf": "umpire"}
    content = {"segtype": "sentence", "datatype": "plaintext", "adminlang": "en", "srclang": languages[0]}
    add(root, "header", tool | content)
    body = add(root, "body")
    for entry in text.entries:
        if entry.target.text and not entry.draft:
            unit = add(body, "tu", {"tuid": entry.id} if entry.id else None)
            for note in entry.comments:
                add(unit, "note", text=note)
            for kind, values in ((_CONTEXT, [entry.context]), (_REFERENCE, entry.references), (_FINDING, entry.notes)):
                for value in filter(None, values):
                    add(unit, "prop", {"type": kind}, value)
            names = [code.name for side in entry.inline if side for code in side.codes.values()]
            add_code = partial(_add_code, list(dict.fromkeys(names)))
            codes = languages[0], entry.variant or languages[1]
            for lang, side, inline in zip(codes, (entry.source, entry.target), entry.inline, strict=True):
                fill(add(add(unit, "tuv", {XML_LANG: lang}), "seg"), side.text, inline, add_code)
    return serialised(root)


def _add_code(names: list[str], parent: Element, code: Code, partner: Code | None, _: bool) -> None:
    number = code.name if all(map(str.isdigit, names)) else str(names.index(code.name) + 1)
    if code.role == "alone":
        add(parent, "ph", {"x": number}, code.native or code.equivalent)
    elif not partner:
        add(parent, "it", {"pos": "begin" if code.role == "open" else "end", "x": number}, code.native)
    elif code.role == "open":
        add(parent, "bpt", {"i": number, "x": number}, code.native)
    else:
        add(parent, "ept", {"i": number}, code.native)
