"""Tiny untrained models in local folders, so that a conversion takes seconds."""

import os
import string

import numpy as np
import pytest

from engine import Umpire, UmpireError
from indexer.models import Models
from tests.library.books import ENGLISH

PIECES = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", ":", *string.ascii_lowercase]
VOCABULARY = {piece: at for at, piece in enumerate([*PIECES, *(f"##{letter}" for letter in string.ascii_lowercase)])}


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


@pytest.fixture(scope="module")
def bert(tmp_path_factory):
    import torch
    from sentence_transformers import SentenceTransformer
    from transformers import BertConfig, BertModel, BertTokenizer

    folder = tmp_path_factory.mktemp("модель")
    torch.manual_seed(0)
    sizes = {"hidden_size": 36, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 64}
    BertModel(BertConfig(vocab_size=len(VOCABULARY), **sizes)).save_pretrained(folder / "plain")
    BertTokenizer(vocab=VOCABULARY).save_pretrained(folder / "plain")
    model = SentenceTransformer(str(folder / "plain"), prompts={"query": "ask: ", "document": "rule: "}, device="cpu")
    model.save(str(folder / "bert"), create_model_card=False)
    return folder / "bert"


@pytest.fixture(scope="module")
def unconvertible(tmp_path_factory):
    """A static model: it has no transformer to export."""
    from sentence_transformers import SentenceTransformer
    from sentence_transformers.sentence_transformer.modules import StaticEmbedding
    from transformers import BertTokenizer

    weights = np.random.default_rng(0).standard_normal((len(VOCABULARY), 16), np.float32)
    model = SentenceTransformer(modules=[StaticEmbedding(BertTokenizer(vocab=VOCABULARY), weights)], device="cpu")
    model.save(str(folder := tmp_path_factory.mktemp("static")), create_model_card=False)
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
    assert "catapult" in first_text(imported(Umpire(cache=cache), tmp_path))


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
