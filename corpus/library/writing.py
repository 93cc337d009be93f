"""Changes to the library, all of one transaction."""

import json
from collections.abc import Iterable, Sequence
from datetime import datetime

from corpus.library.queries import Snapshot
from corpus.library.records import FormerDocument, Link, LinkKind, StoredDocument, StoredOriginal, StoredPassage


class Change(Snapshot):
    def put_original(self, game: str, original: StoredOriginal, content: bytes) -> None:
        self._connection.execute(
            "INSERT OR REPLACE INTO originals VALUES (?, ?, ?, ?)",
            [game, original.name, json.dumps(original.lines, ensure_ascii=False), content],
        )

    def rename_original(self, game: str, name: str) -> None:
        self._connection.execute("UPDATE originals SET name = ? WHERE game = ?", [name, game])

    def remove_original(self, game: str) -> None:
        self._connection.execute("DELETE FROM originals WHERE game = ?", [game])

    def add_game(self, game: str, name: str) -> None:
        """A game that is already there keeps its name."""
        self._connection.execute("INSERT OR IGNORE INTO games VALUES (?, ?)", [game, name])

    def rename_game(self, game: str, name: str) -> None:
        self._connection.execute("UPDATE games SET name = ? WHERE id = ?", [name, game])

    def remove_game(self, game: str) -> None:
        self._connection.execute("DELETE FROM games WHERE id = ?", [game])

    def add_document(
        self,
        document: StoredDocument,
        content: bytes,
        passages: Sequence[StoredPassage],
        in_place_of: Iterable[StoredDocument] = (),
    ) -> None:
        """The library gives the document an id of its own."""
        cursor = self._connection.execute(
            "INSERT INTO documents VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", document[1:]
        )
        self._connection.execute("INSERT INTO files VALUES (?, ?)", [cursor.lastrowid, content])
        self._connection.executemany(
            "INSERT INTO passages VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            ((cursor.lastrowid, *_passage_row(stored)) for stored in passages),
        )
        self._connection.executemany(
            "UPDATE former_documents SET successor = ? WHERE successor = ?",
            [(cursor.lastrowid, old.id) for old in in_place_of],
        )

    def reword(self, document: StoredDocument, wording: str, passages: Iterable[StoredPassage]) -> None:
        self._connection.execute("UPDATE documents SET wording = ? WHERE id = ?", [wording, document.id])
        self._connection.executemany(
            "UPDATE passages SET (position, id, number, text, headings, lines, page, boxes, quote, scans, as_read)"
            " = (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11) WHERE id = ?2",
            map(_passage_row, passages),
        )

    def rename_document(self, document: StoredDocument, name: str) -> None:
        self._connection.execute("UPDATE documents SET name = ? WHERE id = ?", [name, document.id])

    def set_aside(self, document: StoredDocument, *, restorable: bool) -> None:
        """Makes it a former document. Its links go, and so does its file unless it is to be `restorable`."""
        self._connection.execute(
            "INSERT INTO former_documents SELECT *, ?2, id, (SELECT content FROM files WHERE document = ?1 AND ?3)"
            " FROM documents WHERE id = ?1",
            [document.id, datetime.now().astimezone().isoformat(timespec="seconds"), restorable],
        )
        self._connection.execute(
            "INSERT INTO former_passages SELECT document, position, id, number, text, headings, as_read FROM passages"
            " WHERE document = ?",
            [document.id],
        )
        self._connection.execute("DELETE FROM documents WHERE id = ?", [document.id])

    def drop_former_content(self, former: FormerDocument) -> None:
        self._connection.execute("UPDATE former_documents SET content = NULL WHERE id = ?", [former.id])

    def drop_former_corrections(self, document: StoredDocument) -> None:
        self._connection.execute("UPDATE former_passages SET as_read = NULL WHERE document = ?", [document.id])

    def remove_former(self, former: FormerDocument) -> None:
        self._connection.execute("DELETE FROM former_documents WHERE id = ?", [former.id])

    def add_alias(self, old: str, new: str) -> None:
        self._connection.execute("UPDATE aliases SET passage = ? WHERE passage = ?", [new, old])
        self._connection.execute("INSERT OR REPLACE INTO aliases VALUES (?, ?)", [old, new])

    def remove_links(self, source: StoredDocument, kind: LinkKind) -> None:
        self._connection.execute(
            "DELETE FROM links WHERE kind = ? AND source IN (SELECT id FROM passages WHERE document = ?)",
            [kind, source.id],
        )

    def add_links(self, links: Iterable[Link]) -> None:
        self._connection.executemany("INSERT OR IGNORE INTO links VALUES (?, ?, ?)", links)


def _passage_row(stored: StoredPassage) -> tuple[object, ...]:
    passage = stored.passage
    return (
        stored.position,
        stored.id,
        passage.number,
        passage.text,
        json.dumps(passage.headings, ensure_ascii=False),
        json.dumps(passage.lines),
        passage.page,
        json.dumps(passage.boxes),
        passage.quote,
        json.dumps(passage.scans) if passage.scans else None,
        json.dumps(passage.as_read, ensure_ascii=False) if passage.as_read else None,
    )
