"""A comparison as the translator sees it: with names, remarks and their own decisions."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, Self

from corpus.languages import Language
from corpus.messages import Message
from corpus.segments import Text
from corpus.text import Span
from corpus.translation_files.entries import Bilingual, Entry
from engine.translation.comparison import Comparison, Finding, Pair
from indexer.cache import content_key

Mode = Literal["aligned", "paired", "printings"]

_ID_LENGTH = 10


class NamedFinding(Finding):
    """A finding with an id that lasts for as long as its pair's words do, wherever they stand in the files."""

    kind: str  # type: ignore[assignment]  # between printings: added, removed or changed
    id: str = ""
    note: str | None = None
    """Why it was dismissed."""

    def named(self, pair: Pair) -> Self:
        sides = (_marked(pair.source_text, self.source_marks), _marked(pair.target_text, self.target_marks))
        return self.model_copy(update={"id": content_key(self.kind, *sides)[:_ID_LENGTH]})


class ReviewedComparison(Comparison):
    """What the Python API returns and the command prints. `findings` are those that nobody dismissed."""

    mode: Mode
    findings: list[NamedFinding]  # type: ignore[assignment]
    dismissed: list[NamedFinding]
    remarks: list[str]


@dataclass(frozen=True, eq=False)
class Review:
    mode: Mode
    source: Text
    target: Text
    languages: tuple[str, str]
    pairs: Sequence[Pair]
    findings: Sequence[NamedFinding]
    dismissed: Sequence[NamedFinding] = ()
    remarks: tuple[Message, ...] = ()
    paired: Bilingual | None = None
    """The file, where it was paired already."""
    corrected: Mapping[int, int] = field(default_factory=dict)
    """Under a pair's index, the id of the correction that made it."""

    @classmethod
    def of(cls, mode: Mode, source: Text, target: Text, comparison: Comparison) -> Self:
        findings = [NamedFinding(**dict(found)).named(comparison.pairs[found.pair]) for found in comparison.findings]
        languages = (comparison.source_language, comparison.target_language)
        return cls(mode, source, target, languages, comparison.pairs, findings)

    @property
    def entries(self) -> Sequence[Entry]:
        """One for each pair, where the file was paired already."""
        return self.paired.entries if self.paired else ()

    def result(self, lang: Language = "en") -> ReviewedComparison:
        return ReviewedComparison(
            mode=self.mode,
            source_language=self.languages[0],
            target_language=self.languages[1],
            pairs=list(self.pairs),
            findings=[finding.in_language(lang) for finding in self.findings],
            dismissed=[finding.in_language(lang) for finding in self.dismissed],
            remarks=[remark.in_language(lang) for remark in self.remarks],
        )


def _marked(text: str, marks: Sequence[Span]) -> str:
    """Without white space, so that wrapping the lines anew changes nothing."""
    for place in sorted({place for mark in marks for place in mark}, reverse=True):
        text = f"{text[:place]}\0{text[place:]}"
    return re.sub(r"\s", "", text)
