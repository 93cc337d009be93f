"""Game folders as the first release took them."""

import shutil
from pathlib import Path

import pytest

from engine import Umpire, UmpireError
from kb.cells import describe_tables
from kb.loading import SHIPPED, load_game


@pytest.fixture
def joust(tmp_path, monkeypatch):
    monkeypatch.setenv("UMPIRE_GAMES", str(tmp_path))
    return shutil.copytree(Path(__file__).parent / "format1" / "joust", tmp_path / "joust")


def test_its_tables_have_their_headings(joust):
    (table,) = describe_tables(load_game("joust"), "de")
    assert (table.title, list(table.columns.values())) == (
        "Gelände",
        ["Änderung je Würfel (Zoll)", "Löst Formationen auf"],
    )
    assert [[cell.text for cell in row.cells.values()] for row in table.rows] == [["wie gewürfelt"], ["-1", "ja"]]


def test_its_figures_are_a_check(joust):
    answer = Umpire().check("joust-figure", {"figure": "lost-to-mud", "times": 2}, lang="fr")
    assert (answer.value, answer.steps[0].text, answer.steps[0].clause) == (
        2,
        "Perte dans la boue : 1.",
        "joust-ground",
    )


@pytest.mark.parametrize(
    ("facts", "verdict"),
    [
        ({"who": "cavalry"}, "allowed"),
        ({"who": "cavalry", "fails": ["armed"]}, "forbidden"),
        ({"who": "infantry"}, "forbidden"),
        ({}, "needs-facts"),
    ],
)
def test_its_permissions_are_a_check(joust, facts, verdict):
    assert Umpire().check("joust-permission", {"action": "charge", **facts}).verdict == verdict


@pytest.mark.parametrize(
    ("file", "old", "new", "line"),
    [("tables/terrain.yaml", "value: -1", "value: deep", 8), ("figures.yaml", "terrain.mud", "terrain.bog", 5)],
)
def test_a_slip_is_named_by_its_line_in_the_old_file(joust, file, old, new, line):
    (joust / file).write_text((joust / file).read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(UmpireError, match=f"{Path(file).name}, line {line},"):
        load_game("joust")


def test_a_users_own_version_of_a_shipped_game_keeps_its_checks(tmp_path, monkeypatch):
    monkeypatch.setenv("UMPIRE_GAMES", str(tmp_path))
    own = tmp_path / "combat-commander"
    shutil.copytree(SHIPPED / own.name / "clauses", own / "clauses")
    about = (SHIPPED / own.name / "game.yaml").read_text("utf-8")
    (own / "game.yaml").write_text(about.replace("format: 2", "format: 1"), "utf-8")
    (own / "tables").mkdir()
    row = "- {id: attack, name: Attack, clause: cc-hand-size, hand_size: {value: 9, clause: cc-hand-size}}"
    (own / "tables" / "postures.yaml").write_text(row, "utf-8")
    assert Umpire().check("cc-draw", {"posture": "attack", "cards_in_hand": 2}).value == 7
