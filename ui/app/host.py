"""What all visitors share: one workspace, its warm-up, and the host's passphrase."""

import secrets
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import product

from corpus.errors import UmpireError
from corpus.languages import LANGUAGES
from corpus.messages import Message
from engine.workspace import Workspace
from ui.app.examples import EXAMPLES

# On loopback every visitor is the host, so a web page must not get in by pointing its own name at this address.
LOOPBACK_NAMES = ["127.0.0.1", "localhost"]
# No letters that are mistaken for one another when read off a terminal.
_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"


@dataclass
class Host:
    passphrase: str | None = None
    """None on loopback, where every visitor is the host."""
    doing: tuple[Message, float | None] | None = None
    failure: UmpireError | None = None
    workspace: Workspace = field(init=False)
    _unlocked: dict[str, str | None] = field(default_factory=dict)
    """The token of each browser that gave the passphrase, with the address of its device."""
    _warming: threading.Thread | None = None
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def __post_init__(self) -> None:
        self.workspace = Workspace(progress=self._note_progress)

    def lock_with_new_passphrase(self) -> str:
        self.passphrase = "-".join("".join(secrets.choice(_ALPHABET) for _ in range(4)) for _ in range(3))
        return self.passphrase

    def unlock(self, typed: str, device: str | None) -> str | None:
        """A new token, if this is the passphrase."""
        if not secrets.compare_digest(typed.strip().lower().encode(), (self.passphrase or "").encode()):
            return None
        token = secrets.token_hex()
        with self._lock:
            self._unlocked[token] = device
        return token

    def admits(self, token: str | None) -> bool:
        return self.passphrase is None or token in self._unlocked

    def lock(self, token: str) -> None:
        """Revokes it, and those of the same device's other tabs."""
        with self._lock:
            if token in self._unlocked:
                device = self._unlocked[token]
                self._unlocked = {other: owner for other, owner in self._unlocked.items() if owner != device}

    def warm_up(self) -> threading.Thread:
        """The thread that loads the models and indexes. After a failure, such as no network, it starts anew."""
        with self._lock:
            if self._warming is None or (self.failure and not self._warming.is_alive()):
                self.failure = None
                self._warming = threading.Thread(target=self._warm, daemon=True)
                self._warming.start()
            return self._warming

    @property
    def is_warming(self) -> bool:
        return self._warming is not None and self._warming.is_alive()

    def _warm(self) -> None:
        from engine.asking import prepare

        try:
            prepare(self.workspace)
        except UmpireError as error:
            self.failure = error
        else:
            threading.Thread(target=self._rehearse, daemon=True).start()

    def _rehearse(self) -> None:
        """The first question in each game and language builds its reader, which no player should wait for."""
        from engine.asking import ask

        with suppress(UmpireError):  # a real question will meet the same fault, and show it
            for lang, (game, example) in product(LANGUAGES, EXAMPLES):
                ask(self.workspace, example.in_language(lang), game, counted=False)

    def _note_progress(self, message: Message, share: float | None) -> None:
        self.doing = (message, share)


HOST = Host()
