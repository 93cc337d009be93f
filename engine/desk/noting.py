"""Putting a question on the umpire's desk."""

from contextlib import suppress

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from corpus.text import words
from corpus.user_text import storable
from engine.results import Answer
from engine.workspace import Workspace
from kb.desk.questions import Asked, Reason, count_question
from kb.desk.schema import desk_database, is_free

say = Catalogue(__file__)

LONGEST_QUESTION = 2000


def note_silent(workspace: Workspace, question: str, answer: Answer) -> None:
    """Counts a question that came back silent. On a busy or read-only library the count is dropped, not the answer."""
    if answer.verdict != "silent" or not words(question):
        return
    database = desk_database(workspace.home)
    with suppress(UmpireError, OSError):
        if is_free(database):
            with database.writing() as connection:
                count_question(connection, _asked(question, answer, "silent"))


def mark_wrong(workspace: Workspace, question: str, answer: Answer) -> None:
    """Puts a question on the desk because a reader disputes its answer."""
    if not words(question):
        raise UmpireError(say("The question is empty."))
    with desk_database(workspace.home).writing() as connection:
        count_question(connection, _asked(question, answer, "wrong"))


def _asked(question: str, answer: Answer, reason: Reason) -> Asked:
    text = " ".join(storable(question).split())[:LONGEST_QUESTION]
    silent = answer.verdict == "silent"
    return Asked(
        game=answer.game or "",
        words=" ".join(words(text)),
        reason=reason,
        text=text,
        lang=answer.lang,
        gap=answer.gaps[0].id if answer.gaps and reason == "silent" else None,
        clause=answer.citations[0].clause if answer.citations and not silent else None,
        answer=storable(answer.summary),
    )
