"""Findings that the translator has looked at and let stand."""

from collections.abc import Sequence
from dataclasses import replace

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from corpus.user_text import within
from engine.translation.workbench.reviews import Review
from engine.workspace import Workspace
from kb.workbench import now, workbench_database

say = Catalogue(__file__)

LONGEST_NOTE = 2000


def with_dismissals(workspace: Workspace, review: Review) -> Review:
    with workbench_database(workspace.home).querying() as connection:
        notes = {row["finding"]: row["note"] for row in connection.execute("SELECT * FROM dismissals")}
    return replace(
        review,
        findings=[found for found in review.findings if found.id not in notes],
        dismissed=[
            found.model_copy(update={"note": notes[found.id]}) for found in review.findings if found.id in notes
        ],
    )


def dismiss(workspace: Workspace, review: Review, findings: Sequence[str], note: str) -> None:
    _require(review, findings)
    rows = [(finding, within(note, LONGEST_NOTE), now()) for finding in findings]
    with workbench_database(workspace.home).writing() as connection:
        connection.executemany("INSERT OR REPLACE INTO dismissals VALUES (?, ?, ?)", rows)


def restore(workspace: Workspace, review: Review, findings: Sequence[str]) -> None:
    _require(review, findings)
    with workbench_database(workspace.home).writing() as connection:
        connection.executemany("DELETE FROM dismissals WHERE finding = ?", [(finding,) for finding in findings])


def _require(review: Review, findings: Sequence[str]) -> None:
    if unknown := set(findings) - {found.id for found in (*review.findings, *review.dismissed)}:
        raise UmpireError(say("This comparison has no finding “{finding}”.", finding=min(unknown)[:80]))
