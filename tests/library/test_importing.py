import json
import shutil

import pytest

from corpus.errors import UmpireError
from engine.library.games import list_games
from engine.library.importing import import_paths
from engine.library.listing import list_documents
from engine.library.managing import remove, rename
from tests.library.books import ENGLISH, ERRATA, FRENCH, GERMAN, RUSSIAN
from tests.readers.files import archive, pdf, printed

REPRINT = (
    ENGLISH.replace("eighteen", "twenty")
    .replace("3.2 Engineers repair a ruined bridge in two turns.\n", "")
    .replace("# Skirmish\n", "# Skirmish\n\nThe younger player begins.\n")
)


def test_the_same_file_again_changes_nothing(shelf):
    shelf.add("rules.md", ENGLISH)
    before = (shelf.workspace.home / "library.sqlite").read_bytes()
    assert [shelf.add(name, ENGLISH).status for name in ("rules.md", "copy.md")] == ["unchanged"] * 2
    assert (shelf.workspace.home / "library.sqlite").read_bytes() == before


@pytest.mark.parametrize("name", ["rules.md", "rules v2.md", "rules (1).md"])
def test_a_new_printing_replaces_the_old_and_embeds_only_what_changed(shelf, name):
    assert shelf.add("rules.md", ENGLISH).embedded == 7
    old = shelf.first("2.1")
    report = shelf.add(name, REPRINT)
    assert (report.status, report.embedded) == ("replaced", 2)
    assert [(change.before, change.after) for change in report.changes] == [
        (None, "The younger player begins."),
        (old.text, old.text.replace("eighteen", "twenty")),
        ("3.2 Engineers repair a ruined bridge in two turns.", None),
    ]
    new = shelf.first("How far do archers shoot?")
    assert (new.clause, "twenty" in new.text, new.source.lines) == (old.clause, True, (13, 13))
    assert shelf.ask("3.2").verdict == "silent"


def test_another_book_under_the_same_name_replaces_nothing(shelf):
    shelf.add("rules.md", ENGLISH)
    assert shelf.add("rules.md", "Ships sail ten inches with the wind.").document == "rules (2).md"
    assert len(shelf.contents()) == 2


def test_dangling_references_are_reported_and_hold_once_their_rule_arrives(shelf):
    assert shelf.add("rules.md", ENGLISH).dangling == ["9.9"]
    shelf.add("magic.md", "9.9 A fireball burns every model under the template.")
    assert shelf.first("2.60").references[0].clause == shelf.first("9.9").clause


def test_documents_and_games_are_listed_renamed_and_removed(shelf):
    workspace = shelf.workspace
    for name, text in {"en.md": ENGLISH, "fr.md": FRENCH, "errata.md": ERRATA}.items():
        shelf.add(name, text)
    rename(workspace, "skirmish", "en.md", "Core rules")
    rename(workspace, "skirmish", None, "Skirmish, 2nd edition")
    assert [(document.name, document.lang, document.kind) for document in list_documents(workspace)] == [
        ("Core rules", "en", "rules"),
        ("fr.md", "fr", "rules"),
        ("errata.md", "en", "amendment"),
    ]
    assert {game.id: game.name for game in list_games(workspace, "en")}["skirmish"] == "Skirmish, 2nd edition"
    with pytest.raises(UmpireError, match="already has"):
        rename(workspace, "skirmish", "fr.md", "Core rules")
    remove(workspace, "skirmish", "errata.md")
    citation = shelf.first("How far do archers shoot?")
    assert (citation.source.document, citation.amended_by) == ("Core rules", [])
    remove(workspace, "skirmish")
    assert shelf.contents() == {}
    with pytest.raises(UmpireError, match="Unknown game"):
        shelf.ask("How far do archers shoot?")


def test_removing_a_book_from_one_game_leaves_it_in_another(shelf):
    shelf.add("rules.md", ENGLISH, "one")
    assert shelf.add("rules.md", ENGLISH, "two").embedded == 0
    remove(shelf.workspace, "one")
    assert shelf.first("catapult", "two").game == "two"


def test_without_a_game_each_file_names_its_own(shelf, tmp_path):
    files = {"Skirmish rules v2.md": ENGLISH, "skirmish.fr.md": FRENCH, "Belagerung/regeln.md": GERMAN}
    for name, text in files.items():
        (tmp_path / "books" / name).parent.mkdir(exist_ok=True)
        (tmp_path / "books" / name).write_text(text, "utf-8")
    report = import_paths(shelf.workspace, [tmp_path / "books"])
    assert [file.game for file in report.files] == ["skirmish", "skirmish", "belagerung"]


@pytest.mark.parametrize("harm", ["deleted", "garbled", "cut short"])
def test_a_lost_index_is_rebuilt_from_the_library(shelf, harm):
    shelf.add("rules.md", ENGLISH)
    (index,) = (shelf.workspace.cache / "shelf").glob("*.sqlite")
    if harm == "deleted":
        shutil.rmtree(index.parent)
    else:
        index.write_bytes(b"x" * 9000 if harm == "garbled" else index.read_bytes()[:9000])
    assert "catapult" in shelf.first("catapult").text


def test_one_bad_file_does_not_stop_a_folder(shelf, tmp_path, run):
    files = {
        "a-bomb.docx": archive({"word/document.xml": "<a>" + " " * 60_000_000}),
        "b-cut.pdf": pdf(printed(72, 100, "Infantry moves six inches."))[:300],
        "c-scan.pdf": pdf(""),
        "d-really-a-pdf.txt": pdf(printed(72, 100, "Ships sail ten inches with the wind.")),
        "e-правила.txt": RUSSIAN.encode("cp1251"),
        "f-photo.jpg": b"\xff\xd8\xff",
    }
    (folder := tmp_path / "books").mkdir()
    for name, content in files.items():
        (folder / name).write_bytes(content)
    done = run("import", folder, "--game", "club", "--json")
    statuses = [file["status"] for file in json.loads(done.stdout)["files"]]
    assert (done.returncode, statuses) == (1, ["failed", "failed", "failed", "added", "added", "skipped"])
    assert all(cause in done.stderr for cause in ("zip bomb", "b-cut.pdf", "no text"))
    assert "Пулемёт" in shelf.first("пулемет", "club").text


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["import", "no-such-file.pdf"], "no-such-file.pdf"),
        (["import", "LICENSE", "--game", "../up"], "cannot be a game's id"),
        (["library", "remove", "nothing"], "Nothing was imported"),
        (["library", "rename", "mud-and-blood", "Mine"], "built-in"),
    ],
)
def test_bad_input_gives_status_2_and_the_cause(run, arguments, cause):
    done = run(*arguments)
    assert done.returncode == 2
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


def test_the_commands_list_rename_and_remove(shelf, run):
    shelf.add("rules.md", ENGLISH)
    assert run("library", "rename", "skirmish", "Core", "--document", "rules.md").returncode == 0
    assert run("library", "list").stdout == "skirmish\n  Core: rules, en, 7 passages\n"
    assert run("library", "remove", "skirmish").returncode == 0
    assert json.loads(run("library", "list", "--json").stdout) == []


def test_a_name_survives_a_terminal_that_knows_only_ascii(shelf, tmp_path, run):
    (book := tmp_path / "окопы.md").write_text(RUSSIAN, "utf-8")
    run("import", book, LC_ALL="C", PYTHONUTF8=0, PYTHONCOERCECLOCALE=0)
    assert list(shelf.contents()) == [("окопы", "окопы.md")]


def test_a_short_rule_without_a_full_stop_is_cited_before_its_exception(shelf):
    shelf.add("rules.txt", "6.2 Cavalry may not enter woods\n6.2a Dismounted dragoons may enter woods.\n")
    assert shelf.first("May cavalry enter woods?").text.splitlines()[0] == "6.2 Cavalry may not enter woods"
