"""Files that commands write: whole or not at all, and never over anyone's work."""

import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from tests.catalogues import ROOT
from ui.cli import umpire

PAIRED = 'msgid ""\nmsgstr "Language: de\\n"\n\nmsgid "Roll two dice."\nmsgstr "Wirf zwei Würfel."\n'
WRITERS = [
    "export combat-commander -o out.html",
    "export combat-commander --sheet -o out.html",
    "glossary show mud-and-blood --editions -o out.csv",
    "glossary suggest game.po -o out.tbx",
    "compare game.po -o out.po",
    "backup save out.umpire",
]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs links, modes and resource limits")


@pytest.fixture
def command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.po").write_text(PAIRED, "utf-8")
    return lambda line: CliRunner().invoke(umpire, line.split(), catch_exceptions=False)


@pytest.mark.parametrize("line", WRITERS)
def test_a_users_file_is_written_over_only_on_request(command, tmp_path, line):
    command("ruling add cc-no-ordnance Mortars.")
    (file := tmp_path / line.split()[-1]).write_text("A winter's work.")
    refused = command(line)
    assert (refused.exit_code, "--overwrite" in refused.stderr, file.read_text()) == (2, True, "A winter's work.")
    assert [command(f"{line} --overwrite").exit_code, command(line).exit_code] == [0, 0]
    assert b"winter's" not in file.read_bytes()


def test_an_export_is_renewed_unless_it_was_edited_or_is_of_another_kind_or_library(command, tmp_path, monkeypatch):
    line, page = WRITERS[0], tmp_path / "out.html"
    command(line)
    command("ruling add cc-no-ordnance Mortarboards.")
    assert command(line).exit_code == 0
    renewed = page.read_bytes()
    assert b"Mortarboards" in renewed
    assert command("export tactical-options -o out.html").exit_code == 2
    assert command("compare game.po -o out.html").exit_code == 2
    page.write_bytes(renewed + b"<p>My note</p>")
    assert command(line).exit_code == 2
    page.write_bytes(renewed)
    monkeypatch.setenv("UMPIRE_HOME", str(tmp_path / "empty"))
    assert (command(line).exit_code, page.read_bytes()) == (2, renewed)


def test_if_one_output_is_refused_none_is_written(command, tmp_path):
    (tmp_path / "de.po").write_text("Mine.")
    assert command("compare game.po -o report.html -o de.po").exit_code == 2
    assert not (tmp_path / "report.html").exists()


def test_no_option_writes_over_the_library(command):
    command("ruling add cc-no-ordnance Mortars.")
    assert command(f"export combat-commander --overwrite -o {os.environ['UMPIRE_HOME']}/desk.sqlite").exit_code == 2
    assert "Mortars." in command("ruling list").stdout


@posix_only
def test_a_failed_write_leaves_the_earlier_file_and_nothing_else(command, tmp_path):
    import resource

    command(WRITERS[0])
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    done = subprocess.run(
        [sys.executable, "-m", "ui.cli", "export", "combat-commander", "-o", tmp_path / "out.html"],
        cwd=ROOT,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (16_000,) * 2),
        capture_output=True,
        text=True,
    )
    assert (done.returncode, "out.html: File too large" in done.stderr) == (2, True)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@posix_only
def test_a_link_and_the_files_permissions_stay(command, tmp_path):
    (real := tmp_path / "site.html").touch(0o600)
    (tmp_path / "out.html").symlink_to(real)
    command(WRITERS[0])
    assert (real.stat().st_mode & 0o777, b"</html>" in real.read_bytes()) == (0o600, True)


def test_a_glossary_sheet_loses_no_note_row_or_term(command, tmp_path):
    sheet = "en,de,notes\nship,Schiff,not Boot\nmast,,ask the author\n"
    (tmp_path / "terms.csv").write_text(sheet)
    assert "1 entry was skipped, since it lacks a term in a second language: line 3 “mast”" in (
        command("glossary import g terms.csv").stdout
    )
    assert (command("glossary show g -o terms.csv").exit_code, (tmp_path / "terms.csv").read_text()) == (2, sheet)
    command("glossary show g -o own.csv")
    command("glossary add G en=sail de=Segel")
    assert command("glossary show g -o own.csv").exit_code == 0
    command("glossary remove g ship")
    assert command("glossary show g -o own.csv").exit_code == 2
    assert (tmp_path / "own.csv").read_text("utf-8-sig") == '"en","de"\n"ship","Schiff"\n"sail","Segel"\n'


def test_removing_a_term_leaves_its_false_friend(command):
    for entry in ("en=gift de=Geschenk", "en=poison de=Gift", "en=die de=Würfel", "en=the de=die"):
        command(f"glossary add g {entry}")
    assert "en=gift and de=Gift" in command("glossary remove g GIFT").stderr
    assert [command(f"glossary remove g {term}").exit_code for term in ("gift", "die", "en=die")] == [0, 2, 0]
    assert command("glossary show g").stdout == "en: poison  de: Gift\nen: the  de: die\n"
