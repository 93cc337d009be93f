"""Putting a question on the umpire's desk."""

from contextlib import suppress

from corpus.errors import UmpireError
from corpus.text import words
from corpus.user_text import LONGEST_QUESTION, storable
from engine.results import Answer
from engine.workspace import Workspace
from kb.desk.questions import Asked, Reason, count_question
from kb.desk.schema import desk_database, is_free


def note_silent(workspace: Workspace, question: str, answer: Answer, *, guessed: bool = False) -> None:
    """Counts a question that came back silent. On a busy or read-only library the count is dropped, not the answer.

    `guessed` is for a question that named no game.
    """
    if answer.verdict != "silent" or not words(question):
        return
    database = desk_database(workspace.home)
    with suppress(UmpireError, OSError):
        if is_free(database):
            with database.writing() as connection:
                count_question(connection, as_asked(question, answer, "silent", guessed))


def as_asked(question: str, answer: Answer, reason: Reason, guessed: bool) -> Asked:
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
        guessed=guessed,
    )
