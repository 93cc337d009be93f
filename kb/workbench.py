"""The translator's store: uploaded comparisons, dismissals, corrected pairings and glossaries."""

from datetime import UTC, datetime
from pathlib import Path

from corpus.database import Database

# A released step never changes; a new format is a new step.
MIGRATIONS = (
    (
        "CREATE TABLE files (digest TEXT PRIMARY KEY, content BLOB NOT NULL)",
        """CREATE TABLE comparisons (
            id TEXT PRIMARY KEY,  -- a digest of its files
            source_name TEXT NOT NULL,
            source TEXT NOT NULL REFERENCES files,
            target_name TEXT,
            target TEXT REFERENCES files,  -- null where the one file is paired already
            source_language TEXT,  -- null where it is detected
            target_language TEXT,
            game TEXT,  -- whose glossary it is held to
            written TEXT NOT NULL
        )""",
        """CREATE TABLE dismissals (
            finding TEXT PRIMARY KEY,  -- a digest of its kind, its pair's words and its marks
            note TEXT NOT NULL,
            written TEXT NOT NULL
        )""",
        """CREATE TABLE corrections (
            id INTEGER PRIMARY KEY AUTOINCREMENT,  -- they apply in this order
            together INTEGER NOT NULL,
            source TEXT NOT NULL,  -- JSON: the sentence before, the sentences themselves, the sentence after
            target TEXT NOT NULL,
            written TEXT NOT NULL
        )""",
        """CREATE TABLE concepts (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            game TEXT NOT NULL,
            terms TEXT NOT NULL  -- JSON: a list of terms under each language's code
        )""",
    ),
    (
        """CREATE TABLE dismissed_patterns (
            pattern TEXT NOT NULL,  -- a digest of a finding's kind and the stems of its marked words
            project TEXT NOT NULL,  -- empty where the comparison had none
            sentences TEXT NOT NULL,  -- JSON: the fingerprints of some of the source's sentences
            note TEXT NOT NULL,
            written TEXT NOT NULL,
            UNIQUE (pattern, project, sentences)
        )""",
    ),
    (
        """CREATE TABLE attachments (
            comparison TEXT NOT NULL REFERENCES comparisons,
            role TEXT NOT NULL,  -- the translation as it was corrected, or a new printing of the source
            name TEXT NOT NULL,
            content BLOB NOT NULL,
            PRIMARY KEY (comparison, role)
        )""",
    ),
)


def workbench_database(home: Path) -> Database:
    return Database(home / "workbench.sqlite", MIGRATIONS)


def now() -> str:
    return datetime.now(UTC).isoformat()
