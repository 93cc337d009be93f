"""Teaching by the user's language model, against a mock."""

import json
import os
import subprocess
import sys
import zipfile

import pytest

from engine import UmpireError
from engine.teaching import list_lessons, teach_by_model
from tests.catalogues import ROOT
from tests.chat.mock import MockChat, Raw, choosing
from tests.chat.teacher import BOOK, OPEN, taught_passages, teacher

KEY = "made-up-key-0123456789"


@pytest.fixture
def teach(club, monkeypatch):
    club.book(BOOK, "towers.md", "towers")

    def teach(*replies, languages=None):
        with MockChat(*replies) as server:
            server.name_in(monkeypatch)
            return teach_by_model(club.workspace, "towers", languages), server

    return teach


def failing(words, failure):
    return lambda request: failure if words in request.data.get("passage", "") else teacher(request)


def test_the_model_writes_every_kind_of_lesson_and_only_what_is_sound_is_kept(club, teach):
    report, _ = teach(Raw(429), "Sorry, what?", teacher)
    taught, tower = club.taught("towers"), club.id_of("tower", "towers")
    assert (report.passages, report.questions, report.skipped, report.stopped) == (4, 12, [], None)
    assert ("de what about my tower?", tower, "model") in taught.lessons
    assert taught.marks == {club.id_of("Thanks", "towers"): "no-rule"}
    assert taught.says == {tower: {"de": "Ein Turm kostet 3 Stein."}}
    assert [(one.passage, one.lang) for one in report.dropped] == [(club.id_of("wall", "towers"), "de")]
    assert taught.unanswered == (OPEN,)
    slang = {one.text for one in list_lessons(club.workspace, "towers") if one.kind == "slang"}
    assert slang == {"keep", "fence"}

    assert not teach(teacher)[1].requests
    club.book(BOOK.replace("2 gold", "4 gold"), "towers.md", "towers")
    assert taught_passages(teach(teacher)[1]) == ["A harbour sells stone for 4 gold."]


def test_another_language_is_added_without_writing_the_lessons_again(club, teach):
    assert teach(teacher, languages=["fr"])[0].restatements == 0
    report, server = teach(teacher, languages=["de"])
    assert (report.restatements, taught_passages(server)) == (1, [])


@pytest.mark.parametrize("failure", ["No JSON today.", Raw(500)], ids=["malformed", "crash"])
def test_a_passage_that_keeps_failing_is_skipped_and_reported(club, teach, failure):
    report, _ = teach(failing("wall", failure))
    assert [one.passage for one in report.skipped] == club.to_do("towers") == [club.id_of("wall", "towers")]
    assert (report.passages, report.stopped) == (3, None)


def test_a_server_that_goes_down_ends_the_run(club, teach):
    report, server = teach(teacher, teacher, teacher, Raw(502))
    assert "502" in report.stopped and report.passages == 2 and len(club.to_do("towers")) == 2
    assert not any("harbour" in passage for passage in taught_passages(server))


def test_a_model_that_sees_no_rule_anywhere_marks_nothing(club, teach):
    report, _ = teach({"kind": "flavour", "en": [], "de": [], "fr": [], "ru": []})
    assert len(report.skipped) == 4 and not club.taught("towers").marks


def test_without_a_model_the_error_says_how_to_name_one(club):
    with pytest.raises(UmpireError, match="Set UMPIRE_LLM_URL"):
        teach_by_model(club.workspace, "border")


def test_the_command_says_where_the_text_goes_resumes_after_a_kill_and_stores_no_key(club, teach, run, tmp_path):
    def killing(request):
        if "wall" in request.data["passage"]:
            process.kill()
        return teacher(request)

    settings = {"UMPIRE_HOME": str(club.workspace.home), "UMPIRE_LLM_KEY": KEY}
    with MockChat(killing) as server:
        command = [sys.executable, "-m", "ui.cli", "teach", "towers", "--lang", "fr"]
        environment = {**os.environ, **server.environment, **settings}
        process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True, cwd=ROOT, env=environment)
        said = process.communicate()[1]
    assert said.startswith(f"The book's text will be sent to {server.url} (mock)")
    with MockChat(teacher) as server:
        done = run("teach", "towers", "--json", **{**server.environment, **settings})
    assert (done.returncode, json.loads(done.stdout)["passages"]) == (0, 2)
    assert [passage.split()[1] for passage in taught_passages(server)] == ["wall", "harbour"]
    assert "Writing lessons 100%" in done.stderr and KEY not in said + done.stdout + done.stderr
    with zipfile.ZipFile(club.saved("towers")) as pack:
        stored = [pack.read(name) for name in pack.namelist()]
    stored += [path.read_bytes() for path in club.workspace.home.rglob("*") if path.is_file()]
    assert not any(KEY.encode() in content for content in stored)


def test_a_packs_restatement_is_shown_only_if_it_holds_to_the_passage(club, teach, tmp_path):
    tower = club.id_of("tower", "towers")
    club.take(
        {"passage": tower, "says": {"de": "Ein Turm kostet 3 Stein.", "fr": "Une tour coûte 3 pierres."}}, game="towers"
    )
    folder = club.saved("towers", "pack")
    for path in folder.rglob("*.yaml"):
        path.write_text(path.read_text("utf-8").replace("3 pierres", "5 pierres"), "utf-8")
    other = type(club)(tmp_path / "other")
    other.workspace.kept("models", lambda: club.workspace.models)
    other.add_pack(folder)
    other.book(BOOK, "towers.md", "towers")
    shown = [other.show(tower, lang=lang).restatement for lang in ("de", "fr")]
    assert shown == ["Ein Turm kostet 3 Stein.", None]


def test_unanswered_questions_rest_after_a_new_document_until_they_are_read_again(club, teach):
    solo = "is there a solo game?"
    teach(teacher)
    club.take({"unanswered": [solo]}, game="towers")
    club.book("# Leagues\n\nA league lets four people play in teams of two.\n", "leagues.md", "towers")
    assert club.taught("towers").unanswered == ()
    assert club.ask(OPEN, game="towers").citations[0].text.startswith("A league")

    def knowing_leagues(request):
        if "extracts" in request.data:
            assert len(request.data["extracts"]) == 1
            return {"terms": [{"term": "league", "slang": ["gang"]}]}
        return (
            choosing("A league lets four people")(request) if request.data.get("question") == OPEN else teacher(request)
        )

    report, _ = teach(knowing_leagues)
    assert (report.slang, report.skipped, club.taught("towers").unanswered) == (1, [], (solo,))
    assert not teach(teacher)[1].requests


def test_a_failed_restatement_keeps_the_lessons_and_says_how_to_get_it(club, teach):
    report, _ = teach(
        lambda request: Raw(413) if request.data.keys() == {"game", "headings", "passage"} else teacher(request)
    )
    assert len(report.skipped) == 3 and "name their languages" in report.skipped[0].reason
    assert not club.to_do("towers")
