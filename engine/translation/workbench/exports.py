"""A comparison in the formats of translators' tools."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue, Message
from corpus.segments import Segment
from corpus.text import Lines
from corpus.translation_files import po, sheets, tbx, tmx, xliff
from corpus.translation_files.entries import UNNAMED, Bilingual, Entry
from engine.translation.terms.parallel import parallel_of
from engine.translation.terms.suggestions import as_concepts, suggest_terms
from engine.translation.workbench.reviews import Review
from engine.workspace import Workspace

say = Catalogue(__file__)

_WRITERS: dict[str, Callable[[Bilingual], bytes]] = {
    "tmx": tmx.write,
    "xliff": xliff.write_1_2,
    "xliff2": xliff.write_2_0,
    "po": po.write,
}
_COLUMNS = ("findings", "source lines", "target lines", "entry key")
_NAMES = {"tmx": "TMX", "xliff": "XLIFF 1.2", "xliff2": "XLIFF 2.0", "po": "PO", "csv": "CSV"}
_LOSSES: list[tuple[Message, tuple[str, ...], Callable[[Entry], object]]] = [
    (say("passages that the translation adds"), (*_WRITERS,), lambda entry: not entry.source.text),
    (say("untranslated entries"), ("tmx",), lambda entry: not entry.target.text),
    (say("drafts"), ("tmx",), lambda entry: entry.draft and entry.target.text),
    (say("marks of drafts"), ("csv",), lambda entry: entry.draft and entry.target.text),
    (say("inline tags, except as text"), ("po", "csv"), lambda entry: any(one and one.codes for one in entry.inline)),
    (say("comments and tracked changes within a text"), (*_NAMES,), lambda entry: _has_marks(entry)),
    (say("plural groups, except as single entries"), ("tmx", "csv"), lambda entry: entry.form == 0),
    (say("source references"), ("csv",), lambda entry: entry.references),
    (say("people's notes"), ("csv",), lambda entry: entry.comments),
    (say("format flags"), ("tmx", "csv"), lambda entry: entry.flags),
    (say("review states"), ("po", "tmx", "csv"), lambda entry: entry.state in ("final", "signed-off", "reviewed")),
    (say("several regions of one language"), ("po", "xliff2"), lambda entry: entry.variant),
]


def export(workspace: Workspace, review: Review, file_format: str, lang: Language) -> bytes:
    """The review as csv, tmx, xliff, xliff2 or po, with findings as notes in `lang`; or its suggested terms as tbx."""
    entries = _entries(review, lang)
    if file_format == "csv":
        return _sheet(review, entries)
    if review.mode == "printings":
        raise UmpireError(say("Two printings are no translation. Write their differences as HTML or CSV."))
    if file_format == "tbx":
        parallel = parallel_of(review)
        return tbx.write(as_concepts(suggest_terms(workspace, parallel), parallel))
    paired = review.paired
    if paired and paired.original and paired.original[0] == file_format:
        annotated = po.annotated if file_format == "po" else xliff.annotated
        return annotated(paired.original[1], entries)
    # These formats have no place for a passage that the translation added.
    with_source = [entry for entry in entries if entry.source.text]
    tags, rule = (paired.tags, paired.plural_rule) if paired else ((), None)
    text = Bilingual(review.source.name, *review.languages, with_source, tags=tags, plural_rule=rule)
    return _WRITERS[file_format](text)


def export_losses(review: Review, file_format: str) -> Message | None:
    """What the input has that a file of this format cannot hold."""
    paired = review.paired
    if file_format not in _NAMES or (paired and paired.original and paired.original[0] == file_format):
        return None
    entries = _entries(review, "en")
    lost = [
        say("{name} ({count})", name=name, count=count)
        for name, formats, has in _LOSSES
        if file_format in formats and (count := sum(bool(has(entry)) for entry in entries))
    ]
    return say("{format} cannot hold: {lost}.", format=_NAMES[file_format], lost=lost) if lost else None


def _has_marks(entry: Entry) -> bool:
    return any(not opening for side in entry.inline if side for opening, _ in side.tokens.values())


def line_range(lines: Lines | None) -> str:
    return "–".join(map(str, dict.fromkeys(lines or ())))


def _entries(review: Review, lang: Language) -> list[Entry]:
    notes = defaultdict(list)
    for finding in review.findings:
        kind = f"{finding.kind} (doubtful)" if finding.severity == "doubtful" else finding.kind
        kind += f" ({finding.second_reading} by the language model)" if finding.second_reading else ""
        notes[finding.pair].append(f"{kind}: {finding.in_language(lang).message}")
    for finding in review.dismissed:
        note = finding.note or (say("rejected by the language model") if finding.second_reading == "rejected" else "–")
        dismissed = say("dismissed: {message} ({note})", message=finding.in_language(lang).message, note=note)
        notes[finding.pair].append(" ".join(dismissed.in_language(lang).split()))
    entries = review.entries or [
        Entry(Segment(pair.source_text, pair.source), Segment(pair.target_text, pair.target)) for pair in review.pairs
    ]
    return [replace(entry, notes=tuple(notes[index])) for index, entry in enumerate(entries)]


def _sheet(review: Review, entries: list[Entry]) -> bytes:
    sides = UNNAMED if review.languages[0] == review.languages[1] else review.languages
    return sheets.write([(*sides, *_COLUMNS), *map(_row, entries)])


def findings_sheet(reviews: Mapping[str, Review], lang: Language, others: Iterable[tuple[str, Message]]) -> bytes:
    """The pairs with findings of several files, each with its name; and why the `others` were not compared."""
    rows = [(*_row(entry), name) for name, review in reviews.items() for entry in _entries(review, lang) if entry.notes]
    rows += [("", "", reason.in_language(lang), "", "", "", name) for name, reason in others]
    return sheets.write([(*UNNAMED, *_COLUMNS, "file"), *rows])


def _row(entry: Entry) -> tuple[str, ...]:
    lines = line_range(entry.source.lines), line_range(entry.target.lines)
    return entry.source.text, entry.target.text, "\n".join(entry.notes), *lines, entry.key or ""
