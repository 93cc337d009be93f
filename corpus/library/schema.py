"""The library's format. A released step never changes; a new format is a new step."""

MIGRATIONS = (
    (
        """CREATE TABLE originals (
            game TEXT PRIMARY KEY,
            name TEXT NOT NULL,
            lines TEXT NOT NULL,  -- JSON: canonical line number to verbatim text
            content BLOB NOT NULL
        )""",
        "CREATE TABLE games (id TEXT PRIMARY KEY, name TEXT NOT NULL)",
        """CREATE TABLE documents (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
            name TEXT NOT NULL,
            origin TEXT NOT NULL,  -- the path or upload name that it came from
            format TEXT NOT NULL,
            lang TEXT NOT NULL,
            amendment INTEGER NOT NULL,  -- errata or an FAQ
            digest TEXT NOT NULL,  -- of the file
            wording TEXT NOT NULL,  -- a digest of the passages, which names them in the cache
            passages INTEGER NOT NULL,
            UNIQUE (game, name)
        )""",
        """CREATE TABLE files (
            document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
            content BLOB NOT NULL
        )""",
        """CREATE TABLE passages (
            document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
            position INTEGER NOT NULL,
            id TEXT NOT NULL UNIQUE,
            number TEXT COLLATE NOCASE,
            text TEXT NOT NULL,
            headings TEXT NOT NULL,  -- JSON
            lines TEXT NOT NULL,  -- JSON
            page INTEGER,
            boxes TEXT NOT NULL,  -- JSON
            quote TEXT,
            PRIMARY KEY (document, position)
        )""",
        "CREATE INDEX passages_by_number ON passages (number, document, position) WHERE number IS NOT NULL",
        """CREATE TABLE links (
            source TEXT NOT NULL REFERENCES passages (id) ON DELETE CASCADE,
            kind TEXT NOT NULL,  -- amends or translates
            target TEXT NOT NULL REFERENCES passages (id) ON DELETE CASCADE,
            PRIMARY KEY (source, kind, target)
        ) WITHOUT ROWID""",
        "CREATE INDEX links_by_target ON links (target, kind)",
    ),
    (
        """CREATE TABLE former_documents (
            id INTEGER PRIMARY KEY,  -- this and the next nine as they were in documents
            game TEXT NOT NULL,
            name TEXT NOT NULL,
            origin TEXT NOT NULL,
            format TEXT NOT NULL,
            lang TEXT NOT NULL,
            amendment INTEGER NOT NULL,
            digest TEXT NOT NULL,
            wording TEXT NOT NULL,
            passages INTEGER NOT NULL,
            replaced TEXT NOT NULL,  -- when
            successor INTEGER NOT NULL,  -- the document in its place, which may have been removed since
            content BLOB  -- null where it was removed, and stays only for the house rulings on it
        )""",
        """CREATE TABLE former_passages (
            document INTEGER NOT NULL REFERENCES former_documents ON DELETE CASCADE,
            position INTEGER NOT NULL,
            id TEXT NOT NULL,
            number TEXT,
            text TEXT NOT NULL,
            headings TEXT NOT NULL,  -- JSON
            PRIMARY KEY (document, position)
        )""",
        "CREATE TABLE aliases (id TEXT PRIMARY KEY, passage TEXT NOT NULL)",
    ),
    (
        # JSON, or null: the pages from which OCR read it, and what was read where the umpire has corrected that.
        "ALTER TABLE passages ADD COLUMN scans TEXT",
        "ALTER TABLE passages ADD COLUMN as_read TEXT",
        "ALTER TABLE former_passages ADD COLUMN as_read TEXT",
    ),
)
