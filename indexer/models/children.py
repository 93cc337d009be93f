"""Child processes for all that needs torch or the hub's client, so that neither enters the user's process."""

import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, cast

from corpus.errors import UmpireError
from corpus.messages import Catalogue

say = Catalogue(__file__)

Reply = Callable[[object], None]
OFFLINE = {"HF_HUB_OFFLINE": "1", "HF_HUB_DISABLE_IMPLICIT_TOKEN": "1"}
# With Xet on, the hub's client would also keep logs in the home folder.
_NO_TELEMETRY = {"HF_HUB_DISABLE_TELEMETRY": "1", "HF_HUB_DISABLE_XET": "1"}


def child_environment() -> dict[str, str]:
    """In which Python finds this very release, wherever it is started."""
    search_path = filter(None, [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH")])
    return {**os.environ, **_NO_TELEMETRY, "PYTHONPATH": os.pathsep.join(search_path)}


class Child:
    """The `main` of a module in this package, run on one model. Requests and replies are pickled through pipes."""

    def __init__(self, module: str, model: str, *arguments: str, environment: Mapping[str, str]) -> None:
        self._model = model
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "indexer.models", module, model, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            env={**child_environment(), **environment},
        )
        self._requests = cast(IO[bytes], self._process.stdin)
        self._replies = cast(IO[bytes], self._process.stdout)

    def send(self, request: object) -> None:
        with suppress(OSError):  # it has ended, and `receive` tells why
            pickle.dump(request, self._requests)
            self._requests.flush()

    def receive(self) -> Any:
        try:
            return pickle.load(self._replies)
        except (EOFError, pickle.UnpicklingError):
            status = self._process.wait()
            self._log.seek(0)
            last_line = self._log.read().decode("utf-8", "replace").strip().rpartition("\n")[2]
            raise UmpireError(
                say("Cannot load the model {model}: {reason}", model=self._model, reason=last_line[:300] or status)
            ) from None

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        for stream in (self._log, self._replies, self._requests):
            with suppress(OSError):  # a request that it never read
                stream.close()
