"""Findings that the translator has looked at and let stand, one by one or as a pattern."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from corpus.user_text import within
from engine.translation.workbench.reviews import NamedFinding, Review
from engine.workspace import Workspace
from kb.workbench import now, workbench_database

say = Catalogue(__file__)

LONGEST_NOTE = 2000
_SAMPLE = 32
"""By how many of its sentences a source text is known again."""


def with_dismissals(workspace: Workspace, review: Review) -> Review:
    with workbench_database(workspace.home).querying() as connection:
        notes = {row["finding"]: row["note"] for row in connection.execute("SELECT * FROM dismissals")}
        patterns = {row["pattern"]: row["note"] for row in _dismissed_patterns(connection, review)}
    noted = [
        (found, notes.get(found.id, patterns.get(found.pattern, "" if found.second_reading == "rejected" else None)))
        for found in review.findings
    ]
    return replace(
        review,
        findings=[found for found, note in noted if note is None],
        dismissed=[found.model_copy(update={"note": note}) for found, note in noted if note is not None],
    )


def recurring(review: Review) -> list[list[NamedFinding]]:
    """The open findings of each pattern that has several, the most frequent first."""
    by_pattern = defaultdict(list)
    for finding in review.findings:
        by_pattern[finding.pattern].append(finding)
    return sorted((alike for alike in by_pattern.values() if len(alike) > 1), key=len, reverse=True)


def dismiss(workspace: Workspace, review: Review, findings: Sequence[str], note: str) -> None:
    rows = [(found.id, within(note, LONGEST_NOTE), now()) for found in _named(review, findings)]
    with workbench_database(workspace.home).writing() as connection:
        connection.executemany("INSERT OR REPLACE INTO dismissals VALUES (?, ?, ?)", rows)


def dismiss_patterns(workspace: Workspace, review: Review, findings: Sequence[str], note: str) -> None:
    """Dismisses all that is like these findings, in the review's project and in any revision of its source."""
    sample = json.dumps(sorted(review.fingerprints)[:_SAMPLE])
    patterns = {found.pattern for found in _named(review, findings)}
    rows = [(pattern, review.project or "", sample, within(note, LONGEST_NOTE), now()) for pattern in patterns]
    with workbench_database(workspace.home).writing() as connection:
        connection.executemany("INSERT OR REPLACE INTO dismissed_patterns VALUES (?, ?, ?, ?, ?)", rows)


def restore(workspace: Workspace, review: Review, findings: Sequence[str]) -> None:
    """A finding that was dismissed with its pattern brings the whole pattern back."""
    named = _named(review, findings)
    with workbench_database(workspace.home).writing() as connection:
        connection.executemany("DELETE FROM dismissals WHERE finding = ?", [(found.id,) for found in named])
        patterns = {found.pattern for found in named}
        rows = [(row["rowid"],) for row in _dismissed_patterns(connection, review) if row["pattern"] in patterns]
        connection.executemany("DELETE FROM dismissed_patterns WHERE rowid = ?", rows)


def _dismissed_patterns(connection: sqlite3.Connection, review: Review) -> list[sqlite3.Row]:
    """A file's name does not tell its project: many have a de.po, and a revision may be called anything."""

    def is_of_this_text(sample: list[str]) -> bool:
        return 2 * len(review.fingerprints.intersection(sample)) >= len(sample)

    return [
        row
        for row in connection.execute("SELECT rowid, * FROM dismissed_patterns")
        if row["project"] == review.project or is_of_this_text(json.loads(row["sentences"]))
    ]


def _named(review: Review, ids: Sequence[str]) -> list[NamedFinding]:
    known = {found.id: found for found in (*review.findings, *review.dismissed)}
    if unknown := set(ids) - set(known):
        raise UmpireError(say("This comparison has no finding “{finding}”.", finding=min(unknown)[:80]))
    return [known[name] for name in ids]
