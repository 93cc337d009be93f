"""The translators' file formats. Content decides which one a file is in; CSV and JSON go by their names."""

import re
from dataclasses import replace
from pathlib import PurePath
from typing import TYPE_CHECKING

from corpus.errors import UmpireError
from corpus.files import File
from corpus.language_codes import Wanted, primary
from corpus.messages import Catalogue, Message
from corpus.readers.formats import binary_format
from corpus.segments import Segment
from corpus.translation_files.entries import (
    UNNAMED,
    Bilingual,
    Concept,
    Entry,
    NoTranslations,
    chosen_language,
    left_out,
)

if TYPE_CHECKING:
    from corpus.readers.sheets import Sheet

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
    ".json": "JSON",
}
KEYED = ("JSON", "CSV", "XLSX")
"""The formats of which one file may hold one language."""
_SKIPPED_NAMED, _SHOWN_CHARACTERS = 20, 40
_BY_ROOT = {"xliff": "XLIFF", "tmx": "TMX", "martif": "TBX", "tbx": "TBX"}


def format_of(file: File) -> str | None:
    """PO, XLIFF, TMX, TBX, CSV, JSON, or XLSX for any workbook; None for a rulebook."""
    if binary := binary_format(file.content, file.name):
        return "XLSX" if binary in ("xlsx", "ods") else None
    text = file.text()
    if root := _XML_ROOT.match(text):
        return _BY_ROOT[root[1]]
    return "PO" if _PO.match(text) else _BY_SUFFIX.get(PurePath(file.name).suffix.lower())


def read_bilingual(file: File, wanted: Wanted = (None, None)) -> Bilingual:
    """The texts of a file that holds both languages. `wanted` outranks the file's languages, and may name regions."""
    found = read_entries(file, wanted)
    if not any(entry.target.text.strip() for entry in found.entries):
        raise NoTranslations(say("{name} holds no translations.", name=file.name))
    source, target = primary(wanted[0]) or found.source_language, primary(wanted[1]) or found.target_language
    return replace(found, source_language=source, target_language=target)


def read_entries(file: File, wanted: Wanted = (None, None)) -> Bilingual:
    """Those that have a source, translated or not."""
    from corpus.translation_files import po, tmx, xliff

    kind, found = format_of(file), None
    if kind == "PO":
        found = po.read(file.text(), file.name)
    elif kind in ("XLIFF", "TMX"):
        found = (xliff if kind == "XLIFF" else tmx).read(file.text(), file.name, wanted)
    elif kind == "TBX":
        raise UmpireError(say("{name} is a glossary, not a text to compare.", name=file.name))
    elif kind:
        found = _bilingual_data(file, (primary(wanted[0]), primary(wanted[1])))
    if not found:
        raise NoTranslations(
            say("{name} holds one text only. Add its translation, or give one PO, XLIFF or TMX file.", name=file.name)
        )
    if found.original and b"\r\n" in file.content:
        found = replace(found, original=(found.original[0], found.original[1].replace("\n", "\r\n")))
    return replace(found, entries=[entry for entry in found.entries if entry.source.text.strip()])


def read_keyed(source: File, target: File) -> Bilingual:
    """Two files of card data, paired by key."""
    from corpus.translation_files import cards, records

    books = [None if format_of(file) == "JSON" else _sheets(file) for file in (source, target)]
    by_name = any(book and len(book) > 1 for book in books)
    trees = (
        records.of_json(file.text(), file.name) if book is None else records.of_sheets(book, by_name=by_name)
        for file, book in zip((source, target), books, strict=True)
    )
    found = cards.paired(next(trees), next(trees), (source.name, target.name))
    if not found.entries:
        raise UmpireError(say("{name} holds no text to compare.", name=source.name))
    return found


def _sheets(file: File) -> "list[Sheet]":
    from corpus.readers.sheets import Sheet
    from corpus.readers.workbook import read_sheets
    from corpus.translation_files.sheets import rows_of

    is_workbook = format_of(file) == "XLSX"
    found = read_sheets(file.content, file.name) if is_workbook else [Sheet("", rows_of(file.text(), file.name))]
    if not found:
        raise UmpireError(say("{name} is empty.", name=file.name))
    return found


def _bilingual_data(file: File, wanted: Wanted) -> Bilingual | None:
    from corpus.translation_files import cards, records, sheets

    if format_of(file) == "JSON":
        return cards.in_two_languages(records.of_json(file.text(), file.name), file.name, wanted)
    book = _sheets(file)
    named = [sheet for sheet in book if sheets.names_languages(sheet.rows)]
    data = records.of_sheets(book, by_name=len(book) > 1)
    if (not named or cards.has_named_fields(data)) and (found := cards.in_two_languages(data, file.name, wanted)):
        return found
    first = _bilingual_sheet(file.name, (named or book)[0], wanted)
    rest = [_bilingual_sheet(file.name, sheet, (first.source_language, first.target_language)) for sheet in named[1:]]
    remarks = first.remarks
    if others := [sheet.name for sheet in book if sheet not in (named or book[:1])]:
        remarks += (say("Sheets that name no two languages were not compared: {names}.", names=others),)
    return replace(first, entries=[entry for each in (first, *rest) for entry in each.entries], remarks=remarks)


def _bilingual_sheet(name: str, sheet: "Sheet", wanted: Wanted) -> Bilingual:
    from corpus.translation_files import sheets

    present, rows = sheets.read(sheet.rows, name)
    is_named = UNNAMED[0] not in present
    source, target = UNNAMED
    if is_named:
        source = chosen_language(name, sorted(present, key=lambda lang: lang == wanted[1]), wanted[0])
        target = chosen_language(name, [lang for lang in present if lang != source], wanted[1])
    entries = [
        Entry(
            Segment(" ".join(row.cells[source]), row.lines),
            Segment(" ".join(row.cells[target]), row.lines),
            id=row.key or None,
            spot=(row.lines[0], *row.columns[target]) if len(row.columns[target]) == 1 else (),
        )
        for row in rows
    ]
    if not is_named:
        return Bilingual(name, None, None, entries, tags=UNNAMED if sheets.names_languages(sheet.rows) else ())
    return Bilingual(name, source, target, entries, left_out(present, source, target))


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
    if kind in ("PO", "XLIFF", "TMX", "JSON") or (not kind and binary_format(file.content, file.name)):
        raise UmpireError(say("{name} is not a glossary. Save the terms as CSV or TBX.", name=file.name))
    if kind == "TBX":
        concepts = tbx.read(xml_trees.parse(file.text(), file.name))
        return [(say("entry {number}", number=str(at)), concept) for at, concept in enumerate(concepts, 1)]
    return [
        (
            say("line {number}", number=str(row.lines[0])),
            {lang: tuple(" ".join(term.split()) for term in terms) for lang, terms in row.cells.items() if terms},
        )
        for row in sheets.read(_sheets(file)[0].rows, file.name)[1]
    ]
