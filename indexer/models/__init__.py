"""The embedding and reranking models: converted on first use, loaded when first needed, safe to share."""

import os
import threading
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from corpus.messages import Message
from corpus.progress import Progress, no_progress
from indexer.cache import content_key
from indexer.models.defaults import DEFAULT_EMBEDDER, DEFAULT_RERANKER
from indexer.models.loading import Backend, Job, download, load_backend, model_identity
from indexer.models.settings import Embedding, Vectors

__all__ = [
    "DEFAULT_EMBEDDER",
    "DEFAULT_RERANKER",
    "Embedder",
    "Embedding",
    "Models",
    "Reranker",
    "Vectors",
    "unit_length",
]

# onnxruntime reads this as it is imported. Without it, it stores a device id and uploads events to Microsoft.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

Role = Literal["query", "passage"]
_TEXTS_AT_ONCE = 512
_SHORTEST_TO_HALVE = 40


class _Model:
    job: Job

    def __init__(self, name: str, cache: Path, progress: Progress) -> None:
        self.name = name
        self.key = content_key(model_identity(name))
        """Changes with the model, so that whatever is cached under it is built anew."""
        self._folder = cache / "models" / f"{self.key}-{self.job}"
        self._progress = progress
        self._lock = threading.Lock()
        self._backend: Backend | None = None
        self._fetching = threading.Lock()
        self._is_fetched = False

    def fetch(self) -> None:
        with self._fetching:
            if not self._is_fetched:
                download(self.name, self._progress)
                self._is_fetched = True

    def load(self) -> Backend:
        with self._lock:
            if self._backend is None:
                self._backend = load_backend(self.job, self.name, self._folder, self.fetch, self._progress)
            return self._backend

    def use(self, backend: Backend) -> None:
        """Runs on another backend than the converted one, so that the two can be compared."""
        self._backend = backend

    def is_converted(self) -> bool:
        return (self._folder / "seal.json").exists()


class Embedder(_Model):
    job = "embedder"

    def embed(self, texts: Sequence[str], role: Role = "passage", doing: Message | None = None) -> Vectors:
        """A unit vector for each text. Long texts are cut, so embed sentences. `doing` is shown as progress."""
        backend = self.load()
        found: dict[str, Vectors] = {}
        for chunk in self._chunks(texts, doing):
            found.update(zip(chunk, backend.run([(backend.settings.prefixes[role] + t,) for t in chunk]), strict=True))
        vectors = np.array([found[text] for text in texts], np.float32).reshape(-1, backend.settings.dimensions)
        return unit_length(vectors)

    def embed_tokens(
        self, texts: Iterable[str], role: Role = "passage", doing: Message | None = None
    ) -> Iterator[tuple[str, Embedding]]:
        """Each distinct text, in no order, with its unit vector and the vectors of its tokens. None is cut."""
        backend = self.load()
        for chunk in self._chunks(texts, doing):
            embeddings = _embed_whole(backend, backend.settings.prefixes[role], chunk)
            for text, (vector, tokens) in zip(chunk, embeddings, strict=True):
                yield text, Embedding(unit_length(vector), tokens)

    def embed_words(self, words: Sequence[str]) -> Vectors:
        """A vector for each word of one text, as it reads in that text. Zeros where the model has no tokens."""
        backend = self.load()
        prefix = backend.settings.prefixes["passage"]
        marks, opening, *counts = backend.count_tokens(["", prefix.strip(), *words])
        sizes = np.array(counts, int) - marks
        vectors = np.zeros((len(words), backend.settings.dimensions), np.float32)
        parts = np.cumsum(sizes) // (backend.settings.longest * 3 // 4)
        for part in np.unique(parts):
            rows = np.flatnonzero(parts == part).tolist()
            tokens = backend.embed_tokens([prefix + " ".join(words[row] for row in rows)])[0].tokens
            for row, end in zip(rows, opening - marks // 2 + np.cumsum(sizes[rows]), strict=True):
                if sizes[row] and end <= len(tokens):
                    vectors[row] = tokens[end - sizes[row] : end].mean(axis=0)
        return vectors

    def _chunks(self, texts: Iterable[str], doing: Message | None) -> Iterator[list[str]]:
        distinct = sorted(set(texts), key=lambda text: (len(text), text))
        for start in range(0, len(distinct), _TEXTS_AT_ONCE):
            if doing:
                self._progress(doing, start / len(distinct))
            yield distinct[start : start + _TEXTS_AT_ONCE]
        if doing and distinct:
            self._progress(doing, 1)


def _embed_whole(backend: Backend, prefix: str, texts: Sequence[str]) -> list[Embedding]:
    """A text that fills the model, as a row of figures soon does, is read in halves."""
    embeddings = backend.embed_tokens([prefix + text for text in texts])
    for at, text in enumerate(texts):
        if len(embeddings[at].tokens) >= backend.settings.longest and len(text) > _SHORTEST_TO_HALVE:
            cut = text.rfind(" ", len(text) // 4, len(text) // 2) + 1 or len(text) // 2
            halves = _embed_whole(backend, prefix, [text[:cut].rstrip(), text[cut:]])
            vector = np.average([half.vector for half in halves], 0, [len(half.tokens) for half in halves])
            embeddings[at] = Embedding(vector, np.concatenate([half.tokens for half in halves]))
    return embeddings


def unit_length(vectors: NDArray[np.number]) -> Vectors:
    floats = np.asarray(vectors, np.float32)  # the index of passages stores its vectors in int8
    return np.asarray(floats / np.maximum(np.linalg.norm(floats, axis=-1, keepdims=True), 1e-9))


class Reranker(_Model):
    job = "reranker"

    def score(self, question: str, passages: Sequence[str]) -> Vectors:
        """The model's logit for each passage: higher where it answers the question."""
        if not passages:
            return np.empty(0, np.float32)
        return self.load().run([(question, passage) for passage in passages])[:, 0]


class Models:
    """UMPIRE_EMBEDDER and UMPIRE_RERANKER take another hub name or a local folder."""

    def __init__(self, cache: Path, progress: Progress = no_progress) -> None:
        self.embedder = Embedder(os.environ.get("UMPIRE_EMBEDDER") or DEFAULT_EMBEDDER, cache, progress)
        self.reranker = Reranker(os.environ.get("UMPIRE_RERANKER") or DEFAULT_RERANKER, cache, progress)

    def fetch_both(self) -> None:
        """Few questions need the reranker, and the first that does may come where there is no network."""
        for model in (self.embedder, self.reranker):
            if not model.is_converted():
                model.fetch()

    def are_converted(self) -> bool:
        return self.embedder.is_converted() and self.reranker.is_converted()

    def load_both(self) -> None:
        """Side by side. A first conversion stays on the calling thread, which shows its progress."""
        if self.are_converted():
            with ThreadPoolExecutor(1) as pool:
                pool.submit(self.reranker.load)
                self.embedder.load()
        for model in (self.embedder, self.reranker):
            model.load()
