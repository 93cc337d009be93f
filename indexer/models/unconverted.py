"""A model that would not convert, run in a child: on macOS, torch and FAISS crash in one process."""

import threading
import weakref
from collections.abc import Sequence
from typing import Any, cast

from indexer.models.children import OFFLINE, Child
from indexer.models.settings import Embedding, Job, Settings, Texts, Vectors


class UnconvertedModel:
    def __init__(self, job: Job, name: str, settings: Settings) -> None:
        self.settings = settings
        self._arguments = (name, job)
        self._lock = threading.Lock()
        self._child: Child | None = None

    def run(self, inputs: Sequence[Texts]) -> Vectors:
        return cast(Vectors, self._call("run", inputs))

    def embed_tokens(self, texts: Sequence[str]) -> list[Embedding]:
        return cast(list[Embedding], self._call("embed_tokens", texts))

    def count_tokens(self, texts: Sequence[str]) -> list[int]:
        return cast(list[int], self._call("count_tokens", texts))

    def _call(self, method: str, inputs: Sequence[object]) -> Any:
        with self._lock:
            if self._child is None:
                self._child = Child("stock", *self._arguments, environment=OFFLINE)
                self._close = weakref.finalize(self, self._child.close)
            try:
                self._child.send((method, inputs))
                return self._child.receive()
            except BaseException:  # after an interrupt, the next call would get this one's reply
                self._close()
                self._child = None
                raise
