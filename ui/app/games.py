"""Choosing a game."""

from corpus.messages import Catalogue
from engine.library import list_games
from ui.app.visit import Visit

say = Catalogue(__file__)


def draw_game_choice(visit: Visit, *, folded: bool, **place: object) -> None:
    """Links to `place` in all games and in each one."""
    names = {None: say("All games")} | {game.id: game.name for game in list_games(visit.workspace, visit.lang)}
    chips = [(name, visit.link(**place, game=game), game == visit.params.get("game")) for game, name in names.items()]
    visit.html("templates/picker.html" if folded else "templates/chips.html", chips=chips)
