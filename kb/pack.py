"""Building a game from the files of its packs, wherever those were kept."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path, PurePosixPath
from typing import Any

import yaml
from pydantic import TypeAdapter

from corpus.messages import Catalogue
from kb.anchors import Anchors
from kb.bindings import Bindings
from kb.checks import Case, CheckEntry
from kb.clauses import Clause, Gap, Section, SharedRuling, Term
from kb.examples import Examples
from kb.files import entries_of, shaped, source_of
from kb.game import About, Game, GameFile, LackingTable, Number, Pack
from kb.lesson_files import PackLessons
from kb.sources import FOLDER, TABLE, Place, Source
from kb.tables import Table, TableFile, filled_from, read_table, with_printed
from kb.values import Id

say = Catalogue(__file__)

ABOUT, ANCHORS, RULINGS = "game.yaml", "passages.yaml", "rulings.yaml"
_COMMON_PARTS = Path(__file__).parent / "common_parts.yaml"
_NO_SECTION = "rules"
SHAPES: dict[str, Any] = {
    "game": GameFile,
    "clauses": list[Clause] | Clause,
    "gaps": list[Gap] | Gap,
    "glossary": list[Term],
    "examples": list[Examples],
    "tables": TableFile,
    "checks": list[CheckEntry] | CheckEntry,
    "cases": list[Case] | Case,
    "numbers": dict[Id, Number],
    "rulings": list[SharedRuling],
    "lessons": list[PackLessons],
    "passages": Anchors,
}


def built(
    about: About, packs: Mapping[str, Pack], folder: Path | None = None, bindings: Bindings | None = None
) -> Game:
    """Clauses, gaps, numbers and tables are read at once, and the rest when it is first needed."""
    game = _with_clauses(Game(about, folder, packs, bindings or Bindings()))
    game = replace(game, gaps={gap.id: game.resolved(gap, place) for gap, place in game.entries("gaps", Gap)})
    return _with_numbers_and_tables(game, [*game.sources("numbers"), *game.sources("tables")])


def with_files(game: Game, files: Iterable[tuple[str, str]]) -> Game:
    """The game with more numbers, tables, checks or cases. Each file is a name within its folder, and a text."""
    return with_sources(game, {name: Source(name, text) for name, text in files})


def with_sources(game: Game, sources: Pack) -> Game:
    for name in sources.keys() & game.files.keys():
        raise Place(sources[name]).fault(say("this id is used twice"))
    added = replace(game, packs={FOLDER: sources})
    game = replace(game, packs={**game.packs, FOLDER: {**game.files, **sources}})
    return _with_numbers_and_tables(game, [*added.sources("numbers"), *added.sources("tables")])


def game_file(pack: Pack) -> GameFile:
    return _game_file(pack[ABOUT]) if ABOUT in pack else GameFile()


def anchors_in(pack: Pack) -> Anchors:
    return shaped(pack[ANCHORS].data() or {}, Anchors, Place(pack[ANCHORS])) if ANCHORS in pack else Anchors()


@cache
def common_parts() -> dict[str, tuple[CheckEntry, Place]]:
    """The parts that any pack's checks may use."""
    return {entry.id: (entry, place) for entry, place in entries_of(source_of(_COMMON_PARTS), CheckEntry)}


def file_schema(kind: str) -> dict[str, Any]:
    """The JSON Schema of one of the `SHAPES`, for editors and assistants."""
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **TypeAdapter(SHAPES[kind]).json_schema()}


def yaml_text(data: object) -> str:
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, default_flow_style=None, width=120)


@lru_cache(maxsize=256)
def _game_file(source: Source) -> GameFile:
    return shaped(source.data() or {}, GameFile, Place(source))


def _with_clauses(game: Game) -> Game:
    """Where a pack declares its sections, its clauses keep to the game's. Otherwise they make their own."""
    files = {name: game_file(pack) for name, pack in game.packs.items()}
    sections: dict[str, Section] = {}
    for section in (section for file in files.values() for section in file.sections):
        sections.setdefault(section.id, section)
    entries = list(game.entries("clauses", Clause))
    game = replace(game, clauses={clause.id: clause for clause, _ in entries})
    clauses = []
    for clause, place in entries:
        clause = game.resolved(clause, place)
        if not clause.section:
            clause = clause.model_copy(update={"section": _NO_SECTION})
            sections.setdefault(_NO_SECTION, Section(id=_NO_SECTION, title=game.about.name))
        elif clause.section not in sections and files[place.source.pack].sections:
            raise place.at("section").fault(say("unknown id {id}", id=clause.section))
        elif clause.section not in sections:
            sections[clause.section] = Section.model_validate({"id": clause.section, "title": clause.section})
        clauses.append(clause)
    order = {section: at for at, section in enumerate(sections)}
    original = next((file.original for file in files.values() if file.original), None)
    return replace(
        game,
        about=replace(game.about, original=original, sections=tuple(sections.values())),
        clauses={clause.id: clause for clause in sorted(clauses, key=lambda clause: order[clause.section])},
    )


def _with_numbers_and_tables(game: Game, sources: Iterable[tuple[str, Source]]) -> Game:
    numbers, tables, lacking = dict(game.numbers), dict(game.tables), dict(game.lacking_tables)
    for name, source in sources:
        place, stem = Place(source), PurePosixPath(name).stem
        if name == "numbers.yaml":
            for key, number in shaped(source.data() or {}, dict[Id, Number], place).items():
                numbers.setdefault(key, game.resolved(number, place.at(key)))
        elif stem not in tables and stem not in lacking:
            try:
                tables[stem] = table_in(game, stem, place)
            except LackingTable as fault:
                lacking[stem] = fault
    return replace(game, numbers=numbers, tables=tables, lacking_tables=lacking)


def table_in(game: Game, table_id: str, place: Place) -> Table:
    file, book = shaped(place.source.data(), TableFile, place), None
    if file.from_:
        book = game.bindings.tables.get((place.source.pack, TABLE + file.from_))
        if book is None:
            problem = say("this table is read from a book, and the game's books lack it. Import that book")
            raise place.at("from").fault(problem, LackingTable)
        file = filled_from(file, book, game.passages[book.passages[0]].fit == "fits", place)
    table = read_table(table_id, file, place, game.cited)
    return with_printed(table, file, game.bindings, book, place) if game.passages else table
