"""Getting a model ready: download, conversion, and the choice of backend."""

import os
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Protocol

from corpus.errors import UmpireError
from corpus.locations import ensure_folder
from corpus.messages import Catalogue, Message
from corpus.progress import Progress
from indexer.cache import cached_folder, is_intact
from indexer.models.children import OFFLINE, Child
from indexer.models.defaults import REVISIONS
from indexer.models.settings import Embedding, Failure, Job, Settings, Texts, Vectors
from indexer.models.unconverted import UnconvertedModel

__all__ = ["Backend", "Job", "download", "load_backend", "model_identity"]

say = Catalogue(__file__)

CONVERSION_VERSION = 2
_NO_TOKEN = "HF_HUB_DISABLE_IMPLICIT_TOKEN"


class Backend(Protocol):
    settings: Settings

    def run(self, inputs: Sequence[Texts]) -> Vectors: ...

    def embed_tokens(self, texts: Sequence[str]) -> list[Embedding]: ...

    def count_tokens(self, texts: Sequence[str]) -> list[int]: ...


def model_identity(name: str) -> str:
    """A local folder is known by its files too, so that a retrained model is converted again."""
    files = sorted(Path(name).glob("*.*")) if Path(name).is_dir() else []
    return f"{CONVERSION_VERSION} {name} {[(file.name, file.stat().st_mtime_ns) for file in files]}"


def load_backend(job: Job, name: str, folder: Path, fetch: Callable[[], None], progress: Progress) -> Backend:
    if not is_intact(folder):
        ensure_folder(folder.parent)  # a cache that cannot be written is told before a long download
        fetch()
        progress(say("Converting {model} for speed (first run only)", model=name), None)  # or waiting for who does
        cached_folder(folder, lambda empty: _convert(job, name, empty))
    settings = Settings.load(folder)
    if settings.converted:
        from indexer.models.quantised import QuantisedModel

        return QuantisedModel(folder, settings)
    fetch()  # it runs from the hub's cache, which may have been cleared
    return UnconvertedModel(job, name, settings)


def _convert(job: Job, name: str, folder: Path) -> None:
    with closing(Child("conversion", name, job, str(folder), environment=OFFLINE)) as child:
        child.receive()


def download(name: str, progress: Progress) -> None:
    if Path(name).is_dir():
        return
    # The default models are public, so the hub need not learn whose account fetches them.
    anonymous = name in REVISIONS and _NO_TOKEN not in os.environ
    with closing(Child("hub", name, environment={_NO_TOKEN: "1"} if anonymous else {})) as child:
        while isinstance(reply := child.receive(), int | float):
            progress(say("Downloading {model} (first run only)", model=name), reply)
    if reply:
        raise UmpireError(_explained(name, reply))


def _explained(name: str, failure: Failure) -> Message:
    match failure.kind:
        case "name":
            return say("{model} is neither a folder nor a model that the hub serves. Check its name.", model=name)
        case "refused":
            return say(
                "The hub, or a proxy on the way, refuses to serve the model {model} (HTTP {status}).",
                model=name,
                status=failure.detail,
            )
        case "busy":
            return say(
                "Cannot download the model {model}: the hub has had too many requests from this address. "
                "Try again in a few minutes.",
                model=name,
            )
        case "down":
            return say(
                "Cannot download the model {model}: the hub is out of order (HTTP {status}). Try again later.",
                model=name,
                status=failure.detail,
            )
        case "network":
            return say(
                "The model {model} is not on this machine, and there is no network to download it. Connect once, "
                "or name local model folders in UMPIRE_EMBEDDER and UMPIRE_RERANKER.",
                model=name,
            )
        case "other":
            return say("Cannot download the model {model}: {reason}", model=name, reason=failure.detail)
