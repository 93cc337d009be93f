"""The work of a first run, and the upkeep of the cache."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from engine.asking.finding import prepare_game
from engine.library.games import each_game, require_game
from engine.workspace import Workspace
from indexer.clauses.building import latest_indexes
from indexer.models.children import child_environment
from indexer.outdated import remove_outdated

_BYTES_FOR_TWO_CONVERSIONS = 4 * 2**30


def prepare(workspace: Workspace, first: str | None = None) -> None:
    """Afterwards every answer is quick and needs no network. A question that comes meanwhile does its own part at once.

    The game `first` is ready before the others. Without it, a question is compared with all of them.
    """
    import psutil

    if first is not None:
        require_game(workspace, first)
    games, models = [game.id for game in each_game(workspace)], workspace.models
    models.fetch_both()
    with ThreadPoolExecutor(1) as pool:  # the built-in games' examples come with their vectors
        embedder = pool.submit(models.embedder.load)
        for game in games if first is None else [first]:
            prepare_game(workspace, game)
        if psutil.virtual_memory().available < _BYTES_FOR_TWO_CONVERSIONS:
            embedder.result()
        models.reranker.load()
        embedder.result()
    for game in games:
        prepare_game(workspace, game)
    tidy_cache(workspace)


def prepare_in_background(workspace: Workspace, first: str | None) -> None:
    """On a first run, by a process that outlives this one. The download stays here, where its progress is seen."""
    if workspace.models.are_converted():
        return
    workspace.models.fetch_both()
    arguments = [str(workspace.home), str(workspace.cache), *([first] if first else [])]
    with suppress(OSError):  # then each question does its own part
        subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, *arguments],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env=child_environment(),
        )


def tidy_cache(workspace: Workspace) -> None:
    def in_use() -> list[Path]:

        from indexer.lessons.store import VERSION
        from indexer.passages.store import Store

        cache, embedder = workspace.cache, workspace.models.embedder
        of_games = [index for game in each_game(workspace) for index in latest_indexes(game.id, cache)]
        return [*of_games, Store(cache, embedder).path, cache / "lessons" / f"{VERSION}-{embedder.key}.sqlite"]

    remove_outdated(workspace.cache, in_use)


if __name__ == "__main__":
    prepare(Workspace(Path(sys.argv[1]), Path(sys.argv[2])), *sys.argv[3:])
