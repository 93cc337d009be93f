"""The stock recipe, as the sentence-transformers manual has it: embed, search FAISS, rerank the 20 nearest.

Run as a program, it answers one question from a saved index: python -m benchmarks.stock FOLDER QUESTION
"""

import json
import sys
from pathlib import Path

import faiss
import numpy as np
from sentence_transformers import CrossEncoder, SentenceTransformer

from indexer.models.defaults import DEFAULT_EMBEDDER, DEFAULT_RERANKER, REVISIONS

RERANKED = 20


class Stock:
    def __init__(self) -> None:
        faiss.omp_set_num_threads(1)
        self._embedder = SentenceTransformer(DEFAULT_EMBEDDER, device="cpu", revision=REVISIONS[DEFAULT_EMBEDDER])
        self._reranker = CrossEncoder(DEFAULT_RERANKER, device="cpu", revision=REVISIONS[DEFAULT_RERANKER])

    def index(self, passages: list[str], folder: Path) -> None:
        vectors = self._embedder.encode(passages, normalize_embeddings=True)
        index = faiss.IndexFlatIP(vectors.shape[1])
        index.add(vectors)
        (folder / "index.faiss").write_bytes(faiss.serialize_index(index).tobytes())
        (folder / "passages.json").write_text(json.dumps(passages))

    def open(self, folder: Path) -> None:
        self._index = faiss.deserialize_index(np.fromfile(folder / "index.faiss", np.uint8))
        self._passages: list[str] = json.loads((folder / "passages.json").read_text())

    def ask(self, question: str) -> str:
        _, rows = self._index.search(self._embedder.encode([question], normalize_embeddings=True), RERANKED)
        nearest = [self._passages[row] for row in rows[0] if row >= 0]
        return nearest[int(self._reranker.predict([(question, passage) for passage in nearest]).argmax())]


if __name__ == "__main__":
    stock = Stock()
    stock.open(Path(sys.argv[1]))
    print(stock.ask(sys.argv[2]))
