"""A pack that has been read from a file: the game that it is for, and the name and ids that it takes there."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from pathlib import PurePath

from corpus.errors import UmpireError
from corpus.messages import Catalogue
from corpus.text import fold
from engine.checks.pack_checks import checks_of
from engine.library.binding import Books
from engine.library.book_words import long_hash
from engine.library.fitting import SAME_BOOK
from engine.library.games import each_game, names_of_games
from engine.library.holdings import Holdings, pack_of
from engine.library.naming import checked_game_id, game_in, game_key, same_id
from engine.workspace import Workspace
from kb.anchors import Anchors
from kb.format1 import built_from_format_1
from kb.game import About, GameFile, Pack, part_of
from kb.loading import game_folders
from kb.pack import anchors_in, game_file, yaml_text
from kb.pack_files import PackFiles
from kb.pack_names import FORMAT_1_FILES
from kb.pack_store import OWN, StoredPack
from kb.references import Mention, mentions_in, with_ids
from kb.sources import FOLDER, PackFault
from kb.values import Localised

say = Catalogue(__file__)

NewIds = dict[str, dict[str, str]]
"""By kind of id: what each became."""
_PASSAGE_ID = re.compile(r"([^\W_][\w.-]{0,79}):([0-9a-f]{8}(?:-\d+)?)$")


@dataclass(frozen=True)
class Arrival:
    label: str
    origin: str
    """Its whole path. An upload has none."""
    texts: dict[str, str]
    ignored: list[str]
    file: GameFile
    anchors: Anchors

    @classmethod
    def of(cls, files: PackFiles, origin: str) -> "Arrival":
        """A folder of format 1 becomes one of format 2."""
        pack = pack_of(FOLDER, files.texts, files.label)
        file, texts = game_file(pack), dict(files.texts)
        if file.format == 1 and _has_old_files(pack):
            game = built_from_format_1(About("", Localised(en="-")), pack)
            texts = {name: yaml_text(one.converted) if one.converted else one.text for name, one in game.files.items()}
        outdated = [name for name in FORMAT_1_FILES if texts.pop(name, None) is not None]
        return cls(files.label, origin, texts, [*files.ignored, *outdated], file, anchors_in(pack))

    @property
    def digest(self) -> str:
        return digest_of(self.texts)

    @property
    def stem(self) -> str:
        return PurePath(self.origin or self.label.partition("/")[0]).name.removesuffix(".zip")

    @cached_property
    def mentions(self) -> list[Mention]:
        return list(mentions_in(pack_of("", self.texts)))


def digest_of(texts: Mapping[str, str]) -> str:
    return long_hash(repr(sorted(texts.items())))


def game_for(workspace: Workspace, arrival: Arrival, given: str | None) -> str:
    """Two clubs may know a game under different ids, and two games under one, so its books decide."""
    names = names_of_games(workspace)
    if given is not None:
        return same_id(checked_game_id(given), names)
    cited = [found for mention in arrival.mentions if (found := _PASSAGE_ID.search(mention.id))]
    named = arrival.file.id or next((found[1] for found in cited), None) or game_in(arrival.stem) or "game"
    wanted = same_id(named, names)
    if wanted in game_folders():
        return wanted
    with workspace.library.querying() as snapshot:
        with_books = sorted((game.id for game in snapshot.games()), key=lambda game: game != wanted)
        if not arrival.anchors.books:
            titles = {game_key(named), *(game_key(title) for _, title in arrival.file.name or () if title)}
            holding = (game for game in with_books if any(snapshot.passage(f"{game}:{one[2]}") for one in cited[:20]))
            alike = (game for game, own in names.items() if not titles.isdisjoint(map(game_key, (game, *own))))
            return wanted if wanted in names else next(holding, None) or next(alike, wanted)
        shares = {}
        for game in with_books:
            shares[game] = Books(snapshot, game).share_of(arrival.anchors)
            if game == wanted and shares[game] >= SAME_BOOK:
                return wanted
    if shares and max(shares.values()) >= SAME_BOOK:
        return max(shares, key=shares.__getitem__)
    free = (game for game in _numbered(wanted) if game not in with_books and game not in game_folders())
    return wanted if shares.get(wanted) else next(free)


def earlier_version(holdings: Holdings, arrival: Arrival) -> StoredPack | None:
    """By the name that it gives itself, or else by where it came from."""
    added = [pack for name, pack in holdings.stored.items() if name not in (OWN, FOLDER)]
    names = {}
    for pack in added:
        with suppress(PackFault):
            names[pack] = game_file(holdings.packs[pack.name]).pack
    alike = (
        *(pack for pack in added if pack.digest == arrival.digest),
        *(pack for pack in added if arrival.file.pack and names.get(pack) == arrival.file.pack),
        *(pack for pack in added if arrival.origin and pack.origin == arrival.origin and not names.get(pack)),
    )
    return next(iter(alike), None)


def free_name(holdings: Holdings, arrival: Arrival) -> str:
    name = arrival.file.pack or "-".join(re.findall(r"[^\W_]+", arrival.stem))[:60] or holdings.id
    return next(one for one in _numbered(name) if one not in (OWN, FOLDER, *holdings.stored))


def ids_of_other_games(workspace: Workspace, game: str) -> dict[str, set[str]]:
    """By kind. `show`, `check` and the desk go by an id alone."""
    taken: dict[str, set[str]] = {"clause": set(), "gap": set(), "check": set()}
    for other in each_game(workspace):
        if other.id != game:
            taken["clause"].update(other.clauses)
            taken["gap"].update(other.gaps)
            with suppress(UmpireError):
                taken["check"].update(checks_of(other))
    return taken


def new_ids(workspace: Workspace, holdings: Holdings, arrival: Arrival) -> NewIds:
    """An id that another game has gets this game's before it, and keeps that in every pack and version."""
    taken = ids_of_other_games(workspace, holdings.id)
    prefix = "-".join(re.findall("[a-z0-9]+", fold(holdings.id))) or "game"
    renamed: NewIds = {kind: {} for kind in taken}
    for kind, ids in (pair for pack in holdings.stored.values() for pair in pack.new_ids.items()):
        renamed[kind] |= ids
    found = arrival.mentions
    defined = [(mention.kind, mention.id) for mention in found if mention.role == "defines"]
    for kind, old in defined:
        if old in taken[kind] and old not in renamed[kind]:
            free = (
                one for one in _numbered(f"{prefix}-{old}") if one not in taken[kind] and (kind, one) not in defined
            )
            renamed[kind][old] = next(free)
    used = {(mention.kind, mention.id) for mention in found}
    needed = {kind: {old: new for old, new in ids.items() if (kind, old) in used} for kind, ids in renamed.items()}
    return {kind: ids for kind, ids in needed.items() if ids}


def with_new_ids(texts: Mapping[str, str], renamed: NewIds) -> dict[str, str]:
    changed = dict(texts)
    for name, source in pack_of("", texts).items() if renamed else ():
        with suppress(PackFault):
            changed[name] = with_ids(name, source, renamed)
    return changed


def _has_old_files(pack: Pack) -> bool:
    tables = (source for name, source in pack.items() if part_of(name) == "tables")
    return any(name in pack for name in FORMAT_1_FILES) or any(isinstance(source.data(), list) for source in tables)


def _numbered(name: str) -> Iterator[str]:
    return (name if number == 1 else f"{name}-{number}" for number in count(1))
