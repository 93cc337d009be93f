"""The games of a library, each of them its books and its packs. Nothing here loads a model."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import TypeVar

from corpus.errors import UmpireError
from corpus.languages import LANGUAGES, Language
from corpus.messages import Catalogue
from engine.library.translators_terms import TERMS, stored_terms, terms_pack
from engine.results import GameInfo
from engine.workspace import Workspace
from kb.game import About, Game
from kb.loading import broken_games, game_folders, load_game, warn_of
from kb.pack_store import StoredPack, pack_database, read_packs
from kb.sources import FOLDER
from kb.values import Localised

say = Catalogue(__file__)

T = TypeVar("T")
_SHOWN_CHARACTERS = 80


def each_game(workspace: Workspace, last: Collection[str] = ()) -> Iterator[Game]:
    """Those with a folder first, unless they are to come `last`. Each is put together only when its turn comes."""
    folders, packs = game_folders(), _stored_packs(workspace)
    yield from filter(None, (_game(workspace, game, packs) for game in folders if game not in last))
    with workspace.library.querying() as snapshot:
        names = {game.id: game.name for game in snapshot.games()}
    for game in sorted({*names, *packs} - folders.keys()):
        if found := _game(workspace, game, packs, names):
            yield found
    yield from filter(None, (_game(workspace, game, packs) for game in last))


def find_game(workspace: Workspace, game: str | None) -> Game | None:
    return _game(workspace, game, _stored_packs(workspace)) if game else None


def game_of(workspace: Workspace, game: object) -> Game:
    if isinstance(game, str) and (found := find_game(workspace, game.encode("utf-8", "replace").decode())):
        return found
    if isinstance(game, str) and game in broken_games():
        raise broken_games()[game]
    known = [one.id for one in each_game(workspace)]
    raise UmpireError(say("Unknown game “{game}”. The games are {games}.", game=shortened(game), games=known))


def require_game(workspace: Workspace, game: object) -> None:
    game_of(workspace, game)


def list_games(workspace: Workspace, lang: Language) -> list[GameInfo]:
    with workspace.library.querying() as snapshot:
        passages = {game.id: game.passages for game in snapshot.games()}
    games = [
        GameInfo(
            id=game.id,
            name=game.about.name.in_language(lang),
            passages=len(game.clauses) + passages.get(game.id, 0),
            built_in=game.folder is not None,
            original_imported=game.folder is not None and workspace.library.original(game.id) is not None,
        )
        for game in each_game(workspace)
    ]
    # A game can be made with another's name for its id.
    uses = Counter(game.name.casefold() for game in games)
    return [
        game.model_copy(update={"name": f"{game.name} ({game.id})"})
        if uses[game.name.casefold()] > 1 and game.name != game.id and not game.built_in
        else game
        for game in games
    ]


def names_of_games(workspace: Workspace) -> dict[str, list[str]]:
    """By id, in each language."""
    return {game.id: [*dict.fromkeys(map(game.about.name.in_language, LANGUAGES))] for game in each_game(workspace)}


def game_name(workspace: Workspace, game: str, lang: Language) -> str:
    return found.about.name.in_language(lang) if (found := find_game(workspace, game)) else game


def valid_language(lang: object) -> Language:
    for known in LANGUAGES:
        if lang == known:
            return known
    raise UmpireError(
        say("Unknown language “{lang}”. The languages are {known}.", lang=shortened(lang), known=LANGUAGES)
    )


def shortened(value: object) -> str:
    return str(value)[:_SHOWN_CHARACTERS]


def _stored_packs(workspace: Workspace) -> dict[str, list[StoredPack]]:
    database, packs = pack_database(workspace.home), defaultdict(list)
    try:
        if database.exists():
            with database.querying() as connection:
                for pack in read_packs(connection):
                    packs[pack.game].append(pack)
    except UmpireError as problem:
        _remembered(workspace, "", str(problem), partial(warn_of, problem))
    return packs


def _game(
    workspace: Workspace, game: str, packs: Mapping[str, list[StoredPack]], names: Mapping[str, str] | None = None
) -> Game | None:
    """With the translators' terms. `names` are the library's, where they were read already."""
    found = _of_books_and_packs(workspace, game, packs, names)
    if not (found and (terms := stored_terms(workspace, game))):
        return found

    def with_terms() -> Game:
        pack = terms_pack(terms, found.glossary.values(), as_slang=True)
        return replace(found, packs={**found.packs, TERMS: pack})

    return _remembered(workspace, f"{game} {TERMS}", (found, terms), with_terms)


def _of_books_and_packs(
    workspace: Workspace, game: str, packs: Mapping[str, list[StoredPack]], names: Mapping[str, str] | None
) -> Game | None:
    base = load_game(game) if game in game_folders() else None
    has_packs = any(pack.name != FOLDER for pack in packs.get(game, ())) or bool(base and base.passages)
    if base and not has_packs:
        return base
    documents = []
    if has_packs or names is None:
        with workspace.library.querying() as snapshot:
            names, documents = {one.id: one.name for one in snapshot.games()}, snapshot.documents(game)
    if has_packs:
        state = (base, names.get(game), documents, packs.get(game))
        return _remembered(workspace, game, state, lambda: _with_packs(workspace, game))
    if game not in names:
        return None
    about = About(game, Localised(en=names[game]))
    return _remembered(workspace, game, about, lambda: Game(about))


def _with_packs(workspace: Workspace, game: str) -> Game:
    from engine.library.fitting import holdings_of

    with holdings_of(workspace, game) as holdings:
        made, faults = holdings.game(workspace.cache)
    for fault in faults:
        warn_of(fault)
    return made


def _remembered(workspace: Workspace, game: str, state: object, make: Callable[[], T]) -> T:
    """The same object while the library is the same, since what is derived from a game is cached by it."""
    made: dict[str, tuple[object, T]] = workspace.kept("games", dict)
    kept = made.get(game)
    if kept is None or kept[0] != state:
        kept = made[game] = (state, make())
    return kept[1]
