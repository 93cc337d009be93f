"""The club's own work, as an editor handles it."""

import pytest

from engine import UmpireError
from engine.asking.checking import answer_with
from engine.packs import (
    check_draft,
    delete_own_file,
    draft_checks,
    own_files,
    remove_pack,
    write_own_files,
)
from engine.packs.own_pack import EditedMeanwhile
from tests.packs.books import RULINGS

CHECK = 'id: losses\nfacts: {by: {whole: [0, 9]}}\nrules:\n- value: cell("results", by, "losses")\n'


@pytest.fixture
def draft(club):
    club.book()
    return {"tables/results.yaml": "from: Combat\n", "checks/losses.yaml": CHECK}


def test_a_draft_is_tried_without_being_stored(club, draft):
    assert list(draft_checks(club.workspace, "border", draft)["losses"].facts) == ["by"]
    answer = answer_with(club.workspace, draft_checks(club.workspace, "border", draft)["losses"], {"by": 6}, "en")
    assert (answer.value, answer.citations[0].checks, own_files(club.workspace, "border")) == (2, ["losses"], [])


@pytest.mark.parametrize(
    ("old", "new", "line", "field"),
    [('"losses")', '"dead")', 4, "rules.0.value"), ("id: losses", "id: cc-draw", 1, "id")],
)
def test_a_mistake_is_marked_and_not_stored(club, draft, old, new, line, field):
    draft["checks/losses.yaml"] = CHECK.replace(old, new)
    (fault,) = check_draft(club.workspace, "border", draft).faults
    assert (fault.file, fault.line, fault.field) == ("checks/losses.yaml", line, field)
    with pytest.raises(UmpireError):
        write_own_files(club.workspace, "border", draft)
    assert own_files(club.workspace, "border") == []


def test_an_edit_of_an_older_revision_is_refused(club, draft):
    check, table = write_own_files(club.workspace, "border", draft)
    assert write_own_files(club.workspace, "border", draft) == [check, table]
    revisions = {check.name: check.revision}
    (later,) = write_own_files(club.workspace, "border", {check.name: CHECK + "title: Losses"}, revisions)
    for stale in (revisions, {}):
        with pytest.raises(EditedMeanwhile):
            write_own_files(club.workspace, "border", {check.name: CHECK + "title: Dead"}, stale)
    with pytest.raises(UmpireError, match=r"checks/losses\.yaml, line 4"):
        delete_own_file(club.workspace, "border", table.name, table.revision)
    delete_own_file(club.workspace, "border", later.name, later.revision)
    assert own_files(club.workspace, "border") == [table]


def test_own_work_holds_against_a_pack_and_outlasts_it(club, draft):
    write_own_files(
        club.workspace,
        "border",
        {
            **draft,
            "checks/march.yaml": "{id: march, clause: 2.1, facts: {inches: {whole: [0, 20]}}, rules: [value: 12]}",
        },
    )
    assert [(one.id, one.kept) for one in club.add().conflicts] == [("march", "own")]
    assert club.rulings() == {**RULINGS, "march": 12}
    remove_pack(club.workspace, "border")
    assert club.check("losses", {"by": 3}).value == 1


@pytest.mark.parametrize("name", ["../x.yaml", "checks/../x.yaml", "passages.yaml", "checks/x.py", "/checks/x.yaml"])
def test_a_name_outside_the_pack_is_refused(club, draft, name):
    with pytest.raises(UmpireError, match="no name of a pack's file"):
        write_own_files(club.workspace, "border", {name: "[]"})
