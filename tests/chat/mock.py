"""A chat server on loopback whose replies a test decides.

with MockChat(lambda request: {"passage": 1}) as server:
    run("ask", "…", **server.environment)
"""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Request:
    path: str
    headers: dict
    body: dict

    @property
    def instructions(self):
        return self.body["messages"][0]["content"]

    @property
    def data(self):
        return json.loads(self.body["messages"][1]["content"])


@dataclass
class Raw:
    """A response as it is, after `delay` seconds, and with `drip` seconds between its bytes."""

    status: int = 200
    body: str = ""
    headers: dict = field(default_factory=dict)
    delay: float = 0
    drip: float = 0


def completion(said, finish_reason="stop", **more):
    message = {"role": "assistant", "content": said if isinstance(said, str) else json.dumps(said)}
    return Raw(body=json.dumps({"choices": [{"message": message, "finish_reason": finish_reason}]}), **more)


class MockChat(ThreadingHTTPServer):
    """Each reply is a dict (said as JSON), a text, a `Raw`, or a function from a `Request` to one. The last repeats."""

    def __init__(self, *replies):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.replies, self.requests, self.closing = list(replies), [], threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.environment = {"UMPIRE_LLM_URL": self.url, "UMPIRE_LLM_MODEL": "mock"}

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def name_in(self, monkeypatch):
        """Makes it the language model of every workspace and command."""
        for name, value in self.environment.items():
            monkeypatch.setenv(name, value)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        request = Request(
            self.path, dict(self.headers), json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        )
        server.requests.append(request)
        reply = server.replies.pop(0) if len(server.replies) > 1 else server.replies[0]
        reply = reply(request) if callable(reply) else reply
        reply = reply if isinstance(reply, Raw) else completion(reply)
        body = reply.body.encode()
        server.closing.wait(reply.delay)
        with suppress(ConnectionError):
            self.send_response(reply.status)
            for name, value in {"Content-Length": len(body), **reply.headers}.items():
                self.send_header(name, str(value))
            self.end_headers()
            for piece in [body[at : at + 1] for at in range(len(body))] if reply.drip else [body]:
                self.wfile.write(piece)
                server.closing.wait(reply.drip)

    def log_message(self, *_):
        pass


def choosing(words, decides=True, quote=None):
    """A second reading that names the passage with these words, and quotes them."""

    def reply(request):
        number = next(one["number"] for one in request.data["passages"] if words in one["text"])
        return {"passage": number, "quote": quote or words, "decides": decides}

    return reply
