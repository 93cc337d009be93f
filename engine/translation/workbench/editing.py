"""Correcting a translation in a stored comparison. The uploaded file is kept beside the corrected one."""

from collections.abc import Sequence
from functools import partial

from corpus.errors import UmpireError
from corpus.files import File
from corpus.messages import Catalogue
from corpus.translation_files import format_of
from corpus.translation_files.correcting import can_correct, corrected, finished
from corpus.translation_files.entries import Entry, distinct
from engine.translation.workbench.analysis import Inputs, paired_entries
from engine.translation.workbench.reviews import Review
from engine.translation.workbench.saved import CORRECTED, put_attachment, stored_comparison
from engine.workspace import Workspace
from indexer.cache import content_key
from kb.workbench import workbench_database

say = Catalogue(__file__)

_LONGEST = 20_000


def correctable(inputs: Inputs, review: Review) -> dict[str, int]:
    """The pairs whose translation can be corrected, by names that last while other pairs come and go."""
    if review.mode != "paired":
        return {}
    file_format, entries = format_of(inputs.translation), review.entries
    return {name: at for at, name in enumerate(_names(entries)) if can_correct(file_format, entries[at])}


def correct_translation(workspace: Workspace, comparison: str, name: str, text: str, *, finish: bool = True) -> None:
    """`name` is one that `correctable` gave. With `finish` a draft is one no longer, even if its text stays."""
    if len(text) > _LONGEST:
        raise UmpireError(say("A translation may have at most {limit} characters.", limit=_LONGEST))
    if not text.strip():
        raise UmpireError(say("The translation is empty."))
    with workbench_database(workspace.home).writing() as connection:
        _, inputs = stored_comparison(connection, comparison)
        read = partial(_entries_with, inputs)
        entries = read(inputs.translation)
        index = next((at for at, known in enumerate(_names(entries)) if known == name), None)
        if index is None:
            raise UmpireError(say("This entry is no longer in the comparison."))
        # A form's field gives no sign of the white space at either end.
        old = entries[index].target.text if entries[index].target.text.strip() else entries[index].source.text
        text = old[: len(old) - len(old.lstrip())] + text.strip() + old[len(old.rstrip()) :]
        file = inputs.translation
        if text != entries[index].target.text:
            file = corrected(file, read, index, text)
        # An entry that had no target shows its state only now.
        if finish and len(now := read(file)) == len(entries):
            file = finished(file, now, index)
        if file != inputs.translation:
            put_attachment(connection, comparison, CORRECTED, file)


def _entries_with(inputs: Inputs, translation: File) -> Sequence[Entry]:
    found = paired_entries(inputs.with_translation(translation))
    return found.entries if found else ()


def _names(entries: Sequence[Entry]) -> list[str]:
    return list(distinct(content_key(entry.source.text, str(entry.key))[:12] for entry in entries))
