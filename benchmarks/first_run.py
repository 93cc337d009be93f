"""The wait for a first answer, from an empty cache, with the models downloaded.

`python -m benchmarks.first_run [CHECKOUT]` times this release, or the one in that folder.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from corpus.locations import cache_folder
from indexer.models import Models

QUESTION = "how far away can my men hear the whistle?"


def first_answer(checkout: Path, *options: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        environment = {**os.environ, "UMPIRE_HOME": f"{folder}/home", "UMPIRE_CACHE": f"{folder}/cache"}
        environment |= {"PYTHONPATH": str(checkout), "HF_HUB_OFFLINE": "1"}

        def run(*arguments: str) -> None:
            command = [sys.executable, "-m", "ui.cli", *arguments]
            subprocess.run(command, cwd=checkout, env=environment, check=True, capture_output=True)

        start = time.perf_counter()
        run("ask", QUESTION, *options)
        waited = time.perf_counter() - start
        if (checkout / "ui/cli/commands/prepare.py").exists():
            run("prepare")  # lets the work in the background end, which would slow the next run
    return waited


def main() -> None:
    models = Models(cache_folder())
    for model in (models.embedder, models.reranker):
        model.fetch()
    checkout = Path(sys.argv[1]).resolve() if sys.argv[1:] else Path(__file__).parents[1]
    print(f"No game named: {first_answer(checkout):.0f} s", flush=True)
    print(f"The largest game named: {first_answer(checkout, '--game', 'mud-and-blood'):.0f} s")


if __name__ == "__main__":
    main()
