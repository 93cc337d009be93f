"""A comparison as the translator sees it: with names, remarks and their own decisions."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, Self

from corpus.languages import Language
from corpus.messages import Message
from corpus.segments import Text
from corpus.stems import stem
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
    pattern: str = ""
    """The same for all findings of one kind on the same words, in any inflection and in any sentence."""
    second_reading: Literal["found", "confirmed", "rejected"] | None = None
    """What the user's language model made of it. A rejected finding counts as dismissed."""
    note: str | None = None
    """Why it was dismissed."""

    def named(self, pair: Pair, languages: tuple[str, str]) -> Self:
        sides = (_marked(pair.source_text, self.source_marks), _marked(pair.target_text, self.target_marks))
        words = (
            _stems(pair.source_text, self.source_marks, languages[0]),
            _stems(pair.target_text, self.target_marks, languages[1]),
        )
        if self.kind == "unit":  # a translator who writes centimetres for inches does so with every number
            words = (re.sub("[0-9]", "", words[0]), re.sub("[0-9]", "", words[1]))
        keys = {"id": content_key(self.kind, *sides), "pattern": content_key(self.kind, *languages, *words)}
        return self.model_copy(update={name: key[:_ID_LENGTH] for name, key in keys.items()})


class KeyedPair(Pair):
    key: str | None = None
    """The card and its field, or the entry's context or id."""


class ReviewedComparison(Comparison):
    """What the Python API returns and the command prints. `findings` are those that nobody dismissed."""

    mode: Mode
    pairs: list[KeyedPair]  # type: ignore[assignment]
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
    project: str | None = None
    """The name under which several texts share their dismissed patterns."""

    @classmethod
    def of(cls, mode: Mode, source: Text, target: Text, comparison: Comparison) -> Self:
        languages, pairs = (comparison.source_language, comparison.target_language), comparison.pairs
        findings = [NamedFinding(**dict(found)).named(pairs[found.pair], languages) for found in comparison.findings]
        return cls(mode, source, target, languages, pairs, findings)

    @cached_property
    def fingerprints(self) -> set[str]:
        """One for each sentence of the source."""
        return {content_key(*segment.text.split())[:_ID_LENGTH] for segment in self.source.segments}

    def certain_first(self) -> Self:
        return replace(self, findings=sorted(self.findings, key=lambda one: (one.severity != "certain", one.pair)))

    @property
    def entries(self) -> Sequence[Entry]:
        """One for each pair, where the file was paired already."""
        return self.paired.entries if self.paired else ()

    def key_of(self, pair: int) -> str | None:
        return self.entries[pair].key if self.entries else None

    def result(self, lang: Language = "en") -> ReviewedComparison:
        return ReviewedComparison(
            mode=self.mode,
            source_language=self.languages[0],
            target_language=self.languages[1],
            pairs=[KeyedPair(**dict(pair), key=self.key_of(index)) for index, pair in enumerate(self.pairs)],
            findings=[finding.in_language(lang) for finding in self.findings],
            dismissed=[finding.in_language(lang) for finding in self.dismissed],
            remarks=[remark.in_language(lang) for remark in self.remarks],
        )


def _stems(text: str, marks: Sequence[Span], lang: str) -> str:
    return " ".join(stem(word, lang) for mark in marks for word in text[slice(*mark)].lower().split())


def _marked(text: str, marks: Sequence[Span]) -> str:
    """Without white space and inline tags, so that wrapping the lines anew changes nothing."""
    for place in sorted({place for mark in marks for place in mark}, reverse=True):
        text = f"{text[:place]}\0{text[place:]}"
    return re.sub(r"\s|</?[0-9]+>", "", text)
