"""Models in local folders, in place of the default ones."""

import os
import sqlite3
import subprocess
import sys

import pytest

from engine import Umpire, UmpireError
from indexer.models import Models
from tests.catalogues import ROOT
from tests.library.books import ENGLISH


@pytest.fixture(scope="module")
def cache(tmp_path_factory, workspace):
    """Its own, but for the default models."""
    workspace.models.load_both()
    folder = tmp_path_factory.mktemp("cache")
    (folder / "models").mkdir()
    for model in (workspace.models.embedder, workspace.models.reranker):
        name = f"{model.key}-{model.job}"
        (folder / "models" / name).symlink_to(workspace.cache / "models" / name)
    return folder


def first_text(umpire):
    return umpire.ask("How long does a catapult need to reload?", game="skirmish").citations[0].text


def imported(umpire, folder):
    (book := folder / "skirmish.md").write_text(ENGLISH, "utf-8")
    umpire.import_files(book)
    book.unlink()
    return umpire


def test_a_local_folder_is_converted_with_progress_and_its_prefixes_are_honoured(bert, cache, monkeypatch):
    from sentence_transformers import SentenceTransformer

    monkeypatch.setenv("UMPIRE_EMBEDDER", str(bert))
    shown = []
    embedder = Models(cache, lambda message, _: shown.append(str(message))).embedder
    assert embedder.load().settings.converted
    assert "Converting" in shown[0]
    stock = SentenceTransformer(str(bert), device="cpu")
    expected = stock.encode(["ask: go", "rule: go", "go"], normalize_embeddings=True)
    assert [(expected @ embedder.embed(["go"], role)[0]).argmax() for role in ("query", "passage")] == [0, 1]


def test_changing_the_model_rebuilds_the_index_from_the_library(bert, cache, tmp_path, monkeypatch):
    assert "catapult" in first_text(imported(Umpire(cache=cache), tmp_path))
    monkeypatch.setenv("UMPIRE_EMBEDDER", str(bert))
    shown = []
    assert "catapult" in first_text(Umpire(cache=cache, progress=lambda message, _: shown.append(message)))
    assert "Indexing skirmish.md" in shown


def test_a_model_that_will_not_convert_is_run_by_sentence_transformers(unconvertible, cache, tmp_path, monkeypatch):
    monkeypatch.setenv("UMPIRE_EMBEDDER", str(unconvertible))
    assert not Models(cache).embedder.load().settings.converted
    (tmp_path / "skirmish.md").write_text(ENGLISH, "utf-8")
    program = (
        "import sys; from engine import Umpire; umpire = Umpire(cache=sys.argv[1]); umpire.import_files(sys.argv[2]);"
        "print(umpire.ask('How long does a catapult need to reload?', game='skirmish').citations[0].text);"
        "print(sorted({'torch', 'faiss', 'huggingface_hub'} & set(sys.modules)))"
    )
    command = [sys.executable, "-c", program, cache, tmp_path / "skirmish.md"]
    cited, loaded = subprocess.check_output(command, cwd=ROOT, text=True).splitlines()
    assert "catapult" in cited
    assert loaded == "['faiss']"  # with torch beside it, it would crash on macOS


def test_a_fault_of_the_machine_does_not_mark_a_model_as_unconvertible(bert, tmp_path, monkeypatch):
    from indexer.models import conversion

    monkeypatch.setattr(conversion, "save_tokenizer", lambda *_: sqlite3.connect(tmp_path / "no" / "folder"))
    with pytest.raises(sqlite3.OperationalError):
        conversion.convert("embedder", str(bert), tmp_path)
    assert not (tmp_path / "settings.json").exists()


def test_a_folder_that_holds_no_model_is_refused(cache, tmp_path, monkeypatch):
    monkeypatch.setenv("UMPIRE_RERANKER", str(tmp_path))
    with pytest.raises(UmpireError, match=r"Cannot load the model .*: \w+Error"):
        Models(cache).reranker.load()


def test_a_retrained_folder_is_another_model(tmp_path, monkeypatch):
    monkeypatch.setenv("UMPIRE_EMBEDDER", str(tmp_path))
    (tmp_path / "model.safetensors").write_bytes(b"old")
    before = Models(tmp_path).embedder.key
    os.utime(tmp_path / "model.safetensors", (1, 1))
    assert Models(tmp_path).embedder.key != before


def test_a_name_that_is_no_model_is_refused(cache, monkeypatch):
    monkeypatch.setenv("UMPIRE_RERANKER", "/no/such/folder")
    with pytest.raises(UmpireError, match="/no/such/folder is neither a folder nor a model"):
        Models(cache).reranker.load()


def test_a_first_run_without_network_says_what_to_do(run, tmp_path):
    folders = {"UMPIRE_CACHE": tmp_path, "HF_HOME": tmp_path, "HF_HUB_CACHE": tmp_path}
    done = run("import", "benchmarks/books/salzmark.de.md", HF_HUB_OFFLINE=1, **folders)
    assert (done.returncode, "no network" in done.stderr) == (2, True)
