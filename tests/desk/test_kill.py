"""Real processes, killed at seeded moments while they write."""

import random
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

from engine.desk.rulings import list_rulings, rule_on
from engine.library.backup import restore_backup, save_backup
from engine.workspace import Workspace
from tests.catalogues import ROOT

RULING = """
import itertools, sys
from engine.desk.rulings import edit_ruling, rule_on
from engine.workspace import Workspace
for number in itertools.count():
    ruling = rule_on(Workspace(), "mb-move-dice", f"{sys.argv[1]}-{number}." + "x" * 9000)
    print(ruling.id, ruling.current.text.rstrip("x"), flush=True)
    ruling = edit_ruling(Workspace(), ruling.id, f"{sys.argv[1]}-{number}-edited.")
    print(ruling.id, ruling.current.text, flush=True)
"""
RESTORING = """
import sys
from pathlib import Path
from engine.library.backup import restore_backup
from engine.workspace import Workspace
workspace = Workspace()
workspace.library
print("ready", flush=True)
restore_backup(workspace, Path(sys.argv[1]), replace=True)
"""


def start(script, argument):
    return subprocess.Popen([sys.executable, "-c", script, argument], cwd=ROOT, stdout=subprocess.PIPE, text=True)


def kill(process):
    process.kill()
    with process:
        return process.stdout.read()


def test_every_confirmed_ruling_survives(house):
    chance, confirmed = random.Random(6), set()
    for attempt in range(6):
        writer = start(RULING, str(attempt))
        first = writer.stdout.readline()
        time.sleep(chance.uniform(0, 0.1))
        confirmed |= {line for line in (first + kill(writer)).splitlines() if line.endswith(".")}
        stored = {f"{each.id} {version.text.rstrip('x')}" for each in list_rulings(house) for version in each.history}
        assert confirmed <= stored
    assert len(confirmed) >= 6
    with closing(sqlite3.connect(house.home / "desk.sqlite")) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert not connection.execute(
            "SELECT * FROM rulings WHERE id NOT IN (SELECT ruling FROM ruling_versions)"
        ).fetchall()


def test_a_ruling_survives_a_killed_restore(house, tmp_path):
    chance = random.Random(6)
    theirs = Workspace(tmp_path / "theirs")
    rule_on(theirs, "mb-move-dice", "Theirs.")
    backup = save_backup(theirs, tmp_path / "theirs.umpire").file
    for attempt in range(6):
        ours = rule_on(house, "mb-move-dice", f"Ours {attempt}.")
        restorer = start(RESTORING, backup)
        restorer.stdout.readline()
        time.sleep(chance.uniform(0, 0.15))
        kill(restorer)
        if ours not in list_rulings(house):
            restore_backup(house, max(house.home.glob("backups/*.umpire")), replace=True)
        assert ours in list_rulings(house)
