"""A file with one translation changed. Its encoding, its line ends and all else stay byte for byte."""

import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress

from corpus.decoding import encoding_of
from corpus.errors import UmpireError
from corpus.files import File
from corpus.messages import Catalogue
from corpus.translation_files import format_of, po, records, sheets, xml_splicing
from corpus.translation_files.entries import Entry

say = Catalogue(__file__)

_WRITERS: dict[str | None, Callable[[str, Entry, str], str]] = {
    "PO": po.with_target,
    "XLIFF": xml_splicing.with_target,
    "TMX": xml_splicing.with_target,
    "CSV": sheets.with_target,
    "JSON": records.json_with_target,
}
_FINISHERS: dict[str | None, Callable[[str, Entry], str]] = {"PO": po.finished, "XLIFF": xml_splicing.finished}


def can_correct(file_format: str | None, entry: Entry) -> bool:
    """Not where the file lacks the entry, or is a workbook."""
    return file_format in _WRITERS and bool(entry.spot or entry.inline[file_format == "TMX"])


def corrected(file: File, read: Callable[[File], Sequence[Entry]], index: int, text: str) -> File:
    """`read` gives a file's entries. The result is read again, and refused unless only this entry has changed."""
    entries, file_format, encoding = read(file), format_of(file), encoding_of(file.content, declares=True)
    text = unicodedata.normalize("NFC", text.replace("\r\n", "\n"))
    if not can_correct(file_format, entry := entries[index]):
        raise UmpireError(say("{name} has no place for this translation. Add it in your own tool.", name=file.name))
    errors = _lossless(encoding)
    raw = _WRITERS[file_format](file.content.decode(encoding, errors), entry, text)
    try:
        result = File(file.name, raw.encode(encoding, errors))
    except UnicodeEncodeError as error:
        raise UmpireError(
            say(
                "{name} is saved in {encoding}, which has no “{letter}”. Save it as UTF-8 and upload it again.",
                name=file.name,
                encoding=encoding,
                letter=raw[error.start],
            )
        ) from None
    wanted = _texts(entries)
    wanted[index] = entry.source.text, text
    with suppress(UmpireError):
        # A number that now equals the source's is no longer among the entries.
        if _texts(read(result)) in (wanted, wanted[:index] + wanted[index + 1 :] if text == entry.source.text else 0):
            return result
    raise UmpireError(
        say("{name} cannot hold this text. Check that each tag is opened and closed, as in <1>…</1>.", name=file.name)
    )


def finished(file: File, entries: Sequence[Entry], index: int) -> File:
    """With that entry no longer a draft. A PO entry with an empty plural form stays one, or gettext would show it."""
    entry, file_format, encoding = entries[index], format_of(file), encoding_of(file.content, declares=True)
    forms = [other for other in entries if other.place == entry.place] if file_format == "PO" else [entry]
    if not (entry.draft and all(form.target.text for form in forms)):
        return file
    raw = _FINISHERS[file_format](file.content.decode(encoding, _lossless(encoding)), entry)
    return File(file.name, raw.encode(encoding, _lossless(encoding)))


def _lossless(encoding: str) -> str:
    return "surrogatepass" if "16" in encoding or "32" in encoding else "surrogateescape"


def _texts(entries: Sequence[Entry]) -> list[tuple[str, str]]:
    return [(entry.source.text, entry.target.text) for entry in entries]
