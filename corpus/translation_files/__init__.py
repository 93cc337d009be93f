"""The translators' file formats. Content decides which one a file is in; only CSV goes by its name."""

import re
from dataclasses import replace
from pathlib import PurePath

from corpus.errors import UmpireError
from corpus.files import File
from corpus.language_codes import Wanted
from corpus.messages import Catalogue, Message
from corpus.readers.formats import binary_format
from corpus.segments import Segment
from corpus.translation_files.entries import UNNAMED, Bilingual, Concept, Entry, chosen_language, left_out

say = Catalogue(__file__)

_XML_ROOT = re.compile(
    r"\s*(?:<[?!](?:--.*?--|[^<>\[]*(?:\[.*?\]\s*)?)>\s*)*+<(?:\w+:)?(xliff|tmx|martif|tbx)\b", re.DOTALL
)
_PO = re.compile(r'\s*+(?:#[^\n]*+\s*+)*+msg(?:id|ctxt)\s*"')
_BY_SUFFIX = {
    ".po": "PO",
    ".pot": "PO",
    ".xlf": "XLIFF",
    ".xliff": "XLIFF",
    ".tmx": "TMX",
    ".tbx": "TBX",
    ".csv": "CSV",
    ".tsv": "CSV",
}
_SKIPPED_NAMED, _SHOWN_CHARACTERS = 20, 40
_BY_ROOT = {"xliff": "XLIFF", "tmx": "TMX", "martif": "TBX", "tbx": "TBX"}


def format_of(file: File) -> str | None:
    """PO, XLIFF, TMX, TBX or CSV; None for a rulebook."""
    if binary_format(file.content, file.name):
        return None
    text = file.text()
    if root := _XML_ROOT.match(text):
        return _BY_ROOT[root[1]]
    return "PO" if _PO.match(text) else _BY_SUFFIX.get(PurePath(file.name).suffix.lower())


def read_bilingual(file: File, wanted: Wanted = (None, None)) -> Bilingual:
    """The paired texts of a PO, XLIFF, TMX or CSV file that have a source. `wanted` outranks the file's languages."""
    from corpus.translation_files import po, tmx, xliff

    kind = format_of(file)
    if kind == "PO":
        found = po.read(file.text(), file.name)
    elif kind == "CSV":
        found = _bilingual_sheet(file, wanted)
    elif kind in ("XLIFF", "TMX"):
        found = (xliff if kind == "XLIFF" else tmx).read(file.text(), file.name, wanted)
    elif kind == "TBX":
        raise UmpireError(say("{name} is a glossary, not a text to compare.", name=file.name))
    else:
        raise UmpireError(
            say("{name} holds one text only. Add its translation, or give one PO, XLIFF or TMX file.", name=file.name)
        )
    entries = [entry for entry in found.entries if entry.source.text.strip()]
    if not any(entry.target.text.strip() for entry in entries):
        raise UmpireError(say("{name} holds no translations.", name=file.name))
    source, target = wanted[0] or found.source_language, wanted[1] or found.target_language
    return replace(found, source_language=source, target_language=target, entries=entries)


def _bilingual_sheet(file: File, wanted: Wanted) -> Bilingual:
    from corpus.translation_files import sheets

    present, rows = sheets.read(file.text(), file.name)
    is_named = UNNAMED[0] not in present
    source, target = UNNAMED
    if is_named:
        source = chosen_language(file.name, sorted(present, key=lambda lang: lang == wanted[1]), wanted[0])
        target = chosen_language(file.name, [lang for lang in present if lang != source], wanted[1])
    sides = ([Segment(" ".join(row.cells[lang]), row.lines) for row in rows] for lang in (source, target))
    entries = list(map(Entry, *sides))
    if not is_named:
        return Bilingual(file.name, None, None, entries)
    return Bilingual(file.name, source, target, entries, left_out(present, source, target))


def read_glossary(file: File) -> list[Concept]:
    """Those entries of a TBX or CSV file that have terms in at least two languages."""
    if not (translated := [concept for _, concept in glossary_entries(file) if len(concept) > 1]):
        raise UmpireError(say("{name} holds no term with a translation.", name=file.name))
    return translated


def skipped_entries(file: File) -> Message | None:
    """Names the entries that `read_glossary` leaves out."""
    skipped = [(place, concept) for place, concept in glossary_entries(file) if len(concept) < 2]
    named = [_entry_named(place, concept) for place, concept in skipped[:_SKIPPED_NAMED]]
    message = say.plural(
        "{n} entry was skipped, since it lacks a term in a second language: {entries}.",
        "{n} entries were skipped, since they lack a term in a second language: {entries}.",
        n=len(skipped),
        entries=[*named, *["…"] * (len(skipped) > len(named))],
    )
    return message if skipped else None


def _entry_named(place: Message, concept: Concept) -> Message:
    term = next((terms[0] for terms in concept.values()), None)
    return say("{place} “{term}”", place=place, term=term[:_SHOWN_CHARACTERS]) if term else place


def glossary_entries(file: File) -> list[tuple[Message, Concept]]:
    """Every entry, with its place in the file."""
    from corpus.translation_files import sheets, tbx, xml_trees

    kind = format_of(file)
    if kind in ("PO", "XLIFF", "TMX") or binary_format(file.content, file.name):
        raise UmpireError(say("{name} is not a glossary. Save the terms as CSV or TBX.", name=file.name))
    if kind == "TBX":
        concepts = tbx.read(xml_trees.parse(file.text(), file.name))
        return [(say("entry {number}", number=str(at)), concept) for at, concept in enumerate(concepts, 1)]
    return [
        (
            say("line {number}", number=str(row.lines[0])),
            {lang: tuple(" ".join(term.split()) for term in terms) for lang, terms in row.cells.items() if terms},
        )
        for row in sheets.read(file.text(), file.name)[1]
    ]
