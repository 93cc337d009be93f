"""A model run by sentence-transformers: the source of a conversion, and the fallback where that fails."""

import pickle
import signal
import sys
import threading
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from sentence_transformers import CrossEncoder, SentenceTransformer

from indexer.models.children import Reply
from indexer.models.defaults import REVISIONS
from indexer.models.settings import Embedding, Job, Settings, Texts, Vectors

LONGEST_PAIR = 320


class StockModel:
    def __init__(self, job: Job, name: str) -> None:
        self.job = job
        self._lock = threading.Lock()  # its tokenizer cannot be shared between threads
        self.model = self._open(name)
        if job == "embedder":
            prefixes = _prefixes(name, self.model.prompts)
            self.settings = Settings(False, self.run([("a",)]).shape[1], prefixes, self.model.max_seq_length)
        else:
            self.settings = Settings(False, 1, {}, LONGEST_PAIR)

    def _open(self, name: str) -> Any:
        options = {"device": "cpu", "revision": REVISIONS.get(name), "local_files_only": True}
        if self.job == "embedder":
            return SentenceTransformer(name, **options)
        return CrossEncoder(name, max_length=LONGEST_PAIR, **options)

    def run(self, inputs: Sequence[Texts]) -> Vectors:
        with self._lock:
            if self.job == "embedder":
                output = self.model.encode([texts[0] for texts in inputs], prompt="", show_progress_bar=False)
            else:
                output = self.model.predict(list(inputs), activation_fn=torch.nn.Identity(), show_progress_bar=False)
        return np.asarray(output, np.float32).reshape(len(inputs), -1)

    def count_tokens(self, texts: Sequence[str]) -> list[int]:
        return [len(embedding.tokens) for embedding in self.embed_tokens(texts)]

    def embed_tokens(self, texts: Sequence[str]) -> list[Embedding]:
        with self._lock:
            outputs = self.model.encode(list(texts), prompt="", output_value=None, show_progress_bar=False)
        embeddings = []
        for output in outputs:
            vector = output["sentence_embedding"].float().numpy()
            if "token_embeddings" in output:
                tokens = output["token_embeddings"][output["attention_mask"].bool()].float().numpy()
            else:  # a static model has none
                tokens = vector[None]
            embeddings.append(Embedding(vector, tokens))
        return embeddings


def _prefixes(name: str, prompts: dict[str, str]) -> dict[str, str]:
    # The e5 family needs prefixes, but names them only on its model cards.
    usual = ("query: ", "passage: ") if "e5-" in name.lower() else ("", "")
    return {
        "query": prompts.get("query") or usual[0],
        "passage": prompts.get("document") or prompts.get("passage") or usual[1],
    }


def main(reply: Reply, name: str, job: Job) -> None:
    """In a child: answers calls of the model's methods until the parent ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    model = StockModel(job, name)
    while True:
        method, inputs = pickle.load(sys.stdin.buffer)
        reply(getattr(model, method)(inputs))
