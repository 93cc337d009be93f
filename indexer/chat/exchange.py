"""One request and its response, within a time and a size."""

import logging
import threading
import time
from collections.abc import Mapping
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from queue import Empty, SimpleQueue

import httpx2

from corpus.messages import Catalogue
from indexer.chat.errors import ChatError
from indexer.chat.server import Server

say = Catalogue(__file__)

LARGEST_RESPONSE = 1_000_000
_SECONDS_TO_CONNECT = 5.0
_THREAD = "umpire-chat"

# The library logs each URL, whose query may hold a key.
logging.getLogger("httpx2").addFilter(lambda record: record.threadName != _THREAD)


@dataclass(frozen=True)
class Response:
    status: int
    body: bytes
    retry_after: float | None


def post(server: Server, request: Mapping[str, object], seconds: float) -> Response:
    """The library's timeouts start anew with each byte, so the whole is timed from outside, in a thread."""
    outcome: SimpleQueue[Response | Exception] = SimpleQueue()

    def exchange() -> None:
        try:
            outcome.put(_post(server, request, seconds))
        except Exception as error:
            outcome.put(error)

    threading.Thread(target=exchange, name=_THREAD, daemon=True).start()
    try:
        result = outcome.get(timeout=seconds)
    except Empty:
        result = TimeoutError()
    if isinstance(result, Response):
        return result
    if isinstance(result, ChatError):
        raise result
    if isinstance(result, TimeoutError | httpx2.ReadTimeout | httpx2.WriteTimeout):
        raise ChatError("slow", say("The language model at {address} did not reply in time.", address=server.address))
    raise ChatError(
        "down",
        say(
            "The language model at {address} cannot be reached ({reason}). Is its server running?",
            address=server.address,
            reason=server.masked(str(result) or type(result).__name__)[:200],
        ),
    )


def _post(server: Server, request: Mapping[str, object], seconds: float) -> Response:
    deadline = time.monotonic() + seconds
    headers = {"Accept-Encoding": "identity", **({"Authorization": f"Bearer {server.key}"} if server.key else {})}
    with (
        httpx2.Client(
            auth=None if server.key else server.login,
            timeout=httpx2.Timeout(seconds, connect=_SECONDS_TO_CONNECT),
            follow_redirects=False,
            transport=httpx2.HTTPTransport() if server.is_local else None,  # with a transport, no proxy is used
        ) as client,
        client.stream("POST", server.endpoint, json=request, headers=headers) as response,
    ):
        body = bytearray()
        for chunk in response.iter_bytes():
            body += chunk
            if len(body) > LARGEST_RESPONSE:
                raise ChatError("reply", say("The language model's reply is too long."))
            if time.monotonic() > deadline:
                raise TimeoutError
        return Response(response.status_code, bytes(body), _seconds(response.headers.get("Retry-After", "")))


def _seconds(retry_after: str) -> float | None:
    """The header gives either seconds or a date."""
    try:
        return max(0.0, float(retry_after))
    except ValueError:
        try:
            return max(0.0, parsedate_to_datetime(retry_after).timestamp() - time.time())
        except ValueError:
            return None
