"""What teaching returns."""

from engine.results import Result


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


class TeachingReport(Result):
    """The counts are of what was new."""

    game: str
    questions: int = 0
    restatements: int = 0
    marks: int = 0
    unanswered: int = 0
    slang: int = 0
    bad_lines: list[BadLine] = []
