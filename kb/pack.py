"""A game's numbers, tables, checks and worked cases, built from named texts wherever those were kept."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path, PurePosixPath
from typing import Any, TypeVar

from pydantic import TypeAdapter

from corpus.messages import Catalogue
from kb.checks import Case, CheckEntry
from kb.files import shaped, source_of
from kb.game import Game, Number
from kb.sources import Place, Source
from kb.tables import TableFile, read_table
from kb.values import Id

say = Catalogue(__file__)

T = TypeVar("T")
NUMBERS = "numbers.yaml"
_COMMON_PARTS = Path(__file__).parent / "common_parts.yaml"
SHAPES: dict[str, Any] = {
    "tables": TableFile,
    "checks": list[CheckEntry] | CheckEntry,
    "cases": list[Case] | Case,
    "numbers": dict[Id, Number],
}


def with_files(game: Game, files: Iterable[tuple[str, str]]) -> Game:
    """The game with these files added. Each is a name within the pack, such as `tables/combat.yaml`, and its text."""
    return with_sources(game, {name: Source(name, text) for name, text in files})


def with_sources(game: Game, sources: Mapping[str, Source]) -> Game:
    """Numbers and tables are read at once, and checks and cases when they are first needed."""
    numbers, tables = dict(game.numbers), dict(game.tables)
    for name, source in sources.items():
        place, path = Place(source), PurePosixPath(name)
        if name in game.files or (_is_in("tables", name) and path.stem in tables):
            raise place.fault(say("this id is used twice"))
        if name == NUMBERS:
            for key, number in shaped(source.data() or {}, dict[Id, Number], place).items():
                numbers[key] = number.model_copy(update={"clause": game.cited(number.clause, place.at(key, "clause"))})
        elif _is_in("tables", name):
            tables[path.stem] = read_table(path.stem, source.data(), place, game.cited)
    return replace(game, numbers=numbers, tables=tables, files={**game.files, **sources})


def entries_in(game: Game, folder: str, shape: type[T]) -> Iterator[tuple[T, Place]]:
    """The checks or the cases of a game, each with its place."""
    for name, source in game.files.items():
        if _is_in(folder, name):
            yield from entries_of(source, shape)  # type: ignore[arg-type]


@lru_cache(maxsize=1024)
def entries_of(source: Source, shape: type[T]) -> list[tuple[T, Place]]:
    """A file holds a list of entries, or a single one."""
    raw, place = source.data() or [], Place(source)
    if not isinstance(raw, list):
        return [(shaped(raw, shape, place), place)]
    return [(shaped(entry, shape, place.at(index)), place.at(index)) for index, entry in enumerate(raw)]


@cache
def common_parts() -> dict[str, tuple[CheckEntry, Place]]:
    """The parts that any pack's checks may use."""
    return {entry.id: (entry, place) for entry, place in entries_of(source_of(_COMMON_PARTS), CheckEntry)}


def file_schema(kind: str) -> dict[str, Any]:
    """The JSON Schema of one of the `SHAPES`, for editors and assistants."""
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **TypeAdapter(SHAPES[kind]).json_schema()}


def _is_in(folder: str, name: str) -> bool:
    path = PurePosixPath(name)
    return path.parent.name == folder and path.suffix in (".yaml", ".yml")
