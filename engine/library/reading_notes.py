"""What an import says about how well a file was read."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from corpus.documents import UNREAD, Document, Place
from corpus.languages import Language
from corpus.messages import Catalogue, Message
from engine.library.reports import ImportedFile, UnreadPlace

say = Catalogue(__file__)

_MOST_NAMED = 40
_MOST_HEADINGS = 8


def with_reading_notes(file: ImportedFile, document: Document, lang: Language) -> ImportedFile:
    scanned = {page for passage in document.passages for page, _ in passage.scans}
    notes = [*_unread_notes(document.unread), *document.notes]
    if scanned:
        notes.insert(0, say("Text comes from a scan (OCR) and may be misread: {where}.", where=_pages(scanned)))
    return file.model_copy(
        update={
            "message": " ".join([file.message, *(note.in_language(lang) for note in notes)]),
            "unread": [UnreadPlace(**place._asdict()) for place in document.unread],
            "ocr_pages": sorted(scanned),
        }
    )


def _unread_notes(places: Sequence[Place]) -> Iterator[Message]:
    def note(where: Message) -> Message:
        return say("Something could not be read, and {mark} stands in its place: {where}.", mark=UNREAD, where=where)

    if pages := {place.page for place in places if place.page}:
        yield note(_pages(pages))
    elif lines := {place.line for place in places if place.line}:
        yield note(
            say("line {numbers}", numbers=_runs(lines))
            if len(lines) == 1
            else say("lines {numbers}", numbers=_runs(lines))
        )
    elif headings := [*{place.heading: None for place in places if place.heading}]:
        named = "; ".join(headings[:_MOST_HEADINGS]) + " …" * (len(headings) > _MOST_HEADINGS)
        yield note(say("under “{headings}”", headings=named))
    elif places:
        yield note(say("before the first heading"))


def _pages(pages: set[int]) -> Message:
    numbers = _runs(pages)
    return say("page {numbers}", numbers=numbers) if len(pages) == 1 else say("pages {numbers}", numbers=numbers)


def _runs(numbers: Iterable[int]) -> str:
    """Such as “2, 5–9”."""
    runs = [[number for _, number in run] for _, run in groupby(enumerate(sorted(numbers)), lambda at: at[1] - at[0])]
    named = [f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
    return ", ".join(named[:_MOST_NAMED]) + " …" * (len(named) > _MOST_NAMED)
