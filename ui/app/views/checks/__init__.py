"""Every check as a form, built from its situation."""

from corpus.messages import Catalogue
from engine.checks import RuleCheck, find_check, sound_checks
from engine.library import each_game, game_of
from kb.game import Game
from ui.app.access import is_host
from ui.app.facts.checking import draw_check
from ui.app.views.checks import tracker
from ui.app.views.packs.places import editing_chips, pack_chips
from ui.app.visit import Visit

say = Catalogue(__file__)


def draw(visit: Visit) -> None:
    if "check" not in visit.params:
        _draw_list(visit)
        return
    check = find_check(visit.workspace, visit.params["check"])
    trail = [(check.data.about.name, visit.link(view="checks", game=check.game))]
    visit.html("templates/trail.html", trail=trail, title=check.title)
    with visit.errors_as_notices():
        if check.id == tracker.CHECK:
            tracker.draw(visit)
        else:
            draw_check(visit, check)
    again = [(say("Start again"), visit.link_here(facts=None), False)] if "facts" in visit.params else []
    visit.html("templates/chips.html", chips=[*again, *editing_chips(visit, check)])


def _draw_list(visit: Visit) -> None:
    games = {game.id: game for game in each_game(visit.workspace) if is_host() or sound_checks(game)}
    chosen = visit.params.get("game", next(iter(games)))
    chips = [(game.about.name, visit.link(view="checks", game=game.id), game.id == chosen) for game in games.values()]
    visit.html("templates/chips.html", chips=chips)
    if sound_checks(game := game_of(visit.workspace, chosen)):
        _draw_sections(visit, game)
    else:
        visit.notice(say("This game has no checks yet."))
    visit.html("templates/chips.html", chips=pack_chips(visit, game.id) if is_host() else [])


def _draw_sections(visit: Visit, game: Game) -> None:
    """Each check under the section of its first clause. One that spans the game, and the tracker, come first."""
    sections: dict[str | None, list[RuleCheck]] = {None: [], **{section.id: [] for section in game.about.sections}}
    for check in sound_checks(game).values():
        spanned = [game.clauses[clause].section for clause in check.clauses if clause in game.clauses]
        general = check.id == tracker.CHECK or not spanned or 2 * len(set(spanned)) > len(game.about.sections)
        sections[None if general else spanned[0]].append(check)
    titles = {section.id: section.title for section in game.about.sections}
    for section, checks in sections.items():
        if rows := [(check.title, None, visit.link(view="checks", check=check.id)) for check in checks]:
            visit.html("templates/rows.html", rows=rows, **({"title": titles[section]} if section else {}))
