"""Questions put to one consistent state of the library."""

import json
import re
import sqlite3
from collections.abc import Sequence
from typing import Any

from corpus.documents import Passage, Wording
from corpus.languages import Language
from corpus.library.records import FormerDocument, LinkKind, StoredDocument, StoredGame, StoredOriginal, StoredPassage

_IN_GAME = "+document IN (SELECT id FROM documents WHERE ?1 IS NULL OR game = ?1)"
# 702.6a and 702.6.1 are parts of 702.6, and 702.60 is not.
_PART_OF_RULE = "number > ?2 AND number < ?2 || '~' AND substr(number, length(?2) + 1) NOT GLOB '[0-9]*'"
_SUB_RULE = re.compile(r"(.*\d)\.?([a-z]{1,5})", re.IGNORECASE)


class Snapshot:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def original(self, game: str) -> StoredOriginal | None:
        row = self._connection.execute("SELECT name, lines FROM originals WHERE game = ?", [game]).fetchone()
        return StoredOriginal(row[0], {int(line): text for line, text in json.loads(row[1]).items()}) if row else None

    def games(self) -> list[StoredGame]:
        """Those that hold imported documents."""
        rows = self._connection.execute(
            "SELECT games.id, games.name, sum(passages) FROM games JOIN documents ON game = games.id"
            " GROUP BY games.id ORDER BY games.id"
        )
        return [StoredGame(*row) for row in rows]

    def documents(self, game: str | None = None) -> list[StoredDocument]:
        rows = self._connection.execute("SELECT * FROM documents WHERE ?1 IS NULL OR game = ?1 ORDER BY id", [game])
        return [StoredDocument(*row) for row in rows]

    def languages(self, game: str | None = None) -> dict[str, Language]:
        """By game, that of its first document."""
        query = "SELECT game, lang, min(id) FROM documents WHERE ?1 IS NULL OR game = ?1 GROUP BY game"
        return {row[0]: row[1] for row in self._connection.execute(query, [game])}

    def content(self, document: StoredDocument) -> bytes:
        """The file as it was imported."""
        content: bytes = self._connection.execute(
            "SELECT content FROM files WHERE document = ?", [document.id]
        ).fetchone()[0]
        return content

    def passages(self, document: StoredDocument) -> list[StoredPassage]:
        return self._passages("document = ? ORDER BY position", [document.id])

    def texts(self, document: StoredDocument) -> list[str]:
        return [
            row[0] for row in self._connection.execute("SELECT text FROM passages WHERE document = ?", [document.id])
        ]

    def passage(self, passage_id: str) -> StoredPassage | None:
        """Also by an id that its rule had in another document."""
        condition = "id = coalesce((SELECT passage FROM aliases WHERE aliases.id = ?1), ?1)"
        return next(iter(self._passages(condition, [passage_id])), None)

    def aliases(self) -> dict[str, str]:
        """For ids that rules had in other documents, the ids that they have now."""
        return {row[0]: row[1] for row in self._connection.execute("SELECT id, passage FROM aliases")}

    def former_documents(self, game: str | None = None) -> list[FormerDocument]:
        """Newest first."""
        rows = self._connection.execute(
            f"SELECT {', '.join(StoredDocument._fields)}, replaced, successor, typeof(content) != 'null'"
            " FROM former_documents WHERE ?1 IS NULL OR game = ?1 ORDER BY id DESC",
            [game],
        )
        return [FormerDocument(StoredDocument(*row[:-3]), row[-3], row[-2], bool(row[-1])) for row in rows]

    def former_passages(self, former: FormerDocument) -> list[StoredPassage]:
        rows = self._connection.execute(
            "SELECT * FROM former_passages WHERE document = ? ORDER BY position", [former.id]
        )
        return [StoredPassage(row["id"], former.document, row["position"], _worded(row)) for row in rows]

    def has_corrections(self, former: FormerDocument) -> bool:
        query = "SELECT 1 FROM former_passages WHERE document = ? AND as_read IS NOT NULL"
        return self._connection.execute(query, [former.id]).fetchone() is not None

    def former_content(self, former: FormerDocument) -> bytes:
        row = self._connection.execute("SELECT content FROM former_documents WHERE id = ?", [former.id]).fetchone()
        return bytes(row[0])

    def passage_at(self, document: StoredDocument, position: int) -> StoredPassage:
        row = self._connection.execute(
            "SELECT * FROM passages WHERE document = ? AND position = ?", [document.id, position]
        ).fetchone()
        return _stored_passage(row, document)

    def numbered(self, number: str, game: str | None, most: int) -> list[StoredPassage]:
        """The passages of exactly this rule, in book order. If it is only a heading: those of its parts."""
        for condition in ("number = ?2", _PART_OF_RULE):
            query = f"{_IN_GAME} AND {condition} ORDER BY +document, position LIMIT ?3"
            if found := self._passages(query, [game, number, most]):
                return found
        return self._sub_rule(parts[1], parts[2], game, most) if (parts := _SUB_RULE.fullmatch(number)) else []

    def _sub_rule(self, rule: str, label: str, game: str | None, most: int) -> list[StoredPassage]:
        """A book may print 3.2.II as a bare "II" under 3.2, and 3.2b as "b)"."""
        opening = re.compile(rf"\(?(?i:{label})[.)]\s|{label.upper()} [A-ZÀ-ÞА-ЯЁ]")
        spelled = f"{rule}.{label.upper()}"
        query = f"{_IN_GAME} AND number IN (?2, ?3) ORDER BY +document, position"
        return [
            stored
            for stored in self._passages(query, [game, rule, spelled])
            if stored.passage.number == spelled
            or any(map(opening.match, (stored.passage.text, *stored.passage.headings[-1:])))
        ][:most]

    def linked_from(self, source: str, kind: LinkKind) -> list[StoredPassage]:
        return self._passages(
            "id IN (SELECT target FROM links WHERE source = ? AND kind = ?) ORDER BY document, position", [source, kind]
        )

    def linked_to(self, target: str, kind: LinkKind) -> list[StoredPassage]:
        return self._passages(
            "id IN (SELECT source FROM links WHERE target = ? AND kind = ?) ORDER BY document, position", [target, kind]
        )

    def _passages(self, condition: str, values: Sequence[object]) -> list[StoredPassage]:
        rows = self._connection.execute(f"SELECT * FROM passages WHERE {condition}", values).fetchall()
        documents = {
            document: StoredDocument(
                *self._connection.execute("SELECT * FROM documents WHERE id = ?", [document]).fetchone()
            )
            for document in {row["document"] for row in rows}
        }
        return [_stored_passage(row, documents[row["document"]]) for row in rows]


def _stored_passage(row: sqlite3.Row, document: StoredDocument) -> StoredPassage:
    lines = json.loads(row["lines"])
    passage = _worded(
        row,
        lines=(lines[0], lines[1]) if lines else None,
        page=row["page"],
        boxes=tuple(map(tuple, json.loads(row["boxes"]))),
        quote=row["quote"],
        scans=tuple(map(tuple, json.loads(row["scans"]))) if row["scans"] else (),
    )
    return StoredPassage(row["id"], document, row["position"], passage)


def _worded(row: sqlite3.Row, **place: Any) -> Passage:
    read = json.loads(row["as_read"]) if row["as_read"] else None
    as_read = Wording(read[0], tuple(read[1]), read[2]) if read else None
    return Passage(row["text"], tuple(json.loads(row["headings"])), row["number"], as_read=as_read, **place)
