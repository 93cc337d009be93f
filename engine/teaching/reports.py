"""What teaching returns."""

from typing import Literal

from engine.results import Result
from kb.bindings import Fit
from kb.lesson_store import Kind, Teacher


class WorksheetLine(Result):
    passage: str
    lines: tuple[int, int] | None
    headings: list[str]
    text: str
    lang: str


class BadLine(Result):
    file: str | None = None
    line: int
    error: str


class Dropped(Result):
    passage: str
    lang: str
    reason: str


class TeachingReport(Result):
    """The counts are of what was new."""

    game: str
    questions: int = 0
    restatements: int = 0
    marks: int = 0
    unanswered: int = 0
    slang: int = 0
    bad_lines: list[BadLine] = []
    dropped: list[Dropped] = []
    """The restatements that were not kept, because they change the rule."""


class LessonInfo(Result):
    id: str
    kind: Kind | Literal["slang"]
    by: Teacher
    text: str
    """The question, the restatement, the mark or the slang word."""
    lang: str | None = None
    passage: str | None = None
    title: str | None = None
    """The passage's, or the term that the slang stands for."""
    pack: str | None = None
    """The pack that it came with."""
    fit: Fit = "fits"
    """Whether its passage is worded as it was, has changed, or is lost."""
    holds: bool = True


class Proposal(Result):
    """A guest's word that a passage answers a question."""

    id: int
    game: str
    question: str
    passage: str
    title: str
    text: str
