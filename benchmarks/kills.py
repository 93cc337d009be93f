"""Kills restores, exports, imports and rulings in the middle of their writes, and checks that nothing is lost or mixed.

    python -m benchmarks.kills [KILLS]

Each job first runs whole, which times its steps: the SQL statements, file operations and syncs from its first write on.
A victim is then forked, and at a chosen step sets a timer whose signal ends it at once, as SIGKILL would, at some
moment within that step: so also inside SQLite's commits. Another process reads the library all the while.
"""

import multiprocessing
import os
import random
import shutil
import signal
import sqlite3
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from corpus.locations import cache_folder
from corpus.stores import in_use, stores_in
from engine.desk.rulings import list_rulings, rule_on
from engine.library.backup import restore_backup, save_backup
from engine.library.importing import import_uploads
from engine.library.listing import list_earlier_printings
from engine.library.outputs import write_output
from engine.packs import own_files, write_own_files
from engine.translation.glossaries import add_concepts, own_concepts
from engine.workspace import Workspace
from ui.export import reference_page

_WRITING_SQL = ("INSERT", "UPDATE", "DELETE", "COMMIT")
_FILE_EVENTS = ("os.rename", "os.remove", "os.mkdir", "os.rmdir")


class State(NamedTuple):
    passages: list[tuple[str, str, str]]
    earlier: list[str]
    rulings: list[tuple[str, list[str]]]
    terms: list[object]
    packs: list[str]


def book(subject: str, reach: int) -> bytes:
    rules = (f"1.{n} The {subject} of company {n} marches {reach if n == 7 else n} inches." for n in range(1, 25))
    return "\n\n".join([f"# {subject}", *rules]).encode()


def stock(workspace: Workspace, subject: str) -> None:
    import_uploads(workspace, [("rules.md", book(subject, 7))], "club")
    rule_on(workspace, state_of(workspace).passages[6][1], f"Our {subject} may rest.")
    add_concepts(workspace, "club", [{"en": (subject,), "de": (subject.upper(),)}])
    write_own_files(workspace, "club", {"glossary.yaml": f"- {{id: {subject}, name: {subject}, meaning: Troops.}}"})


def state_of(workspace: Workspace) -> State:
    with in_use(workspace.home), workspace.library.querying() as snapshot:
        return State(
            [(one.name, each.id, each.passage.text) for one in snapshot.documents() for each in snapshot.passages(one)],
            [printing.name for printing in list_earlier_printings(workspace)],
            [(ruling.about, [version.text for version in ruling.history]) for ruling in list_rulings(workspace)],
            list(own_concepts(workspace, "club").values()),
            [file.revision for file in own_files(workspace, "club")] if snapshot.documents() else [],
        )


def is_intact(workspace: Workspace) -> bool:
    for store in stores_in(workspace.home):
        with closing(sqlite3.connect(store)) as connection:
            if connection.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                return False
            if connection.execute("PRAGMA foreign_key_check").fetchall():
                return False
    return True


def watch_steps(folder: Path, step: Callable[[], None]) -> None:
    """Calls `step` before each write within the folder. It cannot be undone, so it is for a forked process."""
    connect, fsync, last = sqlite3.connect, os.fsync, [""]

    def on_statement(statement: str) -> None:
        kind, last[0] = last[0], " ".join(statement.split()[:3])
        if statement.lstrip().startswith(_WRITING_SQL) and (kind != last[0] or kind == "COMMIT"):
            step()

    def watched_connect(target: Any, **options: Any) -> sqlite3.Connection:
        connection: sqlite3.Connection = connect(target, **options)
        if str(target).startswith(str(folder)):
            connection.execute("PRAGMA cache_size = 1")  # it spills into the file, as it does with a large book
            connection.set_trace_callback(on_statement)
        return connection

    def on_event(event: str, arguments: tuple[Any, ...]) -> None:
        is_write = event in _FILE_EVENTS or (event == "open" and str(arguments[1])[0] in "wx")
        is_new = event != "os.mkdir" or not Path(arguments[0]).exists()
        if is_write and is_new and str(arguments[0]).startswith(str(folder)):
            step()

    def watched_fsync(descriptor: Any) -> None:
        step()
        fsync(descriptor)

    sqlite3.connect, os.fsync = watched_connect, watched_fsync  # type: ignore[assignment]
    sys.addaudithook(on_event)


def run(job: Callable[[], object], folder: Path, kill_at: int | None, delay: float = 0) -> tuple[list[float], bool]:
    """Returns how long each step took, and whether it was killed before it had finished."""
    steps, victims_end = os.pipe()
    if not (victim := os.fork()):
        count = 0

        def note_time() -> None:
            os.write(victims_end, b"%f " % time.perf_counter())

        def step() -> None:
            nonlocal count
            count += 1
            note_time()
            if count == kill_at:  # a timer of the kernel's is on time also on a busy machine
                signal.setitimer(signal.ITIMER_REAL, max(delay, 1e-6))

        try:
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            watch_steps(folder, step)
            job()
            note_time()
            os._exit(0)
        finally:
            os._exit(1)
    os.close(victims_end)
    with os.fdopen(steps, "rb") as pipe:
        times = list(map(float, pipe.read().split()))
    status = os.waitstatus_to_exitcode(os.waitpid(victim, 0)[1])
    assert status in (0, -signal.SIGALRM), "the job failed by itself"
    return [end - start for start, end in pairwise(times)], status != 0


@contextmanager
def onlooker(workspace: Workspace, allowed: list[State]) -> Iterator[None]:
    """A process that reads the library meanwhile, and must never see anything else."""
    context = multiprocessing.get_context("fork")
    done = context.Event()

    def look() -> None:
        while not done.wait(0.02):
            assert state_of(workspace) in allowed

    process = context.Process(target=look)
    process.start()
    try:
        yield
    finally:
        done.set()
        process.join()
    assert process.exitcode == 0, "the onlooker failed, or saw a mixture"


def measure(kills: int, scratch: Path) -> dict[str, Counter[str]]:
    """For each job, how its kills ended. Raises AssertionError at the first that lost or mixed anything."""
    (scratch / "cache").mkdir()
    Workspace(scratch, cache_folder()).models.embedder.embed(["The model is converted."])
    (scratch / "cache" / "models").symlink_to(cache_folder() / "models")
    live, pristine, backup = scratch / "live", scratch / "pristine", scratch / "theirs.umpire"
    ours, theirs = (Workspace(home, scratch / "cache") for home in (live / "home", scratch / "theirs"))
    page = live / "club.html"
    stock(theirs, "drum")
    save_backup(theirs, backup)
    stock(ours, "pike")
    write_output(ours, page, reference_page(ours, "club").encode(), "reference")
    rule_on(ours, state_of(ours).passages[0][1], "Not yet in the page.")
    # With both printings in the cache, no victim needs the model.
    for game, reach in (("old", 7), ("new", 70)):
        import_uploads(theirs, [("rules.md", book("pike", reach))], game)
    shutil.copytree(live, pristine)
    shutil.copytree(scratch / "cache" / "shelf", pristine / "shelf")
    jobs: dict[str, Callable[[], object]] = {
        "restore": lambda: restore_backup(ours, backup, replace=True),
        "export": lambda: write_output(ours, page, reference_page(ours, "club").encode(), "reference"),
        "import": lambda: import_uploads(ours, [("rules v2.md", book("pike", 70))], "club"),
        "ruling": lambda: rule_on(ours, "cc-no-ordnance", "Mortars count. " * 600),
    }

    def reset() -> None:
        shutil.rmtree(live)
        shutil.copytree(pristine, live)
        shutil.copytree(pristine / "shelf", scratch / "cache" / "shelf", dirs_exist_ok=True)

    def outcome() -> tuple[State, bytes]:
        return state_of(ours), page.read_bytes()

    chance, tallies = random.Random(9), {}
    for name, job in jobs.items():
        reset()
        old = outcome()
        job()  # here, so that the victims find every module imported
        new = outcome()
        assert old != new
        reset()
        steps, _ = run(job, live, None)
        tally = tallies[name] = Counter(steps=len(steps))
        while tally["killed"] < kills // len(jobs):
            reset()
            # Every other kill goes by time, which favours the commits, and the rest give each step its turn.
            (at,) = chance.choices(range(len(steps)), steps if tally["killed"] % 2 else None)
            with onlooker(ours, [old[0], new[0]]):
                _, killed = run(job, live, at + 1, chance.uniform(0, steps[at]))
                half_done = (
                    any(live.rglob("*-journal")) or any(live.rglob("*.partial")) or any(live.rglob(".restore-*"))
                )
            found = outcome()
            assert found in (old, new) and is_intact(ours), f"{name}: something is lost or mixed"
            if name == "restore" and found == new:
                copy = Workspace(live / "copy", ours.cache)
                restore_backup(copy, next(ours.home.glob("backups/*.umpire")))
                assert state_of(copy) == old[0], "the safety copy is not the library as it was"
            if found == old:
                job()
                assert outcome() == new, f"{name}: it cannot be done again"
            if killed:
                tally.update(["killed", "old" if found == old else "new", *["half done"] * half_done])
    return tallies


def main() -> None:
    started = time.perf_counter()
    with tempfile.TemporaryDirectory() as scratch:
        tallies = measure(int(sys.argv[1]) if sys.argv[1:] else 200, Path(scratch).resolve())
    print("| Job | Steps | Kills | Left a write half done | Then all old | Then all new |\n" + "| --- " * 6 + "|")
    for name, tally in tallies.items():
        print(f"| {name} |", *(f"{tally[key]} |" for key in ("steps", "killed", "half done", "old", "new")))
    print(f"Nothing was lost or mixed. {time.perf_counter() - started:.0f} s")


if __name__ == "__main__":
    main()
