"""Campaigns as they are stored: a list of entries, from which every standing is worked out."""

import json
import sqlite3
from dataclasses import dataclass, field
from typing import Literal

from kb.desk.schema import now

EntryKind = Literal["join", "leave", "battle", "pick"]


@dataclass(frozen=True)
class Entry:
    kind: EntryKind
    player: str | None = None
    option: str | None = None
    points: dict[str, int] = field(default_factory=dict)
    undone: bool = False
    written: str = field(default_factory=now)


@dataclass(frozen=True)
class StoredCampaign:
    id: int
    game: str
    name: str


def read_campaigns(connection: sqlite3.Connection) -> list[StoredCampaign]:
    return [StoredCampaign(*row) for row in connection.execute("SELECT id, game, name FROM campaigns ORDER BY id")]


def add_campaign(connection: sqlite3.Connection, game: str, name: str) -> StoredCampaign:
    number = connection.execute("INSERT INTO campaigns (game, name) VALUES (?, ?)", (game, name)).lastrowid
    assert number
    return StoredCampaign(number, game, name)


def set_campaign_name(connection: sqlite3.Connection, campaign: StoredCampaign, name: str) -> StoredCampaign:
    connection.execute("UPDATE campaigns SET name = ? WHERE id = ?", (name, campaign.id))
    return StoredCampaign(campaign.id, campaign.game, name)


def delete_campaign(connection: sqlite3.Connection, campaign: StoredCampaign) -> None:
    connection.execute("DELETE FROM ledger_entries WHERE campaign = ?", (campaign.id,))
    connection.execute("DELETE FROM campaigns WHERE id = ?", (campaign.id,))


def set_player_name(connection: sqlite3.Connection, campaign: StoredCampaign, old: str, new: str) -> None:
    """In every entry, also those that are struck out."""
    for row in connection.execute("SELECT * FROM ledger_entries WHERE campaign = ?", (campaign.id,)).fetchall():
        points = {new if player == old else player: amount for player, amount in json.loads(row["points"]).items()}
        connection.execute(
            "UPDATE ledger_entries SET player = ?, points = ? WHERE id = ?",
            (new if row["player"] == old else row["player"], json.dumps(points), row["id"]),
        )


def read_entries(connection: sqlite3.Connection, campaign: StoredCampaign) -> list[Entry]:
    return [
        Entry(row["kind"], row["player"], row["option"], json.loads(row["points"]), bool(row["undone"]), row["written"])
        for row in connection.execute("SELECT * FROM ledger_entries WHERE campaign = ? ORDER BY id", (campaign.id,))
    ]


def add_entry(connection: sqlite3.Connection, campaign: StoredCampaign, entry: Entry) -> None:
    connection.execute(
        "INSERT INTO ledger_entries (campaign, kind, player, option, points, written) VALUES (?, ?, ?, ?, ?, ?)",
        (campaign.id, entry.kind, entry.player, entry.option, json.dumps(entry.points), entry.written),
    )


def undo_last_entry(connection: sqlite3.Connection, campaign: StoredCampaign) -> bool:
    """Strikes the entry out, and keeps it. False where none is left."""
    changed = connection.execute(
        """UPDATE ledger_entries SET undone = 1
        WHERE id = (SELECT max(id) FROM ledger_entries WHERE campaign = ? AND NOT undone)""",
        (campaign.id,),
    )
    return changed.rowcount > 0
