"""Real processes, killed, starved of disk and run side by side."""

import json
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from corpus.library.schema import MIGRATIONS
from engine.asking.showing import show
from tests.catalogues import ROOT
from tests.library.books import ENGLISH, long_book

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs fork and resource limits")

# Runs the import once for each SQL statement that writes, and kills it there. A cache of one page makes SQLite
# spill into the file, as a large book does, so that the kill leaves a half-written database behind.
KILLED_AT_EACH_WRITE = """
import os, signal, sqlite3, sys
import engine.library.storing, indexer.models.tokens
from ui.cli import umpire

connect, left, last = sqlite3.connect, 0, None

def count_down(statement):
    global left, last
    kind = statement.split()[:3]
    if kind[0] in ("INSERT", "DELETE", "COMMIT") and (kind != last or kind[0] == "COMMIT"):
        left, last = left - 1, kind
        if not left:
            os.kill(os.getpid(), signal.SIGKILL)

def watched(*arguments, **options):
    connection = connect(*arguments, **options)
    connection.execute("PRAGMA cache_size = 1")
    connection.set_trace_callback(count_down)
    return connection

sqlite3.connect = watched
for line in sys.stdin:
    left = int(line)
    if not os.fork():
        sys.stdout = sys.stderr
        umpire(sys.argv[1:], standalone_mode=False)
        os._exit(0)
    print(os.waitstatus_to_exitcode(os.wait()[1]), flush=True)
"""


def start(*arguments, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, *map(str, arguments)], cwd=ROOT, encoding="utf-8", **pipes, **options)


def start_import(file, game, **options):
    return start("-m", "ui.cli", "import", file, "--game", game, **options)


def written(path, text):
    path.write_text(text, "utf-8")
    return path


@posix_only
def test_a_kill_at_any_write_leaves_the_old_printing_or_the_new(shelf, tmp_path):
    shelf.add("rules.md", ENGLISH)
    library = shelf.workspace.home / "library.sqlite"
    (index,) = (shelf.workspace.cache / "shelf").glob("*.sqlite")
    old, saved = shelf.contents(), {file: file.read_bytes() for file in (library, index)}
    reprint = written(tmp_path / "rules.md", ENGLISH.replace("eighteen", "twenty"))
    new = {key: [text.replace("eighteen", "twenty") for text in texts] for key, texts in old.items()}
    outcomes = []
    with start("-c", KILLED_AT_EACH_WRITE, "import", reprint, "--game", "skirmish") as killer:
        for moment in range(1, 100):
            print(moment, file=killer.stdin, flush=True)
            status = int(killer.stdout.readline())
            outcomes.append(shelf.contents())
            assert outcomes[-1] in (old, new)
            assert "Archers" in shelf.first("How far do archers shoot?").text
            if status != -signal.SIGKILL:
                break
            for file, content in saved.items():
                Path(f"{file}-journal").unlink(missing_ok=True)
                file.write_bytes(content)
    assert (status, outcomes[-1]) == (0, new)
    assert outcomes.count(old) > 5
    assert outcomes.count(new) > 1


@posix_only
@pytest.mark.parametrize("full", ["cache", "library"])
def test_a_full_disk_is_named_and_loses_nothing(shelf, tmp_path, full):
    import resource

    shelf.add("rules.md", ENGLISH)
    # The library keeps the whole file, and the index only its text.
    text = long_book("pike") if full == "cache" else f"Pikes march two inches.\n\n<!-- {'x' * 500_000} -->"
    before, book = shelf.contents(), written(tmp_path / "pikes.md", text)
    limit = 90_000
    importing = start_import(book, "pikes", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit,) * 2))
    _, errors = importing.communicate()
    assert importing.returncode == 2
    assert str(shelf.workspace.cache if full == "cache" else shelf.workspace.home) in errors
    assert "disk" in errors
    assert shelf.contents() == before
    assert "catapult" in shelf.first("catapult").text
    assert shelf.add("pikes.md", text, "pikes").status == "added"


def test_imports_at_once_into_a_new_library_all_arrive_once(shelf, tmp_path):
    pikes, drums = (written(tmp_path / f"{name}.md", long_book(name, 40)) for name in ("pike", "drum"))
    imports = [start_import(pikes, "one"), start_import(pikes, "one"), start_import(drums, "two")]
    errors = [process.communicate()[1] for process in imports]
    assert [process.returncode for process in imports] == [0, 0, 0], errors
    sizes = {key: len(texts) for key, texts in shelf.contents().items()}
    assert sizes == {("one", "pike.md"): 40, ("two", "drum.md"): 40}


def test_another_process_answers_throughout_an_import_and_then_from_it(shelf, tmp_path):
    shelf.add("rules.md", ENGLISH)
    with start("-m", "ui.cli", "ask", "--batch", "-", "--json", "--game", "skirmish") as answering:

        def first_text(question):
            print(json.dumps({"q": question}), file=answering.stdin, flush=True)
            return json.loads(answering.stdout.readline())["citations"][0]["text"]

        assert "catapult" in first_text("catapult")
        with start_import(written(tmp_path / "pikes.md", long_book("pike")), "skirmish") as importing:
            while importing.poll() is None:
                assert "catapult" in first_text("catapult")
        assert importing.returncode == 0
        assert "regiment 77 " in first_text("How far does the pike of regiment 77 march?")


def test_a_library_of_a_newer_format_is_refused_and_left_alone(shelf, tmp_path, run):
    shelf.add("rules.md", ENGLISH)
    library = shelf.workspace.home / "library.sqlite"
    with closing(sqlite3.connect(library)) as connection:
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS) + 1}")
    before = library.read_bytes()
    done = run("import", written(tmp_path / "pikes.md", long_book("pike", 3)))
    assert (done.returncode, "newer umpire" in done.stderr) == (2, True)
    assert library.read_bytes() == before


def test_a_damaged_library_is_named_and_left_alone(shelf, tmp_path, run):
    shelf.workspace.home.mkdir()
    library = written(shelf.workspace.home / "library.sqlite", "not a database " * 99)
    done = run("import", written(tmp_path / "pikes.md", long_book("pike", 3)))
    assert (done.returncode, str(library) in done.stderr) == (2, True)
    assert library.read_text() == "not a database " * 99


def test_a_library_of_format_1_opens_with_everything(shelf):
    shelf.workspace.home.mkdir()
    with closing(sqlite3.connect(shelf.workspace.home / "library.sqlite")) as connection:
        connection.executescript(Path(__file__).with_name("library-1.sql").read_text("utf-8"))
    citation = shelf.ask("How far do archers shoot?", lang="fr").citations[0]
    assert (citation.source.document, citation.source.lines) == ("rules.en.md", (11, 11))
    assert citation.translation.startswith("2.1 Les archers")
    assert "twenty" in show(shelf.workspace, citation.amended_by[0], "en").text
    assert shelf.workspace.library.original("combat-commander").lines == {1: "Une ligne inventée."}
    assert shelf.add("rules.en.md", ENGLISH).status == "unchanged"
