"""A model hub on loopback, and a user whose home folder is empty."""

import hashlib
import json
import os
import re
import subprocess
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.catalogues import ROOT

# Python imports this in every process, children too. It notes and refuses any connection beyond this machine.
_WATCH = """
import os, sys
def watch(event, arguments):
    host = arguments[1] if event in ("socket.connect", "socket.sendto") else arguments
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"):
        if isinstance(host, tuple) and host[0] not in ("127.0.0.1", "localhost", None):
            with open(os.path.join(os.path.dirname(__file__), "outside"), "a") as log:
                print(host[0], file=log)
            raise OSError("outside host")
sys.addaudithook(watch)
"""


class NewUser:
    """None of this machine's variables reach their processes, so none of them turns anything off."""

    def __init__(self, folder):
        self.home, self._watch = folder / "user", folder / "watch"
        self.home.mkdir()
        self._watch.mkdir()
        (self._watch / "sitecustomize.py").write_text(_WATCH)
        (self._watch / "outside").touch()
        search_path = os.pathsep.join([str(self._watch), str(ROOT)])
        self.environment = {"HOME": str(self.home), "PATH": os.environ["PATH"], "PYTHONPATH": search_path}

    def python(self, *arguments, stdin="", **variables):
        environment = {**self.environment, **{name: str(value) for name, value in variables.items()}}
        command = [sys.executable, *map(str, arguments)]
        return subprocess.run(command, input=stdin, capture_output=True, text=True, cwd=self.home, env=environment)

    def files_beside(self, *folders):
        paths = (path.relative_to(self.home).as_posix() for path in self.home.rglob("*") if not path.is_dir())
        return [path for path in paths if not path.startswith(folders)]

    def outside_hosts(self):
        return (self._watch / "outside").read_text().split()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub = self.server
        hub.requests.append((self.command, self.path, dict(self.headers)))
        asked = re.fullmatch(r"/[^/]+/[^/]+/resolve/[^/]+/(.+)", self.path)
        file = asked[1] if asked else "listing"
        listing = {"id": "any/model", "sha": hub.commit, "siblings": [{"rfilename": name} for name in hub.files]}
        body = hub.files.get(file, b"") if asked else json.dumps(listing).encode()
        self.send_response(hub.faults.get((self.command, file), 200 if body else 404))
        self.send_header("X-Repo-Commit", hub.commit)
        self.send_header("ETag", hashlib.sha256(body).hexdigest())
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    do_HEAD = do_POST = do_GET

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder, commit):
    """Serves the folder under any name. `faults` maps a method and a file, or "listing", to the status to give."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as hub:
        files = sorted(filter(lambda path: path.is_file(), folder.rglob("*")))
        hub.files = {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}
        hub.commit, hub.requests, hub.faults = commit, [], {}
        hub.url = f"http://127.0.0.1:{hub.server_port}"
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        try:
            yield hub
        finally:
            hub.shutdown()
