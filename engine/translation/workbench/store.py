"""The translator's part of the library."""

from datetime import UTC, datetime

from corpus.database import Database
from engine.workspace import Workspace
from kb.workbench import MIGRATIONS


def database(workspace: Workspace) -> Database:
    return Database(workspace.home / "workbench.sqlite", MIGRATIONS)


def now() -> str:
    return datetime.now(UTC).isoformat()
