"""Downloads a model whole, and is umpire's only use of the network. Runs in a child."""

import errno
import socket
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import Any

import huggingface_hub as hub
from huggingface_hub import errors
from huggingface_hub.constants import HF_HUB_CACHE
from huggingface_hub.utils.tqdm import tqdm

from indexer.models.children import Reply
from indexer.models.defaults import REVISIONS
from indexer.models.settings import Failure

_HUB_SECONDS = 8
_WEIGHTS = ("model.safetensors", "model.safetensors.index.json", "pytorch_model.bin")
_VOCABULARIES = ("tokenizer.json", "vocab.txt", "vocab.json", "sentencepiece.bpe.model", "spiece.model")
_NEEDED_SUFFIXES = (".json", ".txt", ".model", ".spm", ".codes", ".jinja", ".safetensors")
_OTHER_RUNTIMES = ("onnx", "openvino", "coreml")
_UNREACHABLE = (errno.ENETDOWN, errno.ENETUNREACH, errno.EHOSTUNREACH)


def download(name: str, report: Callable[[float], None]) -> None:
    """Left to fetch for themselves, the libraries take a file that failed to come for one that the model lacks."""
    if _holds_any(name, _WEIGHTS) and _holds_any(name, _VOCABULARIES):
        return

    class Reporting(tqdm):
        done = 0

        def update(self, n: Any = 1) -> None:
            self.done += n
            report(min(self.done / (self.total or 1), 1))

    revision = REVISIONS.get(name)
    listed = hub.model_info(name, revision=revision, timeout=_HUB_SECONDS).siblings or []
    report(0)
    for file in _needed([entry.rfilename for entry in listed]):
        is_large = file.endswith((".safetensors", ".bin"))
        hub.hf_hub_download(name, file, revision=revision, tqdm_class=Reporting if is_large else None)
    for stopped in Path(HF_HUB_CACHE, f"models--{name.replace('/', '--')}", "blobs").glob("*.incomplete"):
        stopped.unlink(missing_ok=True)  # the client neither resumes nor removes what a killed download left


def _holds_any(name: str, files: Sequence[str]) -> bool:
    return any(isinstance(hub.try_to_load_from_cache(name, file, revision=REVISIONS.get(name)), str) for file in files)


def _needed(files: Sequence[str]) -> list[str]:
    """The weights in one format only. They come last, so that having them means having all."""
    paths = [path for path in map(PurePosixPath, files) if path.parts[0] not in _OTHER_RUNTIMES]
    with_safetensors = {path.parent for path in paths if path.suffix == ".safetensors"}
    needed = [
        str(path)
        for path in paths
        if path.suffix in _NEEDED_SUFFIXES or (path.match("pytorch_model*.bin") and path.parent not in with_safetensors)
    ]
    return sorted(needed, key=lambda file: file in _WEIGHTS)


def _failure(error: BaseException) -> Failure:
    for cause in _causes(error):
        if isinstance(cause, errors.HFValidationError):
            return Failure("name")
        if status := getattr(getattr(cause, "response", None), "status_code", None):
            # The hub answers 401 to a name that it does not know, so as not to give away private ones.
            if status in (401, 404) and not isinstance(cause, errors.GatedRepoError | errors.RevisionNotFoundError):
                return Failure("name")
            return Failure("busy" if status == 429 else "down" if status >= 500 else "refused", str(status))
        if isinstance(cause, ConnectionError | TimeoutError | socket.gaierror) or (
            isinstance(cause, OSError) and cause.errno in _UNREACHABLE
        ):
            return Failure("network")
    return Failure("other", str(cause)[:300])


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__


def main(reply: Reply, name: str) -> None:
    """Replies with the share done as it goes, and at last with None or the `Failure`."""
    try:
        download(name, reply)
    except Exception as error:  # the HTTP client's own errors differ between hub releases
        reply(_failure(error))
    else:
        reply(None)
