"""What waits for a ruling, and the rulings that were made."""

from corpus.messages import Catalogue
from engine.desk import desk_items, list_rulings
from engine.library import list_games
from ui.app.access import host_only
from ui.app.errata import draw_undecided
from ui.app.games import draw_game_choice
from ui.app.views.teaching.proposals import draw_proposals
from ui.app.visit import Visit
from ui.app.waiting import with_progress

say = Catalogue(__file__)

AT_A_TIME = 30


def draw_open_points(visit: Visit) -> None:
    game, closed = visit.params.get("game"), "closed" in visit.params
    draw_game_choice(visit, folded=True, view="desk", closed=closed or None)
    if not closed:
        draw_undecided(visit, game)
        if draw_proposals(visit, game):
            host_only(visit, "proposals")
    items = with_progress(visit, lambda: desk_items(visit.workspace, game, visit.lang, closed=closed))
    items = [item for item in items if (item.state != "open") == closed]
    shown = visit.count("shown") or AT_A_TIME
    if items:
        visit.html("views/desk/items.html", items=items[:shown], games=_game_names(visit))
    else:
        visit.notice(say("Nothing here."))
    more = [(say("Show more"), visit.link_here(shown=shown + AT_A_TIME), False)] if len(items) > shown else []
    more.append((say("Settled or dismissed"), visit.link_here(closed=None if closed else 1, shown=None), closed))
    visit.html("templates/chips.html", chips=more, stay=True)


def draw_rulings(visit: Visit) -> None:
    draw_game_choice(visit, folded=True, view="desk", part="rulings")
    if rulings := list_rulings(visit.workspace, visit.params.get("game"), visit.lang, withdrawn=True):
        visit.html("views/desk/rulings.html", rulings=rulings, games=_game_names(visit))
    else:
        visit.notice(say("No house rulings yet. Make one on any clause, gap or question."))


def _game_names(visit: Visit) -> dict[str, str]:
    return {game.id: game.name for game in list_games(visit.workspace, visit.lang)}
