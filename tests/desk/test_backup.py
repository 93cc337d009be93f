import hashlib
import json
import os
import random
import sqlite3
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from pathlib import Path

import pytest

from engine import UmpireError
from engine.desk import ledger, note_silent
from engine.desk.rulings import edit_ruling, list_rulings, rule_on
from engine.library.backup import restore_backup, save_backup
from engine.workspace import Workspace
from kb.desk.schema import desk_database
from tests.catalogues import ROOT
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
        (lambda: rewritten(backup, {"packs/../../outside.sqlite": b""}), "damaged"),
        (lambda: rewritten(backup, {"desk.sqlite": (house.home / "desk.sqlite").read_bytes()}), "newer umpire"),
        (lambda: rewritten(backup, {}, format=2), "newer umpire"),
    ]:
        with pytest.raises(UmpireError, match=cause):
            restore_backup(other, make(), replace=True)
    assert contents(other) == before


def test_saving_replaces_only_a_backup(house, backup, run, tmp_path):
    assert run("backup", "save", backup).returncode == 0
    (notes := tmp_path / "notes.umpire").write_text("Mine.")
    for target, cause in [
        (notes, "would be lost"),
        (house.home / "desk.sqlite", "own files"),
        (notes / "x", "no folder"),
    ]:
        with pytest.raises(UmpireError, match=cause):
            save_backup(house, target)
    assert notes.read_text() == "Mine."


def test_another_library_does_not_save_over_a_backup_unless_told_to(backup, other, tmp_path, run):
    before = backup.read_bytes()
    done = run("backup", "save", backup, UMPIRE_HOME=tmp_path / "new computer")
    assert (done.returncode, "mean to restore" in done.stderr) == (2, True)
    with pytest.raises(UmpireError, match="would be lost"):
        save_backup(other, backup)
    assert backup.read_bytes() == before
    assert save_backup(other, backup, overwrite=True).databases == ["desk.sqlite", "ours.sqlite"]


def test_a_library_that_grew_saves_over_its_backup_even_on_another_computer(backup, tmp_path):
    moved = Workspace(tmp_path / "moved")
    restore_backup(moved, backup)
    rule_on(moved, "mb-move-dice", "One more.")
    note_silent(moved, "Who buys the pizza?", silent())
    assert save_backup(moved, backup).previous is None
    assert list(tmp_path.glob("*.umpire")) == [backup]


def test_a_backup_that_holds_what_was_removed_since_is_kept(house, backup):
    before = backup.read_bytes()
    with closing(sqlite3.connect(house.home / "notes.sqlite")) as connection, connection:
        connection.execute("UPDATE notes SET text = 'уж'")
    assert Path(save_backup(house, backup).previous).read_bytes() == before != backup.read_bytes()


def test_a_restore_leaves_other_files_alone(backup, other):
    (other.home / "letter.txt").write_text("Not umpire's.")

    restore_backup(other, backup, replace=True)

    assert (other.home / "letter.txt").read_text() == "Not umpire's."


@pytest.mark.skipif(sys.platform == "win32", reason="needs resource limits")
@pytest.mark.parametrize("large", ["the backup", "the library"])
def test_a_restore_without_room_changes_nothing(house, other, tmp_path, large):
    import resource

    rule_on(house, "mb-move-dice", "Theirs.")
    with closing(sqlite3.connect((house if large == "the backup" else other).home / "scans.sqlite")) as connection:
        connection.executescript("CREATE TABLE scans (page); INSERT INTO scans VALUES (randomblob(400000))")
    backup, before = save_backup(house, tmp_path / "club.umpire").file, contents(other)
    done = subprocess.run(
        [sys.executable, "-m", "ui.cli", "backup", "restore", backup, "--replace"],
        cwd=ROOT,
        env={**os.environ, "UMPIRE_HOME": str(other.home)},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200_000,) * 2),
        capture_output=True,
        text=True,
    )
    assert (done.returncode, "Nothing was changed" in done.stderr, contents(other)) == (2, True, before)


def test_a_restore_waits_for_those_who_are_reading(house, backup, other):
    before = contents(other)
    with ThreadPoolExecutor() as pool:
        with desk_database(other.home).querying():
            restoring = pool.submit(restore_backup, other, backup, replace=True)
            assert not wait([restoring], timeout=1).done
            assert ([one.current.text for one in list_rulings(other)], contents(other)) == (["Ours."], before)
        restoring.result()
    assert list_rulings(other) == list_rulings(house)


def test_a_commit_is_synced_to_last_through_a_power_cut(house):
    with desk_database(house.home).writing() as connection:
        assert [connection.execute(f"PRAGMA {name}").fetchone()[0] for name in ("synchronous", "fullfsync")] == [3, 1]
