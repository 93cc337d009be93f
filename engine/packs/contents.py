"""What each of a game's packs holds, and where two of them disagree."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import PurePosixPath
from typing import Any

from corpus.errors import UmpireError
from corpus.languages import Language
from corpus.messages import Catalogue, Message
from engine.desk.shared_rulings import as_stored, settles_the_same
from engine.packs.lessons import count_lessons
from engine.packs.reports import Conflict
from kb.desk.rulings import StoredRuling
from kb.game import Game, Pack, part_of
from kb.pack import table_in
from kb.pack_store import OWN
from kb.references import with_mentions
from kb.sources import FOLDER, Place, Source

say = Catalogue(__file__)

KINDS = {
    "clauses": "clause",
    "gaps": "gap",
    "checks": "check",
    "tables": "table",
    "numbers": "number",
    "glossary": "term",
}
_COUNTED = {**KINDS, "cases": "case", "rulings": "ruling"}
_NAMES = {
    "clause": say("clauses"),
    "gap": say("gaps"),
    "check": say("checks"),
    "table": say("tables"),
    "number": say("numbers"),
    "term": say("terms"),
    "lesson": say("lessons"),
    "case": say("worked cases"),
    "ruling": say("house rulings"),
}


@dataclass(frozen=True)
class Entry:
    part: str
    id: str
    file: str
    source: Source
    at: int


def raw_entries(name: str, data: Any) -> list[tuple[str, Any]]:
    """Each with its id, where it has one."""
    if part_of(name) == "tables":
        return [(PurePosixPath(name).stem, data)]
    if part_of(name) == "numbers":
        return [(str(key), number) for key, number in (data or {}).items()]
    entries = data if isinstance(data, list) else [data] if data else []
    return [(str(entry.get("id", "")) if isinstance(entry, dict) else "", entry) for entry in entries]


def holds(pack: Pack) -> dict[str, int]:
    return dict(
        Counter(_COUNTED[entry.part] for entry in _entries(pack, _COUNTED)) + Counter(lesson=count_lessons(pack))
    )


def describe_holds(counts: dict[str, int]) -> list[Message]:
    return [say("{kind}: {count}", kind=name, count=counts[kind]) for kind, name in _NAMES.items() if kind in counts]


def shadowed(game: Game) -> Iterator[tuple[Entry, Entry]]:
    """Each entry whose id an earlier pack has, after the one that holds."""
    holders: dict[tuple[str, str], Entry] = {}
    parts = {part_of(name) for pack, files in game.packs.items() if pack != FOLDER for name in files} & KINDS.keys()
    for pack in game.packs.values():
        for entry in _entries(pack, parts):
            if (holder := holders.setdefault((entry.part, entry.id), entry)) is not entry:
                yield holder, entry


def differ(game: Game, one: Entry, other: Entry) -> bool:
    return bool(meaning(game, one) != meaning(game, other))


def meaning(game: Game, entry: Entry) -> Any:
    """Equal where two entries only name their passages differently."""
    if entry.part == "tables":
        with suppress(UmpireError):
            table = table_in(game, entry.id, Place(entry.source))
            cells = [(row.id, {name: cell.value for name, cell in row.cells.items()}) for row in table.rows.values()]
            return table.title, cells
    return _resolved(game, entry.file, entry.source)[entry.at][1]


def conflicts(game: Game, pack: str, own_rulings: Sequence[StoredRuling], lang: Language) -> list[Conflict]:
    """Those that this pack has a side in."""
    found = [
        (KINDS[entry.part], entry.id, holder.source.pack, entry.source.pack)
        for holder, entry in shadowed(game)
        if pack in (holder.source.pack, entry.source.pack) and differ(game, holder, entry)
    ]
    standing = [(ruling, OWN) for ruling in own_rulings]
    for entry, place in game.rulings:
        ruling, brought_by = as_stored(game, entry), place.source.pack
        rival, holder = next((one for one in standing if settles_the_same(one[0], ruling)), (ruling, brought_by))
        standing.append((ruling, brought_by))
        if _decided(rival) != _decided(ruling) and pack in (holder, brought_by):
            found.append(("ruling", ruling.about, holder, brought_by))
    return [
        Conflict.model_validate(
            {
                "kind": kind,
                "id": key,
                "kept": kept,
                "set_aside": aside,
                "message": say(
                    "Conflict over “{id}” ({kind}). Kept: {kept}. Set aside: {aside}.",
                    kind=_NAMES[kind],
                    id=key,
                    kept=whose(kept),
                    aside=whose(aside),
                ).in_language(lang),
            }
        )
        for kind, key, kept, aside in found
    ]


def whose(pack: str) -> Message:
    named = {FOLDER: say("the game itself"), OWN: say("your own work")}
    return named.get(pack) or say("the pack {pack}", pack=pack)


def _decided(ruling: StoredRuling) -> tuple[object, ...]:
    version = ruling.current
    return version.text, version.reading, version.number, version.withdrawn


def _entries(pack: Pack, parts: Container[str]) -> Iterator[Entry]:
    for name, source in pack.items():
        for at, (key, _) in enumerate(raw_entries(name, source.data()) if part_of(name) in parts else ()):
            yield Entry(part_of(name), key, name, source, at)


@lru_cache(maxsize=256)
def _resolved(game: Game, name: str, source: Source) -> list[tuple[str, Any]]:
    text = with_mentions(name, source, lambda mention: game.bindings.targets.get((source.pack, mention.id)))
    return raw_entries(name, source.converted or Source(source.name, text).data())
