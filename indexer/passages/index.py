"""The index, kept in step with the library: whatever is missing or damaged is built again from there."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from corpus.library import Library, StoredDocument
from corpus.messages import Catalogue
from indexer.models import Embedder
from indexer.passages.search import Scope
from indexer.passages.store import DamagedIndexError, Segments, Store

say = Catalogue(__file__)

T = TypeVar("T")
_SCOPES_KEPT = 8


class PassageIndex:
    """Safe to share between threads."""

    def __init__(self, library: Library, cache: Path, embedder: Embedder) -> None:
        self.store = Store(cache, embedder)
        self._library = library
        self._scopes: dict[tuple[StoredDocument, ...], Scope] = {}
        self._scopes_lock = threading.Lock()
        self._building = threading.Lock()

    def mending(self, work: Callable[[], T]) -> T:
        """Does the work, and if it meets a damaged index, throws that away and does it again."""
        try:
            return work()
        except DamagedIndexError:
            self.store.discard()
            return work()

    def catch_up(self, game: str | None) -> None:
        """Indexes the documents that the cache lacks, as after it was deleted or the model was changed."""
        with self._building:
            with self._library.querying() as snapshot:
                documents = snapshot.documents(game)
            with self.store.querying() as segments:
                missing = [document for document in documents if document.wording not in segments.ids]
            for document in missing:
                with self._library.querying() as snapshot:
                    passages = [stored.passage for stored in snapshot.passages(document)]
                if passages:  # none where it was removed meanwhile
                    self.store.add(
                        document.wording, passages, document.lang, say("Indexing {name}", name=document.name)
                    )

    def scope(self, segments: Segments, documents: Sequence[StoredDocument]) -> Scope:
        key = tuple(documents)
        with self._scopes_lock:
            scope = self._scopes.pop(key, None) or Scope(segments, documents)
            self._scopes[key] = scope
            if len(self._scopes) > _SCOPES_KEPT:
                del self._scopes[next(iter(self._scopes))]
            return scope
