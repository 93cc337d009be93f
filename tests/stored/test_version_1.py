"""The files in version-1 were written by the first release. They never change, and must always open whole."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from engine.asking.showing import show
from engine.desk import ledger
from engine.desk.open_items import desk_items
from engine.desk.rulings import list_rulings
from engine.library.backup import restore_backup, save_backup
from engine.library.games import list_games
from engine.library.importing import import_uploads
from engine.library.replacing import bring_back
from engine.translation import corrections, glossaries
from engine.translation.workbench import saved
from engine.translation.workbench.comparing import review_of
from engine.workspace import Workspace
from tests.catalogues import ROOT

STORED = Path(__file__).with_name("version-1")
CARTS, FOG = "ferry:f56b1e68", "ferry:2c6dfcc7"


@pytest.fixture(params=["stores", "backup"])
def club(request, workspace, monkeypatch):
    monkeypatch.setattr("indexer.models.Models", lambda *_, loaded=workspace.models: loaded)
    club = Workspace()
    if request.param == "backup":
        restore_backup(club, STORED / "club.umpire")
    else:
        for store in STORED.glob("*.sqlite"):
            shutil.copyfile(store, club.home / store.name)
    return club


def test_the_library_opens_whole_and_takes_a_new_printing(club):
    assert [(game.id, game.name, game.passages) for game in list_games(club, "en")][-1] == ("ferry", "Паром", 9)
    carts = show(club, CARTS, "de")
    assert carts.translation == "1.1 Eine Fähre bringt vier Karren über den Fluss."
    assert show(club, carts.amended_by[0], "en").text == "Rule 1.1: a ferry carries five carts."
    with club.library.querying() as snapshot:
        content = snapshot.content(snapshot.documents()[0])
    report = import_uploads(club, [("ferry v2.en.md", content.replace(b"two coins", b"six coins"))]).files[0]
    assert (report.status, [note.id for note in show(club, FOG, "en").house_rulings]) == ("replaced", ["hr-1"])
    assert bring_back(club, "ferry", report.earlier_printing).document == "ferry.en.md"


def test_the_desk_opens_whole(club):
    rulings = list_rulings(club, withdrawn=True)
    assert [[(version.text, version.withdrawn) for version in one.history] for one in reversed(rulings)] == [
        [("Mist is fog.", False), ("Mist and smoke are fog.", False)],
        [("Monks cross free.", False), ("Monks cross free.", True)],
        [("No, never.", False)],
        [("Мортиры тоже считаются.", False)],
    ]
    assert [item.text for item in desk_items(club, "ferry")] == ["What is the toll?"]
    assert [(player.player, player.points) for player in ledger.show_campaign(club, "Winter").standings] == [
        ("Red", 120),
        ("Blue", 80),
    ]


def test_the_workbench_opens_whole(club):
    assert list(glossaries.own_concepts(club, "ferry").values()) == [{"en": ("cart",), "de": ("Karren", "Wagen")}]
    (comparison,) = saved.saved_comparisons(club)
    review = review_of(club, saved.open_comparison(club, comparison.id)[1], comparison.game)
    assert [(finding.kind, finding.note) for finding in review.dismissed] == [("number", "The German toll is dearer.")]
    assert len(corrections.stored_corrections(club)) == 1


def test_an_upgraded_library_saves_over_its_old_backup(club, tmp_path):
    list_rulings(club), list_games(club, "en")
    assert save_backup(club, shutil.copyfile(STORED / "club.umpire", tmp_path / "club.umpire")).previous is None


@pytest.mark.skipif(sys.platform == "win32", reason="needs resource limits")
def test_it_is_read_on_a_disk_without_room_to_upgrade_it(club):
    import resource

    done = subprocess.run(
        [sys.executable, "-m", "ui.cli", "library", "list"],
        cwd=ROOT,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000,) * 2),
        capture_output=True,
        text=True,
    )
    assert "ferry.de.md: rules, de, 4 passages" in done.stdout, done.stderr
