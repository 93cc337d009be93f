"""What came of a language model's teaching, as data and in words."""

from corpus.messages import Catalogue, Message
from engine.results import Result
from engine.teaching.reports import TeachingReport
from engine.teaching.wording import describe_problems, describe_taken

say = Catalogue(__file__)


class Skipped(Result):
    passage: str | None
    """None for the terms or the unanswered questions."""
    reason: str


class ModelReport(TeachingReport):
    passages: int = 0
    """How many were taught in this run."""
    skipped: list[Skipped] = []
    stopped: str | None = None
    """Why the run ended early. What it had written is kept."""


def describe_run(report: ModelReport) -> Message:
    if report == ModelReport(game=report.game):
        return say("There is nothing new to teach {game}.", game=report.game)
    return say("Passages taught: {count}. {new}", count=report.passages, new=describe_taken(report))


def describe_run_problems(report: ModelReport) -> list[Message]:
    others = say("some terms or unanswered questions")
    skipped = [say("Skipped {what}. {reason}", what=one.passage or others, reason=one.reason) for one in report.skipped]
    return [*skipped, *describe_problems(report)]
