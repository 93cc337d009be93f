"""The server that the user has named, with its secrets kept apart from what may be shown."""

import os
from contextlib import suppress
from dataclasses import dataclass, field, replace
from ipaddress import ip_address
from typing import Self
from urllib.parse import parse_qsl, unquote, urlsplit

from corpus.errors import UmpireError
from corpus.messages import Catalogue

say = Catalogue(__file__)

PATIENCE = 30.0
_MOST_PATIENCE = 3600
_ROUTE = "/chat/completions"
_SHORTEST_SECRET = 4


@dataclass(frozen=True)
class Server:
    address: str
    """The URL without its credentials and query."""
    model: str
    key: str = field(default="", repr=False)
    login: tuple[str, str] | None = field(default=None, repr=False)
    query: str = field(default="", repr=False)
    patience: float = PATIENCE
    """How many seconds a player waits for a second reading."""

    @classmethod
    def from_environment(cls) -> Self | None:
        url, model, key = (os.environ.get(f"UMPIRE_LLM_{name}", "").strip() for name in ("URL", "MODEL", "KEY"))
        if not url and not model:
            return None
        if not url or not model:
            names = ["UMPIRE_LLM_URL", "UMPIRE_LLM_MODEL"][:: 1 if url else -1]
            raise UmpireError(
                say("{given} is set, but {lacking} is not. Set both, or neither.", given=names[0], lacking=names[1])
            )
        return replace(cls.at(url, model, key), patience=_patience())

    @classmethod
    def at(cls, url: str, model: str, key: str = "") -> Self:
        if not (key.isascii() and key.isprintable()):
            raise UmpireError(say("UMPIRE_LLM_KEY holds a character that no key has. Copy the key again."))
        if not model.isprintable():
            raise UmpireError(say("UMPIRE_LLM_MODEL holds a character that no model's name has."))
        try:
            parts = urlsplit(url)
            # A password with a bare "/", "?" or "#" would be taken for a part that is shown.
            is_misread = "@" in parts.path + parts.query + parts.fragment and ":" in parts.netloc and not parts.password
            is_sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and not is_misread
        except ValueError:
            is_sound = False
        if not is_sound or not url.isprintable() or " " in url:
            raise UmpireError(say("UMPIRE_LLM_URL is no server's address. One looks like http://127.0.0.1:11434/v1."))
        path = parts.path.rstrip("/").removesuffix(_ROUTE) or "/v1"
        login = (unquote(parts.username or ""), unquote(parts.password or "")) if "@" in parts.netloc else None
        return cls(f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{path}", model, key, login, parts.query)

    @property
    def endpoint(self) -> str:
        return self.address + _ROUTE + (f"?{self.query}" if self.query else "")

    @property
    def is_local(self) -> bool:
        host = urlsplit(self.address).hostname or ""
        try:
            address = ip_address(host)
        except ValueError:
            return host == "localhost"
        return address.is_loopback or address.is_unspecified

    @property
    def secrets(self) -> list[str]:
        """Longest first, so that one within another leaves nothing behind when they are masked in turn."""
        found = [self.key, *(self.login or ()), *(value for _, value in parse_qsl(self.query))]
        return sorted((secret for secret in found if len(secret) >= _SHORTEST_SECRET), key=len, reverse=True)

    def masked(self, text: str) -> str:
        for secret in self.secrets:
            text = text.replace(secret, "…")
        return text


def _patience() -> float:
    with suppress(ValueError):
        seconds = float(os.environ.get("UMPIRE_LLM_SECONDS", "").strip().replace(",", ".") or PATIENCE)
        if 0 < seconds <= _MOST_PATIENCE:
            return seconds
    raise UmpireError(
        say("UMPIRE_LLM_SECONDS takes a number of seconds, above 0 and up to {most}.", most=_MOST_PATIENCE)
    )
