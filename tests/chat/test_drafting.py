"""The language model drafts a check, and only the umpire stores it."""

import pytest

from corpus.errors import UmpireError
from engine import making, packs
from tests.chat.mock import MockChat
from tests.packs.conftest import Club

DRAFT = {
    "title": "Rallying",
    "facts": {"leaders": {"label": "Leaders within sight", "whole": [0, 4]}},
    "rules": [{"chance": "d6 + leaders >= 5"}],
    "cases": [
        {"name": "Alone", "given": {"leaders": 0}, "expect": {"verdict": "chance", "value": "1/3"}},
        {"name": "Led", "given": {"leaders": 1}, "expect": {"verdict": "chance", "value": "1/2"}},
    ],
}


@pytest.fixture
def border(tmp_path):
    (club := Club(tmp_path)).book()
    return club


def drafted(club, monkeypatch, *replies):
    passage = making.find_rules(club.workspace, "border", "shaken unit rallies")[0]
    with MockChat(*replies) as server:
        server.name_in(monkeypatch)
        return making.draft_by_model(club.workspace, "border", passage.id), server.requests


def test_a_draft_is_mended_tried_and_stored_only_when_approved(border, monkeypatch):
    made, requests = drafted(border, monkeypatch, {**DRAFT, "rules": [{"chance": "d6 + chiefs >= 5"}]}, DRAFT)
    assert "5 or more" in requests[0].data["rule"] and "chiefs" in requests[1].data["mistakes"][0]
    assert making.examine(border.workspace, "border", made.files).passed == 2
    assert packs.own_files(border.workspace, "border") == []
    for _ in range(2):
        making.approve(border.workspace, "border", made.files)
    answer = border.check(made.check, {"leaders": 2})
    assert answer.value == "2/3" and "5 or more" in answer.citations[0].text


@pytest.mark.parametrize("rule", [{"chance": "d6 + leaders >= 4"}, {"value": "__import__('os')"}, {"nonsense": 1}])
def test_a_draft_that_fails_cannot_be_approved(border, monkeypatch, rule):
    made, _ = drafted(border, monkeypatch, {**DRAFT, "rules": [rule]})
    with pytest.raises(UmpireError, match="Nothing was saved"):
        making.approve(border.workspace, "border", made.files)
    assert packs.own_files(border.workspace, "border") == []
