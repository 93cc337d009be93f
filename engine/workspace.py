"""What the engine works with: a library, a cache and the models."""

import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from corpus.locations import cache_folder, library_folder
from corpus.progress import Progress, no_progress

if TYPE_CHECKING:
    from corpus.library import Library
    from indexer.chat.client import Chat
    from indexer.models import Models

T = TypeVar("T")


@dataclass(frozen=True)
class Workspace:
    """Safe to share between threads. Nothing is opened or loaded before it is needed."""

    home: Path = field(default_factory=library_folder)
    cache: Path = field(default_factory=cache_folder)
    progress: Progress = no_progress
    _kept: dict[Hashable, Any] = field(default_factory=dict, repr=False)
    _locks: dict[Hashable, threading.RLock] = field(default_factory=dict, repr=False)

    def kept(self, key: Hashable, make: Callable[[], T]) -> T:
        """The one object under this key, made on first use. Only those who want the same key wait meanwhile."""
        if key not in self._kept:
            with self._locks.setdefault(key, threading.RLock()):
                if key not in self._kept:
                    self._kept[key] = make()
        kept: T = self._kept[key]
        return kept

    @property
    def library(self) -> "Library":
        from corpus.library import Library

        return Library(self.home)

    @property
    def models(self) -> "Models":
        from indexer.models import Models

        return self.kept("models", lambda: Models(self.cache, self.progress))

    @property
    def chat(self) -> "Chat | None":
        """The user's language model, where UMPIRE_LLM_URL and UMPIRE_LLM_MODEL name one."""
        from indexer.chat.server import Server

        if not (server := Server.from_environment()):
            return None
        from indexer.chat.client import Chat

        return self.kept(server, lambda: Chat(server))
