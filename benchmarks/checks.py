"""Times every worked case, and the `check` command from a cold start.

    python -m benchmarks.checks

The targets are medians: 1 ms for a check, 10 ms for odds and half a second for the command. Exits with 1 on a miss.
"""

import os
import subprocess
import sys
import tempfile
import time
import timeit
from functools import partial
from statistics import median

from engine.checks.cases import worked_cases
from engine.checks.pack_checks import checks_of
from engine.checks.runner import run_check
from kb.loading import load_games

REPEATS = 7
TARGETS_MS = {"check": 1, "odds": 10, "with facts missing": 50}
COMMAND_TARGET_MS = 500
COMMANDS = [
    "cc-draw --posture attack --cards-in-hand 2 --json",
    "to-cover-odds --cover barricades --rolls 40 --count 20 --lang ru",
    "to-plunging-fire --distance 100 --levels-lower 1 --lang fr",
    "--list --json",
]


def case_times() -> dict[str, list[tuple[float, str]]]:
    """By kind of case, each one's best CPU time in milliseconds and its name."""
    times: dict[str, list[tuple[float, str]]] = {kind: [] for kind in TARGETS_MS}
    for game in load_games():
        for case in (worked.case for worked in worked_cases(game)):
            run = partial(run_check, checks_of(game)[case.check], case.given, case.house)
            ruling = run()
            rulings = [ruling, *(outcome.ruling for outcome in ruling.outcomes)]
            odds = any(each.verdict == "chance" or each.distribution for each in rulings)
            kind = "odds" if odds else "with facts missing" if ruling.missing else "check"
            best = min(timeit.repeat(run, timer=time.process_time, number=1, repeat=REPEATS))
            times[kind].append((best * 1000, f"{case.check}: {case.name}"))
    return times


def command_time(arguments: str, folder: str) -> float:
    """The median, with compiled modules as an installed package has them."""
    environment = {**os.environ, "UMPIRE_HOME": folder, "PYTHONPYCACHEPREFIX": folder, "PYTHONDONTWRITEBYTECODE": ""}
    command = [sys.executable, "-m", "ui.cli", "check", *arguments.split()]
    times = []
    for _ in range(1 + REPEATS):
        start = time.perf_counter()
        subprocess.run(command, check=True, capture_output=True, env=environment)
        times.append((time.perf_counter() - start) * 1000)
    return median(times[1:])


def main() -> int:
    missed = False
    for kind, times in case_times().items():
        slowest, name = max(times)
        over = sum(taken > TARGETS_MS[kind] for taken, _ in times)
        missed |= median(taken for taken, _ in times) > TARGETS_MS[kind]
        print(f"{kind}: {len(times)} cases, median {median(taken for taken, _ in times):.3f} ms, {over} over target")
        print(f"  slowest {slowest:.2f} ms ({name})")
    with tempfile.TemporaryDirectory() as folder:
        for arguments in COMMANDS:
            taken = command_time(arguments, folder)
            missed |= taken > COMMAND_TARGET_MS
            print(f"umpire check {arguments}: {taken:.0f} ms")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
