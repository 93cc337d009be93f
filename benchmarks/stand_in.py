"""A chat server on loopback that lets a capable model, which no server here can run, stand in for the user's.

    python -m benchmarks.stand_in REQUESTS REPLIES -- python -m ui.cli ask --batch questions.jsonl --json

It runs the command with itself as the language model. A request that has no reply yet fails at once, and is added to
REQUESTS as a JSON line with `hash`, `instructions` and `data`. Have the model write REPLIES, with a line
`{"hash": ..., "reply": {...}}` for each, and run the command again. The hash is of the data alone, so replies outlast
a rewording of the instructions.
"""

import argparse
import hashlib
import json
import os
import subprocess
import sys
import threading
from http import HTTPStatus
from pathlib import Path

from tests.chat.mock import MockChat, Raw


def read_lines(path):
    lines = path.read_text("utf-8").split("\n") if path.exists() else []
    return [json.loads(line) for line in lines if line.strip()]


class StandIn:
    def __init__(self, requests, replies):
        self.requests, self.recorded = requests, {line["hash"] for line in read_lines(requests)}
        self.replies = {line["hash"]: line["reply"] for line in read_lines(replies)}
        self.seen, self.lock = set(), threading.Lock()

    def __call__(self, request):
        key = hashlib.sha256(json.dumps(request.data).encode()).hexdigest()[:10]
        if "extracts" in request.data and '"terms"' not in request.instructions:
            key += "-unanswered"  # terms are asked for with the same extracts
        with self.lock:
            self.seen.add(key)
            if key not in self.recorded and key not in self.replies:
                self.recorded.add(key)
                line = {"hash": key, "instructions": request.instructions, "data": request.data}
                with self.requests.open("a", encoding="utf-8") as file:
                    print(json.dumps(line, ensure_ascii=False), file=file)
        # umpire takes this status for one request's fault, and goes on sending the others.
        return self.replies.get(key, Raw(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "no reply yet"))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("requests", type=Path)
    parser.add_argument("replies", type=Path)
    parser.add_argument("command", nargs="+")
    arguments = parser.parse_args()
    stand_in = StandIn(arguments.requests, arguments.replies)
    with MockChat(stand_in) as server:
        environment = {**os.environ, **server.environment, "UMPIRE_LLM_MODEL": "stand-in", "UMPIRE_LLM_KEY": ""}
        status = subprocess.run(arguments.command, env=environment, check=False).returncode
    print(
        f"{len(stand_in.seen)} requests, {len(stand_in.seen - stand_in.replies.keys())} without a reply",
        file=sys.stderr,
    )
    sys.exit(status)


if __name__ == "__main__":
    main()
