"""A comparison in the formats of translators' tools."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace

from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue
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
    return _WRITERS[file_format](
        Bilingual(review.source.name, *review.languages, with_source, tags=paired.tags if paired else ())
    )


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
    rows = [
        (
            each.source.text,
            each.target.text,
            "\n".join(each.notes),
            line_range(each.source.lines),
            line_range(each.target.lines),
        )
        for each in entries
    ]
    return sheets.write([(*sides, "findings", "source lines", "target lines"), *rows])
