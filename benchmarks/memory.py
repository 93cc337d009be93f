"""Whether a process that answers without end levels off in memory.

python -m benchmarks.memory [--questions N] [--mcp]

Each question is one of the tuning questions or of those on the book in benchmarks/books, with two made-up words and
a number that no earlier one had. Each names its game, and one in ten goes to the imported book. Memory is resident
size. Its files' part is the pages of the models that have been read, which the system takes back at need.
"""

import argparse
import json
import os
import random
import subprocess
import sys
from collections.abc import Callable, Iterator
from itertools import count, islice

import psutil

from benchmarks.processes import scratch_workspace
from benchmarks.questions import read_questions
from benchmarks.rulebooks import HERE, questions_by_book
from engine.asking import prepare
from engine.library.importing import import_paths

BOOK = HERE / "books" / "salzmark.de.md"
LEVEL_MEGABYTES = 5
"""The most that the process's own memory may grow over the second half."""

Exchange = Callable[[dict[str, object]], dict[str, object]]


def made_up_word(chance: random.Random, lang: str) -> str:
    consonants, vowels = ("бвгдзклмнпрстхш", "аеиоуя") if lang == "ru" else ("bdfghklmnprstvz", "aeiou")
    return "".join(chance.choice(consonants) + chance.choice(vowels) for _ in range(chance.randint(3, 5)))


def questions() -> Iterator[tuple[str, str]]:
    chance = random.Random(0)
    built_in = [one for path in sorted((HERE / "questions").glob("tuning*.jsonl")) for one in read_questions(path)]
    imported = [{**one, "game": "book"} for one in questions_by_book()[BOOK]]
    for number in count(1000):
        question = chance.choice(imported if chance.random() < 1 / 10 else built_in)
        words = question["q"].split()
        # Every other question keeps its sentence whole, so that the checks run too.
        for new in (made_up_word(chance, question["lang"]), f"{made_up_word(chance, question['lang'])}{number}"):
            words.insert(chance.randrange(len(words) + 1) if number % 2 else 0, new)
        yield " ".join(words), question["game"]


def ask_batch(exchange: Exchange, question: str, game: str) -> None:
    reply = exchange({"q": question, "game": game})
    assert "verdict" in reply, reply


def ask_mcp(exchange: Exchange, question: str, game: str) -> None:
    arguments = {"question": question, "game": game}
    reply = exchange({"method": "tools/call", "params": {"name": "ask", "arguments": arguments}})
    assert "verdict" in reply["result"]["structuredContent"], reply


def measure(total: int, mcp: bool, environment: dict[str, str]) -> list[float]:
    """The process's own megabytes after each tenth."""
    command = [sys.executable, "-m", "ui.cli", *(["mcp"] if mcp else ["ask", "--batch", "-", "--json"])]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=HERE.parent, env=environment, encoding="utf-8", **pipes) as child:
        ids = count()

        def send(message: dict[str, object]) -> None:
            print(json.dumps({"jsonrpc": "2.0", **message}), file=child.stdin, flush=True)

        def exchange(message: dict[str, object]) -> dict[str, object]:
            send({"id": next(ids), **message})
            return json.loads(child.stdout.readline())

        if mcp:
            client = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "b", "version": "1"}}
            exchange({"method": "initialize", "params": client})
            send({"method": "notifications/initialized"})
        print(f"| Questions | Resident, MB | Of that, files | Its own |\n|{' --- |' * 4}")
        asked, own = questions(), []
        for tenth in range(1, 11):
            for question, game in islice(asked, total // 10):
                (ask_mcp if mcp else ask_batch)(exchange, question, game)
            memory = psutil.Process(child.pid).memory_info()
            resident, files = memory.rss / 2**20, getattr(memory, "shared", 0) / 2**20  # only Linux tells them apart
            own.append(resident - files)
            print(f"| {tenth * (total // 10)} | {resident:.1f} | {files:.1f} | {own[-1]:.1f} |", flush=True)
    return own


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--questions", type=int, default=10_000)
    parser.add_argument("--mcp", action="store_true", help="through `umpire mcp`, not `umpire ask --batch`")
    options = parser.parse_args()
    with scratch_workspace() as workspace:
        prepare(workspace)
        import_paths(workspace, [BOOK], "book")
        folders = {"UMPIRE_HOME": str(workspace.home), "UMPIRE_CACHE": str(workspace.cache)}
        own = measure(options.questions, options.mcp, {**os.environ, **folders})
    growth = own[-1] - own[4]
    print(f"\nIts own memory over the second half: {growth:+.1f} MB, where level is at most {LEVEL_MEGABYTES}")


if __name__ == "__main__":
    main()
