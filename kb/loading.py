"""The games that have a folder: those that ship with umpire, and those in the folder that UMPIRE_GAMES names."""

import logging
import os
from functools import cache
from pathlib import Path, PurePosixPath

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from kb.bindings import Bindings, CitedPassage
from kb.clauses import Clause
from kb.examples import load_examples
from kb.game import About, Game, Pack
from kb.pack import ABOUT, anchors_in, built, game_file
from kb.pack_names import name_in_pack
from kb.sources import FOLDER, Place, Source
from kb.values import Localised

say = Catalogue(__file__)

SHIPPED = Path(__file__).parent / "games"


def game_folders() -> dict[str, Path]:
    """A broken one is left out, with a warning."""
    return _sorted_out(_listed())[0]


def broken_games() -> dict[str, UmpireError]:
    """By game id, the fault for which a folder was left out."""
    return _sorted_out(_listed())[1]


def load_game(game_id: str) -> Game:
    """As its folder has it, without what a library adds."""
    folders, faults = _sorted_out(_listed())
    if game_id in folders:
        return load_folder(folders[game_id])
    unknown = say("Unknown game “{game}”. The games are {games}.", game=game_id, games=list(folders))
    raise faults.get(game_id) or UmpireError(unknown)


def load_games() -> list[Game]:
    return [load_folder(folder) for folder in game_folders().values()]


def is_shipped(folder: Path | None) -> bool:
    return folder is not None and folder.parent == SHIPPED


def is_shipped_clause(game: Game, clause: str) -> bool:
    """A pack may add clauses to a shipped game."""
    return is_shipped(game.folder) and clause in load_game(game.id).clauses


def warn_of(problem: UmpireError) -> None:
    logging.getLogger("umpire").warning("%s", say("Left out: {problem}", problem=problem.message))


def read_whole(game: Game) -> Game:
    """Reads all that a question would read, since a fault there would stop a question to every game."""
    _ = game.glossary, game.rulings, load_examples(game)
    return game


@cache
def load_folder(folder: Path) -> Game:
    paths = sorted([*folder.glob("*.y*ml"), *folder.glob("*/*.y*ml")])
    names = {path: name_in_pack(PurePosixPath(path.relative_to(folder).as_posix())) for path in paths}
    pack: Pack = {name: Source(str(path), path) for path, name in names.items() if name}
    file = game_file(pack)
    if file.id not in (None, folder.name):
        raise Place(pack[ABOUT], ("id",)).fault(say("it must be the folder's name, {name}", name=folder.name))
    about = About(folder.name, file.name or Localised(en=folder.name))
    if file.format == 1:
        from kb.format1 import built_from_format_1

        is_own_version = not is_shipped(folder) and (SHIPPED / folder.name).is_dir()
        return built_from_format_1(about, pack, folder, load_folder(SHIPPED / folder.name) if is_own_version else None)
    return built(about, {FOLDER: pack}, folder, None if is_shipped(folder) else _without_books(pack))


def _without_books(pack: Pack) -> Bindings:
    """Every passage is lost until a library has it. What looks like a clause's id is a slip."""
    from kb.references import could_be_a_slip, passage_references

    mentions = passage_references({FOLDER: pack})
    anchored = anchors_in(pack).passages
    has_clauses = any(name.startswith("clauses/") for name in pack)
    lost = [one.id for one in mentions if one.id in anchored or not (has_clauses and could_be_a_slip(one.id))]
    return Bindings(passages={one: CitedPassage.lost(one) for one in lost})


def _listed() -> tuple[Path, ...]:
    return _folders_in(os.environ.get("UMPIRE_GAMES"))


def _folders_in(extra: str | None) -> tuple[Path, ...]:
    if not extra:
        return _shipped()
    root = Path(extra).expanduser()
    if not (found := sorted(root.glob("*/game.yaml"))):
        raise UmpireError(say("UMPIRE_GAMES names {folder}, which holds no folder with a game.yaml.", folder=root))
    return (*_shipped(), *(file.parent for file in found))


@cache
def _shipped() -> tuple[Path, ...]:
    return tuple(file.parent for file in sorted(SHIPPED.glob("*/game.yaml")))


@cache
def _sorted_out(listed: tuple[Path, ...]) -> tuple[dict[str, Path], dict[str, UmpireError]]:
    folders: dict[str, Path] = {}
    faults: dict[str, UmpireError] = {}
    for folder in listed:
        try:
            if not is_shipped(folder):
                others = [load_folder(other) for name, other in folders.items() if name != folder.name]
                _vet(folder, others)
            folders[folder.name] = folder
        except UmpireError as problem:
            faults[folder.name] = problem
            warn_of(problem)
    return folders, faults


def _vet(folder: Path, others: list[Game]) -> None:
    from kb.originals import read_fingerprints

    game = read_whole(load_folder(folder))
    read_fingerprints(folder)
    for clause, place in game.entries("clauses", Clause):
        if any(clause.id in other.clauses for other in others):  # `show` goes by the id alone
            raise place.at("id").fault(say("this id is used twice"))
