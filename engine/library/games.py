"""The games, built-in and imported alike. Nothing here loads a model."""

from collections import Counter

from corpus.errors import UmpireError
from corpus.languages import LANGUAGES, Language
from corpus.messages import Catalogue
from engine.library.listing import imported_games
from engine.results import GameInfo
from engine.workspace import Workspace
from kb.loading import broken_games, game_folders, load_game, load_games

say = Catalogue(__file__)

_SHOWN_CHARACTERS = 80


def list_games(workspace: Workspace, lang: Language) -> list[GameInfo]:
    imported = {game.id: game for game in imported_games(workspace)}
    built_in = [
        GameInfo(
            id=game.id,
            name=game.about.name.in_language(lang),
            passages=len(game.clauses) + (imported.pop(game.id).passages if game.id in imported else 0),
            built_in=True,
            original_imported=workspace.library.original(game.id) is not None,
        )
        for game in load_games()
    ]
    games = [*built_in, *imported.values()]
    # A game can be made with another's name for its id.
    uses = Counter(game.name.casefold() for game in games)
    return [
        game.model_copy(update={"name": f"{game.name} ({game.id})"})
        if uses[game.name.casefold()] > 1 and game.name != game.id and not game.built_in
        else game
        for game in games
    ]


def names_of_games(workspace: Workspace) -> dict[str, list[str]]:
    """By id. A built-in game has a name in each language."""
    built_in = {game.id: [game.about.name.in_language(lang) for lang in LANGUAGES] for game in load_games()}
    return built_in | {game.id: [game.name] for game in imported_games(workspace) if game.id not in built_in}


def game_name(workspace: Workspace, game: str, lang: Language) -> str:
    if game in game_folders():
        return load_game(game).about.name.in_language(lang)
    return next((info.name for info in imported_games(workspace) if info.id == game), game)


def require_game(workspace: Workspace, game: object) -> None:
    if isinstance(game, str) and game in game_folders():
        return
    known = list(dict.fromkeys([*game_folders(), *(info.id for info in imported_games(workspace))]))
    if isinstance(game, str) and game not in known and game in broken_games():
        raise broken_games()[game]
    if game not in known:
        raise UmpireError(say("Unknown game “{game}”. The games are {games}.", game=shortened(game), games=known))


def valid_language(lang: object) -> Language:
    for known in LANGUAGES:
        if lang == known:
            return known
    raise UmpireError(
        say("Unknown language “{lang}”. The languages are {known}.", lang=shortened(lang), known=LANGUAGES)
    )


def shortened(value: object) -> str:
    return str(value)[:_SHOWN_CHARACTERS]
