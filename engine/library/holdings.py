"""All that a library holds of one game, and the game that this makes."""

import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from corpus.errors import UmpireError
from corpus.library import Snapshot
from engine.library.binding import Books, bind
from kb.anchors import Anchors
from kb.bindings import Bindings
from kb.checks import CheckEntry
from kb.clauses import SharedRuling, Term
from kb.examples import Examples
from kb.files import entries_of
from kb.game import About, Game, Pack, part_of
from kb.loading import game_folders, load_game
from kb.pack import anchors_in, built, game_file
from kb.pack_store import StoredPack, read_packs, read_texts
from kb.references import Mention, mentions, passage_references
from kb.sources import FOLDER, PackFault, Source
from kb.values import Data, Localised

MOST_FAULTS = 20
_READ_LATE: dict[str, type[Data]] = {"glossary": Term, "rulings": SharedRuling, "examples": Examples}


@dataclass(frozen=True)
class Holdings:
    id: str
    books: Books
    base: Game | None
    """As the game's folder has it."""
    stored: Mapping[str, StoredPack]
    packs: Mapping[str, Pack]
    anchors: Mapping[str, Anchors]

    @classmethod
    def read(cls, snapshot: Snapshot, connection: sqlite3.Connection, game: str) -> "Holdings":
        base = load_game(game) if game in game_folders() else None
        stored = {pack.name: pack for pack in read_packs(connection) if pack.game == game}
        packs = {name: pack_of(name, read_texts(connection, one)) for name, one in stored.items() if name != FOLDER}
        anchors = {name: Anchors.model_validate_json(pack.anchors) for name, pack in stored.items()}
        if base:
            packs = {FOLDER: base.files, **packs}
            written, pinned = anchors_in(base.files), anchors.get(FOLDER, Anchors())
            anchors[FOLDER] = Anchors(books=written.books | pinned.books, passages=written.passages | pinned.passages)
        return cls(game, Books(snapshot, game), base, stored, packs, anchors)

    def with_pack(self, name: str, pack: Pack, anchors: Anchors) -> "Holdings":
        """It holds against all the others, so that each of its entries is tried."""
        packs = {name: pack} | {other: files for other, files in self.packs.items() if other != name}
        return replace(self, packs=packs, anchors={**self.anchors, name: anchors})

    def references(self, pack: str | None = None) -> list[Mention]:
        """To passages. A folder that was found to have none is not searched again."""
        packs = {name: one for name, one in self.packs.items() if name != FOLDER or (self.base and self.base.passages)}
        found = passage_references(packs, self.base.clauses if self.base else ())
        return [mention for mention in found if pack in (None, mention.place.source.pack)]

    def pinned(self, pack: str) -> Anchors:
        return self.books.pinned(self.anchors[pack], (mention.id for mention in self.references(pack)))

    def game(self, cache: Path) -> tuple[Game, list[UmpireError]]:
        """Without the files that have a fault, so that they stop nothing else; and those faults."""
        faults: list[UmpireError] = []
        sound = self._without_unreadable(faults)
        bindings = bind(self.books, sound.references(), self.anchors, cache)
        while True:
            try:
                return sound._built(bindings), faults
            except PackFault as fault:
                faults.append(fault)
                rest = sound._without(fault.file, whole=len(faults) >= MOST_FAULTS)
                if rest.packs == sound.packs:  # the folder's own file, which only fails beside the library's packs
                    return self.base or Game(self._about()), faults
                sound = rest

    def _without_unreadable(self, faults: list[UmpireError]) -> "Holdings":
        sound = self
        for name, source in (file for pack, files in self.packs.items() if pack != FOLDER for file in files.items()):
            try:
                mentions(name, source)
                game_file({name: source})
            except PackFault as fault:
                faults.append(fault)
                sound = sound._without(source.name)
        return sound

    def _without(self, file: str, whole: bool = False) -> "Holdings":
        def rest(pack: Pack) -> Pack:
            kept = {name: source for name, source in pack.items() if source.name != file}
            return {} if whole and kept != pack else kept

        return replace(self, packs={name: pack if name == FOLDER else rest(pack) for name, pack in self.packs.items()})

    def _built(self, bindings: Bindings) -> Game:
        game = built(self._about(), self.packs, self.base.folder if self.base else None, bindings)
        for name, source in (file for pack, files in self.packs.items() if pack != FOLDER for file in files.items()):
            for entry, place in entries_of(source, shape) if (shape := _READ_LATE.get(part_of(name))) else ():
                game.resolved(entry, place)
        added = replace(game, packs={name: pack for name, pack in self.packs.items() if name != FOLDER})
        _ = list(added.entries("checks", CheckEntry)), list(added.entries("glossary", Term))  # ids used twice
        return game

    def _about(self) -> About:
        """A name that the club gave outweighs a pack's."""
        if self.base:
            return About(self.id, self.base.about.name)
        given = next((game.name for game in self.books.snapshot.games() if game.id == self.id), self.id)
        named = (file.name for pack in self.packs.values() if (file := game_file(pack)).name and given == self.id)
        return About(self.id, next(named, None) or Localised(en=given))


def pack_of(name: str, texts: Mapping[str, str], label: str | None = None) -> Pack:
    """Messages name its files within the folder `label`, by default the pack's name."""
    folder = name if label is None else label
    return {file: Source(f"{folder}/{file}" if folder else file, text, name) for file, text in texts.items()}
