"""The translated passages that a new printing of the source has put out of date."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from corpus.errors import UmpireError
from corpus.files import File
from corpus.languages import Language
from corpus.messages import Catalogue
from corpus.segments import Segment, Text
from corpus.text import Lines, Span
from corpus.translation_files import KEYED, format_of, read_entries, read_keyed
from engine.results import Result
from engine.translation.corrections import Link
from engine.translation.workbench import relation
from engine.translation.workbench.analysis import Inputs, links_by_key, read_rulebook
from engine.translation.workbench.differences import compare_printings, link_printings
from engine.translation.workbench.outlines import outlined
from engine.translation.workbench.reviews import NamedFinding, Review

say = Catalogue(__file__)


class Passage(Result):
    text: str = ""
    lines: Lines | None = None
    marks: tuple[Span, ...] = ()


class OutdatedPassage(Result):
    kind: Literal["changed", "removed", "added"]
    message: str
    key: str | None
    old: Passage
    new: Passage
    translation: Passage
    """Empty where the passage is new."""


@dataclass(frozen=True)
class Outdated:
    review: Review
    name: str
    """The new printing's."""
    changes: Sequence[tuple[NamedFinding, OutdatedPassage]]

    def passages(self, lang: Language = "en") -> list[OutdatedPassage]:
        return [one.model_copy(update={"message": found.in_language(lang).message}) for found, one in self.changes]


def outdated_by(inputs: Inputs, review: Review, printing: File) -> Outdated:
    """What the new printing changes, removes and adds, each with the translation that rests on the old wording."""
    if review.mode == "printings":
        raise UmpireError(say("Two printings are no translation. Compare the source with its translation first."))
    old, new, links, keys = _printings(inputs, review, printing)
    if relation.language_of(new) != review.languages[0] and not relation.share_a_vocabulary(old, new):
        raise _unrelated(review, printing)
    differences = compare_printings(old, new, links or link_printings(old, new), review.languages[0])
    if not links and not any(pair.source_segments and pair.target_segments for pair in differences.pairs):
        raise _unrelated(review, printing)
    pair_of = {at: index for index, pair in enumerate(review.pairs) for at in pair.source_segments}
    if keys:
        by_key = {review.key_of(index): index for index in range(len(review.pairs))}
        pair_of = {at: by_key[key] for at, key in enumerate(keys) if key in by_key}
    changes = []
    for found in differences.findings:
        change = differences.pairs[found.pair]
        pairs = list(dict.fromkeys(pair_of[at] for at in change.source_segments if at in pair_of))
        translated = [review.pairs[index] for index in pairs if review.pairs[index].target_text.strip()]
        if found.kind == "removed" and not translated:
            continue
        lines = [line for pair in translated for line in pair.target or ()]
        passage = OutdatedPassage(
            kind=found.kind,
            message=found.message,
            key=keys[(change.source_segments + change.target_segments)[0]] if keys else _key(review, pairs),
            old=Passage(text=change.source_text, lines=change.source, marks=found.source_marks),
            new=Passage(text=change.target_text, lines=change.target, marks=found.target_marks),
            translation=Passage(
                text=" ".join(pair.target_text for pair in translated),
                lines=(min(lines), max(lines)) if lines else None,
            ),
        )
        changes.append((found, passage))
    return Outdated(review, printing.name, changes)


def _key(review: Review, pairs: Sequence[int]) -> str | None:
    return review.key_of(pairs[0]) if pairs else None


def _printings(inputs: Inputs, review: Review, printing: File) -> tuple[Text, Text, list[Link], list[str | None]]:
    """The old source and the new. Card data comes with its links and keys; else the old one's segments are the
    review's."""
    file_format = format_of(printing)
    if inputs.target and review.paired and file_format in KEYED:
        found = read_keyed(inputs.source, printing)
        old = Text(inputs.source.name, tuple(entry.source for entry in found.entries))
        new = Text(printing.name, tuple(entry.target for entry in found.entries))
        return old, new, links_by_key(found), [entry.key for entry in found.entries]
    if review.paired:
        if not file_format:
            raise UmpireError(
                say("Give the new source in the form of {name}: as PO or POT, XLIFF or data.", name=review.source.name)
            )
        entries = read_entries(printing, inputs.languages).entries
        forms = max((entry.form or 0 for entry in review.entries), default=0)
        # A template has two plural forms, whatever the translation's language has.
        counted = (entry for entry in entries for _ in range(1 if not entry.form else forms * (entry.form == 1)))
        return review.source, Text(printing.name, tuple(entry.source for entry in counted)), [], []
    new = read_rulebook(printing, inputs.segmented)
    was, now = outlined((inputs.source, printing), (review.source, new))
    # Across formats the outlines may cut the sentences otherwise, and would no longer be those that were paired.
    is_cut_alike = list(map(_text, was.segments)) == list(map(_text, review.source.segments))
    return (was, now, [], []) if is_cut_alike else (review.source, new, [], [])


def _text(segment: Segment) -> str:
    return segment.text


def _unrelated(review: Review, printing: File) -> UmpireError:
    return UmpireError(say("{name} is no printing of {source}.", name=printing.name, source=review.source.name))
