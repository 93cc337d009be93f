"""Real processes, killed at seeded moments while they write."""

import random
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from engine.desk.rulings import list_rulings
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


@pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
def test_kills_within_restores_exports_imports_and_rulings_lose_nothing():
    done = subprocess.run([sys.executable, "-m", "benchmarks.kills", "12"], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, "Nothing was lost or mixed" in done.stdout) == (0, True), done.stderr
