"""TMX translation memories."""

from collections import Counter
from importlib.metadata import version

from corpus.language_codes import Wanted, primary
from corpus.translation_files.entries import Bilingual, Entry, chosen_language, left_out
from corpus.translation_files.xml_trees import (
    XML_LANG,
    add,
    document,
    language_of,
    parse,
    segment,
    serialised,
)


def read(text: str, name: str, wanted: Wanted) -> Bilingual:
    """The units of two languages. Unless a target is wanted, it is the one with most units."""
    root = parse(text, name)
    holders = list(root.iter("{*}tu"))
    units = [
        {lang: variant.find("{*}seg") for variant in unit.iterfind("{*}tuv") if (lang := language_of(variant))}
        for unit in holders
    ]
    present = [lang for lang, _ in Counter(lang for unit in units for lang in unit).most_common()]
    declared = next((primary(header.get("srclang")) for header in root.iterfind("{*}header")), None)
    sources = sorted(present, key=lambda lang: (lang == wanted[1], lang != declared))
    source = chosen_language(name, sources, wanted[0])
    target = chosen_language(name, [lang for lang in present if lang != source], wanted[1])
    entries = [
        Entry(segment(unit[source], root), segment(unit.get(target), unit[source]), id=holder.get("tuid"))
        for holder, unit in zip(holders, units, strict=True)
        # A unit that was stored for another language is not a gap in this one.
        if unit.get(source) is not None and (target in unit or len(unit) == 1)
    ]
    written = {language_of(variant): variant.get(XML_LANG) for variant in root.iter("{*}tuv")}
    tags = written[source], written[target]
    return Bilingual(name, source, target, entries, left_out(present, source, target), tags)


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
            for note in (*entry.comments, *entry.notes):
                add(unit, "note", text=note)
            for lang, side in zip(languages, (entry.source, entry.target), strict=True):
                add(add(unit, "tuv", {XML_LANG: lang}), "seg", text=side.text)
    return serialised(root)
