"""Finding the built-in games and loading one from its data folder."""

import logging
import os
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Protocol, TypeVar

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from kb.clauses import Clause, Gap
from kb.files import check_references, fault, read_data, read_list, source_of
from kb.game import About, Game
from kb.pack import NUMBERS, with_sources
from kb.permissions import CUES_FILE, load_permissions
from kb.sources import Source

say = Catalogue(__file__)

SHIPPED = Path(__file__).parent / "games"
_PACK_FILES = (NUMBERS, "tables/*.y*ml", "checks/*.y*ml", "cases/*.y*ml", CUES_FILE)


class _Identified(Protocol):
    @property
    def id(self) -> str: ...


Entry = TypeVar("Entry", bound=_Identified)


def game_folders() -> dict[str, Path]:
    """The shipped games, and those in the folder that UMPIRE_GAMES names. A broken one is left out, with a warning."""
    return _sorted_out(_listed())[0]


def broken_games() -> dict[str, UmpireError]:
    """By game id, the fault for which a folder was left out."""
    return _sorted_out(_listed())[1]


def load_game(game_id: str) -> Game:
    folders, faults = _sorted_out(_listed())
    if game_id in folders:
        return load_folder(folders[game_id])
    unknown = say("Unknown game “{game}”. The games are {games}.", game=game_id, games=list(folders))
    raise faults.get(game_id) or UmpireError(unknown)


def load_games() -> list[Game]:
    return [load_folder(folder) for folder in game_folders().values()]


def is_shipped(folder: Path) -> bool:
    return folder.parent == SHIPPED


def warn_of(problem: UmpireError) -> None:
    logging.getLogger("umpire").warning("%s", say("Left out: {problem}", problem=problem.message))


def _listed() -> tuple[Path, ...]:
    roots = [SHIPPED, *([Path(extra).expanduser()] if (extra := os.environ.get("UMPIRE_GAMES")) else [])]
    found = [sorted(root.glob("*/game.yaml")) for root in roots]
    if not found[-1]:
        raise UmpireError(say("UMPIRE_GAMES names {folder}, which holds no folder with a game.yaml.", folder=roots[-1]))
    return tuple(file.parent for files in found for file in files)


@cache
def _sorted_out(listed: tuple[Path, ...]) -> tuple[dict[str, Path], dict[str, UmpireError]]:
    folders: dict[str, Path] = {}
    faults: dict[str, UmpireError] = {}
    for folder in listed:
        try:
            if not is_shipped(folder):
                _vet(
                    load_folder(folder), [load_folder(other) for name, other in folders.items() if name != folder.name]
                )
            folders[folder.name] = folder
        except UmpireError as problem:
            faults[folder.name] = problem
            warn_of(problem)
    return folders, faults


def _vet(game: Game, others: list[Game]) -> None:
    """Reads all that a question to every game would read, since a fault there would stop them all."""
    from kb.examples import load_examples
    from kb.originals import read_fingerprints

    _ = game.glossary, load_examples(game), read_fingerprints(game.folder), load_permissions(game)
    taken = {clause for other in others for clause in other.clauses}  # `show` goes by the id alone
    for path in sorted(game.folder.glob("clauses/*.yaml")) if taken & game.clauses.keys() else ():
        for clause in read_list(path, Clause):
            if clause.id in taken:
                raise fault(path, f"{clause.id}.id", say("this id is used twice"))


@cache
def load_folder(folder: Path) -> Game:
    about = read_data(folder / "game.yaml", About)
    if about.id != folder.name:
        raise fault(folder / "game.yaml", "id", say("it must be the folder's name, {name}", name=folder.name))
    game = Game(folder, about, _read_clauses(folder, about))
    game = replace(game, gaps=_by_id({path: read_list(path, Gap, game) for path in sorted(folder.glob("gaps/*.yaml"))}))
    if about.format > 1:
        return with_sources(game, _sources(folder, _PACK_FILES))
    from kb.format1 import FILES, with_format_1

    inherited = {}
    if not is_shipped(folder) and (SHIPPED / folder.name).is_dir():
        # A user's own version of a shipped game had that game's checks, which were then no part of a folder.
        shipped = load_folder(SHIPPED / folder.name)
        gaps = {gap.id: gap for gap in shipped.gaps.values() if game.clauses.keys() >= set(gap.clauses)}
        numbers = {key: number for key, number in shipped.numbers.items() if number.clause in game.clauses}
        game = replace(game, gaps=gaps | game.gaps, numbers=numbers)
        inherited = {name: source for name, source in shipped.files.items() if name.startswith("checks/")}
    return with_format_1(game, _sources(folder, (*_PACK_FILES, *FILES)), inherited)


def _sources(folder: Path, patterns: tuple[str, ...]) -> dict[str, Source]:
    paths = [path for pattern in patterns for path in sorted(folder.glob(pattern))]
    return {path.relative_to(folder).as_posix(): source_of(path) for path in paths}


def _read_clauses(folder: Path, about: About) -> dict[str, Clause]:
    files = {path: read_list(path, Clause) for path in sorted(folder.glob("clauses/*.yaml"))}
    clauses = _by_id(files)
    if not clauses:
        raise UmpireError(say("{folder} holds no clauses/*.yaml with a clause in it.", folder=folder))
    order = [section.id for section in about.sections]
    for path, entries in files.items():
        check_references(path, entries, Game(folder, about, clauses))
        for clause in entries:
            if clause.section not in order:
                raise fault(path, f"{clause.id}.section", say("unknown id {id}", id=clause.section))
    return dict(sorted(clauses.items(), key=lambda entry: order.index(entry[1].section)))


def _by_id(files: dict[Path, list[Entry]]) -> dict[str, Entry]:
    found: dict[str, Entry] = {}
    for path, entries in files.items():
        for entry in entries:
            if found.setdefault(entry.id, entry) is not entry:
                raise fault(path, f"{entry.id}.id", say("this id is used twice"))
    return found
