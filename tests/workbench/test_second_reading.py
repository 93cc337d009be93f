"""The user's language model reads the pairs again."""

import pytest

from engine.workspace import Workspace
from tests.chat.mock import MockChat, Raw
from tests.workbench.texts import ENGLISH, FAITHFUL, write

CHANGED = FAITHFUL.replace("Jeder Kapitän", "Jeder Leutnant").replace("2W6", "3W6").replace("gerader", "beliebiger")
CLAIMS = [
    {"source": "STRAIGHT  line", "target": "beliebiger Linie", "why": "Nicht\x1b mehr gerade."},
    {"source": "straight", "target": "krumm", "why": "One side only."},
    {"source": "a ship", "target": "Schif", "why": "No whole word."},
    {"source": "2D6", "target": "3W6", "why": "Known already."},
]


def reader(request):
    """It makes every claim about every pair, and denies every doubt, also those that were not put to it."""
    doubts = [{"id": 1, "real": False}]
    return {"pairs": [{"id": pair["id"], "changes": CLAIMS, "doubts": doubts} for pair in request.data["pairs"]]}


@pytest.fixture
def compare(command, tmp_path, monkeypatch):
    monkeypatch.setattr("ui.cli.commands.compare.open_workspace", lambda: Workspace(cache=tmp_path / "cache"))
    return lambda german, *options: command("compare", *write(tmp_path, en=ENGLISH, de=german), *options)


def test_its_findings_are_labelled_grounded_and_cached(compare, monkeypatch):
    with MockChat(reader) as server:
        server.name_in(monkeypatch)
        assert not compare(CHANGED, "--json", "--no-model").data["dismissed"] and not server.requests
        data = compare(CHANGED, "--json").data
        assert [(each["kind"], each["second_reading"]) for each in data["findings"]] == [
            ("dice", None),
            ("meaning", "found"),
        ]
        assert data["findings"][1]["message"] == "“straight line” became “beliebiger Linie”. Nicht mehr gerade."
        assert [(each["kind"], each["second_reading"]) for each in data["dismissed"]] == [("term", "rejected")]
        assert server.url in data["remarks"][0]
        server.requests.clear()
        assert "found by the language model" in compare(CHANGED.replace("ein Riff", "das Riff")).stdout
        assert [len(request.data["pairs"]) for request in server.requests] == [1]


@pytest.mark.parametrize("reply", [Raw(401), "No JSON.", {"pairs": []}])
def test_a_failing_model_costs_no_finding(compare, monkeypatch, reply):
    alone = compare(CHANGED, "--json").data["findings"]
    with MockChat(reply) as server:
        server.name_in(monkeypatch)
        data = compare(CHANGED, "--json").data
    assert data["findings"] == alone
    assert data["remarks"][-1] == "9 pairs had no second reading."
