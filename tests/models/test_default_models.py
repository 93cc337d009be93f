import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from indexer.models.stock import StockModel
from indexer.models.tokens import Tokens
from indexer.passages.units import unit_spans
from tests.catalogues import ROOT

TEXTS = [
    "Cavalry may never enter a swamp.",
    "Пулемёт стреляет на 30″, если расчёт цел.",
    "  Die Belagerungsturmbesatzung   würfelt 2W6 − 1 ",
    "L’unité ﬁnit son tour… 🎲 骰子",
    "A rule that goes on. " * 60,
]


@pytest.fixture(scope="module")
def stock_embedder(workspace):
    return StockModel("embedder", workspace.models.embedder.name)


def test_the_converted_embedder_gives_the_stock_tokens_and_vectors(workspace, stock_embedder):
    embedder = workspace.models.embedder
    settings = embedder.load().settings
    assert settings.converted
    tokens = Tokens(workspace.cache / "models" / f"{embedder.key}-embedder", settings.longest)
    expected = stock_embedder.model.tokenizer(TEXTS, truncation=True, max_length=settings.longest)["input_ids"]
    assert [ids for ids, _ in tokens.encode([(text,) for text in TEXTS])] == expected
    converted = dict(embedder.embed_tokens(TEXTS))
    for text, vector, stock in zip(TEXTS, embedder.embed(TEXTS), stock_embedder.embed_tokens(TEXTS), strict=True):
        assert vector @ stock.vector / np.linalg.norm(stock.vector) > 0.98
        if len(stock.tokens) < settings.longest:
            assert vector @ converted[text].vector > 0.999
            assert converted[text].tokens.shape == stock.tokens.shape


def test_the_end_of_a_row_of_figures_is_read(workspace):
    row = " ".join(f"{letter}{at}+/{at % 7}″;" for at, letter in enumerate("MWSTAILBRC" * 4))
    texts = [f"{row} It flies over rivers.", f"{row} It burrows under walls."]
    assert unit_spans(texts[1]) == [(0, len(texts[1]))]
    embedder = workspace.models.embedder
    found = dict(embedder.embed_tokens(texts))
    assert len(found[texts[0]].tokens) > embedder.load().settings.longest
    for asked, right in (("Can it fly?", 0), ("Can it dig a burrow?", 1)):
        assert np.argmax([found[text].vector @ embedder.embed([asked], "query")[0] for text in texts]) == right


def test_the_converted_reranker_gives_the_stock_logits(workspace):
    reranker, question = workspace.models.reranker, "Can horses go into marshes?"
    assert reranker.load().settings.converted
    expected = StockModel("reranker", reranker.name).run([(question, text) for text in TEXTS])[:, 0]
    assert reranker.score(question, TEXTS) == pytest.approx(expected, abs=1)


def test_no_texts_and_odd_texts(workspace):
    assert workspace.models.embedder.embed([]).shape == (0, 384)
    assert np.isfinite(workspace.models.embedder.embed(["", "\ud800", "x" * 100_000])).all()


def test_threads_share_one_model(workspace):
    embedder = workspace.models.embedder
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda text: embedder.embed([text]), TEXTS * 4))
    assert np.array_equal(together, [embedder.embed([text]) for text in TEXTS * 4])


def test_importing_and_answering_load_no_torch_and_need_no_hub(workspace):
    workspace.models.load_both()
    program = (
        "import sys; from engine import Umpire; umpire = Umpire();"
        "umpire.import_files('benchmarks/books/salzmark.de.md'); umpire.ask('Was kostet ein Turm?', game='salzmark');"
        "print(sorted({'torch', 'transformers', 'sentence_transformers', 'huggingface_hub'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).strip() == "[]"


def test_an_output_does_not_depend_on_the_other_inputs(workspace):
    texts = [f"A unit moves {inches} inches in woods." for inches in range(2, 10)]
    embedder, reranker = workspace.models.embedder, workspace.models.reranker
    assert embedder.embed(texts).tolist() == [embedder.embed([text])[0].tolist() for text in texts]
    assert reranker.score("How far?", texts).tolist() == [reranker.score("How far?", [text])[0] for text in texts]
