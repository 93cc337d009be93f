import hashlib
import json
import random
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from engine import UmpireError
from engine.desk import ledger, note_silent
from engine.desk.rulings import edit_ruling, list_rulings, rule_on
from engine.library.backup import restore_backup, save_backup
from engine.workspace import Workspace
from tests.desk.answers import SPOTTING, silent


def contents(workspace):
    dumps = {}
    for path in workspace.home.glob("*.sqlite"):
        with closing(sqlite3.connect(path)) as connection:
            if len(dump := list(connection.iterdump())) > 2:
                dumps[path.name] = (dump, connection.execute("PRAGMA user_version").fetchone())
    return dumps


def add_database(workspace, name):
    with closing(sqlite3.connect(workspace.home / name)) as connection:
        connection.executescript("CREATE TABLE notes (text); INSERT INTO notes VALUES ('ёж'); PRAGMA user_version = 1")


@pytest.fixture
def backup(house, tmp_path):
    edit_ruling(house, rule_on(house, SPOTTING, number=7).id, "Туман")
    note_silent(house, "Who buys the pizza?", silent())
    ledger.start_campaign(house, "Winter", ["Red"])
    add_database(house, "notes.sqlite")
    return Path(save_backup(house, tmp_path / "клуб.umpire").file)


@pytest.fixture
def other(tmp_path):
    workspace = Workspace(tmp_path / "other")
    rule_on(workspace, "mb-move-dice", "Ours.")
    add_database(workspace, "ours.sqlite")
    return workspace


def test_the_whole_library_comes_back(house, backup, tmp_path, run):
    fresh = Workspace(tmp_path / "fresh")
    restored = run("backup", "restore", backup, "--json", UMPIRE_HOME=fresh.home)
    assert json.loads(restored.stdout)["databases"] == ["desk.sqlite", "notes.sqlite"]
    assert contents(fresh) == contents(house)


def test_restoring_over_a_library_is_refused_or_keeps_a_copy(house, backup, other):
    before = contents(other)
    with pytest.raises(UmpireError, match="not empty"):
        restore_backup(other, backup)
    assert contents(other) == before
    report = restore_backup(other, backup, replace=True)
    assert contents(other) == contents(house)
    restore_backup(other, Path(report.previous), replace=True)
    assert contents(other) == before


def test_a_damaged_library_is_restored_but_never_saved_over_a_backup(house, backup, other):
    (other.home / "desk.sqlite").write_bytes(b"wreck" * 100)
    with pytest.raises(UmpireError, match="not a database"):
        save_backup(other, backup)
    restore_backup(other, backup, replace=True)
    assert list_rulings(other) == list_rulings(house)
    assert [path.read_bytes() for path in other.home.glob("backups/damaged-*")] == [b"wreck" * 100]


def test_a_damaged_backup_is_refused_or_still_whole(house, backup, other):
    whole, chance, before, refused = backup.read_bytes(), random.Random(1), contents(other), 0
    for trial in range(150):
        place = chance.randrange(len(whole))
        backup.write_bytes(whole[:place] + (bytes([whole[place] ^ 255]) + whole[place + 1 :] if trial % 5 else b""))
        try:
            restore_backup(other, backup, replace=True)
        except UmpireError:
            refused += 1
        else:
            before = contents(house)
        assert contents(other) == before
    assert refused > 100


def rewritten(backup, files, **changes):
    with zipfile.ZipFile(backup) as archive:
        manifest = json.loads(archive.read("umpire-backup.json"))
    manifest |= {"sha256": {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}, **changes}
    with zipfile.ZipFile(backup, "w") as archive:
        for name, data in {"umpire-backup.json": json.dumps(manifest), **files}.items():
            archive.writestr(name, data)
    return backup


def test_foreign_and_newer_files_are_refused(house, backup, other):
    before = contents(other)
    with closing(sqlite3.connect(house.home / "desk.sqlite")) as connection:
        connection.execute("PRAGMA user_version = 99")
    for make, cause in [
        (lambda: house.home / "desk.sqlite", "not an umpire backup"),
        (lambda: house.home / "nothing", "no file"),
        (lambda: rewritten(backup, {"desk.sqlite": b"not a database" * 10}), "damaged"),
        (lambda: rewritten(backup, {"../outside.sqlite": b""}), "damaged"),
        (lambda: rewritten(backup, {"desk.sqlite": (house.home / "desk.sqlite").read_bytes()}), "newer umpire"),
        (lambda: rewritten(backup, {}, format=2), "newer umpire"),
    ]:
        with pytest.raises(UmpireError, match=cause):
            restore_backup(other, make(), replace=True)
    assert contents(other) == before


def test_saving_replaces_only_a_backup(house, backup, run):
    assert run("backup", "save", backup).returncode == 0
    with pytest.raises(UmpireError, match="Choose another name"):
        save_backup(house, house.home / "desk.sqlite")
    with pytest.raises(UmpireError, match="No such file"):
        save_backup(house, house.home / "no" / "folder.umpire")
