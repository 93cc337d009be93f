"""What comparing two texts gives. Fields are only ever added."""

from typing import Literal, Self, get_args

from pydantic import Field

from corpus.languages import Language
from corpus.text import Lines, Span
from engine.results import Result

Kind = Literal[
    "number", "dice", "sign", "unit", "negation", "modality", "term", "roles", "omission", "addition", "untranslated",
    "markup", "plural", "scope", "meaning",
]  # fmt: skip
KINDS: tuple[Kind, ...] = get_args(Kind)
Severity = Literal["certain", "doubtful"]
"""Certain where the two texts state different things; doubtful where a free translation would look the same."""


class Pair(Result):
    """Segments that say the same in both texts. A side without a counterpart has no lines and no text."""

    source: Lines | None
    target: Lines | None
    score: float
    source_text: str = ""
    target_text: str = ""
    source_segments: tuple[int, ...] = ()
    target_segments: tuple[int, ...] = ()


class Finding(Result):
    """One place where the translation changes the rule."""

    kind: Kind
    severity: Severity = "certain"
    source: Lines | None
    target: Lines | None
    message: str
    pair: int
    """The index of its pair, in whose texts the marks lie."""
    source_marks: tuple[Span, ...] = ()
    target_marks: tuple[Span, ...] = ()
    messages: dict[Language, str] = Field(default_factory=dict)

    def in_language(self, lang: Language) -> Self:
        return self.model_copy(update={"message": self.messages.get(lang, self.message)})


class Comparison(Result):
    source_language: str
    target_language: str
    pairs: list[Pair]
    findings: list[Finding]

    def in_language(self, lang: Language) -> Self:
        """The same comparison, with each finding's message in this language."""
        return self.model_copy(update={"findings": [finding.in_language(lang) for finding in self.findings]})
